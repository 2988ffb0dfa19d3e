//! Rows and cells.

use egui::{Rect, Vec2};

/// The height of a row, large enough for a finger, and the gap after it.
pub const ROW: f32 = 44.0;
pub const GAP: f32 = 6.0;

/// Hands out rows from the top down.
pub struct Column(pub Rect);

impl Column {
    pub fn row(&mut self, height: f32) -> Rect {
        let row = Rect::from_min_size(self.0.min, Vec2::new(self.0.width(), height));
        self.0.min.y += height + GAP;
        row
    }

    /// Takes a column of its own from the right.
    pub fn beside(&mut self, width: f32) -> Self {
        let column = self.0.with_min_x(self.0.right() - width);
        self.0.max.x -= width + GAP;
        Self(column)
    }

    pub fn last_row(&mut self) -> Rect {
        let row = self.0.with_min_y(self.0.bottom() - ROW);
        self.0.max.y -= ROW + GAP;
        row
    }
}

/// The height of this many ordinary rows.
pub fn rows(count: usize) -> f32 {
    count as f32 * (ROW + GAP) - GAP
}

/// Splits a row in proportion.
pub fn cells(row: Rect, weights: &[f32]) -> Vec<Rect> {
    let unit = (row.width() + GAP) / weights.iter().sum::<f32>();
    let mut left = row.left();
    let cell = |weight: &f32| {
        let from = left;
        left += weight * unit;
        Rect::from_x_y_ranges(from..=left - GAP, row.y_range())
    };
    weights.iter().map(cell).collect()
}
