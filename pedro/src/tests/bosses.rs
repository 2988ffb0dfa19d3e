//! The six bosses, in their own arenas.

use std::sync::Arc;

use shared::data::{DataFiles, DataOverrides};

use super::scenario::{LEFT, NOTHING, Play, RIGHT, attack, jump, level_of};
use crate::{
    bot::Tape,
    data::{Act, Tuning, Ward},
    level::Level,
    rules::{Event, Stance, Status},
};

fn fought(act: Act) -> Play {
    let mut play = Play::of(level_of(act));
    Tape::of(act).0.into_iter().for_each(|input| _ = play.tick(input));
    play
}

#[test]
fn every_attack_is_announced_for_half_a_second_and_each_boss_has_three_phases() {
    for act in Ward::all().map(Ward::boss) {
        let (play, mut warned) = (fought(act), None);
        for &(clock, event) in &play.events {
            match event {
                Event::BossWarned(it) => warned = Some((it, clock)),
                Event::BossActed(it) => {
                    assert!(
                        warned.is_some_and(|(told, when)| told == it && clock - when >= 30),
                        "{act}"
                    );
                }
                _ => {}
            }
        }
        let boss = play.run.boss.as_ref().unwrap();
        assert_eq!(play.run.tuning.bosses.of(boss.kind).phase_after(boss.hits - 1), 2);
    }
}

#[test]
fn no_boss_can_be_hurt_without_its_ward_s_toy() {
    for act in Ward::all().map(Ward::boss) {
        let mut level = Level::clone(&level_of(act));
        level.toys.clear();
        level.start = level.arena.unwrap().area.foot();
        let (mut play, mut clangs) = (Play::of(Arc::new(level)), 0);
        for tick in 0..60 * 60 {
            // He is kept alive, and on top of it, so that every kind of blow is tried in every stance.
            (play.run.pedro.lives, play.run.pedro.safety) = (3, 9);
            if tick % 40 == 0 {
                play.run.pedro.body.position = play.run.boss.as_ref().unwrap().body.position;
            }
            let held = if tick / 20 % 3 == 0 { LEFT } else { RIGHT };
            play.tick(attack(if tick / 40 % 2 == 0 { jump(held) } else { held }));
            clangs +=
                play.events.drain(..).filter(|it| matches!(it.1, Event::Clanged { .. })).count();
        }
        assert!(clangs > 10, "{act}");
        assert_eq!(play.run.boss.unwrap().hits, 0, "{act}");
    }
}

#[test]
fn every_boss_beats_one_who_stands_still() {
    for act in Ward::all().map(Ward::boss) {
        let mut level = Level::clone(&level_of(act));
        level.start = level.arena.unwrap().area.foot() - glam::Vec2::X * 4.0;
        assert!(Play::of(Arc::new(level)).hold(NOTHING, 60 * 60).is_caught(), "{act}");
    }
}

#[test]
fn a_shutter_keeps_him_in_the_arena_while_the_boss_stands() {
    for act in Ward::all().map(Ward::boss) {
        let mut play = Play::of(level_of(act));
        for input in Tape::of(act).0 {
            let run = &play.tick(input).run;
            assert_eq!(run.opened[0], !run.boss.as_ref().unwrap().is_fighting(), "{act}");
        }
    }
}

#[test]
fn each_new_phase_gives_a_life_back() {
    let act = Ward::FIRST.boss();
    let mut play = Play::of(level_of(act));
    play.run.pedro.lives = 1;
    for input in Tape::of(act).0 {
        let run = &play.tick(input).run;
        assert_eq!(run.pedro.lives, 1 + (run.boss.as_ref().unwrap().hits / 2).min(2));
    }
}

#[test]
fn the_last_boss_opens_a_gate_to_an_escape_that_runs_out() {
    let mut play = Play::of(level_of(Act::LAST));
    let mut inputs = Tape::of(Act::LAST).0.into_iter();
    while play.run.boss.as_ref().unwrap().stance != Stance::Beaten {
        assert!(!play.run.opened[1]);
        play.tick(inputs.next().unwrap());
    }
    let left = u32::from(play.run.escape);
    assert!(play.run.opened[1] && inputs.len() < left as usize);
    play.run.pedro.body.position = play.run.level.start.extend(0.0);
    assert_eq!(play.hold(NOTHING, left - 30).run.status, Status::Playing);
    assert!(play.hold(NOTHING, 60).is_caught());
}

#[test]
fn a_pattern_that_cannot_be_played_is_refused_by_name() {
    let text = crate::DATA[2].1.replacen("hits: 2", "hits: 0", 1);
    let data = DataFiles::new(crate::DATA)
        .with_overrides(DataOverrides([("bosses.ron".into(), text)].into()));
    let error = Tuning::load(&data).unwrap_err().to_string();
    assert!(error.contains("bosses.ron") && error.contains("matron: a phase takes"), "{error}");
}
