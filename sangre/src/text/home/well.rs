//! The Pozo's upgrades, mastery, and the weapons that wait for it.

use shared::locale::Texts;

use super::{counted, entry};
use crate::{
    data::{Boon, Class, Id, Link, Modifier, Weapon, WellStep, WellUpgrade},
    game::Game,
    meta::Mastery,
    text::{Entry, Line, Tone, Words},
};

/// Its line is what one level gives, with the total now and after the next.
pub fn well_upgrade(game: &Game, id: Id<WellUpgrade>, texts: &Texts) -> Entry {
    let (words, upgrade) = (Words::of(game, texts), &game.data().home.well[id]);
    let level = game.home().well_level(id);
    let total = |level: u8| match upgrade.step {
        WellStep::Stat(step) => words.amount_of(step.scaled(level.into())),
        WellStep::Reroll | WellStep::Discard => format!("+{level}"),
    };
    let subject = match upgrade.step {
        WellStep::Stat(step) => words.subject(step),
        WellStep::Reroll => texts.get("home-rerolls"),
        WellStep::Discard => texts.get("home-discards"),
    };
    let line = match level < upgrade.levels {
        true => {
            Line { text: subject, change: Some((total(level), total(level + 1))), tone: Tone::Good }
        }
        false => Line::judged(format!("{subject} {}", total(level)), true),
    };
    let kind =
        counted(texts, "home-level", &[("level", level.into()), ("levels", upgrade.levels.into())]);
    entry(words.name("well", &upgrade.id), kind, format!("well_{}", upgrade.id), vec![line])
}

/// Its title is the class's latest, and its line what the next level gives.
pub fn mastery(game: &Game, class: Id<Class>, texts: &Texts) -> Entry {
    let (words, table) = (Words::of(game, texts), &game.data().home.mastery);
    let Mastery { level, next } = game.home().mastery(class);
    let line = match next {
        Some(_) => words.say(
            "home-mastery-next",
            &[
                ("level", (level + 1).to_string()),
                ("boons", words.boons(class, level + 1).join(", ")),
            ],
        ),
        None => texts.get("home-mastery-full"),
    };
    let title = words.epithet(class, level).unwrap_or_else(|| texts.get("home-untitled"));
    let levels = [("level", level.into()), ("levels", table.levels.len() as u32)];
    let picture = format!("class_{}", game.data().classes[class].id);
    entry(title, counted(texts, "home-mastery", &levels), picture, vec![Line::plain(line)])
}

/// With a last line on what opens it, while it is locked.
pub fn weapon(game: &Game, id: Id<Weapon>, texts: &Texts) -> Entry {
    let mut entry = super::super::weapon(game.data(), id, texts);
    let locked = (!game.home().has_weapon(id)).then(|| weapon_lock(game, id, texts));
    entry.lines.extend(locked.map(|text| Line::judged(text, false)));
    entry
}

pub(super) fn weapon_lock(game: &Game, id: Id<Weapon>, texts: &Texts) -> String {
    let (words, home, tables) = (Words::of(game, texts), game.home(), &game.data().home);
    let is_it = |prize: &Option<Link<Weapon>>| prize.as_ref().is_some_and(|it| it.id() == id);
    if let Some((class, place)) = home.arsenal_of(id) {
        let (level, class) = (tables.mastery.weapon_level(place), words.class_name(class));
        let key = if level == 0 { "locked-weapon-class" } else { "locked-weapon-mastery" };
        return words.say(key, &[("class", class), ("level", level.to_string())]);
    }
    let place = tables.places.rows().iter().find(|place| is_it(&place.prize));
    let achievement = tables.achievements.rows().iter().find(|row| is_it(&row.prize));
    match (place, achievement) {
        (Some(place), _) => {
            words.say("locked-weapon-place", &[("place", words.name("place", &place.id))])
        }
        (_, Some(row)) => {
            words.say("locked-weapon-achievement", &[("name", words.name("achievement", &row.id))])
        }
        (None, None) => texts.get("refusal-locked"),
    }
}

impl Words<'_> {
    fn amount_of(&self, modifier: Modifier) -> String {
        match modifier {
            Modifier::Add(stat, amount) => self.signed(amount, stat.is_share()),
            Modifier::Times(_, factor) => self.signed(factor - 1.0, true),
            Modifier::Tagged(_, amount) => self.signed(amount, true),
        }
    }

    fn epithet(&self, class: Id<Class>, level: u8) -> Option<String> {
        let titles = self.data.home.mastery.count(Boon::Title, level);
        (titles > 0)
            .then(|| self.name("epithet", &format!("{}-{titles}", self.data.classes[class].id)))
    }

    /// What a level of mastery gives.
    pub(super) fn boons(&self, id: Id<Class>, level: u8) -> Vec<String> {
        let (table, class) = (&self.data.home.mastery, &self.data.classes[id]);
        let place =
            |boon, first: u8| usize::from(first) + usize::from(table.count(boon, level)) - 1;
        let boon = |&boon: &Boon| match boon {
            Boon::Spec => {
                let spec = class.specs.get(place(boon, table.first_specs))?;
                Some(self.say("home-boon-spec", &[("name", self.name("spec", &spec.id))]))
            }
            Boon::Weapon => {
                let weapon = class.arsenal.get(place(boon, table.first_weapons))?;
                Some(self.say("home-boon-weapon", &[("name", self.weapon_name(weapon.id()))]))
            }
            Boon::Title => Some(self.say("home-boon-title", &[("name", self.epithet(id, level)?)])),
            Boon::Bonus(place) => Some(self.modifier(table.bonus(id, place)?).text),
            Boon::Reroll => Some(self.texts.get("home-reroll")),
            Boon::Discard => Some(self.texts.get("home-discard")),
        };
        table.levels[usize::from(level) - 1].gives.iter().filter_map(boon).collect()
    }
}
