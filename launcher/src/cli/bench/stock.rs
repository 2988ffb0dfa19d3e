//! Plain Fyrox, with its whole deferred pipeline, to measure against.

use std::{any::TypeId, cell::RefCell, rc::Rc};

use anyhow::{Result, anyhow};
use fyrox::{
    core::{color::Color, math::Rect, pool::Handle},
    graphics::{error::FrameworkError, stats::RenderPassStatistics},
    renderer::{QualitySettings, Renderer, SceneRenderPass, SceneRenderPassContext},
    scene::Scene,
};

use crate::{platform::window::Backend, render};

pub struct Stock(Renderer);

impl Stock {
    /// At the window's present size, with every effect off.
    pub fn new(backend: &Backend) -> Result<Self> {
        let gpu = &backend.renderer.gpu;
        let renderer =
            Renderer::new(gpu.server.clone(), backend.display().pixels.into(), &gpu.manager);
        let mut renderer = renderer.map_err(|cause| anyhow!("{cause:?}"))?;
        let mut settings =
            QualitySettings { use_ssao: false, fxaa: false, ..QualitySettings::low() };
        settings.hdr_settings.bloom_settings.use_bloom = false;
        settings.csm_settings.enabled = false;
        renderer.set_quality_settings(&settings).map_err(|cause| anyhow!("{cause}"))?;
        renderer.add_render_pass(Rc::new(RefCell::new(EndOfFrame)));
        Ok(Self(renderer))
    }

    /// One whole frame, as the engine's own loop would draw it.
    pub fn draw(&mut self, backend: &Backend, scene: &mut Scene) -> Result<()> {
        let (gpu, [width, height]) = (&backend.renderer.gpu, backend.display().pixels);
        render::update_scene(scene, [width, height]);
        self.0.uniform_buffer_cache.mark_all_unused();
        let window = Rect::new(0, 0, width as i32, height as i32);
        gpu.server.back_buffer().clear(window, Some(Color::BLACK), Some(1.0), Some(0));
        let drawn = self.0.render_scene(Handle::NONE, scene, 0.0, 0.0, &gpu.manager);
        drawn.map_err(|cause| anyhow!("{cause}"))?;
        backend.present()?;
        backend.finish();
        Ok(())
    }
}

/// The engine's loop empties this allocator on every frame, and only a pass can reach it.
struct EndOfFrame;

impl SceneRenderPass for EndOfFrame {
    fn on_ldr_render(
        &mut self,
        context: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        context.uniform_memory_allocator.clear();
        Ok(RenderPassStatistics::default())
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
