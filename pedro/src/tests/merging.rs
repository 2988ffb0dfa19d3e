use std::collections::BTreeMap;

use proptest::{
    collection::btree_map,
    option,
    prelude::any,
    prop_assert, prop_compose, proptest,
    sample::select,
    test_runner::{Config, RngSeed},
};
use shared::save::Merge;

use crate::{
    data::{Act, Named, Outfit, Ward},
    meta::{Ghost, Progress, Record, WardRecord},
    rules::Rank,
};

prop_compose! {
    /// Times are drawn from few values, so that ties are common.
    fn record()(
        best_ticks in option::of(100..103u32),
        best_rank in option::of(select(&[Rank::D, Rank::B, Rank::S][..])),
        unseen in any::<bool>(),
        ghost in select(&["", "AAAAAA==", "AQABAA=="][..]),
    ) -> Record {
        Record { best_ticks, best_rank, unseen, ghost: Ghost::try_from(ghost.to_owned()).unwrap() }
    }
}

prop_compose! {
    fn ward_record()(earlier in record(), hats in any::<[bool; 3]>()) -> WardRecord {
        let Record { best_ticks, best_rank, ghost, .. } = earlier;
        WardRecord { best_ticks, best_rank, hats, ghost }
    }
}

fn earlier(progress: &Progress) -> BTreeMap<Ward, Record> {
    let record = |(ward, WardRecord { best_ticks, best_rank, ghost, .. })| {
        (ward, Record { best_ticks, best_rank, unseen: false, ghost })
    };
    progress.wards.clone().into_iter().map(record).collect()
}

prop_compose! {
    fn progress()(
        has_seen_opening in any::<bool>(),
        acts in btree_map(select(Act::all().collect::<Vec<_>>()), record(), 0..12),
        wards in btree_map(select(Ward::all().collect::<Vec<_>>()), ward_record(), 0..6),
        maps in btree_map("[ab]", record(), 0..2),
        outfit in option::of(select(Outfit::ALL)),
    ) -> Progress {
        Progress { has_seen_opening, wards, acts, maps, outfit }
    }
}

fn keeps_the_best<K: Ord>([a, b, both]: [&BTreeMap<K, Record>; 3]) -> bool {
    let is_kept = |(key, record): (&K, &Record)| {
        let kept = &both[key];
        record.best_ticks.is_none_or(|time| kept.best_ticks.is_some_and(|best| best <= time))
            && kept.best_rank >= record.best_rank
            && kept.unseen >= record.unseen
    };
    let was_run = |(key, kept): (&K, &Record)| {
        let mut runs = [a, b].into_iter().filter_map(|copy| copy.get(key));
        runs.any(|run| (run.best_ticks, &run.ghost) == (kept.best_ticks, &kept.ghost))
    };
    a.iter().chain(b).all(is_kept) && both.iter().all(was_run)
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_merge_keeps_every_hat_and_medal_and_the_best_runs(a in progress(), b in progress()) {
        let both = a.merged(&b);
        prop_assert!(both == b.merged(&a), "commutative");
        prop_assert!(a.merged(&a) == a && both.merged(&a) == both, "idempotent");
        prop_assert!(keeps_the_best([&a.acts, &b.acts, &both.acts]));
        prop_assert!(keeps_the_best([&a, &b, &both].map(earlier).each_ref()));
        prop_assert!(keeps_the_best([&a.maps, &b.maps, &both.maps]));
        for (ward, record) in a.wards.iter().chain(&b.wards) {
            prop_assert!((0..3).all(|hat| both.wards[ward].hats[hat] || !record.hats[hat]));
        }
    }
}
