//! Two to four players.

use super::*;

#[test]
fn each_extra_player_brings_more_of_everything() {
    let (one, four) = (Arena::quiet(""), Arena::quiet("players=4"));
    assert_near(four.pressure().life / one.pressure().life, 2.14, 1e-4);
    assert_near(four.pressure().numbers / one.pressure().numbers, 2.8, 1e-4);
    assert_eq!((one.enemy_cap(), one.stage.map.side), (260, 68));
    assert_eq!((four.enemy_cap(), four.stage.map.side), (470, 86));
}

#[test]
fn experience_is_shared_and_loot_is_split() {
    let mut arena = Arena::bare("players=2");
    arena.players[1].at = arena.near(15.0, 0.0);
    let at = arena.near(1.0, 0.0);
    arena.drop_loot(Loot::GreenSoul, 8.0, at);
    arena.drop_loot(Loot::Iron, 6.0, at);
    arena.wait(1.0);
    assert!(arena.players.iter().all(|player| player.choice.is_some() && player.purse.iron == 3.0));
}

#[test]
fn a_chooser_is_protected_while_the_game_goes_on_and_gets_the_first_card_after_13_seconds() {
    let mut arena = Arena::bare("players=2");
    arena.gain_experience(8.0);
    arena.wait(DT);
    let card = arena.players[1].choice.as_ref().unwrap().cards[0];
    assert!(!arena.hurt(1, 10.0));
    assert_lasts(arena.until(|arena| arena.players[1].choice.is_none()), 13.0);
    assert!(arena.heard.contains(&Event::Took { seat: 1, card }) && arena.stage.seconds() > 12.9);
}

#[test]
fn a_teammate_revives_whoever_is_down_and_the_last_to_fall_loses() {
    let mut arena = Arena::bare("players=2");
    arena.players[1].at = arena.near(6.0, 0.0);
    arena.hurt(1, 1e4);
    arena.wait(5.0);
    assert!(!arena.players[1].is_up() && arena.results.is_none());
    arena.put(arena.near(5.0, 0.0));
    assert_lasts(arena.until(|arena| arena.players[1].is_up()), 3.0);
    arena.wait(4.0);
    (0..2).for_each(|seat| _ = arena.hurt(seat, 1e4));
    arena.wait(DT);
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Fell);
}

#[test]
fn whoever_misses_the_bell_loses_the_haul_and_goes_on_at_half_life() {
    let mut arena = Arena::bare("players=2");
    arena.players.iter_mut().for_each(|player| (player.purse.iron, player.life) = (9.0, 10.0));
    arena.call_bell();
    arena.put(arena.stage.bell.as_ref().unwrap().at);
    arena.until(|arena| arena.phase() == Phase::Forge);
    arena.deal(0, Deal::Ready).unwrap();
    assert_eq!(arena.phase(), Phase::Forge);
    arena.deal(1, Deal::Ready).unwrap();
    let [lucky, late] = &arena.players[..] else { unreachable!() };
    assert_eq!((lucky.purse.iron, late.purse.iron, late.life_share()), (9.0, 0.0, 0.5));
    assert_near(lucky.life, 10.0 + 0.35 * lucky.stats[Stat::Life], 1e-3);
}
