//! Opens a page's game, whatever the browser lacks.

use std::mem;

use anyhow::Result;
use shared::save::{Document, DocumentError, SaveError, Store};

use crate::{
    runtime::{
        any_game::AnyGame,
        launch::{LaunchOptions, Page},
        notice::Notice,
    },
    shell::{Launch, Shell},
    storage::{preferences::Preferences, saves::SaveService},
};

#[derive(Clone)]
pub struct Browser {
    pub page: Page,
    pub has_fullscreen: bool,
    pub is_touched: bool,
}

/// Saves that cannot be opened are left as they are: the game is played unsaved, and says so.
pub fn open(
    game: &'static dyn AnyGame,
    saves: impl Document + 'static,
    browser: Browser,
) -> Result<Shell> {
    let (store, mut fault) = match Store::in_document(saves) {
        Ok(store) => (store, None),
        Err(fault) => (Store::in_memory(), Some(fault)),
    };
    let (mut preferences, notice) = Preferences::load(store.clone());
    preferences.has_fullscreen = browser.has_fullscreen;
    // A browser gives the whole screen only in answer to a gesture.
    preferences.note(|settings| settings.fullscreen = false);

    let mut shell = Shell::new(preferences, SaveService::new(store), true);
    shell.bundles.is_in_browser = true;
    shell.open_profile(None);
    if let Err(cause) = shell.saves.progress(game) {
        fault = Some(match cause {
            SaveError::Newer { found, .. } => DocumentError::Newer(found),
            cause => DocumentError::Damaged(cause.to_string()),
        });
        let stored = mem::replace(&mut shell.saves, SaveService::new(Store::in_memory()));
        shell.open_profile(stored.name().cloned());
    }
    shell.saves.add_notices(notice.into_iter().chain(fault.map(Notice::NoStorage)));
    if browser.is_touched {
        shell.router.assume_touch();
    }
    let options = LaunchOptions { page: Some(browser.page), ..LaunchOptions::from_room() };
    shell.launch(Launch::new(game, Some(options)))?;
    Ok(shell)
}
