//! Particles, thrown out in bursts.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use crate::view::{
    canvas::Canvas,
    paint::{ease_out, lift, roll_of},
    sprites::{Ink, Layer, Picture, Sprite},
};

const MOST: usize = 700;

/// A kind of particle, and how a handful of it is thrown.
#[derive(Debug, Clone, Copy)]
pub struct ParticleBurst {
    pub sprite: Sprite,
    pub count: u32,
    /// Outwards and upwards, in metres a second.
    pub speed: (f32, f32),
    pub gravity: f32,
    /// At birth and at death.
    pub radius: (f32, f32),
    pub seconds: f32,
}

impl ParticleBurst {
    const fn of(
        sprite: Sprite,
        count: u32,
        speed: (f32, f32),
        radius: (f32, f32),
        seconds: f32,
    ) -> Self {
        Self { sprite, count, speed, gravity: 0.0, radius, seconds }
    }

    const fn falling(self) -> Self {
        Self { gravity: 14.0, ..self }
    }

    pub const fn times(self, factor: u32) -> Self {
        Self { count: self.count * factor, ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        let (speed, radius) = (self.speed, self.radius);
        Self {
            speed: (speed.0 * scale, speed.1),
            radius: (radius.0 * scale, radius.1 * scale),
            ..self
        }
    }

    pub const FLASH: Self = Self::of(Sprite::HitFlash, 1, (0.0, 0.0), (0.3, 0.55), 0.13);
    pub const SPARKS: Self = Self::of(Sprite::Spark, 3, (7.0, 4.0), (0.09, 0.04), 0.32).falling();
    pub const CHIPS: Self = Self::of(Sprite::Ash, 4, (3.5, 5.0), (0.11, 0.08), 0.65).falling();
    pub const DUST: Self = Self::of(Sprite::Dust, 2, (1.8, 0.9), (0.25, 0.65), 0.7);
    pub const SMOKE: Self = Self::of(Sprite::Smoke, 3, (2.0, 1.5), (0.4, 0.95), 0.95);
    pub const MIST: Self = Self::of(Sprite::BloodMist, 2, (1.8, 1.0), (0.25, 0.6), 0.45);
    pub const FLAMES: Self = Self::of(Sprite::Flame, 4, (3.2, 1.8), (0.45, 0.2), 0.42);
    pub const EMBERS: Self = Self::of(Sprite::Ember, 5, (2.2, 2.6), (0.1, 0.03), 0.9);
    pub const GLINTS: Self = Self::of(Sprite::HitFlash, 3, (1.6, 2.4), (0.2, 0.04), 0.5);
    pub const FEATHERS: Self = Self::of(Sprite::Ash, 5, (2.8, 0.3), (0.13, 0.09), 0.8);
}

struct Particle {
    kind: ParticleBurst,
    ink: Ink,
    at: Vec3,
    velocity: Vec3,
    /// From 0 to 1.
    own: f32,
    done: f32,
}

#[derive(Default)]
pub struct Particles {
    live: Vec<Particle>,
    rolls: u32,
}

impl Particles {
    /// From 0 to 1.
    pub fn roll(&mut self) -> f32 {
        self.rolls = self.rolls.wrapping_add(1);
        roll_of(self.rolls, 7)
    }

    pub fn burst(&mut self, kind: ParticleBurst, at: Vec3, ink: Ink) {
        self.blow(kind, at, Vec2::ZERO, ink);
    }

    /// A burst carried along by `wind`.
    pub fn blow(&mut self, kind: ParticleBurst, at: Vec3, wind: Vec2, ink: Ink) {
        // A crowded screen gets thinner bursts, rather than none.
        let count = if self.live.len() > MOST / 2 { kind.count.div_ceil(3) } else { kind.count };
        for _ in 0..count.min((MOST - self.live.len()) as u32) {
            let out =
                Vec2::from_angle(self.roll() * TAU) * kind.speed.0 * (0.3 + 0.7 * self.roll());
            let velocity = lift(out + wind, kind.speed.1 * (0.4 + 0.6 * self.roll()));
            let own = self.roll();
            self.live.push(Particle { kind, ink, at, velocity, own, done: 0.0 });
        }
    }

    pub fn advance(&mut self, dt: f32) {
        let drag = (-3.0 * dt).exp();
        self.live.retain_mut(|it| {
            it.velocity *= Vec3::new(drag, 1.0, drag);
            it.velocity.y -= it.kind.gravity * dt;
            it.at += it.velocity * dt;
            if it.at.y < 0.06 {
                (it.at.y, it.velocity.y) = (0.06, it.velocity.y * -0.35);
            }
            it.done += dt / (it.kind.seconds * (0.75 + 0.5 * it.own));
            it.done < 1.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for it in &self.live {
            let (from, to) = it.kind.radius;
            let radius = from + (to - from) * ease_out(it.done);
            let ink = it.ink.faded(((1.0 - it.done) * 1.8).min(1.0));
            let (sprite, variant) = (it.kind.sprite, (it.own * 64.0) as usize);
            let (frame, turn) = match sprite {
                Sprite::Spark => {
                    canvas.sprites.streak(sprite, it.at - it.velocity * 0.06, it.at, radius, ink);
                    continue;
                }
                Sprite::Flame => (variant + (it.done * 10.0) as usize, 0.0),
                Sprite::Smoke => ((it.done * 16.0) as usize, it.own * TAU),
                Sprite::Ash => (variant, it.own * TAU + it.done * 7.0),
                _ => (variant, it.own * TAU),
            };
            canvas.sprites.turned(
                Layer::Air,
                Picture(sprite, frame),
                it.at,
                Vec2::from_angle(turn) * radius,
                ink,
            );
        }
    }
}
