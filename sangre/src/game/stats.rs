//! An expedition in figures, for the command line and the balance reports.

use serde::Serialize;

use super::Game;
use crate::state::{Ending, HeldWeapon, Player, Seat};

/// Those of one player are of the player at this screen.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct RunStats {
    pub class: String,
    pub spec: String,
    pub mode: &'static str,
    pub biome: String,
    pub danger: u8,
    /// By [`Quest::name`].
    pub quest: String,
    pub ending: Option<Ending>,
    pub stage: u8,
    pub objective: &'static str,
    pub kills: u32,
    pub level: u16,
    pub enemies_max: usize,
    pub stage_seconds: Vec<f32>,
    pub damage_taken: f32,
    /// As shares of the maximum, by stage.
    pub lowest_life: Vec<f32>,
    pub starting_life: Vec<f32>,
    /// By stage, the median number of living enemies within 10 m of the first player, sampled each
    /// second after its first minute; 0 until then.
    pub crowd: Vec<u16>,
    /// Each weapon's id, level and damage dealt.
    pub weapons: Vec<(String, u8, u64)>,
    /// Paid so far, prizes included.
    pub ash: u32,
}

impl Game {
    pub fn stats(&self) -> RunStats {
        let Some(expedition) = &self.expedition else { return RunStats::default() };
        let Some(player) = expedition.players.get(self.local().index()) else {
            return RunStats::default();
        };
        let (plan, Player { hero, tally, build, .. }) = (&expedition.plan, player);
        let class = &self.data.classes[hero.class];
        let weapon = |held: &HeldWeapon| {
            (self.data.weapons[held.id].id.clone(), held.level, held.damage_dealt as u64)
        };
        RunStats {
            class: class.id.clone(),
            spec: class.specs[usize::from(hero.spec)].id.clone(),
            mode: plan.mode.key(),
            biome: self.data.biomes[plan.biome].id.clone(),
            danger: plan.danger,
            quest: plan.quest.name(&self.data),
            ending: expedition.results.as_ref().map(|results| results.ending),
            stage: expedition.stage.number,
            objective: expedition.stage.objective.kind.key(),
            kills: expedition.players.iter().map(|player| player.tally.kills).sum(),
            level: expedition.xp.level,
            enemies_max: expedition.enemies_max,
            stage_seconds: expedition.stage_seconds.clone(),
            damage_taken: tally.damage_taken,
            lowest_life: tally.lowest_life.clone(),
            starting_life: tally.starting_life.clone(),
            crowd: expedition.players[Seat::FIRST].tally.crowd.clone(),
            weapons: build.weapons.iter().map(weapon).collect(),
            ash: self.ledger.ash(),
        }
    }
}
