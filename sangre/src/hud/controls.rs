//! What the player can press, and the game's options.

use shared::{
    input::{
        Action as Declared, ActionId,
        Binding::{Key, Mouse, Pad, Stick},
        Joystick,
        Key::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, KeyA, KeyC, KeyD, KeyE, KeyF, KeyJ,
            KeyK, KeyL, KeyM, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyV, KeyW, NumpadEnter, Space, Tab,
        },
        Look, MouseButton, PadButton, PadStick, Scheme, Way,
    },
    settings::{GameOption, OptionKind},
};

/// In the order of [`SCHEME`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Ability,
    Astral,
    Flare,
    Map,
    FirstSigil,
    SecondSigil,
    Ping,
}

impl From<Control> for ActionId {
    fn from(action: Control) -> Self {
        Self(action as u8)
    }
}

pub const WALK: [Control; 4] = [Control::Up, Control::Down, Control::Left, Control::Right];
/// By their order among the active sigils.
pub const SIGILS: [Control; 2] = [Control::FirstSigil, Control::SecondSigil];

#[rustfmt::skip]
pub const SCHEME: Scheme = Scheme {
    actions: &[
        Declared { name: "up", defaults: &[Key(KeyW), Key(ArrowUp), Stick(PadStick::Left, Way::Up), Pad(PadButton::Up)] },
        Declared { name: "down", defaults: &[Key(KeyS), Key(ArrowDown), Stick(PadStick::Left, Way::Down), Pad(PadButton::Down)] },
        Declared { name: "left", defaults: &[Key(KeyA), Key(ArrowLeft), Stick(PadStick::Left, Way::Left), Pad(PadButton::Left)] },
        Declared { name: "right", defaults: &[Key(KeyD), Key(ArrowRight), Stick(PadStick::Left, Way::Right), Pad(PadButton::Right)] },
        Declared { name: "ability", defaults: &[Key(Space), Mouse(MouseButton::Right), Pad(PadButton::South)] },
        Declared { name: "astral", defaults: &[Key(KeyQ), Key(KeyV), Pad(PadButton::North)] },
        Declared { name: "flare", defaults: &[Key(KeyE), Pad(PadButton::West)] },
        Declared { name: "map", defaults: &[Key(KeyM), Key(Tab), Pad(PadButton::Select)] },
        Declared { name: "sigil-1", defaults: &[Key(KeyR), Pad(PadButton::RightBumper)] },
        Declared { name: "sigil-2", defaults: &[Key(KeyF), Pad(PadButton::LeftBumper)] },
        Declared { name: "ping", defaults: &[Key(KeyC), Mouse(MouseButton::Middle), Pad(PadButton::East)] },
    ],
    walk: [ActionId(0), ActionId(1), ActionId(2), ActionId(3)],
    joystick: Joystick::Anywhere,
    look: Look::Fixed,
    halves: Some([LEFT_HALF, RIGHT_HALF]),
};

// Weapons aim by themselves, and the ability goes the way that its player faces, so no half needs the mouse.
#[rustfmt::skip]
const LEFT_HALF: &[Declared] = &[
    Declared { name: "up", defaults: &[Key(KeyW)] },
    Declared { name: "down", defaults: &[Key(KeyS)] },
    Declared { name: "left", defaults: &[Key(KeyA)] },
    Declared { name: "right", defaults: &[Key(KeyD)] },
    Declared { name: "ability", defaults: &[Key(Space)] },
    Declared { name: "astral", defaults: &[Key(KeyQ)] },
    Declared { name: "flare", defaults: &[Key(KeyE)] },
    Declared { name: "map", defaults: &[Key(Tab)] },
    Declared { name: "sigil-1", defaults: &[Key(KeyR)] },
    Declared { name: "sigil-2", defaults: &[Key(KeyF)] },
    Declared { name: "ping", defaults: &[Key(KeyC)] },
];
#[rustfmt::skip]
const RIGHT_HALF: &[Declared] = &[
    Declared { name: "up", defaults: &[Key(ArrowUp)] },
    Declared { name: "down", defaults: &[Key(ArrowDown)] },
    Declared { name: "left", defaults: &[Key(ArrowLeft)] },
    Declared { name: "right", defaults: &[Key(ArrowRight)] },
    Declared { name: "ability", defaults: &[Key(Enter), Key(NumpadEnter)] },
    Declared { name: "astral", defaults: &[Key(KeyO)] },
    Declared { name: "flare", defaults: &[Key(KeyP)] },
    Declared { name: "map", defaults: &[Key(KeyM)] },
    Declared { name: "sigil-1", defaults: &[Key(KeyL)] },
    Declared { name: "sigil-2", defaults: &[Key(KeyK)] },
    Declared { name: "ping", defaults: &[Key(KeyJ)] },
];

pub const DAMAGE_NUMBERS: GameOption =
    GameOption { name: "damage-numbers", kind: OptionKind::Switch { default: true } };

/// How strongly the players' own blows, shots and pools are drawn, in per cent.
pub const OWN_EFFECTS: GameOption = GameOption {
    name: "own-effects",
    kind: OptionKind::Range { min: 20, max: 100, step: 20, default: 100 },
};
pub const OPTIONS: &[GameOption] = &[DAMAGE_NUMBERS, OWN_EFFECTS];
