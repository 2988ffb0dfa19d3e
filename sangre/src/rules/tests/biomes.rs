//! Each biome's two rules, and the events of all.

use glam::Vec2;

use super::{Arena, DATA, assert_lasts, assert_near};
use crate::{
    data::{Gait, HazardLook, Loot, StageEvent, Status},
    math::{DT, cell_of, ticks},
    state::{EnemyAi, Event, Rank, SiteKind, SiteState, Tile},
};

/// The seconds between the first few omens of a kind, as the biome schedules them.
fn gaps(biome: &str, omen: StageEvent) -> Vec<f32> {
    let mut arena = Arena::bare(&format!("biome={biome}")).immortal();
    arena.schedule_events();
    let gap = |_| {
        arena.heard.clear();
        arena.stage.enemies.clear();
        arena.until(|arena| {
            arena.heard.iter().rev().take(30).any(|event| *event == Event::StageEventBegan(omen))
        })
    };
    (0..5).map(gap).collect()
}

fn is_hurt(arena: &Arena) -> bool {
    arena.players[0].life_share() < 1.0
}

fn stunned_zombie(arena: &mut Arena, east: f32, south: f32) {
    let at = arena.near(east, south);
    arena.enemy("zombi", Rank::Horde, at).statuses[Status::Stun as usize] = 1e6;
}

#[test]
fn there_are_five_biomes_each_with_two_rules_and_its_own_guardian_and_boss() {
    let biomes = DATA.biomes.rows();
    let bosses: Vec<_> =
        biomes.iter().map(|biome| DATA.enemies[biome.boss.id()].id.as_str()).collect();
    assert_eq!(bosses, ["golem_osarios", "abadesa", "gusano_sangre", "obispo_hueco", "conde"]);
    for biome in biomes {
        let water = usize::from(biome.id == "catacumbas");
        assert_eq!(biome.rules.len() + biome.features.len() + water, 2, "{}", biome.id);
        assert_eq!(DATA.enemies[biome.guardian.id()].id, format!("guardian_{}", biome.id));
        assert_eq!(DATA.enemies[biome.guardian.id()].life, 1900.0);
    }
}

#[test]
fn timed_rules_keep_their_times() {
    for (biome, omen, seconds) in [
        ("cementerio", StageEvent::Graves, 29.9..40.1),
        ("cementerio", StageEvent::Fog, 69.9..95.1),
        ("minas", StageEvent::LooseCart, 39.9..55.1),
        ("abadia", StageEvent::Glass, 39.9..55.1),
    ] {
        assert!(gaps(biome, omen).iter().all(|gap| seconds.contains(gap)), "{omen:?}");
    }
}

#[test]
fn graves_warn_for_1_point_4_seconds_and_give_3_to_5_dead_each() {
    let mut arena = Arena::bare("");
    arena.begin_event(StageEvent::Graves);
    let graves = arena.stage.hazards.len();
    assert_lasts(arena.until(|arena| !arena.stage.enemies.is_empty()), 1.4);
    assert!((graves * 3..=graves * 5).contains(&arena.stage.enemies.len()));
}

#[test]
fn fog_and_eclipse_come_and_pass() {
    let mut arena = Arena::bare("");
    arena.begin_event(StageEvent::Fog);
    assert_lasts(arena.until(|arena| arena.stage.fog <= 0.0), 16.0);
    arena.begin_event(StageEvent::Eclipse);
    assert_lasts(arena.until(|arena| arena.stage.eclipse <= 0.0), 20.0);
}

#[test]
fn one_of_four_events_comes_every_90_seconds() {
    let (mut arena, mut seen) = (Arena::real("biome=catacumbas").immortal(), Vec::new());
    for turn in 1..=24u8 {
        arena.skip_to(90.0 * f32::from(turn) - DT);
        arena.stage.director.supplied = true;
        arena.stage.enemies.clear();
        arena.until(|arena| arena.stage.tick.is_multiple_of(ticks(90.0)));
        seen.extend(arena.heard.drain(..).filter_map(|event| match event {
            Event::StageEventBegan(omen) => Some(omen),
            _ => None,
        }));
    }
    assert_eq!(seen.len(), 24);
    assert!(
        [StageEvent::Swarm, StageEvent::Siege, StageEvent::BoneRain, StageEvent::Eclipse]
            .iter()
            .all(|omen| seen.contains(omen))
    );
}

#[test]
fn a_swarm_is_bats_and_a_siege_is_a_ring() {
    let mut arena = Arena::bare("");
    arena.begin_event(StageEvent::Swarm);
    let bat = arena.data.enemies.find("murcielago").unwrap();
    assert_eq!(arena.stage.enemies.drain(..).filter(|enemy| enemy.kind == bat).count(), 28);
    arena.begin_event(StageEvent::Siege);
    let offsets: Vec<Vec2> =
        arena.stage.enemies.iter().map(|enemy| enemy.at - arena.players[0].body.at).collect();
    assert!(
        offsets.len() == 30 && offsets.iter().all(|offset| (offset.length() - 8.0).abs() < 0.5)
    );
    assert!(offsets.iter().sum::<Vec2>().length() < 8.0);
}

#[test]
fn bones_and_glass_fall_on_their_shadows() {
    for (omen, look, seconds) in [
        (StageEvent::BoneRain, HazardLook::FallingBone, 9.0),
        (StageEvent::Glass, HazardLook::Glass, 8.0),
    ] {
        let mut arena = Arena::bare("");
        arena.begin_event(omen);
        let first = arena.until(|arena| !arena.stage.hazards.is_empty());
        assert_eq!(arena.stage.hazards[0].look, look);
        arena.put(arena.stage.hazards[0].at);
        stunned_zombie(&mut arena, 0.5, 0.0);
        assert_near(
            first + arena.until(|arena| arena.stage.hazards.is_empty()),
            seconds + 1.3,
            0.4,
        );
        assert!(is_hurt(&arena) && arena.stage.enemies.is_empty());
    }
}

#[test]
fn each_biome_has_its_features() {
    let count = |biome: &str, tile| {
        Arena::quiet(&format!("biome={biome}"))
            .stage
            .map
            .tiles
            .iter()
            .filter(|&&other| other == tile)
            .count()
    };
    assert!(count("catacumbas", Tile::Column) > 10 && count("minas", Tile::Firedamp) > 10);
    assert!(count("catacumbas", Tile::Mud) > 100 && count("cementerio", Tile::Column) == 0);
    Arena::quiet("biome=abadia").site(SiteKind::Belfry);
    let castle = Arena::quiet("biome=castillo");
    castle.site(SiteKind::Armour);
    assert!(castle.stage.map.is_corridor(cell_of(castle.site(SiteKind::Spikes).at)));
}

#[test]
fn the_roof_falls_1_point_1_seconds_after_a_column_and_stuns_within_3_metres() {
    let mut arena = Arena::bare("");
    let column = arena.wall(1, 0, Tile::Column);
    stunned_zombie(&mut arena, 3.8, 0.0);
    stunned_zombie(&mut arena, 4.6, 0.0);
    let at = arena.near(1.0, 2.5);
    arena.enemy("caballero_muerte", Rank::Elite, at).ai =
        EnemyAi { gait: Gait::Stands, rest: 99.0, ..EnemyAi::default() };
    arena.hold_until(Vec2::X, |arena| arena.stage.map.is_open(column));
    assert_lasts(arena.until(is_hurt), 1.1);
    assert_eq!(arena.ranked(Rank::Horde).len(), 1);
    assert!(arena.ranked(Rank::Elite)[0].suffers(Status::Stun));
}

#[test]
fn firedamp_bursts_after_0_point_55_seconds_breaks_rock_and_sets_off_more() {
    let mut arena = Arena::bare("");
    let [first, second, rock] = [(1, Tile::Firedamp), (3, Tile::Firedamp), (5, Tile::Hard)]
        .map(|(east, tile)| arena.wall(east, 0, tile));
    stunned_zombie(&mut arena, 1.0, 1.5);
    arena.hold_until(Vec2::X, |arena| arena.stage.map.is_open(first));
    assert_near(arena.until(|arena| arena.stage.map.is_open(second)), 0.55, 2.0 * DT);
    assert!(is_hurt(&arena) && arena.stage.enemies.is_empty());
    assert_near(arena.until(|arena| arena.stage.map.is_open(rock)), 0.55, 2.0 * DT);
}

#[test]
fn a_loose_cart_rattles_for_1_point_2_seconds_and_runs_over_all_in_the_corridor() {
    let mut arena = Arena::bare("");
    for east in -14..=14 {
        arena.wall(east, 2, Tile::Hard);
        arena.wall(east, -2, Tile::Hard);
    }
    stunned_zombie(&mut arena, 5.0, 0.0);
    stunned_zombie(&mut arena, -5.0, 0.0);
    arena.begin_event(StageEvent::LooseCart);
    assert_lasts(arena.until(|arena| !arena.stage.sites.is_empty()), 1.2);
    arena.until(|arena| arena.stage.sites.is_empty());
    assert!(is_hurt(&arena) && arena.stage.enemies.is_empty());
}

#[test]
fn lava_burns_and_black_water_does_not() {
    for (biome, burns) in [("minas", true), ("catacumbas", false)] {
        let mut arena = Arena::bare(&format!("biome={biome}"));
        arena.wall(0, 0, Tile::Mud);
        arena.wait(1.0);
        assert_eq!(is_hurt(&arena), burns);
    }
}

#[test]
fn the_belfry_calls_a_big_wave_and_pays_two_chests_and_gold_to_whoever_outlasts_it() {
    let mut arena = Arena::bare("biome=abadia").immortal();
    let (at, away) = (arena.near(1.0, 0.0), arena.near(-12.0, 0.0));
    arena.place_site(SiteKind::Belfry, at);
    arena.until(|arena| arena.site(SiteKind::Belfry).state == SiteState::Done);
    arena.put(away);
    assert_lasts(arena.until(|arena| arena.lying(Loot::Chest) == 2), 35.0);
    assert!(arena.stage.enemies.len() >= 90 && arena.lying(Loot::Gold) > 0);
}

#[test]
fn spikes_rise_every_3_seconds_after_a_1_second_warning_and_bleed_everyone() {
    let mut arena = Arena::bare("");
    let at = arena.near(0.0, 0.0);
    arena.place_site(SiteKind::Spikes, at);
    let elite = arena.dummy(0.5, 0.0);
    elite.rank = Rank::Elite;
    arena.until(|arena| !arena.stage.hazards.is_empty());
    assert_lasts(arena.until(is_hurt), 1.0);
    assert!(arena.players[0].body.bleeding > 0.0 && arena.stage.enemies[0].suffers(Status::Bleed));
    assert_lasts(arena.until(|arena| !arena.stage.hazards.is_empty()), 2.0);
}

#[test]
fn bleeding_never_kills() {
    let mut arena = Arena::bare("");
    arena.player().body.bleeding = 500.0;
    arena.wait(20.0);
    assert_eq!((arena.players[0].body.life, arena.players[0].body.bleeding), (1.0, 0.0));
}

#[test]
fn an_armour_wakes_as_a_death_knight_when_a_player_passes() {
    let mut arena = Arena::bare("biome=castillo");
    let at = arena.near(5.0, 2.0);
    arena.place_site(SiteKind::Armour, at);
    arena.wait(2.0);
    assert!(arena.stage.enemies.is_empty());
    arena.hold(Vec2::X, 1.2);
    assert!(arena.stage.sites.is_empty());
    assert_eq!(arena.data.enemies[arena.ranked(Rank::Elite)[0].kind].id, "caballero_muerte");
}
