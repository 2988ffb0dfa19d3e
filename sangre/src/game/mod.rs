//! The game from its title to its results, and the profile's progress through it.

mod camp;
mod descents;
mod figures;
mod mirror;
mod room;
mod setup;

use std::sync::Arc;

pub use figures::RunStats;
pub use room::{Halt, Member, Presence, Rejection, Room, Roster, State, Trouble};
use serde::Serialize;
pub use setup::{
    Handicap, Setup, SetupError,
    catalogue::{SetValues, content, set_keys},
};
use shared::{
    data::DataError,
    host::{Entry, Outcome, Request},
};

use crate::{
    data::Data,
    math::Rng,
    meta::{Ledger, Neighbour, Progress, Reward, refuge::Refuge},
    state::{Command, Errand, Event, Expedition, Input, Overrides, Phase, Plan, Refusal, Seat},
};

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    #[serde(skip)]
    pub(crate) data: Arc<Data>,
    /// It gives each expedition its seed.
    rng: Rng,
    /// With the expedition under way counted in as far as its last bell.
    pub(crate) progress: Progress,
    /// The profile's own progress, while a sample stands in for it.
    #[serde(skip)]
    pub(crate) set_aside: Option<Box<Progress>>,
    pub(crate) plan: Plan,
    pub(crate) overrides: Overrides,
    pub(crate) unlocked: bool,
    pub(crate) handicap: Option<Handicap>,
    pub(crate) expedition: Option<Expedition>,
    pub(crate) ledger: Ledger,
    /// Whether the progress's [`Descent`] is this expedition's.
    is_kept: bool,
    /// Whether another machine plays the expedition, and this one is only told of it.
    is_mirror: bool,
    local: Seat,
    outcome: Outcome,
    pub(crate) refuge: Refuge,
    #[serde(skip)]
    reward: Option<Reward>,
    /// The latest time that the game was told, in Unix seconds, and the ticks since.
    #[serde(skip)]
    pub(crate) clock: (i64, u32),
    #[serde(skip)]
    pub(crate) neighbours: Vec<Neighbour>,
    #[serde(skip)]
    pub(crate) room: Room,
}

impl Game {
    pub fn new(setup: &Setup, data: Arc<Data>) -> Result<Self, SetupError> {
        setup.check(&data)?;
        let mut progress = setup.progress.clone();
        progress.normalise(&data);
        // A merged or an older save may meet achievements that it was never given.
        progress.achieve(&data);
        let mut game = Self {
            data,
            rng: Rng::new(setup.seed, 0),
            ledger: Ledger::open(&progress, None),
            progress,
            set_aside: None,
            plan: setup.plan.clone(),
            overrides: setup.overrides.clone(),
            unlocked: setup.unlocked,
            handicap: setup.handicap,
            expedition: None,
            is_kept: false,
            is_mirror: false,
            local: Seat::FIRST,
            outcome: Outcome::Unfinished,
            refuge: Refuge::new(setup.seed),
            reward: None,
            clock: (setup.now, 0),
            neighbours: setup.neighbours.clone(),
            room: Default::default(),
        };
        game.plan = game.again();
        if setup.entry == Entry::Play {
            game.begin();
        }
        Ok(game)
    }

    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.clock.1 = self.clock.1.saturating_add(1);
        for (seat, input) in Seat::ALL.into_iter().zip(&input.0) {
            let seat = if self.is_mirror { self.local } else { seat };
            if let Some(command) = &input.command
                && let Err(why) = self.obey(seat, command, &mut events)
            {
                events.push(Event::Refused { seat, why });
            }
        }
        match &mut self.expedition {
            Some(_) if self.is_mirror => {}
            Some(expedition) => expedition.step(input),
            None => self.refuge.step(&input.0[0], &mut self.progress.refuge, &mut events),
        }
        self.take_events(&mut events);
        self.date_progress(&events);
        events
    }

    fn obey(
        &mut self,
        seat: Seat,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match *command {
            Command::Take(place) => self.played(seat)?.take(seat, place),
            Command::Pass => self.played(seat)?.pass(seat),
            Command::Reroll => self.played(seat)?.reroll(seat),
            Command::Discard(place) => self.played(seat)?.discard(seat, place),
            Command::Forge(deal) => self.played(seat)?.deal(seat, deal),
            Command::Offer(place) if !self.is_here(seat) => {
                self.played(seat)?.offer_piece(seat, place)
            }
            _ if self.is_here(seat) => {
                self.check(command).and_then(|()| self.carry_out(command, events))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Why a command from this screen would be refused. Cards and the Forge have their own checks.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let require = |holds: bool| if holds { Ok(()) } else { Err(Refusal::NotNow) };
        let (under_way, at_title) = (self.is_under_way(), self.expedition.is_none());
        match *command {
            Command::Begin(ref plan) => require(!under_way).and_then(|()| self.check_plan(plan)),
            Command::Again => {
                require(!self.is_mirror).and_then(|()| self.check_plan(&self.again()))
            }
            Command::Tutorial => require(!under_way),
            Command::Resume => require(at_title && self.resumable().is_some()),
            Command::Abandon => require(under_way && !self.is_mirror),
            Command::ToTitle => require(!under_way || self.is_kept),
            Command::Leave | Command::Home(Errand::SetClock(_)) => Ok(()),
            Command::Home(errand) => {
                require(!under_way).and_then(|()| self.home().check_errand(errand))
            }
            Command::Offer(place) => self.check_offer(place),
            Command::Refuge(_) => require(at_title),
            Command::Take(_)
            | Command::Pass
            | Command::Reroll
            | Command::Discard(_)
            | Command::Forge(_) => require(under_way),
            Command::Room(_) => Err(Refusal::NotNow),
        }
    }

    /// Does what [`Self::check`] has allowed.
    fn carry_out(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match *command {
            Command::Begin(ref plan) => self.set_out(plan.clone(), events),
            Command::Again => self.set_out(self.again(), events),
            Command::Tutorial => self.set_out(self.tutorial(), events),
            Command::Resume => self.resume(events)?,
            Command::Abandon => self.abandon(events),
            Command::ToTitle => self.go_home(events),
            Command::Leave => {
                self.put_down(events);
                events.push(Event::Request(Request::Leave));
            }
            Command::Home(errand) => self.run_errand(errand, events)?,
            Command::Offer(place) => {
                self.expedition.as_mut().ok_or(Refusal::NotNow)?.offer_piece(self.local, place)?;
            }
            Command::Refuge(it) => self.refuge.obey(it, &mut self.progress.refuge, events)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Whether a seat's commands come from the profile at this screen.
    fn is_here(&self, seat: Seat) -> bool {
        seat == Seat::FIRST || self.is_mirror
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.phase(), Phase::Stage | Phase::Forge)
    }

    /// The expedition, if this machine plays it and the seat is in it.
    pub(crate) fn played(&mut self, seat: Seat) -> Result<&mut Expedition, Refusal> {
        let played = self
            .expedition
            .as_mut()
            .filter(|it| !self.is_mirror && seat.index() < it.players.len());
        played.ok_or(Refusal::NotNow)
    }

    /// Plays on with edited numbers. Tables whose rows changed are refused.
    pub fn reload(&mut self, data: Arc<Data>) -> Result<(), DataError> {
        self.data.check_same_rows(&data)?;
        if let Some(expedition) = &mut self.expedition {
            expedition.players.iter_mut().for_each(|player| player.refresh(&data));
            expedition.data = data.clone();
            expedition.refresh_rules();
        }
        self.data = data;
        Ok(())
    }

    pub fn phase(&self) -> Phase {
        self.expedition.as_ref().map_or(Phase::Title, Expedition::phase)
    }

    pub fn data(&self) -> &Data {
        &self.data
    }

    pub fn expedition(&self) -> Option<&Expedition> {
        self.expedition.as_ref()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// What to save, which is never a sample.
    pub fn progress_to_save(&self) -> &Progress {
        self.set_aside.as_deref().unwrap_or(&self.progress)
    }

    /// The seat of the player at this screen.
    pub fn local(&self) -> Seat {
        self.local
    }

    /// The latest plan, or at the title the one to suggest.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How the latest expedition ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// In the results, what this profile was paid.
    pub fn reward(&self) -> Option<&Reward> {
        self.reward.as_ref()
    }
}
