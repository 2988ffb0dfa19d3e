//! From the scene's picture to the screen: bloom, tone mapping and scaling.

use anyhow::Result;
use fyrox::{
    core::{algebra::Vector2, sstorage::ImmutableString},
    graphics::gpu_texture::PixelKind,
    renderer::cache::shader::{
        PropertyGroup, RenderMaterial, RenderPassContainer, binding, property,
    },
};
use shared::host::Film;

use super::{
    gpu::{Gpu, PASS, failed},
    target::Target,
};

pub struct Post {
    copy: RenderPassContainer,
    blur: RenderPassContainer,
    bright: RenderPassContainer,
    film: RenderPassContainer,
    film_bloom: RenderPassContainer,
    /// The bright parts of the scene at half its size, and the same blurred.
    bloom: [Option<Target>; 2],
    /// The scene in sRGB, when it is not the size of the screen.
    toned: Option<Target>,
}

/// What a pass may read. Each shader takes what it names.
#[derive(Default)]
struct Inputs<'a> {
    bloom: Option<&'a Target>,
    /// Whether each pixel reads just one of the image, which a software renderer does much sooner.
    is_one_to_one: bool,
    /// How far from a pixel's centre its four samples lie, in texture coordinates.
    reach: Vector2<f32>,
    threshold: f32,
    exposure: f32,
}

impl Post {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            copy: gpu.compile(include_str!("../../assets/shaders/copy.ron"))?,
            blur: gpu.compile(include_str!("../../assets/shaders/blur.ron"))?,
            bright: gpu.compile(include_str!("../../assets/shaders/bright.ron"))?,
            film: gpu.compile(include_str!("../../assets/shaders/film.ron"))?,
            film_bloom: gpu.compile(include_str!("../../assets/shaders/film_bloom.ron"))?,
            bloom: [None, None],
            toned: None,
        })
    }

    pub fn forget(&mut self) {
        (self.bloom, self.toned) = Default::default();
    }

    pub fn draw(
        &mut self,
        gpu: &mut Gpu,
        scene: &Target,
        film: Option<Film>,
        screen: &Target,
    ) -> Result<()> {
        let Some(Film { exposure, bloom }) = film else { return self.scale(gpu, scene, screen) };
        let bloom = bloom.map(|threshold| self.draw_bloom(gpu, scene, threshold)).transpose()?;
        let shader = if bloom.is_some() { &self.film_bloom } else { &self.film };
        let inputs =
            Inputs { bloom: bloom.as_ref(), is_one_to_one: true, exposure, ..Inputs::default() };
        if scene.size == screen.size {
            return run(gpu, shader, scene, &inputs, screen);
        }
        let toned = sized(&mut self.toned, gpu, scene.size, PixelKind::RGBA8)?;
        run(gpu, shader, scene, &inputs, &toned)?;
        self.scale(gpu, &toned, screen)
    }

    fn draw_bloom(&mut self, gpu: &mut Gpu, scene: &Target, threshold: f32) -> Result<Target> {
        let half = scene.size.map(|side| side.div_ceil(2));
        let [bright, blurred] =
            self.bloom.each_mut().map(|kept| sized(kept, gpu, half, PixelKind::RGBA8));
        let (bright, blurred) = (bright?, blurred?);
        let within = |target: &Target| Inputs {
            reach: target.pixel() / 2.0,
            threshold,
            ..Inputs::default()
        };
        run(gpu, &self.bright, scene, &within(scene), &bright)?;
        run(gpu, &self.blur, &bright, &within(&bright), &blurred)?;
        Ok(blurred)
    }

    fn scale(&self, gpu: &mut Gpu, picture: &Target, screen: &Target) -> Result<()> {
        let shader = if picture.size[0] > screen.size[0] { &self.blur } else { &self.copy };
        let (reach, is_one_to_one) = (screen.pixel() / 4.0, picture.size == screen.size);
        run(gpu, shader, picture, &Inputs { reach, is_one_to_one, ..Inputs::default() }, screen)
    }
}

/// The target that is kept, made anew if its size is not the one wanted.
fn sized(kept: &mut Option<Target>, gpu: &Gpu, size: [u32; 2], kind: PixelKind) -> Result<Target> {
    let target = kept.take().filter(|old| old.size == size);
    Ok(kept.insert(target.map_or_else(|| Target::flat(gpu, size, kind), Ok)?).clone())
}

fn run(
    gpu: &mut Gpu,
    shader: &RenderPassContainer,
    image: &Target,
    inputs: &Inputs,
    into: &Target,
) -> Result<()> {
    let resources = &gpu.resources;
    let (smooth, sharp) = (&resources.linear_clamp_sampler, &resources.nearest_clamp_sampler);
    let properties = PropertyGroup::from([
        property("reach", &inputs.reach),
        property("threshold", &inputs.threshold),
        property("exposure", &inputs.exposure),
    ]);
    let material = RenderMaterial::from([
        binding("image", (image.texture(), if inputs.is_one_to_one { sharp } else { smooth })),
        binding("bloom", (inputs.bloom.map_or(&resources.black_dummy, Target::texture), smooth)),
        binding("properties", &properties),
    ]);
    let (pass, all) = (ImmutableString::new(PASS), Default::default());
    let drawn = shader.run_pass(
        1,
        &pass,
        &into.buffer,
        &resources.quad,
        into.viewport(),
        &material,
        &mut gpu.uniforms,
        all,
        None,
    );
    gpu.count(1, drawn.map_err(failed)?.triangles);
    Ok(())
}
