//! A finger has no Esc, so where a game draws no pause button the launcher adds its own.

use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, epaint::ClippedShape, vec2};
use shared::{
    host::{FINGER, Gesture, Press, ScreenButton},
    input::Device,
};

use super::{
    Place, Shell,
    free_space::{Taken, spots},
};
use crate::ui::menus::skin::{CREAM, PLUM};

/// As drawn. It takes a whole finger.
const RADIUS: f32 = 19.0;
/// The side of the square that it needs to itself.
const ROOM: f32 = 46.0;
/// After this many frames of play it stays put, so that words which scroll by do not chase it.
const FRAMES_TO_SETTLE: u8 = 30;

/// Where it was last drawn. It stays there while that is free, until play begins or ends.
#[derive(Default)]
pub struct PauseButton {
    centre: Option<Pos2>,
    /// The screen, and whether the game was in a menu.
    layout: Option<(Rect, bool)>,
    frames_in_play: u8,
}

impl Shell {
    /// `shapes` are all of this frame's, so that the button can keep clear of them.
    pub(super) fn offer_pause(&mut self, shapes: &mut Vec<ClippedShape>) {
        let Place::Game(playing) = &mut self.place else { return };
        let has_its_own = playing.buttons.iter().any(|button| button.press == Press::Pause);
        if has_its_own || self.router.device() != Device::Touch || !self.menus.is_empty() {
            self.pause_button = PauseButton::default();
            return;
        }
        let ctx = &self.interface.ctx;
        let screen = ctx.content_rect();
        let layout = Some((screen, playing.session.in_menu()));
        if self.pause_button.layout != layout {
            self.pause_button = PauseButton { layout, ..PauseButton::default() };
        }
        let centre = self.pause_button.place(screen, &Taken::of(ctx, &playing.buttons, shapes));
        shapes.push(ClippedShape { clip_rect: screen, shape: picture(centre) });
        let button = ScreenButton {
            press: Press::Pause,
            gesture: Gesture::Press,
            centre: centre.into(),
            radius: FINGER / 2.0,
        };
        playing.buttons.push(button);
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn pause_in_pixels(&self) -> Option<Pos2> {
        let Place::Game(playing) = &self.place else { return None };
        let button = playing.buttons.iter().find(|button| button.press == Press::Pause)?;
        Some(Pos2::from(button.centre) * self.interface.ctx.pixels_per_point())
    }
}

impl PauseButton {
    /// The first free spot, or else the one that covers least.
    fn place(&mut self, screen: Rect, taken: &Taken) -> Pos2 {
        let cost = |&centre: &Pos2| taken.under(Rect::from_center_size(centre, Vec2::splat(ROOM)));
        if matches!(self.layout, Some((_, false))) {
            self.frames_in_play = self.frames_in_play.saturating_add(1);
        }
        let has_settled = self.frames_in_play > FRAMES_TO_SETTLE;
        if let Some(centre) =
            self.centre.filter(|centre| has_settled && cost(centre)[..2] == [0, 0])
        {
            return centre;
        }
        let all = || self.centre.into_iter().chain(spots(screen.shrink(ROOM / 2.0)));
        let best = all().find(|spot| cost(spot) == [0; 4]).or_else(|| all().min_by_key(cost));
        *self.centre.insert(best.unwrap_or_default())
    }
}

fn picture(centre: Pos2) -> Shape {
    let bar = |side| {
        let rect = Rect::from_center_size(centre + vec2(side, 0.0), vec2(4.0, 14.0));
        Shape::rect_filled(rect, 1.5, CREAM)
    };
    Shape::Vec(vec![
        Shape::circle_filled(centre, RADIUS, PLUM.gamma_multiply(0.8)),
        Shape::circle_stroke(centre, RADIUS, Stroke::new(1.5, Color32::WHITE.gamma_multiply(0.6))),
        bar(-4.0),
        bar(4.0),
    ])
}
