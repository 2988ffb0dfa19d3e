//! Names and descriptions of the content, with their numbers taken from the data.

mod actions;
mod advice;
mod cards;
pub mod codex;
mod gear;
mod glossary;
mod growth;
pub mod home;
mod modes;
mod powers;
mod stats;

pub use advice::card;
pub use cards::{damage_by_weapon, held, recipes, weapon, weapon_icon};
pub use gear::{belongings, piece};
pub use glossary::{Keyword, keyword_help};
pub use growth::growth;
pub use modes::{anomaly, mode, sigil, twists};
use shared::locale::{Lang, Texts, Value};
pub use stats::{listed_stats, stat_figure};

use crate::{
    data::{Class, Data, Id, Mutator, Perk, Rarity, Slot},
    state::{BodyType, Piece, Refusal},
};

/// What a card, a plaque or a row of the pause menu shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub title: String,
    /// Such as its rarity, or «Arma nueva».
    pub kind: String,
    pub icon: Icon,
    pub rarity: Option<Rarity>,
    pub lines: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Icon {
    Weapon {
        look: String,
        evolved: bool,
    },
    /// The looks of a union's two weapons.
    Union([String; 2]),
    /// A medal, or any other square picture, by its name.
    Picture(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    pub text: String,
    /// A figure before and after.
    pub change: Option<(String, String)>,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    Plain,
}

impl Line {
    fn plain(text: String) -> Self {
        Self { text, change: None, tone: Tone::Plain }
    }

    fn judged(text: String, good: bool) -> Self {
        Self { text, change: None, tone: if good { Tone::Good } else { Tone::Bad } }
    }
}

pub fn class(data: &Data, id: Id<Class>, body: BodyType, texts: &Texts) -> Entry {
    let (class, words) = (&data.classes[id], Words { data, texts });
    let weapon = &data.weapons[class.arsenal[0].id()];
    let feminine = if body == BodyType::Woman { "-ella" } else { "" };
    let about = Line::plain(texts.get(&format!("class-{}-about", class.id)));
    Entry {
        title: texts.get(&format!("class-{}{feminine}", class.id)),
        kind: words.name("weapon", &weapon.id),
        icon: Icon::Weapon { look: weapon.look.clone(), evolved: false },
        rarity: None,
        lines: [vec![about], words.powers(&class.modifiers, &class.effects)].concat(),
    }
}

pub fn ability(data: &Data, id: Id<Class>, texts: &Texts) -> Entry {
    let (ability, words) = (&data.classes[id].ability, Words { data, texts });
    let actions = ability.actions.iter().map(|action| Line::plain(sentence(&words.action(action))));
    Entry {
        title: words.name("ability", &ability.id),
        kind: words.say("kind-ability", &[("seconds", words.figure(ability.cooldown))]),
        icon: Icon::Picture(format!("ability_{}", ability.id)),
        rarity: None,
        lines: actions.collect(),
    }
}

pub fn spec(data: &Data, id: Id<Class>, place: u8, texts: &Texts) -> Entry {
    let (spec, words) = (&data.classes[id].specs[usize::from(place)], Words { data, texts });
    let mut lines = words.powers(&spec.modifiers, &spec.effects);
    lines.extend(spec.brings.iter().map(|link| {
        let weapon = words.name("weapon", &data.weapons[link.id()].id);
        Line::plain(words.say("spec-brings", &[("weapon", weapon)]))
    }));
    lines.push(Line::plain(
        words.say("spec-opens", &[("tag", words.name("tag", spec.opens.key()))]),
    ));
    let (title, kind) = (words.name("spec", &spec.id), texts.get("kind-spec"));
    Entry { title, kind, icon: Icon::Picture(format!("spec_{}", spec.id)), rarity: None, lines }
}

pub fn perk(data: &Data, id: Id<Perk>, texts: &Texts) -> Entry {
    let (perk, words) = (&data.perks[id], Words { data, texts });
    let mut lines = words.powers(&perk.modifiers, &perk.effects);
    lines.extend(words.familiar(Piece::plain(id)));
    Entry {
        title: words.name("perk", &perk.id),
        kind: match perk.saint {
            Some(saint) => words.name("saint", saint.key()),
            None => words.name("kind", perk.slot.map_or(perk.kind.key(), Slot::key)),
        },
        icon: Icon::Picture(format!("perk_{}", perk.id)),
        rarity: None,
        lines,
    }
}

/// What a danger level changes.
pub fn danger(data: &Data, level: u8, texts: &Texts) -> Vec<Line> {
    let words = Words { data, texts };
    let Some(danger) = data.tuning.dangers.get(usize::from(level).wrapping_sub(1)) else {
        return Vec::new();
    };
    let life = if danger.deep_life == danger.life { "peril-life" } else { "peril-life-deep" };
    let line = |(key, factor, welcome): (&str, f32, bool)| {
        let figures = [("factor", words.figure(factor)), ("deep", words.figure(danger.deep_life))];
        let text = words.say(key, &figures);
        if factor == 1.0 {
            Line::plain(text)
        } else {
            Line::judged(text, (factor > 1.0) == welcome)
        }
    };
    [
        (life, danger.life, false),
        ("peril-numbers", danger.numbers, false),
        ("peril-damage", danger.damage, false),
        ("peril-healing", danger.healing, true),
        ("peril-reward", danger.reward, true),
    ]
    .map(line)
    .to_vec()
}

pub fn mutator(data: &Data, id: Id<Mutator>, texts: &Texts) -> Entry {
    let (mutator, words) = (&data.mutators[id], Words { data, texts });
    let changes = mutator
        .twists
        .iter()
        .map(|&twist| words.twist(twist))
        .chain(mutator.haunt.iter().map(|_| texts.get("mutator-haunt")));
    let mut lines: Vec<Line> = changes.map(|text| Line::judged(text, mutator.good)).collect();
    lines.extend(mutator.modifiers.iter().map(|&modifier| words.modifier(modifier)));
    let (kind, sign) = if mutator.good { ("mutator-good", -1.0) } else { ("mutator-bad", 1.0) };
    Entry {
        title: words.name("mutator", &mutator.id),
        kind: words
            .say(kind, &[("change", words.signed(sign * data.tuning.reward.per_mutator, true))]),
        icon: Icon::Picture(format!("mutator_{}", mutator.id)),
        rarity: None,
        lines,
    }
}

pub fn refusal(why: Refusal, texts: &Texts) -> String {
    texts.get(match why {
        Refusal::NotNow => "refusal-not-now",
        Refusal::Locked => "refusal-locked",
        Refusal::NoGold => "refusal-gold",
        Refusal::NoIron => "refusal-iron",
        Refusal::NoBlood => "refusal-blood",
        Refusal::NoLife => "refusal-life",
        Refusal::NoRerolls => "refusal-rerolls",
        Refusal::NoDiscards => "refusal-discards",
        Refusal::NoFlares => "refusal-flares",
        Refusal::NoKey => "refusal-key",
        Refusal::NoFreeSlot => "refusal-slot",
        Refusal::AtMaximum => "refusal-maximum",
        Refusal::AltarUsed => "refusal-altar",
        Refusal::Unhurt => "refusal-unhurt",
        Refusal::NoHealing => "refusal-healing",
        Refusal::NoAsh => "refusal-ash",
        Refusal::NoMineral => "refusal-mineral",
        Refusal::NoPoints => "refusal-points",
        Refusal::TooSoon => "refusal-too-soon",
        Refusal::ProfileTaken => "refusal-profile-taken",
        Refusal::NotReady => "refusal-not-ready",
    })
}

/// The data, and the language to speak of it in.
#[derive(Clone, Copy)]
struct Words<'a> {
    data: &'a Data,
    texts: &'a Texts,
}

impl Words<'_> {
    fn name(&self, kind: &str, id: &str) -> String {
        self.texts.get(&format!("{kind}-{id}"))
    }

    fn say(&self, key: &str, variables: &[(&str, String)]) -> String {
        let values: Vec<_> =
            variables.iter().map(|(name, text)| (*name, Value::from(text.as_str()))).collect();
        self.texts.with(key, &values)
    }

    fn figure(&self, value: f32) -> String {
        amount(value, false, self.texts.lang())
    }

    fn percent(&self, share: f32) -> String {
        amount(share, true, self.texts.lang())
    }

    fn signed(&self, value: f32, is_share: bool) -> String {
        format!(
            "{}{}",
            if value < 0.0 { "-" } else { "+" },
            amount(value.abs(), is_share, self.texts.lang())
        )
    }
}

/// A figure with the decimals that its size deserves, written as the language writes it.
fn amount(value: f32, is_share: bool, lang: Lang) -> String {
    let value = if is_share { value * 100.0 } else { value };
    let scale = match value.abs() {
        100.0.. => 1.0,
        10.0.. => 10.0,
        _ => 100.0,
    };
    let figure = (value * scale).round() / scale + 0.0;
    if is_share { lang.percent(figure) } else { lang.decimal(figure) }
}

/// The text with a capital first letter.
fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
