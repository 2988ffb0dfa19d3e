//! The pause menu, the same in every game.

use egui::{Rect, Ui, UiBuilder, vec2};

use super::{
    Choice, Controls, Menu, MenuContext, Options,
    layout::{ROW, rows},
    skin::{CREAM, Skin},
};
use crate::games;

pub fn show(skin: &mut Skin, context: &MenuContext) -> Option<Choice> {
    let game = context.game?;
    let own = |name, choice| (name, skin.texts.get(name), choice);
    let controls = match context.shares_keyboard {
        true => Controls::of_halves(game),
        false => Controls::new(game, context.last_used),
    };
    let exit = if games::solo().is_some() { "quit" } else { "leave" };
    // Ending a run leads to its results, and not out of the game.
    let exit_label = if context.has_run_to_lose { "give-up" } else { exit };
    let mut entries = vec![
        own("resume", Choice::Resume),
        own("restart", Choice::Restart),
        own("options", Menu::Options(Options::default()).opened()),
        own("controls", Menu::Controls(controls).opened()),
        (exit, skin.texts.get(exit_label), Choice::AskToLeave),
    ];
    if context.has_pause_page {
        let label = context.bundles.of(game).get("pause-page");
        entries.insert(1, ("game-page", label, Menu::GamePage.opened()));
    }
    let mut column = skin.sheet(&skin.texts.get("pause"), 300.0, rows(entries.len()));
    skin.prefer("resume");
    let ends = [entries[0].0, entries[entries.len() - 1].0];
    entries.retain(|(name, label, _)| skin.labelled(column.row(ROW), name, label, CREAM));
    skin.join_ends(ends);
    entries.pop().map(|(.., choice)| choice)
}

/// Frames the game's own page. Returns where the game draws, and whether «back» was pressed.
pub fn game_page(skin: &mut Skin, title: &str) -> (Ui, bool) {
    let height = (skin.screen().height() - skin.layout().pick(100.0, 100.0, 64.0)).min(640.0);
    let mut column = skin.sheet(title, 900.0, height);
    skin.prefer("back");
    // On a phone's side it is beside the title, which leaves the page one more row.
    let back = match skin.is_sideways() {
        true => Rect::from_min_size(column.0.min - vec2(0.0, ROW + 1.0), vec2(110.0, ROW)),
        false => column.last_row(),
    };
    let closes = skin.button(back, "back");
    let mut page = skin.ui.new_child(UiBuilder::new().max_rect(column.0));
    page.shrink_clip_rect(column.0.expand(4.0));
    (page, closes)
}
