//! What the profile takes home: its pay, its minerals and everything newly earned.

use std::cmp::Reverse;

use egui::{Color32, Rect, vec2};

use crate::{
    data::Mineral,
    game::Game,
    hud::{
        layout::Cut,
        menus::{arrival, parts},
        pen::{Cells, Finish, Pen, Style},
        theme::{ASH, BLOOD, BONE, GOLD},
    },
    meta::Reward,
    state::Seat,
    text,
};

/// The pay counts up for this long, and then the news arrives a line at a time.
pub const COUNT_SECONDS: f32 = 0.9;

pub fn show(pen: &mut Pen, rect: Rect, game: &Game, age: f32) {
    if game.is_practice_guest() {
        pen.iron(rect);
        pen.label(rect.shrink(18.0), Style::text(18.0, BONE), "room-practice");
    }
    let Some(reward) = game.reward() else { return };
    pen.iron(rect);
    let mut inside = rect.shrink2(vec2(14.0, 12.0));
    pay(pen, inside.cut_top(50.0), reward, (age / COUNT_SECONDS).min(1.0));
    minerals(pen, inside.cut_top(62.0), game, reward);
    let news = text::home::news(game, reward, pen.texts);
    mastery(pen, inside.cut_top(40.0), game);
    if news.is_empty() {
        return within_reach(pen, inside, game, game.local());
    }
    let title = pen.texts.with("results-news", &[("count", news.len().into())]);
    rule(pen, inside.cut_top(18.0), &title);
    let cells = Cells { count: news.len(), across: 1, length: 44.0 };
    let picked = pen.list("news", inside, cells, |pen, index, cell| {
        pen.faded(arrival(age, COUNT_SECONDS + 0.15 * index.min(5) as f32), |pen| {
            let rest = parts::plaque(pen, cell, &news[index], Finish::Chosen, true);
            pen.text(
                rest.expand2(vec2(0.0, 1.0)),
                Style::text(14.0, BONE).left(),
                &news[index].kind,
            );
        });
    });
    if let Some(entry) = picked.focused.map(|index| &news[index]).filter(|it| !it.lines.is_empty())
    {
        pen.explain(rect.with_min_y(inside.top()), entry.clone());
    }
}

pub fn rule(pen: &Pen, rect: Rect, title: &str) {
    pen.band(rect, BLOOD.gamma_multiply(0.45));
    pen.text(rect, Style::title(13.0, BONE), title);
}

pub fn pay(pen: &Pen, rect: Rect, reward: &Reward, counted: f32) {
    let all = [
        ("ash", "ash", reward.ash),
        ("chevrons", "reward-mastery", reward.mastery),
        ("mastery", "reward-points", reward.points),
        ("coin", "coins", reward.coins),
    ];
    let paid: Vec<_> = all.into_iter().filter(|it| it.2 > 0 || it.0 != "mastery").collect();
    for (column, &(glyph, key, amount)) in paid.iter().enumerate() {
        let mut place = rect.column(column, paid.len()).within(vec2(96.0, 50.0));
        pen.label(place.cut_bottom(16.0), Style::text(14.0, ASH), key);
        pen.picture(glyph, place.cut_left(26.0).square().expand(2.0), Color32::WHITE);
        let figure = format!("+{}", pen.texts.lang().integer((amount as f32 * counted) as u32));
        pen.text(place.expand(2.0), Style::title(19.0, BONE).left(), &figure);
    }
}

pub fn minerals(pen: &mut Pen, mut rect: Rect, game: &Game, reward: &Reward) {
    rule(pen, rect.cut_top(18.0), &pen.texts.get("results-minerals"));
    for (column, (mineral, amount)) in Mineral::ALL.into_iter().zip(reward.minerals).enumerate() {
        let place = rect.column(column, Mineral::ALL.len());
        pen.faded(if amount > 0 { 1.0 } else { 0.35 }, |pen| {
            let picture = place.with_max_y(place.bottom() - 10.0).square().expand(3.0);
            pen.picture(&parts::mineral_picture(mineral), picture, Color32::WHITE);
            pen.text(
                place.with_min_y(place.bottom() - 14.0),
                Style::title(13.0, BONE),
                &pen.texts.lang().integer(amount),
            );
        });
        if pen.is_pointed_at(place) {
            pen.explain(place, parts::mineral(pen, game.data(), mineral));
        }
    }
}

fn mastery(pen: &mut Pen, whole: Rect, game: &Game) {
    let Some(class) = game.expedition().map(|it| it.players[game.local()].hero.class) else {
        return;
    };
    let (mastery, entry) =
        (game.home().mastery(class), text::home::mastery(game, class, pen.texts));
    let (figures, mut rect) =
        ([("level", mastery.level.into()), ("rank", entry.title.clone().into())], whole);
    rule(pen, rect.cut_top(18.0), &pen.texts.with("plan-mastery", &figures));
    match mastery.next {
        Some(next) => pen.progress(rect.shrink2(vec2(4.0, 2.0)), next.done, next.needed),
        None => pen.bar(rect.shrink2(vec2(4.0, 2.0)), 1.0, GOLD),
    }
    if pen.is_pointed_at(whole) {
        pen.explain(whole, entry);
    }
}

/// With no news, the achievements that are nearest to being won.
pub fn within_reach(pen: &Pen, mut rect: Rect, game: &Game, seat: Seat) {
    let home = game.home_of(seat);
    let all = game.data().home.achievements.iter().map(|(id, _)| (id, home.achievement(id)));
    let mut left: Vec<_> = all.filter(|(_, count)| !count.is_met()).collect();
    left.sort_by_key(|(_, count)| Reverse(u64::from(count.done) * 1000 / u64::from(count.needed)));
    if !left.is_empty() {
        rule(pen, rect.cut_top(18.0), &pen.texts.get("results-near"));
    }
    let rows = (rect.height() / 70.0) as usize;
    for (row, &(id, count)) in left.iter().take(rows).enumerate() {
        parts::milestone(
            pen,
            rect.row(row, rows),
            &text::home::achievement(game, id, pen.texts),
            count,
        );
    }
}
