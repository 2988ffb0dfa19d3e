//! How an expedition ended: each player's summary, and the reward.

use egui::{Color32, Rect, Vec2, vec2};

use super::{arrival, page};
use crate::{
    hud::{
        LOCAL, Wish, costume,
        layout::Cut,
        pen::{Finish, Pen, Style, grouped},
        theme::*,
    },
    sim::{Command, Data, Ending, Expedition, Results, WEAPON_SLOTS},
    text,
};

pub fn show(pen: &mut Pen, data: &Data, expedition: &Expedition, age: f32) -> Option<Wish> {
    let results = expedition.results.as_ref()?;
    let mut room = page(pen).within(vec2(800.0, if pen.is_upright() { 700.0 } else { 500.0 }));
    let key = match results.ending {
        Ending::Won => "ending-won",
        Ending::Fell => "ending-fell",
        Ending::MissedBell => "ending-missed",
        Ending::Abandoned => "ending-abandoned",
    };
    pen.faded(arrival(age, 0.0), |pen| {
        let heading = room.cut_top(50.0);
        pen.glow(
            heading.expand(40.0),
            if results.ending == Ending::Won { GOLD } else { BLOOD },
            0.45,
        );
        pen.heading(heading, &pen.texts.get(key));
        pen.text(room.cut_top(24.0), Style::text(17.0, BONE), &overview(pen, expedition));
        let buttons = room.cut_bottom(44.0).within(vec2(480.0, 44.0));
        let mut side =
            if pen.is_upright() { room.cut_bottom(280.0) } else { room.cut_right(330.0) };
        summaries(pen, room, data, expedition);
        weapons(pen, side.cut_top(side.height() * 0.52), expedition);
        pen.faded(arrival(age, 0.4), |pen| reward(pen, side, expedition, results));
        let again = pen.pressed("results-again", buttons.column(1, 2), Finish::Seal);
        let leaves = pen.pressed("results-title", buttons.column(0, 2), Finish::Iron);
        again.then_some(Command::Again).or(leaves.then_some(Command::ToTitle)).map(Wish::Do)
    })
}

fn overview(pen: &Pen, expedition: &Expedition) -> String {
    let past = expedition.stage_seconds.iter().take(usize::from(expedition.stage.number) - 1);
    let seconds = (past.sum::<f32>() + expedition.stage.seconds()) as u32;
    let figures = [
        ("stage", expedition.stage.number.into()),
        ("danger", expedition.plan.danger.into()),
        ("level", expedition.level.into()),
        ("time", format!("{}:{:02}", seconds / 60, seconds % 60).into()),
    ];
    pen.texts.with("results-overview", &figures)
}

/// A table, with a column for each player.
fn summaries(pen: &Pen, rect: Rect, data: &Data, expedition: &Expedition) {
    const ROWS: [&str; 8] =
        ["kills", "elites", "dealt", "taken", "walls", "minerals", "gold", "spent"];
    pen.parchment(rect);
    let (mut inside, count) = (rect.shrink2(vec2(24.0, 14.0)), expedition.players.len());
    let share = if count == 1 { 0.62 } else { 0.38 };
    let mut heads = inside.cut_top(inside.height() * 0.26);
    let (name, labels) =
        (heads.cut_left(heads.width() * share), inside.cut_left(inside.width() * share));
    let hero = expedition.players[LOCAL].hero;
    pen.text(
        name,
        Style::title(22.0, BAD_INK).left(),
        &text::class(data, hero.class, hero.body, pen.texts).title,
    );
    let line = |column: Rect, row| column.row(row, ROWS.len()).expand2(vec2(0.0, 2.5));
    for (row, key) in ROWS.into_iter().enumerate() {
        pen.label(line(labels, row), Style::text(18.0, INK).left(), &format!("tally-{key}"));
    }
    for (column, player) in expedition.players.iter().enumerate() {
        let portrait = heads.column(column, count).square().expand(4.0);
        pen.picture(&costume(data, player.hero.class, player.hero.body), portrait, Color32::WHITE);
        let it = &player.tally;
        let minerals = it.minerals.into_iter().map(u32::from).sum();
        let [dealt, taken, gold] =
            [it.damage_dealt, it.damage_taken, it.gold_found].map(|sum| sum as u32);
        for (row, figure) in
            [it.kills, it.elites, dealt, taken, it.walls, minerals, gold, it.gold_spent]
                .into_iter()
                .enumerate()
        {
            pen.text(
                line(inside.column(column, count), row),
                Style::title(16.0, INK),
                &grouped(figure),
            );
        }
    }
}

fn weapons(pen: &Pen, rect: Rect, expedition: &Expedition) {
    pen.iron(rect);
    let (mut inside, held) = (rect.shrink2(vec2(14.0, 10.0)), &expedition.players[LOCAL].weapons);
    pen.label(inside.cut_top(16.0), Style::title(14.0, GOLD), "results-weapons");
    let most = held.iter().map(|weapon| weapon.damage_dealt).fold(1.0, f32::max);
    for (slot, weapon) in held.iter().enumerate() {
        let (mut row, entry) =
            (inside.row(slot, WEAPON_SLOTS), text::held(expedition, LOCAL, slot, pen.texts));
        pen.icon(row.cut_left(row.height()).expand(2.0), &entry.icon);
        let bar = row.within(vec2(f32::INFINITY, 20.0));
        pen.bar(bar, weapon.damage_dealt / most, BLOOD.lerp_to_gamma(SOOT, 0.2));
        let mut words = bar.shrink2(vec2(6.0, 0.0));
        pen.text(
            words.cut_right(76.0),
            Style::title(13.0, BONE).right(),
            &grouped(weapon.damage_dealt as u32),
        );
        pen.text(words, Style::text(15.0, BONE).left(), &entry.title);
    }
}

fn reward(pen: &Pen, rect: Rect, expedition: &Expedition, results: &Results) {
    pen.iron(rect);
    let mut inside = rect.shrink2(vec2(14.0, 10.0));
    pen.label(inside.cut_top(16.0), Style::title(14.0, GOLD), "results-reward");
    let mut news: Vec<_> = results
        .opened_danger
        .iter()
        .map(|&it| pen.texts.with("results-danger", &[("danger", it.into())]))
        .collect();
    for (trophy, _) in (1..).zip(results.new_trophies).filter(|(_, is_new)| *is_new) {
        news.push(pen.texts.with(
            "results-trophy",
            &[("name", pen.texts.get(&format!("trophy-{trophy}")).into())],
        ));
    }
    news.extend(text::earnings(expedition.data(), results, pen.texts));
    if !news.is_empty() {
        pen.text(
            inside.cut_bottom(inside.height() * 0.3),
            Style::text(15.0, LIFE),
            &news.join(" · "),
        );
    }
    let rewards = [
        ("flame", "reward-ash", results.ash),
        ("star", "reward-mastery", results.mastery),
        ("coin", "reward-coins", results.coins),
    ];
    for (column, (glyph, key, amount)) in rewards.into_iter().enumerate() {
        let mut place = inside.column(column, rewards.len()).within(vec2(92.0, 54.0));
        pen.label(place.cut_bottom(15.0), Style::text(14.0, ASH), key);
        pen.picture(
            glyph,
            place.cut_left(28.0).within(Vec2::splat(28.0)).square().expand(2.0),
            Color32::WHITE,
        );
        pen.text(
            place.expand2(vec2(0.0, 2.0)),
            Style::title(20.0, BONE).left(),
            &format!("+{amount}"),
        );
    }
}
