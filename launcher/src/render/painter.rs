//! Draws egui's meshes, over the 3D scene's picture, through the engine's interface renderer.

use std::collections::BTreeMap;

use egui::{
    ClippedPrimitive, Color32, ImageData, Mesh, Pos2, Rect, TextureId, Vec2,
    epaint::{ImageDelta, Primitive},
    pos2,
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::{self, TriangleDefinition},
    },
    gui::{
        brush::Brush,
        draw::{Command, CommandTexture, RenderData, Vertex},
    },
    material::{Material, MaterialResource},
    resource::texture::TextureResource,
};

use super::resources;

pub struct Painter {
    textures: BTreeMap<TextureId, TextureResource>,
    blended: MaterialResource,
    opaque: MaterialResource,
}

impl Painter {
    pub fn new() -> Self {
        let material = |opaque| {
            let source = include_str!("shaders/interface.shader").replace("OPAQUE", opaque);
            MaterialResource::new_embedded(Material::from_shader(resources::shader(&source)))
        };
        Self { textures: BTreeMap::new(), blended: material("0"), opaque: material("1") }
    }

    pub fn forget_textures(&mut self) {
        self.textures.clear();
    }

    /// Returns the texture that this one replaces.
    pub fn set_texture(&mut self, id: TextureId, delta: &ImageDelta) -> Option<TextureResource> {
        let ImageData::Color(image) = &delta.image;
        let Some([left, top]) = delta.pos else {
            return self.textures.insert(id, resources::texture(image, delta.options));
        };
        let mut texture = self.textures.get(&id)?.data_ref();
        let width = texture.kind().rectangle_size()?.x as usize;
        let mut texture = texture.modify();
        let (pixels, _) = texture.data_mut().as_chunks_mut::<4>();
        for (y, row) in image.pixels.chunks(image.width().max(1)).enumerate() {
            let patch = &mut pixels[(top + y) * width + left..];
            patch.iter_mut().zip(row).for_each(|(pixel, colour)| *pixel = colour.to_array());
        }
        None
    }

    pub fn remove_texture(&mut self, id: TextureId) -> Option<TextureResource> {
        self.textures.remove(&id)
    }

    pub fn paint_scene(&self, out: &mut RenderData, picture: &TextureResource, pixels: Vec2) {
        let screen = Rect::from_min_size(Pos2::ZERO, pixels);
        let upside_down = Rect::from_min_max(pos2(0.0, 1.0), pos2(1.0, 0.0));
        let mut mesh = Mesh::default();
        mesh.add_rect_with_uv(screen, upside_down, Color32::WHITE);
        add(out, &mesh, screen, 1.0, picture, &self.opaque);
    }

    pub fn paint(
        &self,
        out: &mut RenderData,
        primitives: &[ClippedPrimitive],
        screen: Rect,
        scale: f32,
    ) {
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let clip = clip_rect.intersect(screen);
            if let Primitive::Mesh(mesh) = primitive
                && let Some(texture) = self.textures.get(&mesh.texture_id)
                && clip.is_positive()
            {
                add(out, mesh, clip, scale, texture, &self.blended);
            }
        }
    }
}

fn add(
    out: &mut RenderData,
    mesh: &Mesh,
    clip: Rect,
    scale: f32,
    texture: &TextureResource,
    material: &MaterialResource,
) {
    let (first_vertex, first_triangle) =
        (out.vertex_buffer.len() as u32, out.triangle_buffer.len());
    out.vertex_buffer.extend(mesh.vertices.iter().map(|vertex| {
        let [r, g, b, a] = vertex.color.to_array();
        Vertex {
            pos: Vector2::new(vertex.pos.x * scale, vertex.pos.y * scale),
            tex_coord: Vector2::new(vertex.uv.x, vertex.uv.y),
            color: Color::from_rgba(r, g, b, a),
        }
    }));
    let triangle = |&[a, b, c]: &[u32; 3]| {
        TriangleDefinition([first_vertex + a, first_vertex + b, first_vertex + c])
    };
    out.triangle_buffer.extend(mesh.indices.as_chunks().0.iter().map(triangle));

    let (min, max) = ((clip.min * scale).round(), (clip.max * scale).round());
    let bounds = math::Rect::new(min.x, min.y, max.x - min.x, max.y - min.y);
    out.command_buffer.push(Command {
        clip_bounds: bounds,
        bounds,
        brush: Brush::Solid(Color::WHITE),
        texture: CommandTexture::Texture(texture.clone()),
        triangles: first_triangle..out.triangle_buffer.len(),
        material: material.clone(),
        opacity: 1.0,
        clipping_geometry: None,
        transform: Matrix3::identity(),
    });
}
