//! La campana de práctica: the runner, the shadows that warn, and what falls and rolls.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};
use shared::{
    host::{Frame, Gesture, Press},
    input::Controls,
};

use super::{
    floor::{PastimeFloor, to_floor},
    panel::Panel,
};
use crate::{
    hud::{
        Control,
        controls::WALK,
        costume,
        menu::MenuContext,
        pen::Pen,
        theme::{BLOOD, EMBER, GOLD, SOOT, WOUND},
    },
    math::DT,
    meta::refuge::{
        Bells,
        bells::{BellsPhase, FALL_SECONDS, FallingBell, REST_SECONDS, SKULL_RADIUS, Skull},
    },
    state::{SeatInput, Stick},
};

/// A bell is in view for the end of its fall, in seconds, and drops so many metres in that time.
const DROP_SECONDS: f32 = 0.36;
const DROP_METRES: f32 = 7.0;
const RUNNER_HEIGHT: f32 = 1.7;

pub fn read(controls: &Controls, is_upright: bool, seat: &mut SeatInput) {
    let [right, up] = controls.stick(WALK);
    seat.stick = Stick::new(to_floor(vec2(right, -up), is_upright));
    seat.ability = controls.pressed(Control::Ability);
}

enum BellsPiece {
    Runner,
    Bell(FallingBell),
    Skull(Skull),
}

/// `fallen` is the seconds since the runner was caught.
pub fn show(
    pen: &mut Pen,
    context: &MenuContext,
    floor: &PastimeFloor,
    game: &Bells,
    fallen: Option<f32>,
) {
    let blend = if game.turn == BellsPhase::Over { 1.0 } else { context.frame.blend };
    let lag = (1.0 - blend) * DT;
    let runner = floor.place(game.runner.was.lerp(game.runner.at, blend));
    let mut pieces = Vec::new();
    for bell in game.bells.iter().filter(|bell| bell.age > lag) {
        pieces.push((
            floor.place(bell.at),
            BellsPiece::Bell(FallingBell { age: bell.age - lag, ..*bell }),
        ));
    }
    for &skull in &game.skulls {
        let behind = skull.velocity * lag * f32::from(skull.wait == 0.0);
        pieces.push((floor.place(skull.at - behind), BellsPiece::Skull(skull)));
    }
    pieces.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    // No bell may hide the runner.
    pieces.push((runner, BellsPiece::Runner));
    pen.clipped(floor.rect, |pen| {
        for (at, piece) in &pieces {
            match piece {
                BellsPiece::Runner => mark_runner(pen, floor, *at),
                BellsPiece::Bell(bell) => mark_bell(pen, floor, *at, bell),
                BellsPiece::Skull(skull) => mark_skull(pen, floor, *at, skull),
            }
        }
    });
    for (at, piece) in pieces {
        match piece {
            BellsPiece::Runner => draw_runner(pen, context, floor, game, at, fallen),
            BellsPiece::Bell(bell) => draw_bell(pen, floor, at, &bell),
            BellsPiece::Skull(skull) if skull.wait == 0.0 => {
                let way = floor.way(skull.velocity).normalized();
                let turn = at.to_vec2().dot(way) / floor.metre * 2.2 * way.x.signum();
                floor.figure(pen, "refuge_skull", at, Vec2::splat(0.95), turn);
            }
            BellsPiece::Skull(_) => {}
        }
    }
}

fn mark_runner(pen: &Pen, floor: &PastimeFloor, at: Pos2) {
    floor.shadow(pen, at, 0.3, 0.9);
    pen.shape(Shape::circle_stroke(at, floor.metre * 0.36, (3.0, GOLD)));
}

/// The shadow grows to fill its ring, and the bell lands as it does.
fn mark_bell(pen: &Pen, floor: &PastimeFloor, at: Pos2, bell: &FallingBell) {
    let (done, radius) = (bell.age / FALL_SECONDS, bell.radius * floor.metre);
    if done >= 1.0 {
        let left = 1.0 - (bell.age - FALL_SECONDS) / REST_SECONDS;
        return floor.shadow(pen, at, bell.radius * 0.9, left);
    }
    let appeared = (done * 8.0).min(1.0);
    pen.disc(at, radius, BLOOD.gamma_multiply(0.34 * appeared));
    pen.disc(at, radius * done, SOOT.gamma_multiply(0.55 + 0.3 * done));
    let colour = EMBER.lerp_to_gamma(WOUND, done).gamma_multiply(appeared);
    pen.shape(Shape::circle_stroke(at, radius, (1.5 + 1.5 * done, colour)));
}

fn mark_skull(pen: &Pen, floor: &PastimeFloor, at: Pos2, skull: &Skull) {
    let way = floor.way(skull.velocity).normalized();
    if skull.wait == 0.0 {
        let behind = at - way * floor.metre * 0.25;
        pen.glow(Rect::from_center_size(behind, Vec2::splat(floor.metre * 2.0)), WOUND, 0.5);
        return floor.shadow(pen, at, SKULL_RADIUS, 0.8);
    }
    for step in [0.0, 1.0, 2.0] {
        let beat = 0.55 + 0.45 * (pen.time * 12.0 - step * 1.4).sin();
        let centre = at + way * floor.metre * (0.55 + 0.42 * step);
        let (back, side) = (-way * floor.metre * 0.25, way.rot90() * floor.metre * 0.28);
        let chevron = vec![centre + back + side, centre, centre + back - side];
        pen.shape(Shape::line(chevron, (floor.metre * 0.11, WOUND.gamma_multiply(beat))));
    }
}

/// It stretches as it drops, squashes and rocks as it lands, and is hauled back up.
fn draw_bell(pen: &mut Pen, floor: &PastimeFloor, at: Pos2, bell: &FallingBell) {
    let landed = bell.age - FALL_SECONDS;
    if landed < -DROP_SECONDS {
        return;
    }
    let (height, opacity, squash, rock) = if landed < 0.0 {
        let fallen = 1.0 + landed / DROP_SECONDS;
        (DROP_METRES * (1.0 - fallen * fallen), fallen * 3.0, -0.1, 0.0)
    } else {
        let (ring, lifted) =
            ((-7.0 * landed).exp(), ((landed - REST_SECONDS) / 0.2 + 1.0).max(0.0));
        let (squash, rock) = ((landed * 24.0).cos() * 0.18, (landed * 30.0).sin() * 0.1);
        (lifted * lifted, 1.0 - lifted, squash * ring, rock * ring)
    };
    let size = vec2(1.0 + squash, 1.0 - squash) * bell.radius * 2.5;
    let centre = at - vec2(0.0, (height + size.y * 0.18) * floor.metre);
    pen.faded(opacity, |pen| floor.figure(pen, "refuge_bell", centre, size, rock));
}

fn draw_runner(
    pen: &mut Pen,
    context: &MenuContext,
    floor: &PastimeFloor,
    game: &Bells,
    at: Pos2,
    fallen: Option<f32>,
) {
    let (runner, hero) = (&game.runner, context.draft.heroes[0]);
    let name = costume(context.game.data(), hero.class, hero.body);
    let (way, pace) = (floor.way(runner.facing), f32::from(runner.at != runner.was));
    let side = if way.x < -0.1 { -1.0 } else { 1.0 };
    let stride = (pen.time * 15.0).sin() * pace;
    let lean = match fallen {
        Some(seconds) => -side * FRAC_PI_2 * (seconds * 5.0).min(1.0),
        None => way.x * 0.16 * pace + stride * 0.11,
    };
    let waist = RUNNER_HEIGHT * 0.4 * lean.cos() + stride.abs() * 0.12;
    let centre = at - vec2(0.0, waist * floor.metre);
    let size = vec2(side, 1.0 + 0.02 * (pen.time * 4.0).sin()) * RUNNER_HEIGHT;
    for ghost in [3.0, 2.0, 1.0].into_iter().filter(|_| runner.dashing > 0.0) {
        let behind = centre - way * floor.metre * 0.4 * ghost;
        pen.faded(0.5 / ghost, |pen| floor.figure(pen, &name, behind, size, lean));
    }
    floor.figure(pen, &name, centre, size, lean);
}

/// The hint, and the dash's button.
pub fn furnish(pen: &mut Pen, frame: &Frame, panel: &Panel, game: &Bells) {
    let keys = [
        ("walk", frame.prompts.walk_label().into()),
        ("dash", frame.prompts.label(Control::Ability).into()),
    ];
    let key = if frame.touch { "refuge-bells-touch" } else { "refuge-bells-keys" };
    panel.hint(pen, &pen.texts.with(key, &keys));
    let (centre, radius) = match (panel.is_upright, frame.touch) {
        (true, _) => (panel.button.right_center() - vec2(40.0, 16.0), 33.0),
        (false, true) => (pen.screen.max - vec2(56.0, 56.0), 38.0),
        (false, false) => (panel.status.center(), 25.0),
    };
    let rect = Rect::from_center_size(centre, Vec2::splat(radius * 2.0));
    pen.glow(rect.expand(18.0), EMBER, f32::from(game.runner.charge >= 1.0) * 0.7);
    pen.picture("sigil_paso_de_sombra", rect, Color32::WHITE);
    pen.clock(centre, radius * 0.82, game.runner.charge, Color32::from_black_alpha(190));
    pen.screen_button(
        (Press::Action(Control::Ability.into()), Gesture::Press),
        centre,
        radius + 4.0,
    );
}
