//! The pool's levels and what is frozen in each.

use std::collections::BTreeMap;

use glam::{Vec3, Vec3Swizzles};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::{
    BoneId, Cave, Find, FindKinds, FishId, Grain, IceKind, InclusionKind, Name, ObjectId,
    cave::CaveSource, check::ensure, finds::listed, grain,
};
use crate::{
    ice::{Gallery, NX, NZ, VOXEL},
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
    /// The first is the one that it is known for.
    pub kinds: Vec<IceKind>,
    pub grain: Grain,
    pub inclusions: Vec<(InclusionKind, Vec3)>,
    /// Its fish, bones and objects.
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
    ice: Vec<(IceKind, u8)>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    fish: BTreeMap<Name, Vec3>,
    #[serde(default)]
    bones: BTreeMap<Name, Vec3>,
    #[serde(default)]
    objects: BTreeMap<Name, Vec3>,
    #[serde(default)]
    caves: Vec<CaveSource>,
}

impl Module {
    pub fn has(&self, kind: IceKind) -> bool {
        self.kinds.contains(&kind)
    }

    pub fn gallery(&self) -> Option<Gallery> {
        self.caves.iter().find_map(|cave| cave.gallery)
    }

    /// All that has its fixed place here.
    pub fn finds(&self) -> impl Iterator<Item = Find> {
        let sights = self.caves.iter().filter_map(|cave| Some(Find::Sight(cave.sight?.0)));
        self.frozen.iter().map(|&(find, _)| find).chain(sights)
    }

    /// A top module with no finds or caves.
    pub(super) fn plain(height: f32, look: Look, ice: &[(IceKind, u8)], seed: u64) -> Self {
        let mut module = Self::empty("free".to_owned(), ICE_TOP, height, look);
        module.fill(ice, seed);
        module
    }

    fn empty(id: String, top: f32, height: f32, look: Look) -> Self {
        Self {
            id,
            top,
            floor: top - height,
            litres: (height / VOXEL) as u32 * (NX * NZ) as u32,
            bonus: 0,
            look,
            kinds: Vec::new(),
            grain: Grain::default(),
            inclusions: Vec::new(),
            frozen: Vec::new(),
            caves: Vec::new(),
        }
    }

    /// Lays the kinds of ice round the finds and through the caves.
    fn fill(&mut self, ice: &[(IceKind, u8)], seed: u64) {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let finds = self.frozen.iter().map(|&(_, at)| at);
        let keep_clear = finds.chain(self.caves.iter().flat_map(Cave::landmarks));
        let keep_clear: Vec<_> = keep_clear.map(|at| at.xz()).collect();
        self.kinds = ice.iter().map(|&(kind, _)| kind).collect();
        self.grain = Grain::lay(ice, self.top - self.floor, &keep_clear, rng);
        for cave in &mut self.caves {
            cave.hollow_out(self.floor, &self.grain);
            self.litres = self.litres.saturating_sub(cave.litres);
        }
        let is_ice = |at| {
            self.grain.outside_pillars(at) > 0.35
                && self.caves.iter().all(|cave| cave.outside(at) > 0.3)
        };
        self.inclusions = grain::inclusions(ice, [self.floor, self.top], is_ice, rng);
    }
}

pub(super) fn check_height(height: f32) -> Result<(), String> {
    let layers = height / VOXEL;
    ensure((1.0..=8.0).contains(&height) && layers == layers as u32 as f32, || {
        format!("the height must be a multiple of {VOXEL}, from 1 to 8")
    })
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
        let Self { id, height, bonus, look, ice, seed, fish, bones, objects, caves } = self;
        check_height(height)?;
        ensure(bonus <= 10_000_000, || "the bonus is too large".into())?;
        grain::check(&ice)?;
        let mut module = Module { bonus, ..Module::empty(id, top, height, look) };
        let Module { floor, ref mut frozen, .. } = module;
        for (id, at) in fish {
            frozen.push((Find::Fish(FishId(listed(&kinds.fish, id)?)), at));
        }
        for (id, at) in bones {
            frozen.push((Find::Bone(BoneId(listed(&kinds.bones, id)?)), at));
        }
        for (id, at) in objects {
            frozen.push((Find::Object(ObjectId(listed(&kinds.objects, id)?)), at));
        }
        for (find, at) in frozen {
            let kind = kinds.of(*find);
            let margin = if kind.large { (kind.size / 2.0).max(0.3) } else { 0.3 };
            let is_inside =
                within_walls(*at, margin) == *at && (margin - 0.101..height).contains(&at.y);
            ensure(is_inside, || format!("{} is outside the ice", kind.id))?;
            at.y += floor;
        }
        let caves = caves.into_iter().map(|cave| cave.resolve(floor, top, kinds));
        module.caves = caves.collect::<Result<_, _>>()?;
        let galleries = module.caves.iter().filter(|cave| cave.gallery.is_some()).count();
        ensure(galleries <= 1, || "only one cave can have a gallery".into())?;
        module.fill(&ice, seed);
        for (index, cave) in module.caves.iter().enumerate() {
            let is_apart = module.caves[..index].iter().all(|other| !cave.overlaps(other));
            ensure(is_apart, || "two caves overlap".into())?;
        }
        Ok(module)
    }
}
