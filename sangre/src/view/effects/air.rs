//! What drifts in a biome's air. It is a function of place and time, and keeps no state.

use glam::{IVec2, Vec2, Vec3};
use shared::settings::Quality;

use crate::view::{
    canvas::Canvas,
    looks::BiomeLook,
    paint::{Rgb, lift, roll},
    sprites::{Ink, Layer, Sprite},
};

/// One mote, and perhaps one bank of fog, wander in each square of this side.
const SQUARE: f32 = 4.5;

pub fn draw(canvas: &mut Canvas, look: &BiomeLook, fog: f32) {
    let (least, most) = canvas.lens.floor_bounds();
    let [first, last] = [least, most].map(|corner| (corner / SQUARE).floor().as_ivec2());
    for square in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    {
        let phase = canvas.time * 0.3 + roll(square, 50) * 60.0;
        let home = (square.as_vec2() + Vec2::new(roll(square, 51), roll(square, 52))) * SQUARE;
        let at = home + Vec2::new(phase.sin(), (phase * 0.7).cos()) * 1.2;
        let risen = (canvas.time * look.drift / 3.0 + roll(square, 54)).rem_euclid(1.0);
        let (height, shine) = match look.drift {
            0.0 => (1.3 + 0.4 * (phase * 2.0).sin(), (phase * 3.0).sin().max(0.0)),
            _ => (3.0 * risen, 4.0 * risen * (1.0 - risen)),
        };
        canvas.sprites.billboard(
            Sprite::Ember,
            lift(at, height),
            0.065,
            Ink::glow(look.motes, shine),
        );
        // Wide, faint sprites are what a software renderer is slowest at.
        if canvas.quality > Quality::Low && roll(square, 53) < 0.4 + fog {
            let bank = Ink::matter(Rgb(0xb8d0d8), (0.24 + 0.3 * fog) * (0.7 + 0.3 * phase.cos()));
            let axes = [Vec3::X * 3.6, Vec3::NEG_Z * 2.2];
            canvas.sprites.quad(
                Layer::Air,
                Sprite::Fog.into(),
                lift(at, 0.25 + 1.3 * fog),
                axes,
                bank,
            );
        }
    }
}
