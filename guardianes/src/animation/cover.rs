//! Cubes, hay and kegs.

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles};

use super::{
    Figure, Glows, Model, Moment, Picture, colour,
    light::shade,
    motion::{fade, spring, stand},
};
use crate::{
    camera::{Camera, lift, yaw_of},
    data::DT,
    game::Game,
    rules::{Event, Keg, KegState},
};

/// The share of its height that a cube keeps while it would hide the cowboy.
const DUCKED: f32 = 0.12;
/// When the pair pose, a map's cubes duck if they are this near to the camera.
const PORTRAIT_ROOM: f32 = 6.8;
const RISE_TIME: f32 = 0.6;
/// From this near he is shown where a keg would roll.
const KEG_PREVIEW: f32 = 3.6;

#[derive(Default)]
pub struct Cover {
    /// For each cube, from 0 standing to 1 ducked.
    ducked: Vec<f32>,
    /// When a twist last changed it.
    raised_at: Option<f32>,
}

impl Cover {
    pub fn react(&mut self, event: &Event, now: f32) {
        if let Event::Twisted(_) = event {
            self.raised_at = Some(now);
        }
    }

    pub fn follow(&mut self, game: &Game, camera: &Camera) {
        let (night, lens) = (game.night(), camera.lens(1.0, 0.0, 1.0));
        let arena = night.arena(game.data());
        self.ducked.resize(arena.cubes.len(), 0.0);
        for (index, ducked) in self.ducked.iter_mut().enumerate() {
            // A map's cubes are too low to hide him in play, and a ducked one would look like a gap.
            let in_the_way = match night.map(game.data()) {
                None => night.cowboys.iter().any(|it| lens.is_blocked_by(arena, index, it.at)),
                Some(_) => {
                    night.phase.is_over()
                        && arena.cubes[index].at.distance(lens.eye.xz()) < PORTRAIT_ROOM
                }
            };
            *ducked = (*ducked + DT * if in_the_way { 14.0 } else { -4.0 }).clamp(0.0, 1.0);
        }
    }

    pub fn draw(&self, moment: &Moment, picture: &mut Picture) {
        let (game, night) = (moment.game, moment.game.night());
        let arena = night.arena(game.data());
        let risen =
            self.raised_at.map_or(1.0, |at| spring((moment.now - at) / RISE_TIME).max(0.02));
        let (size, height) = (arena.cube_size, arena.cube_height * risen);
        let mut put = |model, at, place| {
            picture
                .figures
                .push(Figure { tint: shade(at, 0.7, game), ..Figure::new(model, place) });
        };
        for (index, cube) in arena.cubes.iter().enumerate() {
            let ducked = self.ducked.get(index).copied().unwrap_or(0.0);
            let scale = Vec3::new(size, height * (1.0 - (1.0 - DUCKED) * ducked), size);
            put(Model::Block, cube.at, stand(lift(cube.at, 0.0), yaw_of(cube.outward), scale));
            if ducked > 0.0 && !game.in_menu() {
                outline(cube.at, cube.outward, (size, height), ducked, &mut picture.glows);
            }
        }
        for bale in &arena.bales {
            put(Model::Bale, bale.at, stand(lift(bale.at, 0.0), 0.0, Vec3::new(1.0, risen, 1.0)));
        }
        if !night.phase.is_over() {
            night.kegs.iter().for_each(|keg| draw_keg(keg, moment, picture));
        }
    }
}

/// The edges of a ducked cube, to show that it still blocks the way.
fn outline(at: Vec2, outward: Vec2, (size, height): (f32, f32), strength: f32, glows: &mut Glows) {
    let mut corner = (outward + outward.perp()) * size / 2.0;
    let light = [colour::CYAN * 0.25 * strength; 2];
    for _ in 0..4 {
        let top = lift(at + corner, height);
        glows.beam([lift(at + corner, 0.0), top], 0.05, light);
        corner = corner.perp();
        glows.beam([top, lift(at + corner, height)], 0.05, light);
    }
}

fn draw_keg(keg: &Keg, moment: &Moment, picture: &mut Picture) {
    let (night, data) = (moment.game.night(), moment.game.data());
    let (home, glows) = (keg.home, &mut picture.glows);
    let reach = data.invasion.keg.kick_radius - data.cowboy.radius;
    let standing = |scale: f32| stand(lift(home, 0.0), moment.now * 0.6, Vec3::splat(scale));
    let place = match keg.state {
        KegState::Ready => {
            glows.ring(home, reach, 0.07, colour::GOLD * 0.4);
            glows.star(lift(home, 1.3), 0.3 + 0.08 * (moment.now * 17.0).sin(), colour::GOLD);
            let cowboy = night.nearest_cowboy(home);
            let (to_keg, distance) = (home - cowboy.at).normalize_and_length();
            let is_heading_there = cowboy.heading.dot(to_keg) > 0.7;
            let heading = if is_heading_there { cowboy.heading } else { to_keg };
            if let Some(target) =
                night.keg_target(home, heading, data).filter(|_| distance < KEG_PREVIEW)
            {
                let (way, far) = (target.at - home).normalize_and_length();
                for dot in 1..far as u8 {
                    glows.pool(
                        home + way * (f32::from(dot) + (moment.now * 3.0).fract()),
                        0.3,
                        colour::GOLD * 0.7,
                    );
                }
            }
            standing(1.0)
        }
        KegState::Rolling { at, way } => {
            glows.beam(
                [lift(at, 0.5), lift(at - way * 2.5, 0.4)],
                0.35,
                [colour::FIRE * 0.7, Vec3::ZERO],
            );
            stand(lift(at, 0.45), yaw_of(way), Vec3::ONE)
                * Affine3A::from_rotation_x(moment.now * 22.0)
                * Affine3A::from_rotation_z(std::f32::consts::FRAC_PI_2)
                * Affine3A::from_translation(Vec3::NEG_Y * 0.5)
        }
        KegState::Spent(left) => {
            let grown = 1.0 - left.share_of(data.invasion.keg.returns);
            glows.ring(home, reach * grown, 0.05, colour::GOLD * 0.15);
            standing(spring(fade(left.seconds(), 0.3)).max(0.01))
        }
    };
    picture.figures.push(Figure::new(Model::Keg, place));
}
