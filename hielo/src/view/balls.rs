//! The balls of water, all in one draw.

use glam::{Vec3, Vec4};

use super::{
    Moment,
    effects::Cards,
    gpu::{Geometry, Part, RenderContext},
    shaders::Shader,
};
use crate::{pool::DT, rules::Ball};

const PALEST: Vec3 = Vec3::new(0.55, 0.9, 1.0);
const MIDDLE: Vec3 = Vec3::new(0.08, 0.5, 1.0);
const DARKEST: Vec3 = Vec3::new(0.05, 0.13, 0.62);
const SHADOW: Vec4 = Vec4::new(0.02, 0.16, 0.42, 0.75);

pub struct BallsView {
    part: Part,
}

/// `darkness` runs from 0 to 1.
pub fn shade_colour(darkness: f32) -> Vec3 {
    if darkness < 0.5 {
        PALEST.lerp(MIDDLE, darkness * 2.0)
    } else {
        MIDDLE.lerp(DARKEST, darkness * 2.0 - 1.0)
    }
}

impl BallsView {
    pub fn new(render: &mut RenderContext) -> Self {
        Self { part: Part::of(render, Shader::Ball, Geometry::default()) }
    }

    /// `intake` is where the nozzle shows, and from 0 to 1 how hard it sucks.
    pub fn draw(
        &mut self,
        render: &mut RenderContext,
        cards: &mut Cards,
        moment: &Moment,
        intake: (Vec3, f32),
    ) {
        let Moment { world, data, eye, frame, .. } = moment;
        let mut geometry = Geometry::default();
        for ball in world.balls.as_slice() {
            let (at, radius) = swallowed(ball, moment, intake);
            let (way, distance) = (at - eye.position).normalize_and_length();
            if distance < radius + 0.12 || !eye.may_see(at, radius * 1.5) {
                continue;
            }
            // A new ball swells to its size and wobbles like jelly.
            let age = (f32::from(ball.age) + frame.blend) * DT;
            let wobble = 0.22 * (-age * 7.0).exp() * (age * 30.0).sin();
            let size =
                radius * (1.0 - 0.35 * (-age * 30.0).exp()) * ((distance - radius) / 0.8).min(1.0);
            // The card stands at the ball's near side, so that the ground does not cut it.
            let front = (distance - radius * 0.8) / distance;
            let (right, up) = eye.card_axes(at);
            let colour =
                shade_colour(f32::from(ball.shade) / f32::from(data.tuning.balls.darkest()));
            let colour = moment.gloom.dim(colour, at, eye.position);
            let flash = if frame.flashes { 0.5 * (-age * 14.0).exp() } else { 0.0 };
            let (right, up) =
                (right * size * front * (1.0 + wobble), up * size * front * (1.0 - wobble));
            geometry.card(
                eye.position + way * distance * front,
                right,
                up,
                0.0,
                colour.extend(flash),
            );
            let gap = world.ice.distance(at);
            if gap < radius + 0.15 {
                let normal = world.ice.normal(at);
                let shadow = SHADOW.with_w(SHADOW.w * (1.0 - (gap - radius) / 0.15).min(1.0));
                cards.shadow(at - normal * (gap - 0.025), normal, radius * 1.45, shadow);
            }
        }
        self.part.rewrite(render, geometry);
    }
}

/// A ball's place and radius. One that flies at the player veers into the nozzle and shrinks, so
/// as not to fill the view.
fn swallowed(ball: &Ball, moment: &Moment, (nozzle, suction): (Vec3, f32)) -> (Vec3, f32) {
    let at = ball.body.between_ticks(moment.frame.blend);
    let (inward, distance) = (moment.eye.position - at).normalize_and_length();
    let haste = (ball.body.velocity.dot(inward) / 2.5).clamp(0.0, 1.0);
    let share = suction * haste * ((2.2 - distance) / 1.4).clamp(0.0, 1.0);
    (at.lerp(nozzle, share), moment.data.tuning.balls.radius(ball.shade) * (1.0 - 0.75 * share))
}
