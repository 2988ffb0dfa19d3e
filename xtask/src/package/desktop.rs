//! What a desktop shows of a package: its name, icon and menu entry.

use std::path::Path;

use anyhow::{Result, ensure};
use shared::locale::{Lang, Locales, Texts};

use super::{Entry, licences, read};
use crate::shots::Picture;

const LOCALES: Locales = shared::locales!("../launcher/locales/");

pub struct Identity {
    /// The name of the program, its icon and its menu entry.
    pub id: String,
    pub title: String,
    /// In the order of [`Lang::ALL`].
    pub taglines: [String; Lang::COUNT],
    icon: Entry,
}

impl Identity {
    pub fn of_room() -> Self {
        Self {
            id: "cuarto".to_owned(),
            title: "Cuarto de juegos".to_owned(),
            taglines: Lang::ALL.map(|lang| Texts::new(&LOCALES, lang).get("room-tagline")),
            icon: Entry::new("cuarto.svg", include_str!("../../../launcher/art/icon.svg")),
        }
    }

    /// From the game's own text, and the middle of its poster.
    pub fn of_game(id: &str, folder: &Path) -> Result<Self> {
        let mut locales = Locales([""; Lang::COUNT]);
        for (source, lang) in locales.0.iter_mut().zip(Lang::ALL) {
            *source = String::from_utf8(read(&folder.join(format!("locales/{lang}.ftl")))?)?.leak();
        }
        let texts = Lang::ALL.map(|lang| Texts::new(&locales, lang));
        let complete = texts.iter().all(|texts| texts.has("title") && texts.has("tagline"));
        ensure!(complete, "{id} needs a title and a tagline in every language");

        let poster = Picture::read(&folder.join("assets/poster.png"))?;
        let side = poster.width.min(poster.height);
        let (left, top) = ((poster.width - side) / 2, (poster.height - side) / 2);
        let icon = Picture::from_fn([side; 2], |x, y| poster.at(left + x, top + y));
        Ok(Self {
            id: id.to_owned(),
            title: texts[0].get("title"),
            taglines: texts.map(|texts| texts.get("tagline").replace('\n', " ")),
            icon: Entry::new(format!("{id}.png"), icon.encode()?),
        })
    }

    /// Its file's name and bytes.
    pub fn icon(&self) -> (&str, &[u8]) {
        (&self.icon.name, &self.icon.bytes)
    }

    pub(super) fn entries(self) -> [Entry; 3] {
        let menu_entry = Entry::new(format!("{}.desktop", self.id), self.menu_entry());
        [Entry::new("README.txt", self.readme()), menu_entry, self.icon]
    }

    fn menu_entry(&self) -> String {
        let Self { id, title, taglines, .. } = self;
        let comments = Lang::ALL.iter().zip(taglines).enumerate().map(|(index, (lang, line))| {
            if index == 0 {
                format!("Comment={line}\n")
            } else {
                format!("Comment[{lang}]={line}\n")
            }
        });
        let comments: String = comments.collect();
        format!(
            "[Desktop Entry]\nType=Application\nName={title}\n{comments}\
             Exec={id}\nIcon={id}\nTerminal=false\nCategories=Game;\n"
        )
    }

    fn readme(&self) -> String {
        let Self { id, title, icon: Entry { name: icon, .. }, .. } = self;
        let licences = licences::FILE;
        format!(
            include_str!("README.txt"),
            id = id,
            title = title,
            icon = icon,
            licences = licences
        )
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_game_has_its_own_name_words_and_square_icon() {
        let game = tempfile::tempdir().unwrap();
        fs::create_dir(game.path().join("locales")).unwrap();
        for lang in Lang::ALL {
            let tagline = if lang == Lang::Es { "Dieciocho\n  hoyos" } else { "Eighteen holes" };
            let text = format!("title = Golf Ñ\ntagline = {tagline}\n");
            fs::write(game.path().join(format!("locales/{lang}.ftl")), text).unwrap();
        }
        let poster = Picture::from_fn([4, 2], |x, _| [x as u8; 3]);
        poster.write(&game.path().join("assets/poster.png")).unwrap();

        let [readme, menu_entry, icon] = Identity::of_game("golf", game.path()).unwrap().entries();
        let lines = "Name=Golf Ñ\nComment=Dieciocho hoyos\nComment[en]=Eighteen holes\n";
        assert!(String::from_utf8(menu_entry.bytes).unwrap().contains(lines));
        assert!(String::from_utf8(readme.bytes).unwrap().contains("./golf"));
        assert_eq!(icon.bytes, Picture::from_fn([2, 2], |x, _| [x as u8 + 1; 3]).encode().unwrap());
    }
}
