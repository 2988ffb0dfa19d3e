//! The cowboys and the cowgirl.

mod acting;
mod aim;
mod cowboy;

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use self::cowboy::Actor;
use super::{
    Glows, Moment, Picture, colour,
    motion::{LONG_AGO, Track},
};
use crate::{
    camera::{heading, lift, yaw_of},
    data::DT,
    game::Game,
    rules::{Cause, Event, Phase, Who},
};

/// How high a saucer holds her feet.
const CARRIED_HEIGHT: f32 = 1.2;
const FEAR_DISTANCE: f32 = 3.2;
/// She turns this far as she falls, so that the camera sees her whole length.
const FAINT_TURN: f32 = 0.85;

pub struct Heroes {
    cowboys: Vec<Actor>,
    girl: Track,
    /// Hers, from 0 to 1.
    fear: f32,
    /// How far she has ducked, from 0 to 1.
    duck: f32,
    /// How high a saucer has her.
    height: f32,
    girl_stride: f32,
    hurt_at: f32,
    cheered_at: f32,
    slung_at: f32,
    ended_at: f32,
}

impl Heroes {
    pub fn new(game: &Game) -> Self {
        Self {
            cowboys: game.players().all().iter().map(|&who| Actor::new(who, game)).collect(),
            girl: Track::new(game.night().girl, PI),
            fear: 0.0,
            duck: 0.0,
            height: if game.night().is_girl_aloft() { CARRIED_HEIGHT } else { 0.0 },
            girl_stride: 0.0,
            hurt_at: LONG_AGO,
            cheered_at: LONG_AGO,
            slung_at: LONG_AGO,
            ended_at: LONG_AGO,
        }
    }

    pub fn cowboy_at(&self, who: Who, blend: f32) -> Vec2 {
        self.cowboys[who.index()].track.at(blend)
    }

    pub fn react(&mut self, event: &Event, game: &Game, now: f32) {
        match *event {
            Event::Fired { who, target } => {
                let cowboy = &mut self.cowboys[who.index()];
                (cowboy.fired_at, cowboy.target) = (now, target);
            }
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

    /// Takes one tick, and says where a boot touched the floor.
    pub fn follow(&mut self, game: &Game, camera_yaw: f32, now: f32) -> Vec<Vec2> {
        let step = |it: &mut Actor| it.follow(game, camera_yaw, now).then(|| it.track.at(1.0));
        let steps = self.cowboys.iter_mut().filter_map(step).collect();
        let ducks = self.cowboys.iter().any(|it| it.aims_near_her) && self.height == 0.0;
        self.duck += (f32::from(ducks) - self.duck) * DT * if ducks { 30.0 } else { 6.0 };
        self.place_girl(game, camera_yaw);
        steps
    }

    /// She watches him, and cowers when an alien is upon her.
    fn place_girl(&mut self, game: &Game, camera_yaw: f32) {
        let (night, girl) = (game.night(), game.night().girl);
        let step = girl - self.girl.at(1.0);
        let (yaw, rate) = match (game.in_menu(), step == Vec2::ZERO) {
            (true, _) => (camera_yaw + PI, 4.0),
            (false, true) => (yaw_of(night.nearest_cowboy(girl).at - girl), 4.0),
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

    pub fn draw(&self, moment: &Moment, picture: &mut Picture) {
        picture.figures.extend(self.cowboys.iter().map(|cowboy| cowboy.figure(moment)));
        picture.figures.push(self.girl(moment));
        self.cowboys.iter().for_each(|cowboy| cowboy.draw_glows(moment, picture));
        if self.has_fainted(moment.game) && moment.now - self.ended_at > 0.5 {
            let head = self.girl.at(1.0) - heading(self.girl.yaw(1.0) - FAINT_TURN) * 0.65;
            dizzy_stars(lift(head, 1.0), moment.now, &mut picture.glows);
        }
    }

    fn has_fainted(&self, game: &Game) -> bool {
        game.night().phase == Phase::Lost && self.height == 0.0
    }
}

/// Whether they all stand together for the camera.
fn is_posing(game: &Game) -> bool {
    game.at_title() || game.night().phase.is_over()
}

/// Stars that circle a dazed head.
pub fn dizzy_stars(above: Vec3, now: f32, glows: &mut Glows) {
    for star in [0.0, 1.0, 2.0] {
        let round = Vec2::from_angle(now * 6.0 + star * TAU / 3.0) * 0.42;
        glows.star(above + lift(round, 0.0), 0.26, colour::GOLD);
    }
}
