//! What a profile brings to an expedition, and what it takes home.

use shared::locale::{Lang, Texts};

use super::{Arena, DATA, QUIET, assert_near};
use crate::{
    data::{Id, Modifier, Number, Perk, Rarity, Sigil, Slot, Stat, Tag, Weapon},
    math::Rng,
    rules::cards::pieces,
    state::{Card, Ending, Expedition, Kit, Piece, Refusal, SavedPiece, Seat, Source},
    text,
};

fn weapon(id: &str) -> Id<Weapon> {
    DATA.weapons.find(id).unwrap()
}

fn piece_for(slot: Slot) -> Piece {
    let gains =
        |perk: &Perk| perk.slot == Some(slot) && perk.modifiers.iter().any(|it| it.is_good());
    Piece::plain(DATA.perks.iter().find(|(_, perk)| gains(perk)).unwrap().0)
}

#[test]
fn a_kit_adds_to_its_own_seats_stats_and_stock() {
    let modifiers = vec![Modifier::Add(Stat::Life, 20.0), Modifier::Add(Stat::Regen, 0.5)];
    let kit = Kit { modifiers, rerolls: 3, discards: 2, ..Kit::default() };
    let plain = Arena::with_kit(Kit::default(), "players=2");
    let mut arena = Arena::with_kit(kit, "players=2");
    let gains = |seat: Seat| {
        let (is, was) = (&arena.players[seat], &plain.players[seat]);
        (
            is.body.life - was.body.life,
            is.cards.rerolls - was.cards.rerolls,
            is.cards.discards - was.cards.discards,
        )
    };
    assert_eq!([gains(Seat::FIRST), gains(Seat::new(1))], [(20.0, 3, 2), (0.0, 0, 0)]);
    arena.player().body.life = 10.0;
    arena.wait(4.0);
    assert_near(arena.players[0].body.life, 12.0, 0.01);
}

#[test]
fn the_pozos_equipment_is_worn_from_the_start_and_gains_8_percent_a_level() {
    let piece = Piece { quality: Rarity::Uncommon, level: 5, ..piece_for(Slot::Helmet) };
    let arena = Arena::with_kit(Kit { gear: vec![piece], ..Kit::default() }, "");
    assert_eq!(arena.players[0].worn(Slot::Helmet, &DATA), Some(piece));
    for (&own, grown) in DATA.perks[piece.id].modifiers.iter().zip(piece.modifiers(&DATA)) {
        let strength = if own.is_good() { 1.3 * (1.0 + 0.08 * 5.0) } else { 1.0 };
        assert_eq!(grown, own.scaled(strength));
    }
}

#[test]
fn a_locked_weapon_is_offered_only_through_a_specialisations_tag() {
    let kit =
        Kit { locked_weapons: DATA.weapons.iter().map(|it| it.0).collect(), ..Kit::default() };
    let deck = Arena::with_kit(kit, "spec=piromano").weapon_deck(Seat::FIRST);
    let burns = |id: Id<Weapon>| DATA.weapons[id].tags.contains(&Tag::Fire);
    assert!(
        !deck.is_empty() && deck.iter().all(|it| matches!(it.0, Card::Weapon(id) if burns(id)))
    );
    assert!(
        Arena::with_kit(Kit::default(), "spec=piromano").weapon_deck(Seat::FIRST).len()
            > deck.len()
    );
}

#[test]
fn a_won_trial_gives_its_weapon_and_the_evolution_12_percent() {
    let damages = |honed: Vec<Id<Weapon>>| {
        let mut arena = Arena::with_kit(Kit { honed, ..Kit::default() }, "weapons=horca,ballesta");
        let damage =
            |arena: &Arena, slot: usize| arena.players[0].build.weapons[slot].armed[Number::Damage];
        let (own, other) = (damage(&arena, 0), damage(&arena, 1));
        arena.give(Card::Evolution { slot: 0 });
        [own, damage(&arena, 0), other]
    };
    let (plain, honed) = (damages(Vec::new()), damages(vec![weapon("horca")]));
    for (place, factor) in [1.12, 1.12, 1.0].into_iter().enumerate() {
        assert_near(honed[place] / plain[place], factor, 1e-4);
    }
}

#[test]
fn a_kit_from_elsewhere_is_checked() {
    let (plain, piece) = (Kit::default(), piece_for(Slot::Boots));
    let object = DATA.perks.iter().find(|(_, perk)| perk.slot.is_none()).unwrap().0;
    assert!(
        Kit { gear: vec![piece], sigils: Sigil::GIVEN.to_vec(), ..plain.clone() }.is_valid(&DATA)
    );
    for kit in [
        Kit { modifiers: vec![Modifier::Add(Stat::Life, f32::NAN)], ..plain.clone() },
        Kit { sigils: Sigil::ALL[..3].to_vec(), ..plain.clone() },
        Kit { sigils: vec![Sigil::LastCandle; 2], ..plain.clone() },
        Kit { gear: vec![Piece::plain(object)], ..plain.clone() },
        Kit { gear: vec![Piece { level: 6, ..piece }], ..plain.clone() },
        Kit { gear: vec![Piece { traits: [Some(Id::at(999)), None], ..piece }], ..plain.clone() },
        Kit { honed: vec![Id::at(999)], ..plain.clone() },
    ] {
        assert!(!kit.is_valid(&DATA), "{kit:?}");
    }
}

#[test]
fn one_found_piece_can_be_offered_at_the_forge_and_is_given_up() {
    let [brought, found, other] = [Slot::Helmet, Slot::Boots, Slot::Ring].map(piece_for);
    let mut arena = Arena::with_kit(Kit { gear: vec![brought], ..Kit::default() }, "");
    [found, other].into_iter().for_each(|piece| arena.give(Card::Piece(piece)));
    assert_eq!(arena.offer_piece(Seat::FIRST, 0), Err(Refusal::NotNow));
    arena.leave_by_the_bell();
    assert_eq!(arena.offerable(Seat::FIRST), [found, other]);
    arena.offer_piece(Seat::FIRST, 0).unwrap();
    let resumed =
        Expedition::resume(arena.checkpoint().unwrap(), arena.plan.clone(), QUIET.clone());
    for expedition in [&arena, &resumed.unwrap()] {
        let player = &expedition.players[0];
        assert_eq!(
            (player.wallet.offered, &player.build.gear[..]),
            (Some(found), &[brought, other][..])
        );
        assert!(expedition.offerable(Seat::FIRST).is_empty());
    }
}

#[test]
fn a_piece_can_be_offered_after_a_win_but_not_after_a_fall_or_a_missed_bell() {
    let wearing = |sets| {
        let mut arena = Arena::bare(sets);
        arena.give(Card::Piece(piece_for(Slot::Boots)));
        arena
    };
    let (mut won, mut fell, mut late) = (wearing("stage=5"), wearing(""), wearing("players=2"));
    won.leave_by_the_bell();
    fell.end(Ending::Fell);
    late.players[1].extracted = true;
    late.extract();
    assert_eq!([won, fell, late].map(|arena| arena.offerable(Seat::FIRST).len()), [1, 0, 0]);
}

#[test]
fn a_saved_piece_keeps_its_quality_and_one_with_only_its_id_is_common() {
    let plain = piece_for(Slot::Ring);
    let epic = pieces::roll(plain.id, Rarity::Epic, &DATA, &mut Rng::new(1, 0));
    assert_eq!(SavedPiece::of(epic, &DATA).find(&DATA), Some(epic));
    let saved: SavedPiece = ron::from_str(&format!("(id: {:?})", DATA.perks[plain.id].id)).unwrap();
    assert_eq!(saved.find(&DATA), Some(plain));
}

#[test]
fn a_weapon_that_went_into_a_union_keeps_its_row_of_damage() {
    let mut arena = Arena::quiet("");
    let (union, row) = DATA.unions.iter().next().unwrap();
    [&row.of.0, &row.of.1].into_iter().for_each(|link| arena.give(Card::Weapon(link.id())));
    arena.dummy(2.0, 0.0);
    for (slot, damage) in [(Some(0), 300.0), (Some(1), 500.0), (None, 40.0)] {
        arena.wound(0, damage, Source { slot, ..Source::default() });
    }
    arena.grant(Seat::FIRST, Card::Union(union));
    arena.wound(0, 100.0, Source::weapon(Seat::FIRST, 0));
    let texts = Texts::new(&crate::LOCALES, Lang::En);
    let rows = text::damage_by_weapon(&DATA, &arena.players[0], &texts);
    assert_eq!(rows.iter().map(|row| row.1).collect::<Vec<_>>(), [500.0, 400.0, 40.0]);
    assert_eq!(rows[0].0.title, text::weapon(&DATA, row.of.1.id(), &texts).title);
    assert_eq!(texts.misses(), Vec::<String>::new());
}

#[test]
fn a_trait_adds_10_percent_to_the_chance_of_a_golden_rat() {
    let (golden, cheese) = (DATA.enemies.find("rata_dorada").unwrap(), DATA.traits.find("queso"));
    let share = |traits| {
        let mut arena = Arena::bare("");
        arena.give(Card::Piece(Piece { traits, ..piece_for(Slot::Boots) }));
        (0..4000).for_each(|_| arena.schedule_bugs());
        arena.stage.director.bugs.iter().filter(|bug| bug.1 == golden).count() as f32 / 4000.0
    };
    assert_near(share([cheese, None]) - share([None; 2]), 0.1, 0.03);
}
