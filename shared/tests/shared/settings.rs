use std::fs;

use shared::{
    locale::Lang,
    save::SaveError,
    settings::{Assists, GameOption, GameSettings, OptionKind, Quality, Settings},
};

use crate::support::Folder;

const SAMPLE: &str = include_str!("samples/settings-1.ron");
const SPEED: GameOption =
    GameOption { name: "speed", kind: OptionKind::Range { min: 1, max: 9, step: 1, default: 5 } };

fn folder_with(text: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::empty();
    fs::write(folder.root().join("settings.ron"), text).unwrap();
    folder
}

fn load(text: impl AsRef<[u8]>) -> Result<Settings, SaveError> {
    folder_with(text).store().load_settings()
}

#[test]
fn the_sample_loads_and_survives_being_saved() {
    let settings = load(SAMPLE).unwrap();
    assert_eq!((settings.language, settings.quality), (Some(Lang::En), Some(Quality::Medium)));
    assert_eq!((settings.master_volume, settings.games["tennis"].number(&SPEED)), (55, 7));
    let folder = Folder::empty();
    folder.store().save_settings(&settings).unwrap();
    assert_eq!(folder.store().load_settings().unwrap(), settings);
}

#[test]
fn the_second_format_loads_and_the_first_gets_its_defaults() {
    let second = load(include_str!("samples/settings-2.ron")).unwrap();
    assert_eq!(second.assists, Assists { speed: 70, no_damage: true });
    assert_eq!((second.window, second.cabinet.as_deref()), (Some((1024, 600)), Some("tennis")));
    assert_eq!(load(SAMPLE).unwrap().assists, Assists::NONE);
    let too_slow = load("(assists: (speed: 10))").unwrap_err().to_string();
    assert!(too_slow.contains("from 50 to 100, not 10"), "{too_slow}");
}

#[test]
fn what_an_editor_does_to_the_file_changes_nothing() {
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    for edited in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        SAMPLE.replace('\n', " // ¿por qué?\n").trim_end().into(),
        SAMPLE.replace("    ", "\t").into(),
        SAMPLE.replace("Some(En)", "En").replace("version: 1,", "").into(),
    ] {
        assert_eq!(load(edited).unwrap(), load(SAMPLE).unwrap());
    }
}

#[test]
fn whatever_is_left_out_has_its_default() {
    let quiet = Settings { music_volume: 5, ..Settings::default() };
    assert_eq!(load("(version: 1, settings: (music_volume: 5))").unwrap(), quiet);
    assert_eq!(load("(music_volume: 5)").unwrap(), quiet);
    for nothing in ["", "\u{feff}\r\n", "()", "(version: 1)"] {
        assert_eq!(load(nothing).unwrap(), Settings::default());
    }
}

#[test]
fn a_mistake_names_file_line_and_cause() {
    for (right, wrong, line, cause) in [
        ("master_volume", "master_volum", 5, "master_volum"),
        ("55", "300", 5, "a volume goes from 0 to 100, not 300"),
        ("130", "0", 11, "the interface size goes from 70 to 130, not 0"),
        ("Medium", "Ultra", 10, "`High`"),
        ("fullscreen: true", "fullscreen: no", 8, "boolean"),
        ("vsync: false", "vsync = false", 9, "colon"),
    ] {
        let message = load(SAMPLE.replace(right, wrong)).unwrap_err().to_string();
        assert!(message.contains(&format!("settings.ron:{line}: ")), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_with_a_mistake_is_kept_when_new_settings_are_saved() {
    let mistaken = SAMPLE.replace("55", "loud");
    let folder = folder_with(&mistaken);
    folder.store().save_settings(&Settings::default()).unwrap();
    assert_eq!(folder.store().load_settings().unwrap(), Settings::default());
    assert_eq!(fs::read_to_string(folder.root().join("settings.ron.damaged-1")).unwrap(), mistaken);
}

#[test]
fn newer_settings_are_left_alone() {
    let folder = folder_with("(version: 3, settings: (colours: Deuteranopia))");
    let before = folder.contents();
    assert!(matches!(folder.store().load_settings(), Err(SaveError::Newer { .. })));
    let saved = folder.store().save_settings(&Settings::default());
    assert!(matches!(saved, Err(SaveError::Newer { .. })));
    assert_eq!(folder.contents(), before);
}

#[test]
fn a_game_option_has_its_default_until_set_and_stays_in_range() {
    let hints = GameOption { name: "hints", kind: OptionKind::Switch { default: true } };
    let mut game = GameSettings::default();
    assert_eq!((game.number(&SPEED), game.is_on(&hints)), (5, true));
    game.set(&SPEED, 99);
    game.set(&hints, 0);
    assert_eq!((game.number(&SPEED), game.is_on(&hints)), (9, false));
}
