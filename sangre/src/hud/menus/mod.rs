//! The screens that take the focus. Each returns the player's request, if any.

pub mod achievements;
mod build_sheet;
pub mod cards;
pub mod challenges;
mod chest;
pub mod codex;
pub mod forge;
pub mod lobby;
mod logo;
pub mod night;
mod offering;
pub mod parts;
pub mod pause;
pub mod plan;
pub mod results;
pub mod sofa;
pub mod story;
mod tale;
pub mod title;
pub mod well;

use egui::{Rect, Vec2, vec2};
use shared::host::FINGER;

use super::{
    layout::{Cut, GAP},
    pen::{Finish, Pen},
    theme::{GOLD, SOOT},
};
use crate::game::Game;

const BACK_WIDTH: f32 = 108.0;

/// On a phone's side, the width of the second column.
const BESIDE: f32 = 350.0;
/// What the launcher's pause button needs of a phone's corner, besides the page's margin.
const PAUSE_ROOM: f32 = FINGER - GAP;

/// The part of the screen that a menu uses, however wide or tall the screen is.
pub(super) fn page(pen: &Pen) -> Rect {
    let most = pen.pick(vec2(1000.0, 556.0), vec2(460.0, 740.0), vec2(860.0, 460.0));
    let screen = pen.screen;
    let room = pen.layout.pick(
        screen.shrink(10.0),
        screen.shrink(8.0),
        screen.shrink(6.0).with_max_x(screen.right() - PAUSE_ROOM - 8.0),
    );
    room.within(most)
}

/// Takes a page's first row. On an upright phone it leaves the corner to the pause button.
pub(super) fn top_row(pen: &Pen, room: &mut Rect, height: f32) -> Rect {
    let row = room.cut_top(pen.target(height));
    row.with_max_x(row.right() - pen.layout.pick(0.0, PAUSE_ROOM + 2.0, 0.0))
}

/// Takes the rows for a page's title and its tabs. On a phone's side they are the halves of one.
fn title_and_tabs(pen: &Pen, room: &mut Rect) -> (Rect, Rect) {
    let mut top = top_row(pen, room, 40.0);
    let tabs = beside(pen, &mut top).unwrap_or_else(|| room.cut_top(pen.target(36.0)));
    (top, tabs)
}

/// On a phone's side, takes a second column from the right.
fn beside(pen: &Pen, room: &mut Rect) -> Option<Rect> {
    pen.is_sideways().then(|| room.cut_right(BESIDE))
}

/// From 0 to 1, easing out, over the quarter of a second after `delay`.
pub(super) fn arrival(age: f32, delay: f32) -> f32 {
    1.0 - (1.0 - ((age - delay) / 0.25).clamp(0.0, 1.0)).powi(3)
}

/// A screen's title, and the way back. Returns whether that was pressed.
/// Call it after the other widgets, so that the focus does not start on it.
pub(super) fn header(pen: &mut Pen, mut rect: Rect, title: &str) -> bool {
    let returns = back_button(pen, &mut rect);
    rect.cut_right(if pen.is_narrow() { 0.0 } else { BACK_WIDTH });
    pen.heading(rect, title);
    returns
}

/// Takes its place from the left of `row`. Returns whether it was pressed.
fn back_button(pen: &mut Pen, row: &mut Rect) -> bool {
    let width = if pen.is_narrow() { 44.0 } else { BACK_WIDTH };
    let back = row.cut_left(width).within(vec2(width, pen.target(36.0)));
    if !pen.is_narrow() {
        return pen.pressed("back", back, Finish::Iron);
    }
    pen.plate(back, Finish::Iron);
    pen.arrow(back.center(), Vec2::LEFT, 10.0, GOLD);
    pen.pressed_over("back", back)
}

/// Darkens the camp further, so that its lights do not show between a list's plates.
fn veil(pen: &Pen) {
    pen.gradient(pen.screen, [0.55, 0.55, 0.85, 0.85].map(|share| SOOT.gamma_multiply(share)));
}

/// Whether a group has gathered, over the network or at this machine.
fn is_in_lobby(game: &Game) -> bool {
    game.lobby().is_open() || game.sofa().is_some()
}
