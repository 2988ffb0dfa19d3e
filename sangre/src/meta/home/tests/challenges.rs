//! Contracts, trials and anomalies.

use proptest::{prop_assert, prop_assert_eq, proptest};
use shared::host::Entry;

use super::{DATA, HOUR, NOW, Profile, SAVE, ash_for_win, biome, cases, class, weapon};
use crate::{
    data::{Id, Modifier, Stat},
    game::{Game, Setup},
    meta::{Home, Progress, home::contracts::Attempt},
    state::{Command, Contract, Kit, Plan, ProfileCommand, Quest, Refusal, Term, Variant},
    testing::Shortcut,
};

/// Monday 5 January 2026 at 00:00 in Bogotá, which is 05:00 in UTC.
const MONDAY: i64 = 1_767_589_200;
const DAY: i64 = 24 * HOUR;

proptest! {
    #![proptest_config(cases(200))]

    /// The game is given Unix time alone, so no machine's zone can enter into it.
    #[test]
    fn contracts_change_at_midnight_in_colombia(day in -2000..20_000i64, second in 0..DAY) {
        let midnight = MONDAY + day * DAY;
        let [eve, dawn, later] = [midnight - 1, midnight, midnight + second];
        let (daily, weekly) = (|now| Contract::at(Term::Daily, now), |now| Contract::at(Term::Weekly, now));
        prop_assert_eq!((daily(eve).number + 1, daily(later)), (daily(dawn).number, daily(dawn)));
        prop_assert_eq!((weekly(eve) != weekly(dawn), weekly(later)), (day % 7 == 0, weekly(dawn)));
        prop_assert_eq!(daily(later).seconds_left(later), DAY - second);
        prop_assert_eq!(weekly(later).seconds_left(later), (7 - day.rem_euclid(7)) * DAY - second);
    }

    #[test]
    fn a_contract_has_danger_3_or_4_one_good_moon_and_two_or_three_bad(now: i64, weekly: bool) {
        let (progress, term) = (Progress::default(), Term::ALL[usize::from(weekly)]);
        let home = Home::new(&DATA, &progress);
        let plan = home.shaped(&Plan { quest: Quest::Contract(Contract::at(term, now)), ..home.usual_plan() });
        let good = plan.mutators.iter().filter(|&&id| DATA.mutators[id].good).count();
        prop_assert!(good == 1 && matches!(plan.mutators.len(), 3 | 4) && matches!(plan.danger, 3 | 4));
        prop_assert!(plan.is_valid(&DATA) && home.lock(&plan).is_none());
    }
}

#[test]
fn a_contract_is_the_same_expedition_for_every_profile_and_differs_by_the_day() {
    let begun = |mut camp: Profile, now| {
        camp.action(ProfileCommand::SetClock(now)).unwrap();
        let plan = camp.quest(Quest::Contract(camp.contracts()[0]));
        let run = camp.begin(plan).run();
        (run.plan.biome, run.plan.danger, run.plan.mutators.clone(), run.seed)
    };
    let mut other = Profile::of(Progress::sample(&DATA, NOW));
    other.conquer("minas", 1);
    assert_eq!(begun(Profile::new(), NOW), begun(other, NOW + 16 * HOUR));
    assert_ne!(begun(Profile::new(), NOW).2, begun(Profile::new(), NOW + DAY).2);
}

#[test]
fn a_contract_pays_once_and_opens_nothing() {
    let mut camp = Profile::veteran();
    for (contract, prize) in camp.contracts().into_iter().zip([(150, 1), (400, 2)]) {
        let plan = camp.quest(Quest::Contract(contract));
        let prizes = [(); 2].map(|()| {
            let reward = camp.begin(plan.clone()).win();
            (reward.ash - ash_for_win(&plan, 5), reward.points)
        });
        assert_eq!(prizes, [prize, (0, 0)]);
    }
    let home = camp.home();
    assert_eq!(
        (home.points(), home.open_biomes().len(), camp.progress.danger_won.len()),
        (3, 2, 0)
    );
}

#[test]
fn a_contract_begun_before_midnight_pays_after_it_and_cannot_be_begun_again() {
    let mut camp = Profile::veteran();
    let stale = camp.quest(Quest::Contract(camp.contracts()[0]));
    camp.begin(stale.clone());
    let late = camp.tick_clock(NOW + 17 * HOUR - 2).unwrap();
    camp.order(late).unwrap();
    assert_eq!(camp.tick_clock(NOW + 17 * HOUR - 1), None);
    let midnight = camp.tick_clock(NOW + 17 * HOUR).unwrap();
    camp.order(midnight).unwrap();
    assert_eq!(camp.win().points, 1);
    assert_eq!(camp.order(Command::Begin(stale)), Err(Refusal::NotNow));
    camp.order(Command::Again).unwrap();
    assert_eq!(
        (camp.plan().quest, camp.win().points),
        (Quest::Contract(Contract::at(Term::Daily, NOW + DAY)), 1)
    );
}

#[test]
fn the_best_attempt_is_saved_and_shown_to_the_other_profiles() {
    let (mut ana, daily) = (Profile::new(), Contract::at(Term::Daily, NOW));
    for stages in [2, 0] {
        let plan = ana.quest(Quest::Contract(daily));
        ana.begin(plan);
        (0..stages).for_each(|_| _ = ana.clear_stage());
        ana.end(Shortcut::Lose);
    }
    ana.progress.refuge.barrel = 12;
    let others = [
        ("Bo".to_owned(), Progress::default()),
        ("Ana".to_owned(), ana.reopened().progress.clone()),
    ];
    let setup = Setup::new(1, Entry::Title, Progress::default(), false, &DATA, |_| None).unwrap();
    let game = Game::new(&setup.dated(NOW, &others), DATA.clone()).unwrap();
    assert_eq!(
        game.rivals(daily),
        [("Ana", Attempt { stage: 3, won: false }), ("Bo", Attempt::default())]
    );
    assert_eq!(game.neighbour_records().map(|(_, it)| it.barrel).collect::<Vec<_>>(), [0, 12]);
}

#[test]
fn each_trial_has_its_twist_and_pays_once() {
    let mut camp = Profile::veteran();
    let home = camp.home();
    assert_eq!(
        [home.weapon_trials(), home.class_trials(), home.biome_trials()].map(|it| it.len()),
        [DATA.weapons.rows().len(), 12, 5]
    );
    for (quest, variant, stages, prize) in [
        (Quest::WeaponTrial(weapon("arco")), Variant::weapon_trial(weapon("arco")), 3, (120, 1)),
        (Quest::ClassTrial(class("prisionero")), Variant::class_trial(), 5, (300, 2)),
        (Quest::BiomeTrial(biome("catacumbas")), Variant::biome_trial(&DATA), 10, (500, 3)),
    ] {
        let plan = camp.quest(quest);
        assert_eq!(camp.begin(plan.clone()).run().plan.variant, variant);
        assert_eq!(camp.end(Shortcut::Lose).points, 0);
        let prizes = [(); 2].map(|()| {
            let reward = camp.play(quest);
            (reward.ash - ash_for_win(&plan, stages), reward.points)
        });
        assert_eq!(prizes, [prize, (0, 0)]);
    }
    assert_eq!(
        camp.quest(Quest::ClassTrial(class("prisionero"))).heroes[0].class,
        class("prisionero")
    );
    let mut camp = camp.reopened();
    camp.order(Command::Again).unwrap();
    assert_eq!(camp.player().build.kit.honed, [weapon("arco")]);
}

#[test]
fn a_trial_is_locked_with_its_weapon_class_or_biome() {
    let camp = Profile::new();
    for quest in [
        Quest::WeaponTrial(weapon("cetro")),
        Quest::ClassTrial(class("bruja")),
        Quest::BiomeTrial(biome("minas")),
    ] {
        assert_eq!(camp.check_plan(&camp.quest(quest)), Err(Refusal::Locked));
    }
    assert_eq!(camp.check_plan(&camp.quest(Quest::Place(Id::at(99)))), Err(Refusal::NotNow));
}

#[test]
fn an_anomaly_costs_a_point_on_going_down_and_pays_double_ash() {
    let mut camp = Profile::veteran();
    let plan = camp.quest(Quest::Anomaly(Id::at(0)));
    camp.progress.points = 1;
    assert!(camp.order(Command::Begin(plan.clone())).unwrap().contains(&SAVE));
    assert_eq!((camp.home().points(), camp.order(Command::Again)), (0, Err(Refusal::NoPoints)));
    let stages = camp.run().last_stage().unwrap();
    assert_eq!(camp.win().ash, 2 * ash_for_win(&plan, stages));
    assert_eq!(camp.order(Command::Begin(plan)), Err(Refusal::NoPoints));
}

#[test]
fn a_plan_cannot_bring_its_own_kit_or_twists() {
    let mut camp = Profile::new();
    let kit = Kit { modifiers: vec![Modifier::Add(Stat::Life, 900.0)], ..Kit::default() };
    let variant = Variant { stages: Some(1), ..Variant::default() };
    let plan = Plan { kits: vec![kit], variant, ..camp.draft("cementerio", 1) };
    assert!(!plan.is_valid(&DATA));
    assert_eq!(camp.begin(plan).run().last_stage(), Some(5));
    assert_eq!(camp.player().build.kit.modifiers, []);
}

#[test]
fn a_save_is_dated_by_the_clock_however_long_the_game_was_paused() {
    let mut camp = Profile::veteran();
    camp.order(Command::Again).unwrap();
    let later = camp.tick_clock(NOW + HOUR).unwrap();
    camp.order(later).unwrap();
    camp.order(Command::Abandon).unwrap();
    assert_eq!(camp.progress.changed_at, NOW + HOUR);
}
