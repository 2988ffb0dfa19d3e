//! Sorts shapes by texture, as far as that changes no pixel: each change of texture is a draw call.

use egui::{Painter, Rect, Shape, TextureId};

struct ShapeBatch {
    texture: TextureId,
    /// Each with its bounds, its opacity and its clip.
    shapes: Vec<(Shape, Rect, f32, Rect)>,
}

#[derive(Default)]
pub struct Batches(Vec<ShapeBatch>);

impl Batches {
    /// A shape joins the first batch of its texture that is not before anything under it.
    pub fn add(&mut self, shape: Shape, opacity: f32, clip: Rect) {
        let (texture, bounds) = (shape.texture_id(), shape.visual_bounding_rect());
        let is_under = |batch: &ShapeBatch| batch.shapes.iter().any(|it| it.1.intersects(bounds));
        let first = self.0.iter().rposition(is_under).unwrap_or(0);
        match self.0[first..].iter_mut().find(|batch| batch.texture == texture) {
            Some(batch) => batch.shapes.push((shape, bounds, opacity, clip)),
            None => {
                self.0.push(ShapeBatch { texture, shapes: vec![(shape, bounds, opacity, clip)] })
            }
        }
    }

    pub fn paint(self, mut painter: Painter) {
        for (shape, _, opacity, clip) in self.0.into_iter().flat_map(|batch| batch.shapes) {
            painter.set_opacity(opacity);
            painter.set_clip_rect(clip);
            painter.add(shape);
        }
    }
}
