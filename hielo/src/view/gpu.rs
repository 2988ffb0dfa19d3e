//! Triangles, and the scene nodes that draw them.

use fyrox::{
    core::{
        algebra::{Matrix4, Vector3, Vector4},
        math::TriangleDefinition,
        pool::Handle,
    },
    graph::SceneGraph,
    material::MaterialResource,
    scene::{
        Scene,
        base::BaseBuilder,
        camera::Camera,
        mesh::{
            Mesh, MeshBuilder, RenderPath,
            buffer::{
                TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor,
                VertexAttributeUsage, VertexBuffer, VertexTrait,
            },
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
    },
};
use glam::{Mat4, Vec3, Vec4};
use shared::{
    model::{self, Corner},
    settings::Quality,
};

use super::shaders::Shader;

/// Each shader says what it reads in `normal` and `colour`.
#[derive(Debug, Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    pub colour: [f32; 4],
}

impl VertexTrait for Vertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn floats(
            usage: VertexAttributeUsage,
            size: u8,
            shader_location: u8,
        ) -> VertexAttributeDescriptor {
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
        static LAYOUT: [VertexAttributeDescriptor; 3] = [
            floats(VertexAttributeUsage::Position, 3, 0),
            floats(VertexAttributeUsage::Normal, 3, 1),
            floats(VertexAttributeUsage::Color, 4, 2),
        ];
        &LAYOUT
    }
}

#[derive(Debug, Clone, Default)]
pub struct Geometry {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<TriangleDefinition>,
}

impl Geometry {
    pub fn vertex(&mut self, position: Vec3, normal: Vec3, colour: Vec4) {
        self.vertices.push(Vertex {
            position: position.into(),
            normal: normal.into(),
            colour: colour.into(),
        });
    }

    /// Joins four vertices, given anticlockwise.
    pub fn join(&mut self, [a, b, c, d]: [u32; 4]) {
        self.triangles.extend([TriangleDefinition([a, b, c]), TriangleDefinition([a, c, d])]);
    }

    /// A flat rectangle that faces along `right` × `up`.
    pub fn panel(&mut self, centre: Vec3, right: Vec3, up: Vec3) {
        let normal = right.cross(up).normalize_or_zero();
        self.rectangle(centre, right, up, Vec4::ONE, |_, _| normal);
    }

    /// A rectangle whose normal holds its own coordinates, from -1 to 1, and `tag`.
    pub fn card(&mut self, centre: Vec3, right: Vec3, up: Vec3, tag: f32, colour: Vec4) {
        self.rectangle(centre, right, up, colour, |x, y| Vec3::new(x, y, tag));
    }

    fn rectangle(
        &mut self,
        centre: Vec3,
        right: Vec3,
        up: Vec3,
        colour: Vec4,
        normal: impl Fn(f32, f32) -> Vec3,
    ) {
        let first = self.vertices.len() as u32;
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            self.vertex(centre + right * x + up * y, normal(x, y), colour);
        }
        self.join([first, first + 1, first + 2, first + 3]);
    }

    pub fn append(&mut self, other: &Self, pose: Mat4) {
        let first = self.vertices.len() as u32;
        for vertex in &other.vertices {
            let position = pose.transform_point3(vertex.position.into());
            self.vertex(
                position,
                pose.transform_vector3(vertex.normal.into()),
                vertex.colour.into(),
            );
        }
        self.triangles.extend(
            other.triangles.iter().map(|t| TriangleDefinition(t.0.map(|index| index + first))),
        );
    }

    /// The lowest and the highest corner of the box that holds it.
    pub fn bounds(&self) -> [Vec3; 2] {
        let points = self.vertices.iter().map(|vertex| Vec3::from(vertex.position));
        points.fold([Vec3::MAX, Vec3::MIN], |[low, high], at| [low.min(at), high.max(at)])
    }

    /// With fewer triangles, and its surface no further than `error` from where it was.
    pub fn simplified(&self, error: f32) -> Self {
        let corner = |it: &Vertex| Corner {
            place: it.position.into(),
            normal: it.normal.into(),
            colour: it.colour.map(|share| (share * 255.0).round() as u8),
            joint: 0,
        };
        let corners: Vec<_> = self.vertices.iter().map(corner).collect();
        let triangles: Vec<_> = self.triangles.iter().map(|triangle| triangle.0).collect();
        let (corners, triangles) = model::simplified(&corners, &triangles, error);
        let vertex = |it: Corner| Vertex {
            position: it.place.into(),
            normal: it.normal.into(),
            colour: it.colour.map(|byte| f32::from(byte) / 255.0),
        };
        Self {
            vertices: corners.into_iter().map(vertex).collect(),
            triangles: triangles.into_iter().map(TriangleDefinition).collect(),
        }
    }

    pub fn into_surface(self) -> SurfaceResource {
        let vertices = VertexBuffer::new(self.vertices.len(), self.vertices)
            .expect("the layout is the vertex's own");
        SurfaceResource::new_embedded(SurfaceData::new(
            vertices,
            TriangleBuffer::new(self.triangles),
        ))
    }
}

/// The scene, and the camera that every node hangs from.
pub struct RenderContext<'a> {
    pub scene: &'a mut Scene,
    pub camera: Handle<Camera>,
    pub quality: Quality,
}

/// One draw call. Shaders place their own vertices, so a node's position only sets its turn to
/// draw: the engine draws what is farthest from the camera first.
pub struct Part {
    node: Handle<Mesh>,
    surface: SurfaceResource,
    material: MaterialResource,
    shader: Shader,
    /// What the material was last set up for.
    quality: Option<Quality>,
    is_shown: bool,
}

impl Part {
    pub fn new(
        render: &mut RenderContext,
        shader: Shader,
        surface: SurfaceResource,
        material: MaterialResource,
    ) -> Self {
        let base = BaseBuilder::new()
            .with_frustum_culling(false)
            .with_cast_shadows(false)
            .with_visibility(false);
        let node = MeshBuilder::new(base)
            .with_surfaces(vec![
                SurfaceBuilder::new(surface.clone()).with_material(material.clone()).build(),
            ])
            .with_render_path(RenderPath::Forward)
            .build(&mut render.scene.graph);
        render.scene.graph.link_nodes(node, render.camera);
        let part = Self { node, surface, material, shader, quality: None, is_shown: false };
        part.delay(render, 0.0);
        part
    }

    /// A part with its own material, shown at once if it has any triangles.
    pub fn of(render: &mut RenderContext, shader: Shader, geometry: Geometry) -> Self {
        let is_shown = !geometry.triangles.is_empty();
        let mut part = Self::new(render, shader, geometry.into_surface(), shader.material());
        part.show(render, is_shown);
        part
    }

    /// Among the parts of one shader, those with a greater `lateness`, up to 99, draw later.
    pub fn delay(&self, render: &mut RenderContext, lateness: f32) {
        let turn = 1500.0 - 100.0 * f32::from(self.shader as u8) - lateness;
        render.scene.graph[self.node]
            .local_transform_mut()
            .set_position(Vector3::new(0.0, 0.0, turn));
    }

    /// It takes effect when the part is next shown.
    pub fn set_shader(&mut self, render: &mut RenderContext, shader: Shader) {
        if std::mem::replace(&mut self.shader, shader) != shader {
            self.quality = None;
            self.delay(render, 0.0);
        }
    }

    pub fn show(&mut self, render: &mut RenderContext, is_shown: bool) {
        if is_shown && self.quality.replace(render.quality) != Some(render.quality) {
            self.shader.apply(render.quality, &mut self.material.data_ref());
        }
        if std::mem::replace(&mut self.is_shown, is_shown) != is_shown {
            render.scene.graph[self.node].set_visibility(is_shown);
        }
    }

    /// Replaces the triangles in place: the engine would not notice new buffers.
    pub fn rewrite(&mut self, render: &mut RenderContext, geometry: Geometry) {
        self.show(render, !geometry.triangles.is_empty());
        let mut data = self.surface.data_ref();
        let mut vertices = data.vertex_buffer.modify();
        vertices.clear();
        vertices.push_vertices(&geometry.vertices).expect("the layout is the vertex's own");
        drop(vertices);
        data.geometry_buffer.set_triangles(geometry.triangles);
    }

    pub fn set(&self, properties: &[(&str, Vec4)]) {
        set(&self.material, properties);
    }

    pub fn pose(&self, pose: Mat4) {
        set_matrix(&self.material, "pose", pose);
    }

    pub fn material(&self) -> &MaterialResource {
        &self.material
    }
}

pub fn set_matrix(material: &MaterialResource, name: &str, matrix: Mat4) {
    material.data_ref().set_property(name, Matrix4::from_column_slice(&matrix.to_cols_array()));
}

pub fn set(material: &MaterialResource, properties: &[(&str, Vec4)]) {
    let mut material = material.data_ref();
    for &(name, value) in properties {
        material.set_property(name, Vector4::from(value.to_array()));
    }
}

pub fn rgb(colour: [u8; 3]) -> Vec3 {
    Vec3::from(colour.map(f32::from)) / 255.0
}
