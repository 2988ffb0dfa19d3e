//! Cards that blend, in one draw for each shader.

use glam::{Vec3, Vec4};

use super::{
    camera::Eye,
    gpu::{Geometry, Part, RenderContext},
    shaders::Shader,
};

/// As `effect.shader` numbers them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Puff,
    Drop,
    Ring,
    Star,
    Bubble,
    Shard,
}

pub struct Cards {
    shadows: Geometry,
    streams: Geometry,
    puffs: Geometry,
    shapes: Geometry,
    pub eye: Eye,
}

pub struct CardsView([Part; 4]);

impl CardsView {
    pub fn new(render: &mut RenderContext) -> Self {
        let shaders = [Shader::Shadow, Shader::Stream, Shader::Puff, Shader::Effect];
        Self(shaders.map(|shader| Part::of(render, shader, Geometry::default())))
    }

    pub fn draw(&mut self, render: &mut RenderContext, cards: Cards) {
        let layers = [cards.shadows, cards.streams, cards.puffs, cards.shapes];
        for (part, geometry) in self.0.iter_mut().zip(layers) {
            part.rewrite(render, geometry);
        }
    }
}

impl Cards {
    pub fn new(eye: Eye) -> Self {
        let [shadows, streams, puffs, shapes] = Default::default();
        Self { shadows, streams, puffs, shapes, eye }
    }

    pub fn facing(&mut self, at: Vec3, radius: f32, shape: Shape, colour: Vec4) {
        let (right, up) = self.eye.card_axes(at);
        self.card(at, right * radius, up * radius, shape, colour);
    }

    pub fn lying(&mut self, at: Vec3, normal: Vec3, radius: f32, shape: Shape, colour: Vec4) {
        let (right, up) = normal.any_orthonormal_pair();
        self.card(at, right * radius, up * radius, shape, colour);
    }

    /// A dark puff that lies under all other cards.
    pub fn shadow(&mut self, at: Vec3, normal: Vec3, radius: f32, colour: Vec4) {
        let (right, up) = normal.any_orthonormal_pair();
        self.shadows.card(at, right * radius, up * radius, 0.0, colour);
    }

    /// A ribbon that faces the eye, through knots of a place, a half width, a phase and a colour.
    pub fn stream(&mut self, knots: &[(Vec3, f32, f32, Vec4)]) {
        for (index, &(at, width, phase, colour)) in knots.iter().enumerate() {
            let along =
                knots[(index + 1).min(knots.len() - 1)].0 - knots[index.saturating_sub(1)].0;
            let aside = along.cross(at - self.eye.position).normalize_or(self.eye.right) * width;
            let next = self.streams.vertices.len() as u32;
            for side in [-1.0, 1.0] {
                self.streams.vertex(at + aside * side, Vec3::new(side, phase, 0.0), colour);
            }
            if index > 0 {
                self.streams.join([next - 2, next - 1, next + 1, next]);
            }
        }
    }

    /// A drop, drawn out along its flight.
    pub fn streak(&mut self, at: Vec3, velocity: Vec3, radius: f32, colour: Vec4) {
        let way = (at - self.eye.position).normalize_or_zero();
        let (along, speed) = velocity.reject_from_normalized(way).normalize_and_length();
        self.card(
            at,
            way.cross(along) * radius,
            along * (radius + speed * 0.009),
            Shape::Drop,
            colour,
        );
    }

    fn card(&mut self, at: Vec3, right: Vec3, up: Vec3, shape: Shape, colour: Vec4) {
        let layer = if shape == Shape::Puff { &mut self.puffs } else { &mut self.shapes };
        layer.card(at, right, up, f32::from(shape as u8), colour);
    }
}
