//! The title screen.

use egui::{Align2, Rect, vec2};

use super::{
    pictures::Icon,
    skin::{AQUA, Canvas, GLASS, PALE, WHITE, cut_top, grid, heavy, plain},
};
use crate::sim::Command;

pub(super) fn draw(canvas: &Canvas, confirms: &mut bool) -> Option<Command> {
    let keys: &[&str] = match (*confirms, canvas.game.world().ticks > 0) {
        (true, _) => &["keep-pool", "freeze-again"],
        (false, true) => &["continue", "new-pool", "leave"],
        (false, false) => &["play", "leave"],
    };
    let size = vec2(330.0, 240.0 + 60.0 * keys.len() as f32);
    let panel = if canvas.is_upright() {
        Rect::from_center_size(canvas.screen.center(), size)
    } else {
        Rect::from_center_size(canvas.screen.center() - vec2(270.0, 0.0), size)
    };
    canvas.fill(panel, 26.0, GLASS);
    let mut room = panel.shrink(22.0);
    canvas.icon(Icon::Snowflake, cut_top(&mut room, 44.0).center(), 52.0, AQUA);
    let name = cut_top(&mut room, 100.0);
    canvas.text(name.center(), Align2::CENTER_CENTER, &canvas.say("title"), heavy(76.0, WHITE));
    let line = if *confirms { "new-pool-warning" } else { "tagline" };
    canvas.text_in(
        cut_top(&mut room, 62.0),
        Align2::CENTER_TOP,
        &canvas.say(line),
        plain(15.0, PALE),
    );
    let mut pressed = None;
    for (index, (rect, key)) in grid(room, 1, keys.len(), 12.0).zip(keys).enumerate() {
        pressed = pressed.or(canvas.button(key, rect, index == 0).then_some(index));
    }
    let is_last = pressed? == keys.len() - 1;
    match (*confirms, pressed?) {
        (true, _) if is_last => return Some(Command::NewPool),
        (false, _) if is_last => return Some(Command::Leave),
        (false, 0) => return Some(Command::Play),
        _ => *confirms = !*confirms,
    }
    None
}
