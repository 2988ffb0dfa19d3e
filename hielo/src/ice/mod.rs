//! The ice of the open module: a grid of densities that is also a short-range distance field.
//!
//! Modules above it are empty and those below are whole, so they need no samples. A solid sample
//! counts as one litre. Each line of 64 samples along z has a bit mask of its solid ones, so
//! finding the surface, counting and tracing pieces work on 64 samples at a time.

mod gallery;
mod melt;
mod pack;
mod pieces;
mod probe;

use glam::{IVec3, Vec3};
use serde::{Deserialize, Serialize};

pub use self::gallery::Gallery;
pub(crate) use self::melt::Melted;
use crate::pool::{HALF, SHAFT_RADIUS};

/// The distance between samples.
pub const VOXEL: f32 = 0.125;
pub(crate) const NX: usize = 80;
pub(crate) const NZ: usize = 64;
/// Layers of the next module, which is this one's floor and cannot melt.
pub(crate) const BELOW: usize = 3;
/// Layers of air over the module, enough for the field to fade out.
const ABOVE: usize = 4;

/// The least density of ice. It is high in the range because balls and the player need more of
/// the distance field outside the ice than inside.
pub(crate) const SOLID: u8 = 160;
pub(crate) const SURFACE: f32 = SOLID as f32 - 0.5;
/// How much the density changes in one voxel, across the surface.
pub(crate) const SLOPE: f32 = 48.0;

/// Some samples of the field: for each line that has any, its index and their mask.
pub(crate) type Region = Vec<(u16, u64)>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "pack::Packed", into = "pack::Packed")]
pub struct Ice {
    floor: f32,
    /// By layer, then x, then z.
    samples: Vec<u8>,
    solid: Vec<u64>,
    /// Samples whose distance to the surface may be out of date.
    stale: Vec<u64>,
    litres: u32,
    galleries: Vec<Gallery>,
}

impl Ice {
    /// A whole module.
    pub(crate) fn block(floor: f32, height: f32) -> Self {
        let rows = libm::roundf(height / VOXEL) as usize;
        let layer = |y: usize| density(((BELOW + rows) as f32 - y as f32 - 0.5) * VOXEL);
        let samples = (0..BELOW + rows + ABOVE).flat_map(|y| [layer(y); NX * NZ]).collect();
        Self::from_samples(floor, samples)
    }

    fn from_samples(floor: f32, samples: Vec<u8>) -> Self {
        let mask = |line: &[u8; NZ]| {
            line.iter().rev().fold(0, |mask, &sample| mask << 1 | u64::from(sample >= SOLID))
        };
        let solid: Vec<u64> = samples.as_chunks().0.iter().map(mask).collect();
        let litres = solid[BELOW * NX..].iter().map(|mask| mask.count_ones()).sum();
        Self { floor, samples, stale: vec![0; solid.len()], solid, litres, galleries: Vec::new() }
    }

    pub fn floor(&self) -> f32 {
        self.floor
    }

    pub fn top(&self) -> f32 {
        self.floor + (self.layers() - BELOW - ABOVE) as f32 * VOXEL
    }

    /// The ice above the floor.
    pub fn litres(&self) -> u32 {
        self.litres
    }

    pub(crate) fn layers(&self) -> usize {
        self.solid.len() / NX
    }

    pub(crate) fn samples(&self) -> &[u8] {
        &self.samples
    }

    pub(crate) fn position(&self, cell: IVec3) -> Vec3 {
        origin(self.floor) + cell.as_vec3() * VOXEL
    }

    /// A point in units of samples.
    pub(crate) fn to_grid(&self, point: Vec3) -> Vec3 {
        (point - origin(self.floor)) / VOXEL
    }

    /// The corners of the meltable samples within `reach` of `centre` along each axis.
    fn cells_near(&self, centre: Vec3, reach: f32) -> (IVec3, IVec3) {
        let first = IVec3::new(0, BELOW as i32, 0);
        let last = IVec3::new(NX as i32, self.layers() as i32, NZ as i32) - 1;
        let low = self.to_grid(centre - reach).as_ivec3();
        let high = self.to_grid(centre + reach).as_ivec3() + 1;
        (low.max(first), high.min(last))
    }

    /// The litres of ice in a cube round `centre`.
    pub(crate) fn litres_near(&self, centre: Vec3, reach: f32) -> u32 {
        let (low, high) = self.cells_near(centre, reach);
        let span = span(low.z, high.z);
        let layer = |y| (low.x..=high.x).map(move |x| y as usize * NX + x as usize);
        (low.y..=high.y).flat_map(layer).map(|line| (self.solid[line] & span).count_ones()).sum()
    }

    /// The highest solid sample over each line of the grid, one line along z at a time.
    pub(crate) fn summits(&self) -> impl Iterator<Item = Vec3> {
        (0..NX).flat_map(move |x| {
            let mut covered = 0;
            (BELOW..self.layers()).rev().flat_map(move |y| {
                let tops = self.solid[y * NX + x] & !covered;
                covered |= tops;
                bits(tops).map(move |z| self.position(cell(y * NX + x, z)))
            })
        })
    }

    /// The height of the highest ice in the lift's shaft, or of the floor.
    pub fn shaft_top(&self) -> f32 {
        let radius = SHAFT_RADIUS / VOXEL;
        let first = NX / 2 - radius as usize - 1;
        let disc: [u64; 14] = std::array::from_fn(|column| {
            let across = (first + column) as f32 + 0.5 - (NX / 2) as f32;
            let half = ((radius * radius - across * across).max(0.0).sqrt() + 0.5) as i32;
            span(NZ as i32 / 2 - half, NZ as i32 / 2 + half - 1)
        });
        let blocked = |&y: &usize| {
            self.solid[y * NX + first..].iter().zip(disc).any(|(solid, disc)| solid & disc != 0)
        };
        let layer = (BELOW..self.layers()).rev().find(blocked);
        layer.map_or(self.floor, |y| self.floor + (y + 1 - BELOW) as f32 * VOXEL)
    }

    /// The solid samples of one level within `radius` of `centre`.
    pub(crate) fn level_near(&self, centre: Vec3, radius: f32) -> impl Iterator<Item = Vec3> {
        let (low, high) = self.cells_near(centre, radius);
        let y = (self.to_grid(centre).y as usize).clamp(BELOW, self.layers() - 1);
        let lines = (low.x..=high.x).map(move |x| y * NX + x as usize);
        let solid = lines.map(move |line| (line, self.solid[line] & span(low.z, high.z)));
        solid
            .flat_map(move |(line, mask)| bits(mask).map(move |z| self.position(cell(line, z))))
            .filter(move |point| point.distance(centre) < radius)
    }

    /// Where each sample of `region` is.
    pub(crate) fn places(&self, region: &[(u16, u64)]) -> impl Iterator<Item = Vec3> {
        cells(region).map(|cell| self.position(cell))
    }

    /// The part of `region` that is ice.
    pub(crate) fn solid_part(&self, mut region: Region) -> Region {
        region.iter_mut().for_each(|(line, mask)| *mask &= self.solid[usize::from(*line)]);
        region.retain(|&(_, mask)| mask != 0);
        region
    }

    /// Whether none of `region` is ice.
    pub(crate) fn is_clear_of(&self, region: &Region) -> bool {
        region.iter().all(|&(line, mask)| self.solid[usize::from(line)] & mask == 0)
    }

    /// Whether all of `region` is still ice.
    pub(crate) fn fills(&self, region: &Region) -> bool {
        region.iter().all(|&(line, mask)| self.solid[usize::from(line)] & mask == mask)
    }
}

/// The first sample of a module.
fn origin(floor: f32) -> Vec3 {
    Vec3::new(-HALF.x, floor - BELOW as f32 * VOXEL, -HALF.y) + VOXEL / 2.0
}

/// The samples inside a shape that lies between two corners. `outside` is the distance to it.
pub(crate) fn region(floor: f32, [low, high]: [Vec3; 2], outside: impl Fn(Vec3) -> f32) -> Region {
    let origin = origin(floor);
    let low = ((low - origin) / VOXEL).as_ivec3().max(IVec3::new(0, BELOW as i32, 0));
    let high = ((high - origin) / VOXEL).as_ivec3().min(IVec3::new(NX as i32, 99, NZ as i32) - 1);
    let line = |(x, y)| {
        let point = |z| origin + IVec3::new(x, y, z).as_vec3() * VOXEL;
        let inside = (low.z..=high.z).filter(|&z| density(outside(point(z))) < SOLID);
        let mask = inside.fold(0, |mask, z| mask | 1 << z);
        (mask != 0).then_some(((y * NX as i32 + x) as u16, mask))
    };
    (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))).filter_map(line).collect()
}

/// The grid's cell for each sample of a region.
pub(crate) fn cells(region: &[(u16, u64)]) -> impl Iterator<Item = IVec3> {
    region.iter().flat_map(|&(line, mask)| bits(mask).map(move |z| cell(line.into(), z)))
}

/// The lines left of, right of, below and above one, or itself at the field's edge.
fn beside(line: usize, lines: usize) -> [usize; 4] {
    let x = line % NX;
    [
        line - usize::from(x > 0),
        line + usize::from(x < NX - 1),
        line.checked_sub(NX).unwrap_or(line),
        if line + NX < lines { line + NX } else { line },
    ]
}

/// Marks some samples of a line and their neighbours.
fn spread(marks: &mut [u64], line: usize, mask: u64) {
    marks[line] |= mask | mask << 1 | mask >> 1;
    for next in beside(line, marks.len()) {
        marks[next] |= mask;
    }
}

/// The density at `depth` metres inside the ice; a negative depth is in the air.
fn density(depth: f32) -> u8 {
    (SURFACE + depth / VOXEL * SLOPE + 0.5) as u8
}

fn cell(line: usize, z: usize) -> IVec3 {
    IVec3::new((line % NX) as i32, (line / NX) as i32, z as i32)
}

/// The mask of the samples from `first` to `last`.
fn span(first: i32, last: i32) -> u64 {
    if first > last { 0 } else { u64::MAX >> (63 - (last - first)) << first }
}

/// The places of a mask's set bits.
fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
