//! The numbers of the pastimes, as `data/home/refuge.ron` holds and explains them.

use serde::Deserialize;

use crate::data::{
    Checked,
    tuning::{Sane, sections},
    within,
};

sections! {
    #[derive(Clone, Copy)]
    RefugeTuning { barrel: BarrelTuning, bells: BellsTuning }
    #[derive(Clone, Copy)]
    BarrelTuning {
        kicks: u8, kick_speed: (f32, f32), friction: f32, drag: f32, kept_after_bounce: f32,
        kept_after_skull: f32, pillars: u8, heaps: (u8, u8),
    }
    #[derive(Clone, Copy)]
    BellsTuning {
        run_speed: f32, dash_speed: f32, dash_seconds: f32, dash_recharge: f32, radius: f32,
        great_radius: f32, great_after: f32, great_chance: f32, skull_warning: f32,
        skull_speed: (f32, f32), skull_speed_every: f32, bells: Pace, skulls: Pace, peals: Pace,
    }
    #[derive(Clone, Copy)]
    Pace { first: f32, gap: f32, doubling: f32 }
}

impl RefugeTuning {
    pub(super) fn check(&self) -> Checked {
        self.check_numbers()?;
        let Self { barrel, bells } = self;
        within("barrel.kicks", barrel.kicks.into(), 1.0..=20.0)?;
        // A faster barrel would pass through skulls, and one that lost less would never stop.
        within("barrel.kick_speed", barrel.kick_speed.1, 1.0..=50.0)?;
        within("barrel.friction", barrel.friction, 0.5..=50.0)?;
        within("barrel.kept_after_bounce", barrel.kept_after_bounce, 0.0..=1.0)?;
        within("barrel.kept_after_skull", barrel.kept_after_skull, 0.0..=1.0)?;
        // The floor has twelve spots, and the barrel may be in the way of two.
        within("barrel.heaps", barrel.heaps.1.into(), 1.0..=10.0)?;
        within("bells.radius", bells.radius, 0.1..=5.0)?;
        within("bells.great_radius", bells.great_radius, 0.1..=5.0)?;
        within("bells.great_chance", bells.great_chance, 0.0..=1.0)
    }
}
