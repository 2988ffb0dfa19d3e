//! When two play: a panel for each, and a number over each one's hat.

use egui::{Align2, Painter, Pos2, Rect, Shape, Stroke, pos2, vec2};

use super::{
    Canvas, Icon,
    buttons::Gear,
    markers,
    status::{self, Corners, MARGIN},
    theme::{self, GREEN, NIGHT, RED, WHITE, heavy, plain},
    words,
};
use crate::{
    camera::{Lens, lift},
    rules::{Cowboy, LYING_TIME, Who},
};

const WIDEST: f32 = 250.0;
const PADDING: f32 = 10.0;
/// What the joystick or the fire button takes from a side.
const THUMB: f32 = 136.0;
const NAME_ROW: f32 = 30.0;
const KEYS_ROW: f32 = 22.0;
const SLOTS_ROW: f32 = 32.0;

/// Each in a bottom corner. Where thumbs take those they go under the top ones or, on a phone's side,
/// between the thumbs. It fades while a cowboy is behind it.
pub fn paint_panels(canvas: &Canvas, lens: &Lens, corners: &mut Corners) {
    let (mut screen, night) = (canvas.rect.shrink(MARGIN), canvas.game.night());
    let is_high = canvas.frame.touch && !canvas.is_sideways();
    if canvas.frame.touch && !is_high {
        screen = screen.shrink2(vec2(THUMB, 0.0));
    }
    let width = ((screen.width() - MARGIN) / 2.0).min(WIDEST);
    let top = corners.left.bottom().max(corners.right.bottom()) + 6.0;
    for (cowboy, left) in night.cowboys.iter().zip([screen.left(), screen.right() - width]) {
        let size = vec2(width, height(cowboy, canvas));
        let corner = pos2(left, if is_high { top } else { screen.bottom() - size.y });
        let rect = Rect::from_min_size(corner, size);
        let feet = night.cowboys.iter().map(|it| markers::locate(canvas, lens, lift(it.at, 0.0)));
        let mut painter = canvas.painter.clone();
        painter.set_opacity(if feet.flatten().any(|at| rect.contains(at)) { 0.35 } else { 1.0 });
        paint_panel(&Canvas { painter, ..*canvas }, rect, cowboy);
        if is_high {
            corners.left.max.y = corners.left.bottom().max(rect.bottom());
            corners.left.max.x = corners.left.right().max(screen.left() + width);
        }
    }
}

/// What the panels take of the bottom of the screen.
pub fn height_below(canvas: &Canvas) -> f32 {
    let is_there = !canvas.game.players().is_one() && (!canvas.frame.touch || canvas.is_sideways());
    let cowboys = canvas.game.night().cowboys.iter().filter(|_| is_there);
    cowboys.map(|cowboy| height(cowboy, canvas) + MARGIN + 4.0).fold(0.0, f32::max)
}

fn height(cowboy: &Cowboy, canvas: &Canvas) -> f32 {
    let has_gear = !Gear::of(cowboy, canvas).is_empty();
    let has_slots = canvas.game.night().mode.is_endless();
    NAME_ROW + KEYS_ROW * (1.0 + f32::from(has_gear)) + SLOTS_ROW * f32::from(has_slots) + 4.0
}

fn paint_panel(canvas: &Canvas, rect: Rect, cowboy: &Cowboy) {
    let (painter, texts, who) = (&canvas.painter, canvas.frame.texts, cowboy.who);
    let (colour, width) = (theme::colour_of(who), rect.width() - 2.0 * PADDING);
    theme::edged_panel(painter, rect, if cowboy.is_fallen() { RED } else { colour });
    let mut at = rect.min + vec2(PADDING, NAME_ROW / 2.0 + 2.0);
    Icon::Cowboy(who).paint(painter, at + vec2(12.0, 0.0), 28.0, 1.0);
    let name = heavy(14.0, colour).fitted(painter, words::player_name(who, texts), width - 30.0);
    name.paint(painter, Align2::LEFT_CENTER, at + vec2(30.0, 0.0));

    at.y += (NAME_ROW + KEYS_ROW) / 2.0 - 2.0;
    let partner_is_down = canvas.game.night().partner_of(who).is_some_and(Cowboy::is_fallen);
    let (text, style) = match (cowboy.is_fallen(), partner_is_down) {
        (true, _) => (texts.get("seat-fallen"), heavy(12.0, RED)),
        (false, true) => (texts.get("seat-rescue"), heavy(12.0, GREEN)),
        _ if words::finger(canvas.frame) == Some(who) => {
            (texts.get("hint-seat-touch"), plain(12.0, WHITE))
        }
        (false, false) => (words::keys_of(who, canvas.frame), plain(12.0, WHITE)),
    };
    style.fitted(painter, text, width).paint(painter, Align2::LEFT_CENTER, at);

    let gear = Gear::of(cowboy, canvas);
    at.y += KEYS_ROW * f32::from(!gear.is_empty());
    let cell = width / gear.len().max(1) as f32;
    for (place, gear) in (0u8..).zip(gear) {
        paint_gear(canvas, who, &gear, at + vec2(cell * f32::from(place), 0.0), cell);
    }
    if canvas.game.night().mode.is_endless() {
        status::paint_slots(canvas, cowboy, at + vec2(13.0, (KEYS_ROW + SLOTS_ROW) / 2.0));
    }
}

/// Its picture and its key, both dim until it is ready.
fn paint_gear(canvas: &Canvas, who: Who, gear: &Gear, left: Pos2, width: f32) {
    let (painter, opacity) = (&canvas.painter, if gear.ready < 1.0 { 0.35 } else { 1.0 });
    Icon::Upgrade(gear.upgrade).paint(painter, left + vec2(10.0, 0.0), 22.0, opacity);
    let has_key = words::finger(canvas.frame) != Some(who);
    let key = has_key.then(|| canvas.frame.prompts_of(who.into()).label(gear.action));
    let uses = (gear.uses > 0).then(|| format!("×{}", gear.uses));
    let text = key.into_iter().chain(uses).collect::<Vec<_>>().join(" ");
    let label = plain(12.0, WHITE.gamma_multiply(opacity)).fitted(painter, text, width - 28.0);
    label.paint(painter, Align2::LEFT_CENTER, left + vec2(24.0, 0.0));
}

/// Over one who has fallen, a bar shows how long he would still lie.
pub fn paint_tags(canvas: &Canvas, lens: &Lens) {
    for cowboy in &canvas.game.night().cowboys {
        let Some(tip) = markers::locate(canvas, lens, lift(cowboy.at, 2.5)) else { continue };
        paint_tag(&canvas.painter, tip, cowboy.who);
        if cowboy.is_fallen() {
            let bar = Rect::from_center_size(tip + vec2(0.0, 7.0), vec2(40.0, 5.0));
            theme::bar(&canvas.painter, bar, cowboy.stunned.share_of(LYING_TIME), RED);
        }
    }
}

/// The number is drawn in strokes: it is a mark on the field, which may pass under any text.
fn paint_tag(painter: &Painter, tip: Pos2, who: Who) {
    let (colour, centre) = (theme::colour_of(who), tip - vec2(0.0, 13.0));
    let point = vec![tip, centre + vec2(-6.0, 6.0), centre + vec2(6.0, 6.0)];
    painter.circle(centre, 9.0, colour, Stroke::new(1.5, NIGHT));
    painter.add(Shape::convex_polygon(point, colour, Stroke::NONE));
    let strokes: &[(f32, f32)] = match who {
        Who::First => &[(-2.8, -2.4), (0.6, -4.6), (0.6, 5.2)],
        Who::Second => &[
            (-3.0, -2.6),
            (-1.6, -4.4),
            (1.4, -4.4),
            (2.8, -2.8),
            (2.4, -0.6),
            (-2.6, 4.2),
            (3.6, 4.2),
        ],
    };
    let line = strokes.iter().map(|&(x, y)| centre + vec2(x, y)).collect();
    painter.add(Shape::line(line, Stroke::new(2.2, NIGHT)));
}
