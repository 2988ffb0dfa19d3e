//! One match, and the order of its tick.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::Serialize;
use shared::host::Outcome;

use super::{
    Barricade, Cowboy, Enemy, Event, Input, Mode, Pickup, Spit, Upgrades, gear::Supplies,
    waves::Arrival,
};
use crate::data::{Data, Ticks, Upgrade};

/// Anyone may read a night; only its `Game` can change it.
#[derive(Debug, Clone, Serialize)]
pub struct Night {
    pub mode: Mode,
    pub phase: Phase,
    pub wave: u32,
    /// Time played. It stands still in menus.
    pub clock: Ticks,
    pub cowboy: Cowboy,
    /// The girl's life.
    pub life: u32,
    pub girl_was_hurt: bool,
    pub kills: u32,
    /// In order of arrival, and so of id.
    pub enemies: Vec<Enemy>,
    pub coming: Vec<Arrival>,
    pub spits: Vec<Spit>,
    pub pickups: Vec<Pickup>,
    pub barricades: Vec<Barricade>,
    pub upgrades: Upgrades,
    pub supplies: Supplies,
    /// While this runs, no enemy moves.
    pub frozen: Ticks,
    pub(super) rng: Pcg32,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub enum Phase {
    /// The next tick brings the first wave.
    Ready,
    Fighting,
    Resting(Ticks),
    Choosing(Vec<Upgrade>),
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
    pub mode: Mode,
    pub wave: u32,
    pub kills: u32,
    pub life: u32,
    pub stars: u8,
}

impl Night {
    /// An endless night that starts late comes with a card for each wave skipped.
    pub(crate) fn new(mode: Mode, wave: u32, seed: u64, data: &Data) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut upgrades = Upgrades::default();
        for _ in (1..wave).filter(|_| mode == Mode::Endless) {
            if let Some(&card) = upgrades.deal(data, &mut rng).first() {
                upgrades.raise(card);
            }
        }
        Self {
            mode,
            phase: Phase::Ready,
            wave,
            clock: Ticks::ZERO,
            cowboy: Cowboy::new(data.cowboy.start),
            life: data.girl.life,
            girl_was_hurt: false,
            kills: 0,
            enemies: Vec::new(),
            coming: Vec::new(),
            spits: Vec::new(),
            pickups: Vec::new(),
            barricades: Vec::new(),
            upgrades,
            supplies: Supplies::default(),
            frozen: Ticks::ZERO,
            rng,
        }
    }

    pub(crate) fn step(&mut self, input: Input, data: &Data, events: &mut Vec<Event>) {
        if !self.phase.is_live() {
            return;
        }
        if self.phase == Phase::Ready {
            self.begin_wave(self.wave, data, events);
        }
        self.clock.0 += 1;
        self.move_cowboy(input, data, events);
        self.fire(input.fire, data, events);
        self.use_gear(input, data, events);
        self.count_kills(data, events);
        self.gather_pickups(data, events);
        self.advance_enemies(data, events);
        self.land_spits(data, events);
        if self.life == 0 {
            self.lose(events);
        }
        self.advance_wave(data, events);
    }

    pub(crate) fn lose(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Lost;
        events.push(Event::Lost);
    }

    /// One star for a win, two if the girl was never hurt, three if that also took less than par.
    pub fn stars(&self, data: &Data) -> u8 {
        match self.phase {
            Phase::Won if self.girl_was_hurt => 1,
            Phase::Won if self.clock >= data.waves.par => 2,
            Phase::Won => 3,
            _ => 0,
        }
    }

    pub(crate) fn summary(&self, data: &Data) -> Summary {
        let outcome = match self.phase {
            Phase::Won => Outcome::Won,
            Phase::Lost => Outcome::Lost,
            _ => Outcome::Unfinished,
        };
        let Self { mode, wave, kills, life, .. } = *self;
        Summary { outcome, mode, wave, kills, life, stars: self.stars(data) }
    }

    pub(super) fn hurt_girl(&mut self, damage: u32, events: &mut Vec<Event>) {
        self.life = self.life.saturating_sub(damage);
        self.girl_was_hurt = true;
        events.push(Event::GirlHurt { damage });
    }

    pub(super) fn heal_girl(&mut self, life: u32, data: &Data, events: &mut Vec<Event>) {
        let life = life.min(data.girl.life.saturating_sub(self.life));
        if life > 0 {
            self.life += life;
            events.push(Event::GirlHealed { life });
        }
    }
}
