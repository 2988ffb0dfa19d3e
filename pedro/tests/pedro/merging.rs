use pedro::{
    data::Ward,
    meta::{Ghost, Progress, Record},
    rules::Rank,
};
use proptest::{
    collection::btree_map,
    option,
    prelude::{Strategy, any},
    prop_assert, prop_compose, proptest,
    sample::select,
    test_runner::{Config, RngSeed},
};
use shared::save::Merge;

prop_compose! {
    /// Times are drawn from few values, so that ties are common.
    fn record()(
        best_ticks in option::of(100..103u32),
        best_rank in option::of(select(&[Rank::D, Rank::B, Rank::S][..])),
        hats in any::<[bool; 3]>(),
        ghost in select(&["", "AAAAAA==", "AQABAA=="][..]),
    ) -> Record {
        Record { best_ticks, best_rank, hats, ghost: Ghost::try_from(ghost.to_owned()).unwrap() }
    }
}

fn progress() -> impl Strategy<Value = Progress> {
    let wards = btree_map(select(Ward::all().collect::<Vec<_>>()), record(), 0..6);
    (any::<bool>(), wards)
        .prop_map(|(has_seen_opening, wards)| Progress { has_seen_opening, wards })
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_merge_keeps_every_hat_and_the_best_runs(a in progress(), b in progress()) {
        let both = a.merged(&b);
        prop_assert!(both == b.merged(&a), "commutative");
        prop_assert!(a.merged(&a) == a && both.merged(&a) == both, "idempotent");
        for (ward, record) in a.wards.iter().chain(&b.wards) {
            let kept = &both.wards[ward];
            prop_assert!(record.best_ticks.is_none_or(|time| kept.best_ticks.is_some_and(|best| best <= time)));
            prop_assert!(kept.best_rank >= record.best_rank);
            prop_assert!((0..3).all(|hat| kept.hats[hat] || !record.hats[hat]));
        }
        for (ward, kept) in &both.wards {
            let mut runs = [&a, &b].into_iter().filter_map(|copy| copy.wards.get(ward));
            prop_assert!(runs.any(|run| (run.best_ticks, &run.ghost) == (kept.best_ticks, &kept.ghost)));
        }
    }
}
