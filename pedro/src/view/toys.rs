//! Toys and hazards. Whatever goes on and off flickers before it does.

use std::f32::consts::PI;

use egui::Color32;
use glam::{Vec2, vec2};

use super::scene::Scene;
use crate::{
    data::{HazardKind, Named, Way},
    level::{Rect, Rhythm, Toy, ToyKind},
    paint::pen::{INK, Pen, RED, WHITE, at, corners, noise},
    rules::Status,
};

const FIELD: Color32 = Color32::from_rgb(70, 110, 255);
const BEAM: Color32 = Color32::from_rgb(70, 230, 120);
const OOZE: Color32 = Color32::from_rgb(150, 90, 220);
/// In ticks.
const FLICKERS_FOR: u32 = 30;
/// Arrows and sparks are this many tiles apart.
const SPACING: f32 = 2.0;

/// Each toy in view, with the part of it that is. One under a cover is left out whole.
fn in_view<'a>(scene: &'a Scene) -> impl Iterator<Item = (&'a Toy, Rect)> {
    let (sees, time) = (scene.sees.grown(2.0), scene.run.time as f32 - scene.lag);
    scene.run.level.toys.iter().filter_map(move |toy| {
        let area = toy.area_at(time.max(0.0));
        let shown =
            Rect { min: area.min.max(sees.min.floor()), max: area.max.min(sees.max.ceil()) };
        let probes = [shown.centre(), shown.centre() - Vec2::Y, shown.centre() + Vec2::Y];
        let is_covered =
            || probes.iter().any(|&it| scene.cover(scene.run.level.grid.cell_at(it)) >= 1.0);
        (area.overlaps(sees) && !is_covered()).then_some((toy, shown))
    })
}

/// From 0, off, to 1, on.
fn strength(scene: &Scene, rhythm: Rhythm) -> f32 {
    let time = scene.run.time;
    let ending = rhythm.changes_in(time).filter(|&left| left < FLICKERS_FOR);
    let dips = ending.is_some_and(|left| !scene.frame.flashes || left / 5 % 2 == 0);
    match (rhythm.is_on(time), dips) {
        (true, false) => 1.0,
        (true, true) => 0.55,
        (false, true) => 0.3,
        (false, false) => 0.0,
    }
}

/// Points spread evenly over an area, about `apart` from each other.
fn spread(area: Rect, apart: f32) -> impl Iterator<Item = Vec2> {
    let count = (area.size() / apart).round().max(Vec2::ONE);
    let point =
        move |x: i32, y: i32| area.min + (vec2(x as f32, y as f32) + 0.5) * area.size() / count;
    (0..count.y as i32).flat_map(move |y| (0..count.x as i32).map(move |x| point(x, y)))
}

/// What he moves in front of.
pub fn behind(pen: &mut Pen, scene: &Scene) {
    for (toy, area) in in_view(scene) {
        let foot = at(area.foot());
        match toy.kind {
            ToyKind::Scanner { way, rhythm } => {
                field(pen, scene, area, way, FIELD, strength(scene, rhythm));
                fittings(pen, scene, toy.area, way, "magnet");
            }
            ToyKind::Beam { way, rhythm } => {
                field(pen, scene, area, way, BEAM, strength(scene, rhythm));
                fittings(pen, scene, toy.area, way, "emitter");
            }
            ToyKind::Ride { facing } => {
                let rev = (scene.now / 3.0).sin() * 0.02;
                pen.sprite("aura", foot.moved(vec2(0.0, -0.5)).stretched(1.5, 1.0));
                pen.sprite("ride", foot.turned(rev).stretched(facing.sign(), 1.0));
            }
            ToyKind::Bell { .. } => {
                let ring = if scene.run.bell > 0 { (scene.now / 1.5).sin() * 0.08 } else { 0.0 };
                pen.sprite("bell", foot.turned(ring));
            }
            ToyKind::Mover { travel, .. } => {
                let from = toy.area.centre();
                let rail = spread(Rect::between(Vec2::ZERO, vec2(travel.length(), 0.0)), 0.6);
                for dot in rail.map(|along| from + travel.normalize_or_zero() * along.x) {
                    pen.tinted("disc", at(dot).scaled(0.08), INK.gamma_multiply(0.5));
                }
            }
            ToyKind::Hazard { kind, rhythm } => {
                hazard(pen, scene, area, kind, strength(scene, rhythm))
            }
            ToyKind::Pad { .. }
            | ToyKind::Skin
            | ToyKind::Tilt { .. }
            | ToyKind::Tide { .. }
            | ToyKind::Hideout => {}
        }
    }
}

fn field(pen: &mut Pen, scene: &Scene, area: Rect, way: Way, colour: Color32, strength: f32) {
    pen.wash(corners(area), [colour.gamma_multiply(0.07 + 0.28 * strength); 4]);
    let along = way.vector();
    let flow = if strength > 0.5 { along * (scene.now / 14.0 % SPACING) } else { Vec2::ZERO };
    let first = ((area.min - flow) / SPACING).floor() * SPACING;
    let last = ((area.max - flow) / SPACING).ceil() * SPACING;
    let tint = if strength > 0.5 { WHITE } else { colour.gamma_multiply(0.3 + strength) };
    for point in spread(Rect { min: first, max: last }, SPACING).map(|point| point + flow) {
        if area.contains(point) {
            pen.tinted("chevron", at(point).turned(along.to_angle()), tint);
        }
    }
}

/// The machines along the edge that it pulls towards.
fn fittings(pen: &mut Pen, scene: &Scene, area: Rect, way: Way, name: &str) {
    let (along, half) = (way.vector(), area.size() / 2.0);
    let edge = Rect::around(area.centre() + along * (half - 0.3), half * along.perp().abs());
    for point in spread(edge, 2.5).filter(|&point| scene.shows(point, 1.5)) {
        pen.sprite(name, at(point).turned(along.to_angle() + PI / 2.0));
    }
}

fn hazard(pen: &mut Pen, scene: &Scene, area: Rect, kind: HazardKind, strength: f32) {
    if kind == HazardKind::Sparks {
        pen.wash(corners(area), [RED.gamma_multiply(0.08 + 0.35 * strength); 4]);
        pen.outline(at(Vec2::ZERO), area, 0.04, RED.gamma_multiply(0.5 + strength / 2.0));
        for (index, point) in spread(area, 1.0).enumerate().filter(|_| strength > 0.0) {
            let jolt = noise(index as i32, (scene.now / 4.0) as i32) - 0.5;
            pen.sprite("sparks", at(point).turned(jolt).scaled(strength));
        }
        return;
    }
    for point in spread(area, 1.0) {
        let heave =
            if kind == HazardKind::Slime { (scene.now / 15.0 + point.x).sin() * 0.1 } else { 0.0 };
        let foot = point + Vec2::Y * area.size().y.min(1.0) / 2.0;
        pen.sprite(kind.name(), at(foot).stretched(1.0, (1.0 + heave) * strength.max(0.2)));
    }
}

/// What lies over the ground's own lines.
pub fn in_front(pen: &mut Pen, scene: &Scene) {
    let (run, origin) = (scene.run, at(Vec2::ZERO));
    for (toy, area) in in_view(scene) {
        match toy.kind {
            ToyKind::Pad { .. } => {
                let puffed = area.grown(0.1 + (scene.now / 9.0).sin() * 0.03);
                pen.fill("padding", origin, puffed, WHITE);
                pen.outline(origin, puffed, 0.08, INK);
            }
            ToyKind::Skin => {
                pen.fill("shed_skin", origin, area.grown(0.08), WHITE);
                pen.outline(origin, area.grown(0.08), 0.06, INK);
                let is_overhead = run
                    .terrain()
                    .is_free(Rect::around(area.foot() + Vec2::Y * 0.5, Vec2::splat(0.2)));
                for point in spread(area, 1.3).filter(|_| is_overhead && !toy.is_upright()) {
                    let sag = 1.0 + (scene.now / 20.0 + point.x).sin() * 0.25;
                    pen.sprite("goo", at(point.with_y(area.max.y + 0.05)).stretched(1.0, sag));
                }
            }
            ToyKind::Mover { .. } => {
                let (place, own) = (at(area.min), Rect { min: Vec2::ZERO, max: area.size() });
                pen.fill("steel", place, own, WHITE);
                pen.outline(place, own, 0.08, INK);
            }
            ToyKind::Hideout => {
                pen.sprite("hideout", at(area.foot()));
                if matches!(run.status, Status::Hiding { spot } if area.contains(spot.truncate())) {
                    let glance = (scene.now / 25.0).sin().signum();
                    pen.sprite("peek", at(area.foot() - Vec2::Y * 0.76).stretched(glance, 1.0));
                }
            }
            ToyKind::Scanner { .. }
            | ToyKind::Beam { .. }
            | ToyKind::Tilt { .. }
            | ToyKind::Ride { .. }
            | ToyKind::Hazard { .. }
            | ToyKind::Tide { .. }
            | ToyKind::Bell { .. } => {}
        }
    }
}

pub fn tide(pen: &mut Pen, scene: &Scene) {
    let Some(tide) = scene.run.tide.filter(|tide| tide.gone > 0.0) else { return };
    let Toy { kind: ToyKind::Tide { way, .. }, area } = scene.run.level.toys[tide.toy] else {
        return;
    };
    let (swept, sees) = (tide.swept(area, way), scene.sees.grown(2.0));
    if !swept.overlaps(sees) {
        return;
    }
    let shown = Rect { min: swept.min.max(sees.min.floor()), max: swept.max.min(sees.max.ceil()) };
    pen.wash(corners(shown), [OOZE.gamma_multiply(0.8); 4]);
    let (along, half) = (way.vector(), shown.size() / 2.0);
    let front = Rect::around(shown.centre() + along * (half - 0.4), half * along.perp().abs());
    for point in spread(front, 1.0) {
        let heave = 1.3 + (scene.now / 7.0 + point.element_sum() * 1.3).sin() * 0.35;
        pen.sprite("slime", at(point).turned(along.to_angle() + PI / 2.0).stretched(1.1, heave));
    }
}
