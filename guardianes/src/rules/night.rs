//! One match, and the order of its tick.

use std::collections::BTreeMap;

use glam::Vec2;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;
use shared::host::Outcome;

use super::{
    Barricade, Card, Cowboy, Enemy, Event, Hands, Inputs, Keg, Lantern, Mode, Pickup, Players,
    Score, Spit, Strike, Upgrades, Who, waves::Arrival,
};
use crate::data::{Data, Deed, NightNumber, Ticks};

/// Anyone may read a night; only its `Game` can change it.
#[derive(Debug, Clone)]
pub struct Night {
    /// The assist: nothing hurts the girl or knocks him down.
    pub(crate) no_damage: bool,
    pub mode: Mode,
    pub phase: Phase,
    pub wave: u32,
    /// Time played. It stands still in menus.
    pub clock: Ticks,
    /// One or two, in the order of [`Who`].
    pub cowboys: Vec<Cowboy>,
    /// Where the girl is.
    pub girl: Vec2,
    /// The girl's life.
    pub life: u32,
    pub kills: u32,
    /// In order of arrival, and so of id.
    pub enemies: Vec<Enemy>,
    pub coming: Vec<Arrival>,
    pub spits: Vec<Spit>,
    pub pickups: Vec<Pickup>,
    pub barricades: Vec<Barricade>,
    /// While this runs, no enemy moves.
    pub frozen: Ticks,
    /// Which of the ten nights gives the ground and the sky.
    pub setting: Option<NightNumber>,
    pub kegs: Vec<Keg>,
    pub lanterns: Vec<Lantern>,
    pub strikes: Vec<Strike>,
    pub score: Score,
    /// Whether it has been lost, and taken up again at that wave.
    pub is_retried: bool,
    pub(super) next_meteor: Ticks,
    /// How long saucers have carried her, in all.
    pub(super) time_aloft: Ticks,
    /// The cowboy that a sniper or a boss last chose.
    pub(super) quarry: Who,
    pub(super) deeds: BTreeMap<Deed, u32>,
    pub(super) seed: u64,
    pub(super) rng: Pcg32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Phase {
    /// The next tick brings the first wave.
    Ready,
    Fighting,
    Resting(Ticks),
    Choosing(Hands),
    Won,
    Lost,
}

impl Phase {
    pub fn is_fighting(&self) -> bool {
        matches!(self, Self::Fighting)
    }

    /// Whether the cowboy can move and time passes.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Ready | Self::Fighting | Self::Resting(_))
    }

    pub fn is_over(&self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// How a night stands or ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Summary {
    #[serde(skip)]
    pub outcome: Outcome,
    pub mode: &'static str,
    pub night: Option<NightNumber>,
    pub wave: u32,
    pub kills: u32,
    pub life: u32,
    pub stars: u8,
    pub score: u32,
}

impl Night {
    /// An endless night that starts late comes with a card for each wave skipped.
    pub(crate) fn new(mode: Mode, players: Players, wave: u32, seed: u64, data: &Data) -> Self {
        let seed = if let Mode::Daily(day) = mode { day.0.into() } else { seed };
        let mut rng = Pcg32::seed_from_u64(seed);
        let cowboy = |&who: &Who| {
            let mut upgrades = Upgrades::default();
            for _ in (1..wave).filter(|_| mode.is_endless()) {
                if let Some(&card) = upgrades.deal(data, &mut rng).first() {
                    upgrades.take(card);
                }
            }
            for &upgrade in mode.night().iter().flat_map(|&number| &data.night(number).kit) {
                upgrades.take(Card::Upgrade(upgrade));
            }
            Cowboy::new(who, data.cowboy.start, upgrades)
        };
        let cowboys = players.all().iter().map(cowboy).collect();
        let mut night = Self {
            no_damage: false,
            mode,
            phase: Phase::Ready,
            wave,
            clock: Ticks::ZERO,
            cowboys,
            girl: data.girl.at,
            life: data.girl.life,
            kills: 0,
            enemies: Vec::new(),
            coming: Vec::new(),
            spits: Vec::new(),
            pickups: Vec::new(),
            barricades: Vec::new(),
            frozen: Ticks::ZERO,
            setting: None,
            kegs: Vec::new(),
            lanterns: Vec::new(),
            strikes: Vec::new(),
            score: Score::default(),
            is_retried: false,
            next_meteor: Ticks::ZERO,
            time_aloft: Ticks::ZERO,
            quarry: Who::First,
            deeds: BTreeMap::new(),
            seed,
            rng,
        };
        night.lay_ground(night.setting_of(wave, data), data);
        for &who in players.all() {
            night.cowboys[who].at = night.start_of(who, data);
        }
        night
    }

    pub(crate) fn step(&mut self, inputs: Inputs, data: &Data, events: &mut Vec<Event>) {
        if !self.phase.is_live() {
            return;
        }
        if self.phase == Phase::Ready {
            self.begin_wave(self.wave, data, events);
        }
        self.clock.0 += 1;
        self.move_girl(data);
        for &who in self.players().all() {
            self.move_cowboy(who, inputs.of(who), data, events);
            self.rescue(who, data, events);
        }
        self.tend_lanterns(data, events);
        for &who in self.players().all() {
            self.stomp_moles(who, data, events);
            self.fire(who, inputs.of(who).fire, data, events);
            self.use_gear(who, inputs.of(who), data, events);
        }
        self.roll_kegs(data, events);
        self.count_kills(data, events);
        self.gather_pickups(data, events);
        self.advance_enemies(data, events);
        self.land_spits(data, events);
        self.drop_meteors(data, events);
        self.land_strikes(data, events);
        self.count_kills(data, events);
        if self.life == 0 {
            self.lose(events);
        }
        self.advance_wave(data, events);
    }

    pub(crate) fn lose(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Lost;
        events.push(Event::Lost);
    }

    pub fn can_retry(&self) -> bool {
        self.phase == Phase::Lost && self.mode.night().is_some() && self.wave > 1
    }

    /// The same wave afresh. The clock and the kills run on.
    pub(crate) fn retried(&self, seed: u64, data: &Data) -> Self {
        let fresh = Self::new(self.mode, self.players(), self.wave, seed, data);
        Self { clock: self.clock, kills: self.kills, is_retried: true, ..fresh }
    }

    /// How often something has happened in this night.
    pub fn count(&self, deed: Deed) -> u32 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    pub(super) fn tally(&mut self, deed: Deed, times: u32) {
        *self.deeds.entry(deed).or_default() += times;
    }

    pub fn girl_was_hurt(&self) -> bool {
        self.count(Deed::Wound) > 0
    }

    /// The first is for a win. In the five waves the second is for a girl never hurt, and the third
    /// for that in less than par. In the ten nights they are for her life and for the night's feat.
    pub fn stars_won(&self, data: &Data) -> [bool; 3] {
        let [second, third] = match self.mode.night() {
            Some(_) if self.is_retried => [false; 2],
            Some(number) => {
                let feat = self.players().feat(number, data);
                [self.life >= data.nights.sound_life, feat.is_met_by(self.count(feat.deed()))]
            }
            None => [!self.girl_was_hurt(), !self.girl_was_hurt() && self.clock < data.waves.par],
        };
        [true, second, third].map(|earned| earned && self.phase == Phase::Won)
    }

    pub fn stars(&self, data: &Data) -> u8 {
        self.stars_won(data).into_iter().map(u8::from).sum()
    }

    pub(crate) fn summary(&self, data: &Data) -> Summary {
        let outcome = match self.phase {
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        let Self { mode, wave, kills, life, .. } = *self;
        let (stars, score) = (self.stars(data), self.score.points);
        Summary { outcome, mode: mode.key(), night: mode.night(), wave, kills, life, stars, score }
    }
}
