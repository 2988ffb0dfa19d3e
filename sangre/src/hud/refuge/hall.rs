//! Three wooden cards, one for each pastime.

use egui::{Align2, Color32, Rect, vec2};

use super::{make, records};
use crate::{
    game::Game,
    hud::{
        layout::Cut,
        menu::{MenuContext, MenuRequest},
        menus::{arrival, header, page, top_row},
        pen::{Pen, Style},
        theme::{ASH, BONE, EMBER, GOLD},
    },
    state::{Move, Pastime},
};

/// `played` is the pastime that has just been left.
pub fn show(pen: &mut Pen, context: &MenuContext, played: Option<Pastime>) -> Option<MenuRequest> {
    let mut room = page(pen);
    let top = top_row(pen, &mut room, 44.0);
    pen.label(room.cut_top(26.0), Style::text(17.0, ASH), "refuge-blurb");
    played.iter().for_each(|pastime| pen.steer(pastime.key()));
    let mut request = None;
    for (index, pastime) in Pastime::ALL.into_iter().enumerate() {
        let arrived = arrival(context.age, 0.08 * index as f32);
        let rect = match pen.is_upright() {
            true => room.row(index, Pastime::ALL.len()),
            false => room.column(index, Pastime::ALL.len()).shrink(pen.pick(6.0, 0.0, 0.0)),
        };
        let rect = rect.translate(vec2(0.0, 14.0 * (1.0 - arrived)));
        if pen.faded(arrived, |pen| card(pen, rect, context.game, pastime)) {
            pen.shown.sounds.push("page");
            request = Some(make(Move::Open(pastime)));
        }
    }
    header(pen, top, &pen.texts.get("refuge")).then_some(MenuRequest::Back).or(request)
}

/// Returns whether it was pressed.
fn card(pen: &mut Pen, rect: Rect, game: &Game, pastime: Pastime) -> bool {
    let (key, upright) = (pastime.key(), pen.is_upright());
    pen.wood(rect);
    let mut inside = rect.shrink(pen.pick(18.0, 12.0, 12.0));
    let scene =
        if upright { inside.cut_left(112.0) } else { inside.cut_top(pen.pick(178.0, 0.0, 76.0)) }
            .square();
    let lively = f32::from(pen.has_focus(key));
    pen.glow(scene.expand(30.0), EMBER, 0.3 + lively * (0.3 + 0.06 * (pen.time * 7.0).sin()));
    let picture = match pastime {
        Pastime::Barrel => "vignette_barrel",
        Pastime::Tavern => "vignette_tavern",
        Pastime::Bells => "vignette_bell",
    };
    let bob = vec2(0.0, lively * 3.0 * (pen.time * 2.4).sin());
    pen.picture(picture, scene.expand(6.0 + 5.0 * lively).translate(bob), Color32::WHITE);

    let (title, size, rows) = if pen.is_narrow() { (22.0, 15.0, 2.0) } else { (28.0, 17.0, 4.0) };
    pen.label(inside.cut_top(title), Style::title(size + 4.0, GOLD), &format!("refuge-{key}"));
    records::list(pen, inside.cut_bottom(records::ROW * rows + records::RIM), game, pastime);
    let about = Style::text(size, BONE).aligned(Align2::CENTER_TOP);
    pen.label(inside, about, &format!("refuge-{key}-about"));
    pen.pressable(key, rect).clicked()
}
