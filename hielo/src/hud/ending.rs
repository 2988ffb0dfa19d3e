//! The ending, with the player's figures.

use egui::{Align2, Rect, vec2};

use super::{
    pictures::Icon,
    skin::{Canvas, FROST, NAVY, SLATE, WATER, cut_bottom, cut_right, cut_top, grid, heavy, plain},
};
use crate::{pool::TICKS_PER_SECOND, rules::Command};

pub(super) fn draw(canvas: &Canvas) -> Option<Command> {
    let (room, foot) = panel(
        canvas,
        [440.0, canvas.layout().pick(104.0, 108.0, 108.0)],
        "ending",
        &canvas.say("ending-about"),
    );
    figures(canvas, room, &story_figures(canvas));
    buttons(canvas, foot, &[("dive", Command::Dive), ("free-pools", Command::Pools)])
}

/// A panel at the side of the view, under the text `title`. Gives the room for its figures, and
/// that for its buttons, which is `buttons` tall.
pub(super) fn panel(
    canvas: &Canvas,
    [height, buttons]: [f32; 2],
    title: &str,
    about: &str,
) -> (Rect, Rect) {
    let (anchor, margin, size) = canvas.layout().pick(
        (Align2::LEFT_CENTER, 30.0, vec2(340.0, height)),
        (Align2::CENTER_BOTTOM, 10.0, vec2(340.0, height + 12.0)),
        (Align2::LEFT_CENTER, 10.0, vec2(540.0, height - buttons + 8.0)),
    );
    let panel = anchor.align_size_within_rect(size, canvas.screen.shrink(margin));
    canvas.fill(panel, 22.0, FROST);
    let mut room = panel.shrink(18.0);
    let foot = match canvas.is_sideways() {
        true => Align2::RIGHT_CENTER
            .align_size_within_rect(vec2(184.0, buttons), cut_right(&mut room, 200.0)),
        false => cut_bottom(&mut room, buttons),
    };
    canvas.text_in(
        cut_top(&mut room, 42.0),
        Align2::CENTER_CENTER,
        &canvas.say(title),
        heavy(28.0, NAVY),
    );
    canvas.text_in(cut_top(&mut room, 62.0), Align2::CENTER_TOP, about, plain(14.0, SLATE));
    (room, foot)
}

pub(super) fn figures(canvas: &Canvas, room: Rect, figures: &[(Icon, &str, String)]) {
    for (row, (icon, key, figure)) in grid(room, 1, figures.len(), 0.0).zip(figures) {
        canvas.icon(*icon, row.left_center() + vec2(12.0, 0.0), 21.0, WATER);
        let name = canvas.say(key);
        canvas.text(
            row.left_center() + vec2(30.0, 0.0),
            Align2::LEFT_CENTER,
            &name,
            plain(15.0, NAVY),
        );
        canvas.text(row.right_center(), Align2::RIGHT_CENTER, figure, heavy(16.0, NAVY));
    }
}

/// The first is the main one.
pub(super) fn buttons(canvas: &Canvas, room: Rect, choices: &[(&str, Command)]) -> Option<Command> {
    let cells = grid(room.with_min_y(room.top() + 10.0), 1, choices.len(), 10.0).zip(choices);
    let mut pressed = None;
    for (index, (rect, &(key, command))) in cells.enumerate() {
        pressed = pressed.or(canvas.button(key, rect, index == 0).then_some(command));
    }
    pressed
}

fn story_figures(canvas: &Canvas) -> [(Icon, &'static str, String); 8] {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    let stats = world.stats();
    let minutes = world.tally.ended.unwrap_or(world.ticks) / u64::from(TICKS_PER_SECOND) / 60;
    let upgrades = data.upgrades.all_levels().filter(|level| level.water > 0).count();
    [
        (Icon::Snowflake, "figure-time", format!("{} h {:02} min", minutes / 60, minutes % 60)),
        (Icon::Drop, "figure-melted", format!("{} L", canvas.number(stats.melted))),
        (Icon::Lift, "figure-trips", canvas.number(stats.trips)),
        (Icon::Swirl, "figure-merges", canvas.number(world.tally.merges)),
        (Icon::Fish, "figure-fish", format!("{} / {}", stats.fish, data.kinds.fish.len())),
        (Icon::Bone, "figure-bones", format!("{} / {}", stats.bones, data.kinds.bones.len())),
        (
            Icon::Suitcase,
            "figure-objects",
            format!("{} / {}", stats.objects, data.kinds.objects.len()),
        ),
        (Icon::Jet, "figure-upgrades", format!("{} / {upgrades}", stats.upgrades)),
    ]
}
