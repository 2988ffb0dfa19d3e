//! The defended bell.

use super::{Arena, assert_near};
use crate::{
    data::{StageEvent, Status},
    state::{Event, Goal, Objective, SiteKind, SiteState},
};

/// With the player in the bell's circle, and out of the wreckers' way.
fn beside_the_bell() -> Arena {
    let mut arena = Arena::bare("class=campesino").immortal();
    arena.stage.objective = Goal::of(Objective::Defence, 100);
    let at = arena.near(4.0, 0.0);
    arena.place_site(SiteKind::Bell, at);
    arena
}

/// Kills the wreckers as they come, until the bell tolls. Returns the seconds that it took.
fn defend(arena: &mut Arena) -> f32 {
    let began = arena.stage.seconds();
    while arena.site(SiteKind::Bell).state == SiteState::Waiting {
        arena.stage.enemies.clear();
        arena.wait(0.1);
    }
    arena.stage.seconds() - began
}

#[test]
fn it_charges_only_while_attended() {
    let mut arena = beside_the_bell();
    arena.put(arena.near(-10.0, 0.0));
    arena.wait(20.0);
    assert_eq!((arena.stage.objective.done, arena.stage.enemies.len()), (0, 0));
}

#[test]
fn wreckers_that_are_left_alive_hold_its_toll_back() {
    let mut arena = beside_the_bell();
    arena.wait(1.5 * defend(&mut beside_the_bell()));
    assert_eq!(arena.stage.director.tolls, 0);
    assert!(arena.heard.contains(&Event::StageEventBegan(StageEvent::Assault)));
    assert!(arena.count(|event| matches!(event, Event::Sabotaged { .. })) > 20);
}

#[test]
fn each_toll_comes_within_45_seconds_and_sends_it_elsewhere_until_the_last() {
    let mut arena = beside_the_bell();
    let tolls = arena.data.mechanics.defence.tolls;
    for toll in 1..tolls {
        let (from, seconds) = (arena.site(SiteKind::Bell).at, defend(&mut arena));
        assert!(seconds < 45.0);
        assert_near(arena.stage.objective.share(), f32::from(toll) / f32::from(tolls), 0.02);
        arena.until(|arena| arena.site(SiteKind::Bell).state == SiteState::Waiting);
        let to = arena.site(SiteKind::Bell).at;
        assert!(to.distance(from) > 10.0);
        arena.put(to);
    }
    defend(&mut arena);
    assert!(arena.stage.objective.is_done());
}

#[test]
fn a_toll_stuns_the_horde_around() {
    let mut arena = beside_the_bell();
    arena.stage.sites[0].progress = 0.999;
    arena.dummy(9.0, 0.0).statuses[Status::Stun as usize] = 0.0;
    arena.until(|arena| arena.stage.director.tolls == 1);
    assert!(arena.stage.enemies[0].suffers(Status::Stun));
}
