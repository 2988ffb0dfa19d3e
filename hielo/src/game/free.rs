//! Free pools: starting one, ending it, and keeping its record. The story's pool waits meanwhile.

use std::sync::Arc;

use serde::Serialize;
use shared::host::Request;

use super::{Game, Phase};
use crate::{
    data::{Data, FreePool, Tool, Upgrade},
    meta::{self, Record},
    rules::{Event, Lesson, Stock, Tanks, World},
};

/// A free pool under way, or just over.
#[derive(Debug, Clone, Serialize)]
pub struct FreeRun {
    pub pool: FreePool,
    /// In seconds.
    pub par: u32,
    /// The record that stood when it began.
    pub to_beat: Option<Record>,
    /// Once it is melted.
    pub result: Option<Record>,
    pub(super) story: World,
}

impl Game {
    pub fn free_run(&self) -> Option<&FreeRun> {
        self.free.as_ref()
    }

    pub fn has_free_pools(&self) -> bool {
        self.is_unlocked || self.trophies[1]
    }

    pub fn record(&self, pool: FreePool) -> Option<Record> {
        self.records.get(&pool).copied()
    }

    /// Whether leaving now would throw a free pool away.
    pub fn is_in_free_pool(&self) -> bool {
        self.free.is_some() && !matches!(self.phase, Phase::Results | Phase::Pools)
    }

    pub(crate) fn start_free(&mut self, pool: FreePool, events: &mut Vec<Event>) {
        self.back_to_story(events);
        self.data = Arc::new(self.story_data.of_free_pool(pool));
        let world = equipped(&self.world, &self.data);
        let story = std::mem::replace(&mut self.world, world);
        let par = self.data.recipe(pool).par;
        self.free = Some(FreeRun { pool, par, to_beat: self.record(pool), result: None, story });
        self.phase = Phase::Play;
        events.push(Event::PoolChanged);
    }

    pub(crate) fn back_to_story(&mut self, events: &mut Vec<Event>) {
        if let Some(run) = self.free.take() {
            (self.world, self.data) = (run.story, self.story_data.clone());
            events.push(Event::PoolChanged);
        }
    }

    pub(super) fn end_free_pool_if_melted(&mut self, events: &mut Vec<Event>) {
        let Some(run) = self.free.as_mut().filter(|_| self.world.modules_done() > 0) else {
            return;
        };
        let record = Record { ticks: self.world.ticks, trips: self.world.tally.trips + 1 };
        run.result = Some(record);
        meta::keep_best(&mut self.records, run.pool, record);
        self.phase = Phase::Results;
        events.push(Event::Asked(Request::Save));
    }
}

/// A whole pool, and a player with every upgrade and gadget. The stalls show the story's finds.
fn equipped(story: &World, data: &Data) -> World {
    let mut world = World::new(0, data);
    let top = |upgrade| (upgrade, data.upgrades.levels(upgrade).len() as u8 - 1);
    world.stock = Stock {
        money: 0,
        bones: Default::default(),
        tools: Tool::ALL.into(),
        levels: Upgrade::ALL.map(top).into(),
        ..story.stock.clone()
    };
    world.belt.held = Some(Tool::Sprinkler);
    world.tanks.hot = Tanks::hot_size(&world.stock, data);
    world.learnt.extend(Lesson::all());
    world
}
