//! The front page's program: profiles, their export and import, and trophies.
//!
//! The page sends a [`Request`] and shows the [`Reply`], whose buttons hold the next requests.
//! Nothing is remembered between two of them, so another tab may change the saves at any time.

#[cfg(target_family = "wasm")]
pub mod entry;
mod profiles;
pub mod protocol;
mod sheets;
mod shelf;

use shared::{
    locale::{Lang, Locales, Texts},
    save::{Codec, Document, DocumentError, Draft, ProfileName, SaveError, Store},
};

use self::protocol::{Download, Item, Reply, Request, Sheet};
use crate::{
    runtime::{play_log::PlayLog, showcase::Showcase},
    storage::saves::usual_profile,
};

pub const LOCALES: Locales = shared::locales!("locales/", "locales/site.");
/// No browser's storage holds a larger file.
pub const MOST_BYTES: usize = 5 << 20;

/// All that a request is answered from.
#[derive(Clone, Copy)]
pub struct Visit<'a, D> {
    pub saves: &'a D,
    pub games: &'a [Showcase],
    pub browser_lang: Lang,
    /// A game in another tab has the saves, so they can only be read.
    pub is_game_open: bool,
    /// The file that was picked, or the name that was typed.
    pub attachment: &'a [u8],
}

/// What a request leads to.
enum Outcome {
    Nothing,
    Show(Sheet),
    Download(Download, Option<Sheet>),
}

/// Why a request has changed nothing.
enum Refusal {
    GameOpen,
    NoRoom,
    TooLarge,
    Import(SaveError),
    Profile(SaveError),
}

impl From<SaveError> for Refusal {
    fn from(cause: SaveError) -> Self {
        Self::Profile(cause)
    }
}

/// A copy of the saves, which reaches the browser only when it is kept.
struct Front<'a, D> {
    visit: &'a Visit<'a, D>,
    draft: Draft,
    store: Store,
    texts: Texts,
    /// The profile that a game would open. With none yet, it does not exist.
    chosen: ProfileName,
}

impl<D: Document> Visit<'_, D> {
    pub fn answer(&self, request: &Request) -> Reply {
        let outcome = match self.open() {
            Ok(front) => front.obey(request),
            Err(DocumentError::Damaged(_)) => self.rescue(request),
            Err(DocumentError::Blocked(_) | DocumentError::Newer(_)) => Ok(Outcome::Nothing),
        };
        let (texts, mut reply) = match self.open() {
            Ok(front) => {
                let reply = front.page();
                (front.texts, reply)
            }
            Err(fault) => {
                let texts = Texts::new(&LOCALES, self.browser_lang);
                let fault = Some(sheets::fault(&texts, &fault));
                (texts, Reply { lang: self.browser_lang.code(), fault, ..Reply::default() })
            }
        };
        match outcome {
            Ok(Outcome::Nothing) => {}
            Ok(Outcome::Show(sheet)) => reply.sheet = Some(sheet),
            Ok(Outcome::Download(file, sheet)) => {
                (reply.download, reply.sheet) = (Some(file), sheet)
            }
            Err(refusal) => reply.sheet = Some(sheets::refusal(&texts, &refusal, request)),
        }
        reply
    }

    fn open(&self) -> Result<Front<'_, D>, DocumentError> {
        let draft = Draft::of(self.saves)?;
        let codecs = self.games.iter().map(|game| (game.id, (game.codec)()));
        let store = draft.store().with_games(codecs.chain([(PlayLog::ID, Codec::of::<PlayLog>())]));
        let settings = store.load_settings().unwrap_or_default();
        let texts = Texts::new(&LOCALES, settings.language.unwrap_or(self.browser_lang));
        let chosen = usual_profile(&store, settings.profile.as_deref(), &texts);
        Ok(Front { visit: self, draft, store, texts, chosen })
    }

    /// Damaged storage can only be downloaded as it is, or erased.
    fn rescue(&self, request: &Request) -> Result<Outcome, Refusal> {
        let texts = Texts::new(&LOCALES, self.browser_lang);
        if *request == Request::Export(Item::Damaged) {
            let text = self.saves.read().ok().flatten().unwrap_or_default();
            let file = Download { name: "cuarto-damaged.txt".to_owned(), text };
            return Ok(Outcome::Download(file, None));
        }
        if *request == Request::AskToDelete(Item::Damaged) {
            return Ok(Outcome::Show(sheets::ask_to_delete(&texts, &Item::Damaged)));
        }
        if *request == Request::Delete(Item::Damaged) {
            self.commit(Draft::default())?;
        }
        Ok(Outcome::Nothing)
    }

    fn commit(&self, draft: Draft) -> Result<(), Refusal> {
        if self.is_game_open {
            return Err(Refusal::GameOpen);
        }
        draft.commit(self.saves).map_err(|_| Refusal::NoRoom)
    }
}
