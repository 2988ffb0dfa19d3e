//! What a profile keeps, and whether it suits the data in use.

use serde::{Deserialize, Serialize};
use shared::save::SaveFormat;

use super::{
    Gun, World,
    data::{Find, Rules, Upgrade},
    ice::NX,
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
}

impl World {
    pub(super) fn trophies(&self, rules: &Rules) -> [bool; 3] {
        let has_ended = self.tally.ended.is_some();
        let has_all = self.stock.catalogue.len() == rules.kinds.fish.len()
            && self.stock.has_every_upgrade(rules);
        [self.modules_done() > 0, has_ended, has_ended && has_all]
    }

    /// Says what, if anything, keeps this world from being played by these rules.
    pub(super) fn misfit(&self, rules: &Rules) -> Option<&'static str> {
        let Some(module) = rules.modules.get(self.module) else {
            return Some("its module is not in the data");
        };
        let has_level = |upgrade| self.stock.level(upgrade) < rules.upgrades.levels(upgrade).len();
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
                self.finds().all(|find| rules.kinds.has(find)),
                "it holds a find that is not in the data",
            ),
            (
                Upgrade::ALL.into_iter().all(has_level),
                "it holds an upgrade that is not in the data",
            ),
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

    /// The sums must fit their type with room to spare; an edited purse is the player's business.
    fn has_its_water(&self) -> bool {
        let balls = self.balls.all.iter().map(|ball| ball.litres);
        let amounts = [self.balls.film, self.tanks.water, self.stock.money, self.tally.sold];
        let total: u64 = balls.chain(amounts).chain([self.tally.melted]).map(u64::from).sum();
        total < u64::from(u32::MAX / 2)
    }
}
