//! The ending, with the player's figures.

use egui::{Align2, vec2};

use super::{
    pictures::Icon,
    skin::{Canvas, FROST, NAVY, SLATE, WATER, cut_bottom, cut_top, grid, heavy, plain},
};
use crate::{pool::TICKS_PER_SECOND, rules::Command};

pub(super) fn draw(canvas: &Canvas) -> Option<Command> {
    let anchor = if canvas.is_upright() { Align2::CENTER_BOTTOM } else { Align2::LEFT_CENTER };
    let margin = if canvas.is_upright() { 10.0 } else { 30.0 };
    let panel = anchor.align_size_within_rect(vec2(340.0, 430.0), canvas.screen.shrink(margin));
    canvas.fill(panel, 22.0, FROST);
    let mut room = panel.shrink(18.0);
    canvas.text_in(
        cut_top(&mut room, 42.0),
        Align2::CENTER_CENTER,
        &canvas.say("ending"),
        heavy(28.0, NAVY),
    );
    canvas.text_in(
        cut_top(&mut room, 66.0),
        Align2::CENTER_TOP,
        &canvas.say("ending-about"),
        plain(14.0, SLATE),
    );
    let buttons = cut_bottom(&mut room, 104.0);
    let figures = figures(canvas);
    for (row, (icon, key, figure)) in grid(room, 1, figures.len(), 0.0).zip(figures) {
        canvas.icon(icon, row.left_center() + vec2(12.0, 0.0), 21.0, WATER);
        canvas.text(
            row.left_center() + vec2(30.0, 0.0),
            Align2::LEFT_CENTER,
            &canvas.say(key),
            plain(15.0, NAVY),
        );
        canvas.text(row.right_center(), Align2::RIGHT_CENTER, &figure, heavy(16.0, NAVY));
    }
    let choices = [("play-on", Command::Play), ("leave", Command::Leave)];
    let cells = grid(buttons.with_min_y(buttons.top() + 10.0), 1, 2, 10.0).zip(choices);
    cells
        .filter(|&(rect, (key, command))| canvas.button(key, rect, command == Command::Play))
        .fold(None, |_, (_, choice)| Some(choice.1))
}

fn figures(canvas: &Canvas) -> [(Icon, &'static str, String); 7] {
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
        (Icon::Jet, "figure-upgrades", format!("{} / {upgrades}", stats.upgrades)),
    ]
}
