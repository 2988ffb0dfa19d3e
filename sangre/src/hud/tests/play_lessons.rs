//! The tutorial's balloons and their arrow.

use egui::{Color32, Rect, vec2};
use glam::Vec3;
use shared::{
    host::Skill,
    input::{Binding, Device, Key},
};

use super::{play_sigils::arrows, rig::Rig};
use crate::state::{Lesson, Phase};

const GUIDE: Color32 = Color32::from_rgb(255, 240, 170);

fn tutorial() -> Rig {
    Rig::playing(&[("mode", "tutorial")])
}

/// The bot plays, unseen, until a lesson begins.
fn reach(rig: &mut Rig, lesson: Lesson) {
    let mut bot = rig.game.bot(Skill::Good, 1);
    for _ in 0..30 * 300 {
        if rig.expedition().lesson() == Some(lesson) && rig.me().cards.choice.is_none() {
            return rig.frame(Vec::new());
        }
        let input = bot.input(&rig.game);
        rig.game.step(&input);
    }
    panic!("the bot never came to {lesson:?}");
}

#[test]
fn each_lesson_has_its_balloon_and_an_arrow_to_its_target() {
    let mut rig = tutorial();
    for (place, lesson) in Lesson::ALL.into_iter().enumerate() {
        reach(&mut rig, lesson);
        assert!(rig.keys_said().contains(&format!("lesson-{}", lesson.key())), "{lesson:?}");
        if rig.game.phase() == Phase::Stage {
            rig.draw(Vec::new());
            assert!(rig.sees(&format!("{}/12", place + 1)), "{lesson:?}");
            let has_arrow = !rig.marks(3, Some(GUIDE)).is_empty();
            assert!(has_arrow || lesson == Lesson::Bell, "{lesson:?}");
        }
    }
}

#[test]
fn a_balloon_waits_until_the_thing_is_done() {
    let mut rig = tutorial();
    (0..30 * 60).for_each(|_| _ = rig.game.step(&Default::default()));
    rig.frame(Vec::new());
    let target = rig.expedition().lesson_target().unwrap();
    let over = rig.lens().project(Vec3::new(target.x, 2.0, target.y));
    assert!(rig.sees("1/12") && rig.marks(3, Some(GUIDE))[0].distance(over) < 15.0);
    assert!(
        arrows(&rig, GUIDE).last().unwrap().dot((target - rig.me().body.at).normalize()) > 0.95
    );
    rig.mapper.button(Binding::Key(Key::KeyD), true);
    rig.wait(3.0);
    assert!(rig.sees("2/12"));
}

#[test]
fn the_balloons_name_the_controls_of_the_device_in_use() {
    let mut rig = tutorial();
    for (lesson, named) in [
        (Lesson::Move, ["con Key(KeyW)", "con Stick(Left", "Arrastra el dedo"]),
        (Lesson::Ability, ["Pulsa Key(Space)", "Pulsa Pad(South)", "Toca el botón"]),
    ] {
        reach(&mut rig, lesson);
        for (device, text) in [Device::Keyboard, Device::Gamepad, Device::Touch].iter().zip(named) {
            rig.device = *device;
            rig.frame(Vec::new());
            assert_eq!(named.map(|it| rig.sees(it)), named.map(|it| it == text), "{device:?}");
        }
    }
}

#[test]
fn no_balloon_covers_what_its_arrow_points_to() {
    for mut rig in [tutorial(), tutorial().upright()] {
        let mut bot = rig.game.bot(Skill::Good, 1);
        while let Some(lesson) = rig.expedition().lesson().filter(|&it| it != Lesson::Forge) {
            (0..15).for_each(|_| _ = rig.game.step(&bot.input(&rig.game)));
            rig.frame(Vec::new());
            let (title, target) = (
                rig.say(&format!("lesson-{}-title", lesson.key())),
                rig.expedition().lesson_target(),
            );
            if let Some(at) = target.filter(|_| rig.sees(&title)) {
                let balloon = Rect::from_min_size(rig.corner_of(&title), vec2(220.0, 60.0));
                assert!(
                    !balloon.contains(rig.lens().project(Vec3::new(at.x, 1.0, at.y))),
                    "{lesson:?}"
                );
            }
        }
    }
}
