//! The light grid: every light near the camera, summed on the floor once a frame.
//!
//! The shaders read it from two small textures, so a light costs nothing to draw.

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::{
    gpu::{Materials, Pixels},
    terrain::Ground,
};

const SIDE: usize = 84;
const TEXELS_A_METRE: f32 = 2.0;
const RAYS: usize = 64;
/// How far light soaks into a wall, which is what lights its face and its edge.
const SOAK: f32 = 1.3;

#[derive(Clone, Copy, Default)]
struct Texel {
    colour: Vec3,
    /// Towards each light, weighted by its brightness here.
    way: Vec2,
}

pub struct LightGrid {
    origin: Vec2,
    texels: Vec<Texel>,
    colours: Pixels,
    ways: Pixels,
}

impl LightGrid {
    pub fn new(materials: &Materials) -> Self {
        let (colours, ways) = (Pixels::colours(SIDE), Pixels::colours(SIDE));
        materials.bind("lightColours", colours.resource());
        materials.bind("lightWays", ways.resource());
        Self { origin: Vec2::ZERO, texels: vec![Texel::default(); SIDE * SIDE], colours, ways }
    }

    /// Starts a dark frame round `centre`.
    pub fn begin(&mut self, centre: Vec2) {
        self.origin = centre.floor() - SIDE as f32 / TEXELS_A_METRE / 2.0;
        self.texels.fill(Texel::default());
    }

    /// A light that walls stop.
    pub fn lamp(&mut self, ground: &Ground, at: Vec2, colour: Vec3, reach: f32) {
        let clear: [f32; RAYS] = std::array::from_fn(|ray| {
            ground.clear_run(at, way_of(ray as f32 * 4.0 / RAYS as f32), reach)
        });
        self.spread(at, colour, reach, |off, distance| {
            let ray = turn_of(off) * (RAYS / 4) as f32;
            let seen = |ray: usize| ((clear[ray % RAYS] - distance) / SOAK + 1.0).clamp(0.0, 1.0);
            let (before, after) = (seen(ray as usize), seen(ray as usize + 1));
            // A little gets round corners, or a shadow would hide a threat entirely.
            0.1 + 0.9 * (before + (after - before) * (ray - (ray as usize) as f32))
        });
    }

    /// A small or brief light, not worth its shadows.
    pub fn glow(&mut self, at: Vec2, colour: Vec3, reach: f32) {
        self.spread(at, colour, reach, |_, _| 1.0);
    }

    fn spread(&mut self, at: Vec2, colour: Vec3, reach: f32, seen: impl Fn(Vec2, f32) -> f32) {
        let texel_of = |place: Vec2| ((place - self.origin) * TEXELS_A_METRE).as_ivec2();
        // The rim stays dark, because it is repeated beyond the grid.
        let first = texel_of(at - reach).max(IVec2::ONE);
        let last = texel_of(at + reach).min(IVec2::splat(SIDE as i32 - 2));
        let (brightness, per_reach) = (colour.element_sum(), 1.0 / (reach * reach));
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let off = self.origin + (IVec2::new(x, y).as_vec2() + 0.5) / TEXELS_A_METRE - at;
                let far = off.length_squared() * per_reach;
                if far < 1.0 {
                    let distance = off.length();
                    let share = (1.0 - far) * (1.0 - far) / (1.0 + 3.0 * far) * seen(off, distance);
                    let texel = &mut self.texels[y as usize * SIDE + x as usize];
                    texel.colour += colour * share;
                    texel.way -= off * (brightness * share / (distance + 0.8));
                }
            }
        }
    }

    pub fn flush(&self, materials: &Materials, time: f32) {
        let scale = TEXELS_A_METRE / SIDE as f32;
        materials.set("grid", Vec4::new(self.origin.x, self.origin.y, scale, 0.0));
        self.colours.write(|bytes| {
            for (out, texel) in bytes.as_chunks_mut::<4>().0.iter_mut().zip(&self.texels) {
                let byte = |light: f32| (light.sqrt() * 127.5) as u8;
                *out = [byte(texel.colour.x), byte(texel.colour.y), byte(texel.colour.z), 255];
            }
        });
        let mist = Mist::new(self.origin, time);
        self.ways.write(|bytes| {
            let rows = bytes.as_chunks_mut::<4>().0.chunks_mut(SIDE).zip(self.texels.chunks(SIDE));
            for (y, (row, texels)) in rows.enumerate() {
                for (x, (out, texel)) in row.iter_mut().zip(texels).enumerate() {
                    let way = texel.way * (127.0 / (texel.colour.element_sum() + 0.03)) + 128.0;
                    *out = [way.x as u8, way.y as u8, (mist.at(x, y) * 255.0) as u8, 255];
                }
            }
        });
    }
}

/// A direction as a number from 0 to 4 that grows with its angle, without an arctangent.
fn turn_of(off: Vec2) -> f32 {
    let share = off.y / (off.x.abs() + off.y.abs() + 1e-6);
    if off.x < 0.0 { 3.0 - share } else { 1.0 + share }
}

/// The opposite of [`turn_of`].
fn way_of(turn: f32) -> Vec2 {
    let (side, y) = if turn < 2.0 { (1.0, turn - 1.0) } else { (-1.0, 3.0 - turn) };
    Vec2::new(side * (1.0 - y.abs()), y).normalize()
}

/// Drifting banks, as products of waves so that a texel needs no sine of its own.
struct Mist {
    across: [f32; SIDE],
    down: [f32; SIDE],
    rising: [f32; 2 * SIDE],
    falling: [f32; 2 * SIDE],
}

impl Mist {
    fn new(origin: Vec2, time: f32) -> Self {
        fn wave<const N: usize>(from: f32, tightness: f32, phase: f32) -> [f32; N] {
            std::array::from_fn(|at| {
                ((from + at as f32 / TEXELS_A_METRE) * tightness + phase).sin()
            })
        }
        Self {
            across: wave(origin.x, 0.41, time * 0.23),
            down: wave(origin.y, 0.83, time * 0.11),
            rising: wave(origin.x + origin.y, 0.29, time * -0.17),
            falling: wave(origin.x - origin.y, 0.57, time * 0.31),
        }
    }

    fn at(&self, x: usize, y: usize) -> f32 {
        let banks = self.across[x] * self.down[y] + self.rising[x + y] * self.falling[x + SIDE - y];
        0.42 + 0.3 * banks
    }
}
