//! Enemies, in the plane of play and down the corridors.

use glam::{Vec2, vec2};

use super::{
    puppet::{Face, Pose, Puppet, UNIT, Who},
    scene::Scene,
};
use crate::{
    data::EnemyKind,
    paint::pen::{Pen, Place, WHITE, at},
    rules::{Enemy, Heading, Mood, Run, flat3d::scale_at},
};

/// The floor at a corridor's far end, above its threshold: three squares of the paper.
const FAR_FLOOR: f32 = 1.5;
/// Behind the walls, an enemy shows only while this near to a corridor's opening.
const OPENING: f32 = 1.0;
const THREAT: egui::Color32 = egui::Color32::from_rgb(255, 120, 105);

pub fn visible<'a>(scene: &'a Scene, reach: f32) -> impl Iterator<Item = &'a Enemy> {
    scene.run.enemies.iter().filter(move |it| !it.is_down && scene.shows(it.body.feet(), reach))
}

/// The mouth of the corridor in which an enemy can be seen.
pub fn corridor_of(run: &Run, enemy: &Enemy) -> Option<Vec2> {
    let is_near = |mouth: &Vec2| mouth.distance(enemy.body.feet()) < OPENING;
    run.level.corridors.iter().copied().find(is_near)
}

pub fn in_corridors(pen: &mut Pen, scene: &Scene) {
    let scaling = scene.run.tuning.depth_scaling;
    for enemy in visible(scene, 4.0).filter(|enemy| !enemy.body.is_in_front()) {
        let Some(mouth) = corridor_of(scene.run, enemy) else { continue };
        let position = scene.position(&enemy.body);
        let (scale, aside) = (scale_at(position.z, scaling), position.x - mouth.x);
        let rise = FAR_FLOOR * (1.0 - scale) / (1.0 - scale_at(1.0, scaling));
        let place = at(mouth + vec2(aside * scale, -rise)).scaled(scale);
        draw(pen, scene, enemy, place, ((OPENING - aside.abs()) * 2.0).clamp(0.0, 1.0));
    }
}

pub fn in_front(pen: &mut Pen, scene: &Scene) {
    for enemy in visible(scene, 2.5).filter(|enemy| enemy.body.is_in_front()) {
        let place = at(scene.position(&enemy.body).truncate());
        // A halo lifts it off the furniture.
        let halo = if enemy.is_after_him() { THREAT } else { WHITE };
        pen.tinted("aura", place.moved(vec2(0.0, -0.85)).stretched(0.9, 1.2), halo);
        draw(pen, scene, enemy, place, 1.0);
    }
    for pulse in &scene.run.pulses {
        let centre = scene.position(&pulse.body).truncate() - vec2(0.0, pulse.body.size.y / 2.0);
        let throb = 1.15 + (scene.now * 0.9).sin() * 0.15;
        pen.sprite("pulse", at(centre).stretched(pulse.body.velocity.x.signum() * 1.4, throb));
    }
}

fn draw(pen: &mut Pen, scene: &Scene, enemy: &Enemy, place: Place, opacity: f32) {
    let ahead = if let Heading::Along(side) = enemy.heading { side.sign() } else { 1.0 };
    let place = place.stretched(ahead, 1.0);
    let pose = pose(scene, enemy, ahead);
    let tint = WHITE.gamma_multiply(opacity);
    Puppet { tint, ..Puppet::new(Who::Enemy(enemy.kind), pose, place) }.draw(pen);
    if enemy.has_key {
        let swing = 1.3 + (scene.now / 8.0).sin() * 0.3;
        pen.tinted("key", place.moved(vec2(-0.42, -0.5)).turned(swing).scaled(0.85), tint);
    }
    if enemy.charge > 0 {
        let charged = f32::from(enemy.charge) / f32::from(scene.run.tuning.pulse.charge.0.max(1));
        let muzzle = place.moved((pose.hands[1] + vec2(32.0, 0.0)) * UNIT);
        pen.sprite("pulse", muzzle.scaled(0.3 + charged * 0.8));
    }
    let sign = match enemy.mood {
        Mood::Calm => return,
        Mood::Startled | Mood::Alarmed => "alert",
        Mood::Searching | Mood::Lured => "question",
    };
    let size = if enemy.mood == Mood::Startled { 1.3 } else { 0.8 };
    let above = place.stretched(ahead, 1.0).moved(vec2(0.0, -2.1));
    pen.tinted(sign, above.turned((scene.now / 4.0).sin() * 0.15).scaled(size), tint);
}

fn pose(scene: &Scene, enemy: &Enemy, ahead: f32) -> Pose {
    let (position, velocity) = (scene.position(&enemy.body), enemy.body.velocity);
    let now = scene.now + position.x * 17.0 * f32::from(velocity.x == 0.0);
    let mut pose = match enemy.heading {
        Heading::In => Pose::marching(position.z * 22.0, Face::Back),
        Heading::Out => Pose::marching(position.z * 22.0, Face::Front),
        Heading::Along(_) if velocity.x == 0.0 => Pose::standing(now),
        Heading::Along(_) => {
            let vigour = ((velocity.x.abs() - 1.5) / 5.0).clamp(0.0, 1.0);
            let stride = if enemy.kind == EnemyKind::Alien { 2.4 } else { 3.8 };
            Pose::striding(position.x * ahead * stride, vigour)
        }
    };
    pose.aim = -1.2;
    if let Heading::Along(_) = enemy.heading {
        arm(&mut pose, scene, enemy);
    }
    if enemy.mood == Mood::Startled {
        pose.hip.y -= 4.0;
        pose.hands = [vec2(19.0, -44.0), vec2(-19.0, -44.0)];
    }
    pose
}

/// Puts its hands, and what they hold, where its kind and mood want them.
fn arm(pose: &mut Pose, scene: &Scene, enemy: &Enemy) {
    let is_alarmed = enemy.mood == Mood::Alarmed;
    let shake = (scene.now / 2.5).sin() * 3.0;
    if is_alarmed {
        pose.face = Face::Angry;
    }
    match (enemy.kind, is_alarmed) {
        (EnemyKind::Staff, false) => (pose.hands[1], pose.aim) = (vec2(17.0, -25.0), -1.0),
        (EnemyKind::Staff, true) => (pose.hands[1], pose.aim) = (vec2(22.0 + shake, -30.0), 0.0),
        (EnemyKind::Guard, false) => (pose.hands[1], pose.aim) = (vec2(7.0, -20.0), 0.4),
        (EnemyKind::Guard, true) => {
            let pulse = &scene.run.tuning.pulse;
            let height = if enemy.aims_high { pulse.high } else { pulse.low };
            pose.hands = [vec2(18.0, 3.0 - height / UNIT), vec2(15.0, -height / UNIT)];
            pose.aim = 0.0;
            pose.feet = [vec2(11.0, -1.0), vec2(-11.0, -1.0)];
            pose.hip.y = if enemy.aims_high { -17.0 } else { -8.0 };
        }
        (EnemyKind::Reptilian, false) => pose.hands = [vec2(17.0, -26.0), vec2(11.0, -23.0)],
        (EnemyKind::Reptilian | EnemyKind::Alien, true) => {
            pose.hands = [vec2(27.0, -32.0 + shake), vec2(24.0, -25.0 - shake)];
        }
        (EnemyKind::Alien, false) => {}
    }
}
