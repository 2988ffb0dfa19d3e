//! A group, seen from a seat that is not the first.

use egui::{Color32, Shape};
use glam::Vec2;
use shared::{
    host::Press,
    input::{Binding, Key},
};

use super::{
    play_sigils::{arrows, edit},
    rig::Rig,
};
use crate::{
    fixtures,
    hud::Control,
    state::{Command, Event, LobbyCommand, Refusal, Seat},
    testing::Scene,
};

const FIRST: Color32 = Color32::from_rgb(0xff, 0xe9, 0xa0);
const WOUND: Color32 = Color32::from_rgb(0xff, 0x6a, 0x5e);
const LIFE: Color32 = Color32::from_rgb(0x8f, 0xe0, 0x8a);

/// The second of three players, with the first 12 m to the west.
fn guest() -> Rig {
    let mut rig = Rig::playing(&[("players", "3")]);
    edit(&mut rig, |it| {
        let west = it.players[1].body.at - Vec2::X * 12.0;
        (it.players[0].body.at, it.players[0].body.was) = (west, west);
        (it.players[1].body.life, it.players[1].wallet.purse.gold) = (43.0, 555.0);
    });
    rig.game.mirror(rig.expedition().clone(), Seat::new(1));
    rig.frame(Vec::new());
    rig
}

fn says(rig: &mut Rig, key: &str) -> bool {
    rig.keys_said().iter().any(|it| it == key)
}

#[test]
fn a_guest_sees_their_own_life_and_purse_and_the_others_as_teammates() {
    let rig = guest();
    assert!(rig.sees("43 / ") && rig.sees("555"));
    assert!(rig.sees("Jugador 1") && !rig.sees("Jugador 2") && rig.sees("Jugador 3"));
    assert!(arrows(&rig, FIRST)[0].x < -0.98);
}

#[test]
fn a_guest_is_told_only_of_their_own_refusals() {
    let mut rig = guest();
    let mut said = |seat| {
        rig.hud.observe(&rig.game, &[Event::Refused { seat, why: Refusal::NoFlares }]);
        rig.keys_said().iter().any(|key| key.starts_with("refus"))
    };
    assert_eq!([said(Seat::FIRST), said(Seat::new(1))], [false, true]);
}

#[test]
fn a_downed_teammate_has_a_red_arrow_and_a_ring_that_turns_green() {
    let mut rig = guest();
    let is_green = |rig: &Rig| {
        let green = egui::epaint::ColorMode::Solid(LIFE);
        let mut shapes = rig.output.shapes.iter();
        shapes.any(|it| matches!(&it.shape, Shape::Path(arc) if arc.stroke.color == green))
    };
    edit(&mut rig, |it| it.players[0].body.life = 0.0);
    assert!(arrows(&rig, WOUND)[0].x < -0.98 && arrows(&rig, FIRST).is_empty());
    assert!(!is_green(&rig) && says(&mut rig, "hint-revive"));
    edit(&mut rig, |it| {
        (it.players[0].body.at, it.players[0].body.revival) = (it.players[1].body.at, 0.5)
    });
    assert!(is_green(&rig));
    edit(&mut rig, |it| it.players[1].body.life = 0.0);
    assert!(says(&mut rig, "hint-downed"));
}

#[test]
fn a_teammate_who_left_is_announced_and_has_no_arrow_and_needs_no_help() {
    let mut rig = guest();
    rig.hud.observe(&rig.game, &[Event::Left { seat: Seat::FIRST }]);
    edit(&mut rig, |it| it.players[0].absent = true);
    assert!(rig.sees("Se fue") && arrows(&rig, FIRST).is_empty() && arrows(&rig, WOUND).is_empty());
    assert!(says(&mut rig, "banner-left") && !says(&mut rig, "hint-revive"));
}

#[test]
fn teammates_go_by_their_names_in_the_room() {
    let mut rig = Rig::playing(&[("players", "3")]);
    fixtures::seat_group(&mut rig.game);
    rig.frame(Vec::new());
    let seen: Vec<_> = rig.game.names().into_iter().map(|name| rig.sees(name)).collect();
    assert_eq!(seen, [false, true, true]);
}

#[test]
fn a_dropped_connection_is_told_in_play_and_at_the_forge_and_the_host_can_go_on() {
    for scene in [Scene::Opening, Scene::Forge] {
        let mut rig = Rig::playing(&[("players", "2")]);
        rig.game.stage_scene(scene);
        fixtures::await_guest(&mut rig.game);
        rig.frame(Vec::new());
        let notice = format!("{} perdió la conexión", rig.game.names()[1]);
        assert!(rig.sees(&notice) && rig.sees("espera 120 s"), "{scene:?}");
        assert_eq!(rig.shown.buttons.last().unwrap().press, Press::Action(Control::Flare.into()));
        let press = |rig: &mut Rig| {
            for down in [true, false] {
                rig.mapper.button(Binding::Key(Key::KeyE), down);
            }
            let lens = rig.lens();
            rig.hud.input(&rig.game, &rig.mapper.take().into(), &lens).0[0].command.clone()
        };
        assert_eq!(press(&mut rig), None, "a key already on its way down");
        rig.hud.advance(&rig.game, 1.1);
        assert_eq!(press(&mut rig), Some(Command::Lobby(LobbyCommand::StopWaiting)));
    }
}
