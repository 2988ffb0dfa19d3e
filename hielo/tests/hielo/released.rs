//! The pools that release 3174d2e saved: one in the second module, and one that had ended.

use hielo::{
    data::{Find, Upgrade},
    game::{Phase, Setup},
    ice::Ice,
    meta::Progress,
    rules::{Command, Event, Place},
};
use serde::Deserialize;
use shared::{host::Outcome, save::SaveFormat};

use crate::scenario::{DATA, IDLE, Scenario, find, mineral};

const HALFWAY: &str = include_str!("../saves/version-1-halfway.ron");
const ENDED: &str = include_str!("../saves/version-1-ended.ron");

fn open(text: &str) -> Scenario {
    Scenario::from_setup(&Setup {
        progress: Progress::from_save_text(text).unwrap(),
        ..Setup::new(1)
    })
}

#[test]
fn a_released_pool_keeps_its_ice_finds_upgrades_and_money() {
    let pool = open(HALFWAY);
    let (world, stock) = (pool.world(), &pool.world().stock);
    let (_, ice) = HALFWAY.split_once(" ice:").unwrap();
    assert!(world.ice == Ice::deserialize(&mut ron::Deserializer::from_str(ice).unwrap()).unwrap());
    assert_eq!(
        (stock.money, world.tanks.water, world.tally.melted, world.ticks),
        (7741, 5754, 178_158, 90_000)
    );
    assert_eq!(Upgrade::ALL.map(|upgrade| stock.level(upgrade)), [2, 3, 3, 2, 2, 1, 2, 2]);
    let is_old = |it: &Find| matches!(it, Find::Fish(_) | Find::Bone(_));
    let owned: Vec<_> =
        DATA.kinds.all().filter(is_old).filter(|&it| stock.has(it)).map(Find::name).collect();
    let expected = "fish_sardine fish_guppy fish_perch fish_trout fish_mackerel fish_angelfish \
        bone_tail_tip bone_jaw bone_rear_left bone_rear_right";
    assert_eq!(owned.join(" "), expected);
    assert_eq!(["quartz", "jade"].map(|id| stock.chunks(mineral(id))), [8, 4]);
    assert!(world.items.iter().any(|item| item.find == find("fish_seahorse")));
}

#[test]
fn a_released_pool_gains_what_is_new_and_is_played_on() {
    let mut pool = open(HALFWAY);
    assert_eq!((pool.world().stock.objects.len(), pool.world().finds_left()[3]), (6, 6));
    pool.let_the_bot_play(1500.0, |game| game.world().module == 2);
    assert_eq!((pool.world().module, pool.world().stock.tools.len()), (2, 1));
    assert_eq!(pool.world().ice.galleries().len(), 1);
    pool.assert_sound();
}

#[test]
fn a_released_pool_that_had_ended_gets_the_new_ending() {
    let mut pool = open(ENDED);
    let ended = pool.world().tally.ended;
    assert!(pool.game.has_free_pools());
    pool.step(IDLE);
    assert!(pool.saw(Event::Ended) && pool.game.phase() == Phase::Ending);
    pool.step(Command::Dive.into());
    let (world, stats) = (pool.world(), pool.world().stats());
    assert_eq!(
        (world.player.place, world.tally.ended, pool.game.outcome()),
        (Place::Swimming, ended, Outcome::Won)
    );
    assert_eq!(
        (stats.fish, stats.bones, stats.objects, world.ice.galleries().len()),
        (24, 14, 36, 5)
    );
    assert!(world.stock.money >= 210_946);
    pool.assert_sound();
}

#[test]
fn a_save_names_finds_by_id_so_their_rows_may_move() {
    let progress = open(HALFWAY).game.progress();
    assert!(progress.to_save_text().unwrap().contains("Fish(\"seahorse\")"));
    let row = "(id: \"sardine\", size: 0.5),";
    let text = hielo::DATA.iter().find(|file| file.0 == "finds.ron").unwrap().1;
    let moved =
        text.replace(row, "").replace("(id: \"icefish\"", &format!("{row} (id: \"icefish\""));
    let data = crate::scenario::edited("finds.ron", text, &moved).unwrap();
    assert_eq!(data.kinds.fish[0].id.to_string(), "guppy");
    let game = hielo::game::Game::new(&Setup { progress, ..Setup::new(1) }, data).unwrap();
    assert!(
        game.world().stock.has(find("fish_sardine"))
            && !game.world().stock.has(find("fish_pufferfish"))
    );
}
