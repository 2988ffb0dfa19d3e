//! Text in the player's language, from Fluent files.

use std::{cell::RefCell, collections::BTreeSet, fmt, str::FromStr};

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    Es,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    pub fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    /// Spanish, unless a locale such as `en-GB` or `en_US.UTF-8` says English.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("en") { Self::En } else { Self::Es }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Es => "es",
            Self::En => "en",
        }
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Lang {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|lang| lang.code() == code).ok_or("valid languages: es, en")
    }
}

/// The Fluent sources of one crate.
#[derive(Debug, Clone, Copy)]
pub struct Locales {
    pub es: &'static str,
    pub en: &'static str,
}

impl Locales {
    pub fn source(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::Es => self.es,
            Lang::En => self.en,
        }
    }

    /// Syntax errors, repeated keys and keys that one language lacks.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let [es, en] = Lang::ALL.map(|lang| {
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
        faults.extend(es.symmetric_difference(&en).map(|key| format!("{key} is in one language")));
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
