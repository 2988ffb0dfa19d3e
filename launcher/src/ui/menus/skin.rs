//! The launcher's widgets: cream and amber on dusk plum, unless a game has a theme for them.

use std::sync::Arc;

use egui::{
    Align2, Color32, CursorIcon, FontFamily, FontId, Galley, Id, Key, Pos2, Rect, Response, Sense,
    Shape, Stroke, StrokeKind, Ui, Vec2, text::LayoutJob, vec2,
};
use shared::{
    host::{FINGER, Layout},
    locale::Texts,
};

use super::{
    layout::{Column, GAP, cells},
    step::Step,
};
use crate::runtime::menu_theme::{MenuTheme, Surface};

pub const FONTS: [(&str, &[u8]); 2] = [
    (BODY, include_bytes!("../../../assets/fonts/Nunito_700Bold.ttf")),
    (HEADING, include_bytes!("../../../assets/fonts/Nunito_900Black.ttf")),
];
const BODY: &str = "room";
const HEADING: &str = "room-heading";

pub const PLUM: Color32 = Color32::from_rgb(43, 28, 58);
pub const LILAC: Color32 = Color32::from_rgb(72, 51, 94);
pub const CREAM: Color32 = Color32::from_rgb(255, 243, 222);
pub const MAUVE: Color32 = Color32::from_rgb(196, 176, 210);
pub const AMBER: Color32 = Color32::from_rgb(255, 194, 92);
pub const CORAL: Color32 = Color32::from_rgb(255, 134, 122);

const PADDING: f32 = 16.0;
const TITLE: f32 = 44.0;
/// On a phone's side, where six rows must fit under it.
const LOW_TITLE: f32 = 32.0;
const SMALLEST_TEXT: f32 = 11.0;
const WRAPPED_TEXT: f32 = 14.0;

#[derive(Clone, Copy)]
pub struct Type {
    family: &'static str,
    size: f32,
    colour: Color32,
}

impl Type {
    pub const fn body(size: f32, colour: Color32) -> Self {
        Self { family: BODY, size, colour }
    }

    pub const fn heading(size: f32, colour: Color32) -> Self {
        Self { family: HEADING, size, colour }
    }

    fn job(self, text: &str, width: f32, rows: usize) -> LayoutJob {
        let font = FontId::new(self.size, FontFamily::Name(self.family.into()));
        let mut job = LayoutJob::simple(text.to_owned(), font, self.colour, width);
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        job
    }
}

pub struct Skin<'a> {
    pub ui: &'a mut Ui,
    pub texts: &'a Texts,
    /// The menu's name, which keeps its widgets apart from those of others.
    scope: &'static str,
    preferred: String,
    /// The name of the widget that has the focus.
    pub focus: Option<String>,
    theme: Option<MenuTheme>,
}

impl<'a> Skin<'a> {
    pub fn new(ui: &'a mut Ui, texts: &'a Texts, scope: &'static str) -> Self {
        Self { ui, texts, scope, preferred: String::new(), focus: None, theme: None }
    }

    pub fn themed(self, theme: Option<MenuTheme>) -> Self {
        Self { theme, ..self }
    }

    /// One of the room's colours, or what the theme has in its place.
    fn colour(&self, colour: Color32) -> Color32 {
        match (&self.theme, colour) {
            (Some(theme), CREAM) => theme.text,
            (Some(theme), MAUVE) => theme.faint,
            (Some(theme), AMBER) => theme.accent,
            (Some(theme), CORAL) => theme.warning,
            (Some(theme), PLUM) => theme.shade,
            _ => colour,
        }
    }

    fn style(&self, style: Type) -> Type {
        let font =
            |it: &MenuTheme| if style.family == BODY { it.body_font } else { it.heading_font };
        let family = self.theme.as_ref().map_or(style.family, font);
        Type { family, colour: self.colour(style.colour), ..style }
    }

    /// Says whether there was a theme to draw it.
    fn surface(&self, surface: Surface, rect: Rect) -> bool {
        let shape = self.theme.as_ref().map(|theme| (theme.surface)(surface, rect));
        shape.map(|shape| self.ui.painter().add(shape)).is_some()
    }

    pub fn screen(&self) -> Rect {
        self.ui.ctx().content_rect()
    }

    pub fn layout(&self) -> Layout {
        Layout::of(self.screen().size())
    }

    pub fn is_upright(&self) -> bool {
        self.layout() == Layout::Upright
    }

    pub fn is_sideways(&self) -> bool {
        self.layout() == Layout::Sideways
    }

    /// Names the widget that takes the focus when nothing has it.
    pub fn prefer(&mut self, name: &str) {
        name.clone_into(&mut self.preferred);
    }

    /// Makes a column a ring: up from its first widget is its last, and down from that its first.
    pub fn join_ends(&mut self, [first, last]: [&str; 2]) {
        for (from, key, to) in
            [(first, egui::Key::ArrowUp, last), (last, egui::Key::ArrowDown, first)]
        {
            if self.focus.as_deref() == Some(from) && self.ui.input(|input| input.key_pressed(key))
            {
                self.ui.memory_mut(|memory| {
                    memory.move_focus(egui::FocusDirection::None);
                    memory.request_focus(Id::new((self.scope, to)));
                });
                self.focus = Some(to.to_owned());
            }
        }
    }

    /// How much of `width` a sheet's rows will have on this screen.
    pub fn room_for(&self, width: f32) -> f32 {
        width.min(self.screen().width() - 2.0 * (PADDING + 8.0))
    }

    /// A titled panel in the middle of the dimmed screen, with room for rows of this size.
    pub fn sheet(&mut self, title: &str, width: f32, height: f32) -> Column {
        let (title_height, padding) = if self.is_sideways() {
            (LOW_TITLE, vec2(PADDING, 10.0))
        } else {
            (TITLE, Vec2::splat(PADDING))
        };
        let size = vec2(self.room_for(width), title_height + GAP + height);
        let inside = Rect::from_center_size(self.screen().center(), size);
        let dusk = Color32::from_rgba_premultiplied(8, 4, 14, 170);
        let shade = self.theme.as_ref().map_or(dusk, |theme| theme.shade.gamma_multiply(0.7));
        self.ui.painter().rect_filled(self.screen(), 0, shade);
        self.panel(inside.expand2(padding), AMBER.gamma_multiply(0.55));
        let mut column = Column(inside);
        let (banner, ink) =
            (column.row(title_height), self.theme.as_ref().map_or(AMBER, |it| it.title));
        let margin = if self.surface(Surface::Banner, banner) { 14.0 } else { 0.0 };
        let banner = banner.shrink2(vec2(margin, 0.0));
        self.line(
            banner,
            Align2::CENTER_CENTER,
            title,
            Type::heading(self.layout().pick(28.0, 28.0, 22.0), ink),
        );
        column
    }

    pub fn panel(&self, rect: Rect, rim: Color32) {
        if self.surface(Surface::Panel, rect) {
            return;
        }
        let shadow = egui::Shadow {
            offset: [0, 6],
            blur: 20,
            spread: 0,
            color: Color32::from_black_alpha(110),
        };
        self.ui.painter().add(shadow.as_shape(rect, 20));
        self.ui.painter().rect(rect, 20, PLUM, Stroke::new(2.0, rim), StrokeKind::Inside);
    }

    /// One line of text. To fit, it is made smaller, then wrapped, and only then cut short.
    pub fn line(&self, rect: Rect, align: Align2, text: &str, style: Type) {
        let (painter, style) = (self.ui.painter(), self.style(style));
        let natural = painter.layout_job(style.job(text, f32::INFINITY, 1)).size().x;
        let fitting = (style.size * (rect.width() - 2.0) / natural).floor();
        let wraps =
            fitting < WRAPPED_TEXT && rect.height() >= 2.7 * WRAPPED_TEXT && text.contains(' ');
        let (size, rows) = if wraps { (WRAPPED_TEXT, 2) } else { (fitting.max(SMALLEST_TEXT), 1) };
        let style = Type { size: self.layout().legible(size.min(style.size)), ..style };
        let galley = painter.layout_job(style.job(text, rect.width(), rows));
        painter.galley(align.align_size_within_rect(galley.size(), rect).min, galley, style.colour);
    }

    pub fn paragraph_height(&self, width: f32, text: &str, style: Type, rows: usize) -> f32 {
        self.ui.painter().layout_job(self.style(style).job(text, width, rows)).size().y
    }

    /// Centred on its origin.
    pub fn galley(&self, width: f32, text: &str, style: Type, rows: usize) -> Arc<Galley> {
        let job = self.style(style).job(text, width, rows);
        self.ui.painter().layout_job(LayoutJob { halign: egui::Align::Center, ..job })
    }

    pub fn paragraph(&self, rect: Rect, text: &str, style: Type, rows: usize) {
        let galley = self.galley(rect.width(), text, style, rows);
        let top = rect.center() - vec2(0.0, galley.size().y / 2.0);
        self.ui.painter().galley(top, galley, style.colour);
    }

    /// A part of the screen that takes the focus, and clicks.
    pub fn sense(&mut self, rect: Rect, name: &str) -> Response {
        let response = self.ui.interact(rect, Id::new((self.scope, name)), Sense::click());
        if self.preferred == name && self.ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        if response.has_focus() {
            self.focus = Some(name.to_owned());
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    /// A button labelled by the text of the same name.
    pub fn button(&mut self, rect: Rect, name: &str) -> bool {
        self.labelled(rect, name, &self.texts.get(name), CREAM)
    }

    pub fn labelled(&mut self, rect: Rect, name: &str, label: &str, colour: Color32) -> bool {
        let response = self.sense(rect, name);
        let lit = if colour == CREAM { AMBER } else { colour };
        let (fill, ink) = if response.has_focus() { (lit, PLUM) } else { (LILAC, colour) };
        let sunk = if response.is_pointer_button_down_on() { 1.5 } else { 0.0 };
        let surface = if response.has_focus() { Surface::FocusedButton } else { Surface::Button };
        let style = if self.surface(surface, rect.shrink(sunk)) {
            Type::heading(17.0, colour)
        } else {
            self.ui.painter().rect_filled(rect.shrink(sunk), 12, fill);
            Type::body(18.0, ink)
        };
        if response.has_focus() {
            self.ring(rect, 12);
        }
        let margin = (rect.width() / 12.0).min(8.0);
        let inside = rect.shrink2(vec2(margin, 0.0));
        self.line(inside, Align2::CENTER_CENTER, label, style);
        response.clicked()
    }

    pub fn ring(&self, rect: Rect, radius: u8) {
        let radius = if self.theme.is_some() { 2 } else { radius };
        let stroke = Stroke::new(2.5, self.colour(CREAM));
        self.ui.painter().rect_stroke(rect, radius, stroke, StrokeKind::Outside);
    }

    /// A row with a value between two arrows, over a bar if it has a `share` of 0 to 1.
    pub fn stepper(&mut self, rect: Rect, name: &str, row: Stepper) -> Step {
        let response = self.sense(rect, name);
        if !self.surface(Surface::Button, rect) {
            self.ui.painter().rect_filled(rect, 12, LILAC);
        }
        if response.has_focus() {
            self.ring(rect, 12);
        }
        let width = if row.label.is_empty() { 1.0 } else { 0.5 } * rect.width();
        let (label, dial) = rect.split_left_right_at_x(rect.right() - width);
        let label = label.with_min_x(label.left() + 14.0);
        if !row.label.is_empty() {
            self.line(label, Align2::LEFT_CENTER, row.label, Type::body(18.0, CREAM));
        }
        let ink = if response.has_focus() { AMBER } else { CREAM };
        let value = dial.shrink2(vec2(32.0, 0.0));
        if let Some(share) = row.share {
            let bar =
                Rect::from_x_y_ranges(value.x_range(), rect.bottom() - 9.0..=rect.bottom() - 5.0);
            self.ui.painter().rect_filled(bar, 2, self.colour(PLUM));
            self.ui.painter().rect_filled(
                bar.with_max_x(bar.lerp_inside(vec2(share, 0.0)).x),
                2,
                self.colour(AMBER),
            );
        }
        self.line(value, Align2::CENTER_CENTER, row.value, Type::body(18.0, ink));
        self.chevron(dial.left_center() + vec2(18.0, 0.0), -7.0, ink);
        self.chevron(dial.right_center() - vec2(18.0, 0.0), 7.0, ink);

        let pointer = response.interact_pointer_pos().filter(|at| dial.contains(*at));
        match pointer {
            _ if !response.clicked() => self.arrows(&response),
            Some(at) if at.x < dial.center().x => Step::Down,
            Some(_) => Step::Up,
            None => Step::Cycle,
        }
    }

    /// A row of tabs that takes the focus as one. Returns the tab to show.
    pub fn tabs(&mut self, rect: Rect, labels: &[String], current: usize) -> usize {
        let response = self.sense(rect, "tabs");
        if response.has_focus() {
            self.ring(rect, 12);
        }
        let mut step = if response.clicked() { Step::Cycle } else { self.arrows(&response) };
        step = step.or(self.bumpers());
        let mut chosen = step.among(current, labels.len());
        // A long name needs more of a narrow screen.
        let letters = labels.iter().map(|it| it.chars().count() as f32 + 1.0);
        let least = (FINGER + GAP) / rect.width() * letters.clone().sum::<f32>();
        let least = if self.layout().is_phone() { least * 1.1 } else { 0.0 };
        let weights: Vec<_> = letters.map(|it| it.max(least)).collect();
        let cells = cells(rect, &weights);
        for (index, (cell, label)) in cells.into_iter().zip(labels).enumerate() {
            let ink = if index == current { AMBER } else { MAUVE };
            self.line(cell, Align2::CENTER_CENTER, label, Type::heading(17.0, ink));
            if index == current {
                let mark = cell.shrink2(vec2(10.0, 0.0)).with_min_y(cell.bottom() - 4.0);
                self.ui.painter().rect_filled(
                    mark.translate(vec2(0.0, -3.0)),
                    2,
                    self.colour(AMBER),
                );
            }
            // Each takes half of the gaps beside it.
            let area = cell.expand2(vec2(GAP / 2.0, 0.0)).intersect(rect);
            let tab = self.ui.interact(area, response.id.with(index), Sense::CLICK);
            if tab.clicked() || tab.hovered() && self.ui.input(|input| input.pointer.is_moving()) {
                response.request_focus();
            }
            if tab.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                chosen = index;
            }
        }
        chosen
    }

    /// Turns the pages of a list. Returns the page to show.
    pub fn pager(&mut self, rect: Rect, page: usize, pages: usize) -> usize {
        let page = self.pager_under_tabs(rect, page, pages);
        self.bumpers().among(page, pages)
    }

    /// It leaves the bumpers to the tabs.
    pub fn pager_under_tabs(&mut self, rect: Rect, page: usize, pages: usize) -> usize {
        let value =
            self.texts.with("page", &[("page", (page + 1).into()), ("pages", pages.into())]);
        let step = self.stepper(rect, "page", Stepper { label: "", value: &value, share: None });
        step.among(page, pages)
    }

    /// Left and right, while the widget has the focus.
    pub fn arrows(&self, response: &Response) -> Step {
        if response.has_focus() { self.keys(Key::ArrowLeft, Key::ArrowRight) } else { Step::Stay }
    }

    pub fn bumpers(&self) -> Step {
        self.keys(Key::PageUp, Key::PageDown)
    }

    fn keys(&self, down: Key, up: Key) -> Step {
        match self.ui.input(|input| (input.key_pressed(down), input.key_pressed(up))) {
            (true, _) => Step::Down,
            (_, true) => Step::Up,
            _ => Step::Stay,
        }
    }

    /// Points right if `size` is positive, and left if not.
    pub fn chevron(&self, centre: Pos2, size: f32, colour: Color32) {
        let points = [vec2(-0.5, -1.0), vec2(0.5, 0.0), vec2(-0.5, 1.0)].map(|p| centre + p * size);
        let (width, colour) = (size.abs() * 0.42, self.colour(colour));
        self.ui.painter().add(Shape::line(points.to_vec(), Stroke::new(width, colour)));
        for end in [points[0], points[2]] {
            self.ui.painter().circle_filled(end, width / 2.0, colour);
        }
    }
}

pub struct Stepper<'a> {
    pub label: &'a str,
    pub value: &'a str,
    pub share: Option<f32>,
}
