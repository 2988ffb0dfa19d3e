//! Their animations, layered on one pose.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec3};

use super::{Actor, FAINT_TURN, Heroes, is_posing};
use crate::{
    animation::{
        Figure, Joint, Model, Moment, Pose, colour,
        motion::{arch, ease_out, fade, stretch},
    },
    rules::Phase,
};

const CHEER_TIME: f32 = 1.5;

impl Actor {
    pub(super) fn figure(&self, moment: &Moment) -> Figure {
        let (now, night) = (moment.now, moment.game.night());
        let mut figure = Figure::new(Model::Cowboy(self.who), self.track.place(moment.blend));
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
            -(FRAC_PI_2 + self.elevation + 0.2 * self.pace) * self.aim - 0.3 * kick,
            self.swing * self.aim,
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
        } else if self.fall > 0.0 {
            pose.arms(0.0, 1.1 * self.fall).stride(0.15 * self.fall).shut_eyes(self.fall).frown();
        } else if night.cowboys[self.who].stunned.is_running() {
            pose.turn(Joint::Body, 0.25 * (now * 9.0).cos(), 0.0, 0.25 * (now * 9.0).sin());
            pose.arms(0.0, 0.7);
        } else if night.cowboys[self.who].dashing.is_running() {
            pose.turn(Joint::Body, 0.5, 0.0, 0.0);
            pose.turn(Joint::Hat, -0.4, 0.0, 0.0);
        }
        figure.place *= hop(0.1 * bounce, 0.07 * (bounce - 0.5 * effort) - 0.04 * kick);
        if self.fall > 0.0 {
            figure.place *= Affine3A::from_translation(Vec3::new(0.0, 0.3, 0.6) * self.fall)
                * Affine3A::from_rotation_x(-1.5 * self.fall * self.fall);
        }
        figure
    }
}

impl Heroes {
    pub(super) fn girl(&self, moment: &Moment) -> Figure {
        let (now, night) = (moment.now, moment.game.night());
        let mut figure = Figure::new(Model::Cowgirl, self.girl.place(moment.blend));
        if self.has_fainted(moment.game) {
            faint(&mut figure, now - self.ended_at);
            return figure;
        }
        let pose = &mut figure.pose;
        breathe(pose, now + 0.7);
        pose.turn(Joint::Head, 0.0, 0.2 * (now * 0.8).sin(), 0.06 * (now * 1.3).sin());
        pose.tufts(0.0, 0.1 * (now * 2.1).sin());
        let flinch = arch(now - self.hurt_at + 0.04, 0.38);
        pose.turn(Joint::Body, -0.3 * flinch, 0.0, 0.0).turn(Joint::Head, 0.35 * flinch, 0.0, 0.0);
        if flinch > 0.0 || self.fear > 0.5 {
            pose.frown().shut_eyes(flinch);
        }
        pose.turn(Joint::Body, 0.0, 0.0, 0.04 * self.fear * (now * 30.0).sin());
        pose.arms(-(2.0 * flinch).max(1.7 * self.fear), 0.15 - 0.5 * self.fear)
            .raise(Joint::Hat, 0.18 * flinch);
        pose.turn(Joint::ArmRight, -1.5 * fade(now - self.slung_at, 0.4).sqrt(), 0.0, 0.0);
        figure.tint = colour::PINK.extend(0.65 * moment.flash * fade(now - self.hurt_at, 0.22));

        let joy = match night.phase {
            Phase::Won => ease_out(3.0 * (now - self.ended_at)),
            Phase::Ready
            | Phase::Fighting
            | Phase::Resting(_)
            | Phase::Choosing(_)
            | Phase::Lost => (3.0 * arch(now - self.cheered_at, CHEER_TIME)).min(1.0),
        };
        let jump = (now * 6.3).cos().abs() * joy;
        pose.arms(0.0, (1.45 + 0.45 * jump) * joy).raise(Joint::Hat, 0.1 * jump);
        pose.tufts(0.5 * jump, 0.0).stride(0.35 * jump);
        if moment.game.at_title() {
            pose.turn(Joint::ArmLeft, -0.3, 0.0, 1.65 + 0.25 * (now * 6.0).sin());
        }
        let kicking = self.height * (now * 11.0).sin();
        pose.stride(0.9 * self.girl_stride.sin() + 0.5 * kicking)
            .arms(0.0, self.height + 0.3 * kicking);
        pose.turn(Joint::Body, 0.45 * self.duck, 0.0, 0.0)
            .arms(-1.6 * self.duck * (1.0 - self.fear), 0.0);
        let squash = 0.12 * (jump - 0.4 * joy) - 0.14 * flinch - 0.25 * self.duck;
        figure.place *= hop(0.4 * jump + self.height + 0.08 * self.girl_stride.sin().abs(), squash);
        figure
    }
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
