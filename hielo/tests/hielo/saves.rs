use hielo::{
    fixtures::Layout,
    game::{Phase, Setup},
    meta::Progress,
    rules::{Command, Event, Input, Place},
};
use shared::{
    host::{Entry, Request},
    save::SaveFormat,
};

use crate::scenario::{IDLE, JET, Scenario, USE};

const SAVE: Event = Event::Asked(Request::Save);

/// The game that a save of this one opens as.
pub fn reopened(pool: &Scenario) -> Scenario {
    let text = ron::to_string(&pool.game.progress()).unwrap();
    assert!(text.len() < 500_000, "{} bytes", text.len());
    let setup = Setup { progress: shared::data::parse("save", &text).unwrap(), ..Setup::new(99) };
    // A recording carries its setup this way.
    Scenario::from_setup(&postcard::from_bytes(&postcard::to_allocvec(&setup).unwrap()).unwrap())
}

/// What the launcher hashes.
pub fn state(pool: &Scenario) -> Vec<u8> {
    postcard::to_allocvec(&pool.game).unwrap()
}

#[test]
fn a_save_in_mid_melt_goes_on_exactly_as_the_game_does() {
    let mut pool = Scenario::after_modules(5).laid_out(Layout::Busiest);
    let sweep = Input { turn: [60, 0], ..JET };
    pool.hold(sweep, 2.0);
    let mut loaded = reopened(&pool);
    assert!(state(&loaded) == state(&pool));
    loaded.hold(sweep, 10.0);
    pool.hold(sweep, 10.0);
    assert!(state(&loaded) == state(&pool));
}

#[test]
fn the_game_saves_every_minute_on_the_surface_and_on_leaving() {
    let mut pool = Scenario::on_the_ice();
    pool.hold(IDLE, 120.0);
    assert_eq!(pool.count(|event| *event == SAVE), 2);
    pool.step(USE);
    pool.until(IDLE, 9.0, |world| world.player.place == Place::Deck);
    assert_eq!(pool.count(|event| *event == SAVE), 3);
    pool.step(Command::Leave.into());
    assert!(pool.saw(Event::Asked(Request::Leave)));
}

#[test]
fn only_the_title_freezes_the_pool_again_and_the_trophies_stay() {
    let mut pool = Scenario::after_modules(2);
    pool.step(Command::NewPool.into());
    assert_eq!(pool.world().module, 2);
    pool.step(Command::Title.into());
    let before = pool.world().clone();
    pool.hold(JET, 1.0);
    assert!(*pool.world() == before, "the pool waits behind the title");
    pool.step(Command::NewPool.into());
    assert_eq!((pool.world().module, pool.game.phase()), (0, Phase::Play));
    assert_eq!(pool.game.progress().trophies, [true, false, false]);
}

const VERSION_1: &str = include_str!("../saves/version-1.ron");
const VERSION_2: &str = include_str!("../saves/version-2.ron");

#[test]
fn a_save_of_each_version_opens() {
    for (text, module, fish) in [(VERSION_1, 1, 4), (VERSION_2, 2, 9)] {
        let progress = Progress::from_save_text(text).unwrap();
        let mut pool =
            Scenario::from_setup(&Setup { progress, entry: Entry::Play, ..Setup::new(1) });
        assert_eq!((pool.world().module, pool.world().stock.catalogue.len()), (module, fish));
        let melted = pool.world().tally.melted;
        pool.let_the_bot_play(120.0, |game| game.world().tally.melted > melted + 100);
        assert!(pool.world().tally.melted > melted + 100);
        pool.assert_sound();
    }
}

#[test]
fn a_save_that_makes_no_sense_is_refused() {
    let damages = [
        (VERSION_1, "samples: \"", "samples: \"AAAA", "the ice is damaged"),
        (VERSION_1, "samples: \"", "samples: \"!", "the ice is damaged"),
        (VERSION_1, "module: 1", "module: 60", "its module is not in the data"),
        (VERSION_1, "module: 1", "module: 2", "another depth or height"),
        (VERSION_1, "catalogue: [0", "catalogue: [200", "a find that is not in the data"),
        (VERSION_1, "Hose: 2", "Hose: 9", "an upgrade that is not in the data"),
        (VERSION_1, "cave: 0", "cave: 5", "other caves"),
        (VERSION_2, "\"guppy\"", "\"goldfish\"", "a find that is not in the data"),
        (VERSION_2, "\"guppy\"", "\"a goldfish\"", "an id takes 1 to 16 plain letters"),
        (VERSION_2, "hall: 2.0", "hall: 9.0", "other galleries"),
        (VERSION_2, "place: Pool", "place: Swimming", "swims with no water"),
        (VERSION_2, "flood: None", "flood: Some(-1.0)", "full before its ending"),
    ];
    for (text, old, new, cause) in damages {
        assert!(text.contains(old), "{old}");
        let error = Progress::from_save_text(&text.replacen(old, new, 1)).unwrap_err().to_string();
        assert!(error.contains(cause), "{new}: {error}");
    }
}
