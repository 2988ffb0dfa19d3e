//! Meshes that are rewritten in place.

use fyrox::{
    core::{algebra::Vector3, math::TriangleDefinition, pool::Handle},
    scene::{
        Scene,
        base::BaseBuilder,
        mesh::{
            Mesh, MeshBuilder, RenderPath,
            buffer::{
                BytesStorage, TriangleBuffer, VertexAttributeDataType as Type,
                VertexAttributeDescriptor, VertexAttributeUsage as Usage, VertexBuffer,
            },
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
    },
};
use glam::{Vec3, Vec4};

use super::{Materials, Pass};

#[derive(Debug, Clone, Copy)]
pub struct Vertex {
    pub at: Vec3,
    /// The square root of the colour, then what the shader makes of alpha.
    pub paint: [u8; 4],
    /// A normal and a joint, a normal and a grain, or a sprite's place and blending.
    pub extra: Vec4,
}

impl Vertex {
    const LAYOUT: [VertexAttributeDescriptor; 3] = [
        attribute(Usage::Position, Type::F32, 3, 0),
        attribute(Usage::Color, Type::U8, 4, 1),
        attribute(Usage::Custom0, Type::F32, 4, 2),
    ];

    fn words(&self) -> [u32; 8] {
        let ([x, y, z], [a, b, c, d]) = (self.at.to_array(), self.extra.to_array());
        let mut words = [x, y, z, 0.0, a, b, c, d].map(f32::to_bits);
        words[3] = u32::from_ne_bytes(self.paint);
        words
    }
}

const fn attribute(usage: Usage, data_type: Type, size: u8, at: u8) -> VertexAttributeDescriptor {
    let normalized = matches!(data_type, Type::U8);
    VertexAttributeDescriptor {
        usage,
        data_type,
        size,
        divisor: 0,
        shader_location: at,
        normalized,
    }
}

#[derive(Debug, Clone, Default)]
pub struct Geometry {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

impl Geometry {
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.triangles.clear();
    }

    /// Anticlockwise.
    pub fn quad(&mut self, corners: [Vertex; 4]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        self.triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
    }

    pub fn triangle(&mut self, corners: [Vertex; 3]) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        self.triangles.push([first, first + 1, first + 2]);
    }

    pub fn append(&mut self, other: &Self, change: impl Fn(Vertex) -> Vertex) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices.iter().copied().map(change));
        self.triangles.extend(other.triangles.iter().map(|corners| corners.map(|at| at + first)));
    }
}

/// Geometry on the GPU.
pub struct Surface(SurfaceResource);

impl Surface {
    pub fn new() -> Self {
        let vertices =
            VertexBuffer::new_with_layout(&Vertex::LAYOUT, 0, BytesStorage::with_capacity(0))
                .expect("the layout is valid");
        Self(SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::default())))
    }

    pub fn is_empty(&self) -> bool {
        self.0.data_ref().geometry_buffer.is_empty()
    }

    pub fn write(&self, geometry: &Geometry) {
        self.write_vertices(&geometry.vertices);
        self.write_triangles(geometry.triangles.iter().copied());
    }

    pub fn write_vertices(&self, vertices: &[Vertex]) {
        let mut data = self.0.data_ref();
        let mut buffer = data.vertex_buffer.modify();
        buffer.clear();
        for vertex in vertices {
            let words = vertex.words();
            buffer.push_vertex_raw(bytemuck::bytes_of(&words)).expect("it fits the layout");
        }
    }

    pub fn write_triangles(&self, triangles: impl Iterator<Item = [u32; 3]>) {
        let mut data = self.0.data_ref();
        let mut buffer = data.geometry_buffer.modify();
        buffer.clear();
        buffer.push_triangles_iter(triangles.map(TriangleDefinition));
    }
}

/// A surface in the scene. Its vertices are in the world already, so the node's position is free
/// to carry other things: its `z` sorts it by pass, and `x` and `y` are read by `vertex.glsl`.
pub struct Node {
    handle: Handle<Mesh>,
    pass: Pass,
    /// What the engine has been told, as asking it is slow.
    shown: bool,
    told: Option<(usize, f32)>,
}

impl Node {
    pub fn new(scene: &mut Scene, surface: &Surface, materials: &Materials, pass: Pass) -> Self {
        let surface =
            SurfaceBuilder::new(surface.0.clone()).with_material(materials.of(pass).clone());
        let base = BaseBuilder::new().with_frustum_culling(false).with_cast_shadows(false);
        let handle = MeshBuilder::new(base)
            .with_surfaces(vec![surface.build()])
            .with_render_path(RenderPath::Forward)
            .build(&mut scene.graph);
        let mut node = Self { handle, pass, shown: true, told: None };
        node.tell_shader(scene, 0, 0.0);
        node.show(scene, false);
        node
    }

    pub fn show(&mut self, scene: &mut Scene, shown: bool) {
        if std::mem::replace(&mut self.shown, shown) != shown {
            scene.graph[self.handle].set_visibility(shown);
        }
    }

    /// A batch's first joint, and the metres by which it is drawn in front of where it is.
    pub fn tell_shader(&mut self, scene: &mut Scene, joint: usize, pull: f32) {
        if self.told.replace((joint, pull)) != Some((joint, pull)) {
            let depth = 1000.0 * f32::from(self.pass as u8);
            scene.graph[self.handle].set_position(Vector3::new(joint as f32, pull, depth));
        }
    }
}
