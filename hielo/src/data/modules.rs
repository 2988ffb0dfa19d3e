//! The pool's levels and what is frozen in each.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::Deserialize;

use super::{
    BoneId, Cave, Find, FindKinds, FishId, cave::CaveSource, check::ensure, finds::index_of,
};
use crate::{
    ice::{NX, NZ, VOXEL},
    pool::{ICE_TOP, within_walls},
};

#[derive(Debug)]
pub struct Module {
    pub id: String,
    pub top: f32,
    pub floor: f32,
    /// The water that melting all of it gives.
    pub litres: u32,
    pub bonus: u32,
    pub look: Look,
    /// Its fish and bones.
    pub frozen: Vec<(Find, Vec3)>,
    pub caves: Vec<Cave>,
}

/// A module's colours, in sRGB.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub ice: [u8; 3],
    pub depths: [u8; 3],
    pub tile: [u8; 3],
    pub accent: [u8; 3],
    pub lamp: [u8; 3],
    pub pattern: Pattern,
}

/// The mosaic on a module's walls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Pattern {
    Stripe,
    Waves,
    Checks,
    Diamonds,
    Bubbles,
    Stars,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ModuleSource {
    id: String,
    height: f32,
    bonus: u32,
    look: Look,
    #[serde(default)]
    fish: BTreeMap<String, Vec3>,
    #[serde(default)]
    bones: BTreeMap<String, Vec3>,
    #[serde(default)]
    caves: Vec<CaveSource>,
}

pub(super) fn resolve(
    sources: Vec<ModuleSource>,
    kinds: &FindKinds,
) -> Result<Vec<Module>, String> {
    ensure((1..=20).contains(&sources.len()), || "there must be 1 to 20 modules".into())?;
    let mut modules: Vec<Module> = Vec::new();
    for source in sources {
        let top = modules.last().map_or(ICE_TOP, |above| above.floor);
        let id = source.id.clone();
        modules.push(source.resolve(top, kinds).map_err(|cause| format!("{id}: {cause}"))?);
    }
    Ok(modules)
}

impl ModuleSource {
    fn resolve(self, top: f32, kinds: &FindKinds) -> Result<Module, String> {
        let Self { id, height, bonus, look, fish, bones, caves } = self;
        let layers = height / VOXEL;
        ensure((1.0..=8.0).contains(&height) && layers == layers as u32 as f32, || {
            format!("the height must be a multiple of {VOXEL}, from 1 to 8")
        })?;
        ensure(bonus <= 10_000_000, || "the bonus is too large".into())?;
        let floor = top - height;
        let mut frozen = Vec::new();
        for (id, at) in fish {
            frozen.push((Find::Fish(FishId(index_of(&kinds.fish, &id)?)), at));
        }
        for (id, at) in bones {
            frozen.push((Find::Bone(BoneId(index_of(&kinds.bones, &id)?)), at));
        }
        for (find, at) in &mut frozen {
            let is_inside = within_walls(*at, 0.3) == *at && (0.2..height).contains(&at.y);
            ensure(is_inside, || format!("{} is outside the ice", kinds.of(*find).id))?;
            at.y += floor;
        }
        let caves = caves.into_iter().map(|cave| cave.resolve(floor, top, kinds));
        let caves: Vec<Cave> = caves.collect::<Result<_, _>>()?;
        for (index, cave) in caves.iter().enumerate() {
            let is_apart = caves[..index].iter().all(|other| !cave.overlaps(other));
            ensure(is_apart, || "two caves overlap".into())?;
        }
        let hollow: u32 = caves.iter().map(|cave| cave.litres).sum();
        let litres = layers as u32 * (NX * NZ) as u32 - hollow;
        Ok(Module { id, top, floor, litres, bonus, look, frozen, caves })
    }
}
