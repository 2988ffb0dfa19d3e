//! The hospital's people, and its other residents.

mod acts;
mod sight;
mod tree;

use serde::Serialize;

pub use self::sight::SIGHT_SPREAD;
use super::{Event, Pedro, Pulse, count_down, flat3d::Body, path3d::Walker};
use crate::{
    data::{EnemyKind, Tuning},
    level::{Level, Post, Side, Terrain},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Heading {
    Along(Side),
    /// Into a corridor, with its back to Pedro.
    In,
    Out,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Mood {
    Calm,
    /// It has just seen him, and has yet to move.
    Startled,
    Alarmed,
    /// It has lost him, and paces in X.
    Searching,
    /// It has heard something, and goes to look.
    Lured,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Enemy {
    pub kind: EnemyKind,
    pub body: Body,
    pub heading: Heading,
    pub mood: Mood,
    pub walker: Walker,
    pub has_key: bool,
    pub is_down: bool,
    /// Ticks for which a guard has charged its next pulse.
    pub charge: u16,
    pub aims_high: bool,
    /// Ticks left of its mood.
    mood_left: u16,
    /// Ticks for which it stands still: resting on its route, reloading, or about to turn.
    pause: u16,
    /// The middle of the stretch that it searches, or the noise that it goes to.
    search_from: f32,
}

/// What an enemy knows and can affect in one tick.
pub(super) struct Surroundings<'a> {
    pub level: &'a Level,
    pub post: &'a Post,
    pub terrain: Terrain<'a>,
    pub tuning: &'a Tuning,
    pub pedro: &'a Pedro,
    pub pulses: &'a mut Vec<Pulse>,
    pub events: &'a mut Vec<Event>,
}

impl Enemy {
    pub(super) fn new(post: &Post, level: &Level) -> Self {
        let body = Body::at(post.position, post.kind.size());
        Self {
            kind: post.kind,
            body,
            heading: if body.is_in_front() { Heading::Along(post.facing) } else { Heading::Out },
            mood: Mood::Calm,
            walker: Walker::joining(&level.routes[post.route], post.position),
            has_key: post.has_key,
            is_down: false,
            charge: 0,
            aims_high: true,
            mood_left: 0,
            pause: 0,
            search_from: 0.0,
        }
    }

    pub(super) fn step(&mut self, around: &mut Surroundings) {
        self.body.velocity.x = 0.0;
        self.body.velocity.z = 0.0;
        tree::of(self.kind).tick(self, around);
        self.fall(around);
        if count_down(&mut self.mood_left) {
            self.calm_down(around);
        }
    }

    fn feel(&mut self, mood: Mood, ticks: u16) {
        if mood != self.mood {
            self.pause = 0;
        }
        (self.mood, self.mood_left) = (mood, ticks.max(1));
    }

    pub fn is_after_him(&self) -> bool {
        !self.is_down && matches!(self.mood, Mood::Startled | Mood::Alarmed)
    }

    /// Returns whether it will come and look.
    pub(super) fn hear(&mut self, x: f32, tuning: &Tuning) -> bool {
        let comes = !self.is_after_him();
        if comes {
            self.feel(Mood::Lured, tuning.toys.alarm.lure.0);
            (self.search_from, self.pause) = (x, tuning.watch.stare.0);
        }
        comes
    }

    fn search(&mut self, tuning: &Tuning) {
        self.feel(Mood::Searching, tuning.watch.search.0);
        (self.search_from, self.charge) = (self.body.position.x, 0);
    }

    /// Moves on to the mood that follows one that has run out.
    fn calm_down(&mut self, around: &Surroundings) {
        match self.mood {
            Mood::Startled => self.feel(Mood::Alarmed, around.tuning.breed(self.kind).memory.0),
            Mood::Alarmed | Mood::Lured => self.search(around.tuning),
            Mood::Searching | Mood::Calm => {
                self.mood = Mood::Calm;
                let route = &around.level.routes[around.post.route];
                self.walker = Walker::joining(route, self.body.position);
            }
        }
    }

    /// Whether a blow from someone whose feet are at `from` fells it.
    pub(super) fn is_open_to(&self, from: glam::Vec2) -> bool {
        let offset = from - self.body.feet();
        match self.kind {
            EnemyKind::Staff | EnemyKind::Guard => true,
            EnemyKind::Alien => false,
            EnemyKind::Reptilian => {
                let from_above = -offset.y > self.body.size.y / 2.0;
                from_above || self.heading != Heading::Along(Side::of(offset.x))
            }
        }
    }
}
