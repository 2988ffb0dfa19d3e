//! What levels, chests, shrines and the Forge offer.

use super::{armed_with, as_class};
use crate::{
    data::{Id, Modifier, Rarity, Saint, Tag},
    math::DT,
    rules::tests::{Arena, DATA},
    state::{Bond, Card, Command, Counter, Deal, Offer, Price, Purse, Reason, Refusal, Seat},
};

fn weapons_offered(arena: &Arena) -> Vec<&str> {
    let name = |(card, _)| match card {
        Card::Weapon(id) => DATA.weapons[id].id.as_str(),
        _ => unreachable!(),
    };
    arena.weapon_deck(Seat::FIRST).into_iter().map(name).collect()
}

fn at_the_forge(weapons: &str) -> Arena {
    let mut arena = armed_with(weapons);
    arena.leave_by_the_bell();
    arena.player().wallet.purse = Purse { gold: 1e6, iron: 1e3, blood: 1e3 };
    arena
}

fn counter(arena: &Arena, counter: Counter) -> Vec<Offer> {
    let offers = &arena.forge.as_ref().unwrap()[0].offers;
    offers.iter().copied().filter(|offer| offer.counter == counter).collect()
}

/// All that a counter offers over many visits.
fn over_many_visits(arena: &mut Arena, which: Counter) -> Vec<Offer> {
    let visit = |_| {
        arena.open_forge();
        counter(arena, which)
    };
    (0..400).flat_map(visit).collect()
}

#[test]
fn a_specialisation_opens_every_weapon_of_its_tag_and_no_other_class_weapon() {
    for (spec, tag) in [
        ("piromano", Tag::Fire),
        ("ingeniero", Tag::Construction),
        ("nigromante", Tag::Summoning),
        ("francotirador", Tag::Ranged),
    ] {
        let arena = Arena::bare(&format!("spec={spec}"));
        let own = &DATA.classes[arena.players[0].hero.class].arsenal;
        let expected = DATA.weapons.iter().filter(|&(id, weapon)| {
            weapon.common || weapon.tags.contains(&tag) || own.iter().any(|link| link.id() == id)
        });
        let expected: Vec<_> = expected.map(|(_, weapon)| weapon.id.as_str()).collect();
        assert!(expected.len() > 24 && weapons_offered(&arena) == expected, "{spec}");
    }
}

#[test]
fn a_gift_is_offered_only_to_its_class() {
    let mut arena = as_class("bruja");
    arena.arm("baston_de_cuervos");
    let own: Vec<_> =
        ["contagio", "escoba", "mal_de_ojo"].map(|it| Card::Perk(arena.perk(it))).into();
    let mut gifts = arena.hands(Reason::LevelUp, 300);
    gifts.retain(|card| matches!(card, Card::Perk(_)));
    assert!(gifts.iter().all(|it| own.contains(it)) && own.iter().all(|it| gifts.contains(it)));
}

#[test]
fn overcharges_come_at_6_12_and_18_and_the_last_is_cursed() {
    let mut arena = armed_with("lanza");
    for (level, cards, cursed) in [(6, 3, false), (12, 3, false), (18, 2, true)] {
        arena.set_level(0, level - 1);
        arena.wait(DT);
        assert!(!arena.is_waiting());
        arena.set_level(0, level);
        arena.wait(DT);
        let hand = arena.player().cards.choice.clone().unwrap().cards;
        let suits = |card: &Card| {
            let (held, Card::Overcharge { index, .. }) =
                (&arena.players[0].build.weapons[0], *card)
            else {
                return false;
            };
            let curse = DATA.weapons[held.id].overcharges[usize::from(index)].curse;
            curse.is_some() == cursed && !held.overcharges.contains(&index)
        };
        assert!(hand.len() == cards && hand.iter().all(suits));
        arena.order(Command::Take(0)).unwrap();
    }
    arena.set_level(0, 20);
    arena.leave_by_the_bell();
    arena.player().wallet.purse.blood = 999.0;
    assert!(!arena.is_waiting());
    assert_eq!(arena.check(Seat::FIRST, Deal::Altar(0)), Err(Refusal::AtMaximum));
}

#[test]
fn a_chest_offers_the_evolution_at_level_12_with_its_object() {
    let evolution = Card::Evolution { slot: 0 };
    for (level, object, offered) in
        [(12, "sudario", true), (11, "sudario", false), (12, "herradura", false)]
    {
        let mut arena = armed_with("guadana");
        arena.set_level(0, level);
        arena.gain(object);
        assert_eq!(arena.hand(Seat::FIRST, Reason::Chest).contains(&evolution), offered);
    }
}

#[test]
fn the_forge_offers_a_pair_object_more_often_for_a_trained_weapon() {
    let offers = [1, 15].map(|level| {
        let mut arena = at_the_forge("guadana");
        arena.set_level(0, level);
        let shroud = Card::Perk(arena.perk("sudario"));
        over_many_visits(&mut arena, Counter::Objects).iter().filter(|it| it.card == shroud).count()
    });
    assert!(offers[1] > offers[0] * 2 && offers[0] > 0, "{offers:?}");
}

#[test]
fn a_union_takes_the_first_slot_and_frees_the_second_even_in_mid_fight() {
    let mut arena = armed_with("abrojos balista cepos humo_de_azufre");
    let union = Card::Union(DATA.unions.find("el_campo_del_trampero").unwrap());
    arena.dummy(1.0, 0.0);
    arena.wait(6.5);
    arena.player().build.weapons.iter_mut().for_each(|held| held.overcharges_passed = 3);
    arena.set_level(0, 14);
    arena.set_level(2, 11);
    assert!(!arena.hand(Seat::FIRST, Reason::Chest).contains(&union));
    arena.set_level(2, 12);
    arena.player().cards.owed.push_back(Reason::Chest);
    arena.wait(DT);
    assert_eq!(arena.player().cards.choice.as_ref().unwrap().cards[0], union);
    arena.order(Command::Take(0)).unwrap();
    arena.wait(5.0);
    let held = arena.players[0].build.weapons.iter();
    let held: Vec<_> =
        held.map(|it| (DATA.weapons[it.id].id.as_str(), it.level, it.union.is_some())).collect();
    // The chest's haul has trained the least of them.
    assert_eq!(held, [("balista", 2, false), ("cepos", 14, true), ("humo_de_azufre", 1, false)]);
    assert!(arena.stage.allies.iter().all(|ally| ally.bond == Bond::Weapon(0)));
    let offered = weapons_offered(&arena);
    assert!(offered.contains(&"arco") && !offered.contains(&"abrojos"));
}

#[test]
fn a_union_at_the_forge_keeps_the_offers_true() {
    let mut arena = at_the_forge("estacas ballesta");
    arena.grant(Seat::FIRST, Card::Union(DATA.unions.find("lanzaestacas").unwrap()));
    let trains = |offer: &Offer| matches!(offer.card, Card::Training { .. });
    let training: Vec<_> = counter(&arena, Counter::Armourer).into_iter().filter(trains).collect();
    assert!(matches!(training[..], [Offer { card: Card::Training { slot: 0, .. }, .. }]));
}

#[test]
fn a_tags_card_needs_two_weapons_and_is_likelier_with_more() {
    let fire = |weapons| armed_with(weapons).offers_of("lena_seca");
    assert_eq!(fire("pira arco cetro lanza"), 0);
    let (two, four) = (fire("pira cirio cetro lanza"), fire("pira cirio antorcha incensario"));
    assert!(two > 0 && four > two * 3 / 2, "{two} {four}");
}

#[test]
fn the_special_tags_have_cards_under_the_same_rule() {
    for (card, weapons, tag) in [
        ("ambidiestro", "horca lanza", Tag::TwoHanded),
        ("funda_de_cuero", "cetro daga", Tag::Sidearm),
        ("mimos_de_armero", "horca arco", Tag::Favourite),
        ("polvora_doble", "lanza arco", Tag::BigShot),
    ] {
        let mut arena = armed_with(weapons);
        for slot in 0..2 {
            assert_eq!(arena.offers_of(card), 0);
            let overcharges =
                &DATA.weapons[arena.players[0].build.weapons[usize::from(slot)].id].overcharges;
            let index = overcharges.iter().position(|it| it.curse == Some(tag)).unwrap() as u8;
            arena.give(Card::Overcharge { slot, index });
        }
        assert!(arena.offers_of(card) > 0, "{card}");
    }
}

#[test]
fn the_status_cards_need_something_that_applies_a_status() {
    for card in ["mano_de_boticario", "sana"] {
        assert_eq!(armed_with("horca arco").offers_of(card), 0);
        assert!(armed_with("horca antorcha").offers_of(card) > 0);
    }
}

#[test]
fn past_15_relics_a_relic_chest_gives_gold() {
    let mut arena = armed_with("");
    for _ in 0..15 {
        let relic = arena.hand(Seat::FIRST, Reason::Relic)[0];
        assert!(matches!(relic, Card::Perk(_)));
        arena.give(relic);
    }
    assert!(matches!(arena.hand(Seat::FIRST, Reason::Relic)[..], [Card::Gold(_)]));
}

#[test]
fn a_shrine_offers_each_saint_and_their_later_blessings_need_the_first() {
    let mut arena = armed_with("");
    let blessing = |card| match card {
        Card::Perk(id) => (DATA.perks[id].saint.unwrap(), DATA.perks[id].after),
        _ => unreachable!(),
    };
    for _ in 0..30 {
        let hand: Vec<_> =
            arena.hand(Seat::FIRST, Reason::Blessing).into_iter().map(blessing).collect();
        assert_eq!(hand, Saint::ALL.map(|saint| (saint, 0)));
    }
    arena.gain("brasa_de_santa_ceniza");
    let mut later: Vec<_> = arena.hands(Reason::Blessing, 30).into_iter().map(blessing).collect();
    later.retain(|it| it.1 > 0);
    later.dedup();
    assert_eq!(later, [(Saint::Ash, 1)]);
}

#[test]
fn each_counter_has_its_own_wares() {
    use Card::{Perk, Piece, Training, Upgrade, Weapon};
    let arena = at_the_forge("horca guadana arco");
    let cards = |which| counter(&arena, which).iter().map(|offer| offer.card).collect::<Vec<_>>();
    let for_tag =
        |id: Id<_>| matches!(DATA.upgrade_modifier(id, Rarity::Common), Modifier::Tagged(..));
    assert!(matches!(cards(Counter::Armourer)[..], [Training { .. }, Training { .. }, Weapon(_)]));
    assert!(
        matches!(cards(Counter::Objects)[..], [Perk(_), Perk(_), Upgrade(id, _)] if DATA.upgrades[id].id == "cuerpo_a_cuerpo")
    );
    assert!(
        matches!(cards(Counter::Character)[..], [Upgrade(a, _), Upgrade(b, _), Piece(_)] if !for_tag(a) && !for_tag(b))
    );
    let unshared = counter(&at_the_forge("horca arco"), Counter::Objects);
    assert!(unshared.iter().all(|it| matches!((it.card, it.price), (Perk(_), Price::Gold(_)))));
}

#[test]
fn rarer_wares_cost_more_and_rarer_training_gives_more_for_its_iron() {
    let mut arena = at_the_forge("horca arco");
    let (mut gold, mut levels, mut iron) = ([0; 5], [0; 5], [0; 5]);
    for counter in [Counter::Armourer, Counter::Character] {
        for offer in over_many_visits(&mut arena, counter) {
            match (offer.card, offer.price) {
                (Card::Upgrade(_, rarity), Price::Gold(price)) => gold[rarity as usize] = price,
                (Card::Training { levels: gained, rarity, .. }, Price::Iron(price)) => {
                    (levels[rarity as usize], iron[rarity as usize]) = (gained, price);
                }
                _ => {}
            }
        }
    }
    assert_eq!((gold, levels), ([40, 58, 76, 94, 112], [1, 1, 2, 2, 3]));
    assert_eq!(iron, [7, 6, 12, 10, 15], "the anvil asks 8, 8, 19, 19 and 33");
}

#[test]
fn the_altar_serves_each_weapon_once_a_visit_with_the_next_tier() {
    let mut arena = at_the_forge("horca");
    for (price, cards) in [(8, 3), (16, 3), (24, 2)] {
        assert_eq!(arena.price(Seat::FIRST, Deal::Altar(0)), Some(Price::Blood(price)));
        arena.order(Command::Forge(Deal::Altar(0))).unwrap();
        assert_eq!(arena.player().cards.choice.as_ref().unwrap().cards.len(), cards);
        arena.order(Command::Take(0)).unwrap();
        assert!(arena.check(Seat::FIRST, Deal::Altar(0)).is_err());
        arena.open_forge();
    }
    let curses = arena.players[0].build.weapons[0].overcharges(&DATA).map(|it| it.curse.is_some());
    assert_eq!(curses.collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn one_renewal_changes_all_three_counters() {
    let mut arena = at_the_forge("horca guadana arco");
    let counters = [Counter::Armourer, Counter::Objects, Counter::Character];
    let before = counters.map(|which| counter(&arena, which));
    arena.order(Command::Forge(Deal::Renew)).unwrap();
    assert!(counters.into_iter().zip(before).all(|(which, old)| counter(&arena, which) != old));
}

#[test]
fn a_stat_card_is_offered_until_three_are_held() {
    let mut arena = armed_with("horca");
    let card = Card::Upgrade(DATA.upgrades.find("filo_cruel").unwrap(), Rarity::Common);
    (0..2).for_each(|_| arena.give(card));
    assert!(arena.offers_of("filo_cruel") > 0);
    arena.give(card);
    assert_eq!(arena.offers_of("filo_cruel"), 0);
}
