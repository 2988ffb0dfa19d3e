//! Lists that scroll by whole rows: by the arrows, the wheel, a finger or their own bar.

use std::hash::Hash;

use egui::{Id, Key, Rangef, Rect, Sense, Shape, Vec2, vec2};

use super::Pen;
use crate::hud::{
    layout::{Cut, GAP},
    theme::{GOLD, IRON, SOOT},
};

/// A flick goes on for as long as this, in seconds, at the finger's speed.
const COAST: f32 = 0.22;
/// The room for a list's bar, and for each of a carousel's arrows.
const BAR: f32 = 8.0;
const ARROW: f32 = 14.0;

#[derive(Debug, Clone, Copy)]
pub struct Cells {
    pub count: usize,
    /// How many share a row.
    pub across: usize,
    /// The least height of a row: rows grow until a whole number of them fills the list.
    pub length: f32,
}

/// What was done to a list in this frame, by cell.
#[derive(Debug, Clone, Copy, Default)]
pub struct Picked {
    pub clicked: Option<usize>,
    pub focused: Option<usize>,
}

/// Kept by egui under the list's id, so that it outlives any screen. Distances are in rows.
#[derive(Debug, Clone, Copy, Default)]
struct Scroll {
    offset: f32,
    target: f32,
    /// The offset when a finger came down.
    grabbed: Option<f32>,
    focused: Option<usize>,
    /// Whether it has been drawn before.
    is_placed: bool,
}

/// Where a list's cells lie.
struct Track {
    id: Id,
    rect: Rect,
    /// 0 if it scrolls sideways, 1 if up and down.
    axis: usize,
    cells: Cells,
    rows_in_view: usize,
}

impl Track {
    fn new(id: Id, rect: Rect, axis: usize, cells: Cells) -> Self {
        let fitting = (rect.size()[axis] + GAP) / (cells.length + GAP);
        Self { id, rect, axis, cells, rows_in_view: (fitting as usize).max(1) }
    }

    fn rows(&self) -> usize {
        self.cells.count.div_ceil(self.cells.across)
    }

    fn last_offset(&self) -> f32 {
        self.rows().saturating_sub(self.rows_in_view) as f32
    }

    fn step(&self) -> f32 {
        (self.rect.size()[self.axis] + GAP) / self.rows_in_view as f32
    }

    fn row_of(&self, index: usize) -> f32 {
        (index / self.cells.across) as f32
    }

    fn cell(&self, index: usize, offset: f32) -> Rect {
        let (across, along) = (self.cells.across, (self.row_of(index) - offset) * self.step());
        match self.axis {
            0 => self.rect.column(0, self.rows_in_view).translate(Vec2::X * along),
            _ => {
                let first = self.rect.row(0, self.rows_in_view);
                first.column(index % across, across).translate(Vec2::Y * along)
            }
        }
    }
}

impl Pen<'_> {
    /// Each cell is one thing to press, which `draw` paints. Only those in view are drawn.
    pub fn list(
        &mut self,
        id: impl Hash,
        mut rect: Rect,
        cells: Cells,
        draw: impl FnMut(&mut Self, usize, Rect),
    ) -> Picked {
        let (id, cells) = (self.list_id(id), Cells { length: self.target(cells.length), ..cells });
        let overflows = Track::new(id, rect, 1, cells).last_offset() > 0.0;
        let bar = overflows.then(|| rect.cut_right(BAR));
        let track = Track::new(id, rect, 1, cells);
        let mut scroll = self.scroll_of(&track);
        if let Some(bar) = bar {
            self.scroll_bar(&track, bar, &mut scroll);
        }
        self.scrolled(&track, scroll, draw)
    }

    /// A row of cells at least `width` wide, which brings the one pressed to its middle.
    /// It starts on `chosen`.
    pub fn carousel(
        &mut self,
        id: impl Hash,
        mut rect: Rect,
        count: usize,
        width: f32,
        chosen: Option<usize>,
        draw: impl FnMut(&mut Self, usize, Rect),
    ) -> Picked {
        let cells = Cells { count, across: 1, length: width };
        let id = self.list_id(id);
        let overflows = Track::new(id, rect, 0, cells).last_offset() > 0.0;
        let ends = overflows.then(|| [(rect.cut_left(ARROW), -1.0), (rect.cut_right(ARROW), 1.0)]);
        let track = Track::new(id, rect, 0, cells);
        let mut scroll = self.scroll_of(&track);
        let centring = |index: usize| index.saturating_sub((track.rows_in_view - 1) / 2) as f32;
        if !std::mem::replace(&mut scroll.is_placed, true) {
            scroll.target = chosen.map_or(0.0, centring).min(track.last_offset());
            scroll.offset = scroll.target;
        }
        for (end, way) in ends.into_iter().flatten() {
            let has_more = (0.0..=track.last_offset()).contains(&(scroll.target + way));
            self.arrow(end.center(), Vec2::X * way, 8.0, if has_more { GOLD } else { IRON });
            let id = track.id.with(way > 0.0);
            // A finger drags the row itself, so on a phone the arrows only show that there is more.
            if !self.is_phone()
                && self.ui.interact(end.expand(GAP) * self.zoom, id, Sense::CLICK).clicked()
            {
                scroll.target += way * (track.rows_in_view - 1).max(1) as f32;
            }
        }
        let picked = self.scrolled(&track, scroll, draw);
        if let Some(target) = picked.clicked.map(centring) {
            let centred = Scroll { target, ..self.scroll_of(&track) };
            self.ctx().data_mut(|data| data.insert_temp(track.id, centred));
        }
        picked
    }

    /// Gives the focus to a cell of the list with that id.
    pub fn focus_cell(&self, id: impl Hash, index: usize) {
        self.focus((self.list_id(id), index));
    }

    /// Not that of a button with the same name, or egui would take the two for one.
    fn list_id(&self, id: impl Hash) -> Id {
        self.widget(("list", id))
    }

    fn scroll_of(&self, track: &Track) -> Scroll {
        self.ctx().data(|data| data.get_temp(track.id)).unwrap_or_default()
    }

    fn scrolled(
        &mut self,
        track: &Track,
        mut scroll: Scroll,
        mut draw: impl FnMut(&mut Self, usize, Rect),
    ) -> Picked {
        let focused = self.step_focus(track);
        self.follow_pointer(track, &mut scroll);
        let is_new = std::mem::replace(&mut scroll.focused, focused) != focused;
        if let Some(index) = focused.filter(|_| is_new && scroll.grabbed.is_none()) {
            let row = track.row_of(index);
            scroll.target = scroll.target.clamp(row + 1.0 - track.rows_in_view as f32, row);
        }
        self.glide(track, &mut scroll);
        self.ctx().data_mut(|data| data.insert_temp(track.id, scroll));

        let mut picked = Picked { clicked: None, focused };
        let is_at_rest = scroll.offset.fract() == 0.0;
        let window = if is_at_rest { Rect::EVERYTHING } else { track.rect.expand(3.0) };
        let in_view =
            Rangef::new(scroll.offset - 0.99, scroll.offset + track.rows_in_view as f32 - 0.01);
        self.clipped(window, |pen| {
            for index in 0..track.cells.count {
                let cell = track.cell(index, scroll.offset);
                if in_view.contains(track.row_of(index)) {
                    draw(pen, index, cell);
                    if pen.pressable((track.id, index), cell).clicked() {
                        picked.clicked = Some(index);
                    }
                } else if focused == Some(index) {
                    // Scrolled away from, it keeps the focus but cannot be pressed unseen.
                    pen.hold_focus((track.id, index), track.rect.center());
                }
            }
        });
        picked
    }

    /// egui moves the focus only among what is drawn, so along a list the arrows are read here.
    fn step_focus(&self, track: &Track) -> Option<usize> {
        let Cells { count, across, .. } = track.cells;
        let at = (0..count).find(|index| self.has_focus((track.id, index)))?;
        let keys = [[Key::ArrowLeft, Key::ArrowRight], [Key::ArrowUp, Key::ArrowDown]][track.axis];
        let next = match keys.map(|key| self.key_pressed(key)) {
            [true, _] if at >= across => at - across,
            [_, true] if at / across + 1 < track.rows() => (at + across).min(count - 1),
            _ => return Some(at),
        };
        self.steer((track.id, next));
        Some(next)
    }

    fn follow_pointer(&self, track: &Track, scroll: &mut Scroll) {
        let (pointer, wheel) = self.ctx().input(|it| (it.pointer.clone(), it.raw_scroll_delta.y));
        let rows = |points: Vec2| points[track.axis] / self.zoom / track.step();
        let origin = pointer.press_origin().filter(|&at| track.rect.contains(self.units(at)));
        match origin.zip(pointer.latest_pos()) {
            Some((from, to)) => {
                let pulled = *scroll.grabbed.get_or_insert(scroll.offset) - rows(to - from);
                scroll.offset = pulled.clamp(0.0, track.last_offset());
                scroll.target = scroll.offset;
            }
            None if scroll.grabbed.take().is_some() => {
                scroll.target -= rows(pointer.velocity()) * COAST;
            }
            None if wheel != 0.0 && self.is_pointed_at(track.rect) => {
                scroll.target -= wheel.signum();
            }
            None => {}
        }
    }

    fn glide(&self, track: &Track, scroll: &mut Scroll) {
        if scroll.grabbed.is_some() {
            return;
        }
        let dt = self.ctx().input(|input| input.stable_dt);
        scroll.target = scroll.target.round().clamp(0.0, track.last_offset());
        let left = (scroll.offset.min(track.last_offset()) - scroll.target) * (-18.0 * dt).exp();
        scroll.offset = scroll.target + if left.abs() < 0.01 { 0.0 } else { left };
    }

    fn scroll_bar(&mut self, track: &Track, bar: Rect, scroll: &mut Scroll) {
        let row = bar.height() / track.rows() as f32;
        let thumb = vec2(BAR, row * track.rows_in_view as f32);
        // It is too thin for a finger, which drags the list itself.
        let grip = (!self.is_phone())
            .then(|| self.ui.interact(bar.expand(GAP) * self.zoom, track.id, Sense::DRAG));
        if let Some(at) = grip.and_then(|grip| grip.interact_pointer_pos()) {
            scroll.target = (self.units(at).y - bar.top() - thumb.y / 2.0) / row;
        }
        let top = bar.min + Vec2::Y * row * scroll.offset.min(track.last_offset());
        self.shape(Shape::rect_filled(bar.shrink2(vec2(2.0, 0.0)), 2.0, SOOT.gamma_multiply(0.8)));
        let thumb = Rect::from_min_size(top, thumb).shrink2(vec2(1.0, 0.0));
        self.shape(Shape::rect_filled(thumb, 3.0, GOLD.lerp_to_gamma(SOOT, 0.3)));
    }
}
