use egui::{Modifiers, PointerButton, Pos2, Rect, pos2, vec2};
use glam::Vec2;
use shared::{
    data::DataFiles,
    host::{Entry, Press},
    input::{Binding, Key, PadButton, PadStick},
};

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    data::Data,
    game::{Game, Setup},
    hud::{Backdrop, Control},
    meta::{
        Progress,
        refuge::{Barrel, Bells, Minigame, Records, Tavern, barrel, bells, tavern},
    },
};

const UPRIGHT: Rect = Rect::from_min_max(Pos2::ZERO, pos2(360.0, 600.0));
const BARREL: &str = "Patear el barril";
const TAVERN: &str = "La taberna";
const BELLS: &str = "La campana de práctica";

fn hall_of(mine: Records, others: &[(&str, Records)]) -> Rig {
    let data = Data::load(&DataFiles::new(crate::DATA)).unwrap();
    let progress = |refuge| Progress { refuge, ..Progress::default() };
    let others: Vec<_> = others.iter().map(|&(name, it)| (name.to_owned(), progress(it))).collect();
    let setup = Setup::new(1, Entry::Title, progress(mine), false, &data, |_| None).unwrap();
    Rig::of(Game::new(&setup.dated(0, &others), data).unwrap(), Some(Screen::Refuge))
}

fn playing(pastime: &str) -> Rig {
    let mut rig = hall_of(Records::default(), &[]);
    rig.click(pastime);
    rig
}

fn barrel(rig: &Rig) -> &Barrel {
    let Some(Minigame::Barrel(game)) = rig.game.refuge().table() else { panic!("no barrel") };
    game
}

fn tavern(rig: &Rig) -> &Tavern {
    let Some(Minigame::Tavern(game)) = rig.game.refuge().table() else { panic!("no tavern") };
    game
}

fn bells(rig: &Rig) -> &Bells {
    let Some(Minigame::Bells(game)) = rig.game.refuge().table() else { panic!("no bells") };
    game
}

fn button(pos: Pos2, pressed: bool) -> egui::Event {
    let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
    egui::Event::PointerButton { pos, button, pressed, modifiers }
}

fn pull(rig: &mut Rig, from: Pos2, by: egui::Vec2) {
    for event in
        [button(from, true), egui::Event::PointerMoved(from + by), button(from + by, false)]
    {
        rig.frame(vec![event]);
    }
    rig.frame(Vec::new());
}

fn hold(rig: &mut Rig, binding: Binding, seconds: f32) {
    rig.mapper.button(binding, true);
    rig.wait(seconds);
    rig.mapper.button(binding, false);
}

#[test]
fn the_refuge_opens_from_the_title_and_esc_goes_back_a_step_at_a_time() {
    let mut rig = Rig::sample(Screen::Title, |_| {});
    rig.click("efugio");
    rig.wait(0.5);
    for pastime in [BARREL, TAVERN, BELLS] {
        assert_eq!(rig.hud.backdrop(&rig.game), Backdrop::Camp);
        rig.click(pastime);
        assert_eq!(rig.hud.backdrop(&rig.game), Backdrop::Hidden);
        assert!(rig.hud.back(&rig.game));
        rig.wait(0.1);
        assert!(rig.game.refuge().table().is_none() && rig.sees(BELLS));
    }
    rig.hud.back(&rig.game);
    rig.wait(0.1);
    assert!(!rig.sees(BELLS));
}

#[test]
fn the_refuge_opens_from_a_room_and_goes_back_to_it() {
    let mut game = Rig::sample(Screen::Title, |_| {}).game;
    crate::fixtures::open(&mut game, Screen::GroupGuest);
    let mut rig = Rig::of(game, Some(Screen::GroupGuest));
    rig.open("Refugio");
    rig.click(TAVERN);
    assert!(rig.sees("¿Cuánto apuestas?"));
    (0..2).for_each(|_| rig.escape());
    assert!(rig.keys_said().contains(&"room-refuge".to_owned()));
}

#[test]
fn each_pastime_shows_the_record_beside_the_other_profiles_best_first() {
    let mine = Records { barrel: 31, tavern: 420, bell_tenths: 125, purse: 77 };
    let better = Records { barrel: 58, tavern: 990, bell_tenths: 407, purse: 5 };
    let others = [("Nadie", Records::default()), ("{ $Ana }", better)];
    for (pastime, own, theirs) in
        [(BARREL, "31", "58"), (TAVERN, "420", "990"), (BELLS, "12,5 s", "40,7 s")]
    {
        let mut rig = hall_of(mine, &others);
        assert!(rig.sees(own) && rig.sees(theirs));
        rig.click(pastime);
        assert!(rig.find(theirs).y < rig.find(own).y && !rig.sees("Nadie"));
        assert!((rig.find("{ $Ana }").y - rig.find(theirs).y).abs() < 5.0);
    }
}

#[test]
fn a_pull_from_anywhere_kicks_the_other_way_and_harder_for_being_longer() {
    let kick = |screen: Option<Rect>, from, by| {
        let mut rig = playing(BARREL);
        rig.screen = screen.unwrap_or(rig.screen);
        pull(&mut rig, from, by);
        barrel(&rig).barrel.velocity
    };
    let soft = kick(None, pos2(800.0, 100.0), vec2(-40.0, 0.0));
    let hard = kick(None, pos2(300.0, 400.0), vec2(0.0, 135.0));
    assert!(soft.normalize().dot(Vec2::X) > 0.999 && hard.normalize().dot(Vec2::NEG_Y) > 0.999);
    assert!(hard.length() > 3.0 * soft.length());
    // Upright, the floor's east is up.
    assert!(kick(Some(UPRIGHT), pos2(180.0, 300.0), vec2(0.0, 60.0)).normalize().x > 0.999);
}

#[test]
fn a_short_pull_is_called_off_and_one_within_a_single_frame_counts() {
    let (mut rig, from) = (playing(BARREL), pos2(600.0, 300.0));
    pull(&mut rig, from, vec2(6.0, 6.0));
    assert_eq!(barrel(&rig).kicks_left, 6);
    rig.frame(vec![button(from, true), button(from - vec2(90.0, 0.0), false)]);
    rig.frame(Vec::new());
    assert_eq!(barrel(&rig).kicks_left, 5);
}

#[test]
fn keys_and_pad_aim_set_the_force_and_kick() {
    let kick = |held: &[Binding]| {
        let mut rig = playing(BARREL);
        held.iter().for_each(|&binding| hold(&mut rig, binding, 0.5));
        rig.key(egui::Key::Enter);
        barrel(&rig).barrel.velocity
    };
    let plain = kick(&[]);
    let keys = kick(&[Binding::Key(Key::ArrowRight), Binding::Key(Key::ArrowDown)]);
    let pad = kick(&[Binding::Pad(PadButton::Left), Binding::Pad(PadButton::Up)]);
    assert!(keys.to_angle() > 0.3 && keys.length() < plain.length() - 5.0, "{keys}");
    assert!(pad.to_angle() < -0.3 && pad.length() > plain.length() + 3.0, "{pad}");
}

#[test]
fn the_last_kick_shows_the_record_and_enter_plays_again() {
    let mut rig = playing(BARREL);
    while barrel(&rig).turn != barrel::BarrelPhase::Over {
        hold(&mut rig, Binding::Key(Key::KeyD), 0.4);
        rig.key(egui::Key::Enter);
        // Only the rules need to see it roll.
        while barrel(&rig).turn == barrel::BarrelPhase::Rolling {
            rig.game.step(&Default::default());
        }
    }
    rig.wait(1.0);
    assert!(rig.sees("¡Nuevo récord!"));
    assert_eq!(rig.game.progress().refuge.barrel, barrel(&rig).score);
    rig.key(egui::Key::Enter);
    assert_eq!((barrel(&rig).kicks_left, barrel(&rig).score), (6, 0));
}

#[test]
fn a_hand_is_played_with_the_keys_alone_and_never_touches_real_ash() {
    let mut rig = playing(TAVERN);
    rig.key(egui::Key::ArrowRight);
    rig.key(egui::Key::Enter);
    rig.wait(0.7);
    assert!(rig.sees("Apuesta: 25") && rig.sees("75"));
    rig.key(egui::Key::ArrowRight);
    rig.key(egui::Key::Enter);
    while tavern(&rig).turn == tavern::TavernPhase::Innkeeper {
        rig.wait(0.1);
    }
    let tavern::TavernPhase::Betting(Some(verdict)) = tavern(&rig).turn else {
        panic!("no verdict")
    };
    assert!(rig.keys_said().contains(&format!("refuge-verdict-{}", verdict.key())));
    let progress = rig.game.progress();
    assert_eq!(
        (i64::from(progress.refuge.purse), progress.ash),
        (100 + 25 * verdict.winnings(), 0)
    );
}

#[test]
fn hammering_enter_throws_until_the_hand_ends_and_does_not_bet_again_at_once() {
    let mut rig = playing(TAVERN);
    rig.click("Todo");
    while tavern(&rig).turn == tavern::TavernPhase::Player {
        rig.key(egui::Key::Enter);
    }
    (0..3).for_each(|_| rig.key(egui::Key::Enter));
    assert!(tavern(&rig).player.total() >= 21);
    assert!(matches!(tavern(&rig).turn, tavern::TavernPhase::Betting(_)));
    rig.wait(0.6);
    rig.key(egui::Key::Enter);
    assert_eq!(tavern(&rig).stake, 10);
}

#[test]
fn a_stake_beyond_the_purse_is_not_taken() {
    let mut rig = hall_of(Records { purse: 30, ..Records::default() }, &[]);
    rig.click(TAVERN);
    rig.click("50");
    assert_eq!(tavern(&rig).turn, tavern::TavernPhase::Betting(None));
}

#[test]
fn keys_stick_and_finger_run_the_way_that_the_screen_shows() {
    type Push = fn(&mut Rig);
    let pushes: [(Push, Vec2); 4] = [
        (|rig| rig.mapper.button(Binding::Key(Key::KeyW), true), Vec2::NEG_Y),
        (|rig| rig.mapper.stick(PadStick::Left, [-1.0, 0.0]), Vec2::NEG_X),
        (|rig| rig.mapper.joystick([0.0, -1.0]), Vec2::Y),
        (
            |rig| {
                rig.screen = UPRIGHT;
                rig.frame(Vec::new());
                rig.mapper.joystick([0.0, 1.0]);
            },
            Vec2::X,
        ),
    ];
    for (push, way) in pushes {
        let mut rig = playing(BELLS);
        assert!(!rig.hud.in_menu(&rig.game));
        let start = bells(&rig).runner.at;
        push(&mut rig);
        rig.wait(0.3);
        assert!((bells(&rig).runner.at - start).dot(way) > 1.5, "{way}");
    }
}

#[test]
fn a_finger_dashes_by_the_round_button_and_leaves_by_the_way_back() {
    let mut rig = playing(BELLS);
    assert_eq!(rig.shown.buttons[0].press, Press::Action(Control::Ability.into()));
    rig.mapper.screen_button(Control::Ability.into(), true);
    rig.frame(Vec::new());
    assert!(bells(&rig).runner.dashing > 0.0);
    rig.mapper.click(rig.find("Volver").into());
    rig.frame(Vec::new());
    assert!(rig.game.refuge().table().is_none());
}

#[test]
fn the_bells_are_heard_and_being_caught_brings_the_menu_back() {
    let (mut rig, mut heard) = (playing(BELLS), Vec::new());
    while bells(&rig).turn != bells::BellsPhase::Over {
        rig.frame(Vec::new());
        heard.extend(rig.shown.notes.iter().map(|note| note.0));
    }
    assert!(["countdown", "bell_fall", "bell", "down"].iter().all(|sound| heard.contains(sound)));
    rig.wait(1.0);
    assert!(rig.hud.in_menu(&rig.game) && rig.sees("Otra vez"));
    rig.click("Al refugio");
    assert!(rig.sees(BARREL));
}
