//! What a place of the Night map is, and what it still has to give.

use egui::{Color32, Rect, vec2};

use crate::{
    data::{Id, Landmark},
    game::Game,
    hud::{
        layout::Cut,
        menus::parts,
        pen::{Background, Finish, Pen, Style},
        theme::{BAD_INK, FADED_INK, GOOD_INK, INK},
    },
    state::Quest,
    text,
};

/// Returns whether its button was pressed.
pub fn show(pen: &mut Pen, rect: Rect, game: &Game, id: Id<Landmark>) -> bool {
    // On a phone's side it is tall, as on a wide screen, but with less to spare.
    let narrow = pen.is_upright();
    let (entry, is_open) = (text::home::place(game, id, pen.texts), game.home().is_place_open(id));
    let plan = game.plan_for(Quest::Place(id), game.plan());
    pen.parchment(rect);
    let mut inside = rect.shrink2(vec2(16.0, pen.pick(16.0, 11.0, 11.0)));
    pen.text(inside.cut_top(pen.pick(42.0, 19.0, 22.0)), Style::title(18.0, BAD_INK), &entry.title);
    let setting = inside.cut_top(if narrow { 12.0 } else { 18.0 }).expand2(vec2(0.0, 3.0));
    pen.text(setting, Style::text(15.0, FADED_INK), &entry.kind);

    let mut foot = inside.cut_bottom(pen.pick(96.0, pen.target(40.0), 88.0));
    let button = if narrow { foot.cut_right(104.0) } else { foot.cut_bottom(pen.target(42.0)) };
    goals(pen, inside.cut_bottom(pen.pick(126.0, 72.0, 96.0)), game, id);
    let lock = text::home::lock(game, &plan, pen.texts).filter(|_| !is_open);
    let lines = lock.map_or(entry.lines[..1].to_vec(), |lock| vec![parts::bad(lock)]);
    pen.lines(
        inside,
        Style::text(if narrow { 15.0 } else { 17.0 }, INK),
        Background::Parchment,
        &lines,
        "\n",
    );

    let mutators = plan.mutators.iter().map(|&id| text::mutator(game.data(), id, pen.texts));
    let mutators: Vec<_> = mutators.collect();
    for entry in mutators {
        let medal = foot.cut_left(if narrow { 30.0 } else { 34.0 }).square();
        foot.min.x -= 4.0;
        pen.icon(medal, &entry.icon);
        if pen.is_pointed_at(medal) {
            pen.explain(medal, entry);
        }
    }
    prize(pen, foot, game, id);
    let finish = if is_open { Finish::Seal } else { Finish::Dull };
    pen.button("place-go", button, &pen.texts.get("night-go"), finish).clicked()
}

fn goals(pen: &Pen, rect: Rect, game: &Game, id: Id<Landmark>) {
    let (met, goals) = (game.home().goals_met(id), text::home::goals(game, id, pen.texts));
    let ash = game.home().pay(Quest::Place(id)).ash;
    for (row, (goal, is_met)) in goals.iter().zip(met).enumerate() {
        let mut line = rect.row(row, met.len()).expand2(vec2(0.0, 2.0));
        pen.fill(line.shrink2(vec2(0.0, 1.0)), FADED_INK.gamma_multiply(0.16));
        let mark = line.cut_left(22.0).square();
        if is_met {
            pen.picture("wax", mark.expand(1.0), Color32::WHITE);
            pen.picture("check", mark.shrink(4.0), Color32::WHITE);
        } else {
            pen.shape(egui::Shape::circle_stroke(mark.center(), 7.0, (1.5, FADED_INK)));
            pen.tag(line.cut_right(42.0).within(vec2(42.0, 18.0)), "ash", ash, INK);
        }
        pen.text(line, Style::text(15.0, if is_met { GOOD_INK } else { INK }).left(), &goal.text);
    }
}

fn prize(pen: &mut Pen, whole: Rect, game: &Game, id: Id<Landmark>) {
    let Some(weapon) = &game.data().home.places[id].prize else { return };
    let (entry, mut rect) = (text::home::weapon(game, weapon.id(), pen.texts), whole);
    pen.icon(rect.cut_left(36.0), &entry.icon);
    let key = if game.home().goals_met(id)[0] { "night-prize-won" } else { "night-prize" };
    pen.text(
        rect,
        Style::text(15.0, INK).left(),
        &pen.texts.with(key, &[("weapon", entry.title.clone().into())]),
    );
    if pen.is_pointed_at(whole) {
        pen.explain(whole, entry);
    }
}
