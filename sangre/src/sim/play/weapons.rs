//! Weapons choosing a target and attacking.

use std::f32::consts::TAU;

use super::*;

/// How far one jump of a chain goes.
const JUMP: f32 = 4.0;
/// How many enemies are tried as the middle of a crowd, and how far a crowd spreads.
const CROWD_SAMPLES: usize = 8;
const CROWD_RADIUS: f32 = 2.0;

impl Expedition {
    pub(super) fn fire_weapons(&mut self, seat: Seat) {
        for slot in 0..self.players[seat].weapons.len() {
            let held = &mut self.players[seat].weapons[slot];
            if !fill(&mut held.charge, held.armed[Number::Period]) {
                continue;
            }
            let (id, source) = (held.id, Source { seat, slot: Some(slot as u8) });
            let behaviour = self.data.weapons[id].behaviour;
            let armed = &self.players[seat].weapons[slot].armed;
            let Some(target) = self.aim(&self.players[seat], armed, behaviour) else { continue };
            let (armed, at) = (armed.clone(), self.players[seat].at);
            self.players[seat].weapons[slot].charge = 0.0;
            self.events.push(Event::Fired { seat, weapon: Some(id), at, way: heading(at, target) });
            self.attack(source, &armed, behaviour, target);
            if armed.tags.contains(&Tag::TwoHanded) {
                self.attack(source, &armed, behaviour, at * 2.0 - target);
            }
            self.trigger(
                seat,
                Trigger::Attack,
                1.0,
                Occasion { slot: source.slot, ..Occasion::at(at) },
            );
        }
    }

    /// Where a weapon would attack. It holds its blow until something is in reach.
    fn aim(&self, player: &Player, armed: &Armed, behaviour: Behaviour) -> Option<Vec2> {
        let (at, reach) = (player.at, armed[Number::Reach]);
        let stopped_by_walls = matches!(behaviour, Behaviour::Shot(_));
        let exposed = |enemy: &Enemy| !stopped_by_walls || self.stage.map.sees(at, enemy.at);
        let enemies = &self.stage.enemies;
        let nearest = |reach| self.nearest_enemy(at, reach, exposed).map(|index| enemies[index].at);
        if matches!(behaviour, Behaviour::Orbit(_) | Behaviour::Trap(_)) {
            return nearest(reach + JUMP);
        }
        match armed.aim {
            Aim::Nearest => nearest(reach),
            Aim::Facing => nearest(reach).map(|_| at + player.facing * reach),
            Aim::Crowd => self.crowd(at, reach),
            Aim::Vein => self.open_vein(at, reach).or_else(|| self.crowd(at, reach)),
            Aim::Strongest => {
                let near = self.enemies_in(at, Shape::Circle { radius: reach });
                let seen = near.iter().map(|&index| &enemies[index]).filter(|enemy| exposed(enemy));
                seen.max_by(|a, b| a.life.total_cmp(&b.life)).map(|enemy| enemy.at)
            }
        }
    }

    fn crowd(&self, at: Vec2, reach: f32) -> Option<Vec2> {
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

    fn attack(&mut self, source: Source, armed: &Armed, behaviour: Behaviour, target: Vec2) {
        let at = self.players[source.seat].at;
        let blow = Blow {
            knockback: armed[Number::Knockback],
            inflicts: armed.inflicts,
            direct: true,
            ..self.blow(source, 1.0)
        };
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
            _ => self.launch(behaviour, armed, &blow, target),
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
