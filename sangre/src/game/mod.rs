//! The game from its title to its results, and the profile's progress through it.

mod camp;
mod lobby;
mod mirror;
mod runs;
mod setup;
mod sofa;
mod stats;
mod suspend;

use std::sync::Arc;

pub use lobby::{Lobby, LobbyError, LobbyState, Member, Network, Presence, Rejection, Roster};
use serde::Serialize;
pub use setup::{
    Handicap, Setup, SetupError,
    catalogue::{SetValues, content, set_keys},
};
use shared::{
    data::DataError,
    host::{Entry, Outcome, Request},
};
pub use sofa::{Owner, ProfileNeed, Sofa};
#[cfg(feature = "balance")]
pub use stats::RunStats;

use crate::{
    data::{Data, Mode},
    math::{Rng, TICKS_PER_SECOND},
    meta::{Ledger, Neighbour, Progress, Reward, refuge::Refuge},
    state::{
        Command, Event, Expedition, Input, Overrides, Phase, Plan, ProfileCommand, Refusal, Seat,
    },
};

/// What this machine is to the expedition.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
enum Role {
    /// It runs the rules, alone or as the host, and its player has the first seat.
    Authority {
        /// Whether the profile's suspended run is this expedition, so that its end must drop that run.
        is_resumable: bool,
    },
    /// It shows an expedition that a host runs, and pays the player in `seat`.
    Mirror { seat: Seat },
}

impl Role {
    const NEW_RUN: Self = Self::Authority { is_resumable: false };
    const RESUMABLE: Self = Self::Authority { is_resumable: true };

    fn is_mirror(self) -> bool {
        matches!(self, Self::Mirror { .. })
    }
}

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    #[serde(skip)]
    pub(crate) data: Arc<Data>,
    /// It gives each expedition its seed.
    rng: Rng,
    /// It includes what the expedition under way had earned at its last bell.
    pub(crate) progress: Progress,
    pub(crate) plan: Plan,
    pub(crate) overrides: Overrides,
    pub(crate) unlocked: bool,
    pub(crate) handicap: Option<Handicap>,
    pub(crate) expedition: Option<Expedition>,
    pub(crate) ledger: Ledger,
    role: Role,
    is_held: bool,
    #[serde(skip)]
    no_damage: bool,
    outcome: Outcome,
    pub(crate) refuge: Refuge,
    #[serde(skip)]
    reward: Option<Reward>,
    #[serde(skip)]
    pub(crate) clock: Clock,
    #[serde(skip)]
    pub(crate) neighbours: Vec<Neighbour>,
    #[serde(skip)]
    pub(crate) lobby: Lobby,
    /// While several play at this machine.
    #[serde(skip_serializing_if = "Option::is_none")]
    sofa: Option<Sofa>,
}

/// The time of day, which the game is told now and then and counts on from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Clock {
    /// In Unix seconds.
    pub set_to: i64,
    ticks_since: u32,
}

impl Clock {
    pub fn at(now: i64) -> Self {
        Self { set_to: now, ticks_since: 0 }
    }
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

            plan: setup.plan.clone(),
            overrides: setup.overrides.clone(),
            unlocked: setup.unlocked,
            handicap: setup.handicap,
            expedition: None,
            role: Role::NEW_RUN,
            is_held: false,
            no_damage: false,
            outcome: Outcome::Unfinished,
            refuge: Refuge::new(setup.seed),
            reward: None,
            clock: Clock::at(setup.now),
            neighbours: setup.neighbours.clone(),
            lobby: Default::default(),
            sofa: None,
        };
        game.plan = game.again();
        if setup.entry == Entry::Play {
            game.begin();
        }
        Ok(game)
    }

    pub fn set_no_damage(&mut self, is_on: bool) {
        self.no_damage = is_on;
    }

    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        self.clock.ticks_since = self.clock.ticks_since.saturating_add(1);
        for (seat, input) in Seat::ALL.into_iter().zip(&input.0) {
            let seat = if self.role.is_mirror() { self.local() } else { seat };
            if let Some(command) = &input.command
                && let Err(why) = self.apply_command(seat, command, &mut events)
            {
                events.push(Event::Refused { seat, why });
            }
        }
        self.let_companions_leave();
        self.is_held &= !input.0[0].acts();
        match &mut self.expedition {
            Some(_) if self.role.is_mirror() => {}
            Some(expedition) if self.is_held => expedition.remember_positions(),
            Some(expedition) if self.sofa.is_some() => {
                expedition.players.iter_mut().for_each(|it| it.body.is_spared = self.no_damage);
                expedition.step_tethered(input);
            }
            Some(expedition) => {
                expedition.players[Seat::FIRST].body.is_spared = self.no_damage;
                expedition.step(input);
            }
            None => self.refuge.step(&input.0[0], &mut self.progress.refuge, &mut events),
        }
        self.fill_codex();
        self.take_events(&mut events);
        self.date_progress(&events);
        events
    }

    fn fill_codex(&mut self) {
        let counts = self.running().is_some() && !self.is_practice_guest();
        if let Some(expedition) = self.expedition.as_ref().filter(|_| counts)
            && self.clock.ticks_since.is_multiple_of(TICKS_PER_SECOND / 2)
        {
            let seat = self.local();
            self.progress.codex.meet(expedition, seat);
            self.fill_companions_codices();
        }
    }

    fn apply_command(
        &mut self,
        seat: Seat,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match *command {
            Command::Take(place) => self.authoritative(seat)?.take(seat, place),
            Command::Pass => self.authoritative(seat)?.pass(seat),
            Command::Reroll => self.authoritative(seat)?.reroll(seat),
            Command::Discard(place) => self.authoritative(seat)?.discard(seat, place),
            Command::Forge(deal) => self.authoritative(seat)?.deal(seat, deal),
            Command::Sofa(ref command) => self.apply_sofa_command(seat, command),
            Command::Home(action) if self.companion(seat).is_some() => {
                self.apply_companion_command(seat, action, events)
            }
            Command::Offer(place) if !self.is_local(seat) => {
                self.companion(seat).map_or(Ok(()), |_| self.check_offer(seat, place))?;
                self.authoritative(seat)?.offer_piece(seat, place)
            }
            _ if self.is_local(seat) => {
                self.check(command).and_then(|()| self.execute(command, events))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    /// Why a command of the local player would be refused. Cards and the Forge have their own checks.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let require = |holds: bool| if holds { Ok(()) } else { Err(Refusal::NotNow) };
        let (under_way, at_title) = (self.is_under_way(), self.expedition.is_none());
        let is_alone = self.sofa.is_none();
        match *command {
            Command::Begin(ref plan) => {
                require(!under_way && (is_alone || plan.mode != Mode::Tutorial))?;
                self.check_plan(plan).and_then(|()| self.check_company())
            }
            Command::Again => {
                require(!self.role.is_mirror() && (is_alone || !at_title))?;
                self.check_plan(&self.again())
            }
            Command::Tutorial => require(!under_way && is_alone),
            Command::Resume => require(at_title && is_alone && self.resumable().is_some()),
            Command::Abandon => require(under_way && !self.role.is_mirror()),
            Command::ToTitle => require(!under_way || self.can_suspend()),
            Command::Leave | Command::Home(ProfileCommand::SetClock(_)) => Ok(()),
            Command::Home(action) => {
                require(!under_way).and_then(|()| self.home().check_command(action))
            }
            Command::Offer(place) => self.check_offer(self.local(), place),
            Command::Refuge(_) => require(at_title),
            Command::Take(_)
            | Command::Pass
            | Command::Reroll
            | Command::Discard(_)
            | Command::Forge(_) => require(under_way),
            Command::Lobby(_) | Command::Sofa(_) => Err(Refusal::NotNow),
        }
    }

    /// Does what [`Self::check`] has allowed.
    fn execute(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match *command {
            Command::Begin(ref plan) => self.start_run(plan.clone(), events),
            Command::Again => self.start_run(self.again(), events),
            Command::Tutorial => self.start_run(self.tutorial(), events),
            Command::Resume => self.resume(events)?,
            Command::Abandon => self.abandon(events),
            Command::ToTitle => self.return_to_title(events),
            Command::Leave => {
                self.stop_run(events);
                events.push(Event::Request(Request::Leave));
            }
            Command::Home(action) => self.apply_profile_command(action, events)?,
            Command::Offer(place) => {
                let seat = self.local();
                self.expedition.as_mut().ok_or(Refusal::NotNow)?.offer_piece(seat, place)?;
            }
            Command::Refuge(it) => {
                let tuning = &self.data.home.refuge;
                self.refuge.apply_command(it, tuning, &mut self.progress.refuge, events)?
            }
            Command::Take(_)
            | Command::Pass
            | Command::Reroll
            | Command::Discard(_)
            | Command::Forge(_)
            | Command::Lobby(_)
            | Command::Sofa(_) => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Whether a seat's commands come from the local player.
    fn is_local(&self, seat: Seat) -> bool {
        seat == Seat::FIRST || self.role.is_mirror()
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.phase(), Phase::Stage | Phase::Forge)
    }

    /// The expedition, if this machine plays it and the seat is in it.
    pub(crate) fn authoritative(&mut self, seat: Seat) -> Result<&mut Expedition, Refusal> {
        let authoritative = self
            .expedition
            .as_mut()
            .filter(|it| !self.role.is_mirror() && seat.index() < it.players.len());
        authoritative.ok_or(Refusal::NotNow)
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

    /// The seat of the player at this screen, or of the first if there are several.
    pub fn local(&self) -> Seat {
        match self.role {
            Role::Authority { .. } => Seat::FIRST,
            Role::Mirror { seat } => seat,
        }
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
