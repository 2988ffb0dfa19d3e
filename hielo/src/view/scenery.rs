//! The stalls, the lift, the ladders, and the tank on its rail.

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    gpu::{Geometry, RenderContext},
    props::{self, Finish, Props},
};
use crate::{
    pool::{DT, HALF, RAIL_X},
    rules::{Motion, World, deck::Stall},
};

const LADDER_X: f32 = 3.2;
const LADDER_LENGTH: f32 = 1.5;
/// A ladder is drawn in runs, so that those out of view cost nothing.
const LADDERS_A_RUN: u8 = 4;
/// The heights of the gantry's pulley, and of the lift's hook over its floor.
const PULLEY: f32 = 3.95;
const HOOK: f32 = 2.5;
const RAIL_OVER_ICE: f32 = 0.95;

/// Whether a thing that stands on the deck, `height` tall at `at`, can show over the pool's rim.
pub fn shows_over_rim(moment: &Moment, at: Vec3, height: f32) -> bool {
    let eye = moment.eye.position;
    let crossing = eye.lerp(at.with_y(height), -eye.y / (height - eye.y));
    eye.y >= 0.0 || (crossing.x.abs() < HALF.x + 1.0 && crossing.z.abs() < HALF.y + 0.3)
}

/// Where the hose leaves the tank.
pub fn reel(world: &World) -> Vec3 {
    tank(world) + Vec3::new(0.42, -0.45, 0.0)
}

fn tank(world: &World) -> Vec3 {
    Vec3::new(RAIL_X, world.ice.top() + RAIL_OVER_ICE, world.hose.tank_z)
}

/// A player who works from the lift sees through it. `effort` runs from 0 to 1 as the gun starts.
pub fn draw_lift(props: &mut Props, render: &mut RenderContext, moment: &Moment, effort: f32) {
    let Moment { world, eye, frame, .. } = moment;
    let rising =
        if world.lift.motion == Motion::Raising { world.lift.speed } else { -world.lift.speed };
    let height = world.lift.height - rising * DT * (1.0 - frame.blend);
    let is_in_the_way = effort > 0.02 && eye.position.with_y(0.0).length() < 1.6;
    let fade = if is_in_the_way { effort.min(1.0) } else { 0.0 };
    // Yellow would blend to orange over the ice.
    let finish =
        Finish { tint: Vec4::new(0.8, 1.0, 1.0, fade), opacity: 1.0 - 0.7 * fade, ..Finish::PLAIN };
    props.draw(render, "lift", Mat4::from_translation(Vec3::Y * height), finish);
    let length = Vec3::new(1.0, PULLEY - height - HOOK, 1.0);
    let cable =
        Mat4::from_scale_rotation_translation(length, Quat::IDENTITY, Vec3::Y * (height + HOOK));
    props.draw(render, "cable", cable, Finish::PLAIN);
}

pub fn draw(props: &mut Props, render: &mut RenderContext, moment: &Moment) {
    let Moment { world, eye, .. } = moment;
    props.define("ladders", ladder_run);
    let mut place = |name: &str, pose| props.draw(render, name, pose, Finish::PLAIN);
    let run = LADDER_LENGTH * f32::from(LADDERS_A_RUN);
    for step in 0..(-world.ice.floor() / run).ceil() as u32 {
        for x in [-LADDER_X, LADDER_X] {
            place("ladders", Mat4::from_translation(Vec3::new(x, step as f32 * -run, -HALF.y)));
        }
    }
    place("poolside", Mat4::IDENTITY);
    if eye.position.y > -4.0 {
        place("grounds", Mat4::IDENTITY);
    }
    for (stall, name) in Stall::ALL.into_iter().zip(["pump", "shop", "workshop", "aquarium"]) {
        if eye.may_see(stall.centre() + Vec3::Y * 2.0, 4.0)
            && shows_over_rim(moment, stall.centre() - Vec3::Z, 4.0)
        {
            place(name, Mat4::IDENTITY);
        }
    }
    for module in &moment.data.modules[..=world.module] {
        place("rail", Mat4::from_translation(Vec3::new(RAIL_X, module.top + RAIL_OVER_ICE, 0.0)));
    }
    if world.flood.is_none() && eye.may_see(tank(world), 1.2) {
        place("tank", Mat4::from_translation(tank(world)));
    }
}

fn ladder_run() -> Geometry {
    let (piece, mut run) = (props::load("ladder"), Geometry::default());
    for step in 0..LADDERS_A_RUN {
        run.append(&piece, Mat4::from_translation(Vec3::Y * f32::from(step) * -LADDER_LENGTH));
    }
    run
}
