//! Buttons, icons and balloons.

use std::hash::Hash;

use egui::{Align2, Color32, CursorIcon, Id, Key, Pos2, Rect, Sense, Vec2, pos2, vec2};
use shared::host::{Gesture, Press, ScreenButton};

use super::{Background, Pen, Style};
use crate::{
    data::Loot,
    hud::{
        layout::{Cut, GAP},
        theme::{ASH, BAD_INK, BLOOD, BONE, EMBER, GOLD, INK, SOOT, WOUND},
    },
    state::Price,
    text::{Entry, Icon, Line},
};

/// How a button is made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Iron,
    /// Red: the way on.
    Seal,
    /// The one picked, out of a row.
    Chosen,
    /// It can be pressed, but will say why it does nothing.
    Dull,
}

impl Finish {
    pub fn chosen_if(chosen: bool) -> Self {
        if chosen { Self::Chosen } else { Self::Iron }
    }

    pub fn text_colour(self) -> Color32 {
        match self {
            Self::Iron | Self::Seal => BONE,
            Self::Chosen => GOLD,
            Self::Dull => ASH.gamma_multiply(0.75),
        }
    }
}

pub struct Help {
    /// What it is about.
    pub beside: Rect,
    pub title: String,
    pub lines: Vec<Line>,
}

/// What a frame did to a widget.
#[derive(Debug, Clone, Copy)]
pub struct Response {
    pub(super) clicked: bool,
    pub(super) has_focus: bool,
}

impl Response {
    pub fn clicked(self) -> bool {
        self.clicked
    }

    pub fn has_focus(self) -> bool {
        self.has_focus
    }
}

impl Pen<'_> {
    /// The same menu may be in several panes at once.
    pub(super) fn widget(&self, id: impl Hash) -> Id {
        let id = Id::new(("sangre", id));
        self.pane.as_ref().map_or(id, |pane| id.with(pane.place.seat.index()))
    }

    /// Makes a place pressable and focusable. Call it after drawing there, as it adds the ring.
    pub fn pressable(&mut self, id: impl Hash, rect: Rect) -> Response {
        let id = self.widget(id);
        let response = self.pressable_in_pane(id, rect).unwrap_or_else(|| {
            let response = self.ui.interact(rect * self.zoom, id, Sense::click());
            self.shown.sounds.extend(response.gained_focus().then_some("click"));
            let response = response.on_hover_cursor(CursorIcon::PointingHand);
            Response {
                clicked: response.clicked() && !self.is_held,
                has_focus: response.has_focus(),
            }
        });
        if response.has_focus {
            let own = self.pane.as_ref().map(|pane| pane.place.colour);
            let halo = own.unwrap_or(EMBER).gamma_multiply(0.35 + 0.15 * (self.time * 5.0).sin());
            self.edge(rect.expand(1.0), 3.5, halo);
            self.edge(rect, 2.4, own.unwrap_or(Color32::from_rgb(255, 236, 170)));
            self.edge(rect.shrink(1.0), 1.0, SOOT);
        }
        response
    }

    fn focused(&self) -> Option<Id> {
        self.pane.as_ref().map_or_else(|| self.ctx().memory(|it| it.focused()), |it| it.focus.get())
    }

    pub fn has_focus(&self, id: impl Hash) -> bool {
        self.focused() == Some(self.widget(id))
    }

    pub fn focus(&self, id: impl Hash) {
        let id = self.widget(id);
        match &self.pane {
            Some(pane) => pane.focus.set(Some(id)),
            None => self.ctx().memory_mut(|memory| memory.request_focus(id)),
        }
    }

    /// Answers an arrow key, in place of the move that egui would make.
    pub fn steer(&self, id: impl Hash) {
        match &self.pane {
            Some(pane) => pane.is_steered.set(true),
            None => self.ctx().memory_mut(|it| it.move_focus(egui::FocusDirection::None)),
        }
        self.focus(id);
    }

    /// Whether the screen has only just opened, so that it may say where the focus starts.
    pub fn lacks_focus(&self) -> bool {
        self.focused().is_none()
    }

    /// Keeps a widget that is out of view in focus.
    pub(super) fn hold_focus(&mut self, id: impl Hash, at: Pos2) {
        let (id, nowhere) = (self.widget(id), Rect::from_min_size(at, Vec2::ZERO));
        match &mut self.pane {
            Some(pane) => pane.widgets.push((id, nowhere)),
            None => drop(self.ui.interact(nowhere * self.zoom, id, Sense::FOCUSABLE)),
        }
    }

    /// Makes a place draggable, but not focusable. Its positions are in points: see [`Self::units`].
    pub fn drag(&mut self, id: impl Hash, rect: Rect) -> egui::Response {
        self.ui.interact(rect * self.zoom, self.widget(id), Sense::DRAG)
    }

    /// Whether a place that is not focusable was clicked or tapped.
    pub fn tapped(&mut self, id: impl Hash, rect: Rect) -> bool {
        self.ui.interact(rect * self.zoom, self.widget(id), Sense::CLICK).clicked()
    }

    pub fn key_pressed(&self, key: Key) -> bool {
        match &self.pane {
            Some(pane) => pane.key == Some(key),
            None => self.ctx().input(|input| input.key_pressed(key)),
        }
    }

    /// A row, or a column, of buttons with one chosen. Page Up and Page Down, or a pad's bumpers, also turn it.
    pub fn tabs(&mut self, id: impl Hash, rect: Rect, keys: &[&str], chosen: &mut usize) {
        let (before, count) = (*chosen, keys.len());
        for (key, step) in [(Key::PageUp, count - 1), (Key::PageDown, 1)] {
            if self.key_pressed(key) {
                *chosen = (*chosen + step) % count;
                self.focus((&id, *chosen));
            }
        }
        for (tab, key) in keys.iter().enumerate() {
            let (text, finish) = (self.texts.get(key), Finish::chosen_if(tab == before));
            let place = if rect.height() > rect.width() {
                rect.row(tab, count)
            } else {
                rect.column(tab, count)
            };
            if self.button((&id, tab), place, &text, finish).clicked() {
                *chosen = tab;
            }
        }
        self.shown.sounds.extend((*chosen != before).then_some("page"));
    }

    /// Tabs on which a screen's focus starts.
    pub fn leading_tabs(&mut self, id: impl Hash, rect: Rect, keys: &[&str], chosen: &mut usize) {
        if self.lacks_focus() {
            self.focus((&id, *chosen));
        }
        self.tabs(id, rect, keys, chosen);
    }

    /// A bar with its figures written on it, which turns gold when it is full.
    pub fn progress(&self, rect: Rect, done: u32, needed: u32) {
        let colour = if done >= needed { GOLD.lerp_to_gamma(SOOT, 0.4) } else { BLOOD };
        self.bar(rect, done as f32 / needed.max(1) as f32, colour);
        let figures = format!(
            "{} / {}",
            self.texts.lang().integer(done.min(needed)),
            self.texts.lang().integer(needed)
        );
        let size = (rect.height() * 0.9).round().clamp(11.0, 14.0);
        self.text(rect.expand2(vec2(0.0, 2.0)), Style::title(size, BONE), &figures);
    }

    /// An amount after a picture.
    pub fn tag(&self, mut rect: Rect, picture: &str, amount: u32, colour: Color32) {
        let side = rect.height().min(26.0);
        self.picture(picture, rect.cut_left(side).square(), Color32::WHITE);
        rect.min.x -= GAP / 2.0;
        self.text(
            rect,
            Style::title((side * 0.7).round(), colour).left(),
            &self.texts.lang().integer(amount),
        );
    }

    pub fn plate(&self, rect: Rect, finish: Finish) {
        let (picture, tint) = match finish {
            Finish::Iron => ("plate", Color32::WHITE),
            Finish::Seal => ("plate_red", Color32::WHITE),
            Finish::Chosen => ("plate_gold", Color32::WHITE),
            Finish::Dull => ("plate", Color32::from_gray(150)),
        };
        self.stretched(picture, rect, 0.2, (rect.height() * 0.32).min(13.0), tint);
    }

    pub fn button(&mut self, id: impl Hash, rect: Rect, text: &str, finish: Finish) -> Response {
        self.plate(rect, finish);
        let style = Style::title((rect.height() * 0.42).round().min(19.0), finish.text_colour());
        self.text(rect.shrink2(vec2(if self.is_phone() { 6.0 } else { 10.0 }, 3.0)), style, text);
        self.pressable(id, rect)
    }

    /// A button whose text is a key's. Returns whether it was pressed.
    pub fn pressed(&mut self, key: &str, rect: Rect, finish: Finish) -> bool {
        let clicked = self.button(key, rect, &self.texts.get(key), finish).clicked();
        self.shown.sounds.extend(clicked.then_some("page"));
        clicked
    }

    /// Like [`Self::pressed`], over a button that the caller has drawn.
    pub fn pressed_over(&mut self, id: impl Hash, rect: Rect) -> bool {
        let clicked = self.pressable(id, rect).clicked();
        self.shown.sounds.extend(clicked.then_some("page"));
        clicked
    }

    /// The place of the digit key that has just gone down, from 0.
    pub fn digit_pressed(&self) -> Option<usize> {
        let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
        keys.into_iter().position(|key| self.key_pressed(key))
    }

    /// A round place that any finger can press during play.
    pub fn screen_button(&mut self, (press, gesture): (Press, Gesture), centre: Pos2, radius: f32) {
        let (centre, radius) = (self.points(centre), radius * self.zoom);
        self.shown.buttons.push(ScreenButton { press, gesture, centre: centre.into(), radius });
        if self.pointer().is_some_and(|pointer| pointer.distance(centre) < radius) {
            self.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
    }

    pub fn icon(&self, rect: Rect, icon: &Icon) {
        match icon {
            Icon::Weapon { look, evolved } => self.weapon(rect, look, *evolved),
            Icon::Union(looks) => self.union(rect.square(), looks),
            Icon::Picture(name) => self.picture(name, rect.square(), Color32::WHITE),
        }
    }

    pub fn weapon(&self, rect: Rect, look: &str, evolved: bool) {
        let rect = rect.square();
        self.picture("socket", rect, Color32::WHITE);
        if evolved {
            self.halo(rect);
        }
        self.picture(&format!("arma_{look}"), rect, Color32::WHITE);
    }

    fn halo(&self, rect: Rect) {
        self.glow(rect.expand(rect.width() * 0.1), GOLD, 0.55);
        self.picture("halo", rect.expand(rect.width() * 0.1), Color32::WHITE);
    }

    /// Both weapons, crossed: the second is mirrored.
    fn union(&self, rect: Rect, [first, second]: &[String; 2]) {
        let mirrored = Rect { min: egui::pos2(1.0, 0.0), max: egui::pos2(0.0, 1.0) };
        let (inner, aside) = (rect.shrink(rect.width() * 0.12), Vec2::X * rect.width() * 0.15);
        self.picture("socket", rect, Color32::WHITE);
        self.halo(rect);
        self.cropped(&format!("arma_{second}"), mirrored, inner.translate(aside), Color32::WHITE);
        self.picture(&format!("arma_{first}"), inner.translate(-aside), Color32::WHITE);
    }

    pub fn medal(&self, rect: Rect, kind: &str, glyph: &str) {
        let rect = rect.square();
        self.picture(&format!("medal_{kind}"), rect, Color32::WHITE);
        self.picture(glyph, rect.shrink(rect.width() * 0.19), Color32::WHITE);
    }

    /// An amount of loot after its icon.
    pub fn amount(&self, rect: Rect, loot: Loot, amount: u32, colour: Color32) {
        self.tag(rect, &format!("botin_{}", loot.key()), amount, colour);
    }

    pub fn price(&self, rect: Rect, price: Price, affordable: bool) {
        let (loot, amount) = match price {
            Price::Gold(amount) => (Loot::Gold, amount),
            Price::Iron(amount) => (Loot::Iron, amount),
            Price::Blood(amount) => (Loot::Blood, amount),
        };
        self.amount(rect, loot, amount, if affordable { BONE } else { WOUND });
    }

    pub fn heading(&self, rect: Rect, text: &str) {
        let size = (rect.height() * 0.66).round().min(34.0);
        let taken = self.text(rect.shrink2(vec2(8.0, 2.0)), Style::title(size, GOLD), text);
        let rule = Rect::from_center_size(
            rect.center_bottom(),
            vec2((taken.width() + 140.0).min(rect.width()), 1.5),
        );
        self.band(rule, GOLD.gamma_multiply(0.7));
        self.diamond(rule.center(), 4.5, BLOOD);
    }

    pub fn is_pointed_at(&self, rect: Rect) -> bool {
        self.pointer().is_some_and(|pointer| rect.contains(self.units(pointer)))
    }

    pub fn explain(&mut self, beside: Rect, entry: Entry) {
        self.help = Some(Help { beside, title: entry.title, lines: entry.lines });
    }

    /// Draws the help that something asked for, beside it.
    pub fn balloon(&mut self) {
        let Some(help) = self.help.take().or(self.unfolded.take()) else { return };
        let style = Style::text(14.0, INK).aligned(Align2::LEFT_TOP);
        let (heading, most) =
            (if help.title.is_empty() { 0.0 } else { 24.0 }, self.layout.pick(300.0, 480.0, 348.0));
        let size =
            vec2(290.0, (22.0 + heading + self.height_of(262.0, style, &help.lines)).min(most));
        let top = match help.beside.center().y > self.screen.center().y {
            true => help.beside.top() - size.y - GAP,
            false => help.beside.bottom() + GAP,
        };
        let room = self.screen.shrink(GAP);
        // Where it has no room above or below, it goes to one side, out from under the finger.
        let left = match help.beside.center().x > room.center().x {
            _ if !self.is_sideways() || (room.top()..room.bottom() - size.y).contains(&top) => {
                help.beside.center().x - size.x / 2.0
            }
            true => help.beside.left() - size.x - GAP,
            false => help.beside.right() + GAP,
        };
        let corner = pos2(left, top).min(room.max - size).max(room.min);
        let rect = Rect::from_min_size(corner, size);
        self.parchment(rect);
        let mut inside = rect.shrink2(Vec2::new(14.0, 9.0));
        if heading > 0.0 {
            self.text(inside.cut_top(18.0), Style::title(14.0, BAD_INK).left(), &help.title);
        }
        self.lines(inside, style, Background::Parchment, &help.lines, "\n");
        if std::mem::take(&mut self.is_help_asked) && self.pane.is_none() {
            self.close_when_pressed(rect);
        }
    }

    /// A press on a note puts it away, and must not reach the card under it.
    fn close_when_pressed(&self, note: Rect) {
        let response = self.ui.interact(note * self.zoom, self.widget("note"), Sense::CLICK);
        if let Some(asker) = self.focused().filter(|_| response.clicked()) {
            self.ctx().memory_mut(|memory| memory.surrender_focus(asker));
        }
    }
}
