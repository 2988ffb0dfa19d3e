//! Fish, bones, objects, minerals and icicles in the pool.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    effects::{Cards, Shape},
    gpu::{Geometry, Part, RenderContext, rgb},
    props::{self, Finish, Props},
    shaders::Shader,
};
use crate::{
    data::{Chamber, Find},
    pool::DT,
    rules::{Event, Item, SEEN_THROUGH, State, Vein},
};

const HOIST_SECONDS: f32 = 2.2;
const ICICLES_A_CHAMBER: u32 = 16;

/// A steady number from 0 to 1 for each seed.
pub fn luck(seed: u32) -> f32 {
    (seed.wrapping_add(7).wrapping_pow(3).wrapping_mul(2_654_435_761) >> 8) as f32 / 16_777_216.0
}

pub struct FindsView {
    icicle: Geometry,
    icicles: Part,
    /// Where the icicles in that part hang.
    hanging: Vec<Vec3>,
    /// Where they would hang if no roof had melted, and the module and open caves that is for.
    roofs: (Vec<Vec3>, (usize, usize)),
    /// The large objects that have just come free: where, and how long ago.
    hoisted: Vec<(Find, Vec3, f32)>,
}

impl FindsView {
    pub fn new(render: &mut RenderContext) -> Self {
        let icicles = Part::of(render, Shader::Prop, Geometry::default());
        icicles.pose(Mat4::IDENTITY);
        Self {
            icicle: props::load("icicle"),
            icicles,
            hanging: Vec::new(),
            roofs: Default::default(),
            hoisted: Vec::new(),
        }
    }

    pub fn observe(&mut self, events: &[Event]) {
        self.hoisted.retain_mut(|(.., age)| {
            *age += DT;
            *age < HOIST_SECONDS
        });
        for event in events {
            if let Event::Uncovered { find, at } = *event {
                self.hoisted.push((find, at, 0.0));
            }
        }
    }

    pub fn draw(
        &mut self,
        props: &mut Props,
        render: &mut RenderContext,
        cards: &mut Cards,
        moment: &Moment,
    ) {
        for item in moment.world.items.iter().filter(|item| item.state != State::Stuck) {
            if moment.eye.may_see(item.body.position, 1.3) {
                draw_item(props, render, cards, moment, item);
            }
        }
        for (_, vein) in moment.world.open_veins() {
            draw_vein(props, render, cards, moment, vein);
        }
        for &(find, at, age) in &self.hoisted {
            // It flashes clean, turns once to be admired, and is whisked up to the deck.
            let (name, leaving) = (find.name(), (age - 1.4).max(0.0));
            let turn = Quat::from_rotation_y(lie(&name) * TAU + age * age * 2.0);
            let scale = Vec3::splat(moment.data.kinds.of(find).size * (1.0 - leaving));
            let at = at + Vec3::Y * (0.25 * age + 9.0 * leaving * leaving);
            let pose = Mat4::from_scale_rotation_translation(scale, turn, at) * props.unit(&name);
            let tint = Vec4::new(1.0, 1.0, 0.7, (0.9 - 2.0 * age).max(0.0));
            props.draw(render, &name, pose, Finish { tint, ..Finish::PLAIN });
        }
        self.hang_icicles(render, moment);
    }

    fn hang_icicles(&mut self, render: &mut RenderContext, moment: &Moment) {
        let Moment { world, data, .. } = moment;
        let open = (world.module, world.caves(true, data).count());
        if self.roofs.1 != open {
            let caves = world.caves(true, data);
            let roofs = caves.flat_map(|cave| {
                cave.chambers.iter().flat_map(|chamber| roof(chamber, |at| cave.outside(at)))
            });
            self.roofs = (roofs.collect(), open);
        }
        let hanging: Vec<Vec3> = self
            .roofs
            .0
            .iter()
            .copied()
            .filter(|&at| world.ice.distance(at + Vec3::Y * 0.1) < 0.0)
            .collect();
        if hanging != self.hanging {
            let mut geometry = Geometry::default();
            for &at in &hanging {
                let luck = luck(at.x.to_bits());
                let scale = Vec3::new(1.0, 0.5 + 0.7 * luck, 1.0);
                geometry.append(
                    &self.icicle,
                    Mat4::from_scale_rotation_translation(
                        scale,
                        Quat::from_rotation_y(luck * 40.0),
                        at,
                    ),
                );
            }
            self.icicles.rewrite(render, geometry);
            self.hanging = hanging;
        }
        self.icicles.show(render, !self.hanging.is_empty());
        let tint = rgb(world.open_module(data).look.ice).extend(0.45);
        Finish { tint, ..Finish::PLAIN }.apply(
            &self.icicles,
            moment.lamp(),
            &moment.gloom,
            Vec3::ZERO,
        );
    }
}

/// Points on a chamber's roof, in a sunflower's spiral.
fn roof(chamber: &Chamber, outside: impl Fn(Vec3) -> f32) -> impl Iterator<Item = Vec3> {
    (0..ICICLES_A_CHAMBER).map(move |index| {
        let reach = 0.85 * ((index as f32 + 0.5) / ICICLES_A_CHAMBER as f32).sqrt();
        let mut at = chamber.at
            + Quat::from_rotation_y(index as f32 * 2.4) * Vec3::X * reach * chamber.radii;
        while outside(at) < 0.0 {
            at.y += 0.03;
        }
        at
    })
}

fn draw_item(
    props: &mut Props,
    render: &mut RenderContext,
    cards: &mut Cards,
    moment: &Moment,
    item: &Item,
) {
    let Moment { world, data, eye, time, .. } = *moment;
    let (name, size) = (item.find.name(), data.kinds.of(item.find).size);
    let at = item.body.between_ticks(moment.frame.blend);
    let (luck, is_large) = (lie(&name), data.kinds.of(item.find).large);
    let mut turn = Quat::from_rotation_y(luck * TAU);
    let mut hop = 0.0;
    match (item.state, item.find) {
        _ if is_large => {}
        (State::Frozen, _) => turn *= Quat::from_rotation_z(0.9 + luck * 0.5),
        (_, Find::Fish(_)) => {
            let flop = (time * 4.5 + luck * TAU).sin();
            hop = flop.abs() * 0.1;
            turn *= Quat::from_rotation_y((time * 17.0).sin() * 0.3)
                * Quat::from_rotation_z(flop * 0.6 + FRAC_PI_2 / 3.0);
        }
        _ => turn *= Quat::from_rotation_x((at.x + at.z) * 0.8).slerp(Quat::IDENTITY, 0.7),
    }
    // What is about to go down the nozzle shrinks, so as not to fill the screen.
    let scale = (at.distance(eye.position) / 1.1).clamp(0.3, 1.0);
    let scale = Vec3::splat(size * if is_large { 1.0 } else { 1.2 * scale });
    let pose =
        Mat4::from_scale_rotation_translation(scale, turn, at + Vec3::Y * hop) * props.unit(&name);
    let is_frozen = item.state == State::Frozen;
    if !is_frozen || size > 0.65 || world.ice.distance(at) > -0.24 {
        props.draw(render, &name, pose, Finish::PLAIN);
    }
    if is_frozen {
        return draw_through_ice(props, render, moment, &name, pose, at);
    }
    let twinkle = (time * 2.2 + luck * TAU).sin().max(0.0);
    let over = Vec3::Y * 0.3 - (at - eye.position).normalize_or_zero() * 0.5;
    cards.facing(at + over * size, 0.16 * twinkle, Shape::Star, Vec3::ONE.extend(0.9));
}

/// A steady number from 0 to 1 for the way that a model lies.
fn lie(name: &str) -> f32 {
    luck(name.bytes().map(u32::from).sum())
}

/// Draws a model again in front of the ice that it is in, if it is near the surface or a sonar is on.
pub fn draw_through_ice(
    props: &mut Props,
    render: &mut RenderContext,
    moment: &Moment,
    name: &str,
    pose: Mat4,
    at: Vec3,
) {
    let (veil, distance) = (moment.veil(at), at.distance(moment.eye.position));
    let clarity = (1.0 - veil / SEEN_THROUGH).max(0.8 * moment.echo);
    if veil > 0.0 && clarity > 0.0 {
        let depths = rgb(moment.world.open_module(moment.data).look.depths);
        let finish = Finish {
            tint: depths.extend(0.5 - 0.45 * clarity),
            nearness: 0.7 * (1.0 - veil / distance),
            opacity: (clarity * 1.3).min(0.85),
        };
        props.draw(render, name, pose, finish);
    }
}

fn draw_vein(
    props: &mut Props,
    render: &mut RenderContext,
    cards: &mut Cards,
    moment: &Moment,
    vein: &Vein,
) {
    if !moment.eye.may_see(vein.at, 1.0) {
        return;
    }
    let name = Find::Mineral(vein.mineral).name();
    cards.facing(vein.at + vein.facing * 0.5, 0.6, Shape::Puff, Vec4::new(0.9, 1.0, 1.0, 0.12));
    let outward = Quat::from_rotation_arc(Vec3::Y, vein.facing);
    let finish = Finish { tint: Vec3::ONE.extend(vein.heat * 0.7), ..Finish::PLAIN };
    for chunk in 0..vein.chunks.min(6) {
        let aside = Quat::from_rotation_y(f32::from(chunk) * 2.2);
        let spread = f32::from(chunk.min(1));
        let shiver = vein.heat * 0.02 * (moment.time * 60.0 + f32::from(chunk)).sin();
        let at = vein.at + outward * aside * Vec3::new(0.26 * spread + shiver, 0.15, 0.0);
        let turn = outward * aside * Quat::from_rotation_z(-0.5 * spread);
        let pose =
            Mat4::from_scale_rotation_translation(Vec3::splat(0.64 - 0.18 * spread), turn, at)
                * props.unit(&name);
        props.draw(render, &name, pose, finish);
        let twinkle = (moment.time * 2.5 + f32::from(chunk) * 2.0).sin().max(0.0);
        cards.facing(at + vein.facing * 0.28, 0.12 * twinkle, Shape::Star, Vec3::ONE.extend(0.9));
    }
}
