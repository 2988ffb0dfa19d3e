//! How a weapon grows by itself, and what a legendary card adds, in words.

use shared::locale::Texts;

use super::{Line, Words};
use crate::{
    data::{Change, Data, Id, Modifier, Rarity, Upgrade},
    state::HeldWeapon,
};

/// What a weapon gains on reaching a level, if that is one at which it grows.
pub fn growth(data: &Data, held: &HeldWeapon, level: u8, texts: &Texts) -> Option<String> {
    Words { data, texts }.growth(held, level)
}

impl Words<'_> {
    fn growth(&self, held: &HeldWeapon, level: u8) -> Option<String> {
        let step = self.data.mechanics.builds.growth_at.iter().position(|&at| at == level)?;
        let changes = self.data.weapons[held.id].growth.get(step)?;
        let steps = changes.iter().filter_map(|&change| self.step(change, changes));
        Some(steps.collect::<Vec<_>>().join(", "))
    }

    fn step(&self, change: Change, all: &[Change]) -> Option<String> {
        let (number, amount) = match change {
            Change::Add(number, amount) => (number, format!("+{}", self.number(number, amount))),
            Change::Times(number, factor) => (number, self.signed(factor - 1.0, true)),
            Change::Element(_) | Change::Inflict(..) | Change::Aim(_) | Change::Becomes(_) => {
                return self.change(change, all).map(|line| line.text);
            }
        };
        Some(format!("{} {amount}", self.name("number", number.key())))
    }

    /// The next level at which it grows, and how.
    pub(super) fn next_growth(&self, held: &HeldWeapon) -> Option<Line> {
        let level = self.data.mechanics.builds.growth_at.into_iter().find(|&at| at > held.level)?;
        let figures = [("level", level.to_string()), ("gain", self.growth(held, level)?)];
        Some(Line::plain(self.say("growth-next", &figures)))
    }

    /// What a stat or tag card does besides its modifier.
    pub(super) fn legendary(&self, id: Id<Upgrade>, rarity: Rarity) -> Vec<Line> {
        let upgrade = &self.data.upgrades[id];
        let effects = upgrade.legendary.iter().filter(|_| rarity == Rarity::Legendary);
        let line = |effect: String| match upgrade.modifier {
            Modifier::Add(..) | Modifier::Times(..) => effect,
            Modifier::Tagged(..) => self.say("legendary-each", &[("effect", effect)]),
        };
        effects.map(|effect| Line::judged(line(self.effect(effect).text), true)).collect()
    }
}
