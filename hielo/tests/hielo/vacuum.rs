use glam::Vec3;
use hielo::{
    data::{Find, Upgrade},
    rules::{Event, Input, Offer, Reach, State, Tanks, Working},
};

use crate::{
    balls::lay,
    scenario::{DATA, IDLE, JET, Scenario, USE, VACUUM, find},
};

/// Lays a find on the ice, and looks at it.
fn facing(mut pool: Scenario, find: Find) -> Scenario {
    let at = pool.top(-2.0, 0.0) + Vec3::Y * 0.3;
    pool.edit(|world| {
        let mut item = world.items[0];
        world.items.clear();
        (item.find, item.body.position, item.state) = (find, at, State::Loose { shy: 0 });
        world.items.push(item);
    });
    pool.hold(IDLE, 1.0);
    pool.look_at(pool.world().items[0].body.position);
    pool
}

fn fill(pool: &mut Scenario, litres: u32) {
    pool.edit(|world| {
        world.tanks.water += litres;
        world.tally.melted += litres;
    });
}

#[test]
fn the_vacuum_takes_the_balls_in_its_cone_for_nothing() {
    let mut pool = Scenario::on_the_ice();
    let places = [(-2.0, 0.0), (-2.0, 0.7), (2.0, 0.0), (-4.5, 0.0), (-1.0, 2.2)];
    let places = places.map(|(x, z)| (pool.top(x, z) + Vec3::Y * 0.2, 5));
    lay(&mut pool, &places);
    let hot = pool.world().tanks.hot;
    pool.look_at(places[0].0);
    pool.hold(VACUUM, 2.0);
    assert_eq!((pool.world().tanks.water, pool.world().balls.as_slice().len()), (20, 3));
    assert_eq!(pool.world().tanks.hot, hot);
}

#[test]
fn a_full_tank_stops_sucking_and_spills_nothing() {
    let mut pool = Scenario::on_the_ice();
    let at = pool.top(-2.0, 0.0) + Vec3::Y * 0.2;
    lay(&mut pool, &[(at, 5)]);
    fill(&mut pool, 6996);
    pool.look_at(at);
    pool.hold(VACUUM, 3.0);
    assert_eq!((pool.world().tanks.water, pool.world().balls.litres()), (7000, 6));
    assert_eq!(pool.count(|event| *event == Event::VacuumTankFilled), 1);
    assert_eq!(pool.world().gun.working, Working::Not);
    pool.assert_sound();
}

#[test]
fn a_frozen_fish_is_freed_by_the_jet_and_vacuumed_into_the_catalogue() {
    let mut pool = Scenario::on_the_ice();
    let sardine = find("fish_sardine");
    let place = |pool: &Scenario| {
        pool.world().items.iter().find(|item| item.find == sardine).map(|item| item.body.position)
    };
    pool.look_at(place(&pool).unwrap());
    pool.hold(VACUUM, 1.0);
    assert!(pool.world().stock.catalogue.is_empty());
    pool.until(JET, 10.0, |world| {
        world.items.iter().any(|item| item.find == sardine && item.state != State::Frozen)
    });
    pool.hold(VACUUM, 3.0);
    assert_eq!(place(&pool), None);
    assert!(pool.world().stock.has(sardine));
    assert_eq!(pool.world().tanks.cargo, [], "a fish is not cargo, so it cannot be sold");
}

#[test]
fn bones_and_minerals_take_room_in_the_tank() {
    for (find, litres) in [(find("bone_tail_tip"), 500), (find("mineral_quartz"), 150)] {
        let mut pool = facing(Scenario::on_the_ice(), find);
        pool.hold(VACUUM, 2.0);
        assert_eq!(pool.world().tanks.cargo, [find]);
        assert_eq!(pool.world().room(&DATA), 7000 - litres);
    }
}

#[test]
fn a_find_that_lacks_room_stays_in_the_pool() {
    let mut pool = facing(Scenario::on_the_ice(), find("bone_tail_tip"));
    fill(&mut pool, 6501);
    pool.hold(VACUUM, 2.0);
    assert!(pool.saw(Event::NoRoom(find("bone_tail_tip"))));
    assert_eq!((pool.world().items.len(), pool.world().tanks.cargo.len()), (1, 0));
}

#[test]
fn a_bone_wider_than_the_nozzle_blocks_it_until_dropped() {
    for release in [USE, JET, Input { reel: true, ..IDLE }] {
        let mut pool = facing(Scenario::on_the_ice(), find("bone_jaw"));
        pool.hold(VACUUM, 2.0);
        pool.hold(IDLE, 1.0);
        pool.step(VACUUM);
        let world = pool.world();
        assert_eq!(
            (world.stuck(), world.offer(), world.gun.working),
            (Some(find("bone_jaw")), Some(Offer::Drop), Working::Not)
        );
        pool.step(release);
        pool.hold(IDLE, 2.0);
        assert_eq!(
            (pool.world().stuck(), pool.world().items.len(), pool.world().tanks.cargo.len()),
            (None, 1, 0)
        );
        pool.assert_sound();
    }
}

#[test]
fn a_wider_nozzle_takes_that_bone() {
    let mut pool = facing(Scenario::after_modules(2).gone_down(), find("bone_jaw"));
    pool.hold(VACUUM, 2.0);
    assert_eq!(pool.world().tanks.cargo, [find("bone_jaw")]);
}

#[test]
fn the_skull_needs_a_trip_of_its_own() {
    let mut empty = facing(Scenario::after_modules(5).gone_down(), find("bone_skull"));
    let mut wet = empty.clone();
    fill(&mut wet, 1);
    wet.hold(VACUUM, 2.0);
    assert!(wet.saw(Event::NoRoom(find("bone_skull"))) && wet.world().tanks.cargo.is_empty());
    empty.hold(VACUUM, 2.0);
    let world = empty.world();
    assert_eq!(
        (world.tanks.cargo.as_slice(), world.room(&DATA)),
        ([find("bone_skull")].as_slice(), 0)
    );
    assert!(Tanks::vacuum_size(&world.stock, &DATA) > 7000);
}

#[test]
fn the_vacuum_reaches_as_far_as_the_jet_and_says_what_is_in_range() {
    let mut pool = Scenario::on_the_ice();
    assert!(pool.world().stock.value(Upgrade::Suction, &DATA) >= DATA.tuning.jet.range);
    let mut reach = |x: f32, looking_at: f32| {
        let at = pool.top(x, 0.0) + Vec3::Y * 0.2;
        lay(&mut pool, &[(at, 5)]);
        pool.look_at(at.with_x(looking_at));
        pool.world().vacuum_reach(&DATA)
    };
    let answers = [reach(-3.2, -3.2), reach(-4.6, -4.6), reach(-3.2, 3.0)];
    assert_eq!(answers, [Reach::InRange, Reach::TooFar, Reach::Nothing]);
}
