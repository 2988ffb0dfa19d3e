//! Seeded chance.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::{Rng as _, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    /// Each `stream` gives its own sequence, so a map does not depend on the play before it.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed ^ stream.wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.0.random::<f32>() < chance)
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.random::<f32>()
    }

    /// [`Self::between`], for a range from the data.
    pub fn within(&mut self, (least, most): (f32, f32)) -> f32 {
        self.between(least, most)
    }

    /// Both ends included.
    pub fn whole(&mut self, least: i32, most: i32) -> i32 {
        self.0.random_range(least..=most.max(least))
    }

    pub fn count(&mut self, (least, most): (u8, u8)) -> u8 {
        self.whole(least.into(), most.into()) as u8
    }

    pub fn way(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    /// A step of up to `radius`, in any direction.
    pub fn scatter(&mut self, radius: f32) -> Vec2 {
        self.way() * radius * self.between(0.0, 1.0).sqrt()
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.whole(0, items.len() as i32 - 1) as usize).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// One of the items, by weight; `None` if no weight is above 0.
    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, f32)> + Clone) -> Option<T> {
        let mut left = self.between(0.0, items.clone().map(|item| item.1).sum());
        let mut chosen = None;
        for (item, weight) in items.filter(|item| item.1 > 0.0) {
            chosen = Some(item);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}
