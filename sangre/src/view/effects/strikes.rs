//! The trace that an instant blow leaves in the air.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::{
    math::Shape,
    state::StrikeLook,
    view::{
        canvas::Canvas,
        paint::{Rgb, WHITE, ease_out, lift, roll_of},
        sprites::{Ink, Layer, Sprite, ways},
    },
};

const WAIST: f32 = 0.6;

pub struct StrikeEffect {
    pub at: Vec2,
    pub shape: Shape,
    pub look: StrikeLook,
    pub colour: Rgb,
    /// From 0 to 1.
    pub done: f32,
}

impl StrikeEffect {
    pub fn seconds(&self) -> f32 {
        match self.look {
            StrikeLook::Thrust | StrikeLook::Arc => 0.22,
            StrikeLook::Slash | StrikeLook::Spray => 0.3,
            StrikeLook::Blast | StrikeLook::Wave | StrikeLook::Pull => 0.42,
            StrikeLook::Beam | StrikeLook::Pillar => 0.5,
        }
    }

    /// Which way it goes, how far, and its half angle (or half width, for a lane).
    pub fn extent(&self) -> (Vec2, f32, f32) {
        match self.shape {
            Shape::Circle { radius } | Shape::Ring { outer: radius, .. } => {
                (Vec2::Y, radius, TAU / 2.0)
            }
            Shape::Fan { way, radius, half_angle } => (way, radius, half_angle),
            Shape::Lane { way, length, half_width } => (way, length, half_width),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let ((way, reach, spread), at) = (self.extent(), self.at);
        let (out, left) = (ease_out(self.done * 1.7), ((1.0 - self.done) * 1.6).min(1.0));
        let ink = Ink::glow(self.colour, left);
        let angles = (way.to_angle() - spread, way.to_angle() + spread);
        let is_lane = matches!(self.shape, Shape::Lane { .. });
        match self.look {
            StrikeLook::Arc => self.bolt(canvas, at + way * reach, ink),
            StrikeLook::Beam => self.beam(canvas, ink, left),
            StrikeLook::Pillar => {
                canvas.beam(at, 7.0, reach * 0.7 * left, ink);
                canvas.beam(at, 7.0, reach * 0.25 * left, Ink::glow(WHITE, left));
                canvas.sprites.decal(Sprite::Wave, at, Vec2::X * reach * 1.1 * out, ink);
            }
            _ if is_lane => {
                let (tail, tip) =
                    (at + way * reach * self.done * 0.6, at + way * reach * (0.4 + 0.65 * out));
                let (tail, tip) = (lift(tail, WAIST), lift(tip, WAIST));
                canvas.sprites.streak(Sprite::Spark, tail, tip, spread * 1.1, ink.faded(0.5));
                canvas.sprites.streak(
                    Sprite::Spark,
                    tail,
                    tip,
                    spread * 0.22,
                    Ink::glow(WHITE, left),
                );
            }
            StrikeLook::Slash | StrikeLook::Thrust => {
                let swept = (angles.1, angles.1 - 2.0 * spread * (0.3 + 0.7 * out));
                crescent(canvas, at, swept, reach, (1.0 / reach).min(0.45), ink.faded(0.65));
                crescent(
                    canvas,
                    at,
                    swept,
                    reach,
                    0.16 / reach.max(1.0),
                    Ink::glow(WHITE, left * 0.9),
                );
            }
            StrikeLook::Spray => {
                let rungs = ways(angles, reach + 3.0).map(|(share, way)| {
                    let ink = ink.faded(4.0 * share * (1.0 - share));
                    [
                        (lift(at + way * 0.3, 0.3), ink.faded(0.7)),
                        (lift(at + way * reach * out, 0.3), ink.faded(0.0)),
                    ]
                });
                canvas.sprites.strip(Layer::Air, rungs);
            }
            StrikeLook::Blast => {
                canvas.sprites.decal(Sprite::Wave, at, Vec2::X * reach * 1.1 * out, ink.faded(0.9));
                let flash = ink.faded((1.0 - self.done * 2.0).max(0.0));
                canvas.sprites.billboard(
                    Sprite::Halo,
                    lift(at, WAIST),
                    reach.min(2.5) * 1.2,
                    flash,
                );
            }
            StrikeLook::Wave | StrikeLook::Pull => {
                let radius = reach * if self.look == StrikeLook::Wave { out } else { 1.05 - out };
                let edges =
                    [(radius - (radius * 0.2).min(0.6), ink.faded(0.0)), (radius, ink.faded(0.5))];
                canvas.sprites.arc(Layer::Air, lift(at, 0.25), angles, edges);
            }
        }
    }

    /// A lane of light: white down its middle, and fading to its edges.
    fn beam(&self, canvas: &mut Canvas, ink: Ink, left: f32) {
        let (way, reach, half_width) = self.extent();
        for (width, ink) in [(half_width * 1.3, ink), (half_width * 0.5, Ink::glow(WHITE, left))] {
            for side in [-width * left, width * left] {
                let rungs =
                    [(0.0, 0.0), (0.06, 1.0), (0.9, 0.8), (1.0, 0.0)].map(|(along, alpha)| {
                        let middle = self.at + way * reach * along;
                        let edge = lift(middle + way.perp() * side, WAIST);
                        [(lift(middle, WAIST), ink.faded(alpha)), (edge, ink.faded(0.0))]
                    });
                canvas.sprites.strip(Layer::Air, rungs.into_iter());
            }
        }
    }

    fn bolt(&self, canvas: &mut Canvas, to: Vec2, ink: Ink) {
        const BENDS: u32 = 6;
        let across = (to - self.at).normalize_or_zero().perp();
        for (half_width, ink) in
            [(0.13, ink.faded(0.6)), (0.035, Ink::glow(WHITE, 1.0 - self.done))]
        {
            let rungs = (0..=BENDS).map(|bend| {
                let wander = roll_of(bend + (self.done * 4.0) as u32 * 9, to.x.to_bits()) - 0.5;
                let at = self.at.lerp(to, bend as f32 / BENDS as f32)
                    + across * wander * 0.7 * f32::from(bend % BENDS != 0);
                [-half_width, half_width].map(|side| (lift(at + across * side, WAIST + 0.2), ink))
            });
            canvas.sprites.strip(Layer::Air, rungs);
        }
    }
}

/// A blade's path: thin and faint where it began, and thick near where it is now.
fn crescent(
    canvas: &mut Canvas,
    at: Vec2,
    angles: (f32, f32),
    reach: f32,
    thickness: f32,
    ink: Ink,
) {
    let rungs = ways(angles, reach + 3.0).map(|(share, way)| {
        let belly = (share * share * std::f32::consts::PI).sin().max(0.0).sqrt();
        let inner = reach * (1.0 - thickness * belly);
        let ink = ink.faded(0.25 + 0.75 * share);
        [(lift(at + way * inner, WAIST), ink.faded(0.0)), (lift(at + way * reach, WAIST), ink)]
    });
    canvas.sprites.strip(Layer::Air, rungs);
}
