//! Every watched corridor of every act, crossed at every moment of its watcher's round.

use std::sync::Arc;

use super::scenario::{NOTHING, Play, level_of};
use crate::{
    bot::Tape,
    data::{Act, EnemyKind},
    level::{Level, Rect, Side},
    rules::{Event, Input},
};

/// Long enough for two rounds of the slowest watcher.
const SWEEP: u32 = 12 * 60;
/// From this speed in Z, a watcher is one of the quickest.
const QUICKEST: f32 = 1.2;

struct Passage {
    name: String,
    zone: Rect,
    way: Side,
    /// Pedro stands at its near edge, alone with its watcher.
    start: Play,
}

fn passages() -> Vec<Passage> {
    let mut all = Vec::new();
    for act in Act::all() {
        let level = level_of(act);
        for (index, &zone) in level.stealth_zones.iter().enumerate() {
            let way = way_through(act, zone);
            let mut alone = Level::clone(&level);
            alone.enemies.retain(|post| zone.grown(0.1).contains(post.position.truncate()));
            alone.enemies.retain(|post| {
                level.routes[post.route].points.iter().any(|it| it.position.z > 0.0)
            });
            assert_eq!(alone.enemies.len(), 1);
            // One who walks the hall is passed by hiding, which `alarms` tests.
            if alone.enemies[0].position.z == 0.0 {
                continue;
            }
            alone.toys.clear();
            alone.start = zone.foot() - glam::Vec2::X * way.sign() * zone.size().x / 2.0;
            let name = format!("act {act}, passage {}", index + 1);
            all.push(Passage { name, zone, way, start: Play::of(Arc::new(alone)) });
        }
    }
    all
}

/// The way that the act's recorded run first crosses a zone.
fn way_through(act: Act, zone: Rect) -> Side {
    let mut play = Play::of(level_of(act));
    let mut inputs = Tape::of(act).0.into_iter();
    while !zone.contains(play.pedro().body.centre()) {
        play.tick(inputs.next().expect("the run passes every stealth zone"));
    }
    Side::of(zone.centre().x - play.feet().x)
}

impl Passage {
    fn is_quickest(&self) -> bool {
        self.start.run.level.enemies[0].z_speed.is_some_and(|speed| speed >= QUICKEST)
    }

    fn cross(&self, mut play: Play, rolls: bool) -> Play {
        let run = Input { run: self.way.sign() as i8, ..NOTHING };
        let beyond = |play: &Play| {
            (play.feet().x - self.zone.centre().x) * self.way.sign() > self.zone.size().x / 2.0
        };
        play.tick(Input { roll: rolls, ..run });
        play.until(run, |play| {
            beyond(play) || play.was_seen() || play.run.score.hits_taken > 0 || play.is_caught()
        });
        play
    }

    /// For each tick at which he could set off: whether he gets by unseen and unhurt.
    fn sweep(&self, rolls: bool) -> Vec<bool> {
        let mut waiting = self.start.clone();
        let attempt = |_| {
            waiting.events.clear();
            let crossed = self.cross(waiting.tick(NOTHING).clone(), rolls);
            assert!(!waiting.was_seen(), "{}: there is nowhere safe to wait", self.name);
            !crossed.was_seen() && crossed.pedro().lives == 3
        };
        (0..SWEEP).map(attempt).collect()
    }
}

#[test]
fn the_right_timing_passes_unseen_in_a_window_of_0_4_s_that_comes_within_6_s() {
    for passage in passages() {
        let sweep = passage.sweep(passage.is_quickest());
        let (mut tick, mut openings) = (0, Vec::new());
        for stretch in sweep.chunk_by(|a, b| a == b) {
            if stretch[0] && stretch.len() >= 24 {
                openings.push(tick);
            }
            tick += stretch.len();
        }
        assert!(openings.len() >= 2, "{}: windows at {openings:?}", passage.name);
        let waits = openings.windows(2).map(|pair| pair[1] - pair[0]);
        assert!(waits.max() <= Some(360), "{}: windows at {openings:?}", passage.name);
    }
}

#[test]
fn the_wrong_timing_is_caught() {
    for passage in passages() {
        let sweep = passage.sweep(false);
        // He stops where he is seen, or where he runs into the watcher's back.
        let outcome = |delay: usize| {
            let mut waiting = passage.start.clone();
            waiting.hold(NOTHING, delay as u32 + 1);
            let mut play = passage.cross(waiting, false);
            (play.was_seen(), play.hold(NOTHING, 240).pedro().lives < 3)
        };
        let delays = (0..sweep.len()).step_by(10).filter(|&delay| !sweep[delay]);
        let wrong: Vec<_> = delays.map(outcome).collect();
        let caught = wrong.iter().filter(|(_, is_caught)| *is_caught).count();
        let name = &passage.name;
        assert!(wrong.contains(&(true, true)), "{name}: he is never seen and then caught");
        assert!(caught * 10 > wrong.len() * 8, "{name}: {caught} of {}", wrong.len());
    }
}

#[test]
fn past_the_quickest_running_is_always_seen() {
    let quickest: Vec<_> = passages().into_iter().filter(Passage::is_quickest).collect();
    assert!(quickest.len() >= 3);
    for passage in quickest {
        assert_eq!(passage.start.enemy().kind, EnemyKind::Alien);
        // With a run-up, so that he crosses at full speed.
        let mut level = Level::clone(&passage.start.run.level);
        level.start.x -= passage.way.sign();
        let passage = Passage { start: Play::of(Arc::new(level)), ..passage };
        assert!(!passage.sweep(false).contains(&true), "{}", passage.name);
    }
}

#[test]
fn every_window_is_signalled() {
    for Passage { name, mut start, .. } in passages() {
        start.hold(NOTHING, SWEEP + 60);
        let signals = start.events.iter().filter(|it| matches!(it.1, Event::LookedAway { .. }));
        assert!(signals.count() >= 2, "{name}");
    }
}

#[test]
fn no_blind_roll_crosses_the_morgue_s_first_hall() {
    let level = level_of(super::scenario::act("4-1"));
    let beyond = level.stealth_zones[2].max.x;
    for delay in (0..SWEEP).step_by(5) {
        let mut play = Play::of(level.clone());
        let blind = Input { run: 1, roll: true, attack: true, ..NOTHING };
        play.hold(NOTHING, delay).until(blind, |play| play.is_caught() || play.feet().x > beyond);
        assert!(play.is_caught(), "after waiting {delay} ticks");
    }
}
