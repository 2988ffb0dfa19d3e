//! The gun's state and its two tanks.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Stock;
use crate::{
    data::{Data, Find, Room, Upgrade},
    pool::ticks,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Gun {
    /// From 0 to [`Self::WIDEST`].
    pub width: u8,
    pub working: Working,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Working {
    Not,
    Jet(Spray),
    Vacuum,
}

/// Where the jet ends.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Spray {
    pub point: Vec3,
    pub struck: Struck,
    /// The share of its speed that the balls over the spot leave to the melting.
    pub ease: f32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Struck {
    Nothing,
    Ice,
    /// A wall, or the floor of the module.
    Tile,
    /// The vein at this place in the world's list.
    Vein(usize),
    /// The crystal at this place among the world's inclusions.
    Crystal(usize),
}

impl Gun {
    pub const WIDEST: u8 = 6;

    /// From 0, the thinnest, to 1.
    pub fn openness(&self) -> f32 {
        f32::from(self.width) / f32::from(Self::WIDEST)
    }

    /// Whether the jet cuts black ice, pierces pockets and enters crystals.
    pub fn is_thin(&self, data: &Data) -> bool {
        self.width <= data.ice.saw.widest
    }

    /// The radius of the patch that melts.
    pub fn radius(&self, data: &Data) -> f32 {
        let jet = &data.tuning.jet;
        jet.thin_radius * libm::powf(jet.wide_radius / jet.thin_radius, self.openness())
    }

    /// The share of a boiling jet's melting speed that this width keeps.
    pub fn heat(&self, stock: &Stock, data: &Data) -> f32 {
        libm::powf(stock.value(Upgrade::Compensation, data), self.openness())
    }

    /// In degrees Celsius.
    pub fn temperature(&self, stock: &Stock, data: &Data) -> f32 {
        let jet = &data.tuning.jet;
        jet.tepid + (jet.boiling - jet.tepid) * self.heat(stock, data)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tanks {
    /// Ticks of jet left.
    pub hot: u32,
    /// Litres of melt water in the vacuum tank.
    pub water: u32,
    /// The bones and minerals in it.
    pub cargo: Vec<Find>,
}

impl Tanks {
    pub fn hot_size(stock: &Stock, data: &Data) -> u32 {
        ticks(stock.value(Upgrade::HotTank, data))
    }

    pub fn vacuum_size(stock: &Stock, data: &Data) -> u32 {
        stock.value(Upgrade::VacuumTank, data) as u32
    }

    /// The litres of the vacuum tank that a find takes.
    pub fn room_for(find: Find, stock: &Stock, data: &Data) -> u32 {
        match data.kinds.of(find).room {
            Room::None => 0,
            Room::Litres(litres) => litres,
            Room::WholeTank => Self::vacuum_size(stock, data),
        }
    }

    /// The litres left free in the vacuum tank.
    pub fn room(&self, stock: &Stock, data: &Data) -> u32 {
        let cargo: u32 = self.cargo.iter().map(|&find| Self::room_for(find, stock, data)).sum();
        Self::vacuum_size(stock, data).saturating_sub(self.water + cargo)
    }
}
