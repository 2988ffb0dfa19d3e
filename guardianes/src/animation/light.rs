//! The floor's colour, the dark of a blackout, its lanterns, and the dawn.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use super::{Figure, Model, Moment, Picture, colour, motion::stand};
use crate::{
    camera::lift,
    data::{DT, NightNumber, Sky},
    game::Game,
    rules::{Lantern, Night, Phase},
};

const NAVY: Vec3 = Vec3::new(0.006, 0.019, 0.085);
const DAWN: Vec3 = Vec3::new(0.16, 0.06, 0.04);
const GLOOM: Vec3 = Vec3::new(0.002, 0.003, 0.012);
const WARM: Vec3 = Vec3::new(1.0, 0.55, 0.16);
/// A lantern gutters for this many seconds before it goes out.
const GUTTER_TIME: f32 = 4.0;

pub struct Light {
    floor: Vec4,
    /// From 0 to 1.
    dawn: f32,
}

impl Light {
    pub fn new(game: &Game) -> Self {
        Self { floor: floor_of(game), dawn: is_dawn(game.night()).into() }
    }

    pub fn follow(&mut self, game: &Game) {
        self.floor = self.floor.lerp(floor_of(game), 3.0 * DT);
        self.dawn = if is_dawn(game.night()) { (self.dawn + 0.4 * DT).min(1.0) } else { 0.0 };
    }

    pub fn floor(&self) -> Vec4 {
        self.floor
    }

    pub fn draw(&self, moment: &Moment, cowboys: &[Vec2], picture: &mut Picture) {
        let (night, data) = (moment.game.night(), moment.game.data());
        for &cowboy in cowboys.iter().filter(|_| night.sky(data) == Sky::Dark) {
            let radius = data.invasion.lantern.own_radius;
            picture.glows.pool(cowboy, radius * 1.7, WARM * 0.09);
            picture.glows.ring(cowboy, radius, 0.07, WARM * 0.16);
        }
        night.lanterns.iter().for_each(|lantern| draw_lantern(lantern, moment, picture));
        if self.dawn > 0.0 {
            let ahead = picture.lens.forward.xz().normalize_or(Vec2::Y);
            let sun = lift(ahead * 105.0 + ahead.perp() * 18.0, 13.0 * self.dawn - 3.0);
            picture.glows.soft(sun, 34.0, colour::FIRE * 0.5 * self.dawn);
            picture.glows.soft(sun, 20.0, colour::GOLD * self.dawn);
            picture.glows.ball(sun, 7.0, colour::GOLD * 2.0 * self.dawn);
        }
    }
}

/// The tint of a figure at a place: `depth` of the dark, if no light reaches it.
pub fn shade(at: Vec2, depth: f32, game: &Game) -> Vec4 {
    let (night, data) = (game.night(), game.data());
    if night.sky(data) != Sky::Dark || night.phase.is_over() {
        return Vec4::ZERO;
    }
    let numbers = &data.invasion.lantern;
    let burning = night.lanterns.iter().filter(|lantern| lantern.burning.is_running());
    let beyond = burning.map(|lantern| lantern.at.distance(at) - numbers.radius);
    let own = night.cowboys.iter().map(|cowboy| cowboy.at.distance(at) - numbers.own_radius);
    let beyond = beyond.chain(own).fold(f32::INFINITY, f32::min);
    GLOOM.extend(depth * (2.0 * beyond).clamp(0.0, 1.0))
}

pub fn is_dawn(night: &Night) -> bool {
    night.phase == Phase::Won && night.mode.night() == Some(NightNumber::LAST)
}

fn floor_of(game: &Game) -> Vec4 {
    let (night, data) = (game.night(), game.data());
    let colour = night.setting.map_or(NAVY, |number| data.night(number).floor);
    let lamps = if night.sky(data) == Sky::Dark { 0.05 } else { 1.0 };
    if is_dawn(night) { DAWN } else { colour }.extend(lamps)
}

fn draw_lantern(lantern: &Lantern, moment: &Moment, picture: &mut Picture) {
    let (numbers, at) = (&moment.game.data().invasion.lantern, lantern.at);
    let mut figure = Figure::new(Model::Lantern, stand(lift(at, 0.0), 0.6, Vec3::ONE));
    let glows = &mut picture.glows;
    if lantern.burning.is_running() {
        let guttering = (1.0 - lantern.burning.seconds() / GUTTER_TIME).max(0.0);
        let power = 1.0 - guttering * (0.5 + 0.3 * moment.flash * (moment.now * 14.0).sin());
        glows.pool(at, numbers.radius * 1.6, WARM * 0.08 * power);
        glows.ring(at, numbers.radius, 0.08, WARM * 0.2 * power);
        glows.soft(glows.in_front(lift(at, 1.65), 0.4), 1.1, WARM * 0.7 * power);
        // A dial round its foot shows the oil that is left.
        let left = lantern.burning.share_of(numbers.burns);
        let dial = |point: Vec2| (point - at).to_angle().rem_euclid(TAU) / TAU < left;
        glows.ring_with(at, 0.8, 0.1, |point| WARM * 0.7 * f32::from(dial(point)));
    } else {
        figure.tint = Vec3::new(0.03, 0.04, 0.09).extend(0.75);
        let pulse = (moment.now * 0.8).fract();
        glows.ring(at, numbers.touch_radius * pulse, 0.07, WARM * 0.35 * (1.0 - pulse));
        glows.star(glows.in_front(lift(at, 1.65), 0.4), 0.4, WARM * 0.6);
    }
    picture.figures.push(figure);
}
