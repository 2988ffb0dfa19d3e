//! A survivor, in parts that the rules can borrow one at a time.

pub(super) mod body;
pub(super) mod build;
pub(super) mod gear;
pub(super) mod wallet;
pub(super) mod weapon;

use std::collections::VecDeque;

use body::{Body, Prediction};
use build::Build;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use wallet::Wallet;
use weapon::HeldWeapon;

use super::{Card, Choice, Hero, Reason, Seat, Tally};
use crate::data::{Anomaly, Data, Id, Modifier, SightTuning, Stat, Stats, Weapon};

pub const WEAPON_SLOTS: usize = 4;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub hero: Hero,
    /// They left the group. All that they hold waits for them.
    pub absent: bool,
    /// Whether they were in the last bell; if not, there is no rest.
    pub extracted: bool,
    pub body: Body,
    pub build: Build,
    /// Worked out from the build by [`Self::refresh`].
    pub stats: Stats,
    pub charges: Charges,
    pub wallet: Wallet,
    pub cards: CardState,
    pub mode: ModeState,
    pub prediction: Prediction,
    pub tally: Tally,
}

/// What the buttons spend.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Charges {
    /// How far the ability has recharged; it is ready at 1.
    pub ability: f32,
    /// Seconds left of the astral pulse.
    pub astral: f32,
    pub flares: u8,
    /// How near the next flare is, from 0 to 1.
    pub(crate) next_flare: f32,
}

impl Charges {
    pub(crate) fn full(tuning: &SightTuning) -> Self {
        Self { ability: 1.0, astral: 0.0, flares: tuning.flares, next_flare: 0.0 }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct CardState {
    /// The cards on the table, in a stage or at the Forge.
    pub choice: Option<Choice>,
    pub rerolls: u8,
    pub discards: u8,
    /// What the chest on the table gives besides the card that is chosen.
    pub haul: Vec<Card>,
    /// See [`BuildTuning::slots_earned`].
    pub(crate) slots_earned: u8,
    /// Choices that wait behind the one on the table.
    pub(crate) owed: VecDeque<Reason>,
    pub(crate) discarded: Vec<Card>,
    /// What the last choice left of the countdown, which one that follows at once goes on with.
    pub(crate) seconds_spare: Option<f32>,
}

/// What only some modes, mutators and trials put on a player. It counts towards their stats.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct ModeState {
    /// In La Cría: a gargoyle's egg follows them, and slows them.
    pub carries_egg: bool,
    /// From this stage's mutators.
    pub(crate) modifiers: Vec<Modifier>,
    pub(crate) anomaly: Option<Id<Anomaly>>,
    /// The one weapon of a trial.
    pub(crate) trial_weapon: Option<Id<Weapon>>,
}

impl Player {
    pub(crate) fn new(seat: Seat, hero: Hero, data: &Data) -> Self {
        let (class, levels) = (&data.classes[hero.class], &data.tuning.levels);
        let starting =
            class.arsenal.iter().take(1).chain(&class.specs[usize::from(hero.spec)].brings);
        let weapons = starting.map(|link| HeldWeapon::new(link.id())).collect();
        let mut player = Self {
            seat,
            hero,
            absent: false,
            extracted: false,
            body: Body::default(),
            build: Build { weapons, ..Build::default() },
            stats: Stats::default(),
            charges: Charges::full(&data.tuning.sight),
            wallet: Wallet::default(),
            cards: CardState {
                rerolls: levels.rerolls,
                discards: levels.discards,
                ..CardState::default()
            },
            mode: ModeState::default(),
            prediction: Prediction::default(),
            tally: Tally::default(),
        };
        player.refresh(data);
        player.body.life = player.stats[Stat::Life];
        player
    }

    /// Neither down nor absent.
    pub fn is_up(&self) -> bool {
        self.body.life > 0.0 && !self.absent
    }

    pub fn is_choosing(&self) -> bool {
        self.cards.choice.is_some()
    }

    pub fn life_share(&self) -> f32 {
        self.body.life / self.stats[Stat::Life]
    }

    /// Gives life that no stat or danger level changes.
    pub(crate) fn restore(&mut self, life: f32) {
        self.body.life = (self.body.life + life).min(self.stats[Stat::Life]);
    }

    /// Puts them somewhere that they did not walk to.
    pub(crate) fn teleport(&mut self, at: Vec2) {
        let body = &mut self.body;
        (body.at, body.was, body.digging, body.clicked) = (at, at, None, None);
        self.prediction.override_claims();
    }

    /// Ends their walking, digging and astral pulse.
    pub(crate) fn stop(&mut self) {
        let body = &mut self.body;
        (body.velocity, body.digging, body.clicked) = (Vec2::ZERO, None, None);
        self.charges.astral = 0.0;
    }
}
