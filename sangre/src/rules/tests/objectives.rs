use glam::Vec2;

use super::{Arena, assert_lasts, assert_near};
use crate::{
    data::StageEvent,
    math::{DT, cell_of, centre_of, heading},
    state::{Event, Goal, Objective, Rank, Seat, Secondary, SiteKind, SiteState, Source, Tile},
};

#[test]
fn time_alone_fills_the_bar_in_600_seconds() {
    let mut arena = Arena::bare("");
    arena.wait(60.0);
    assert_near(arena.stage.bar, 0.1, 1e-4);
    assert_lasts(arena.until(|arena| arena.stage.bar >= 1.0), 540.0);
    assert_eq!(arena.ranked(Rank::Guardian).len(), 1);
}

#[test]
fn the_objective_adds_45_percent_in_proportion_and_then_the_rest_takes_4_seconds() {
    let mut arena = Arena::bare("");
    arena.stage.objective = Goal { done: 4, ..Goal::of(Objective::Mining, 10) };
    arena.wait(DT);
    assert_near(arena.stage.bar, 0.18, 1e-3);
    arena.stage.objective.done = 10;
    arena.wait(DT);
    assert_near(arena.stage.bar, 0.45, 1e-3);
    assert_lasts(arena.until(|arena| arena.stage.bar >= 1.0), 4.0);
}

#[test]
fn the_stages_have_1_2_3_3_and_no_waves() {
    let marks = (1..=5).map(|stage| Arena::quiet(&format!("stage={stage}")).stage.wave_marks.len());
    assert_eq!(marks.collect::<Vec<_>>(), [1, 2, 3, 3, 0]);
}

#[test]
fn wave_n_brings_24_plus_9n_in_batches_from_two_sides() {
    let mut arena = Arena::bare("").immortal();
    arena.stage.wave_marks = vec![0.01, 0.05, 0.09];
    let mut alike = 0.0;
    for size in [33, 42, 51] {
        arena.until(|arena| !arena.stage.enemies.is_empty());
        assert_eq!(arena.stage.enemies.len(), 8);
        arena.until(|arena| arena.stage.enemies.len() > 8);
        let way = |index: usize| heading(arena.players[0].body.at, arena.stage.enemies[index].at);
        alike += way(0).dot(way(8)) / 3.0;
        arena.until(|arena| arena.stage.director.waves.is_empty());
        assert_eq!(arena.stage.enemies.drain(..).count(), size);
    }
    assert!(alike < -0.3, "{alike}");
}

#[test]
fn waves_still_pending_when_the_objective_is_done_never_come() {
    let mut arena = Arena::bare("").immortal();
    arena.stage.wave_marks = vec![0.3, 0.6];
    arena.stage.objective.done = 1;
    arena.wait(10.0);
    assert_eq!(arena.count(|event| matches!(event, Event::WaveCame { .. })), 0);
    assert!(arena.ranked(Rank::Horde).is_empty());
}

#[test]
fn objectives_are_drawn_by_the_seed_and_do_not_repeat() {
    let of = |seed: u64, stage: u8| {
        Arena::quiet(&format!("seed={seed} stage={stage}")).stage.objective.kind
    };
    let firsts: Vec<_> = (0..60).map(|seed| of(seed, 1)).collect();
    assert!(Objective::drawn().all(|objective| firsts.contains(&objective)));
    let mut one_expedition: Vec<_> = (1..=4).map(|stage| of(7, stage).key()).collect();
    one_expedition.sort_unstable();
    one_expedition.dedup();
    assert_eq!(one_expedition.len(), 4);
}

#[test]
fn mining_counts_iron_veins_alone() {
    let mut arena = Arena::quiet("objective=mineria");
    for tile in [Tile::Iron, Tile::Gold, Tile::Soft, Tile::Iron] {
        let cell = arena.wall(1, 0, tile);
        arena.blast_walls(Seat::FIRST, centre_of(cell), 0.5, 1);
    }
    assert_eq!(arena.stage.objective.done, 2);
}

#[test]
fn each_altar_destroyed_counts_and_calls_a_wave() {
    let mut arena = Arena::quiet("objective=altares").immortal();
    let altars = arena.ranked(Rank::Altar).len();
    assert_eq!(altars, usize::from(arena.stage.objective.needed));
    arena.slay(Rank::Altar);
    arena.until(|arena| arena.stage.director.waves.is_empty());
    assert_eq!((arena.stage.objective.done, arena.ranked(Rank::Horde).len()), (1, 20));
    (1..altars).for_each(|_| arena.slay(Rank::Altar));
    assert!(arena.stage.objective.is_done());
}

#[test]
fn a_prisoner_is_freed_by_staying_and_then_follows() {
    let mut arena = Arena::bare("");
    arena.stage.objective = Goal::of(Objective::Prisoners, 2);
    let at = arena.near(2.2, 0.0);
    arena.place_site(SiteKind::Prisoner, at);
    let seconds = arena.data.tuning.objectives.prisoner_seconds;
    assert_lasts(arena.until(|arena| arena.stage.objective.done == 1), seconds);
    arena.hold(Vec2::NEG_X, 5.0);
    arena.wait(1.0);
    assert!(arena.site(SiteKind::Prisoner).at.distance(arena.players[0].body.at) < 1.5);
}

/// Stays with the cart for so long.
fn escort(arena: &mut Arena, seconds: u32) {
    for _ in 0..seconds {
        arena.put(arena.site(SiteKind::Cart).at);
        arena.wait(1.0);
    }
}

#[test]
fn the_cart_needs_an_escort_and_clear_rails() {
    let mut arena = Arena::quiet("objective=escolta").immortal();
    arena.stage.wave_marks.clear();
    arena.put(arena.site(SiteKind::Shrine).at);
    arena.stage.sites.retain(|site| site.kind == SiteKind::Cart);
    arena.wait(3.0);
    assert_eq!(arena.site(SiteKind::Cart).progress, 0.0);
    escort(&mut arena, 60);
    let blocked_at = arena.site(SiteKind::Cart).progress;
    escort(&mut arena, 5);
    assert!(blocked_at > 0.05 && arena.site(SiteKind::Cart).progress == blocked_at);
    for cell in arena.stage.map.rails.clone() {
        arena.stage.map.set(cell, Tile::Floor);
    }
    arena.stage.pickups.clear();
    escort(&mut arena, 300);
    assert!(arena.stage.objective.is_done());
    assert_eq!(cell_of(arena.site(SiteKind::Cart).at), *arena.stage.map.rails.last().unwrap());
}

#[test]
fn enemies_break_the_cart_and_the_bar_goes_on_by_time_alone() {
    let mut arena = Arena::quiet("objective=escolta").immortal();
    let at = arena.near(0.0, 0.0);
    arena.raise(None, 60, at);
    arena.until(|arena| arena.stage.objective.failed);
    assert_eq!(arena.site(SiteKind::Cart).state, SiteState::Broken);
    arena.stage.enemies.clear();
    let bar = arena.stage.bar;
    arena.wait(6.0);
    assert_near(arena.stage.bar - bar, 0.01, 1e-4);
}

#[test]
fn an_untouched_altar_hardens_with_the_horde_and_a_wounded_one_does_not() {
    let mut arena = Arena::quiet("objective=altares").immortal();
    arena.stage.wave_marks.clear();
    arena.wait(1.0);
    arena.wound(0, 1.0, Source::default());
    arena.skip_to(190.0);
    arena.wait(1.0);
    let altars = arena.ranked(Rank::Altar);
    assert_near(altars[1].max_life / altars[0].max_life, 1.55, 0.01);
}

#[test]
fn mining_is_answered_by_ambushes_at_even_steps() {
    let mut arena = Arena::bare("").immortal();
    arena.stage.objective = Goal::of(Objective::Mining, 10);
    let sprung = (1..=10).filter(|&done| {
        arena.stage.objective.done = done;
        arena.wait(DT);
        let rose = !std::mem::take(&mut arena.stage.enemies).is_empty();
        assert_eq!(arena.count(|it| *it == Event::StageEventBegan(StageEvent::Ambush)) == 1, rose);
        rose
    });
    assert_eq!(sprung.collect::<Vec<_>>(), [2, 4, 6, 8]);
}

#[test]
fn a_walled_up_prisoner_is_out_of_reach_until_the_wall_is_dug() {
    let mut arena = Arena::quiet("objective=prisioneros").immortal();
    let places = arena.stage.sites_at(SiteKind::Prisoner, SiteState::Waiting).into_iter();
    let walled: Vec<_> =
        places.filter(|&at| arena.stage.flow.distance(cell_of(at)).is_none()).collect();
    assert!(walled.len() >= 2);
    arena.put(walled[0] + Vec2::X * 2.8);
    arena.wait(10.0);
    assert_eq!(arena.stage.objective.done, 0);
    arena.hold(Vec2::NEG_X, 1.0);
    arena.until(|arena| arena.stage.objective.done == 1);
}

#[test]
fn the_marked_elite_flees_from_lair_to_lair_until_it_dies() {
    let mut arena = Arena::quiet("objective=caceria").immortal();
    for _ in 1..arena.data.tuning.objectives.hunt_lairs {
        arena.slay(Rank::Marked);
        arena.wait(3.0);
        assert!(!arena.stage.objective.is_done());
        let lair = cell_of(arena.ranked(Rank::Marked)[0].at);
        assert!(arena.stage.flow.distance(lair).unwrap() >= 26);
    }
    arena.slay(Rank::Marked);
    assert!(arena.stage.objective.is_done());
}

#[test]
fn the_marked_elite_has_two_modifiers_only_from_danger_3() {
    for (sets, modifiers) in [("danger=2 stage=1", 1), ("danger=2 stage=4", 1), ("danger=3", 2)] {
        let arena = Arena::quiet(&format!("objective=caceria {sets}"));
        let affixes = arena.ranked(Rank::Marked)[0].affixes;
        assert_eq!(affixes.iter().filter(|&&has| has).count(), modifiers, "{sets}");
    }
}

#[test]
fn the_secondary_pays_for_the_part_done() {
    let mut arena = Arena::quiet("class=prisionero stage=3 secondary=frascos");
    arena.stage.secondary = Goal { done: 1, ..Goal::of(Secondary::Flasks, 2) };
    arena.leave_by_the_bell();
    assert_near(arena.player().wallet.purse.gold, 40.0 * 1.4 / 2.0, 1e-3);
    assert_near(arena.player().wallet.purse.blood, 10.0 * 1.4 / 2.0, 1e-3);
}
