//! The Pozo.

use super::{DATA, Profile, SAVE, class, piece};
use crate::{
    data::{Id, Mineral, Modifier, Rarity, Sigil, Slot, Stat, WellStep, WellUpgrade},
    meta::{Home, Progress, home::reward::News},
    state::{Command, Event, Piece, ProfileCommand, Refusal, SavedPiece},
    testing::Shortcut,
};

fn upgrade(id: &str) -> Id<WellUpgrade> {
    DATA.home.well.find(id).unwrap()
}

fn rich() -> Profile {
    let mut camp = Profile::veteran();
    camp.grant_ash(100_000);
    Mineral::ALL.into_iter().for_each(|mineral| *camp.progress.stock(mineral) = 1000);
    camp
}

#[test]
fn each_mineral_buys_its_own_three_upgrades() {
    use Stat::{
        Armour, AttackSpeed, Cooldown, Critical, Damage, Digging, Experience, Gold, Life, Luck,
        Pickup, Potency, Regen, Speed, StatusDamage, Veins,
    };
    let bought_by = |mineral| {
        let rows = DATA.home.well.rows().iter().filter(move |row| row.mineral == mineral);
        rows.map(|row| match row.step {
            WellStep::Stat(Modifier::Add(stat, _)) => Ok(stat),
            other => Err(other),
        })
    };
    let all: Vec<Vec<_>> = Mineral::ALL.into_iter().map(|it| bought_by(it).collect()).collect();
    assert_eq!(
        all,
        [
            [Ok(Life), Ok(Armour), Ok(Regen)],
            [Ok(Damage), Ok(AttackSpeed), Ok(Critical)],
            [Ok(Gold), Ok(Veins), Ok(Digging)],
            [Ok(Cooldown), Ok(Potency), Ok(StatusDamage)],
            [Ok(Speed), Ok(Pickup), Ok(Experience)],
            [Ok(Luck), Err(WellStep::Reroll), Err(WellStep::Discard)],
        ]
    );
}

#[test]
fn each_level_costs_ash_and_the_next_step_of_its_mineral() {
    let (mut camp, id) = (rich(), upgrade("corazon_terco"));
    let mut prices = Vec::new();
    while let Some(price) = camp.home().well_price(id) {
        let (ash, silver) = (camp.home().ash(), camp.home().minerals(Mineral::Silver));
        assert_eq!(
            camp.action(ProfileCommand::Raise(id)),
            Ok(vec![Event::Done(ProfileCommand::Raise(id)), SAVE])
        );
        assert!(price.ash > 0 && camp.home().ash() == ash - price.ash);
        prices.push(silver - camp.home().minerals(Mineral::Silver));
    }
    assert_eq!(prices, [2, 4, 7, 10, 14, 18, 23, 28, 34, 40]);
    assert_eq!(camp.action(ProfileCommand::Raise(id)), Err(Refusal::AtMaximum));
}

#[test]
fn what_cannot_be_paid_for_is_refused_and_costs_nothing() {
    let (mut camp, id) = (Profile::new(), upgrade("aliento"));
    *camp.progress.stock(Mineral::Silver) = 1;
    assert_eq!(camp.action(ProfileCommand::Raise(id)), Err(Refusal::NoAsh));
    assert_eq!(camp.action(ProfileCommand::BuySigil(Sigil::Dowser)), Err(Refusal::NoAsh));
    camp.grant_ash(1000);
    let before = camp.progress.clone();
    let trade = ProfileCommand::Trade { give: Mineral::Silver, get: Mineral::Gem };
    assert_eq!(camp.action(ProfileCommand::Raise(id)), Err(Refusal::NoMineral));
    assert_eq!(camp.action(trade), Err(Refusal::NoMineral));
    assert_eq!(camp.action(ProfileCommand::Raise(Id::at(999))), Err(Refusal::NotNow));
    assert_eq!(camp.action(ProfileCommand::See(Id::at(999))), Err(Refusal::NotNow));
    assert_eq!(camp.action(ProfileCommand::Bring(Id::at(9999))), Err(Refusal::Locked));
    camp.order(Command::Again).unwrap();
    assert_eq!(camp.action(ProfileCommand::BuySigil(Sigil::Dowser)), Err(Refusal::NotNow));
    assert_eq!(camp.progress, before);
}

#[test]
fn every_upgrade_changes_the_next_expedition_by_its_levels() {
    let plain = Profile::veteran().begin(Profile::new().draft("cementerio", 1)).player().clone();
    let mut camp = rich();
    for (id, _) in DATA.home.well.iter() {
        while camp.action(ProfileCommand::Raise(id)).is_ok() {}
    }
    camp.order(Command::Again).unwrap();
    let player = camp.player().clone();
    for row in DATA.home.well.rows() {
        let (gain, step) = match row.step {
            WellStep::Stat(Modifier::Add(stat, step)) => {
                (player.stats[stat] - plain.stats[stat], step)
            }
            WellStep::Reroll => ((player.cards.rerolls - plain.cards.rerolls).into(), 1.0),
            WellStep::Discard => ((player.cards.discards - plain.cards.discards).into(), 1.0),
            WellStep::Stat(other) => panic!("{other:?}"),
        };
        assert!((gain - step * f32::from(row.levels)).abs() < 1e-3, "{}: {gain}", row.id);
    }
    assert_eq!(camp.home().well_level(upgrade("ojo_de_minero")), 5);
    assert!((player.stats[Stat::Veins] - 1.5).abs() < 1e-4);
}

#[test]
fn the_merchant_takes_two_for_one() {
    let mut camp = Profile::new();
    *camp.progress.stock(Mineral::Frost) = 5;
    let trade = |get| ProfileCommand::Trade { give: Mineral::Frost, get };
    assert_eq!(camp.action(trade(Mineral::Frost)), Err(Refusal::NotNow));
    while camp.action(trade(Mineral::Spark)).is_ok() {}
    assert_eq!([Mineral::Frost, Mineral::Spark].map(|it| camp.home().minerals(it)), [1, 2]);
}

#[test]
fn two_sigils_are_given_six_are_bought_and_two_are_carried() {
    let mut camp = rich();
    let (given, sold): (Vec<_>, Vec<_>) =
        Sigil::ALL.into_iter().partition(|&it| camp.home().has_sigil(it));
    assert_eq!((given, sold.len()), (vec![Sigil::Cartographer, Sigil::Compass], 6));
    for sigil in sold {
        let (ash, price) = (camp.home().ash(), camp.home().sigil_price(sigil));
        assert_eq!(camp.action(ProfileCommand::Carry(sigil)), Err(Refusal::Locked));
        camp.action(ProfileCommand::BuySigil(sigil)).unwrap();
        assert!(price > 0 && camp.home().ash() == ash - price);
        assert_eq!(camp.action(ProfileCommand::BuySigil(sigil)), Err(Refusal::AtMaximum));
    }
    camp.action(ProfileCommand::Carry(Sigil::ShadowStep)).unwrap();
    assert_eq!(camp.home().carried(), [Sigil::Compass, Sigil::ShadowStep]);
    camp.action(ProfileCommand::Carry(Sigil::Compass)).unwrap();
    let mut camp = camp.reopened();
    camp.order(Command::Again).unwrap();
    assert_eq!(
        camp.player().build.sigils.iter().map(|it| it.kind).collect::<Vec<_>>(),
        [Sigil::ShadowStep]
    );
}

/// Wins wearing a piece, and offers it.
fn offer(camp: &mut Profile, piece: Piece) -> Result<Vec<Event>, Refusal> {
    camp.order(Command::Again).unwrap();
    camp.player().build.gear = vec![piece];
    assert_eq!(camp.order(Command::Offer(0)), Err(Refusal::NotNow), "before extracting");
    camp.win();
    camp.order(Command::Offer(0))
}

#[test]
fn an_offered_piece_keeps_its_quality_and_goes_down_when_chosen() {
    let mut camp = Profile::new();
    let rare = Piece { traits: [Some(Id::at(2)), None], ..piece(Slot::Boots, Rarity::Rare) };
    assert!(offer(&mut camp, rare).unwrap().contains(&SAVE));
    assert!(
        camp.reward().unwrap().news.contains(&News::Piece(rare)) && camp.offerable().is_empty()
    );
    let mut camp = camp.reopened();
    camp.order(Command::Again).unwrap();
    assert_eq!(camp.player().build.gear, []);
    camp.end(Shortcut::Lose);
    camp.action(ProfileCommand::Bring(rare.id)).unwrap();
    camp.order(Command::Again).unwrap();
    assert_eq!(camp.player().build.gear, [rare]);
}

#[test]
fn the_pozo_takes_a_piece_again_only_if_it_is_better() {
    let mut camp = Profile::new();
    let [common, uncommon] = [Rarity::Common, Rarity::Uncommon].map(|it| piece(Slot::Ring, it));
    offer(&mut camp, common).unwrap();
    offer(&mut camp, uncommon).unwrap();
    assert_eq!(offer(&mut camp, common), Err(Refusal::AtMaximum));
    assert_eq!(camp.home().pieces(), [uncommon]);
}

#[test]
fn three_pieces_are_brought_and_one_for_each_slot() {
    let pieces = DATA.perks.iter().filter(|(_, perk)| perk.slot.is_some());
    let pieces = pieces.map(|(id, _)| SavedPiece::of(Piece::plain(id), &DATA)).collect();
    let mut camp = Profile::of(Progress { pieces, ..Progress::default() });
    for piece in camp.home().pieces() {
        camp.action(ProfileCommand::Bring(piece.id)).unwrap();
    }
    let slots: Vec<_> =
        camp.home().brought().iter().map(|it| DATA.perks[it.id].slot.unwrap()).collect();
    assert_eq!(slots, [Slot::Amulet, Slot::Ring, Slot::Familiar]);
}

#[test]
fn every_eight_achievements_add_8_percent_to_its_equipment_up_to_five_times() {
    let helmet = piece(Slot::Helmet, Rarity::Common);
    let gain = |piece: Piece| match piece.modifiers(&DATA).find(|it| it.is_good()).unwrap() {
        Modifier::Add(_, amount) | Modifier::Tagged(_, amount) => amount,
        Modifier::Times(_, factor) => factor - 1.0,
    };
    for (won, level) in [(7, 0), (8, 1), (39, 4), (40, 5), (41, 5)] {
        let mut progress =
            Progress { pieces: vec![SavedPiece::of(helmet, &DATA)], ..Progress::default() };
        progress.packed.pieces = vec![progress.pieces[0].id.clone()];
        progress.achievements = DATA.home.achievements.names().into_iter().take(won).collect();
        let worn = Home::new(&DATA, &progress).kit(class("monarca")).gear[0];
        assert!((gain(worn) / gain(helmet) - 1.0 - 0.08 * level as f32).abs() < 1e-4, "{won}");
    }
}
