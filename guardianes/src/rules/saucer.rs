//! The saucer, which flies in, lifts the girl and takes her to the rim.

use glam::Vec2;

use super::{Activity, Event, Night};
use crate::data::{DT, Data, Deed, TICKS_PER_SECOND, Ticks};

/// If she is farther than this from the centre, it takes her across the arena.
const MIDDLE: f32 = 4.0;

impl Night {
    /// It waits over her while another has her.
    pub(super) fn fly_to_girl(
        &mut self,
        index: usize,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Activity {
        let is_taken = self.enemies.iter().any(|enemy| enemy.has_girl());
        let goal = if is_taken { self.girl_s_place(data) } else { self.girl };
        let saucer = &mut self.enemies[index];
        saucer.facing = (goal - saucer.at).normalize_or(saucer.facing);
        saucer.at = saucer.at.move_towards(goal, saucer.speed * DT);
        if is_taken || saucer.at.distance(goal) > data.enemy(saucer.kind).reach {
            return Activity::Walking;
        }
        events.push(Event::Seized);
        Activity::Lifting(data.invasion.saucer.lift)
    }

    pub(super) fn lift(&self, index: usize, mut left: Ticks, data: &Data) -> Activity {
        if !left.count_down() {
            return Activity::Lifting(left);
        }
        let way = if self.girl.length() > MIDDLE { -self.girl } else { self.enemies[index].home };
        Activity::Carrying { to: way.normalize_or(Vec2::Y) * (self.arena(data).radius - 0.5) }
    }

    pub(super) fn carry(
        &mut self,
        index: usize,
        to: Vec2,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Activity {
        let saucer = &mut self.enemies[index];
        saucer.at = saucer.at.move_towards(to, data.invasion.saucer.laden_speed * DT);
        self.girl = saucer.at;
        self.time_aloft.0 += 1;
        if self.time_aloft.0.is_multiple_of(TICKS_PER_SECOND) {
            self.tally(Deed::SecondAloft, 1);
        }
        if self.girl == to {
            self.hurt_girl(self.life, events);
        }
        Activity::Carrying { to }
    }

    pub(super) fn free_girl(&mut self, data: &Data, events: &mut Vec<Event>) {
        self.girl = self.arena(data).settle(self.girl, data.girl.radius);
        events.push(Event::Freed);
    }
}
