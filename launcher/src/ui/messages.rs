//! Notices, in the player's language.

use super::texts::TextBundles;
use crate::runtime::notice::Notice;

/// A notice in words.
#[derive(Clone)]
pub struct Message {
    pub title: String,
    pub text: String,
    /// The file or the technical cause, if any; it is not translated.
    pub detail: String,
}

impl Message {
    pub fn of(notice: &Notice, bundles: &TextBundles) -> Self {
        let title = |game| bundles.of(game).get("title");
        let (name, detail) = match notice {
            Notice::Recovered(game, recovery) => {
                (title(game), recovery.set_aside.display().to_string())
            }
            Notice::CannotLoad(game, cause) => (title(game), cause.to_string()),
            Notice::NoStorage(cause) => (String::new(), cause.to_string()),
            Notice::LogRecovered(recovery) => {
                (String::new(), recovery.set_aside.display().to_string())
            }
            Notice::Practice => Default::default(),
            Notice::InUse(profile) | Notice::OtherInUse(profile) => {
                (profile.to_string(), String::new())
            }
            Notice::CannotSave(cause)
            | Notice::CannotLoadLog(cause)
            | Notice::CannotExport(cause)
            | Notice::CannotImport(cause)
            | Notice::CannotChangeProfile(cause)
            | Notice::CannotLoadSettings(cause)
            | Notice::CannotSaveSettings(cause) => (String::new(), cause.to_string()),
            Notice::CannotPlay(cause) | Notice::CannotRecord(cause) => {
                (String::new(), bundles.explain(cause).unwrap_or_else(|| format!("{cause:#}")))
            }
        };
        Self::new(bundles, notice.key(), &name, detail)
    }

    /// In a browser, `KEY-browser` stands in for a text about files, and has no detail.
    pub fn new(bundles: &TextBundles, key: &str, name: &str, detail: String) -> Self {
        let reworded = format!("{key}-browser");
        let is_reworded = bundles.is_in_browser && bundles.texts.has(&reworded);
        let (text, detail) = if is_reworded { (&*reworded, String::new()) } else { (key, detail) };
        Self {
            title: bundles.texts.get(&format!("{key}-title")),
            text: bundles.texts.with(text, &[("name", name.into())]),
            detail,
        }
    }
}
