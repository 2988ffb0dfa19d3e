//! A baked model, with the joints that the animator turns.

use glam::Vec3;
use shared::model::Model;

use super::layer::Vertex;
use crate::animation::Joint;

pub struct Part {
    /// Always an earlier part.
    pub parent: Option<usize>,
    /// From its parent's pivot to its own.
    pub offset: Vec3,
    pub joint: Option<Joint>,
}

#[derive(Default)]
pub struct Rig {
    pub parts: Vec<Part>,
    /// Their `part` counts from 0 within this model.
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

impl From<Model> for Rig {
    fn from(model: Model) -> Self {
        let mut rig = Self::default();
        for (index, part) in model.parts.into_iter().enumerate() {
            let joint = Joint::named(&part.name);
            rig.parts.push(Part { parent: part.parent, offset: part.offset.into(), joint });
            rig.triangles.extend(part.mesh.triangles_from(rig.vertices.len()));
            rig.vertices.extend(part.mesh.vertices.iter().map(|vertex| Vertex {
                at: vertex.position,
                normal: vertex.normal,
                colour: vertex.colour(),
                part: index as f32,
            }));
        }
        rig
    }
}
