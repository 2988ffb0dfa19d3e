//! All the program's text, in one language.

use std::collections::BTreeMap;

use shared::locale::{Lang, Locales, Texts};

use crate::{game::About, games::CABINETS};

pub const LOCALES: Locales = shared::locales!();

pub struct Wording {
    /// The launcher's own.
    pub texts: Texts,
    games: BTreeMap<&'static str, Texts>,
}

impl Wording {
    pub fn new(lang: Lang) -> Self {
        let games = CABINETS.iter().map(|cabinet| cabinet.about());
        Self {
            texts: Texts::new(&LOCALES, lang),
            games: games.map(|about| (about.id, Texts::new(&about.locales, lang))).collect(),
        }
    }

    pub fn of(&self, game: &About) -> &Texts {
        self.games.get(game.id).unwrap_or(&self.texts)
    }

    /// An error in the player's language, where its game has words for it.
    pub fn explain(&self, error: &anyhow::Error) -> Option<String> {
        #[cfg(feature = "pedro")]
        {
            use crate::games::pedro;
            pedro::explain(error, self.of(pedro::CABINET.about()))
        }
        #[cfg(not(feature = "pedro"))]
        {
            _ = error;
            None
        }
    }
}
