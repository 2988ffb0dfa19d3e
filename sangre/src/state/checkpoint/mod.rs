//! A solo expedition between two stages, as a save keeps it.
//!
//! Content is named by id, so a checkpoint outlives changes to the tables: what is no longer in
//! them is dropped. A save can be edited, so no number in one is taken on trust.

pub(super) mod names;
mod survivor;

use names::name;
use names::{SavedStall, found, names};
use serde::{Deserialize, Serialize};
use survivor::Survivor;

use super::{Expedition, Experience, Plan, Player, Seat, Uid, Variant};
use crate::data::{Data, Id, Mode, Named, Table};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Checkpoint {
    mode: Mode,
    biome: String,
    danger: u8,
    mutators: Vec<String>,
    stages: Option<u8>,
    no_healing: bool,
    only_weapon: Option<String>,
    anomaly: Option<String>,
    rotation: Vec<String>,

    seed: u64,
    /// The stage just left, or 0 before the first.
    left: u8,
    /// While the player is still at the Forge.
    stall: Option<SavedStall>,
    stages_cleared: u8,
    stage_seconds: Vec<f32>,
    level: u16,
    experience: f32,
    enemies_max: u32,
    last_uid: u32,
    survivor: Survivor,
}

impl Checkpoint {
    /// The stage to be played next.
    pub fn stage(&self) -> u8 {
        self.left.saturating_add(1)
    }

    pub(crate) fn is_at_forge(&self) -> bool {
        self.stall.is_some()
    }

    /// One from which the expedition begins again, for a first stage.
    pub(crate) fn at_start(expedition: &Expedition, player: &Player) -> Self {
        Self { left: 0, ..Self::of(expedition, player) }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn of(expedition: &Expedition, player: &Player) -> Self {
        let Expedition { plan, data, forge, .. } = expedition;
        Self {
            mode: plan.mode,
            biome: name(plan.biome, &data.biomes),
            danger: plan.danger,
            mutators: names(&plan.mutators, &data.mutators),
            stages: plan.variant.stages,
            no_healing: plan.variant.no_healing,
            only_weapon: plan.variant.only_weapon.map(|id| name(id, &data.weapons)),
            anomaly: plan.variant.anomaly.map(|id| name(id, &data.anomalies)),
            rotation: names(&plan.variant.rotation, &data.biomes),
            seed: expedition.seed,
            left: expedition.stage.number,
            stall: forge.as_ref().map(|stalls| SavedStall::of(&stalls[0], player, data)),
            stages_cleared: expedition.stages_cleared,
            stage_seconds: expedition.stage_seconds.clone(),
            level: expedition.xp.level,
            experience: expedition.xp.points,
            enemies_max: expedition.enemies_max as u32,
            last_uid: expedition.stage.last_uid.0,
            survivor: Survivor::of(player, data),
        }
    }

    /// `None` without its class, its biome, or the weapon or the anomaly that it is all about.
    pub(crate) fn plan(&self, mut plan: Plan, data: &Data) -> Option<Plan> {
        fn needed<T: Named>(name: &Option<String>, table: &Table<T>) -> Option<Option<Id<T>>> {
            name.as_ref().map_or(Some(None), |name| table.find(name).map(Some))
        }
        plan.mode = self.mode;
        plan.heroes = vec![self.survivor.hero(data)?];
        plan.kits = vec![self.survivor.kit(data)];
        plan.biome = data.biomes.find(&self.biome)?;
        plan.danger = self.danger.clamp(1, data.tuning.dangers.len() as u8);
        plan.mutators = found(&self.mutators, &data.mutators);
        plan.variant = Variant {
            stages: self.stages,
            no_healing: self.no_healing,
            only_weapon: needed(&self.only_weapon, &data.weapons)?,
            anomaly: needed(&self.anomaly, &data.anomalies)?,
            rotation: found(&self.rotation, &data.biomes),
        };
        let last = plan.variant.last_stage(plan.mode, data).unwrap_or(u8::MAX);
        let playable = self.left < last
            && plan.variant.is_valid(plan.mode, data)
            && plan.kits[0].is_valid(data);
        playable.then_some(plan)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn stage_left(&self) -> u8 {
        self.left
    }

    /// Puts all that was saved into an expedition of its plan. `fresh` is its player, as they began.
    pub(crate) fn restore(&self, fresh: Player, to: &mut Expedition) {
        let player = self.survivor.restore(fresh, &to.data);
        to.forge = self.stall.as_ref().map(|stall| vec![stall.find(&player, &to.data)]);
        to.players[Seat::FIRST] = player;
        to.stages_cleared = self.stages_cleared.min(self.left);
        to.stage_seconds = self.stage_seconds.iter().copied().map(amount).collect();
        let level = self.level.clamp(1, Experience::HIGHEST_LEVEL);
        to.xp = Experience {
            level,
            points: amount(self.experience).min(to.data.tuning.levels.to_leave(level)),
        };
        to.players[Seat::FIRST].cards.slots_earned = to.data.mechanics.builds.slots_earned(level);
        to.enemies_max = self.enemies_max as usize;
        to.stage.last_uid = Uid(self.last_uid.min(u32::MAX / 2));
    }
}

/// A saved number as one that the rules can add to: 0 in place of what is negative or no number.
fn amount(saved: f32) -> f32 {
    const LARGEST: f32 = 1e30;
    if saved > 0.0 { saved.min(LARGEST) } else { 0.0 }
}
