//! Billboards, floor marks and glows, gathered into one mesh for each layer.

use std::f32::consts::TAU;

use fyrox::scene::Scene;
use glam::{Vec2, Vec3, Vec4};

use super::{
    assets,
    gpu::{self, Geometry, Materials, Node, Pass, Surface, Vertex},
    paint::{Rgb, lift},
};
use crate::{data::listed, hud::Lens};

listed! {
    /// A picture of `art/pictures/sprites.svg`. Only its alpha is used.
    Sprite {
        Ember = "ember",
        Spark = "spark",
        Smoke = "smoke",
        Dust = "dust",
        Soul = "soul",
        SoulTrail = "soul_trail",
        BloodMist = "blood_mist",
        BloodStain = "blood_stain",
        Fog = "fog",
        Halo = "halo",
        HitFlash = "hit_flash",
        HolyRay = "holy_ray",
        Flame = "flame",
        Ash = "ash",
        Wave = "wave",
        Solid = "solid",
        Crack = "crack",
        Diamond = "diamond",
        Seal = "seal",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Floor,
    Air,
    /// Seen through walls and figures.
    Over,
}

const PLAIN_FLOOR: usize = 3;
const PLAIN_AIR: usize = 4;

/// A sprite's colour, and how it meets what is behind it.
#[derive(Debug, Clone, Copy)]
pub struct Ink {
    colour: Rgb,
    alpha: f32,
    lit: f32,
    adds: f32,
}

impl Ink {
    /// Light, added to the picture.
    pub const fn glow(colour: Rgb, alpha: f32) -> Self {
        Self { colour, alpha, lit: 0.0, adds: 1.0 }
    }

    /// Covers the picture, as bright in the dark as by a torch.
    pub const fn flat(colour: Rgb, alpha: f32) -> Self {
        Self { colour, alpha, lit: 0.0, adds: 0.0 }
    }

    /// Covers the picture, and is lit like the floor.
    pub const fn matter(colour: Rgb, alpha: f32) -> Self {
        Self { colour, alpha, lit: 1.0, adds: 0.0 }
    }

    pub fn faded(self, share: f32) -> Self {
        Self { alpha: self.alpha * share, ..self }
    }

    fn vertex(self, at: Vec3, uv: Vec2) -> Vertex {
        let [red, green, blue] = self.colour.bytes();
        let paint = [red, green, blue, (self.alpha * 255.0) as u8];
        Vertex { at, paint, extra: Vec4::new(uv.x, uv.y, self.lit, self.adds) }
    }
}

/// One frame of a sprite; the number wraps round.
#[derive(Debug, Clone, Copy)]
pub struct Picture(pub Sprite, pub usize);

impl From<Sprite> for Picture {
    fn from(sprite: Sprite) -> Self {
        Self(sprite, 0)
    }
}

pub struct Sprites {
    /// Each sprite's frames, as their two corners in the atlas.
    frames: [Vec<[Vec2; 2]>; Sprite::ALL.len()],
    /// By [`Layer`], and then what needs no picture on the floor and in the air.
    layers: [(Geometry, Surface, Node); 5],
    up: Vec3,
    ahead: Vec3,
    /// Multiplies the alpha of what is added now.
    pub opacity: f32,
}

impl Sprites {
    pub fn new(scene: &mut Scene, materials: &Materials) -> Self {
        let sheet = assets::sheet("sprites");
        if let Some(atlas) =
            assets::picture("sprites").and_then(|it| gpu::picture(it, gpu::Filter::Quick))
        {
            materials.bind("spriteMap", &atlas);
        }
        let frames = Sprite::ALL.map(|sprite| {
            let places = sheet.iter().flat_map(|sheet| sheet.frames(sprite.key()));
            places.map(|uv| [uv.min, uv.max].map(|at| Vec2::new(at.x, at.y))).collect()
        });
        let layers =
            [Pass::Decal, Pass::Air, Pass::Over, Pass::PlainDecal, Pass::PlainAir].map(|pass| {
                let surface = Surface::new();
                let node = Node::new(scene, &surface, materials, pass);
                (Geometry::default(), surface, node)
            });
        Self { frames, layers, up: Vec3::Y, ahead: Vec3::NEG_Z, opacity: 1.0 }
    }

    pub fn begin(&mut self, lens: &Lens) {
        (self.up, self.ahead) = (Vec3::X.cross(lens.ahead), lens.ahead);
    }

    pub fn flush(&mut self, scene: &mut Scene) {
        for (geometry, surface, node) in &mut self.layers {
            node.show(scene, !geometry.triangles.is_empty());
            surface.write(geometry);
            geometry.clear();
        }
    }

    fn corners(&self, Picture(sprite, frame): Picture) -> [Vec2; 2] {
        let frames = &self.frames[sprite as usize];
        // A missing sprite is drawn as the whole atlas: ugly, but there.
        frames.get(frame % frames.len().max(1)).copied().unwrap_or([Vec2::ZERO, Vec2::ONE])
    }

    /// A sprite round `at`; the two axes reach to its right edge and its top.
    pub fn quad(&mut self, layer: Layer, picture: Picture, at: Vec3, axes: [Vec3; 2], ink: Ink) {
        let ([least, most], [right, up]) = (self.corners(picture), axes);
        let ink = ink.faded(self.opacity);
        self.layers[layer as usize].0.quad([
            ink.vertex(at - right - up, Vec2::new(least.x, most.y)),
            ink.vertex(at + right - up, most),
            ink.vertex(at + right + up, Vec2::new(most.x, least.y)),
            ink.vertex(at - right + up, least),
        ]);
    }

    /// Faces the camera, in the air.
    pub fn billboard(&mut self, picture: impl Into<Picture>, at: Vec3, radius: f32, ink: Ink) {
        self.turned(Layer::Air, picture.into(), at, Vec2::X * radius, ink);
    }

    /// Faces the camera; `reach` leads from its centre to its right edge, on screen.
    pub fn turned(&mut self, layer: Layer, picture: Picture, at: Vec3, reach: Vec2, ink: Ink) {
        let axes = [reach, reach.perp()].map(|axis| Vec3::X * axis.x + self.up * axis.y);
        self.quad(layer, picture, at, axes, ink);
    }

    /// Lies on the floor.
    pub fn decal(&mut self, picture: impl Into<Picture>, at: Vec2, reach: Vec2, ink: Ink) {
        let axes = [lift(reach, 0.0), lift(-reach.perp(), 0.0)];
        self.quad(Layer::Floor, picture.into(), lift(at, 0.03), axes, ink);
    }

    /// A soft disc on the floor.
    pub fn blob(&mut self, at: Vec2, radius: f32, ink: Ink) {
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(Vec2::from);
        let ink = ink.faded(self.opacity);
        self.layers[PLAIN_FLOOR]
            .0
            .quad(corners.map(|out| ink.vertex(lift(at + out * radius, 0.03), out)));
    }

    /// Stretched with its foot at `from` and its top at `to`.
    pub fn streak(&mut self, sprite: Sprite, from: Vec3, to: Vec3, half_width: f32, ink: Ink) {
        let along = (to - from) / 2.0;
        let across = self.ahead.cross(along).normalize_or(Vec3::X) * half_width;
        self.quad(Layer::Air, sprite.into(), from + along, [across, along], ink);
    }

    /// A plain strip through pairs of points, each with its own ink.
    pub fn strip(&mut self, layer: Layer, rungs: impl Iterator<Item = [(Vec3, Ink); 2]>) {
        let [least, most] = self.corners(Sprite::Solid.into());
        let (layer, uv) = match layer {
            Layer::Floor => (PLAIN_FLOOR, Vec2::ZERO),
            Layer::Air => (PLAIN_AIR, Vec2::ZERO),
            Layer::Over => (layer as usize, least.midpoint(most)),
        };
        let geometry = &mut self.layers[layer].0;
        for (rung, ends) in rungs.enumerate() {
            let next = geometry.vertices.len() as u32;
            let vertex = |(at, ink): (Vec3, Ink)| ink.faded(self.opacity).vertex(at, uv);
            geometry.vertices.extend(ends.map(vertex));
            if rung > 0 {
                geometry.triangles.extend([[next - 2, next - 1, next], [next - 1, next + 1, next]]);
            }
        }
    }

    /// A level band between two radii, each with its ink, from one angle to another.
    pub fn arc(&mut self, layer: Layer, at: Vec3, angles: (f32, f32), edges: [(f32, Ink); 2]) {
        let rungs = ways(angles, edges[1].0)
            .map(|(_, way)| edges.map(|(radius, ink)| (at + lift(way * radius, 0.0), ink)));
        self.strip(layer, rungs);
    }

    /// A line round a circle on the floor.
    pub fn ring(&mut self, layer: Layer, at: Vec2, radius: f32, width: f32, ink: Ink) {
        self.arc(layer, lift(at, 0.04), (0.0, TAU), [(radius - width, ink), (radius, ink)]);
    }
}

/// Directions from one angle to another, each with its share of the way: enough to look round.
pub fn ways((from, to): (f32, f32), radius: f32) -> impl Iterator<Item = (f32, Vec2)> {
    let steps = ((to - from).abs() * (2.5 + radius)).clamp(2.0, 48.0) as usize;
    (0..=steps).map(move |step| {
        let share = step as f32 / steps as f32;
        (share, Vec2::from_angle(from + (to - from) * share))
    })
}
