//! Tells of a failure in a message box, where there is no terminal to print it to.

use std::sync::{Once, OnceLock};

use shared::locale::{Lang, Texts};

use crate::{platform::system, ui::texts::LOCALES};

/// Until the settings are read, it is the system's.
static LANG: OnceLock<Lang> = OnceLock::new();

#[derive(Clone, Copy)]
pub enum Alert {
    BadArguments,
    NoGraphics,
    Failed,
    Crashed,
}

pub fn set_lang(lang: impl FnOnce() -> Lang) {
    if !system::has_stderr() {
        LANG.get_or_init(lang);
    }
}

impl Alert {
    /// Returns once it is dismissed. A later failure follows from the first, and only waits for that.
    pub fn show(self, detail: &str) {
        static FIRST: Once = Once::new();
        if !system::has_stderr() {
            FIRST.call_once(|| {
                let texts = Texts::new(&LOCALES, *LANG.get_or_init(Lang::of_system));
                let text = format!("{}\n\n{detail}", texts.get(self.key()));
                system::message_box(&texts.get("room-title"), text.trim_end());
            });
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::BadArguments => "alert-arguments",
            Self::NoGraphics => "alert-graphics",
            Self::Failed => "alert-failed",
            Self::Crashed => "alert-crashed",
        }
    }
}
