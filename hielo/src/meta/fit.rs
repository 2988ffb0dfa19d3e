//! Whether a saved pool can be played with the data in use.

use glam::Vec3;

use crate::{
    data::{Data, Find, Upgrade},
    ice::{BELOW, NX},
    rules::{Gun, Place, World},
};

impl World {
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
                self.finds().all(|find| data.kinds.get(find).is_some()),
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
            (
                self.slabs
                    .iter()
                    .flat_map(|slab| &slab.region)
                    .all(|&(line, _)| (BELOW * NX..lines).contains(&usize::from(line))),
                "its falling ice is outside the module",
            ),
            (
                self.ice
                    .galleries()
                    .iter()
                    .all(|&it| data.modules.iter().any(|module| module.gallery() == Some(it))),
                "it has other galleries",
            ),
            (
                self.flood.is_some() || self.player.place != Place::Swimming,
                "its player swims with no water",
            ),
            (self.flood.is_none() || self.tally.ended.is_some(), "it is full before its ending"),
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
            .chain(stock.objects.iter().copied().map(Find::Object))
            .chain(stock.sights.iter().copied().map(Find::Sight))
            .chain(minerals.copied().map(Find::Mineral))
    }

    fn is_in_bounds(&self) -> bool {
        let balls = self.balls.all.iter().map(|ball| ball.body);
        let bodies = (balls.chain(self.items.iter().map(|item| item.body)))
            .chain(self.inclusions.iter().map(|it| it.body))
            .chain(self.gadgets.iter().map(|it| it.body));
        let slabs = self.slabs.iter().map(|slab| slab.foot);
        let mut vectors =
            (bodies.flat_map(|body| [body.position, body.velocity])).chain(slabs).chain([
                Vec3::Y * self.flood.unwrap_or(0.0),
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
