//! What drifts in a biome's air. It is a function of place and time, and keeps no state.

use glam::{IVec2, Vec2, Vec3};
use shared::settings::Quality;

use crate::view::{
    canvas::Canvas,
    looks::{BiomeLook, Motes},
    paint::{Rgb, lift, roll},
    sprites::{Ink, Layer, Picture, Sprite},
};

/// Motes, and perhaps one bank of fog, wander in each square of this side.
const SQUARE: f32 = 4.5;
const CEILING: f32 = 3.5;

pub fn draw(canvas: &mut Canvas, look: &BiomeLook, fog: f32) {
    let (least, most) = canvas.lens.floor_bounds();
    let [first, last] = [least, most].map(|corner| (corner / SQUARE).floor().as_ivec2());
    let is_full = canvas.tier.built == Quality::High;
    let banks = if is_full { look.banks + fog } else { fog };
    for square in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    {
        let all = look.air.iter().flat_map(|motes| (0..motes.count).map(move |_| motes));
        for (motes, salt) in all.zip((200..).step_by(4)).take(if is_full { usize::MAX } else { 1 })
        {
            mote(canvas, motes, square, salt);
        }
        // Wide, faint sprites are what a software renderer is slowest at.
        let thickness = ((banks - roll(square, 53)) * 5.0).min(1.0);
        if canvas.tier.built > Quality::Low && thickness > 0.0 {
            let (at, phase) = wandering(canvas, square, 50);
            let alpha = (0.27 + 0.27 * fog) * (0.7 + 0.3 * phase.cos()) * thickness;
            let (centre, axes) = (lift(at, 0.3 + 1.4 * fog), [Vec3::X * 3.6, Vec3::NEG_Z * 2.2]);
            let ink = Ink::matter(Rgb(0xb8d0d8), alpha);
            canvas.sprites.quad(Layer::Air, Sprite::Fog.into(), centre, axes, ink);
        }
    }
}

/// A place in or near a square, and the phase of its wandering.
fn wandering(canvas: &Canvas, square: IVec2, salt: u32) -> (Vec2, f32) {
    let phase = canvas.time * 0.3 + roll(square, salt) * 60.0;
    let home = square.as_vec2() + Vec2::new(roll(square, salt + 1), roll(square, salt + 2));
    (home * SQUARE + Vec2::new(phase.sin(), (phase * 0.7).cos()) * 1.2, phase)
}

fn mote(canvas: &mut Canvas, motes: &Motes, square: IVec2, salt: u32) {
    let ((at, phase), own) = (wandering(canvas, square, salt), roll(square, salt + 3));
    let risen = (canvas.time * motes.drift / CEILING + own).rem_euclid(1.0);
    let (height, shine) = match motes.drift {
        0.0 => (1.3 + 0.4 * (phase * 2.0).sin(), (phase * 3.0).sin().max(0.0)),
        _ => (CEILING * risen, (6.0 * risen * (1.0 - risen)).min(1.0)),
    };
    let (centre, size) = (lift(at, height), 0.025 + 0.03 * roll(square, salt + 100));
    // Close to the camera they would be blots.
    let near = (centre.distance(canvas.lens.eye) / 16.0).min(1.0);
    let size = size * near;
    if motes.flakes {
        let (picture, reach) =
            (Picture(Sprite::Ash, salt as usize / 4), Vec2::from_angle(phase * 5.0));
        canvas.sprites.turned(
            Layer::Air,
            picture,
            centre,
            reach * size,
            Ink::matter(motes.colour, shine * 0.8),
        );
    } else {
        canvas.sprites.billboard(Sprite::Ember, centre, size * 1.2, Ink::glow(motes.colour, shine));
        if motes.drift == 0.0 && canvas.tier.built == Quality::High {
            canvas.sprites.billboard(
                Sprite::Halo,
                centre,
                0.3,
                Ink::glow(motes.colour, shine * 0.4),
            );
        }
    }
}
