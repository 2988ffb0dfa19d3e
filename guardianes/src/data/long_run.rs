//! What makes one endless night differ from the next, as `long_run.ron` gives it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Kind, Map, NightNumber, Ticks, within};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LongRunData {
    pub opening: Map,
    pub bosses: Vec<Kind>,
    pub twist_every: u32,
    pub twists: Vec<TwistData>,
    pub slots: u8,
    pub evolves_at: u8,
    pub prize_card_strength: u32,
    pub evolutions: EvolutionData,
    pub score: ScoreData,
}

/// The ground and sky of one of the ten nights, and more of its kind of enemy.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistData {
    pub night: NightNumber,
    pub kind: Kind,
    pub share: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EvolutionData {
    pub silver_range: f32,
    pub sentry_range: f32,
    pub sentry_every: Ticks,
    pub angel_life: u32,
    pub rodeo_every: Ticks,
    pub rodeo_dizzy: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreData {
    pub kills: BTreeMap<Kind, u32>,
    pub wave: u32,
    pub streak: u32,
    pub top_multiplier: u32,
}

impl LongRunData {
    pub(super) fn check(&self) -> Result<(), String> {
        within("the number of bosses", self.bosses.len(), 1..=100)?;
        within("twist_every", self.twist_every, 1..=1000)?;
        within("the number of twists", self.twists.len(), 1..=100)?;
        self.twists.iter().try_for_each(|it| within("a twist's share", it.share, 0.0..=1.0))?;
        within("slots", self.slots, 1..=12)?;
        within("evolves_at", self.evolves_at, 1..=99)?;
        within("prize_card_strength", self.prize_card_strength, 1..=100)?;
        within("evolutions.silver_range", self.evolutions.silver_range, 0.1..=40.0)?;
        within("evolutions.sentry_range", self.evolutions.sentry_range, 0.1..=40.0)?;
        self.score.kills.values().try_for_each(|&it| within("a kill's score", it, 0..=100_000))?;
        within("score.wave", self.score.wave, 0..=100_000)?;
        within("score.streak", self.score.streak, 1..=1000)?;
        within("score.top_multiplier", self.score.top_multiplier, 1..=100)
    }
}
