//! Pockets, heaters, lanterns and crystals, and the rays that a crystal throws.

use std::f32::consts::PI;

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    effects::{Cards, Shape},
    finds::{draw_through_ice, luck},
    gpu::RenderContext,
    props::{Finish, Props},
    streams,
};
use crate::{
    data::InclusionKind,
    pool::ticks,
    rules::{Exposure, INCLUSION_RADIUS, Inclusion, SEEN_THROUGH},
};

const FOAM: Vec3 = Vec3::new(0.95, 1.0, 1.0);
const PILOT_LIGHT: Vec3 = Vec3::new(1.0, 0.95, 0.25);
const LANTERN_LIGHT: Vec3 = Vec3::new(0.45, 0.95, 1.0);

pub fn draw(props: &mut Props, render: &mut RenderContext, cards: &mut Cards, moment: &Moment) {
    for it in moment.world.inclusions.iter().filter(|it| moment.eye.may_see(it.at(), 1.0)) {
        match it.kind {
            InclusionKind::Pocket => pocket(cards, moment, it),
            InclusionKind::Heater => heater(props, render, cards, moment, it),
            InclusionKind::Lantern => lantern(props, render, cards, moment, it),
            InclusionKind::Crystal => crystal(props, render, cards, moment, it),
        }
    }
    for &[from, to] in &moment.world.rays {
        streams::ray(cards, moment, from, to);
    }
}

/// A card that shows in front of any ice, as large as it would be at `at`.
fn through(cards: &mut Cards, moment: &Moment, at: Vec3, radius: f32, shape: Shape, colour: Vec4) {
    let eye = moment.eye.position;
    let (way, distance) = (at - eye).normalize_and_length();
    let surface = moment.world.ice.cast(eye, way, distance, 0.0).unwrap_or(distance);
    let nearness = 0.7 * surface / distance;
    cards.facing(eye.lerp(at, nearness), radius * nearness, shape, colour);
}

fn pocket(cards: &mut Cards, moment: &Moment, pocket: &Inclusion) {
    let (at, phase) = (pocket.at(), luck(pocket.at().x.to_bits()) * 9.0);
    // Seen at a slant there is more ice in the way, and a bubble is brighter than a find.
    let clarity = (1.0 - moment.veil(at) / (2.2 * SEEN_THROUGH)).max(moment.echo);
    if clarity <= 0.0 {
        return;
    }
    let swell = if pocket.phase == Exposure::Buried {
        1.0 + 0.06 * (moment.time * 5.0 + phase).sin()
    } else {
        1.35
    };
    let colour = moment.gloom.dim(FOAM, at, moment.eye.position).extend((clarity * 1.5).min(0.95));
    through(cards, moment, at, INCLUSION_RADIUS * swell, Shape::Bubble, colour);
    for index in 0..2 {
        let (sin, cos) = (phase + index as f32 * 2.2).sin_cos();
        let beside = at + Vec3::new(sin * 0.4, 0.12, cos * 0.4);
        through(cards, moment, beside, 0.08 + 0.03 * index as f32, Shape::Bubble, colour);
    }
}

fn heater(
    props: &mut Props,
    render: &mut RenderContext,
    cards: &mut Cards,
    moment: &Moment,
    it: &Inclusion,
) {
    let (at, is_lit) = (it.at(), it.phase == Exposure::Free);
    let pose = Mat4::from_rotation_translation(
        Quat::from_rotation_y(if at.z > 0.0 { PI } else { 0.0 }),
        at,
    );
    if is_lit {
        props.draw(render, "heater", pose, Finish::PLAIN);
        props.draw(
            render,
            "heater_coil",
            pose,
            Finish { tint: PILOT_LIGHT.extend(1.0), ..Finish::PLAIN },
        );
        cards.facing(
            at - Vec3::Z * at.z.signum() * 0.5,
            0.8,
            Shape::Puff,
            PILOT_LIGHT.extend(0.12),
        );
        return;
    }
    draw_through_ice(props, render, moment, "heater", pose, at);
    let blink = if moment.frame.flashes { (moment.time * 0.8).fract() } else { 0.4 };
    through(cards, moment, at, 0.25 + 0.4 * blink, Shape::Ring, PILOT_LIGHT.extend(1.0 - blink));
    through(cards, moment, at, 0.13, Shape::Drop, PILOT_LIGHT.extend(1.0));
}

fn lantern(
    props: &mut Props,
    render: &mut RenderContext,
    cards: &mut Cards,
    moment: &Moment,
    it: &Inclusion,
) {
    let at = it.body.between_ticks(moment.frame.blend);
    if it.phase == Exposure::Buried {
        draw_through_ice(props, render, moment, "lantern", Mat4::from_translation(at), at);
        let glow = 0.25 + 0.08 * (moment.time * 2.0 + at.x).sin();
        return through(cards, moment, at, 0.55, Shape::Puff, LANTERN_LIGHT.extend(glow));
    }
    let beat = (moment.time * 3.0).sin();
    let scale = Vec3::new(1.0 + 0.1 * beat, 1.0 - 0.12 * beat, 1.0 + 0.1 * beat) * 0.8;
    let turn = Quat::from_rotation_y(moment.time * 0.4);
    // Towed, it would hang over the sight.
    let at = at + Vec3::Y * (0.45 + 0.04 * beat);
    props.draw(
        render,
        "lantern",
        Mat4::from_scale_rotation_translation(scale, turn, at),
        Finish::PLAIN,
    );
    cards.facing(at, 0.6, Shape::Puff, LANTERN_LIGHT.extend(0.16));
}

fn crystal(
    props: &mut Props,
    render: &mut RenderContext,
    cards: &mut Cards,
    moment: &Moment,
    it: &Inclusion,
) {
    let at = it.body.between_ticks(moment.frame.blend);
    let worn = f32::from(it.wear) / ticks(moment.data.ice.crystal.seconds).max(1) as f32;
    let turn = Quat::from_rotation_y(at.x * 3.0 + f32::from(it.wear) * 0.03);
    let pose = Mat4::from_scale_rotation_translation(Vec3::splat(1.25 - 0.6 * worn), turn, at);
    if [at, at + Vec3::Y * 0.5].iter().any(|&part| moment.world.ice.distance(part) > -0.24) {
        props.draw(render, "crystal", pose, Finish::PLAIN);
    }
    if it.phase == Exposure::Buried {
        draw_through_ice(props, render, moment, "crystal", pose, at);
    }
    let twinkle = (moment.time * 2.6 + at.z * 3.0).sin().max(0.0);
    cards.facing(at + Vec3::Y * 0.7, 0.22 * twinkle, Shape::Star, Vec4::ONE);
}
