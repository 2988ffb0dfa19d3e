//! The cowboy and the cowgirl.

mod acting;
mod aim;

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use self::aim::Aim;
use super::{
    Glow, Glows, Moment, Picture, Shape, colour,
    motion::{LONG_AGO, Track, fade},
};
use crate::{
    camera::{heading, lift, yaw_of},
    data::{DT, Kind, keep_apart},
    game::Game,
    rules::{Cause, Event, Phase},
};

/// He keeps facing his target for this long after a shot.
const AIM_TIME: f32 = 0.45;
const FLASH_TIME: f32 = 0.09;
/// Radians of the run cycle for each unit run.
const STRIDE: f32 = 2.7;
/// How high a saucer holds her feet.
const CARRIED_HEIGHT: f32 = 1.2;
const FEAR_DISTANCE: f32 = 3.2;
/// She turns this far as she falls, so that the camera sees her whole length.
const FAINT_TURN: f32 = 0.85;

pub struct Heroes {
    cowboy: Track,
    girl: Track,
    stride: f32,
    /// From 0 standing to 1 at full speed; negative when he backs away.
    pace: f32,
    /// How far his gun arm is up, from 0 to 1.
    aim: f32,
    /// Hers, from 0 to 1.
    fear: f32,
    /// How far she has ducked, from 0 to 1.
    duck: f32,
    /// How high a saucer has her.
    height: f32,
    girl_stride: f32,
    /// Of his gun arm, in radians.
    elevation: f32,
    swing: f32,
    target: Option<(Kind, Vec2)>,
    fired_at: f32,
    hurt_at: f32,
    cheered_at: f32,
    slung_at: f32,
    ended_at: f32,
}

impl Heroes {
    pub fn new(game: &Game) -> Self {
        let posing = is_posing(game);
        let cowboy = if posing { beside_girl(game, 0.0) } else { game.night().cowboy.at };
        Self {
            cowboy: Track::new(cowboy, if posing { PI } else { 0.0 }),
            girl: Track::new(game.night().girl, PI),
            stride: 0.0,
            pace: 0.0,
            aim: 0.0,
            fear: 0.0,
            duck: 0.0,
            height: if game.night().is_girl_aloft() { CARRIED_HEIGHT } else { 0.0 },
            girl_stride: 0.0,
            elevation: 0.0,
            swing: 0.0,
            target: None,
            fired_at: LONG_AGO,
            hurt_at: LONG_AGO,
            cheered_at: LONG_AGO,
            slung_at: LONG_AGO,
            ended_at: LONG_AGO,
        }
    }

    pub fn cowboy_at(&self, blend: f32) -> Vec2 {
        self.cowboy.at(blend)
    }

    pub fn react(&mut self, event: &Event, game: &Game, now: f32) {
        match *event {
            Event::Fired { target } => (self.fired_at, self.target) = (now, target),
            Event::GirlHurt { .. } => self.hurt_at = now,
            Event::WaveCleared(_) => self.cheered_at = now,
            Event::Hit { cause: Cause::Stone { from }, .. } if from == game.night().girl => {
                self.slung_at = now
            }
            Event::Twisted(_) => self.girl = Track::new(game.night().girl, PI),
            Event::Won | Event::Lost => self.ended_at = now,
            _ => {}
        }
    }

    /// Takes one tick, and says whether a boot touched the floor.
    pub fn follow(&mut self, game: &Game, camera_yaw: f32, now: f32) -> bool {
        let aiming = now - self.fired_at < AIM_TIME;
        let night = game.night();
        let aim =
            aiming.then(|| Aim::at(self.target, night.cowboy.at, self.cowboy.yaw(1.0), night.girl));
        // The arm is in place at once, or the flash would show on its way past her.
        self.aim = if aiming { 1.0 } else { self.aim * (1.0 - 9.0 * DT) };
        if let Some(aim) = aim {
            (self.elevation, self.swing) = (aim.elevation, aim.swing);
        }
        let ducks = aim.is_some_and(|aim| aim.is_near_her) && self.height == 0.0;
        self.duck += (f32::from(ducks) - self.duck) * DT * if ducks { 30.0 } else { 6.0 };
        self.place_cowboy(game, camera_yaw, aim);
        self.place_girl(game, camera_yaw);
        self.advance_stride(game)
    }

    fn place_cowboy(&mut self, game: &Game, camera_yaw: f32, aim: Option<Aim>) {
        let (cowboy, data) = (&game.night().cowboy, game.data());
        if is_posing(game) && aim.is_none() {
            let (from, mark) = (self.cowboy.at(1.0), beside_girl(game, camera_yaw));
            let (way, distance) = (mark - from).normalize_and_length();
            let arena = game.night().arena(data);
            let way = if distance < 0.5 { way } else { arena.way(from, mark, data.cowboy.radius) };
            let next = keep_apart(from + way * distance.min(9.0 * DT), game.night().girl, 0.8);
            let yaw = if distance < 0.01 { camera_yaw + PI } else { yaw_of(way) };
            self.cowboy.follow(next, yaw, 14.0);
        } else if let Some(aim) = aim {
            self.cowboy.face(cowboy.at, aim.yaw);
        } else {
            let turning = if cowboy.velocity.length() > 0.5 { 16.0 } else { 0.0 };
            self.cowboy.follow(cowboy.at, yaw_of(cowboy.heading), turning);
        }
    }

    /// She watches him, and cowers when an alien is upon her.
    fn place_girl(&mut self, game: &Game, camera_yaw: f32) {
        let (night, girl) = (game.night(), game.night().girl);
        let step = girl - self.girl.at(1.0);
        let (yaw, rate) = match (game.in_menu(), step == Vec2::ZERO) {
            (true, _) => (camera_yaw + PI, 4.0),
            (false, true) => (yaw_of(night.cowboy.at - girl), 4.0),
            (false, false) => (yaw_of(step), 12.0),
        };
        self.girl.follow(girl, yaw, rate);
        self.girl_stride = if step == Vec2::ZERO { 0.0 } else { self.girl_stride + 15.0 * DT };
        let is_held = night.enemies.iter().any(|enemy| enemy.has_girl());
        self.height =
            (self.height + DT * if is_held { 1.0 } else { -6.0 }).clamp(0.0, CARRIED_HEIGHT);
        let in_danger = night.enemies.iter().any(|enemy| enemy.at.distance(girl) < FEAR_DISTANCE);
        self.fear += (f32::from(in_danger) - self.fear) * 8.0 * DT;
    }

    fn advance_stride(&mut self, game: &Game) -> bool {
        let velocity = self.cowboy.velocity();
        let backing = velocity.normalize_or_zero().dot(heading(self.cowboy.yaw(1.0))) < -0.3;
        let effort = (velocity.length() / game.data().cowboy.speed).min(1.0);
        self.pace += (if backing { -effort } else { effort } - self.pace) * 16.0 * DT;
        let before = self.stride;
        self.stride = (self.stride + velocity.length().min(9.0) * STRIDE * DT) % TAU;
        (before < PI) != (self.stride < PI)
    }

    pub fn draw(&self, moment: &Moment, picture: &mut Picture) {
        picture.figures.extend([self.cowboy(moment), self.girl(moment)]);
        let (at, cowboy) = (self.cowboy.at(moment.blend), &moment.game.night().cowboy);
        if cowboy.stunned.is_running() && !moment.game.in_menu() {
            dizzy_stars(lift(at, 2.15), moment.now, &mut picture.glows);
        }
        if cowboy.dashing.is_running() && !moment.game.in_menu() {
            let behind = at - cowboy.heading * 2.6;
            let fading = [colour::CYAN * 0.7, Vec3::ZERO];
            for height in [0.4, 0.9, 1.4] {
                picture.glows.beam([lift(at, height), lift(behind, height)], 0.22, fading);
            }
        }
        if self.has_fainted(moment.game) && moment.now - self.ended_at > 0.5 {
            let head = self.girl.at(1.0) - heading(self.girl.yaw(1.0) - FAINT_TURN) * 0.65;
            dizzy_stars(lift(head, 1.0), moment.now, &mut picture.glows);
        }
        let flash = fade(moment.now - self.fired_at, FLASH_TIME);
        if flash > 0.0 {
            let ahead = heading(self.cowboy.yaw(moment.blend) + self.swing);
            let line = lift(ahead * self.elevation.cos(), self.elevation.sin());
            let light = flash * moment.flash;
            picture.flash_light = lift(at + ahead * 1.3, 1.3).extend(light);
            picture.glows.pool(at + ahead * 1.3, 2.4, colour::FIRE * 0.14 * light);
            picture.muzzle_flash = muzzle_flash(line, flash, moment.flash);
        }
    }

    fn has_fainted(&self, game: &Game) -> bool {
        game.night().phase == Phase::Lost && self.height == 0.0
    }
}

/// Whether the pair stand together for the camera.
fn is_posing(game: &Game) -> bool {
    game.at_title() || game.night().phase.is_over()
}

fn beside_girl(game: &Game, camera_yaw: f32) -> Vec2 {
    let (night, data) = (game.night(), game.data());
    let mark = night.girl - heading(camera_yaw).perp() * 1.3 - heading(camera_yaw) * 0.3;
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

/// Stars that circle a dazed head.
pub fn dizzy_stars(above: Vec3, now: f32, glows: &mut Glows) {
    for star in [0.0, 1.0, 2.0] {
        let round = Vec2::from_angle(now * 6.0 + star * TAU / 3.0) * 0.42;
        glows.star(above + lift(round, 0.0), 0.26, colour::GOLD);
    }
}
