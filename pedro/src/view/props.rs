//! What hangs on the walls and stands on the floors.

use egui::{Align, Color32};
use glam::{Vec2, vec2};
use shared::{host::Frame, locale::Value};

use super::scene::Scene;
use crate::{
    controls::{Action, SCHEME},
    data::{Dare, DoorKind, LooseKind, Named},
    hud::prompt,
    level::{Door, PickupKind, Rect, Scrawl, artwork::TextStyle},
    paint::pen::{BIRO, INK, NOTE, Pen, Place, RED, WHITE, at, noise, to_colour},
    rules::Status,
};

/// The size of handwriting on a wall, in tiles.
const HAND: f32 = 0.52;
const HINT: &str = "hint-";

/// Corridors, door frames, decor and scrawls.
pub fn walls(pen: &mut Pen, scene: &Scene) {
    let level = &scene.run.level;
    for decor in level.scenery.decor.iter().filter(|decor| scene.shows(decor.at, 2.5)) {
        // What cannot be hit is fainter, most of all at the height where the danger is.
        let strength = if decor.kind.stands_on_the_floor() { 0.4 } else { 0.7 };
        pen.tinted(decor.kind.name(), at(decor.at), WHITE.gamma_multiply(strength));
    }
    for &mouth in level.corridors.iter().filter(|&&mouth| scene.shows(mouth, 4.0)) {
        pen.sprite("corridor", at(mouth));
    }
    for door in level.doors.iter().filter(|door| scene.shows(door.area.foot(), 4.0)) {
        let name = match door.kind {
            DoorKind::Door => "door_frame",
            DoorKind::Lift => "lift_frame",
            DoorKind::Exit => "exit",
            DoorKind::Corridor => "corridor",
        };
        pen.sprite(name, at(door.area.foot()));
        if door.kind == DoorKind::Corridor {
            let bob = (scene.now / 12.0).sin() * 0.08;
            pen.sprite("up", at(door.area.foot() - Vec2::Y * (0.7 + bob)));
        }
    }
    scrawls(pen, scene);
}

/// A hint is on a note of its own. The notes go first, so that all the writing is one mesh.
fn scrawls(pen: &mut Pen, scene: &Scene) {
    let all = scene.run.level.scenery.scrawls.iter();
    let reach = |scrawl: &Scrawl| (scrawl.area.size().length() / 2.0).max(5.0);
    let shown = all.filter(|scrawl| scene.shows(scrawl.area.centre(), reach(scrawl)));
    let shown: Vec<_> = shown.map(|scrawl| (scrawl, wording(scrawl, scene.frame))).collect();
    let room = |scrawl: &Scrawl| (room_of(scrawl) - vec2(0.4, 0.1)) / HAND;
    for (scrawl, text) in
        shown.iter().filter(|(it, _)| it.style.is_none() && it.text.starts_with(HINT))
    {
        let reach = pen.measure(text, room(scrawl)) * HAND / 2.0 + vec2(0.3, 0.14);
        let (place, note) = (place_of(scrawl), Rect::around(Vec2::ZERO, reach));
        pen.fill("paper", place, note, WHITE);
        pen.outline(place, note, 0.05, INK);
        pen.sprite("tape", place.moved(note.min).turned(-0.6).scaled(0.6));
    }
    for (scrawl, text) in shown {
        if let Some(style) = &scrawl.style {
            text_object(pen, &text, scrawl.area, style);
            continue;
        }
        let colour = match noise(scrawl.area.min.x as i32, 3) {
            _ if scrawl.text.starts_with(HINT) => INK,
            ..0.3 => RED,
            _ => BIRO,
        };
        pen.words(&text, place_of(scrawl).scaled(HAND), room(scrawl), colour);
    }
}

/// Laid out as Tiled does, except that what does not fit is made smaller and not cut off.
fn text_object(pen: &mut Pen, text: &str, area: Rect, style: &TextStyle) {
    let room = area.size() / style.size;
    let width = if style.wraps { room.x } else { f32::INFINITY };
    let size = pen.measure(text, vec2(width, f32::INFINITY)).max(Vec2::splat(0.01));
    let scale = (room / size).min_element().min(1.0);
    let centre = (room - size * scale) * (style.alignment - 0.5);
    let place = at(area.centre()).turned(style.angle).scaled(style.size).moved(centre);
    let align = [Align::LEFT, Align::Center, Align::RIGHT][(style.alignment.x * 2.0) as usize];
    let colour = to_colour(style.colour);
    pen.aligned_words(text, place.scaled(scale), vec2(width, f32::INFINITY), align, colour);
}

fn place_of(scrawl: &Scrawl) -> Place {
    at(scrawl.area.centre()).turned((noise(scrawl.area.min.x as i32, 1) - 0.5) * 0.09)
}

fn room_of(scrawl: &Scrawl) -> Vec2 {
    let size = scrawl.area.size();
    if size.min_element() > 0.5 { size } else { vec2(6.0, 1.7) }
}

fn wording(scrawl: &Scrawl, frame: &Frame) -> String {
    if !frame.texts.has(&scrawl.text) {
        return scrawl.text.to_string();
    }
    let actions =
        [Action::Left, Action::Right, Action::Jump, Action::Attack, Action::Roll, Action::Enter];
    let variable =
        |action: Action| (SCHEME.action(action.into()).name, Value::from(prompt(action, frame)));
    frame.texts.with(&scrawl.text, &actions.map(variable))
}

/// In front of Pedro while he is inside.
pub fn door_leaves(pen: &mut Pen, scene: &Scene) {
    for (index, door) in scene.run.level.doors.iter().enumerate() {
        if scene.shows(door.area.foot(), 4.0) {
            leaves(pen, door, 1.0 - openness(scene, index));
        }
    }
}

fn openness(scene: &Scene, index: usize) -> f32 {
    let walk = f32::from(scene.run.tuning.door.walk.0);
    let inside = match scene.run.status {
        Status::Entering { door, ticks_left } if door == index => {
            1.0 - f32::from(ticks_left) / walk
        }
        Status::Leaving { door, ticks_left } if door == index => f32::from(ticks_left) / walk,
        _ => return 0.0,
    };
    ((1.0 - inside) * 3.0).min(1.0)
}

fn leaves(pen: &mut Pen, door: &Door, shut: f32) {
    let foot = at(door.area.foot());
    match door.kind {
        DoorKind::Door => {
            pen.sprite("door_leaf", foot.moved(vec2(-0.645, 0.0)).stretched(shut.max(0.1), 1.0));
        }
        DoorKind::Lift => {
            for way in [1.0, -1.0] {
                let place = foot.stretched(way, 1.0).moved(vec2(-0.71, 0.0));
                pen.sprite("lift_leaf", place.stretched(shut.max(0.1), 1.0));
            }
        }
        DoorKind::Exit | DoorKind::Corridor => {}
    }
}

/// Furniture, what is left of it, loose objects and pickups.
pub fn things(pen: &mut Pen, scene: &Scene) {
    let run = scene.run;
    for (piece, &is_smashed) in run.level.furniture.iter().zip(&run.smashed) {
        match (scene.shows(piece.at, 2.5), is_smashed) {
            (false, _) => {}
            // Paler than whatever can hurt him.
            (true, false) => {
                pen.tinted(piece.kind.name(), at(piece.at), WHITE.gamma_multiply(0.72))
            }
            (true, true) => wreckage(pen, piece.kind.name(), piece.at),
        }
    }
    for loose in run.loose.iter().filter(|loose| scene.shows(loose.body.feet(), 2.5)) {
        let (feet, speed) = (scene.position(&loose.body).truncate(), loose.body.velocity.x);
        let place = if loose.kind == LooseKind::Globe {
            let radius = vec2(0.0, 0.48);
            at(feet - radius).turned(feet.x / radius.y).moved(radius)
        } else {
            at(feet).turned(-speed * 0.008 + (feet.x * 5.0).sin() * speed * 0.003)
        };
        speed_lines(pen, feet - vec2(speed.signum() * 0.6, 0.5), speed / 12.0);
        pen.sprite(loose.kind.name(), place);
    }
    for (pickup, _) in run.level.pickups.iter().zip(&run.taken).filter(|(_, taken)| !**taken) {
        if scene.shows(pickup.at, 1.5) {
            let place = at(pickup.at + vec2(0.0, (scene.now / 16.0).sin() * 0.1));
            let is_there = run.offers(pickup.kind);
            if is_there {
                pen.tinted("burst", place.turned(scene.now / 60.0).scaled(0.75), NOTE);
            }
            let name = if pickup.kind == PickupKind::Key { "key" } else { "hat" };
            pen.tinted(name, place, WHITE.gamma_multiply(if is_there { 1.0 } else { 0.35 }));
            let sign = match pickup.kind {
                PickupKind::Hat(_, Dare::Race) => place.moved(vec2(0.0, -0.6)).scaled(0.6),
                PickupKind::Hat(_, Dare::Unseen) => place.moved(vec2(0.0, -0.9)).scaled(0.7),
                PickupKind::Key | PickupKind::Hat(..) => continue,
            };
            let is_race = matches!(pickup.kind, PickupKind::Hat(_, Dare::Race));
            pen.sprite(if is_race { "bell" } else { "eye_shut" }, sign);
        }
    }
}

/// The lower part of a piece, split in two and sagging outwards.
fn wreckage(pen: &mut Pen, name: &str, foot: Vec2) {
    for (half, way) in [(0.0, -1.0), (0.5, 1.0)] {
        let roll = noise(foot.x as i32, way as i32);
        let share = Rect { min: vec2(half, 0.35 + roll * 0.2), max: vec2(half + 0.5, 1.0) };
        let outer = vec2(way * pen.area_of(name).size().x * 0.4, 0.0);
        let place = at(foot + outer * 1.2).turned(way * (0.25 + roll * 0.5)).moved(-outer);
        pen.piece(name, share, place, Color32::from_gray(225).gamma_multiply(0.6));
    }
}

/// Three streaks behind something that moves by `length`.
pub fn speed_lines(pen: &mut Pen, from: Vec2, length: f32) {
    if length.abs() > 0.3 {
        for (rise, share) in [(-0.3, 0.7), (0.0, 1.0), (0.3, 0.55)] {
            let start = from + vec2(0.0, rise);
            pen.stroke(&[start, start - vec2(length * share, 0.0)], 0.04, INK);
        }
    }
}
