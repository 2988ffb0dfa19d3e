//! The course of an expedition by its mode: which stages it has, where, and how each one ends.

use crate::{
    data::{Biome, Data, Id, Mode, Modes},
    state::{Climax, Objective, Plan, RuleSet, Scaling},
};

pub fn climax(plan: &Plan, stage: u8, data: &Data) -> Climax {
    let is_last = plan.variant.last_stage(plan.mode, data).is_some_and(|last| stage >= last);
    match plan.mode {
        Mode::Standard | Mode::Endless if stage.is_multiple_of(data.tuning.bar.stages) => {
            Climax::Boss
        }
        Mode::Procession if is_last => Climax::Reliquary,
        Mode::Brood if is_last => Climax::Mother,
        Mode::Standard | Mode::Endless | Mode::Procession | Mode::Brood | Mode::Tutorial => {
            Climax::Guardian
        }
    }
}

/// The objective that the mode or a twist leaves no choice of.
pub fn fixed_objective(rules: &RuleSet) -> Option<Objective> {
    if rules.climax == Climax::Boss {
        return Some(Objective::Custodians);
    }
    match rules.mode {
        Mode::Procession => Some(Objective::Escort),
        Mode::Brood => Some(Objective::Brood),
        Mode::Standard | Mode::Endless | Mode::Tutorial => {
            rules.only_mining.then_some(Objective::Mining)
        }
    }
}

pub fn biome_of(plan: &Plan, stage: u8, data: &Data) -> Id<Biome> {
    let rotation = &plan.variant.rotation;
    let from = rotation.iter().position(|&biome| biome == plan.biome);
    let turn = usize::from((stage - 1) / data.tuning.bar.stages);
    from.filter(|_| plan.mode == Mode::Endless)
        .map_or(plan.biome, |from| rotation[(from + turn) % rotation.len()])
}

/// Absent players count, so that a guest who comes back builds the same map.
pub fn map_side(plan: &Plan, stage: u8, data: &Data) -> i32 {
    let (tuning, endless) = (&data.tuning, &data.modes.endless);
    let mut side = i32::from(tuning.map.side);
    if plan.mode == Mode::Endless {
        let growth = i32::from(endless.side) * i32::from((stage - 1) / endless.side_every);
        side = (side + growth).min(side.max(endless.side_most.into()));
    }
    side + i32::from(tuning.group.side) * (plan.heroes.len() as i32 - 1)
}

/// How far a stage is below the last of a standard expedition.
pub fn stages_below(stage: u8, data: &Data) -> u8 {
    stage.saturating_sub(data.tuning.bar.stages)
}

pub fn scaling(mode: Mode, stage: u8, data: &Data) -> Scaling {
    let Modes { abyss, endless, brood, .. } = &data.modes;
    let below = f32::from(stages_below(stage, data));
    let compound = |factor| if below > 0.0 { libm::powf(factor, below) } else { 1.0 };
    let usual = Scaling {
        life: compound(abyss.life),
        damage: compound(abyss.damage),
        numbers: 1.0,
        elites: 1.0 + abyss.elites * below,
        pace: 1.0,
        souls: if mode == Mode::Endless { data.mechanics.endless.souls } else { 1.0 },
    };
    match mode {
        Mode::Endless if stage <= endless.short_stages => {
            Scaling { numbers: endless.numbers, pace: endless.pace, ..usual }
        }
        Mode::Endless => Scaling {
            life: usual.life * endless.jump_life,
            damage: usual.damage * endless.jump_damage,
            ..usual
        },
        Mode::Brood => Scaling { numbers: brood.numbers, ..usual },
        Mode::Standard | Mode::Procession | Mode::Tutorial => usual,
    }
}
