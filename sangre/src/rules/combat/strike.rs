//! Blows that land at once. Weapons, effects, allies and shots that come down all use these.

use glam::Vec2;

use super::{damage, pools, targeting};
use crate::{
    data::{Element, Repulse, Status, StrikeTuning},
    math::{Shape, toward},
    rules::{World, player::dig},
    state::{Blow, Burst, Enemy, Event, Origin, Seat, Source, StrikeLook, Uid},
};

/// A blow on everything in an area.
pub struct Strike {
    pub at: Vec2,
    pub shape: Shape,
    pub look: StrikeLook,
    pub blow: Blow,
    pub dig: Option<Dig>,
    /// It leaves a pool for so long, if above 0.
    pub pool_seconds: f32,
}

/// The rock that a strike breaks.
#[derive(Clone, Copy)]
pub struct Dig {
    pub radius: f32,
    /// As [`Number::Digs`].
    pub strength: u8,
}

impl Strike {
    pub fn new(at: Vec2, shape: Shape, look: StrikeLook, blow: Blow) -> Self {
        Self { at, shape, look, blow, dig: None, pool_seconds: 0.0 }
    }

    pub fn circle(at: Vec2, radius: f32, look: StrikeLook, blow: Blow) -> Self {
        Self::new(at, Shape::Circle { radius }, look, blow)
    }

    pub fn burst(
        at: Vec2,
        burst: Burst,
        look: StrikeLook,
        blow: Blow,
        tuning: &StrikeTuning,
    ) -> Self {
        let radius =
            (burst.radius * tuning.burst_dig_share).clamp(tuning.dig_radius.0, tuning.dig_radius.1);
        let dig = (burst.digs > 0).then_some(Dig { radius, strength: burst.digs });
        Self { dig, pool_seconds: burst.pool, ..Self::circle(at, burst.radius, look, blow) }
    }
}

pub fn land(world: &mut World, strike: Strike) {
    let Strike { at, shape, look, blow, dig, pool_seconds } = strike;
    world.events.push(Event::Struck { at, shape, element: blow.element, look });
    for index in targeting::enemies_in(world.stage, at, shape) {
        damage::hit(world, index, &blow, at);
    }
    if let Some(Dig { radius, strength }) = dig {
        dig::blast(world, blow.source.seat, at, radius, strength);
    }
    if pool_seconds > 0.0 {
        let weaker = Blow { damage: blow.damage * world.data.mechanics.strikes.pool_share, ..blow };
        pools::spill(
            &mut world.stage.pools,
            at,
            shape.extent(),
            pool_seconds,
            weaker,
            &world.data.tuning.statuses,
        );
    }
}

/// A pillar of light, and a ring that throws the horde back and stuns it.
pub fn repel(world: &mut World, seat: Seat, at: Vec2, tuning: &Repulse) {
    let blow = world.blow(Source::other(seat, Origin::Hazards), tuning.power).of(Element::Holy);
    let blow =
        Blow { knockback: tuning.knockback, ..blow }.inflicting(Some((Status::Stun, tuning.stun)));
    let shape = Shape::Circle { radius: world.data.mechanics.actions.pillar_radius };
    world.events.push(Event::Struck { at, shape, element: blow.element, look: StrikeLook::Pillar });
    land(world, Strike::circle(at, tuning.radius, StrikeLook::Wave, blow));
}

/// Goes from `from` to the enemy nearest `first`, and on to others that are not yet `struck`.
pub fn chain(
    world: &mut World,
    mut from: Vec2,
    first: Vec2,
    links: usize,
    blow: &Blow,
    struck: &mut Vec<Uid>,
) {
    let (jump, mut around) = (world.data.mechanics.strikes.chain_jump, first);
    for _ in 0..links {
        let fresh = |enemy: &Enemy| !struck.contains(&enemy.uid);
        let Some(index) = targeting::nearest(world.stage, around, jump, fresh) else { return };
        let Enemy { uid, at, .. } = world.stage.enemies[index];
        struck.push(uid);
        let (way, length) = toward(from, at);
        let shape = Shape::Lane { way, length, half_width: 0.1 };
        world.events.push(Event::Struck {
            at: from,
            shape,
            element: blow.element,
            look: StrikeLook::Arc,
        });
        damage::hit(world, index, blow, from);
        (from, around) = (at, at);
    }
}

/// Hits up to `most` of `enemies` that are not yet `struck`, adds them to it, and says how many.
pub fn once_each(
    world: &mut World,
    enemies: Vec<usize>,
    most: usize,
    blow: &Blow,
    from: Vec2,
    struck: &mut Vec<Uid>,
) -> u16 {
    let mut hits = 0;
    for index in enemies {
        let uid = world.stage.enemies[index].uid;
        if usize::from(hits) < most && !struck.contains(&uid) {
            struck.push(uid);
            damage::hit(world, index, blow, from);
            hits += 1;
        }
    }
    hits
}
