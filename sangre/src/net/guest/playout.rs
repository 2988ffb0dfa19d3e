//! Shows the stage a little in the past, moving smoothly from one snapshot to the next.

use std::collections::VecDeque;

use glam::Vec2;

use super::blend::Span;
use crate::{
    net::snapshot::DecodedSnapshot,
    state::{Event, Expedition, Seat, Uid},
};

/// The ticks by which the picture trails the newest snapshot, on a clean link and at most.
const LEAST_SLACK: f32 = 3.0;
const MOST_SLACK: f32 = 9.0;
/// The slack that is given back in each tick. Running out of snapshots adds a tick of it.
const RELIEF: f32 = 0.003;
/// How much faster or slower than the game the picture may run, to keep its distance.
const HASTE: f32 = 0.15;
/// Further behind than this, it skips.
const MOST_BEHIND: f32 = 24.0;
const MOST_FRAMES: usize = 32;
/// A blow that starts within so many metres of a player is theirs.
const AT_HAND: f32 = 0.6;

#[derive(Debug, Default)]
pub struct Playout {
    /// In order. The first is the latest that the picture has reached.
    frames: VecDeque<DecodedSnapshot>,
    /// The stage's tick in the picture.
    clock: f32,
    /// The ticks that it went on by in the last step.
    advance: f32,
    extra_slack: f32,
    /// By how much it has lately trailed further than it should.
    lateness: f32,
    cues: Vec<(u32, Event)>,
    /// Enemies that have died, each with its tick.
    dead: Vec<(u32, Uid)>,
}

impl Playout {
    pub fn begin_stage(&mut self) {
        *self = Self { extra_slack: self.extra_slack, ..Self::default() };
    }

    pub fn receive(&mut self, mut frame: DecodedSnapshot) {
        self.cues.append(&mut frame.cues);
        if self.frames.is_empty() {
            self.clock = frame.tick as f32;
        }
        if let Err(place) = self.frames.binary_search_by_key(&frame.tick, |frame| frame.tick) {
            self.frames.insert(place, frame);
        }
        if self.frames.len() > MOST_FRAMES {
            self.frames.pop_front();
            self.cues.clear();
        }
    }

    /// Lets a tick pass.
    pub fn advance(&mut self) {
        let Some(newest) = self.frames.back().map(|frame| frame.tick as f32) else { return };
        let (slack, before) = (LEAST_SLACK + self.extra_slack, self.clock);
        if newest - self.clock > MOST_BEHIND {
            (self.clock, self.lateness) = (newest - slack, 0.0);
        }
        self.lateness += (newest - self.clock - slack - self.lateness) * 0.1;
        let wanted = self.clock + 1.0 + (self.lateness * 0.05).clamp(-HASTE, HASTE);
        let has_run_out = wanted > newest && self.advance >= 1.0 - HASTE;
        self.extra_slack += if has_run_out { 1.0 } else { -RELIEF };
        self.extra_slack = self.extra_slack.clamp(0.0, MOST_SLACK - LEAST_SLACK);
        self.clock = wanted.min(newest);
        self.advance = (self.clock - before).min(1.0 + HASTE);
        while self.frames.get(1).is_some_and(|next| next.tick as f32 <= self.clock) {
            self.frames.pop_front();
        }
    }

    /// Puts everything where it was at the picture's tick, and returns what happened on the way.
    /// The guest's own player stands `ahead`, so their blows are drawn from there.
    pub fn pose(&mut self, mirror: &mut Expedition, seat: Seat, ahead: Vec2) -> Vec<Event> {
        let (Some(from), Some(newest)) = (self.frames.front(), self.frames.back()) else {
            return Vec::new();
        };
        let span = Span::new(from, self.frames.get(1).unwrap_or(from), self.clock, self.advance);
        span.pose(mirror);
        let behind = mirror.players[seat].body.at;
        newest.status.players[seat].apply(&mut mirror.players[seat]);
        newest.mark(&mut mirror.stage.map);
        for shot in mirror.stage.shots.iter_mut().filter(|it| it.owner == Some(seat) && it.orbits())
        {
            (shot.at, shot.was) = (shot.at + ahead - behind, shot.was + ahead - behind);
        }
        let mut events = Vec::new();
        for (tick, mut event) in self.cues.extract_if(.., |cue| cue.0 as f32 <= self.clock) {
            match &mut event {
                Event::EnemyDied { uid, .. } => self.dead.push((tick, *uid)),
                Event::Struck { at, .. } | Event::Fired { at, .. }
                    if at.distance(behind) < AT_HAND =>
                {
                    *at = ahead;
                }
                _ => {}
            }
            events.push(event);
        }
        self.dead.retain(|&(tick, _)| tick > from.tick);
        mirror.stage.enemies.retain(|enemy| self.dead.iter().all(|dead| dead.1 != enemy.uid));
        events
    }
}
