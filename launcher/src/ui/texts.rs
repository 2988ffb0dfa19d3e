//! All the program's text, in one language.

use std::collections::BTreeMap;

use shared::locale::{Lang, Locales, Texts};

use crate::{games::GAMES, runtime::game::GameInfo};

pub const LOCALES: Locales = shared::locales!();

pub struct TextBundles {
    /// The launcher's own.
    pub texts: Texts,
    /// A browser has no files or folders to speak of.
    pub is_in_browser: bool,
    games: BTreeMap<&'static str, Texts>,
}

impl TextBundles {
    pub fn new(lang: Lang) -> Self {
        let games = GAMES.iter().map(|game| game.info());
        Self {
            texts: Texts::new(&LOCALES, lang),
            is_in_browser: false,
            games: games.map(|info| (info.id, Texts::new(&info.locales, lang))).collect(),
        }
    }

    pub fn in_language(&self, lang: Lang) -> Self {
        Self { is_in_browser: self.is_in_browser, ..Self::new(lang) }
    }

    pub fn of(&self, game: &GameInfo) -> &Texts {
        self.games.get(game.id).unwrap_or(&self.texts)
    }

    /// An error in the player's language, where its game has words for it.
    pub fn explain(&self, error: &anyhow::Error) -> Option<String> {
        GAMES.iter().find_map(|game| game.explain(error, self.of(game.info())))
    }
}
