//! What never moves: the floor, the hoop, the desert and the sky.

use std::f32::consts::TAU;

use fyrox::core::math::TriangleDefinition;
use glam::{Vec2, Vec3, Vec4};

use super::layer::{Geometry, Vertex};
use crate::{
    animation::{DISC_HEIGHT, Glows, colour, noise},
    camera::{Lens, lift},
};

const SIDES: u32 = 64;
const SKY_RADIUS: f32 = 130.0;
/// As `FOG` in `light.glsl`.
const HORIZON: Vec3 = Vec3::new(0.007, 0.014, 0.052);
const ZENITH: Vec3 = Vec3::new(0.0008, 0.0016, 0.008);
const HOOP_HEIGHT: f32 = 0.32;

/// A surface turned about the Y axis.
#[derive(Default)]
struct Lathe {
    vertices: Vec<Vertex>,
    triangles: Vec<TriangleDefinition>,
}

impl Lathe {
    /// Each point is `(radius, height)`. Going outwards, the surface faces up.
    fn turn(&mut self, profile: &[(Vec2, Vec4)]) -> &mut Self {
        let first = self.vertices.len() as u32;
        for (index, &(point, colour)) in profile.iter().enumerate() {
            let (before, after) = (index.saturating_sub(1), (index + 1).min(profile.len() - 1));
            let normal = (profile[after].0 - profile[before].0).perp().normalize_or(Vec2::Y);
            self.vertices.extend((0..SIDES).map(|side| {
                let way = Vec2::from_angle(side as f32 / SIDES as f32 * TAU);
                let (at, normal) = (lift(way * point.x, point.y), lift(way * normal.x, normal.y));
                Vertex { at: at.into(), normal: normal.into(), colour: colour.into(), part: 0.0 }
            }));
        }
        for ring in (first..).step_by(SIDES as usize).take(profile.len() - 1) {
            for side in 0..SIDES {
                let (here, next) = (ring + side, ring + (side + 1) % SIDES);
                let halves = [[here, next, next + SIDES], [here, next + SIDES, here + SIDES]];
                self.triangles.extend(halves.map(TriangleDefinition));
            }
        }
        self
    }

    fn finish(self) -> Geometry {
        Geometry::new(self.vertices, self.triangles)
    }
}

/// It has many rings because it is lit by vertex.
pub fn floor(radius: f32) -> Geometry {
    let ring = |index: u8| (Vec2::X * radius * f32::from(index) / 12.0, Vec4::ONE);
    let mut lathe = Lathe::default();
    lathe.turn(&(0..=12).map(ring).collect::<Vec<_>>());
    lathe.finish()
}

pub fn surroundings(radius: f32) -> Geometry {
    let point = |radius: f32, height: f32, colour: Vec4| (Vec2::new(radius, height), colour);
    let (steel, sand) = (Vec4::new(0.02, 0.04, 0.13, 1.0), Vec4::new(0.02, 0.022, 0.07, 1.0));
    let neon = Vec3::new(0.25, 0.92, 1.0).extend(0.0);
    let hoop = (0..=6u8).map(|step| {
        let round = Vec2::from_angle(-f32::from(step) / 6.0 * TAU) * 0.1;
        point(radius + 0.1 + round.x, HOOP_HEIGHT + round.y, neon)
    });
    let beyond = [0.6, 3.0, 7.0, 14.0, 26.0, 45.0, 80.0];
    let mut desert = beyond.map(|far| point(radius + far, -DISC_HEIGHT, sand)).to_vec();
    desert.push(point(SKY_RADIUS, -DISC_HEIGHT, sand));
    let sky =
        [(-0.01, 0.0), (0.05, 0.35), (0.14, 0.7), (0.35, 0.95), (1.571, 1.0)].map(|(up, dark)| {
            (Vec2::from_angle(up) * SKY_RADIUS, HORIZON.lerp(ZENITH, dark).extend(0.0))
        });
    let mut lathe = Lathe::default();
    lathe.turn(&hoop.collect::<Vec<_>>());
    lathe.turn(&[point(radius, 0.0, steel), point(radius + 0.6, 0.0, steel)]);
    lathe.turn(&[point(radius + 0.6, 0.0, steel), point(radius + 0.6, -DISC_HEIGHT, steel)]);
    lathe.turn(&desert).turn(&sky);
    lathe.finish()
}

/// The hoop's halo and the stars. All face the arena's centre.
pub fn halos(radius: f32) -> Geometry {
    let towards = |forward| {
        Glows::facing(&Lens { eye: Vec3::Y * HOOP_HEIGHT, forward, fov: 1.0, aspect: 1.0 })
    };
    let mut hoop = towards(Vec3::Z);
    let on_hoop =
        |side: u32| lift(Vec2::from_angle(side as f32 / SIDES as f32 * TAU) * radius, HOOP_HEIGHT);
    for side in 0..SIDES {
        hoop.beam([on_hoop(side), on_hoop(side + 1)], 0.65, [colour::CYAN * 0.3; 2]);
    }
    let mut vertices = hoop.vertices;
    for star in 0..520 {
        let (size, up) = (noise(star, 2).powi(4), 0.04 + 0.75 * noise(star, 1).powi(2));
        let way = lift(Vec2::from_angle(noise(star, 0) * TAU), up).normalize();
        let light = colour::PALE_CYAN.lerp(colour::WHITE, noise(star, 3)) * (0.15 + 0.6 * size);
        let mut glows = towards(way);
        glows.star(way * (SKY_RADIUS - 8.0), 0.6 + 0.9 * size, light);
        vertices.append(&mut glows.vertices);
    }
    Geometry::of_glows(&vertices)
}
