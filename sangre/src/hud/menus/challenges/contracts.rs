//! The day's and the week's contract, and how far each profile on this machine has got in them.

use std::cmp::Reverse;

use egui::{Color32, Rect, Vec2, vec2};

use crate::{
    game::Game,
    hud::{
        layout::Cut,
        menu::MenuContext,
        menus::parts,
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, FADED_INK, GOOD_INK, INK},
    },
    meta::Attempt,
    state::{Contract, Plan, Quest},
    text,
};

pub fn show(pen: &mut Pen, rect: Rect, context: &MenuContext) -> Option<Quest> {
    let mut accepted = None;
    for (place, contract) in context.game.contracts().into_iter().enumerate() {
        let card = if pen.is_upright() { rect.row(place, 2) } else { rect.column(place, 2) };
        if sheet(pen, card.shrink(3.0), context, contract, place) {
            accepted = Some(Quest::Contract(contract));
        }
    }
    accepted
}

/// Returns whether it was accepted.
fn sheet(
    pen: &mut Pen,
    rect: Rect,
    context: &MenuContext,
    contract: Contract,
    place: usize,
) -> bool {
    let (game, quest, narrow) = (context.game, Quest::Contract(contract), pen.is_narrow());
    let (entry, plan) =
        (text::home::quest(game, quest, pen.texts), game.plan_for(quest, context.draft));
    pen.parchment(rect);
    let mut inside = rect.shrink2(if narrow { vec2(16.0, 12.0) } else { vec2(26.0, 20.0) });
    let mut top = inside.cut_top(if narrow { 40.0 } else { 62.0 });
    pen.icon(top.cut_left(top.height()), &entry.icon);
    let line = |row| top.row(row, 2).expand2(vec2(0.0, 2.5));
    pen.text(line(0), Style::title(22.0, BAD_INK).left(), &entry.title);
    let left = time_left(pen, contract.seconds_left(context.frame.now));
    pen.text(line(1), Style::text(16.0, FADED_INK).left(), &left);

    let mut foot = inside.cut_bottom(pen.target(if narrow { 32.0 } else { 42.0 }));
    let button = foot.cut_right(foot.width() * 0.45);
    terms(pen, inside.cut_top(if narrow { 62.0 } else { 128.0 }), game, &plan, &entry.kind);
    pen.band(inside.cut_top(1.5), FADED_INK);
    standings(pen, inside, game, contract);
    let foot = foot.within(vec2(f32::INFINITY, 26.0));
    match game.home().has_won(quest) {
        true => paid(pen, foot),
        false => parts::pay(pen, foot, game.home().pay(quest), INK),
    }
    pen.button(("contract", place), button, &pen.texts.get("contract-accept"), Finish::Seal)
        .clicked()
}

fn time_left(pen: &Pen, seconds: i64) -> String {
    let (minutes, hours) = (seconds / 60 % 60, seconds / 3600);
    let figures = [("days", hours / 24), ("hours", hours % 24), ("minutes", minutes)];
    let key = if hours >= 24 { "contract-days-left" } else { "contract-hours-left" };
    pen.texts.with(key, &figures.map(|(name, figure)| (name, figure.into())))
}

fn terms(pen: &mut Pen, mut rect: Rect, game: &Game, plan: &Plan, whereabouts: &str) {
    let (data, narrow) = (game.data(), pen.is_narrow());
    let biome = &data.biomes[plan.biome].id;
    let mut place = rect.cut_top(if narrow { 22.0 } else { 36.0 });
    pen.picture(&format!("biome_{biome}"), place.cut_left(place.height()), Color32::WHITE);
    pen.text(place, Style::text(19.0, INK).left(), whereabouts);
    for (index, &id) in plan.mutators.iter().enumerate() {
        let whole = rect.row(index / 2, 2).column(index % 2, 2).expand2(vec2(0.0, 2.0));
        let (entry, mut cell) = (text::mutator(data, id, pen.texts), whole);
        pen.icon(cell.cut_left(cell.height().min(36.0)), &entry.icon);
        let colour = if data.mutators[id].good { GOOD_INK } else { BAD_INK };
        pen.text(cell, Style::text(if narrow { 14.0 } else { 16.0 }, colour).left(), &entry.title);
        if pen.is_pointed_at(whole) {
            pen.explain(whole, entry);
        }
    }
}

/// The furthest first. The player is always among those shown.
fn standings(pen: &Pen, rect: Rect, game: &Game, contract: Contract) {
    let rows = ((rect.height() / 21.0) as usize).clamp(2, 5);
    let rank = |attempt: Attempt| Reverse((attempt.won, attempt.stage));
    let (you, mut rivals) = (pen.texts.get("contract-you"), game.rivals(contract));
    rivals.sort_by_key(|&(_, attempt)| rank(attempt));
    let mut all = vec![(you.as_str(), game.home().attempt(contract), BAD_INK)];
    all.extend(rivals.into_iter().take(rows - 1).map(|(name, attempt)| (name, attempt, INK)));
    all.sort_by_key(|&(_, attempt, _)| rank(attempt));
    let stages = game.data().tuning.bar.stages;
    for (row, (name, attempt, colour)) in all.into_iter().enumerate() {
        let mut line = rect.row(row, rows).expand2(vec2(0.0, 2.5));
        let words = match attempt {
            Attempt { won: true, .. } => pen.texts.get("contract-won"),
            Attempt { stage: 0, .. } => pen.texts.get("contract-untried"),
            Attempt { stage, .. } => pen.texts.with("contract-stage", &[("stage", stage.into())]),
        };
        pen.text(line.cut_right(86.0), Style::text(16.0, colour).right(), &words);
        let marks = line.cut_right(80.0).within(vec2(80.0, 13.0));
        parts::pips(pen, marks, (0..stages).map(|stage| attempt.won || stage < attempt.stage));
        pen.text(line, Style::text(16.0, colour).left(), name);
    }
}

fn paid(pen: &Pen, mut rect: Rect) {
    let seal = Rect::from_center_size(rect.cut_left(30.0).center(), Vec2::splat(36.0));
    pen.picture("seal", seal, Color32::WHITE);
    pen.label(rect, Style::title(16.0, BAD_INK).left(), "contract-paid");
}
