//! The game from its title to the ending, and how it is set up.

mod skip;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shared::{
    data::DataError,
    host::{Entry, Outcome, Request},
};

use crate::{
    data::Data,
    meta::Progress,
    pool::TICKS_PER_SECOND,
    rules::{Command, Event, Input, Place, Tanks, World, deck::Stall},
};

const AUTOSAVE_TICKS: u64 = 60 * TICKS_PER_SECOND as u64;

/// All that decides how a game starts.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub entry: Entry,
    pub progress: Progress,
    /// Starts a new pool with this many modules melted and their water spent.
    pub skip_modules: Option<usize>,
}

/// Play, or the menu that is open over it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Phase {
    Title,
    Play,
    Shop,
    Workshop,
    Catalogue,
    Ending,
}

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    pub(crate) world: World,
    pub(crate) phase: Phase,
    trophies: [bool; 3],
    #[serde(skip)]
    pub(crate) data: Arc<Data>,
}

impl Setup {
    /// Straight into a new pool.
    pub fn new(seed: u64) -> Self {
        Self { seed, entry: Entry::Play, progress: Progress::default(), skip_modules: None }
    }
}

impl Game {
    pub fn new(setup: &Setup, data: Arc<Data>) -> Result<Self, DataError> {
        let mut world = World::new(setup.seed, &data);
        if let Some(modules) = setup.skip_modules {
            world.skip_modules(modules, &data);
        } else if let Some(saved) = &setup.progress.world {
            check_fit(saved, &data)?;
            world = saved.clone();
        }
        let phase = if setup.entry == Entry::Title { Phase::Title } else { Phase::Play };
        Ok(Self { world, phase, trophies: setup.progress.trophies, data })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn data(&self) -> &Data {
        &self.data
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn progress(&self) -> Progress {
        let world = (self.world.ticks > 0).then(|| self.world.clone());
        Progress { trophies: self.trophies, world }
    }

    pub fn outcome(&self) -> Outcome {
        if self.world.tally.ended.is_some() { Outcome::Won } else { Outcome::Unfinished }
    }

    /// Takes edited data, unless the pool as it stands could not go on with it.
    pub fn reload(&mut self, data: Arc<Data>) -> Result<(), DataError> {
        check_fit(&self.world, &data)?;
        let tanks = &mut self.world.tanks;
        tanks.hot = tanks.hot.min(Tanks::hot_size(&self.world.stock, &data));
        self.data = data;
        Ok(())
    }

    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(command) = input.command {
            self.obey(command, &mut events);
        }
        if self.phase == Phase::Title {
            return events;
        }
        let input = if self.phase == Phase::Play { input } else { &Input::default() };
        match self.world.step(input, &self.data, &mut events) {
            Some(Stall::Shop) => self.phase = Phase::Shop,
            Some(Stall::Workshop) => self.phase = Phase::Workshop,
            Some(Stall::Catalogue) => self.phase = Phase::Catalogue,
            Some(Stall::Pump) | None => {}
        }
        self.end_if_finished(&mut events);
        let earned = self.world.trophies(&self.data);
        self.trophies = std::array::from_fn(|index| self.trophies[index] || earned[index]);
        if self.world.ticks.is_multiple_of(AUTOSAVE_TICKS) {
            events.push(Event::Asked(Request::Save));
        }
        events
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match (command, self.phase) {
            (Command::Play, _) => self.phase = Phase::Play,
            (Command::Title, _) => {
                self.phase = Phase::Title;
                events.push(Event::Asked(Request::Save));
            }
            (Command::Leave, _) => events.push(Event::Asked(Request::Leave)),
            (Command::NewPool, Phase::Title) => {
                self.world = World::new(self.world.ticks, &self.data);
                self.phase = Phase::Play;
                events.push(Event::Asked(Request::Save));
            }
            (Command::Buy(upgrade), Phase::Shop) => self.world.buy(upgrade, &self.data, events),
            (Command::Mount, Phase::Workshop) => self.world.mount_bones(events),
            (Command::NewPool | Command::Buy(_) | Command::Mount, _) => {}
        }
    }

    /// The ending waits for the player to be on the deck, out of any menu.
    fn end_if_finished(&mut self, events: &mut Vec<Event>) {
        let world = &mut self.world;
        if world.tally.ended.is_none()
            && world.modules_done() >= self.data.modules.len()
            && world.stock.mounted.len() == self.data.kinds.bones.len()
            && (self.phase, world.player.place) == (Phase::Play, Place::Deck)
        {
            world.tally.ended = Some(world.ticks);
            self.phase = Phase::Ending;
            events.extend([Event::Ended, Event::Asked(Request::Save)]);
        }
    }
}

fn check_fit(world: &World, data: &Data) -> Result<(), DataError> {
    let refusal = |cause| DataError::invalid("hielo", format!("this pool cannot go on: {cause}"));
    world.misfit(data).map(refusal).map_or(Ok(()), Err)
}
