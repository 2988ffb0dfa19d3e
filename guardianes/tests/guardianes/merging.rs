use guardianes::{data::Ticks, meta::Progress};
use proptest::{
    option,
    prelude::Strategy,
    prop_assert, prop_compose, proptest,
    test_runner::{Config, RngSeed},
};
use shared::save::Merge;

prop_compose! {
    fn progress()(
        (wins, clean_waves, best_stars, best_wave) in (0..3u32, 0..6u32, 0..4u8, 0..30u32),
        best_time in option::of((2000..4000u32).prop_map(Ticks)),
    ) -> Progress {
        Progress { wins, clean_waves, best_stars, best_time, best_wave }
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
        }
    }
}
