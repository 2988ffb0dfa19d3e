//! The room's meshes: baked models and flat pictures, in one vertex format.

use anyhow::{Result, anyhow};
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
use shared::model::{self, Model};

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

/// All the parts of a baked model, as one rigid surface.
pub fn model(file: &[u8]) -> Result<SurfaceResource> {
    let mesh = Model::read(file)?.at_rest();
    let vertex = |it: &model::Vertex| Vertex {
        position: it.position,
        normal: it.normal,
        colour: it.colour(),
        uv: [0.0; 2],
    };
    surface(mesh.vertices.iter().map(vertex).collect(), &mesh.triangles)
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
    surface(vertices, &[[0, 1, 2], [0, 2, 3]])
}

fn surface(vertices: Vec<Vertex>, triangles: &[[u32; 3]]) -> Result<SurfaceResource> {
    let vertices =
        VertexBuffer::new(vertices.len(), vertices).map_err(|fault| anyhow!("{fault}"))?;
    let triangles =
        TriangleBuffer::new(triangles.iter().copied().map(TriangleDefinition).collect());
    Ok(SurfaceResource::new_embedded(SurfaceData::new(vertices, triangles)))
}
