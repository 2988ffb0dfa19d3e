//! Displaces a drawing by noise, so that its lines look drawn by hand.

use crate::bake::image::{Image, Pixel};
use fastnoise_lite::FastNoiseLite;
use glam::{IVec2, UVec2, Vec2, Vec4};
use resvg::tiny_skia::Pixmap;

/// In pixels.
#[derive(Clone, Copy)]
pub struct Wobble {
    pub amount: f32,
    pub wavelength: f32,
    /// Whether the noise repeats at the picture's edges, so that copies of it join.
    pub tiles: bool,
}

/// The part of `drawing` that starts at `corner`, displaced by the noise of `seed`.
pub fn displace(drawing: &Pixmap, corner: UVec2, size: UVec2, wobble: Wobble, seed: i32) -> Image {
    let noises = [0, 1].map(|axis| {
        let mut noise = FastNoiseLite::with_seed(seed.wrapping_mul(2).wrapping_add(axis));
        noise.set_frequency(Some(0.5 / wobble.wavelength));
        noise
    });
    let noise = |at: Vec2| Vec2::from(noises.each_ref().map(|n| n.get_noise_2d(at.x, at.y)));
    let period = size.as_vec2();
    Image::from_fn(size.x, size.y, |x, y| {
        let at = UVec2::new(x, y).as_vec2();
        let shift = if wobble.amount == 0.0 {
            Vec2::ZERO
        } else if wobble.tiles {
            let row = |at: Vec2| noise(at).lerp(noise(at - period.with_y(0.0)), at.x / period.x);
            row(at).lerp(row(at - period.with_x(0.0)), at.y / period.y)
        } else {
            noise(at)
        };
        straighten(sample(drawing, corner.as_vec2() + at + shift * wobble.amount))
    })
}

/// Between pixels, with premultiplied alpha; past the edge, the edge goes on.
fn sample(drawing: &Pixmap, at: Vec2) -> Vec4 {
    let last = UVec2::new(drawing.width(), drawing.height()).as_ivec2() - 1;
    let (pixels, corner) = (drawing.data().as_chunks::<4>().0, at.floor());
    let pixel = |x, y| {
        let place = (corner.as_ivec2() + IVec2::new(x, y)).clamp(IVec2::ZERO, last);
        Vec4::from(pixels[(place.y * (last.x + 1) + place.x) as usize].map(f32::from))
    };
    let share = at - corner;
    pixel(0, 0).lerp(pixel(1, 0), share.x).lerp(pixel(0, 1).lerp(pixel(1, 1), share.x), share.y)
}

fn straighten(colour: Vec4) -> Pixel {
    if colour.w < 0.5 {
        return [0; 4];
    }
    ((colour.truncate() * 255.0 / colour.w).extend(colour.w) + 0.5).as_u8vec4().into()
}
