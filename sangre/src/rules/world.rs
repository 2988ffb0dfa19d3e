//! The context of the rules that reach everywhere on a stage.

use super::{
    combat::damage,
    pressure::{self, Pressure},
};
use crate::{
    data::{Biome, Data},
    math::Rng,
    state::{
        Blow, Event, Expedition, Experience, Players, Refusal, RuleSet, Seat, Source, Stage,
        Triggered,
    },
};

/// The stage under way and the players on it.
///
/// A hit can kill, drop loot, raise a level and trigger effects, so it takes all of this. It cannot
/// reach the plan, the Forge, the results or the checkpoint, and so cannot end a stage.
pub struct World<'a> {
    pub data: &'a Data,
    pub rules: &'a RuleSet,
    pub players: &'a mut Players,
    pub xp: &'a mut Experience,
    pub stage: &'a mut Stage,
    pub rng: &'a mut Rng,
    pub events: &'a mut Vec<Event>,
    /// Effects that wait for [`effects::resolve`].
    pub triggered: &'a mut Vec<Triggered>,
}

impl Expedition {
    pub(crate) fn world(&mut self) -> World<'_> {
        World {
            data: &self.data,
            rules: &self.rules,
            players: &mut self.players,
            xp: &mut self.xp,
            stage: &mut self.stage,
            rng: &mut self.rng,
            events: &mut self.events,
            triggered: &mut self.triggered,
        }
    }
}

impl<'a> World<'a> {
    pub fn biome(&self) -> &'a Biome {
        &self.data.biomes[self.stage.biome]
    }

    pub fn pressure(&self) -> Pressure {
        pressure::current(self.stage, self.players, self.data, self.rules)
    }

    /// See [`damage::blow`].
    pub fn blow(&self, source: Source, power: f32) -> Blow {
        damage::blow(&self.players[source.seat], source, self.xp.might(self.data), power)
    }

    /// Tells the player why, if their command or button was refused.
    pub fn report_refusal(&mut self, seat: Seat, result: Result<(), Refusal>) {
        if let Err(why) = result {
            self.events.push(Event::Refused { seat, why });
        }
    }
}
