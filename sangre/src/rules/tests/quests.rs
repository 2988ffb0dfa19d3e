//! The exorcism, the harvest, the secondaries, the supply coffin and minerals.

use glam::Vec2;

use super::{Arena, DATA, assert_lasts, assert_near};
use crate::{
    data::{Loot, Mineral, Modifier, Stat},
    math::{DT, cell_of, centre_of, ticks},
    state::{Deal, Event, Goal, Objective, Reason, Seat, Secondary, SiteKind, SiteState, Tile},
};

fn sites(arena: &Arena, kind: SiteKind) -> Vec<Vec2> {
    arena.stage.sites.iter().filter(|site| site.kind == kind).map(|site| site.at).collect()
}

fn loot(arena: &Arena, loot: Loot) -> Vec<Vec2> {
    arena
        .stage
        .pickups
        .iter()
        .filter(|pickup| pickup.loot == loot)
        .map(|pickup| pickup.at)
        .collect()
}

fn visit(arena: &mut Arena, places: &[Vec2], seconds: f32) {
    for &at in places {
        arena.put(at);
        let until = arena.stage.tick + ticks(seconds);
        arena.until(|arena| arena.stage.tick >= until);
    }
}

fn is_walled_in(arena: &Arena, at: Vec2) -> bool {
    !arena.stage.map.is_exposed(cell_of(at))
}

#[test]
fn there_are_eight_main_objectives_and_eight_secondaries() {
    assert_eq!((Objective::drawn().count(), Secondary::ALL.len()), (8, 8));
    let drawn: Vec<_> =
        (0..50).map(|seed| Arena::quiet(&format!("seed={seed}")).stage.secondary.kind).collect();
    assert!(Secondary::ALL.iter().all(|kind| drawn.contains(kind)));
}

#[test]
fn each_of_three_far_bells_takes_40_seconds_if_no_spectre_gets_to_it() {
    let mut arena = Arena::quiet("objective=exorcismo").immortal();
    let bells = sites(&arena, SiteKind::HauntedBell);
    assert!(bells.len() == 3 && (0..3).all(|one| bells[one].distance(bells[(one + 1) % 3]) > 20.0));
    for (done, bell) in (1..).zip(bells) {
        arena.put(bell);
        let began = arena.stage.seconds();
        while arena.stage.objective.done < done {
            arena.stage.enemies.clear();
            arena.wait(DT);
        }
        assert_lasts(arena.stage.seconds() - began, 40.0);
    }
    assert!(arena.stage.objective.is_done());
}

#[test]
fn spectres_foul_the_bell_and_set_it_back() {
    let mut arena = Arena::quiet("objective=exorcismo").immortal();
    let bell = arena.site(SiteKind::HauntedBell).at;
    visit(&mut arena, &[bell], 20.0);
    assert!(arena.count(|event| matches!(event, Event::Sabotaged { .. })) >= 6);
    assert!(arena.site(SiteKind::HauntedBell).progress < 0.3);
}

#[test]
fn crystals_follow_whoever_touches_them_and_count_at_the_chalice() {
    let mut arena = Arena::quiet("objective=cosecha").immortal();
    let crystals = sites(&arena, SiteKind::Crystal);
    assert!(crystals.iter().any(|&at| is_walled_in(&arena, at)));
    visit(&mut arena, &crystals[..2], 0.2);
    assert_eq!(
        (arena.site(SiteKind::Crystal).state, arena.stage.objective.done),
        (SiteState::Following(Seat::FIRST), 0)
    );
    let chalice = arena.site(SiteKind::Chalice).at;
    let each = arena.data.tuning.objectives.crystal_seconds;
    visit(&mut arena, &[chalice], each * 3.0);
    assert!((2..=3).contains(&arena.stage.objective.done));
    visit(&mut arena, &crystals, 0.2);
    visit(&mut arena, &[chalice], each * crystals.len() as f32);
    assert!(arena.stage.objective.is_done());
}

#[test]
fn flasks_roses_and_mushrooms_are_collected() {
    for (secondary, kind) in
        [("frascos", Loot::Flask), ("rosas", Loot::Rose), ("hongos", Loot::Mushroom)]
    {
        let mut arena =
            Arena::quiet(&format!("class=monarca objective=mineria secondary={secondary}"))
                .immortal();
        arena.stage.sites.clear();
        arena.player().body.life = 10.0;
        let places = loot(&arena, kind);
        assert_eq!(places.iter().any(|&at| is_walled_in(&arena, at)), kind == Loot::Mushroom);
        visit(&mut arena, &places, 1.0);
        assert!(arena.stage.secondary.is_done(), "{secondary}");
        assert_eq!(
            (arena.players[0].body.life > 10.0, arena.xp.level > 1),
            (kind == Loot::Rose, kind == Loot::Mushroom)
        );
    }
}

#[test]
fn eggs_are_dug_out_of_the_rock() {
    let mut arena = Arena::quiet("secondary=huevos");
    for cell in arena.stage.map.cells() {
        if arena.stage.map.tile(cell) == Tile::Egg {
            arena.blast_walls(Seat::FIRST, centre_of(cell), 0.5, 1);
        }
    }
    arena.until(|arena| arena.stage.secondary.is_done());
    assert_eq!(arena.stage.secondary.done, 3);
}

#[test]
fn each_relic_chest_has_its_key() {
    let mut arena = Arena::quiet("objective=mineria secondary=cofres").immortal();
    let (keys, chests) = (loot(&arena, Loot::Key), sites(&arena, SiteKind::RelicChest));
    visit(&mut arena, &keys, 1.0);
    visit(&mut arena, &chests, 3.5);
    assert!(arena.stage.secondary.is_done() && chests.len() == 2);
}

#[test]
fn a_feather_falls_nearby_gives_speed_and_blows_away_after_30_seconds() {
    let mut arena = Arena::bare("");
    arena.stage.secondary = Goal::of(Secondary::Feathers, 5);
    arena.until(|arena| arena.lying(Loot::Feather) == 1);
    assert_near(arena.until(|arena| arena.lying(Loot::Feather) == 0), 30.0, 0.1);
    arena.until(|arena| arena.lying(Loot::Feather) == 1);
    let feather = loot(&arena, Loot::Feather);
    assert!(feather[0].distance(arena.players[0].body.at) <= 11.0);
    visit(&mut arena, &feather, 1.0);
    assert_eq!((arena.stage.secondary.done, arena.stat(Stat::Speed)), (1, 1.35));
}

#[test]
fn mercury_slips_from_the_magnet_and_must_be_cornered() {
    let mut arena = Arena::bare("");
    arena.stage.secondary = Goal::of(Secondary::Mercury, 1);
    arena.boost(Modifier::Add(Stat::Pickup, 10.0));
    let at = arena.near(3.0, 0.0);
    arena.drop_loot(Loot::Mercury, 1.0, at);
    assert_eq!(arena.clickable(at), None);
    arena.hold_until(Vec2::X, |arena| arena.stage.secondary.is_done());
    assert!(arena.player().body.at.x > 58.0);
}

#[test]
fn a_silver_bell_stays_hidden_until_it_rings() {
    let mut arena = Arena::quiet("objective=mineria secondary=campanitas").immortal();
    let hidden = arena.stage.director.hidden_bells.clone();
    assert_eq!(arena.lying(Loot::SilverBell), 0);
    visit(&mut arena, &hidden, 1.5);
    assert_eq!(arena.count(|event| matches!(event, Event::Chimed { .. })), 4);
    assert!(arena.stage.secondary.is_done());
}

fn at_half_the_bar(sets: &str) -> Arena {
    let mut arena = Arena::quiet(&format!("objective=mineria {sets}")).immortal();
    (arena.stage.director.supplied, arena.stage.wave_marks) = (false, Vec::new());
    arena.skip_to(299.0);
    arena.wait(0.9);
    assert!(sites(&arena, SiteKind::SupplyCircle).is_empty());
    arena.wait(0.2);
    arena
}

#[test]
fn the_circle_is_marked_once_at_half_the_bar_but_not_in_the_final_stage() {
    for (sets, circles) in [("", 1), ("stage=5", 0), ("danger=3 mutators=sin_suministros", 0)] {
        let mut arena = at_half_the_bar(sets);
        arena.wait(5.0);
        assert_eq!(sites(&arena, SiteKind::SupplyCircle).len(), circles, "{sets}");
    }
}

#[test]
fn the_cleared_circle_brings_a_coffin_with_a_relic_and_healing_for_all() {
    let mut arena = at_half_the_bar("players=2");
    let at = arena.site(SiteKind::SupplyCircle).at;
    arena.blast_walls(Seat::FIRST, at, 1.1, 2);
    arena.wait(DT);
    assert!((0.2..0.9).contains(&arena.site(SiteKind::SupplyCircle).progress));
    arena.blast_walls(Seat::FIRST, at, 2.0, 2);
    arena.wait(DT);
    arena.players.iter_mut().for_each(|player| player.body.life = 10.0);
    arena.put(at);
    assert_lasts(
        arena.until(|arena| arena.site(SiteKind::Coffin).state == SiteState::Waiting),
        4.0,
    );
    assert_lasts(arena.until(|arena| arena.site(SiteKind::Coffin).state == SiteState::Done), 2.0);
    for player in &arena.players {
        let choice = player.cards.choice.as_ref().unwrap();
        assert_eq!((choice.reason, choice.cards.len()), (Reason::Relic, 3));
        assert_near(player.body.life, 10.0 + player.stats[Stat::Life] / 4.0, 1e-3);
    }
}

#[test]
fn a_biome_has_6_to_8_veins_of_its_own_minerals_and_few_of_the_rest() {
    for biome in DATA.biomes.rows() {
        let arena = Arena::quiet(&format!("biome={} objective=caceria", biome.id));
        assert!((2..=3).contains(&biome.rich_in.len()));
        for mineral in Mineral::ALL {
            let veins = arena
                .stage
                .map
                .tiles
                .iter()
                .filter(|&&tile| tile == Tile::Mineral(mineral))
                .count();
            assert!(if biome.rich_in.contains(&mineral) { 6..=8 } else { 0..=1 }.contains(&veins));
        }
    }
}

#[test]
fn minerals_go_to_everyone_are_banked_at_the_bell_and_lost_in_a_fall() {
    let mut arena = Arena::bare("players=2");
    let mine = |arena: &mut Arena| {
        let vein = arena.wall(2, 2, Tile::Mineral(Mineral::Gem));
        arena.blast_walls(Seat::FIRST, centre_of(vein), 0.5, 1);
        arena.wait(1.0);
        assert!(
            arena.players.iter().all(|player| player.wallet.minerals[Mineral::Gem as usize] == 3)
        );
    };
    mine(&mut arena);
    arena.leave_by_the_bell();
    (0..2).for_each(|seat| arena.deal(Seat::new(seat), Deal::Ready).unwrap());
    mine(&mut arena);
    arena.players.iter_mut().for_each(|player| player.body.life = 0.0);
    arena.wait(DT);
    assert_eq!(arena.game.progress().minerals, [("gema".to_owned(), 3)].into());
}
