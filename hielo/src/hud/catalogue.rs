//! The catalogue: a page each for the fish, the lost property and the caves' sights.

use egui::{Align2, Color32, Rect, vec2};

use super::{
    pictures::Icon,
    skin::{
        Canvas, NAVY, PALE, SLATE, WATER, WHITE, cut_bottom, cut_right, cut_top, grid, heavy, plain,
    },
};
use crate::{data::Find, rules::Command};

const SILHOUETTE: Color32 = Color32::from_rgba_premultiplied(0, 4, 16, 150);

struct Page {
    key: &'static str,
    icon: Icon,
    holds: fn(&Find) -> bool,
    /// On a wide screen, an upright one and a phone's side.
    columns: [usize; 3],
}

const PAGES: [Page; 3] = [
    Page {
        key: "page-fish",
        icon: Icon::Fish,
        holds: |it| matches!(it, Find::Fish(_)),
        columns: [8, 4, 8],
    },
    Page {
        key: "page-objects",
        icon: Icon::Suitcase,
        holds: |it| matches!(it, Find::Object(_)),
        columns: [12, 6, 9],
    },
    Page {
        key: "page-sights",
        icon: Icon::Eye,
        holds: |it| matches!(it, Find::Sight(_)),
        columns: [6, 3, 4],
    },
];

pub(super) fn draw(canvas: &Canvas, page: &mut usize, chosen: &mut usize) -> Option<Command> {
    let (stock, is_upright) = (&canvas.game.world().stock, canvas.is_upright());
    let open = &PAGES[*page % PAGES.len()];
    let finds: Vec<Find> = canvas.game.data().kinds.all().filter(open.holds).collect();
    let mut room = canvas.sheet(if is_upright { vec2(420.0, 720.0) } else { vec2(860.0, 500.0) });
    let head = canvas.head(&mut room, 46.0);
    let title = canvas.text(
        head.left_center() + vec2(4.0, -5.0),
        Align2::LEFT_CENTER,
        &canvas.say(open.key),
        heavy(canvas.layout().pick(28.0, 19.0, 24.0), NAVY),
    );
    let found = finds.iter().filter(|&&find| stock.has(find)).count();
    canvas.text(
        title.right_center() + vec2(14.0, 2.0),
        Align2::LEFT_CENTER,
        &format!("{found} / {}", finds.len()),
        heavy(canvas.layout().pick(18.0, 15.0, 18.0), WATER),
    );
    let tabs = if is_upright {
        cut_top(&mut room, 52.0)
    } else {
        head.with_min_x(head.right() - 300.0).with_max_x(head.right() - 60.0)
    };
    let about = match canvas.is_sideways() {
        true => cut_right(&mut room, 230.0).with_min_x(room.right() + 10.0),
        false => cut_bottom(&mut room, 112.0).with_min_y(room.bottom() + 12.0),
    };
    let [wide, upright, sideways] = open.columns;
    let cells = grid(
        room,
        canvas.layout().pick(wide, upright, sideways),
        finds.len(),
        canvas.layout().pick(8.0, 6.0, 6.0),
    );
    for (index, (cell, &find)) in cells.zip(&finds).enumerate() {
        let is_found = stock.has(find);
        let response =
            canvas.card((open.key, index), cell, if is_found { WHITE } else { PALE }, PALE);
        if response.has_focus() || response.clicked() {
            *chosen = index;
        }
        let tint = if is_found { WHITE } else { SILHOUETTE };
        canvas.picture(find, cell.center(), cell.size().min_elem() - 2.0, tint);
    }
    if let Some(&find) = finds.get(*chosen).or(finds.first()) {
        describe(canvas, about, find);
    }
    let tabs = grid(
        tabs.with_max_y(tabs.top() + canvas.layout().target(36.0)),
        PAGES.len(),
        PAGES.len(),
        8.0,
    );
    for (index, (tab, other)) in tabs.zip(&PAGES).enumerate() {
        if canvas.icon_button(other.key, tab, other.icon, other.key == open.key) {
            (*page, *chosen) = (index, 0);
        }
    }
    canvas.close_button(head).then_some(Command::Play)
}

fn describe(canvas: &Canvas, room: Rect, find: Find) {
    let is_found = canvas.game.world().stock.has(find);
    canvas.fill(room, 14.0, WHITE);
    let tint = if is_found { WHITE } else { SILHOUETTE };
    let (picture, mut words) = match canvas.is_sideways() {
        true => {
            (room.center_top() + vec2(0.0, 56.0), room.shrink(9.0).with_min_y(room.top() + 110.0))
        }
        false => {
            (room.left_center() + vec2(56.0, 0.0), room.shrink(9.0).with_min_x(room.left() + 116.0))
        }
    };
    canvas.picture(find, picture, 96.0, tint);
    let key = find.name();
    let (name, about) = if is_found {
        (canvas.say(&key), canvas.say(&format!("{key}-about")))
    } else {
        let mut modules = canvas.game.story_data().modules.iter();
        let module = modules.position(|module| module.finds().any(|other| other == find));
        let place = [("module", (module.unwrap_or(0) + 1).to_string())];
        let is_sight = matches!(find, Find::Sight(_));
        let key = if is_sight { "sight-unknown-about" } else { "fish-unknown-about" };
        (canvas.say("fish-unknown"), canvas.say_with(key, &place))
    };

    canvas.text_in(cut_top(&mut words, 30.0), Align2::LEFT_CENTER, &name, heavy(21.0, NAVY));
    canvas.text_in(words, Align2::LEFT_TOP, &about, plain(16.0, SLATE));
}
