//! What the runner, the sniper, the mole and the nest do besides walking.

use super::{Activity, Cause, Enemy, Event, Night, Who};
use crate::data::{DT, Data, Deed, Kind, Ticks};

const RUN_UP: f32 = 4.0;
/// Only so near to cover does a charge crash, however broad the charger: a graze does not count.
const CRASH_RADIUS: f32 = 0.35;
/// Slower than this he does not stamp.
const STOMP_SPEED: f32 = 1.0;

impl Night {
    /// A runner charges once, as soon as it has room for a run-up. It looks no farther than that.
    pub(super) fn start_charge(&mut self, index: usize, data: &Data) -> Option<Activity> {
        let runner = &self.enemies[index];
        let quarry = self.nearest_cowboy(runner.at).who;
        let run_up = runner.at.move_towards(self.cowboys[quarry].at, RUN_UP);
        if runner.moves > 0 || !self.arena(data).is_walkable(runner.at, run_up) {
            return None;
        }
        self.enemies[index].moves += 1;
        self.enemies[index].quarry = quarry;
        Some(self.aim(index, data.endless.charge.aim, data.endless.charge.overshoot))
    }

    pub(super) fn aim(&mut self, index: usize, left: Ticks, overshoot: f32) -> Activity {
        let enemy = &mut self.enemies[index];
        let line = self.cowboys[enemy.quarry].at - enemy.at;
        enemy.facing = line.normalize_or(enemy.facing);
        Activity::Aiming { left, distance: line.length() + overshoot }
    }

    /// The charge of a runner, which stops short of her, or of the bull, which runs her over.
    pub(super) fn roll(
        &mut self,
        index: usize,
        left: f32,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Activity {
        let Enemy { kind, at, facing, .. } = self.enemies[index];
        let (arena, charge, attacks) =
            (self.arena(data), &data.endless.charge, &data.invasion.attacks);
        let (radius, stride) = (data.enemy(kind).radius, charge.speed * DT);
        let next = at + facing * stride;
        let missed = if kind.is_boss() { Activity::Walking } else { Activity::Dizzy(charge.dizzy) };
        let (to_girl, width) = (self.girl - at, radius + data.girl.radius);
        let is_passing = (0.0..stride).contains(&facing.dot(to_girl)) && to_girl.length() < width;
        if kind.is_boss() && is_passing && !self.is_girl_aloft() {
            self.hurt_girl(attacks.charge.damage, events);
        }
        if !kind.is_boss() && next.distance(self.girl) < width {
            return missed;
        }
        if left <= 0.0 || next.length() > arena.radius - radius + 0.05 {
            return missed;
        }
        if !arena.is_free(next, CRASH_RADIUS) {
            return self.crash(index, data, events);
        }
        self.enemies[index].at = next;
        let stun = if kind.is_boss() { attacks.stun } else { charge.stun };
        for &who in self.players().all() {
            let touches = next.distance(self.cowboys[who].at) <= radius + data.cowboy.radius;
            if touches && self.knock_down(who, at, stun, data, events) {
                return Activity::Walking;
            }
        }
        Activity::Rolling { distance: left - stride }
    }

    fn crash(&mut self, index: usize, data: &Data, events: &mut Vec<Event>) -> Activity {
        let Enemy { kind, at, hit_points, .. } = self.enemies[index];
        self.tally(Deed::Crash, 1);
        events.push(Event::Crashed { at });
        if !kind.is_boss() {
            self.hurt_enemy(index, hit_points, Cause::Crash, events);
        }
        Activity::Dizzy(data.invasion.attacks.charge.dizzy)
    }

    pub(super) fn start_sighting(
        &mut self,
        index: usize,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Option<Activity> {
        self.enemies[index].next_move.count_down().then(|| {
            self.enemies[index].quarry = self.next_quarry();
            let sniper = &mut self.enemies[index];
            sniper.next_move = data.invasion.sniper.pause;
            events.push(Event::Sighted { at: sniper.at });
            Activity::Sighting(data.invasion.sniper.aim)
        })
    }

    pub(super) fn sight(
        &mut self,
        index: usize,
        mut left: Ticks,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Activity {
        let who = self.enemies[index].quarry;
        let (sniper, him) = (&mut self.enemies[index], self.cowboys[who].at);
        sniper.facing = (him - sniper.at).normalize_or(sniper.facing);
        if !left.count_down() {
            return Activity::Sighting(left);
        }
        let from = sniper.at;
        let stop = self.arena(data).shot_stops(from, him);
        events.push(Event::Sniped { from, to: stop.unwrap_or(him) });
        if stop.is_none() {
            self.knock_down(who, from, data.invasion.sniper.stun, data, events);
        }
        Activity::Walking
    }

    /// He brings a mole up by running over its mound.
    pub(super) fn stomp_moles(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        let cowboy = &self.cowboys[who];
        if cowboy.velocity.length() < STOMP_SPEED || cowboy.stunned.is_running() {
            return;
        }
        let (arena, numbers, him) = (self.arena(data), &data.invasion.mole, cowboy.at);
        let is_underfoot = |it: &Enemy| it.is_buried && it.at.distance(him) <= numbers.stomp_radius;
        while let Some(mole) = self.enemies.iter_mut().find(|it| is_underfoot(it)) {
            let is_early = mole.moves == 0;
            mole.at = arena.settle(mole.at, data.enemy(Kind::Mole).radius);
            (mole.is_buried, mole.activity) = (false, Activity::Dizzy(numbers.dizzy));
            events.push(Event::Stomped { at: mole.at });
            self.tally(Deed::EarlyStomp, is_early.into());
        }
    }

    pub(super) fn brood(&mut self, index: usize, data: &Data) -> Activity {
        let (nest, numbers) = (&mut self.enemies[index], &data.invasion.nest);
        if nest.next_move.count_down() {
            nest.next_move = numbers.every;
            let at = nest.at;
            if self.summon(numbers.brood.iter().copied(), at, Ticks::ZERO, data) {
                self.tally(Deed::Brood, 1);
            }
        }
        Activity::Walking
    }
}
