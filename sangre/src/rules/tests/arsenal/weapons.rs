//! The ways of particular weapons, the special tags, and statuses.

use glam::Vec2;

use super::armed_with;
use crate::{
    data::{Element, Modifier, Number, Stat, Status, Tag},
    math::{DT, SIDES, centre_of},
    rules::tests::{Arena, DATA, assert_near},
    state::{Card, Enemy, Flight, Rank, Seat, Shot, Tile},
};

/// Gives the first weapon's cursed overcharge with that tag.
fn curse(arena: &mut Arena, tag: Tag) {
    let overcharges = &DATA.weapons[arena.players[0].build.weapons[0].id].overcharges;
    let index = overcharges.iter().position(|it| it.curse == Some(tag)).unwrap() as u8;
    arena.give(Card::Overcharge { slot: 0, index });
}

fn shots(arena: &mut Arena) -> Vec<Shot> {
    arena.until(|arena| !arena.stage.shots.is_empty());
    arena.stage.shots.clone()
}

#[test]
fn the_mining_charge_goes_for_a_vein_and_else_for_the_crowd() {
    let mut arena = armed_with("carga_minera");
    arena.dummy(-5.0, 0.0);
    let vein = arena.wall(5, 0, Tile::Gold);
    arena.until(|arena| arena.stage.map.is_open(vein));
    assert!(!arena.is_wounded(0));
    arena.until(|arena| arena.is_wounded(0));
}

#[test]
fn bombs_break_soft_rock_and_veins_but_not_hard_rock() {
    for bomb in ["bomba", "bomba_de_racimo", "carga_minera"] {
        for (tile, breaks) in [(Tile::Soft, true), (Tile::Iron, true), (Tile::Hard, false)] {
            let mut arena = armed_with(bomb);
            let wall = arena.wall(5, 0, tile);
            arena.dummy(0.0, 0.0).at = centre_of(wall) - Vec2::X * 0.8;
            arena.until(|arena| arena.players[0].tally.damage_dealt > 0.0);
            assert_eq!(arena.stage.map.is_open(wall), breaks, "{bomb} on {tile:?}");
        }
    }
}

#[test]
fn oil_frost_and_brimstone_leave_their_ground() {
    for (weapon, element, east) in [
        ("aceite_hirviendo", Element::Fire, 4.0),
        ("frasco_de_escarcha", Element::Frost, 4.0),
        ("humo_de_azufre", Element::Poison, 0.0),
    ] {
        let mut arena = armed_with(weapon);
        arena.dummy(4.0, 0.0);
        arena.until(|arena| !arena.stage.pools.is_empty());
        let pool = &arena.stage.pools[0];
        assert!(
            pool.element == element && pool.at.distance(arena.near(east, 0.0)) < 0.1,
            "{weapon}"
        );
    }
}

#[test]
fn caltrops_prick_bleed_and_slow_three_at_a_time() {
    let mut arena = armed_with("abrojos");
    arena.dummy(6.0, 0.0);
    let caltrop = shots(&mut arena).remove(0);
    arena.stage.shots.truncate(1);
    (0..5).for_each(|_| arena.dummy(0.0, 0.0).at = caltrop.at);
    arena.heard.clear();
    arena.wait(DT);
    let pricked = |it: &&Enemy| it.suffers(Status::Bleed) && it.suffers(Status::Cold);
    assert_eq!(arena.stage.enemies.iter().filter(pricked).count(), 3);
    assert_eq!(arena.stage.shots[0].at, caltrop.at);
}

#[test]
fn a_bear_trap_holds_only_the_first_to_step_on_it() {
    let mut arena = armed_with("cepos");
    arena.dummy(6.0, 0.0);
    let trap = shots(&mut arena).remove(0);
    arena.stage.shots.truncate(1);
    (0..2).for_each(|_| arena.enemy("zombi_gordo", Rank::Horde, trap.at).life = 1e3);
    arena.wait(0.2);
    let held = arena.stage.enemies[1..].iter().filter(|enemy| enemy.suffers(Status::Stun));
    assert_eq!((held.count(), arena.stage.shots.len()), (1, 0));
}

#[test]
fn the_standing_crossbow_waits_for_the_player_to_stand_still() {
    let mut arena = armed_with("ballesta_de_pie");
    arena.dummy(0.0, 5.0);
    for way in [Vec2::X, -Vec2::X, Vec2::X, -Vec2::X] {
        arena.hold(way, 1.5);
    }
    assert!(arena.stage.allies.is_empty());
    assert!(arena.until(|arena| !arena.stage.allies.is_empty()) < 1.0);
    arena.until(|arena| arena.is_wounded(0));
}

#[test]
fn crows_and_bats_circle_the_player_and_dive() {
    for weapon in ["cuervos_cazadores", "murcielagos_guardianes"] {
        let mut arena = armed_with(weapon);
        arena.dummy(7.3, 0.0);
        shots(&mut arena);
        arena.wait(2.0);
        let circling =
            |shot: &Shot| (0.7..2.0).contains(&shot.at.distance(arena.players[0].body.at));
        assert!(arena.stage.shots.iter().all(circling) && !arena.is_wounded(0), "{weapon}");
        arena.stage.enemies[0].at = arena.near(3.4, 0.0);
        assert!(arena.until(|arena| arena.is_wounded(0)) < 1.0, "{weapon}");
    }
}

#[test]
fn the_whip_lashes_the_nearest_behind() {
    let mut arena = armed_with("latigo_de_espinas");
    for (east, south) in [(0.0, 1.5), (2.0, -2.0), (-3.0, -2.0)] {
        arena.dummy(east, south);
    }
    arena.wait(3.0);
    assert_eq!([0, 1, 2].map(|index| arena.is_wounded(index)), [false, true, false]);
}

#[test]
fn the_blood_ray_pierces_and_comes_back_off_a_wall() {
    let mut arena = armed_with("rayo_de_sangre");
    (-1..=1).for_each(|south| _ = arena.wall(6, south, Tile::Hard));
    arena.dummy(2.0, 0.0);
    arena.dummy(4.0, 0.0);
    arena.wait(2.6);
    let damage = arena.armed(0)[Number::Damage];
    assert_eq!(arena.hits().iter().filter(|&&hit| hit == damage).count(), 4);
}

#[test]
fn the_fire_lance_turns_right_round() {
    let mut arena = armed_with("lanza_de_fuego");
    SIDES.iter().for_each(|side| _ = arena.dummy(side.x as f32 * 3.0, side.y as f32 * 3.0));
    arena.wait(0.5);
    assert!(!(0..4).all(|index| arena.is_wounded(index)));
    arena.wait(2.5);
    assert!((0..4).all(|index| arena.is_wounded(index)));
}

#[test]
fn the_shotgun_fans_six_pellets_at_short_range() {
    let mut arena = armed_with("perdigonera");
    arena.dummy(6.0, 0.0);
    arena.wait(3.0);
    assert!(arena.stage.shots.is_empty() && !arena.is_wounded(0));
    arena.dummy(4.0, 0.0);
    let angles: Vec<_> = shots(&mut arena).iter().map(|shot| shot.velocity.to_angle()).collect();
    assert!(angles.len() == 6 && angles.is_sorted_by(|a, b| a < b));
}

#[test]
fn two_handed_also_attacks_backwards() {
    for weapon in ["espada_larga", "estacas", "hoz", "aceite_hirviendo"] {
        let mut arena = armed_with(weapon);
        curse(&mut arena, Tag::TwoHanded);
        arena.dummy(2.0, 0.0);
        arena.dummy(-2.3, 0.0);
        arena.until(|arena| arena.is_wounded(0));
        arena.wait(0.3);
        assert!(arena.is_wounded(1), "{weapon}");
    }
}

#[test]
fn a_sidearm_helps_the_other_weapons_and_a_favourite_hinders_them() {
    for (weapon, tag, factor) in [("cetro", Tag::Sidearm, 1.2), ("horca", Tag::Favourite, 0.7)] {
        let mut arena = armed_with(&format!("{weapon} arco"));
        let before = arena.armed(1)[Number::Damage];
        curse(&mut arena, tag);
        assert_near(arena.armed(1)[Number::Damage], before * factor, 1e-3);
    }
}

#[test]
fn a_big_shot_is_all_the_shots_in_one() {
    let mut arena = armed_with("estacas");
    let plain = arena.armed(0);
    curse(&mut arena, Tag::BigShot);
    arena.dummy(4.0, 0.0);
    let [shot] = &shots(&mut arena)[..] else { panic!("more than one shot") };
    assert_near(shot.blow.damage, plain[Number::Damage] * 3.0 * 1.15, 1e-3);
    assert_near(shot.radius, plain[Number::Size] * 1.5, 1e-3);
    assert!(matches!(shot.flight, Flight::Straight { pierce: 3, .. }));
}

#[test]
fn potency_puts_more_on_and_status_damage_makes_it_hurt_more() {
    let burn = |stat| {
        let mut arena = armed_with("hierro_candente");
        arena.boost(Modifier::Add(stat, 0.5));
        arena.dummy(2.0, 0.0);
        arena.until(|arena| arena.is_wounded(0));
        arena.player().build.weapons.clear();
        let blow = arena.hits()[0];
        arena.stage.enemies[0].ai.afflicted_by.slot = None;
        let charges = arena.stage.enemies[0].statuses[Status::Burn as usize];
        arena.wait(10.0);
        (charges, (arena.wounds()[0] - blow) / blow)
    };
    let (plain, potent, cruel) = (burn(Stat::Luck), burn(Stat::Potency), burn(Stat::StatusDamage));
    assert_near(potent.0, plain.0 * 1.5, 1e-3);
    assert_near(cruel.0, plain.0, 1e-3);
    assert_near(cruel.1, plain.1 * 1.5, 0.01);
}

#[test]
fn a_relic_makes_projectiles_bounce() {
    let mut arena = armed_with("daga");
    arena.dummy(0.0, 3.0);
    arena.dummy(4.0, 7.0);
    arena.wait(3.0);
    assert!(!arena.is_wounded(1));
    arena.gain("canica_del_diablo");
    arena.until(|arena| arena.is_wounded(1));
}

#[test]
fn dodge_echo_and_duration_do_what_they_are_called() {
    let mut arena = armed_with("horca abrojos");
    for stat in [Stat::Dodge, Stat::Echo, Stat::Duration] {
        arena.boost(Modifier::Add(stat, 0.5));
    }
    assert_eq!(arena.armed(1)[Number::Seconds], 9.0);
    let blows = (0..200).filter(|_| {
        arena.player().body.untouchable = 0.0;
        arena.hurt(Seat::FIRST, 0.01)
    });
    assert!((80..120).contains(&blows.count()));
    arena.player().build.weapons.truncate(1);
    arena.dummy(2.0, 0.0);
    arena.wait(72.0);
    assert!(arena.hits().len() > 140, "without an echo there are 100");
}

#[test]
fn the_phoenix_feather_saves_a_life_once() {
    let mut arena = armed_with("");
    arena.gain("pluma_de_fenix");
    arena.hurt(Seat::FIRST, 1e4);
    arena.wait(1.0);
    assert_eq!(arena.players[0].body.life, 41.0);
    arena.hurt(Seat::FIRST, 1e4);
    assert!(!arena.players[0].is_up());
}

#[test]
fn the_wide_pick_digs_both_sides_at_60_percent() {
    let mut arena = armed_with("");
    arena.gain("pico_ancho");
    let walls = [-1, 0, 1].map(|south| arena.wall(1, south, Tile::Hard));
    arena.hold_until(Vec2::X, |arena| arena.stage.map.is_open(walls[1]));
    let map = &arena.stage.map;
    [walls[0], walls[2]]
        .iter()
        .for_each(|&it| assert_near(map.cracks[map.index(it).unwrap()], 0.6, 0.05));
}

#[test]
fn the_cartridges_blow_up_the_seventh_wall() {
    let mut arena = armed_with("");
    arena.gain("cartuchos_de_minero");
    let row: Vec<_> = (1..=7).map(|east| arena.wall(east, 0, Tile::Soft)).collect();
    let beside = [arena.wall(6, 1, Tile::Gold), arena.wall(7, -1, Tile::Soft)];
    arena.dummy(8.5, 0.0);
    arena.hold_until(Vec2::X, |arena| arena.stage.map.is_open(row[5]));
    assert!(!beside.iter().any(|&cell| arena.stage.map.is_open(cell)));
    arena.hold_until(Vec2::X, |arena| arena.stage.map.is_open(row[6]));
    assert!(beside.iter().all(|&cell| arena.stage.map.is_open(cell)) && arena.is_wounded(0));
}
