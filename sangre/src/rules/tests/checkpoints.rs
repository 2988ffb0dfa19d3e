use std::sync::Arc;

use shared::data::{DataFiles, DataOverrides};

use super::{Arena, DATA, QUIET};
use crate::{
    data::{Data, Feat, Id, Mode, Modifier, Rarity, Sigil, Slot, Stat},
    state::{
        Card, Deal, Ending, Event, Expedition, Input, Kit, Overrides, Phase, Piece, Purse, Reason,
        Seat, SeatInput,
    },
};

/// At the second Forge of an endless run, with some of everything that can be carried.
fn laden() -> Arena {
    let ring = DATA.perks.iter().find(|(_, perk)| perk.slot == Some(Slot::Ring)).unwrap().0;
    let kit = Kit {
        modifiers: vec![Modifier::Add(Stat::Armour, 2.0)],
        sigils: vec![Sigil::ShadowStep, Sigil::Dowser],
        gear: vec![Piece { level: 2, ..Piece::plain(ring) }],
        honed: vec![DATA.weapons.find("ballesta").unwrap()],
        ..Kit::default()
    };
    let sets = "stage=2 danger=3 mutators=escasez,tinieblas weapons=ballesta,estacas,horca";
    let mut arena = Arena::shaped(sets, |plan| {
        (plan.mode, plan.kits) = (Mode::Endless, vec![kit]);
        plan.variant.rotation = vec![Id::at(0), Id::at(1)];
    });
    arena.overrides = Overrides::default();
    let union = DATA.unions.find("lanzaestacas").unwrap();
    arena.grant(Seat::FIRST, Card::Union(union));
    for reason in [Reason::Relic, Reason::Blessing, Reason::Trophy, Reason::Overcharge { slot: 1 }]
    {
        let card = arena.hand(Seat::FIRST, reason)[0];
        arena.give(card);
    }
    let player = arena.player();
    player.grow(Modifier::Add(Stat::Luck, 0.1), &DATA);
    player.cards.discarded.push(Card::Training { slot: 1, levels: 1, rarity: Rarity::Rare });
    (player.wallet.purse, player.body.life) = (Purse { gold: 300.5, iron: 40.0, blood: 9.0 }, 31.0);
    (player.wallet.minerals[2], player.tally.kills) = (4, 1234);
    player.tally.note(Feat::Chests, 3);
    arena.leave_by_the_bell();
    arena
}

fn written(arena: &Arena) -> String {
    ron::to_string(arena.checkpoint().unwrap()).unwrap()
}

fn resumed(written: &str, data: &Arc<Data>) -> Option<Expedition> {
    let base = Arena::of(&QUIET, "class=prisionero").plan.clone();
    Expedition::resume(&ron::from_str(written).unwrap(), base, data.clone())
}

/// Plays both for a while, and compares all their state.
#[track_caller]
fn assert_play_alike(mut one: Expedition, mut other: Expedition) {
    for this in [&mut one, &mut other] {
        _ = this.deal(Seat::FIRST, Deal::Ready);
        // The game around an expedition notes this one again on every tick.
        this.players[0].tally.feats[Feat::AttackSpeed as usize] = 0;
        (0..90).for_each(|_| {
            this.step(&Input::solo(SeatInput { ability: true, ..SeatInput::default() }))
        });
    }
    assert_eq!(ron::to_string(&one.players).unwrap(), ron::to_string(&other.players).unwrap());
    assert!(ron::to_string(&one).unwrap() == ron::to_string(&other).unwrap());
}

#[test]
fn resuming_at_the_forge_offers_the_same_and_plays_on_the_same() {
    let arena = laden();
    let other = resumed(&written(&arena), &QUIET).unwrap();
    assert_eq!((other.phase(), arena.checkpoint().unwrap().stage()), (Phase::Forge, 3));
    // A view may still hold the map of some other expedition.
    assert_eq!(other.events[..2], [Event::StageBegan { number: 2 }, Event::ForgeOpened]);
    assert_eq!(other.forge.as_ref().unwrap()[0].offers, arena.forge.as_ref().unwrap()[0].offers);
    assert_play_alike(arena.clone(), other);
}

#[test]
fn every_deal_is_kept_and_so_is_an_overcharge_that_was_paid_for() {
    let mut arena = laden();
    arena.player().wallet.purse.blood = 99.0;
    for deal in [Deal::Renew, Deal::Buy(3), Deal::Lock(0), Deal::Heal, Deal::Altar(0)] {
        arena.deal(Seat::FIRST, deal).unwrap();
    }
    let mut other = resumed(&written(&arena), &QUIET).unwrap();
    let state = |it: &Expedition| ron::to_string(&(&it.forge, it.players[0].wallet.purse)).unwrap();
    assert_eq!(state(&other), state(&arena));
    other.offer_cards();
    other.take(Seat::FIRST, 0).unwrap();
    let mut again =
        Expedition::resume(other.checkpoint().unwrap(), other.plan.clone(), QUIET.clone());
    again.iter_mut().for_each(Expedition::offer_cards);
    let player = &again.unwrap().players[0];
    assert!(player.build.weapons[0].overcharges.len() == 1 && player.cards.choice.is_none());
}

#[test]
fn leaving_the_forge_saves_what_was_bought_and_locked_and_resumes_at_the_next_stage() {
    let mut arena = laden();
    for deal in [Deal::Renew, Deal::Heal, Deal::Lock(0), Deal::Lock(4), Deal::BuyReroll] {
        arena.deal(Seat::FIRST, deal).unwrap();
    }
    arena.deal(Seat::FIRST, Deal::Ready).unwrap();
    assert!(arena.events.contains(&Event::Checkpointed));
    let other = resumed(&written(&arena), &QUIET).unwrap();
    assert_eq!((other.phase(), other.stage.number), (Phase::Stage, 3));
    assert_eq!(other.checkpoint(), arena.checkpoint());
    assert_play_alike(arena.clone(), other);
}

#[test]
fn there_is_none_before_the_first_forge_for_a_group_or_once_it_is_over() {
    let (mut alone, mut group) = (Arena::bare(""), Arena::bare("players=2"));
    assert!(alone.checkpoint().is_none());
    [&mut alone, &mut group].into_iter().for_each(Arena::leave_by_the_bell);
    assert!(alone.checkpoint().is_some() && group.checkpoint().is_none());
    alone.end(Ending::Abandoned);
    assert!(alone.checkpoint().is_none());
}

#[test]
fn it_outlives_rows_that_have_moved() {
    let (_, text) = crate::DATA.iter().find(|file| file.0 == "upgrades.ron").unwrap();
    let row = "[\n    (id: \"nueva\", modifier: Add(Life, 900)),\n";
    let files = DataOverrides([("upgrades.ron".to_owned(), text.replacen("[\n", row, 1))].into());
    let moved = Data::load(&DataFiles::new(crate::DATA).with_overrides(files)).unwrap();
    let arena = laden();
    let other = resumed(&written(&arena), &moved).unwrap();
    assert_ne!(other.players[0].build.upgrades, arena.players[0].build.upgrades);
    assert_eq!(other.players[0].stats, arena.players[0].stats);
}

#[test]
fn whatever_is_gone_from_the_game_is_dropped_and_only_the_class_and_biome_are_needed() {
    let written = written(&laden());
    let mut names: Vec<&str> = written.split('"').skip(1).step_by(2).collect();
    names.sort_unstable();
    names.dedup();
    assert!(names.len() > 25);
    let checkpoint =
        |name: &str| ron::from_str(&written.replace(&format!("\"{name}\""), "\"gone\""));
    let base = Arena::of(&QUIET, "").plan.clone();
    names.retain(|name| {
        let resumed = Expedition::resume(&checkpoint(name).unwrap(), base.clone(), QUIET.clone());
        resumed.map(|mut it| it.step(&Input::default())).is_none()
    });
    assert_eq!(names, ["cementerio", "monarca"]);
}

#[test]
fn edited_numbers_are_brought_into_range_or_refused() {
    let written = written(&laden());
    let edited = |field: &str, value: &str| {
        let key = format!(",{field}:");
        let parts: Vec<_> = written.split(&key).collect();
        assert!(parts.len() > 1, "{field}");
        let rest = |part: &&str| format!("{key}{value}{}", &part[part.find([',', ')']).unwrap()..]);
        parts[0].to_owned() + &parts[1..].iter().map(rest).collect::<String>()
    };
    assert!(resumed(&edited("left", "255"), &QUIET).is_none());
    for (field, value) in [
        ("danger", "0"),
        ("danger", "99"),
        ("level", "0"),
        ("level", "255"),
        ("life", "NaN"),
        ("experience", "inf"),
        ("iron", "-5"),
        ("renewals", "65535"),
        ("overcharges_passed", "255"),
        ("stages_cleared", "255"),
    ] {
        let mut expedition = resumed(&edited(field, value), &QUIET).unwrap();
        _ = expedition.deal(Seat::FIRST, Deal::Renew);
        _ = expedition.deal(Seat::FIRST, Deal::Ready);
        expedition.step(&Input::default());
        let player = &expedition.players[0];
        assert!(
            player.is_up() && player.wallet.purse.iron >= 0.0 && expedition.stage.number == 3,
            "{field}"
        );
    }
    assert!(resumed("()", &QUIET).is_none());
}
