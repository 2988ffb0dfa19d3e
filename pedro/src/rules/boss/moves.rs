//! The moves that the bosses share. Each is aimed when it is announced, so the warning is true.

use glam::{Vec2, vec2};

use super::{Boss, Shot, Stance};
use crate::{
    data::{BossKind, Move, Perch},
    level::{Rect, Side, ToyKind},
    rules::{DT, Event, Run, approach},
};

/// Speeds are in tiles a second, and times in ticks.
const CHARGE_SPEED: f32 = 13.0;
/// It ducks as it charges, so that a jump clears it.
const CHARGE_HEIGHT: f32 = 1.4;
const LEAP_TIME: u16 = 48;
const LEAP_HEIGHT: f32 = 4.5;
const SHOT_SPEED: f32 = 8.5;
const RAIN_SPEED: f32 = 12.0;
const RAIN_APART: f32 = 3.5;
const RAY_SPEED: f32 = 3.0;
const RAY_HALF_WIDTH: f32 = 0.8;
const VOLLEY_TIME: u16 = 80;
/// One that hovers sends its level shots in from this far to Pedro's side.
const RUN_UP: f32 = 7.0;
const PERCH_FROM_WALL: f32 = 3.0;

impl Boss {
    pub(super) fn announce(&mut self, run: &Run, arena: Rect, events: &mut Vec<Event>) {
        let pattern = run.tuning.bosses.of(self.kind);
        let moves = &pattern.phases[pattern.phase_after(self.hits)].moves;
        let next = moves[self.next % moves.len()];
        self.next += 1;
        self.take(Stance::Warning(next));
        let pedro = run.pedro.body.position.x;
        self.facing = Side::of(pedro - self.from.x);
        let x = match next {
            Move::Charge => self.facing.sign() * f32::MAX,
            Move::Rest | Move::Retreat => self.perch(pattern.perch, run, arena),
            _ => pedro,
        };
        let room = arena.size().x / 2.0 - self.body.size.x / 2.0;
        self.target = arena.foot() + Vec2::X * (x - arena.centre().x).clamp(-room, room);
        events.push(Event::BossWarned(next));
    }

    fn perch(&mut self, perch: Perch, run: &Run, arena: Rect) -> f32 {
        let middle = arena.centre().x;
        self.rests += 1;
        match perch {
            Perch::Here => self.from.x,
            Perch::Middle => middle,
            Perch::Far => {
                let away = Side::of(middle - run.pedro.body.position.x);
                middle + away.sign() * (arena.size().x / 2.0 - PERCH_FROM_WALL)
            }
            Perch::Beam => {
                let toys = run.level.toys.iter().filter(|toy| toy.area.overlaps(arena));
                let beams = toys.filter(|toy| matches!(toy.kind, ToyKind::Beam { .. }));
                let turn = self.rests % beams.clone().count().max(1);
                beams.map(|beam| beam.area.centre().x).nth(turn).unwrap_or(middle)
            }
        }
    }

    /// Takes up its place for the move.
    pub(super) fn wind_up(&mut self, it: Move, run: &Run, arena: Rect, events: &mut Vec<Event>) {
        let pattern = run.tuning.bosses.of(self.kind);
        let warning = pattern.phases[pattern.phase_after(self.hits)].warning.0;
        let hovering = |x: f32| vec2(x, arena.max.y - pattern.hover);
        let (place, hop) = match it {
            Move::Charge => (self.from.with_y(arena.max.y), 0.0),
            Move::Rest if pattern.perch == Perch::Middle => (self.target, 0.0),
            Move::Rest | Move::Retreat => {
                (hovering(self.target.x), (self.target.x - self.from.x).abs() / 4.0)
            }
            Move::Ray if pattern.hover > 0.0 => (hovering(self.target.x), 0.0),
            _ => (hovering(self.from.x), 0.0),
        };
        self.arc_to(place, if pattern.hover > 0.0 { 0.0 } else { hop }, warning);
        if self.age < warning {
            return;
        }
        match it {
            Move::Retreat => self.announce(run, arena, events),
            Move::Rest => {
                self.facing = Side::of(run.pedro.body.position.x - place.x);
                self.open(events);
            }
            _ => {
                self.take(Stance::Acting(it));
                events.push(Event::BossActed(it));
            }
        }
    }

    fn open(&mut self, events: &mut Vec<Event>) {
        self.take(Stance::Open);
        events.push(Event::BossOpened);
    }

    fn arc_to(&mut self, place: Vec2, height: f32, ticks: u16) {
        let along = (f32::from(self.age) / f32::from(ticks)).min(1.0);
        let rise = 4.0 * height * along * (1.0 - along);
        self.body.position = (self.from.lerp(place, along) - Vec2::Y * rise).extend(0.0);
    }

    pub(super) fn act(&mut self, it: Move, run: &Run, arena: Rect, events: &mut Vec<Event>) {
        let (pedro, pulse) = (run.pedro.body.centre(), &run.tuning.pulse);
        let mut is_done = self.age >= VOLLEY_TIME;
        match it {
            Move::Charge => {
                let x = approach(self.body.position.x, self.target.x, CHARGE_SPEED * DT);
                (self.body.position.x, self.body.size.y) = (x, CHARGE_HEIGHT);
                if self.is_stuck(run) {
                    return self.open(events);
                }
                is_done = x == self.target.x;
            }
            Move::Leap => {
                self.arc_to(self.target, LEAP_HEIGHT, LEAP_TIME);
                if self.age == LEAP_TIME {
                    for way in [Vec2::NEG_X, Vec2::X] {
                        self.fire(self.target + way - Vec2::Y * pulse.low, way * SHOT_SPEED);
                    }
                }
            }
            Move::High | Move::Low if self.age % 50 == 1 => {
                let (x, side) = self.muzzle(arena);
                let height = if it == Move::High { pulse.high } else { pulse.low };
                self.fire(vec2(x, arena.max.y - height), Vec2::X * side.sign() * SHOT_SPEED);
            }
            Move::Aim if self.age % 28 == 1 => {
                let from = self.body.centre();
                self.fire(from, (pedro - from).normalize_or(Vec2::Y) * SHOT_SPEED);
            }
            Move::Rain if self.age == 1 => {
                for x in self.rain(arena) {
                    self.fire(vec2(x, arena.min.y), Vec2::Y * RAIN_SPEED);
                }
            }
            Move::Ray => {
                let x = approach(
                    self.target.x,
                    pedro.x.clamp(arena.min.x, arena.max.x),
                    RAY_SPEED * DT,
                );
                self.body.position.x +=
                    if self.from.y < arena.max.y { x - self.target.x } else { 0.0 };
                self.target.x = x;
            }
            _ => {}
        }
        if is_done {
            self.announce(run, arena, events);
        }
    }

    fn fire(&mut self, centre: Vec2, velocity: Vec2) {
        self.shots.push(Shot { centre, velocity });
    }

    /// The director's own skin trips her, if she charges across it.
    fn is_stuck(&self, run: &Run) -> bool {
        let underfoot = self.body.feet() + Vec2::Y * 0.05;
        let holds = |area: Rect| {
            area.grown(0.1).contains(underfoot) && (area.centre().x - underfoot.x).abs() < 0.3
        };
        self.kind == BossKind::Director
            && run.toys_nearby().any(|toy| toy.kind == ToyKind::Skin && holds(toy.area))
    }

    /// Where its level shots start, and the way that they go.
    pub fn muzzle(&self, arena: Rect) -> (f32, Side) {
        if self.body.position.y >= arena.max.y {
            return (self.body.position.x, self.facing);
        }
        let side = Side::of(self.target.x - arena.centre().x);
        ((self.target.x - side.sign() * RUN_UP).clamp(arena.min.x, arena.max.x), side)
    }

    /// Where each drop falls.
    pub fn rain(&self, arena: Rect) -> impl Iterator<Item = f32> + use<> {
        let middle = self.target.x;
        let columns = (-4i8..=4).map(move |column| middle + f32::from(column) * RAIN_APART);
        columns.filter(move |x| (arena.min.x..arena.max.x).contains(x))
    }

    /// The column that its ray would burn.
    pub fn column(&self, arena: Rect) -> Rect {
        let top =
            if self.body.position.y < arena.max.y { self.body.position.y } else { arena.min.y };
        Rect::between(
            vec2(self.target.x - RAY_HALF_WIDTH, top),
            self.target + Vec2::X * RAY_HALF_WIDTH,
        )
    }

    pub fn ray(&self, arena: Rect) -> Option<Rect> {
        (self.stance == Stance::Acting(Move::Ray)).then(|| self.column(arena))
    }
}
