//! Patear el barril: a barrel kicked among pillars, at skulls that knock each other over.

use glam::Vec2;
use serde::Serialize;

use super::FLOOR;
use crate::{
    data::BarrelTuning,
    math::{DT, Rng, toward},
    state::{Happening, Kick},
};

pub const BARREL_RADIUS: f32 = 0.48;
pub const SKULL_RADIUS: f32 = 0.3;
pub const PILLAR_RADIUS: f32 = 0.55;
/// The texts state these two.
pub const KICKS_FOR_CLEARING: u8 = 2;
pub const MOST_WORTH: u32 = 4;
/// A knocked skull flies this long, and shatters.
pub const FLIGHT_SECONDS: f32 = 0.6;

/// A softer touch on a wall is no bounce, and a slower skull knocks no other.
const LEAST_BLOW: f32 = 0.6;
/// So that the hardest kick moves less than a skull's radius at a time.
const SUBSTEPS: u8 = 6;
/// The last skull falls in slow motion: for so many ticks, at such a pace.
const SLOW_MOTION_TICKS: u8 = 18;
const SLOW_MOTION_PACE: f32 = 0.2;
/// In skulls' widths.
const HEAP_SHAPES: [&[[f32; 2]]; 4] = [
    &[[-0.58, 0.0], [0.29, -0.5], [0.29, 0.5]],
    &[[-1.5, 0.0], [-0.5, 0.0], [0.5, 0.0], [1.5, 0.0]],
    &[[-0.87, 0.0], [0.0, -0.5], [0.0, 0.5], [0.87, 0.0]],
    &[[-1.15, 0.0], [-0.29, -0.5], [-0.29, 0.5], [0.58, -1.0], [0.58, 0.0], [0.58, 1.0]],
];

impl Kick {
    fn velocity(self, tuning: &BarrelTuning) -> Vec2 {
        let (softest, hardest) = tuning.kick_speed;
        let speed = softest + (hardest - softest) * self.force();
        self.way() * speed
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Ball {
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    /// Metres, for its spin.
    pub rolled: f32,
}

impl Ball {
    pub(super) fn resting(at: Vec2) -> Self {
        Self { at, was: at, velocity: Vec2::ZERO, rolled: 0.0 }
    }

    /// Returns where it bounced, if it did.
    fn roll(
        &mut self,
        radius: f32,
        pillars: &[Vec2],
        tuning: &BarrelTuning,
        dt: f32,
    ) -> Option<Vec2> {
        let speed = self.velocity.length();
        let slower = (speed - (tuning.friction + tuning.drag * speed) * dt).max(0.0);
        self.velocity = self.velocity.normalize_or_zero() * slower;
        self.at += self.velocity * dt;
        self.rolled += slower * dt;

        let inside = self.at.clamp(Vec2::splat(radius), FLOOR - radius);
        let pillar = pillars.iter().find(|it| it.distance(self.at) < radius + PILLAR_RADIUS);
        let (normal, clear) = match pillar {
            Some(&pillar) => {
                let normal = toward(pillar, self.at).0;
                (normal, pillar + normal * (radius + PILLAR_RADIUS))
            }
            None => ((inside - self.at).try_normalize()?, inside),
        };
        self.at = clear;
        let blow = (-self.velocity.dot(normal)).max(0.0);
        self.velocity += normal * 2.0 * blow;
        (blow > LEAST_BLOW).then(|| {
            self.velocity *= tuning.kept_after_bounce;
            self.at - normal * radius
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Flying {
    pub ball: Ball,
    pub age: f32,
    /// What it scored, and so what any skull that it knocks over scores.
    pub worth: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum BarrelPhase {
    Aiming,
    Rolling,
    Over,
}

#[derive(Debug, Clone, Serialize)]
pub struct Barrel {
    pub barrel: Ball,
    pub pillars: Vec<Vec2>,
    /// Those still standing.
    pub skulls: Vec<Vec2>,
    pub flying: Vec<Flying>,
    pub turn: BarrelPhase,
    pub kicks_left: u8,
    pub score: u32,
    /// What a skull is worth now.
    pub worth: u32,
    /// How many times every skull has gone down.
    pub cleared: usize,
    slow_ticks: u8,
    rng: Rng,
    #[serde(skip)]
    pub tuning: BarrelTuning,
}

impl Barrel {
    pub(super) fn new(rng: Rng, tuning: BarrelTuning) -> Self {
        let mut game = Self {
            barrel: Ball::resting(Vec2::new(2.4, FLOOR.y / 2.0)),
            pillars: Vec::new(),
            skulls: Vec::new(),
            flying: Vec::new(),
            turn: BarrelPhase::Aiming,
            kicks_left: tuning.kicks,
            score: 0,
            worth: 1,
            cleared: 0,
            slow_ticks: 0,
            rng,
            tuning,
        };
        game.rack();
        game
    }

    /// Each heap and pillar takes a spot of a loose grid, so the barrel fits between any two.
    fn rack(&mut self) {
        let grid = [2.6, 6.2, 9.8, 13.4].map(|x| [2.1, 5.0, 7.9].map(|y| Vec2::new(x, y)));
        let is_free = |spot: &Vec2| spot.distance(self.barrel.at) > 2.2;
        let mut spots: Vec<_> = grid.into_iter().flatten().filter(is_free).collect();
        self.rng.shuffle(&mut spots);
        spots.iter_mut().for_each(|spot| *spot += self.rng.scatter(0.3));
        let (first, most) = self.tuning.heaps;
        let (heaps, rest) = spots.split_at((usize::from(first) + self.cleared).min(most.into()));
        self.pillars = rest.iter().copied().take(self.tuning.pillars.into()).collect();
        let first_shape = self.rng.whole(0, HEAP_SHAPES.len() as i32 - 1) as usize;
        for (&spot, shape) in heaps.iter().zip(HEAP_SHAPES.iter().cycle().skip(first_shape)) {
            let way = self.rng.way() * SKULL_RADIUS * 2.2;
            self.skulls.extend(shape.iter().map(|&off| spot + way.rotate(off.into())));
        }
    }

    /// Where a kick would take the barrel: as far as its first bounce, and `beyond` metres more.
    pub fn course(&self, kick: Kick, beyond: f32) -> Vec<Vec2> {
        let mut ball =
            Ball { velocity: kick.velocity(&self.tuning), ..Ball::resting(self.barrel.at) };
        let (mut course, mut end) = (vec![ball.at], f32::INFINITY);
        while ball.velocity != Vec2::ZERO && ball.rolled < end {
            if ball
                .roll(BARREL_RADIUS, &self.pillars, &self.tuning, DT / f32::from(SUBSTEPS))
                .is_some()
            {
                course.push(ball.at);
                end = end.min(ball.rolled + beyond);
            }
        }
        course.push(ball.at);
        course
    }

    pub(super) fn kick(&mut self, kick: Kick, happened: &mut Vec<Happening>) -> bool {
        if self.turn != BarrelPhase::Aiming {
            return false;
        }
        (self.turn, self.barrel.velocity) = (BarrelPhase::Rolling, kick.velocity(&self.tuning));
        self.kicks_left -= 1;
        happened.push(Happening::Kicked { at: self.barrel.at, force: kick.force() });
        true
    }

    pub(super) fn step(&mut self, happened: &mut Vec<Happening>) {
        self.barrel.was = self.barrel.at;
        self.flying.iter_mut().for_each(|skull| skull.ball.was = skull.ball.at);
        if self.turn != BarrelPhase::Rolling {
            return;
        }
        let pace = if self.slow_ticks > 0 { SLOW_MOTION_PACE } else { 1.0 };
        self.slow_ticks = self.slow_ticks.saturating_sub(1);
        for _ in 0..SUBSTEPS {
            self.advance(pace * DT / f32::from(SUBSTEPS), happened);
        }
        if self.barrel.velocity == Vec2::ZERO && self.flying.is_empty() {
            self.end_kick(happened);
        }
    }

    fn advance(&mut self, dt: f32, happened: &mut Vec<Happening>) {
        if let Some(at) = self.barrel.roll(BARREL_RADIUS, &self.pillars, &self.tuning, dt) {
            self.worth = (self.worth + 1).min(MOST_WORTH);
            let speed = self.barrel.velocity.length();
            happened.push(Happening::Bounced { at, speed, worth: self.worth });
        }
        if self.knock(self.barrel, BARREL_RADIUS, self.worth, happened).is_some() {
            self.barrel.velocity *= self.tuning.kept_after_skull;
        }
        for index in 0..self.flying.len() {
            let skull = &mut self.flying[index];
            skull.age += dt;
            skull.ball.roll(SKULL_RADIUS, &self.pillars, &self.tuning, dt);
            let Flying { ball, worth, .. } = *skull;
            if ball.velocity.length() > LEAST_BLOW
                && let Some(given) = self.knock(ball, SKULL_RADIUS, worth, happened)
            {
                self.flying[index].ball.velocity -= given * 0.7;
            }
        }
        let shattered = self.flying.extract_if(.., |skull| skull.age >= FLIGHT_SECONDS);
        happened.extend(shattered.map(|skull| Happening::Shattered { at: skull.ball.at }));
    }

    /// Sends a skull that `by` touches flying, and returns its velocity.
    fn knock(
        &mut self,
        by: Ball,
        radius: f32,
        worth: u32,
        happened: &mut Vec<Happening>,
    ) -> Option<Vec2> {
        let touched = self.skulls.iter().position(|at| at.distance(by.at) < radius + SKULL_RADIUS);
        let at = self.skulls.remove(touched?);
        let way = toward(by.at, at).0;
        let velocity = way * (by.velocity.dot(way) * 0.9).clamp(2.5, 13.0);
        self.flying.push(Flying { ball: Ball { velocity, ..Ball::resting(at) }, age: 0.0, worth });
        self.score += worth;
        happened.push(Happening::Knocked { at, worth });
        if self.skulls.is_empty() {
            self.cleared += 1;
            self.kicks_left = self.kicks_left.saturating_add(KICKS_FOR_CLEARING);
            self.slow_ticks = SLOW_MOTION_TICKS;
            happened.push(Happening::Cleared);
        }
        Some(velocity)
    }

    fn end_kick(&mut self, happened: &mut Vec<Happening>) {
        self.worth = 1;
        self.turn = if self.kicks_left == 0 { BarrelPhase::Over } else { BarrelPhase::Aiming };
        if self.turn == BarrelPhase::Over {
            happened.push(Happening::Over);
        } else if self.skulls.is_empty() {
            self.rack();
            happened.push(Happening::Racked);
        }
    }
}
