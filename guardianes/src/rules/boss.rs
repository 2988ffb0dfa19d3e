//! The bosses' attacks. Each is announced, and each has an answer. The five waves have none.

use glam::Vec2;

use super::{Activity, Event, Missile, Mode, Night};
use crate::data::{Attack, DT, Data, Kind, Ticks};

impl Night {
    /// Announces a boss's next attack, if its pause is over.
    pub(super) fn start_attack(
        &mut self,
        index: usize,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Option<Activity> {
        let boss = &mut self.enemies[index];
        let numbers = data.invasion.bosses.get(&boss.kind).filter(|_| self.mode != Mode::Story)?;
        if !boss.next_move.count_down() {
            return None;
        }
        let is_angry = boss.hit_points * 2 < boss.full_hit_points;
        boss.next_move = if is_angry { numbers.angry_pause } else { numbers.pause };
        let attack = *numbers.attacks.get(boss.moves as usize % numbers.attacks.len().max(1))?;
        boss.moves += 1;
        let (at, radius, times) = (boss.at, data.enemy(boss.kind).radius, &data.invasion.attacks);
        events.push(Event::Announced { attack, at });
        // A call for help is aimed at nobody, so it takes nobody's turn.
        if !matches!(attack, Attack::Summon(..)) {
            self.enemies[index].quarry = self.next_quarry();
        }
        let left = match attack {
            Attack::Charge => {
                return Some(self.aim(index, times.charge.aim, times.charge.overshoot));
            }
            Attack::Leap => times.leap.warning,
            Attack::Glare => times.glare,
            Attack::Bombs => Ticks(times.bomb_gap.0 * times.bombs),
            Attack::Summon(count, kind) => {
                // They come at the rim, since the boss may be standing beside her.
                let gate = at.normalize_or(Vec2::Y) * data.invasion.rim.0;
                let count = self.players().crowd(count.into()) as usize;
                self.summon(std::iter::repeat_n(kind, count), gate, times.summon, data);
                times.summon
            }
        };
        let mark = self.arena(data).settle(self.cowboys[self.enemies[index].quarry].at, radius);
        Some(Activity::Announcing { attack, left, mark })
    }

    pub(super) fn announce(
        &mut self,
        index: usize,
        (attack, mut left, mark): (Attack, Ticks, Vec2),
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Activity {
        let (boss, times) = (&mut self.enemies[index], &data.invasion.attacks);
        let him = self.cowboys[boss.quarry].at;
        let looks_at = if attack == Attack::Leap { mark } else { him };
        boss.facing = (looks_at - boss.at).normalize_or(boss.facing);
        if attack == Attack::Leap && left <= times.leap_flight {
            boss.at = boss.at.lerp(mark, 1.0 / left.0.max(1) as f32);
        }
        if attack == Attack::Bombs && left.0.is_multiple_of(times.bomb_gap.0) {
            self.launch(Missile::Bomb, him, data, events);
        }
        if !left.count_down() {
            return Activity::Announcing { attack, left, mark };
        }
        match attack {
            Attack::Leap => {
                self.land(Missile::Boss, mark, data, events);
                Activity::Dizzy(times.leap_rest)
            }
            Attack::Glare => self.glare(index, data, events),
            Attack::Charge | Attack::Bombs | Attack::Summon(..) => Activity::Walking,
        }
    }

    fn glare(&mut self, index: usize, data: &Data, events: &mut Vec<Event>) -> Activity {
        let (at, times) = (self.enemies[index].at, &data.invasion.attacks);
        events.push(Event::Glared { at });
        for &who in self.players().all() {
            if self.arena(data).is_in_sight(at, self.cowboys[who].at) {
                self.knock_down(who, at, times.stun, data, events);
            }
        }
        match self.enemies[index].kind == Kind::Eye {
            true => Activity::Dizzy(times.glare_rest),
            false => Activity::Walking,
        }
    }

    /// Whether this is the boss of the five waves, met anywhere else.
    pub(super) fn is_king(&self, kind: Kind) -> bool {
        kind == Kind::Boss && self.mode != Mode::Story
    }

    /// The mothership never lands: it goes round the centre.
    pub(super) fn circle(&mut self, index: usize, data: &Data) -> Activity {
        let ship = &mut self.enemies[index];
        let outward = ship.at.normalize_or(Vec2::Y);
        let goal = outward * data.enemy(ship.kind).reach + outward.perp();
        ship.at = ship.at.move_towards(goal, ship.speed * DT);
        ship.facing = -outward;
        Activity::Walking
    }
}
