//! Draws a frame: the scene in one forward pass, its tone mapping and scaling, then the interface.

mod auto_quality;
mod detail;
mod forward;
mod gpu;
mod painter;
pub mod pictures;
mod post;
mod resources;
mod target;

use std::time::Duration;

use anyhow::{Context, Result};
use egui::{ClippedPrimitive, ColorImage, TexturesDelta};
use fyrox::{
    core::color::Color,
    graphics::{framebuffer::ReadTarget, gpu_texture::PixelKind, server::SharedGraphicsServer},
    scene::{Scene, graph::GraphUpdateSwitches},
};
use shared::host::Film;

pub use self::{
    auto_quality::AutoQuality,
    detail::{Detail, Display},
    gpu::{Gpu, Work},
};
use self::{forward::Forward, painter::Painter, post::Post, target::Target};

/// Nothing here draws a skybox, and the stock pipeline's is its dearest effect.
pub fn blank_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene
}

/// Works out where the nodes are, and the camera's matrices for a picture of that size.
pub fn update_scene(scene: &mut Scene, size: [u32; 2]) {
    let switches = GraphUpdateSwitches { physics: false, physics2d: false, ..Default::default() };
    scene.update(size.map(|side| side as f32).into(), 0.0, switches);
}

/// A scene, and how it is to be drawn.
#[derive(Clone, Copy)]
pub struct SceneView<'a> {
    pub scene: &'a Scene,
    pub size: [u32; 2],
    pub film: Option<Film>,
}

pub struct Renderer {
    forward: Forward,
    post: Post,
    painter: Painter,
    /// Takes the window's place while frames are drawn to be read back.
    offscreen: Option<Target>,
    pub gpu: Gpu,
}

impl Renderer {
    pub fn new(server: SharedGraphicsServer) -> Result<Self> {
        let gpu = Gpu::new(server)?;
        let (post, painter) = (Post::new(&gpu)?, Painter::new(&gpu)?);
        Ok(Self { forward: Forward::new(&gpu), post, painter, offscreen: None, gpu })
    }

    pub fn set_offscreen(&mut self, size: Option<[u32; 2]>) -> Result<()> {
        self.offscreen =
            size.map(|size| Target::with_depth(&self.gpu, size, PixelKind::RGBA8)).transpose()?;
        Ok(())
    }

    pub fn offscreen_size(&self) -> Option<[u32; 2]> {
        self.offscreen.as_ref().map(|target| target.size)
    }

    /// Frees all that the place just left had on the graphics card, but its shaders.
    pub fn forget_place(&mut self) {
        self.forward.forget();
        self.post.forget();
        self.painter.forget();
    }

    /// For every frame of the shell, drawn or not.
    pub fn update(
        &mut self,
        dt: Duration,
        textures: TexturesDelta,
        meshes: Vec<ClippedPrimitive>,
        pixels_per_point: f32,
    ) -> Result<()> {
        self.forward.age(dt);
        self.painter.update(&self.gpu, textures, meshes, pixels_per_point)
    }

    /// Draws a scene, if there is one, under the interface of the last [`Self::update`].
    pub fn draw(&mut self, window: [u32; 2], scene: Option<SceneView>) -> Result<()> {
        self.gpu.begin_frame();
        let screen = self.offscreen.clone().unwrap_or_else(|| Target::window(&self.gpu, window));
        match scene {
            // A browser's canvas has no stencil, and smooths edges at a cost of its own.
            Some(SceneView { scene, size, film: None })
                if size == screen.size && cfg!(not(target_arch = "wasm32")) =>
            {
                self.forward.draw_onto(&mut self.gpu, scene, &screen)?;
            }
            Some(view) => {
                let picture = &self.forward.draw(&mut self.gpu, view)?;
                self.post.draw(&mut self.gpu, picture, view.film, &screen)?;
            }
            None => screen.buffer.clear(screen.viewport(), Some(Color::BLACK), None, None),
        }
        self.painter.draw(&mut self.gpu, &screen)
    }

    /// The frame last drawn offscreen.
    pub fn read_back(&self) -> Result<ColorImage> {
        let target = self.offscreen.as_ref().context("nothing is offscreen")?;
        let bytes = target.buffer.read_pixels(ReadTarget::Color(0));
        let bytes = bytes.context("cannot read the frame back")?;
        let size = target.size.map(|side| side as usize);
        let pixels = bytes.chunks(size[0] * 4).rev().flat_map(|row| row.as_chunks::<4>().0);
        let opaque = pixels.map(|&[r, g, b, _]| egui::Color32::from_rgb(r, g, b));
        Ok(ColorImage::new(size, opaque.collect()))
    }
}
