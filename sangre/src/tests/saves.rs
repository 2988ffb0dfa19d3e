//! Progress, as a save keeps it and as a game opens with it.

use super::{DATA, game};
use crate::{
    data::{Measure, Mineral, Rarity, Sigil},
    game::{Game, Setup},
    meta::{Night, Progress, Receipts},
    state::{BodyType, Command, Ending, Event, Hero, Phase, Plan, Quest, Refusal, Seat},
    testing::{Scene, Shortcut},
};
use shared::{
    host::{Entry, Request},
    save::SaveFormat,
};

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
        ("campesino", BodyType::Woman, 3)
    );
    let edited = r#"(version: 1, save: (habit: (class: "nadie", spec: "nada", danger: 200)))"#;
    let game = at_the_title(Progress::from_save_text(edited).unwrap());
    assert_eq!((game.plan().danger, game.check_plan(game.plan())), (1, Ok(())));
}

#[test]
fn the_plan_chosen_is_the_one_played_if_the_profile_has_earned_it() {
    let mut game = at_the_title(Progress::default());
    let hero =
        Hero { class: DATA.classes.find("prisionero").unwrap(), spec: 0, body: BodyType::Woman };
    let plan = Plan { heroes: vec![hero], ..game.plan().clone() };
    for (wrong, why) in [
        (Plan { danger: 2, ..plan.clone() }, Refusal::Locked),
        (Plan { danger: 0, ..plan.clone() }, Refusal::NotNow),
        (Plan { heroes: Vec::new(), ..plan.clone() }, Refusal::NotNow),
        (Plan { heroes: vec![Hero { spec: 9, ..hero }], ..plan.clone() }, Refusal::NotNow),
    ] {
        assert_eq!(
            game.step(&Command::Begin(wrong).into()),
            [Event::Refused { seat: Seat::FIRST, why }]
        );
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
    assert_eq!(game.progress(), &Progress { suspended_run: None, changed_at, ..banked });
}

#[test]
fn a_save_of_version_1_is_given_what_it_had_earned() {
    let game = at_the_title(sample());
    let (home, minas) = (game.home(), DATA.biomes.find("minas").unwrap());
    let won = DATA.home.achievements.iter().filter(|(id, _)| home.has_achieved(*id));
    let (won, ash): (Vec<_>, Vec<_>) = won.map(|(_, it)| (it.id.as_str(), it.ash)).unzip();
    assert_eq!(won, ["topo", "cabezas_de_elite", "huesos_al_osario"]);
    assert_eq!(at_the_title(game.progress().clone()).home().ash(), 412 + ash.iter().sum::<u32>());
    assert!(home.has_biome(minas) && !game.needs_tutorial());
}

#[test]
fn a_save_of_version_2_opens_whole_and_resumes() {
    let text = include_str!("samples/save-2.ron");
    let mut game = at_the_title(Progress::from_save_text(text).unwrap());
    let home = game.home();
    assert_eq!(
        (home.points(), home.minerals(Mineral::Emerald), home.endless_record()),
        (2, 31, 11)
    );
    assert_eq!((home.goals().done, home.pieces().len(), home.brought().len()), (13, 8, 1));
    assert_eq!((home.measure(Measure::WellLevels), home.measure(Measure::Sigils)), (30, 4));
    assert_eq!((home.measure(Measure::Trials), game.progress().refuge.tavern), (2, 240));
    assert_eq!((game.resumable(), game.progress().ticket), (Some(2), Some(17293822569102704641)));
    assert_ne!(game.progress().receipts, Receipts::default());
    game.step(&Command::Resume.into());
    assert_eq!((game.phase(), game.stats().quest.as_str()), (Phase::Forge, "place:socavon"));
}

#[test]
fn all_progress_survives_a_save_and_a_recording() {
    let mut game = at_the_title(Progress::sample(&DATA, 0));
    game.step(
        &Command::Begin(
            game.plan_for(Quest::Place(DATA.home.places.find("socavon").unwrap()), game.plan()),
        )
        .into(),
    );
    game.shortcut(Shortcut::Forge).unwrap();
    let progress = game.progress();
    assert_eq!(&Progress::from_save_text(&progress.to_save_text().unwrap()).unwrap(), progress);
    let setup = Setup::new(1, Entry::Title, progress.clone(), false, &DATA, |_| None).unwrap();
    let setup = setup.dated(9, &[("Ana".to_owned(), progress.clone())]);
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&setup).unwrap()), Ok(setup));
}

#[test]
fn loading_mends_what_is_missing_or_out_of_range_and_keeps_unknown_ids() {
    let edited = r#"(version: 2, save: (ash: -5, coins: 99999999999, wins: 3, best_stage: 700,
        well: {"ojo_de_minero": 9, "ala_de_angel": 77}, danger_won: {"cementerio": 1000},
        refuge: (purse: -1), daily: {3: (stage: 999)},
        pieces: [(id: "pata_de_conejo"), (id: "pieza_perdida", quality: Rare)],
        packed: (sigils: ["zahori", "cartografo", "cartografo", "nada"], pieces: ["nada"])))"#;
    let game = at_the_title(Progress::from_save_text(edited).unwrap());
    let (progress, home) = (game.progress(), game.home());
    let prizes = DATA.home.achievements.iter().filter(|(id, _)| home.has_achieved(*id));
    assert_eq!(progress.ash, prizes.map(|(_, it)| it.ash).sum::<u32>());
    assert_eq!((progress.coins, progress.expeditions, progress.best_stage), (u32::MAX, 3, 255));
    assert_eq!((progress.refuge.purse, progress.daily[&3].stage), (0, 255));
    assert_eq!((progress.well["ojo_de_minero"], progress.well["ala_de_angel"]), (5, 77));
    assert_eq!((progress.danger_won["cementerio"], progress.pieces.len()), (5, 2));
    assert_eq!(home.pieces().iter().map(|it| it.quality).collect::<Vec<_>>(), [Rarity::Common]);
    assert_eq!((home.carried(), home.brought()), (vec![Sigil::Cartographer], vec![]));
}

#[test]
fn the_night_maps_lists_keep_300_entries_and_every_real_one() {
    let mut progress = Progress::sample(&DATA, 0);
    progress.night.goals.extend((0..400).map(|number| format!("a{number}:terminar")));
    progress.night.scenes.extend((0..400).map(|number| format!("a{number}")));
    let game = at_the_title(progress);
    let Night { goals, scenes } = &game.progress().night;
    assert_eq!((goals.len(), scenes.len(), game.home().goals().done), (300, 300, 13));
    assert_eq!(game.home().pending_story(), None);
}

#[test]
fn the_refuge_is_played_at_the_title_and_its_purse_is_saved_apart_from_the_ash() {
    use crate::state::{Move, Pastime};
    let mut game = at_the_title(sample());
    let (ash, purse) = (game.home().ash(), game.progress().refuge.purse);
    game.step(&Command::Refuge(Move::Open(Pastime::Tavern)).into());
    assert!(
        game.step(&Command::Refuge(Move::Bet(10)).into()).contains(&Event::Request(Request::Save))
    );
    assert_eq!((game.home().ash(), game.progress().refuge.purse), (ash, purse - 10));
    game.step(&Command::Again.into());
    assert!(game.refuge().table().is_none());
    assert_eq!(game.check(&Command::Refuge(Move::Open(Pastime::Bells))), Err(Refusal::NotNow));
}
