//! El mapa de la Noche, and its scenes.

use shared::locale::Texts;

use super::{counted, entry};
use crate::{
    data::{Challenge, GOALS_PER_PLACE, Id, Landmark, Sector, Speaker, Story},
    game::Game,
    text::{Entry, Line, Words},
};

/// One line of a scene.
#[derive(Debug, Clone, PartialEq)]
pub struct Speech {
    pub speaker: Speaker,
    pub name: String,
    pub text: String,
}

/// Its kind counts the goals met there.
pub fn sector(game: &Game, id: Id<Sector>, texts: &Texts) -> Entry {
    let (words, tables) = (Words::of(game, texts), &game.data().home);
    let (sector, places) = (&tables.sectors[id], tables.places.iter());
    let places = places.filter(|(_, place)| place.sector.id() == id);
    let goals: Vec<bool> = places.flat_map(|(place, _)| game.home().goals_met(place)).collect();
    let done = goals.iter().filter(|&&met| met).count() as u32;
    let kind = counted(texts, "home-goals", &[("done", done), ("count", goals.len() as u32)]);
    let about = Line::plain(texts.get(&format!("sector-{}-about", sector.id)));
    entry(words.name("sector", &sector.id), kind, "menu_night".to_owned(), vec![about])
}

/// Its kind is its biome and danger.
pub fn place(game: &Game, id: Id<Landmark>, texts: &Texts) -> Entry {
    let (words, place) = (Words::of(game, texts), &game.data().home.places[id]);
    let picture = match place.gate {
        true => "place_gate".to_owned(),
        false => format!("biome_{}", game.data().biomes[place.biome.id()].id),
    };
    let about = Line::plain(texts.get(&format!("place-{}-about", place.id)));
    let kind = words.whereabouts(place.biome.id(), place.danger);
    entry(words.name("place", &place.id), kind, picture, vec![about])
}

/// Those that are met are good.
pub fn goals(game: &Game, id: Id<Landmark>, texts: &Texts) -> [Line; GOALS_PER_PLACE] {
    let (words, place) = (Words::of(game, texts), &game.data().home.places[id]);
    let met = game.home().goals_met(id);
    std::array::from_fn(|goal| {
        let text = match goal.checked_sub(1) {
            None => texts.get(if place.gate { "goal-gate" } else { "goal-finish" }),
            Some(challenge) => words.challenge(&place.challenges[challenge]),
        };
        if met[goal] { Line::judged(text, true) } else { Line::plain(text) }
    })
}

pub fn story_title(game: &Game, id: Id<Story>, texts: &Texts) -> String {
    texts.get(&format!("scene-{}", game.data().home.stories[id].id))
}

pub fn story(game: &Game, id: Id<Story>, texts: &Texts) -> Vec<Speech> {
    let story = &game.data().home.stories[id];
    let speech = |(&speaker, number): (&Speaker, usize)| Speech {
        speaker,
        name: texts.get(&format!("speaker-{}", speaker.key())),
        text: texts.get(&format!("scene-{}-{number}", story.id)),
    };
    story.speakers.iter().zip(1..).map(speech).collect()
}

impl Words<'_> {
    fn challenge(&self, challenge: &Challenge) -> String {
        let (key, count) = match *challenge {
            Challenge::Class(ref class) => {
                let class = self.name("goal-class", &self.data.classes[class.id()].id);
                return self.say("goal-class", &[("class", class)]);
            }
            Challenge::NoDowns => return self.texts.get("goal-no-downs"),
            Challenge::Minerals(count) => ("goal-minerals", count),
            Challenge::Kills(count) => ("goal-kills", count),
            Challenge::Elites(count) => ("goal-elites", count),
            Challenge::Walls(count) => ("goal-walls", count),
            Challenge::Level(count) => ("goal-level", count),
            Challenge::Chests(count) => ("goal-chests", count),
            Challenge::Blessings(count) => ("goal-blessings", count),
            Challenge::Relics(count) => ("goal-relics", count),
            Challenge::Evolutions(count) => ("goal-evolutions", count),
            Challenge::Unions(count) => ("goal-unions", count),
            Challenge::Minutes(count) => ("goal-minutes", count),
            Challenge::Thrift(count) => ("goal-thrift", count),
            Challenge::Weapons(count) => ("goal-weapons", count),
            Challenge::LifeAbove(count) => ("goal-life", count),
        };
        let text = counted(self.texts, key, &[("count", count)]);
        text.replace(&count.to_string(), &self.texts.lang().integer(count))
    }
}
