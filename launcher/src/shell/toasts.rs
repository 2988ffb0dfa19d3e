//! Short messages that interrupt nothing, and go wherever they cover least.

use std::{collections::VecDeque, sync::Arc};

use egui::{Color32, Galley, Pos2, Rect, Shape, Stroke, StrokeKind, epaint::TextShape, vec2};

use super::free_space::{Taken, spots};
use crate::ui::menus::skin::{CREAM, PLUM, Skin, Type};

const SECONDS: f32 = 4.0;
const FADE_SECONDS: f32 = 0.15;
const TEXT: Type = Type::body(15.0, CREAM);
const MOST_ROWS: usize = 8;
const WIDTH: f32 = 280.0;
const PADDING: f32 = 9.0;
const MARGIN: f32 = 6.0;

#[derive(Default)]
pub struct Toasts {
    queue: VecDeque<(String, Color32)>,
    age: f32,
    /// The first one's text in this frame, and where it was last drawn.
    text: Option<Arc<Galley>>,
    centre: Option<Pos2>,
}

impl Toasts {
    pub fn push(&mut self, text: String, rim: Color32) {
        self.queue.push_back((text, rim));
    }

    /// For news that makes the earlier news stale.
    pub fn replace(&mut self, text: String, rim: Color32) {
        *self = Self::default();
        self.push(text, rim);
    }

    /// While the interface is being drawn, so that the glyphs reach this frame's atlas.
    pub fn lay_out(&mut self, skin: &Skin, dt: f32) {
        self.age = if self.queue.is_empty() { 0.0 } else { self.age + dt };
        if self.age >= SECONDS {
            self.queue.pop_front();
            (self.age, self.centre) = (0.0, None);
        }
        let lay_out = |(text, _): &(String, _)| skin.galley(WIDTH, text, TEXT, MOST_ROWS);
        self.text = self.queue.front().map(lay_out);
    }

    /// Once all else has been drawn.
    pub fn picture(&mut self, screen: Rect, taken: impl FnOnce() -> Taken) -> Option<Shape> {
        let (text, &(_, rim)) = self.text.take().zip(self.queue.front())?;
        let size = text.size() + vec2(2.0, 2.0) * PADDING;
        let (taken, edge) = (taken(), screen.shrink2(size / 2.0).shrink(MARGIN));
        let cost = |&centre: &Pos2| taken.under(Rect::from_center_size(centre, size).expand(2.0));
        // So that it does not dance about, it moves only to a clear spot, or off a round button.
        let is_clear = |spot: &Pos2| cost(spot)[..3] == [0; 3];
        let old = self.centre.filter(|&centre| edge.expand(1.0).contains(centre));
        let best = || [edge.center_top()].into_iter().chain(spots(edge)).min_by_key(cost);
        self.centre = old.filter(is_clear).or_else(|| {
            let best = best();
            best.filter(is_clear).or(old.filter(|old| cost(old)[0] == 0)).or(best)
        });
        let plate = Rect::from_center_size(self.centre?, size);
        let opacity = (self.age.min(SECONDS - self.age) / FADE_SECONDS).clamp(0.0, 1.0);
        let (fill, rim) = (PLUM.gamma_multiply(opacity), rim.gamma_multiply(opacity));
        let top = plate.center_top() + vec2(0.0, PADDING);
        Some(Shape::Vec(vec![
            Shape::rect_filled(plate, 12, fill),
            Shape::rect_stroke(plate, 12, Stroke::new(2.0, rim), StrokeKind::Inside),
            TextShape::new(top, text, CREAM).with_opacity_factor(opacity).into(),
        ]))
    }
}
