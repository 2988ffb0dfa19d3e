//! Scenarios: each sets a few things on a bare floor, plays them, and asserts the exact numbers.

mod accounts;
mod arsenal;
mod bestiary;
mod biomes;
mod brood;
mod calls;
mod champions;
mod checkpoints;
mod classes;
mod curve;
mod defence;
mod endless;
mod forge;
mod group;
mod horde;
mod kits;
mod levels;
mod moving;
mod mutators;
mod objectives;
mod pickups;
mod procession;
mod quests;
mod shortcuts;
mod sight;
mod sigils;
mod signals;
mod stats;
mod tutorial;
mod twists;

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, LazyLock},
};

use glam::Vec2;
use shared::{data::DataFiles, host::Entry};

use crate::{
    data::{Data, Gait, Loot, Mode, Modifier, Stat, Status},
    game::{Game, Setup},
    math::{Cell, DT, cell_of, ticks},
    meta::Progress,
    state::{
        Activity, Buff, Card, Command, Enemy, Event, Expedition, Experience, Input, Kit, Map, Plan,
        Player, Rank, Refusal, Seat, SeatInput, Site, SiteKind, Source, Stage, Stick, Tile,
    },
};

fn load() -> Arc<Data> {
    Data::load(&DataFiles::new(crate::DATA)).unwrap()
}

static DATA: LazyLock<Arc<Data>> = LazyLock::new(load);

/// The same, but no enemy comes by itself.
static QUIET: LazyLock<Arc<Data>> = LazyLock::new(|| {
    let mut data = load();
    let tuning = &mut Arc::get_mut(&mut data).unwrap().tuning;
    (tuning.horde.alive, tuning.elites.every, tuning.events.every) = ((0.1, 0.1), 1e6, 1e6);
    data
});

/// A game in a stage. It reads as its expedition.
struct Arena {
    game: Game,
    /// All that has happened since [`Arena::count`] last looked.
    heard: Vec<Event>,
}

impl Deref for Arena {
    type Target = Expedition;

    fn deref(&self) -> &Expedition {
        self.game.expedition.as_ref().unwrap()
    }
}

impl DerefMut for Arena {
    fn deref_mut(&mut self) -> &mut Expedition {
        self.game.expedition.as_mut().unwrap()
    }
}

impl Arena {
    /// The real game. `sets` is `--set` pairs with spaces between, and may have a `seed`.
    fn real(sets: &str) -> Self {
        Self::of(&DATA, sets)
    }

    fn of(data: &Arc<Data>, sets: &str) -> Self {
        let set =
            |key: &str| sets.split(' ').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='));
        let seed = set("seed").map_or(1, |seed| seed.parse().unwrap());
        let setup = Setup::new(seed, Entry::Play, Progress::default(), true, data, set).unwrap();
        Self { game: Game::new(&setup, data.clone()).unwrap(), heard: Vec::new() }
    }

    /// The real map and objective, with no horde. Players are unarmed, at level 1, with no stats
    /// but the base ones and their class's.
    fn quiet(sets: &str) -> Self {
        let mut arena = Self::of(&QUIET, sets).hushed();
        let this = &mut *arena;
        this.xp = Experience::default();
        for player in &mut this.players {
            let old = std::mem::replace(player, Player::new(player.seat, player.hero, &this.data));
            (player.body.at, player.tally, player.mode.modifiers) =
                (old.body.at, old.tally, old.mode.modifiers);
            player.build.weapons.clear();
            player.refresh(&this.data);
        }
        arena
    }

    /// Like [`Self::quiet`], on an empty floor, with an objective that nothing advances.
    fn bare(sets: &str) -> Self {
        Self::quiet(sets).on_bare_floor()
    }

    /// The real map with no horde, under a plan that `--set` could not make. Players are armed.
    fn shaped(sets: &str, shape: impl FnOnce(&mut Plan)) -> Self {
        let mut arena = Self::of(&QUIET, sets);
        let mut plan = Plan { kits: Vec::new(), ..arena.plan.clone() };
        shape(&mut plan);
        *arena = Expedition::new(plan, arena.overrides.clone(), arena.seed, QUIET.clone());
        arena.hushed()
    }

    fn in_mode(mode: Mode, sets: &str) -> Self {
        Self::shaped(sets, |plan| plan.mode = mode)
    }

    fn with_kit(kit: Kit, sets: &str) -> Self {
        Self::shaped(sets, |plan| plan.kits = vec![kit])
    }

    fn hushed(mut self) -> Self {
        self.stage.director.events_due.clear();
        self.stage.director.bugs.clear();
        self.stage.director.supplied = true;
        self
    }

    /// Another stage, with the players as they are.
    fn at_stage(mut self, number: u8) -> Self {
        self.begin_stage(number);
        self.stage.wave_marks.clear();
        self.hushed()
    }

    fn unarmed(mut self) -> Self {
        let data = self.data.clone();
        for player in &mut self.players {
            player.build.weapons.clear();
            player.refresh(&data);
        }
        self
    }

    fn on_bare_floor(self) -> Self {
        let mut arena = self;
        let number = arena.stage.number;
        arena.stage = Stage {
            biome: arena.stage.biome,
            last_uid: arena.stage.last_uid,
            ..Stage::on(Map::filled(61, Tile::Floor), number)
        };
        arena.stage.director.supplied = true;
        let start = arena.stage.map.start;
        arena
            .players
            .iter_mut()
            .for_each(|player| (player.body.at, player.body.was) = (start, start));
        arena.update_flow();
        arena
    }

    fn player(&mut self) -> &mut Player {
        &mut self.players[0]
    }

    fn stat(&self, stat: Stat) -> f32 {
        self.players[0].stats[stat]
    }

    /// The place so far east and south of the first player.
    fn near(&self, east: f32, south: f32) -> Vec2 {
        self.players[0].body.at + Vec2::new(east, south)
    }

    fn put(&mut self, at: Vec2) {
        (self.player().body.at, self.player().body.was) = (at, at);
    }

    fn wall(&mut self, east: i32, south: i32, tile: Tile) -> Cell {
        let cell = cell_of(self.players[0].body.at) + Cell::new(east, south);
        self.stage.map.set(cell, tile);
        cell
    }

    fn give(&mut self, card: Card) {
        let data = self.data.clone();
        self.player().take(card, &data);
    }

    fn arm(&mut self, weapon: &str) {
        self.give(Card::Weapon(self.data.weapons.find(weapon).unwrap()));
    }

    /// A modifier for the rest of the test.
    fn boost(&mut self, modifier: Modifier) {
        let data = self.data.clone();
        self.player().build.buffs.push(Buff { modifier, seconds_left: 1e6 });
        self.player().refresh(&data);
    }

    fn immortal(mut self) -> Self {
        self.players.iter_mut().for_each(|player| player.body.untouchable = f32::MAX);
        self
    }

    fn enemy(&mut self, kind: &str, rank: Rank, at: Vec2) -> &mut Enemy {
        let kind = self.data.enemies.find(kind).unwrap();
        let enemy = self.spawn(kind, rank, at).unwrap();
        enemy.activity = Activity::Chasing;
        enemy
    }

    /// An enemy that only stands and takes it.
    fn dummy(&mut self, east: f32, south: f32) -> &mut Enemy {
        let at = self.near(east, south);
        let dummy = self.enemy("zombi", Rank::Horde, at);
        (dummy.life, dummy.max_life, dummy.ai.gait) = (1e5, 1e5, Gait::Stands);
        dummy.statuses[Status::Stun as usize] = 1e6;
        dummy
    }

    fn wounds(&self) -> Vec<f32> {
        self.stage.enemies.iter().map(|enemy| enemy.max_life - enemy.life).collect()
    }

    fn ranked(&self, rank: Rank) -> Vec<&Enemy> {
        self.stage.enemies.iter().filter(|enemy| enemy.rank == rank).collect()
    }

    /// Deals all its life to one enemy of a rank, and lets a tick pass.
    fn slay(&mut self, rank: Rank) {
        let index = self.stage.enemies.iter().position(|enemy| enemy.rank == rank).unwrap();
        self.wound(index, 1e12, Source::default());
        self.wait(DT);
    }

    fn site(&self, kind: SiteKind) -> &Site {
        self.stage.sites.iter().find(|site| site.kind == kind).unwrap()
    }

    fn lying(&self, loot: Loot) -> usize {
        self.stage.pickups.iter().filter(|pickup| pickup.loot == loot).count()
    }

    fn send(&mut self, input: SeatInput) {
        self.send_from(Seat::FIRST, input);
    }

    /// A tick with one seat's input; those who have left stay away.
    fn send_from(&mut self, seat: Seat, input: SeatInput) {
        let mut all = Input::default();
        all.0.iter_mut().zip(&self.players).for_each(|(input, it)| input.absent = it.absent);
        all.0[seat] = input;
        let events = self.game.step(&all);
        self.heard.extend(events);
    }

    /// Sends a command, and gives its refusal if it has one.
    fn order(&mut self, command: Command) -> Result<(), Refusal> {
        let events = self.game.step(&command.into());
        let refusal = events.iter().find_map(|event| match event {
            Event::Refused { why, .. } => Some(*why),
            _ => None,
        });
        self.heard.extend(events);
        refusal.map_or(Ok(()), Err)
    }

    fn hold(&mut self, way: Vec2, seconds: f32) {
        for _ in 0..ticks(seconds) {
            self.send(SeatInput { stick: Stick::new(way), ..SeatInput::default() });
        }
    }

    fn wait(&mut self, seconds: f32) {
        self.hold(Vec2::ZERO, seconds);
    }

    /// The seconds of holding the stick, and passing on any cards, until something is so.
    #[track_caller]
    fn hold_until(&mut self, way: Vec2, done: impl Fn(&Self) -> bool) -> f32 {
        let mut played = 0;
        while !done(self) {
            assert!(played < ticks(1000.0), "it never happened");
            let command = self.is_waiting().then_some(Command::Pass);
            self.send(SeatInput { stick: Stick::new(way), command, ..SeatInput::default() });
            played += 1;
        }
        played as f32 * DT
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) -> f32 {
        self.hold_until(Vec2::ZERO, done)
    }

    /// Sets the stage's clock, without anything happening meanwhile.
    fn skip_to(&mut self, seconds: f32) {
        self.stage.tick = ticks(seconds);
    }

    /// How many such events there were since the last count.
    fn count(&mut self, is: impl Fn(&Event) -> bool) -> usize {
        self.heard.drain(..).filter(is).count()
    }

    /// Leaves the stage as if everyone were in the bell.
    fn leave_by_the_bell(&mut self) {
        self.players.iter_mut().for_each(|player| player.extracted = true);
        self.extract();
        self.wait(DT);
    }
}

#[track_caller]
fn assert_near(found: f32, expected: f32, margin: f32) {
    assert!((found - expected).abs() <= margin, "{found} is not within {margin} of {expected}");
}

/// Within a tick and a half.
#[track_caller]
fn assert_lasts(found: f32, expected: f32) {
    assert_near(found, expected, DT * 1.5);
}
