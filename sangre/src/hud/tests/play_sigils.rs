//! The sigils' buttons and marks, the minerals, and what the modes and twists say.

use std::collections::BTreeSet;

use egui::{Color32, Pos2, Shape, pos2};
use glam::{Vec2, Vec3};
use shared::{
    host::Press,
    input::{Binding, Key, PadButton},
};

use super::rig::Rig;
use crate::{
    data::{Loot, Mineral, Sigil},
    hud::{self, Control},
    math::cell_of,
    rules::Pointer,
    state::{Event, Expedition, Seat, SiteKind, Tile},
    testing::Scene,
};

const CENTRE: Pos2 = pos2(480.0, 270.0);
const RED: Color32 = Color32::from_rgb(255, 44, 44);
const PURPLE: Color32 = Color32::from_rgb(0xb8, 0x79, 0xf5);

fn carrying(sigils: &str) -> Rig {
    Rig::playing(&[("unlock", "all"), ("sigils", sigils), ("objective", "prisioneros")])
}

/// Holds the expedition still, as a guest's mirror of it, and changes it.
pub fn edit(rig: &mut Rig, change: impl FnOnce(&mut Expedition)) {
    if rig.game.mirror_mut().is_none() {
        rig.game.mirror(rig.expedition().clone(), rig.game.local());
    }
    change(rig.game.mirror_mut().unwrap());
    rig.frame(Vec::new());
}

fn used(rig: &Rig) -> Vec<Sigil> {
    let sigils = rig.events.iter().filter_map(|event| match event {
        Event::SigilUsed { sigil, .. } => Some(*sigil),
        _ => None,
    });
    sigils.collect()
}

fn button(rig: &Rig, action: Control) -> Option<Pos2> {
    let found = rig.shown.buttons.iter().find(|it| it.press == Press::Action(action.into()));
    found.map(|button| button.centre.into())
}

/// The direction of the arrows of a colour round the player.
pub fn arrows(rig: &Rig, colour: Color32) -> Vec<Vec2> {
    let near = rig.marks(3, Some(colour)).into_iter().filter(|at| at.distance(CENTRE) < 150.0);
    near.map(|at| Vec2::new(at.x - CENTRE.x, at.y - CENTRE.y).normalize()).collect()
}

fn on_the_map(rig: &Rig, at: Vec2) -> Pos2 {
    let share = at / rig.expedition().stage.map.side as f32 - 0.5;
    button(rig, Control::Map).unwrap() + egui::vec2(share.x, share.y) * 110.0
}

#[test]
fn no_two_actions_share_a_control() {
    let all: Vec<_> = hud::SCHEME.actions.iter().flat_map(|action| action.defaults).collect();
    assert!(all.iter().enumerate().all(|(place, binding)| !all[..place].contains(binding)));
}

#[test]
fn r_and_f_and_the_bumpers_use_the_active_sigils_in_their_order() {
    let [r, f] = [Key::KeyR, Key::KeyF].map(Binding::Key);
    let [right, left] = [PadButton::RightBumper, PadButton::LeftBumper].map(Binding::Pad);
    for (sigils, binding, expected) in [
        ("brujula_de_sangre,paso_de_sombra", r, Some(Sigil::Compass)),
        ("brujula_de_sangre,paso_de_sombra", f, Some(Sigil::ShadowStep)),
        ("paso_de_sombra,brujula_de_sangre", left, Some(Sigil::Compass)),
        ("cartografo,paso_de_sombra", right, Some(Sigil::ShadowStep)),
        ("cartografo,paso_de_sombra", f, None),
    ] {
        let mut rig = carrying(sigils);
        rig.mapper.button(binding, true);
        rig.wait(0.8);
        assert_eq!(used(&rig), Vec::from_iter(expected), "{sigils} {binding:?}");
    }
}

#[test]
fn the_compass_fires_only_when_held_and_then_once() {
    let mut rig = carrying("brujula_de_sangre");
    for _ in 0..6 {
        rig.hold(Key::KeyR, 0.3);
    }
    assert!(used(&rig).is_empty() && rig.keys_said().contains(&"hint-hold".to_owned()));
    rig.hold(Key::KeyR, 3.0);
    assert_eq!(used(&rig), [Sigil::Compass]);
}

#[test]
fn a_finger_has_time_to_read_about_the_compass_before_it_fires() {
    let mut rig = carrying("brujula_de_sangre");
    rig.device = shared::input::Device::Touch;
    rig.mapper.screen_button(Control::FirstSigil.into(), true);
    rig.wait(1.8);
    assert!(used(&rig).is_empty());
    rig.wait(0.4);
    assert_eq!(used(&rig), [Sigil::Compass]);
}

#[test]
fn an_active_sigil_has_a_button_beside_the_eye_with_a_clock_that_goes_round() {
    assert_eq!(button(&carrying("cartografo,zahori"), Control::FirstSigil), None);
    let mut rig = carrying("paso_de_sombra,brujula_de_sangre");
    let [eye, first, second] = [Control::Astral, Control::FirstSigil, Control::SecondSigil]
        .map(|it| button(&rig, it).unwrap());
    assert!([first, second].iter().all(|at| (56.0..80.0).contains(&at.distance(eye))));
    let hand = |rig: &Rig| {
        rig.output.shapes.iter().find_map(|it| match it.shape {
            Shape::LineSegment { points: [from, to], .. } if from == first => Some(to - from),
            _ => None,
        })
    };
    assert_eq!(hand(&rig), None);
    rig.mapper.screen_button(Control::FirstSigil.into(), true);
    rig.wait(2.5);
    assert!(hand(&rig).unwrap().normalized().x > 0.99, "a quarter of ten seconds");
}

#[test]
fn only_the_cartographer_has_a_map() {
    assert!(button(&carrying("cartografo"), Control::Map).is_some());
    let rig = carrying("zahori");
    assert!(button(&rig, Control::Map).is_none() && rig.marks(3, Some(Color32::WHITE)).is_empty());
}

#[test]
fn the_map_sketches_the_whole_stage_in_shadow_and_is_clear_within_7_metres() {
    let mut rig = carrying("cartografo");
    let (map, here) = (rig.expedition().stage.map.clone(), rig.me().body.at);
    let sketch = (0..10).find_map(|_| {
        rig.frame(Vec::new());
        let mut images = rig.output.textures_delta.set.iter().map(|(_, delta)| &delta.image);
        images.find(|image| image.size() == [map.side as usize; 2]).cloned()
    });
    let egui::ImageData::Color(sketch) = sketch.unwrap();
    let shades = |tile: Tile, metres: std::ops::Range<f32>| {
        let place = |index: i32| Vec2::new((index % map.side) as f32, (index / map.side) as f32);
        let cells = (0..).zip(&map.tiles).zip(&sketch.pixels);
        let cells = cells.filter(|((index, it), _)| {
            **it == tile && metres.contains(&(place(*index) + 0.5).distance(here))
        });
        cells.map(|(_, pixel)| pixel.r()).collect::<BTreeSet<_>>()
    };
    let [clear, far_floor, far_rock] =
        [(Tile::Floor, 0.0..6.9), (Tile::Floor, 7.1..99.0), (Tile::Soft, 7.1..99.0)]
            .map(|(tile, metres)| shades(tile, metres));
    assert!(clear.first() > Some(&100) && far_floor.last() < Some(&60));
    assert!(!far_rock.is_empty() && far_rock.last() < far_floor.first());
}

#[test]
fn the_compass_points_from_afar_marks_the_map_and_hangs_a_diamond_over_its_target() {
    let mut rig = carrying("cartografo,brujula_de_sangre");
    assert!(arrows(&rig, RED).is_empty() && rig.marks(4, Some(RED)).is_empty());
    rig.hold(Key::KeyR, 0.8);
    let [(target, Pointer::Compass)] = rig.expedition().pointers(Seat::FIRST)[..] else {
        panic!("no target")
    };
    for (off, diamonds) in [(Vec2::new(0.0, 14.0), 1), (Vec2::new(-5.0, 0.0), 2)] {
        edit(&mut rig, |it| {
            it.stage.sites.retain(|site| site.at == target);
            it.stage.pickups.clear();
            (it.players[0].body.at, it.players[0].body.was) = (target - off, target - off);
        });
        let marks = rig.marks(4, Some(RED));
        assert!(arrows(&rig, RED)[0].dot(off.normalize()) > 0.98);
        assert!(
            marks.len() == diamonds && marks[diamonds - 1].distance(on_the_map(&rig, target)) < 2.0
        );
    }
    let over = rig.lens().project(Vec3::new(target.x, 2.2, target.y));
    assert!(rig.marks(4, Some(RED))[0].distance(over) < 6.0);
}

#[test]
fn the_dowser_puts_near_veins_on_the_map() {
    let marked = |sigils, metres: f32| {
        let mut rig = carrying(sigils);
        let way = (Vec2::splat(34.0) - rig.me().body.at).normalize_or(Vec2::X);
        let (cell, vein) =
            (cell_of(rig.me().body.at + way * metres), Tile::Mineral(Mineral::Frost));
        edit(&mut rig, |it| {
            let map = &mut it.stage.map;
            map.tiles[(cell.y * map.side + cell.x) as usize] = vein;
        });
        let place = on_the_map(&rig, cell.as_vec2() + 0.5);
        rig.output.shapes.iter().any(|it| {
            matches!(&it.shape, Shape::Rect(dot)
                if dot.fill == hud::ore_colour(vein) && dot.rect.contains(place))
        })
    };
    assert!(marked("cartografo,zahori", 10.0));
    assert!(!marked("cartografo,zahori", 14.0) && !marked("cartografo", 10.0));
}

#[test]
fn the_crow_points_to_a_prisoner_within_25_metres() {
    for (sigils, metres, expected) in
        [("ojo_del_cuervo", 24.0, 1), ("ojo_del_cuervo", 26.0, 0), ("zahori", 24.0, 0)]
    {
        let mut rig = carrying(sigils);
        edit(&mut rig, |it| {
            it.stage.pickups.retain(|pickup| pickup.loot == Loot::Gold);
            it.stage.sites.retain(|site| site.kind == SiteKind::Prisoner);
            it.stage.sites.truncate(1);
            it.stage.sites[0].at = it.players[0].body.at + Vec2::X * metres;
        });
        assert_eq!(arrows(&rig, PURPLE).iter().filter(|way| way.x > 0.98).count(), expected);
    }
}

#[test]
fn minerals_show_under_the_resources_banked_or_not() {
    let mut rig = Rig::playing(&[]);
    edit(&mut rig, |it| {
        let player = &mut it.players[0];
        (player.wallet.purse.blood, player.wallet.minerals[0], player.wallet.minerals[5]) =
            (77.0, 11, 20);
        (player.tally.minerals[2], player.tally.minerals[5]) = (22, 13);
    });
    let blood = rig.find("77");
    for amount in ["11", "22", "33"] {
        let at = rig.find(amount);
        assert!(at.y > blood.y + 15.0 && at.x < 102.0, "{amount} at {at}");
    }
}

#[test]
fn each_mode_counts_its_own_stages_and_names_its_goal() {
    for (set, stage) in [
        (("mode", "procesion"), "Etapa 1/3"),
        (("mode", "cria"), "Etapa 1/3"),
        (("trial", "cementerio"), "Etapa 1/10"),
        (("mode", "endless"), "Etapa 1"),
    ] {
        let mut rig = Rig::playing(&[("unlock", "all"), set]);
        let goal = format!("objective-{}", rig.expedition().stage.objective.kind.key());
        assert_eq!(rig.sees("Etapa 1/"), set.1 != "endless");
        assert!(rig.sees(stage) && rig.keys_said().contains(&goal), "{set:?}");
    }
}

#[test]
fn a_twist_is_announced_after_the_objective_and_explained_by_its_medal() {
    for (set, key) in [
        (("trial", "cementerio"), "banner-trial-biome"),
        (("trial", "monarca"), "banner-trial-class"),
        (("anomaly", "pies_de_plomo"), "anomaly-pies_de_plomo"),
        (("mode", "endless"), "mode-endless"),
    ] {
        let (mut rig, key) = (Rig::playing(&[("unlock", "all"), set]), key.to_owned());
        edit(&mut rig, |it| it.stage.tick = 7 * 30);
        assert!(rig.keys_said().contains(&key), "{set:?}");
        edit(&mut rig, |it| it.stage.tick = 20 * 30);
        assert!(!rig.keys_said().contains(&key));
        rig.point_at(pos2(23.0, 453.0));
        assert!(rig.keys_said().contains(&key), "{set:?}");
    }
}

#[test]
fn the_old_ways_have_no_ability_button() {
    let rig = Rig::playing(&[("unlock", "all"), ("anomaly", "a_la_antigua")]);
    assert!(button(&rig, Control::Ability).is_none() && button(&rig, Control::Astral).is_some());
}

#[test]
fn a_carried_egg_and_a_warded_foe_say_what_to_do() {
    let mut rig = Rig::playing(&[("unlock", "all"), ("mode", "cria")]);
    edit(&mut rig, |it| {
        let egg = it.stage.sites.iter_mut().find(|site| site.kind == SiteKind::GargoyleEgg);
        egg.unwrap().state = crate::state::SiteState::Following(Seat::FIRST);
    });
    assert!(rig.keys_said().contains(&"hint-egg".to_owned()));
    let mut rig = Rig::at(Scene::Guardian);
    assert!(!rig.sees("mata a su cría"));
    edit(&mut rig, |it| it.stage.enemies.iter_mut().for_each(|enemy| enemy.warded = true));
    assert!(rig.sees("mata a su cría"));
}
