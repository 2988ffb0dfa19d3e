//! Reads a baked model. Fyrox's own importer would drop its vertex colours.

use glam::Vec3;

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

impl Rig {
    /// `None` unless it is a `.glb` as the baker writes them.
    pub fn read(glb: &[u8]) -> Option<Self> {
        let file = gltf::Gltf::from_slice(glb).ok()?;
        let mut rig = Self::default();
        for node in file.scenes().next()?.nodes() {
            rig.add(&node, None, file.blob.as_deref()?)?;
        }
        Some(rig)
    }

    fn add(&mut self, node: &gltf::Node, parent: Option<usize>, blob: &[u8]) -> Option<()> {
        let index = self.parts.len();
        let offset = node.transform().decomposed().0.into();
        self.parts.push(Part { parent, offset, joint: node.name().and_then(Joint::named) });
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let reader = primitive.reader(|_| Some(blob));
            let first = self.vertices.len() as u32;
            let corners: Vec<_> = reader.read_indices()?.into_u32().map(|at| first + at).collect();
            self.triangles.extend(corners.as_chunks::<3>().0);
            let colours = reader.read_colors(0)?.into_rgba_f32();
            let vertices = reader.read_positions()?.zip(reader.read_normals()?).zip(colours);
            let part = index as f32;
            self.vertices.extend(vertices.map(|((at, normal), colour)| Vertex {
                at,
                normal,
                colour,
                part,
            }));
        }
        node.children().try_for_each(|child| self.add(&child, Some(index), blob))
    }
}
