//! One tick of an expedition.

mod actions;
mod allies;
mod bearing;
mod begin;
mod bell;
mod brood;
mod bugs;
mod cards;
mod company;
mod course;
mod curve;
mod damage;
mod dash;
mod decks;
mod dig;
mod effects;
mod enemies;
mod fate;
mod flight;
mod forge;
mod furnish;
mod hazards;
mod horde;
mod moves;
mod objectives;
mod offering;
mod omens;
mod perils;
mod pickups;
mod pieces;
mod procession;
mod quests;
mod shortcuts;
mod shots;
mod sight;
mod sigils;
mod sites;
mod statuses;
mod supplies;
#[cfg(test)]
mod tests;
mod tutorial;
mod unions;
mod walk;
mod weapons;
mod yard;

use glam::Vec2;

pub(super) use cards::HIGHEST_LEVEL;
pub use company::Claim;
use course::Climax;
pub use curve::Pressure;
pub(crate) use effects::Firing;
use effects::Occasion;
pub use shortcuts::Shortcut;
pub use sight::{Pointer, Sight};
pub use yard::Trial;

use super::*;

/// Ticks between the beats of pools, statuses and whatever else hurts steadily.
const BEAT: u32 = TICKS_PER_SECOND / 2;
/// Ticks between searches of the flow field.
const FLOW_TICKS: u32 = 8;

impl Expedition {
    pub(super) fn step(&mut self, input: &Input) {
        self.settle();
        if self.results.is_none() {
            self.call_the_roll(input);
        }
        if self.phase() == Phase::Stage && !self.is_waiting() {
            self.tick(input);
        }
        if self.results.is_none() {
            self.lay_cards();
        }
    }

    fn tick(&mut self, input: &Input) {
        self.stage.tick += 1;
        self.survey();
        for (seat, input) in self.seats().zip(&input.0) {
            self.advance_player(seat, input);
        }
        self.advance_allies();
        self.advance_shots();
        self.advance_pools();
        self.advance_enemies();
        self.advance_hazards();
        self.advance_pickups();
        self.advance_sites();
        self.advance_flares();
        self.resolve_effects();
        self.bury_the_dead();
        match self.lesson {
            Some(lesson) => self.advance_lesson(lesson),
            None => self.advance_night(),
        }
        self.enemies_max = self.enemies_max.max(self.stage.enemies.len());
        self.advance_bell();
    }

    fn advance_night(&mut self) {
        self.tend_brood();
        self.advance_objectives();
        self.advance_quests();
        self.advance_horde();
        self.advance_omens();
    }

    fn advance_player(&mut self, seat: Seat, input: &SeatInput) {
        if !self.players[seat].is_up() {
            return self.await_revival(seat);
        }
        self.recover(seat);
        self.endure(seat);
        if !self.players[seat].is_up() {
            return;
        }
        if !self.dash(seat) {
            self.walk(seat, input);
        }
        self.advance_sigils(seat, input);
        if input.ability {
            self.use_ability(seat);
        }
        if input.astral {
            let pulse = self.pulse(seat);
            self.answer(seat, pulse);
        }
        if input.flare {
            let throw = self.throw_flare(seat);
            self.answer(seat, throw);
        }
        self.fire_weapons(seat);
    }

    /// Notes where everything was, so that what does not move this tick is drawn still.
    pub(crate) fn settle(&mut self) {
        let stage = &mut self.stage;
        self.players.iter_mut().for_each(|player| player.was = player.at);
        stage.enemies.iter_mut().for_each(|enemy| enemy.was = enemy.at);
        stage.allies.iter_mut().for_each(|ally| ally.was = ally.at);
        stage.shots.iter_mut().for_each(|shot| shot.was = shot.at);
        stage.pickups.iter_mut().for_each(|pickup| pickup.was = pickup.at);
        stage.sites.iter_mut().for_each(|site| site.was = site.at);
    }

    /// The last enemy takes each dead one's place, so that the rest need not move.
    fn bury_the_dead(&mut self) {
        for index in (0..self.stage.enemies.len()).rev() {
            if self.stage.enemies[index].life <= 0.0 {
                self.stage.enemies.swap_remove(index);
            }
        }
    }

    fn survey(&mut self) {
        self.stage.grid.rebuild(self.stage.map.side, &self.stage.enemies);
        if self.stage.tick.is_multiple_of(FLOW_TICKS) {
            self.update_flow();
        }
    }

    pub(super) fn update_flow(&mut self) {
        let sources = self.standing().map(|(_, player)| cell_of(player.at)).collect();
        self.stage.flow.update(&self.stage.map, sources);
    }

    pub fn data(&self) -> &Data {
        &self.data
    }

    pub fn phase(&self) -> Phase {
        match (&self.results, &self.forge) {
            (Some(_), _) => Phase::Results,
            (None, Some(_)) => Phase::Forge,
            (None, None) => Phase::Stage,
        }
    }

    /// Whether the world stands still for a lone player's cards.
    pub fn is_waiting(&self) -> bool {
        matches!(&self.players[..], [alone] if alone.choice.is_some())
    }

    pub(super) fn seats(&self) -> std::ops::Range<Seat> {
        0..self.players.len()
    }

    /// The players who are not down.
    fn standing(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        self.players.iter().enumerate().filter(|(_, player)| player.is_up())
    }

    fn nearest_player(&self, at: Vec2) -> Option<(Seat, Vec2)> {
        let places = self.standing().map(|(seat, player)| (seat, player.at));
        places.min_by(|a, b| a.1.distance_squared(at).total_cmp(&b.1.distance_squared(at)))
    }

    fn some_player(&mut self) -> Vec2 {
        let places: Vec<Vec2> = self.standing().map(|(_, player)| player.at).collect();
        self.dice.pick(&places).unwrap_or(self.stage.map.start)
    }

    /// Whether this tick is one of those that come so many seconds apart.
    fn every(&self, seconds: f32) -> bool {
        self.stage.tick.is_multiple_of(ticks(seconds).max(1))
    }

    fn next_uid(&mut self) -> Uid {
        self.last_uid.0 += 1;
        self.last_uid
    }

    fn answer(&mut self, seat: Seat, result: Result<(), Refusal>) {
        if let Err(why) = result {
            self.events.push(Event::Refused { seat, why });
        }
    }
}

fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Takes a tick off a timer that stops at 0.
fn count_down(seconds: &mut f32) {
    // The margin keeps rounding from leaving a sliver that would cost one more tick.
    *seconds = if *seconds > DT * 1.1 { *seconds - DT } else { 0.0 };
}

/// Adds a tick to something that goes from 0 to 1 in `seconds`, and says whether it got there.
fn fill(share: &mut f32, seconds: f32) -> bool {
    let step = DT / seconds;
    *share = if *share + step * 1.1 < 1.0 { *share + step } else { 1.0 };
    *share >= 1.0
}

fn ensure(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
