//! Draws the interface, in units that make the screen at least 960 × 540, or on a phone 360 × 640 or
//! 740 × 360.

mod batches;
mod lists;
mod pane;
mod phone;
mod text;
mod widgets;

use std::cell::RefCell;

use egui::{
    Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, emath::TSTransform,
    pos2, vec2,
};
pub use lists::Cells;
pub use pane::{Focus, PanePlace};
use shared::{host::Layout, locale::Texts};
pub use text::{Background, Style};
pub use widgets::{Finish, Help, Response};

use super::{
    Medal, Shown,
    materials::nine_slice,
    sheet::Pictures,
    theme::{IRON, SOOT},
};

pub struct Pen<'a> {
    pub texts: &'a Texts,
    pub screen: Rect,
    /// Seconds, for what breathes and glints.
    pub time: f32,
    pub shown: Shown,
    /// What the pointer or the focus is on has this to say.
    pub help: Option<Help>,
    pub layout: Layout,
    /// A finger has rested on the screen, so it is asking and not pressing.
    pub is_held: bool,
    /// The help comes from a «?», and not from the mere focus.
    pub is_help_asked: bool,
    /// All of a text that is cut short, while a finger rests on it.
    unfolded: RefCell<Option<Help>>,
    /// In points.
    least_text: f32,
    ui: &'a mut Ui,
    painter: Painter,
    batches: RefCell<batches::Batches>,
    pictures: &'a Pictures,
    /// Points to the unit.
    zoom: f32,
    pane: Option<pane::Pane>,
}

impl<'a> Pen<'a> {
    pub fn new(ui: &'a mut Ui, texts: &'a Texts, pictures: &'a Pictures, time: f32) -> Self {
        let whole = ui.ctx().content_rect().size();
        let layout = Layout::of(whole);
        let least = layout.pick(layout.least().into(), vec2(360.0, 640.0), layout.least().into());
        let zoom = (whole / least).min_elem().clamp(0.5, 1.25);
        let (screen, painter) = (ui.max_rect() / zoom, ui.painter().clone());
        Self {
            texts,
            screen,
            time,
            shown: Shown::default(),
            help: None,
            layout,
            is_held: false,
            is_help_asked: false,
            unfolded: RefCell::default(),
            least_text: (layout.legible(0.0) * zoom.min(1.0)).round(),
            ui,
            painter,
            batches: RefCell::default(),
            pictures,
            zoom,
            pane: None,
        }
    }

    /// Smaller on a large screen, to leave more of the scene in view.
    pub fn compact(&mut self) {
        self.zoom = self.zoom.min(1.08);
        self.screen = self.ui.max_rect() / self.zoom;
    }

    pub fn ctx(&self) -> &egui::Context {
        self.ui.ctx()
    }

    pub fn is_upright(&self) -> bool {
        self.screen.width() < 700.0 && !self.is_sideways()
    }

    /// From the screen's points.
    pub fn units(&self, point: Pos2) -> Pos2 {
        point / self.zoom
    }

    pub fn points(&self, at: Pos2) -> Pos2 {
        at * self.zoom
    }

    /// Where the mouse is, in points.
    pub fn pointer(&self) -> Option<Pos2> {
        self.ctx().pointer_hover_pos()
    }

    pub fn pointer_moved(&self) -> bool {
        let is_move = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_));
        self.ctx().input(|input| input.events.iter().any(is_move))
    }

    /// Draws something fainter, as it comes or goes.
    pub fn faded<T>(&mut self, opacity: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.painter.opacity();
        self.painter.multiply_opacity(opacity.clamp(0.001, 1.0));
        let result = draw(self);
        self.painter.set_opacity(before);
        result
    }

    /// Draws something that shows, and can be pressed, only inside `window`.
    pub fn clipped<T>(&mut self, window: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.painter.clip_rect();
        let clip = before.intersect(window * self.zoom);
        self.painter.set_clip_rect(clip);
        self.ui.set_clip_rect(clip);
        let result = draw(self);
        self.painter.set_clip_rect(before);
        self.ui.set_clip_rect(before);
        result
    }

    pub fn shape(&self, shape: impl Into<Shape>) {
        let mut shape = shape.into();
        shape.transform(TSTransform::from_scaling(self.zoom));
        self.add(shape);
    }

    /// A shape that is in points already.
    fn add(&self, shape: Shape) {
        self.batches.borrow_mut().add(shape, self.painter.opacity(), self.painter.clip_rect());
    }

    /// Nothing shows until this is called.
    pub fn finish(self) -> Shown {
        self.batches.into_inner().paint(self.painter);
        self.shown
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.shape(Shape::rect_filled(rect, 0.0, colour));
    }

    pub fn edge(&self, rect: Rect, width: f32, colour: Color32) {
        self.shape(Shape::rect_stroke(rect, 2.0, Stroke::new(width, colour), StrokeKind::Outside));
    }

    pub fn disc(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.shape(Shape::circle_filled(centre, radius, colour));
    }

    pub fn polygon(&self, points: impl IntoIterator<Item = Pos2>, colour: Color32) {
        self.shape(Shape::convex_polygon(
            points.into_iter().collect(),
            colour,
            Stroke::new(1.0, SOOT),
        ));
    }

    pub fn diamond(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.polygon(
            [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius),
            colour,
        );
    }

    /// An arrowhead that points along the unit vector `way`.
    pub fn arrow(&self, centre: Pos2, way: Vec2, size: f32, colour: Color32) {
        let side = way.rot90() * 0.75;
        self.polygon(
            [way, -way * 0.6 - side, side - way * 0.6].map(|to| centre + to * size),
            colour,
        );
    }

    /// Its corners' colours: top left, top right, bottom left, bottom right.
    pub fn gradient(&self, rect: Rect, colours: [Color32; 4]) {
        let mut mesh = Mesh::default();
        let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
        corners.into_iter().zip(colours).for_each(|(at, colour)| mesh.colored_vertex(at, colour));
        mesh.indices.extend([0, 1, 2, 2, 1, 3]);
        self.shape(mesh);
    }

    /// Strongest in the middle, and fading to nothing at both ends.
    pub fn band(&self, rect: Rect, colour: Color32) {
        let (clear, fade) = (Color32::TRANSPARENT, (rect.width() * 0.25).min(70.0));
        self.gradient(rect.with_max_x(rect.left() + fade), [clear, colour, clear, colour]);
        self.gradient(rect.shrink2(vec2(fade, 0.0)), [colour; 4]);
        self.gradient(rect.with_min_x(rect.right() - fade), [colour, clear, colour, clear]);
    }

    /// The part of a disc that a clock's hand has yet to sweep.
    pub fn clock(&self, centre: Pos2, radius: f32, done: f32, colour: Color32) {
        let mut mesh = Mesh::default();
        mesh.colored_vertex(centre, colour);
        for step in 0..=32 {
            let turn = done + (1.0 - done) * step as f32 / 32.0 - 0.25;
            mesh.colored_vertex(
                centre + Vec2::angled(turn * std::f32::consts::TAU) * radius,
                colour,
            );
        }
        (1..=32).for_each(|step| mesh.add_triangle(0, step, step + 1));
        self.shape(mesh);
    }

    /// A picture's texture and its place in it, for a mesh of one's own.
    pub fn sprite(&self, name: &str) -> Option<(egui::TextureId, Rect)> {
        self.pictures.find(name)
    }

    /// A picture that is missing is drawn as a plain disc.
    pub fn picture(&self, name: &str, rect: Rect, tint: Color32) {
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        match Medal::named(name) {
            Some(medal) => {
                self.cropped(&medal.frame, whole, rect, tint);
                self.cropped(&medal.glyph, whole, Medal::glyph_rect(rect), tint);
            }
            None => self.cropped(name, whole, rect, tint),
        }
    }

    /// `part` is in shares of the picture.
    pub fn cropped(&self, name: &str, part: Rect, rect: Rect, tint: Color32) {
        let scale = self.zoom * self.ctx().pixels_per_point();
        let pixels = (rect.width() / part.width()).abs() * scale;
        match self.pictures.find_for(self.ctx(), name, pixels) {
            Some((texture, whole)) => {
                let [min, max] = [part.min, part.max].map(|at| whole.lerp_inside(at.to_vec2()));
                self.shape(Shape::image(texture, rect, Rect::from_min_max(min, max), tint));
            }
            None => self.disc(rect.center(), rect.size().min_elem() * 0.3, IRON),
        }
    }

    /// Light, added to what is behind it.
    pub fn glow(&self, rect: Rect, colour: Color32, strength: f32) {
        self.picture("glow", rect, colour.gamma_multiply(strength.clamp(0.0, 1.0)).additive());
    }

    fn stretched(&self, name: &str, rect: Rect, share: f32, width: f32, tint: Color32) {
        if let Some(picture) = self.pictures.find(name) {
            self.shape(nine_slice(picture, rect, share, width, tint));
        }
    }

    pub fn iron(&self, rect: Rect) {
        self.stretched("plate", rect, 0.2, 13.0, Color32::WHITE);
    }

    pub fn wood(&self, rect: Rect) {
        self.stretched("plate_wood", rect, 0.2, 13.0, Color32::WHITE);
    }

    pub fn parchment(&self, rect: Rect) {
        self.stretched("parchment", rect.expand(3.0), 0.14, 18.0, Color32::WHITE);
    }

    /// A gauge in an iron rim. `share` is from 0 to 1.
    pub fn bar(&self, rect: Rect, share: f32, colour: Color32) {
        self.fill(rect.expand(2.0), SOOT);
        self.fill(rect.expand(1.0), IRON);
        self.fill(rect, Color32::from_rgb(22, 17, 18));
        self.bar_fill(rect, share, colour);
    }

    pub fn bar_fill(&self, rect: Rect, share: f32, colour: Color32) {
        let (full, deep) = (
            rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0)),
            colour.lerp_to_gamma(SOOT, 0.5),
        );
        self.gradient(full, [colour, colour, deep, deep]);
    }

    /// Digits and signs from the atlas, which scale freely and are outlined.
    pub fn figure(&self, centre: Pos2, height: f32, digits: &str, colour: Color32) {
        let height = height.max(self.least_text / self.zoom);
        let step = height * 0.56;
        let first = centre.x - step * (digits.len() as f32 - 1.0) / 2.0;
        for (digit, place) in digits.bytes().zip(0u8..) {
            const NAMES: [&str; 10] = ["d0", "d1", "d2", "d3", "d4", "d5", "d6", "d7", "d8", "d9"];
            let name = match digit {
                b'0'..=b'9' => NAMES[usize::from(digit - b'0')],
                b'+' => "plus",
                _ => "minus",
            };
            let at = pos2(first + step * f32::from(place), centre.y);
            self.picture(name, Rect::from_center_size(at, vec2(height * 0.75, height)), colour);
        }
    }
}
