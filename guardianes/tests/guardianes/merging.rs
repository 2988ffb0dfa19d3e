use guardianes::{
    data::{NightNumber, Ticks},
    meta::{NightRecord, Progress},
    rules::Day,
};
use proptest::{
    collection::btree_map,
    option,
    prelude::{Strategy, any},
    prop_assert, prop_compose, proptest,
    test_runner::{Config, RngSeed},
};
use shared::save::Merge;

fn night_number() -> impl Strategy<Value = NightNumber> {
    (1..=10u8).prop_map(|number| number.try_into().unwrap())
}

fn night_record() -> impl Strategy<Value = NightRecord> {
    (any::<[bool; 3]>(), 12_000..24_000u32)
        .prop_map(|(stars, time)| NightRecord { stars, best_time: Ticks(time) })
}

prop_compose! {
    fn progress()(
        (wins, clean_waves, best_stars, best_wave) in (0..3u32, 0..6u32, 0..4u8, 0..30u32),
        best_time in option::of((2000..4000u32).prop_map(Ticks)),
        (best_score, kept_trophies) in (0..9000u32, any::<[bool; 3]>()),
        nights in btree_map(night_number(), night_record(), 0..8),
        daily in btree_map((0..6u32).prop_map(Day), 0..9000u32, 0..4),
    ) -> Progress {
        Progress {
            wins, clean_waves, best_stars, best_time, best_wave, best_score, nights, daily,
            kept_trophies,
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_merge_keeps_the_best_of_each_record(a in progress(), b in progress()) {
        let both = a.merged(&b);
        prop_assert!(both == b.merged(&a), "commutative");
        prop_assert!(a.merged(&a) == a && both.merged(&a) == both, "idempotent");
        for copy in [a, b] {
            prop_assert!(both.wins >= copy.wins && both.best_wave >= copy.best_wave);
            prop_assert!(both.best_stars >= copy.best_stars && both.clean_waves >= copy.clean_waves);
            prop_assert!(copy.best_time.is_none_or(|time| both.best_time.is_some_and(|best| best <= time)));
            prop_assert!(both.best_score >= copy.best_score);
            prop_assert!(copy.daily.iter().all(|(day, score)| both.daily[day] >= *score));
            let holds = |all: [bool; 3], some: [bool; 3]| (0..3).all(|it| all[it] || !some[it]);
            prop_assert!(holds(both.trophies(), copy.trophies()));
            for (number, record) in &copy.nights {
                let best = both.nights[number];
                prop_assert!(holds(best.stars, record.stars) && best.best_time <= record.best_time);
            }
        }
    }
}
