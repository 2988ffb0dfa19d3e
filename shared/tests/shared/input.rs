use proptest::prelude::*;
use shared::input::{
    Action, ActionId, Binding, Bindings, Device, Joystick, Key, Look, Mapper, MenuPress,
    MouseButton, PadButton, PadStick, Prompts, Rebindings, Scheme, Side, Way,
};

use crate::support::seeded;

const WALK: [ActionId; 4] = [ActionId(0), ActionId(1), ActionId(2), ActionId(3)];
const UP: ActionId = WALK[0];
const FIRE: ActionId = ActionId(4);

const W: Binding = Binding::Key(Key::KeyW);
const D: Binding = Binding::Key(Key::KeyD);
const J: Binding = Binding::Key(Key::KeyJ);
const SPACE: Binding = Binding::Key(Key::Space);
const CLICK: Binding = Binding::Mouse(MouseButton::Left);
const SOUTH: Binding = Binding::Pad(PadButton::South);

const fn stick(way: Way) -> Binding {
    Binding::Stick(PadStick::Left, way)
}

static SCHEME: Scheme = Scheme {
    actions: &[
        Action { name: "up", defaults: &[W, stick(Way::Up)] },
        Action { name: "down", defaults: &[Binding::Key(Key::KeyS), stick(Way::Down)] },
        Action { name: "left", defaults: &[Binding::Key(Key::KeyA), stick(Way::Left)] },
        Action { name: "right", defaults: &[D, stick(Way::Right)] },
        Action { name: "fire", defaults: &[SPACE, CLICK, SOUTH] },
    ],
    walk: WALK,
    joystick: Joystick::LeftHalf,
    look: Look::Fixed,
    halves: None,
};

fn bindings() -> Bindings {
    Bindings::new(&SCHEME, Rebindings::default())
}

fn mapper() -> Mapper {
    Mapper::new(bindings())
}

/// Ends a tick: whether fire was pressed in it, and whether it is held.
fn fire(mapper: &mut Mapper) -> (bool, bool) {
    let controls = mapper.take();
    (controls.pressed(FIRE), controls.held(FIRE))
}

fn length([x, y]: [f32; 2]) -> f32 {
    (x * x + y * y).sqrt()
}

#[test]
fn a_tap_shorter_than_a_tick_lasts_exactly_one() {
    let mut mapper = mapper();
    mapper.button(SPACE, true);
    mapper.button(SPACE, false);
    assert_eq!([fire(&mut mapper), fire(&mut mapper)], [(true, true), (false, false)]);
    mapper.screen_button(FIRE, true);
    mapper.screen_button(FIRE, false);
    assert_eq!([fire(&mut mapper), fire(&mut mapper)], [(true, true), (false, false)]);
}

#[test]
fn a_held_key_is_pressed_once_though_it_repeats() {
    let mut mapper = mapper();
    mapper.button(SPACE, true);
    assert_eq!(fire(&mut mapper), (true, true));
    mapper.button(SPACE, true);
    assert_eq!(fire(&mut mapper), (false, true));
}

#[test]
fn an_action_is_held_until_its_last_control_is_released() {
    let mut mapper = mapper();
    mapper.button(SPACE, true);
    mapper.button(SOUTH, true);
    mapper.take();
    mapper.button(SPACE, false);
    assert_eq!(fire(&mut mapper), (false, true));
    mapper.button(SOUTH, false);
    assert_eq!(fire(&mut mapper), (false, false));
}

#[test]
fn releasing_all_forgets_held_and_pending_input() {
    let mut mapper = mapper();
    mapper.button(SPACE, true);
    mapper.joystick([1.0, 0.0]);
    mapper.look([3.0, 4.0]);
    mapper.click([1.0, 1.0]);
    mapper.release_all();
    assert_eq!(mapper.take(), self::mapper().take());
}

#[test]
fn travel_adds_up_and_a_click_is_given_once() {
    let mut mapper = mapper();
    mapper.look([1.0, 2.0]);
    mapper.look([3.0, -5.0]);
    mapper.click([7.0, 8.0]);
    assert_eq!(mapper.pending_look(), [4.0, -3.0]);
    let ticks = [mapper.take(), mapper.take()].map(|controls| (controls.look, controls.click));
    assert_eq!(ticks, [([4.0, -3.0], Some([7.0, 8.0])), ([0.0; 2], None)]);
}

#[test]
fn a_diagonal_is_no_faster() {
    let mut mapper = mapper();
    mapper.button(W, true);
    mapper.button(D, true);
    let [x, y] = mapper.take().stick(WALK);
    assert!(x == y && (length([x, y]) - 1.0).abs() < 1e-6);
}

#[test]
fn a_stick_rests_in_its_dead_zone_and_travels_from_its_rim() {
    let walked = |position| {
        let mut mapper = mapper();
        mapper.stick(PadStick::Left, position);
        mapper.take().stick(WALK)
    };
    assert_eq!(walked([0.0, 0.0]), [0.0, 0.0]);
    assert_eq!(walked([0.13, -0.13]), [0.0, 0.0]);
    assert!((walked([0.6, 0.0])[0] - 0.5).abs() < 1e-6);
    assert_eq!(walked([0.0, -1.0]), [0.0, -1.0]);
}

#[test]
fn rebinding_replaces_the_controls_of_that_device_only() {
    let mut changed = bindings();
    changed.rebind(FIRE, 0, J);
    changed.unbind(FIRE, Device::Mouse, 0);
    assert!(
        changed.is_default(FIRE, Device::Gamepad) && !changed.is_default(FIRE, Device::Keyboard)
    );
    let fires = [SPACE, CLICK, J, SOUTH].map(|binding| {
        let mut mapper = Mapper::new(Bindings::new(&SCHEME, changed.changes().clone()));
        mapper.button(binding, true);
        mapper.take().pressed(FIRE)
    });
    assert_eq!(fires, [false, false, true, true]);
}

#[test]
fn a_second_binding_joins_the_first_and_none_is_held_twice() {
    let mut bindings = bindings();
    let keys = |bindings: &Bindings| bindings.on(FIRE, Device::Keyboard).collect::<Vec<_>>();
    bindings.rebind(FIRE, 1, J);
    assert_eq!(keys(&bindings), [SPACE, J]);
    bindings.rebind(FIRE, 0, J);
    assert_eq!(keys(&bindings), [J, SPACE]);
    bindings.unbind(FIRE, Device::Keyboard, 0);
    bindings.rebind(FIRE, 1, SPACE);
    assert_eq!(keys(&bindings), [SPACE]);
}

#[test]
fn a_clash_shows_on_both_actions_and_only_on_its_binding() {
    let mut bindings = bindings();
    bindings.rebind(FIRE, 1, W);
    assert_eq!([bindings.clash(FIRE, W), bindings.clash(UP, W)], [Some(UP), Some(FIRE)]);
    assert_eq!(bindings.clash(FIRE, SPACE), None);
}

#[test]
fn prompts_name_the_real_binding_on_the_device_last_used() {
    let name = |binding| match binding {
        Binding::Key(key) => format!("{key:?}").replace("Key", ""),
        Binding::Stick(_, way) => format!("Stick: {way:?}"),
        other => format!("{other:?}"),
    };
    let shown = |device, bindings: &Bindings| {
        let prompts = Prompts { device, bindings, name: &name };
        [prompts.walk_label(), prompts.label(FIRE)]
    };
    let mut bindings = bindings();
    assert_eq!(shown(Device::Mouse, &bindings), ["WASD", "Space"]);
    assert_eq!(shown(Device::Gamepad, &bindings), ["Stick", "Pad(South)"]);
    bindings.rebind(UP, 0, SPACE);
    bindings.rebind(FIRE, 0, J);
    bindings.unbind(FIRE, Device::Gamepad, 0);
    assert_eq!(shown(Device::Keyboard, &bindings), ["Space/A/S/D", "J"]);
    assert_eq!(shown(Device::Gamepad, &bindings), ["Stick", "—"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_pushed_stick_keeps_its_direction(x in -1f32..=1.0, y in -1f32..=1.0) {
        let mut mapper = mapper();
        mapper.stick(PadStick::Left, [x, y]);
        let walk = mapper.take().stick(WALK);
        prop_assert!(length(walk) <= 1.0 + 1e-6);
        prop_assert!((walk[0] * y - walk[1] * x).abs() < 1e-5 && walk[0] * x + walk[1] * y >= 0.0);
    }
}

#[test]
fn a_half_of_the_keyboard_is_rebound_and_kept_apart_from_the_whole() {
    static SHARED: Scheme = Scheme {
        halves: Some([
            &[Action { name: "fire", defaults: &[SPACE] }],
            &[Action { name: "up", defaults: &[J] }],
        ]),
        ..SCHEME
    };
    let mut right = Bindings::new(&SHARED, Rebindings::default()).of_half(Side::Right);
    assert_eq!((right.of(UP), right.of(FIRE)), (&[J][..], &[][..]));
    assert_eq!([J, W].map(|key| right.menu_press(key)), [Some(MenuPress::Up), None]);

    right.rebind(UP, 0, SPACE);
    assert_eq!(right.clash(UP, SPACE), Some(FIRE));
    let kept = ron::to_string(right.changes()).unwrap();
    assert_eq!(kept, r#"{"right/up":[Key(Space)]}"#);
    let whole = Bindings::new(&SHARED, ron::from_str(&kept).unwrap());
    assert_eq!((whole.of(UP)[0], whole.of_half(Side::Right).of(UP)[0]), (W, SPACE));
}
