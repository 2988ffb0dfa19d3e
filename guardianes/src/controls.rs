//! The game's actions and options, and their defaults.

use glam::Vec2;
use shared::{
    input::{
        self, ActionId,
        Binding::{Key, Mouse, Pad, Stick},
        Controls, Joystick,
        Key::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, KeyA, KeyD, KeyE, KeyF, KeyQ, KeyS,
            KeyW, NumpadEnter, Period, ShiftLeft, ShiftRight, Space,
        },
        LocalSeat, Look, MouseButton, PadButton, PadStick, Scheme, Way,
    },
    settings::{GameOption, OptionKind},
};

use crate::rules::{Input, Who};

/// In the order of [`SCHEME`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Forward,
    Back,
    Left,
    Right,
    Fire,
    Dash,
    Build,
    TurnLeft,
    TurnRight,
}

impl From<Action> for ActionId {
    fn from(action: Action) -> Self {
        Self(action as u8)
    }
}

impl From<Who> for LocalSeat {
    fn from(who: Who) -> Self {
        Self::ALL[who.index()]
    }
}

const fn action(name: &'static str, defaults: &'static [input::Binding]) -> input::Action {
    input::Action { name, defaults }
}

#[rustfmt::skip]
pub const SCHEME: Scheme = Scheme {
    actions: &[
        action("forward", &[Key(KeyW), Key(ArrowUp), Stick(PadStick::Left, Way::Up), Pad(PadButton::Up)]),
        action("back", &[Key(KeyS), Key(ArrowDown), Stick(PadStick::Left, Way::Down), Pad(PadButton::Down)]),
        action("left", &[Key(KeyA), Key(ArrowLeft), Stick(PadStick::Left, Way::Left), Pad(PadButton::Left)]),
        action("right", &[Key(KeyD), Key(ArrowRight), Stick(PadStick::Left, Way::Right), Pad(PadButton::Right)]),
        action("fire", &[Key(Space), Pad(PadButton::RightTrigger), Pad(PadButton::South)]),
        action("dash", &[Key(ShiftLeft), Mouse(MouseButton::Back), Pad(PadButton::LeftTrigger), Pad(PadButton::East)]),
        action("build", &[Key(KeyF), Mouse(MouseButton::Middle), Pad(PadButton::West)]),
        action("turn-left", &[Key(KeyQ), Stick(PadStick::Right, Way::Left)]),
        action("turn-right", &[Key(KeyE), Stick(PadStick::Right, Way::Right)]),
    ],
    walk: [ActionId(0), ActionId(1), ActionId(2), ActionId(3)],
    joystick: Joystick::LeftHalf,
    // The cursor stays free for the fire button.
    look: Look::Drag,
    // The camera of two does not turn. Ctrl is left out, since with W it closes a browser's tab.
    halves: Some([
        &[
            action("forward", &[Key(KeyW)]),
            action("back", &[Key(KeyS)]),
            action("left", &[Key(KeyA)]),
            action("right", &[Key(KeyD)]),
            action("fire", &[Key(Space)]),
            action("dash", &[Key(ShiftLeft)]),
            action("build", &[Key(KeyF)]),
        ],
        &[
            action("forward", &[Key(ArrowUp)]),
            action("back", &[Key(ArrowDown)]),
            action("left", &[Key(ArrowLeft)]),
            action("right", &[Key(ArrowRight)]),
            action("fire", &[Key(Enter), Key(NumpadEnter)]),
            action("dash", &[Key(ShiftRight)]),
            action("build", &[Key(Period)]),
        ],
    ]),
};

/// How fast the camera turns, in per cent.
pub const TURN_SPEED: GameOption = GameOption {
    name: "turn-speed",
    kind: OptionKind::Range { min: 40, max: 200, step: 20, default: 100 },
};

/// Whether the camera swings back to the girl in the five waves, and leans towards her elsewhere.
pub const FIND_GIRL: GameOption =
    GameOption { name: "find-girl", kind: OptionKind::Switch { default: true } };

pub const OPTIONS: &[GameOption] = &[TURN_SPEED, FIND_GIRL];

/// One tick's input. Walking is relative to `ahead`, the way that the camera faces along the floor.
pub fn read(controls: &Controls, ahead: Vec2) -> Input {
    let push = Vec2::from(controls.stick(SCHEME.walk));
    Input {
        walk: (ahead * push.y + ahead.perp() * push.x).into(),
        fire: controls.held(Action::Fire),
        dash: controls.pressed(Action::Dash),
        build: controls.pressed(Action::Build),
        command: None,
    }
}
