//! The engine, and how a [`FrameOutput`] gets through it.

use std::{cell::Cell, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow};
use egui::ColorImage;
use fyrox::{
    asset::manager::ResourceManager,
    core::{algebra::Vector2, color::Color, pool::Handle, task::TaskPool},
    engine::{
        ApplicationLoopController, Engine, EngineInitParams, GraphicsContext,
        GraphicsContextParams, SerializationContext,
    },
    event_loop::ActiveEventLoop,
    graphics::framebuffer::ReadTarget,
    gui::{UserInterface, constructor::new_widget_constructor_container},
    renderer::Renderer,
    resource::texture::TextureResource,
    scene::Scene,
    window::{Window, WindowAttributes},
};
use shared::settings::Quality;

use crate::{
    platform::{audio::Audio, logging::EngineLog, system},
    render::{
        blank_scene,
        painter::Painter,
        quality::{self, Detail},
        resources::{self, NoFiles},
    },
    shell::{Display, FrameOutput, Shell},
};

pub struct Backend {
    engine: Engine,
    scene: Handle<Scene>,
    ui: Handle<UserInterface>,
    /// Holds the sounds, which outlast a change of place.
    sound_scene: Handle<Scene>,
    audio: Audio,
    painter: Painter,
    scene_target: TextureResource,
    /// Set while frames are drawn to be read back, and not to the window.
    offscreen: Option<[u32; 2]>,
    /// Kept here, because asking the window system costs a round trip.
    window_pixels: [u32; 2],
    log: EngineLog,
}

/// What the last frame cost.
pub struct Work {
    pub draw_calls: usize,
    pub triangles: usize,
}

impl Backend {
    pub fn open(events: &ActiveEventLoop, window: WindowAttributes, vsync: bool) -> Result<Self> {
        system::silence_alsa();
        let log = EngineLog::listen();
        let task_pool = Arc::new(TaskPool::new());
        let resource_manager = ResourceManager::new(Arc::new(NoFiles), task_pool.clone());
        resource_manager.state().resource_registry.lock().status_flag().mark_as_loaded();
        let mut engine = Engine::new(EngineInitParams {
            graphics_context_params: GraphicsContextParams {
                window_attributes: window,
                vsync,
                ..GraphicsContextParams::default()
            },
            serialization_context: Arc::new(SerializationContext::new()),
            widget_constructors: Arc::new(new_widget_constructor_container()),
            dyn_type_constructors: Arc::default(),
            resource_manager,
            task_pool,
        })
        .map_err(|cause| anyhow!("cannot start the engine: {cause:?}"))?;

        let mut sounds = blank_scene();
        sounds.rendering_options.render_target = Some(resources::render_target([1, 1]));
        let mut backend = Self {
            scene: engine.scenes.add(blank_scene()),
            sound_scene: engine.scenes.add(sounds),
            ui: engine.user_interfaces.add(UserInterface::new(Vector2::new(1.0, 1.0))),
            engine,
            audio: Audio::default(),
            painter: Painter::new(),
            scene_target: resources::render_target([1, 1]),
            offscreen: None,
            window_pixels: [1, 1],
            log,
        };
        backend.open_window(events)?;
        Ok(backend)
    }

    /// The engine sets vsync only on a new window.
    pub fn reopen(&mut self, events: &ActiveEventLoop, vsync: bool) -> Result<()> {
        let old = self.window();
        let mut window_attributes = WindowAttributes::default()
            .with_title(super::TITLE)
            .with_inner_size(old.inner_size())
            .with_maximized(old.is_maximized());
        window_attributes.position = old.outer_position().ok().map(Into::into);
        self.renderer().flush();
        self.close_window(GraphicsContextParams { window_attributes, vsync, ..Default::default() });
        self.open_window(events)
    }

    pub fn window(&self) -> &Window {
        &self.engine.graphics_context.as_initialized_ref().window
    }

    /// For when the window may have been resized.
    pub fn measure_window(&mut self) -> [u32; 2] {
        // A canvas has no size until its page has been laid out.
        self.window_pixels = <[u32; 2]>::from(self.window().inner_size()).map(|side| side.max(1));
        self.window_pixels
    }

    pub fn display(&self) -> Display {
        match self.offscreen {
            Some(pixels) => Display { pixels, scale_factor: 1.0 },
            None => Display {
                pixels: self.window_pixels,
                scale_factor: self.window().scale_factor() as f32,
            },
        }
    }

    /// Draws at this size, whatever the window's, for [`Self::read_back`].
    pub fn set_offscreen(&mut self, pixels: Option<[u32; 2]>) {
        self.offscreen = pixels;
        self.engine.user_interfaces[self.ui].render_target = pixels.map(resources::render_target);
    }

    /// Runs one frame of the shell, and readies it for [`Self::render`].
    pub fn update(
        &mut self,
        shell: &mut Shell,
        dt: Duration,
        detail: Detail,
    ) -> Result<FrameOutput> {
        let display = self.display();
        self.configure(display, detail)?;
        let mut picture =
            shell.frame(dt, display, detail.quality, &mut self.engine.scenes[self.scene]);
        self.set_quality(detail.quality, picture.audio.bloom)?;
        if picture.is_new_place {
            self.painter.forget_textures();
            self.audio.forget_clips();
            self.renderer().flush();
        }
        let scene = &mut self.engine.scenes[self.scene];
        scene.rendering_options.render_target = Some(self.scene_target.clone());
        scene.enabled.set_value_silent(picture.uses_scene);
        self.tick_engine(dt);
        self.paint(&mut picture, display);
        Ok(picture)
    }

    pub fn play(&mut self, picture: &FrameOutput, shell: &Shell, dt: Duration) {
        let graph = &mut self.engine.scenes[self.sound_scene].graph;
        let settings = &shell.preferences.settings;
        self.audio.play(graph, &picture.audio, settings, picture.is_paused, dt.as_secs_f32());
        // Started now, a sound does not wait for a slow frame to be drawn.
        self.engine.scenes[self.sound_scene].update(
            Vector2::new(1.0, 1.0),
            0.0,
            Default::default(),
        );
    }

    pub fn render(&mut self) -> Result<()> {
        let rendered = self.engine.render();
        self.log.pass_on();
        rendered.map_err(|cause| anyhow!("cannot draw: {cause}"))
    }

    /// Waits until the frame has really been drawn.
    pub fn finish(&mut self) -> Work {
        self.renderer().server.finish();
        let drawn = self.renderer().get_statistics().geometry;
        Work { draw_calls: drawn.draw_calls, triangles: drawn.triangles_rendered }
    }

    /// The frame last drawn offscreen.
    pub fn read_back(&mut self) -> Result<ColorImage> {
        let target = self.engine.user_interfaces[self.ui].render_target.clone();
        let ([width, height], target) =
            self.offscreen.zip(target).context("nothing is offscreen")?;
        let buffer = self.renderer().ui_frame_buffers.get(&target.key());
        let bytes = buffer.and_then(|buffer| buffer.read_pixels(ReadTarget::Color(0)));
        let bytes = bytes.context("cannot read the frame back")?;
        let rows = bytes.chunks(width as usize * 4).rev();
        let pixels = rows.flat_map(|row| row.as_chunks::<4>().0);
        let opaque = pixels.map(|&[r, g, b, _]| egui::Color32::from_rgb(r, g, b)).collect();
        Ok(ColorImage::new([width as usize, height as usize], opaque))
    }

    /// Draws `scene` straight to the window, as plain Fyrox does, instead of the shell's.
    pub fn add_plain(&mut self, mut scene: Scene) -> Handle<Scene> {
        scene.set_skybox(None);
        scene.enabled.set_value_silent(false);
        self.engine.scenes.add(scene)
    }

    /// One whole frame of a scene from [`Self::add_plain`], with nothing else.
    pub fn render_plain(
        &mut self,
        scene: Handle<Scene>,
        pose: &mut dyn FnMut(&mut Scene),
    ) -> Result<()> {
        self.configure(self.display(), Detail::full(Quality::Low))?;
        self.set_quality(Quality::Low, None)?;
        self.engine.scenes[self.scene].enabled.set_value_silent(false);
        self.engine.scenes[scene].enabled.set_value_silent(true);
        pose(&mut self.engine.scenes[scene]);
        self.tick_engine(Duration::from_millis(16));
        self.render()?;
        self.engine.scenes[scene].enabled.set_value_silent(false);
        self.finish();
        Ok(())
    }

    pub fn remove_plain(&mut self, scene: Handle<Scene>) {
        self.engine.scenes.remove(scene);
    }

    fn open_window(&mut self, events: &ActiveEventLoop) -> Result<()> {
        self.engine.initialize_graphics_context(events).map_err(|cause| {
            tracing::error!(?cause, "no graphics");
            anyhow!("cannot draw on this display: OpenGL 3.3 or OpenGL ES 3.0 is needed")
        })?;
        self.renderer().set_backbuffer_clear_color(Color::BLACK);
        self.measure_window();
        Ok(())
    }

    /// The engine would drop the window before the renderer that draws on it: an error on X11.
    fn close_window(&mut self, next: GraphicsContextParams) {
        let closed = GraphicsContext::Uninitialized(next);
        let open = std::mem::replace(&mut self.engine.graphics_context, closed);
        if let GraphicsContext::Initialized(context) = open {
            drop(context.renderer);
        }
    }

    fn renderer(&mut self) -> &mut Renderer {
        &mut self.engine.graphics_context.as_initialized_mut().renderer
    }

    fn configure(&mut self, display: Display, detail: Detail) -> Result<()> {
        let [width, height] = display.pixels;
        if self.offscreen.is_none() && self.renderer().get_frame_size() != (width, height) {
            self.engine.set_frame_size((width, height)).map_err(|cause| anyhow!("{cause}"))?;
        }
        // A target that is resized keeps showing its old picture, so a new one is made.
        let size = detail.scene_size(display.pixels);
        if self.scene_target.data_ref().kind().rectangle_size() != Some(size.into()) {
            let old = std::mem::replace(&mut self.scene_target, resources::render_target(size));
            self.renderer().unload_texture(&old);
        }
        Ok(())
    }

    fn set_quality(&mut self, quality: Quality, bloom: Option<f32>) -> Result<()> {
        let settings = quality::engine_settings(quality, bloom);
        if self.renderer().get_quality_settings() != settings {
            self.renderer().set_quality_settings(&settings).map_err(|cause| anyhow!("{cause}"))?;
        }
        Ok(())
    }

    fn tick_engine(&mut self, dt: Duration) {
        // Only plugins would use the event loop, and there are none.
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.engine.update(dt.as_secs_f32(), controller, &mut 0.0, Default::default());
        while self.engine.user_interfaces[self.ui].poll_message().is_some() {}
    }

    fn paint(&mut self, picture: &mut FrameOutput, display: Display) {
        let output = &mut picture.interface;
        let changes = output.textures_delta.set.iter();
        let mut unused: Vec<_> =
            changes.filter_map(|(id, delta)| self.painter.set_texture(*id, delta)).collect();

        let out = &mut self.engine.user_interfaces[self.ui].drawing_context.render_data;
        out.vertex_buffer.clear();
        out.triangle_buffer.clear();
        out.command_buffer.clear();
        if picture.uses_scene {
            self.painter.paint_scene(out, &self.scene_target, display.size());
        }
        let scale = output.pixels_per_point;
        let primitives = picture.ctx.tessellate(std::mem::take(&mut output.shapes), scale);
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, display.size() / scale);
        self.painter.paint(out, &primitives, screen, scale);

        let freed = output.textures_delta.free.iter();
        unused.extend(freed.filter_map(|&id| self.painter.remove_texture(id)));
        unused.iter().for_each(|texture| self.renderer().unload_texture(texture));
    }
}

impl Drop for Backend {
    fn drop(&mut self) {
        self.close_window(GraphicsContextParams::default());
    }
}
