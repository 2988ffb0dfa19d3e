//! The gun in the player's hand.

use glam::{Mat4, Quat, Vec3};

use super::{
    Moment,
    gpu::RenderContext,
    props::{Finish, Props},
};
use crate::{
    data::Upgrade,
    game::Game,
    pool::DT,
    rules::{Event, Place, Working},
};

/// The gun is drawn this much nearer than it is, so that it never sinks into the ice.
const NEARNESS: f32 = 0.22;
const MUZZLE: Vec3 = Vec3::new(0.0, 0.0, 0.42);
const COUPLING: Vec3 = Vec3::new(0.0, -0.25, -0.087);

/// Each of these eases between 0 and 1.
pub struct GunView {
    drawn: f32,
    pub jetting: f32,
    pub sucking: f32,
    /// Whether the funnel is out, rather than the tip.
    funnel: f32,
    openness: f32,
    gulp: f32,
    last_was_vacuum: bool,
    spin: f32,
}

/// Where the gun is in one frame.
pub struct Held {
    pub muzzle: Vec3,
    /// Where the hose joins it.
    pub coupling: Vec3,
}

impl GunView {
    pub fn new(game: &Game) -> Self {
        let world = game.world();
        Self {
            drawn: f32::from(is_in_hand(world.player.place)),
            jetting: 0.0,
            sucking: 0.0,
            funnel: 0.0,
            openness: world.gun.openness(),
            gulp: 0.0,
            last_was_vacuum: false,
            spin: 0.0,
        }
    }

    /// Says whether the gun changed its mode.
    pub fn observe(&mut self, game: &Game, events: &[Event]) -> bool {
        let world = game.world();
        let ease = |value: &mut f32, goal: f32, rate: f32| *value += (goal - *value) * rate;
        let (is_jet, is_vacuum) =
            (matches!(world.gun.working, Working::Jet(_)), world.gun.working == Working::Vacuum);
        let was_vacuum = self.last_was_vacuum;
        self.last_was_vacuum = is_vacuum || world.stuck().is_some() || (was_vacuum && !is_jet);
        ease(&mut self.drawn, f32::from(is_in_hand(world.player.place)), 0.1);
        ease(&mut self.jetting, f32::from(is_jet), 0.3);
        ease(&mut self.sucking, f32::from(is_vacuum), 0.18);
        ease(&mut self.funnel, f32::from(self.last_was_vacuum), 0.3);
        ease(&mut self.openness, world.gun.openness(), 0.25);
        ease(&mut self.gulp, 0.0, 0.2);
        self.spin = (self.spin + self.sucking * 16.0 * DT) % std::f32::consts::TAU;
        for event in events {
            match event {
                Event::Swallowed { shade } => {
                    self.gulp = self.gulp.max(0.25 + 0.1 * f32::from(*shade))
                }
                Event::Collected(_) | Event::Stuck(_) | Event::Dropped => self.gulp = 1.0,
                _ => {}
            }
        }
        was_vacuum != self.last_was_vacuum
    }

    pub fn draw(
        &self,
        props: &mut Props,
        render: &mut RenderContext,
        moment: &Moment,
    ) -> Option<Held> {
        let Moment { world, data, eye, .. } = moment;
        if self.drawn < 0.02 || eye.detached > 0.5 {
            return None;
        }
        let pose = self.pose(moment);
        let finish = Finish { nearness: NEARNESS, ..Finish::PLAIN };
        let girth = |share: f32| Mat4::from_scale(Vec3::new(share, share, 1.0));
        props.draw(render, "gun", pose * girth(1.0 + 0.1 * self.gulp), finish);
        let glass = moment.heat_colour().lerp(Vec3::new(0.25, 0.7, 1.0), self.funnel);
        props.draw(
            render,
            "gun_glass",
            pose * girth(1.0 + 0.1 * self.gulp),
            Finish { tint: glass.extend(1.0), ..finish },
        );
        if self.funnel < 0.9 {
            props.draw(
                render,
                "gun_tip",
                pose * girth((0.8 + 0.7 * self.openness) * (1.0 - self.funnel)),
                finish,
            );
        }
        if self.funnel > 0.1 {
            let mouth =
                0.7 + 0.55 * world.stock.value(Upgrade::Nozzle, data).min(2.0) + 0.2 * self.gulp;
            props.draw(
                render,
                "gun_funnel",
                pose * Mat4::from_rotation_z(self.spin) * girth(mouth * self.funnel),
                finish,
            );
        }
        if let Some(find) = world.stuck() {
            let (name, size) = (find.name(), data.kinds.of(find).size * 0.75);
            let turn = Quat::from_rotation_z(0.4 + 0.04 * (moment.time * 9.0).sin())
                * Quat::from_rotation_y(0.5);
            let wedged = Mat4::from_scale_rotation_translation(
                Vec3::splat(size),
                turn,
                MUZZLE + Vec3::Z * 0.1,
            );
            let unit = props.unit(&name);
            props.draw(render, &name, pose * wedged * unit, finish);
        }
        Some(Held {
            muzzle: pose.transform_point3(MUZZLE),
            coupling: pose.transform_point3(COUPLING),
        })
    }

    fn pose(&self, moment: &Moment) -> Mat4 {
        let Moment { eye, time, frame, .. } = moment;
        let strain = if frame.shakes { self.jetting + 0.5 * self.sucking } else { 0.0 };
        let tremble = Vec3::new((time * 71.0).sin(), (time * 89.0).sin(), 0.0) * 0.0012 * strain;
        let sway = Vec3::new(eye.sway.x * 0.009, eye.sway.y * 0.005, 0.0);
        let recoil = Vec3::Z * (0.02 * self.sucking - 0.03 * self.jetting - 0.02 * self.gulp);
        // Upright, the right corner is full of buttons.
        let side = if frame.touch && eye.spread.x < eye.spread.y { 0.6 } else { -1.0 };
        let rest =
            Vec3::new(side * (eye.spread.x * 0.4).min(0.42), -0.38 * eye.spread.y - 0.03, 0.74);
        let at = rest + tremble + sway + recoil - Vec3::Y * (1.0 - self.drawn) * 0.9;
        let aimed = Quat::from_rotation_arc(Vec3::Z, (Vec3::Z * 3.0 - rest).normalize());
        eye.to_world() * Mat4::from_rotation_translation(aimed * Quat::from_rotation_z(-0.08), at)
    }
}

fn is_in_hand(place: Place) -> bool {
    !matches!(place, Place::Deck | Place::Swimming)
}
