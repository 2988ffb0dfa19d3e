//! The choice of mutators.

use egui::{Align2, vec2};

use super::{arrival, page};
use crate::{
    hud::{
        layout::Cut,
        pen::{Finish, Ground, Pen, Style},
        theme::*,
    },
    sim::{Data, Id, Mutator},
    text,
};

pub fn show(pen: &mut Pen, data: &Data, chosen: &mut Vec<Id<Mutator>>, age: f32) -> bool {
    let across = if pen.is_upright() { 5 } else { 10 };
    let rows = data.mutators.rows().len().div_ceil(across);
    let mut room = page(pen).within(vec2(780.0, 230.0 + 76.0 * rows as f32));
    pen.faded(arrival(age, 0.0), |pen| {
        let title = pen.texts.with("mutators", &[("count", chosen.len().into())]);
        pen.heading(room.cut_top(44.0), &title);
        let (back, about) =
            (room.cut_bottom(44.0).within(vec2(260.0, 44.0)), room.cut_bottom(112.0));
        pen.parchment(about);
        for (id, _) in data.mutators.iter() {
            let tile =
                room.shrink(4.0).row(id.index() / across, rows).column(id.index() % across, across);
            let (entry, is_chosen) = (text::mutator(data, id, pen.texts), chosen.contains(&id));
            pen.plate(tile, if is_chosen { Finish::Seal } else { Finish::Iron });
            pen.faded(if is_chosen { 1.0 } else { 0.6 }, |pen| {
                pen.icon(tile.shrink(5.0), &entry.icon)
            });
            let response = pen.pressable(("mutator", id.index()), tile);
            if response.has_focus() {
                let mut inside = about.shrink2(vec2(18.0, 12.0));
                let title = format!("{} · {}", entry.title, entry.kind);
                pen.text(inside.cut_top(20.0), Style::title(17.0, BAD_INK).left(), &title);
                let style = Style::text(17.0, INK).aligned(Align2::LEFT_TOP);
                pen.lines(inside, style, Ground::Parchment, &entry.lines, " · ");
            }
            if response.clicked() {
                pen.shown.sounds.push("card");
                chosen.retain(|&other| other != id);
                chosen.extend((!is_chosen).then_some(id));
            }
        }
        pen.pressed("back", back, Finish::Seal)
    })
}
