//! How a build unfolds: slots, growth, legendary cards and chests.

use super::{armed_with, as_class};
use crate::{
    data::{Change, Loot, Modifier, Number, Rarity, Status, Tag},
    math::DT,
    rules::{cards::chests, tests::DATA},
    state::{Card, Command, HeldWeapon, Reason, Seat},
};

#[test]
fn weapons_are_offered_as_each_slot_opens_and_two_of_three_are_the_classes_own() {
    let mut arena = as_class("monarca");
    arena.arm("espada_larga");
    let (class, mut offers) = (&DATA.classes[arena.players[0].hero.class], Vec::new());
    while arena.xp.level < 40 {
        let needed = DATA.tuning.levels.to_leave(arena.xp.level) - arena.xp.points;
        arena.gain_experience(needed + 0.01);
        arena.wait(DT);
        while let Some(choice) = arena.players[0].cards.choice.clone() {
            let weapons = choice.cards.iter().filter_map(|card| match *card {
                Card::Weapon(id) => Some(class.owns(id)),
                _ => None,
            });
            let owned: Vec<bool> = weapons.collect();
            offers.extend((!owned.is_empty()).then_some((arena.xp.level, owned)));
            arena.order(Command::Take(0)).unwrap();
        }
    }
    let [second, third, fourth] = DATA.mechanics.builds.slots_at.map(u16::from);
    let (two, one) = (vec![true, true, false], vec![true, false, false]);
    assert_eq!(offers, [(second, two.clone()), (third, two), (fourth, one)]);
}

#[test]
fn a_late_weapon_starts_near_the_least_trained_one() {
    let mut arena = armed_with("arco hoz");
    arena.set_level(0, 15);
    arena.set_level(1, 10);
    arena.arm("daga");
    assert_eq!(arena.player().build.weapons[2].level, 8);
}

#[test]
fn every_weapon_grows_in_more_than_damage_at_each_of_its_steps() {
    for (id, weapon) in DATA.weapons.iter() {
        let at = |level| HeldWeapon { level, ..HeldWeapon::new(id) }.bare(&DATA);
        for level in DATA.mechanics.builds.growth_at {
            let (before, after) = (at(level - 1), at(level));
            let shows = |&number: &Number| {
                let change = (after[number] - before[number]).abs();
                number != Number::Damage
                    && after.behaviour.uses(number)
                    && change > 0.14 * before[number]
            };
            assert!(Number::ALL.iter().any(shows), "{} at level {level}", weapon.id);
        }
    }
}

#[test]
fn no_overcharge_changes_only_numbers_and_every_evolution_has_an_effect() {
    for weapon in DATA.weapons.rows() {
        // These two tags reshape the attack by themselves.
        let reshapes = |curse| matches!(curse, Some(Tag::TwoHanded | Tag::BigShot));
        for it in weapon.overcharges.iter().filter(|it| !reshapes(it.curse)) {
            let is_number = |change: &Change| matches!(change, Change::Add(..) | Change::Times(..));
            assert!(!it.effects.is_empty() || !it.changes.iter().all(is_number), "{}", it.id);
        }
        assert!(!weapon.evolution.effects.is_empty(), "{}", weapon.evolution.id);
    }
}

#[test]
fn every_card_has_a_round_number_at_every_rarity() {
    // The design fixes the +15 % of this one.
    for (id, upgrade) in DATA.upgrades.iter().filter(|it| it.1.id != "olfato_de_minero") {
        for rarity in Rarity::ALL {
            let (Modifier::Add(_, amount)
            | Modifier::Times(_, amount)
            | Modifier::Tagged(_, amount)) = DATA.upgrade_modifier(id, rarity);
            let percent = amount * 100.0;
            assert!((percent - percent.round()).abs() < 1e-3, "{} {rarity:?}", upgrade.id);
        }
    }
}

#[test]
fn a_legendary_tag_card_gives_its_effect_to_each_weapon_with_the_tag() {
    let blades = DATA.upgrades.find("asentador").unwrap();
    let slots = |rarity| {
        let mut arena = armed_with("espada_larga arco hoz");
        arena.give(Card::Upgrade(blades, rarity));
        arena.player().build.hooks.iter().filter_map(|hook| hook.slot).collect::<Vec<_>>()
    };
    assert_eq!((slots(Rarity::Epic), slots(Rarity::Legendary)), (vec![], vec![0, 2]));
}

#[test]
fn a_chest_stuns_the_horde_and_gives_its_haul_whether_or_not_a_card_is_taken() {
    for command in [Command::Take(0), Command::Pass] {
        let mut arena = armed_with("arco hoz");
        arena.set_level(0, 2);
        arena.dummy(5.0, 0.0).statuses[Status::Stun as usize] = 0.0;
        let at = arena.near(1.0, 0.0);
        arena.drop_loot(Loot::Chest, 1.0, at);
        arena.until(|arena| arena.is_waiting());
        assert!(arena.stage.enemies[0].suffers(Status::Stun));
        assert!(matches!(arena.player().cards.haul[0], Card::Training { slot: 1, .. }));
        arena.order(command).unwrap();
        assert!(arena.player().build.weapons[1].level > 1 && arena.player().cards.haul.is_empty());
    }
}

#[test]
fn a_haul_is_one_three_or_five_prizes_and_a_chests_cards_are_rare_or_better() {
    let mut arena = armed_with("arco hoz");
    let mut sizes = [0; 6];
    for _ in 0..300 {
        let world = arena.world();
        let player = &world.players[Seat::FIRST];
        sizes[chests::roll_haul(player, world.data, world.rules, world.rng).len()] += 1;
    }
    assert!(
        matches!(sizes, [0, one, 0, three, 0, five] if one > three && three > five && five > 0)
    );
    let is_plain = |card: &Card| matches!(*card, Card::Upgrade(_, rarity) | Card::Training { rarity, .. } if rarity < Rarity::Rare);
    assert!(!arena.hands(Reason::Chest, 100).iter().any(is_plain));
}
