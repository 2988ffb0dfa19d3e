//! What views, menus and bots may ask of an expedition. The subsystems work the answers out.

use glam::Vec2;

use super::{
    enemies::spawn,
    forge::{self, offering, prices},
    loot::pickups,
    modes::tutorial,
    player::{
        experience, movement,
        sight::{self, Pointer, Sight},
        sigils,
    },
    pressure::{self, Pressure},
};
use crate::{
    data::{Mode, Sigil},
    math::Cell,
    state::{
        Deal, Ending, Expedition, HeldWeapon, Lesson, Piece, Price, Reason, Refusal, Seat, Stall,
        Tile, Uid,
    },
};

impl Expedition {
    pub fn pressure(&self) -> Pressure {
        pressure::current(&self.stage, &self.players, &self.data, &self.rules)
    }

    pub fn enemy_cap(&self) -> usize {
        spawn::cap(&self.players, &self.data, &self.rules)
    }

    /// See [`Experience::might`].
    pub fn might(&self) -> f32 {
        self.xp.might(&self.data)
    }

    /// How near the next level is, from 0 to 1.
    pub fn experience_share(&self) -> f32 {
        self.xp.share(&self.data.tuning.levels)
    }

    /// The same for a weapon's next level.
    pub fn weapon_share(&self, held: &HeldWeapon) -> f32 {
        experience::weapon_share(held, &self.data.tuning.levels)
    }

    /// How far a player draws in souls and resources.
    pub fn magnet(&self, seat: Seat) -> f32 {
        pickups::magnet(&self.players[seat], self.xp.level, &self.data.tuning.reach)
    }

    /// What a click on this place of the floor would take or open.
    pub fn clickable(&self, at: Vec2) -> Option<Uid> {
        movement::clickable(&self.stage, at)
    }

    /// The life that an astral pulse takes.
    pub fn pulse_cost(&self, seat: Seat) -> f32 {
        sight::pulse_cost(&self.players[seat], &self.data, &self.rules)
    }

    pub fn pulse_seconds(&self, seat: Seat) -> f32 {
        sight::pulse_seconds(&self.players[seat], &self.data)
    }

    /// What a player's pulse shows now; nothing between pulses.
    pub fn revealed(&self, seat: Seat) -> Vec<(Vec2, Sight)> {
        sight::revealed(&self.players[seat], &self.stage, &self.data.tuning.sight)
    }

    /// All that a player's arrows point to.
    pub fn pointers(&self, seat: Seat) -> Vec<(Vec2, Pointer)> {
        sight::pointers(&self.players, seat, &self.stage, &self.data)
    }

    /// The life that a press would take now.
    pub fn sigil_cost(&self, seat: Seat, sigil: Sigil) -> f32 {
        sigils::cost(&self.players[seat].body, sigil, &self.data)
    }

    /// The veins that glow for a player with the Zahorí.
    pub fn dowsed(&self, seat: Seat) -> impl Iterator<Item = (Cell, Tile)> {
        sigils::dowsed(&self.players[seat], &self.stage.map, &self.data)
    }

    /// What a deal costs, or for a sale what it pays. `None` if it is free or names nothing.
    pub fn price(&self, seat: Seat, deal: Deal) -> Option<Price> {
        let offers = self.stall(seat).map_or(&[][..], |stall| &stall.offers);
        prices::of_deal(deal, offers, self.players.get(seat.index())?, &self.data, &self.rules)
    }

    /// Why a deal would be refused now.
    pub fn check(&self, seat: Seat, deal: Deal) -> Result<(), Refusal> {
        let stall = self.stall(seat).ok_or(Refusal::NotNow)?;
        forge::check(stall, &self.players[seat], deal, &self.data, &self.rules)
    }

    fn stall(&self, seat: Seat) -> Option<&Stall> {
        self.forge.as_ref()?.get(seat.index())
    }

    /// The share of maximum life that going down restores.
    pub fn rest_share(&self) -> f32 {
        forge::rest_share(&self.data, &self.rules)
    }

    /// What a player may offer the Pozo now: one piece an expedition, after leaving by a bell.
    pub fn offerable(&self, seat: Seat) -> Vec<Piece> {
        let is_time = match &self.results {
            Some(results) => results.ending == Ending::Won,
            None => self.forge.is_some(),
        } && self.plan.mode != Mode::Tutorial;
        self.players
            .get(seat.index())
            .filter(|_| is_time)
            .map_or_else(Vec::new, offering::offerable)
    }

    /// The level that a player's hand of cards is for. Later ones may be waiting behind it.
    pub fn level_of_choice(&self, seat: Seat) -> u16 {
        let owed = self.players[seat].cards.owed.iter().filter(|&&it| it == Reason::LevelUp);
        self.xp.level.saturating_sub(owed.count() as u16)
    }

    /// What the tutorial is waiting for.
    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson.filter(|_| self.results.is_none())
    }

    /// Where the tutorial's guiding arrow points.
    pub fn lesson_target(&self) -> Option<Vec2> {
        let from = self.players[Seat::FIRST].body.at;
        tutorial::target(self.lesson()?, from, &self.stage, &self.data.modes.tutorial)
    }
}
