//! La campana de práctica: bells fall on their shadows and skulls roll by, ever more often.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::Serialize;

use super::FLOOR;
use crate::{
    data::{BellsTuning, Pace},
    math::{DT, Rng, TICKS_PER_SECOND, toward},
    state::{Happening, SeatInput},
};

pub const RUNNER_RADIUS: f32 = 0.26;
pub const SKULL_RADIUS: f32 = 0.34;
/// From a shadow's appearing to its bell's landing.
pub const FALL_SECONDS: f32 = 1.15;
/// A landed bell stands in the way this long.
pub const REST_SECONDS: f32 = 0.7;

const COUNT: u8 = 3;
const TICKS_A_COUNT: u8 = 16;
/// A miss by less is a graze.
const HAIR: f32 = 0.3;

impl Pace {
    /// Whether its time has come, in which case `due` moves on.
    fn strikes(&self, due: &mut f32, now: f32) -> bool {
        let strikes = now >= *due;
        if strikes {
            *due += self.gap / (1.0 + now / self.doubling);
        }
        strikes
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Runner {
    pub at: Vec2,
    pub was: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// Seconds left of a dash, during which nothing catches the runner.
    pub dashing: f32,
    /// The dash is ready at 1.
    pub charge: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct FallingBell {
    pub at: Vec2,
    pub radius: f32,
    /// Seconds since its shadow appeared; below 0 while it waits its turn in a peal.
    pub age: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Skull {
    pub at: Vec2,
    pub velocity: Vec2,
    /// Seconds until it starts to roll.
    pub wait: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum BellsPhase {
    /// With the ticks left.
    Counting(u8),
    Running,
    Over,
}

#[derive(Debug, Clone, Serialize)]
pub struct Bells {
    pub runner: Runner,
    pub bells: Vec<FallingBell>,
    pub skulls: Vec<Skull>,
    pub turn: BellsPhase,
    ticks: u32,
    /// The seconds at which the next bell, skull and peal come.
    due: [f32; 3],
    rng: Rng,
    #[serde(skip)]
    tuning: BellsTuning,
}

impl Bells {
    pub(super) fn new(rng: Rng, tuning: BellsTuning) -> Self {
        let at = FLOOR / 2.0;
        Self {
            runner: Runner { at, was: at, facing: Vec2::X, dashing: 0.0, charge: 1.0 },
            bells: Vec::new(),
            skulls: Vec::new(),
            turn: BellsPhase::Counting(COUNT * TICKS_A_COUNT),
            ticks: 0,
            due: [tuning.bells.first, tuning.skulls.first, tuning.peals.first],
            rng,
            tuning,
        }
    }

    /// Of a second, survived.
    pub fn tenths(&self) -> u32 {
        self.ticks * 10 / TICKS_PER_SECOND
    }

    fn seconds(&self) -> f32 {
        self.ticks as f32 * DT
    }

    pub(super) fn step(&mut self, input: &SeatInput, happened: &mut Vec<Happening>) {
        self.runner.was = self.runner.at;
        match self.turn {
            BellsPhase::Counting(left) => {
                if left.is_multiple_of(TICKS_A_COUNT) {
                    happened.push(Happening::Counted(left / TICKS_A_COUNT));
                }
                self.turn = left.checked_sub(1).map_or(BellsPhase::Running, BellsPhase::Counting);
                self.run(input, happened);
            }
            BellsPhase::Running => {
                self.ticks += 1;
                self.run(input, happened);
                self.send(happened);
                let is_crushed = self.drop_bells(happened);
                if self.roll_skulls(happened) || is_crushed {
                    self.turn = BellsPhase::Over;
                    happened.extend([Happening::Caught { at: self.runner.at }, Happening::Over]);
                }
            }
            BellsPhase::Over => {}
        }
    }

    fn run(&mut self, input: &SeatInput, happened: &mut Vec<Happening>) {
        let (runner, way, tuning) = (&mut self.runner, input.stick.way(), &self.tuning);
        runner.dashing = (runner.dashing - DT).max(0.0);
        runner.charge = (runner.charge + DT / tuning.dash_recharge).min(1.0);
        if runner.dashing == 0.0 {
            runner.facing = way.normalize_or(runner.facing);
        }
        if input.ability && runner.charge >= 1.0 {
            (runner.dashing, runner.charge) = (tuning.dash_seconds, 0.0);
            happened.push(Happening::Dashed { at: runner.at });
        }
        let is_dashing = runner.dashing > 0.0;
        let velocity =
            if is_dashing { runner.facing * tuning.dash_speed } else { way * tuning.run_speed };
        runner.at += DT * velocity;
        for bell in self.bells.iter().filter(|bell| bell.age >= FALL_SECONDS && !is_dashing) {
            let (out, distance) = toward(bell.at, runner.at);
            runner.at += out * (bell.radius * 0.8 + RUNNER_RADIUS - distance).clamp(0.0, 0.4);
        }
        runner.at = runner.at.clamp(Vec2::splat(RUNNER_RADIUS), FLOOR - RUNNER_RADIUS);
    }

    fn send(&mut self, happened: &mut Vec<Happening>) {
        let now = self.seconds();
        if self.tuning.bells.strikes(&mut self.due[0], now) {
            self.send_bell();
            happened.push(Happening::Warned);
        }
        if self.tuning.skulls.strikes(&mut self.due[1], now) {
            let edge = self.edge();
            let from = edge.0 + edge.1 * self.rng.between(0.05, 0.95);
            let aim = self.runner.at + self.rng.scatter(1.5);
            self.send_skull(from, toward(from, aim).0, self.skull_speed());
        }
        if self.tuning.peals.strikes(&mut self.due[2], now) {
            self.send_peal();
            happened.push(Happening::Warned);
        }
    }

    /// Some fall on the runner, some where the runner is going, and the rest anywhere near.
    fn send_bell(&mut self) {
        let Runner { at, was, .. } = self.runner;
        let aim = match self.rng.whole(0, 3) {
            0 => at,
            1 => at + (at - was) / DT * FALL_SECONDS * 0.7,
            _ => at + self.rng.way() * self.rng.between(1.0, 5.0),
        };
        let BellsTuning { radius, great_radius, great_after, great_chance, .. } = self.tuning;
        let is_great = self.seconds() > great_after && self.rng.chance(great_chance);
        self.hang(aim, if is_great { great_radius } else { radius }, 0.0);
    }

    /// A figure with a way out: a ring, a line that sweeps by, or a rank of skulls with a gap.
    fn send_peal(&mut self) {
        let (at, way) = (self.runner.at, self.rng.way());
        match self.rng.whole(0, 2) {
            0 => (0..8u8).for_each(|place| {
                let round = Vec2::from_angle(f32::from(place) / 8.0 * TAU).rotate(way);
                self.hang(at + round * 3.0, self.tuning.radius, 0.07 * f32::from(place));
            }),
            1 => (0..7u8).for_each(|place| {
                let along = way * (f32::from(place) - 3.0) * 1.9;
                self.hang(at + along, self.tuning.radius, 0.13 * f32::from(place));
            }),
            _ => {
                let (corner, side) = self.edge();
                let count = (side.length() / 1.1) as i32;
                let gap = self.rng.whole(1, count - 3);
                for place in (0..count).filter(|place| !(gap..gap + 2).contains(place)) {
                    let from = corner + side * (place as f32 + 0.5) / count as f32;
                    self.send_skull(from, side.normalize().perp(), self.skull_speed() * 0.7);
                }
            }
        }
    }

    /// A corner of the floor, and the side that runs clockwise from it.
    fn edge(&mut self) -> (Vec2, Vec2) {
        let corners = [Vec2::ZERO, FLOOR * Vec2::X, FLOOR, FLOOR * Vec2::Y];
        let first = self.rng.whole(0, 3) as usize;
        (corners[first], corners[(first + 1) % 4] - corners[first])
    }

    fn skull_speed(&self) -> f32 {
        let (first, most) = self.tuning.skull_speed;
        (first + self.seconds() / self.tuning.skull_speed_every).min(most)
    }

    fn hang(&mut self, at: Vec2, radius: f32, delay: f32) {
        let at = at.clamp(Vec2::splat(radius * 0.6), FLOOR - radius * 0.6);
        self.bells.push(FallingBell { at, radius, age: -delay });
    }

    fn send_skull(&mut self, at: Vec2, way: Vec2, speed: f32) {
        self.skulls.push(Skull { at, velocity: way * speed, wait: self.tuning.skull_warning });
    }

    /// Returns whether one landed on the runner.
    fn drop_bells(&mut self, happened: &mut Vec<Happening>) -> bool {
        let mut crushes = false;
        for bell in &mut self.bells {
            let was_falling = bell.age < FALL_SECONDS;
            bell.age += DT;
            if !was_falling || bell.age < FALL_SECONDS {
                continue;
            }
            let FallingBell { at, radius, .. } = *bell;
            happened.push(Happening::Landed { at, radius });
            let smashed = self.skulls.extract_if(.., |skull| skull.at.distance(at) < radius);
            happened.extend(smashed.map(|skull| Happening::Shattered { at: skull.at }));
            // It is the runner's middle that counts, so that what looks like a miss is one.
            let clear_by = self.runner.at.distance(at) - radius;
            if clear_by < 0.0 && self.runner.dashing == 0.0 {
                crushes = true;
            } else if clear_by < HAIR {
                happened.push(Happening::Grazed { at: self.runner.at });
            }
        }
        self.bells.retain(|bell| bell.age < FALL_SECONDS + REST_SECONDS);
        crushes
    }

    /// Returns whether one ran into the runner.
    fn roll_skulls(&mut self, happened: &mut Vec<Happening>) -> bool {
        let (runner, mut trips) = (self.runner, false);
        for skull in &mut self.skulls {
            skull.wait = (skull.wait - DT).max(0.0);
            if skull.wait > 0.0 {
                continue;
            }
            let was_coming = (runner.was - skull.at).dot(skull.velocity) > 0.0;
            skull.at += skull.velocity * DT;
            let has_passed = was_coming && (runner.at - skull.at).dot(skull.velocity) <= 0.0;
            let clear_by = skull.at.distance(runner.at) - SKULL_RADIUS - RUNNER_RADIUS * 0.6;
            if clear_by < 0.0 && runner.dashing == 0.0 {
                trips = true;
            } else if clear_by < HAIR && has_passed {
                happened.push(Happening::Grazed { at: runner.at });
            }
        }
        self.skulls.retain(|skull| skull.at.clamp(Vec2::splat(-0.2), FLOOR + 0.2) == skull.at);
        trips
    }
}
