//! Where on the screen something can go without covering what is there.

use egui::{Context, Pos2, Rect, Shape, Vec2, epaint::ClippedShape, vec2};
use shared::host::ScreenButton;

/// How many spots are tried along each edge of the screen.
const STEPS: u8 = 24;

/// Down the right side, then down the left, then along the top and the bottom.
pub fn spots(edge: Rect) -> impl Iterator<Item = Pos2> {
    let shares = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let sides = [1.0, 0.0].into_iter().flat_map(move |x| shares().map(move |down| vec2(x, down)));
    let ends = shares().flat_map(|left| [vec2(1.0 - left, 0.0), vec2(1.0 - left, 1.0)]);
    sides.chain(ends).map(move |share| edge.lerp_inside(share))
}

/// The parts of the screen that are in use.
#[derive(Default)]
pub struct Taken {
    round_buttons: Vec<Rect>,
    widgets: Vec<Rect>,
    texts: Vec<Rect>,
    panels: Vec<Rect>,
}

impl Taken {
    pub fn of(ctx: &Context, buttons: &[ScreenButton], shapes: &[ClippedShape]) -> Self {
        let mut taken = Self::default();
        ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            let widgets = widgets.filter(|widget| widget.sense.interactive());
            taken.widgets.extend(widgets.map(|widget| widget.interact_rect));
        });
        taken.round_buttons.extend(buttons.iter().map(|button| {
            Rect::from_center_size(button.centre.into(), Vec2::splat(2.0 * button.radius))
        }));
        shapes.iter().for_each(|clipped| taken.add(&clipped.shape, clipped.clip_rect));
        // A backdrop can spare a corner.
        let backdrop = ctx.content_rect().area() / 2.0;
        for rects in [&mut taken.widgets, &mut taken.panels] {
            rects.retain(|rect| rect.area() < backdrop);
        }
        taken
    }

    fn add(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.add(shape, clip)),
            Shape::Text(text) => self.texts.push(text.visual_bounding_rect().intersect(clip)),
            Shape::Rect(panel) => self.panels.push(panel.rect.intersect(clip)),
            _ => {}
        }
    }

    /// The area of each kind that `area` covers, the worst kind first.
    pub fn under(&self, area: Rect) -> [u32; 4] {
        [&self.round_buttons, &self.widgets, &self.texts, &self.panels].map(|rects| {
            let parts = rects.iter().map(|rect| rect.intersect(area)).filter(Rect::is_positive);
            parts.map(|part| part.area().ceil() as u32).sum()
        })
    }
}
