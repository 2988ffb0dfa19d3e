//! The jet of water, and the swirl of the vacuum.

use glam::{Vec3, Vec4};

use super::{
    Moment,
    effects::{Cards, Shape},
    finds::luck,
    gun::{GunView, Held},
};
use crate::{data::Upgrade, rules::Struck};

const KNOTS: usize = 10;
const STRANDS: u32 = 14;
const WATER: Vec3 = Vec3::new(0.2, 0.64, 1.0);
const SPRAY: Vec3 = Vec3::new(0.85, 0.98, 1.0);
/// How fast the pattern runs along the jet, in metres a second.
const FLOW: f32 = 11.0;

pub fn draw(cards: &mut Cards, moment: &Moment, gun: &GunView, held: &Held) {
    if gun.jetting > 0.05 {
        jet(cards, moment, gun.jetting, held.muzzle);
    }
    if gun.sucking > 0.05 {
        swirl(cards, moment, gun.sucking, held.muzzle);
    }
}

/// A core in the colour of its temperature, among strands that fan out with the width.
fn jet(cards: &mut Cards, moment: &Moment, strength: f32, muzzle: Vec3) {
    let Moment { world, data, eye, time, .. } = *moment;
    let (end, struck) = world.trace(eye.forward, data);
    let (length, openness) = (muzzle.distance(end), world.gun.openness());
    let droop = f32::from(struck == Struck::Nothing);
    let fan = world.gun.radius(data) * (0.08 + 0.4 * openness) * (length / 1.5).min(1.0);
    let mut strand = |aside: Vec3, widths: [f32; 2], salt: f32, colour: Vec4, fading: f32| {
        let knots: [_; KNOTS] = std::array::from_fn(|index| {
            let along = index as f32 / (KNOTS - 1) as f32;
            let at = muzzle.lerp(end + aside, along * strength.sqrt())
                - Vec3::Y * droop * along * along * 0.2;
            let opacity = colour.w * strength * (1.0 - along * along * fading.max(droop)).max(0.0);
            let width = widths[0] + (widths[1] - widths[0]) * along;
            (at, width, along * length - time % 100.0 * FLOW + salt, colour.with_w(opacity))
        });
        cards.stream(&knots);
    };
    strand(Vec3::ZERO, [0.025, 0.09 + fan * 1.15], 3.0, SPRAY.extend(0.3), 0.7);
    for index in 0..STRANDS {
        let angle = index as f32 * 2.4 + time * 1.5;
        let reach = fan * (0.45 + 0.5 * luck(index) + 0.12 * (time * 13.0 + angle * 3.0).sin());
        let aside = (eye.right * angle.cos() + eye.up * angle.sin()) * reach;
        let colour = WATER.lerp(SPRAY, luck(index + 20)).extend(1.4);
        strand(aside, [0.009, 0.025 + 0.025 * openness], luck(index) * 50.0, colour, 0.6);
    }
    strand(Vec3::ZERO, [0.03, 0.1], 0.0, WATER.extend(1.8), 0.4);
    strand(Vec3::ZERO, [0.014, 0.04], 9.0, moment.heat_colour().extend(1.5), 0.4 + 1.6 * openness);
}

/// One of the rays that a crystal makes of the jet.
pub fn ray(cards: &mut Cards, moment: &Moment, from: Vec3, to: Vec3) {
    let flow = moment.time % 100.0 * FLOW;
    for (width, colour) in [(0.11, SPRAY.extend(0.9)), (0.035, moment.heat_colour().extend(1.6))] {
        cards.stream(&[
            (from, width * 0.5, -flow, colour),
            (to, width, from.distance(to) - flow, colour),
        ]);
    }
    cards.facing(to + Vec3::Y * 0.15, 0.4, Shape::Puff, SPRAY.extend(0.5));
}

/// A sprinkler's three arcs, which turn with it.
pub fn sprinkle(cards: &mut Cards, moment: &Moment, from: Vec3, radius: f32, age: f32) {
    for arm in 0..3 {
        let knots: [_; KNOTS] = std::array::from_fn(|index| {
            let along = index as f32 / (KNOTS - 1) as f32;
            let (x, z) = (age * 5.0 + arm as f32 * 2.09 - along * 1.2).sin_cos();
            let at = from
                + Vec3::new(x * along * radius, 2.2 * along * (1.0 - along), z * along * radius);
            let colour = WATER.lerp(SPRAY, 0.6).extend(1.2 * (1.0 - along * along));
            (at, 0.015 + 0.06 * along, along * radius - moment.time % 100.0 * FLOW, colour)
        });
        cards.stream(&knots);
    }
}

/// Wisps that wind down a funnel into the nozzle.
fn swirl(cards: &mut Cards, moment: &Moment, strength: f32, muzzle: Vec3) {
    let Moment { world, data, eye, time, .. } = *moment;
    let range = world.stock.value(Upgrade::Suction, data).min(4.0) * 0.6;
    let far_end = eye.position + eye.forward * range;
    let point = |along: f32, angle: f32| {
        let radius = 0.04 + along * along * range * 0.42;
        muzzle.lerp(far_end, along) + (eye.right * angle.cos() + eye.up * angle.sin()) * radius
    };
    for index in 0..14 {
        let head = 1.0 - (time * 1.3 + luck(index)).fract() * 1.3;
        let knots: [_; KNOTS] = std::array::from_fn(|knot| {
            let share = knot as f32 / (KNOTS - 1) as f32;
            let along = (head + 0.3 * share).clamp(0.0, 1.0);
            let opacity = 0.9 * strength * (4.0 * share * (1.0 - share)) * (1.0 - along).sqrt();
            let at = point(along, index as f32 * 2.4 + along * 6.0 - time * 5.0);
            (
                at,
                0.003 + 0.014 * along,
                along,
                SPRAY.lerp(WATER, (index % 2) as f32).extend(opacity),
            )
        });
        cards.stream(&knots);
        let along = 1.0 - (time * 2.0 + luck(index + 50)).fract();
        let mote = point(along, index as f32 * 1.7 + along * 5.0 - time * 4.0);
        cards.facing(
            mote,
            0.004 + 0.008 * along,
            Shape::Drop,
            WATER.extend(strength * (1.0 - along)),
        );
    }
}
