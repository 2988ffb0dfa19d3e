//! The eighteen acts, and the bots that play them.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use glam::ivec2;
use shared::{
    data::DataFiles,
    host::{Outcome, Skill},
    locale::{Lang, Texts},
};

use super::scenario::{LEFT, NOTHING, Play, RIGHT, level_of};
use crate::{
    bot::{Bot, Tape},
    data::{Act, EnemyKind, Named, Ward},
    game::{Game, Setup},
    level::{BarrierKind, CORRIDOR, Cell, Level, PickupKind, Rect, ToyKind},
    map::{Map, MapFiles},
    meta::Progress,
    rules::{Pedro, Status},
};

pub fn in_crate(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn game_of(act: Option<Act>, map: Option<MapFiles>) -> Game {
    let setup = Setup { act, map, ..Setup::of(Progress::default()) };
    Game::new(&setup, &DataFiles::new(crate::DATA)).unwrap()
}

/// Until the outcome is decided, for at most `seconds`.
pub fn let_play(game: &mut Game, skill: Skill, seconds: u32) -> Outcome {
    let mut bot = Bot::new(skill, 1);
    for _ in 0..seconds * 60 {
        game.step(&bot.input(game));
        if game.outcome() != Outcome::Unfinished {
            break;
        }
    }
    game.outcome()
}

fn replayed(act: Act, tape: &Tape) -> Play {
    let mut play = Play::of(level_of(act));
    tape.0.iter().for_each(|&input| _ = play.tick(input));
    play
}

/// The run by way of every hat, of an act that has any.
pub fn hats_tape(act: Act) -> Option<Tape> {
    let text = fs::read_to_string(in_crate(&format!("runs/{act}-hats.txt"))).ok()?;
    let tape: Tape = text.parse().unwrap();
    assert_eq!(tape.to_string(), text);
    Some(tape)
}

#[test]
fn every_act_has_a_clean_run_of_about_a_minute_and_together_they_last_a_quarter_of_an_hour() {
    let mut total = 0.0;
    for act in Act::all() {
        let run = replayed(act, &Tape::of(act)).run;
        let ending = (run.status, run.score.hits_taken, run.score.alarms);
        assert_eq!(ending, (Status::Finished, 0, 0), "{act}: record again");
        assert!((40.0..80.0).contains(&run.seconds()), "{act}: {}", run.seconds());
        assert!(run.marks() >= 9.5, "{act}: the best rank is in reach");
        total += run.seconds();
    }
    assert!(total >= 900.0, "{total}");
}

#[test]
fn each_ward_s_three_hats_can_be_reached_on_runs_that_finish() {
    for ward in Ward::all() {
        let mut found = Vec::new();
        for (act, tape) in ward.acts().into_iter().filter_map(|act| Some((act, hats_tape(act)?))) {
            let run = replayed(act, &tape).run;
            assert_eq!(run.status, Status::Finished, "{act}");
            let taken = run.level.pickups.iter().zip(&run.taken).filter(|(_, taken)| **taken);
            found.extend(taken.filter_map(|(pickup, _)| match pickup.kind {
                PickupKind::Hat(number, dare) => Some((number, dare)),
                PickupKind::Key => None,
            }));
        }
        let (numbers, dares): (Vec<_>, BTreeSet<_>) = found.into_iter().unzip();
        assert_eq!((numbers, dares.len()), (vec![0, 1, 2], 3), "{ward:?}");
    }
}

#[test]
fn the_good_bot_follows_each_act_s_recorded_run_to_the_exit() {
    for act in Act::all() {
        let mut game = game_of(Some(act), None);
        assert_eq!(let_play(&mut game, Skill::Good, 180), Outcome::Won);
        assert_eq!(game.run().clock as usize, Tape::of(act).0.len(), "{act}");
    }
}

#[test]
fn the_masher_wins_the_first_act_without_an_a_and_at_most_two_others() {
    let mut won = BTreeMap::new();
    for act in Act::all() {
        let mut game = game_of(Some(act), None);
        if let_play(&mut game, Skill::Masher, 150) == Outcome::Won {
            won.insert(act, game.run().marks());
        }
    }
    assert!(won.len() <= 3 && won.get(&Act::FIRST).is_some_and(|&marks| marks < 8.0), "{won:?}");
}

#[test]
fn no_act_is_won_by_standing_still() {
    for act in Act::all() {
        let mut play = Play::of(level_of(act));
        assert_ne!(play.hold(Default::default(), 3600).run.status, Status::Finished);
    }
}

#[test]
fn no_act_opens_with_an_ambush() {
    for act in Act::all() {
        assert!(!Play::of(level_of(act)).hold(NOTHING, 180).was_seen(), "{act}");
        for way in [LEFT, RIGHT] {
            let mut play = Play::of(level_of(act));
            assert!(!play.hold(way, 60).was_seen(), "{act}");
            assert!(!play.hold(way, 60).is_caught(), "{act}");
        }
    }
}

/// The length of each level stretch of floor that he could stand on.
fn floor_runs(level: &Level) -> Vec<usize> {
    let (grid, mut runs) = (&level.grid, Vec::new());
    let is_floor = |x: i32, y: i32| {
        let is_open = matches!(grid.get(ivec2(x, y - 1)), Cell::Open | Cell::Barrier(_));
        is_open && matches!(grid.get(ivec2(x, y)), Cell::Solid | Cell::Platform)
    };
    for y in 0..grid.size().y {
        let row: Vec<_> = (0..grid.size().x).map(|x| is_floor(x, y)).collect();
        runs.extend(row.split(|&it| !it).map(<[bool]>::len));
    }
    runs
}

#[test]
fn under_half_of_the_floor_is_in_long_level_runs_and_some_acts_are_as_tall_as_wide() {
    let runs: Vec<_> = Act::all().flat_map(|act| floor_runs(&level_of(act))).collect();
    let (long, all) =
        (runs.iter().filter(|&&run| run >= 20).sum::<usize>(), runs.iter().sum::<usize>());
    assert!(long * 100 <= all * 45, "{long} of {all}");
    let sizes = Act::all().map(|act| level_of(act).grid.size());
    assert!(sizes.filter(|size| size.y * 5 >= size.x * 4).count() >= 2);
}

#[test]
fn each_ward_has_its_own_paper_and_its_toy_in_every_act() {
    let toys: [fn(ToyKind) -> bool; 6] = [
        |it| matches!(it, ToyKind::Pad { .. }),
        |it| matches!(it, ToyKind::Scanner { .. }),
        |it| matches!(it, ToyKind::Skin),
        |it| matches!(it, ToyKind::Beam { .. }),
        |it| matches!(it, ToyKind::Tilt { .. }),
        |it| matches!(it, ToyKind::Ride { .. }),
    ];
    for (ward, is_its_toy) in Ward::all().zip(toys) {
        for act in ward.acts() {
            let level = level_of(act);
            assert!(level.toys.iter().any(|toy| is_its_toy(toy.kind)), "{act}");
            assert_eq!(level.arena.is_some(), MapFiles::of_act(act).name().contains("boss"));
        }
    }
    let papers: BTreeSet<_> = Ward::all().map(|ward| level_of(ward.boss()).scenery.paper).collect();
    assert_eq!(papers.len(), 6);
}

#[test]
fn a_ward_of_the_first_release_still_plays_to_its_exit() {
    let map = Map::open(&in_crate("tests/maps/released/1-psychiatry.tmx")).unwrap();
    assert!(map.report.warnings.is_empty());
    assert_eq!(let_play(&mut game_of(None, Some(map.files)), Skill::Good, 180), Outcome::Won);
}

#[test]
fn the_good_bot_plans_its_way_through_the_template_which_has_no_recording() {
    let mut game = game_of(None, Some(Map::open(&in_crate("levels/template.tmx")).unwrap().files));
    assert_eq!(let_play(&mut game, Skill::Good, 60), Outcome::Won);
}

#[test]
fn every_map_that_ships_is_faultless() {
    let wards = Act::all().map(|act| MapFiles::of_act(act).name().to_owned());
    for name in wards.chain(["template.tmx".to_owned()]) {
        let report = Map::open(&in_crate("levels").join(&name)).unwrap().report;
        assert_eq!((report.errors, report.warnings), Default::default(), "{name}");
    }
}

#[test]
fn wards_mix_smashing_with_stealth_and_bring_in_the_enemies_in_order() {
    for (ward, kinds) in Ward::all().zip([1, 2, 3, 4, 4, 4]) {
        let levels = ward.acts().map(level_of);
        assert!(levels.iter().any(|level| !level.stealth_zones.is_empty()), "{ward:?}");
        assert!(levels.iter().any(|level| level.zones.ids.len() > 1), "{ward:?}");
        let newest = levels.iter().flat_map(|level| &level.enemies).map(|post| post.kind).max();
        assert_eq!(newest, Some(EnemyKind::ALL[kinds - 1]), "{ward:?}");
    }
}

#[test]
fn every_screen_of_an_action_zone_has_something_to_smash() {
    for level in Act::all().map(level_of) {
        for zone in &level.action_zones {
            for x in zone.min.x as i32..zone.max.x as i32 {
                let screen = Rect::around(zone.centre().with_x(x as f32), glam::vec2(8.5, 5.6));
                assert!(
                    level.furniture.iter().any(|piece| screen.contains(piece.at)),
                    "{screen:?}"
                );
            }
        }
    }
}

#[test]
fn corridors_people_and_halls_have_their_sizes_on_the_squared_paper() {
    let squares_per_tile = 2.0;
    assert_eq!((CORRIDOR * squares_per_tile).to_array(), [8.0, 7.0]);
    assert!(Pedro::UPRIGHT.y.max(EnemyKind::Reptilian.size().y) <= 1.5);
    let mut heights = Vec::new();
    for level in Act::all().map(level_of) {
        for x in 0..level.grid.size().x {
            let column: Vec<_> =
                (0..level.grid.size().y).map(|y| level.grid.get(ivec2(x, y))).collect();
            heights.extend(column.split(|&cell| cell == Cell::Solid).map(<[Cell]>::len));
        }
    }
    let commonest = (1..10).max_by_key(|height| heights.iter().filter(|it| *it == height).count());
    assert_eq!(commonest, Some(4));
}

#[test]
fn every_scrawl_has_words_in_both_languages() {
    assert_eq!(crate::LOCALES.faults(), Vec::<String>::new());
    let texts = Texts::new(&crate::LOCALES, Lang::Es);
    for level in Act::all().map(level_of) {
        for scrawl in &level.scenery.scrawls {
            assert!(texts.has(&scrawl.text), "{}", scrawl.text);
        }
    }
}

#[test]
fn no_shutter_covers_a_scrawl() {
    for level in Act::all().map(level_of) {
        for shutter in level.barriers.iter().filter(|it| it.kind == BarrierKind::Shutter) {
            for scrawl in &level.scenery.scrawls {
                assert!(!shutter.area.overlaps(scrawl.area), "{}", scrawl.text);
            }
        }
    }
}
