//! One cowboy as he is seen: where he stands, his stride, his aim and his fall.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use super::{aim::Aim, dizzy_stars, is_posing};
use crate::{
    animation::{
        Glow, Moment, Picture, Shape, colour,
        motion::{LONG_AGO, Track, fade},
    },
    camera::{heading, lift, yaw_of},
    data::{DT, Kind, keep_apart},
    game::Game,
    rules::Who,
};

/// He keeps facing his target for this long after a shot.
const AIM_TIME: f32 = 0.45;
const FLASH_TIME: f32 = 0.09;
/// Radians of the run cycle for each unit run.
const STRIDE: f32 = 2.7;

pub struct Actor {
    pub who: Who,
    pub track: Track,
    pub stride: f32,
    /// From 0 standing to 1 at full speed; negative when he backs away.
    pub pace: f32,
    /// How far his gun arm is up, from 0 to 1.
    pub aim: f32,
    /// Of his gun arm, in radians.
    pub elevation: f32,
    pub swing: f32,
    /// From 0 on his feet to 1 on his back.
    pub fall: f32,
    pub fired_at: f32,
    pub target: Option<(Kind, Vec2)>,
    /// Whether she should duck.
    pub aims_near_her: bool,
}

impl Actor {
    pub fn new(who: Who, game: &Game) -> Self {
        let (cowboy, posing) = (&game.night().cowboys[who], is_posing(game));
        let (at, yaw) = if posing { (beside_girl(who, game, 0.0), PI) } else { (cowboy.at, 0.0) };
        Self {
            who,
            track: Track::new(at, yaw),
            stride: 0.0,
            pace: 0.0,
            aim: 0.0,
            elevation: 0.0,
            swing: 0.0,
            fall: f32::from(cowboy.is_fallen() && !posing),
            fired_at: LONG_AGO,
            target: None,
            aims_near_her: false,
        }
    }

    /// Takes one tick, and says whether a boot touched the floor.
    pub fn follow(&mut self, game: &Game, camera_yaw: f32, now: f32) -> bool {
        let (night, aiming) = (game.night(), now - self.fired_at < AIM_TIME);
        let cowboy = &night.cowboys[self.who];
        let aim = aiming.then(|| Aim::at(self.target, cowboy.at, self.track.yaw(1.0), night.girl));
        // The arm is in place at once, or the flash would show on its way past her.
        self.aim = if aiming { 1.0 } else { self.aim * (1.0 - 9.0 * DT) };
        if let Some(aim) = aim {
            (self.elevation, self.swing) = (aim.elevation, aim.swing);
        }
        self.aims_near_her = aim.is_some_and(|aim| aim.is_near_her);
        let is_down = cowboy.is_fallen() && !is_posing(game);
        self.fall = (self.fall + DT * if is_down { 4.0 } else { -6.0 }).clamp(0.0, 1.0);
        self.place(game, camera_yaw, aim);
        self.advance_stride(game)
    }

    fn place(&mut self, game: &Game, camera_yaw: f32, aim: Option<Aim>) {
        let (cowboy, data) = (&game.night().cowboys[self.who], game.data());
        if is_posing(game) && aim.is_none() {
            let (from, mark) = (self.track.at(1.0), beside_girl(self.who, game, camera_yaw));
            let (way, distance) = (mark - from).normalize_and_length();
            let arena = game.night().arena(data);
            let way = if distance < 0.5 { way } else { arena.way(from, mark, data.cowboy.radius) };
            let next = keep_apart(from + way * distance.min(9.0 * DT), game.night().girl, 0.8);
            let yaw = if distance < 0.01 { camera_yaw + PI } else { yaw_of(way) };
            self.track.follow(next, yaw, 14.0);
        } else if let Some(aim) = aim {
            self.track.face(cowboy.at, aim.yaw);
        } else {
            let turning = if cowboy.velocity.length() > 0.5 { 16.0 } else { 0.0 };
            self.track.follow(cowboy.at, yaw_of(cowboy.heading), turning);
        }
    }

    fn advance_stride(&mut self, game: &Game) -> bool {
        let velocity = self.track.velocity();
        let backing = velocity.normalize_or_zero().dot(heading(self.track.yaw(1.0))) < -0.3;
        let effort = (velocity.length() / game.data().cowboy.speed).min(1.0);
        self.pace += (if backing { -effort } else { effort } - self.pace) * 16.0 * DT;
        let before = self.stride;
        self.stride = (self.stride + velocity.length().min(9.0) * STRIDE * DT) % TAU;
        (before < PI) != (self.stride < PI)
    }

    pub fn draw_glows(&self, moment: &Moment, picture: &mut Picture) {
        let (at, cowboy) = (self.track.at(moment.blend), &moment.game.night().cowboys[self.who]);
        if cowboy.stunned.is_running() && !moment.game.in_menu() {
            let head = at - heading(self.track.yaw(moment.blend)) * 0.7 * self.fall;
            dizzy_stars(lift(head, 2.15 - 1.1 * self.fall), moment.now, &mut picture.glows);
        }
        if cowboy.dashing.is_running() && !moment.game.in_menu() {
            let behind = at - cowboy.heading * 2.6;
            let fading = [colour::CYAN * 0.7, Vec3::ZERO];
            for height in [0.4, 0.9, 1.4] {
                picture.glows.beam([lift(at, height), lift(behind, height)], 0.22, fading);
            }
        }
        let flash = fade(moment.now - self.fired_at, FLASH_TIME);
        if flash > 0.0 {
            let ahead = heading(self.track.yaw(moment.blend) + self.swing);
            let line = lift(ahead * self.elevation.cos(), self.elevation.sin());
            let light = flash * moment.flash;
            if light > picture.flash_light.w {
                picture.flash_light = lift(at + ahead * 1.3, 1.3).extend(light);
            }
            picture.glows.pool(at + ahead * 1.3, 2.4, colour::FIRE * 0.14 * light);
            picture.muzzle_flashes[self.who.index()] = muzzle_flash(line, flash, moment.flash);
        }
    }
}

fn beside_girl(who: Who, game: &Game, camera_yaw: f32) -> Vec2 {
    let (night, data) = (game.night(), game.data());
    let left = match who {
        Who::First => 1.3,
        Who::Second => -1.4,
    };
    let mark = night.girl - heading(camera_yaw).perp() * left - heading(camera_yaw) * 0.3;
    night.arena(data).settle(mark, data.cowboy.radius)
}

fn muzzle_flash(ahead: Vec3, size: f32, brightness: f32) -> Vec<Glow> {
    let glow = |shape, distance: f32, radius: f32, colour: Vec3| Glow {
        shape,
        at: ahead * distance,
        radius: radius * (0.7 + 0.5 * size),
        colour: colour * brightness,
    };
    vec![
        glow(Shape::Star, 0.25, 0.6, colour::GOLD),
        glow(Shape::Soft, 0.22, 0.24, colour::WHITE),
        glow(Shape::Soft, 0.45, 0.36, colour::FIRE),
        glow(Shape::Soft, 0.75, 0.2, colour::FIRE),
    ]
}
