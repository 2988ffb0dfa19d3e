//! The catalogue of species.

use egui::{Align2, Color32, Rect, vec2};

use super::skin::{
    Canvas, NAVY, PALE, SLATE, WATER, WHITE, cut_bottom, cut_top, grid, heavy, plain,
};
use crate::{
    data::{Find, FishId},
    rules::Command,
};

pub(super) const SILHOUETTE: Color32 = Color32::from_rgba_premultiplied(0, 4, 16, 150);

pub(super) fn draw(canvas: &Canvas, chosen: &mut usize) -> Option<Command> {
    let (found, kinds) = (&canvas.game.world().stock.catalogue, &canvas.game.data().kinds);
    let is_upright = canvas.is_upright();
    let mut room = canvas.sheet(if is_upright { vec2(420.0, 720.0) } else { vec2(860.0, 500.0) });
    let head = cut_top(&mut room, 46.0);
    let title = canvas.text(
        head.left_center() + vec2(4.0, -5.0),
        Align2::LEFT_CENTER,
        &canvas.say("catalogue"),
        heavy(28.0, NAVY),
    );
    let count = format!("{} / {}", found.len(), kinds.fish.len());
    canvas.text(
        title.right_center() + vec2(14.0, 2.0),
        Align2::LEFT_CENTER,
        &count,
        heavy(18.0, WATER),
    );
    let foot = cut_bottom(&mut room, 112.0);
    let cells = grid(room, if is_upright { 4 } else { 8 }, kinds.fish.len(), 8.0);
    for (cell, id) in cells.zip(kinds.fish_ids()) {
        let is_found = found.contains(&id);
        let response = canvas.card(("fish", id.0), cell, if is_found { WHITE } else { PALE }, PALE);
        if response.has_focus() || response.clicked() {
            *chosen = id.0.into();
        }
        let tint = if is_found { WHITE } else { SILHOUETTE };
        canvas.picture(Find::Fish(id), cell.center(), cell.size().min_elem() - 2.0, tint);
    }
    describe(
        canvas,
        foot.with_min_y(foot.top() + 12.0),
        FishId((*chosen % kinds.fish.len()) as u8),
    );
    canvas.close_button(head).then_some(Command::Play)
}

fn describe(canvas: &Canvas, room: Rect, id: FishId) {
    let (find, data) = (Find::Fish(id), canvas.game.data());
    let is_found = canvas.game.world().stock.catalogue.contains(&id);
    canvas.fill(room, 14.0, WHITE);
    canvas.picture(
        find,
        room.left_center() + vec2(56.0, 0.0),
        96.0,
        if is_found { WHITE } else { SILHOUETTE },
    );
    let key = data.kinds.name(find);
    let (name, about) = if is_found {
        (canvas.say(&key), canvas.say(&format!("{key}-about")))
    } else {
        let module =
            data.modules.iter().position(|module| module.frozen.iter().any(|f| f.0 == find));
        let place = [("module", (module.unwrap_or(0) + 1).to_string())];
        (canvas.say("fish-unknown"), canvas.say_with("fish-unknown-about", &place))
    };
    let mut words = room.shrink(9.0).with_min_x(room.left() + 116.0);
    canvas.text_in(cut_top(&mut words, 30.0), Align2::LEFT_CENTER, &name, heavy(21.0, NAVY));
    canvas.text_in(words, Align2::LEFT_TOP, &about, plain(16.0, SLATE));
}
