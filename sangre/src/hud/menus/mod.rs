//! The screens that take the focus. Each returns the player's [`Wish`](super::Wish), if any.

pub mod cards;
pub mod forge;
mod logo;
mod mutators;
pub mod pause;
pub mod plan;
pub mod results;
pub mod title;

use egui::{Rect, Vec2, vec2};

use super::{
    layout::Cut,
    pen::{Finish, Pen},
    theme::GOLD,
};

/// The part of the screen that a menu uses, however wide or tall the screen is.
pub(super) fn page(pen: &Pen) -> Rect {
    let most = if pen.is_upright() { vec2(460.0, 740.0) } else { vec2(1000.0, 556.0) };
    pen.screen.shrink(10.0).within(most)
}

/// From 0 to 1, easing out, over the quarter of a second after `delay`.
pub(super) fn arrival(age: f32, delay: f32) -> f32 {
    1.0 - (1.0 - ((age - delay) / 0.25).clamp(0.0, 1.0)).powi(3)
}

/// A screen's title, and the way back. Returns whether that was pressed.
/// Call it after the other widgets, so that the focus does not start on it.
pub(super) fn header(pen: &mut Pen, mut rect: Rect, title: &str) -> bool {
    let side = if pen.is_upright() { 44.0 } else { 116.0 };
    let back = rect.cut_left(side).within(vec2(side, 36.0));
    rect.cut_right(if pen.is_upright() { 0.0 } else { side });
    pen.heading(rect, title);
    if !pen.is_upright() {
        return pen.pressed("back", back, Finish::Iron);
    }
    pen.plate(back, Finish::Iron);
    pen.arrow(back.center(), Vec2::LEFT, 10.0, GOLD);
    let pressed = pen.pressable("back", back).clicked();
    pen.shown.sounds.extend(pressed.then_some("page"));
    pressed
}
