//! A weapon that a player holds, and its numbers.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::data::{
    Aim, Behaviour, Change, CurseTuning, Data, Effect, Effects, Element, Id, LevelTuning, Number,
    Overcharge, Status, StatusTuning, Tag, Union, Weapon,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct HeldWeapon {
    pub id: Id<Weapon>,
    pub level: u8,
    pub experience: f32,
    /// Places in [`Weapon::overcharges`].
    pub overcharges: Vec<u8>,
    pub evolved: bool,
    /// The union that it is the first weapon of.
    pub union: Option<Id<Union>>,
    /// How near the next attack is, from 0 to 1.
    pub charge: f32,
    pub damage_dealt: f32,
    pub armed: Armed,
    /// Overcharges that were due, and turned down.
    pub(crate) overcharges_passed: u8,
}

impl HeldWeapon {
    pub(crate) fn new(id: Id<Weapon>) -> Self {
        Self {
            id,
            level: 1,
            experience: 0.0,
            overcharges: Vec::new(),
            evolved: false,
            union: None,
            charge: 0.0,
            damage_dealt: 0.0,
            armed: Armed::default(),
            overcharges_passed: 0,
        }
    }

    pub(crate) fn unheld(id: Id<Weapon>, data: &Data) -> Self {
        let held = Self::new(id);
        Self { armed: held.bare(data), ..held }
    }

    pub fn overcharges<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = &'a Overcharge> {
        self.overcharges.iter().map(|&index| &data.weapons[self.id].overcharges[usize::from(index)])
    }

    /// The changes and effects of its overcharges, its evolution and its union.
    pub(crate) fn layers<'a>(
        &'a self,
        data: &'a Data,
    ) -> impl Iterator<Item = (&'a [Change], &'a Effects)> {
        let evolution = self.evolved.then(|| &data.weapons[self.id].evolution);
        let union = self.union.map(|id| &data.unions[id]);
        self.overcharges(data)
            .map(|taken| (&taken.changes[..], &taken.effects))
            .chain(evolution.map(|taken| (&taken.changes[..], &taken.effects)))
            .chain(union.map(|taken| (&taken.changes[..], &taken.effects)))
    }

    pub(crate) fn effects<'a>(
        &'a self,
        data: &'a Data,
    ) -> impl Iterator<Item = &'a std::sync::Arc<Effect>> {
        data.weapons[self.id].effects.iter().chain(self.layers(data).flat_map(|layer| layer.1))
    }

    /// The weapon by itself, before its player's stats.
    pub(crate) fn bare(&self, data: &Data) -> Armed {
        let Weapon { behaviour, element, aim, ref tags, ref numbers, ref inflicts, .. } =
            data.weapons[self.id];
        let mut armed = Armed { behaviour, element, aim, tags: tags.clone(), ..Armed::default() };
        armed[Number::Count] = 1.0;
        numbers.iter().for_each(|&(number, value)| armed[number] = value);
        inflicts.iter().for_each(|&(status, amount)| armed.inflicts[status as usize] = amount);
        armed.tags.extend(self.overcharges(data).filter_map(|taken| taken.curse));
        let steps = data.weapons[self.id].growth.iter().zip(data.mechanics.builds.growth_at);
        let grown = steps.filter(|step| step.1 <= self.level).flat_map(|step| step.0);
        for &change in grown.chain(self.layers(data).flat_map(|layer| layer.0)) {
            armed.change(change, &data.tuning.statuses);
        }
        let levels = &data.tuning.levels;
        armed[Number::Damage] *= 1.0 + levels.weapon_damage * f32::from(self.level - 1);
        if self.evolved {
            armed[Number::Damage] *= levels.evolution_damage;
            armed[Number::Period] *= levels.evolution_period;
        }
        if let Some(union) = self.union {
            armed[Number::Damage] *= levels.union_damage;
            for &tag in &data.weapons[data.unions[union].of.1.id()].tags {
                armed.gain(tag);
            }
        }
        armed
    }

    /// Whether its level has earned it an overcharge that it has neither taken nor turned down.
    pub(crate) fn is_due(&self, levels: &LevelTuning) -> bool {
        let next = self.overcharges.len() + usize::from(self.overcharges_passed);
        levels.overcharges_at.get(next).is_some_and(|&level| self.level >= level)
    }
}

/// A weapon as it is now: its level, overcharges and its player's stats applied.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Armed {
    pub(crate) numbers: [f32; Number::ALL.len()],
    pub behaviour: Behaviour,
    pub element: Element,
    pub aim: Aim,
    pub tags: Vec<Tag>,
    /// Indexed by [`Status`].
    pub inflicts: [f32; Status::ALL.len()],
}

impl Index<Number> for Armed {
    type Output = f32;

    fn index(&self, number: Number) -> &f32 {
        &self.numbers[number as usize]
    }
}

impl IndexMut<Number> for Armed {
    fn index_mut(&mut self, number: Number) -> &mut f32 {
        &mut self.numbers[number as usize]
    }
}

impl Armed {
    fn change(&mut self, change: Change, statuses: &StatusTuning) {
        match change {
            Change::Add(number, amount) => self[number] = (self[number] + amount).max(0.0),
            Change::Times(number, factor) => self[number] *= factor,
            Change::Inflict(status, amount) => self.inflicts[status as usize] += amount,
            Change::Aim(aim) => self.aim = aim,
            Change::Becomes(behaviour) => self.behaviour = behaviour,
            Change::Element(element) => {
                self.element = element;
                element.tag().into_iter().for_each(|tag| self.gain(tag));
                if let Some(status) = element.status() {
                    self.inflicts[status as usize] += statuses.of_element;
                }
            }
        }
    }

    fn gain(&mut self, tag: Tag) {
        if !self.tags.contains(&tag) {
            self.tags.push(tag);
        }
    }

    pub(super) fn widen(&mut self, factor: f32) {
        self[Number::Size] *= factor;
        if self.behaviour.fills_its_reach() {
            self[Number::Reach] *= factor;
        }
    }

    pub(super) fn curse(&mut self, curses: &CurseTuning) {
        let has = |tag| self.tags.contains(&tag);
        if has(Tag::TwoHanded) {
            self[Number::Damage] *= curses.two_handed;
        } else if has(Tag::Sidearm) {
            self[Number::Damage] *= curses.sidearm;
            self[Number::Period] /= curses.sidearm_rate;
        } else if has(Tag::Favourite) {
            self[Number::Damage] *= curses.favourite;
        } else if has(Tag::BigShot) {
            self.widen(curses.big_shot_area);
            if self.behaviour.shot().is_some() {
                self[Number::Damage] *= self[Number::Count] * curses.big_shot;
                self[Number::Count] = 1.0;
                self[Number::Pierce] += curses.big_shot_pierce;
            } else {
                self[Number::Damage] *= curses.big_blow;
                self[Number::Period] *= curses.big_blow_period;
            }
        }
    }
}
