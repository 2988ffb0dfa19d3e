//! Textures of relief that tile, made from the layers that a biome's look lists.

use std::f32::consts::TAU;

use fyrox::resource::texture::TextureResource;
use glam::IVec2;
use serde::Deserialize;

use crate::view::{
    gpu::{self, Filter},
    paint::{roll, roll_of},
};

/// Lengths are in metres. A negative height digs, and a negative shade darkens.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum ReliefLayer {
    /// Smooth bumps, so far apart across and down.
    Lumps { size: (f32, f32), height: f32, shade: f32 },
    /// Tilted plates with cracks between them, on a `share` of the surface.
    Plates { size: (f32, f32), tilt: f32, crack: f32, share: f32 },
    /// Pebbles, pores or specks, so many to a square metre.
    Dots { density: f32, radius: f32, height: f32, shade: f32 },
    /// Scratches, cracks or roots. `slant` is the range of their first direction, in turns.
    Strokes {
        density: f32,
        size: (f32, f32),
        slant: (f32, f32),
        wander: f32,
        height: f32,
        shade: f32,
    },
}

/// A square of `side` texels, a power of two, that covers `span` metres.
pub struct Relief {
    side: usize,
    span: f32,
    heights: Vec<f32>,
    /// 0 leaves a colour as it is.
    shades: Vec<f32>,
}

impl Relief {
    pub fn new(layers: &[ReliefLayer], side: usize, span: f32) -> Self {
        let blank = vec![0.0; side * side];
        let mut relief = Self { side, span, heights: blank.clone(), shades: blank };
        for (&layer, salt) in layers.iter().zip((100..).step_by(10)) {
            relief.add(layer, salt);
        }
        relief
    }

    /// Red and green are the slope, from -2 to 2, and blue is half the brightness.
    pub fn texture(&self, filter: Filter) -> Option<TextureResource> {
        let (side, last) = (self.side, self.side - 1);
        let steepness = side as f32 / self.span / 2.0 * 64.0;
        let height = |x: usize, y: usize| self.heights[(y & last) * side + (x & last)];
        let mut texels = Vec::with_capacity(side * side);
        for (at, shade) in self.shades.iter().enumerate() {
            let (x, y) = (at % side, at / side);
            texels.push([
                (128.0 + (height(x + 1, y) - height(x + last, y)) * steepness) as u8,
                (128.0 + (height(x, y + 1) - height(x, y + last)) * steepness) as u8,
                (128.0 + shade * 128.0) as u8,
                255,
            ]);
        }
        gpu::square(&texels, filter)
    }

    fn add(&mut self, layer: ReliefLayer, salt: u32) {
        let (texels, area) = (self.side as f32 / self.span, self.span * self.span);
        let rolls = move |index: u32| [0, 1, 2, 3].map(|part| roll_of(index, salt + part));
        match layer {
            ReliefLayer::Lumps { size, height, shade } => {
                for (at, bump) in self.lumps(size, salt).into_iter().enumerate() {
                    self.heights[at] += bump * height;
                    self.shades[at] += bump * shade;
                }
            }
            ReliefLayer::Plates { size, tilt, crack, share } => {
                self.plates(size, tilt, crack, share, salt)
            }
            ReliefLayer::Dots { density, radius, height, shade } => {
                for [x, y, size, tone] in (0..(density * area) as u32).map(rolls) {
                    let (at, size) = ([x, y].map(|it| it * self.side as f32), 0.45 + size * size);
                    self.dot(at, radius * size * texels, height * size, shade * (0.4 + tone));
                }
            }
            ReliefLayer::Strokes {
                density,
                size: (length, width),
                slant,
                wander,
                height,
                shade,
            } => {
                for [x, y, size, turn] in (0..(density * area) as u32).map(rolls) {
                    let mut at = [x, y].map(|it| it * self.side as f32);
                    let mut angle = (slant.0 + (slant.1 - slant.0) * turn) * TAU;
                    let radius = (width * texels / 2.0).max(1.0);
                    let steps = (length * (0.5 + size) * texels / radius * 1.5) as u32;
                    for step in 0..steps {
                        let along = (step as f32 + 0.5) / steps as f32;
                        let belly = (4.0 * along * (1.0 - along)).sqrt() * 0.5;
                        self.dot(at, radius, height * belly, shade * belly);
                        angle += (roll_of(step / 5, x.to_bits()) - 0.5) * wander;
                        at = [
                            at[0] + angle.cos() * radius / 1.5,
                            at[1] + angle.sin() * radius / 1.5,
                        ];
                    }
                }
            }
        }
    }

    /// How many things of a size fit across and down, and a number from -1 to 1 for each.
    fn lattice(&self, size: (f32, f32), salt: u32) -> ([usize; 2], Vec<f32>) {
        let [across, down] = [size.0, size.1].map(|it| ((self.span / it).round() as usize).max(1));
        let own = |at| roll(IVec2::new((at % across) as i32, (at / across) as i32), salt);
        ([across, down], (0..across * down).map(|at| own(at) * 2.0 - 1.0).collect())
    }

    /// From -1 to 1 at each texel.
    fn lumps(&self, size: (f32, f32), salt: u32) -> Vec<f32> {
        let ([across, down], knots) = self.lattice(size, salt);
        let between = |texel: usize, count: usize| {
            let at = (texel * count) as f32 / self.side as f32;
            let part = at - (at as usize) as f32;
            (at as usize, (at as usize + 1) % count, part * part * (3.0 - 2.0 * part))
        };
        let columns: Vec<_> = (0..self.side).map(|x| between(x, across)).collect();
        let mut bumps = Vec::with_capacity(self.side * self.side);
        for y in 0..self.side {
            let (north, south, part) = between(y, down);
            let pairs = knots[north * across..][..across].iter().zip(&knots[south * across..]);
            let row: Vec<_> = pairs.map(|(from, to)| from + (to - from) * part).collect();
            bumps.extend(columns.iter().map(|&(a, b, part)| row[a] + (row[b] - row[a]) * part));
        }
        bumps
    }

    fn plates(&mut self, size: (f32, f32), tilt: f32, crack: f32, share: f32, salt: u32) {
        let ([across, down], east) = self.lattice(size, salt);
        let (south, tone) = (self.lattice(size, salt + 1).1, self.lattice(size, salt + 2).1);
        let patches = self.lumps((self.span / 4.0, self.span / 4.0), salt + 3);
        let wobble = self.lumps((size.0 / 3.0, size.1 / 3.0), salt + 4);
        for at in 0..self.side * self.side {
            let here = ((patches[at] * 0.5 + share - 0.45) * 8.0).clamp(0.0, 1.0);
            if here == 0.0 {
                continue;
            }
            let x = (at % self.side * across) as f32 / self.side as f32 + wobble[at] * 0.05 + 1.0;
            let y = (at / self.side * down) as f32 / self.side as f32 - wobble[at] * 0.05 + 1.0;
            // Centres stay near their squares' middles, so the nearest two are among four.
            let (mut nearest, mut second) = ((9.0, 0, 0.0, 0.0), 9.0);
            for corner in 0..4 {
                let (i, j) = ((x - 0.5) as usize + corner % 2, (y - 0.5) as usize + corner / 2);
                let plate = j % down * across + i % across;
                let dx = x - i as f32 - 0.5 - east[plate] * 0.33;
                let dy = y - j as f32 - 0.5 - south[plate] * 0.33;
                let far = dx * dx + dy * dy;
                if far < nearest.0 {
                    (second, nearest) = (nearest.0, (far, plate, dx, dy));
                } else if far < second {
                    second = far;
                }
            }
            let (far, plate, dx, dy) = nearest;
            let inside = (second.sqrt() - far.sqrt()) * size.1 / crack;
            let (gap, rim) = ((1.0 - inside).max(0.0), (inside / 3.0).min(1.0));
            let lean = (dx * tone[plate] * size.0 + dy * east[plate] * size.1) * tilt;
            self.heights[at] += (lean * rim - (1.0 - rim) * (1.0 - rim) * crack * 0.6) * here;
            self.shades[at] += (tone[plate] * tilt * 0.4 - gap * 0.55) * here;
        }
    }

    /// A dome. Its place and radius are in texels.
    fn dot(&mut self, [x, y]: [f32; 2], radius: f32, height: f32, shade: f32) {
        let (last, radius) = (self.side as i32 - 1, radius.max(0.9));
        for row in (y - radius).ceil() as i32..=(y + radius).floor() as i32 {
            for column in (x - radius).ceil() as i32..=(x + radius).floor() as i32 {
                let (dx, dy) = (column as f32 - x, row as f32 - y);
                let inside = (1.0 - (dx * dx + dy * dy) / (radius * radius)).max(0.0);
                let at = (row & last) as usize * self.side + (column & last) as usize;
                self.heights[at] += height * inside;
                self.shades[at] += shade * (inside * 2.5).min(1.0);
            }
        }
    }
}
