//! What sets each kind of enemy apart.

use glam::Vec2;

use super::{Arena, DATA, assert_lasts, assert_near};
use crate::{
    data::{EnemyKind, Link, Loot, Spawn},
    game::content,
    math::cell_of,
    rules::loot::drops,
    state::{Activity, Affix, Event, Rank, SiteKind, SiteState, Source, SpatialGrid, Tile},
};

fn facing(kind: &str, rank: Rank, east: f32) -> Arena {
    let mut arena = Arena::bare("class=campesino");
    let at = arena.near(east, 0.0);
    arena.enemy(kind, rank, at).affixes = Default::default();
    arena.stage.enemies[0].shield = 0.0;
    arena
}

fn is_hurt(arena: &Arena) -> bool {
    arena.players[0].life_share() < 1.0
}

#[test]
fn there_are_25_kinds_and_each_biome_has_its_own() {
    let (_, kinds) = content(&DATA).into_iter().find(|(kind, _)| *kind == "enemies").unwrap();
    assert_eq!(kinds.len(), 25);
    assert_eq!(DATA.enemies.rows().iter().filter(|kind| kind.bug.is_some()).count(), 3);
    for (biome, own) in DATA.biomes.rows().iter().zip([5, 3, 4, 4, 4]) {
        let name = |link: &Link<EnemyKind>| DATA.enemies[link.id()].id.as_str();
        let (archer, rest) = biome.horde.split_last().unwrap();
        assert_eq!(rest.len(), own, "{}", biome.id);
        assert_eq!(
            [&archer.enemy, &biome.swarm, &biome.elite].map(name),
            ["esqueleto_arquero", "murcielago", "caballero_muerte"]
        );
    }
}

#[test]
fn all_of_the_horde_is_small_enough_for_the_grid() {
    let mut horde = DATA.biomes.rows().iter().flat_map(|biome| &biome.horde);
    let largest = |spawn: &Spawn| DATA.enemies[spawn.enemy.id()].radius * Rank::MiniElite.scale();
    assert!(horde.all(|spawn| largest(spawn) <= SpatialGrid::SMALL));
}

#[test]
fn an_archer_keeps_off_and_its_arrow_can_be_stepped_away_from() {
    for (way, hit) in [(Vec2::ZERO, true), (Vec2::Y, false)] {
        let mut arena = facing("esqueleto_arquero", Rank::Horde, 9.0);
        arena.until(|arena| !arena.stage.shots.is_empty());
        arena.hold_until(way, |arena| arena.stage.shots.is_empty());
        assert!(
            is_hurt(&arena) == hit
                && arena.stage.enemies[0].at.distance(arena.players[0].body.at) > 5.0
        );
    }
}

#[test]
fn spiders_come_out_of_the_walls() {
    let mut arena = Arena::quiet("biome=catacumbas objective=mineria").immortal();
    let (spider, at) = (arena.data.enemies.find("arana_cripta"), arena.near(0.0, 0.0));
    arena.raise(spider, 20, at);
    let in_walls = |arena: &Arena| {
        arena
            .stage
            .enemies
            .iter()
            .filter(|enemy| !arena.stage.map.is_open(cell_of(enemy.at)))
            .count()
    };
    assert!(in_walls(&arena) >= 15);
    arena.wait(1.0);
    assert_eq!((arena.stage.enemies.len(), in_walls(&arena)), (20, 0));
}

#[test]
fn spectres_pass_through_walls() {
    let mut arena = facing("espectro", Rank::Horde, 6.0);
    (-29..=29).for_each(|south| _ = arena.wall(3, south, Tile::Hard));
    assert!(arena.until(is_hurt) < 5.0);
}

#[test]
fn a_lackey_blows_itself_up() {
    let mut arena = facing("lacayo", Rank::Horde, 4.0);
    arena.until(|arena| arena.stage.enemies.is_empty());
    assert!(is_hurt(&arena));
}

#[test]
fn a_lesser_vampire_teleports_to_its_mark() {
    let mut arena = facing("vampiro_menor", Rank::Horde, 7.9);
    arena.until(|arena| !arena.stage.hazards.is_empty());
    let to = arena.stage.hazards[0].at;
    arena.until(|arena| arena.heard.iter().any(|event| matches!(event, Event::Teleported { .. })));
    assert_eq!(arena.stage.enemies[0].at, to);
}

#[test]
fn a_brides_charm_draws_a_player_in_even_against_the_stick() {
    let mut arena = facing("novia", Rank::Horde, 4.9);
    arena.until(|arena| arena.players[0].body.charm.is_some());
    let before = arena.player().body.at;
    assert_lasts(arena.hold_until(Vec2::NEG_X, |arena| arena.players[0].body.charm.is_none()), 1.4);
    assert!(arena.player().body.at.x > before.x + 0.5);
}

#[test]
fn the_worm_comes_out_of_the_ground_where_the_player_stood() {
    let mut arena = facing("gusano_sangre", Rank::Boss, 12.0);
    arena.until(is_hurt);
    assert!(matches!(arena.stage.enemies[0].activity, Activity::Rising { .. }));
    assert_eq!(arena.stage.enemies[0].at, arena.players[0].body.at);
}

#[test]
fn every_move_of_every_champion_is_announced_on_the_floor_for_most_of_a_second() {
    for biome in DATA.biomes.rows() {
        for kind in [&biome.guardian, &biome.boss].map(|link| &DATA.enemies[link.id()]) {
            for (turn, step) in kind.moves.iter().enumerate() {
                let mut arena = facing(&kind.id, Rank::Boss, 2.9);
                let champion = &mut arena.stage.enemies[0];
                (champion.phase, champion.ai.next_move) = (step.phase, turn as u8);
                arena.wait(0.1);
                assert_eq!(usize::from(arena.stage.enemies[0].ai.next_move), turn + 1);
                arena.wait(0.7);
                assert!(!arena.stage.hazards.is_empty() && !is_hurt(&arena), "{} {turn}", kind.id);
            }
        }
        assert!(DATA.enemies[biome.boss.id()].phases.len() >= 2);
    }
}

fn elite(affix: Option<Affix>, east: f32) -> Arena {
    let mut arena = facing("zombi", Rank::Elite, east);
    let elite = &mut arena.stage.enemies[0];
    elite.life /= 2.0;
    affix.into_iter().for_each(|affix| elite.affixes[affix as usize] = true);
    arena
}

#[test]
fn each_modifier_of_an_elite_has_its_effect() {
    assert!(elite(Some(Affix::Fast), 9.0).until(is_hurt) < elite(None, 9.0).until(is_hurt) * 0.8);
    let life_after = |affix, east| {
        let mut arena = elite(affix, east);
        arena.wait(3.0);
        arena.stage.enemies[0].life
    };
    assert!(life_after(Some(Affix::Regenerating), 20.0) > life_after(None, 20.0));
    assert!(life_after(Some(Affix::Vampiric), 1.0) > life_after(Some(Affix::Vampiric), 20.0));
    let mut arena = elite(Some(Affix::Explosive), 2.0);
    arena.slay(Rank::Elite);
    assert!(arena.until(is_hurt) > 1.0);

    let mut arena = Arena::bare("");
    let at = arena.near(20.0, 0.0);
    while !arena.enemy("caballero_muerte", Rank::Elite, at).has(Affix::Shielded) {
        arena.stage.enemies.clear();
    }
    arena.wound(0, 20.0, Source::default());
    assert_eq!(arena.wounds(), [0.0]);
}

#[test]
fn mini_elites_come_from_stage_2_with_2_point_4_times_the_life_and_are_no_elites() {
    let horde = |stage: u8| {
        let mut arena = Arena::bare(&format!("stage={stage}"));
        let (zombie, at) = (arena.data.enemies.find("zombi"), arena.near(15.0, 0.0));
        arena.raise(zombie, 250, at);
        arena
    };
    assert!(horde(1).ranked(Rank::MiniElite).is_empty());
    let mut arena = horde(2);
    assert_near(
        arena.ranked(Rank::MiniElite)[0].life / arena.ranked(Rank::Horde)[0].life,
        2.4,
        1e-4,
    );
    arena.slay(Rank::MiniElite);
    assert_eq!((arena.players[0].tally.kills, arena.players[0].tally.elites), (1, 0));
    let (zombie, at) = (arena.stage.enemies[0].kind, arena.near(15.0, 0.0));
    (0..100).for_each(|_| _ = drops::spoils(&mut arena.world(), zombie, Rank::MiniElite, at));
    assert!((3..50).contains(&arena.lying(Loot::Gold)) && arena.stage.pickups.len() > 55);
}

#[test]
fn a_cursed_chest_opens_by_staying_and_brings_a_fight_with_its_prize() {
    let mut arena = Arena::quiet("objective=mineria").immortal();
    arena.stage.pickups.clear();
    arena.put(arena.site(SiteKind::CursedChest).at - Vec2::Y * 0.9);
    assert_lasts(
        arena.until(|arena| arena.site(SiteKind::CursedChest).state == SiteState::Done),
        3.0,
    );
    assert!(
        arena.lying(Loot::Chest) == 1
            && arena.ranked(Rank::Elite).len() == 1
            && arena.stage.enemies.len() > 5
    );
}

#[test]
fn a_stage_has_3_or_4_rats_sometimes_a_golden_one_and_from_stage_2_a_robber() {
    for stage in [1, 2] {
        let (mut arena, mut golden) = (Arena::bare(&format!("stage={stage}")), 0);
        for _ in 0..100 {
            arena.schedule_bugs();
            let bugs = std::mem::take(&mut arena.stage.director.bugs);
            let count =
                |id: &str| bugs.iter().filter(|bug| arena.data.enemies[bug.1].id == id).count();
            assert!((3..=4).contains(&count("rata_tesoro")) && count("ladron_tumbas") == stage - 1);
            golden += count("rata_dorada");
        }
        assert!((10..40).contains(&golden));
    }
}

fn with_bug(kind: &str) -> Arena {
    let mut arena = Arena::bare("");
    let kind = arena.data.enemies.find(kind).unwrap();
    arena.stage.director.bugs.push((0.0, kind));
    arena.until(|arena| !arena.stage.enemies.is_empty());
    arena
}

#[test]
fn a_loot_bug_flees_never_bites_and_sinks_with_all_it_carries() {
    let mut arena = with_bug("rata_tesoro");
    arena.put(arena.stage.enemies[0].at);
    arena.wait(4.0);
    assert!(arena.stage.enemies[0].at.distance(arena.players[0].body.at) > 6.0 && !is_hurt(&arena));
    assert_near(arena.until(|arena| arena.stage.enemies.is_empty()), 13.6, 0.3);
    assert!(arena.stage.pickups.is_empty());
}

#[test]
fn a_loot_bug_that_is_caught_drops_its_hoard() {
    let [rat, golden, robber] = ["rata_tesoro", "rata_dorada", "ladron_tumbas"].map(|kind| {
        let mut arena = with_bug(kind);
        arena.slay(Rank::Bug);
        arena
    });
    assert!(rat.lying(Loot::Gold) > 0 && golden.lying(Loot::Gold) > 3 * rat.lying(Loot::Gold));
    assert_eq!((robber.lying(Loot::Chest), robber.lying(Loot::Equipment)), (1, 1));
}
