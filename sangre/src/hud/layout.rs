//! Laying out by cutting pieces off rectangles.

use egui::{Rect, Vec2, vec2};

pub const GAP: f32 = 6.0;

/// Each cut returns a piece, and leaves the rest less a [`GAP`].
pub trait Cut {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn column(&self, index: usize, count: usize) -> Rect;
    fn row(&self, index: usize, count: usize) -> Rect;
    /// Its middle, no larger than `most`.
    fn within(&self, most: Vec2) -> Rect;
    fn square(&self) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let piece = self.with_max_y(self.top() + height);
        self.min.y += height + GAP;
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece = self.with_min_y(self.bottom() - height);
        self.max.y -= height + GAP;
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece = self.with_max_x(self.left() + width);
        self.min.x += width + GAP;
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece = self.with_min_x(self.right() - width);
        self.max.x -= width + GAP;
        piece
    }

    fn column(&self, index: usize, count: usize) -> Rect {
        let step = (self.width() + GAP) / count as f32;
        Rect::from_min_size(
            self.min + vec2(step * index as f32, 0.0),
            vec2(step - GAP, self.height()),
        )
    }

    fn row(&self, index: usize, count: usize) -> Rect {
        let step = (self.height() + GAP) / count as f32;
        Rect::from_min_size(
            self.min + vec2(0.0, step * index as f32),
            vec2(self.width(), step - GAP),
        )
    }

    fn within(&self, most: Vec2) -> Rect {
        Rect::from_center_size(self.center(), self.size().min(most))
    }

    fn square(&self) -> Rect {
        self.within(Vec2::splat(self.size().min_elem()))
    }
}
