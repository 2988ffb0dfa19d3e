use std::collections::BTreeSet;

use hielo::{
    data::FreePool,
    game::{Phase, Setup},
    meta::Progress,
    rules::{Command, Input},
};
use shared::{host::Outcome, save::SaveFormat};

use crate::{
    ending::at_the_ending,
    scenario::{DATA, FORWARD, IDLE, Scenario},
};

pub fn in_free_pool(seed: u64) -> Scenario {
    Scenario::from_setup(&Setup { free_pool: Some(FreePool::Numbered(seed)), ..Setup::new(1) })
}

#[test]
fn a_seed_always_makes_the_same_pool_and_seeds_differ() {
    assert!(in_free_pool(7).world() == in_free_pool(7).world());
    let recipes: Vec<_> = (0..200).map(|seed| DATA.recipe(FreePool::Numbered(seed))).collect();
    let mixes: BTreeSet<BTreeSet<_>> =
        recipes.iter().map(|it| it.ice.iter().map(|it| it.0).collect()).collect();
    assert!(mixes.len() > 25 && mixes.iter().all(|mix| (2..=3).contains(&mix.len())), "{mixes:?}");
    assert!(recipes.iter().all(|recipe| (120..=600).contains(&recipe.par)));
}

#[test]
fn the_pool_of_the_day_changes_at_midnight_in_colombia() {
    let midnight = 20_000 * 86_400 + 5 * 3600;
    let days = [midnight - 1, midnight, midnight + 86_399].map(FreePool::of_the_day);
    assert_eq!(days, [19_999, 20_000, 20_000].map(FreePool::Daily));
    assert_ne!(DATA.recipe(days[0]), DATA.recipe(days[1]));
}

#[test]
fn free_pools_open_with_the_ending_and_outlast_a_new_pool() {
    let opens = |pool: &mut Scenario| {
        pool.step(Command::Title.into());
        pool.step(Command::Pools.into());
        pool.game.phase() == Phase::Pools
    };
    assert!(!opens(&mut Scenario::after_modules(5)));
    let mut pool = at_the_ending();
    pool.step(Command::Title.into());
    pool.step(Command::NewPool.into());
    assert!(opens(&mut pool));
}

#[test]
fn the_bot_wins_free_pools_near_their_par_and_only_the_record_is_kept() {
    for seed in [9001, 9002] {
        let mut pool = in_free_pool(seed);
        pool.let_the_bot_play(900.0, |game| game.outcome() == Outcome::Won);
        let run = pool.game.free_run().unwrap();
        let result = run.result.unwrap();
        assert!(
            (70..130).contains(&(result.seconds() * 100 / u64::from(run.par))),
            "{result:?}, {}",
            run.par
        );
        let progress = pool.game.progress();
        assert_eq!(
            progress,
            Progress { records: [(run.pool, result)].into(), ..Progress::default() }
        );
        assert_eq!(Progress::from_save_text(&progress.to_save_text().unwrap()).unwrap(), progress);
        pool.assert_sound();
    }
}

#[test]
fn the_story_s_pool_waits_untouched_behind_a_free_pool_that_is_given_up() {
    let mut pool = at_the_ending();
    pool.step(Command::Pools.into());
    let before = pool.game.progress();
    pool.step(Command::Start(FreePool::Daily(3)).into());
    pool.hold(Input { jump: true, ..FORWARD }, 2.0);
    assert!(pool.game.is_in_free_pool() && pool.world().flood.is_none());
    assert!(pool.game.progress() == before);
    pool.step(Command::GiveUp.into());
    pool.step(Command::Play.into());
    assert_eq!((pool.game.phase(), pool.game.outcome()), (Phase::Results, Outcome::Lost));
    pool.step(Command::Title.into());
    pool.step(IDLE);
    assert!(pool.game.progress() == before && Some(pool.world()) == before.world.as_ref());
}
