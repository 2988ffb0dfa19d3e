use hielo::{
    fixtures::{self, Screen},
    game::Phase,
    rules::{Event, Place, Struck, Working},
};

use crate::scenario::{DATA, IDLE, Scenario};

fn at(screen: Screen) -> Scenario {
    let mut pool = Scenario::new();
    fixtures::open(&mut pool.game, screen);
    pool
}

#[test]
fn each_screen_shows_what_it_is_named_for() {
    for &(name, screen) in Screen::ALL {
        let pool = at(screen);
        let (world, phase) = (pool.world(), pool.game.phase());
        let is_there = match screen {
            Screen::Title => phase == Phase::Title,
            Screen::Start => world.ticks == 0,
            Screen::Deck => (world.player.place, world.module) == (Place::Deck, 2),
            Screen::Tunnel => world.player.feet.y < world.ice.top() - 0.5,
            Screen::Heap => world.balls.as_slice().len() > 30,
            Screen::Cave => {
                matches!(world.gun.working, Working::Jet(spray) if matches!(spray.struck, Struck::Vein(_)))
            }
            Screen::Stuck => world.stuck().is_some(),
            Screen::LastStretch | Screen::Shine => world.in_last_stretch(&DATA),
            Screen::Shop => phase == Phase::Shop && world.tally.trips > 0,
            Screen::Catalogue => phase == Phase::Catalogue,
            Screen::Fossil => phase == Phase::Workshop && !world.stock.bones.is_empty(),
            Screen::Ending => phase == Phase::Ending && world.tally.trips > 30,
            Screen::Ice(kind) => {
                world.open_module(&DATA).kinds[0] == kind
                    && (0.4..0.98).contains(&world.share_left(&DATA))
            }
            Screen::Gallery => world.player.feet.x > 6.0,
            Screen::Swim => world.player.place == Place::Swimming,
            Screen::Pools => phase == Phase::Pools,
            Screen::Results => pool.game.free_run().is_some_and(|run| run.result.is_some()),
            Screen::Busiest => world.balls.as_slice().len() == DATA.tuning.balls.most,
        };
        assert!(is_there, "{name}: {:?}", world.stats());
        pool.assert_sound();
    }
}

#[test]
fn the_module_ends_within_a_second_of_the_shine_screen() {
    let mut pool = at(Screen::Shine);
    pool.hold(IDLE, 1.0);
    assert!(pool.saw(Event::ModuleDone { module: 0 }));
}
