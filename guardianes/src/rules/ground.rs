//! The ground and the sky that a wave is fought under.

use glam::Vec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::{Keg, Lantern, Night, wave_plan::shuffle};
use crate::data::{Arena, Data, Map, NightNumber, Sky, TwistData};

impl Night {
    /// The five waves have none.
    pub fn map<'a>(&self, data: &'a Data) -> Option<&'a Map> {
        match self.setting {
            Some(number) => Some(&data.night(number).map),
            None => self.mode.is_endless().then_some(&data.long_run.opening),
        }
    }

    pub fn arena<'a>(&self, data: &'a Data) -> &'a Arena {
        self.map(data).map_or(&data.arena, |map| &map.arena)
    }

    pub fn sky(&self, data: &Data) -> Sky {
        self.setting.map_or(Sky::Clear, |number| data.night(number).sky)
    }

    pub fn girl_s_place(&self, data: &Data) -> Vec2 {
        self.map(data).map_or(data.girl.at, |map| map.girl)
    }

    /// The twist of an endless wave. Every twist comes once before any comes again.
    pub fn twist_of<'a>(&self, wave: u32, data: &'a Data) -> Option<&'a TwistData> {
        let turn = (wave.saturating_sub(1) / data.long_run.twist_every).checked_sub(1);
        let turn = turn.filter(|_| self.mode.is_endless())?;
        let mut twists: Vec<_> = data.long_run.twists.iter().collect();
        shuffle(&mut twists, &mut Pcg32::seed_from_u64(!self.seed));
        Some(twists[turn as usize % twists.len()])
    }

    pub fn setting_of(&self, wave: u32, data: &Data) -> Option<NightNumber> {
        self.mode.night().or_else(|| Some(self.twist_of(wave, data)?.night))
    }

    pub(super) fn lay_ground(&mut self, setting: Option<NightNumber>, data: &Data) {
        self.setting = setting;
        self.girl = self.girl_s_place(data);
        let Some(map) = self.map(data) else { return };
        self.kegs = map.kegs.iter().copied().map(Keg::new).collect();
        self.lanterns = map.lanterns.iter().copied().map(Lantern::new).collect();
        for cowboy in &mut self.cowboys {
            cowboy.at = map.arena.settle(cowboy.at, data.cowboy.radius);
        }
        for pickup in &mut self.pickups {
            pickup.at = map.arena.settle(pickup.at, data.cowboy.radius);
        }
    }
}
