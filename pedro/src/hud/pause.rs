//! The game's page of the pause menu: straight to another act, or to the list of wards.

use egui::Ui;
use glam::vec2;
use shared::locale::Texts;

use super::widgets::{BUTTON_HEIGHT, button};
use crate::{game::Game, paint::pen::Pen, rules::Command};

pub fn draw(pen: &mut Pen, ui: &Ui, game: &Game, texts: &Texts) -> Option<Command> {
    let acts = game.act().into_iter().flat_map(|act| act.ward().acts());
    let acts = acts.filter(|&act| game.progress().is_open(act));
    let acts = acts.map(|act| (format!("act-{act}"), Command::Play(act)));
    let all = [("menu-all-wards".to_owned(), Command::Wards)].into_iter().chain(acts);
    let (page, mut choice) = (ui.max_rect(), None);
    let width = (page.width() - 16.0).min(340.0);
    for (row, (key, command)) in all.enumerate() {
        let centre =
            vec2(page.center().x, page.min.y + (BUTTON_HEIGHT + 12.0) * (row as f32 + 0.6));
        if button(pen, ui, &key, &texts.get(&key), centre, width) {
            choice = Some(command);
        }
    }
    choice
}
