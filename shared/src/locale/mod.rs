//! Text in the player's language, from Fluent files.

mod languages;
mod numbers;

use std::{cell::RefCell, collections::BTreeSet};

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
pub use languages::Lang;

/// The Fluent sources of one crate, in the order of [`Lang::ALL`]. [`locales!`](crate::locales)
/// embeds them.
#[derive(Debug, Clone, Copy)]
pub struct Locales(pub [&'static str; Lang::COUNT]);

impl Locales {
    pub fn source(&self, lang: Lang) -> &'static str {
        self.0[lang as usize]
    }

    /// Syntax errors, repeated keys and keys that a language lacks.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let keys = Lang::ALL.map(|lang| {
            let resource = fluent_syntax::parser::parse(self.source(lang));
            let mut keys = BTreeSet::new();
            for entry in resource.unwrap_or_else(|(partial, _)| partial).body {
                match entry {
                    Entry::Message(message) if !keys.insert(message.id.name) => {
                        faults.push(format!("{lang}: {} is there twice", message.id.name));
                    }
                    Entry::Junk { content } => faults.push(format!("{lang}: bad entry {content}")),
                    _ => {}
                }
            }
            keys
        });
        let all: BTreeSet<_> = keys.iter().flatten().copied().collect();
        for (lang, keys) in Lang::ALL.iter().zip(&keys) {
            faults.extend(all.difference(keys).map(|key| format!("{lang}: {key} is missing")));
        }
        faults
    }
}

/// One crate's text in one language.
pub struct Texts {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
    misses: RefCell<BTreeSet<String>>,
}

impl Texts {
    pub fn new(locales: &Locales, lang: Lang) -> Self {
        let id: unic_langid::LanguageIdentifier = lang.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new(vec![id]);
        // The fonts would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(locales.source(lang).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        Self { lang, bundle, misses: RefCell::default() }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    /// The text with its variables filled in. An unknown key is shown as itself.
    pub fn with(&self, key: &str, variables: &[(&str, Value)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            self.miss(key);
            return key.to_owned();
        };
        let args: FluentArgs = variables.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        if !errors.is_empty() {
            self.miss(key);
        }
        text
    }

    /// The keys asked for so far that were unknown or lacked a variable.
    pub fn misses(&self) -> Vec<String> {
        self.misses.borrow().iter().cloned().collect()
    }

    fn miss(&self, key: &str) {
        if self.misses.borrow_mut().insert(key.to_owned()) {
            tracing::warn!(key, lang = self.lang.code(), "missing text");
        }
    }
}
