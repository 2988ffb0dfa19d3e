use hielo::{
    controls::{INVERTED, Reader, SCHEME, SENSITIVITY, TOGGLE},
    rules::{Input, Trigger},
};
use shared::{
    input::{Binding, Bindings, Device, Key, Mapper, MouseButton, PadButton, PadStick},
    settings::{GameOption, GameSettings},
};

use crate::scenario::Scenario;

const LEFT: Binding = Binding::Mouse(MouseButton::Left);
const RIGHT: Binding = Binding::Mouse(MouseButton::Right);

struct Desk {
    mapper: Mapper,
    reader: Reader,
    pool: Scenario,
}

impl Desk {
    fn with(options: &[(GameOption, i32)]) -> Self {
        let (mut settings, mut reader) = (GameSettings::default(), Reader::default());
        options.iter().for_each(|(option, value)| settings.set(option, *value));
        reader.configure(&settings, false);
        Self {
            mapper: Mapper::new(Bindings::new(&SCHEME, Default::default())),
            reader,
            pool: Scenario::on_the_ice(),
        }
    }

    fn tick(&mut self) -> Input {
        self.reader.read(&self.mapper.take(), self.pool.world())
    }

    fn after(&mut self, binding: Binding, down: bool) -> Trigger {
        self.mapper.button(binding, down);
        self.tick().trigger
    }
}

#[test]
fn sensitivity_and_inversion_shape_the_look() {
    let turn = |options: &[(GameOption, i32)]| {
        let mut desk = Desk::with(options);
        desk.mapper.look([100.0, 50.0]);
        desk.tick().turn
    };
    assert_eq!(turn(&[]), [2295, -1147]);
    assert_eq!(turn(&[(SENSITIVITY, 200)]), [4589, -2295]);
    assert_eq!(turn(&[(INVERTED, 1)]), [2295, 1147]);
}

#[test]
fn a_held_trigger_stops_when_let_go_and_the_later_button_wins() {
    let mut desk = Desk::with(&[]);
    let triggers = [(LEFT, true), (RIGHT, true), (RIGHT, false), (LEFT, false)]
        .map(|(b, down)| desk.after(b, down));
    assert_eq!(triggers, [Trigger::Jet, Trigger::Vacuum, Trigger::Jet, Trigger::Off]);
}

#[test]
fn a_toggled_trigger_stays_until_pressed_again() {
    let mut desk = Desk::with(&[(TOGGLE, 1)]);
    let presses = [(LEFT, true), (LEFT, false), (RIGHT, true), (RIGHT, false), (RIGHT, true)];
    let triggers = presses.map(|(binding, down)| desk.after(binding, down));
    assert_eq!(
        triggers,
        [Trigger::Jet, Trigger::Jet, Trigger::Vacuum, Trigger::Vacuum, Trigger::Off]
    );
}

#[test]
fn on_a_touch_screen_the_trigger_always_toggles() {
    let mut desk = Desk::with(&[]);
    desk.reader.configure(&GameSettings::default(), true);
    assert_eq!([true, false].map(|down| desk.after(LEFT, down)), [Trigger::Jet; 2]);
}

#[test]
fn a_held_width_key_repeats() {
    let mut desk = Desk::with(&[]);
    desk.mapper.button(Binding::Key(Key::KeyX), true);
    assert_eq!((0..45).map(|_| desk.tick().widen).sum::<i8>(), 4);
}

#[test]
fn a_gamepad_or_a_keyboard_alone_has_every_action() {
    let bindings = Bindings::new(&SCHEME, Default::default());
    for device in [Device::Gamepad, Device::Keyboard] {
        assert!(SCHEME.ids().all(|id| bindings.on(id, device).count() > 0
            && bindings.on(id, device).all(|it| bindings.clash(id, it).is_none())));
    }
    let mut desk = Desk::with(&[]);
    desk.mapper.stick(PadStick::Left, [0.0, 1.0]);
    desk.mapper.stick(PadStick::Right, [1.0, 0.0]);
    desk.mapper.button(Binding::Pad(PadButton::RightTrigger), true);
    let input = desk.tick();
    assert_eq!((input.walk, input.turn, input.trigger), ([0, 127], [556, 0], Trigger::Jet));
}
