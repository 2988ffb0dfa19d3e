//! Colours, text and widgets: frosted panels with navy lettering.

use std::{fmt::Display, sync::Arc};

use egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Id, LayerId, Order, Pos2, Rect, Response,
    Sense, Stroke, StrokeKind, Ui, Vec2, text::LayoutJob, vec2,
};
use shared::host::{Frame, HOLD_SECONDS, Layout};

use super::pictures::Icon;
use crate::game::Game;

pub const NAVY: Color32 = Color32::from_rgb(14, 44, 92);
pub const GLASS: Color32 = Color32::from_rgba_premultiplied(9, 30, 66, 196);
pub const FROST: Color32 = Color32::from_rgb(232, 246, 254);
pub const PALE: Color32 = Color32::from_rgb(176, 214, 238);
pub const SLATE: Color32 = Color32::from_rgb(84, 120, 158);
pub const WATER: Color32 = Color32::from_rgb(24, 132, 226);
pub const AQUA: Color32 = Color32::from_rgb(96, 216, 255);
pub const LEMON: Color32 = Color32::from_rgb(255, 232, 84);
pub const VIOLET: Color32 = Color32::from_rgb(140, 84, 226);
pub const WHITE: Color32 = Color32::WHITE;

#[derive(Debug, Clone, Copy)]
pub struct Type {
    family: &'static str,
    size: f32,
    colour: Color32,
}

pub const fn heavy(size: f32, colour: Color32) -> Type {
    Type { family: "heavy", size, colour }
}

pub const fn plain(size: f32, colour: Color32) -> Type {
    Type { family: "plain", size, colour }
}

/// What every part of the interface draws with.
pub struct Canvas<'a> {
    pub ui: &'a Ui,
    pub screen: Rect,
    pub frame: &'a Frame<'a>,
    pub game: &'a Game,
    /// A clock for things that pulse.
    pub seconds: f32,
}

impl Canvas<'_> {
    pub fn layout(&self) -> Layout {
        Layout::of(self.screen.size())
    }

    pub fn is_upright(&self) -> bool {
        self.layout() == Layout::Upright
    }

    pub fn is_sideways(&self) -> bool {
        self.layout() == Layout::Sideways
    }

    pub fn say(&self, key: &str) -> String {
        self.frame.texts.get(key)
    }

    pub fn say_with(&self, key: &str, variables: &[(&str, String)]) -> String {
        let variables = variables.iter().map(|(name, value)| (*name, value.clone().into()));
        self.frame.texts.with(key, &variables.collect::<Vec<_>>())
    }

    /// With the thousands marked as the language does.
    pub fn number(&self, value: u32) -> String {
        self.frame.texts.lang().integer(value)
    }

    pub fn decimal(&self, value: f32) -> String {
        self.frame.texts.lang().decimal(format_args!("{value:.1}"))
    }

    /// `value` is out of 100.
    pub fn percent(&self, value: impl Display) -> String {
        self.frame.texts.lang().percent(value)
    }

    /// Swings between 0 and 1, or stays at 1 for a player who turned flashes off.
    pub fn pulse(&self, per_second: f32) -> f32 {
        let swing = 0.5 + 0.5 * (self.seconds * per_second * std::f32::consts::TAU).sin();
        if self.frame.flashes { swing } else { 1.0 }
    }

    pub fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        self.ui.painter().rect_filled(rect, radius, colour);
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.ui.painter().rect_stroke(
            rect,
            radius,
            Stroke::new(width, colour),
            StrokeKind::Outside,
        );
    }

    /// A gauge: a groove, and `share` of it filled.
    pub fn bar(&self, rect: Rect, share: f32, colour: Color32) {
        let radius = rect.height() / 2.0;
        self.fill(rect, radius, Color32::from_white_alpha(36));
        if share > 0.0 {
            let width = rect.height() + (rect.width() - rect.height()) * share.min(1.0);
            self.fill(rect.with_max_x(rect.left() + width), radius, colour);
        }
    }

    /// One line of text. Gives the room that it took.
    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, style: Type) -> Rect {
        let galley = self.set(text, style, f32::INFINITY, Align::LEFT);
        let rect = anchor.anchor_size(at, galley.size());
        self.ui.painter().galley(rect.min, galley, style.colour);
        rect
    }

    /// Text wrapped to a box, and made smaller if it must be.
    pub fn text_in(&self, rect: Rect, anchor: Align2, text: &str, style: Type) {
        let mut galley = self.set(text, style, rect.width(), anchor.x());
        for size in (self.layout().legible(8.0) as u8..style.size as u8).rev() {
            if galley.size().y <= rect.height() + 1.0 {
                break;
            }
            galley = self.set(text, Type { size: size.into(), ..style }, rect.width(), anchor.x());
        }
        let place = anchor.align_size_within_rect(galley.size(), rect);
        self.ui.painter().galley(place.min - galley.rect.min.to_vec2(), galley, style.colour);
    }

    pub fn measure(&self, text: &str, style: Type, width: f32) -> Vec2 {
        self.set(text, style, width, Align::LEFT).size()
    }

    fn set(&self, text: &str, style: Type, width: f32, align: Align) -> Arc<Galley> {
        let font =
            FontId::new(self.layout().legible(style.size), FontFamily::Name(style.family.into()));
        let job = LayoutJob::simple(text.to_owned(), font, style.colour, width);
        self.ui.painter().layout_job(LayoutJob { halign: align, ..job })
    }

    /// A menu's sheet, at most `size`, in the middle of a dimmed screen. Gives the room inside.
    pub fn sheet(&self, size: Vec2) -> Rect {
        self.fill(self.screen, 0.0, NAVY.gamma_multiply(0.45));
        let rect = Rect::from_center_size(
            self.screen.center(),
            size.min(self.screen.size() - vec2(12.0, 12.0)),
        );
        self.fill(rect.translate(vec2(0.0, 5.0)), 20.0, NAVY.gamma_multiply(0.35));
        self.fill(rect, 20.0, FROST);
        self.outline(rect.shrink(3.0), 17.0, 3.0, WHITE);
        rect.shrink(if self.layout().is_phone() { 10.0 } else { 18.0 })
    }

    /// Something to press, with a ring while it has the focus. The caller draws its face.
    pub fn card(
        &self,
        name: impl std::hash::Hash,
        rect: Rect,
        face: Color32,
        edge: Color32,
    ) -> Response {
        let response = self.ui.interact(rect, Id::new(("hielo", name)), Sense::click());
        self.fill(rect.translate(vec2(0.0, 3.0)), 12.0, edge);
        self.fill(rect, 12.0, face);
        if response.has_focus() {
            self.outline(rect, 12.0, 5.0, NAVY);
            self.outline(rect, 12.0, 3.0, LEMON);
        }
        response
    }

    /// A button named by the text `key`. Says whether it was pressed.
    pub fn button(&self, key: &str, rect: Rect, is_main: bool) -> bool {
        let (face, edge, ink) = if is_main { (WATER, NAVY, WHITE) } else { (WHITE, PALE, NAVY) };
        let response = self.card(key, rect, face, edge);
        self.text_in(
            rect.shrink2(vec2(8.0, 4.0)),
            Align2::CENTER_CENTER,
            &self.say(key),
            heavy(18.0, ink),
        );
        response.clicked()
    }

    /// A button with an icon for its face, which shows its text `name` while it is held. Says whether
    /// it was pressed.
    pub fn icon_button(&self, name: &str, rect: Rect, icon: Icon, is_on: bool) -> bool {
        let (face, edge, ink) = if is_on { (WATER, NAVY, WHITE) } else { (WHITE, PALE, NAVY) };
        let response = self.card(name, rect, face, edge);
        self.icon(icon, rect.center(), 22.0, ink);
        let since = |input: &egui::InputState| Some(input.time - input.pointer.press_start_time()?);
        if response.is_pointer_button_down_on() && self.ui.input(since) >= Some(HOLD_SECONDS.into())
        {
            self.tip(rect, &self.say(name));
        }
        response.clicked()
    }

    /// Over everything, and beside the finger that is on `rect`.
    fn tip(&self, rect: Rect, text: &str) {
        let galley = self.set(text, heavy(15.0, WHITE), f32::INFINITY, Align::LEFT);
        let size = galley.size() + vec2(20.0, 12.0);
        let at = rect.center() + vec2(0.0, if rect.top() < 100.0 { 70.0 } else { -70.0 });
        let plate = Rect::from_center_size(self.screen.shrink2(size / 2.0).clamp(at), size);
        let painter = self.ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::new("tip")));
        painter.rect_filled(plate, 10.0, NAVY);
        painter.galley(plate.center() - galley.size() / 2.0, galley, WHITE);
    }

    /// Takes a sheet's first row. On a phone it leaves the corner to the pause button.
    pub fn head(&self, room: &mut Rect, height: f32) -> Rect {
        let head = cut_top(room, self.layout().pick(height, 52.0, 52.0));
        head.with_max_x(head.right() - self.layout().pick(0.0, 36.0, 36.0))
    }

    /// The cross in the top right corner of `room`. Says whether it was pressed.
    pub fn close_button(&self, room: Rect) -> bool {
        let rect =
            Align2::RIGHT_TOP.align_size_within_rect(vec2(44.0, self.layout().target(36.0)), room);
        self.icon_button("close", rect, Icon::Cross, false)
    }
}

/// Minutes and seconds.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The cells of a grid that fills `room`, in reading order.
pub fn grid(room: Rect, columns: usize, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let counts = vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = (room.size() + Vec2::splat(gap)) / counts;
    (0..count).map(move |index| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(room.min + place * pitch, pitch - Vec2::splat(gap))
    })
}

/// Takes a strip of some height off the top of `room`.
pub fn cut_top(room: &mut Rect, height: f32) -> Rect {
    let strip = room.with_max_y(room.top() + height);
    room.min.y += height;
    strip
}

/// Takes a strip of some height off the bottom of `room`.
pub fn cut_bottom(room: &mut Rect, height: f32) -> Rect {
    room.max.y -= height;
    Rect::from_min_size(room.left_bottom(), vec2(room.width(), height))
}

/// Takes a strip of some width off the right of `room`.
pub fn cut_right(room: &mut Rect, width: f32) -> Rect {
    room.max.x -= width;
    Rect::from_min_size(room.right_top(), vec2(width, room.height()))
}
