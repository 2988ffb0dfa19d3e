//! Darkens the colours where little of the sky is in sight, and makes them linear.

use super::rays::Tree;
use super::{Triangle, area_vector, corners, spot};
use crate::bake::image::to_linear;
use crate::bake::model::figure::Settings;
use crate::bake::model::lump::Lump;
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

/// Each corner of a triangle casts a different third of the rays; a vertex gathers them all.
const RAYS: usize = 48;
const GOLDEN_ANGLE: f32 = 2.399_963;
/// The usual reach, as a share of the figure's length.
const REACH: f32 = 0.25;
/// What is taken for a vertex whose faces are hidden near it.
const UNSEEN: f32 = 0.4;
const DARKEST: f32 = 0.12;

/// The occlusion seen from a face, near one of its corners.
struct Reading {
    normal: Vec3,
    weight: f32,
    occlusion: f32,
}

pub fn apply(meshes: &mut [Vec<Triangle>], lumps: &[Lump], settings: &Settings, length: f32) {
    let sky = Sky {
        tree: Tree::new(&mut meshes.iter().flatten().map(corners).collect::<Vec<_>>()),
        reach: settings.reach.unwrap_or(length * REACH).max(1e-4),
        directions: std::array::from_fn(|ray| {
            let spread = (ray as f32 + 0.5) / RAYS as f32;
            let across = Vec2::from_angle(ray as f32 * GOLDEN_ANGLE) * spread.sqrt();
            across.extend((1.0 - spread).sqrt())
        }),
    };
    for (lump, mesh) in lumps.iter().zip(meshes) {
        let covers: Vec<&Lump> = (lumps.iter())
            .filter(|other| !std::ptr::eq(*other, lump))
            .filter(|other| other.bounds.intersection(lump.bounds).is_some())
            .collect();
        let readings = sky.read(if settings.occlusion > 0.0 { mesh } else { &[] }, &covers);
        for vertex in mesh.iter_mut().flatten() {
            let near = readings.get(&spot(vertex.position));
            let occlusion = near.map_or(UNSEEN, |near| gather(near, vertex.normal));
            let glow = vertex.tint.w;
            let light = (1.0 - occlusion * settings.occlusion * (1.0 - glow)).max(DARKEST);
            vertex.tint = (vertex.tint.truncate().map(to_linear) * light).extend(glow);
        }
    }
}

fn gather(readings: &[Reading], normal: Vec3) -> f32 {
    let (mut sum, mut total) = (0.0, 0.0);
    for reading in readings {
        let weight = reading.weight * (reading.normal.dot(normal) - 0.2).max(0.0);
        sum += reading.occlusion * weight;
        total += weight;
    }
    if total > 0.0 { sum / total } else { UNSEEN }
}

struct Sky {
    tree: Tree,
    reach: f32,
    /// About +Z, and denser near it, as light is weighted on a matt surface.
    directions: [Vec3; RAYS],
}

impl Sky {
    fn read(&self, mesh: &[Triangle], covers: &[&Lump]) -> BTreeMap<[i32; 3], Vec<Reading>> {
        let mut readings: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for points in mesh.iter().map(corners) {
            let (normal, area) = area_vector(points).normalize_and_length();
            let centre = points.iter().sum::<Vec3>() / 3.0;
            for (corner, point) in points.into_iter().enumerate() {
                let origin = point.lerp(centre, 0.4) + normal * self.reach * 0.002;
                // A buried corner would otherwise blacken the part of its face that shows.
                let is_in =
                    |lump: &&Lump| lump.bounds.contains(origin) && lump.distance(origin) < 0.0;
                if !covers.iter().any(is_in) {
                    let occlusion = self.occlusion(origin, normal, corner);
                    let reading = Reading { normal, weight: area.sqrt(), occlusion };
                    readings.entry(spot(point)).or_default().push(reading);
                }
            }
        }
        readings
    }

    fn occlusion(&self, origin: Vec3, normal: Vec3, third: usize) -> f32 {
        let (right, up) = normal.any_orthonormal_pair();
        let blocked = self.directions.iter().skip(third).step_by(3).map(|to| {
            let direction = right * to.x + up * to.y + normal * to.z;
            let free = self.tree.cast(origin, direction, self.reach) / self.reach;
            1.0 - free * free
        });
        blocked.sum::<f32>() / (RAYS / 3) as f32
    }
}
