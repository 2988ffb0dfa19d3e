//! A finger has no Esc, so where a game draws no pause button the launcher adds its own.

use egui::{Color32, Context, Pos2, Rect, Shape, Stroke, Vec2, epaint::ClippedShape, vec2};
use shared::{
    host::{Press, ScreenButton},
    input::Device,
};

use super::{Place, Shell};
use crate::ui::menus::skin::{CREAM, PLUM};

const RADIUS: f32 = 17.0;
/// The side of the square that it needs to itself.
const ROOM: f32 = 46.0;
/// How many spots are tried along each edge of the screen.
const STEPS: u8 = 24;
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
        let button = ScreenButton { press: Press::Pause, centre: centre.into(), radius: RADIUS };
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
        if let Some(centre) = self.centre.filter(|centre| has_settled && cost(centre)[0] == 0) {
            return centre;
        }
        let all = || self.centre.into_iter().chain(spots(screen.shrink(ROOM / 2.0)));
        let best = all().find(|spot| cost(spot) == [0; 3]).or_else(|| all().min_by_key(cost));
        *self.centre.insert(best.unwrap_or_default())
    }
}

/// Down the right side, then down the left, then along the top and the bottom.
fn spots(edge: Rect) -> impl Iterator<Item = Pos2> {
    let shares = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let sides = [1.0, 0.0].into_iter().flat_map(move |x| shares().map(move |down| vec2(x, down)));
    let ends = shares().flat_map(|left| [vec2(1.0 - left, 0.0), vec2(1.0 - left, 1.0)]);
    sides.chain(ends).map(move |share| edge.lerp_inside(share))
}

/// The parts of the screen that are in use.
#[derive(Default)]
struct Taken {
    pressable: Vec<Rect>,
    texts: Vec<Rect>,
    panels: Vec<Rect>,
}

impl Taken {
    fn of(ctx: &Context, buttons: &[ScreenButton], shapes: &[ClippedShape]) -> Self {
        let mut taken = Self::default();
        ctx.viewport(|viewport| {
            let widgets = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
            let widgets = widgets.filter(|widget| widget.sense.interactive());
            taken.pressable.extend(widgets.map(|widget| widget.interact_rect));
        });
        taken.pressable.extend(buttons.iter().map(|button| {
            Rect::from_center_size(button.centre.into(), Vec2::splat(2.0 * button.radius))
        }));
        shapes.iter().for_each(|clipped| taken.add(&clipped.shape, clipped.clip_rect));
        // A backdrop can spare a corner.
        let backdrop = ctx.content_rect().area() / 2.0;
        for rects in [&mut taken.pressable, &mut taken.panels] {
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

    /// The area of each kind that `square` covers, the worst kind first.
    fn under(&self, square: Rect) -> [u32; 3] {
        [&self.pressable, &self.texts, &self.panels].map(|rects| {
            let parts = rects.iter().map(|rect| rect.intersect(square)).filter(Rect::is_positive);
            parts.map(|part| part.area().ceil() as u32).sum()
        })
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
