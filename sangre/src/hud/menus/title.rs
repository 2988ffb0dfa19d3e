//! The title, and the story of why anyone goes down.

use egui::{Color32, Rect, Vec2, vec2};

use super::{arrival, logo, page};
use crate::{
    hud::{
        layout::Cut,
        menu::{Menu, Visit, Wish},
        pen::{Finish, Pen, Style},
        screens::{Purpose, Screen},
        theme::*,
    },
    sim::{Command, Game, Progress},
};

pub const ENTRANCE_SECONDS: f32 = 1.9;

pub struct Title;

impl Menu for Title {
    fn show(&mut self, pen: &mut Pen, visit: &mut Visit) -> Option<Wish> {
        let progress = visit.game.progress();
        show(pen, progress, progress.expeditions > 0, visit.age, visit.frame.flashes)
    }

    fn back(&mut self, _: &Game) -> Option<Wish> {
        Some(Wish::Do(Command::Leave))
    }

    fn dims(&self) -> bool {
        false
    }
}

pub struct Story {
    pub goes_on: bool,
}

impl Menu for Story {
    fn show(&mut self, pen: &mut Pen, visit: &mut Visit) -> Option<Wish> {
        story(pen, self.goes_on, visit.age)
    }
}

fn show(
    pen: &mut Pen,
    progress: &Progress,
    has_seen_story: bool,
    age: f32,
    flashes: bool,
) -> Option<Wish> {
    let mut room = page(pen);
    if !pen.is_upright() {
        room = room.cut_left(470.0).shrink2(vec2(10.0, 14.0));
    }
    let emblem = room.cut_top(room.width().min(440.0) / 2.0).within(vec2(440.0, 220.0));
    let burst =
        (1.0 - (age - 0.35).abs() / if age < 0.35 { 0.15 } else { 0.8 }) * f32::from(flashes);
    pen.faded(arrival(age, 0.25), |pen| logo::draw(pen, emblem, burst));

    let tally = [
        ("ash", progress.ash.into()),
        ("coins", progress.coins.into()),
        ("wins", progress.wins.into()),
    ];
    let footer = room.cut_bottom(24.0);
    pen.faded(arrival(age, 1.5), |pen| {
        pen.band(footer, SOOT.gamma_multiply(0.7));
        pen.text(footer, Style::text(16.0, ASH), &pen.texts.with("title-tally", &tally));
    });

    let first =
        if has_seen_story { Screen::Plan(Purpose::Solo) } else { Screen::Story { goes_on: true } };
    let buttons = [
        ("title-descend", Finish::Seal, Wish::Open(first)),
        ("title-story", Finish::Iron, Wish::Open(Screen::Story { goes_on: false })),
        ("title-leave", Finish::Iron, Wish::Do(Command::Leave)),
    ];
    let column =
        if pen.is_upright() { room.cut_bottom(156.0) } else { room }.within(vec2(260.0, 156.0));
    let (count, mut wish) = (buttons.len(), None);
    for (row, (key, finish, wanted)) in buttons.into_iter().enumerate() {
        let arrived = arrival(age, 0.9 + 0.2 * row as f32);
        let rect = column.row(row, count).translate(vec2(0.0, 14.0 * (1.0 - arrived)));
        if pen.faded(arrived, |pen| pen.pressed(key, rect, finish)) {
            wish = Some(wanted);
        }
    }
    wish
}

pub fn story(pen: &mut Pen, goes_on: bool, age: f32) -> Option<Wish> {
    let mut room = page(pen).within(vec2(600.0, if pen.is_upright() { 580.0 } else { 470.0 }));
    let button = room.cut_bottom(46.0).within(vec2(260.0, 46.0));
    room.cut_bottom(14.0);
    pen.faded(arrival(age, 0.0), |pen| {
        pen.parchment(room);
        let mut inside = room.shrink2(vec2(room.width() * 0.08, 28.0));
        pen.label(inside.cut_top(40.0), Style::title(28.0, BAD_INK), "story-title");
        pen.label(inside, Style::text(20.0, INK), "story");
        let seal =
            Rect::from_center_size(room.right_bottom() - vec2(40.0, 20.0), Vec2::splat(64.0));
        pen.picture("seal", seal, Color32::WHITE);
        let (key, next) = if goes_on {
            ("go-on", Wish::Replace(Screen::Plan(Purpose::Solo)))
        } else {
            ("back", Wish::Back)
        };
        pen.pressed(key, button, Finish::Seal).then_some(next)
    })
}
