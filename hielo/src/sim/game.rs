//! The game from entering it to leaving it: a world, and the screen that is open over it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use shared::{
    data::DataError,
    host::{Entry, Outcome, Request},
};

use super::{
    Command, Event, Input, Place, Progress, Tanks, World, data::Rules, deck::Stall,
    pool::TICKS_PER_SECOND,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Screen {
    Title,
    Play,
    Shop,
    Workshop,
    Catalogue,
    Ending,
}

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    pub(super) world: World,
    pub(super) screen: Screen,
    trophies: [bool; 3],
    #[serde(skip)]
    pub(super) rules: Arc<Rules>,
}

impl Setup {
    /// Straight into a new pool.
    pub fn new(seed: u64) -> Self {
        Self { seed, entry: Entry::Play, progress: Progress::default(), skip_modules: None }
    }
}

impl Game {
    pub fn new(setup: &Setup, rules: Arc<Rules>) -> Result<Self, DataError> {
        let mut world = World::new(setup.seed, &rules);
        if let Some(modules) = setup.skip_modules {
            world.skip_modules(modules, &rules);
        } else if let Some(saved) = &setup.progress.world {
            check_fit(saved, &rules)?;
            world = saved.clone();
        }
        let screen = if setup.entry == Entry::Title { Screen::Title } else { Screen::Play };
        Ok(Self { world, screen, trophies: setup.progress.trophies, rules })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn progress(&self) -> Progress {
        let world = (self.world.ticks > 0).then(|| self.world.clone());
        Progress { trophies: self.trophies, world }
    }

    pub fn outcome(&self) -> Outcome {
        if self.world.tally.ended.is_some() { Outcome::Won } else { Outcome::Unfinished }
    }

    /// Takes edited rules, unless the pool as it stands could not go on under them.
    pub fn reload(&mut self, rules: Arc<Rules>) -> Result<(), DataError> {
        check_fit(&self.world, &rules)?;
        let tanks = &mut self.world.tanks;
        tanks.hot = tanks.hot.min(Tanks::hot_size(&self.world.stock, &rules));
        self.rules = rules;
        Ok(())
    }

    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(command) = input.command {
            self.obey(command, &mut events);
        }
        if self.screen == Screen::Title {
            return events;
        }
        let input = if self.screen == Screen::Play { input } else { &Input::default() };
        match self.world.step(input, &self.rules, &mut events) {
            Some(Stall::Shop) => self.screen = Screen::Shop,
            Some(Stall::Workshop) => self.screen = Screen::Workshop,
            Some(Stall::Catalogue) => self.screen = Screen::Catalogue,
            Some(Stall::Pump) | None => {}
        }
        self.end_if_finished(&mut events);
        let earned = self.world.trophies(&self.rules);
        self.trophies = std::array::from_fn(|index| self.trophies[index] || earned[index]);
        if self.world.ticks.is_multiple_of(AUTOSAVE_TICKS) {
            events.push(Event::Asked(Request::Save));
        }
        events
    }

    fn obey(&mut self, command: Command, events: &mut Vec<Event>) {
        match (command, self.screen) {
            (Command::Play, _) => self.screen = Screen::Play,
            (Command::Title, _) => {
                self.screen = Screen::Title;
                events.push(Event::Asked(Request::Save));
            }
            (Command::Leave, _) => events.push(Event::Asked(Request::Leave)),
            (Command::NewPool, Screen::Title) => {
                self.world = World::new(self.world.ticks, &self.rules);
                self.screen = Screen::Play;
                events.push(Event::Asked(Request::Save));
            }
            (Command::Buy(upgrade), Screen::Shop) => self.world.buy(upgrade, &self.rules, events),
            (Command::Mount, Screen::Workshop) => self.world.mount_bones(events),
            (Command::NewPool | Command::Buy(_) | Command::Mount, _) => {}
        }
    }

    /// The ending waits for the player to be on the deck, out of any menu.
    fn end_if_finished(&mut self, events: &mut Vec<Event>) {
        let world = &mut self.world;
        if world.tally.ended.is_none()
            && world.modules_done() >= self.rules.modules.len()
            && world.stock.mounted.len() == self.rules.kinds.bones.len()
            && (self.screen, world.player.place) == (Screen::Play, Place::Deck)
        {
            world.tally.ended = Some(world.ticks);
            self.screen = Screen::Ending;
            events.extend([Event::Ended, Event::Asked(Request::Save)]);
        }
    }
}

fn check_fit(world: &World, rules: &Rules) -> Result<(), DataError> {
    let refusal = |cause| DataError::invalid("hielo", format!("this pool cannot go on: {cause}"));
    world.misfit(rules).map(refusal).map_or(Ok(()), Err)
}
