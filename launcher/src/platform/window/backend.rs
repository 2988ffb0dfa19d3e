//! A window with its renderer and speaker, and how a [`FrameOutput`] gets through them.

use std::time::Duration;

use anyhow::{Result, anyhow};
use fyrox::{
    event_loop::ActiveEventLoop,
    graphics_gl::server::GlGraphicsServer,
    scene::Scene,
    window::{Window, WindowAttributes},
};
use shared::host::Film;

use crate::{
    platform::{
        audio::{Request, Speaker},
        logging::EngineLog,
    },
    render::{self, Detail, Display, Renderer, SceneView, Work},
    shell::{FrameOutput, Shell},
};

#[derive(Debug, thiserror::Error)]
#[error("cannot draw on this display: OpenGL 3.3 or OpenGL ES 3.0 is needed")]
pub struct NoGraphics;

pub struct Backend {
    // Dropped before the window that it draws on.
    pub renderer: Renderer,
    window: Window,
    /// Kept here, because asking the window system costs a round trip.
    window_pixels: [u32; 2],
    scene: Scene,
    /// The scene's size and film in the last frame, if it had a scene.
    shown: Option<([u32; 2], Option<Film>)>,
    /// Opened by the first frame that is played.
    speaker: Option<Speaker>,
    log: EngineLog,
}

impl Backend {
    /// Without `vsync`, waiting for the display is left to the driver: Fyrox cannot turn it off.
    pub fn open(events: &ActiveEventLoop, window: WindowAttributes, vsync: bool) -> Result<Self> {
        let log = EngineLog::listen();
        let (window, server) =
            GlGraphicsServer::new(vsync, None, events, window, false).map_err(|cause| {
                tracing::error!(?cause, "no graphics");
                NoGraphics
            })?;
        let (renderer, scene) = (Renderer::new(server)?, render::blank_scene());
        let mut backend = Self {
            renderer,
            window,
            window_pixels: [1, 1],
            scene,
            shown: None,
            speaker: None,
            log,
        };
        backend.measure_window();
        Ok(backend)
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// For when the window may have been resized. One that is minimised, or a canvas that is not yet
    /// laid out, has no size: the last one then stays.
    pub fn measure_window(&mut self) -> Option<[u32; 2]> {
        let pixels =
            Some(<[u32; 2]>::from(self.window.inner_size())).filter(|it| !it.contains(&0))?;
        self.window_pixels = pixels;
        self.renderer.gpu.server.set_frame_size(pixels.into());
        Some(pixels)
    }

    pub fn display(&self) -> Display {
        match self.renderer.offscreen_size() {
            Some(pixels) => Display { pixels, scale_factor: 1.0 },
            None => Display {
                pixels: self.window_pixels,
                scale_factor: self.window.scale_factor() as f32,
            },
        }
    }

    /// Runs one frame of the shell, and readies it for [`Self::render`].
    pub fn update(
        &mut self,
        shell: &mut Shell,
        dt: Duration,
        detail: Detail,
    ) -> Result<FrameOutput> {
        let display = self.display();
        let mut frame = shell.frame(dt, display, detail.quality, &mut self.scene);
        if frame.is_new_place {
            self.renderer.forget_place();
        }
        let size = detail.scene_size(display);
        self.shown = frame.uses_scene.then_some((size, frame.output.film));
        render::update_scene(&mut self.scene, size);

        let (scale, interface) = (frame.interface.pixels_per_point, &mut frame.interface);
        let meshes = frame.ctx.tessellate(std::mem::take(&mut interface.shapes), scale);
        self.renderer.update(dt, std::mem::take(&mut interface.textures_delta), meshes, scale)?;
        Ok(frame)
    }

    /// Called before [`Self::render`], so that no sound waits for a slow frame to be drawn.
    pub fn play(&mut self, frame: &FrameOutput, shell: &Shell, dt: Duration) {
        let request = Request::new(frame, &shell.preferences.settings, dt);
        self.speaker.get_or_insert_with(Speaker::open).play(request);
    }

    pub fn render(&mut self) -> Result<()> {
        let scene = self.shown.map(|(size, film)| SceneView { scene: &self.scene, size, film });
        let drawn = self.renderer.draw(self.window_pixels, scene);
        self.log.pass_on();
        drawn?;
        if self.renderer.offscreen_size().is_none() { self.present() } else { Ok(()) }
    }

    pub fn present(&self) -> Result<()> {
        self.window.pre_present_notify();
        self.renderer.gpu.server.swap_buffers().map_err(|cause| anyhow!("cannot draw: {cause}"))
    }

    /// Waits until the frame has really been drawn.
    pub fn finish(&self) -> Work {
        self.renderer.gpu.server.finish();
        self.renderer.gpu.work
    }
}
