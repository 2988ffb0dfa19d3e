//! The game's actions and options, and the way from a tick's controls to its input.

use shared::{
    input::{
        self, ActionId,
        Binding::{Key as K, Mouse, Pad, Stick},
        Controls, Joystick, Key, Look, MouseButton, PadButton, PadStick, Scheme, Way,
    },
    settings::{GameOption, GameSettings, OptionKind},
};

use crate::{
    pool::DT,
    rules::{Input, Place, Trigger, World},
};

/// Radians of turn for one count of the mouse, at a sensitivity of 100.
const MOUSE_TURN: f32 = 0.0022;
/// Radians a second with the stick pushed all the way.
const STICK_TURN: f32 = 3.2;
/// A held width key steps this often.
const REPEAT_TICKS: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Forward,
    Back,
    Left,
    Right,
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
    Jet,
    Vacuum,
    Wider,
    Thinner,
    Jump,
    Interact,
    Reel,
    Gadget,
    NextGadget,
}

impl From<Action> for ActionId {
    fn from(action: Action) -> Self {
        Self(action as u8)
    }
}

const fn action(name: &'static str, defaults: &'static [input::Binding]) -> input::Action {
    input::Action { name, defaults }
}

pub static SCHEME: Scheme = Scheme {
    actions: &[
        action("forward", &[K(Key::KeyW), Stick(PadStick::Left, Way::Up)]),
        action("back", &[K(Key::KeyS), Stick(PadStick::Left, Way::Down)]),
        action("left", &[K(Key::KeyA), Stick(PadStick::Left, Way::Left)]),
        action("right", &[K(Key::KeyD), Stick(PadStick::Left, Way::Right)]),
        action("look-up", &[K(Key::ArrowUp), Stick(PadStick::Right, Way::Up)]),
        action("look-down", &[K(Key::ArrowDown), Stick(PadStick::Right, Way::Down)]),
        action("look-left", &[K(Key::ArrowLeft), Stick(PadStick::Right, Way::Left)]),
        action("look-right", &[K(Key::ArrowRight), Stick(PadStick::Right, Way::Right)]),
        action("jet", &[Mouse(MouseButton::Left), K(Key::KeyF), Pad(PadButton::RightTrigger)]),
        action("vacuum", &[Mouse(MouseButton::Right), K(Key::KeyQ), Pad(PadButton::LeftTrigger)]),
        action("wider", &[Mouse(MouseButton::WheelUp), K(Key::KeyX), Pad(PadButton::RightBumper)]),
        action(
            "thinner",
            &[Mouse(MouseButton::WheelDown), K(Key::KeyZ), Pad(PadButton::LeftBumper)],
        ),
        action("jump", &[K(Key::Space), Pad(PadButton::South)]),
        action("interact", &[K(Key::KeyE), Pad(PadButton::West)]),
        action("reel", &[K(Key::KeyR), Pad(PadButton::North)]),
        action("gadget", &[K(Key::KeyG), Mouse(MouseButton::Middle), Pad(PadButton::East)]),
        action("next-gadget", &[K(Key::KeyC), Pad(PadButton::Right)]),
    ],
    walk: [ActionId(0), ActionId(1), ActionId(2), ActionId(3)],
    joystick: Joystick::LeftHalf,
    look: Look::Captured,
    halves: None,
};

const fn switch(name: &'static str, default: bool) -> GameOption {
    GameOption { name, kind: OptionKind::Switch { default } }
}

/// In degrees, across the screen's shorter side.
pub const FIELD_OF_VIEW: GameOption = GameOption {
    name: "field-of-view",
    kind: OptionKind::Range { min: 50, max: 100, step: 5, default: 70 },
};
pub const SENSITIVITY: GameOption = GameOption {
    name: "sensitivity",
    kind: OptionKind::Range { min: 20, max: 300, step: 10, default: 100 },
};
pub const INVERTED: GameOption = switch("inverted", false);
pub const HEAD_BOB: GameOption = switch("head-bob", true);
pub const TOGGLE: GameOption = switch("toggle", false);
pub const OPTIONS: &[GameOption] = &[FIELD_OF_VIEW, SENSITIVITY, INVERTED, HEAD_BOB, TOGGLE];

/// Reads controls as the options say, and remembers a toggled trigger.
#[derive(Debug)]
pub struct Reader {
    sensitivity: f32,
    is_inverted: bool,
    toggles: bool,
    trigger: Trigger,
    width_held: u32,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            sensitivity: 1.0,
            is_inverted: false,
            toggles: false,
            trigger: Trigger::Off,
            width_held: 0,
        }
    }
}

impl Reader {
    /// On a touch screen the trigger always toggles, since the same thumb has to aim.
    pub fn configure(&mut self, options: &GameSettings, touch: bool) {
        self.sensitivity = options.number(&SENSITIVITY) as f32 / 100.0;
        self.is_inverted = options.is_on(&INVERTED);
        self.toggles = touch || options.is_on(&TOGGLE);
    }

    pub fn trigger(&self) -> Trigger {
        self.trigger
    }

    /// Lets go of a toggled trigger.
    pub fn release(&mut self) {
        self.trigger = Trigger::Off;
    }

    /// The turn, right and up in radians, for some travel of the mouse.
    pub fn mouse_turn(&self, [right, down]: [f32; 2]) -> [f32; 2] {
        self.scaled([right * MOUSE_TURN, -down * MOUSE_TURN])
    }

    /// One tick's turn by stick or keys. Squaring the push leaves its first half for fine aim.
    pub fn stick_turn(&self, controls: &Controls) -> [f32; 2] {
        use Action::{LookDown, LookLeft, LookRight, LookUp};
        let stick = controls.stick([LookUp, LookDown, LookLeft, LookRight]);
        let [right, up] = stick.map(|push| push * push.abs() * STICK_TURN * DT);
        self.scaled([right, up * 0.7])
    }

    pub fn read(&mut self, controls: &Controls, world: &World) -> Input {
        use Action::{Back, Forward, Left, Right};
        let stick = self.stick_turn(controls);
        let mouse = self.mouse_turn(controls.look);
        self.read_trigger(controls);
        if world.player.place != Place::Pool {
            self.release();
        }
        let input = Input {
            jump: controls.held(Action::Jump),
            trigger: self.trigger,
            widen: self.read_width(controls),
            interact: controls.pressed(Action::Interact),
            reel: controls.pressed(Action::Reel),
            gadget: controls.pressed(Action::Gadget),
            next_gadget: controls.pressed(Action::NextGadget),
            ..Input::default()
        };
        let turn = [mouse[0] + stick[0], mouse[1] + stick[1]];
        input.walking(controls.stick([Forward, Back, Left, Right])).turning(turn)
    }

    fn scaled(&self, [right, up]: [f32; 2]) -> [f32; 2] {
        [right, if self.is_inverted { -up } else { up }].map(|angle| angle * self.sensitivity)
    }

    /// With both buttons down, the later one wins.
    fn read_trigger(&mut self, controls: &Controls) {
        let modes = [(Action::Jet, Trigger::Jet), (Action::Vacuum, Trigger::Vacuum)];
        if let Some((_, mode)) = modes.into_iter().find(|&(action, _)| controls.pressed(action)) {
            self.trigger = if self.toggles && self.trigger == mode { Trigger::Off } else { mode };
        } else if !self.toggles {
            let held = modes.into_iter().filter(|&(action, _)| controls.held(action));
            let mode = held.map(|(_, mode)| mode).max_by_key(|&mode| mode == self.trigger);
            self.trigger = mode.unwrap_or_default();
        }
    }

    fn read_width(&mut self, controls: &Controls) -> i8 {
        let way = |test: fn(&Controls, Action) -> bool| {
            i8::from(test(controls, Action::Wider)) - i8::from(test(controls, Action::Thinner))
        };
        let (pressed, held) = (way(Controls::pressed), way(Controls::held));
        self.width_held = if pressed == 0 && held != 0 { self.width_held + 1 } else { 0 };
        let repeats =
            self.width_held > REPEAT_TICKS && self.width_held.is_multiple_of(REPEAT_TICKS);
        if repeats { held } else { pressed }
    }
}
