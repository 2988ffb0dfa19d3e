//! A part of the screen that belongs to one of several players. egui has a single focus, so a pane
//! keeps its own, and any menu drawn in it answers to that player's keys alone.

use std::{cell::Cell, collections::VecDeque};

use egui::{Color32, Id, Key, Rangef, Rect, Sense, Vec2, vec2};

use super::{Pen, Response};
use crate::{hud::layout::Cut, state::Seat};

/// One player's focus, from frame to frame.
#[derive(Debug, Default)]
pub struct Focus {
    on: Option<Id>,
    /// A frame answers one.
    keys: VecDeque<Key>,
}

impl Focus {
    pub fn press(&mut self, key: Key) {
        self.keys.push_back(key);
    }

    /// For a question that has a focus of its own.
    pub fn hand_keys_to(&mut self, other: &mut Self) {
        other.keys.append(&mut self.keys);
    }

    /// The next frame's first widget takes it.
    pub fn reset(&mut self) {
        *self = Self::default();
    }
}

/// Whose a pane is, and where.
#[derive(Debug, Clone, Copy)]
pub struct PanePlace {
    pub seat: Seat,
    /// Of the ring round what has the focus.
    pub colour: Color32,
    pub rect: Rect,
    /// What is drawn in it shrinks until it has so many units.
    pub least: Vec2,
}

/// The pane that is being drawn.
pub(super) struct Pane {
    pub place: PanePlace,
    pub focus: Cell<Option<Id>>,
    pub key: Option<Key>,
    /// Whether a widget has answered the arrow key itself.
    pub is_steered: Cell<bool>,
    /// In the order in which they were drawn.
    pub widgets: Vec<(Id, Rect)>,
}

impl Pen<'_> {
    /// Draws as if the pane were the whole screen.
    pub fn pane<T>(
        &mut self,
        place: PanePlace,
        focus: &mut Focus,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (before, key) = (focus.on, focus.keys.pop_front());
        let (is_steered, widgets) = Default::default();
        self.pane = Some(Pane { place, focus: before.into(), key, is_steered, widgets });
        let result = self.shrunk(place.rect, place.least, draw);
        focus.on = self.pane.take().and_then(|pane| pane.next_focus(before));
        let has_moved = before.is_some() && focus.on.is_some() && focus.on != before;
        self.shown.sounds.extend(has_moved.then_some("click"));
        result
    }

    /// Draws as if `rect` were the whole screen, and smaller if that has fewer than `least` units.
    pub fn shrunk<T>(&mut self, rect: Rect, least: Vec2, draw: impl FnOnce(&mut Self) -> T) -> T {
        let scale = (rect.size() / least).min_elem().clamp(0.1, 1.0);
        let (zoom, screen, help) = (self.zoom, self.screen, self.help.take());
        // A low, wide place would otherwise pass for a whole landscape screen.
        let inside = (rect / scale).within(vec2(2.0 * least.x, f32::INFINITY));
        (self.zoom, self.screen) = (zoom * scale, inside);
        let result = draw(self);
        self.balloon();
        (self.zoom, self.screen, self.help) = (zoom, screen, help);
        result
    }

    /// Moves a pane's focus in answer to a key, which no other widget then hears.
    pub fn pass_focus(&mut self, id: impl std::hash::Hash) {
        self.focus(id);
        self.pane.iter_mut().for_each(|pane| pane.key = None);
    }

    /// The mouse and fingers can press in anyone's pane.
    pub(super) fn pressable_in_pane(&mut self, id: Id, rect: Rect) -> Option<Response> {
        self.pane.as_ref()?;
        let pointed = self.ui.interact(rect * self.zoom, id, Sense::CLICK);
        let takes_focus = pointed.clicked() || (pointed.hovered() && self.pointer_moved());
        let pane = self.pane.as_mut()?;
        pane.widgets.push((id, rect));
        if takes_focus {
            pane.focus.set(Some(id));
        }
        let has_focus = pane.focus.get() == Some(id);
        let is_accepted = has_focus && pane.key == Some(Key::Enter);
        Some(Response { clicked: is_accepted || pointed.clicked() && !self.is_held, has_focus })
    }
}

impl Pane {
    fn next_focus(self, before: Option<Id>) -> Option<Id> {
        let focus = self.focus.get();
        let Some(id) = focus else { return self.widgets.first().map(|it| it.0) };
        let Some(&(_, from)) = self.widgets.iter().find(|it| it.0 == id) else {
            // One that was only just asked for may be drawn in the next frame.
            return focus.filter(|_| focus != before);
        };
        let (axis, sign) = match self.key.filter(|_| !self.is_steered.get()) {
            Some(Key::ArrowLeft) => (0, -1.0),
            Some(Key::ArrowRight) => (0, 1.0),
            Some(Key::ArrowUp) => (1, -1.0),
            Some(Key::ArrowDown) => (1, 1.0),
            _ => return focus,
        };
        let others = self.widgets.iter().filter(|it| it.0 != id);
        let costs = others.filter_map(|&(id, to)| Some((id, cost(from, to, axis, sign)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(focus, |it| Some(it.0))
    }
}

/// How far one widget is from another along an axis, if it lies that way. What is in line is nearer.
fn cost(from: Rect, to: Rect, axis: usize, sign: f32) -> Option<f32> {
    /// Neighbours may overlap by this much.
    const OVERLAP: f32 = 6.0;
    let span = |rect: Rect, axis: usize| Rangef::new(rect.min[axis], rect.max[axis]);
    let gap = |axis| {
        let (one, other) = (span(from, axis), span(to, axis));
        (other.min - one.max).max(one.min - other.max)
    };
    let off = to.center() - from.center();
    // Between two that are as near, the one that starts level with it.
    let aside = (to.min - from.min)[1 - axis].abs();
    let cost = gap(axis) + 3.0 * (gap(1 - axis) + 1.0).max(0.0) + 0.02 * aside;
    (off[axis] * sign > 0.0 && gap(axis) > -OVERLAP).then_some(cost)
}
