use super::{Arena, assert_near};
use crate::{
    data::{Id, Perk, PerkKind},
    state::{Card, Command, Deal, Event, Offer, Price, Purse, Refusal, Seat},
};

/// At the Forge after a stage, with a sword and a full purse.
fn forge(stage: u8) -> Arena {
    let mut arena = Arena::bare(&format!("class=campesino stage={stage}"));
    arena.arm("espada_larga");
    arena.leave_by_the_bell();
    arena.player().wallet.purse = Purse { gold: 5000.0, iron: 500.0, blood: 500.0 };
    arena
}

/// What a deal takes from the purse.
fn pay(arena: &mut Arena, deal: Deal) -> Purse {
    let before = arena.player().wallet.purse;
    arena.order(Command::Forge(deal)).unwrap();
    let after = arena.player().wallet.purse;
    Purse {
        gold: before.gold - after.gold,
        iron: before.iron - after.iron,
        blood: before.blood - after.blood,
    }
}

fn offers(arena: &Arena) -> &[Offer] {
    &arena.forge.as_ref().unwrap()[0].offers
}

fn on_offer(arena: &Arena, is: impl Fn(Card) -> bool) -> (u8, Card) {
    (0..)
        .zip(offers(arena))
        .map(|(place, offer)| (place, offer.card))
        .find(|found| is(found.1))
        .unwrap()
}

fn perk_on_offer(arena: &Arena, kind: PerkKind) -> (u8, Id<Perk>) {
    match on_offer(
        arena,
        |card| matches!(card, Card::Perk(id) if arena.data.perks[id].kind == kind),
    ) {
        (place, Card::Perk(id)) => (place, id),
        _ => unreachable!(),
    }
}

#[test]
fn an_expedition_is_five_stages_with_four_forges_and_a_reward() {
    let mut arena = Arena::quiet("");
    for _ in 0..4 {
        arena.leave_by_the_bell();
        arena.order(Command::Forge(Deal::Ready)).unwrap();
    }
    arena.leave_by_the_bell();
    assert_eq!(arena.count(|event| *event == Event::ForgeOpened), 4);
    assert!(arena.is_won());
    assert_eq!(arena.game.reward().unwrap().coins, 7);
}

#[test]
fn going_down_restores_35_percent() {
    let mut arena = forge(1);
    arena.player().body.life = 20.0;
    arena.order(Command::Forge(Deal::Ready)).unwrap();
    assert_eq!((arena.stage.number, arena.players[0].body.life), (2, 55.0));
}

#[test]
fn a_new_weapon_costs_26_and_12_a_stage() {
    for (stage, price) in [(1, 38.0), (4, 74.0)] {
        let mut arena = forge(stage);
        let (place, _) = on_offer(&arena, |card| matches!(card, Card::Weapon(_)));
        assert_eq!(pay(&mut arena, Deal::Buy(place)).gold, price);
        assert_eq!(arena.player().build.weapons.len(), 2);
        assert_eq!(arena.order(Command::Forge(Deal::Buy(place))), Err(Refusal::NotNow));
    }
}

#[test]
fn objects_rise_22_percent_a_stage_and_sell_for_half() {
    let mut arena = forge(3);
    let (place, id) = perk_on_offer(&arena, PerkKind::Object);
    let price = (arena.data.perks[id].price as f32 * 1.44).round();
    assert_eq!(pay(&mut arena, Deal::Buy(place)).gold, price);
    assert_eq!(pay(&mut arena, Deal::Sell(id)).gold, -(price / 2.0).floor());
    assert_eq!(arena.order(Command::Forge(Deal::Sell(id))), Err(Refusal::NotNow));
}

#[test]
fn equipment_rises_15_percent_a_stage() {
    let mut arena = forge(3);
    let (place, card) = on_offer(&arena, |card| matches!(card, Card::Piece(_)));
    let Card::Piece(piece) = card else { unreachable!() };
    let base = arena.data.perks[piece.id].price as f32 * [1.0, 1.3, 1.8, 2.4][piece.steps()];
    assert_near(pay(&mut arena, Deal::Buy(place)).gold, base * 1.3, 0.51);
    assert_eq!(arena.player().build.gear, [piece]);
}

#[test]
fn the_anvil_gives_a_level_for_5_and_3_a_level() {
    let mut arena = forge(1);
    assert_eq!([(); 3].map(|()| pay(&mut arena, Deal::Anvil(0)).iron), [8.0, 11.0, 14.0]);
    assert_eq!(arena.player().build.weapons[0].level, 4);
    assert_eq!(pay(&mut forge(4), Deal::Anvil(0)).iron, (8.0f32 * 1.36).round());
}

#[test]
fn the_altar_sells_an_overcharge_for_blood_once_a_visit() {
    let mut arena = forge(3);
    assert_eq!(pay(&mut arena, Deal::Altar(0)).blood, (8.0f32 * 1.24).round());
    assert_eq!(arena.order(Command::Forge(Deal::Ready)), Err(Refusal::NotNow));
    arena.order(Command::Take(0)).unwrap();
    assert_eq!(arena.player().build.weapons[0].overcharges.len(), 1);
    assert_eq!(arena.price(Seat::FIRST, Deal::Altar(0)), Some(Price::Blood(20)));
    assert_eq!(arena.order(Command::Forge(Deal::Altar(0))), Err(Refusal::AltarUsed));
}

fn next_visit(arena: &mut Arena) {
    arena.order(Command::Forge(Deal::Ready)).unwrap();
    arena.leave_by_the_bell();
}

#[test]
fn renewing_climbs_its_ladder_through_the_whole_expedition() {
    let mut arena = forge(1);
    assert_eq!([(); 4].map(|()| pay(&mut arena, Deal::Renew).gold), [5.0, 7.0, 10.0, 14.0]);
    next_visit(&mut arena);
    assert_eq!([(); 3].map(|()| pay(&mut arena, Deal::Renew).gold), [20.0, 28.0, 39.0]);
}

#[test]
fn a_locked_offer_outlasts_renewals_and_the_next_stage() {
    let mut arena = forge(1);
    let (place, _) = perk_on_offer(&arena, PerkKind::Object);
    pay(&mut arena, Deal::Lock(place));
    let (before, kept) = (offers(&arena).to_vec(), offers(&arena)[usize::from(place)]);
    pay(&mut arena, Deal::Renew);
    assert!(
        offers(&arena) != before
            && offers(&arena).len() == before.len()
            && offers(&arena).contains(&kept)
    );
    next_visit(&mut arena);
    assert!(offers(&arena).contains(&kept));
}

#[test]
fn healing_restores_half_and_costs_half_as_much_again_each_time() {
    let mut arena = forge(1);
    assert_eq!(arena.order(Command::Forge(Deal::Heal)), Err(Refusal::Unhurt));
    for price in [20.0, 30.0, 45.0] {
        arena.player().body.life = 10.0;
        assert_eq!((pay(&mut arena, Deal::Heal).gold, arena.players[0].body.life), (price, 60.0));
        next_visit(&mut arena);
    }
}

#[test]
fn rerolls_and_discards_are_bought() {
    let mut arena = forge(1);
    (arena.player().cards.rerolls, arena.player().cards.discards) = (0, 0);
    assert!(
        pay(&mut arena, Deal::BuyReroll).gold > 0.0 && pay(&mut arena, Deal::BuyDiscard).gold > 0.0
    );
    assert_eq!((arena.players[0].cards.rerolls, arena.players[0].cards.discards), (1, 1));
}

#[test]
fn an_empty_purse_buys_nothing_and_is_told_why() {
    let mut arena = forge(1);
    arena.player().wallet.purse = Purse { gold: 4.9, iron: 7.9, blood: 7.9 };
    for (deal, why) in [
        (Deal::Renew, Refusal::NoGold),
        (Deal::Anvil(0), Refusal::NoIron),
        (Deal::Altar(0), Refusal::NoBlood),
        (Deal::Anvil(9), Refusal::NotNow),
        (Deal::Buy(200), Refusal::NotNow),
    ] {
        assert_eq!(arena.order(Command::Forge(deal)), Err(why));
    }
    assert_eq!(arena.player().wallet.purse, Purse { gold: 4.9, iron: 7.9, blood: 7.9 });
}
