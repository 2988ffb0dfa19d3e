//! Moving the surface: a sparse-field level set.
//!
//! Heat lowers only the samples on either side of the surface. The few layers behind and in front
//! of them then follow as distances, so the cost is that of the area that moves.

use glam::{IVec3, Vec3};

use super::{
    ABOVE, BELOW, Ice, NX, NZ, Region, SLOPE, SOLID, VOXEL, beside, bits, cell, density, span,
    spread,
};

/// How fast the film left on the floor levels out, in density a tick.
const LEVELLING: u8 = 2;

/// The ice that one tick turned into water.
#[derive(Debug, Default)]
pub(crate) struct Melted {
    /// Where each litre was.
    pub places: Vec<Vec3>,
}

impl Ice {
    /// Melts the surface within `radius` of `centre`. `depth` gives the metres that the middle of
    /// the patch would take from the ice at a place; farther out it takes less. `dither`, from 0
    /// to 1, should differ evenly between ticks: it lets slow melting add up.
    pub(crate) fn melt(
        &mut self,
        centre: Vec3,
        radius: f32,
        depth: impl Fn(Vec3) -> f32,
        dither: f32,
    ) -> Melted {
        let mut losses = Vec::with_capacity(512);
        self.each_on_patch(centre, radius, |line, z, share| {
            let depth = depth(self.position(cell(line, z))) * share;
            losses.push((line, z, self.loss(line, z, depth, dither)));
        });
        self.lower(losses)
    }

    /// The reverse of melting, with at most `water` litres. Gives how many it froze.
    pub(crate) fn freeze(&mut self, centre: Vec3, radius: f32, depth: f32, water: u32) -> u32 {
        let mut gains = Vec::new();
        self.each_on_patch(centre, radius, |line, z, share| {
            gains.push((line, z, (depth * share / VOXEL * SLOPE) as u8));
        });
        let (before, top) = (self.litres, (self.layers() - ABOVE) * NX);
        for (line, z, gain) in gains {
            let sample = &mut self.samples[line * NZ + z];
            let was_solid = *sample >= SOLID;
            let may_set = was_solid || (line < top && self.litres - before < water);
            *sample = sample.saturating_add(gain).min(if may_set { u8::MAX } else { SOLID - 1 });
            if !was_solid && *sample >= SOLID {
                self.solid[line] |= 1 << z;
                self.litres += 1;
            }
            spread(&mut self.stale, line, 1 << z);
        }
        self.litres - before
    }

    /// Visits the samples on the surface near `centre`, with a share that falls from 1 there to 0.
    fn each_on_patch(&self, centre: Vec3, radius: f32, mut visit: impl FnMut(usize, usize, f32)) {
        let (low, high) = self.cells_near(centre, radius);
        let middle = self.to_grid(centre);
        let reach = (radius / VOXEL) * (radius / VOXEL);
        let span = span(low.z, high.z);
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let line = y as usize * NX + x as usize;
                for z in bits(self.skin(line) & span) {
                    let away = IVec3::new(x, y, z as i32).as_vec3().distance_squared(middle);
                    if away < reach {
                        visit(line, z, 1.0 - away / reach);
                    }
                }
            }
        }
    }

    /// Takes a piece out whole.
    pub(crate) fn remove(&mut self, region: &Region) {
        for &(line, mask) in region {
            let line = usize::from(line);
            bits(mask).for_each(|z| _ = self.set(line, z, least(line)));
        }
    }

    /// Melts the whole surface of `region` by `depth` metres.
    pub(crate) fn thaw(&mut self, region: &Region, depth: f32, dither: f32) -> Melted {
        let mut near = vec![0; self.solid.len()];
        for &(line, mask) in region {
            spread(&mut near, usize::from(line), mask);
        }
        let mut losses = Vec::new();
        for (line, &mask) in near.iter().enumerate().skip(BELOW * NX) {
            if mask != 0 {
                let skin = bits(self.skin(line) & mask);
                losses.extend(skin.map(|z| (line, z, self.loss(line, z, depth, dither))));
            }
        }
        self.lower(losses)
    }

    /// Empties a shape that lies between two corners, in one stroke.
    pub(crate) fn carve(
        &mut self,
        [low, high]: [Vec3; 2],
        outside: impl Fn(Vec3) -> f32,
    ) -> Melted {
        let mut melted = Melted::default();
        let (low, _) = self.cells_near(low, 2.0 * VOXEL);
        let (_, high) = self.cells_near(high, 2.0 * VOXEL);
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let line = y as usize * NX + x as usize;
                for z in low.z as usize..=high.z as usize {
                    let (sample, place) =
                        (self.samples[line * NZ + z], self.position(cell(line, z)));
                    if sample > 0 {
                        let value = density(outside(place)).max(least(line));
                        if value < sample && self.set(line, z, value) {
                            melted.places.push(place);
                        }
                    }
                }
            }
        }
        melted
    }

    /// Brings the distances near a moved surface one step up to date.
    pub(crate) fn settle(&mut self) {
        for line in 0..self.stale.len() {
            let stale = std::mem::take(&mut self.stale[line]);
            if stale == 0 {
                continue;
            }
            let (skin, mut changed) = (self.skin(line), 0);
            for z in bits(stale) {
                let value = self.settled(line, z, skin >> z & 1 == 1);
                let sample = &mut self.samples[line * NZ + z];
                changed |= u64::from(value != *sample) << z;
                *sample = value;
            }
            if changed != 0 {
                spread(&mut self.stale, line, changed);
            }
        }
    }

    /// What a sample should hold, given its neighbours. It never changes side.
    fn settled(&self, line: usize, z: usize, on_skin: bool) -> u8 {
        let value = self.samples[line * NZ + z];
        let is_solid = value >= SOLID;
        if on_skin {
            let step = SLOPE as u8;
            return if is_solid { value.min(SOLID + step) } else { value.max(SOLID - step) };
        }
        let on_bare_floor = match line / NX {
            BELOW => !is_solid,
            layer if layer == BELOW - 1 => self.solid[line + NX] >> z & 1 == 0,
            _ => false,
        };
        if on_bare_floor {
            return value.saturating_sub(LEVELLING).max(least(line));
        }
        let pairs = self.around(line, z);
        if is_solid {
            next_distance(pairs.map(|[a, b]| a.min(b))).max(least(line))
        } else {
            (!next_distance(pairs.map(|[a, b]| !a.max(b)))).max(least(line))
        }
    }

    /// The samples of a line that have a neighbour across the surface. The floor does not count.
    fn skin(&self, line: usize) -> u64 {
        if line < BELOW * NX {
            return 0;
        }
        let own = self.solid[line];
        let [left, right, mut below, above] = beside(line, self.solid.len());
        if below < BELOW * NX {
            below = line;
        }
        let along = own ^ own >> 1;
        let along = along & u64::MAX >> 1 | along << 1;
        [left, right, below, above].iter().fold(along, |skin, &next| skin | own ^ self.solid[next])
    }

    /// The two neighbours along each axis. The field repeats its edge, so ice meets walls squarely.
    fn around(&self, line: usize, z: usize) -> [[u8; 2]; 3] {
        let [left, right, below, above] = beside(line, self.solid.len());
        let at = |line: usize, z: usize| self.samples[line * NZ + z];
        [
            [at(left, z), at(right, z)],
            [at(below, z), at(above, z)],
            [at(line, z.saturating_sub(1)), at(line, (z + 1).min(NZ - 1))],
        ]
    }

    /// The density that melting takes from a sample. Edges and spikes go first, which keeps the
    /// surface smooth.
    fn loss(&self, line: usize, z: usize, depth: f32, dither: f32) -> u8 {
        let around: i32 = self.around(line, z).as_flattened().iter().map(|&v| i32::from(v)).sum();
        let bulge = (6 * i32::from(self.samples[line * NZ + z]) - around) as f32;
        let eagerness = (1.0 + bulge / 56.0).clamp(0.4, 2.5);
        (depth / VOXEL * SLOPE * eagerness + dither).min(SLOPE / 2.0) as u8
    }

    fn lower(&mut self, losses: Vec<(usize, usize, u8)>) -> Melted {
        let mut melted = Melted::default();
        for (line, z, loss) in losses.into_iter().filter(|&(.., loss)| loss > 0) {
            let value = self.samples[line * NZ + z].saturating_sub(loss).max(least(line));
            if self.set(line, z, value) {
                melted.places.push(self.position(cell(line, z)));
            }
        }
        melted
    }

    /// Lowers a sample, and says whether that turned it from ice to air.
    fn set(&mut self, line: usize, z: usize, value: u8) -> bool {
        let before = std::mem::replace(&mut self.samples[line * NZ + z], value);
        spread(&mut self.stale, line, 1 << z);
        let gone = before >= SOLID && value < SOLID;
        if gone {
            self.solid[line] &= !(1 << z);
            self.litres -= 1;
        }
        gone
    }
}

/// The density that the floor alone gives to a line.
fn least(line: usize) -> u8 {
    density((BELOW as f32 - (line / NX) as f32 - 0.5) * VOXEL)
}

/// The eikonal update: a sample's distance, from that of its nearest neighbour along each axis.
fn next_distance([a, b, c]: [u8; 3]) -> u8 {
    let (first, last) = (a.min(b).min(c), a.max(b).max(c));
    if first >= u8::MAX - 27 {
        return u8::MAX;
    }
    let second = f32::from(a ^ b ^ c ^ first ^ last) - f32::from(first);
    let third = f32::from(last - first);
    let mut rise = SLOPE;
    if second < rise {
        rise = (second + (2.0 * SLOPE * SLOPE - second * second).sqrt()) / 2.0;
        if third < rise {
            let (sum, squares) = (second + third, second * second + third * third);
            rise = (sum + (sum * sum - 3.0 * (squares - SLOPE * SLOPE)).sqrt()) / 3.0;
        }
    }
    first.saturating_add((rise + 0.5) as u8)
}
