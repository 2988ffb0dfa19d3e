//! The round buttons: the ability, the eye, the flare, the active sigils, the ping and the pause.

use egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};
use shared::host::{FINGER, Frame, Gesture, Press};

use super::{HudFrame, explain, round, team};
use crate::{
    data::Sigil,
    hud::{
        Control,
        controls::SIGILS,
        pen::{Pen, Style},
        theme::{BLOOD, BONE, EMBER, GOLD, SOOT},
    },
    state::HeldSigil,
    text,
};

pub const ABILITY_RADIUS: f32 = 36.0;
pub const RADIUS: f32 = 24.0;
/// From the ability's button.
const EYE: Vec2 = vec2(4.0, -76.0);
const FLARE: Vec2 = vec2(-66.0, 10.0);
const SIGIL_PLACES: [Vec2; 2] = [vec2(-60.0, -64.0), vec2(4.0, -148.0)];
/// Away from the edges, so that a finger can slide from it any way.
const PING: Vec2 = vec2(-66.0, -140.0);

const SHADE: Color32 = Color32::from_black_alpha(190);

pub fn ability_centre(pen: &Pen) -> Pos2 {
    pen.screen.right_bottom() - vec2(48.0, 52.0)
}

/// `compass_held` is how near the compass is to firing, from 0 to 1.
pub fn draw(pen: &mut Pen, now: &HudFrame, compass_held: f32) {
    let corner = ability_centre(pen);
    pen.faded(if now.me.is_up() { 1.0 } else { 0.4 }, |pen| {
        if now.expedition.has_abilities() {
            ability(pen, now, corner);
        }
        eye(pen, now, corner + EYE);
        flare(pen, now, corner + FLARE);
        for (place, held) in now.me.active_sigils().enumerate().take(SIGILS.len()) {
            sigil(pen, now, corner + SIGIL_PLACES[place], held, SIGILS[place]);
            if held.kind == Sigil::Compass && compass_held < 1.0 {
                hold_ring(pen, corner + SIGIL_PLACES[place], RADIUS, compass_held);
            }
        }
    });
    if now.expedition.players.len() > 1 {
        ping(pen, now, corner + PING);
    }
}

fn ping(pen: &mut Pen, now: &HudFrame, centre: Pos2) {
    let radius = RADIUS.max(pen.units(Pos2::new(FINGER / 2.0, 0.0)).x);
    let rect = round(centre, radius);
    pen.medal(rect, "sigilo", "pointing");
    pen.shape(Shape::circle_stroke(centre, radius - 1.0, (2.0, team::colour(now.seat))));
    explain(pen, rect, "action-ping", "help-ping");
    pressable(pen, now.frame, (Control::Ping, Gesture::Wheel), centre, radius);
}

/// For a place in points.
pub fn is_on_ping(pen: &Pen, at: Pos2) -> bool {
    pen.units(at).distance(ability_centre(pen) + PING) <= RADIUS * 1.5
}

fn ability(pen: &mut Pen, now: &HudFrame, centre: Pos2) {
    let (rect, charge) = (round(centre, ABILITY_RADIUS), now.me.charges.ability.min(1.0));
    if charge >= 1.0 {
        pen.glow(rect.expand(22.0), EMBER, 0.7 + 0.2 * (pen.time * 4.0).sin());
    }
    let class = now.me.hero.class;
    pen.picture(&format!("ability_{}", now.data.classes[class].ability.id), rect, Color32::WHITE);
    recharge(pen, centre, ABILITY_RADIUS, charge);
    if pen.is_pointed_at(rect) {
        pen.explain(rect, text::ability(now.data, class, pen.texts));
    }
    pressable(pen, now.frame, (Control::Ability, Gesture::Press), centre, ABILITY_RADIUS);
}

fn eye(pen: &mut Pen, now: &HudFrame, centre: Pos2) {
    let (rect, cost) = (round(centre, RADIUS), now.expedition.pulse_cost(now.seat).round());
    pen.faded(if now.me.body.life > cost { 1.0 } else { 0.45 }, |pen| {
        pen.medal(rect, "sigilo", "eye")
    });
    price(pen, centre, cost);
    explain(pen, rect, "action-astral", "help-astral");
    pressable(pen, now.frame, (Control::Astral, Gesture::Tap), centre, RADIUS);
}

fn flare(pen: &mut Pen, now: &HudFrame, centre: Pos2) {
    let (rect, flares) = (round(centre, RADIUS), now.me.charges.flares);
    pen.faded(if flares > 0 { 1.0 } else { 0.45 }, |pen| pen.medal(rect, "equipo", "flame"));
    pen.figure(centre + vec2(15.0, -17.0), 16.0, &flares.to_string(), BONE);
    explain(pen, rect, "action-flare", "help-flare");
    pressable(pen, now.frame, (Control::Flare, Gesture::Tap), centre, RADIUS);
}

fn sigil(pen: &mut Pen, now: &HudFrame, centre: Pos2, held: &HeldSigil, action: Control) {
    let (rect, cost) = (round(centre, RADIUS), now.expedition.sigil_cost(now.seat, held.kind));
    if held.seconds_left > 0.0 {
        pen.glow(rect.expand(20.0), BLOOD, 0.8 + 0.2 * (pen.time * 6.0).sin());
    }
    pen.picture(&format!("sigil_{}", held.kind.key()), rect, Color32::WHITE);
    recharge(pen, centre, RADIUS, held.charge);
    if held.charge < 1.0 {
        let seconds = (1.0 - held.charge) * now.data.sigil(held.kind).cooldown;
        pen.figure(centre, 19.0, &seconds.ceil().to_string(), BONE);
    } else if cost >= 0.5 {
        price(pen, centre, cost.round());
    }
    if pen.is_pointed_at(rect) {
        pen.explain(rect, text::sigil(now.data, held.kind, pen.texts));
    }
    let gesture = if held.kind == Sigil::Compass { Gesture::Hold } else { Gesture::Tap };
    pressable(pen, now.frame, (action, gesture), centre, RADIUS);
}

/// A shade over a medal, which a clock's hand sweeps away.
pub fn recharge(pen: &Pen, centre: Pos2, radius: f32, charge: f32) {
    if charge < 1.0 {
        pen.clock(centre, radius * 0.82, charge, SHADE);
        let hand = Vec2::angled((charge - 0.25) * std::f32::consts::TAU) * radius * 0.82;
        pen.shape(Shape::line_segment([centre, centre + hand], (1.5, GOLD)));
    }
}

pub fn hold_ring(pen: &Pen, centre: Pos2, radius: f32, done: f32) {
    let turns = (0..=(done * 32.0) as u8).map(|step| f32::from(step) / 32.0 - 0.25);
    let points =
        turns.map(|turn| centre + Vec2::angled(turn * std::f32::consts::TAU) * (radius + 5.0));
    pen.shape(Shape::line(points.collect(), (5.0, GOLD)));
}

pub fn eye_centre(pen: &Pen) -> Pos2 {
    ability_centre(pen) + EYE
}

pub fn first_sigil_centre(pen: &Pen) -> Pos2 {
    ability_centre(pen) + SIGIL_PLACES[0]
}

/// The life that a press takes.
fn price(pen: &Pen, button: Pos2, life: f32) {
    let centre = button + vec2(-18.0, -20.0);
    pen.picture("heart", round(centre, 12.0), BLOOD);
    pen.figure(centre - Vec2::Y, 14.0, &life.to_string(), BONE);
}

/// Makes a medal pressable, and names its key under it.
pub fn pressable(
    pen: &mut Pen,
    frame: &Frame,
    (action, gesture): (Control, Gesture),
    centre: Pos2,
    radius: f32,
) {
    pen.screen_button((Press::Action(action.into()), gesture), centre, radius + 3.0);
    if !frame.touch {
        let size = vec2(radius * 2.0 + 6.0, 14.0);
        let tag = Rect::from_center_size(centre + vec2(0.0, radius + 3.0), size);
        pen.band(tag, SOOT.gamma_multiply(0.9));
        pen.text(tag, Style::title(11.0, BONE), &frame.prompts.label(action));
    }
}

pub fn pause(pen: &mut Pen, rect: Rect) {
    pen.picture("socket", rect, Color32::WHITE);
    pen.disc(rect.center(), rect.width() * 0.43, SHADE);
    for side in [-4.0, 4.0] {
        pen.fill(Rect::from_center_size(rect.center() + vec2(side, 0.0), vec2(4.0, 14.0)), BONE);
    }
    pen.screen_button((Press::Pause, Gesture::Press), rect.center(), rect.width() / 2.0 + 4.0);
}
