//! Shots, and what becomes of an enemy that is hurt.

use glam::Vec2;

use super::{Cause, Enemy, Event, Night};
use crate::data::{Data, Ticks, Upgrade};

impl Night {
    pub fn range(&self, data: &Data) -> f32 {
        data.revolver.range + self.upgrades.worth(Upgrade::LongBarrel, data).unwrap_or(0.0)
    }

    /// The enemy that a shot would strike now.
    pub fn target(&self, data: &Data) -> Option<&Enemy> {
        self.target_index(data).map(|index| &self.enemies[index])
    }

    /// Whether this enemy's shield would stop a shot from where the cowboy stands.
    pub fn would_block(&self, enemy: &Enemy, data: &Data) -> bool {
        enemy.is_shielded_from(self.cowboy.at, data) && !self.is_point_blank(enemy.at, data)
    }

    pub(super) fn fire(&mut self, trigger: bool, data: &Data, events: &mut Vec<Event>) {
        if !trigger || self.cowboy.reloading.is_running() || self.cowboy.stunned.is_running() {
            return;
        }
        self.cowboy.reloading = self.reload_time(data);
        let target = self.target_index(data);
        events.push(Event::Fired { target: target.map(|index| self.enemies[index].at) });
        let Some(index) = target else { return };
        let Enemy { id, at, .. } = self.enemies[index];
        if self.would_block(&self.enemies[index], data) {
            events.push(Event::Blocked { id, at });
            return;
        }
        let damage = if self.is_point_blank(at, data) { 2 } else { 1 };
        self.hurt_enemy(index, damage, Cause::Shot, events);
        self.ricochet(index, data, events);
    }

    pub(super) fn hurt_enemy(
        &mut self,
        index: usize,
        damage: u32,
        cause: Cause,
        events: &mut Vec<Event>,
    ) {
        let enemy = &mut self.enemies[index];
        enemy.hit_points = enemy.hit_points.saturating_sub(damage);
        events.push(Event::Hit { id: enemy.id, kind: enemy.kind, at: enemy.at, cause });
    }

    /// Removes the dead. One may blow up and add to them.
    pub(super) fn count_kills(&mut self, data: &Data, events: &mut Vec<Event>) {
        while let Some(index) = self.enemies.iter().position(|enemy| enemy.hit_points == 0) {
            let Enemy { id, kind, at, .. } = self.enemies.remove(index);
            self.kills += 1;
            events.push(Event::Killed { id, kind, at });
            self.drop_prize(kind, at, data);
            self.light_dynamite(at, data, events);
        }
    }

    /// The nearest enemy within `range` of `from` that can be hurt and that `allowed` passes.
    pub(super) fn nearest(
        &self,
        from: Vec2,
        range: f32,
        allowed: impl Fn(usize, &Enemy) -> bool,
    ) -> Option<usize> {
        let enemies = self.enemies.iter().enumerate();
        enemies
            .map(|(index, enemy)| (index, enemy, enemy.at.distance_squared(from)))
            .filter(|&(index, enemy, squared)| {
                squared <= range * range && enemy.is_exposed() && allowed(index, enemy)
            })
            .min_by(|a, b| a.2.total_cmp(&b.2))
            .map(|(index, ..)| index)
    }

    /// The player cannot aim, so a shield draws the shot only when nothing else is in range.
    fn target_index(&self, data: &Data) -> Option<usize> {
        let (from, range) = (self.cowboy.at, self.range(data));
        self.nearest(from, range, |_, enemy| !self.would_block(enemy, data))
            .or_else(|| self.nearest(from, range, |_, _| true))
    }

    fn is_point_blank(&self, at: Vec2, data: &Data) -> bool {
        let near = self.upgrades.worth(Upgrade::PointBlank, data);
        near.is_some_and(|near| at.distance(self.cowboy.at) <= near)
    }

    fn reload_time(&self, data: &Data) -> Ticks {
        let mut rate = 1.0;
        if self.cowboy.velocity.length() > data.cowboy.speed / 2.0 {
            rate *= self.upgrades.factor(Upgrade::Spurs, data);
        }
        if self.cowboy.frenzy.is_running() {
            rate *= data.endless.drops.frenzy_rate;
        }
        Ticks::from_seconds(data.revolver.cooldown.seconds() / rate)
    }

    fn ricochet(&mut self, first: usize, data: &Data, events: &mut Vec<Event>) {
        let Some(bounces) = self.upgrades.worth(Upgrade::Ricochet, data) else { return };
        let mut struck = vec![first];
        let mut from = self.enemies[first].at;
        for _ in 0..bounces as u32 {
            let open = |index, enemy: &Enemy| {
                !struck.contains(&index) && !enemy.is_shielded_from(from, data)
            };
            let Some(next) = self.nearest(from, data.endless.gear.ricochet_range, open) else {
                return;
            };
            self.hurt_enemy(next, 1, Cause::Ricochet { from }, events);
            struck.push(next);
            from = self.enemies[next].at;
        }
    }
}
