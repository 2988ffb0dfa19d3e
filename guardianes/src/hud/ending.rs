//! Victory and defeat.

use egui::{Align, Align2, Color32, Painter, Rect, Ui, pos2, vec2};

use super::{
    Canvas, alerts,
    menu::{self, Button, Column, Rank},
    theme::{self, CYAN, GOLD, MUTED, RED, WHITE, heavy, plain},
    words,
};
use crate::{
    animation::{
        FIRST_STAR_DELAY, STAR_INTERVAL,
        motion::{ease_out, spring},
    },
    data::{Deed, Kind, NightNumber},
    rules::{Command, Mode, Night, Phase},
};

/// The panel waits for the camera, and for a thumb still on the fire key to let go.
const DELAY: f32 = 1.0;
const PADDING: f32 = 16.0;
const HEADLINE: f32 = 50.0;
const STARS: f32 = 86.0;
const LINE: f32 = 22.0;
const BUTTONS: f32 = 108.0;
/// On a phone's side the buttons are in a column of their own, which is so wide and at least so tall.
const BESIDE: egui::Vec2 = vec2(190.0, 216.0);

pub fn show(canvas: &Canvas, ui: &Ui, age: f32) -> Option<Command> {
    if age < DELAY {
        return None;
    }
    let mut painter = canvas.painter.clone();
    painter.set_opacity(ease_out((age - DELAY) / 0.35));
    let (night, texts) = (canvas.game.night(), canvas.frame.texts);
    let (won, width) =
        (night.phase == Phase::Won, menu::place(canvas, 0.0).width() - 2.0 * PADDING);
    let lines = lines(canvas, won);
    // A lost night says how to meet what beat it, or else again what it is about.
    let advice = night.mode.night().filter(|_| !won).map(|number| {
        let text =
            lesson(night).map_or_else(|| words::night_idea(number, texts), |key| texts.get(key));
        plain(14.0, GOLD).wrapped(&painter, text, width, Align::Center)
    });
    let advice_height = advice.as_ref().map_or(0.0, |label| label.size().y + 8.0);
    let stars = match (won, night.mode) {
        (false, _) => 0.0,
        (true, Mode::Story) if !canvas.layout().is_phone() => STARS,
        (true, _) => STARS + canvas.layout().pick(14.0, 18.0, 18.0),
    };
    let body = stars + LINE * lines.len() as f32 + advice_height;
    let words = HEADLINE + body;
    let height = canvas.layout().pick(words + BUTTONS, words + BUTTONS + 6.0, words.max(BESIDE.y));
    let mut rect = menu::place(canvas, 2.0 * PADDING + height);
    let mut column = Column(rect.shrink(PADDING));
    let beside = canvas.is_sideways().then(|| {
        rect.max.x += BESIDE.x + PADDING;
        Column(Align2::RIGHT_CENTER.align_size_within_rect(BESIDE, rect.shrink(PADDING)))
    });
    theme::edged_panel(&painter, rect, if won { CYAN } else { RED });

    let (key, size, colours) = match won {
        true if night.mode.night() == Some(NightNumber::LAST) => ("dawn", 42.0, [WHITE, GOLD]),
        true => ("victory", 42.0, [WHITE, GOLD]),
        false if night.life > 0 => ("given-up", 30.0, [WHITE, RED]),
        false if night.is_girl_aloft() => ("abducted", 30.0, [WHITE, RED]),
        false => ("defeat", 30.0, [WHITE, RED]),
    };
    let headline = heavy(size, WHITE).fitted(&painter, texts.get(key), width);
    menu::headline(&painter, &headline, column.take(HEADLINE).center() - vec2(0.0, 5.0), colours);
    if won {
        paint_stars(canvas, &painter, column.take(stars), age);
    }
    for (text, colour) in lines {
        let label = plain(16.0, colour).fitted(&painter, text, width);
        label.paint(&painter, Align2::CENTER_CENTER, column.take(LINE).center());
    }
    if let Some(advice) = advice {
        advice.paint(&painter, Align2::CENTER_BOTTOM, column.take(advice_height).center_bottom());
    }
    column.take(12.0);
    show_buttons(canvas, ui, &painter, beside.unwrap_or(column))
}

/// The key of the advice against the boss, or against spitters if nothing else was left.
fn lesson(night: &Night) -> Option<&'static str> {
    let only_spitters =
        !night.enemies.is_empty() && night.enemies.iter().all(|it| it.kind == Kind::Spitter);
    let against_boss = alerts::foe(night).and_then(|foe| alerts::lesson(foe.kind));
    against_boss.or(only_spitters.then_some("tip-spitter"))
}

fn lines(canvas: &Canvas, won: bool) -> Vec<(String, Color32)> {
    let (game, texts) = (canvas.game, canvas.frame.texts);
    let (night, records, progress) = (game.night(), game.records(), game.progress());
    let first = match night.mode.night() {
        _ if !won => texts.with("wave-reached", &[("wave", night.wave.into())]),
        Some(NightNumber::LAST) => texts.get("dawn-text"),
        Some(number) => words::night_title(number, texts),
        None if night.players().is_one() => texts.get("victory-text"),
        None => texts.get("victory-text-pair"),
    };
    let kills = texts.with("aliens-defeated", &[("count", night.kills.into())]);
    let mut lines = vec![(first, WHITE), (kills, CYAN)];
    if won {
        let time = words::time(night.clock, texts).into();
        lines.push((texts.with("time-taken", &[("time", time)]), CYAN));
    } else if night.mode.is_endless() {
        lines.push((words::with_score("score", night.score.points, texts), CYAN));
    }
    if let count @ 1.. = night.count(Deed::Rescue) {
        lines.push((texts.with("rescues", &[("count", count.into())]), CYAN));
    }
    if records.first_win {
        lines.push((texts.get("endless-opened"), GOLD));
    } else if records.time || records.wave || records.score {
        lines.push((texts.get("new-record"), GOLD));
    } else if let Mode::Daily(day) = night.mode {
        let best = progress.daily.get(&day);
        lines.extend(best.map(|&best| (words::with_score("daily-best", best, texts), MUTED)));
    } else if night.mode == Mode::Endless && progress.best_wave > 0 {
        let score = texts.lang().integer(progress.best_score).into();
        let best = [("wave", progress.best_wave.into()), ("score", score)];
        lines.push((texts.with("endless-records", &best), MUTED));
    }
    lines
}

/// Each star says what it is for, earned or not.
fn paint_stars(canvas: &Canvas, painter: &Painter, rect: Rect, age: f32) {
    let (game, texts) = (canvas.game, canvas.frame.texts);
    let (night, data) = (game.night(), game.data());
    let goals = words::star_goals(night.mode, night.players(), data, texts)
        .into_iter()
        .zip(night.stars_won(data));
    let width = rect.width() / 3.0;
    for (star, (text, is_won)) in (0u8..).zip(goals) {
        let centre = pos2(rect.left() + width * (f32::from(star) + 0.5), rect.top() + 24.0);
        let shown_for = age - FIRST_STAR_DELAY - STAR_INTERVAL * f32::from(star);
        let earned = is_won && shown_for > 0.0;
        theme::star(painter, centre, 23.0, false);
        if earned {
            theme::halo(painter, centre, 0.0, 40.0, GOLD.gamma_multiply(0.45));
            theme::star(painter, centre, 25.0 * spring(shown_for / 0.3), true);
        }
        let style = plain(11.0, if earned { GOLD } else { MUTED });
        let caption = style.wrapped(painter, text, width - 8.0, Align::Center);
        caption.paint(painter, Align2::CENTER_TOP, centre + vec2(0.0, 27.0));
    }
}

fn show_buttons(
    canvas: &Canvas,
    ui: &Ui,
    painter: &Painter,
    mut column: Column,
) -> Option<Command> {
    let game = canvas.game;
    let (again, nights, title) =
        (("again", Command::Again), ("to-nights", Command::Nights), ("to-title", Command::Title));
    let next = game.night().mode.night().and_then(NightNumber::next).map(Mode::Night);
    let (main, others) = match (game.night().mode, next) {
        (_, Some(next)) if game.night().phase == Phase::Won && game.is_open(next) => {
            (("next-night", Command::Start(next)), vec![again, nights])
        }
        _ if game.night().can_retry() => (("retry-wave", Command::Retry), vec![again, nights]),
        (Mode::Night(_), _) => (again, vec![nights, title]),
        (Mode::Story, _) if game.is_open(Mode::Endless) => {
            (again, vec![nights, ("to-endless", Command::Start(Mode::Endless)), title])
        }
        (Mode::Story | Mode::Endless | Mode::Daily(_), _) => (again, vec![title]),
    };
    let mut row = |height, rank, buttons: Vec<(&str, Command)>| {
        let buttons = buttons.into_iter().map(|(key, command)| (Button::plain(key, rank), command));
        column.buttons(height, (canvas, ui, painter), buttons.collect())
    };
    let first = row(46.0, Rank::Main, vec![main]);
    let across = if canvas.is_sideways() { 1 } else { others.len() };
    others
        .chunks(across)
        .fold(first, |choice, buttons| choice.or(row(38.0, Rank::Other, buttons.to_vec())))
}
