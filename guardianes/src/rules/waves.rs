//! How a wave begins, beams in and ends.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::Rng;
use rand_pcg::Pcg32;
use serde::Serialize;

use super::{
    Activity, Card, Enemy, EnemyId, Event, Hands, Mode, Night, Phase, Who, wave_plan::comes_singly,
};
use crate::data::{Data, Kind, Ticks};

/// After this many misses in a tick, an arrival waits for the next.
const PLACES_TO_TRY: u8 = 64;
/// The least room between an arrival and anything else.
const ELBOW_ROOM: f32 = 0.3;
/// Each miss looks this much farther from a gate or a parent.
const SPREAD: f32 = 0.08;

/// An enemy that has yet to beam in.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Arrival {
    pub kind: Kind,
    pub(super) due: Ticks,
    pub(super) entrance: Entrance,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(super) enum Entrance {
    /// On the ring round the centre.
    Anywhere,
    /// A place on the rim, which is marked beforehand.
    Gate(Vec2),
    /// Beside the nest that brings it, or where a boss calls it to.
    Parent(Vec2),
}

/// What an endless wave draws numbers for.
#[derive(Clone, Copy)]
enum Draw {
    Enemies,
    Cards,
}

impl Night {
    /// The places where a squad is about to beam in, with its kind.
    pub fn marked_gates(&self, data: &Data) -> Vec<(Vec2, Kind)> {
        let soon = Ticks(self.clock.0 + data.nights.notice.0);
        let near = self.coming.iter().take_while(|arrival| arrival.due <= soon);
        let gate = |arrival: &Arrival| match arrival.entrance {
            Entrance::Gate(at) | Entrance::Parent(at) => Some((at, arrival.kind)),
            Entrance::Anywhere => None,
        };
        let mut gates: Vec<_> = near.filter_map(gate).collect();
        gates.dedup_by_key(|gate| gate.0);
        gates
    }

    pub(super) fn begin_wave(&mut self, wave: u32, data: &Data, events: &mut Vec<Event>) {
        self.wave = wave;
        self.phase = Phase::Fighting;
        self.reseed(Draw::Enemies);
        let setting = self.setting_of(wave, data);
        if setting != self.setting {
            self.lay_ground(setting, data);
            events.extend(setting.map(Event::Twisted));
        }
        self.coming = self.plan_wave(data);
        self.next_meteor = data.invasion.meteors.every;
        self.restock(data);
        events.push(Event::WaveBegan(wave));
        self.beam_in(data, events);
    }

    pub(super) fn advance_wave(&mut self, data: &Data, events: &mut Vec<Event>) {
        match &mut self.phase {
            Phase::Fighting if self.enemies.is_empty() && self.coming.is_empty() => {
                self.clear_wave(data, events);
            }
            Phase::Fighting => {
                self.hurry(data);
                self.beam_in(data, events);
            }
            Phase::Resting(left) => {
                if left.count_down() {
                    self.end_rest(data, events);
                }
            }
            Phase::Ready | Phase::Choosing(_) | Phase::Won | Phase::Lost => {}
        }
    }

    /// The next wave waits for the last to pick.
    pub(crate) fn pick_card(&mut self, who: Who, index: u8, data: &Data, events: &mut Vec<Event>) {
        let Phase::Choosing(hands) = &mut self.phase else { return };
        let Some(&card) = hands.of(who).get(usize::from(index)) else { return };
        hands.set(who, Vec::new());
        let is_last = hands.of(who.other()).is_empty();
        self.cowboys[who].upgrades.take(card);
        if let Card::Prize(prize) = card {
            self.award(who, prize, data.long_run.prize_card_strength, data, events);
        }
        events.push(Event::Picked(who, card));
        if is_last {
            self.begin_wave(self.wave + 1, data, events);
        }
    }

    /// Brings offspring to a place, unless the field is full.
    pub(super) fn summon(
        &mut self,
        kinds: impl Iterator<Item = Kind>,
        at: Vec2,
        wait: Ticks,
        data: &Data,
    ) -> bool {
        if self.is_crowded(data) {
            return false;
        }
        let (due, entrance) = (Ticks(self.clock.0 + wait.0), Entrance::Parent(at));
        self.coming.extend(kinds.map(|kind| Arrival { kind, due, entrance }));
        self.coming.sort_by_key(|arrival| arrival.due);
        true
    }

    /// An endless wave's enemies and cards follow from the seed alone, however it was played.
    fn reseed(&mut self, draw: Draw) {
        if self.mode.is_endless() {
            let stream = 2 * u64::from(self.wave) + draw as u64;
            self.rng = Pcg32::new(self.seed.wrapping_add(stream << 32), stream);
        }
    }

    /// In the ten nights nobody waits on an empty field, except to read the opening words.
    fn hurry(&mut self, data: &Data) {
        if self.mode.night().is_some() && self.enemies.is_empty() && self.kills > 0 {
            let soon = self.clock.0 + data.nights.notice.0;
            let early = self.coming.first().map_or(0, |next| next.due.0.saturating_sub(soon));
            self.coming.iter_mut().for_each(|arrival| arrival.due.0 -= early);
        }
    }

    fn clear_wave(&mut self, data: &Data, events: &mut Vec<Event>) {
        self.spits.clear();
        self.strikes.clear();
        self.score.add_wave(self.wave, data);
        if self.mode.last_wave(data).is_some_and(|last| self.wave >= last) {
            self.phase = Phase::Won;
            events.push(Event::Won);
        } else {
            self.phase = Phase::Resting(data.waves.rest);
            events.push(Event::WaveCleared(self.wave));
        }
    }

    fn end_rest(&mut self, data: &Data, events: &mut Vec<Event>) {
        if !self.mode.is_endless() {
            return self.begin_wave(self.wave + 1, data, events);
        }
        self.reseed(Draw::Cards);
        let mut hands = Hands::default();
        for cowboy in &mut self.cowboys {
            hands.set(cowboy.who, cowboy.upgrades.deal(data, &mut self.rng));
            cowboy.velocity = Vec2::ZERO;
        }
        self.phase = Phase::Choosing(hands);
        events.push(Event::CardsDealt);
    }

    fn is_crowded(&self, data: &Data) -> bool {
        self.enemies.len() >= self.players().crowd(data.endless.crowd) as usize
    }

    fn beam_in(&mut self, data: &Data, events: &mut Vec<Event>) {
        while let Some(&Arrival { kind, due, entrance }) = self.coming.first() {
            if due > self.clock || (self.is_crowded(data) && self.mode != Mode::Story) {
                return;
            }
            let Some(at) = self.find_place(kind, entrance, data) else { return };
            self.coming.remove(0);
            self.add_enemy(kind, at, data).is_offspring = matches!(entrance, Entrance::Parent(_));
            events.push(Event::Arrived { kind, at });
        }
    }

    fn find_place(&mut self, kind: Kind, entrance: Entrance, data: &Data) -> Option<Vec2> {
        let (near, far) =
            if self.mode == Mode::Story { data.waves.spawn_ring } else { data.invasion.rim };
        let (arena, room) = (self.arena(data), data.enemy(kind).radius.min(1.0) + ELBOW_ROOM);
        // A spitter must not start where a cowboy beside the girl could shoot it.
        let out_of_range = data.enemy(kind).reach.min(near);
        (0..PLACES_TO_TRY).find_map(|miss| {
            let way = Vec2::from_angle(self.rng.random::<f32>() * TAU);
            let share = self.rng.random::<f32>();
            let (at, least) = match entrance {
                Entrance::Anywhere => (way * (near + (far - near) * share), out_of_range),
                Entrance::Gate(at) | Entrance::Parent(at) => {
                    (at + way * (share + SPREAD * f32::from(miss)), 0.0)
                }
            };
            let clear_of =
                |other: &Enemy| other.at.distance(at) > room + data.enemy(other.kind).radius;
            let fits = arena.is_free(at, room) && self.enemies.iter().all(clear_of);
            (fits && at.distance(self.girl) >= least).then_some(at)
        })
    }

    pub(super) fn add_enemy(&mut self, kind: Kind, at: Vec2, data: &Data) -> &mut Enemy {
        let (numbers, hit_points) = (data.enemy(kind), self.hit_points_of(kind, data));
        let pause = data.invasion.bosses.get(&kind).map(|boss| boss.pause);
        let place = self.enemies.len();
        self.enemies.push(Enemy {
            id: EnemyId(self.kills + place as u32),
            kind,
            at,
            facing: (self.girl - at).normalize_or(Vec2::Y),
            hit_points,
            full_hit_points: hit_points,
            speed: numbers.speed + numbers.speed_per_wave * self.wave as f32,
            activity: Activity::Arriving(data.waves.beam_time),
            is_buried: kind == Kind::Mole,
            next_move: pause.unwrap_or(Ticks::ZERO),
            moves: 0,
            home: at,
            is_offspring: false,
            trampled: false,
            quarry: Who::First,
        });
        &mut self.enemies[place]
    }

    /// The hit points that this wave adds to every enemy but a boss.
    pub fn toughness(&self, data: &Data) -> u32 {
        let endless = &data.endless;
        match self.wave.checked_sub(endless.toughen_from) {
            Some(waves) if self.mode.is_endless() => 1 + waves / endless.toughen_every,
            _ => 0,
        }
    }

    fn hit_points_of(&self, kind: Kind, data: &Data) -> u32 {
        let own = if self.is_king(kind) {
            data.invasion.king_hit_points
        } else {
            data.enemy(kind).hit_points
        };
        let earlier_bosses = (self.wave / data.endless.boss_every).saturating_sub(1);
        let alone = match kind.is_boss() && self.mode.is_endless() {
            true => own + earlier_bosses * data.endless.boss_growth,
            false => own + self.toughness(data),
        };
        if comes_singly(kind) { self.players().hit_points(alone) } else { alone }
    }
}
