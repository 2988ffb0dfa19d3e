//! A solo expedition between two stages, as a save keeps it.
//!
//! Content is named by id, so a checkpoint outlives changes to the tables: what is no longer in
//! them is dropped. A save can be edited, so no number in one is taken on trust.

mod names;
mod survivor;

use std::sync::Arc;

pub use names::SavedPiece;
use names::{SavedStall, found, name, names};
use serde::{Deserialize, Serialize};
use survivor::Survivor;

use super::*;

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
    /// The stage just left.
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

    pub fn mode(&self) -> Mode {
        self.mode
    }

    fn of(expedition: &Expedition, player: &Player) -> Self {
        let Expedition { plan, data, forge, .. } = expedition;
        Self {
            mode: plan.mode,
            biome: name(plan.biome, &data.biomes),
            danger: plan.danger,
            mutators: names(&plan.mutators, &data.mutators),
            stages: plan.twists.stages,
            no_healing: plan.twists.no_healing,
            only_weapon: plan.twists.only_weapon.map(|id| name(id, &data.weapons)),
            anomaly: plan.twists.anomaly.map(|id| name(id, &data.anomalies)),
            rotation: names(&plan.twists.rotation, &data.biomes),
            seed: expedition.seed,
            left: expedition.stage.number,
            stall: forge.as_ref().map(|stalls| SavedStall::of(&stalls[0], player, data)),
            stages_cleared: expedition.stages_cleared,
            stage_seconds: expedition.stage_seconds.clone(),
            level: expedition.level,
            experience: expedition.experience,
            enemies_max: expedition.enemies_max as u32,
            last_uid: expedition.last_uid.0,
            survivor: Survivor::of(player, data),
        }
    }

    /// `None` without its class, its biome, or the weapon or the anomaly that it is all about.
    fn plan(&self, mut plan: Plan, data: &Data) -> Option<Plan> {
        fn needed<T: Named>(name: &Option<String>, table: &Table<T>) -> Option<Option<Id<T>>> {
            name.as_ref().map_or(Some(None), |name| table.find(name).map(Some))
        }
        plan.mode = self.mode;
        plan.heroes = vec![self.survivor.hero(data)?];
        plan.kits = vec![self.survivor.kit(data)];
        plan.biome = data.biomes.find(&self.biome)?;
        plan.danger = self.danger.clamp(1, data.tuning.dangers.len() as u8);
        plan.mutators = found(&self.mutators, &data.mutators);
        plan.twists = Twists {
            stages: self.stages,
            no_healing: self.no_healing,
            only_weapon: needed(&self.only_weapon, &data.weapons)?,
            anomaly: needed(&self.anomaly, &data.anomalies)?,
            rotation: found(&self.rotation, &data.biomes),
        };
        let last = plan.twists.last_stage(plan.mode, data).unwrap_or(u8::MAX);
        let playable = (1..last).contains(&self.left)
            && plan.twists.is_sound(plan.mode, data)
            && plan.kits[0].is_sound(data);
        playable.then_some(plan)
    }
}

impl Expedition {
    /// The latest one, made at a Forge or on leaving it.
    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        self.checkpoint.as_deref().filter(|_| self.results.is_none())
    }

    /// Takes a checkpoint up. Of `base`, only what the rules never read is kept.
    pub fn resume(checkpoint: &Checkpoint, base: Plan, data: Arc<Data>) -> Option<Self> {
        let plan = checkpoint.plan(base, &data)?;
        let mut this = Self::outfitted(plan, Rigging::default(), checkpoint.seed, data);
        let fresh = this.players[0].clone();
        // The stage just left lies behind the Forge, and sets its prices.
        this.begin_stage(checkpoint.left);
        let Player { at, ref mut fate, .. } = this.players[0];
        let placed = Player { at, was: at, fate: std::mem::take(fate), ..fresh };
        this.players[0] = checkpoint.survivor.restore(placed, &this.data);
        this.events.clear();
        this.stages_cleared = checkpoint.stages_cleared.min(checkpoint.left);
        this.stage_seconds = checkpoint.stage_seconds.iter().copied().map(amount).collect();
        this.level = checkpoint.level.clamp(1, play::HIGHEST_LEVEL);
        let whole_level = this.data.tuning.levels.to_leave(this.level);
        this.experience = amount(checkpoint.experience).min(whole_level);
        this.enemies_max = checkpoint.enemies_max as usize;
        this.last_uid = Uid(checkpoint.last_uid.min(u32::MAX / 2));
        match &checkpoint.stall {
            Some(stall) => {
                this.forge = Some(vec![stall.find(&this.players[0], &this.data)]);
                let behind = Event::StageBegan { number: checkpoint.left };
                this.events.extend([behind, Event::ForgeOpened]);
                this.dice = this.dice_below();
                this.keep_forge();
            }
            None => this.descend(),
        }
        Some(this)
    }

    /// Called whenever something may have changed at the Forge.
    pub(super) fn keep_forge(&mut self) {
        if self.forge.is_some() {
            self.make_checkpoint();
        }
    }

    pub(super) fn make_checkpoint(&mut self) {
        if let [player] = &self.players[..]
            && self.plan.mode != Mode::Tutorial
        {
            self.checkpoint = Some(Box::new(Checkpoint::of(self, player)));
            self.events.push(Event::Checkpointed);
        }
    }
}

/// A saved number as one that the rules can add to: 0 in place of what is negative or no number.
fn amount(saved: f32) -> f32 {
    const LARGEST: f32 = 1e30;
    if saved > 0.0 { saved.min(LARGEST) } else { 0.0 }
}
