//! What the page and its program say to each other, as JSON. `xtask/src/web/room.js` shows it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shared::{locale::Lang, save::ProfileName};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// The page alone, with no sheet over it.
    Look,
    ShowShelf,
    SetLanguage(Lang),
    ListProfiles,
    Choose(ProfileName),
    /// For a profile, or for a new one.
    AskName(Option<ProfileName>),
    /// The attachment is the name.
    Name(Option<ProfileName>),
    Export(Item),
    AskToDelete(Item),
    Delete(Item),
    /// The page has the player pick a file first. It is the attachment of this and the next two.
    OfferImport,
    ImportAsNew,
    MergeInto(ProfileName),
}

/// Something in the browser's storage.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Profile(ProfileName),
    Backup(ProfileName, usize),
    /// All of it, when it cannot be read.
    Damaged,
}

#[derive(Debug, Default, Serialize)]
pub struct Reply {
    pub lang: &'static str,
    /// Above the cabinets.
    pub bar: Vec<Button>,
    /// Under them.
    pub languages: Vec<Button>,
    /// By the game's id.
    pub cabinets: BTreeMap<&'static str, Cabinet>,
    /// Why the storage is of no use. It stands in place of the bar.
    pub fault: Option<Sheet>,
    pub sheet: Option<Sheet>,
    pub download: Option<Download>,
}

#[derive(Debug, Serialize)]
pub struct Cabinet {
    pub line: String,
    pub trophies: [bool; 3],
    /// The trophies in words, for a screen reader.
    pub label: String,
}

/// A dialog.
#[derive(Debug, Default, Serialize)]
pub struct Sheet {
    /// The key of its text.
    pub key: &'static str,
    pub title: String,
    pub text: String,
    /// What its text field starts with, if it has one. Enter presses the last button.
    pub field: Option<String>,
    pub rows: Vec<Row>,
    /// The first has the focus, so it must be harmless.
    pub buttons: Vec<Button>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Row {
    Heading { text: String, note: String },
    Trophy { text: String, note: String, rank: usize, is_won: bool },
    Figure { text: String, note: String },
    Remark { text: String },
    Profile { name: Button, buttons: Vec<Button> },
    Backup { text: String, buttons: Vec<Button> },
}

#[derive(Debug, Serialize)]
pub struct Button {
    pub label: String,
    pub request: Request,
    pub tone: Tone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Plain,
    Chosen,
    Risky,
    /// It cannot be undone, so it ignores the second tap of a double one.
    Final,
}

#[derive(Debug, Serialize)]
pub struct Download {
    pub name: String,
    pub text: String,
}

impl Button {
    pub fn new(label: String, request: Request) -> Self {
        Self { label, request, tone: Tone::Plain }
    }

    pub fn in_tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}
