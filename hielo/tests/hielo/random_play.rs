use hielo::{
    fixtures::Layout,
    game::Phase,
    rules::{Command, Input, Place, Trigger},
};
use proptest::{
    prelude::{Just, Strategy, any, prop},
    prop_assert, prop_assert_eq, prop_oneof, proptest,
    test_runner::{Config, RngSeed},
};

use crate::{
    meshing::Shown,
    saves::{reopened, state},
    scenario::{IDLE, Scenario, USE},
};

/// An input, and for how many ticks it is held.
fn gesture() -> impl Strategy<Value = (Input, u32)> {
    let trigger =
        prop_oneof![5 => Just(Trigger::Jet), 2 => Just(Trigger::Vacuum), 1 => Just(Trigger::Off)];
    let rare = || prop::bool::weighted(0.04);
    let hands = (any::<[i8; 2]>(), -300..300_i16, -160..110_i16, prop::bool::weighted(0.3));
    (hands, trigger, -1..=1_i8, rare(), rare(), 5..90_u32, [prop::bool::weighted(0.2); 2]).prop_map(
        |(
            (walk, right, up, jump),
            trigger,
            widen,
            interact,
            reel,
            ticks,
            [gadget, next_gadget],
        )| {
            (
                Input {
                    walk,
                    turn: [right, up],
                    jump,
                    trigger,
                    widen,
                    interact,
                    reel,
                    gadget,
                    next_gadget,
                    command: None,
                },
                ticks,
            )
        },
    )
}

fn finds(pool: &Scenario) -> usize {
    let (world, stock) = (pool.world(), &pool.world().stock);
    let minerals: usize =
        pool.game.data().kinds.mineral_ids().map(|id| usize::from(stock.chunks(id))).sum();
    let home = stock.catalogue.len()
        + stock.bones.len()
        + stock.mounted.len()
        + minerals
        + stock.objects.len();
    home + world.tanks.cargo.len() + world.finds_left().iter().sum::<usize>()
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(4), max_shrink_iters: 0, failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_play_keeps_the_pool_sound(
        modules in 0..6_usize,
        layout in prop::sample::select(vec![Layout::Tunnel, Layout::Cave, Layout::Heap]),
        gestures in prop::collection::vec(gesture(), 50..70),
    ) {
        let mut pool = Scenario::after_modules(modules).laid_out(layout);
        let all_finds = finds(&pool);
        for &(input, ticks) in &gestures {
            for tick in 0..ticks {
                let presses = if tick == 0 { input } else { IDLE };
                pool.step(Input { interact: presses.interact, gadget: presses.gadget, next_gadget: presses.next_gadget, ..input });
                pool.assert_sound();
            }
            if pool.world().player.place == Place::Deck {
                pool.step(USE);
            }
        }
        prop_assert_eq!(finds(&pool), all_finds, "a find was lost");

        let mut shown = Shown::default();
        shown.update(pool.world());
        shown.assert_no_closed_cave(pool.world());

        if pool.game.phase() != Phase::Play {
            pool.step(Command::Play.into());
        }
        let mut loaded = reopened(&pool);
        prop_assert!(state(&loaded) == state(&pool));
        for &(input, _) in gestures.iter().take(20) {
            loaded.hold(Input { interact: false, ..input }, 0.5);
            pool.hold(Input { interact: false, ..input }, 0.5);
        }
        prop_assert!(state(&loaded) == state(&pool), "600 ticks after loading");

        // Wherever that left the player, reeling in and the lift lead home.
        pool.until(IDLE, 30.0, |world| matches!(world.player.place, Place::Pool | Place::Deck));
        pool.step(Input { reel: true, ..IDLE });
        pool.until(USE, 40.0, |world| world.player.place == Place::Deck);
    }
}
