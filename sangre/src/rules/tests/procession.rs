use glam::Vec2;

use super::{Arena, DATA, assert_lasts, assert_near};
use crate::{
    data::Mode,
    math::DT,
    rules::{World, stage::cart},
    state::{
        Deal, Ending, Enemy, Event, Objective, Phase, Rank, Reason, Seat, SiteKind, SiteState,
    },
};

fn third_stage(sets: &str) -> Arena {
    Arena::in_mode(Mode::Procession, sets).at_stage(3).unarmed().immortal()
}

fn cart(arena: &Arena) -> usize {
    arena.stage.sites.iter().position(|site| site.kind == SiteKind::Cart).unwrap()
}

fn has_reliquary(arena: &Arena) -> bool {
    arena.stage.sites.iter().any(|site| site.kind == SiteKind::Reliquary)
}

fn beside_the_reliquary(sets: &str) -> Arena {
    let mut arena = third_stage(sets).on_bare_floor();
    arena.stage.objective.done = 1;
    arena.until(has_reliquary);
    arena.put(arena.site(SiteKind::Reliquary).at + Vec2::Y * 3.0);
    arena
}

#[test]
fn all_three_stages_are_escorts_and_the_third_wins() {
    let mut arena = Arena::in_mode(Mode::Procession, "");
    for _ in 0..3 {
        assert_eq!((arena.phase(), arena.stage.objective.kind), (Phase::Stage, Objective::Escort));
        assert!(arena.stage.sites_at(SiteKind::Sepulchre, SiteState::Waiting).is_empty());
        arena.leave_by_the_bell();
        _ = arena.deal(Seat::FIRST, Deal::Ready);
    }
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Won);
}

#[test]
fn the_reliquary_appears_when_the_cart_arrives_and_no_champion_comes() {
    let mut arena = third_stage("");
    let index = cart(&arena);
    arena.open(index, Seat::FIRST);
    assert_lasts(arena.until(has_reliquary), DT);
    assert_eq!(arena.stage.objective.kind, Objective::Reliquary);
    arena.wait(6.0);
    assert_eq!((arena.stage.bar, arena.count(|it| matches!(it, Event::Woke { .. }))), (1.0, 0));
}

#[test]
fn after_a_broken_cart_it_appears_when_the_bar_is_full() {
    let mut arena = third_stage("");
    let index = cart(&arena);
    let World { stage, data, rules, events, .. } = arena.world();
    cart::bite(&mut stage.sites[index], &mut stage.objective, 1e9, data, rules, events);
    arena.skip_to(590.0);
    assert_lasts(arena.until(has_reliquary), 10.0);
    assert!(!arena.stage.objective.failed);
}

#[test]
fn it_opens_in_100_seconds_gives_everyone_a_relic_and_calls_the_bell() {
    let mut arena = beside_the_reliquary("players=2");
    let mut ticks_beside = 0;
    while arena.stage.bell.is_none() {
        arena.stage.enemies.clear();
        arena.wait(DT);
        ticks_beside += 1;
    }
    assert_near(ticks_beside as f32 * DT, 100.0, 0.1);
    assert!(arena.stage.objective.is_done());
    assert!(
        arena.players.iter().all(|it| it.cards.choice.as_ref().unwrap().reason == Reason::Relic)
    );
}

#[test]
fn monks_come_in_waves_and_each_that_touches_it_sets_it_back() {
    let mut arena = beside_the_reliquary("");
    arena.until(|arena| !arena.stage.enemies.is_empty());
    let is_monk = |enemy: &Enemy| DATA.enemies[enemy.kind].id == "monje_caido";
    assert!(arena.stage.enemies.len() > 2 && arena.stage.enemies.iter().all(is_monk));
    let fouled = |arena: &Arena| arena.heard.iter().any(|it| matches!(it, Event::Sabotaged { .. }));
    let mut before = 0.0;
    while !fouled(&arena) {
        before = arena.site(SiteKind::Reliquary).progress;
        arena.wait(DT);
    }
    let after = arena.site(SiteKind::Reliquary).progress;
    assert!(after < before - 0.01);
    assert_eq!(arena.stage.objective.done, (after * 100.0) as u16);
}

#[test]
fn monks_come_even_when_the_horde_is_at_its_cap() {
    let mut arena = beside_the_reliquary("");
    (0..arena.enemy_cap()).for_each(|_| _ = arena.dummy(-20.0, 0.0));
    arena.skip_to(DATA.modes.procession.monk_seconds - 0.2);
    arena.wait(0.4);
    let monks = arena.ranked(Rank::MiniElite).len();
    assert_eq!((monks, arena.stage.enemies.len()), (DATA.modes.procession.monks.into(), 260));
}
