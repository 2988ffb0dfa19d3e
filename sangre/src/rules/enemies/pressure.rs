//! How hard the night presses: by stage, time, danger, players and impatience.

use glam::FloatExt;

use super::*;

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

impl Expedition {
    pub fn pressure(&self) -> Pressure {
        let Tuning { curve, group, bell, .. } = &self.data.tuning;
        let (danger, seconds) = (self.danger(), self.stage.seconds());
        let impatience = f32::from(self.stage.impatience);
        let frenzy = |factor| if self.stage.bell.is_some() { factor } else { 1.0 };
        let hardening = (seconds / curve.life_in_stage_seconds).min(1.0);
        // Below a standard expedition's last stage, the abyss takes over from the curve.
        let (abyss, depth) = (self.abyss(), self.depth() - f32::from(self.stages_below()));
        let below = f32::from(self.stages_below());
        let descent = depth / f32::from(self.data.tuning.bar.stages.max(2) - 1);
        Pressure {
            life: (1.0 + (curve.life_in_stage - 1.0) * hardening)
                * libm::powf(curve.life_per_stage, depth)
                * abyss.life
                * danger.life.lerp(danger.deep_life, descent)
                * self.per_player(group.life)
                * self.twisted(Twist::EnemyLife),
            damage: (1.0 + curve.damage_per_stage * depth)
                * abyss.damage
                * self.warm_up(curve.soft_damage, curve.soft_seconds)
                * danger.damage
                * self.twisted(Twist::EnemyDamage)
                * (1.0 + curve.impatience_damage * impatience),
            speed: (1.0 + curve.impatience_speed * impatience)
                * (1.0 + curve.abyss_speed * below)
                * frenzy(bell.frenzy_speed)
                * self.twisted(Twist::EnemySpeed),
            numbers: (1.0 + curve.numbers_per_stage * depth + curve.abyss_numbers * below)
                * abyss.numbers
                * danger.numbers
                * self.twisted(Twist::Numbers)
                * self.per_player(group.numbers)
                * (1.0 + curve.impatience_numbers * impatience)
                * frenzy(bell.frenzy_numbers),
            souls: libm::exp2f(curve.souls_exponent * depth) * self.twisted(Twist::Souls).max(0.01),
        }
    }

    pub fn enemy_cap(&self) -> usize {
        let tuning = &self.data.tuning;
        let usual =
            tuning.horde.cap as usize + usize::from(tuning.group.cap) * self.extra_players();
        self.rigging.crowd.map_or(usual, usize::from)
    }

    pub(super) fn danger(&self) -> &Danger {
        &self.data.tuning.dangers[usize::from(self.plan.danger - 1)]
    }

    /// The stages above this one.
    pub(super) fn depth(&self) -> f32 {
        f32::from(self.stage.number - 1)
    }

    pub(super) fn per_stage(&self, rise: f32) -> f32 {
        1.0 + rise * self.depth()
    }

    pub(super) fn per_player(&self, rise: f32) -> f32 {
        1.0 + rise * self.extra_players() as f32
    }

    /// Rises from `from` to 1 over the first seconds of the first stage.
    pub(super) fn warm_up(&self, from: f32, seconds: f32) -> f32 {
        match self.stage.number {
            1 => from + (1.0 - from) * (self.stage.seconds() / seconds).min(1.0),
            _ => 1.0,
        }
    }
}
