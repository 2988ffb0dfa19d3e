//! What each request does to the saves.

use shared::{
    save::{Document, NameError, ProfileName, SaveError, name_in_export},
    settings::Settings,
};

use super::{
    Front, MOST_BYTES, Outcome, Refusal,
    protocol::{Download, Item, Request},
    sheets,
};

impl<D: Document> Front<'_, D> {
    pub(super) fn obey(self, request: &Request) -> Result<Outcome, Refusal> {
        let texts = &self.texts;
        match request {
            // The storage is whole, so another tab has dealt with it.
            Request::Look | Request::AskToDelete(Item::Damaged) => Ok(Outcome::Nothing),
            Request::ShowShelf => Ok(Outcome::Show(self.shelf())),
            Request::SetLanguage(lang) => {
                self.change_settings(|settings| settings.language = Some(*lang))?;
                self.visit.commit(self.draft).map(|()| Outcome::Nothing)
            }
            Request::ListProfiles => self.list(),
            Request::Choose(name) if *name == self.chosen => Ok(Outcome::Nothing),
            Request::Choose(name) => {
                self.store.inspect(name)?;
                self.keep(name).map(|_| Outcome::Nothing)
            }
            Request::AskName(old) => {
                let typed = old.as_ref().map(ProfileName::to_string).unwrap_or_default();
                Ok(Outcome::Show(sheets::naming(texts, old.as_ref(), typed, None)))
            }
            Request::Name(old) => self.name(old.as_ref()),
            Request::Export(item) => self.export(item),
            Request::AskToDelete(item) => Ok(Outcome::Show(sheets::ask_to_delete(texts, item))),
            Request::Delete(item) => self.delete(item),
            Request::OfferImport => {
                let (name, all) = (self.name_in_file()?, self.store.profiles()?);
                let existing = [&name, &self.chosen].into_iter().find(|it| all.contains(it));
                Ok(Outcome::Show(sheets::offer_import(texts, &name, existing)))
            }
            Request::ImportAsNew => {
                let fresh = self.name_in_file()?.unused_among(&self.store.profiles()?);
                self.import(&fresh)
            }
            Request::MergeInto(name) => self.name_in_file().and_then(|_| self.import(name)),
        }
    }

    /// The page shows a first profile before there is one, as a game would make it.
    fn make_chosen(&self) -> Result<(), SaveError> {
        self.store.open(&self.chosen).map(drop)
    }

    fn list(&self) -> Result<Outcome, Refusal> {
        self.make_chosen()?;
        let (all, backups) = (self.store.profiles()?, self.store.backups()?);
        Ok(Outcome::Show(sheets::profiles(&self.texts, &all, &self.chosen, &backups)))
    }

    fn name(self, old: Option<&ProfileName>) -> Result<Outcome, Refusal> {
        let typed = String::from_utf8_lossy(self.visit.attachment).into_owned();
        let all = self.store.profiles()?;
        let checked = match typed.parse::<ProfileName>() {
            Ok(name) if all.contains(&name) && old != Some(&name) => Err("name-taken"),
            Ok(name) => Ok(name),
            Err(NameError::Blank) => Err("name-blank"),
            Err(NameError::TooLong) => Err("name-too-long"),
            Err(NameError::ControlCharacter) => Err("name-odd"),
        };
        match (checked, old) {
            (Err(key), _) => Ok(Outcome::Show(sheets::naming(&self.texts, old, typed, Some(key)))),
            (Ok(new), None) => {
                self.store.open(&new)?;
                self.keep(&new).map(|_| Outcome::Nothing)
            }
            (Ok(new), Some(old)) => {
                self.make_chosen()?;
                self.store.rename(old, &new)?;
                let chosen = if *old == self.chosen { new } else { self.chosen.clone() };
                self.keep(&chosen)?.list()
            }
        }
    }

    fn export(&self, item: &Item) -> Result<Outcome, Refusal> {
        let (name, ending, text) = match item {
            Item::Profile(name) => {
                self.make_chosen()?;
                let text = String::from_utf8_lossy(&self.store.export(name)?).into_owned();
                (name, String::new(), text)
            }
            Item::Backup(name, number) => {
                let mut all = self.store.backups()?.into_iter();
                let backup = all.find(|it| (&it.name, &it.number) == (name, number));
                let backup = backup.ok_or_else(|| SaveError::NoSuchProfile(name.clone()))?;
                (name, format!("-backup-{number}"), backup.text)
            }
            Item::Damaged => return Ok(Outcome::Nothing),
        };
        let file = Download { name: format!("{}{ending}.ron", name.export_stem()), text };
        let sheet = sheets::exported(&self.texts, name, &file.name);
        Ok(Outcome::Download(file, Some(sheet)))
    }

    fn delete(self, item: &Item) -> Result<Outcome, Refusal> {
        match item {
            Item::Profile(name) => self.make_chosen().and_then(|()| self.store.delete(name))?,
            Item::Backup(name, number) => self.store.delete_backup(name, *number)?,
            Item::Damaged => return Ok(Outcome::Nothing),
        }
        // With the chosen one gone, the first of the others stands in. The settings are not
        // touched, so that deleting always frees room.
        self.visit.commit(self.draft)?;
        self.visit.open().map_or(Ok(Outcome::Nothing), |front| front.list())
    }

    fn name_in_file(&self) -> Result<ProfileName, Refusal> {
        if self.visit.attachment.len() > MOST_BYTES {
            return Err(Refusal::TooLarge);
        }
        name_in_export(self.visit.attachment).map_err(Refusal::Import)
    }

    fn import(self, into: &ProfileName) -> Result<Outcome, Refusal> {
        let before = self.store.export(into).ok();
        self.store.merge(self.visit.attachment, Some(into)).map_err(Refusal::Import)?;
        let (key, front) = match before {
            None => ("imported", self.keep(into)?),
            Some(before) if before != self.store.export(into)? => ("merged-here", self.keep(into)?),
            // Its backup would only take up room.
            Some(_) => ("nothing-new", self.visit.open().map_err(|_| Refusal::NoRoom)?.keep(into)?),
        };
        Ok(Outcome::Show(sheets::imported(&front.texts, key, into, front.summary())))
    }

    fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), SaveError> {
        // Saving sets a faulty file aside, and refuses to replace a newer one.
        let mut settings = self.store.load_settings().unwrap_or_default();
        change(&mut settings);
        self.store.save_settings(&settings)
    }

    /// Stores every change, with this as the chosen profile, and reads the saves again.
    fn keep(self, chosen: &ProfileName) -> Result<Self, Refusal> {
        self.change_settings(|settings| settings.profile = Some(chosen.to_string()))?;
        self.visit.commit(self.draft)?;
        self.visit.open().map_err(|_| Refusal::NoRoom)
    }
}
