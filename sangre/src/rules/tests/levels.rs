//! Weapons firing, experience and cards.

use glam::Vec2;

use super::{Arena, assert_near};
use crate::{
    data::{Gait, Loot, Modifier, Rarity, Stat},
    math::DT,
    state::{Card, Command, Event, Rank, Reason, Refusal, Seat},
};

fn level_up(arena: &mut Arena) -> Vec<Card> {
    let needed = arena.data.tuning.levels.to_leave(arena.xp.level) - arena.xp.points;
    arena.gain_experience(needed + 0.01);
    arena.wait(DT);
    cards(arena)
}

fn cards(arena: &Arena) -> Vec<Card> {
    arena.players[0].cards.choice.as_ref().unwrap().cards.clone()
}

#[test]
fn a_weapon_fires_by_itself_at_the_nearest_enemy() {
    let mut arena = Arena::bare("class=campesino");
    arena.arm("arco");
    arena.dummy(6.0, 0.0);
    arena.dummy(-4.0, 0.0);
    arena.wait(3.0);
    assert!(matches!(arena.wounds()[..], [0.0, (1.0..)]));
}

#[test]
fn a_spear_goes_where_the_player_faces() {
    let mut arena = Arena::bare("class=campesino");
    arena.arm("lanza");
    arena.dummy(1.5, 0.0);
    arena.dummy(0.0, 3.5);
    arena.wait(3.0);
    assert!(matches!(arena.wounds()[..], [0.0, (1.0..)]));
}

#[test]
fn a_hit_makes_an_enemy_flash_and_recoil() {
    let mut arena = Arena::bare("");
    arena.arm("espada_larga");
    arena.dummy(1.5, 0.0).ai.gait = Gait::Walks;
    arena.until(|arena| arena.stage.enemies[0].hit_tick > 0);
    arena.wait(0.5);
    assert!(arena.stage.enemies[0].at.x > arena.near(2.0, 0.0).x);
}

#[test]
fn no_fifth_weapon_is_offered() {
    let mut arena = Arena::bare("");
    for weapon in ["espada_larga", "arco", "hoz"] {
        arena.arm(weapon);
    }
    assert!(!arena.weapon_deck(Seat::FIRST).is_empty());
    arena.arm("daga");
    assert!(arena.weapon_deck(Seat::FIRST).is_empty());
}

#[test]
fn leaving_weapon_level_n_takes_80_n_to_the_1_point_6() {
    let mut arena = Arena::bare("");
    arena.arm("arco");
    arena.arm("hoz");
    for (level, needed) in [(1, 80.0), (2, 242.5), (3, 464.0)] {
        arena.train(Seat::FIRST, 0, needed - 1.0);
        assert_eq!(arena.player().build.weapons[0].level, level);
        arena.train(Seat::FIRST, 0, 1.1);
        assert_eq!(arena.player().build.weapons[0].level, level + 1);
    }
    assert_eq!(arena.player().build.weapons[1].level, 1);
}

#[test]
fn a_weapon_learns_from_its_own_kills() {
    let mut arena = Arena::bare("");
    arena.arm("arco");
    arena.arm("espada_larga");
    arena.dummy(8.0, 0.0).life = 1.0;
    arena.until(|arena| arena.stage.enemies.is_empty());
    let learnt: Vec<_> = arena.player().build.weapons.iter().map(|held| held.experience).collect();
    assert!(matches!(learnt[..], [(0.1..), 0.0]));
}

#[test]
fn leaving_level_n_takes_7_plus_6_and_0_point_42_squared() {
    for (level, needed) in [(1, 7.0), (2, 13.42), (11, 109.0)] {
        let mut arena = Arena::bare("");
        arena.xp.level = level;
        arena.gain_experience(needed - 0.01);
        assert_eq!(arena.xp.level, level);
        arena.gain_experience(0.02);
        assert_eq!(arena.xp.level, level + 1);
    }
}

#[test]
fn souls_are_blue_green_and_red_by_their_worth() {
    let mut arena = Arena::bare("");
    let at = arena.near(1.0, 0.0);
    for worth in [1.0, 4.0, 20.0] {
        arena.drop_soul(worth, at);
    }
    let colours: Vec<_> = arena.stage.pickups.iter().map(|soul| soul.loot).collect();
    assert_eq!(colours, [Loot::BlueSoul, Loot::GreenSoul, Loot::RedSoul]);
    arena.until(|arena| arena.stage.pickups.is_empty());
    assert_eq!(arena.xp.level, 3);
    assert_near(arena.xp.points, 25.0 - 7.0 - 13.42, 1e-3);
}

#[test]
fn a_level_offers_three_different_cards_and_one_is_taken() {
    let mut arena = Arena::bare("");
    arena.arm("espada_larga");
    let hand = level_up(&mut arena);
    assert!(
        matches!(hand[..], [first, second, third] if !first.is_like(second) && !second.is_like(third))
    );
    assert_eq!(arena.order(Command::Take(3)), Err(Refusal::NotNow));
    assert_eq!(arena.order(Command::Take(0)), Ok(()));
    assert_eq!(arena.order(Command::Take(1)), Err(Refusal::NotNow));
    assert_eq!(
        arena.count(|event| matches!(*event, Event::Took { card, .. } if card == hand[0])),
        1
    );
}

#[test]
fn the_world_stands_still_for_a_lone_players_cards() {
    let mut arena = Arena::bare("");
    let at = arena.near(8.0, 0.0);
    arena.enemy("zombi", Rank::Horde, at);
    arena.wait(1.0);
    level_up(&mut arena);
    let moment =
        |arena: &Arena| (arena.stage.tick, arena.players[0].body.at, arena.stage.enemies[0].at);
    let before = moment(&arena);
    arena.hold(Vec2::X, 30.0);
    assert_eq!(moment(&arena), before);
    assert_eq!(arena.stage.enemies[0].was, before.2);
}

#[test]
fn two_levels_at_once_give_two_choices() {
    let mut arena = Arena::bare("");
    arena.gain_experience(21.0);
    arena.wait(DT);
    let taken = [(); 3].map(|()| arena.order(Command::Take(0)));
    assert_eq!(taken, [Ok(()), Ok(()), Err(Refusal::NotNow)]);
}

#[test]
fn each_rarity_is_stronger_and_scarcer_and_luck_favours_the_rare() {
    let strengths = Rarity::ALL.map(|rarity| {
        let mut arena = Arena::bare("");
        arena.give(Card::Upgrade(arena.data.upgrades.find("filo_cruel").unwrap(), rarity));
        arena.stat(Stat::Damage)
    });
    assert!(strengths.is_sorted_by(|a, b| a < b));
    let [plain, lucky] = [0.0, 0.5].map(|luck| {
        let (mut arena, mut counts) = (Arena::bare(""), [0; 5]);
        arena.arm("espada_larga");
        arena.boost(Modifier::Add(Stat::Luck, luck));
        for card in (0..500).flat_map(|_| arena.hand(Seat::FIRST, Reason::LevelUp)) {
            if let Card::Upgrade(_, rarity) = card {
                counts[rarity as usize] += 1;
            }
        }
        counts
    });
    assert!(plain.is_sorted_by(|a, b| a > b) && plain[4] > 0, "{plain:?}");
    assert!(lucky[4] > plain[4] && lucky[0] < plain[0]);
}

#[test]
fn a_reroll_spends_one_of_the_stock() {
    let mut arena = Arena::bare("");
    let hand = level_up(&mut arena);
    arena.player().cards.rerolls = 1;
    assert_eq!(arena.order(Command::Reroll), Ok(()));
    assert_ne!(cards(&arena), hand);
    assert_eq!(arena.order(Command::Reroll), Err(Refusal::NoRerolls));
}

#[test]
fn a_discard_spends_one_of_the_stock_and_the_card_never_returns() {
    let mut arena = Arena::bare("");
    let hand = level_up(&mut arena);
    arena.player().cards.discards = 1;
    assert_eq!(arena.order(Command::Discard(1)), Ok(()));
    let after = cards(&arena);
    assert!(after[0] == hand[0] && after[1] != hand[1] && after[2] == hand[2]);
    assert_eq!(arena.order(Command::Discard(0)), Err(Refusal::NoDiscards));
    assert!(
        (0..200)
            .flat_map(|_| arena.hand(Seat::FIRST, Reason::LevelUp))
            .all(|card| !card.is_like(hand[1]))
    );
}

#[test]
fn overcharges_come_at_levels_6_12_and_18() {
    let mut arena = Arena::bare("");
    arena.arm("arco");
    let mut offers = Vec::new();
    for _ in 1..20 {
        arena.give(Card::Training { slot: 0, levels: 1, rarity: Rarity::Common });
        arena.wait(DT);
        if arena.is_waiting() {
            offers.push((arena.players[0].build.weapons[0].level, cards(&arena).len()));
            arena.order(Command::Take(0)).unwrap();
        }
    }
    assert_eq!(offers, [(6, 3), (12, 3), (18, 2)]);
}
