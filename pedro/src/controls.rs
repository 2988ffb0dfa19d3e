//! The game's actions and options.

use shared::{
    input::{
        self, ActionId,
        Binding::{Key, Pad, Stick},
        Controls, Joystick,
        Key::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyA, KeyC, KeyD, KeyJ, KeyK, KeyR, KeyS,
            KeyW, KeyX, Space,
        },
        Look, PadButton, PadStick, Scheme, Way,
    },
    settings::{GameOption, OptionKind},
};

use crate::rules::{Command, Input};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Left,
    Right,
    Jump,
    Attack,
    Roll,
    Enter,
    Restart,
}

impl Action {
    const fn id(self) -> ActionId {
        ActionId(self as u8)
    }
}

impl From<Action> for ActionId {
    fn from(action: Action) -> Self {
        action.id()
    }
}

const fn action(name: &'static str, defaults: &'static [input::Binding]) -> input::Action {
    input::Action { name, defaults }
}

#[rustfmt::skip]
pub static SCHEME: Scheme = Scheme {
    actions: &[
        action("left", &[Key(KeyA), Key(ArrowLeft), Stick(PadStick::Left, Way::Left), Pad(PadButton::Left)]),
        action("right", &[Key(KeyD), Key(ArrowRight), Stick(PadStick::Left, Way::Right), Pad(PadButton::Right)]),
        action("jump", &[Key(KeyW), Key(ArrowUp), Key(Space), Pad(PadButton::South)]),
        action("attack", &[Key(KeyJ), Key(KeyX), Pad(PadButton::West)]),
        action("roll", &[Key(KeyK), Key(KeyC), Pad(PadButton::East), Pad(PadButton::RightTrigger)]),
        action("enter", &[Key(KeyS), Key(ArrowDown), Pad(PadButton::North), Pad(PadButton::Up)]),
        action("restart", &[Key(KeyR), Pad(PadButton::LeftTrigger)]),
    ],
    walk: [Action::Enter.id(), Action::Enter.id(), Action::Left.id(), Action::Right.id()],
    joystick: Joystick::LeftHalf,
    look: Look::Fixed,
    halves: None,
};

pub const ASSIST: GameOption =
    GameOption { name: "assist", kind: OptionKind::Switch { default: false } };
pub const GHOST: GameOption =
    GameOption { name: "ghost", kind: OptionKind::Switch { default: true } };
pub const OPTIONS: &[GameOption] = &[ASSIST, GHOST];

/// A stick runs at full speed from this far out: Pedro has no walk.
const RUNS_FROM: f32 = 0.2;

/// A tick's controls as the game's input.
pub fn read(controls: &Controls) -> Input {
    let push = controls.value(Action::Right) - controls.value(Action::Left);
    Input {
        run: i8::from(push > RUNS_FROM) - i8::from(push < -RUNS_FROM),
        hold_jump: controls.held(Action::Jump),
        jump: controls.pressed(Action::Jump),
        attack: controls.pressed(Action::Attack),
        roll: controls.pressed(Action::Roll),
        // Held, so that he can run at a door with the key already down.
        enter: controls.held(Action::Enter),
        command: controls.pressed(Action::Restart).then_some(Command::Restart),
        ..Input::default()
    }
}
