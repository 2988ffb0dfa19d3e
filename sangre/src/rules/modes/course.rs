//! The course of an expedition by its mode: which stages it has, where, and how each one ends.

use super::*;

/// What a stage sends when its bar is full.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Climax {
    Guardian,
    /// After the custodians of four sepulchres.
    Boss,
    Reliquary,
    Mother,
}

/// What the stages below the fifth, and the mode, multiply the usual curve by.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Abyss {
    pub life: f32,
    pub damage: f32,
    pub numbers: f32,
    pub elites: f32,
    /// How fast time fills the bar.
    pub pace: f32,
}

impl Expedition {
    /// The stage whose bell wins; the endless mode has none.
    pub fn last_stage(&self) -> Option<u8> {
        self.plan.twists.last_stage(self.plan.mode, &self.data)
    }

    pub(super) fn is_last_stage(&self) -> bool {
        self.stage.number >= self.last_stage().unwrap_or(u8::MAX)
    }

    /// That of the stage under way.
    pub fn biome(&self) -> &Biome {
        &self.data.biomes[self.stage.biome]
    }

    pub(super) fn climax(&self) -> Climax {
        self.climax_of(self.stage.number)
    }

    pub(super) fn climax_of(&self, stage: u8) -> Climax {
        let is_last = || self.last_stage().is_some_and(|last| stage >= last);
        match self.plan.mode {
            Mode::Standard | Mode::Endless if stage.is_multiple_of(self.data.tuning.bar.stages) => {
                Climax::Boss
            }
            Mode::Procession if is_last() => Climax::Reliquary,
            Mode::Brood if is_last() => Climax::Mother,
            _ => Climax::Guardian,
        }
    }

    /// The objective that the mode or a twist leaves no choice of.
    pub(super) fn fixed_objective(&self, stage: u8) -> Option<Objective> {
        match self.plan.mode {
            _ if self.climax_of(stage) == Climax::Boss => Some(Objective::Custodians),
            Mode::Procession => Some(Objective::Escort),
            Mode::Brood => Some(Objective::Brood),
            _ => self.holds(Twist::OnlyMining).then_some(Objective::Mining),
        }
    }

    pub(super) fn biome_of(&self, stage: u8) -> Id<Biome> {
        let (first, rotation) = (self.plan.biome, &self.plan.twists.rotation);
        let from = rotation.iter().position(|&biome| biome == first);
        match from.filter(|_| self.plan.mode == Mode::Endless) {
            Some(from) => {
                let turn = usize::from((stage - 1) / self.data.tuning.bar.stages);
                rotation[(from + turn) % rotation.len()]
            }
            None => first,
        }
    }

    /// The biome whose horde the next enemy is of. Above the first lies the last.
    pub(super) fn draw_home(&mut self) -> Id<Biome> {
        let (here, biomes) = (self.stage.biome, self.data.biomes.rows().len());
        let mixed = self.plan.mode == Mode::Endless && self.stages_below() > 0;
        match mixed && self.dice.chance(self.data.modes.abyss.strays) {
            true => Id::at((here.index() + biomes - 1) % biomes),
            false => here,
        }
    }

    /// Absent players count, so that a guest who comes back builds the same map.
    pub(super) fn side_of(&self, stage: u8) -> i32 {
        let (tuning, endless) = (&self.data.tuning, &self.data.modes.endless);
        let mut side = i32::from(tuning.map.side);
        if self.plan.mode == Mode::Endless {
            let growth = i32::from(endless.side) * i32::from((stage - 1) / endless.side_every);
            side = (side + growth).min(side.max(endless.side_most.into()));
        }
        let extra = i32::from(tuning.group.side) * (self.players.len() as i32 - 1);
        self.rigging.side.map_or(side + extra, i32::from)
    }

    /// How far this stage is below the last of a standard expedition.
    pub(super) fn stages_below(&self) -> u8 {
        self.stage.number.saturating_sub(self.data.tuning.bar.stages)
    }

    pub(super) fn abyss(&self) -> Abyss {
        let Modes { abyss, endless, brood, .. } = &self.data.modes;
        let below = f32::from(self.stages_below());
        let compound = |factor| if below > 0.0 { libm::powf(factor, below) } else { 1.0 };
        let usual = Abyss {
            life: compound(abyss.life),
            damage: compound(abyss.damage),
            numbers: 1.0,
            elites: 1.0 + abyss.elites * below,
            pace: 1.0,
        };
        match self.plan.mode {
            Mode::Endless if self.stage.number <= endless.short_stages => {
                Abyss { numbers: endless.numbers, pace: endless.pace, ..usual }
            }
            Mode::Endless => Abyss {
                life: usual.life * endless.jump_life,
                damage: usual.damage * endless.jump_damage,
                ..usual
            },
            Mode::Brood => Abyss { numbers: brood.numbers, ..usual },
            _ => usual,
        }
    }
}
