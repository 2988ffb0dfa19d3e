use glam::Vec3;
use hielo::{
    fixtures::Layout,
    rules::{Event, State},
};

use crate::scenario::{DATA, IDLE, JET, Scenario, edited};

#[test]
fn completing_a_module_pays_its_bonus_and_opens_the_next() {
    let mut pool = Scenario::new().laid_out(Layout::LastStretch);
    assert!(pool.world().in_last_stretch(&DATA));
    pool = pool.laid_out(Layout::Specks);
    pool.until(IDLE, 5.0, |world| world.module == 1);
    let world = pool.world();
    assert_eq!(world.stock.money, 4000);
    assert_eq!((world.ice.top(), world.share_left(&DATA)), (DATA.modules[0].floor, 1.0));
    assert_eq!(pool.game.progress().trophies, [true, false, false]);
    let loose = world.items.iter().filter(|item| item.state != State::Frozen);
    assert_eq!(
        loose.count(),
        4 + 2 + 5 + 6,
        "its fish, bones, small objects and chunks are all still there"
    );
    pool.look_at(pool.top(-1.5, -1.5));
    assert!(pool.melt(1.0) > 50);
    pool.assert_sound();
}

#[test]
fn specks_melt_by_themselves_wherever_they_are() {
    // These lie in a corner, on a wall and on the floor, all past the first hose's reach.
    let mut pool = Scenario::new().laid_out(Layout::Specks);
    pool.until(IDLE, 5.0, |world| world.modules_done() == 1);
    pool.assert_sound();
}

#[test]
fn ice_cut_loose_falls_and_leaves_nothing_hanging() {
    let mut pool = Scenario::after_modules(1).laid_out(Layout::LastStretch);
    let data = edited("tuning.ron", "last_speck_litres: 140", "last_speck_litres: 0").unwrap();
    pool.game.reload(data).unwrap();
    // One lump clings to a wall: melting along that wall cuts it loose.
    let lump = Vec3::new(4.9, pool.world().ice.floor() + 1.9, -2.0);
    pool.walk_to(lump + Vec3::new(0.0, 0.0, 2.0));
    pool.set_width(0);
    let base = (0..625)
        .map(|cell| lump + Vec3::new(0.5, (cell % 25 - 12) as f32, (12 - cell / 25) as f32) * 0.1);
    for point in base {
        if pool.world().ice.distance(point) < 0.0 {
            pool.look_at(point);
            pool.until(JET, 3.0, |world| world.ice.distance(point) > 0.03);
        }
    }
    pool.hold(IDLE, 0.5);
    assert_eq!(pool.count(|event| matches!(event, Event::CutLoose { .. })), 1);
    pool.hold(IDLE, 2.0);
    assert!(pool.world().ice.distance(lump - Vec3::X * 0.65) > 0.2);
    pool.assert_sound();
}

#[test]
fn the_third_trophy_needs_every_fish() {
    let mut pool = Scenario::after_modules(6);
    pool.edit(|world| {
        world.stock.catalogue.pop_first();
        world.stock.mounted.append(&mut world.stock.bones);
    });
    pool.step(IDLE);
    assert_eq!(pool.game.progress().trophies, [true, true, false]);
}
