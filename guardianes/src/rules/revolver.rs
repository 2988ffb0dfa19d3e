//! Shots, and what becomes of an enemy that is hurt.

use glam::Vec2;

use super::{Activity, Cause, Enemy, Event, Mode, Night, Who};
use crate::data::{Data, Deed, Evolution, Kind, Ticks, Upgrade};

impl Night {
    /// The enemy that a shot would strike now.
    pub fn target(&self, who: Who, data: &Data) -> Option<&Enemy> {
        self.target_index(who, None, data).map(|index| &self.enemies[index])
    }

    /// Whether this enemy's shield would stop a shot from where he stands.
    pub fn would_block(&self, who: Who, enemy: &Enemy, data: &Data) -> bool {
        enemy.is_shut()
            || enemy.is_shielded_from(self.cowboys[who].at, data)
                && !self.is_point_blank(who, enemy.at, data)
    }

    /// Whether neither the dark, nor a cube, nor its height keeps this enemy from his aim.
    pub fn can_aim_at(&self, who: Who, enemy: &Enemy, data: &Data) -> bool {
        let from = self.cowboys[who].at;
        if enemy.kind == Kind::Saucer {
            return from.distance(enemy.at) <= data.invasion.saucer.shot_range;
        }
        // A boss glows.
        (enemy.kind.is_boss() || self.is_lit(enemy.at, data))
            && (enemy.kind.flies() || self.arena(data).is_in_sight(from, enemy.at))
    }

    pub(super) fn fire(&mut self, who: Who, trigger: bool, data: &Data, events: &mut Vec<Event>) {
        if !trigger
            || self.cowboys[who].reloading.is_running()
            || self.cowboys[who].stunned.is_running()
        {
            return;
        }
        self.cowboys[who].reloading = self.reload_time(who, data);
        let target = self.target_index(who, None, data);
        events.push(Event::Fired {
            who,
            target: target.map(|index| (self.enemies[index].kind, self.enemies[index].at)),
        });
        let Some(index) = target else { return };
        let Enemy { id, at, .. } = self.enemies[index];
        if self.would_block(who, &self.enemies[index], data) {
            events.push(Event::Blocked { id, at });
            return;
        }
        let damage = if self.is_point_blank(who, at, data) { 2 } else { 1 };
        self.hurt_enemy(index, damage, Cause::Shot, events);
        self.ricochet(who, index, data, events);
        if self.cowboys[who].upgrades.has(Evolution::Whirlwind) && self.is_on_the_run(who, data) {
            let second = self.target_index(who, Some(index), data);
            if let Some(second) =
                second.filter(|&it| !self.would_block(who, &self.enemies[it], data))
            {
                self.hurt_enemy(second, 1, Cause::Ricochet { from: self.cowboys[who].at }, events);
            }
        }
    }

    /// Hurts all that stand near a place, and returns how many that kills.
    pub(super) fn blast(
        &mut self,
        at: Vec2,
        radius: f32,
        damage: u32,
        events: &mut Vec<Event>,
    ) -> u32 {
        let mut kills = 0;
        for index in 0..self.enemies.len() {
            let enemy = &self.enemies[index];
            if enemy.is_exposed() && enemy.at.distance(at) <= radius {
                kills += u32::from(enemy.hit_points <= damage);
                self.hurt_enemy(index, damage, Cause::Blast, events);
            }
        }
        kills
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
            let enemy = self.enemies.remove(index);
            let Enemy { id, kind, at, .. } = enemy;
            self.kills += 1;
            events.push(Event::Killed { id, kind, at });
            if enemy.has_girl() {
                self.free_girl(data, events);
            }
            if self.is_by_lantern(at, data) {
                self.tally(Deed::LanternKill, 1);
            }
            if !enemy.is_offspring {
                self.score.add_kill(kind, data);
                self.drop_prize(kind, at, data);
            }
            for &who in self.players().all() {
                self.light_dynamite(who, at, data, events);
            }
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

    /// The player cannot aim. So a saucer that has her draws the shot first and then, outside the
    /// five waves, a small attacker; a shield draws it only when nothing else is in range.
    fn target_index(&self, who: Who, except: Option<usize>, data: &Data) -> Option<usize> {
        let best = |wanted: &dyn Fn(&Enemy) -> bool| {
            self.nearest(self.cowboys[who].at, self.cowboys[who].range(data), |index, enemy| {
                Some(index) != except && wanted(enemy) && self.can_aim_at(who, enemy, data)
            })
        };
        let is_urgent = |enemy: &Enemy| {
            let is_attacking = matches!(enemy.activity, Activity::Attacking(_));
            self.mode != Mode::Story && is_attacking && !enemy.kind.is_boss()
        };
        best(&Enemy::has_girl)
            .or_else(|| best(&|enemy| is_urgent(enemy) && !self.would_block(who, enemy, data)))
            .or_else(|| best(&|enemy| !self.would_block(who, enemy, data)))
            .or_else(|| best(&|_| true))
    }

    /// Whether something thrown from a place would meet neither a cube nor a shield.
    pub(super) fn is_open_to(&self, from: Vec2, enemy: &Enemy, data: &Data) -> bool {
        !enemy.is_shielded_from(from, data) && self.arena(data).is_in_sight(from, enemy.at)
    }

    fn is_on_the_run(&self, who: Who, data: &Data) -> bool {
        self.cowboys[who].velocity.length() > data.cowboy.speed / 2.0
    }

    fn is_point_blank(&self, who: Who, at: Vec2, data: &Data) -> bool {
        let near = self.cowboys[who].upgrades.worth(Upgrade::PointBlank, data);
        near.is_some_and(|near| at.distance(self.cowboys[who].at) <= near)
    }

    fn reload_time(&self, who: Who, data: &Data) -> Ticks {
        let mut rate = 1.0;
        if self.is_on_the_run(who, data) {
            rate *= self.cowboys[who].upgrades.factor(Upgrade::Spurs, data);
        }
        if self.cowboys[who].frenzy.is_running() {
            rate *= data.endless.drops.frenzy_rate;
        }
        Ticks::from_seconds(data.revolver.cooldown.seconds() / rate)
    }

    fn ricochet(&mut self, who: Who, first: usize, data: &Data, events: &mut Vec<Event>) {
        let Some(bounces) = self.cowboys[who].upgrades.worth(Upgrade::Ricochet, data) else {
            return;
        };
        let mut struck = vec![first];
        let mut from = self.enemies[first].at;
        let is_silver = self.cowboys[who].upgrades.has(Evolution::SilverBullet);
        let range = match is_silver {
            true => data.long_run.evolutions.silver_range,
            false => data.endless.gear.ricochet_range,
        };
        for _ in 0..bounces as u32 {
            let open = |index, enemy: &Enemy| {
                !struck.contains(&index)
                    && (is_silver && !enemy.is_shut() || self.is_open_to(from, enemy, data))
            };
            let Some(next) = self.nearest(from, range, open) else { return };
            self.hurt_enemy(next, 1, Cause::Ricochet { from }, events);
            struck.push(next);
            from = self.enemies[next].at;
        }
    }
}
