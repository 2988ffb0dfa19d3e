//! A profile, played through commands. Expeditions are cut short by [`Shortcut`]s.

mod achievements;
mod career;
mod challenges;
mod group;
mod night;
mod resuming;
mod sofa;
mod unlocks;
mod well;
mod words;

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, LazyLock},
};

use shared::{
    data::DataFiles,
    host::{Entry, Request},
    save::SaveFormat,
};

use super::reward::Reward;
use crate::{
    data::{Biome, Class, Data, Id, Landmark, Rarity, Slot, Weapon},
    game::{Game, Setup},
    meta::{Home, Progress},
    state::{
        Command, Deal, Event, Expedition, Piece, Plan, Player, ProfileCommand, Quest, Refusal,
    },
    testing::Shortcut,
};

static DATA: LazyLock<Arc<Data>> =
    LazyLock::new(|| Data::load(&DataFiles::new(crate::DATA)).unwrap());

/// Noon of Wednesday 7 January 2026, in UTC.
const NOW: i64 = 1_767_787_200;
const HOUR: i64 = 3600;
const SAVE: Event = Event::Request(Request::Save);

struct Profile(Game);

impl Deref for Profile {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}

impl DerefMut for Profile {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.0
    }
}

impl Profile {
    fn new() -> Self {
        Self::of(Progress::default())
    }

    fn of(progress: Progress) -> Self {
        let setup = Setup::new(1, Entry::Title, progress, false, &DATA, |_| None).unwrap();
        Self(Game::new(&setup.dated(NOW, &[]), DATA.clone()).unwrap())
    }

    /// With every achievement already paid, so that none adds to a sum under test.
    fn veteran() -> Self {
        let achievements = DATA.home.achievements.names().into_iter().collect();
        Self::of(Progress { achievements, wins: 1, ..Progress::default() })
    }

    /// The game as it opens after a crash, with what the last save held.
    fn reopened(&self) -> Self {
        Self::of(Progress::from_save_text(&self.progress.to_save_text().unwrap()).unwrap())
    }

    fn order(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.step(&command.into());
        let refusal = events.iter().find_map(|event| match event {
            Event::Refused { why, .. } => Some(*why),
            _ => None,
        });
        refusal.map_or(Ok(events), Err)
    }

    fn action(&mut self, action: ProfileCommand) -> Result<Vec<Event>, Refusal> {
        self.order(Command::Home(action))
    }

    /// An ordinary plan for the first class.
    fn draft(&self, biome_id: &str, danger: u8) -> Plan {
        Plan {
            biome: biome(biome_id),
            danger,
            ..Home::new(&DATA, &Progress::default()).usual_plan()
        }
    }

    fn quest(&self, quest: Quest) -> Plan {
        self.plan_for(quest, &self.draft("cementerio", 1))
    }

    fn begin(&mut self, plan: Plan) -> &mut Self {
        self.order(Command::Begin(plan)).unwrap();
        self
    }

    fn run(&mut self) -> &mut Expedition {
        self.0.expedition.as_mut().unwrap()
    }

    fn player(&mut self) -> &mut Player {
        &mut self.run().players[0]
    }

    /// Leaves the stage by its bell, and the Forge at once.
    fn clear_stage(&mut self) -> &mut Self {
        self.shortcut(Shortcut::Forge).unwrap();
        self.order(Command::Forge(Deal::Ready)).unwrap();
        self
    }

    fn win(&mut self) -> Reward {
        let run = self.run();
        run.renumber_stage(run.last_stage().unwrap());
        self.end(Shortcut::Win)
    }

    fn end(&mut self, how: Shortcut) -> Reward {
        self.shortcut(how).unwrap();
        self.reward().unwrap().clone()
    }

    fn play(&mut self, quest: Quest) -> Reward {
        let plan = self.quest(quest);
        self.begin(plan).win()
    }

    fn conquer(&mut self, biome: &str, danger: u8) -> Reward {
        let plan = self.draft(biome, danger);
        self.begin(plan).win()
    }
}

fn class(id: &str) -> Id<Class> {
    DATA.classes.find(id).unwrap()
}

fn biome(id: &str) -> Id<Biome> {
    DATA.biomes.find(id).unwrap()
}

fn weapon(id: &str) -> Id<Weapon> {
    DATA.weapons.find(id).unwrap()
}

fn place(id: &str) -> Id<Landmark> {
    DATA.home.places.find(id).unwrap()
}

/// The first piece of equipment for a slot.
fn piece(slot: Slot, quality: Rarity) -> Piece {
    let (id, _) = DATA.perks.iter().find(|(_, perk)| perk.slot == Some(slot)).unwrap();
    Piece { quality, ..Piece::plain(id) }
}

/// What the stages of a win pay in ash, with no kills.
fn ash_for_win(plan: &Plan, stages: u8) -> u32 {
    let tuning = &DATA.tuning.reward;
    ((tuning.ash_per_stage * f32::from(stages) + tuning.ash_for_win) * plan.reward(&DATA)) as u32
}

/// The same few cases on every run.
fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(3);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
