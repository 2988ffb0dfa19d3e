//! After the ending: the water comes back, and the player swims in it.

use glam::Vec3;

use super::{Event, Input, Lift, Place, Player, State, World, deck};
use crate::{
    data::Data,
    pool::{DT, WATER_LEVEL},
};

/// How fast the water rises, in metres a second.
const RISING: f32 = 3.0;

impl World {
    /// Opens the taps. The pump buys what still lay in the pool, and the finds float up.
    pub(crate) fn start_flood(&mut self) {
        let litres = self.water_lying() + std::mem::take(&mut self.tanks.water);
        self.stock.money += litres;
        self.tally.sold += litres;
        let finds = self.items.drain(..).filter(|item| item.state != State::Frozen);
        let finds = finds.map(|item| item.find).chain(self.tanks.cargo.drain(..));
        finds.for_each(|find| self.stock.add(find));
        self.balls = Default::default();
        self.slabs.clear();
        self.gadgets.clear();
        self.inclusions.clear();
        self.hose = Default::default();
        self.lift = Lift::default();
        if self.player.place != Place::Deck {
            self.climb_out();
        }
        self.flood = Some(self.ice.floor());
    }

    pub(super) fn raise_flood(&mut self) {
        if let Some(level) = &mut self.flood {
            *level = (*level + RISING * DT).min(WATER_LEVEL);
        }
    }

    /// The water is as high as it gets by the time that the player is in it.
    pub(crate) fn dive(&mut self, events: &mut Vec<Event>) {
        let feet = Vec3::new(-2.5, WATER_LEVEL - 2.4, -1.5);
        self.flood = Some(WATER_LEVEL);
        self.player = Player::new(feet, Place::Swimming, feet + Vec3::new(4.0, -0.5, 2.5));
        self.player.velocity = -Vec3::Y * 4.0;
        events.push(Event::Dived);
    }

    pub(super) fn climb_out(&mut self) {
        self.player = Player::new(deck::START, Place::Deck, Vec3::Z * 9.0 + Vec3::Y);
    }

    pub(super) fn swim(&mut self, input: &Input, data: &Data) {
        if input.reel {
            return self.climb_out();
        }
        self.player.swim(input, &self.ice, &data.tuning);
    }
}
