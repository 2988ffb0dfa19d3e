//! The game from its title to its results, and the profile's progress through it.

use std::sync::Arc;

use serde::Serialize;
use shared::{
    data::DataError,
    host::{Entry, Outcome, Request},
};

use super::*;

#[derive(Debug, Clone, Serialize)]
pub struct Game {
    #[serde(skip)]
    pub(super) data: Arc<Data>,
    /// It gives each expedition its seed.
    dice: Dice,
    /// With the expedition under way counted in as far as its last bell.
    progress: Progress,
    /// As it was when that expedition began.
    before: Progress,
    pub(super) plan: Plan,
    pub(super) rigging: Rigging,
    unlocked: bool,
    pub(crate) handicap: Option<Handicap>,
    pub(super) expedition: Option<Expedition>,
    outcome: Outcome,
    #[serde(skip)]
    pub(crate) room: crate::net::Room,
}

/// An expedition in figures. Those of one player are the first player's.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Figures {
    pub class: String,
    pub spec: String,
    pub danger: u8,
    pub ending: Option<Ending>,
    pub stage: u8,
    pub objective: &'static str,
    pub kills: u32,
    pub level: u16,
    pub enemies_max: usize,
    pub stage_seconds: Vec<f32>,
    pub damage_taken: f32,
    /// As shares of the maximum, by stage.
    pub lowest_life: Vec<f32>,
    pub starting_life: Vec<f32>,
    /// Each weapon's id, level and damage dealt.
    pub weapons: Vec<(String, u8, u32)>,
}

impl Game {
    pub fn new(setup: &Setup, data: Arc<Data>) -> Result<Self, SetupError> {
        setup.check(&data)?;
        let mut game = Self {
            data,
            dice: Dice::new(setup.seed, 0),
            progress: setup.progress.clone(),
            before: setup.progress.clone(),
            plan: setup.plan.clone(),
            rigging: setup.rigging.clone(),
            unlocked: setup.unlocked,
            handicap: setup.handicap,
            expedition: None,
            outcome: Outcome::Unfinished,
            room: Default::default(),
        };
        if setup.entry == Entry::Play {
            game.begin();
        }
        Ok(game)
    }

    pub fn step(&mut self, input: &Input) -> Vec<Event> {
        let mut events = Vec::new();
        for (seat, input) in input.0.iter().enumerate() {
            if let Some(command) = &input.command
                && let Err(why) = self.obey(seat, command, &mut events)
            {
                events.push(Event::Refused { seat, why });
            }
        }
        if let Some(expedition) = &mut self.expedition {
            expedition.step(input);
        }
        self.hear(&mut events);
        events
    }

    fn obey(
        &mut self,
        seat: Seat,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let under_way = matches!(self.phase(), Phase::Stage | Phase::Forge);
        let leads = seat == 0;
        match *command {
            Command::Begin(ref plan) if leads && !under_way => {
                self.check_plan(plan)?;
                self.plan = plan.clone();
                self.begin();
            }
            Command::Again if leads => {
                self.abandon(events);
                self.begin();
            }
            Command::Abandon if leads && under_way => self.abandon(events),
            Command::ToTitle if leads && !under_way => self.expedition = None,
            Command::Leave if leads => {
                self.abandon(events);
                events.push(Event::Request(Request::Leave));
            }
            Command::Take(place) => self.seated(seat)?.take(seat, place)?,
            Command::Pass => self.seated(seat)?.pass(seat)?,
            Command::Reroll => self.seated(seat)?.reroll(seat)?,
            Command::Discard(place) => self.seated(seat)?.discard(seat, place)?,
            Command::Forge(deal) => self.seated(seat)?.deal(seat, deal)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn seated(&mut self, seat: Seat) -> Result<&mut Expedition, Refusal> {
        self.expedition.as_mut().filter(|found| seat < found.players.len()).ok_or(Refusal::NotNow)
    }

    pub(super) fn begin(&mut self) {
        let (plan, rigging) = (self.plan.clone(), self.rigging.clone());
        self.before = self.progress.clone();
        self.outcome = Outcome::Unfinished;
        self.expedition = Some(Expedition::new(plan, rigging, self.dice.seed(), self.data.clone()));
        if let Some(expedition) = self.expedition.as_mut().filter(|_| !self.unlocked) {
            let unearned = self.progress.unearned_relics(&self.data);
            expedition.players.iter_mut().for_each(|player| player.kit.unearned = unearned.clone());
        }
    }

    fn abandon(&mut self, events: &mut Vec<Event>) {
        if let Some(expedition) = self.expedition.as_mut().filter(|found| found.results.is_none()) {
            expedition.end(Ending::Abandoned);
            self.hear(events);
        }
    }

    /// Takes the expedition's events. Each bell is paid at once, so that a crash costs one stage's
    /// reward at most.
    pub(super) fn hear(&mut self, events: &mut Vec<Event>) {
        let Some(expedition) = &mut self.expedition else { return };
        expedition.note_feats();
        let pays = expedition
            .events
            .iter()
            .any(|event| matches!(event, Event::Extracted | Event::Ended(_)));
        events.append(&mut expedition.events);
        if !pays {
            return;
        }
        self.progress = self.before.after(expedition);
        events.push(Event::Request(Request::Save));
        let Some(results) = &mut expedition.results else { return };
        let biome = &self.data.biomes[self.plan.biome];
        let open = self.progress.open_danger(biome);
        let opened = open > self.before.open_danger(biome)
            && usize::from(open) <= self.data.tuning.dangers.len();
        let (had, has) = (self.before.trophies(), self.progress.trophies());
        self.progress.announce(&self.before, &self.data, results);
        results.opened_danger = opened.then_some(open);
        results.new_trophies = std::array::from_fn(|place| has[place] && !had[place]);
        self.outcome = if results.ending == Ending::Won { Outcome::Won } else { Outcome::Lost };
    }

    /// Plays on with edited numbers. Tables whose rows changed are refused.
    pub fn reload(&mut self, data: Arc<Data>) -> Result<(), DataError> {
        self.data.check_same_rows(&data)?;
        if let Some(expedition) = &mut self.expedition {
            expedition.players.iter_mut().for_each(|player| player.refresh(&data));
            expedition.data = data.clone();
        }
        self.data = data;
        Ok(())
    }

    /// Why this profile could not go down with a plan.
    pub fn check_plan(&self, plan: &Plan) -> Result<(), Refusal> {
        plan.check(&self.data, (!self.unlocked).then_some(&self.progress))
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

    /// The latest plan, or the one to suggest.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How the latest expedition ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub fn stats(&self) -> Figures {
        let Some(expedition) = &self.expedition else { return Figures::default() };
        let Player { hero, tally, weapons, .. } = &expedition.players[0];
        let class = &self.data.classes[hero.class];
        let weapon = |held: &HeldWeapon| {
            (self.data.weapons[held.id].id.clone(), held.level, held.damage_dealt as u32)
        };
        Figures {
            class: class.id.clone(),
            spec: class.specs[usize::from(hero.spec)].id.clone(),
            danger: expedition.plan.danger,
            ending: expedition.results.as_ref().map(|results| results.ending),
            stage: expedition.stage.number,
            objective: expedition.stage.objective.kind.key(),
            kills: expedition.players.iter().map(|player| player.tally.kills).sum(),
            level: expedition.level,
            enemies_max: expedition.enemies_max,
            stage_seconds: expedition.stage_seconds.clone(),
            damage_taken: tally.damage_taken,
            lowest_life: tally.lowest_life.clone(),
            starting_life: tally.starting_life.clone(),
            weapons: weapons.iter().map(weapon).collect(),
        }
    }
}
