//! The cowboy and the cowgirl.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Affine3A, Vec2, Vec3};

use super::{
    Figure, Glow, Glows, Joint, Model, Moment, Picture, Pose, Shape, colour,
    motion::{DT, LONG_AGO, Track, arch, ease_out, fade, stretch},
};
use crate::{
    camera::{heading, lift, yaw_of},
    sim::{Cause, Event, Game, Phase},
};

/// He keeps facing his target for this long after a shot.
const AIM_TIME: f32 = 0.45;
const FLASH_TIME: f32 = 0.09;
/// Radians of the run cycle for each unit run.
const STRIDE: f32 = 2.7;
const CHEER_TIME: f32 = 1.5;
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
    target: Option<Vec2>,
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
            girl: Track::new(game.data().girl.at, PI),
            stride: 0.0,
            pace: 0.0,
            aim: 0.0,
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

    pub fn react(&mut self, event: &Event, now: f32) {
        match *event {
            Event::Fired { target } => (self.fired_at, self.target) = (now, target),
            Event::GirlHurt { .. } => self.hurt_at = now,
            Event::WaveCleared(_) => self.cheered_at = now,
            Event::Hit { cause: Cause::Slingshot, .. } => self.slung_at = now,
            Event::Won | Event::Lost => self.ended_at = now,
            _ => {}
        }
    }

    /// Takes one tick, and says whether a boot touched the floor.
    pub fn follow(&mut self, game: &Game, camera_yaw: f32, now: f32) -> bool {
        let (night, girl) = (game.night(), game.data().girl.at);
        let aiming = now - self.fired_at < AIM_TIME;
        if is_posing(game) && !aiming {
            let (from, mark) = (self.cowboy.at(1.0), beside_girl(game, camera_yaw));
            let yaw = if from == mark { camera_yaw + PI } else { yaw_of(mark - from) };
            self.cowboy.follow(from.move_towards(mark, 8.0 * DT), yaw, 14.0);
        } else if let Some(target) = self.target.filter(|_| aiming) {
            self.cowboy.follow(night.cowboy.at, yaw_of(target - night.cowboy.at), 60.0);
        } else if night.cowboy.velocity.length() > 0.5 {
            self.cowboy.follow(night.cowboy.at, yaw_of(night.cowboy.heading), 16.0);
        } else {
            self.cowboy.follow(night.cowboy.at, self.cowboy.yaw(1.0), 0.0);
        }
        let watched =
            if game.in_menu() { heading(camera_yaw + PI) } else { night.cowboy.at - girl };
        self.girl.follow(girl, yaw_of(watched), 4.0);

        let (way, speed) = self.cowboy.velocity().normalize_and_length();
        let backing = way.dot(heading(self.cowboy.yaw(1.0))) < -0.3;
        let pace = (speed / game.data().cowboy.speed).min(1.0) * if backing { -1.0 } else { 1.0 };
        self.pace += (pace - self.pace) * 16.0 * DT;
        self.aim = if aiming { (self.aim + 0.5).min(1.0) } else { self.aim * (1.0 - 9.0 * DT) };
        let before = self.stride;
        self.stride = (self.stride + speed.min(9.0) * STRIDE * DT) % TAU;
        (before < PI) != (self.stride < PI)
    }

    pub fn draw(&self, moment: &Moment, picture: &mut Picture) {
        picture.figures.extend([self.cowboy(moment), self.girl(moment)]);
        let (at, cowboy) = (self.cowboy.at(moment.blend), &moment.game.night().cowboy);
        if cowboy.stunned.is_running() && !moment.game.in_menu() {
            dizzy_stars(lift(at, 2.15), moment.now, &mut picture.glows);
        }
        if cowboy.dashing.is_running() {
            let behind = at - cowboy.heading * 2.6;
            let fading = [colour::CYAN * 0.7, Vec3::ZERO];
            for height in [0.4, 0.9, 1.4] {
                picture.glows.beam([lift(at, height), lift(behind, height)], 0.22, fading);
            }
        }
        if moment.game.night().phase == Phase::Lost && moment.now - self.ended_at > 0.5 {
            let head = self.girl.at(1.0) - heading(self.girl.yaw(1.0) - FAINT_TURN) * 0.65;
            dizzy_stars(lift(head, 1.0), moment.now, &mut picture.glows);
        }
        let flash = fade(moment.now - self.fired_at, FLASH_TIME);
        if flash > 0.0 {
            let ahead = heading(self.cowboy.yaw(moment.blend));
            let light = flash * moment.flash;
            picture.flash_light = lift(at + ahead * 1.3, 1.3).extend(light);
            picture.glows.pool(at + ahead * 1.3, 2.4, colour::FIRE * 0.14 * light);
            picture.muzzle_flash = muzzle_flash(lift(ahead, 0.0), flash, moment.flash);
        }
    }

    fn cowboy(&self, moment: &Moment) -> Figure {
        let (now, night) = (moment.now, moment.game.night());
        let mut figure = Figure::new(Model::Cowboy, self.cowboy.place(moment.blend));
        let pose = &mut figure.pose;
        breathe(pose, now);
        let (swing, effort) = (self.stride.sin() * self.pace, self.pace.abs());
        let bounce = self.stride.sin().abs() * effort;
        pose.stride(swing * 0.95).turn(Joint::Body, 0.2 * self.pace, swing * 0.15, 0.0);
        pose.turn(Joint::ArmLeft, -swing, 0.0, 0.12).turn(Joint::Head, -0.15 * self.pace, 0.0, 0.0);
        pose.turn(Joint::ArmRight, (swing * 0.8 - 0.25) * (1.0 - self.aim), 0.0, 0.0);
        pose.raise(Joint::Hat, 0.04 * bounce);

        let kick = fade(now - self.fired_at, 0.2).powi(2);
        pose.turn(
            Joint::ArmRight,
            -(FRAC_PI_2 + 0.2 * self.pace) * self.aim - 0.3 * kick,
            0.0,
            0.0,
        );
        pose.turn(Joint::Gun, -0.5 * kick, 0.0, 0.0).turn(Joint::Hat, -0.15 * kick, 0.0, 0.0);
        pose.turn(Joint::Body, -0.1 * kick, 0.0, 0.0);

        let still = (1.0 - effort) * (1.0 - self.aim);
        if night.phase == Phase::Lost {
            pose.turn(Joint::Body, 0.12 * still, -0.4 * still, 0.0);
            pose.turn(Joint::Head, 0.05 * still, 0.2 * (now * 2.5).sin() * still, 0.0);
            pose.turn(Joint::Hat, -0.25 * still, 0.0, 0.0).turn(
                Joint::ArmLeft,
                -0.9 * still,
                0.0,
                0.3,
            );
            pose.frown();
        } else if is_posing(moment.game) {
            twirl_gun(pose, now, still);
        } else if night.cowboy.stunned.is_running() {
            pose.turn(Joint::Body, 0.25 * (now * 9.0).cos(), 0.0, 0.25 * (now * 9.0).sin());
            pose.arms(0.0, 0.7);
        } else if night.cowboy.dashing.is_running() {
            pose.turn(Joint::Body, 0.5, 0.0, 0.0);
            pose.turn(Joint::Hat, -0.4, 0.0, 0.0);
        }
        figure.place *= hop(0.1 * bounce, 0.07 * (bounce - 0.5 * effort) - 0.04 * kick);
        figure
    }

    fn girl(&self, moment: &Moment) -> Figure {
        let (now, night) = (moment.now, moment.game.night());
        let mut figure = Figure::new(Model::Cowgirl, self.girl.place(moment.blend));
        if night.phase == Phase::Lost {
            faint(&mut figure, now - self.ended_at);
            return figure;
        }
        let pose = &mut figure.pose;
        breathe(pose, now + 0.7);
        pose.turn(Joint::Head, 0.0, 0.2 * (now * 0.8).sin(), 0.06 * (now * 1.3).sin());
        pose.tufts(0.0, 0.1 * (now * 2.1).sin());
        let flinch = arch(now - self.hurt_at + 0.04, 0.38);
        pose.turn(Joint::Body, -0.3 * flinch, 0.0, 0.0).turn(Joint::Head, 0.35 * flinch, 0.0, 0.0);
        if flinch > 0.0 {
            pose.frown().shut_eyes(flinch);
        }
        pose.arms(-2.0 * flinch, 0.15).raise(Joint::Hat, 0.18 * flinch);
        pose.turn(Joint::ArmRight, -1.5 * fade(now - self.slung_at, 0.4).sqrt(), 0.0, 0.0);
        figure.tint = colour::PINK.extend(0.65 * moment.flash * fade(now - self.hurt_at, 0.22));

        let joy = match night.phase {
            Phase::Won => ease_out(3.0 * (now - self.ended_at)),
            _ => (3.0 * arch(now - self.cheered_at, CHEER_TIME)).min(1.0),
        };
        let jump = (now * 6.3).cos().abs() * joy;
        pose.arms(0.0, (1.45 + 0.45 * jump) * joy).raise(Joint::Hat, 0.1 * jump);
        pose.tufts(0.5 * jump, 0.0).stride(0.35 * jump);
        if moment.game.at_title() {
            pose.turn(Joint::ArmLeft, -0.3, 0.0, 1.65 + 0.25 * (now * 6.0).sin());
        }
        figure.place *= hop(0.4 * jump, 0.12 * (jump - 0.4 * joy) - 0.14 * flinch);
        figure
    }
}

/// Whether the pair stand together for the camera.
fn is_posing(game: &Game) -> bool {
    game.at_title() || game.night().phase.is_over()
}

fn beside_girl(game: &Game, camera_yaw: f32) -> Vec2 {
    game.data().girl.at - heading(camera_yaw).perp() * 1.3 - heading(camera_yaw) * 0.3
}

fn breathe(pose: &mut Pose, now: f32) {
    let breath = (now * 2.4).sin();
    pose.shut_eyes(arch((now + 1.5) % 3.7, 0.16));
    pose.raise(Joint::Body, 0.012 * breath).arms(0.0, 0.04 + 0.03 * breath);
}

/// The revolver held up beside his hat, with a spin now and then.
fn twirl_gun(pose: &mut Pose, now: f32, amount: f32) {
    pose.turn(Joint::ArmRight, -1.7 * amount, -0.7 * amount, 0.0);
    let spin = ease_out((now % 3.5 - 2.6) / 0.8) * 2.0 * TAU;
    pose.turn(Joint::Gun, -0.7 * amount - spin, 0.0, 0.0);
    pose.turn(Joint::Head, 0.0, 0.15 * (now * 0.7).sin(), 0.08 * amount);
}

/// She topples backwards, bounces once and loses her hat.
fn faint(figure: &mut Figure, age: f32) {
    let fall = (age / 0.45).min(1.0).powi(2) - 0.12 * arch(age - 0.45, 0.25);
    let pose = figure.pose.arms(0.0, 1.1 * fall).stride(0.15 * fall).shut_eyes(1.0).frown();
    pose.turn(Joint::Head, 0.3 * fall, 0.0, 0.0);
    pose.turn(Joint::Hat, 1.2 * fall, 0.0, 0.0)
        .shift(Joint::Hat, Vec3::new(0.0, 0.4, -0.55) * fall);
    figure.place *= Affine3A::from_rotation_y(-FAINT_TURN * fall)
        * Affine3A::from_translation(Vec3::new(0.0, 0.3, 0.6) * fall)
        * Affine3A::from_rotation_x(-1.5 * fall);
}

fn hop(height: f32, stretched: f32) -> Affine3A {
    Affine3A::from_translation(Vec3::Y * height) * Affine3A::from_scale(stretch(stretched))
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
