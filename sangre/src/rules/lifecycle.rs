//! The start and the end of an expedition, and the way from each stage to the next.

use std::sync::Arc;

use super::{
    forge::{self, stock},
    modes::{mutators, tutorial},
    player::experience,
    stage::{bell, setup},
};
use crate::{
    data::Data,
    math::Rng,
    state::{
        Card, Ending, Event, Expedition, Experience, HeldWeapon, Lesson, Map, Overrides, Plan,
        Player, Players, Results, Seat, Stage, Tile,
    },
};

/// Streams of an expedition's seed. The stage's number is added to the second.
const PLAY_STREAM: u64 = 1;
const DESCENT_STREAM: u64 = 1024;

impl Expedition {
    pub(crate) fn new(plan: Plan, overrides: Overrides, seed: u64, data: Arc<Data>) -> Self {
        let mut expedition = Self::without_stage(plan, overrides, seed, data);
        let number = expedition.stage.number;
        expedition.grant_levels_of_stages((number - 1).min(expedition.data.tuning.bar.stages));
        expedition.begin_stage(number);
        expedition
    }

    /// With its players ready, and a placeholder for a stage.
    pub(crate) fn without_stage(
        plan: Plan,
        overrides: Overrides,
        seed: u64,
        data: Arc<Data>,
    ) -> Self {
        let last = plan.variant.last_stage(plan.mode, &data).unwrap_or(u8::MAX);
        let number = overrides.stage.unwrap_or(1).clamp(1, last);
        let rules = mutators::rule_set(&plan, &overrides, seed, number, &data);
        let seated = Seat::ALL.into_iter().zip(&plan.heroes);
        let mut players: Players =
            seated.map(|(seat, &hero)| Player::new(seat, hero, &data)).collect();
        for player in &mut players {
            mutators::equip(player, &plan, &data, &rules);
            mutators::apply_to(player, &data, &rules);
            if !overrides.weapons.is_empty() {
                player.build.weapons =
                    overrides.weapons.iter().map(|&id| HeldWeapon::new(id)).collect();
                player.refresh(&data);
            }
        }
        Self {
            plan,
            players,
            stage: Stage::on(Map::filled(3, Tile::Floor), number),
            forge: None,
            results: None,
            xp: Experience::default(),
            stage_seconds: Vec::new(),
            stages_cleared: 0,
            enemies_max: 0,
            lesson: None,
            rules,
            checkpoint: None,
            data,
            seed,
            overrides,
            rng: Rng::new(seed, PLAY_STREAM),
            events: Vec::new(),
            triggered: Vec::new(),
        }
    }

    /// For a start below the first stage: gives the levels that so many stages would have.
    pub(crate) fn grant_levels_of_stages(&mut self, stages: u8) {
        const PORTIONS: u8 = 20;
        let skipping = &self.data.mechanics.skipping;
        let (experience, growth) = (skipping.experience, skipping.growth);
        for stage in 0..stages {
            let points = experience * libm::powf(growth, stage.into());
            for _ in 0..PORTIONS {
                experience::gain(&mut self.world(), points / f32::from(PORTIONS));
                self.take_all_cards();
            }
        }
        self.events.clear();
        self.triggered.clear();
    }

    /// From each hand, a new weapon or else the first card.
    fn take_all_cards(&mut self) {
        loop {
            self.offer_cards();
            let mut choices = self
                .players
                .iter()
                .filter_map(|player| Some((player.seat, player.cards.choice.as_ref()?)));
            let Some((seat, choice)) = choices.next() else { return };
            let weapon = choice.cards.iter().position(|card| matches!(card, Card::Weapon(_)));
            if self.take(seat, weapon.unwrap_or(0) as u8).is_err() {
                return;
            }
        }
    }

    pub(crate) fn begin_stage(&mut self, number: u8) {
        self.stage.number = number;
        self.refresh_rules();
        let Self { plan, overrides, players, data, rules, .. } = self;
        players.iter_mut().for_each(|player| mutators::apply_to(player, data, rules));
        let (stage, placer) = setup::new_stage(plan, overrides, self.seed, data, rules);
        self.stage = Stage { last_uid: self.stage.last_uid, ..stage };
        self.forge = None;
        self.lesson = setup::begin(&mut self.world(), placer);
    }

    /// Works the rule set out again, after a change to the stage's number or to the data.
    pub(crate) fn refresh_rules(&mut self) {
        self.rules = mutators::rule_set(
            &self.plan,
            &self.overrides,
            self.seed,
            self.stage.number,
            &self.data,
        );
    }

    pub(super) fn end_stage_if_over(&mut self) {
        if self.players.standing().next().is_none() {
            self.end(Ending::Fell);
        } else if bell::tick(
            &mut self.stage,
            &mut self.players,
            &self.data,
            &self.rules,
            &mut self.events,
        ) {
            self.extract();
        }
    }

    /// Ends the stage, which the players marked as extracted have left by the bell.
    pub(crate) fn extract(&mut self) {
        if !self.players.iter().any(|player| player.extracted) {
            return self.end(Ending::MissedBell);
        }
        self.stages_cleared += 1;
        self.events.push(Event::Extracted);
        for player in &mut self.players {
            bell::leave_stage(player, self.stage.secondary.share(), &self.data, &self.rules);
        }
        if self.lesson.is_some() {
            self.lesson = Some(tutorial::begin_lesson(&mut self.world(), Lesson::Forge));
        } else if self.is_last_stage() {
            return self.end(Ending::Won);
        }
        self.stage_seconds.push(self.stage.seconds());
        self.open_forge();
    }

    pub(crate) fn open_forge(&mut self) {
        let Self { players, data, rules, rng, .. } = self;
        self.forge =
            Some(players.iter_mut().map(|player| stock::open(player, data, rules, rng)).collect());
        self.events.push(Event::ForgeOpened);
        self.checkpoint_forge();
    }

    pub(super) fn descend_if_ready(&mut self) {
        let mut present = self.players.present();
        if !self.forge.as_ref().is_some_and(|stalls| present.all(|seat| stalls[seat].ready)) {
            return;
        }
        if self.lesson.is_some() {
            return self.end(Ending::Won);
        }
        for (player, stall) in self.players.iter_mut().zip(self.forge.take().unwrap_or_default()) {
            forge::leave(stall, player, &self.data, &self.rules);
        }
        self.descend();
    }

    pub(crate) fn descend(&mut self) {
        self.reseed();
        self.make_checkpoint();
        self.begin_stage(self.stage.number + 1);
    }

    /// Each stage has a random stream of its own, so that a checkpoint need not hold the generator.
    pub(super) fn reseed(&mut self) {
        self.rng = Rng::new(self.seed, DESCENT_STREAM + u64::from(self.stage.number));
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        if self.forge.take().is_none() {
            self.stage_seconds.push(self.stage.seconds());
        }
        for Player { cards, .. } in &mut self.players {
            cards.choice = None;
            cards.haul.clear();
            cards.owed.clear();
        }
        self.results = Some(Results { ending });
        self.events.push(Event::Ended(ending));
    }
}
