//! Progress, and how a game is set up from it.

use shared::{host::Request, save::SaveFormat};

use crate::*;

fn sample() -> Progress {
    Progress::from_save_text(include_str!("samples/save-1.ron")).unwrap()
}

fn at_the_title(progress: Progress) -> Game {
    Game::new(&Setup::new(1, Entry::Title, progress, false, &DATA, |_| None).unwrap(), DATA.clone())
        .unwrap()
}

#[test]
fn a_save_of_version_1_opens_and_keeps_ids_that_it_does_not_know() {
    let progress = sample();
    assert_eq!((progress.ash, progress.trophies()), (412, [true, true, false]));
    let mut game = at_the_title(progress);
    game.step(&Command::Again.into());
    game.step(&Command::Abandon.into());
    let saved = Progress::from_save_text(&game.progress().to_save_text().unwrap()).unwrap();
    assert_eq!((saved.expeditions, saved.mastery["clase_de_otra_version"]), (7, 30));
}

#[test]
fn the_title_suggests_the_latest_plan_or_the_nearest_that_can_be_played() {
    let plan = at_the_title(sample()).plan().clone();
    let hero = plan.heroes[0];
    assert_eq!(
        (DATA.classes[hero.class].id.as_str(), hero.body, plan.danger),
        ("campesino", Body::Woman, 3)
    );
    let edited = r#"(version: 1, save: (habit: (class: "nadie", spec: "nada", danger: 200)))"#;
    let game = at_the_title(Progress::from_save_text(edited).unwrap());
    assert_eq!((game.plan().danger, game.check_plan(game.plan())), (1, Ok(())));
}

#[test]
fn the_plan_chosen_is_the_one_played_if_the_profile_has_earned_it() {
    let mut game = at_the_title(Progress::default());
    let hero = Hero { class: DATA.classes.find("prisionero").unwrap(), spec: 0, body: Body::Woman };
    let plan = Plan { heroes: vec![hero], ..game.plan().clone() };
    for (wrong, why) in [
        (Plan { danger: 2, ..plan.clone() }, Refusal::Locked),
        (Plan { danger: 0, ..plan.clone() }, Refusal::NotNow),
        (Plan { heroes: Vec::new(), ..plan.clone() }, Refusal::NotNow),
        (Plan { heroes: vec![Hero { spec: 9, ..hero }], ..plan.clone() }, Refusal::NotNow),
    ] {
        assert_eq!(game.step(&Command::Begin(wrong).into()), [Event::Refused { seat: 0, why }]);
    }
    game.step(&Command::Begin(plan).into());
    assert_eq!(game.expedition().unwrap().players[0].hero, hero);
}

#[test]
fn each_bell_is_saved_at_once_and_never_paid_twice() {
    let mut game = game(1, "");
    game.stage_scene(Scene::Forge);
    let banked = game.progress().clone();
    assert!(banked.ash > 0 && banked.coins == 1);
    let events = game.step(&Command::Abandon.into());
    assert_eq!(events, [Event::Ended(Ending::Abandoned), Event::Request(Request::Save)]);
    assert_eq!(game.reward().unwrap().ash, banked.ash);
    game.step(&Command::Leave.into());
    let changed_at = game.progress().changed_at;
    assert_eq!(game.progress(), &Progress { descent: None, changed_at, ..banked });
}

#[test]
fn the_set_keys_shape_the_expedition() {
    let sets = "spec=minero body=ella danger=4 players=3 stage=2 objective=escolta secondary=rosas weapons=arco,hoz";
    let game = game(1, sets);
    let (expedition, stats) = (game.expedition().unwrap(), game.stats());
    assert_eq!(
        (stats.class.as_str(), stats.spec.as_str(), stats.danger, stats.stage),
        ("campesino", "minero", 4, 2)
    );
    assert_eq!((expedition.players.len(), expedition.players[0].hero.body), (3, Body::Woman));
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
        ("danger=3", "unlock=all"),
    ] {
        let error = setup(1, Entry::Play, false, sets).unwrap_err().to_string();
        assert!(error.contains(advice), "{sets}: {error}");
    }
    assert!(setup(1, Entry::Play, false, "danger=3 unlock=all").is_ok());
}

#[test]
fn a_setup_from_a_damaged_recording_is_refused() {
    let mut setup = setup(1, Entry::Play, true, "").unwrap();
    setup.rigging.stage = Some(0);
    assert!(Game::new(&setup, DATA.clone()).is_err());
}
