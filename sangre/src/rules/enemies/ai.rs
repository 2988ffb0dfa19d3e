//! How enemies move, bite and suffer.
//!
//! Each moves on every tick, but thinks only on one in three, which is most of the horde's speed.

use super::*;
use crate::sim::flow::Advice;

const THINK_TICKS: u32 = 3;
const THINK_SECONDS: f32 = THINK_TICKS as f32 * DT;
/// The share of its recoil that an enemy keeps from one tick to the next.
pub(super) const RECOIL_KEPT: f32 = 0.85;
/// Metres a second of shoving for each metre that two bodies overlap, and the most of it.
const SHOVE: f32 = 5.0;
const HARDEST_SHOVE: f32 = 2.5;
/// This far from every player, where nobody sees it, an enemy is shoved on one turn in so many.
const OUT_OF_SIGHT: f32 = 20.0;
const FAR_SHOVE_TURNS: u32 = 4;
/// A bite reaches this far past the two bodies.
const BITE_REACH: f32 = 0.08;
/// A lurker wakes when a player is this near.
const LAIR_RADIUS: f32 = 8.0;
/// A champion this many cells from a player is in the fight, however long it comes no nearer.
const ENGAGED: u16 = 6;
/// One of so many in the horde goes for a cart this near instead of for the players.
const CART_RAIDERS: u32 = 4;
const CART_LURE: f32 = 7.0;
const CART_RADIUS: f32 = 0.7;

impl Expedition {
    pub(super) fn advance_enemies(&mut self) {
        let (data, pressure) = (self.data.clone(), self.pressure());
        let cart = self.stage.sites.iter().position(|site| site.is_rolling_cart());
        for index in 0..self.stage.enemies.len() {
            let enemy = &mut self.stage.enemies[index];
            if enemy.life <= 0.0 {
                continue;
            }
            let turn = self.stage.tick + enemy.uid.0;
            match enemy.doing {
                Doing::Chasing => {
                    enemy.advance(&self.stage.map);
                    if turn.is_multiple_of(THINK_TICKS) {
                        let kind = &data.enemies[enemy.kind];
                        self.think(index, kind, &pressure, cart);
                    }
                }
                _ => self.carry_on(index, &data, &pressure),
            }
            if turn.is_multiple_of(BEAT) {
                self.suffer(index);
            }
        }
    }

    fn think(&mut self, index: usize, kind: &EnemyKind, pressure: &Pressure, cart: Option<usize>) {
        let at = self.stage.enemies[index].at;
        let Some((seat, prey)) = self.nearest_player(at) else { return };
        let (to_prey, distance) = toward(at, prey);
        let turn = (self.stage.tick + self.stage.enemies[index].uid.0) / THINK_TICKS;
        let jostles = distance < OUT_OF_SIGHT || turn.is_multiple_of(FAR_SHOVE_TURNS);
        let shove = if jostles { self.shove(index) } else { Vec2::ZERO };
        let enemy = &mut self.stage.enemies[index];
        enemy.drive.velocity = shove;
        if !enemy.is_alert(distance) {
            return;
        }
        if enemy.is_swayed() {
            let speed = self.speed_of(index, kind) * pressure.speed;
            return self.stray(index, -to_prey, speed);
        }
        enemy.drive.heading = to_prey;
        if enemy.rank == Rank::Bug {
            let way = self.flee(index, distance);
            return self.set_off(index, kind, way, 1.0);
        }
        let gap = distance - enemy.radius - self.data.tuning.player.radius;
        if gap <= BITE_REACH {
            self.bite(index, seat, kind.damage * pressure.damage);
        }
        if self.begin_move(index, kind, prey, pressure) || kind.gait == Gait::Stands {
            return;
        }
        let raid = cart.and_then(|cart| self.raid(index, cart, kind)).or_else(|| self.foul(index));
        let way = raid.unwrap_or_else(|| self.way_to(index, kind, prey, gap));
        self.set_off(index, kind, way, pressure.speed);
        if self.stage.enemies[index].rank >= Rank::Custodian {
            self.watch_for_stalling(index);
        }
    }

    fn set_off(&mut self, index: usize, kind: &EnemyKind, way: Vec2, haste: f32) {
        let speed = self.speed_of(index, kind) * haste;
        let enemy = &mut self.stage.enemies[index];
        enemy.drive.velocity += way * speed;
        if way != Vec2::ZERO {
            enemy.drive.heading = way;
        }
    }

    /// A unit vector, or zero to stand.
    fn way_to(&mut self, index: usize, kind: &EnemyKind, prey: Vec2, gap: f32) -> Vec2 {
        let Stage { enemies, flow, map, tick, .. } = &mut self.stage;
        let Enemy { at, uid, .. } = enemies[index];
        if gap <= 0.0 {
            return Vec2::ZERO;
        }
        if kind.gait == Gait::Haunts {
            return heading(at, prey);
        }
        if kind.gait == Gait::Flies {
            // Wings weave, each to its own side in turn.
            let side = if (*tick / 24 + uid.0).is_multiple_of(2) { 0.45 } else { -0.45 };
            let straight = heading(at, prey);
            return (straight + straight.perp() * side * (gap / 3.0).min(1.0)).normalize();
        }
        match flow.advise(map, cell_of(at), prey) {
            Advice::Step(x, y) => {
                heading(at, centre_of(cell_of(at) + Cell::new(x.into(), y.into())))
            }
            Advice::Straight if gap < kind.keeps_off => Vec2::ZERO,
            Advice::Straight | Advice::NoPath => heading(at, prey),
        }
    }

    fn speed_of(&self, index: usize, kind: &EnemyKind) -> f32 {
        let (enemy, tuning) = (&self.stage.enemies[index], &self.data.tuning);
        let mired = kind.gait == Gait::Walks && self.stage.map.tile(cell_of(enemy.at)) == Tile::Mud;
        // No two walk quite alike, which keeps the horde from marching in step.
        let own = 0.9 + (enemy.uid.0 % 7) as f32 / 30.0;
        kind.speed
            * own
            * if mired { tuning.player.mud_speed } else { 1.0 }
            * if enemy.has(Affix::Fast) { tuning.elites.fast } else { 1.0 }
            * (1.0 - tuning.statuses.cold_slows * enemy.statuses[Status::Cold as usize]).max(0.2)
    }

    /// The push from the bodies that it overlaps. Larger ones do not make way for smaller ones.
    fn shove(&self, index: usize) -> Vec2 {
        let Enemy { at, radius, .. } = self.stage.enemies[index];
        let mut push = Vec2::ZERO;
        self.stage.grid.near(at, radius, |other, spot| {
            if other != index && spot.radius * 1.6 > radius {
                let (way, distance) = toward(spot.at, at);
                let way = if distance > 1e-4 || index > other { way } else { -way };
                push += way * (radius + spot.radius - distance);
            }
        });
        (push * SHOVE).clamp_length_max(HARDEST_SHOVE)
    }

    pub(super) fn bite(&mut self, index: usize, seat: Seat, damage: f32) {
        if damage > 0.0 && self.is_hungry(index) && self.hurt(seat, damage) {
            self.stage.enemies[index].bite_tick = self.stage.tick;
            self.feed(index);
        }
    }

    fn is_hungry(&self, index: usize) -> bool {
        let last = self.stage.enemies[index].bite_tick;
        last == 0 || self.stage.tick - last >= ticks(self.data.tuning.horde.bite_seconds)
    }

    /// A vampiric elite heals when it draws blood.
    pub(super) fn feed(&mut self, index: usize) {
        let enemy = &mut self.stage.enemies[index];
        if enemy.has(Affix::Vampiric) {
            enemy.regain(self.data.tuning.elites.vampirism, &self.data.tuning.objectives);
        }
    }

    /// Bites the cart if it is in reach, and gives a raider its way to it.
    fn raid(&mut self, index: usize, cart: usize, kind: &EnemyKind) -> Option<Vec2> {
        let Enemy { at, uid, rank, radius, .. } = self.stage.enemies[index];
        let target = self.stage.sites[cart].at;
        let (way, distance) = toward(at, target);
        let touching = distance <= radius + CART_RADIUS;
        if touching && self.is_hungry(index) {
            self.stage.enemies[index].bite_tick = self.stage.tick;
            self.damage_cart(cart, kind.damage);
        }
        let raider =
            rank == Rank::Horde && uid.0.is_multiple_of(CART_RAIDERS) && kind.keeps_off <= 0.0;
        let lured = raider && distance < CART_LURE && self.stage.map.sees(at, target);
        lured.then_some(if touching { Vec2::ZERO } else { way })
    }

    /// A champion that cannot get at the players goes to them through the earth.
    fn watch_for_stalling(&mut self, index: usize) {
        let at = self.stage.enemies[index].at;
        let straight = self.nearest_player(at).map(|(_, prey)| prey.distance(at) as u16);
        let (enemy, tuning) = (&mut self.stage.enemies[index], &self.data.tuning.elites);
        let drive = &mut enemy.drive;
        let path = match drive.gait {
            Gait::Flies | Gait::Haunts => straight,
            Gait::Walks | Gait::Stands => self.stage.flow.distance(cell_of(enemy.at)),
        };
        match path {
            None => drive.pathless += THINK_SECONDS,
            Some(path) if path <= ENGAGED || drive.nearest.is_none_or(|nearest| path < nearest) => {
                (drive.nearest, drive.stalled, drive.pathless) = (Some(path), 0.0, 0.0);
            }
            Some(_) => (drive.stalled, drive.pathless) = (drive.stalled + THINK_SECONDS, 0.0),
        }
        if drive.stalled >= tuning.stalled_seconds || drive.pathless >= tuning.pathless_seconds {
            enemy.doing = Doing::Sinking { done: 0.0 };
        }
    }

    /// One beat of statuses and regeneration.
    fn suffer(&mut self, index: usize) {
        const BEAT_SECONDS: f32 = BEAT as f32 * DT;
        let (enemy, tuning) = (&mut self.stage.enemies[index], &self.data.tuning);
        if !enemy.can_be_hit() {
            return;
        }
        if enemy.has(Affix::Regenerating) {
            enemy.regain(tuning.elites.regeneration * BEAT_SECONDS, &tuning.objectives);
        }
        enemy.wear_off(BEAT_SECONDS, &tuning.statuses);
        let (source, mut damage, mut element) = (enemy.drive.tormentor, 0.0, Element::Steel);
        let elements = [Element::Fire, Element::Poison, Element::Blood];
        for ((charges, drain), kind) in
            enemy.statuses.iter_mut().zip(tuning.statuses.drain).zip(elements)
        {
            if *charges > 0.0 {
                // A beat takes at least one charge, so a status ends instead of fading for ever.
                let spent = (*charges * drain).max(1.0).min(*charges);
                (*charges, damage, element) = (*charges - spent, damage + spent, kind);
            }
        }
        if damage > 0.0 {
            let damage = damage * self.players[source.seat].stats[Stat::StatusDamage];
            let (uid, at) = (enemy.uid, enemy.at);
            self.events.push(Event::EnemyHit { uid, at, damage, critical: false, element });
            self.wound(index, damage, source);
        }
    }
}

impl Enemy {
    #[inline]
    fn advance(&mut self, map: &Map) {
        let drive = &mut self.drive;
        let step = (drive.velocity + drive.recoil) * DT;
        drive.recoil = if drive.recoil.length_squared() > 0.01 {
            drive.recoil * RECOIL_KEPT
        } else {
            Vec2::ZERO
        };
        self.at = match drive.gait {
            Gait::Walks => map.slide(self.at, step, self.radius),
            Gait::Flies | Gait::Haunts => map.inside(self.at + step),
            Gait::Stands => return,
        };
        // The sideways nudge lets it turn right round.
        let turn = self.facing + drive.heading * 0.3 + (drive.heading - self.facing).perp() * 0.02;
        self.facing = heading(Vec2::ZERO, turn);
    }

    /// Runs its timers, and says whether it is neither stunned nor lurking.
    fn is_alert(&mut self, from_prey: f32) -> bool {
        self.drive.rest = (self.drive.rest - THINK_SECONDS).max(0.0);
        if self.drive.lurking && (from_prey < LAIR_RADIUS || self.drive.rest <= 0.0) {
            (self.drive.lurking, self.drive.rest) = (false, 0.0);
        }
        let stun = &mut self.statuses[Status::Stun as usize];
        *stun = (*stun - THINK_SECONDS).max(0.0);
        *stun <= 0.0 && !self.drive.lurking
    }

    /// The marked elite wins back no more than it lost in its present lair, and no faster than
    /// if that were all its life.
    fn regain(&mut self, share: f32, tuning: &ObjectiveTuning) {
        let (lairs, fled) = match self.rank {
            Rank::Marked => (f32::from(tuning.hunt_lairs), f32::from(self.phase)),
            _ => (1.0, 0.0),
        };
        let part = self.max_life / lairs;
        if self.life > 0.0 {
            self.life = (self.life + part * share).min(self.max_life - part * fled).max(self.life);
        }
    }
}
