//! What a profile keeps, and whether it suits the data in use.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use shared::{
    data::{DataError, DataFiles},
    save::{Merge, Part, SaveFormat},
};

use crate::{
    data::{Data, Find, Upgrade},
    ice::NX,
    pool::TICKS_PER_SECOND,
    rules::{Gun, World},
};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// For a module, for the ending, and for the ending with every fish and upgrade.
    pub trophies: [bool; 3],
    pub world: Option<World>,
}

impl SaveFormat for Progress {
    const VERSION: u32 = 1;

    /// Only the built-in data ever saves, so a pool must suit that.
    fn check(&self) -> Result<(), String> {
        static BUILT_IN: LazyLock<Result<Arc<Data>, DataError>> =
            LazyLock::new(|| Data::load(&DataFiles::new(crate::DATA)));
        let Some(world) = &self.world else { return Ok(()) };
        let misfit = world.misfit(BUILT_IN.as_ref().map_err(ToString::to_string)?);
        misfit.map_or(Ok(()), |cause| Err(format!("this pool cannot go on: {cause}")))
    }
}

impl Merge for Progress {
    /// Two pools cannot be mixed, so the one that is further along is taken whole.
    fn merged(&self, other: &Self) -> Self {
        let further = [&self.world, &other.world].into_iter().flatten().max_by(|one, other| {
            // Any order will do for a tie, so long as both machines choose alike.
            let whole = |world| format!("{world:?}");
            one.advance().cmp(&other.advance()).then_with(|| whole(one).cmp(&whole(other)))
        });
        Self {
            trophies: std::array::from_fn(|index| self.trophies[index] || other.trophies[index]),
            world: further.cloned(),
        }
    }

    fn parts(&self) -> Vec<Part> {
        let pool = self.world.as_ref().map(|world| {
            let (module, litres) = (world.module + 1, world.tally.melted);
            let minutes = world.ticks / u64::from(TICKS_PER_SECOND) / 60;
            Part::new("pool", format!("module {module}, {litres} L melted in {minutes} min"))
        });
        let trophies = Part::new("trophies", self.trophies.iter().filter(|&&won| won).count());
        pool.into_iter().chain([trophies]).collect()
    }
}

impl Progress {
    /// Whether its pool, if it has one, can be played with this data.
    pub fn suits(&self, data: &Data) -> bool {
        self.world.as_ref().is_none_or(|world| world.misfit(data).is_none())
    }
}

impl World {
    fn advance(&self) -> impl Ord {
        (self.tally.ended.is_some(), self.modules_done(), self.tally.melted, self.ticks)
    }

    pub(crate) fn trophies(&self, data: &Data) -> [bool; 3] {
        let has_ended = self.tally.ended.is_some();
        let has_all = self.stock.catalogue.len() == data.kinds.fish.len()
            && self.stock.has_every_upgrade(data);
        [self.modules_done() > 0, has_ended, has_ended && has_all]
    }

    /// Says what, if anything, keeps this world from being played with this data.
    pub(crate) fn misfit(&self, data: &Data) -> Option<&'static str> {
        let Some(module) = data.modules.get(self.module) else {
            return Some("its module is not in the data");
        };
        let has_level = |upgrade| self.stock.level(upgrade) < data.upgrades.levels(upgrade).len();
        let lines = self.ice.layers() * NX;
        let checks = [
            (
                (self.ice.floor(), self.ice.top()) == (module.floor, module.top),
                "its module has another depth or height",
            ),
            (
                self.open_caves.len() == module.caves.len()
                    && self.veins.iter().all(|vein| vein.cave < module.caves.len()),
                "its module has other caves",
            ),
            (
                self.finds().all(|find| data.kinds.has(find)),
                "it holds a find that is not in the data",
            ),
            (
                Upgrade::ALL.into_iter().all(has_level),
                "it holds an upgrade that is not in the data",
            ),
            (
                (self.module..=self.module + 1).contains(&self.modules_done())
                    && (self.modules_done() == self.module
                        || self.module + 1 == data.modules.len()),
                "its module does not follow the ones that are melted",
            ),
            (self.ticks < u64::from(u32::MAX) && self.tally.is_sane(), "its counts are absurd"),
            (self.gun.width <= Gun::WIDEST, "its jet is too wide"),
            (
                self.thaw.region.iter().all(|&(line, _)| usize::from(line) < lines),
                "its thawing ice is outside the module",
            ),
            (self.is_in_bounds(), "something in it is outside the pool"),
            (self.has_its_water(), "its water does not add up"),
        ];
        checks.into_iter().find(|&(holds, _)| !holds).map(|(_, cause)| cause)
    }

    fn finds(&self) -> impl Iterator<Item = Find> {
        let stock = &self.stock;
        let minerals = stock.minerals.keys().chain(self.veins.iter().map(|vein| &vein.mineral));
        (self.items.iter().map(|item| item.find))
            .chain(self.tanks.cargo.iter().copied())
            .chain(stock.catalogue.iter().copied().map(Find::Fish))
            .chain(stock.bones.iter().chain(&stock.mounted).copied().map(Find::Bone))
            .chain(minerals.copied().map(Find::Mineral))
    }

    fn is_in_bounds(&self) -> bool {
        let balls = self.balls.all.iter().map(|ball| ball.body);
        let bodies = balls.chain(self.items.iter().map(|item| item.body));
        let mut vectors = (bodies.flat_map(|body| [body.position, body.velocity])).chain([
            self.player.feet,
            self.player.velocity,
            self.lift.centre(),
            self.last_melted,
        ]);
        vectors.all(|vector| vector.length() < 1000.0)
    }

    /// Only checks that no sum can overflow: a player may edit their money.
    fn has_its_water(&self) -> bool {
        let balls = self.balls.all.iter().map(|ball| ball.litres);
        let amounts = [self.balls.film, self.tanks.water, self.stock.money, self.tally.sold];
        let total: u64 = balls.chain(amounts).chain([self.tally.melted]).map(u64::from).sum();
        total < u64::from(u32::MAX / 2)
    }
}
