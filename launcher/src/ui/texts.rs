//! All the program's text, in one language.

use std::collections::BTreeMap;

use shared::locale::{Lang, Locales, Texts};

use crate::{games::GAMES, runtime::game::GameInfo};

pub const LOCALES: Locales = shared::locales!();

pub struct TextBundles {
    /// The launcher's own.
    pub texts: Texts,
    games: BTreeMap<&'static str, Texts>,
}

impl TextBundles {
    pub fn new(lang: Lang) -> Self {
        let games = GAMES.iter().map(|game| game.info());
        Self {
            texts: Texts::new(&LOCALES, lang),
            games: games.map(|info| (info.id, Texts::new(&info.locales, lang))).collect(),
        }
    }

    pub fn of(&self, game: &GameInfo) -> &Texts {
        self.games.get(game.id).unwrap_or(&self.texts)
    }

    /// An error in the player's language, where its game has words for it.
    pub fn explain(&self, error: &anyhow::Error) -> Option<String> {
        GAMES.iter().find_map(|game| game.explain(error, self.of(game.info())))
    }
}
