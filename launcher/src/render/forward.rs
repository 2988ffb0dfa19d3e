//! A scene's one pass, by the engine's bundle renderer. Every view lights itself, so the engine's
//! deferred passes would only cost time and memory.

use std::time::Duration;

use anyhow::Result;
use fyrox::{
    core::{color::Color, sstorage::ImmutableString},
    graphics::gpu_texture::PixelKind,
    renderer::{
        bundle::{BundleRenderContext, RenderDataBundleStorage, RenderDataBundleStorageOptions},
        cache::{
            DynamicSurfaceCache, geometry::GeometryCache, shader::ShaderCache,
            texture::TextureCache, uniform::UniformMemoryAllocator,
        },
        observer::ObserversCollection,
    },
    scene::Scene,
};

use super::{
    SceneView,
    gpu::{Gpu, PASS, failed},
    target::{self, Target},
};

const LARGEST_UNIFORM_PAGE: usize = 1 << 16;

pub struct Forward {
    geometry: GeometryCache,
    textures: TextureCache,
    shaders: ShaderCache,
    uniforms: UniformMemoryAllocator,
    /// With the size and format asked for. It may have come out smaller.
    target: Option<(([u32; 2], PixelKind), Target)>,
}

impl Forward {
    pub fn new(gpu: &Gpu) -> Self {
        let limits = gpu.server.capabilities();
        let page = limits.max_uniform_block_size.min(LARGEST_UNIFORM_PAGE);
        let uniforms = UniformMemoryAllocator::new(page, limits.uniform_buffer_offset_alignment);
        let (geometry, textures, shaders) = Default::default();
        Self { geometry, textures, shaders, uniforms, target: None }
    }

    /// Frees the meshes and textures that have not been drawn for a minute.
    pub fn age(&mut self, dt: Duration) {
        self.geometry.update(dt.as_secs_f32());
        self.textures.update(dt.as_secs_f32());
    }

    pub fn forget(&mut self) {
        self.geometry.clear();
        self.textures.clear();
        self.target = None;
    }

    /// Draws into a texture of the view's size, and returns it.
    pub fn draw(&mut self, gpu: &mut Gpu, view: SceneView) -> Result<Target> {
        // Linear light needs more than 8 bits in the dark.
        let wanted = (view.size, view.film.map_or(PixelKind::RGBA8, |_| PixelKind::RGB10A2));
        let target = match self.target.take().filter(|old| old.0 == wanted) {
            Some((_, target)) => target,
            None => target::largest(view.size, |size| Target::with_depth(gpu, size, wanted.1))?,
        };
        self.render(gpu, view.scene, &target)?;
        Ok(self.target.insert((wanted, target)).1.clone())
    }

    /// Draws straight onto a screen that has a depth buffer.
    pub fn draw_onto(&mut self, gpu: &mut Gpu, scene: &Scene, screen: &Target) -> Result<()> {
        self.target = None;
        self.render(gpu, scene, screen)
    }

    fn render(&mut self, gpu: &mut Gpu, scene: &Scene, target: &Target) -> Result<()> {
        let background = scene.rendering_options.clear_color.unwrap_or(Color::BLACK);
        target.buffer.clear(target.viewport(), Some(background), Some(1.0), Some(0));
        self.uniforms.clear();

        let pass = ImmutableString::new(PASS);
        let size = target.size.map(|side| side as f32).into();
        for camera in ObserversCollection::from_scene(scene, size).cameras {
            let bundles = RenderDataBundleStorage::from_graph(
                &scene.graph,
                camera.render_mask,
                0.0,
                &camera.position,
                pass.clone(),
                RenderDataBundleStorageOptions { collect_lights: false },
                // Only sprites and particle systems use it, and views batch their own.
                &mut DynamicSurfaceCache::new(),
            );
            let context = BundleRenderContext {
                texture_cache: &mut self.textures,
                render_pass_name: &pass,
                frame_buffer: &target.buffer,
                viewport: camera.viewport,
                uniform_memory_allocator: &mut self.uniforms,
                resource_manager: &gpu.manager,
                use_pom: false,
                light_position: &Default::default(),
                ambient_light: Color::WHITE,
                scene_depth: None,
                renderer_resources: &gpu.resources,
            };
            let (geometry, shaders) = (&mut self.geometry, &mut self.shaders);
            let drawn = bundles.render_to_frame_buffer(
                &*gpu.server,
                geometry,
                shaders,
                |_| true,
                |_| true,
                context,
            );
            let drawn = drawn.map_err(failed)?;
            gpu.count(drawn.draw_calls, drawn.triangles_rendered);
        }
        Ok(())
    }
}
