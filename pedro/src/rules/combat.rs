//! Blows given and taken.

use glam::Vec2;

use super::{Blow, Event, Run, Status};
use crate::{
    data::{EnemyKind, Ticks},
    level::{BarrierKind, Rect, Side},
};

impl Run {
    pub(super) fn land_blow(&mut self, events: &mut Vec<Event>) {
        let Some(reach) = self.pedro.reach(&self.tuning) else { return };
        let towards = self.pedro.facing;
        let blow = self.pedro.swing.map(|swing| swing.blow);
        self.break_wall(reach, towards, blow, events);
        let fist = self.pedro.body.centre();
        self.smash_furniture(reach, fist, towards, blow, events);
        self.strike_boss(reach, events);
        self.launch_loose(reach, events);
        for near in 0..self.nearby.enemies.len() {
            let index = self.nearby.enemies[near];
            let enemy = &self.enemies[index];
            let is_hit = reach.overlaps(enemy.body.area()) || enemy.body.touches(&self.pedro.body);
            if is_hit
                && !enemy.is_down
                && enemy.body.is_level_with(&self.pedro.body)
                && self.terrain().is_clear_between(fist, enemy.body.centre())
            {
                self.strike(index, events);
            }
        }
    }

    fn strike(&mut self, index: usize, events: &mut Vec<Event>) {
        let Some(swing) = &mut self.pedro.swing else { return };
        let enemy = &self.enemies[index];
        if enemy.is_open_to(self.pedro.body.feet()) {
            let blow = swing.blow;
            if blow == Blow::Stomp {
                self.pedro.bounce(&self.tuning);
            }
            self.fell(index, self.pedro.facing, Some(blow), events);
            self.freeze_for(self.tuning.freeze.enemy);
        } else if !swing.has_clanged {
            swing.has_clanged = true;
            events.push(Event::Clanged { at: enemy.body.centre() });
        }
    }

    /// A ridden gurney flattens all but an alien.
    pub(super) fn ram(&mut self, bumper: Rect, events: &mut Vec<Event>) {
        let towards = self.pedro.facing;
        self.break_wall(bumper, towards, None, events);
        self.smash_furniture(bumper, self.pedro.body.centre(), towards, None, events);
        for near in 0..self.nearby.enemies.len() {
            let index = self.nearby.enemies[near];
            let enemy = &self.enemies[index];
            let is_hit = enemy.body.is_in_front() && bumper.grown(0.3).overlaps(enemy.body.area());
            if is_hit && !enemy.is_down && enemy.kind != EnemyKind::Alien {
                self.fell(index, towards, None, events);
            }
        }
    }

    /// `blow` is `None` for what a trolley or a gurney hit.
    pub(super) fn count_hit(&mut self, blow: Option<Blow>, events: &mut Vec<Event>) {
        if let Some(swing) = &mut self.pedro.swing {
            swing.has_hit |= blow.is_some();
        }
        self.score.add_hit(blow, &self.tuning, events);
    }

    pub(super) fn fell(
        &mut self,
        index: usize,
        towards: Side,
        blow: Option<Blow>,
        events: &mut Vec<Event>,
    ) {
        let enemy = &mut self.enemies[index];
        enemy.is_down = true;
        let at = enemy.body.feet();
        events.push(Event::Felled { kind: enemy.kind, at, towards });
        if enemy.has_key {
            self.keys += 1;
            events.push(Event::KeyTaken { at });
        }
        self.score.kills += 1;
        self.count_hit(blow, events);
    }

    pub(super) fn break_wall(
        &mut self,
        reach: Rect,
        towards: Side,
        blow: Option<Blow>,
        events: &mut Vec<Event>,
    ) {
        let is_wall = |index: usize| self.level.barriers[index].kind == BarrierKind::Wall;
        if let Some(index) = self.terrain().barrier_in(reach, is_wall) {
            events.push(Event::WallBroken { area: self.level.barriers[index].area, towards });
            self.open_barrier(index, events);
            self.score.walls_broken += 1;
            self.count_hit(blow, events);
            self.freeze_for(self.tuning.freeze.wall);
        }
    }

    pub(super) fn smash_furniture(
        &mut self,
        reach: Rect,
        from: Vec2,
        towards: Side,
        blow: Option<Blow>,
        events: &mut Vec<Event>,
    ) {
        for near in 0..self.nearby.furniture.len() {
            let index = self.nearby.furniture[near];
            let piece = self.level.furniture[index];
            let area = Rect::standing(piece.at, piece.kind.size());
            if !self.smashed[index]
                && reach.overlaps(area)
                && self.terrain().is_clear_between(from, area.centre())
            {
                self.smashed[index] = true;
                events.push(Event::Smashed { kind: piece.kind, at: piece.at, towards });
                self.score.smashed += 1;
                self.count_hit(blow, events);
                self.freeze_for(self.tuning.freeze.furniture);
            }
        }
    }

    pub(super) fn freeze_for(&mut self, ticks: Ticks) {
        self.freeze = self.freeze.max(ticks.0);
    }

    pub(super) fn meet_dangers(&mut self, events: &mut Vec<Event>) {
        for near in 0..self.nearby.enemies.len() {
            let index = self.nearby.enemies[near];
            let enemy = &self.enemies[index];
            if matches!(self.status, Status::Playing | Status::Hiding { .. })
                && !enemy.is_down
                && enemy.body.touches(&self.pedro.body)
            {
                self.bump_into(index, events);
            }
        }
        let hit = self.pulses.iter().position(|pulse| pulse.body.touches(&self.pedro.body));
        if let Some(index) = hit.filter(|_| self.pedro.safety == 0) {
            let pulse = self.pulses.remove(index);
            self.hurt(Side::of(pulse.body.velocity.x), events);
        }
    }

    fn bump_into(&mut self, index: usize, events: &mut Vec<Event>) {
        let enemy = &self.enemies[index];
        let away = Side::of(self.pedro.body.position.x - enemy.body.position.x);
        if self.pedro.swing.is_some() && enemy.is_open_to(self.pedro.body.feet()) {
            return self.strike(index, events);
        }
        match enemy.kind {
            // A knock-back must not throw him into a capture that he could do nothing about.
            EnemyKind::Staff if self.pedro.safety > 0 => {}
            EnemyKind::Staff | EnemyKind::Alien if self.no_damage => self.hurt(away, events),
            EnemyKind::Staff | EnemyKind::Alien => self.lose(Event::Captured, events),
            EnemyKind::Guard | EnemyKind::Reptilian => self.hurt(away, events),
        }
    }

    pub(super) fn hurt(&mut self, towards: Side, events: &mut Vec<Event>) {
        if let Status::Hiding { .. } = self.status {
            (self.status, self.pedro.body.position.z) = (Status::Playing, 0.0);
        }
        if self.pedro.safety > 0 || self.status != Status::Playing {
            return;
        }
        self.pedro.lives -= u8::from(!self.no_damage);
        self.score.take_hit();
        events.push(Event::Hurt);
        if self.pedro.lives == 0 {
            self.lose(Event::OutOfLives, events);
        } else {
            self.pedro.knock_back(towards, &self.tuning);
            self.freeze_for(self.tuning.freeze.hurt);
        }
    }

    pub(super) fn lose(&mut self, how: Event, events: &mut Vec<Event>) {
        self.pedro.lives = 0;
        self.status = Status::Caught { ticks_left: self.tuning.life.restart.0 };
        events.push(how);
    }

    /// From 0, until the warning, to 1, when standing still costs a life.
    pub fn restlessness(&self) -> f32 {
        let life = &self.tuning.life;
        let warned = (self.stillness + 1).saturating_sub(life.restless_warning.0.max(2));
        let span = life.restless_limit.0.saturating_sub(life.restless_warning.0).max(1);
        (f32::from(warned) / f32::from(span)).min(1.0)
    }

    /// In an action zone, standing still for too long costs a life.
    pub(super) fn fret(&mut self, events: &mut Vec<Event>) {
        let body = &self.pedro.body;
        let mut zones = self.nearby.action_zones.iter().map(|&at| self.level.action_zones[at]);
        let is_still = body.velocity.length_squared() < 0.25;
        let frets = is_still && zones.any(|zone| zone.contains(body.centre()));
        self.stillness = if frets { self.stillness + 1 } else { 0 };
        if frets && self.stillness == self.tuning.life.restless_warning.0 {
            events.push(Event::Restless);
        }
        if frets && self.stillness >= self.tuning.life.restless_limit.0 {
            self.stillness = 0;
            self.hurt(self.pedro.facing.opposite(), events);
        }
    }
}
