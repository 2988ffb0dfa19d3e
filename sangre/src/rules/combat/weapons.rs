//! Weapons choosing a target and attacking.

use std::f32::consts::TAU;

use super::*;

/// How far one jump of a chain goes.
const JUMP: f32 = 4.0;
/// How many enemies are tried as the middle of a crowd, and how far a crowd spreads.
const CROWD_SAMPLES: usize = 8;
const CROWD_RADIUS: f32 = 2.0;
/// Radians a second of a weapon that turns round.
const TURNING: f32 = 2.6;
/// Seconds between an attack and its echo.
const ECHO_SECONDS: f32 = 0.15;
const LIKELIEST_ECHO: f32 = 0.6;
/// A weapon that found no target looks again on one tick in so many.
const LOOK_TICKS: u32 = 3;

impl Expedition {
    pub(super) fn fire_weapons(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        let stepped = player.at.distance_squared(player.was) > 1e-4;
        player.still = if stepped { 0.0 } else { player.still + DT };
        for slot in 0..player.weapons.len() {
            let held = &mut self.players[seat].weapons[slot];
            let waiting = held.charge >= 1.0 && !self.stage.tick.is_multiple_of(LOOK_TICKS);
            if fill(&mut held.charge, held.armed[Number::Period])
                && !waiting
                && let Some(target) = self.aim(seat, slot)
            {
                self.fire(seat, slot, target);
            }
        }
    }

    fn fire(&mut self, seat: Seat, slot: usize, target: Vec2) {
        let player = &mut self.players[seat];
        let echoes = self.dice.chance(player.stats[Stat::Echo].min(LIKELIEST_ECHO));
        let (at, held) = (player.at, &mut player.weapons[slot]);
        let (armed, source) = (held.armed.clone(), Source { seat, slot: Some(slot as u8) });
        held.charge =
            if echoes { (1.0 - ECHO_SECONDS / armed[Number::Period]).max(0.0) } else { 0.0 };
        self.events.push(Event::Fired {
            seat,
            weapon: Some(held.id),
            at,
            way: heading(at, target),
        });
        self.attack(source, &armed, target);
        if armed.tags.contains(&Tag::TwoHanded) {
            self.attack(source, &armed, at * 2.0 - target);
        }
        self.trigger(
            seat,
            Trigger::Attack,
            1.0,
            Occasion { slot: source.slot, ..Occasion::at(at) },
        );
    }

    /// Where a weapon would attack. It holds its blow until something is in reach.
    fn aim(&mut self, seat: Seat, slot: usize) -> Option<Vec2> {
        let player = &self.players[seat];
        let armed = &player.weapons[slot].armed;
        let (at, facing, reach) = (player.at, player.facing, armed[Number::Reach]);
        let stopped_by_walls = matches!(armed.behaviour, Behaviour::Shot(_));
        let exposed = |enemy: &Enemy| !stopped_by_walls || self.stage.map.sees(at, enemy.at);
        let enemies = &self.stage.enemies;
        let nearest = |reach| self.nearest_enemy(at, reach, exposed).map(|index| enemies[index].at);
        let lies_in_wait = matches!(
            armed.behaviour,
            Behaviour::Orbit(_) | Behaviour::Trap(_) | Behaviour::Dive(_) | Behaviour::Summon
        );
        match armed.aim {
            Aim::Standing if !player.is_still() => None,
            _ if lies_in_wait => nearest(reach + JUMP),
            Aim::Nearest => nearest(reach),
            Aim::Facing => nearest(reach).map(|_| at + facing * reach),
            Aim::Feet | Aim::Standing => nearest(reach).map(|_| at),
            Aim::Turning => {
                let way = Vec2::from_angle(self.stage.seconds() * TURNING % TAU);
                nearest(reach + 1.0).map(|_| at + way * reach)
            }
            Aim::Behind => {
                let behind = |enemy: &Enemy| (enemy.at - at).dot(facing) < 0.0 && exposed(enemy);
                self.nearest_enemy(at, reach, behind).map(|index| enemies[index].at)
            }
            Aim::Crowd => self.crowd(at, reach),
            Aim::Vein => self.open_vein(at, reach).or_else(|| self.crowd(at, reach)),
            Aim::Strongest => {
                let near = self.enemies_in(at, Shape::Circle { radius: reach });
                let seen = near.iter().map(|&index| &enemies[index]).filter(|enemy| exposed(enemy));
                seen.max_by(|a, b| a.life.total_cmp(&b.life)).map(|enemy| enemy.at)
            }
            Aim::Random => self.random_enemy(at, reach),
        }
    }

    pub(super) fn random_enemy(&mut self, at: Vec2, reach: f32) -> Option<Vec2> {
        let near = self.enemies_in(at, Shape::Circle { radius: reach });
        self.dice.pick(&near).map(|index| self.stage.enemies[index].at)
    }

    pub(super) fn crowd(&self, at: Vec2, reach: f32) -> Option<Vec2> {
        let near = self.enemies_in(at, Shape::Circle { radius: reach });
        let samples = near.iter().step_by(near.len() / CROWD_SAMPLES + 1);
        samples.map(|&index| self.stage.enemies[index].at).max_by_key(|&middle| {
            let mut count = 0;
            self.stage.grid.near(middle, CROWD_RADIUS, |index, _| {
                count += if self.stage.enemies[index].rank >= Rank::Altar { 4 } else { 1 };
            });
            count
        })
    }

    fn open_vein(&self, at: Vec2, reach: f32) -> Option<Vec2> {
        let map = &self.stage.map;
        cells_within(map.side, at, reach)
            .filter(|&cell| map.tile(cell).is_vein() && map.is_exposed(cell))
            .map(centre_of)
            .min_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)))
    }

    /// A weapon's own blow, with its knockback and its statuses.
    pub(super) fn weapon_blow(&self, source: Source, armed: &Armed, power: f32) -> Blow {
        let (knockback, inflicts) = (armed[Number::Knockback], armed.inflicts);
        Blow { knockback, inflicts, direct: true, ..self.blow(source, power) }
    }

    fn attack(&mut self, source: Source, armed: &Armed, target: Vec2) {
        let (at, behaviour) = (self.players[source.seat].at, armed.behaviour);
        let blow = self.weapon_blow(source, armed, 1.0);
        let (way, count) = (heading(at, target), armed[Number::Count] as u8);
        let (reach, arc) = (armed[Number::Reach], armed[Number::Arc].to_radians());
        match behaviour {
            Behaviour::Sweep | Behaviour::Spray => {
                let cuts = behaviour == Behaviour::Sweep;
                let look = if cuts { StrikeLook::Slash } else { StrikeLook::Spray };
                for way in all_round(way, count) {
                    let fan = Shape::Fan { way, radius: reach, half_angle: arc.min(TAU) / 2.0 };
                    self.strike(at, fan, look, &blow);
                }
            }
            Behaviour::Thrust => {
                for way in fanned(way, count, arc) {
                    let lane = Shape::Lane { way, length: reach, half_width: armed[Number::Size] };
                    self.strike(at, lane, StrikeLook::Thrust, &blow);
                }
            }
            Behaviour::Aura => {
                self.strike(at, Shape::Circle { radius: reach }, StrikeLook::Wave, &blow)
            }
            Behaviour::Chain => {
                let mut struck = Vec::new();
                for _ in 0..count {
                    self.chain(at, target, 1 + armed[Number::Pierce] as usize, &blow, &mut struck);
                }
            }
            Behaviour::Slam | Behaviour::Smite | Behaviour::Cloud => {
                for at in self.landing_places(source.seat, armed, target) {
                    self.land_at_once(armed, &blow, at);
                }
            }
            Behaviour::Summon => (0..count).for_each(|_| self.summon_for(source)),
            _ => self.launch(armed, &blow, target),
        }
    }

    /// The target, and for each further blow a place beside it or another enemy at random.
    pub(super) fn landing_places(&mut self, seat: Seat, armed: &Armed, target: Vec2) -> Vec<Vec2> {
        const WIDEST_MISS: f32 = 3.4;
        let miss = (armed[Number::Size] * 1.3).min(WIDEST_MISS);
        let (at, mut places) = (self.players[seat].at, vec![self.stage.map.inside(target)]);
        for _ in 1..armed[Number::Count] as u8 {
            let other =
                (armed.aim == Aim::Random).then(|| self.random_enemy(at, armed[Number::Reach]));
            let place = other.flatten().unwrap_or_else(|| target + self.dice.way() * miss);
            places.push(self.stage.map.inside(place));
        }
        places
    }

    fn land_at_once(&mut self, armed: &Armed, blow: &Blow, at: Vec2) {
        match armed.behaviour {
            Behaviour::Cloud => self.spill(at, armed[Number::Size], armed[Number::Seconds], *blow),
            Behaviour::Smite => self.burst(at, Burst::of(armed), StrikeLook::Pillar, blow),
            _ => self.burst(at, Burst::of(armed), StrikeLook::Blast, blow),
        }
        self.note_landing(blow, at);
    }

    pub(super) fn burst(&mut self, at: Vec2, burst: Burst, look: StrikeLook, blow: &Blow) {
        /// The share of its blow that the pool it leaves deals on each beat.
        const POOL_SHARE: f32 = 0.3;
        self.strike(at, Shape::Circle { radius: burst.radius }, look, blow);
        if burst.digs > 0 {
            // Rock yields over less ground than flesh does, or caves would soon be plains.
            self.blast_walls(
                blow.source.seat,
                at,
                (burst.radius * 0.55).clamp(0.9, 2.3),
                burst.digs,
            );
        }
        if burst.pool > 0.0 {
            let weaker = Blow { damage: blow.damage * POOL_SHARE, ..*blow };
            self.spill(at, burst.radius, burst.pool, weaker);
        }
    }

    /// Hits everything in an area at once.
    pub(super) fn strike(&mut self, at: Vec2, shape: Shape, look: StrikeLook, blow: &Blow) {
        self.events.push(Event::Struck { at, shape, element: blow.element, look });
        for index in self.enemies_in(at, shape) {
            self.hit(index, blow, at);
        }
    }

    /// Goes from `from` to the enemy nearest `first`, and on to others that are not yet `struck`.
    pub(super) fn chain(
        &mut self,
        mut from: Vec2,
        first: Vec2,
        links: usize,
        blow: &Blow,
        struck: &mut Vec<Uid>,
    ) {
        let mut around = first;
        for _ in 0..links {
            let fresh = |enemy: &Enemy| !struck.contains(&enemy.uid);
            let Some(index) = self.nearest_enemy(around, JUMP, fresh) else { return };
            around = self.stage.enemies[index].at;
            struck.push(self.stage.enemies[index].uid);
            let (way, length) = toward(from, around);
            let shape = Shape::Lane { way, length, half_width: 0.1 };
            let (element, look) = (blow.element, StrikeLook::Arc);
            self.events.push(Event::Struck { at: from, shape, element, look });
            self.hit(index, blow, from);
            from = around;
        }
    }

    /// The places in [`Stage::enemies`] of those that an area can hurt.
    pub(super) fn enemies_in(&self, at: Vec2, shape: Shape) -> Vec<usize> {
        let mut found = Vec::new();
        self.stage.grid.near(at, shape.extent(), |index, spot| {
            if self.stage.enemies[index].can_be_hit() && shape.touches(spot.at - at, spot.radius) {
                found.push(index);
            }
        });
        found
    }

    pub(super) fn nearest_enemy(
        &self,
        at: Vec2,
        reach: f32,
        suits: impl Fn(&Enemy) -> bool,
    ) -> Option<usize> {
        let (mut nearest, mut least) = (None, f32::MAX);
        self.stage.grid.near(at, reach, |index, spot| {
            let gap = spot.at.distance_squared(at).sqrt() - spot.radius;
            let enemy = &self.stage.enemies[index];
            if gap < least && enemy.can_be_hit() && suits(enemy) {
                (nearest, least) = (Some(index), gap);
            }
        });
        nearest
    }
}

/// Ways spread evenly round the circle, starting with `first`.
pub(super) fn all_round(first: Vec2, count: u8) -> impl Iterator<Item = Vec2> {
    (0..count)
        .map(move |turn| first.rotate(Vec2::from_angle(TAU * f32::from(turn) / f32::from(count))))
}

/// Ways spread over an arc. One of them is always `middle`, so that what was aimed at is hit.
pub(super) fn fanned(middle: Vec2, count: u8, arc: f32) -> impl Iterator<Item = Vec2> {
    let apart = arc.min(TAU) / f32::from(count);
    (0..count).map(move |place| {
        middle.rotate(Vec2::from_angle(apart * (f32::from(place) - f32::from(count / 2))))
    })
}
