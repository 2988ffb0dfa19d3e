//! The six levels, and the bots that play them.

use std::{collections::BTreeSet, fs, path::Path};

use pedro::{
    bot::{Bot, Tape},
    data::{EnemyKind, Named, Ward},
    game::{Game, Setup},
    level::{CORRIDOR, Rect},
    map::{Map, MapFiles},
    meta::Progress,
    rules::{Pedro, Status},
};
use shared::{
    data::DataFiles,
    host::{Entry, Outcome, Skill},
    locale::{Lang, Texts},
};

use crate::scenario::{Play, level_of};

pub fn in_crate(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn game_of(ward: Option<Ward>, map: Option<MapFiles>) -> Game {
    let setup = Setup { entry: Entry::Play, progress: Progress::default(), ward, map };
    Game::new(&setup, &DataFiles::new(pedro::DATA)).unwrap()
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

fn replayed(ward: Ward, tape: &Tape) -> Play {
    let mut play = Play::of(level_of(ward));
    tape.0.iter().for_each(|&input| _ = play.tick(input));
    play
}

#[test]
fn every_ward_has_a_recorded_run_of_one_to_three_minutes_with_no_hit_taken() {
    for ward in Ward::all() {
        let run = replayed(ward, &Tape::of(ward)).run;
        assert_eq!(
            (run.status, run.score.hits_taken),
            (Status::Finished, 0),
            "{ward:?}: record again"
        );
        assert!((60.0..180.0).contains(&run.seconds()), "{ward:?}: {}", run.seconds());
        assert!(run.marks() >= 9.5, "{ward:?}: the best rank is in reach");
    }
}

#[test]
fn every_hat_can_be_reached_on_a_run_that_finishes() {
    for ward in Ward::all() {
        let text =
            fs::read_to_string(in_crate(&format!("runs/{}-hats.txt", ward.number()))).unwrap();
        let tape: Tape = text.parse().unwrap();
        assert_eq!(tape.to_string(), text);
        let run = replayed(ward, &tape).run;
        assert_eq!(
            (run.status, run.score.hats, run.level.hats()),
            (Status::Finished, 3, 3),
            "{ward:?}"
        );
    }
}

#[test]
fn the_good_bot_follows_each_ward_s_recorded_run_to_the_exit() {
    for ward in Ward::all() {
        let mut game = game_of(Some(ward), None);
        assert_eq!(let_play(&mut game, Skill::Good, 180), Outcome::Won);
        assert_eq!(game.run().clock as usize, Tape::of(ward).0.len(), "{ward:?}");
    }
}

#[test]
fn no_ward_is_won_by_standing_still() {
    for ward in Ward::all() {
        assert_ne!(let_play(&mut game_of(Some(ward), None), Skill::Idle, 180), Outcome::Won);
    }
}

#[test]
fn the_good_bot_plans_its_way_through_the_template_which_has_no_recording() {
    let mut game = game_of(None, Some(Map::open(&in_crate("levels/template.tmx")).unwrap().files));
    assert_eq!(let_play(&mut game, Skill::Good, 60), Outcome::Won);
}

#[test]
fn every_map_that_ships_is_faultless() {
    let wards = Ward::all().map(|ward| MapFiles::of_ward(ward).name().to_owned());
    for name in wards.chain(["template.tmx".to_owned()]) {
        let report = Map::open(&in_crate("levels").join(&name)).unwrap().report;
        assert_eq!((report.errors, report.warnings), Default::default(), "{name}");
    }
}

#[test]
fn wards_are_large_and_bring_in_the_enemies_in_order() {
    for (ward, kinds) in Ward::all().zip([1, 2, 3, 4, 4, 4]) {
        let level = level_of(ward);
        assert!(level.zones.ids.len() >= 8 && level.enemies.len() >= 20, "{ward:?}");
        assert!(!level.stealth_zones.is_empty() && !level.action_zones.is_empty(), "{ward:?}");
        let found: BTreeSet<_> = level.enemies.iter().map(|post| post.kind).collect();
        assert!(found.iter().eq(&EnemyKind::ALL[..kinds]), "{ward:?}: {found:?}");
    }
}

#[test]
fn every_screen_of_an_action_zone_has_something_to_smash() {
    for level in Ward::all().map(level_of) {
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
    for level in Ward::all().map(level_of) {
        let halls = level.scenery.rooms.iter().filter(|room| room.0.size().x > 12.0);
        heights.extend(halls.map(|room| room.0.size().y as u8));
    }
    let commonest = (1..10).max_by_key(|height| heights.iter().filter(|it| *it == height).count());
    assert_eq!(commonest, Some(4));
}

#[test]
fn every_scrawl_has_words_in_both_languages() {
    assert_eq!(pedro::LOCALES.faults(), Vec::<String>::new());
    let texts = Texts::new(&pedro::LOCALES, Lang::Es);
    for level in Ward::all().map(level_of) {
        for scrawl in &level.scenery.scrawls {
            assert!(texts.has(&scrawl.text), "{}", scrawl.text);
        }
    }
}
