//! What the reader tells a map's author. Messages are values, and get their words from Fluent.

mod catalog;

use std::{collections::BTreeSet, sync::Arc};

pub use catalog::{FileFault, Kinds, Place, Problem};
use shared::locale::Texts;

/// A list keeps this many messages, and only counts the rest.
const MOST_LISTED: usize = 100;

/// Something that can be said in the player's language.
pub trait Words {
    fn words(&self, texts: &Texts) -> String;
}

/// A problem, and where in the map it is.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message {
    /// From the outside in, such as a route and then one of its points.
    pub places: Vec<Place>,
    pub problem: Problem,
}

impl Message {
    pub fn at(mut self, place: impl Into<Place>) -> Self {
        self.places.insert(0, place.into());
        self
    }
}

impl Problem {
    pub fn at(self, place: impl Into<Place>) -> Message {
        Message::from(self).at(place)
    }
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Self {
        Self { places: Vec::new(), problem }
    }
}

impl Words for Message {
    fn words(&self, texts: &Texts) -> String {
        let places = self.places.iter().map(|place| place.words(texts));
        places.chain([self.problem.words(texts)]).collect::<Vec<_>>().join(": ")
    }
}

/// Messages in the order found, each once.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Messages {
    listed: Vec<Message>,
    seen: BTreeSet<Message>,
}

impl Messages {
    pub fn add(&mut self, message: impl Into<Message>) {
        let message = message.into();
        if self.seen.insert(message.clone()) && self.listed.len() < MOST_LISTED {
            self.listed.push(message);
        }
    }

    pub fn len(&self) -> usize {
        self.seen.len()
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_empty()
    }

    /// The first hundred.
    pub fn listed(&self) -> &[Message] {
        &self.listed
    }

    /// The first `most` in words, and then how many were left out.
    pub fn lines(&self, most: usize, texts: &Texts) -> Vec<String> {
        let mut lines: Vec<_> = self.listed.iter().take(most).map(|it| it.words(texts)).collect();
        if lines.len() < self.len() {
            lines.push(texts.with("map-more", &[("count", (self.len() - lines.len()).into())]));
        }
        lines
    }
}

/// All that is wrong with a map.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Findings {
    /// With any of these the map cannot be played.
    pub errors: Messages,
    pub warnings: Messages,
}

/// Text from a file, which a message repeats only the start of.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quote(Arc<str>);

impl Quote {
    const LONGEST: usize = 160;
}

impl<T: AsRef<str>> From<T> for Quote {
    fn from(text: T) -> Self {
        // A message is one line, and may be printed to a terminal.
        Self(shortened(text.as_ref(), Self::LONGEST).replace(char::is_control, " ").into())
    }
}

/// The first `most` characters.
pub fn shortened(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(end, _)| &text[..end])
}

impl Words for Quote {
    fn words(&self, _: &Texts) -> String {
        self.0.to_string()
    }
}

impl Words for u32 {
    fn words(&self, _: &Texts) -> String {
        self.to_string()
    }
}

impl Words for i64 {
    fn words(&self, _: &Texts) -> String {
        self.to_string()
    }
}

impl<T: Words> Words for Box<T> {
    fn words(&self, texts: &Texts) -> String {
        T::words(self, texts)
    }
}
