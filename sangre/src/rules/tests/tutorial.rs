use glam::Vec2;

use super::{Arena, DATA};
use crate::{
    data::Mode,
    math::{heading, ticks},
    state::{
        Command, Deal, Ending, Event, Expedition, Lesson, Overrides, Plan, Seat, SeatInput, Stick,
    },
};

fn tutorial(sets: &str) -> Arena {
    let mut arena = Arena::real(sets);
    let plan = Plan { mode: Mode::Tutorial, ..arena.plan.clone() };
    *arena = Expedition::new(plan, Overrides::default(), 1, DATA.clone());
    arena
}

/// Does what the balloon says, walking straight along the arrow.
fn obey(arena: &mut Arena) {
    let here = arena.players[0].body.at;
    let target = arena.lesson_target().filter(|target| target.distance(here) > 0.5);
    let command = match arena.lesson() {
        _ if arena.is_waiting() => Some(Command::Take(0)),
        Some(Lesson::Forge) => Some(Command::Forge(Deal::Ready)),
        _ => None,
    };
    arena.send(SeatInput {
        stick: Stick::new(target.map_or(Vec2::ZERO, |target| heading(here, target))),
        ability: arena.lesson() == Some(Lesson::Ability),
        astral: arena.lesson() == Some(Lesson::Pulse),
        sigils: [arena.lesson() == Some(Lesson::Compass), false],
        command,
        ..SeatInput::default()
    });
}

fn obey_until(arena: &mut Arena, lesson: Option<Lesson>) {
    for _ in 0..ticks(240.0) {
        if arena.lesson() == lesson {
            return;
        }
        obey(arena);
    }
    panic!("stuck at {:?}, at {}", arena.lesson(), arena.players[0].body.at);
}

#[test]
fn following_the_arrow_passes_the_lessons_in_order_with_any_starting_class() {
    for class in ["monarca", "campesino", "prisionero"] {
        let mut arena = tutorial(&format!("class={class}"));
        obey_until(&mut arena, None);
        let begun =
            |event: &Event| if let Event::LessonBegan(it) = *event { Some(it) } else { None };
        assert_eq!(arena.heard.iter().filter_map(begun).collect::<Vec<_>>(), Lesson::ALL);
        assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Won);
        assert!(arena.players[0].build.weapons[0].evolved);
        assert!(arena.players[0].tally.walls > 0 && !arena.heard.contains(&Event::Checkpointed));
    }
}

#[test]
fn the_forge_s_lesson_gives_enough_iron_for_the_anvil() {
    for class in ["monarca", "campesino", "prisionero"] {
        let mut arena = tutorial(&format!("class={class}"));
        obey_until(&mut arena, Some(Lesson::Forge));
        assert_eq!(arena.check(Seat::FIRST, Deal::Anvil(0)), Ok(()), "{class}");
    }
}

#[test]
fn each_lesson_waits_and_nothing_presses() {
    let mut arena = tutorial("");
    for lesson in
        Lesson::ALL.into_iter().filter(|it| !matches!(it, Lesson::Weapons | Lesson::Guardian))
    {
        obey_until(&mut arena, Some(lesson));
        if matches!(lesson, Lesson::Souls | Lesson::Evolution) {
            arena.put(arena.stage.map.start);
        }
        let (bar, enemies) = (arena.stage.bar, arena.stage.enemies.len());
        arena.wait(if lesson == Lesson::Bell { 70.0 } else { 20.0 });
        assert_eq!(arena.lesson(), Some(lesson));
        assert!(arena.stage.enemies.len() <= enemies && arena.stage.bar <= bar + 0.17);
    }
    assert!(arena.players[0].wallet.purse.gold >= 90.0);
}

#[test]
fn the_map_is_the_drawn_one_whatever_the_seed_and_nobody_falls_on_it() {
    let mut arena = tutorial("");
    let other = Expedition::new(arena.plan.clone(), Overrides::default(), 77, DATA.clone());
    assert_eq!(arena.stage.map.tiles, other.stage.map.tiles);
    arena.hurt(Seat::FIRST, 1e6);
    assert_eq!(arena.players[0].body.life, 1.0);
}
