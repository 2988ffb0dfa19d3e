//! Help on the stats, tags, statuses and terms that cards use.

use shared::locale::Texts;

use super::{Entry, Icon, Line, Words};
use crate::data::{Data, Stat, Status, Tag, listed};

listed! {
    Term {
        Overcharge = "sobrecarga",
        Evolution = "evolucion",
        Union = "union",
        Shield = "escudo",
        Mixture = "mezcla",
        Elite = "elite",
        Horde = "horda",
        /// A share of damage, as effects deal it.
        Power = "poder",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keyword {
    Status(Status),
    Stat(Stat),
    Term(Term),
    Tag(Tag),
}

impl Keyword {
    /// The ones that a newcomer can least guess come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let (statuses, stats) = (Status::ALL.map(Self::Status), Stat::ALL.map(Self::Stat));
        let (terms, tags) = (Term::ALL.map(Self::Term), Tag::ALL.map(Self::Tag));
        statuses.into_iter().chain(stats).chain(terms).chain(tags)
    }

    pub fn entry(self, data: &Data, texts: &Texts) -> Entry {
        let words = Words { data, texts };
        let (title, kind, help) = match self {
            Self::Status(it) => ("status", "keyword-status", ("status", it.key())),
            Self::Stat(it) => ("stat", "keyword-stat", ("stat", it.key())),
            Self::Term(it) => ("term", "keyword-term", ("term", it.key())),
            Self::Tag(it) => ("tag", "keyword-tag", ("tag", it.key())),
        };
        let own = format!("{}-{}-help", help.0, help.1);
        // Only a cursed tag does something by itself.
        let key = if texts.has(&own) || !matches!(self, Self::Tag(_)) { &own } else { "tag-help" };
        Entry {
            title: words.name(title, help.1),
            kind: texts.get(kind),
            icon: Icon::Picture("book".to_owned()),
            rarity: None,
            lines: vec![Line::plain(words.say(key, &words.glossary_figures()))],
        }
    }

    fn is_used_in(self, text: &str, texts: &Texts) -> bool {
        let lower = text.to_lowercase().replace('\u{a0}', " ");
        let name = |kind: &str, id: &str| texts.get(&format!("{kind}-{id}"));
        match self {
            Self::Status(it) => ["inflicts", "if-suffers"]
                .iter()
                .any(|kind| has_words(&lower, &name(kind, it.key()))),
            // Many are everyday words too, so one counts only before its figure.
            Self::Stat(it) => {
                let stat = name("stat", it.key()).to_lowercase();
                let starts = |part: &str| {
                    [" +", " -"].iter().any(|sign| part.starts_with(&(stat.clone() + sign)))
                };
                lower.split(['\n', ':', ',']).any(|part| starts(part.trim_start()))
            }
            Self::Term(it) => {
                name("term", &format!("{}-words", it.key())).split('|').any(|it| lower.contains(it))
            }
            Self::Tag(it) => has_words(text, &name("tag", it.key())),
        }
    }
}

/// A line of help for each keyword that an entry uses.
pub fn keyword_help(data: &Data, entry: &Entry, texts: &Texts) -> Vec<Line> {
    let lines = entry.lines.iter().map(|line| &line.text).chain([&entry.kind]);
    let text = lines.map(String::as_str).collect::<Vec<_>>().join("\n");
    let used = Keyword::all().filter(|keyword| keyword.is_used_in(&text, texts));
    let mut help: Vec<(String, String)> = Vec::new();
    for Entry { title, mut lines, .. } in used.map(|keyword| keyword.entry(data, texts)) {
        let about = lines.remove(0).text;
        match help.last_mut().filter(|last| last.1 == about) {
            Some((titles, _)) => *titles += &format!(", {title}"),
            None => help.push((title, about)),
        }
    }
    help.into_iter().map(|(title, about)| Line::plain(format!("{title}: {about}"))).collect()
}

fn has_words(text: &str, words: &str) -> bool {
    text.match_indices(words).any(|(at, _)| {
        let ends = [text[..at].chars().next_back(), text[at + words.len()..].chars().next()];
        !ends.into_iter().flatten().any(char::is_alphabetic)
    })
}

impl Words<'_> {
    fn glossary_figures(&self) -> Vec<(&'static str, String)> {
        let (tuning, bodies) = (&self.data.tuning, &self.data.mechanics.players);
        let (player, statuses, curses) = (&tuning.player, &tuning.statuses, &tuning.curses);
        let change = |factor: f32| self.signed(factor - 1.0, true);
        let overcharges = tuning.levels.overcharges_at.map(|level| level.to_string());
        vec![
            ("armour", self.percent(player.armour_worth)),
            ("stolen", self.figure(player.stolen_life)),
            ("rest", self.figure(player.steal_rest)),
            ("dodge", self.percent(bodies.dodge_most)),
            ("echo", self.percent(self.data.mechanics.weapons.echo_most)),
            ("might", self.figure(player.might)),
            ("growth", self.percent(player.might_per_level)),
            ("slows", self.percent(statuses.cold_slows)),
            ("chills", self.figure(statuses.cold_most)),
            ("curse", self.percent(statuses.curse_damage)),
            ("curses", self.figure(statuses.curse_most)),
            ("overcharges", overcharges.join(", ")),
            ("level", tuning.levels.evolution_at.to_string()),
            ("two-handed", change(curses.two_handed)),
            ("sidearm", change(curses.sidearm)),
            ("beside-sidearm", change(curses.sidearm_others)),
            ("favourite", change(curses.favourite)),
            ("beside-favourite", change(curses.favourite_others)),
        ]
    }
}
