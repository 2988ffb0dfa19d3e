//! The screens that take the focus. Each returns the player's [`Wish`](super::Wish), if any.

pub mod cards;
pub mod forge;
mod logo;
pub mod mutators;
pub mod pause;
pub mod plan;
pub mod results;
pub mod title;

use egui::{Rect, vec2};

use super::{layout::Cut, pen::Pen};

/// The part of the screen that a menu uses, however wide or tall the screen is.
fn page(pen: &Pen) -> Rect {
    let most = if pen.is_upright() { vec2(460.0, 740.0) } else { vec2(1000.0, 556.0) };
    pen.screen.shrink(10.0).within(most)
}

/// From 0 to 1, easing out, over the quarter of a second after `delay`.
fn arrival(age: f32, delay: f32) -> f32 {
    1.0 - (1.0 - ((age - delay) / 0.25).clamp(0.0, 1.0)).powi(3)
}
