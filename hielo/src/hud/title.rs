//! The title screen.

use egui::{Align2, Rect, vec2};

use super::{
    pictures::Icon,
    skin::{AQUA, Canvas, GLASS, PALE, WHITE, cut_right, cut_top, grid, heavy, plain},
};
use crate::rules::Command;

pub(super) fn draw(canvas: &Canvas, opens_options: &mut bool) -> Option<Command> {
    let mut keys = match canvas.game.world().ticks {
        0 => vec![("play", Command::Play)],
        _ => vec![("continue", Command::Play), ("new-pool", Command::NewPool)],
    };
    keys.extend(canvas.game.has_free_pools().then_some(("free-pools", Command::Pools)));
    keys.push(("leave", Command::Leave));
    let rows = (60.0 * keys.len() as f32).min(canvas.layout().pick(210.0, 240.0, 240.0));
    let (size, aside) = canvas.layout().pick(
        (vec2(330.0, 240.0 + rows), 270.0),
        (vec2(330.0, 240.0 + rows), 0.0),
        (vec2(620.0, 260.0), 0.0),
    );
    let panel = Rect::from_center_size(canvas.screen.center() - vec2(aside, 0.0), size);
    canvas.fill(panel, 26.0, GLASS);
    let mut room = panel.shrink(22.0);
    let beside = canvas.is_sideways().then(|| {
        Rect::from_center_size(cut_right(&mut room, 290.0).center(), vec2(270.0, rows - 12.0))
    });
    canvas.icon(Icon::Snowflake, cut_top(&mut room, 44.0).center(), 52.0, AQUA);
    let name = cut_top(&mut room, 100.0);
    canvas.text(name.center(), Align2::CENTER_CENTER, &canvas.say("title"), heavy(76.0, WHITE));
    canvas.text_in(
        cut_top(&mut room, 62.0),
        Align2::CENTER_TOP,
        &canvas.say("tagline"),
        plain(15.0, PALE),
    );
    let mut pressed = None;
    for (mut rect, &(key, command)) in grid(beside.unwrap_or(room), 1, keys.len(), 12.0).zip(&keys)
    {
        if command == Command::Leave {
            let halves: Vec<_> = grid(rect, 2, 2, 12.0).collect();
            (*opens_options, rect) = (canvas.button("options", halves[0], false), halves[1]);
        }
        pressed = pressed.or(canvas.button(key, rect, command == Command::Play).then_some(command));
    }
    pressed
}
