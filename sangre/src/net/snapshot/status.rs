//! The few exact numbers of a snapshot: the stage's bars, and how each player is.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{
    data::Sigil,
    math::Cell,
    net::validate::validate_fields,
    state::{
        Bell, Charm, Expedition, Goal, HeldSigil, HeldWeapon, Objective, Player, Purse, Secondary,
        Uid, WEAPON_SLOTS,
    },
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StageStatus {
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
    pub players: Vec<PlayerStatus>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PlayerStatus {
    pub body: PlayerMotion,
    life: f32,
    shield: u8,
    untouchable: f32,
    revival: f32,
    digging: Option<Cell>,
    clicked: Option<Uid>,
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
    carries_egg: bool,
}

/// All that walking changes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlayerMotion {
    pub at: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
}

validate_fields! {
    StageStatus {
        experience, bar, wave_marks, bell, fog, eclipse, hidden_bells, players;
        level, objective, secondary, impatience
    }
    PlayerStatus {
        body, life, untouchable, revival, digging, ability_charge, astral, purse, sigils,
        seconds_to_choose, charm;
        shield, clicked, keys, flares, charges, absent, carries_egg
    }
    PlayerMotion { at, velocity, facing; }
}

impl StageStatus {
    pub fn of(expedition: &Expedition) -> Self {
        let stage = &expedition.stage;
        Self {
            level: expedition.xp.level,
            experience: expedition.xp.points,
            bar: stage.bar,
            wave_marks: stage.wave_marks.clone(),
            objective: stage.objective,
            secondary: stage.secondary,
            impatience: stage.impatience,
            bell: stage.bell.clone(),
            fog: stage.fog,
            eclipse: stage.eclipse,
            hidden_bells: stage.director.hidden_bells.clone(),
            players: expedition.players.iter().map(PlayerStatus::of).collect(),
        }
    }

    /// Whether it suits this expedition's map and players.
    pub fn fit(&self, to: &Expedition) -> bool {
        let side = to.stage.map.side as f32;
        let is_on_map = |at: Vec2| at.min_element() >= 0.0 && at.max_element() < side;
        let is_valid =
            |it: &PlayerStatus| is_on_map(it.body.at) && it.sigils.len() <= Sigil::CARRIED;
        self.level > 0
            && self.players.len() == to.players.len()
            && self.players.iter().all(is_valid)
            && self.bell.as_ref().is_none_or(|bell| is_on_map(bell.at) && bell.radius < side)
    }

    /// All but the players.
    pub fn apply(&self, to: &mut Expedition) {
        (to.xp.level, to.xp.points) = (self.level.max(to.xp.level), self.experience);
        let stage = &mut to.stage;
        (stage.bar, stage.objective, stage.secondary) = (self.bar, self.objective, self.secondary);
        (stage.impatience, stage.fog, stage.eclipse) = (self.impatience, self.fog, self.eclipse);
        stage.director.hidden_bells.clone_from(&self.hidden_bells);
        stage.wave_marks.clone_from(&self.wave_marks);
        stage.bell.clone_from(&self.bell);
    }
}

impl PlayerStatus {
    fn of(player: &Player) -> Self {
        let charge = |slot| player.build.weapons.get(slot).map_or(0.0, |it: &HeldWeapon| it.charge);
        Self {
            body: PlayerMotion::of(player),
            life: player.body.life,
            shield: player.body.shield,
            untouchable: player.body.untouchable,
            revival: player.body.revival,
            digging: player.body.digging,
            clicked: player.body.clicked,
            ability_charge: player.charges.ability,
            astral: player.charges.astral,
            purse: player.wallet.purse,
            keys: player.wallet.keys,
            flares: player.charges.flares,
            sigils: player.build.sigils.clone(),
            charges: std::array::from_fn(|slot| (charge(slot) * 255.0) as u8),
            seconds_to_choose: player.cards.choice.as_ref().and_then(|choice| choice.seconds_left),
            charm: player.body.charm,
            absent: player.absent,
            carries_egg: player.mode.carries_egg,
        }
    }

    pub fn apply(&self, to: &mut Player) {
        self.body.apply(to);
        (to.body.life, to.body.shield, to.body.untouchable) =
            (self.life, self.shield, self.untouchable);
        (to.body.revival, to.body.digging, to.body.clicked) =
            (self.revival, self.digging, self.clicked);
        (to.charges.ability, to.charges.astral, to.wallet.purse) =
            (self.ability_charge, self.astral, self.purse);
        (to.wallet.keys, to.charges.flares, to.body.charm, to.absent) =
            (self.keys, self.flares, self.charm, self.absent);
        to.mode.carries_egg = self.carries_egg;
        to.build.sigils.clone_from(&self.sigils);
        for (held, charge) in to.build.weapons.iter_mut().zip(self.charges) {
            held.charge = f32::from(charge) / 255.0;
        }
        if let Some(choice) = &mut to.cards.choice {
            choice.seconds_left = self.seconds_to_choose.or(choice.seconds_left);
        }
    }
}

impl PlayerMotion {
    pub fn of(player: &Player) -> Self {
        Self { at: player.body.at, velocity: player.body.velocity, facing: player.body.facing }
    }

    pub fn apply(self, to: &mut Player) {
        (to.body.at, to.body.velocity, to.body.facing) =
            (self.at, self.velocity, self.facing.normalize_or(Vec2::Y));
    }
}
