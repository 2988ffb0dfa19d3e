//! Scraps of paper: the cards and buttons that the HUD and the menus are made of.

use egui::{Color32, Id, Sense, Ui};
use glam::{Vec2, vec2};
use shared::locale::Lang;

use crate::{
    data::TICKS_PER_SECOND,
    level::Rect,
    paint::pen::{INK, Label, Pen, RED, WHITE, YELLOW, at, corners, to_egui},
};

/// Points to a tile, for a sprite shown at the size that it was drawn.
pub const ICON: f32 = 48.0;
pub const BUTTON_HEIGHT: f32 = 46.0;

pub fn clock_text(ticks: u32, lang: Lang) -> String {
    let tenths = u64::from(ticks) * 10 / u64::from(TICKS_PER_SECOND);
    lang.decimal(format_args!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10))
}

pub fn card(pen: &mut Pen, area: Rect, colour: Color32, tilt: f32) {
    let place = at(area.centre()).turned(tilt).scaled(ICON);
    let own = Rect::around(Vec2::ZERO, area.size() / 2.0 / ICON);
    let shadow = corners(own.shifted(vec2(0.08, 0.1))).map(|corner| place.of(corner));
    pen.wash(shadow, [INK.gamma_multiply(0.25); 4]);
    pen.fill("paper", place, own, colour);
    pen.outline(place, own, 2.6, INK);
}

/// A card that can be pressed. With the focus it is highlighted and ringed in red.
pub fn pressable(pen: &mut Pen, ui: &Ui, id: Id, area: Rect, colour: Color32) -> bool {
    let bounds = egui::Rect::from_min_max(to_egui(area.min), to_egui(area.max));
    let response = ui.interact(bounds, id, Sense::click());
    if response.has_focus() {
        card(pen, area, YELLOW, -0.012);
        pen.outline(
            at(area.centre()).turned(0.01),
            area.grown(4.0).shifted(-area.centre()),
            3.5,
            RED,
        );
    } else {
        card(pen, area, colour, 0.0);
    }
    response.clicked()
}

pub fn button(pen: &mut Pen, ui: &Ui, key: &str, text: &str, centre: Vec2, width: f32) -> bool {
    let area = Rect::around(centre, vec2(width, BUTTON_HEIGHT) / 2.0);
    pen.label(text, centre, Label::sized(if width < 200.0 { 22.0 } else { 26.0 }));
    pressable(pen, ui, Id::new(key), area, WHITE)
}
