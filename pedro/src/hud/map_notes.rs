//! The warnings about a player's own map, on a note that shows for the first seconds of play.

use egui::Align2;
use glam::vec2;
use shared::locale::Texts;

use super::widgets::card;
use crate::{
    data::TICKS_PER_SECOND,
    level::Rect,
    map::message::Messages,
    paint::pen::{Label, NOTE, Pen, RED},
};

const SHOWN_FOR: u32 = 10 * TICKS_PER_SECOND;
const MOST_LINES: usize = 2;
/// Clear of the lives and the clock, in points.
const TOP: f32 = 84.0;

/// `age` is the ticks since the map was loaded.
pub fn draw(pen: &mut Pen, warnings: &Messages, texts: &Texts, screen: Rect, age: u32) {
    if warnings.is_empty() || age > SHOWN_FOR {
        return;
    }
    let width = (screen.size().x - 48.0).clamp(1.0, 720.0);
    let style = Label::sized(16.0).within(width).aligned(Align2::CENTER_TOP);
    let top = vec2(screen.centre().x, screen.min.y + TOP);
    let heading = pen.label(&texts.get("map-warnings"), top, style.coloured(RED));
    let body = pen.label(&warnings.lines(MOST_LINES, texts).join("\n"), heading.foot(), style);
    let area = Rect { min: heading.min.min(body.min), max: heading.max.max(body.max) };
    card(pen, area.grown(8.0), NOTE, 0.0);
}
