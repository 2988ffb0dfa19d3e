use egui::Key;

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    meta::Progress,
    state::{Event, Lesson, Phase},
};

/// A thumb on the joystick, going where the guiding arrow points.
fn follow_the_arrow(rig: &mut Rig) {
    let to =
        rig.expedition().lesson_target().map_or_else(Default::default, |at| at - rig.me().body.at);
    let way = if to.length() < 0.4 { Default::default() } else { to.normalize() };
    rig.mapper.joystick([way.x, -way.y]);
    match rig.expedition().lesson() {
        _ if rig.me().cards.choice.is_some() => rig.key(Key::Num1),
        Some(Lesson::Ability) => rig.tap(shared::input::Key::Space),
        Some(Lesson::Pulse) => rig.tap(shared::input::Key::KeyQ),
        Some(Lesson::Compass) => rig.hold(shared::input::Key::KeyR, 1.0),
        _ => rig.wait(0.1),
    }
}

#[test]
fn the_balloon_never_hides_the_guardian_s_life() {
    let mut rig = Rig::with(Progress::default(), Some(Screen::Story));
    rig.click("Continuar");
    for _ in 0..1500 {
        if rig.expedition().lesson() != Some(Lesson::Guardian) {
            follow_the_arrow(&mut rig);
        }
    }
    let guardian = rig.expedition().biome().guardian.id();
    let name = rig.say(&format!("enemy-{}", rig.game.data().enemies[guardian].id));
    let at = rig.expedition().lesson_target().unwrap();
    // From far enough south, it stands under the balloon's usual place.
    let heights = [2.0, 4.0, 6.0, 8.0].map(|south| {
        rig.game.expedition.as_mut().unwrap().players[0].teleport(at + glam::Vec2::Y * south);
        rig.draw(Vec::new());
        rig.draw(Vec::new());
        (rig.find(&rig.say("lesson-guardian")).y, rig.find(&name).y)
    });
    assert!(heights.iter().any(|(balloon, _)| *balloon > rig.screen.center().y), "it stays high");
    assert!(heights.iter().all(|(balloon, bar)| (balloon - bar).abs() > 60.0), "{heights:?}");
}

#[test]
fn a_new_player_gets_through_the_whole_tutorial_by_following_its_arrow() {
    let mut rig = Rig::with(Progress::default(), Some(Screen::Story));
    rig.click("Continuar");
    for _ in 0..1500 {
        if rig.game.phase() == Phase::Stage {
            follow_the_arrow(&mut rig);
        }
    }
    let lessons = rig.events.iter().filter_map(|event| match event {
        Event::LessonBegan(lesson) => Some(*lesson),
        _ => None,
    });
    assert_eq!(lessons.collect::<Vec<_>>(), Lesson::ALL);
    rig.wait(0.5);
    assert!(rig.sees(&rig.say("lesson-forja")));
    rig.focus_on("?");
    assert!(!rig.sees(&rig.say("lesson-forja")), "the lesson gives way to help that is asked for");
    rig.open("Bajar");
    assert!(rig.sees("Ya sabes bajar"));
    rig.open("Al campamento");
    assert!(rig.sees("El mapa de la Noche") && !rig.game.needs_tutorial());
}
