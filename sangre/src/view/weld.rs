//! Lighter copies of a model, in which corners that lie close together become one vertex.

use std::collections::BTreeMap;

use glam::Vec3;
use shared::model::{Corner, simplified};

use super::gpu::{Geometry, Vertex};

/// In metres. A pixel of a small window covers about 4 cm.
const CROWD_CELL: f32 = 0.04;
const SILHOUETTE_CELL: f32 = 0.035;

/// The camera never sees a face of an upright figure whose normal points further down than this.
const UNDERSIDE: f32 = -0.6;

pub fn for_a_crowd(model: &Geometry) -> Geometry {
    weld(model, CROWD_CELL, |[a, b, c]| (b - a).cross(c - a).normalize_or_zero().y > UNDERSIDE)
}

/// For the passes that show only a figure's shape.
pub fn silhouette(model: &Geometry) -> Geometry {
    weld(model, SILHOUETTE_CELL, |_| true)
}

/// With fewer triangles, and its surface no further than `error` from where it was.
pub fn from_afar(model: &Geometry, error: f32) -> Geometry {
    let corner = |it: &Vertex| Corner {
        place: it.at,
        normal: it.extra.truncate(),
        colour: it.paint,
        joint: it.extra.w as u16,
    };
    let corners: Vec<_> = model.vertices.iter().map(corner).collect();
    let (corners, triangles) = simplified(&corners, &model.triangles, error);
    let vertex = |it: Corner| Vertex {
        at: it.place,
        paint: it.colour,
        extra: it.normal.extend(it.joint.into()),
    };
    Geometry { vertices: corners.into_iter().map(vertex).collect(), triangles }
}

fn weld(model: &Geometry, cell: f32, keeps: impl Fn([Vec3; 3]) -> bool) -> Geometry {
    // The last number is the joint: what moves apart stays apart.
    let cell_of = |it: &Vertex| (it.at / cell).extend(it.extra.w).round().as_ivec4().to_array();
    let mut groups = BTreeMap::<_, Vec<Vertex>>::new();
    for vertex in &model.vertices {
        groups.entry(cell_of(vertex)).or_default().push(*vertex);
    }
    let (mut welded, mut indices) = (Geometry::default(), BTreeMap::new());
    for triangle in &model.triangles {
        let corners = triangle.map(|at| model.vertices[at as usize]);
        let cells @ [a, b, c] = corners.each_ref().map(cell_of);
        if a != b && b != c && c != a && keeps(corners.map(|it| it.at)) {
            let triangle = cells.map(|cell| {
                *indices.entry(cell).or_insert_with(|| {
                    welded.vertices.push(mean(&groups[&cell]));
                    welded.vertices.len() as u32 - 1
                })
            });
            welded.triangles.push(triangle);
        }
    }
    welded
}

fn mean(vertices: &[Vertex]) -> Vertex {
    let paint = |channel: usize| {
        vertices.iter().map(|it| usize::from(it.paint[channel])).sum::<usize>() / vertices.len()
    };
    let normal = vertices.iter().map(|it| it.extra.truncate()).sum::<Vec3>().normalize_or(Vec3::Y);
    Vertex {
        at: vertices.iter().map(|it| it.at).sum::<Vec3>() / vertices.len() as f32,
        paint: [0, 1, 2, 3].map(|channel| paint(channel) as u8),
        extra: normal.extend(vertices[0].extra.w),
    }
}
