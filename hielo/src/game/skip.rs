//! `--set module=N`: a pool whose first modules are already melted.

use glam::Vec3;

use crate::{
    data::{Data, Find, Tool, Upgrade},
    pool::HALF,
    rules::{Lesson, World},
};

impl World {
    /// Takes all that the first `count` modules hold, and buys what it can: gadgets, then the
    /// cheapest upgrades.
    pub(crate) fn skip_modules(&mut self, count: usize, data: &Data) {
        for module in data.modules.iter().take(count) {
            self.mount_bones(&mut Vec::new());
            self.ice.carve(self.corners(), |_| -1.0);
            self.items.drain(..).for_each(|item| self.stock.add(item.find));
            for vein in self.veins.drain(..) {
                (0..vein.chunks).for_each(|_| self.stock.add(Find::Mineral(vein.mineral)));
            }
            module
                .finds()
                .filter(|it| matches!(it, Find::Sight(_)))
                .for_each(|it| self.stock.add(it));
            self.open_caves.fill(true);
            self.tally.melted += module.litres;
            self.tally.sold += module.litres;
            self.stock.money += module.litres;
            self.complete_if_melted(data, &mut Vec::new());
            self.learnt.extend(Lesson::FIRST_TRIP);
            self.learnt.extend(module.kinds.iter().copied().map(Lesson::Ice));
        }
        Tool::ALL.into_iter().for_each(|tool| self.buy_tool(tool, data, &mut Vec::new()));
        let price =
            |world: &Self, upgrade| Some((world.stock.check(upgrade, data).ok()?.water, upgrade));
        while let Some((_, cheapest)) =
            Upgrade::ALL.into_iter().filter_map(|u| price(self, u)).min()
        {
            self.buy(cheapest, data, &mut Vec::new());
        }
    }

    /// The corners of the open module, and of some air over it.
    pub(crate) fn corners(&self) -> [Vec3; 2] {
        let corner = Vec3::new(HALF.x, 0.0, HALF.y);
        [(-corner).with_y(self.ice.floor()), corner.with_y(self.ice.top() + 1.0)]
    }
}
