//! Turns a figure into triangles.

mod budget;
mod exact;
mod nets;
mod occlusion;
mod patches;
mod rays;
mod refine;
mod sculpt;

use super::bounds::Bounds;
use super::figure::Figure;
use super::lump::Lump;
use anyhow::Result;
use glam::{Vec3, Vec4};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Colour and glow. The colour is sRGB until occlusion is applied, and linear after.
    pub tint: Vec4,
}

/// Anticlockwise, seen from outside.
pub type Triangle = [Vertex; 3];

/// Triangles that share their corners, with no colour or normals yet.
#[derive(Default)]
struct Net {
    points: Vec<Vec3>,
    faces: Vec<[u32; 3]>,
}

impl Net {
    fn weld(triangles: &[Triangle]) -> Self {
        let mut net = Self::default();
        let mut known = BTreeMap::new();
        for triangle in triangles {
            let [a, b, c] = triangle.map(|Vertex { position, .. }| {
                *known.entry(spot(position)).or_insert_with(|| net.add(position))
            });
            if a != b && b != c && c != a {
                net.faces.push([a, b, c]);
            }
        }
        net
    }

    fn add(&mut self, point: Vec3) -> u32 {
        self.points.push(point);
        self.points.len() as u32 - 1
    }
}

/// The same for points that differ only by rounding.
fn spot(position: Vec3) -> [i32; 3] {
    (position * 65_536.0).round().as_ivec3().to_array()
}

pub fn corners(triangle: &Triangle) -> [Vec3; 3] {
    triangle.map(|vertex| vertex.position)
}

/// Along the face's normal, and twice its area long.
pub fn area_vector([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a)
}

/// The triangles of each part, in the model's coordinates.
pub fn build(figure: &Figure) -> Result<Vec<Vec<Triangle>>> {
    let lumps = Lump::all_of(figure);
    let length = lumps.iter().map(|lump| lump.bounds).fold(Bounds::EMPTY, Bounds::union).length();
    let mut meshes = budget::fit(&lumps, &figure.settings, length)?;
    if figure.settings.flat {
        meshes.iter_mut().flatten().for_each(flatten);
    }
    occlusion::apply(&mut meshes, &lumps, &figure.settings, length);
    let mut parts = vec![Vec::new(); figure.parts.len()];
    for (lump, mesh) in lumps.iter().zip(meshes) {
        parts[lump.part].extend(mesh);
    }
    Ok(parts)
}

fn flatten(triangle: &mut Triangle) {
    let normal = area_vector(corners(triangle)).normalize_or(Vec3::Y);
    triangle.iter_mut().for_each(|vertex| vertex.normal = normal);
}
