use glam::Vec3;
use hielo::{
    data::{InclusionKind, Tool},
    fixtures::Layout,
    rules::{Command, Event, Input, Place, Refusal, deck::Stall},
};

use crate::{
    balls::lay,
    scenario::{DATA, IDLE, Scenario, USE},
    surface::visit,
};

const THROW: Input = Input { gadget: true, ..IDLE };

fn throw(pool: &mut Scenario, tool: Tool, at: Vec3) {
    for _ in Tool::ALL {
        pool.step(Input { next_gadget: pool.world().belt.held != Some(tool), ..IDLE });
    }
    pool.look_at(at);
    pool.step(THROW);
    assert!(pool.saw(Event::Threw(tool)));
}

/// In the last module, with nothing in the ice to join in.
fn on_plain_ice() -> Scenario {
    let mut pool = Scenario::in_module(6);
    pool.edit(|world| world.inclusions.clear());
    pool
}

#[test]
fn each_module_from_the_second_puts_one_gadget_on_sale() {
    for (melted, tool) in Tool::ALL.into_iter().enumerate() {
        let answers = [melted, melted + 1].map(|modules| {
            let mut pool = Scenario::after_modules(modules);
            pool.edit(|world| (world.stock.money, world.stock.tools) = (20_000, [].into()));
            visit(&mut pool, Stall::Shop);
            (pool.game.step(&Command::BuyTool(tool).into())[0], pool.world().stock.money)
        });
        let bought = (Event::BoughtTool(tool), 20_000 - DATA.tools.of(tool).water);
        assert_eq!(answers, [(Event::Refused(Refusal::NotYet), 20_000), bought]);
    }
}

#[test]
fn charges_run_out_and_the_pump_renews_them() {
    let mut pool = Scenario::in_module(2);
    (0..3).for_each(|_| pool.step(THROW));
    assert_eq!((pool.world().gadgets.len(), pool.saw(Event::NoCharge)), (2, true));
    pool.step(USE);
    pool.until(IDLE, 20.0, |world| world.player.place == Place::Deck);
    visit(&mut pool, Stall::Pump);
    pool.step(THROW);
    assert_eq!(pool.world().charges(Tool::Sprinkler, &DATA), 2, "and none is thrown on the deck");
}

#[test]
fn a_sprinkler_melts_by_itself_for_a_while_with_no_hot_water() {
    let mut pool = on_plain_ice();
    let (before, hot, spot) =
        (pool.world().tally.melted, pool.world().tanks.hot, pool.top(0.0, 2.2));
    throw(&mut pool, Tool::Sprinkler, spot);
    let seconds = pool.until(IDLE, 30.0, |world| world.gadgets.is_empty());
    assert!((seconds - DATA.tools.of(Tool::Sprinkler).seconds).abs() < 0.1);
    assert!(pool.world().tally.melted > before + 1000 && pool.world().tanks.hot == hot);
    pool.assert_sound();
}

#[test]
fn a_bomb_leaves_a_crater_where_it_lands() {
    let mut pool = on_plain_ice();
    let spot = pool.top(0.0, 2.5);
    throw(&mut pool, Tool::Bomb, spot);
    pool.until(IDLE, 1.0, |world| world.gadgets.is_empty());
    assert!(pool.world().ice.distance(spot - Vec3::Y * 0.7) > 0.0);
    assert!(pool.world().water_lying() > 1200);
    pool.assert_sound();
}

#[test]
fn a_drain_sells_the_balls_near_it_and_leaves_the_tank_empty() {
    let mut pool = on_plain_ice();
    let places =
        [(-1.0, 3.0), (1.5, 2.0), (0.0, -3.8)].map(|(x, z)| (pool.top(x, z) + Vec3::Y * 0.2, 5));
    lay(&mut pool, &places);
    let (money, spot) = (pool.world().stock.money, pool.top(0.0, 1.5));
    throw(&mut pool, Tool::Drain, spot);
    pool.hold(IDLE, 5.0);
    let world = pool.world();
    assert_eq!((world.stock.money - money, world.tanks.water, world.balls.litres()), (20, 0, 10));
    pool.assert_sound();
}

#[test]
fn a_sonar_bursts_the_pockets_round_the_player() {
    let mut pool = Scenario::in_module(5);
    let at = pool.face(InclusionKind::Pocket);
    throw(&mut pool, Tool::Sonar, at);
    pool.hold(IDLE, 2.0);
    assert!(pool.saw(Event::Burst { at }) && pool.world().working(Tool::Sonar).is_some());
    pool.assert_sound();
}

#[test]
fn a_torpedo_fells_a_pillar_that_a_bomb_leaves_standing() {
    let felled = [Tool::Bomb, Tool::Torpedo].map(|tool| {
        let mut pool = Scenario::after_modules(5).laid_out(Layout::Pillars);
        let pillars = DATA.modules[5].grain.pillars.iter();
        let pillar = pillars.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap();
        let spot = Vec3::new(pillar.x, pool.world().player.eye().y, pillar.y);
        throw(&mut pool, tool, spot);
        pool.hold(IDLE, 3.0);
        pool.assert_sound();
        pool.world().ice.distance(spot + Vec3::Y * 2.0) > 0.0
    });
    assert_eq!(felled, [false, true]);
}
