//! A cave's shape and its veins.

use glam::{Vec3, Vec3Swizzles};
use serde::Deserialize;

use super::{FindKinds, MineralId, check::ensure, finds::index_of};
use crate::{
    ice::{self, Region, VOXEL},
    pool::{SHAFT_RADIUS, within_walls},
};

/// The distance over which chambers flow into each other.
const BLEND: f32 = 0.4;
/// The height of the lumps on the walls.
const LUMPS: f32 = 0.09;

#[derive(Debug)]
pub struct Cave {
    pub chambers: Vec<Chamber>,
    pub veins: Vec<VeinSite>,
    /// The ice that it takes the place of.
    pub litres: u32,
    pub(crate) region: Region,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chamber {
    pub at: Vec3,
    pub radii: Vec3,
}

#[derive(Debug, Clone, Copy)]
pub struct VeinSite {
    pub mineral: MineralId,
    pub at: Vec3,
    /// Into the cave.
    pub facing: Vec3,
    pub chunks: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CaveSource {
    chambers: Vec<Chamber>,
    #[serde(default)]
    veins: Vec<VeinSource>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VeinSource {
    mineral: String,
    chamber: usize,
    towards: Vec3,
    chunks: u8,
}

impl Cave {
    /// Roughly the distance to the cave's wall, negative inside.
    pub fn outside(&self, point: Vec3) -> f32 {
        let distances = self.chambers.iter().map(|chamber| chamber.outside(point));
        let smooth = distances.reduce(|a, b| {
            let overlap = (BLEND - (a - b).abs()).max(0.0) / BLEND;
            a.min(b) - overlap * overlap * BLEND / 4.0
        });
        let skewed = point * 0.9 + point.yzx() * 0.5;
        let lumps = wave(skewed.x) * wave(skewed.y + 0.3) * wave(skewed.z + 0.6);
        smooth.unwrap_or(f32::MAX) + lumps * LUMPS
    }

    pub(crate) fn bounds(&self) -> [Vec3; 2] {
        let margin = BLEND / 4.0 + LUMPS + VOXEL;
        self.chambers.iter().fold([Vec3::MAX, Vec3::MIN], |[low, high], chamber| {
            let reach = chamber.radii + margin;
            [low.min(chamber.at - reach), high.max(chamber.at + reach)]
        })
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.region.iter().any(|(line, mask)| {
            let same_line = other.region.binary_search_by_key(line, |(line, _)| *line);
            same_line.is_ok_and(|index| other.region[index].1 & mask != 0)
        })
    }

    fn crosses_the_shaft(&self, floor: f32, top: f32) -> bool {
        let reach = SHAFT_RADIUS + VOXEL;
        let shaft = [Vec3::new(-reach, floor, -reach), Vec3::new(reach, top, reach)];
        let both = |point: Vec3| self.outside(point).max(point.xz().length() - reach);
        !ice::region(floor, shaft, both).is_empty()
    }

    fn vein(&self, source: &VeinSource, kinds: &FindKinds) -> Result<VeinSite, String> {
        let chamber = self.chambers.get(source.chamber).ok_or("a vein's chamber is missing")?;
        let towards = source.towards.try_normalize().ok_or("a vein has no direction")?;
        ensure(source.chunks > 0, || "a vein has no chunks".into())?;
        let mut at = chamber.at;
        while self.outside(at) < 0.0 {
            at += towards * 0.01;
        }
        let mineral = MineralId(index_of(&kinds.minerals, &source.mineral)?);
        Ok(VeinSite { mineral, at, facing: -towards, chunks: source.chunks })
    }
}

impl Chamber {
    fn outside(&self, point: Vec3) -> f32 {
        let scaled = (point - self.at) / self.radii;
        let (size, slope) = (scaled.length(), (scaled / self.radii).length());
        if size < 0.01 { -self.radii.min_element() } else { size * (size - 1.0) / slope }
    }
}

impl CaveSource {
    pub(super) fn resolve(self, floor: f32, top: f32, kinds: &FindKinds) -> Result<Cave, String> {
        let Self { mut chambers, veins } = self;
        ensure(!chambers.is_empty(), || "a cave has no chambers".into())?;
        for Chamber { at, radii } in &mut chambers {
            at.y += floor;
            let is_closed = [*at - *radii, *at + *radii].into_iter().all(|corner| {
                within_walls(corner, 0.25) == corner
                    && (floor + 0.25..top - 0.25).contains(&corner.y)
            });
            ensure(is_closed, || "a cave needs 0.25 m of ice on every side".into())?;
            ensure(radii.min_element() >= 0.3, || "a chamber's radii start at 0.3".into())?;
        }
        let mut cave = Cave { chambers, veins: Vec::new(), litres: 0, region: Region::new() };
        cave.region = ice::region(floor, cave.bounds(), |point| cave.outside(point));
        cave.litres = cave.region.iter().map(|(_, mask)| mask.count_ones()).sum();
        ensure(!cave.crosses_the_shaft(floor, top), || "a cave crosses the lift's shaft".into())?;
        cave.veins = veins.iter().map(|vein| cave.vein(vein, kinds)).collect::<Result<_, _>>()?;
        Ok(cave)
    }
}

/// A cheap stand-in for a sine of period 1.
fn wave(turns: f32) -> f32 {
    let phase = 2.0 * (turns - libm::floorf(turns)) - 1.0;
    4.0 * phase * (1.0 - phase.abs())
}
