//! Meshes for the game's own shaders, and the order in which they are drawn.

use bytemuck::{Pod, Zeroable};
use fyrox::{
    core::{algebra::Vector3, math::TriangleDefinition, pool::Handle},
    graph::SceneGraph,
    material::MaterialResource,
    scene::{
        Scene,
        base::BaseBuilder,
        camera::Camera,
        mesh::{
            MeshBuilder, RenderPath,
            buffer::{
                TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
                VertexAttributeUsage as Usage, VertexBuffer, VertexTrait,
            },
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        transform::TransformBuilder,
    },
};

use crate::animation::GlowVertex;

/// In drawing order: what is solid goes from near to far, so that hidden pixels cost nothing.
#[derive(Clone, Copy)]
pub enum Layer {
    Figures,
    Floor,
    Backdrop,
    Shadows,
    Halos,
    Glows,
}

impl Layer {
    pub fn add(
        self,
        geometry: &Geometry,
        material: &MaterialResource,
        camera: Handle<Camera>,
        scene: &mut Scene,
    ) {
        // Fyrox draws the farthest node first. The shaders ignore a node's place, so it is free
        // to say the order.
        let ahead = Vector3::z() * (10.0 - f32::from(self as u8));
        let base = BaseBuilder::new()
            .with_local_transform(TransformBuilder::new().with_local_position(ahead).build())
            .with_frustum_culling(false)
            .with_cast_shadows(false);
        let surface =
            SurfaceBuilder::new(geometry.0.clone()).with_material(material.clone()).build();
        let mesh = MeshBuilder::new(base)
            .with_surfaces(vec![surface])
            .with_render_path(RenderPath::Forward)
            .build(&mut scene.graph);
        scene.graph.link_nodes(mesh, camera);
    }
}

#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub at: [f32; 3],
    pub normal: [f32; 3],
    /// Linear. Its alpha is 1 on an ordinary surface and 0 on one that shines.
    pub colour: [f32; 4],
    /// Its row among the puppets' parts; 0 never moves.
    pub part: f32,
}

const fn floats(usage: Usage, size: u8, shader_location: u8) -> VertexAttributeDescriptor {
    let data_type = VertexAttributeDataType::F32;
    VertexAttributeDescriptor {
        usage,
        data_type,
        size,
        divisor: 0,
        shader_location,
        normalized: false,
    }
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const {
            &[
                floats(Usage::Position, 3, 0),
                floats(Usage::Normal, 3, 1),
                floats(Usage::Color, 4, 2),
                floats(Usage::Custom0, 1, 3),
            ]
        }
    }
}

impl VertexTrait for GlowVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const {
            &[
                floats(Usage::Position, 3, 0),
                floats(Usage::Custom0, 3, 1),
                floats(Usage::Color, 3, 2),
            ]
        }
    }
}

/// Vertices and triangles that can be rewritten.
pub struct Geometry(SurfaceResource);

const MISMATCH: &str = "a vertex type matches its layout";

impl Geometry {
    pub fn new<V: VertexTrait>(vertices: Vec<V>, triangles: Vec<TriangleDefinition>) -> Self {
        // Fyrox cannot tell the size of a vertex from an empty list.
        let vertices = match vertices.is_empty() {
            true => VertexBuffer::new_with_layout(V::layout(), 0, Default::default()),
            false => VertexBuffer::new(vertices.len(), vertices),
        };
        let data = SurfaceData::new(vertices.expect(MISMATCH), TriangleBuffer::new(triangles));
        Self(SurfaceResource::new_embedded(data))
    }

    pub fn of_glows(vertices: &[GlowVertex]) -> Self {
        Self::new(vertices.to_vec(), quads(vertices.len()))
    }

    pub fn set_glows(&self, vertices: &[GlowVertex]) {
        self.0.data_ref().vertex_buffer.modify().clear();
        self.append(vertices);
        self.set_triangles(quads(vertices.len()));
    }

    /// Returns the index of the first new vertex.
    pub fn append<V: VertexTrait + Pod>(&self, vertices: &[V]) -> u32 {
        let mut data = self.0.data_ref();
        let first = data.vertex_buffer.vertex_count();
        data.vertex_buffer.modify().push_vertices(vertices).expect(MISMATCH);
        first
    }

    pub fn set_triangles(&self, triangles: Vec<TriangleDefinition>) {
        self.0.data_ref().geometry_buffer.set_triangles(triangles);
    }
}

/// Two triangles for every four vertices.
pub fn quads(vertices: usize) -> Vec<TriangleDefinition> {
    let corners = (0..vertices as u32).step_by(4);
    corners
        .flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]])
        .map(TriangleDefinition)
        .collect()
}
