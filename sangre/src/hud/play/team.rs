//! Teammates: their names and life, who is down, and the wait for one whose connection dropped.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Shape, Vec2, vec2};
use shared::{
    host::{Frame, Gesture},
    locale::Texts,
};

use super::{HALT_GUARD_SECONDS, HudFrame, belt, buttons, round};
use crate::{
    game::{Game, Presence},
    hud::{
        Control,
        layout::Cut,
        pen::{Pen, Style},
        theme::{ASH, BAD_INK, BLOOD, INK, LIFE, SOOT, WOUND},
    },
    state::{MAX_PLAYERS, Player, Seat},
};

/// Those of the rings under the players' feet.
const COLOURS: [Color32; MAX_PLAYERS] = [
    Color32::from_rgb(0xff, 0xe9, 0xa0),
    Color32::from_rgb(0x5a, 0xc8, 0xff),
    LIFE,
    Color32::from_rgb(0xff, 0x8a, 0xd0),
];

pub fn colour(seat: Seat) -> Color32 {
    COLOURS[seat.index() % MAX_PLAYERS]
}

pub fn name(game: &Game, seat: Seat, texts: &Texts) -> String {
    if let Some(name) = game.sofa().and_then(|sofa| sofa.name(seat)) {
        return name.to_owned();
    }
    match game.names().get(seat.index()).filter(|name| !name.is_empty()) {
        Some(&name) => name.to_owned(),
        None => texts.with("team-player", &[("number", (seat.index() + 1).into())]),
    }
}

fn mates<'a>(now: &HudFrame<'a>) -> impl Iterator<Item = (Seat, &'a Player)> + use<'a> {
    // Players who share a screen are all named.
    let own = now.game.sofa().is_none().then_some(now.seat);
    now.expedition
        .players
        .iter()
        .map(|player| (player.seat, player))
        .filter(move |&(seat, _)| Some(seat) != own)
}

pub(super) fn draw_list(pen: &Pen, rect: Rect, now: &HudFrame) {
    for (row, (seat, mate)) in mates(now).enumerate() {
        let mut place = rect.row(row, MAX_PLAYERS - 1).expand2(vec2(0.0, 1.5));
        let is_down = !mate.is_up() && !mate.absent;
        if is_down {
            pen.glow(place.expand(22.0), BLOOD, 0.7 + 0.3 * (pen.time * 6.0).sin());
        }
        pen.shape(Shape::rect_filled(place, 6.0, SOOT.gamma_multiply(0.7)));
        let socket = place.cut_left(place.height());
        belt::face(pen, socket, now.data, mate);
        if is_down {
            pen.picture("skull", socket.shrink(5.0), Color32::WHITE);
        }
        let mut inside = place.with_max_x(place.right() - 7.0).shrink2(vec2(0.0, 1.0));
        let style = Style::text(14.0, if mate.absent { ASH } else { colour(seat) }).left();
        pen.text(inside.cut_top(16.0), style, &name(now.game, seat, pen.texts));
        let gauge = inside.translate(vec2(0.0, -4.0));
        if mate.absent {
            let member = now.game.lobby().roster.members.get(seat.index());
            let may_return =
                member.is_some_and(|it| matches!(it.presence, Presence::Dropped { .. }));
            let key = if may_return { "team-dropped" } else { "team-gone" };
            pen.label(gauge.expand2(vec2(0.0, 3.5)), Style::text(11.0, ASH).left(), key);
        } else if is_down {
            pen.bar(gauge, mate.body.revival, LIFE);
        } else {
            pen.bar(gauge, mate.life_share(), BLOOD);
        }
    }
}

pub(super) fn draw_in_world(pen: &Pen, now: &HudFrame) {
    let mut named: Vec<egui::Pos2> = Vec::new();
    for (seat, mate) in mates(now).filter(|(_, it)| !it.absent && now.lens.sees(it.body.at, 1.0)) {
        let mut over = now.over(pen, now.place_of(mate), if mate.is_up() { 2.1 } else { 2.9 });
        // The names of players who stand together are stacked.
        while let Some(under) =
            named.iter().find(|it| (it.x - over.x).abs() < 56.0 && (it.y - over.y).abs() < 13.0)
        {
            over.y = under.y - 14.0;
        }
        named.push(over);
        let rect = Rect::from_center_size(over, vec2(150.0, 18.0));
        pen.floating(rect, Style::text(15.0, colour(seat)), &name(now.game, seat, pen.texts));
    }
    let players = now.expedition.players.iter();
    for fallen in players.filter(|it| !it.is_up() && !it.absent && now.lens.sees(it.body.at, 2.0)) {
        revival_ring(pen, now, fallen);
    }
}

/// The circle to stand in, which turns green as it works.
fn revival_ring(pen: &Pen, now: &HudFrame, fallen: &Player) {
    const STEPS: u8 = 36;
    let reach = now.data.tuning.group.revive_reach;
    let ring = (0..STEPS).map(|step| {
        let way = glam::Vec2::from_angle(f32::from(step) / f32::from(STEPS) * TAU);
        now.over(pen, fallen.body.at + way * reach, 0.0)
    });
    let colour = match fallen.body.revival > 0.0 {
        true => LIFE,
        false => WOUND.gamma_multiply(0.7 + 0.3 * (pen.time * 6.0).sin()),
    };
    pen.shape(Shape::closed_line(ring.collect(), (2.0, colour)));
}

/// `age` is the seconds for which the group has waited.
pub fn draw_halt(pen: &mut Pen, game: &Game, frame: &Frame, age: f32) {
    let Some(halt) = game.halt() else { return };
    let rect = pen
        .screen
        .shrink(12.0)
        .within(vec2(420.0, if halt.may_stop_waiting { 200.0 } else { 130.0 }));
    pen.fill(pen.screen, SOOT.gamma_multiply(0.6 * (age * 4.0).min(1.0)));
    pen.parchment(rect);
    let mut inside = rect.shrink(20.0);
    let title = match halt.name {
        "" => pen.texts.get("halt-host"),
        name => pen.texts.with("halt-guest", &[("name", name.into())]),
    };
    pen.text(inside.cut_top(44.0), Style::title(20.0, BAD_INK), &title);
    let key = if halt.name.is_empty() { "halt-seeking" } else { "halt-waiting" };
    let seconds = [("seconds", (halt.seconds_left.ceil() as u32).into())];
    pen.text(inside.cut_top(40.0), Style::text(18.0, INK), &pen.texts.with(key, &seconds));
    if halt.may_stop_waiting {
        pen.faded(0.35 + 0.65 * age / HALT_GUARD_SECONDS, |pen| {
            let centre = inside.cut_left(72.0).center() - Vec2::Y * 6.0;
            pen.medal(round(centre, 24.0), "mejora", "boot");
            buttons::pressable(pen, frame, (Control::Flare, Gesture::Press), centre, 24.0);
            pen.label(inside, Style::text(17.0, INK).left(), "halt-go-on");
        });
    }
}
