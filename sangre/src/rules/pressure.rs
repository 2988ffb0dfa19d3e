//! How strong and how many the enemies are: by stage, time, danger, players and impatience.

use glam::FloatExt;

use crate::{
    data::{Data, Tuning},
    state::{Players, RuleSet, Stage},
};

/// Factors on the enemies' own numbers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pressure {
    pub life: f32,
    pub damage: f32,
    pub speed: f32,
    /// How many come.
    pub numbers: f32,
    /// What their souls are worth.
    pub souls: f32,
}

pub fn current(stage: &Stage, players: &Players, data: &Data, rules: &RuleSet) -> Pressure {
    let Tuning { curve, group, bell, bar, .. } = &data.tuning;
    let (danger, scaling) = (rules.danger(data), &rules.scaling);
    let impatience = f32::from(stage.impatience);
    let frenzy = |factor| if stage.bell.is_some() { factor } else { 1.0 };
    let hardening = (stage.seconds() / curve.life_in_stage_seconds).min(1.0);
    // Below a standard expedition's last stage, the mode's scaling takes over from the curve.
    let below = f32::from(rules.stages_below);
    let depth = rules.depth() - below;
    let descent = depth / f32::from(bar.stages.max(2) - 1);
    Pressure {
        life: (1.0 + (curve.life_in_stage - 1.0) * hardening)
            * libm::powf(curve.life_per_stage, depth)
            * scaling.life
            * danger.life.lerp(danger.deep_life, descent)
            * players.scale(group.life)
            * rules.enemy_life,
        damage: (1.0 + curve.damage_per_stage * depth)
            * scaling.damage
            * warm_up(stage, curve.soft_damage, curve.soft_seconds)
            * danger.damage
            * rules.enemy_damage
            * (1.0 + curve.impatience_damage * impatience),
        speed: (1.0 + curve.impatience_speed * impatience)
            * (1.0 + curve.abyss_speed * below)
            * frenzy(bell.frenzy_speed)
            * rules.enemy_speed,
        numbers: (1.0 + curve.numbers_per_stage * depth + curve.abyss_numbers * below)
            * scaling.numbers
            * danger.numbers
            * rules.horde_size
            * players.scale(group.numbers)
            * (1.0 + curve.impatience_numbers * impatience)
            * frenzy(bell.frenzy_numbers),
        souls: soul_worth(data, rules),
    }
}

/// [`Pressure::souls`], which does not change within a stage.
pub fn soul_worth(data: &Data, rules: &RuleSet) -> f32 {
    let depth = rules.depth() - f32::from(rules.stages_below);
    libm::exp2f(data.tuning.curve.souls_exponent * depth) * rules.scaling.souls * rules.souls
}

/// Rises from `from` to 1 over the first seconds of the first stage.
pub fn warm_up(stage: &Stage, from: f32, seconds: f32) -> f32 {
    if stage.number == 1 { from + (1.0 - from) * (stage.seconds() / seconds).min(1.0) } else { 1.0 }
}
