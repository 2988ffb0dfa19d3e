use std::sync::LazyLock;

use hielo::{
    data::FreePool,
    meta::{Progress, Record},
    rules::World,
};
use proptest::{
    collection::btree_map,
    prelude::{Strategy, any},
    prop_assert, prop_assert_eq, proptest,
    test_runner::{Config, RngSeed},
};
use shared::save::Merge;

use crate::scenario::{IDLE, Scenario};

/// From the least advanced to the most. Playing longer counts for less than melting more.
static POOLS: LazyLock<[Option<World>; 5]> = LazyLock::new(|| {
    let mut pools = [0, 0, 1, 3].map(Scenario::after_modules);
    pools.iter_mut().for_each(|pool| pool.step(IDLE));
    pools[0].hold(IDLE, 5.0);
    pools[1] = Scenario::on_the_ice();
    let spot = pools[1].top(-1.5, -1.5);
    pools[1].look_at(spot);
    assert!(pools[1].melt(1.0) > 0);
    let [a, b, c, d] = pools.map(|pool| Some(pool.world().clone()));
    [None, a, b, c, d]
});

fn pool() -> impl Strategy<Value = FreePool> {
    (any::<bool>(), 0..3).prop_map(|(is_daily, number)| match is_daily {
        true => FreePool::Daily(number),
        false => FreePool::Numbered(number as u64),
    })
}

fn record() -> impl Strategy<Value = Record> {
    (1..4_u64, 1..4_u32).prop_map(|(ticks, trips)| Record { ticks, trips })
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_merge_keeps_every_trophy_the_best_records_and_the_pool_that_is_further_along(
        pools in [0..5usize, 0..5usize],
        trophies in any::<[[bool; 3]; 2]>(),
        records in [btree_map(pool(), record(), 0..5), btree_map(pool(), record(), 0..5)],
    ) {
        let [a, b] = [0, 1].map(|it| Progress { trophies: trophies[it], records: records[it].clone(), world: POOLS[pools[it]].clone() });
        let both = a.merged(&b);
        prop_assert!(both == b.merged(&a), "commutative");
        prop_assert!(a.merged(&a) == a && both.merged(&a) == both, "idempotent");
        prop_assert!(both.world == POOLS[pools[0].max(pools[1])]);
        for (pool, record) in a.records.iter().chain(&b.records) {
            let best = both.records[pool];
            prop_assert!(best <= *record && [&a, &b].iter().any(|it| it.records.get(pool) == Some(&best)));
        }
        prop_assert_eq!(both.trophies, [0, 1, 2].map(|it| a.trophies[it] || b.trophies[it]));
    }
}
