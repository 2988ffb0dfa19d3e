//! The room's meshes: baked models and flat pictures, in one vertex format.

use anyhow::{Context, Result};
use fyrox::{
    core::math::TriangleDefinition,
    scene::mesh::{
        buffer::{
            TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
            VertexAttributeUsage, VertexBuffer, VertexTrait,
        },
        surface::{SurfaceData, SurfaceResource},
    },
};
use glam::{Vec2, Vec3, vec2};

#[derive(Clone, Copy)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
    /// Linear; the alpha is 1 less its glow.
    colour: [f32; 4],
    uv: [f32; 2],
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn floats(
            usage: VertexAttributeUsage,
            size: u8,
            at: u8,
        ) -> VertexAttributeDescriptor {
            VertexAttributeDescriptor {
                usage,
                data_type: VertexAttributeDataType::F32,
                size,
                divisor: 0,
                shader_location: at,
                normalized: false,
            }
        }
        const LAYOUT: &[VertexAttributeDescriptor] = &[
            floats(VertexAttributeUsage::Position, 3, 0),
            floats(VertexAttributeUsage::Normal, 3, 1),
            floats(VertexAttributeUsage::Color, 4, 2),
            floats(VertexAttributeUsage::TexCoord0, 2, 3),
        ];
        LAYOUT
    }
}

#[derive(Default)]
struct Builder {
    vertices: Vec<Vertex>,
    triangles: Vec<TriangleDefinition>,
}

/// All the parts of a baked model, as one rigid surface.
pub fn model(glb: &[u8]) -> Result<SurfaceResource> {
    let file = gltf::Gltf::from_slice(glb)?;
    let mut builder = Builder::default();
    for node in file.scenes().flat_map(|scene| scene.nodes()) {
        builder.add_part(&node, Vec3::ZERO, file.blob.as_deref()).context("a mesh lacks data")?;
    }
    builder.finish()
}

/// An upright rectangle that faces +Z and gives its own light.
pub fn picture(size: Vec2) -> Result<SurfaceResource> {
    let corner = |uv: Vec2| Vertex {
        position: ((uv - 0.5) * size * vec2(1.0, -1.0)).extend(0.0).into(),
        normal: Vec3::Z.into(),
        colour: [1.0, 1.0, 1.0, 0.0],
        uv: uv.into(),
    };
    let vertices = [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(corner).to_vec();
    Builder { vertices, triangles: [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).to_vec() }
        .finish()
}

impl Builder {
    fn add_part(&mut self, part: &gltf::Node, parent: Vec3, blob: Option<&[u8]>) -> Option<()> {
        let pivot = parent + Vec3::from(part.transform().decomposed().0);
        for primitive in part.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let reader = primitive.reader(|_| blob);
            let first = self.vertices.len() as u32;
            let points = reader.read_positions()?.zip(reader.read_normals()?);
            for ((position, normal), colour) in points.zip(reader.read_colors(0)?.into_rgba_f32()) {
                let position = (pivot + Vec3::from(position)).into();
                self.vertices.push(Vertex { position, normal, colour, uv: [0.0; 2] });
            }
            let indices: Vec<_> = reader.read_indices()?.into_u32().map(|i| first + i).collect();
            self.triangles.extend(indices.as_chunks().0.iter().copied().map(TriangleDefinition));
        }
        part.children().try_for_each(|child| self.add_part(&child, pivot, blob))
    }

    fn finish(self) -> Result<SurfaceResource> {
        let vertices = VertexBuffer::new(self.vertices.len(), self.vertices)
            .map_err(|fault| anyhow::anyhow!("{fault}"))?;
        let data = SurfaceData::new(vertices, TriangleBuffer::new(self.triangles));
        Ok(SurfaceResource::new_embedded(data))
    }
}
