//! Opens a page's game, whatever the browser lacks.

use anyhow::Result;
use shared::save::{Document, DocumentError, SaveError, Store};

use crate::{
    cabinet::Cabinet,
    keeper::Keeper,
    notice::Notice,
    preferences::Preferences,
    shell::{Shell, Visit},
    start::Start,
};

#[derive(Clone, Copy)]
pub struct Browser {
    pub has_fullscreen: bool,
    pub is_touched: bool,
}

/// Saves that cannot be opened are left as they are: the game is played unsaved, and says so.
pub fn open(
    game: &'static dyn Cabinet,
    saves: impl Document + 'static,
    browser: Browser,
) -> Result<Shell> {
    let (store, fault) = match Store::in_document(saves) {
        Ok(store) => (store, None),
        Err(fault) => (Store::in_memory(), Some(fault)),
    };
    let (mut preferences, notice) = Preferences::load(store.clone());
    preferences.has_fullscreen = browser.has_fullscreen;
    // A browser gives the whole screen only in answer to a gesture.
    preferences.note(|settings| settings.fullscreen = false);

    let mut shell = Shell::new(preferences, Keeper::new(store), true);
    shell.open_profile(None);
    let fault = fault.or(shell.keeper.progress(game).err().map(|cause| {
        let mut unsaved = Keeper::new(Store::in_memory());
        // Nothing else has this store, so the profile opens.
        _ = shell.keeper.name().map(|name| unsaved.open(name));
        shell.keeper = unsaved;
        match cause {
            SaveError::Newer { found, .. } => DocumentError::Newer(found),
            cause => DocumentError::Damaged(cause.to_string()),
        }
    }));
    shell.keeper.add_notices(notice.into_iter().chain(fault.map(Notice::NoStorage)));
    if browser.is_touched {
        shell.router.assume_touch();
    }
    shell.visit(Visit::new(game, Some(Start::from_room())))?;
    Ok(shell)
}
