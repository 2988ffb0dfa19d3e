use glam::Vec3;
use hielo::{
    data::IceKind,
    fixtures::Layout,
    hud::{Advice, Hud},
    rules::{Gun, Input, Lesson},
};
use shared::locale::{Lang, Texts};

use crate::{
    balls::lay,
    scenario::{DATA, IDLE, JET, Scenario, VACUUM, ticks},
};

/// Holds an input, and gives each hint that it brings up, in order.
fn hints(pool: &mut Scenario, input: Input, seconds: f32) -> Vec<Advice> {
    let (mut hud, mut shown) = (Hud::default(), Vec::new());
    for _ in 0..ticks(seconds) {
        let events = pool.game.step(&input);
        hud.observe(&pool.game, &events);
        shown.extend(hud.advice(&pool.game));
    }
    shown.dedup();
    shown
}

/// On the lift after some trips, with every lesson of the first module learnt but one.
fn yet_to_learn(lesson: &str, trips: u32) -> Scenario {
    let mut pool = Scenario::on_the_ice();
    let all = "Walk Descend Melt Widen Vacuum Work Ascend Sell Shop Ice(Powder) Saw";
    let learnt: Vec<_> = all.split(' ').filter(|&it| it != lesson).collect();
    pool.edit(|world| {
        let saved = ron::to_string(world).unwrap();
        let (before, rest) = saved.split_once("learnt:[").unwrap();
        let after = rest.split_once(']').unwrap().1;
        *world = ron::from_str(&format!("{before}learnt:[{}]{after}", learnt.join(","))).unwrap();
        world.tally.trips = trips;
    });
    pool
}

#[test]
fn the_saw_is_mentioned_at_the_start_of_two_trips() {
    for trips in 2..=5 {
        let mut pool = yet_to_learn("Saw", trips);
        pool.look_at(Vec3::Y * 50.0 - Vec3::X);
        let is_shown = hints(&mut pool, JET, 10.0) == [Advice::Lesson(Lesson::Saw)];
        assert_eq!(is_shown, trips == 3 || trips == 4, "{trips}");
        assert_eq!(hints(&mut pool, IDLE, 1.0), []);
    }
}

#[test]
fn the_saw_gives_way_to_a_warning() {
    let mut pool = yet_to_learn("Saw", 3);
    let spot = pool.top(-2.0, 0.0);
    let ball = |index: u8| {
        let aside = Vec3::new(f32::from(index % 5) - 2.0, 0.5, f32::from(index / 5) - 2.0);
        (spot + aside * 0.46, DATA.tuning.balls.darkest())
    };
    lay(&mut pool, &(0..25).map(ball).collect::<Vec<_>>());
    pool.look_at(spot);
    assert_eq!(hints(&mut pool, JET, 0.1), [Advice::Warning("hint-heap")]);
}

#[test]
fn the_hose_is_measured_from_the_wall_and_its_hint_says_so() {
    let mut pool = Scenario::on_the_ice();
    assert!(pool.world().hose_left(&DATA) < 0.3);
    pool.walk_to(pool.top(-3.0, 0.0));
    assert!(pool.world().hose_left(&DATA) > 2.5);
    for (lang, wall) in [(Lang::En, "wall"), (Lang::Es, "pared")] {
        assert!(Texts::new(&hielo::LOCALES, lang).get("hint-taut").contains(wall));
    }
}

#[test]
fn a_vein_asks_for_heat_until_the_jet_is_thin() {
    let mut pool = Scenario::new().laid_out(Layout::Cave);
    pool.set_width(4);
    pool.look_at(pool.world().veins[0].at);
    assert_eq!(hints(&mut pool, VACUUM, 0.5), [Advice::Warning("hint-vein-vacuum")]);
    assert_eq!(hints(&mut pool, JET, 0.5), [Advice::Warning("hint-vein")]);
    pool.set_width(0);
    assert_eq!(hints(&mut pool, JET, 0.5), []);
}

#[test]
fn a_vacuum_that_has_caught_something_is_not_too_far() {
    let mut pool = yet_to_learn("", 1);
    let balls = [(-2.5, 4), (-4.6, 5)].map(|(x, shade)| (pool.top(x, 0.0) + Vec3::Y * 0.2, shade));
    lay(&mut pool, &balls);
    pool.look_at(pool.top(-3.5, 0.0) + Vec3::Y * 0.2);
    assert_eq!(hints(&mut pool, VACUUM, 3.0), []);
    assert_eq!(pool.world().balls.as_slice().len(), 1);
    assert_eq!(hints(&mut pool, VACUUM, 0.5), [Advice::Warning("hint-too-far")]);
}

#[test]
fn nobody_on_the_lift_is_sent_to_it() {
    let mut pool = yet_to_learn("", 1);
    pool.edit(|world| world.tanks.hot = 0);
    assert_eq!(hints(&mut pool, IDLE, 0.1), [Advice::Warning("hint-empty-lift")]);
    pool.edit(|world| (world.tanks.water, world.tally.melted) = (7000, 7000));
    assert_eq!(hints(&mut pool, IDLE, 0.1), [Advice::Warning("hint-full-lift")]);
    pool.walk_to(pool.top(-3.0, 0.0));
    assert_eq!(hints(&mut pool, IDLE, 0.1), [Advice::Warning("hint-full")]);
}

#[test]
fn a_lesson_asks_for_no_width_that_the_jet_has() {
    let powder = ("Ice(Powder)", Lesson::Ice(IceKind::Powder), Gun::WIDEST);
    for (name, lesson, width) in [powder, ("Saw", Lesson::Saw, 0)] {
        let mut pool = yet_to_learn(name, 3);
        assert_eq!(hints(&mut pool, IDLE, 0.1), [Advice::Lesson(lesson)]);
        pool.set_width(width);
        assert_eq!(hints(&mut pool, IDLE, 0.1), [Advice::Ready(lesson)]);
    }
}
