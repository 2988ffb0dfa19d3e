//! The girl: where she goes, and her life.

use super::{Activity, Event, Night};
use crate::data::{DT, Data, Deed, Sky};

impl Night {
    /// Whether a saucer is carrying her.
    pub fn is_girl_aloft(&self) -> bool {
        self.enemies.iter().any(|enemy| matches!(enemy.activity, Activity::Carrying { .. }))
    }

    /// She keeps her place, and runs back to it. Under meteors she follows the nearest cowboy.
    pub(super) fn move_girl(&mut self, data: &Data) {
        let (goal, gap) = match self.sky(data) {
            Sky::Meteors => (self.nearest_cowboy(self.girl).at, data.invasion.girl_follows_at),
            Sky::Clear | Sky::Dark => (self.girl_s_place(data), 0.0),
        };
        let (distance, stride) = (self.girl.distance(goal), data.invasion.girl_speed * DT);
        if distance <= gap || self.enemies.iter().any(|enemy| enemy.has_girl()) {
            return;
        }
        let (arena, radius) = (self.arena(data), data.girl.radius);
        self.girl = match distance <= stride {
            true => goal,
            false => arena.confine(self.girl + arena.way(self.girl, goal, radius) * stride, radius),
        };
    }

    /// All harm to her passes through here, a saucer's escape included.
    pub(super) fn hurt_girl(&mut self, damage: u32, events: &mut Vec<Event>) {
        if self.no_damage {
            return;
        }
        self.life = self.life.saturating_sub(damage);
        self.tally(Deed::Wound, 1);
        self.score.break_streak();
        events.push(Event::GirlHurt { damage });
    }

    pub(super) fn heal_girl(&mut self, life: u32, data: &Data, events: &mut Vec<Event>) {
        let life = life.min(data.girl.life.saturating_sub(self.life));
        if life > 0 {
            self.life += life;
            events.push(Event::GirlHealed { life });
        }
    }
}
