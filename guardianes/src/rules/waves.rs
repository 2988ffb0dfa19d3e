//! Who comes in each wave, when and where, and what follows it.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::Rng;
use serde::Serialize;

use super::{Activity, Enemy, EnemyId, Event, Mode, Night, Phase};
use crate::data::{Data, Kind, Ticks};

/// After this many misses in a tick, an arrival waits for the next.
const PLACES_TO_TRY: u32 = 64;
/// The least room between an arrival and anything else.
const ELBOW_ROOM: f32 = 0.3;

/// An enemy that has yet to beam in.
#[derive(Debug, Clone, Serialize)]
pub struct Arrival {
    pub kind: Kind,
    due: Ticks,
}

impl Night {
    pub(super) fn begin_wave(&mut self, wave: u32, data: &Data, events: &mut Vec<Event>) {
        self.wave = wave;
        self.phase = Phase::Fighting;
        self.coming = self.plan_wave(data);
        self.restock(data);
        events.push(Event::WaveBegan(wave));
        self.beam_in(data, events);
    }

    pub(super) fn advance_wave(&mut self, data: &Data, events: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::Fighting if self.enemies.is_empty() && self.coming.is_empty() => {
                self.clear_wave(data, events);
            }
            Phase::Fighting => self.beam_in(data, events),
            Phase::Resting(left) => {
                if left.count_down() {
                    self.end_rest(data, events);
                }
            }
            Phase::Ready | Phase::Choosing(_) | Phase::Won | Phase::Lost => {}
        }
    }

    pub(crate) fn pick_card(&mut self, index: u8, data: &Data, events: &mut Vec<Event>) {
        let Phase::Choosing(cards) = &self.phase else { return };
        let Some(&upgrade) = cards.get(usize::from(index)) else { return };
        self.upgrades.raise(upgrade);
        events.push(Event::Upgraded(upgrade));
        self.begin_wave(self.wave + 1, data, events);
    }

    fn clear_wave(&mut self, data: &Data, events: &mut Vec<Event>) {
        self.spits.clear();
        if self.mode == Mode::Story && self.wave >= data.waves.count {
            self.phase = Phase::Won;
            events.push(Event::Won);
        } else {
            self.phase = Phase::Resting(data.waves.rest);
            events.push(Event::WaveCleared(self.wave));
        }
    }

    fn end_rest(&mut self, data: &Data, events: &mut Vec<Event>) {
        let cards = match self.mode {
            Mode::Story => Vec::new(),
            Mode::Endless => self.upgrades.deal(data, &mut self.rng),
        };
        if cards.is_empty() {
            self.begin_wave(self.wave + 1, data, events);
        } else {
            self.phase = Phase::Choosing(cards);
            self.cowboy.velocity = Vec2::ZERO;
            events.push(Event::CardsDealt);
        }
    }

    /// The wave's arrivals, the earliest first.
    fn plan_wave(&mut self, data: &Data) -> Vec<Arrival> {
        let size = data.waves.base_enemies + self.wave * data.waves.enemies_per_wave;
        let (has_boss, squad) = match self.mode {
            Mode::Story => (self.wave == data.waves.count, size),
            Mode::Endless => (
                self.wave.is_multiple_of(data.endless.boss_every),
                data.endless.squad + self.wave / data.endless.squad_grows_every,
            ),
        };
        let kinds = self.choose_kinds(size - u32::from(has_boss), data);
        let arrival = |kind, delay: u32| Arrival { kind, due: Ticks(self.clock.0 + delay) };
        let gap = data.endless.squad_gap.0;
        let mut coming: Vec<_> =
            (0..).zip(kinds).map(|(place, kind)| arrival(kind, place / squad * gap)).collect();
        coming.extend(has_boss.then(|| arrival(Kind::Boss, data.waves.boss_delay.0)));
        coming.sort_by_key(|arrival| arrival.due);
        coming
    }

    fn choose_kinds(&mut self, count: u32, data: &Data) -> Vec<Kind> {
        let mut kinds = Vec::new();
        if self.mode == Mode::Endless {
            for mix in data.endless.mix.iter().filter(|mix| self.wave >= mix.first_wave) {
                let share = ((count as f32 * mix.share) as usize).max(1);
                kinds.extend(std::iter::repeat_n(mix.kind, share));
            }
        }
        kinds.resize(count as usize, Kind::Alien);
        shuffle(&mut kinds, &mut self.rng);
        kinds
    }

    fn beam_in(&mut self, data: &Data, events: &mut Vec<Event>) {
        while let Some(&Arrival { kind, due }) = self.coming.first() {
            let crowded = self.enemies.len() >= data.endless.crowd as usize;
            if due > self.clock || (crowded && self.mode == Mode::Endless) {
                return;
            }
            let Some(at) = self.find_place(kind, data) else { return };
            self.coming.remove(0);
            self.add_enemy(kind, at, data);
            events.push(Event::Arrived { kind, at });
        }
    }

    fn find_place(&mut self, kind: Kind, data: &Data) -> Option<Vec2> {
        let (near, far) = data.waves.spawn_ring;
        let room = data.enemy(kind).radius + ELBOW_ROOM;
        // A spitter must not start where a cowboy beside the girl could shoot it.
        let out_of_range = data.enemy(kind).reach.min(near);
        (0..PLACES_TO_TRY).find_map(|_| {
            let way = Vec2::from_angle(self.rng.random::<f32>() * TAU);
            let at = way * (near + (far - near) * self.rng.random::<f32>());
            let clear_of =
                |other: &Enemy| other.at.distance(at) > room + data.enemy(other.kind).radius;
            let fits = data.arena.is_free(at, room) && self.enemies.iter().all(clear_of);
            (fits && at.distance(data.girl.at) >= out_of_range).then_some(at)
        })
    }

    pub(super) fn add_enemy(&mut self, kind: Kind, at: Vec2, data: &Data) {
        let numbers = data.enemy(kind);
        let hit_points = numbers.hit_points + self.extra_hit_points(kind, data);
        self.enemies.push(Enemy {
            id: EnemyId(self.kills + self.enemies.len() as u32),
            kind,
            at,
            facing: (data.girl.at - at).normalize_or(Vec2::Y),
            hit_points,
            full_hit_points: hit_points,
            speed: numbers.speed + numbers.speed_per_wave * self.wave as f32,
            activity: Activity::Arriving(data.waves.beam_time),
            trampled: false,
        });
    }

    /// The hit points that this wave adds to every enemy but a boss.
    pub fn toughness(&self, data: &Data) -> u32 {
        let endless = &data.endless;
        match self.wave.checked_sub(endless.toughen_from) {
            Some(waves) if self.mode == Mode::Endless => 1 + waves / endless.toughen_every,
            _ => 0,
        }
    }

    fn extra_hit_points(&self, kind: Kind, data: &Data) -> u32 {
        if kind != Kind::Boss || self.mode == Mode::Story {
            return self.toughness(data);
        }
        let earlier_bosses = (self.wave / data.endless.boss_every).saturating_sub(1);
        earlier_bosses * data.endless.boss_growth
    }
}

/// Fisher-Yates on 32-bit draws, so that the order is the same on every platform.
pub(super) fn shuffle<T>(items: &mut [T], rng: &mut impl Rng) {
    for last in (1..items.len() as u32).rev() {
        items.swap(last as usize, rng.random_range(0..=last) as usize);
    }
}
