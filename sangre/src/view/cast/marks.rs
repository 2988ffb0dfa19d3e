//! Blows announced on the floor, and what astral vision reveals.

use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use glam::{Affine3A, Vec2};

use super::Moment;
use crate::{
    data::HazardLook,
    hud::sight_colour,
    math::{Shape, centre_of},
    rules::Sight,
    state::Hazard,
    view::{
        canvas::{Canvas, standing},
        figures::Tint,
        paint::{DANGER, FIRE, Rgb, WHITE, ease_out, lift},
        pose::Pose,
        sprites::{Ink, Layer, Sprite},
        terrain::WALL_HEIGHT,
    },
};

/// The Zahorí shows a vein half as brightly as astral vision does; the shader squares this.
const DOWSED: f32 = FRAC_1_SQRT_2;

pub fn draw(canvas: &mut Canvas, now: &Moment, astral: f32) {
    for hazard in &now.stage.hazards {
        draw_hazard(canvas, hazard);
    }
    let locals = now.locals.iter().copied();
    for seer in locals.clone().filter(|&seat| now.expedition.players[seat].charges.astral > 0.0) {
        for (at, sight) in now.expedition.revealed(seer) {
            draw_sight(canvas, at, sight, astral);
        }
    }
    for (cell, tile) in locals.flat_map(|seat| now.expedition.dowsed(seat)) {
        if canvas.lens.sees(centre_of(cell), 1.0) {
            draw_sight(canvas, centre_of(cell), Sight::Vein(tile), DOWSED * (1.0 - astral));
        }
    }
}

fn draw_hazard(canvas: &mut Canvas, hazard: &Hazard) {
    let (at, shape) = (hazard.at, hazard.shape);
    let due = (hazard.age / hazard.warning.max(0.01)).min(1.0);
    let colour = match hazard.look {
        HazardLook::Grave => Rgb(0xc04a28),
        HazardLook::Explosion | HazardLook::Firedamp => FIRE,
        HazardLook::Charm => Rgb(0xff70c8),
        HazardLook::Blow
        | HazardLook::Path
        | HazardLook::FallingBone
        | HazardLook::Glass
        | HazardLook::Roof
        | HazardLook::Spikes => DANGER,
    };
    let ink = Ink::flat(colour, (hazard.age * 10.0).min(1.0));
    if matches!(shape, Shape::Lane { half_width, .. } if half_width < 0.6)
        && hazard.look == HazardLook::Path
    {
        // A horde aims many of these at once, so each is only a streak on the floor.
        fill(canvas, at, shape, 1.0, [ink.faded(0.26), ink.faded(0.12)]);
        return fill(canvas, at, shape, due, [ink.faded(0.15), ink.faded(0.5)]);
    }
    fill(canvas, at, shape, 1.0, [ink.faded(0.22), ink.faded(0.34)]);
    fill(canvas, at, shape, due, [ink.faded(0.18), ink.faded(0.55)]);
    // The outline is drawn over the horde, which would otherwise hide it.
    outline(canvas, at, shape, ink.faded(0.85));
    match hazard.look {
        HazardLook::FallingBone | HazardLook::Glass | HazardLook::Roof => {
            let place = standing(lift(at, 11.0 * (1.0 - due * due)), Vec2::Y, 2.4);
            let model = canvas.model(&[match hazard.look {
                HazardLook::Glass => "tiro_shard",
                HazardLook::Roof => "tiro_rock",
                HazardLook::Blow
                | HazardLook::Path
                | HazardLook::FallingBone
                | HazardLook::Grave
                | HazardLook::Explosion
                | HazardLook::Firedamp
                | HazardLook::Spikes
                | HazardLook::Charm => "tiro_bone",
            }]);
            let tumbling = place * Affine3A::from_rotation_x(due * 9.0);
            canvas.figures.put(model, tumbling, &Pose::default(), Tint::rim(WHITE, 0.15));
            canvas.blob(at, 0.3 + 0.7 * due);
        }
        HazardLook::Grave => {
            let stirring = Vec2::from_angle((canvas.time * 30.0).sin() * 0.06) * (0.4 + 0.7 * due);
            canvas.sprites.decal(Sprite::Crack, at, stirring, Ink::flat(Rgb(0x080604), 0.95));
            let place = standing(lift(at, 0.0), Vec2::Y, ease_out(due * 1.5).max(0.05));
            canvas.prop(&["tumba_abierta"], place, &Pose::default(), Tint::NONE, (FIRE, 0.0));
        }
        HazardLook::Blow
        | HazardLook::Path
        | HazardLook::Explosion
        | HazardLook::Firedamp
        | HazardLook::Spikes
        | HazardLook::Charm => {}
    }
}

/// A round shape's radii and angles.
fn sector(shape: Shape) -> ((f32, f32), (f32, f32)) {
    match shape {
        Shape::Circle { radius } | Shape::Lane { length: radius, .. } => {
            ((0.0, radius), (0.0, TAU))
        }
        Shape::Ring { inner, outer } => ((inner, outer), (0.0, TAU)),
        Shape::Fan { way, radius, half_angle } => {
            ((0.0, radius), (way.to_angle() - half_angle, way.to_angle() + half_angle))
        }
    }
}

/// The first `share` of a shape, outwards from its origin.
fn fill(canvas: &mut Canvas, at: Vec2, shape: Shape, share: f32, inks: [Ink; 2]) {
    if let Shape::Lane { way, length, half_width } = shape {
        let rungs = [(at, inks[0]), (at + way * length * share, inks[1])].map(|(centre, ink)| {
            [-half_width, half_width].map(|side| (lift(centre + way.perp() * side, 0.04), ink))
        });
        return canvas.sprites.strip(Layer::Floor, rungs.into_iter());
    }
    let ((inner, outer), angles) = sector(shape);
    let edges = [(inner, inks[0]), (inner + (outer - inner) * share, inks[1])];
    canvas.sprites.arc(Layer::Floor, lift(at, 0.04), angles, edges);
}

fn outline(canvas: &mut Canvas, at: Vec2, shape: Shape, ink: Ink) {
    const WIDTH: f32 = 0.07;
    let mut line = |from: Vec2, to: Vec2| {
        let across = (to - from).normalize_or_zero().perp() * WIDTH / 2.0;
        let rungs =
            [from, to].map(|end| [end - across, end + across].map(|at| (lift(at, 0.04), ink)));
        canvas.sprites.strip(Layer::Over, rungs.into_iter());
    };
    let ((inner, outer), angles) = sector(shape);
    match shape {
        Shape::Lane { way, length, half_width } => {
            let (side, end) = (way.perp() * half_width, at + way * length);
            line(at + side, end + side);
            line(at - side, end - side);
            return line(end + side, end - side);
        }
        Shape::Fan { .. } => {
            line(at, at + Vec2::from_angle(angles.0) * outer);
            line(at, at + Vec2::from_angle(angles.1) * outer);
        }
        Shape::Ring { .. } => canvas.sprites.ring(Layer::Over, at, inner, WIDTH, ink),
        Shape::Circle { .. } => {}
    }
    canvas.sprites.arc(Layer::Over, lift(at, 0.04), angles, [(outer - WIDTH, ink), (outer, ink)]);
}

fn draw_sight(canvas: &mut Canvas, at: Vec2, sight: Sight, strength: f32) {
    let beat = 1.0 + 0.1 * (canvas.time * 7.0).sin();
    let (sprite, centre, radius) = match sight {
        Sight::Vein(_) => (Sprite::Diamond, lift(at, WALL_HEIGHT), 0.42),
        Sight::Loot => (Sprite::Wave, lift(at, 0.4), 0.4),
        Sight::Site(_) | Sight::Objective | Sight::Bell => (Sprite::Wave, lift(at, 0.4), 1.1),
    };
    let colour = sight_colour(sight).into();
    let reach = Vec2::X * radius * beat;
    canvas.sprites.turned(
        Layer::Over,
        Sprite::Halo.into(),
        centre,
        reach * 1.8,
        Ink::glow(colour, 0.4 * strength),
    );
    canvas.sprites.turned(Layer::Over, sprite.into(), centre, reach, Ink::flat(colour, strength));
}
