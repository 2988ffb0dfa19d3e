//! A cave's shape and its veins.

use glam::{Vec3, Vec3Swizzles};
use serde::Deserialize;

use super::{FindKinds, Grain, MineralId, Name, SightId, check::ensure, finds::listed};
use crate::{
    ice::{self, Gallery, Region, VOXEL},
    pool::{HALF, SHAFT_RADIUS, within_walls},
};

/// The distance over which chambers flow into each other.
const BLEND: f32 = 0.4;
/// The height of the lumps on the walls.
const LUMPS: f32 = 0.09;

#[derive(Debug)]
pub struct Cave {
    pub chambers: Vec<Chamber>,
    pub veins: Vec<VeinSite>,
    pub gallery: Option<Gallery>,
    /// It stands in the gallery's hall or, with no gallery, in the first chamber.
    pub sight: Option<(SightId, Vec3)>,
    /// The ice that it takes the place of.
    pub litres: u32,
    pub(crate) region: Region,
    /// The part of that which hides the gallery's mouth.
    pub(crate) porch: Region,
    /// The pillars are left standing in it.
    grain: Grain,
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
    gallery: Option<GallerySource>,
    sight: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GallerySource {
    z: f32,
    length: f32,
    hall: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VeinSource {
    mineral: Name,
    /// With none, it is in the hall.
    chamber: Option<usize>,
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
        let hollow = smooth.unwrap_or(f32::MAX) + lumps * LUMPS;
        hollow.max(-self.grain.outside_pillars(point)).min(self.outside_gallery(point))
    }

    /// The ice is cleared a little wider than the passage, so that none shows in its mouth.
    fn outside_gallery(&self, point: Vec3) -> f32 {
        self.gallery.map_or(f32::MAX, |gallery| gallery.outside(point) - LUMPS)
    }

    /// The places that a pillar must not stand on.
    pub(super) fn landmarks(&self) -> impl Iterator<Item = Vec3> {
        let porch = [(0.6, -0.9), (0.6, 0.0), (0.6, 0.9), (1.3, -0.5), (1.3, 0.5)];
        let porch = (self.gallery.iter())
            .flat_map(move |gallery| porch.map(|(x, z)| gallery.mouth + Vec3::new(-x, 0.0, z)));
        let veins = self.veins.iter().map(|vein| vein.at + vein.facing * 0.3);
        porch.chain(veins).chain(self.sight.map(|(_, at)| at))
    }

    /// Finds the samples that it takes, once the pillars are known.
    pub(super) fn hollow_out(&mut self, floor: f32, grain: &Grain) {
        self.grain = grain.clone();
        self.region = ice::region(floor, self.bounds(), |point| self.outside(point));
        self.litres = self.region.iter().map(|(_, mask)| mask.count_ones()).sum();
        if let Some(Gallery { mouth, .. }) = self.gallery {
            let corners = [mouth - Vec3::new(0.25, 0.0, 1.5), mouth + Vec3::new(0.0, 2.4, 1.5)];
            self.porch = ice::region(floor, corners, |point| self.outside_gallery(point));
        }
    }

    pub(crate) fn bounds(&self) -> [Vec3; 2] {
        let margin = BLEND / 4.0 + LUMPS + VOXEL;
        let porch = self.gallery.map(|gallery| Chamber {
            at: gallery.mouth + Vec3::new(-Gallery::PORCH, Gallery::AXIS, 0.0),
            radii: Vec3::splat(Gallery::RADIUS),
        });
        self.chambers.iter().chain(&porch).fold([Vec3::MAX, Vec3::MIN], |[low, high], chamber| {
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
        let middle = match source.chamber {
            Some(index) => self.chambers.get(index).map(|chamber| chamber.at),
            None => self.gallery.map(|gallery| gallery.end() + Vec3::Y * Gallery::AXIS),
        };
        let towards = source.towards.try_normalize().ok_or("a vein has no direction")?;
        ensure(source.chunks > 0, || "a vein has no chunks".into())?;
        let mut at = middle.ok_or("a vein's chamber is missing")?;
        let skin = if source.chamber.is_some() { 0.0 } else { LUMPS };
        while self.outside(at) < -skin {
            at += towards * 0.01;
        }
        let mineral = MineralId(listed(&kinds.minerals, source.mineral)?);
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
        let Self { mut chambers, veins, gallery, sight } = self;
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
        let gallery = gallery.map(|source| source.resolve(floor, top)).transpose()?;
        let stand =
            gallery.map_or(chambers[0].at, |gallery| gallery.end() + Vec3::Y * Gallery::AXIS);
        let sight = sight.map(|id| listed(&kinds.sights, id)).transpose()?;
        let mut cave = Cave {
            chambers,
            veins: Vec::new(),
            gallery,
            sight: sight.map(|id| (SightId(id), stand)),
            litres: 0,
            region: Region::new(),
            porch: Region::new(),
            grain: Grain::default(),
        };
        ensure(!cave.crosses_the_shaft(floor, top), || "a cave crosses the lift's shaft".into())?;
        cave.veins = veins.iter().map(|vein| cave.vein(vein, kinds)).collect::<Result<_, _>>()?;
        Ok(cave)
    }
}

impl GallerySource {
    fn resolve(self, floor: f32, top: f32) -> Result<Gallery, String> {
        let Self { z, length, hall } = self;
        let fits = z.abs() <= HALF.y - Gallery::RADIUS - 0.2
            && (Gallery::RADIUS..=top - floor - Gallery::AXIS - 0.1).contains(&hall)
            && (hall + 0.5..=30.0).contains(&length);
        ensure(fits, || {
            "a gallery must be in the wall, with its hall clear of it and of the top".into()
        })?;
        Ok(Gallery { mouth: Vec3::new(HALF.x, floor, z), length, hall })
    }
}

/// A cheap stand-in for a sine of period 1.
pub(super) fn wave(turns: f32) -> f32 {
    let phase = 2.0 * (turns - libm::floorf(turns)) - 1.0;
    4.0 * phase * (1.0 - phase.abs())
}
