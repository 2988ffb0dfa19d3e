//! The `--set` keys, the listed content, and the tables between expeditions.

use super::{DATA, game, setup};
use crate::{
    data::{Data, Mode, Sigil},
    game::{Game, Setup, content},
    meta::Progress,
    state::{BodyType, Command, Phase, Secondary},
};
use shared::{
    data::{DataFiles, DataOverrides},
    host::Entry,
};

#[test]
fn the_set_keys_shape_the_expedition() {
    let sets = "spec=minero body=ella danger=4 players=3 stage=2 objective=escolta secondary=rosas weapons=arco,hoz";
    let game = game(1, sets);
    let (expedition, stats) = (game.expedition().unwrap(), game.stats());
    assert_eq!(
        (stats.class.as_str(), stats.spec.as_str(), stats.danger, stats.stage),
        ("campesino", "minero", 4, 2)
    );
    assert_eq!((expedition.players.len(), expedition.players[0].hero.body), (3, BodyType::Woman));
    assert_eq!((stats.objective, expedition.stage.secondary.kind), ("escolta", Secondary::Roses));
    assert_eq!((stats.weapons[0].0.as_str(), stats.weapons[1].0.as_str()), ("arco", "hoz"));
}

#[test]
fn a_wrong_or_locked_set_says_what_would_do() {
    for (sets, advice) in [
        ("class=monarca spec=minero", "valid values: rey_guerrero"),
        ("weapons=arco,bazuca", "invalid weapons 'bazuca'"),
        ("weapons=arco,arco", "different ids"),
        ("stage=0", "1 to 5"),
        ("mode=cria stage=4 unlock=all", "1 to 3"),
        ("danger=3", "that danger; add --set unlock=all"),
        ("spec=minero", "that specialisation"),
        ("mode=endless", "that mode"),
        ("place=socavon", "that place"),
        ("sigils=zahori", "that sigil"),
        ("anomaly=solo_mineria", "mastery point"),
        ("sigils=zahori,cartografo,sangre_fria unlock=all", "up to 2"),
        ("mode=tutorial players=2", "one player"),
        ("place=pantano contract=daily", "place and contract cannot be set together"),
        ("trial=arco danger=1", "trial and danger cannot be set together"),
    ] {
        let error = setup(1, Entry::Play, false, sets).unwrap_err().to_string();
        assert!(error.contains(advice), "{sets}: {error}");
    }
    assert!(setup(1, Entry::Play, false, "danger=3 unlock=all").is_ok());
}

#[test]
fn a_setup_from_a_damaged_recording_is_refused() {
    let mut setup = setup(1, Entry::Play, true, "").unwrap();
    setup.overrides.stage = Some(0);
    assert!(Game::new(&setup, DATA.clone()).is_err());
}

#[test]
fn a_set_goes_straight_into_any_mode_or_quest() {
    for mode in Mode::ALL {
        let game = game(1, &format!("mode={}", mode.key()));
        assert_eq!((game.phase(), game.stats().mode), (Phase::Stage, mode.key()));
    }
    for (sets, quest) in [
        ("place=socavon", "place:socavon"),
        ("trial=arco", "weapon:arco"),
        ("trial=bruja", "class:bruja"),
        ("trial=minas stage=7", "biome:minas"),
        ("anomaly=solo_mineria danger=2", "anomaly:solo_mineria"),
        ("contract=daily", "daily:20460"),
    ] {
        let setup = setup(1, Entry::Play, true, sets).unwrap().dated(1_767_787_200, &[]);
        assert_eq!(Game::new(&setup, DATA.clone()).unwrap().stats().quest, quest);
    }
    let game = game(1, "sigils=ultima_vela");
    assert_eq!(game.expedition().unwrap().plan.kits[0].sigils, [Sigil::LastCandle]);
}

#[test]
fn the_list_has_what_there_is_to_earn() {
    let content = content(&DATA);
    let count = |kind| content.iter().find(|listed| listed.0 == kind).unwrap().1.len();
    let kinds = ["achievements", "sigils", "places", "well_upgrades", "modes", "enemies", "bosses"];
    assert_eq!(kinds.map(count), [41, 8, 17, 18, 5, 25, 6]);
}

#[test]
fn a_table_that_could_not_be_played_is_refused_with_its_file_and_cause() {
    for (file, from, to, cause) in [
        ("home/well.ron", "levels: 10", "levels: 11", "corazon_terco: levels must be from 1 to 10"),
        ("home/well.ron", "piece_level: 8", "piece_level: 0", "1 or more"),
        ("home/mastery.ron", "at: 50", "at: 5", "must rise"),
        ("home/mastery.ron", "\"bruja\"", "\"hada\"", "unknown id 'hada'"),
        ("home/achievements.ron", "\"bomba\"", "\"horca\"", "must be a common weapon"),
        ("home/night.ron", "gate: true", "gate: false", "sector by sector"),
        ("home/night.ron", "danger: 5", "danger: 6", "a danger must be from 1 to 5"),
        ("home/challenges.ron", "trial_danger: 2", "trial_danger: 0", "a danger must be"),
    ] {
        let (_, text) = crate::DATA.iter().find(|(name, _)| *name == file).unwrap();
        let edited = DataOverrides([(file.to_owned(), text.replacen(from, to, 1))].into());
        let error = Data::load(&DataFiles::new(crate::DATA).with_overrides(edited)).unwrap_err();
        assert!(error.file == file && error.cause.contains(cause), "{error}");
    }
}
