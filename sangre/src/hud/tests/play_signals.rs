//! Pings and the wheel of phrases, by key, mouse, pad and finger.

use egui::{Color32, Pos2, Rect, pos2, vec2};
use glam::{Vec2, Vec3};
use shared::{
    host::{Press, ScreenButton},
    input::{Binding, Device, Key, PadButton, PadStick},
};

use super::rig::Rig;
use crate::{
    hud::Control,
    state::{Event, Phrase, Seat, Subject},
};

const BLUE: Color32 = Color32::from_rgb(0x5a, 0xc8, 0xff);
const PING_KEY: Binding = Binding::Key(Key::KeyC);

fn pair() -> Rig {
    Rig::playing(&[("players", "2"), ("unlock", "all"), ("sigils", "cartografo")])
}

fn button(rig: &Rig, control: Control) -> Option<ScreenButton> {
    rig.shown.buttons.iter().copied().find(|it| it.press == Press::Action(control.into()))
}

fn pings(rig: &Rig) -> Vec<Vec2> {
    let place = |event: &Event| if let Event::Pinged { at, .. } = event { Some(*at) } else { None };
    rig.events.iter().filter_map(place).collect()
}

fn said(rig: &Rig) -> Vec<Phrase> {
    let phrase =
        |it: &Event| if let Event::Said { phrase, .. } = it { Some(*phrase) } else { None };
    rig.events.iter().filter_map(phrase).collect()
}

fn set(rig: &mut Rig, binding: Binding, down: bool, seconds: f32) {
    rig.mapper.button(binding, down);
    rig.wait(seconds);
}

#[test]
fn the_button_is_only_in_a_group_and_fits_a_finger_clear_of_the_others() {
    let mut alone = Rig::playing(&[]);
    alone.hold(Key::KeyC, 0.5);
    assert!(button(&alone, Control::Ping).is_none() && !alone.sees("¡Ayuda!"));
    assert!(!alone.events.iter().any(|it| matches!(it, Event::Refused { .. })));
    for size in [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(640.0, 360.0)] {
        let sigils = ("sigils", "brujula_de_sangre,paso_de_sombra");
        let mut rig = Rig::playing(&[("players", "2"), ("unlock", "all"), sigils]);
        (rig.screen, rig.device) = (Rect::from_min_size(Pos2::ZERO, size), Device::Touch);
        rig.wait(0.1);
        let ping = button(&rig, Control::Ping).unwrap();
        assert!(ping.radius >= 22.0, "{ping:?} in {size}");
        for other in rig.shown.buttons.iter().filter(|it| it.press != ping.press) {
            let apart = Pos2::from(other.centre).distance(ping.centre.into());
            assert!(apart >= other.radius + ping.radius, "{other:?} in {size}");
        }
    }
}

#[test]
fn a_tap_pings_ahead_or_under_a_mouse_that_is_in_use() {
    let mut rig = pair();
    rig.hold(Key::KeyD, 0.1);
    rig.hold(Key::KeyC, 0.1);
    assert!((pings(&rig)[0] - rig.me().body.at).normalize().x > 0.8);

    let place = rig.me().body.at + Vec2::new(-4.0, 2.0);
    rig.point_at(rig.lens().project(Vec3::new(place.x, 0.0, place.y)));
    rig.hold(Key::KeyC, 0.1);
    assert!(pings(&rig)[1].distance(place) < 1.5 && rig.sees("Jugador 1: "));

    rig.point_at(button(&rig, Control::Map).unwrap().centre.into());
    rig.hold(Key::KeyC, 0.1);
    let middle = Vec2::splat(rig.expedition().stage.map.side as f32 / 2.0);
    assert!(pings(&rig)[2].distance(middle) < 1.5 && said(&rig).is_empty());
}

#[test]
fn holding_opens_the_wheel_and_the_stick_chooses_without_walking() {
    let mut rig = pair();
    rig.device = Device::Gamepad;
    let (east, start) = (Binding::Pad(PadButton::East), rig.me().body.at);
    set(&mut rig, east, true, 0.2);
    assert!(!rig.sees("¡Ayuda!"));
    rig.wait(0.2);
    assert!(rig.sees("¡Ayuda!") && rig.sees("Gracias"));
    set(&mut rig, east, false, 0.1);
    assert!(said(&rig).is_empty() && !rig.sees("Gracias"), "nothing was chosen");

    set(&mut rig, east, true, 0.4);
    rig.mapper.stick(PadStick::Left, [0.0, 1.0]);
    rig.wait(0.3);
    assert!(rig.me().body.at.distance(start) < 0.05);
    set(&mut rig, east, false, 0.1);
    assert!(said(&rig) == [Phrase::Help] && pings(&rig).is_empty());
    assert!(rig.sees("¡Ayuda!") && !rig.sees("Gracias"));
}

#[test]
fn a_diagonal_holds_while_its_keys_come_up_one_by_one() {
    let mut rig = pair();
    let [down, right] = [Key::KeyS, Key::KeyD].map(Binding::Key);
    set(&mut rig, PING_KEY, true, 0.4);
    set(&mut rig, down, true, 0.1);
    set(&mut rig, right, true, 0.3);
    set(&mut rig, down, false, 0.03);
    set(&mut rig, right, false, 0.03);
    set(&mut rig, PING_KEY, false, 0.1);
    assert_eq!(said(&rig), [Phrase::Thanks]);
}

#[test]
fn the_mouse_and_a_sliding_finger_choose_while_the_player_walks_on() {
    let mut rig = pair();
    rig.point_at(pos2(400.0, 300.0));
    set(&mut rig, PING_KEY, true, 0.4);
    rig.point_at(pos2(340.0, 305.0));
    set(&mut rig, PING_KEY, false, 0.1);

    rig.device = Device::Touch;
    rig.wait(0.1);
    rig.mapper.joystick([1.0, 0.0]);
    rig.mapper.screen_button(Control::Ping.into(), true);
    rig.mapper.look([-30.0, 30.0]);
    rig.wait(0.2);
    assert!(rig.sees("Gracias") && rig.me().body.velocity.x > 1.0);
    rig.mapper.screen_button(Control::Ping.into(), false);
    rig.wait(0.1);
    assert_eq!(said(&rig), [Phrase::Wait, Phrase::ToTheBell]);
}

#[test]
fn a_ping_has_its_sender_s_colour_in_the_world_or_at_the_edge_and_then_goes() {
    let mut rig = pair();
    let (seat, subject, here) = (Seat::new(1), Subject::Place, rig.me().body.at);
    rig.hud.observe(&rig.game, &[Event::Pinged { seat, at: here + Vec2::X * 4.0, subject }]);
    rig.wait(0.3);
    assert!(rig.marks(4, Some(BLUE))[0].x > 560.0 && rig.sees("Jugador 2: Aquí"));

    rig.hud.observe(&rig.game, &[Event::Pinged { seat, at: here - Vec2::X * 30.0, subject }]);
    rig.wait(0.1);
    assert!(rig.marks(4, Some(BLUE)).is_empty());
    assert!(rig.marks(3, Some(BLUE)).iter().any(|arrow| arrow.x < 40.0));
    assert!(rig.find("Jugador 2: Aquí").x < 120.0);
    rig.hud.advance(&rig.game, 7.0);
    rig.wait(0.1);
    assert!(!rig.sees("Aquí"));
}

#[test]
fn labels_of_one_place_do_not_cover_each_other() {
    let mut rig = pair();
    let (at, subject) = (rig.me().body.at - Vec2::X * 30.0, Subject::Bell);
    let pings = [0, 1].map(|seat| Event::Pinged { seat: Seat::new(seat), at, subject });
    rig.hud.observe(&rig.game, &pings);
    rig.wait(0.1);
    assert!((rig.find("Jugador 1: Campana").y - rig.find("Jugador 2: Campana").y).abs() >= 24.0);
}
