//! The Guardián, the bell, and the final stage.

use glam::Vec2;

use super::{Arena, assert_lasts, assert_near};
use crate::{
    data::{Gait, Loot, Status},
    math::DT,
    state::{Activity, Ending, Goal, Objective, Phase, Rank, Seat, SiteKind, Source, Tile},
};

fn with_guardian(sets: &str) -> Arena {
    let mut arena = Arena::bare(sets).immortal();
    arena.finish_objective();
    arena.wait(DT);
    arena
}

/// The bell has just landed.
fn with_bell(sets: &str) -> Arena {
    let mut arena = Arena::bare(sets);
    arena.call_bell();
    arena.until(|arena| arena.stage.bell.as_ref().unwrap().descent >= 1.0);
    arena
}

fn bell_at(arena: &Arena) -> Vec2 {
    arena.stage.bell.as_ref().unwrap().at
}

#[test]
fn the_guardian_has_1900_life_times_the_scale() {
    for (sets, life) in [("danger=1", 1900.0), ("danger=1 stage=3", 7600.0)] {
        assert_near(with_guardian(sets).ranked(Rank::Guardian)[0].max_life, life, 1.0);
    }
}

#[test]
fn the_guardian_has_two_modifiers_from_danger_3_or_stage_3() {
    for (sets, modifiers) in [("danger=2 stage=2", 1), ("danger=3", 2), ("stage=3", 2)] {
        let affixes = with_guardian(sets).ranked(Rank::Guardian)[0].affixes;
        assert_eq!(affixes.iter().filter(|&&has| has).count(), modifiers, "{sets}");
    }
}

#[test]
fn impatience_rises_every_50_seconds_up_to_8() {
    let mut arena = with_guardian("");
    arena.stage.enemies[0].statuses[Status::Stun as usize] = 1e6;
    for points in 1..=8 {
        assert_lasts(arena.until(|arena| arena.stage.impatience == points), 50.0);
    }
    arena.wait(60.0);
    assert_eq!(arena.stage.impatience, 8);
}

#[test]
fn each_point_of_impatience_adds_speed_damage_and_numbers() {
    let mut arena = Arena::bare("stage=2");
    let calm = arena.pressure();
    arena.stage.impatience = 3;
    let impatient = arena.pressure();
    assert_near(impatient.speed / calm.speed, 1.18, 1e-4);
    assert_near(impatient.damage / calm.damage, 1.3, 1e-4);
    assert_near(impatient.numbers / calm.numbers, 1.9, 1e-4);
}

#[test]
fn the_guardian_leaves_souls_gold_and_a_chest_each() {
    let mut arena = with_guardian("players=3");
    arena.slay(Rank::Guardian);
    assert!(arena.lying(Loot::GreenSoul) > 0 && arena.lying(Loot::Gold) > 0);
    let chests = arena.stage.pickups.iter().filter(|pickup| pickup.loot == Loot::Chest);
    assert_eq!(chests.map(|chest| chest.owner.unwrap()).collect::<Vec<_>>(), Seat::ALL[..3]);
    assert!(arena.stage.bell.is_some());
}

fn seconds_to_sink(arena: &mut Arena) -> f32 {
    let seconds =
        arena.until(|arena| matches!(arena.stage.enemies[0].activity, Activity::Sinking { .. }));
    arena.wait(2.0);
    assert!(arena.stage.enemies[0].at.distance(arena.players[0].body.at) <= 8.0);
    seconds
}

#[test]
fn a_champion_with_no_path_for_3_seconds_rises_near_the_players() {
    for rank in [Rank::Custodian, Rank::Guardian, Rank::Boss] {
        let mut arena = Arena::bare("").immortal();
        (-29..=29).for_each(|south| _ = arena.wall(9, south, Tile::Hard));
        arena.update_flow();
        let at = arena.near(28.0, 0.0);
        arena.enemy("custodio", rank, at);
        assert_near(seconds_to_sink(&mut arena), 3.0, 0.2);
    }
}

#[test]
fn a_champion_that_gets_no_closer_for_8_seconds_rises_near_the_players() {
    let mut arena = Arena::bare("").immortal();
    let at = arena.near(25.0, 0.0);
    arena.enemy("custodio", Rank::Custodian, at).ai.gait = Gait::Stands;
    assert_near(seconds_to_sink(&mut arena), 8.0, 0.3);
}

#[test]
fn nobody_inside_after_60_seconds_loses_the_expedition() {
    let mut arena = with_bell("");
    arena.put(bell_at(&arena) + Vec2::X * 3.3);
    assert_lasts(arena.until(|arena| arena.results.is_some()), 60.0);
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::MissedBell);
    assert_eq!(arena.game.outcome(), shared::host::Outcome::Lost);
}

#[test]
fn with_everyone_inside_the_bell_leaves_in_3_seconds() {
    let mut arena = with_bell("");
    arena.put(bell_at(&arena) + Vec2::X * 3.1);
    assert_lasts(arena.until(|arena| arena.phase() == Phase::Forge), 3.0);
}

#[test]
fn stepping_in_at_the_last_moment_is_enough() {
    let mut arena = with_bell("");
    arena.wait(59.5);
    arena.put(bell_at(&arena));
    arena.wait(1.0);
    assert_eq!(arena.phase(), Phase::Forge);
}

#[test]
fn the_countdown_sends_the_horde_into_a_frenzy() {
    let (calm, frenzied) = (Arena::bare("").pressure(), with_bell("").pressure());
    assert!(frenzied.speed > calm.speed * 1.2 && frenzied.numbers > calm.numbers * 1.4);
}

#[test]
fn the_final_stage_has_four_sepulchres_far_apart() {
    let arena = Arena::quiet("stage=5");
    let sepulchres = arena.stage.sites.iter().filter(|site| site.kind == SiteKind::Sepulchre);
    let places: Vec<Vec2> = sepulchres.map(|site| site.at).collect();
    assert_eq!((places.len(), arena.stage.objective.kind), (4, Objective::Custodians));
    for (count, one) in places.iter().enumerate() {
        assert!(places[..count].iter().all(|other| one.distance(*other) > 15.0));
    }
}

#[test]
fn sepulchres_open_one_by_one_and_a_full_bar_is_not_enough_for_the_boss() {
    let mut arena = Arena::quiet("stage=5 danger=1").immortal();
    for (opened, bar) in (1..).zip(arena.data.tuning.bar.sepulchres.clone()) {
        arena.skip_to(bar * 600.0 - 1.0);
        assert_lasts(arena.until(|arena| arena.ranked(Rank::Custodian).len() == opened), 1.0);
        let newest = *arena.ranked(Rank::Custodian).last().unwrap();
        assert_near(newest.max_life / arena.pressure().life, 1900.0 * 0.55, 1.0);
    }
    arena.skip_to(610.0);
    (0..3).for_each(|_| arena.slay(Rank::Custodian));
    assert!(arena.stage.bar == 1.0 && arena.ranked(Rank::Boss).is_empty());
    arena.slay(Rank::Custodian);
    assert_eq!((arena.ranked(Rank::Boss).len(), arena.ranked(Rank::Guardian).len()), (1, 0));
}

#[test]
fn a_sepulchre_opens_by_hand_in_two_and_a_half_seconds_and_pushes_the_bar() {
    let mut arena = Arena::quiet("stage=5").immortal();
    arena.put(arena.site(SiteKind::Sepulchre).at);
    assert_lasts(arena.until(|arena| !arena.ranked(Rank::Custodian).is_empty()), 2.5);
    assert_near(arena.stage.bar, 2.5 / 600.0 + 0.02, 1e-3);
}

#[test]
fn the_final_bar_takes_10_seconds_and_the_boss_calls_the_winning_bell() {
    let mut arena = Arena::bare("stage=5").immortal();
    arena.stage.objective = Goal { done: 4, ..Goal::of(Objective::Custodians, 4) };
    assert_lasts(arena.until(|arena| !arena.stage.enemies.is_empty()), 10.0 + DT);
    assert_eq!(arena.data.enemies[arena.ranked(Rank::Boss)[0].kind].id, "golem_osarios");
    arena.slay(Rank::Boss);
    arena.put(bell_at(&arena));
    arena.until(|arena| arena.results.is_some());
    assert_eq!(arena.game.outcome(), shared::host::Outcome::Won);
}

#[test]
fn each_phase_of_a_boss_brings_new_moves() {
    let mut arena = with_guardian("stage=5");
    let mut known = 0;
    for phase in 0..3 {
        let mut used = std::collections::BTreeSet::new();
        for _ in 0..120 {
            let at = arena.stage.map.start + Vec2::X * 3.0;
            arena.stage.enemies.truncate(1);
            arena.stage.enemies[0].at = at;
            arena.wait(0.4);
            if let Activity::WindingUp { index, .. } = arena.stage.enemies[0].activity {
                used.insert(index);
            }
        }
        assert!(arena.stage.enemies[0].phase == phase && used.len() > known, "{phase}: {used:?}");
        known = used.len();
        let third = arena.stage.enemies[0].max_life * 0.345;
        arena.wound(0, third, Source::default());
    }
}

#[test]
fn an_announced_blow_hurts_whoever_stays_and_spares_whoever_leaves() {
    for (way, hurt) in [(Vec2::ZERO, true), (Vec2::NEG_X, false)] {
        let mut arena = Arena::bare("");
        let at = arena.near(2.5, 0.0);
        arena.enemy("guardian_cementerio", Rank::Guardian, at);
        arena.until(|arena| !arena.stage.hazards.is_empty());
        arena.wait(0.3);
        arena.hold_until(way, |arena| arena.stage.hazards.is_empty());
        assert_eq!(arena.player().life_share() < 1.0, hurt);
    }
}

#[test]
fn the_expedition_is_lost_when_the_player_falls() {
    let mut arena = Arena::bare("");
    arena.hurt(Seat::FIRST, 1e4);
    arena.wait(DT);
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Fell);
}
