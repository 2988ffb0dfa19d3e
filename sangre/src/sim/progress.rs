//! What a profile keeps.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shared::save::SaveFormat;

use super::*;

/// The stages of one expedition that earn the first trophy, and the danger that earns the last.
const TROPHY_STAGES: u8 = 1;
const TROPHY_DANGER: u8 = 3;

/// Content is named by id, so that a save outlives changes to the tables. Unknown ids are kept.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub ash: u32,
    /// House coins.
    pub coins: u32,
    pub expeditions: u32,
    pub wins: u32,
    /// The deepest stage reached.
    pub best_stage: u8,
    /// The most stages cleared in one expedition.
    pub most_cleared: u8,
    /// By class.
    pub mastery: BTreeMap<String, u32>,
    /// The highest danger won, by biome.
    pub danger_won: BTreeMap<String, u8>,
    /// By mineral.
    pub minerals: BTreeMap<String, u32>,
    pub lifetime: Lifetime,
    /// By [`Feat`], for those that have no count of their own.
    pub feats: BTreeMap<String, u32>,
    /// The latest choice before going down.
    pub habit: Option<Habit>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Lifetime {
    pub kills: u32,
    pub elites: u32,
    pub walls: u32,
    pub gold_spent: u32,
    pub projectiles: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Habit {
    pub class: String,
    pub spec: String,
    pub body: Body,
    pub biome: String,
    pub danger: u8,
}

impl SaveFormat for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    /// A stage cleared, a win, and a win at danger 3 or more.
    pub fn trophies(&self) -> [bool; 3] {
        let mastered = self.danger_won.values().any(|&danger| danger >= TROPHY_DANGER);
        [self.most_cleared >= TROPHY_STAGES, self.wins > 0, mastered]
    }

    /// One above the highest danger won there. It may be past the last that there is.
    pub fn open_danger(&self, biome: &Biome) -> u8 {
        self.danger_won.get(&biome.id).map_or(1, |won| won.saturating_add(1))
    }

    pub fn has_biome(&self, biome: &Biome, data: &Data) -> bool {
        biome.after.iter().all(|link| self.danger_won.contains_key(&data.biomes[link.id()].id))
    }

    pub fn has_class(&self, class: &Class) -> bool {
        self.has_met(class.earned_by)
    }

    /// This progress with an expedition, as far as it has come, added to it.
    pub(super) fn after(&self, expedition: &Expedition) -> Self {
        let mut after = self.clone();
        let unfinished = || expedition.reward(Ending::Abandoned);
        let reward = expedition.results.clone().unwrap_or_else(unfinished);
        let (data, plan, player) = (expedition.data(), &expedition.plan, &expedition.players[0]);
        let (class, biome) = (&data.classes[player.hero.class], &data.biomes[plan.biome]);
        let won = reward.ending == Ending::Won;
        let (tally, lifetime) = (&player.tally, &mut after.lifetime);
        for (total, more) in [
            (&mut after.ash, reward.ash),
            (&mut after.coins, reward.coins),
            (&mut after.expeditions, 1),
            (&mut after.wins, won.into()),
            (after.mastery.entry(class.id.clone()).or_default(), reward.mastery),
            (&mut lifetime.kills, tally.kills),
            (&mut lifetime.elites, tally.elites),
            (&mut lifetime.walls, tally.walls),
            (&mut lifetime.gold_spent, tally.gold_spent),
            (&mut lifetime.projectiles, tally.projectiles),
        ] {
            *total = total.saturating_add(more);
        }
        for (mineral, found) in
            Mineral::ALL.into_iter().zip(tally.minerals).filter(|found| found.1 > 0)
        {
            let total = after.minerals.entry(mineral.key().to_owned()).or_default();
            *total = total.saturating_add(found.into());
        }
        after.add_feats(expedition);
        after.best_stage = after.best_stage.max(expedition.stage.number);
        after.most_cleared = after.most_cleared.max(expedition.stages_cleared);
        if won {
            let best = after.danger_won.entry(biome.id.clone()).or_default();
            *best = plan.danger.max(*best);
        }
        after.habit = Some(Habit {
            class: class.id.clone(),
            spec: class.specs[usize::from(player.hero.spec)].id.clone(),
            body: player.hero.body,
            biome: biome.id.clone(),
            danger: plan.danger,
        });
        after
    }

    /// The latest plan, as far as it can still be played, or else the first of everything.
    pub(super) fn usual_plan(&self, data: &Data) -> Plan {
        let habit = self.habit.clone().unwrap_or_default();
        let class = data.classes.find(&habit.class).filter(|&id| self.has_class(&data.classes[id]));
        let class = class.unwrap_or(Id::at(0));
        let spec = data.classes[class].specs.iter().position(|spec| spec.id == habit.spec);
        let biome =
            data.biomes.find(&habit.biome).filter(|&id| self.has_biome(&data.biomes[id], data));
        let biome = biome.unwrap_or(Id::at(0));
        let highest = self.open_danger(&data.biomes[biome]).min(data.tuning.dangers.len() as u8);
        let hero = Hero { class, spec: spec.unwrap_or(0) as u8, body: habit.body };
        Plan {
            heroes: vec![hero],
            biome,
            danger: habit.danger.clamp(1, highest),
            mutators: Vec::new(),
            mode: Mode::Standard,
            twists: Twists::default(),
            kits: Vec::new(),
        }
    }
}
