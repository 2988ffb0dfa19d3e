//! Everything between expeditions: what a profile has, what it may buy, and what it is paid.

mod achievements;
pub(super) mod contracts;
pub(super) mod ledger;
pub(super) mod mastery;
mod night;
mod quest;
pub(super) mod reward;
#[cfg(test)]
mod tests;
pub(super) mod unlocks;
pub(super) mod well;

use super::Progress;
use crate::{
    data::{Class, Data, Id, Mineral},
    state::{Kit, Quest},
};

/// A profile's progress, read against the game's tables. Menus ask it and hold no rules.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub data: &'a Data,
    pub progress: &'a Progress,
    /// Whether content that the profile has not earned may be played. It grants no strength.
    pub unlocked: bool,
}

/// How far something has come. `done` stops at `needed`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub done: u32,
    pub needed: u32,
}

impl Count {
    fn of(done: u32, needed: u32) -> Self {
        Self { done: done.min(needed), needed }
    }

    pub fn is_met(self) -> bool {
        self.done >= self.needed
    }
}

impl<'a> Home<'a> {
    /// With every lock in force.
    pub fn new(data: &'a Data, progress: &'a Progress) -> Self {
        Self { data, progress, unlocked: false }
    }

    pub fn ash(self) -> u32 {
        self.progress.ash
    }

    /// Mastery points, which contracts and trials pay and anomalies cost.
    pub fn points(self) -> u32 {
        self.progress.points
    }

    pub fn minerals(self, mineral: Mineral) -> u32 {
        self.progress.minerals.get(mineral.key()).copied().unwrap_or(0)
    }

    /// The deepest stage of an endless expedition; 0 before the first.
    pub fn endless_record(self) -> u8 {
        self.progress.records.endless
    }

    /// All that this profile takes down with a class.
    pub fn kit(self, class: Id<Class>) -> Kit {
        let (data, mut kit) = (self.data, Kit::default());
        self.add_well(&mut kit);
        self.add_mastery(class, &mut kit);
        kit.sigils = self.carried();
        kit.gear = self.brought();
        let weapons = || data.weapons.iter().map(|(id, _)| id);
        kit.locked_weapons = weapons().filter(|&id| self.is_withheld(id, class)).collect();
        kit.honed = weapons().filter(|&id| self.has_won(Quest::WeaponTrial(id))).collect();
        if !self.unlocked {
            let unearned = self.relic_milestones().into_iter().filter(|(_, count)| !count.is_met());
            kit.unearned = unearned.map(|(id, _)| id).collect();
        }
        kit
    }
}

fn add(total: &mut u32, more: u32) {
    *total = total.saturating_add(more);
}
