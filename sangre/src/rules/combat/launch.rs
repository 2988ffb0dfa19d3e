//! Sending shots out. Weapons, effects and allies all use this.

use glam::Vec2;

use crate::{
    data::{Id, Number, ShotKind, ShotLook, ShotTuning},
    math::Rng,
    rules::World,
    state::{Armed, Blow, Burst, Flight, Map, Shot, Uid},
};

/// The players' shots in flight; past it, attacks send no more.
const MOST_SHOTS: usize = 600;
pub const FALL_HEIGHT: f32 = 7.0;
/// The size of something lobbed, as drawn.
const LOB_RADIUS: f32 = 0.2;

/// What the shots of one attack have in common.
pub struct Launch {
    pub look: ShotLook,
    pub blow: Blow,
    pub from: Vec2,
    pub path: Trajectory,
    /// In place of the trajectory's usual size.
    pub radius: Option<f32>,
    /// Enemies that the shots pass through unharmed.
    pub spared: Vec<Uid>,
}

/// `Lob` and `Fall` are aimed at a place, and the others along a unit vector.
#[derive(Clone, Copy)]
pub enum Trajectory {
    Straight {
        speed: f32,
        reach: f32,
        guidance: Guidance,
    },
    Boomerang {
        speed: f32,
        reach: f32,
    },
    Orbit {
        speed: f32,
        distance: f32,
        seconds: f32,
    },
    Dive {
        speed: f32,
        reach: f32,
        seconds: f32,
        hits: u16,
    },
    /// It lies at `reach` times a random share within `spread`.
    Trap {
        reach: f32,
        spread: (f32, f32),
        seconds: f32,
        hits: u16,
    },
    Lob {
        speed: f32,
        burst: Burst,
    },
    Fall {
        burst: Burst,
    },
}

/// The default is a shot that flies straight and hits once.
#[derive(Clone, Copy, Default)]
pub struct Guidance {
    pub pierce: u16,
    pub bounces: u8,
    pub ricochets: u8,
    /// In radians a second.
    pub homing: f32,
}

impl Guidance {
    pub fn of(armed: &Armed) -> Self {
        Self {
            pierce: armed[Number::Pierce] as u16,
            bounces: armed[Number::Bounces] as u8,
            ricochets: armed[Number::Ricochets] as u8,
            homing: armed[Number::Homing].to_radians(),
        }
    }
}

impl Launch {
    pub fn new(look: ShotLook, blow: Blow, from: Vec2, path: Trajectory) -> Self {
        Self { look, blow, from, path, radius: None, spared: Vec::new() }
    }
}

/// Sends one shot at each of `aims`.
pub fn fire(world: &mut World, launch: &Launch, aims: impl IntoIterator<Item = Vec2>) {
    let kind = world.data.shot(launch.look);
    let tally = &mut world.players[launch.blow.source.seat].tally;
    for aim in aims {
        let shot =
            shot(launch, kind, aim, &world.stage.map, &world.data.mechanics.shots, world.rng);
        if world.stage.shots.len() < MOST_SHOTS {
            tally.projectiles += 1;
            let (radius, struck) = (launch.radius.unwrap_or(shot.radius), launch.spared.clone());
            world.stage.shots.push(Shot { radius, struck, ..shot });
        }
    }
}

fn shot(
    launch: &Launch,
    kind: Id<ShotKind>,
    aim: Vec2,
    map: &Map,
    tuning: &ShotTuning,
    rng: &mut Rng,
) -> Shot {
    let Launch { blow, from, path, .. } = *launch;
    let flying = |speed: f32, reach| Shot::new(kind, blow, from, aim * speed, reach);
    let resting = |at| Shot::new(kind, blow, at, Vec2::ZERO, 0.0);
    match path {
        Trajectory::Straight { speed, reach, guidance } => {
            let Guidance { pierce, bounces, ricochets, homing } = guidance;
            Shot {
                flight: Flight::Straight { pierce, bounces },
                homing,
                ricochets,
                ..flying(speed, reach)
            }
        }
        Trajectory::Boomerang { speed, reach } => {
            Shot { flight: Flight::Boomerang { returning: false }, ..flying(speed, reach) }
        }
        Trajectory::Orbit { speed, distance, seconds } => {
            let flight = Flight::Orbit { angle: aim.to_angle(), distance, speed };
            Shot { flight, seconds, ..flying(speed, distance) }
        }
        Trajectory::Dive { speed, reach, seconds, hits } => {
            let rest = rng.within(tuning.first_dive_after);
            let flight =
                Flight::Dive { angle: aim.to_angle(), prey: None, rest, reach, speed, hits };
            Shot { flight, seconds, ..flying(speed, reach) }
        }
        Trajectory::Trap { reach, spread, seconds, hits } => {
            let at = map.floor_near(from + aim * reach * rng.within(spread));
            Shot { flight: Flight::Trap { hits_left: hits }, seconds, height: 0.0, ..resting(at) }
        }
        Trajectory::Lob { speed, burst } => {
            let seconds = tuning.lob_seconds + from.distance(aim) / speed;
            let (velocity, radius) = ((aim - from) / seconds, LOB_RADIUS * burst.radius.sqrt());
            Shot { flight: Flight::Lob(burst), velocity, seconds, radius, ..resting(from) }
        }
        Trajectory::Fall { burst } => {
            let (flight, radius) = (Flight::Fall(burst), 2.0 * LOB_RADIUS * burst.radius.sqrt());
            Shot {
                flight,
                radius,
                seconds: tuning.fall_seconds,
                height: FALL_HEIGHT,
                ..resting(aim)
            }
        }
    }
}
