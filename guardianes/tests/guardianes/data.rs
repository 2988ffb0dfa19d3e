use std::sync::Arc;

use guardianes::data::{Data, Evolution, Kind, NightNumber, Upgrade};
use shared::{
    data::{DataError, DataFiles, DataOverrides},
    locale::{Lang, Texts},
};

use super::DATA;

/// The game's data with one piece of one file replaced.
pub fn edited(file: &str, old: &str, new: &str) -> Result<Arc<Data>, DataError> {
    let text = guardianes::DATA.iter().find(|(name, _)| *name == file).unwrap().1;
    assert!(text.contains(old), "{file} has no {old}");
    let overrides = DataOverrides([(file.to_owned(), text.replacen(old, new, 1))].into());
    Data::load(&DataFiles::new(guardianes::DATA).with_overrides(overrides))
}

#[test]
fn a_mistake_in_the_data_is_named() {
    let mistakes = [
        ("night.ron", "speed: 0.62", "speed: -1.0"),
        ("night.ron", "speed: 6.0", "speed: NaN"),
        ("night.ron", "cooldown: 0.28", "cooldown: -0.28"),
        ("night.ron", "(11.0, 13.0)", "(13.0, 11.0)"),
        ("night.ron", "cubes: 8", "cubos: 8"),
        ("endless.ron", "boss_every: 5", "boss_every: 0"),
        ("endless.ron", "kind: Runner", "kind: Flyer"),
        ("endless.ron", "step: -0.7", "step: -2.0"),
        ("invasion.ron", "attacks: [Leap, Summon(3, Alien), Leap]", "attacks: []"),
        ("invasion.ron", "laden_speed: 1.5", "laden_speed: 0.0"),
        ("nights.ron", ". . G . . #", ". . . . . #"),
        ("nights.ron", ". . G . . #", ". . G . #"),
        ("nights.ron", "\"          . . . . .", "\"          . . # . ."),
        ("nights.ron", "(4, 12, Alien, 3)", "(4, 13, Alien, 3)"),
        ("long_run.ron", "(night: 2,", "(night: 12,"),
        ("long_run.ron", "twist_every: 5", "twist_every: 0"),
    ];
    let errors = mistakes.map(|(file, old, new)| edited(file, old, new).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}

#[test]
fn every_upgrade_has_numbers_and_words() {
    assert_eq!(guardianes::LOCALES.faults(), [""; 0]);
    let texts = Texts::new(&guardianes::LOCALES, Lang::Es);
    for upgrade in Upgrade::ALL {
        assert!(DATA.endless.upgrades.contains_key(&upgrade));
        assert!(texts.has(&format!("upgrade-{}", upgrade.key())));
        assert!(texts.has(&format!("upgrade-{}-about", upgrade.key())));
    }
}

#[test]
fn every_night_evolution_and_enemy_has_words() {
    let texts = Texts::new(&guardianes::LOCALES, Lang::Es);
    let nights = NightNumber::all().flat_map(|night| {
        ["", "-idea", "-feat", "-count"].map(|part| format!("night-{}{part}", night.get()))
    });
    let evolutions = Evolution::ALL.map(|it| format!("evolution-{}-about", it.key()));
    let enemies = Kind::ALL
        .into_iter()
        .skip(1)
        .map(|kind| format!("{}-{}", if kind.is_boss() { "hud" } else { "tip" }, kind.key()));
    for key in nights.chain(evolutions).chain(enemies) {
        assert!(texts.has(&key), "{key}");
    }
}

#[test]
fn the_girl_stands_at_z_3_2() {
    assert_eq!(DATA.girl.at, glam::vec2(0.0, 3.2));
}
