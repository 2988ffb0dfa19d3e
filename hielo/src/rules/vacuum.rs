//! The gun's second mode: a cone that draws things in.

use glam::Vec3;

use super::{Body, Event, Exposure, State, Tanks, World, body::GRAVITY};
use crate::{
    data::{Data, Find, InclusionKind, Upgrade},
    ice::Ice,
    pool::DT,
};

/// What comes this close to the mouth is in.
const GULP: f32 = 0.35;
/// The pull's speed for each metre of range.
const PULL: f32 = 1.7;
/// The share of the way to that speed that is gained each tick.
const GRIP: f32 = 0.13;
const SWIRL: f32 = 0.9;
/// A dropped find is left alone for this long.
const SHY_TICKS: u8 = 90;

/// A lantern is too light to swallow: it follows this far in front of the nozzle.
const TOWING: f32 = 1.9;

/// What the vacuum would find where it is aimed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Nothing,
    TooFar,
    InRange,
}

struct Cone {
    eye: Vec3,
    aim: Vec3,
    range: f32,
}

impl Cone {
    fn mouth(&self) -> Vec3 {
        self.eye + self.aim * 0.25 - Vec3::Y * 0.15
    }

    /// `slope` is the tangent of the half angle.
    fn holds(&self, point: Vec3, radius: f32, slope: f32, ice: &Ice) -> bool {
        let way = point - self.eye;
        let along = way.dot(self.aim);
        let width = along * slope + radius + 0.15;
        along > 0.0
            && way.length() < self.range + radius
            && (way - self.aim * along).length_squared() < width * width
            && (ice.sees(self.eye, point) || ice.sees(self.eye, point + Vec3::Y * radius))
    }

    /// Says whether the body has reached the mouth.
    fn draw(&self, body: &mut Body, radius: f32, ice: &Ice) -> bool {
        let (inward, distance) = (self.mouth() - body.position).normalize_and_length();
        let swirl = self.aim.cross(inward) * SWIRL;
        let wish = (inward + swirl) * self.range * PULL;
        body.push((wish - body.velocity) * GRIP + Vec3::Y * GRAVITY * DT);
        distance < GULP + radius && ice.sees(self.eye, body.position)
    }
}

fn slope(half_angle: f32) -> f32 {
    libm::tanf(half_angle.to_radians())
}

impl World {
    /// Says whether the vacuum runs: it does not when it is full or blocked.
    pub(super) fn suck(&mut self, data: &Data, events: &mut Vec<Event>) -> bool {
        if self.room(data) == 0 || self.stuck().is_some() {
            return false;
        }
        let cone = self.cone(data);
        self.tow_lanterns(&cone, data);
        self.suck_items(&cone, data, events);
        self.suck_balls(&cone, data, events);
        if self.room(data) == 0 {
            events.push(Event::VacuumTankFilled);
        }
        true
    }

    pub fn vacuum_reach(&self, data: &Data) -> Reach {
        let (cone, slope) = (self.cone(data), slope(data.tuning.vacuum.half_angle));
        let loose = self.items.iter().filter(|item| matches!(item.state, State::Loose { .. }));
        let balls = self.balls.all.iter().map(|it| (it.body, data.tuning.balls.radius(it.shade)));
        let things = balls.chain(loose.map(|item| (item.body, item.radius(data))));
        let holds_any = |cone: &Cone| {
            things.clone().any(|(body, radius)| cone.holds(body.position, radius, slope, &self.ice))
        };
        match () {
            () if holds_any(&cone) => Reach::InRange,
            () if holds_any(&Cone { range: 3.0 * cone.range, ..cone }) => Reach::TooFar,
            () => Reach::Nothing,
        }
    }

    fn cone(&self, data: &Data) -> Cone {
        let range = self.stock.value(Upgrade::Suction, data);
        Cone { eye: self.player.eye(), aim: self.player.aim(), range }
    }

    fn tow_lanterns(&mut self, cone: &Cone, data: &Data) {
        let (slope, post) = (slope(data.tuning.vacuum.half_angle), cone.eye + cone.aim * TOWING);
        for it in &mut self.inclusions {
            if (it.kind, it.phase) == (InclusionKind::Lantern, Exposure::Free)
                && cone.holds(it.at(), 0.5, slope, &self.ice)
            {
                it.body.push(((post - it.at()) * 5.0 - it.body.velocity) * GRIP);
            }
        }
    }

    /// The find that blocks the nozzle.
    pub fn stuck(&self) -> Option<Find> {
        self.items.iter().find(|item| item.state == State::Stuck).map(|item| item.find)
    }

    pub fn fits_nozzle(&self, find: Find, data: &Data) -> bool {
        !find.is_cargo() || data.kinds.of(find).size <= self.stock.value(Upgrade::Nozzle, data)
    }

    pub(super) fn drop_stuck(&mut self, events: &mut Vec<Event>) {
        for item in self.items.iter_mut().filter(|item| item.state == State::Stuck) {
            item.state = State::Loose { shy: SHY_TICKS };
            item.body = Body::new(self.player.hip(), self.player.aim() * 2.5 + Vec3::Y);
            events.push(Event::Dropped);
        }
    }

    fn suck_balls(&mut self, cone: &Cone, data: &Data, events: &mut Vec<Event>) {
        let slope = slope(data.tuning.vacuum.half_angle);
        let mut room = self.room(data);
        for ball in &mut self.balls.all {
            let radius = data.tuning.balls.radius(ball.shade);
            if room > 0
                && cone.holds(ball.body.position, radius, slope, &self.ice)
                && cone.draw(&mut ball.body, radius, &self.ice)
            {
                let taken = ball.litres.min(room);
                ball.litres -= taken;
                room -= taken;
                self.tanks.water += taken;
                events.push(Event::Swallowed { shade: ball.shade });
            }
        }
        self.balls.all.retain(|ball| ball.litres > 0);
    }

    fn suck_items(&mut self, cone: &Cone, data: &Data, events: &mut Vec<Event>) {
        let tuning = &data.tuning.vacuum;
        for index in (0..self.items.len()).rev() {
            let mut item = self.items[index];
            let fits = self.fits_nozzle(item.find, data);
            let slope = slope(if fits { tuning.half_angle } else { tuning.aimed_half_angle });
            let radius = item.radius(data);
            if item.state != (State::Loose { shy: 0 })
                || !cone.holds(item.body.position, radius, slope, &self.ice)
            {
                continue;
            }
            if fits && Tanks::room_for(item.find, &self.stock, data) > self.room(data) {
                item.state = State::Loose { shy: SHY_TICKS };
                events.push(Event::NoRoom(item.find));
            } else if cone.draw(&mut item.body, radius, &self.ice) {
                if fits {
                    self.items.remove(index);
                    self.collect(item.find, events);
                    continue;
                } else if self.stuck().is_none() {
                    item.state = State::Stuck;
                    events.push(Event::Stuck(item.find));
                }
            }
            self.items[index] = item;
        }
    }

    fn collect(&mut self, find: Find, events: &mut Vec<Event>) {
        if find.is_cargo() {
            self.tanks.cargo.push(find);
        } else {
            self.stock.add(find);
        }
        events.push(Event::Collected(find));
    }
}
