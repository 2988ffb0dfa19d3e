//! What kills leave behind, outside the five waves.

use glam::Vec2;
use rand::Rng;
use serde::Serialize;

use super::{Event, Mode, Night, Who};
use crate::data::{DT, Data, Evolution, Kind, Ticks, Upgrade, keep_apart};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Prize {
    /// Heals the girl.
    Heart,
    /// Faster fire, for a while.
    Bullets,
    /// Stops every enemy, for a while.
    Snowflake,
}

impl Prize {
    pub const ALL: [Self; 3] = [Self::Heart, Self::Bullets, Self::Snowflake];

    pub fn key(self) -> &'static str {
        match self {
            Self::Heart => "heart",
            Self::Bullets => "bullets",
            Self::Snowflake => "snowflake",
        }
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Pickup {
    pub prize: Prize,
    pub at: Vec2,
    /// Where the enemy that dropped it fell.
    pub from: Vec2,
    pub left: Ticks,
}

impl Night {
    /// Prizes land away from the girl, so that fetching one means leaving her.
    pub(super) fn drop_prize(&mut self, kind: Kind, from: Vec2, data: &Data) {
        let drops = &data.endless.drops;
        if self.mode == Mode::Story || (!kind.is_boss() && self.rng.random::<f32>() >= drops.chance)
        {
            return;
        }
        let prize = match kind.is_boss() {
            true => Prize::Heart,
            false => Prize::ALL[usize::from(self.rng.random_range(0..Prize::ALL.len() as u8))],
        };
        let at = self.arena(data).settle(keep_apart(from, self.girl, drops.min_distance), 0.8);
        self.pickups.push(Pickup { prize, at, from, left: drops.lasts });
    }

    pub(super) fn gather_pickups(&mut self, data: &Data, events: &mut Vec<Event>) {
        for &who in self.players().all() {
            self.gather(who, data, events);
        }
        self.pickups.retain_mut(|pickup| !pickup.left.count_down());
    }

    fn gather(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        let cowboy = self.cowboys[who].at;
        let pull = self.cowboys[who].upgrades.worth(Upgrade::Magnet, data).unwrap_or(0.0);
        for pickup in self.pickups.iter_mut().filter(|it| it.at.distance(cowboy) < pull) {
            pickup.at = pickup.at.move_towards(cowboy, data.endless.gear.magnet_speed * DT);
        }
        let in_reach = |it: &Pickup| it.at.distance(cowboy) <= data.endless.drops.grab_radius;
        while let Some(index) = self.pickups.iter().position(in_reach) {
            let Pickup { prize, at, .. } = self.pickups.remove(index);
            events.push(Event::Collected { prize, at });
            self.award(who, prize, 1, data, events);
            if self.cowboys[who].upgrades.has(Evolution::Angel) {
                self.heal_girl(data.long_run.evolutions.angel_life, data, events);
            }
        }
    }

    pub(super) fn award(
        &mut self,
        who: Who,
        prize: Prize,
        strength: u32,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        let drops = &data.endless.drops;
        match prize {
            Prize::Heart => self.heal_girl(drops.heart_life * strength, data, events),
            Prize::Bullets => self.cowboys[who].frenzy = Ticks(drops.frenzy.0 * strength),
            Prize::Snowflake => self.frozen = Ticks(drops.freeze.0 * strength),
        }
    }
}
