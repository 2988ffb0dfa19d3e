//! What has been brought home: the skeleton in the workshop, and the fish in the aquarium.

use std::{collections::BTreeMap, f32::consts::TAU};

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    finds::luck,
    gpu::RenderContext,
    props::{Finish, Props},
    scenery::shows_over_rim,
};
use crate::{
    data::{BoneId, Find},
    rules::{Event, deck::Stall},
};

/// The plinth's top.
const PLINTH: f32 = 0.3;
const FLIGHT_SECONDS: f32 = 0.7;
/// Bones mounted together set off this far apart.
const STAGGER: f32 = 0.35;

#[derive(Default)]
pub struct Exhibits {
    /// When each newly mounted bone sets off for its place.
    flights: BTreeMap<BoneId, f32>,
}

impl Exhibits {
    pub fn observe(&mut self, events: &[Event], time: f32) {
        self.flights.retain(|_, start| time < *start + 2.0 * FLIGHT_SECONDS);
        for event in events {
            if let Event::Mounted(bone) = *event {
                self.flights.insert(bone, time + self.flights.len() as f32 * STAGGER);
            }
        }
    }

    pub fn draw(&self, props: &mut Props, render: &mut RenderContext, moment: &Moment) {
        let shows = |stall: Stall| {
            moment.eye.may_see(stall.centre() + Vec3::Y * 1.5, 3.2)
                && shows_over_rim(moment, stall.centre(), 2.6)
        };
        // Once the pool is full, they are all in it.
        if moment.world.flood.is_some() {
            return;
        }
        if shows(Stall::Workshop) {
            self.draw_skeleton(props, render, moment);
        }
        if shows(Stall::Catalogue) {
            draw_aquarium(props, render, moment);
        }
    }

    fn draw_skeleton(&self, props: &mut Props, render: &mut RenderContext, moment: &Moment) {
        let (stand, mounted) =
            (Stall::Workshop.centre() + Vec3::Y * PLINTH, &moment.world.stock.mounted);
        // Nothing shows of a bone until it is mounted, so the animal is a surprise.
        if mounted.is_empty() {
            let turn = Quat::from_rotation_y(TAU / 2.0 + 0.5 * moment.time.sin());
            props.draw(
                render,
                "riddle",
                Mat4::from_rotation_translation(turn, stand),
                Finish::PLAIN,
            );
        }
        for &bone in mounted {
            let flown =
                self.flights.get(&bone).map_or(2.0, |start| (moment.time - start) / FLIGHT_SECONDS);
            if flown > 0.0 {
                let shift = Vec3::new(0.0, 1.5, -2.5) * (1.0 - flown).max(0.0).powi(2);
                let tint = Vec4::new(1.0, 1.0, 0.6, (1.0 - (flown - 1.0).abs()).max(0.0));
                let pose =
                    Mat4::from_translation(stand + shift) * Mat4::from_scale(Vec3::splat(0.92));
                props.draw(
                    render,
                    &Find::Bone(bone).name(),
                    pose,
                    Finish { tint, ..Finish::PLAIN },
                );
            }
        }
    }
}

/// Each fish swims its own flattened loop.
fn draw_aquarium(props: &mut Props, render: &mut RenderContext, moment: &Moment) {
    let kinds = &moment.data.kinds;
    for (index, &fish) in moment.world.stock.catalogue.iter().enumerate() {
        let seed = index as u32 * 3;
        let angle = moment.time * (0.2 + 0.2 * luck(seed)) + index as f32 * 2.4;
        let height = 1.0 + 1.45 * (index as f32 * 0.618).fract();
        let reach = 1.0 + 0.55 * luck(seed + 1);
        let at =
            Stall::Catalogue.centre() + Vec3::new(angle.sin() * reach, height, angle.cos() * 0.35);
        let heading = (angle.cos() * reach).atan2(-angle.sin() * 0.35);
        let wag = 0.14 * (moment.time * 6.0 + luck(seed + 2) * TAU).sin();
        let (name, size) = (Find::Fish(fish).name(), kinds.of(Find::Fish(fish)).size * 0.65);
        let pose = Mat4::from_scale_rotation_translation(
            Vec3::splat(size),
            Quat::from_rotation_y(heading + wag),
            at,
        );
        let pose = pose * props.unit(&name);
        props.draw(render, &name, pose, Finish::PLAIN);
    }
}
