use glam::Vec3;
use hielo::{
    data::Upgrade,
    fixtures::Layout,
    pool::SHAFT_RADIUS,
    rules::{Event, Input, Motion, Place},
};

use crate::scenario::{DATA, FORWARD, IDLE, JET, Scenario, USE};

#[test]
fn the_player_walks_and_jumps_on_the_ice() {
    let mut pool = Scenario::on_the_ice();
    pool.walk_to(pool.top(-3.0, -2.0));
    assert!(pool.world().player.feet.distance(pool.top(-3.0, -2.0)) < 0.3);
    pool.hold(Input { jump: true, ..IDLE }, 0.35);
    assert!(pool.world().player.feet.y > pool.world().ice.top() + 0.8);
    pool.hold(IDLE, 1.0);
    assert!((pool.world().player.feet.y - pool.world().ice.top()).abs() < 0.02);
    assert_eq!(pool.count(|event| matches!(event, Event::Jumped | Event::Landed { .. })), 2);
}

#[test]
fn the_player_sinks_with_the_ice_and_climbs_out_of_the_pit() {
    let mut pool = Scenario::on_the_ice();
    pool.walk_to(pool.top(-1.0, 2.8));
    pool.look_at(pool.world().player.feet);
    pool.until(JET, 20.0, |world| world.player.feet.y < world.ice.top() - 1.8);
    pool.assert_sound();
    pool.look_at(pool.top(-1.0, -4.0));
    pool.hold(FORWARD, 2.0);
    assert!(pool.world().player.feet.y < pool.world().ice.top() - 1.0, "the pit is too shallow");
    pool.until(Input { jump: true, ..FORWARD }, 4.0, |world| {
        world.player.feet.y > world.ice.top() - 0.05
    });
}

#[test]
fn reeling_in_costs_only_time() {
    let mut pool = Scenario::new().laid_out(Layout::Cave);
    let before = pool.world().clone();
    pool.step(Input { reel: true, ..IDLE });
    let seconds = pool.until(JET, 5.0, |world| world.player.feet == world.lift.centre());
    assert!((3.5..3.6).contains(&seconds));
    assert_eq!(pool.world().stock, before.stock);
    assert!(pool.world().tanks.hot + 1 >= before.tanks.hot);
}

#[test]
fn the_railings_keep_the_player_on_the_deck() {
    let mut pool = Scenario::new();
    for goal in
        [(0.0, -9.0), (9.0, 0.0), (0.0, 6.0), (30.0, 5.5), (0.0, 0.0), (0.0, -30.0), (0.0, 0.0)]
    {
        pool.look_at(Vec3::new(goal.0, 1.0, goal.1));
        pool.hold(Input { jump: true, ..FORWARD }, 4.0);
        let feet = pool.world().player.feet;
        let on_bridge = feet.x.abs() < SHAFT_RADIUS && feet.z > -SHAFT_RADIUS;
        assert!(feet.y == 0.0 && feet.x.abs() < 10.0 && feet.z.abs() < 10.0, "{feet}");
        assert!(on_bridge || feet.x.abs() > 5.0 || feet.z.abs() > 4.0, "{feet}");
    }
}

#[test]
fn the_first_hose_reaches_half_the_width_and_its_tank_follows() {
    let mut pool = Scenario::on_the_ice();
    pool.walk_to(pool.top(-2.0, -3.0));
    pool.walk_to(pool.top(4.0, -3.0));
    let world = pool.world();
    assert!(world.player.feet.x.abs() < 0.01 && world.hose.is_taut, "{:?}", world.player);
    assert!((world.hose.tank_z - world.player.feet.z).abs() < 0.05);
    assert_eq!(pool.count(|event| *event == Event::HoseTaut), 1);
}

#[test]
fn the_whole_shaft_is_in_reach_from_the_start() {
    let mut pool = Scenario::on_the_ice();
    pool.walk_to(pool.top(4.0, 0.0));
    assert!((0.7..=SHAFT_RADIUS).contains(&pool.world().player.feet.x));
}

#[test]
fn a_hose_across_the_pool_costs_only_water_and_under_30_percent_of_a_module() {
    let levels = DATA.upgrades.hose_to_full_width();
    assert!(levels.iter().all(|level| level.minerals.is_empty()));
    assert!(levels.iter().map(|level| level.water).sum::<u32>() <= DATA.modules[0].litres * 3 / 10);
    let mut pool = Scenario::after_modules(1).gone_down();
    assert_eq!(pool.world().stock.value(Upgrade::Hose, &DATA), 10.0);
    pool.walk_to(pool.top(6.0, 3.0));
    assert!(pool.world().player.feet.x > 4.7 && !pool.world().hose.is_taut);
}

#[test]
fn the_lift_goes_no_lower_than_the_ice_in_its_shaft() {
    let mut pool = Scenario::on_the_ice();
    let start = pool.world().lift.height;
    assert_eq!(start, pool.world().ice.top() + 0.1);
    pool.set_width(0);
    pool.look_at(pool.world().player.feet);
    pool.hold(JET, 2.0);
    assert_eq!(pool.world().lift.height, start, "a narrow hole does not free it");
    pool.set_width(6);
    for turn in 0..48 {
        let (sin, cos) = (turn as f32).sin_cos();
        pool.look_at(pool.world().lift.centre() + Vec3::new(sin * 0.9, -0.15, cos * 0.9));
        pool.hold(JET, 0.4);
        assert!(pool.world().lift.height >= pool.world().ice.shaft_top());
    }
    assert!(pool.world().lift.height < start - 0.5);
    let low = pool.world().lift.height;
    pool.step(USE);
    pool.until(IDLE, 9.0, |world| world.player.place == Place::Deck);
    assert_eq!((pool.world().player.feet.y, pool.world().lift.motion), (0.0, Motion::AtTop));
    let pool = pool.gone_down();
    assert!((pool.world().player.feet.y - low).abs() < 0.3);
}

#[test]
fn an_upgraded_lift_is_faster() {
    let ride = |mut pool: Scenario| {
        pool.walk_to(Vec3::ZERO);
        pool.step(USE);
        pool.until(IDLE, 30.0, |world| world.player.place == Place::Pool)
    };
    let fast = Scenario::after_modules(3);
    let mut slow = fast.clone();
    slow.edit(|world| world.stock = Default::default());
    assert!(ride(slow) > 2.0 * ride(fast));
}
