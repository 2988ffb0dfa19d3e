//! The nine classes that have to be earned.

use super::as_class;
use crate::{
    data::{Element, Stat, Status},
    math::centre_of,
    rules::tests::{Arena, DATA, assert_lasts},
    state::{Rank, Seat, Tile},
};

#[test]
fn each_starts_with_its_own_weapon() {
    for (class, weapon) in [
        ("caballero", "maza"),
        ("cazador", "ballesta"),
        ("herrero", "martillo"),
        ("alquimista", "frascos_acidos"),
        ("sepulturero", "pala"),
        ("inquisidor", "incensario"),
        ("verdugo", "hacha"),
        ("bruja", "baston_de_cuervos"),
        ("juglar", "laud"),
    ] {
        let arena = Arena::real(&format!("class={class} body=ella"));
        assert_eq!(DATA.weapons[arena.players[0].build.weapons[0].id].id, weapon);
    }
}

#[test]
fn the_knights_shield_charges_and_stops_one_blow() {
    let mut arena = as_class("caballero");
    assert!(arena.stat(Stat::Armour) >= 5.0);
    assert_lasts(arena.until(|arena| arena.players[0].body.shield == 1), 12.0);
    assert!(!arena.hurt(Seat::FIRST, 10.0));
    arena.wait(1.0);
    assert!(arena.hurt(Seat::FIRST, 10.0));
}

#[test]
fn the_knight_charges_through_enemies_unharmed() {
    let mut arena = as_class("caballero");
    let goal = arena.near(0.0, 6.0);
    arena.dummy(0.3, 3.0);
    arena.press_ability();
    arena.wait(0.2);
    assert!(!arena.hurt(Seat::FIRST, 10.0));
    arena.until(|arena| arena.players[0].body.dash.is_none());
    assert!(arena.players[0].body.at.distance(goal) < 0.3);
    assert_eq!(arena.hits(), [arena.might() * 3.0]);
}

#[test]
fn every_blow_on_one_that_the_hunter_marked_is_critical() {
    let mut arena = as_class("cazador");
    arena.arm("ballesta");
    arena.dummy(3.0, 0.0);
    arena.until(|arena| arena.stage.enemies[0].suffers(Status::Mark));
    let plain = arena.hits()[0];
    arena.wait(1.9);
    let marked = arena.hits();
    assert!(!marked.is_empty() && marked.iter().all(|&hit| hit == plain * 2.0));
}

#[test]
fn the_hunters_hook_pulls_to_the_wall_most_nearly_ahead() {
    let mut arena = as_class("cazador");
    let wall = arena.wall(6, 0, Tile::Hard);
    arena.wall(0, -4, Tile::Hard);
    arena.press_ability();
    assert!(arena.until(|arena| arena.players[0].body.dash.is_none()) < 0.5);
    assert!(arena.players[0].body.at.distance(centre_of(wall)) < 1.0);
}

#[test]
fn the_smith_builds_turrets_platforms_and_traps() {
    let mut arena = as_class("herrero");
    arena.dummy(6.0, 0.0);
    arena.wait(15.0);
    assert_eq!(["torreta", "plataforma"].map(|kind| arena.allies_called(kind)), [1, 1]);
    assert!(arena.stage.shots.iter().any(|shot| DATA.shots[shot.kind].id.as_str() == "Snare"));
    assert!(arena.is_wounded(0));
    arena.until(|arena| arena.stat(Stat::AttackSpeed) == 1.2);
    arena.press_ability();
    assert_eq!(arena.allies_called("torreta_pesada"), 1);
}

#[test]
fn only_two_different_potions_in_a_row_mix() {
    let mut arena = as_class("alquimista");
    let at = arena.near(3.0, 0.0);
    let mut throw = |element| {
        arena.stage.pools.clear();
        arena.trigger_potion(Seat::FIRST, element, at);
        arena.resolve_effects();
        !arena.stage.pools.is_empty()
    };
    let potions = [Element::Poison, Element::Poison, Element::Holy, Element::Poison];
    assert_eq!(potions.map(&mut throw), [false, false, true, false]);
}

#[test]
fn the_alchemist_mixes_from_the_start_and_hides_in_smoke() {
    let mut arena = as_class("alquimista");
    arena.arm("frascos_acidos");
    arena.dummy(3.0, 0.0);
    assert!(arena.until(|arena| !arena.stage.pools.is_empty()) < 5.0);
    arena.press_ability();
    arena.wait(1.5);
    assert!(!arena.hurt(Seat::FIRST, 10.0));
}

#[test]
fn the_gravedigger_raises_the_slain_and_an_army() {
    let mut arena = as_class("sepulturero");
    for _ in 0..10 {
        arena.dummy(4.0, 0.0);
        arena.slay(Rank::Horde);
    }
    assert_eq!(arena.allies_called("esqueleto_aliado"), 1);
    assert!(arena.stage.allies[0].at.distance(arena.near(4.0, 0.0)) < 1.0);
    arena.press_ability();
    assert_eq!(arena.allies_called("soldado_de_hueso"), 6);
}

#[test]
fn the_inquisitors_aura_burns_enemies_and_heals_friends() {
    let mut arena = Arena::bare("class=inquisidor players=2");
    arena.players[1].body.life = 50.0;
    arena.dummy(2.0, 0.0);
    arena.dummy(10.0, 0.0);
    arena.until(|arena| arena.stage.enemies[0].suffers(Status::Burn));
    arena.until(|arena| arena.players[1].body.life > 50.0);
    assert!(!arena.is_wounded(1));
    arena.press_ability();
    assert!(arena.is_wounded(1));
}

#[test]
fn the_executioner_finishes_the_wounded() {
    let mut arena = as_class("verdugo");
    arena.arm("hacha");
    arena.dummy(2.0, 0.2).life = 19_000.0;
    arena.dummy(2.0, -0.6).life = 45_000.0;
    arena.wait(2.0);
    assert_eq!(arena.stage.enemies.len(), 1);
    arena.press_ability();
    assert!(arena.stage.enemies.is_empty());
}

#[test]
fn the_frightened_run_from_the_executioner() {
    let mut arena = as_class("verdugo").immortal();
    let at = arena.near(2.0, 0.0);
    arena.enemy("zombi", Rank::Horde, at);
    arena.until(|arena| arena.stage.enemies[0].suffers(Status::Fear));
    arena.wait(0.9);
    assert!(arena.stage.enemies[0].at.distance(arena.players[0].body.at) > 1.4);
}

#[test]
fn the_witchs_curses_pile_up_and_make_blows_harder() {
    let mut arena = as_class("bruja");
    arena.arm("horca");
    arena.dummy(2.0, 0.0);
    arena.wait(5.0);
    let hits = arena.hits();
    assert!(hits.len() > 4 && hits.is_sorted_by(|a, b| a < b), "{hits:?}");
}

#[test]
fn the_witch_has_crows_that_fight_and_a_cursing_totem() {
    let mut arena = as_class("bruja");
    arena.dummy(3.0, 0.0);
    arena.until(|arena| arena.is_wounded(0));
    assert!(
        arena.allies_called("cuervo_de_bruja") == 1
            && !arena.stage.enemies[0].suffers(Status::Curse)
    );
    arena.press_ability();
    arena.wait(3.0);
    assert!(arena.stage.enemies[0].statuses[Status::Curse as usize] > 4.0);
}

#[test]
fn the_minstrels_songs_hearten_friends_and_stun_enemies() {
    let mut arena = Arena::bare("class=juglar players=2").immortal();
    let at = arena.near(2.0, 0.0);
    arena.enemy("zombi", Rank::Horde, at);
    arena.until(|arena| arena.stage.enemies[0].suffers(Status::Stun));
    arena.until(|arena| arena.players[1].stats[Stat::AttackSpeed] > 1.0);
}

#[test]
fn the_ballad_turns_enemies_on_their_own() {
    let mut arena = as_class("juglar");
    let at = arena.near(3.0, 0.0);
    arena.enemy("zombi", Rank::Horde, at);
    arena.dummy(5.0, 0.0);
    arena.press_ability();
    arena.wait(3.0);
    assert!(arena.is_wounded(1) && arena.stat(Stat::Damage) == 1.3);
    assert_eq!(arena.players[0].life_share(), 1.0);
}
