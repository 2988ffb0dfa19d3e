//! What being seen and being heard cost, and where he can hide.

use glam::{Vec2, Vec3};

use super::{Boss, DT, Event, Input, Mood, Run, Status, count_down};
use crate::{
    data::EnemyKind,
    level::{BarrierKind, ToyKind},
};

/// How deep he goes into a hideout and into a corridor.
const HIDEOUT_DEPTH: f32 = 0.08;
const CORRIDOR_DEPTH: f32 = 0.2;
/// He can step into a corridor from this far to either side of its middle.
const MOUTH: f32 = 1.5;
/// The share of the way into hiding that he goes in a tick.
const DUCKING: f32 = 0.3;
/// A noise carries this far up and down.
const STOREY: f32 = 2.5;

impl Run {
    /// Answers this tick's sightings and noises, which are the events from `first` on.
    pub(super) fn stir(&mut self, first: usize, events: &mut Vec<Event>) {
        for index in first..events.len() {
            match events[index] {
                Event::Alerted { kind, at } if kind == EnemyKind::Alien || self.is_watched(at) => {
                    self.raise_alarm(events);
                }
                Event::Smashed { at, .. } => self.make_noise(at, events),
                Event::WallBroken { area, .. } => self.make_noise(area.foot(), events),
                _ => {}
            }
        }
        let was_ringing = self.alarm > 0;
        count_down(&mut self.alarm);
        if was_ringing || self.boss.is_some() {
            self.move_shutters(
                self.alarm == 0 && !self.boss.as_ref().is_some_and(Boss::is_fighting),
            );
        }
        // An alien that has seen him from a corridor holds him until it is out.
        let grips = self.nearby.enemies.iter().map(|&index| &self.enemies[index]).any(|enemy| {
            enemy.kind == EnemyKind::Alien && enemy.is_after_him() && !enemy.body.is_in_front()
        });
        if !std::mem::replace(&mut self.pedro.is_gripped, grips) && grips {
            events.push(Event::Gripped);
        }
    }

    fn is_watched(&self, place: Vec2) -> bool {
        self.level.stealth_zones.iter().any(|zone| zone.grown(0.2).contains(place))
    }

    fn raise_alarm(&mut self, events: &mut Vec<Event>) {
        if self.alarm == 0 {
            self.score.alarms += 1;
            (self.score.combo, self.score.combo_left) = (0, 0);
            events.push(Event::AlarmRaised);
        }
        self.alarm = self.tuning.toys.alarm.lasts.0;
    }

    /// A shutter waits for him to be out from under it.
    fn move_shutters(&mut self, opens: bool) {
        let area = self.pedro.body.area();
        for (barrier, is_open) in self.level.barriers.iter().zip(&mut self.opened) {
            if barrier.kind == BarrierKind::Shutter {
                *is_open = opens || (*is_open && barrier.area.overlaps(area));
            }
        }
    }

    fn make_noise(&mut self, at: Vec2, events: &mut Vec<Event>) {
        let earshot = Vec2::new(self.tuning.toys.alarm.earshot, STOREY);
        let mut is_heard = false;
        for &index in &self.nearby.enemies {
            let enemy = &mut self.enemies[index];
            if !enemy.is_down && (enemy.body.feet() - at).abs().cmplt(earshot).all() {
                is_heard |= enemy.hear(at.x, &self.tuning);
            }
        }
        if is_heard {
            events.push(Event::Noise { at });
        }
    }

    /// The hideout or corridor that he could step into now. He cannot with a pursuer on his heels.
    pub fn hiding_place(&self) -> Option<Vec3> {
        let (pedro, feet) = (&self.pedro, self.pedro.body.feet());
        if self.status != Status::Playing || !pedro.grounded || pedro.is_riding || pedro.is_gripped
        {
            return None;
        }
        let mut hideouts = self.toys_nearby().filter(|toy| toy.kind == ToyKind::Hideout);
        let hideout = hideouts.find(|toy| toy.area.overlaps(pedro.body.area()));
        let is_at =
            |mouth: &&Vec2| (mouth.x - feet.x).abs() < MOUTH && (mouth.y - feet.y).abs() < 0.1;
        let spot = match hideout {
            Some(toy) => toy.area.foot().extend(HIDEOUT_DEPTH),
            None => self.level.corridors.iter().find(is_at)?.extend(CORRIDOR_DEPTH),
        };
        let is_pursued = self.nearby.enemies.iter().map(|&index| &self.enemies[index]).any(|it| {
            let is_close = it.body.feet().distance(feet) < self.tuning.toys.alarm.too_close;
            is_close && !it.is_down && it.mood == Mood::Alarmed
        });
        let fits = self
            .terrain()
            .is_free(crate::level::Rect::standing(spot.truncate(), super::Pedro::UPRIGHT));
        (fits && !is_pursued).then_some(spot)
    }

    pub(super) fn hide(&mut self, spot: Vec3, events: &mut Vec<Event>) {
        (self.status, self.stillness) = (Status::Hiding { spot }, 0);
        (self.pedro.swing, self.pedro.body.velocity) = (None, Vec3::ZERO);
        events.push(Event::Hid);
    }

    /// He stays until he is told to move.
    pub(super) fn stay_hidden(&mut self, spot: Vec3, input: &Input) {
        let body = &mut self.pedro.body;
        if !input.enter && (input.run != 0 || input.jump || input.attack || input.roll) {
            (body.position.z, body.velocity, self.status) = (0.0, Vec3::ZERO, Status::Playing);
        } else {
            body.velocity = (spot - body.position) * DUCKING / DT;
            body.position += body.velocity * DT;
        }
    }
}
