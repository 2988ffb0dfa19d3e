//! Plays through the same inputs as a person, knowing only what a person could have seen.

mod destinations;
mod lobby;
mod masher;
mod memory;
mod pilot;
mod route;
mod search;
mod shop;
mod steer;
mod threats;

pub use lobby::lobby_command;
use memory::Memory;
use pilot::Pilot;
use shared::host::Skill;

use crate::{
    data::Sigil,
    game::{Game, Handicap},
    math::{Rng, TICKS_PER_SECOND},
    state::{Command, Expedition, Input, MAX_PLAYERS, Phase, Seat, SeatInput},
};

/// Ticks for which a menu is looked at, so that whoever watches can follow.
const MENU_TICKS: u32 = 8;
/// The same for a guest, who must see one command answered before it sends the next.
const GUEST_MENU_TICKS: u32 = TICKS_PER_SECOND;
const RESULTS_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// How a bot gets about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Footwork {
    Stands,
    /// In one place, until the bell comes down.
    Circles,
    Roams,
}

/// How a bot plays.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PlayStyle {
    /// One that does not roam takes the first card, so that the game goes on, and buys nothing.
    pub footwork: Footwork,
    /// How much it minds being hit; 0 never dodges.
    pub caution: f32,
    /// Ticks between looks at the danger around it.
    pub reaction: u32,
    /// The share of warnings and shots that it fails to notice, as anyone does in a crowd.
    pub lapses: f32,
    pub takes_cards: bool,
    /// Whether it weighs its cards and makes full use of the Forge, the pulse and its sigils.
    pub shrewd: bool,
    /// Whether it leaves the way to the objective for veins, shrines and distant loot.
    pub strays: bool,
}

impl From<Skill> for PlayStyle {
    fn from(skill: Skill) -> Self {
        let good = Self {
            footwork: Footwork::Roams,
            caution: 1.0,
            reaction: 6,
            lapses: 0.25,
            takes_cards: true,
            shrewd: true,
            strays: true,
        };
        match skill {
            Skill::Good => good,
            Skill::Novice => Self { caution: 0.75, reaction: 8, shrewd: false, ..good },
            Skill::Idle => Self { footwork: Footwork::Stands, shrewd: false, ..good },
            Skill::Masher => Self { footwork: Footwork::Circles, shrewd: false, ..good },
        }
    }
}

/// It plays every seat, or a given one.
#[derive(Debug, Clone)]
pub struct Bot {
    style: PlayStyle,
    rng: Rng,
    ticks: u32,
    ticks_in_results: u32,
    memory: Memory,
    pilots: [Pilot; MAX_PLAYERS],
}

impl Game {
    /// A bot of that skill, with the handicap that the setup asked for.
    pub fn bot(&self, skill: Skill, seed: u64) -> Bot {
        let style = PlayStyle::from(skill);
        let style = match self.handicap {
            Some(Handicap::NoDodge) => PlayStyle { caution: 0.0, ..style },
            Some(Handicap::NoCards) => PlayStyle { takes_cards: false, ..style },
            None => style,
        };
        Bot::new(style, seed)
    }
}

impl Bot {
    pub fn new(style: PlayStyle, seed: u64) -> Self {
        let (rng, memory, pilots) = (Rng::new(seed, 0xb07), Memory::default(), Default::default());
        Self { style, rng, ticks: 0, ticks_in_results: 0, memory, pilots }
    }

    /// One tick's input for every seat. From the title and the results it goes down again.
    pub fn input(&mut self, game: &Game) -> Input {
        self.ticks += 1;
        let Some(expedition) = game.expedition() else { return Command::Again.into() };
        if expedition.phase() == Phase::Results {
            self.ticks_in_results += 1;
            let rested = self.ticks_in_results.is_multiple_of(RESULTS_TICKS);
            return if rested { Command::Again.into() } else { Input::default() };
        }
        let leader = game.sofa().and(expedition.players.standing().next()).map(|it| it.seat);
        self.pilots.iter_mut().for_each(|pilot| pilot.leader = leader);
        Input(Seat::ALL.map(|seat| self.sit(expedition, seat, MENU_TICKS)))
    }

    /// One tick's input for one seat, from a game that may lag behind the host's. Starting an
    /// expedition is left to the host.
    pub fn seat_input(&mut self, game: &Game, seat: Seat) -> SeatInput {
        self.ticks += 1;
        let under_way = game.expedition().filter(|it| it.phase() != Phase::Results);
        under_way.map(|it| self.sit(it, seat, GUEST_MENU_TICKS)).unwrap_or_default()
    }

    fn sit(&mut self, expedition: &Expedition, seat: Seat, menu_ticks: u32) -> SeatInput {
        let Some(player) = expedition.players.get(seat.index()) else {
            return SeatInput::default();
        };
        if self.memory.is_stale(&expedition.stage) {
            let has_map = player.carries(Sigil::Cartographer);
            (self.memory, self.pilots) =
                (Memory::of(&expedition.stage, has_map), Default::default());
        }
        let in_play = expedition.phase() == Phase::Stage && !expedition.is_waiting();
        let mut input = match self.style.footwork {
            _ if !in_play || !player.is_up() => SeatInput::default(),
            Footwork::Stands => SeatInput::default(),
            Footwork::Circles if expedition.stage.bell.is_none() => {
                masher::play(&expedition.stage, player)
            }
            Footwork::Circles | Footwork::Roams => {
                let turn = self.ticks + 5 * seat.index() as u32;
                self.pilots[seat].play(expedition, seat, turn, self.style, &mut self.memory)
            }
        };
        if self.ticks.is_multiple_of(menu_ticks) {
            input.command = shop::choose(expedition, seat, self.style, &mut self.rng);
        }
        input
    }
}
