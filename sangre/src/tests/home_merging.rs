//! Two copies of a profile's progress, as one.

use proptest::{
    collection::{btree_map, btree_set, vec},
    prelude::{Strategy, any},
    prop_assert, prop_assert_eq, prop_compose, proptest,
    sample::select,
};
use shared::{
    host::Entry,
    save::{Merge, SaveFormat},
};

use super::{DATA, cases};
use crate::{
    data::{Feat, Measure, Mode, Rarity, Sigil},
    game::{Game, Setup},
    meta::{Attempt, Home, Progress},
    state::{Command, SavedPiece},
};

/// Some of the ids, and one that no table has.
fn ids(mut known: Vec<String>) -> impl Strategy<Value = String> {
    known.push("de_otra_version".to_owned());
    select(known)
}

fn goals() -> Vec<String> {
    DATA.home.places.names().iter().map(|place| format!("{place}:terminar")).collect()
}

fn pieces() -> impl Strategy<Value = Vec<SavedPiece>> {
    let equipment = DATA.perks.rows().iter().filter(|perk| perk.slot.is_some()).take(3);
    let equipment = ids(equipment.map(|perk| perk.id.clone()).collect());
    let piece = (equipment, select(&Rarity::ALL[..4]), vec(ids(DATA.traits.names()), 0..2));
    vec(piece.prop_map(|(id, quality, traits)| SavedPiece { id, quality, traits }), 0..4)
}

prop_compose! {
    /// Dates and balances are drawn from few values, so that ties are common.
    fn progress()(
        (changed_at, ash, points, purse) in (0..2i64, 0..2u32, 0..2u32, 0..2u32),
        (wins, walls, barrel, endless) in (0..3u32, 0..7000u32, 0..9u32, 0..20u8),
        minerals in btree_map(ids(vec!["plata".to_owned()]), 0..9u32, 0..2),
        mastery in btree_map(ids(DATA.classes.names()), 0..300u32, 0..6),
        danger_won in btree_map(ids(DATA.biomes.names()), 0..6u8, 0..4),
        feats in btree_map(ids(Feat::ALL.map(|it| it.key().to_owned()).into()), 0..60u32, 0..9),
        well in btree_map(ids(DATA.home.well.names()), 0..6u8, 0..9),
        (achievements, sigils, goals, trials) in (
            btree_set(ids(DATA.home.achievements.names()), 0..20),
            btree_set(ids(Sigil::ALL.map(|it| it.key().to_owned()).into()), 0..4),
            btree_set(ids(goals()), 0..12),
            btree_set(ids(DATA.weapons.names()).prop_map(|id| format!("weapon:{id}")), 0..9),
        ),
        daily in btree_map(0..3, (0..6u8, any::<bool>()), 0..3),
        pieces in pieces(),
    ) -> Progress {
        let daily = daily.into_iter().map(|(day, (stage, won))| (day, Attempt { stage, won })).collect();
        let mut progress = Progress {
            changed_at, ash, points, wins, minerals, mastery, danger_won, feats, well,
            achievements, sigils, trials, daily, pieces,
            ..Progress::default()
        };
        (progress.lifetime.walls, progress.records.endless, progress.night.goals) = (walls, endless, goals);
        (progress.refuge.barrel, progress.refuge.purse) = (barrel, purse);
        progress.normalise(&DATA);
        progress
    }
}

/// All that a profile can play or has bought, as amounts that a merge must not lower.
fn standing(progress: &Progress) -> Vec<u32> {
    let home = Home::new(&DATA, progress);
    let mut has: Vec<bool> = DATA.weapons.iter().map(|(id, _)| home.has_weapon(id)).collect();
    has.extend(DATA.classes.iter().flat_map(|(id, _)| [home.has_class(id), home.has_spec(id, 2)]));
    has.extend(DATA.biomes.iter().map(|(id, _)| home.has_biome(id)));
    has.extend(DATA.home.places.iter().map(|(id, _)| home.is_place_open(id)));
    has.extend(DATA.home.achievements.iter().map(|(id, _)| home.has_achieved(id)));
    has.extend(Mode::ALL.map(|mode| home.has_mode(mode)));
    has.extend(Sigil::ALL.map(|sigil| home.has_sigil(sigil)));
    has.extend(home.weapon_trials().into_iter().map(|trial| home.has_won(trial)));
    let mut amounts: Vec<u32> = has.into_iter().map(u32::from).collect();
    amounts.extend(Measure::ALL.map(|measure| home.measure(measure)));
    amounts.extend(home.relic_milestones().into_iter().map(|(_, count)| count.done));
    amounts.extend(DATA.home.well.iter().map(|(id, _)| u32::from(home.well_level(id))));
    amounts.extend(DATA.biomes.iter().map(|(id, _)| u32::from(home.open_danger(id))));
    amounts
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn merging_is_commutative_and_idempotent(a in progress(), b in progress()) {
        let both = a.merged(&b);
        prop_assert_eq!(&both, &b.merged(&a));
        prop_assert_eq!((&a.merged(&a), &both.merged(&a), &both.merged(&b)), (&a, &both, &both));
    }

    #[test]
    fn unrelated_copies_lose_no_balance(mut a in progress(), mut b in progress()) {
        a.achievements.insert("solo_aqui".to_owned());
        b.achievements.insert("solo_alli".to_owned());
        let both = a.merged(&b);
        prop_assert_eq!((both.ash, both.points), (a.ash + b.ash, a.points + b.points));
        for (mineral, amount) in a.minerals.iter().chain(&b.minerals) {
            prop_assert!(both.minerals[mineral] >= *amount);
        }
    }

    #[test]
    fn merging_loses_no_unlock(a in progress(), b in progress()) {
        let both = a.merged(&b);
        for copy in [&a, &b] {
            prop_assert!(standing(&both).iter().zip(standing(copy)).all(|(&now, then)| now >= then));
            prop_assert!(both.achievements.is_superset(&copy.achievements), "unknown ids too");
            let held = Home::new(&DATA, copy).pieces();
            prop_assert!(held.into_iter().all(|piece| !Home::new(&DATA, &both).wants(piece)));
        }
    }
}

#[test]
fn the_balances_of_a_copy_that_grew_from_the_other_stand() {
    let [older, newer] = [
        r#"(version: 2, save: (changed_at: 5, ash: 900, points: 4, coins: 30,
            minerals: {"plata": 50}, well: {"dados": 1}, refuge: (purse: 500, barrel: 3)))"#,
        r#"(version: 2, save: (changed_at: 6, ash: 20, points: 0, coins: 32,
            minerals: {"gema": 1}, well: {"dados": 2}, refuge: (purse: 10, barrel: 9)))"#,
    ]
    .map(|text| Progress::from_save_text(text).unwrap());
    assert_eq!(older.merged(&newer), newer);
}

#[test]
fn a_later_loss_on_a_new_machine_costs_a_veteran_nothing() {
    let veteran = Progress { changed_at: 5, expeditions: 40, ash: 5000, ..Progress::default() };
    let setup = Setup::new(1, Entry::Play, Progress::default(), false, &DATA, |_| None).unwrap();
    let mut game = Game::new(&setup.dated(9000, &[]), DATA.clone()).unwrap();
    game.step(&Command::Abandon.into());
    let loss = Progress { ash: 1, ..game.progress().clone() };
    assert_eq!(loss.merged(&veteran).ash, 5001);
}

#[test]
fn the_copy_played_last_is_the_more_recent_even_if_its_clock_is_behind() {
    let played_at = |progress, now| {
        let setup = Setup::new(1, Entry::Play, progress, false, &DATA, |_| None).unwrap();
        let mut game = Game::new(&setup.dated(now, &[]), DATA.clone()).unwrap();
        let untouched = game.progress().changed_at;
        game.step(&Command::Abandon.into());
        (untouched, game.progress().clone())
    };
    let (untouched, first) = played_at(Progress::default(), 9000);
    let (_, second) = played_at(first.clone(), 100);
    assert_eq!((untouched, first.changed_at, second.changed_at), (0, 9000, 9001));
}
