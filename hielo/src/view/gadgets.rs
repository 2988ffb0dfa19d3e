//! The gadgets at work.

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    effects::{Cards, Shape},
    gpu::RenderContext,
    props::{Finish, Props},
    streams,
};
use crate::{data::Tool, pool::DT};

const ECHO: Vec3 = Vec3::new(0.5, 1.0, 0.75);
/// How fast a sonar's rings spread, in metres a second.
const PING_SPEED: f32 = 6.0;

pub fn draw(props: &mut Props, render: &mut RenderContext, cards: &mut Cards, moment: &Moment) {
    for gadget in &moment.world.gadgets {
        let at = gadget.body.between_ticks(moment.frame.blend);
        let age = (gadget.ticks as f32 + moment.frame.blend) * DT;
        let radius = moment.data.tools.of(gadget.tool).radius;
        let turn = match gadget.tool {
            Tool::Sprinkler => {
                streams::sprinkle(cards, moment, at + Vec3::Y * 0.2, radius, age);
                Quat::from_rotation_y(age * 5.0)
            }
            Tool::Bomb => Quat::from_rotation_x(age * 9.0),
            Tool::Drain => {
                for ring in 0..3 {
                    let left = 1.0 - (age * 0.7 + ring as f32 / 3.0).fract();
                    let colour = Vec4::new(0.6, 0.95, 1.0, 0.7 * (1.0 - left));
                    cards.lying(
                        at + Vec3::Y * 0.4 * left,
                        Vec3::Y,
                        0.3 + left,
                        Shape::Ring,
                        colour,
                    );
                }
                Quat::from_rotation_y(age * 2.0)
            }
            Tool::Sonar => {
                ping(cards, moment, gadget.body.position, age);
                continue;
            }
            Tool::Torpedo => {
                Quat::from_rotation_arc(Vec3::Z, gadget.body.velocity.normalize_or(Vec3::Z))
            }
        };
        // It grows as it leaves the hand, so as not to fill the view.
        let scale = Vec3::splat((at.distance(moment.eye.position) / 1.2).min(1.0));
        let pose = Mat4::from_scale_rotation_translation(scale, turn, at);
        props.draw(render, &format!("tool_{}", gadget.tool.key()), pose, Finish::PLAIN);
    }
}

/// A ring that runs outwards, and then a halo on each chamber of the caves that are still closed.
fn ping(cards: &mut Cards, moment: &Moment, from: Vec3, age: f32) {
    if age < 1.5 {
        let colour = ECHO.extend(0.7 * (1.0 - age / 1.5));
        cards.lying(from - Vec3::Y * 0.9, Vec3::Y, 0.5 + age * PING_SPEED, Shape::Ring, colour);
    }
    let eye = moment.eye.position;
    for chamber in moment.world.caves(false, moment.data).flat_map(|cave| &cave.chambers) {
        let nearness = 0.25 / chamber.at.distance(eye).max(2.0);
        let radius = chamber.radii.min_element() * nearness;
        cards.facing(
            eye.lerp(chamber.at, nearness),
            radius,
            Shape::Ring,
            ECHO.extend(0.3 * moment.echo),
        );
    }
}
