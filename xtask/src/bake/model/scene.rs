//! Lights an illustration: a key light that casts shadows, and lamps wherever something glows.

use super::bounds::Bounds;
use super::mesh::{Triangle, Vertex};
use super::render::{Camera, Canvas, paint};
use crate::bake::image::Image;
use glam::{Quat, Vec2, Vec3, Vec3Swizzles, Vec4};
use std::collections::BTreeMap;

/// In the camera's space.
const KEY: Vec3 = Vec3::new(-0.48, 0.6, 0.64);
const SHADOW_SIDE: usize = 768;
/// Glowing triangles within a cell of this share of the scene make one lamp.
const LAMP_CELL: f32 = 0.1;
const LAMP_POWER: f32 = 1.6;

pub fn draw(triangles: &[Triangle], camera: &Camera, size: u32, outline: f32) -> Image {
    let to_view = camera.to_view();
    let shadows = Shadows::cast(triangles, to_view);
    let lamps = lamps(triangles, to_view, shadows.span * LAMP_CELL);
    paint(triangles, camera, size, outline, |point| {
        let Vertex { normal, tint, .. } = point;
        let sun = shadows.light_at(point);
        let key = normal.dot(KEY).max(0.0) * sun * Vec3::new(1.25, 1.06, 0.82);
        let sky = (0.25 + 0.09 * normal.y) * Vec3::new(0.85, 0.95, 1.25);
        let rim = normal.dot(Vec3::new(0.85, 0.35, -0.4)).max(0.0) * Vec3::new(0.6, 0.8, 1.2);
        let glow: Vec3 = lamps.iter().map(|lamp| lamp.light_at(point)).sum();
        let facing = normal.dot((KEY + Vec3::Z).normalize()).max(0.0);
        let sheen = libm::powf(facing, 36.0) * 0.45 * sun * tint.truncate().max_element();
        let lit = tint.truncate() * (key + sky + rim + glow) + sheen;
        lit.lerp(tint.truncate(), tint.w).min(Vec3::ONE).extend(1.0)
    })
}

/// What the key light sees.
struct Shadows {
    canvas: Canvas,
    to_light: Quat,
    centre: Vec3,
    span: f32,
}

impl Shadows {
    fn cast(triangles: &[Triangle], to_view: Quat) -> Self {
        let to_light = Quat::from_rotation_arc(KEY.normalize(), Vec3::Z);
        let seen =
            Bounds::of(triangles.iter().flatten().map(|it| to_light * to_view * it.position));
        let (centre, span) = (seen.centre(), seen.size().max_element());
        let mut shadows = Self { canvas: Canvas::new(SHADOW_SIDE), to_light, centre, span };
        for triangle in triangles {
            let corners = triangle.map(|vertex| shadows.project(to_view * vertex.position));
            shadows.canvas.fill(corners, |_| Vec4::ONE);
        }
        shadows
    }

    /// To the canvas's pixels, depth included.
    fn project(&self, point: Vec3) -> Vec3 {
        let point = (self.to_light * point - self.centre) / self.span;
        (point * Vec3::new(1.0, -1.0, 1.0) + 0.5) * SHADOW_SIDE as f32
    }

    /// From 0 in full shadow to 1, with a soft edge.
    fn light_at(&self, point: Vertex) -> f32 {
        // Lifted off its surface, which would otherwise shade itself.
        let at = self.project(point.position + point.normal * self.span * 5.0 / SHADOW_SIDE as f32);
        let around = (0..16).map(|tap| Vec2::new((tap % 4) as f32, (tap / 4) as f32) * 2.0 - 3.0);
        let lit = around.filter(|&step| self.canvas.depth(at.xy() + step) < at.z + 3.0);
        lit.count() as f32 / 16.0
    }
}

#[derive(Default)]
struct Lamp {
    at: Vec3,
    /// Its colour times its area.
    light: Vec3,
    area: f32,
}

impl Lamp {
    fn light_at(&self, point: Vertex) -> Vec3 {
        let way = self.at - point.position;
        let facing = point.normal.dot(way.normalize_or_zero()).max(0.0);
        self.light * LAMP_POWER * facing / (way.length_squared() + self.area)
    }
}

fn lamps(triangles: &[Triangle], to_view: Quat, cell: f32) -> Vec<Lamp> {
    let mut cells: BTreeMap<[i32; 3], Lamp> = BTreeMap::new();
    for triangle in triangles.iter().filter(|triangle| triangle[0].tint.w > 0.5) {
        let [a, b, c] = triangle.map(|vertex| to_view * vertex.position);
        let (centre, area) = ((a + b + c) / 3.0, (b - a).cross(c - a).length() / 2.0);
        let lamp = cells.entry((centre / cell).floor().as_ivec3().into()).or_default();
        lamp.at += centre * area;
        lamp.light += triangle[0].tint.truncate() * area;
        lamp.area += area;
    }
    let lamps = cells.into_values().filter(|lamp| lamp.area > 0.0);
    lamps.map(|lamp| Lamp { at: lamp.at / lamp.area, ..lamp }).collect()
}
