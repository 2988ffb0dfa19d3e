//! The full pool: its water, the fish that follow the swimmer, and what floats.

use std::f32::consts::TAU;

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    effects::{Cards, Shape},
    finds::luck,
    gpu::{Geometry, Part, RenderContext},
    props::{Finish, Props},
    shaders::Shader,
};
use crate::{
    data::Find,
    game::Game,
    pool::{DT, HALF, within_walls},
    rules::Place,
};

/// The lost objects that float.
const FLOATING: [&str; 4] = ["duck", "pedalo", "flip_flop", "parasol"];
/// A fish comes no closer to the eyes than this.
const SHY: f32 = 1.1;

pub struct Swimming {
    surface: Part,
    /// The height that the surface was built at.
    level: f32,
    /// The place and velocity of each fish of the catalogue, in its order.
    shoal: Vec<(Vec3, Vec3)>,
}

impl Swimming {
    pub fn new(render: &mut RenderContext) -> Self {
        Self {
            surface: Part::of(render, Shader::Water, Geometry::default()),
            level: 0.0,
            shoal: Vec::new(),
        }
    }

    /// Each fish circles a point in front of the swimmer, at its own distance and pace.
    pub fn observe(&mut self, game: &Game) {
        let world = game.world();
        let Some(level) = world.flood else { return self.shoal.clear() };
        let (eye, time) = (world.player.eye(), (world.ticks % 216_000) as f32 * DT);
        let centre = match world.player.place {
            // They lag, so they make for where the swimmer is going.
            Place::Swimming => {
                within_walls(eye + world.player.aim() * 2.4 + world.player.velocity, 1.3)
            }
            _ => Vec3::Y * (level - 1.6),
        };
        let goal = |index: u32| {
            let angle = time * (0.25 + 0.3 * luck(index)) + index as f32 * 2.4;
            let reach = 0.7 + 1.3 * luck(index + 40);
            let at = centre
                + Vec3::new(
                    angle.sin() * reach,
                    2.4 * ((index as f32 * 0.618).fract() - 0.5),
                    angle.cos() * reach,
                );
            within_walls(at, 0.6).with_y(at.y.min(level - 0.4).max(world.ice.floor() + 0.4))
        };
        for index in self.shoal.len()..world.stock.catalogue.len() {
            self.shoal.push((goal(index as u32), Vec3::Z));
        }
        for (index, (at, velocity)) in self.shoal.iter_mut().enumerate() {
            let (away, distance) = (*at - eye).normalize_and_length();
            let wish = (goal(index as u32) - *at).clamp_length_max(4.0)
                + away * 6.0 * (SHY - distance).max(0.0);
            *velocity += (wish - *velocity) * 0.05;
            *at = within_walls(*at + *velocity * DT, 0.4);
            at.y = at.y.min(level - 0.2);
        }
    }

    pub fn draw(
        &mut self,
        props: &mut Props,
        render: &mut RenderContext,
        cards: &mut Cards,
        moment: &Moment,
    ) {
        let Moment { world, data, eye, time, .. } = *moment;
        let Some(level) = world.flood else { return self.surface.show(render, false) };
        if std::mem::replace(&mut self.level, level) != level {
            let mut surface = Geometry::default();
            surface.panel(Vec3::Y * level, Vec3::Z * HALF.y, Vec3::X * HALF.x);
            self.surface.rewrite(render, surface);
        }
        self.surface.show(render, true);
        self.surface.set(&[("lamp", moment.lamp())]);
        for (&fish, &(at, velocity)) in world.stock.catalogue.iter().zip(&self.shoal) {
            let (name, size) = (Find::Fish(fish).name(), data.kinds.of(Find::Fish(fish)).size);
            if eye.may_see(at, size) {
                let wag = 0.2 * (time * 7.0 + size * 40.0).sin();
                let turn = Quat::from_rotation_y(velocity.x.atan2(velocity.z) + wag)
                    * Quat::from_rotation_x(-0.5 * velocity.normalize_or_zero().y);
                let pose = Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at)
                    * props.unit(&name);
                props.draw(render, &name, pose, Finish::PLAIN);
            }
        }
        draw_fossil(props, render, moment, level);
        draw_floats(props, render, moment, level);
        if eye.position.y < level {
            draw_bubbles(cards, moment, level);
        }
    }
}

/// The fossil has left its plinth, and does lengths.
fn draw_fossil(props: &mut Props, render: &mut RenderContext, moment: &Moment, level: f32) {
    let angle = moment.time * 0.22;
    let height = (level - 6.5 + 3.0 * (angle * 0.4).sin()).max(moment.world.ice.floor());
    let at = Vec3::new(angle.sin() * 2.9, height, angle.cos() * 2.1);
    let pose =
        Mat4::from_scale_rotation_translation(Vec3::splat(0.8), Quat::from_rotation_y(angle), at);
    if !moment.eye.may_see(at + Vec3::Y, 3.0) {
        return;
    }
    for (index, &bone) in moment.world.stock.mounted.iter().enumerate() {
        let sway = Mat4::from_rotation_x(0.05 * (moment.time * 2.0 + index as f32).sin());
        props.draw(render, &Find::Bone(bone).name(), pose * sway, Finish::PLAIN);
    }
}

fn draw_floats(props: &mut Props, render: &mut RenderContext, moment: &Moment, level: f32) {
    let found = moment
        .world
        .stock
        .objects
        .iter()
        .filter(|id| FLOATING.contains(&id.0.to_string().as_str()));
    for (index, &id) in found.enumerate() {
        let (name, size) = (Find::Object(id).name(), moment.data.kinds.of(Find::Object(id)).size);
        let drift = moment.time * 0.3 + index as f32 * 1.7;
        let x = [-3.4, 3.2, 2.4, -2.6][index % 4] + 0.3 * drift.sin();
        let at = Vec3::new(x, level + size * 0.25, [1.8, -2.0, 2.2, -2.2][index % 4]);
        let turn =
            Quat::from_rotation_y(drift * 0.5) * Quat::from_rotation_z(0.06 * (drift * 5.0).sin());
        let pose =
            Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at) * props.unit(&name);
        props.draw(render, &name, pose, Finish::PLAIN);
    }
}

/// Bubbles rise all round, through shafts of sunlight.
fn draw_bubbles(cards: &mut Cards, moment: &Moment, level: f32) {
    let spot = |seed: u32| Vec3::new((luck(seed) - 0.5) * 9.0, 0.0, (luck(seed + 500) - 0.5) * 7.0);
    for seed in 0..70 {
        let risen = moment.time * (0.5 + 0.5 * luck(seed + 90)) + luck(seed + 200) * 8.0;
        let y = moment.eye.position.y - 4.0 + (risen - moment.eye.position.y).rem_euclid(8.0);
        let at = spot(seed).with_y(y) + Vec3::X * 0.06 * (risen * TAU).sin();
        if y < level {
            cards.facing(
                at,
                0.02 + 0.04 * luck(seed + 300),
                Shape::Bubble,
                Vec4::new(0.85, 1.0, 1.0, 0.6),
            );
        }
    }
    for seed in 0..6 {
        let top = spot(seed + 700).with_y(level);
        let light = Vec3::new(0.8, 1.0, 1.0);
        let opacity = 0.1 + 0.05 * (moment.time * 0.7 + seed as f32).sin();
        let bottom = top + Vec3::new(-1.5, -10.0, 1.4);
        cards.stream(&[
            (top, 0.15, 0.6, light.extend(opacity)),
            (bottom, 0.6, 0.6, light.extend(0.0)),
        ]);
    }
}
