//! Toys and hazards: which of them reach Pedro, and what follows.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{DT, Event, Pedro, Run, Status, count_down, hero::Forces};
use crate::{
    data::{HazardKind, Way},
    level::{Rect, Side, Terrain, Toy, ToyKind},
};

/// He touches a pad or skin from this far, so that either can lie flush with the ground.
const TOUCH: f32 = 0.09;
/// A hazard is this much smaller than it looks.
const MERCY: f32 = 0.2;
/// A moving platform catches feet that are this far under its top.
const DECK_DEPTH: f32 = 0.2;
/// A tide starts this many tiles outside its area.
const TIDE_START: f32 = 7.0;
/// A gurney clears the way this far ahead.
const BUMPER: f32 = 0.9;

/// The tide that is rising, by its index among the toys.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Tide {
    pub toy: usize,
    /// How far it has come into its area, in tiles.
    pub gone: f32,
}

impl Tide {
    /// The part of its area that it has swept.
    pub fn swept(self, area: Rect, way: Way) -> Rect {
        let left = (area.size() - self.gone.max(0.0)).max(Vec2::ZERO) * way.vector();
        Rect { min: area.min - left.min(Vec2::ZERO), max: area.max - left.max(Vec2::ZERO) }
    }
}

impl Run {
    pub fn toys_nearby(&self) -> impl Iterator<Item = &Toy> {
        self.nearby.toys.iter().map(|&index| &self.level.toys[index])
    }

    /// How the floor at `point` leans: from -1, downhill to the left, to 1.
    pub fn lean_at(&self, point: Vec2) -> f32 {
        let lean = |toy: &Toy| match toy.kind {
            ToyKind::Tilt { sway } if toy.area.contains(point) => Some(sway.lean(self.time as f32)),
            _ => None,
        };
        self.toys_nearby().find_map(lean).unwrap_or(0.0)
    }

    pub(super) fn beam_at(&self, point: Vec2) -> Option<Way> {
        self.toys_nearby().find_map(|toy| match toy.kind {
            ToyKind::Beam { way, rhythm } if toy.area.contains(point) => {
                rhythm.is_on(self.time).then_some(way)
            }
            _ => None,
        })
    }

    pub(super) fn forces(&self) -> Forces {
        let (body, toys) = (&self.pedro.body, &self.tuning.toys);
        let (area, centre) = (body.area(), body.centre());
        let beam = self.beam_at(centre);
        let drift = self.lean_at(centre) * toys.tilt.drift
            + beam.map_or(0.0, |way| way.vector().x * toys.beam.speed);
        let mut forces = Forces { beam, drift, ..Forces::default() };
        for toy in self.toys_nearby() {
            match toy.kind {
                ToyKind::Scanner { way, rhythm }
                    if toy.area.contains(centre) && rhythm.is_on(self.time) =>
                {
                    forces.drift += way.vector().x * toys.scanner.drag;
                    forces.pull = Some(way).filter(|way| way.vector().x == 0.0).or(forces.pull);
                }
                ToyKind::Skin => forces.is_sticky |= toy.area.overlaps(area.grown(TOUCH)),
                ToyKind::Mover { .. } => {
                    let deck = toy.area_at(self.time as f32);
                    if is_over(area, deck) && area.max.y <= deck.min.y + DECK_DEPTH {
                        forces.deck = Some(forces.deck.map_or(deck.min.y, |it| it.min(deck.min.y)));
                    }
                }
                _ => {}
            }
        }
        forces
    }

    /// Takes him along with the moving platform that he stands on.
    pub(super) fn ride_movers(&mut self) {
        let (area, time) = (self.pedro.body.area(), self.time as f32);
        let travel = |toy: &Toy| {
            let ToyKind::Mover { .. } = toy.kind else { return None };
            let before = toy.area_at(time - 1.0);
            let stands = is_over(area, before) && (area.max.y - before.min.y).abs() < 0.02;
            stands.then(|| toy.area_at(time).min - before.min)
        };
        let found = self.toys_nearby().find_map(travel);
        if let Some(travel) = found.filter(|_| self.pedro.grounded) {
            self.pedro.carry(travel, Terrain { grid: &self.level.grid, opened: &self.opened });
        }
    }

    pub(super) fn touch_toys(&mut self, events: &mut Vec<Event>) {
        for &index in &self.nearby.toys {
            let (toy, pedro) = (&self.level.toys[index], &mut self.pedro);
            if !toy.area.overlaps(pedro.body.area().grown(TOUCH)) {
                continue;
            }
            let (at, velocity) = (pedro.body.feet(), pedro.body.velocity);
            match toy.kind {
                ToyKind::Pad { .. } if toy.is_upright() => {
                    let away = Side::of(at.x - toy.area.centre().x);
                    if velocity.x * away.sign() <= 0.0 {
                        pedro.rebound(away, &self.tuning);
                        events.push(Event::Bounced { at });
                    }
                }
                ToyKind::Pad { height } if velocity.y >= 0.0 && at.y <= toy.area.max.y + TOUCH => {
                    pedro.spring(height, &self.tuning);
                    events.push(Event::Bounced { at });
                }
                ToyKind::Ride { facing } => {
                    let terrain = Terrain { grid: &self.level.grid, opened: &self.opened };
                    if pedro.mount(facing, terrain, &self.tuning) {
                        self.safe_floor = toy.area.foot();
                        events.push(Event::Mounted);
                    }
                }
                ToyKind::Bell { ticks } => {
                    if self.bell < ticks.saturating_sub(30) {
                        events.push(Event::BellRang);
                    }
                    self.bell = ticks;
                }
                ToyKind::Tide { .. } if self.tide.is_none_or(|tide| tide.toy < index) => {
                    self.tide = Some(Tide { toy: index, gone: -TIDE_START });
                    events.push(Event::TideRose);
                }
                _ => {}
            }
        }
        if self.pedro.is_riding {
            let (body, towards) = (self.pedro.body, self.pedro.facing);
            self.ram(body.area().shifted(vec2(towards.sign() * BUMPER, 0.0)), events);
        }
    }

    pub(super) fn meet_hazards(&mut self, events: &mut Vec<Event>) {
        count_down(&mut self.bell);
        let is_live = matches!(self.status, Status::Playing | Status::Hiding { .. });
        let is_swept = self.raise_tide();
        if is_live && (is_swept || count_down(&mut self.escape)) {
            return self.lose(Event::Captured, events);
        }
        if self.status != Status::Playing {
            return;
        }
        let area = self.pedro.body.area();
        let hazard = |toy: &Toy| match toy.kind {
            ToyKind::Hazard { kind: HazardKind::Needles, .. } if self.pedro.is_riding => None,
            ToyKind::Hazard { kind, rhythm } if toy.area.overlaps(area.grown(-MERCY)) => {
                rhythm.is_on(self.time).then_some((kind, toy.area.centre()))
            }
            _ => None,
        };
        let met = self.toys_nearby().find_map(hazard);
        match met {
            Some((HazardKind::Sparks, at)) => self.hurt(Side::of(area.centre().x - at.x), events),
            Some(_) => self.put_back(events),
            None if self.is_on_safe_floor() => self.safe_floor = area.foot(),
            None => {}
        }
    }

    /// Returns whether it has caught up with him.
    fn raise_tide(&mut self) -> bool {
        let Some(tide) = &mut self.tide else { return false };
        let Toy { kind: ToyKind::Tide { way, speed }, area } = self.level.toys[tide.toy] else {
            return false;
        };
        tide.gone += speed * DT;
        tide.gone > 0.0 && tide.swept(area, way).contains(self.pedro.body.centre())
    }

    fn is_on_safe_floor(&self) -> bool {
        let (pedro, feet) = (&self.pedro, self.pedro.body.feet());
        let is_risky = |toy: &Toy| {
            matches!(toy.kind, ToyKind::Hazard { .. } | ToyKind::Pad { .. })
                && toy.area.overlaps(pedro.body.area().grown(0.4))
        };
        pedro.grounded
            && pedro.roll.is_none()
            && !pedro.is_riding
            && [-0.9, 0.0, 0.9].iter().all(|&x| self.terrain().has_floor_at(feet + Vec2::X * x))
            && !self.toys_nearby().any(is_risky)
    }

    fn put_back(&mut self, events: &mut Vec<Event>) {
        let facing = self.pedro.facing;
        self.hurt(facing.opposite(), events);
        if self.status == Status::Playing {
            let Pedro { lives, safety, .. } = self.pedro;
            let stun = 2 * self.tuning.life.stun.0;
            self.pedro = Pedro::new(self.safe_floor, lives);
            (self.pedro.safety, self.pedro.stun, self.pedro.facing) = (safety, stun, facing);
            events.push(Event::PutBack);
            self.survey();
        }
    }
}

fn is_over(area: Rect, deck: Rect) -> bool {
    area.max.x > deck.min.x && area.min.x < deck.max.x
}
