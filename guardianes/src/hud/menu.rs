//! What the menus share: their place on the screen, buttons and big lettering.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::{
    Canvas,
    theme::{self, CYAN, Label, MUTED, NIGHT, ROUNDING, WHITE, heavy, plain},
};

/// Between two buttons.
pub const GAP: f32 = 12.0;

/// A menu's place, clear of the portrait: left on a wide screen, at the bottom of an upright one.
pub fn place(canvas: &Canvas, height: f32) -> Rect {
    let rect = canvas.rect;
    if canvas.is_upright() {
        let size = vec2((rect.width() - 28.0).min(420.0), height);
        return Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom() - vec2(0.0, 18.0), size);
    }
    let left_of_centre = (rect.width() / 2.0 - 205.0).min(rect.height() * 0.43);
    Rect::from_center_size(rect.center() - vec2(left_of_centre, 0.0), vec2(380.0, height))
}

/// A place to press, which shows a ring while it has the focus.
pub struct Spot {
    pub lit: bool,
    pub chosen: bool,
}

impl Spot {
    pub fn new(ui: &Ui, painter: &Painter, rect: Rect, name: &str) -> Self {
        let response = ui.interact(rect, Id::new(name), Sense::click());
        if response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
            response.request_focus();
        }
        if response.has_focus() {
            for (width, colour) in [(8.0, CYAN.gamma_multiply(0.22)), (2.5, WHITE)] {
                let ring = Stroke::new(width, colour);
                painter.rect_stroke(rect.expand(2.0), ROUNDING + 2.0, ring, StrokeKind::Outside);
            }
        }
        Self { lit: response.has_focus(), chosen: response.clicked() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rank {
    Main,
    Other,
    Locked,
}

pub struct Button<'a> {
    /// Of its text.
    pub key: &'a str,
    pub caption: Option<String>,
    pub rank: Rank,
}

impl<'a> Button<'a> {
    pub fn plain(key: &'a str, rank: Rank) -> Self {
        Self { key, caption: None, rank }
    }

    /// `true` when it is chosen.
    pub fn show(self, canvas: &Canvas, ui: &Ui, painter: &Painter, rect: Rect) -> bool {
        let spot = match self.rank {
            Rank::Locked => Spot { lit: false, chosen: false },
            Rank::Main | Rank::Other => Spot::new(ui, painter, rect, self.key),
        };
        let lit = f32::from(spot.lit);
        let (fill, edge, ink, caption_ink) = match self.rank {
            Rank::Main => (CYAN.lerp_to_gamma(WHITE, 0.15 * lit), WHITE, NIGHT, theme::SLOT),
            Rank::Other => (
                NIGHT.lerp_to_gamma(CYAN, 0.08 + 0.16 * lit).gamma_multiply(0.9),
                CYAN,
                WHITE,
                CYAN,
            ),
            Rank::Locked => (NIGHT.gamma_multiply(0.76), MUTED.gamma_multiply(0.5), MUTED, MUTED),
        };
        painter.rect(
            rect,
            ROUNDING,
            fill,
            Stroke::new(1.0, edge.gamma_multiply(0.7)),
            StrokeKind::Inside,
        );
        let (width, mut centre) =
            (rect.width() - canvas.layout().pick(20.0, 10.0, 10.0), rect.center());
        if let Some(caption) = self.caption {
            let caption = plain(12.0, caption_ink).fitted(painter, caption, width);
            caption.paint(painter, Align2::CENTER_CENTER, centre + vec2(0.0, 14.0));
            centre.y -= 9.0;
        }
        let size = if self.rank == Rank::Main { 20.0 } else { 17.0 };
        let label = heavy(size, ink).fitted(painter, canvas.frame.texts.get(self.key), width);
        label.paint(painter, Align2::CENTER_CENTER, centre);
        spot.chosen
    }
}

/// Big lettering with a dark outline and some depth, shaded from `top` to `bottom`.
pub fn headline(painter: &Painter, label: &Label, centre: Pos2, [top, bottom]: [Color32; 2]) {
    let corner = centre - label.size() / 2.0;
    let (edge, depth) = (label.size().y * 0.045, vec2(0.0, label.size().y * 0.06));
    for step in 0..12u8 {
        let shift = Vec2::angled(f32::from(step) / 12.0 * TAU) * edge;
        let shift = if shift.y > 0.0 { shift + depth } else { shift };
        painter.add(label.shape(painter, corner + shift, |_| NIGHT));
    }
    painter.add(label.shape(painter, corner + depth, |_| bottom.lerp_to_gamma(NIGHT, 0.55)));
    // Painted as text too, for whatever reads the screen.
    label.paint(painter, Align2::LEFT_TOP, corner);
    let shade = |height: f32| top.lerp_to_gamma(bottom, ((height - 0.25) * 2.0).clamp(0.0, 1.0));
    painter.add(label.shape(painter, corner, shade));
}

/// Rows from the top of a rectangle down.
pub struct Column(pub Rect);

impl Column {
    pub fn take(&mut self, height: f32) -> Rect {
        let row = self.0.with_max_y(self.0.top() + height);
        self.0.min = pos2(self.0.left(), row.bottom());
        row
    }

    /// A row of buttons of equal width, and the command of the one that is chosen.
    pub fn buttons<T>(
        &mut self,
        height: f32,
        (canvas, ui, painter): (&Canvas, &Ui, &Painter),
        buttons: Vec<(Button, T)>,
    ) -> Option<T> {
        let height = canvas.layout().target(height);
        let (row, count) = (self.take(height), buttons.len() as f32);
        let size = vec2((row.width() + GAP) / count - GAP, height);
        self.take(GAP);
        let mut choice = None;
        for (place, (button, command)) in (0u8..).zip(buttons) {
            let corner = row.min + vec2((size.x + GAP) * f32::from(place), 0.0);
            if button.show(canvas, ui, painter, Rect::from_min_size(corner, size)) {
                choice = Some(command);
            }
        }
        choice
    }
}
