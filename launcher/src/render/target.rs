//! What is drawn into.

use anyhow::Result;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    graphics::{
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::{GpuTexture, PixelKind},
    },
};

use super::gpu::{Gpu, failed};

#[derive(Clone)]
pub struct Target {
    pub buffer: GpuFrameBuffer,
    pub size: [u32; 2],
}

impl Target {
    pub fn window(gpu: &Gpu, size: [u32; 2]) -> Self {
        Self { buffer: gpu.server.back_buffer(), size }
    }

    pub fn flat(gpu: &Gpu, size: [u32; 2], colour: PixelKind) -> Result<Self> {
        Self::new(gpu, size, colour, None)
    }

    pub fn with_depth(gpu: &Gpu, size: [u32; 2], colour: PixelKind) -> Result<Self> {
        let depth = Attachment::depth_stencil(texture(gpu, size, PixelKind::D24S8)?);
        Self::new(gpu, size, colour, Some(depth))
    }

    fn new(
        gpu: &Gpu,
        size: [u32; 2],
        colour: PixelKind,
        depth: Option<Attachment>,
    ) -> Result<Self> {
        let colour = vec![Attachment::color(texture(gpu, size, colour)?)];
        Ok(Self { buffer: gpu.server.create_frame_buffer(depth, colour).map_err(failed)?, size })
    }

    /// The window has none.
    pub fn texture(&self) -> &GpuTexture {
        &self.buffer.color_attachments()[0].texture
    }

    pub fn viewport(&self) -> Rect<i32> {
        Rect::new(0, 0, self.size[0] as i32, self.size[1] as i32)
    }

    /// One pixel, in texture coordinates.
    pub fn pixel(&self) -> Vector2<f32> {
        self.size.map(|side| 1.0 / side as f32).into()
    }
}

fn texture(gpu: &Gpu, [width, height]: [u32; 2], kind: PixelKind) -> Result<GpuTexture> {
    gpu.server
        .create_2d_render_target("target", kind, width as usize, height as usize)
        .map_err(failed)
}

/// Makes a target of that size, or of the largest that the graphics card will give.
pub fn largest<T>(mut size: [u32; 2], make: impl Fn([u32; 2]) -> Result<T>) -> Result<T> {
    const SMALLEST: u32 = 256;
    loop {
        match make(size) {
            Err(cause) if size[0].max(size[1]) > SMALLEST => {
                tracing::warn!(?size, %cause, "drawing a smaller scene");
                size = size.map(|side| (side * 3 / 4).max(1));
            }
            made => return made,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_that_cannot_be_made_steps_down_and_keeps_its_shape() {
        let within = |limit| {
            let make = |size: [u32; 2]| {
                anyhow::ensure!(size[0] <= limit, "incomplete");
                Ok(size)
            };
            largest([3840, 2160], make).ok()
        };
        assert_eq!([4096, 2048, 0].map(within), [Some([3840, 2160]), Some([1620, 911]), None]);
    }
}
