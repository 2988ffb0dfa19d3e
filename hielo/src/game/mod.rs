//! The game from its title to the ending, and how it is set up.

mod free;
mod skip;

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use shared::{
    data::DataError,
    host::{Entry, Outcome, Request},
};

pub use self::free::FreeRun;
use crate::{
    data::{Data, FreePool},
    meta::{Progress, Record},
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
    /// Starts in this free pool, whether or not the profile has earned them.
    pub free_pool: Option<FreePool>,
    pub handicap: Option<Handicap>,
}

/// A way of playing that the bot gives up, to show what that way is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Handicap {
    WideOnly,
    ThinOnly,
    NoTools,
}

impl Handicap {
    /// With the names that `--set handicap=` takes.
    pub const ALL: [(&str, Self); 3] =
        [("wide_only", Self::WideOnly), ("thin_only", Self::ThinOnly), ("no_tools", Self::NoTools)];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.0 == name).map(|it| it.1)
    }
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
    /// The list of free pools.
    Pools,
    /// The end of one.
    Results,
}

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    pub(crate) world: World,
    pub(crate) phase: Phase,
    trophies: [bool; 3],
    records: BTreeMap<FreePool, Record>,
    free: Option<FreeRun>,
    pub(crate) is_unlocked: bool,
    pub(crate) handicap: Option<Handicap>,
    /// The data of the pool on show, which is the story's unless that is a free pool.
    #[serde(skip)]
    pub(crate) data: Arc<Data>,
    #[serde(skip)]
    story_data: Arc<Data>,
}

impl Setup {
    /// Straight into a new pool.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            entry: Entry::Play,
            progress: Progress::default(),
            skip_modules: None,
            free_pool: None,
            handicap: None,
        }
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
        let mut game = Self {
            world,
            phase,
            trophies: setup.progress.trophies,
            records: setup.progress.records.clone(),
            free: None,
            is_unlocked: setup.free_pool.is_some(),
            handicap: setup.handicap,
            story_data: data.clone(),
            data,
        };
        if let Some(pool) = setup.free_pool {
            game.start_free(pool, &mut Vec::new());
        }
        Ok(game)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn data(&self) -> &Data {
        &self.data
    }

    /// The same as [`Self::data`], except in a free pool.
    pub fn story_data(&self) -> &Data {
        &self.story_data
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// A free pool leaves only its record.
    pub fn progress(&self) -> Progress {
        let world = Some(self.story()).filter(|world| world.ticks > 0).cloned();
        Progress { trophies: self.trophies, records: self.records.clone(), world }
    }

    pub fn outcome(&self) -> Outcome {
        match &self.free {
            Some(FreeRun { result: Some(_), .. }) => Outcome::Won,
            Some(_) if self.phase == Phase::Results => Outcome::Lost,
            None if self.world.tally.ended.is_some() => Outcome::Won,
            Some(_) | None => Outcome::Unfinished,
        }
    }

    /// Takes edited data, unless the pool as it stands could not go on with it.
    pub fn reload(&mut self, story_data: Arc<Data>) -> Result<(), DataError> {
        check_fit(self.story(), &story_data)?;
        let of_free_pool = |run: &FreeRun| Arc::new(story_data.of_free_pool(run.pool));
        let data = self.free.as_ref().map_or(story_data.clone(), of_free_pool);
        check_fit(&self.world, &data)?;
        let tanks = &mut self.world.tanks;
        tanks.hot = tanks.hot.min(Tanks::hot_size(&self.world.stock, &data));
        (self.data, self.story_data) = (data, story_data);
        Ok(())
    }

    fn story(&self) -> &World {
        self.free.as_ref().map_or(&self.world, |run| &run.story)
    }

    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(command) = input.command {
            self.obey(command, &mut events);
        }
        if matches!(self.phase, Phase::Title | Phase::Pools | Phase::Results) {
            return events;
        }
        let input = if self.phase == Phase::Play { input } else { &Input::default() };
        match self.world.step(input, &self.data, &mut events) {
            Some(Stall::Shop) => self.phase = Phase::Shop,
            Some(Stall::Workshop) => self.phase = Phase::Workshop,
            Some(Stall::Catalogue) => self.phase = Phase::Catalogue,
            Some(Stall::Pump) | None => {}
        }
        if self.free.is_some() {
            self.end_free_pool_if_melted(&mut events);
            return events;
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
            (Command::Play, Phase::Results | Phase::Pools) => {}
            (Command::Play, _) => self.phase = Phase::Play,
            (Command::Title, _) => {
                self.back_to_story(events);
                self.phase = Phase::Title;
                events.push(Event::Asked(Request::Save));
            }
            (Command::Leave, _) => events.push(Event::Asked(Request::Leave)),
            (Command::NewPool, Phase::Title) => {
                self.world = World::new(self.world.ticks, &self.data);
                self.phase = Phase::Play;
                events.extend([Event::PoolChanged, Event::Asked(Request::Save)]);
            }
            (Command::Buy(upgrade), Phase::Shop) => self.world.buy(upgrade, &self.data, events),
            (Command::Mount, Phase::Workshop) => self.world.mount_bones(events),
            (Command::BuyTool(tool), Phase::Shop) => self.world.buy_tool(tool, &self.data, events),
            (Command::Dive, Phase::Ending) if self.world.flood.is_some() => {
                self.world.dive(events);
                self.phase = Phase::Play;
            }
            (Command::Pools, Phase::Title | Phase::Ending | Phase::Results)
                if self.has_free_pools() =>
            {
                self.back_to_story(events);
                self.phase = Phase::Pools;
            }
            (Command::Start(pool), Phase::Pools | Phase::Results) => self.start_free(pool, events),
            (Command::GiveUp, _) if self.is_in_free_pool() => self.phase = Phase::Results,
            // A choice from a menu that is not open.
            _ => {}
        }
    }

    /// The ending waits for the player to be on the deck, out of any menu. A pool that ended dry,
    /// in an earlier release, is filled wherever its player is.
    fn end_if_finished(&mut self, events: &mut Vec<Event>) {
        let world = &mut self.world;
        let is_finished = world.modules_done() >= self.data.modules.len()
            && world.stock.mounted.len() == self.data.kinds.bones.len()
            && (world.player.place == Place::Deck || world.tally.ended.is_some());
        if is_finished && world.flood.is_none() && self.phase == Phase::Play {
            world.tally.ended.get_or_insert(world.ticks);
            world.start_flood();
            self.phase = Phase::Ending;
            events.extend([Event::Ended, Event::Asked(Request::Save)]);
        }
    }
}

fn check_fit(world: &World, data: &Data) -> Result<(), DataError> {
    let refusal = |cause| DataError::invalid("hielo", format!("this pool cannot go on: {cause}"));
    world.misfit(data).map(refusal).map_or(Ok(()), Err)
}
