//! The few exact numbers of a snapshot: the stage's bars, and how each player is.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::sim::*;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Gauges {
    level: u16,
    experience: f32,
    bar: f32,
    wave_marks: Vec<f32>,
    objective: Goal<Objective>,
    secondary: Goal<Secondary>,
    impatience: u8,
    pub bell: Option<Bell>,
    fog: f32,
    eclipse: f32,
    /// The Brújula points to them.
    hidden_bells: Vec<Vec2>,
    pub players: Vec<Vitals>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Vitals {
    pub body: Motion,
    life: f32,
    shield: u8,
    untouchable: f32,
    revival: f32,
    digging: Option<Cell>,
    errand: Option<Uid>,
    ability_charge: f32,
    astral: f32,
    purse: Purse,
    keys: u8,
    flares: u8,
    sigils: Vec<HeldSigil>,
    /// Of each weapon, in 255ths.
    charges: [u8; WEAPON_SLOTS],
    seconds_to_choose: Option<f32>,
    charm: Option<Charm>,
    absent: bool,
    burdened: bool,
}

/// All that walking changes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
}

impl Gauges {
    pub fn of(expedition: &Expedition) -> Self {
        let stage = &expedition.stage;
        Self {
            level: expedition.level,
            experience: expedition.experience,
            bar: stage.bar,
            wave_marks: stage.wave_marks.clone(),
            objective: stage.objective,
            secondary: stage.secondary,
            impatience: stage.impatience,
            bell: stage.bell.clone(),
            fog: stage.fog,
            eclipse: stage.eclipse,
            hidden_bells: stage.director.hidden_bells.clone(),
            players: expedition.players.iter().map(Vitals::of).collect(),
        }
    }

    /// What [`crate::net::inspect`] cannot know.
    pub fn fit(&self, to: &Expedition) -> bool {
        let side = to.stage.map.side as f32;
        let is_on_map = |at: Vec2| at.min_element() >= 0.0 && at.max_element() < side;
        let is_sound = |it: &Vitals| is_on_map(it.body.at) && it.sigils.len() <= Sigil::CARRIED;
        self.level > 0
            && self.players.len() == to.players.len()
            && self.players.iter().all(is_sound)
            && self.bell.as_ref().is_none_or(|bell| is_on_map(bell.at) && bell.radius < side)
    }

    /// All but the players.
    pub fn apply(&self, to: &mut Expedition) {
        (to.level, to.experience) = (self.level.max(to.level), self.experience);
        let stage = &mut to.stage;
        (stage.bar, stage.objective, stage.secondary) = (self.bar, self.objective, self.secondary);
        (stage.impatience, stage.fog, stage.eclipse) = (self.impatience, self.fog, self.eclipse);
        stage.director.hidden_bells.clone_from(&self.hidden_bells);
        stage.wave_marks.clone_from(&self.wave_marks);
        stage.bell.clone_from(&self.bell);
    }
}

impl Vitals {
    fn of(player: &Player) -> Self {
        let charge = |slot| player.weapons.get(slot).map_or(0.0, |it: &HeldWeapon| it.charge);
        Self {
            body: Motion::of(player),
            life: player.life,
            shield: player.shield,
            untouchable: player.untouchable,
            revival: player.revival,
            digging: player.digging,
            errand: player.errand,
            ability_charge: player.ability_charge,
            astral: player.astral,
            purse: player.purse,
            keys: player.keys,
            flares: player.flares,
            sigils: player.sigils.clone(),
            charges: std::array::from_fn(|slot| (charge(slot) * 255.0) as u8),
            seconds_to_choose: player.choice.as_ref().and_then(|choice| choice.seconds_left),
            charm: player.charm,
            absent: player.absent,
            burdened: player.burdened,
        }
    }

    pub fn apply(&self, to: &mut Player) {
        self.body.apply(to);
        (to.life, to.shield, to.untouchable) = (self.life, self.shield, self.untouchable);
        (to.revival, to.digging, to.errand) = (self.revival, self.digging, self.errand);
        (to.ability_charge, to.astral, to.purse) = (self.ability_charge, self.astral, self.purse);
        (to.keys, to.flares, to.charm, to.absent) =
            (self.keys, self.flares, self.charm, self.absent);
        to.burdened = self.burdened;
        to.sigils.clone_from(&self.sigils);
        for (held, charge) in to.weapons.iter_mut().zip(self.charges) {
            held.charge = f32::from(charge) / 255.0;
        }
        if let Some(choice) = &mut to.choice {
            choice.seconds_left = self.seconds_to_choose.or(choice.seconds_left);
        }
    }
}

impl Motion {
    pub fn of(player: &Player) -> Self {
        Self { at: player.at, velocity: player.velocity, facing: player.facing }
    }

    pub fn apply(self, to: &mut Player) {
        (to.at, to.velocity, to.facing) =
            (self.at, self.velocity, self.facing.normalize_or(Vec2::Y));
    }
}
