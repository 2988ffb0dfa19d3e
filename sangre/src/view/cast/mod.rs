//! Draws what is on a stage, from its state.

pub mod heroes;
pub mod horde;
mod marks;
mod scenery;
mod sites;
mod things;

use glam::Vec2;
pub use things::loot_colour;

use super::canvas::Canvas;
use crate::{
    data::Data,
    state::{Expedition, Seat, Stage},
};

/// A stage, between its last two ticks.
pub struct Moment<'a> {
    pub data: &'a Data,
    pub expedition: &'a Expedition,
    pub stage: &'a Stage,
    /// The players at this screen.
    pub locals: &'a [Seat],
    /// From 0 at the previous tick to 1 at the latest.
    pub blend: f32,
    /// Whether things may flash.
    pub flashes: bool,
}

impl Moment<'_> {
    pub fn place(&self, was: Vec2, at: Vec2) -> Vec2 {
        // What has jumped is not seen on its way.
        if was.distance_squared(at) > 9.0 { at } else { was.lerp(at, self.blend) }
    }
}

/// All but the heroes and the horde, which keep state of their own.
pub fn draw_the_rest(canvas: &mut Canvas, now: &Moment, astral: f32) {
    scenery::draw(canvas, now);
    sites::draw(canvas, now);
    things::draw(canvas, now);
    marks::draw(canvas, now, astral);
}
