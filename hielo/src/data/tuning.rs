//! The numbers of `tuning.ron`, which explains them.

use serde::Deserialize;

use super::check::{ensure, positive};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub player: PlayerTuning,
    pub jet: JetTuning,
    pub vacuum: VacuumTuning,
    pub balls: BallTuning,
    pub thaw: ThawTuning,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerTuning {
    pub walk_speed: f32,
    pub jump_speed: f32,
    pub climb_speed: f32,
    pub gravity: f32,
    pub reel_seconds: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JetTuning {
    pub range: f32,
    pub thin_radius: f32,
    pub wide_radius: f32,
    pub boiling: f32,
    pub tepid: f32,
    pub push: f32,
    pub heap_drag: f32,
    pub seconds_a_chunk: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VacuumTuning {
    pub half_angle: f32,
    pub aimed_half_angle: f32,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BallTuning {
    pub diameters: Vec<f32>,
    pub palest_litres: u32,
    pub most: usize,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThawTuning {
    pub speed: f32,
    pub speck_litres: u32,
    pub last_speck_litres: u32,
    pub last_stretch: f32,
    pub finish: f32,
}

impl BallTuning {
    pub fn darkest(&self) -> u8 {
        (self.diameters.len() - 1) as u8
    }

    pub fn radius(&self, shade: u8) -> f32 {
        self.diameters[usize::from(shade.min(self.darkest()))] / 2.0
    }
}

impl Tuning {
    pub(super) fn check(&self) -> Result<(), String> {
        let Self { player, jet, vacuum, balls, thaw } = self;
        let limits = [
            ("walk_speed", player.walk_speed, 10.0),
            ("jump_speed", player.jump_speed, 10.0),
            ("climb_speed", player.climb_speed, 10.0),
            ("gravity", player.gravity, 50.0),
            ("reel_seconds", player.reel_seconds, 60.0),
            ("range", jet.range, 20.0),
            ("thin_radius", jet.thin_radius, jet.wide_radius),
            ("wide_radius", jet.wide_radius, 3.0),
            ("boiling", jet.boiling, 999.0),
            ("tepid", jet.tepid, jet.boiling),
            ("push", jet.push, 200.0),
            ("heap_drag", jet.heap_drag, 100.0),
            ("seconds_a_chunk", jet.seconds_a_chunk, 60.0),
            ("half_angle", vacuum.half_angle, 80.0),
            ("aimed_half_angle", vacuum.aimed_half_angle, 80.0),
            ("palest_litres", balls.palest_litres as f32, 10_000.0),
            ("most", balls.most as f32, 5000.0),
            ("speed", thaw.speed, 3.0),
            ("last_stretch", thaw.last_stretch, 1.0),
            ("finish", thaw.finish, 1.0),
        ];
        limits.into_iter().try_for_each(|(name, value, most)| positive(name, value, most))?;
        let sizes = &balls.diameters;
        ensure((2..=16).contains(&sizes.len()), || "there must be 2 to 16 diameters".into())?;
        let in_range = sizes.iter().all(|size| (0.05..=0.6).contains(size));
        ensure(in_range && sizes.is_sorted(), || "diameters must rise, from 0.05 to 0.6".into())
    }
}
