//! All that lies between expeditions, in words.

mod achievements;
mod news;
mod night;
mod quests;
mod well;

pub use achievements::{achievement, figures, relic};
pub use news::news;
pub use night::{Speech, goals, place, sector, story, story_title};
pub use quests::{lock, quest};
use shared::locale::Texts;
pub use well::{mastery, weapon, well_upgrade};

use super::{Entry, Icon, Line, Words};
use crate::{
    data::{Biome, Class, Id, Pay, Weapon},
    game::Game,
};

fn entry(title: String, kind: String, picture: String, lines: Vec<Line>) -> Entry {
    Entry { title, kind, icon: Icon::Picture(picture), rarity: None, lines }
}

/// Whole numbers stay numbers, so that a text can choose its plural by them.
fn counted(texts: &Texts, key: &str, counts: &[(&str, u32)]) -> String {
    let values: Vec<_> = counts.iter().map(|&(name, count)| (name, count.into())).collect();
    texts.with(key, &values)
}

impl<'a> Words<'a> {
    fn of(game: &'a Game, texts: &'a Texts) -> Self {
        Self { data: game.data(), texts }
    }

    fn pay(&self, Pay { ash, points }: Pay) -> String {
        let key = if points == 0 { "home-ash" } else { "home-pay" };
        counted(self.texts, key, &[("ash", ash), ("points", points)])
    }

    fn biome_name(&self, id: Id<Biome>) -> String {
        self.name("biome", &self.data.biomes[id].id)
    }

    fn class_name(&self, id: Id<Class>) -> String {
        self.name("class", &self.data.classes[id].id)
    }

    fn weapon_name(&self, id: Id<Weapon>) -> String {
        self.name("weapon", &self.data.weapons[id].id)
    }

    fn whereabouts(&self, biome: Id<Biome>, danger: u8) -> String {
        self.say("home-where", &[("biome", self.biome_name(biome)), ("danger", danger.to_string())])
    }
}
