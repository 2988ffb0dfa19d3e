//! What playing a class teaches.

use crate::{
    data::{Boon, Class, Id},
    meta::{Count, Home},
    state::Kit,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mastery {
    pub level: u8,
    /// The way from this level to the next, if there is one.
    pub next: Option<Count>,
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
