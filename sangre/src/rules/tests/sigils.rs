use glam::Vec2;
use shared::locale::{Lang, Texts};

use super::{Arena, DATA, assert_lasts, assert_near};
use crate::{
    data::{Id, Loot, Mode, Sigil},
    math::DT,
    rules::player::sight::Pointer,
    state::{
        Event, Kit, Objective, Rank, Refusal, Seat, SeatInput, Secondary, SiteKind, Stick, Tile,
        Variant,
    },
    text,
};

fn carrying(sigils: &[Sigil], sets: &str) -> Arena {
    let kit = Kit { sigils: sigils.to_vec(), ..Kit::default() };
    Arena::with_kit(kit, &format!("class=campesino {sets}")).unarmed()
}

fn bare(sigils: &[Sigil]) -> Arena {
    carrying(sigils, "").on_bare_floor()
}

fn press(arena: &mut Arena, button: usize, way: Vec2) {
    let sigils = std::array::from_fn(|place| place == button);
    arena.send(SeatInput { sigils, stick: Stick::new(way), ..SeatInput::default() });
}

fn pointed(arena: &Arena, kind: Pointer) -> Vec<Vec2> {
    arena.pointers(Seat::FIRST).into_iter().filter(|it| it.1 == kind).map(|it| it.0).collect()
}

fn recharge_seconds(arena: &mut Arena) -> f32 {
    arena.until(|arena| arena.players[0].build.sigils.iter().all(|held| held.charge >= 1.0))
}

#[test]
fn two_sigils_are_given_and_six_have_a_price() {
    let free = Sigil::ALL.into_iter().filter(|&sigil| DATA.sigil(sigil).price == 0);
    assert_eq!((Sigil::ALL.len(), free.collect::<Vec<_>>()), (8, Sigil::GIVEN.to_vec()));
}

#[test]
fn buttons_go_by_the_order_of_the_active_sigils() {
    let mut arena = bare(&[Sigil::Cartographer, Sigil::ShadowStep]);
    let used = |event: &Event| matches!(event, Event::SigilUsed { sigil: Sigil::ShadowStep, .. });
    press(&mut arena, 1, Vec2::X);
    assert_eq!(arena.count(used), 0);
    press(&mut arena, 0, Vec2::X);
    press(&mut arena, 0, Vec2::X);
    assert_eq!(arena.count(used), 1);
}

#[test]
fn the_compass_takes_70_percent_of_life_and_points_for_15_seconds() {
    let mut arena = carrying(&[Sigil::Compass], "objective=defensa secondary=plumas");
    arena.player().body.life = 50.0;
    assert!(pointed(&arena, Pointer::Compass).is_empty());
    press(&mut arena, 0, Vec2::ZERO);
    assert_near(arena.players[0].body.life, 15.0, 1e-3);
    assert_eq!(pointed(&arena, Pointer::Compass), [arena.site(SiteKind::Bell).at]);
    assert_lasts(recharge_seconds(&mut arena), 15.0);
    assert!(pointed(&arena, Pointer::Compass).is_empty());
}

#[test]
fn a_sigil_never_takes_the_last_point_of_life() {
    let mut arena = carrying(&[Sigil::Compass], "");
    arena.player().body.life = 3.0;
    press(&mut arena, 0, Vec2::ZERO);
    assert_eq!((arena.players[0].body.life, arena.players[0].build.sigils[0].charge), (3.0, 1.0));
    assert!(arena.heard.contains(&Event::Refused { seat: Seat::FIRST, why: Refusal::NoLife }));
}

#[test]
fn the_compass_finds_every_objective_and_every_secondary() {
    for objective in Objective::drawn() {
        let mut arena = Arena::quiet(&format!("objective={}", objective.key()));
        arena.stage.secondary.done = u16::MAX;
        assert!(arena.compass_target().is_some(), "{objective:?}");
    }
    for secondary in Secondary::ALL.into_iter().filter(|&it| it != Secondary::Feathers) {
        let mut arena = Arena::quiet(&format!("secondary={}", secondary.key()));
        arena.stage.objective.done = u16::MAX;
        assert!(arena.compass_target().is_some(), "{secondary:?}");
    }
    assert!(Arena::quiet("stage=5 secondary=plumas").compass_target().is_some());
}

#[test]
fn the_compass_takes_the_nearer_of_the_two_objectives_then_the_guardian_then_the_bell() {
    let mut arena = bare(&[Sigil::Compass]).immortal();
    let (main, side) = (arena.near(12.0, 0.0), arena.near(-9.0, 0.0));
    arena.place_site(SiteKind::Bell, main);
    arena.drop_loot(Loot::Flask, 1.0, side);
    press(&mut arena, 0, Vec2::ZERO);
    assert_eq!(pointed(&arena, Pointer::Compass), [side]);
    arena.put(arena.near(4.0, 0.0));
    assert_eq!(pointed(&arena, Pointer::Compass), [main]);
    arena.finish_objective();
    arena.wait(DT);
    assert_eq!(pointed(&arena, Pointer::Compass), [arena.ranked(Rank::Guardian)[0].at]);
    arena.slay(Rank::Guardian);
    assert_eq!(pointed(&arena, Pointer::Compass), [arena.stage.bell.as_ref().unwrap().at]);
}

#[test]
fn the_dowser_shows_veins_within_12_metres_with_no_pulse() {
    for (sigils, count) in [(&[Sigil::Dowser][..], 1), (&[], 0)] {
        let mut arena = bare(sigils);
        let near = arena.wall(11, 0, Tile::Gold);
        arena.wall(13, 0, Tile::Iron);
        arena.wall(5, 0, Tile::Hard);
        assert_eq!(arena.dowsed(Seat::FIRST).collect::<Vec<_>>(), vec![(near, Tile::Gold); count]);
    }
}

#[test]
fn the_crows_eye_points_to_finds_within_25_metres() {
    for (sigils, count) in [(&[Sigil::CrowEye][..], 7), (&[], 0)] {
        let mut arena = bare(sigils);
        for at in [arena.near(24.0, 0.0), arena.near(26.0, 0.0)] {
            for loot in [Loot::Chest, Loot::Key, Loot::Equipment, Loot::Gold] {
                arena.drop_loot(loot, 1.0, at);
            }
            use SiteKind::{CursedChest, Prisoner, RelicChest, Sepulchre, Shrine};
            for kind in [Shrine, Prisoner, CursedChest, RelicChest, Sepulchre] {
                arena.place_site(kind, at);
            }
        }
        assert_eq!(pointed(&arena, Pointer::Crow), vec![arena.near(24.0, 0.0); count]);
    }
}

#[test]
fn cold_blood_halves_the_pulses_cost_and_adds_a_second() {
    let mut arena = bare(&[Sigil::ColdBlood]);
    arena.send(SeatInput { astral: true, ..SeatInput::default() });
    assert_eq!(arena.players[0].body.life, 95.0);
    assert_lasts(arena.until(|arena| arena.players[0].charges.astral <= 0.0), 2.6);
}

#[test]
fn the_magnet_takes_15_percent_of_life_and_brings_all_that_was_dropped() {
    let mut arena = bare(&[Sigil::GraveMagnet]);
    press(&mut arena, 0, Vec2::ZERO);
    assert_eq!(arena.players[0].body.life, 100.0, "with nothing to bring, it is not spent");
    let far = arena.near(27.0, 27.0);
    for loot in [Loot::BlueSoul, Loot::Gold, Loot::Gem, Loot::Flask] {
        arena.drop_loot(loot, 1.0, far);
    }
    press(&mut arena, 0, Vec2::ZERO);
    assert_near(arena.players[0].body.life, 85.0, 1e-3);
    assert_lasts(recharge_seconds(&mut arena), 60.0);
    assert_eq!((arena.stage.pickups.len(), arena.lying(Loot::Flask)), (1, 1));
}

#[test]
fn the_candle_saves_once_a_stage_with_two_seconds_of_grace_and_a_wave() {
    let mut arena = bare(&[Sigil::LastCandle]);
    arena.dummy(2.0, 0.0);
    arena.wait(DT);
    arena.hurt(Seat::FIRST, 1e4);
    assert_eq!(arena.players[0].body.life, 1.0);
    assert_lasts(arena.until(|arena| arena.players[0].body.untouchable <= 0.0), 2.0);
    assert!(arena.wounds()[0] > 0.0);
    arena.begin_stage(2);
    for is_saved in [true, false] {
        arena.player().body.untouchable = 0.0;
        arena.hurt(Seat::FIRST, 1e4);
        assert_eq!(arena.players[0].is_up(), is_saved);
    }
}

#[test]
fn the_step_is_4_metres_free_and_stops_at_a_wall() {
    let mut arena = bare(&[Sigil::ShadowStep]);
    let from = arena.players[0].body.at;
    press(&mut arena, 0, Vec2::X);
    assert_near(arena.players[0].body.at.x - from.x, 4.0, 0.05);
    assert_eq!(arena.players[0].body.life, 100.0);
    assert_lasts(recharge_seconds(&mut arena), 10.0);
    let wall = [-1, 1, 0].map(|south| arena.wall(2, south, Tile::Soft))[2];
    press(&mut arena, 0, Vec2::X);
    assert_near(arena.players[0].body.at.x, wall.x as f32 - 0.3, 0.01);
}

#[test]
fn sigils_modes_and_twists_can_be_put_into_words() {
    for texts in Lang::ALL.map(|lang| Texts::new(&crate::LOCALES, lang)) {
        let sigils = Sigil::ALL.map(|sigil| text::sigil(&DATA, sigil, &texts).lines);
        let modes = Mode::ALL.map(|mode| text::mode(&DATA, mode, &texts).lines);
        let anomalies = DATA.anomalies.iter().map(|(id, _)| Variant::anomalous(id));
        let trials =
            [Variant::weapon_trial(Id::at(0)), Variant::class_trial(), Variant::biome_trial(&DATA)];
        let twists = anomalies.chain(trials).map(|twists| text::twists(&DATA, &twists, &texts));
        assert!(sigils.into_iter().chain(modes).chain(twists).all(|lines| !lines.is_empty()));
        assert_eq!(texts.misses(), Vec::<String>::new());
    }
}
