mod abuse;
mod drops;
mod lobbies;
mod mirrors;
mod packing;
mod seats;
mod signals;
mod slow_links;
mod walking;
mod wire;

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use shared::data::DataFiles;
use wire::{HOST, Wire};

use super::message::{self, HostMessage, Packet};
use crate::{
    data::Data,
    state::{Phase, Tile},
    testing::Shortcut,
};

fn data() -> Arc<Data> {
    static DATA: LazyLock<Arc<Data>> =
        LazyLock::new(|| Data::load(&DataFiles::new(crate::DATA)).unwrap());
    DATA.clone()
}

impl Wire {
    /// Nothing hurts anyone from now on, in this stage.
    fn protect(&mut self) {
        self.world().players.iter_mut().for_each(|player| player.body.untouchable = 1e6);
    }

    /// Levels the rock, so that players can walk anywhere, and waits for the guests to see it.
    fn clear_the_ground(&mut self) {
        let map = &mut self.world().stage.map;
        map.cells().for_each(|cell| map.set(cell, Tile::Floor));
        map.props.clear();
        self.protect();
        self.wait(2.0);
    }

    fn reach_the_forge(&mut self) {
        self.shortcut(Shortcut::Forge);
        self.until_all(Phase::Forge);
    }

    /// The messages that the host of one guest has sent while the tap was on, each once.
    fn messages(&self) -> Vec<HostMessage> {
        let messages = self.tapped(HOST).flat_map(|message| match message {
            Packet::ToGuest(told) => told.segment.messages,
            _ => Vec::new(),
        });
        let messages: BTreeMap<_, _> = messages.collect();
        messages.values().map(|message| message::unpack(message).unwrap()).collect()
    }
}
