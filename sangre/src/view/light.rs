//! The light grid: every light near the camera, summed on the floor once a frame.
//!
//! The shaders read it from two small textures, so a light costs nothing to draw. The sums are
//! kept in planes and made a row at a time, which the compiler turns into vector instructions.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::{
    gpu::{Materials, Pixels},
    terrain::Ground,
};

const SIDE: usize = 84;
const TEXELS_A_METRE: f32 = 2.0;
/// Light is summed this far beyond the floor that is in view, for what is tall.
const MARGIN: f32 = 1.5;
const RAYS: usize = 64;
/// How far light soaks into a wall, which is what lights its face and its edge.
const SOAK: f32 = 1.3;

/// Red, green and blue, then the way towards each light, weighted by its brightness here.
type LightRow = [[f32; SIDE]; 5];

/// How far a lamp's light goes in each direction. The first is repeated at the end.
struct Rays {
    lamp: (Vec2, f32),
    clear: [f32; RAYS + 2],
}

pub struct LightGrid {
    origin: Vec2,
    /// The first and the last texel in view.
    window: [IVec2; 2],
    rows: Vec<LightRow>,
    /// The last frame's, which serve again for a lamp that has not moved, and this frame's.
    rays: [Vec<Rays>; 2],
    colours: Pixels,
    ways: Pixels,
}

impl LightGrid {
    pub fn new(materials: &Materials) -> Self {
        let (colours, ways) = (Pixels::colours(SIDE), Pixels::colours(SIDE));
        materials.bind("lightColours", colours.resource());
        materials.bind("lightWays", ways.resource());
        let (rows, rays) = (vec![[[0.0; SIDE]; 5]; SIDE], Default::default());
        Self { origin: Vec2::ZERO, window: [IVec2::ZERO; 2], rows, rays, colours, ways }
    }

    /// Starts a dark frame over a rectangle of floor.
    pub fn begin(&mut self, (least, most): (Vec2, Vec2)) {
        self.origin = least.midpoint(most).floor() - SIDE as f32 / TEXELS_A_METRE / 2.0;
        let inside = |at| self.texel_of(at).clamp(IVec2::ZERO, IVec2::splat(SIDE as i32 - 1));
        self.window = [least - MARGIN, most + MARGIN].map(inside);
        let rows = self.rows_in_view();
        self.rows[rows].fill([[0.0; SIDE]; 5]);
        self.rays.swap(0, 1);
        self.rays[1].clear();
    }

    /// For when the walls have changed.
    pub fn forget_shadows(&mut self) {
        self.rays = Default::default();
    }

    /// A light that walls stop.
    pub fn lamp(&mut self, ground: &Ground, at: Vec2, colour: Vec3, reach: f32) {
        let lamp = (at, reach);
        let known = self.rays[0].iter().find(|rays| rays.lamp == lamp).map(|rays| rays.clear);
        let clear = known.unwrap_or_else(|| {
            let way = |ray| way_of((ray % RAYS) as f32 * 4.0 / RAYS as f32);
            std::array::from_fn(|ray| ground.clear_run(at, way(ray), reach))
        });
        self.spread(at, colour, reach, Some(&clear));
        self.rays[1].push(Rays { lamp, clear });
    }

    /// A small or brief light, not worth its shadows.
    pub fn glow(&mut self, at: Vec2, colour: Vec3, reach: f32) {
        self.spread(at, colour, reach, None);
    }

    fn texel_of(&self, place: Vec2) -> IVec2 {
        ((place - self.origin) * TEXELS_A_METRE).as_ivec2()
    }

    fn rows_in_view(&self) -> Range<usize> {
        self.window[0].y as usize..self.window[1].y as usize + 1
    }

    fn spread(&mut self, at: Vec2, colour: Vec3, reach: f32, clear: Option<&[f32; RAYS + 2]>) {
        // The rim stays dark, because it is repeated beyond the grid.
        let first = self.texel_of(at - reach).max(self.window[0]).max(IVec2::ONE);
        let last = self.texel_of(at + reach).min(self.window[1]).min(IVec2::splat(SIDE as i32 - 2));
        if first.cmpgt(last).any() {
            return;
        }
        let (from, count) = (first.x as usize, (last.x - first.x + 1) as usize);
        let corner = self.origin + (first.as_vec2() + 0.5) / TEXELS_A_METRE - at;
        let (brightness, per_reach) = (colour.element_sum(), 1.0 / (reach * reach));
        let [easts, distances, shares] = &mut [[0.0; SIDE]; 3];
        let (easts, distances, shares) =
            (&mut easts[..count], &mut distances[..count], &mut shares[..count]);
        for (east, x) in easts.iter_mut().zip(0u8..) {
            *east = corner.x + f32::from(x) / TEXELS_A_METRE;
        }
        for (row, y) in self.rows[first.y as usize..=last.y as usize].iter_mut().zip(0u8..) {
            let south = corner.y + f32::from(y) / TEXELS_A_METRE;
            for x in 0..count {
                let square = easts[x] * easts[x] + south * south;
                let near = (1.0 - square * per_reach).max(0.0);
                (distances[x], shares[x]) = (square.sqrt(), near * near / (4.0 - 3.0 * near));
            }
            if let Some(clear) = clear {
                for x in (0..count).filter(|&x| distances[x] < reach) {
                    shares[x] *= seen(clear, Vec2::new(easts[x], south), distances[x]);
                }
            }
            let [red, green, blue, across, down] =
                row.each_mut().map(|it| &mut it[from..][..count]);
            for x in 0..count {
                red[x] += colour.x * shares[x];
                green[x] += colour.y * shares[x];
                blue[x] += colour.z * shares[x];
                let pull = brightness * shares[x] / (distances[x] + 0.8);
                across[x] -= easts[x] * pull;
                down[x] -= south * pull;
            }
        }
    }

    pub fn flush(&self, materials: &Materials, time: f32) {
        let scale = TEXELS_A_METRE / SIDE as f32;
        materials.set("grid", Vec4::new(self.origin.x, self.origin.y, scale, 0.0));
        self.write(&self.colours, |[red, green, blue, ..], _, x| {
            let root = |light: f32| light.sqrt() * 127.5;
            texel(root(red[x]), root(green[x]), root(blue[x]))
        });
        let mist = Mist::new(self.origin, time);
        self.write(&self.ways, |[red, green, blue, across, down], y, x| {
            let unit = 127.0 / (red[x] + green[x] + blue[x] + 0.03);
            texel(across[x] * unit + 128.0, down[x] * unit + 128.0, mist.at(x, y) * 255.0)
        });
    }

    fn write(&self, pixels: &Pixels, texel: impl Fn(&LightRow, usize, usize) -> u32) {
        let mut texels = [0; SIDE];
        pixels.write(|bytes| {
            for y in self.rows_in_view() {
                // Whole rows, as a loop of a known length has no bounds to check.
                for (x, out) in texels.iter_mut().enumerate() {
                    *out = texel(&self.rows[y], y, x).to_le();
                }
                bytes[y * SIDE * 4..][..SIDE * 4].copy_from_slice(bytemuck::cast_slice(&texels));
            }
        });
    }
}

/// Adding 2²³ leaves a number in a float's lowest bits, which is far quicker than a cast.
fn texel(red: f32, green: f32, blue: f32) -> u32 {
    let byte = |value: f32| (value.min(255.0) + 8_388_608.0).to_bits() & 0xff;
    byte(red) | byte(green) << 8 | byte(blue) << 16 | 0xff00_0000
}

/// The share of a lamp's light that gets to a place `off` from it.
fn seen(clear: &[f32; RAYS + 2], off: Vec2, distance: f32) -> f32 {
    let turn = turn_of(off) * (RAYS / 4) as f32;
    let ray = usize::from(turn as u8).min(RAYS);
    let [before, after] = [clear[ray], clear[ray + 1]]
        .map(|run| ((run - distance) * SOAK.recip() + 1.0).clamp(0.0, 1.0));
    // A little gets round corners, or a shadow would hide a threat entirely.
    0.1 + 0.9 * (before + (after - before) * (turn - ray as f32))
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
            // Each step turns a vector a little further, in place of a sine.
            let step = Vec2::from_angle(tightness / TEXELS_A_METRE);
            let mut way = Vec2::from_angle(from * tightness + phase);
            std::array::from_fn(|_| {
                let turned = step.rotate(way);
                std::mem::replace(&mut way, turned).y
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
