//! Saves of version 1, which named finds by their rows and knew no kinds of ice or objects.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use rand_pcg::Pcg32;
use serde::Deserialize;

use crate::{
    data::{self, BoneId, Data, FishId, MineralId, Module, Name, Upgrade},
    ice::Ice,
    rules::{self, Balls, Body, Gun, Hose, Inclusion, Lesson, Lift, Player, State, Tally, Thaw},
};

/// The rows of `finds.ron` as they were then.
const MINERALS: &str = "quartz jade amethyst gold diamond";
const BONES: &str = "tail_tip jaw rear_left rear_right upper_neck tail front_left \
    front_right hips lower_neck shoulders spine ribs skull";
const FISH: &str = "sardine guppy perch trout mackerel angelfish pufferfish \
    seahorse tang sole catfish boxfish swordfish ray \
    moray sunfish lanternfish hatchetfish anglerfish blobfish coelacanth \
    oarfish icefish dunkleosteus";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Progress {
    trophies: [bool; 3],
    world: Option<World>,
}

#[derive(Deserialize)]
struct World {
    ticks: u64,
    module: usize,
    player: Player,
    gun: Gun,
    tanks: Tanks,
    hose: Hose,
    lift: Lift,
    stock: Stock,
    tally: Tally,
    items: Vec<Item>,
    veins: Vec<Vein>,
    balls: Balls,
    ice: Ice,
    open_caves: Vec<bool>,
    thaw: Thaw,
    last_melted: Vec3,
    learnt: BTreeSet<Lesson>,
    rng: Pcg32,
}

#[derive(Deserialize)]
struct Tanks {
    hot: u32,
    water: u32,
    cargo: Vec<Find>,
}

#[derive(Deserialize)]
struct Stock {
    money: u32,
    catalogue: Vec<u8>,
    bones: Vec<u8>,
    mounted: Vec<u8>,
    minerals: BTreeMap<u8, u8>,
    levels: BTreeMap<Upgrade, u8>,
}

#[derive(Deserialize)]
struct Item {
    find: Find,
    body: Body,
    state: State,
}

#[derive(Deserialize)]
struct Vein {
    cave: usize,
    mineral: u8,
    at: Vec3,
    facing: Vec3,
    chunks: u8,
    heat: f32,
}

#[derive(Deserialize)]
enum Find {
    Fish(u8),
    Bone(u8),
    Mineral(u8),
}

type Migrated<T> = Result<T, String>;

fn name(rows: &str, row: u8) -> Migrated<Name> {
    let id = rows.split_whitespace().nth(row.into());
    id.ok_or("this pool cannot go on: it holds a find that is not in the data")?.parse()
}

fn each<A, B, C: FromIterator<B>>(
    old: impl IntoIterator<Item = A>,
    migrate: impl FnMut(A) -> Migrated<B>,
) -> Migrated<C> {
    old.into_iter().map(migrate).collect()
}

impl Progress {
    pub fn migrate(self, data: &Data) -> Migrated<super::Progress> {
        let world = self.world.map(|world| world.migrate(data)).transpose()?;
        Ok(super::Progress { trophies: self.trophies, world, ..super::Progress::default() })
    }
}

impl World {
    fn migrate(self, data: &Data) -> Migrated<rules::World> {
        let Tanks { hot, water, cargo } = self.tanks;
        let mut world = rules::World {
            ticks: self.ticks,
            module: self.module,
            player: self.player,
            gun: self.gun,
            tanks: rules::Tanks { hot, water, cargo: each(cargo, Find::migrate)? },
            hose: self.hose,
            lift: self.lift,
            stock: self.stock.migrate()?,
            tally: self.tally,
            items: each(self.items, |Item { find, body, state }| {
                Ok(rules::Item { find: find.migrate()?, body, state })
            })?,
            veins: each(self.veins, |Vein { cave, mineral, at, facing, chunks, heat }| {
                let mineral = MineralId(name(MINERALS, mineral)?);
                Ok(rules::Vein { cave, mineral, at, facing, chunks, heat })
            })?,
            inclusions: Vec::new(),
            slabs: Vec::new(),
            rays: Vec::new(),
            belt: rules::Belt::default(),
            gadgets: Vec::new(),
            flood: None,
            balls: self.balls,
            ice: self.ice,
            open_caves: self.open_caves,
            thaw: self.thaw,
            last_melted: self.last_melted,
            learnt: self.learnt,
            rng: self.rng,
        };
        if let Some(cause) = world.misfit(data) {
            return Err(format!("this pool cannot go on: {cause}"));
        }
        add_what_is_new(&mut world, data);
        Ok(world)
    }
}

/// The player has what the melted modules now hold, but for the sights in their galleries, which
/// can still be swum to. The open module gets the rest, and keeps its ice as it is.
fn add_what_is_new(world: &mut rules::World, data: &Data) {
    let is_object = |find: &data::Find| matches!(find, data::Find::Object(_));
    let melted = &data.modules[..world.modules_done()];
    for module in melted {
        let in_the_ice = module.caves.iter().filter(|cave| cave.gallery.is_none());
        let sights = in_the_ice.filter_map(|cave| Some(data::Find::Sight(cave.sight?.0)));
        module.finds().filter(is_object).chain(sights).for_each(|find| world.stock.add(find));
    }
    melted.iter().filter_map(Module::gallery).for_each(|gallery| world.ice.open_gallery(gallery));
    if melted.len() > world.module {
        return;
    }
    let module = world.open_module(data);
    for &(find, at) in module.frozen.iter().filter(|(find, _)| is_object(find)) {
        let body = Body::new(at, Vec3::ZERO);
        world.items.push(rules::Item { find, body, state: State::Frozen });
    }
    world
        .inclusions
        .extend(module.inclusions.iter().map(|&(kind, at)| Inclusion::buried(kind, at)));
}

impl Stock {
    fn migrate(self) -> Migrated<rules::Stock> {
        let bone = |row| name(BONES, row).map(BoneId);
        Ok(rules::Stock {
            money: self.money,
            catalogue: each(self.catalogue, |row| name(FISH, row).map(FishId))?,
            bones: each(self.bones, bone)?,
            mounted: each(self.mounted, bone)?,
            minerals: each(self.minerals, |(row, n)| Ok((MineralId(name(MINERALS, row)?), n)))?,
            levels: self.levels,
            ..rules::Stock::default()
        })
    }
}

impl Find {
    fn migrate(self) -> Migrated<data::Find> {
        Ok(match self {
            Self::Fish(row) => data::Find::Fish(FishId(name(FISH, row)?)),
            Self::Bone(row) => data::Find::Bone(BoneId(name(BONES, row)?)),
            Self::Mineral(row) => data::Find::Mineral(MineralId(name(MINERALS, row)?)),
        })
    }
}
