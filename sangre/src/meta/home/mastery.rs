//! What playing a class teaches.

use serde::Deserialize;

use super::*;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mastery {
    pub level: u8,
    /// The way from this level to the next, if there is one.
    pub next: Option<Count>,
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

    fn boons(&self, level: u8) -> impl Iterator<Item = Boon> {
        self.levels.iter().take(level.into()).flat_map(|level| &level.gives).copied()
    }
}

impl Home<'_> {
    pub fn mastery(self, class: Id<Class>) -> Mastery {
        let levels = &self.data.home.mastery.levels;
        let earned = self.progress.mastery.get(&self.data.classes[class].id).copied().unwrap_or(0);
        let level = levels.partition_point(|level| level.at <= earned);
        let from = level.checked_sub(1).map_or(0, |last| levels[last].at);
        let next = levels.get(level).map(|next| Count::of(earned - from, next.at - from));
        Mastery { level: level as u8, next }
    }

    pub(super) fn add_mastery(self, class: Id<Class>, kit: &mut Kit) {
        let (table, level) = (&self.data.home.mastery, self.mastery(class).level);
        for boon in table.boons(level) {
            match boon {
                Boon::Bonus(place) => kit.modifiers.extend(table.bonus(class, place)),
                Boon::Reroll => kit.rerolls = kit.rerolls.saturating_add(1),
                Boon::Discard => kit.discards = kit.discards.saturating_add(1),
                Boon::Spec | Boon::Weapon | Boon::Title => {}
            }
        }
    }
}
