//! The levels of a class's mastery, and what each gives.

use serde::Deserialize;

use crate::data::{Class, Id, Link, Modifier};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MasteryTable {
    pub levels: Vec<MasteryLevel>,
    /// How many a class has before any level.
    pub first_specs: u8,
    pub first_weapons: u8,
    pub bonuses: Vec<(Link<Class>, [Modifier; 3])>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MasteryLevel {
    /// The mastery that it takes, in all.
    pub at: u32,
    pub gives: Vec<Boon>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Boon {
    /// The class's next specialisation, weapon or title.
    Spec,
    Weapon,
    Title,
    /// By its place among the class's bonuses.
    Bonus(u8),
    Reroll,
    Discard,
}

impl MasteryTable {
    /// The level that opens a specialisation, by its place in the class; 0 if none is needed.
    pub fn spec_level(&self, place: u8) -> u8 {
        self.level_opening(Boon::Spec, self.first_specs, place)
    }

    /// The same for a place in the class's arsenal.
    pub fn weapon_level(&self, place: u8) -> u8 {
        self.level_opening(Boon::Weapon, self.first_weapons, place)
    }

    /// How many of a boon the levels up to one have given.
    pub fn count(&self, boon: Boon, level: u8) -> u8 {
        self.boons(level).filter(|&given| given == boon).count() as u8
    }

    pub fn bonus(&self, class: Id<Class>, place: u8) -> Option<Modifier> {
        let (_, bonuses) = self.bonuses.iter().find(|(link, _)| link.id() == class)?;
        bonuses.get(usize::from(place)).copied()
    }

    /// What no level gives is open from the start, so that nothing is locked for ever.
    fn level_opening(&self, boon: Boon, first: u8, place: u8) -> u8 {
        let opens = |&level: &u8| first.saturating_add(self.count(boon, level)) > place;
        (0..=self.levels.len() as u8).find(opens).unwrap_or(0)
    }

    pub(crate) fn boons(&self, level: u8) -> impl Iterator<Item = Boon> {
        self.levels.iter().take(level.into()).flat_map(|level| &level.gives).copied()
    }
}
