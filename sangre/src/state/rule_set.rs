//! All that the mode, the danger, the mutators, a trial or an anomaly decide for one stage.

use crate::data::{Danger, Data, Id, Mode, Mutator};

/// Worked out as a stage begins, by `rules::modes::mutators::rule_set`.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct RuleSet {
    pub mode: Mode,
    /// The stage's number, from 1.
    pub stage: u8,
    /// The stage whose bell wins; the endless mode has none.
    pub last_stage: Option<u8>,
    /// How far this stage is below the last of a standard expedition.
    pub stages_below: u8,
    pub climax: Climax,
    pub scaling: Scaling,
    /// From 1.
    pub danger_level: u8,
    /// The plan's, and those that an anomaly drew for this stage.
    pub mutators: Vec<Id<Mutator>>,
    /// See [`Overrides::crowd`].
    pub fixed_crowd: Option<u16>,
    pub no_healing: bool,

    // The rest come each from a `Twist`. These are factors, which are 1 without it.
    pub enemy_life: f32,
    pub enemy_damage: f32,
    pub enemy_speed: f32,
    pub horde_size: f32,
    pub wave_size: f32,
    pub elites: f32,
    pub champion_pace: f32,
    pub impatience: f32,
    pub event_pace: f32,
    pub plain_hits: f32,
    pub souls: f32,
    pub food: f32,
    pub weapon_experience: f32,
    pub prices: f32,
    pub shrines: f32,
    pub mud: f32,
    pub hard_rock: f32,
    pub bell_seconds: f32,
    pub astral_cost: f32,

    // These are 0 or false without it.
    pub rise_again_chance: f32,
    pub burst_chance: f32,
    pub extra_affixes: u8,
    pub extra_relic_chests: u8,
    pub bell_speed: f32,
    pub vein_souls: f32,
    pub darkness: bool,
    pub no_supplies: bool,
    pub only_mining: bool,
    pub one_blow: bool,
    pub old_ways: bool,
}

impl RuleSet {
    pub fn danger<'a>(&self, data: &'a Data) -> &'a Danger {
        &data.tuning.dangers[usize::from(self.danger_level - 1)]
    }

    pub fn is_last_stage(&self) -> bool {
        self.stage >= self.last_stage.unwrap_or(u8::MAX)
    }

    /// The stages above this one.
    pub fn depth(&self) -> f32 {
        f32::from(self.stage - 1)
    }

    /// A factor that is 1 on the first stage, and gains `rise` with each one after it.
    pub fn per_stage(&self, rise: f32) -> f32 {
        1.0 + rise * self.depth()
    }
}

/// What a stage sends when its bar is full.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Climax {
    #[default]
    Guardian,
    /// After the custodians of four sepulchres.
    Boss,
    Reliquary,
    Mother,
}

/// What the mode, and the stages below the fifth, multiply the usual curve by.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Scaling {
    pub life: f32,
    pub damage: f32,
    pub numbers: f32,
    pub elites: f32,
    /// How fast time fills the bar.
    pub pace: f32,
    pub souls: f32,
}
