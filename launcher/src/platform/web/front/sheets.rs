//! The page's dialogs, in the player's language.

use shared::{
    locale::Texts,
    save::{Backup, DocumentError, ProfileName, SaveError},
};

use super::{
    MOST_BYTES, Refusal,
    protocol::{Button, Item, Request, Row, Sheet, Tone},
};

fn button(texts: &Texts, key: &str, request: Request) -> Button {
    Button::new(texts.get(key), request)
}

/// Its texts are `KEY` and `KEY-title`.
fn message(texts: &Texts, key: &'static str, name: &str, buttons: Vec<Button>) -> Sheet {
    let values = [("name", name.into()), ("megabytes", (MOST_BYTES >> 20).into())];
    let (title, text) = (texts.get(&format!("{key}-title")), texts.with(key, &values));
    Sheet { key, title, text, buttons, ..Sheet::default() }
}

fn export_and_delete(texts: &Texts, item: Item) -> [Button; 2] {
    [
        button(texts, "export", Request::Export(item.clone())),
        button(texts, "delete", Request::AskToDelete(item)).in_tone(Tone::Risky),
    ]
}

pub fn profiles(
    texts: &Texts,
    all: &[ProfileName],
    chosen: &ProfileName,
    backups: &[Backup],
) -> Sheet {
    let profile = |name: &ProfileName| {
        let tone = if name == chosen { Tone::Chosen } else { Tone::Plain };
        let mut buttons = vec![button(texts, "rename", Request::AskName(Some(name.clone())))];
        buttons.extend(export_and_delete(texts, Item::Profile(name.clone())));
        let name = Button::new(name.to_string(), Request::Choose(name.clone())).in_tone(tone);
        Row::Profile { name, buttons }
    };
    let mut rows: Vec<_> = all.iter().map(profile).collect();
    if !backups.is_empty() {
        rows.push(Row::Heading { text: texts.get("backups"), note: String::new() });
        rows.push(Row::Remark { text: texts.get("backups-about") });
    }
    rows.extend(backups.iter().map(|Backup { name, number, .. }| Row::Backup {
        text: texts.with("backup", &[("name", name.as_str().into()), ("number", (*number).into())]),
        buttons: export_and_delete(texts, Item::Backup(name.clone(), *number)).into(),
    }));
    let buttons = vec![
        button(texts, "back", Request::Look),
        button(texts, "new-profile", Request::AskName(None)),
        button(texts, "import", Request::OfferImport),
    ];
    Sheet { key: "profiles", title: texts.get("profiles"), rows, buttons, ..Sheet::default() }
}

/// `objection` is the key of what is wrong with the name that was typed.
pub fn naming(
    texts: &Texts,
    old: Option<&ProfileName>,
    typed: String,
    objection: Option<&'static str>,
) -> Sheet {
    let key = if old.is_some() { "rename" } else { "new-profile" };
    let most = [("most", ProfileName::MAX_CHARS.into())];
    Sheet {
        key: objection.unwrap_or(key),
        title: texts.get(key),
        text: objection.map(|key| texts.with(key, &most)).unwrap_or_default(),
        field: Some(typed),
        rows: Vec::new(),
        buttons: vec![
            button(texts, "cancel", Request::ListProfiles),
            button(texts, "accept", Request::Name(old.cloned())).in_tone(Tone::Chosen),
        ],
    }
}

pub fn ask_to_delete(texts: &Texts, item: &Item) -> Sheet {
    let (key, name) = match item {
        Item::Profile(name) => ("confirm-delete", name.as_str()),
        Item::Backup(name, _) => ("confirm-delete-backup", name.as_str()),
        Item::Damaged => ("confirm-erase", ""),
    };
    let delete = button(texts, "delete", Request::Delete(item.clone())).in_tone(Tone::Final);
    message(texts, key, name, vec![button(texts, "cancel", Request::ListProfiles), delete])
}

pub fn exported(texts: &Texts, name: &ProfileName, file: &str) -> Sheet {
    let buttons = vec![button(texts, "understood", Request::ListProfiles)];
    let rows = vec![Row::Remark { text: file.to_owned() }];
    Sheet { rows, ..message(texts, "downloaded", name.as_str(), buttons) }
}

pub fn offer_import(texts: &Texts, name: &ProfileName, existing: Option<&ProfileName>) -> Sheet {
    let mut buttons = vec![
        button(texts, "cancel", Request::ListProfiles),
        button(texts, "import-new", Request::ImportAsNew),
    ];
    buttons.extend(existing.map(|into| {
        let label = texts.with("merge-into", &[("name", into.as_str().into())]);
        Button::new(label, Request::MergeInto(into.clone())).in_tone(Tone::Final)
    }));
    let key = if existing.is_some() { "confirm-import" } else { "confirm-first-import" };
    message(texts, key, name.as_str(), buttons)
}

pub fn imported(texts: &Texts, key: &'static str, name: &ProfileName, rows: Vec<Row>) -> Sheet {
    let buttons = vec![button(texts, "understood", Request::Look)];
    Sheet { rows, ..message(texts, key, name.as_str(), buttons) }
}

pub fn refusal(texts: &Texts, refusal: &Refusal, request: &Request) -> Sheet {
    let key = match refusal {
        Refusal::GameOpen => "game-open",
        Refusal::NoRoom => "no-room",
        Refusal::TooLarge => "file-too-large",
        Refusal::Import(SaveError::Newer { .. }) => "file-newer",
        Refusal::Import(_) => "file-wrong",
        Refusal::Profile(SaveError::Newer { .. }) => "saves-newer",
        Refusal::Profile(_) => "profile-failed",
    };
    let mut buttons = vec![button(texts, "understood", Request::ListProfiles)];
    if let Refusal::GameOpen = refusal {
        buttons =
            vec![button(texts, "cancel", Request::Look), button(texts, "retry", request.clone())];
    }
    message(texts, key, "", buttons)
}

pub fn fault(texts: &Texts, fault: &DocumentError) -> Sheet {
    match fault {
        DocumentError::Blocked(_) => message(texts, "saves-blocked", "", Vec::new()),
        DocumentError::Newer(_) => message(texts, "saves-newer", "", Vec::new()),
        DocumentError::Damaged(_) => {
            let buttons = vec![
                button(texts, "download-damaged", Request::Export(Item::Damaged)),
                button(texts, "delete", Request::AskToDelete(Item::Damaged)).in_tone(Tone::Risky),
            ];
            message(texts, "saves-damaged", "", buttons)
        }
    }
}
