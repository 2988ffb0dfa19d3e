//! Draws egui's meshes.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::{Context, Result};
use bytemuck::{Pod, Zeroable};
use egui::{
    ClippedPrimitive, ColorImage, ImageData, Pos2, Rect, TextureFilter, TextureId, TextureOptions,
    TextureWrapMode, TexturesDelta, Vec2,
    epaint::{ImageDelta, Primitive},
};
use fyrox::{
    core::{math::TriangleDefinition, sstorage::ImmutableString},
    graphics::{
        DrawParameters, ElementRange, ScissorBox,
        buffer::BufferUsage,
        framebuffer::{ResourceBindGroup, ResourceBinding},
        geometry_buffer::{
            AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
            GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
        },
        gpu_texture::{GpuTexture, GpuTextureDescriptor, GpuTextureKind, PixelKind},
        sampler::{
            GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode,
        },
    },
    renderer::cache::shader::RenderPassContainer,
};

use super::{
    gpu::{Gpu, PASS, failed},
    target::Target,
};

pub struct Painter {
    shader: RenderPassContainer,
    geometry: GpuGeometryBuffer,
    textures: BTreeMap<TextureId, Texture>,
    /// The fonts' atlas is the one texture that egui patches, and the engine uploads only whole ones.
    atlas: Option<Arc<ColorImage>>,
    meshes: Vec<ClippedPrimitive>,
    pixels_per_point: f32,
    /// Textures that those meshes are the last to use.
    freed: Vec<TextureId>,
}

struct Texture {
    image: GpuTexture,
    sampler: GpuSampler,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Vertex {
    position: [f32; 2],
    uv: [f32; 2],
    colour: [u8; 4],
}

impl Painter {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let attribute = |location, kind, component_count| AttributeDefinition {
            location,
            kind,
            component_count,
            normalized: matches!(kind, AttributeKind::UnsignedByte),
            divisor: 0,
        };
        let vertices = VertexBufferDescriptor {
            usage: BufferUsage::DynamicDraw,
            attributes: &[
                attribute(0, AttributeKind::Float, 2),
                attribute(1, AttributeKind::Float, 2),
                attribute(2, AttributeKind::UnsignedByte, 4),
            ],
            data: VertexBufferData::new::<Vertex>(None),
        };
        let geometry = gpu.server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "interface",
            buffers: &[vertices],
            usage: BufferUsage::DynamicDraw,
            elements: ElementsDescriptor::Triangles(&[]),
        });
        Ok(Self {
            shader: gpu.compile(include_str!("../../assets/shaders/interface.ron"))?,
            geometry: geometry.map_err(failed)?,
            textures: BTreeMap::new(),
            atlas: None,
            meshes: Vec::new(),
            pixels_per_point: 1.0,
            freed: Vec::new(),
        })
    }

    pub fn forget(&mut self) {
        (self.textures, self.atlas, self.meshes, self.freed) = Default::default();
    }

    pub fn update(
        &mut self,
        gpu: &Gpu,
        changes: TexturesDelta,
        meshes: Vec<ClippedPrimitive>,
        pixels_per_point: f32,
    ) -> Result<()> {
        for id in std::mem::replace(&mut self.freed, changes.free) {
            self.textures.remove(&id);
        }
        let mut atlas_options = None;
        for (id, ImageDelta { image: ImageData::Color(image), options, pos }) in changes.set {
            let is_atlas = id == TextureId::default();
            match pos {
                None if is_atlas => self.atlas = Some(image),
                None => _ = self.textures.insert(id, upload(gpu, &image, options)?),
                Some(corner) => {
                    let atlas = self.atlas.as_mut().filter(|_| is_atlas);
                    let atlas = atlas.context("only the fonts' atlas can be patched")?;
                    patch(Arc::make_mut(atlas), &image, corner);
                }
            }
            atlas_options = atlas_options.or(is_atlas.then_some(options));
        }
        if let Some((atlas, options)) = self.atlas.as_ref().zip(atlas_options) {
            self.textures.insert(TextureId::default(), upload(gpu, atlas, options)?);
        }
        (self.meshes, self.pixels_per_point) = (meshes, pixels_per_point);
        Ok(())
    }

    pub fn draw(&mut self, gpu: &mut Gpu, screen: &Target) -> Result<()> {
        let pixels = Vec2::from(screen.size.map(|side| side as f32));
        let to_clip_space = Vec2::new(2.0, -2.0) * self.pixels_per_point / pixels;
        let (mut vertices, mut triangles, mut draws) = (Vec::new(), Vec::new(), Vec::new());
        for ClippedPrimitive { clip_rect, primitive } in &self.meshes {
            let clip = (*clip_rect * self.pixels_per_point)
                .intersect(Rect::from_min_size(Pos2::ZERO, pixels));
            if let Primitive::Mesh(mesh) = primitive
                && let Some(texture) = self.textures.get(&mesh.texture_id)
                && clip.is_positive()
            {
                let (first, offset) = (vertices.len() as u32, triangles.len());
                vertices.extend(mesh.vertices.iter().map(|vertex| Vertex {
                    position: (vertex.pos.to_vec2() * to_clip_space + Vec2::new(-1.0, 1.0)).into(),
                    uv: vertex.uv.into(),
                    colour: vertex.color.to_array(),
                }));
                let triangle =
                    |corners: &[u32; 3]| TriangleDefinition(corners.map(|it| first + it));
                triangles.extend(mesh.indices.as_chunks().0.iter().map(triangle));
                let range = ElementRange::Specific { offset, count: triangles.len() - offset };
                draws.push((texture, scissor(clip, screen), range));
            }
        }
        self.geometry.set_buffer_data_of_type(0, &vertices);
        self.geometry.set_triangles(&triangles);

        let pass = self.shader.get(&ImmutableString::new(PASS)).map_err(failed)?;
        for (texture, scissor, range) in draws {
            let state = DrawParameters { scissor_box: Some(scissor), ..pass.draw_params.clone() };
            let bindings = &[ResourceBinding::texture(&texture.image, &texture.sampler, 0)];
            let (viewport, groups) = (screen.viewport(), &[ResourceBindGroup { bindings }]);
            let drawn =
                screen.buffer.draw(&self.geometry, viewport, &pass.program, &state, groups, range);
            gpu.count(1, drawn.map_err(failed)?.triangles);
        }
        Ok(())
    }
}

/// OpenGL counts rows from the bottom.
fn scissor(clip: Rect, screen: &Target) -> ScissorBox {
    let [left, top, right, bottom] =
        [clip.left(), clip.top(), clip.right(), clip.bottom()].map(|edge| edge.round() as i32);
    ScissorBox {
        x: left,
        y: screen.size[1] as i32 - bottom,
        width: right - left,
        height: bottom - top,
    }
}

fn patch(atlas: &mut ColorImage, patch: &ColorImage, [left, top]: [usize; 2]) {
    let width = atlas.width();
    for (y, row) in patch.pixels.chunks(patch.width().max(1)).enumerate() {
        atlas.pixels[(top + y) * width + left..][..row.len()].copy_from_slice(row);
    }
}

fn upload(gpu: &Gpu, image: &ColorImage, options: TextureOptions) -> Result<Texture> {
    let pixels: Vec<_> = image.pixels.iter().map(egui::Color32::to_array).collect();
    let image = gpu.server.create_texture(GpuTextureDescriptor {
        name: "interface",
        kind: GpuTextureKind::Rectangle { width: image.width(), height: image.height() },
        pixel_kind: PixelKind::RGBA8,
        data: Some(pixels.as_flattened()),
        ..Default::default()
    });
    let wrap = match options.wrap_mode {
        TextureWrapMode::ClampToEdge => WrapMode::ClampToEdge,
        TextureWrapMode::Repeat => WrapMode::Repeat,
        TextureWrapMode::MirroredRepeat => WrapMode::MirroredRepeat,
    };
    let sampler = gpu.server.create_sampler(GpuSamplerDescriptor {
        min_filter: match options.minification {
            TextureFilter::Nearest => MinificationFilter::Nearest,
            TextureFilter::Linear => MinificationFilter::Linear,
        },
        mag_filter: match options.magnification {
            TextureFilter::Nearest => MagnificationFilter::Nearest,
            TextureFilter::Linear => MagnificationFilter::Linear,
        },
        s_wrap_mode: wrap,
        t_wrap_mode: wrap,
        anisotropy: 1.0,
        ..Default::default()
    });
    Ok(Texture { image: image.map_err(failed)?, sampler: sampler.map_err(failed)? })
}
