use glam::Vec3;
use hielo::{
    game::Phase,
    pool::WATER_LEVEL,
    rules::{Command, Event, Input, Offer, Place, deck::Stall},
};
use shared::host::Outcome;

use crate::{
    balls::lay,
    saves::{reopened, state},
    scenario::{DATA, FORWARD, IDLE, Scenario, USE},
    surface::visit,
};

pub fn at_the_ending() -> Scenario {
    let mut pool = Scenario::after_modules(6);
    pool.edit(|world| world.stock.mounted.append(&mut world.stock.bones));
    pool.step(IDLE);
    pool
}

#[test]
fn the_game_ends_with_the_last_module_and_the_fossil_and_the_pool_fills() {
    let mut pool = Scenario::after_modules(6);
    let floor = pool.world().ice.floor();
    lay(&mut pool, &[(Vec3::new(2.0, floor + 0.3, 0.0), 5)]);
    pool.hold(IDLE, 1.0);
    assert_eq!((pool.game.outcome(), pool.world().stock.bones.len()), (Outcome::Unfinished, 2));
    let money = pool.world().stock.money;
    visit(&mut pool, Stall::Workshop);
    pool.step(Command::Mount.into());
    pool.step(Command::Play.into());
    assert_eq!((pool.game.outcome(), pool.game.phase()), (Outcome::Won, Phase::Ending));
    assert_eq!(pool.game.progress().trophies, [true; 3]);
    assert_eq!(pool.world().stock.money, money + 10, "the last ball is paid for");
    assert!(pool.until(IDLE, 10.0, |world| world.flood == Some(WATER_LEVEL)) > 5.0);
    pool.assert_sound();
}

#[test]
fn the_player_swims_to_the_bottom_and_back_and_climbs_out_and_dives_again() {
    let mut pool = at_the_ending();
    pool.step(Command::Dive.into());
    pool.look_at(Vec3::Y * -99.0);
    pool.until(FORWARD, 12.0, |world| world.player.feet.y < world.ice.floor() + 0.2);
    pool.assert_sound();
    assert!(state(&reopened(&pool)) == state(&pool));
    pool.until(Input { jump: true, ..IDLE }, 12.0, |world| world.offer() == Some(Offer::ClimbOut));
    pool.step(USE);
    pool.walk_to(Vec3::ZERO);
    assert_eq!((pool.world().player.place, pool.world().offer()), (Place::Deck, Some(Offer::Dive)));
    pool.step(USE);
    assert_eq!(
        (pool.world().player.place, pool.count(|event| *event == Event::Ended)),
        (Place::Swimming, 1)
    );
}

#[test]
fn a_swimmer_has_no_hose_and_reaches_every_gallery_s_sight() {
    let mut pool = at_the_ending();
    pool.step(Command::Dive.into());
    pool.edit(|world| world.stock.sights.clear());
    for gallery in DATA.modules.iter().filter_map(|module| module.gallery()) {
        pool.stand_at(gallery.mouth + Vec3::new(-2.0, 0.1, 0.0));
        pool.look_at(gallery.end() + Vec3::Y * 1.4);
        pool.hold(FORWARD, 4.0);
        pool.assert_sound();
    }
    assert_eq!(pool.world().stock.sights.len(), 5);
}
