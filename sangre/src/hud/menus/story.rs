//! Why anyone goes down.

use egui::{Color32, Rect, Vec2, vec2};

use super::{arrival, page};
use crate::{
    hud::{
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, INK},
    },
    state::Command,
};

pub struct StoryMenu {
    /// To the tutorial, rather than back to the title.
    pub goes_on: bool,
}

impl Menu for StoryMenu {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let mut room = page(pen).within(vec2(600.0, if pen.is_upright() { 580.0 } else { 470.0 }));
        let button = room.cut_bottom(46.0).within(vec2(260.0, 46.0));
        room.cut_bottom(pen.pick(14.0, 14.0, 0.0));
        pen.faded(arrival(context.age, 0.0), |pen| {
            pen.parchment(room);
            let mut inside = room.shrink2(vec2(room.width() * 0.08, 28.0));
            pen.label(inside.cut_top(40.0), Style::title(28.0, BAD_INK), "story-title");
            pen.label(inside, Style::text(20.0, INK), "story");
            let seal = room.right_bottom() - vec2(40.0, 20.0);
            pen.picture("seal", Rect::from_center_size(seal, Vec2::splat(64.0)), Color32::WHITE);
            let (key, request) = match self.goes_on {
                true => ("go-on", MenuRequest::Do(Command::Tutorial)),
                false => ("back", MenuRequest::Back),
            };
            pen.pressed(key, button, Finish::Seal).then_some(request)
        })
    }
}
