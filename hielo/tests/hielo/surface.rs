use glam::Vec3;
use hielo::{
    data::{BoneId, Find, Upgrade},
    game::Phase,
    rules::{Command, Event, Input, Lesson, Place, Refusal, deck::Stall},
};

use crate::scenario::{DATA, FORWARD, IDLE, JET, Scenario, USE, VACUUM, mineral};

pub fn visit(pool: &mut Scenario, stall: Stall) {
    pool.step(Command::Play.into());
    pool.walk_to(Vec3::Z * 6.0);
    pool.walk_to(stall.centre().with_z(6.4));
    pool.step(USE);
}

fn in_the_shop(money: u32) -> Scenario {
    let mut pool = Scenario::new();
    pool.edit(|world| world.stock.money = money);
    visit(&mut pool, Stall::Shop);
    pool
}

/// What the shop answers.
fn buy(pool: &mut Scenario, upgrade: Upgrade) -> Event {
    pool.game.step(&Command::Buy(upgrade).into())[0]
}

#[test]
fn the_pump_buys_the_water_and_refills_for_free() {
    let mut pool = Scenario::new();
    pool.edit(|world| (world.tanks.hot, world.tanks.water, world.tally.melted) = (0, 1234, 1234));
    visit(&mut pool, Stall::Pump);
    let world = pool.world();
    assert_eq!((world.stock.money, world.tanks.water, world.tanks.hot), (1234, 0, 45 * 60));
    assert!(pool.saw(Event::Sold { litres: 1234 }));
    pool.edit(|world| (world.tanks.hot, world.stock.money) = (0, 0));
    pool.step(USE);
    assert_eq!(pool.world().tanks.hot, 45 * 60);
}

#[test]
fn the_shop_takes_water_and_for_advanced_levels_minerals() {
    let mut pool = in_the_shop(4999);
    assert_eq!(buy(&mut pool, Upgrade::HotTank), Event::Refused(Refusal::NeedsWater));
    let mut pool = in_the_shop(100_000);
    for upgrade in [Upgrade::Hose, Upgrade::Hose, Upgrade::HotTank, Upgrade::HotTank] {
        assert_eq!(buy(&mut pool, upgrade), Event::Bought(upgrade));
    }
    assert_eq!((pool.world().stock.money, pool.world().tanks.hot), (67_500, 75 * 60));
    let quartz = mineral("quartz");
    assert_eq!(buy(&mut pool, Upgrade::HotTank), Event::Refused(Refusal::NeedsMineral(quartz)));
    pool.edit(|world| world.tanks.cargo = vec![Find::Mineral(quartz); 3]);
    pool.step(USE);
    assert_eq!(buy(&mut pool, Upgrade::HotTank), Event::Bought(Upgrade::HotTank));
    assert_eq!((pool.world().stock.money, pool.world().stock.chunks(quartz)), (53_500, 1));
}

#[test]
fn nothing_is_sold_away_from_the_shop() {
    let mut pool = in_the_shop(100_000);
    pool.step(Command::Play.into());
    pool.step(Command::Buy(Upgrade::Power).into());
    assert_eq!(pool.world().stock.money, 100_000);
}

#[test]
fn no_order_of_buying_puts_the_full_hose_out_of_reach() {
    let others = Upgrade::ALL.into_iter().filter(|&upgrade| upgrade != Upgrade::Hose);
    for first in 0..7 {
        let mut pool = in_the_shop(DATA.modules[0].litres * 45 / 100);
        let answers: Vec<_> =
            others.clone().cycle().skip(first).take(21).map(|u| buy(&mut pool, u)).collect();
        assert!(answers.contains(&Event::Refused(Refusal::HoseFirst)));
        buy(&mut pool, Upgrade::Hose);
        buy(&mut pool, Upgrade::Hose);
        assert!(pool.world().stock.hose_crosses_pool(&DATA));
    }
}

#[test]
fn the_workshop_mounts_the_bones_brought_up() {
    let mut pool = Scenario::new();
    pool.edit(|world| world.tanks.cargo.push(Find::Bone(BoneId("jaw".parse().unwrap()))));
    visit(&mut pool, Stall::Workshop);
    assert_eq!((pool.game.phase(), pool.world().stock.mounted.len()), (Phase::Workshop, 0));
    pool.step(Command::Mount.into());
    assert!(pool.saw(Event::Mounted(BoneId("jaw".parse().unwrap()))));
    assert_eq!((pool.world().stock.mounted.len(), pool.world().stock.bones.len()), (1, 0));
    visit(&mut pool, Stall::Catalogue);
    assert_eq!(pool.game.phase(), Phase::Catalogue);
}

#[test]
fn each_lesson_of_the_first_trip_waits_for_its_action() {
    let mut pool = Scenario::new();
    let mut learn = |lesson, act: &dyn Fn(&mut Scenario)| {
        pool.hold(IDLE, 4.0);
        assert_eq!(pool.world().lesson(&DATA), Some(lesson));
        act(&mut pool);
    };
    learn(Lesson::Walk, &|pool| pool.hold(FORWARD, 0.2));
    learn(Lesson::Descend, &|pool| *pool = pool.clone().gone_down());
    learn(Lesson::Melt, &|pool| {
        pool.look_at(pool.top(-0.5, 1.3));
        pool.until(JET, 9.0, |world| world.tally.melted > 400);
    });
    learn(Lesson::Widen, &|pool| pool.step(Input { widen: 1, ..IDLE }));
    learn(Lesson::Vacuum, &|pool| pool.hold(Input { walk: [0, 12], ..VACUUM }, 5.0));
    learn(Lesson::Work, &|pool| pool.hold(JET, 45.0));
    learn(Lesson::Ascend, &|pool| {
        pool.step(Input { reel: true, ..IDLE });
        pool.until(USE, 20.0, |world| world.player.place == Place::Riding);
    });
    learn(Lesson::Sell, &|pool| visit(pool, Stall::Pump));
    learn(Lesson::Shop, &|pool| visit(pool, Stall::Shop));
    assert_eq!(pool.world().lesson(&DATA), None);
}
