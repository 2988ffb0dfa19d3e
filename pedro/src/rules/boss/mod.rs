//! A boss: it announces each move, makes it, and now and then is open to its ward's toy.

mod moves;

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{Blow, Boost, DT, Event, Loose, Run, Status, flat3d::Body};
use crate::{
    data::{BossKind, Move, Tuning},
    level::{Arena, BarrierKind, Rect, Side},
};

/// In ticks.
const REELS_FOR: u16 = 60;
const FALLS_FOR: u16 = 110;
/// Only a globe that was hit goes this fast.
const HARD_THROW: f32 = 11.0;
const DOWNHILL: f32 = 0.2;
/// It waits until he is this far in, so that a shutter falls behind him and not in his face.
const THRESHOLD: Vec2 = vec2(1.0, 0.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Stance {
    /// Until he comes into the arena.
    Waiting,
    Warning(Move),
    Acting(Move),
    Open,
    Reeling,
    Beaten,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Shot {
    pub centre: Vec2,
    pub velocity: Vec2,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Boss {
    pub kind: BossKind,
    pub body: Body,
    pub facing: Side,
    pub stance: Stance,
    /// Ticks in this stance.
    pub age: u16,
    pub hits: u8,
    /// Where the move that it has announced is aimed, on the floor.
    pub target: Vec2,
    pub shots: Vec<Shot>,
    /// Where the stance began.
    from: Vec2,
    /// The next of its phase's moves.
    next: usize,
    rests: usize,
}

impl Shot {
    pub const RADIUS: f32 = 0.24;
}

impl Boss {
    pub(super) fn new(arena: &Arena, tuning: &Tuning) -> Self {
        let hover = tuning.bosses.of(arena.boss).hover;
        let from = arena.area.foot() + vec2(arena.area.size().x / 8.0, -hover);
        Self {
            kind: arena.boss,
            body: Body::at(from.extend(0.0), arena.boss.size()),
            facing: Side::Left,
            stance: Stance::Waiting,
            age: 0,
            hits: 0,
            target: from,
            shots: Vec::new(),
            from,
            next: 0,
            rests: 0,
        }
    }

    fn take(&mut self, stance: Stance) {
        (self.stance, self.age, self.from) = (stance, 0, self.body.feet());
        self.body.size = self.kind.size();
    }

    pub fn is_fighting(&self) -> bool {
        !matches!(self.stance, Stance::Waiting | Stance::Beaten)
    }

    /// Whether touching it hurts. On the way to its perch it does not.
    pub fn is_dangerous(&self) -> bool {
        let is_attack = |it| !matches!(it, Move::Rest | Move::Retreat);
        match self.stance {
            Stance::Acting(it) => is_attack(it),
            // He gets a moment to step away from where it lay open.
            Stance::Warning(it) => is_attack(it) && self.age > 30,
            _ => false,
        }
    }
}

impl Run {
    pub(super) fn fight_boss(&mut self, events: &mut Vec<Event>) {
        let (Some(mut boss), Some(arena)) = (self.boss.take(), self.level.arena) else { return };
        let before = boss.body.position;
        boss.age = boss.age.saturating_add(1);
        let open = self.tuning.bosses.of(boss.kind).open.0;
        let inner = Rect::around(arena.area.centre(), arena.area.size() / 2.0 - THRESHOLD);
        match boss.stance {
            Stance::Waiting if inner.contains(self.pedro.body.centre()) => {
                boss.announce(self, arena.area, events);
            }
            Stance::Warning(it) => boss.wind_up(it, self, arena.area, events),
            Stance::Acting(it) => boss.act(it, self, arena.area, events),
            Stance::Open if boss.age > open => boss.announce(self, arena.area, events),
            Stance::Reeling if boss.age > REELS_FOR => boss.announce(self, arena.area, events),
            Stance::Beaten if boss.age == FALLS_FOR && arena.escape.is_none() => {
                self.status = Status::Finished;
                events.push(Event::Finished);
            }
            _ => {}
        }
        boss.body.velocity = (boss.body.position - before) / DT;
        boss.shots.retain_mut(|shot| {
            shot.centre += shot.velocity * DT;
            arena.area.contains(shot.centre)
        });
        if boss.stance == Stance::Open && boss.age == 0 {
            self.restock(arena.area);
        }
        self.boss = Some(boss);
        self.throw_at_boss(events);
        self.meet_boss(arena.area, events);
    }

    /// Puts the arena's loose objects back, so that there is always one to hit.
    fn restock(&mut self, arena: Rect) {
        for (loose, placed) in self.loose.iter_mut().zip(&self.level.loose) {
            if arena.grown(0.1).contains(placed.at) {
                *loose = Loose::new(placed);
            }
        }
    }

    fn meet_boss(&mut self, arena: Rect, events: &mut Vec<Event>) {
        let Some(boss) = &self.boss else { return };
        let (area, pedro) = (self.pedro.body.area(), &self.pedro);
        let touches = boss.body.area().grown(-0.15).overlaps(area);
        if touches
            && pedro.is_riding
            && boss.kind == BossKind::Pigeon
            && boss.stance == Stance::Open
        {
            self.pedro.dismount(&self.tuning, events);
            self.pedro.bounce(&self.tuning);
            return self.wound_boss(None, events);
        }
        let is_shot = |shot: &Shot| area.grown(Shot::RADIUS - 0.05).contains(shot.centre);
        let is_in_ray = boss.ray(arena).is_some_and(|ray| ray.overlaps(area));
        let is_hit =
            (touches && boss.is_dangerous()) || is_in_ray || boss.shots.iter().any(is_shot);
        if is_hit && pedro.body.is_in_front() {
            self.hurt(Side::of(area.centre().x - boss.body.position.x), events);
        }
    }

    pub(super) fn strike_boss(&mut self, reach: Rect, events: &mut Vec<Event>) {
        let (Some(boss), Some(swing)) = (&self.boss, &mut self.pedro.swing) else { return };
        if !reach.overlaps(boss.body.area())
            || matches!(boss.stance, Stance::Reeling | Stance::Beaten)
        {
            return;
        }
        let (blow, at) = (swing.blow, reach.centre());
        let is_behind = Side::of(self.pedro.body.position.x - boss.body.position.x) != boss.facing;
        let tells = match boss.kind {
            BossKind::Matron => self.pedro.boost == Some(Boost::Pad),
            BossKind::Mast => self.pedro.boost == Some(Boost::Scanner),
            BossKind::Director => is_behind || blow == Blow::Stomp,
            BossKind::Saucer | BossKind::Penguin | BossKind::Pigeon => false,
        };
        if tells && boss.stance == Stance::Open {
            self.wound_boss(Some(blow), events);
        } else if !std::mem::replace(&mut swing.has_clanged, true) {
            events.push(Event::Clanged { at });
        }
        if blow == Blow::Stomp {
            self.pedro.bounce(&self.tuning);
        }
    }

    /// What a beam lifts hurts the saucer, and what is hit downhill hurts the penguin.
    fn throw_at_boss(&mut self, events: &mut Vec<Event>) {
        let Some(boss) = self.boss.as_ref().filter(|boss| boss.stance == Stance::Open) else {
            return;
        };
        let is_thrown = |it: &Loose| it.body.velocity.y < 0.0 || it.body.velocity.x.abs() > 3.0;
        let hits = |it: &Loose| is_thrown(it) && it.body.touches(&boss.body);
        let Some(index) = self.loose.iter().position(hits) else { return };
        let body = self.loose[index].body;
        let slope = self.lean_at(body.centre()) * body.velocity.x.signum();
        let tells = match boss.kind {
            BossKind::Saucer => self.beam_at(body.centre()).is_some(),
            BossKind::Penguin => slope > DOWNHILL && body.velocity.x.abs() > HARD_THROW,
            _ => false,
        };
        self.loose[index] = Loose::new(&self.level.loose[index]);
        if tells {
            self.wound_boss(None, events);
        } else {
            events.push(Event::Clanged { at: body.centre() });
        }
    }

    fn wound_boss(&mut self, blow: Option<Blow>, events: &mut Vec<Event>) {
        let (Some(boss), Some(arena)) = (&mut self.boss, self.level.arena) else { return };
        let (pattern, at) = (self.tuning.bosses.of(boss.kind), boss.body.centre());
        if pattern.phase_after(boss.hits) != pattern.phase_after(boss.hits + 1) {
            boss.next = 0;
            self.pedro.lives = (self.pedro.lives + 1).min(self.tuning.life.lives);
        }
        boss.hits += 1;
        boss.shots.clear();
        let is_beaten = boss.hits >= pattern.health();
        boss.take(if is_beaten { Stance::Beaten } else { Stance::Reeling });
        events.push(if is_beaten { Event::BossBeaten { at } } else { Event::BossHurt { at } });
        self.count_hit(blow, events);
        self.freeze_for(self.tuning.freeze.hurt);
        if is_beaten {
            self.score.kills += 1;
            self.escape = arena.escape.unwrap_or(0);
            for index in 0..self.opened.len() {
                if self.level.barriers[index].kind == BarrierKind::Gate {
                    self.open_barrier(index, events);
                }
            }
        }
    }
}
