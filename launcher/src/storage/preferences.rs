//! The settings in force: the kept ones, under what the command line says for this run.

use shared::{
    input::{Binding, Bindings},
    locale::{Lang, Texts},
    save::Store,
    settings::{GameSettings, PadFamily, Quality, Settings},
};

use crate::{
    input,
    runtime::{game::GameInfo, notice::Notice},
};

pub struct Preferences {
    pub settings: Settings,
    /// From the command line, until the player chooses otherwise. Neither is kept.
    pub forced_lang: Option<Lang>,
    pub forced_quality: Option<Quality>,
    /// An iPhone's browser has none.
    pub has_fullscreen: bool,
    /// That of the gamepad last used.
    pub pad_family: PadFamily,
    system_lang: Lang,
    store: Store,
    written: Settings,
    is_unread: bool,
    has_failed: bool,
}

impl Preferences {
    /// A file with a mistake gives the defaults, and is left for its owner to mend.
    pub fn load(store: Store) -> (Self, Option<Notice>) {
        let (settings, notice) = match store.load_settings() {
            Ok(settings) => (settings, None),
            Err(cause) => (Settings::default(), Some(Notice::CannotLoadSettings(cause))),
        };
        let preferences = Self {
            written: settings.clone(),
            settings,
            forced_lang: None,
            forced_quality: None,
            has_fullscreen: true,
            pad_family: PadFamily::default(),
            system_lang: Lang::of_system(),
            store,
            is_unread: notice.is_some(),
            has_failed: false,
        };
        (preferences, notice)
    }

    /// For what the program learns by itself, which is no reason to replace an unread file.
    pub fn note(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if self.is_unread {
            change(&mut self.written);
        }
    }

    /// Writes any change. Of several failures in a row only the first is reported.
    pub fn keep(&mut self) -> Option<Notice> {
        if self.settings == self.written {
            return None;
        }
        (self.written, self.is_unread) = (self.settings.clone(), false);
        let failure = self.store.save_settings(&self.settings).err();
        let had_failed = std::mem::replace(&mut self.has_failed, failure.is_some());
        failure.filter(|_| !had_failed).map(Notice::CannotSaveSettings)
    }

    pub fn lang(&self) -> Lang {
        self.forced_lang.or(self.settings.language).unwrap_or(self.system_lang)
    }

    /// `None` is automatic.
    pub fn quality(&self) -> Option<Quality> {
        self.forced_quality.or(self.settings.quality)
    }

    /// 1 is the normal size.
    pub fn interface_size(&self) -> f32 {
        let sizes = Settings::INTERFACE_SIZES;
        f32::from(self.settings.interface_size.clamp(*sizes.start(), *sizes.end())) / 100.0
    }

    /// What is printed on a control.
    pub fn name_of(&self, binding: Binding, texts: &Texts) -> String {
        self.name_on(self.pad_family, binding, texts)
    }

    /// The same, for a gamepad of a certain family.
    pub fn name_on(&self, family: PadFamily, binding: Binding, texts: &Texts) -> String {
        let family = self.settings.pad_symbols.unwrap_or(family);
        input::name_of(binding, texts, &self.settings.key_names, family)
    }

    pub fn of(&self, game: &GameInfo) -> GameSettings {
        self.settings.games.get(game.id).cloned().unwrap_or_default()
    }

    pub fn change(&mut self, game: &GameInfo) -> &mut GameSettings {
        self.settings.games.entry(game.id.to_owned()).or_default()
    }

    pub fn bindings(&self, game: &GameInfo) -> Bindings {
        Bindings::new(game.scheme, self.of(game).controls)
    }
}
