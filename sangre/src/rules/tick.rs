//! One tick of an expedition: the order of the rules.

use super::{
    World,
    combat::{actions, allies, effects, pools, shots, weapons},
    enemies::{ai, horde, spawn},
    loot::pickups,
    modes::{brood, tutorial, withering},
    player::{dash, health, movement, sight, sigils, signals, tether},
    stage::{census, defence, hazards, objectives, quests, sites, supplies, timed_events, traps},
};
use crate::state::{Expedition, Input, Phase, Players, Seat, SeatInput, Stage};

/// Ticks between searches of the flow field.
const FLOW_TICKS: u32 = 8;

impl Expedition {
    pub(crate) fn step(&mut self, input: &Input) {
        self.remember_positions();
        if self.results.is_none() {
            self.update_presence(input);
        }
        if self.phase() == Phase::Stage && !self.is_waiting() {
            self.tick(input);
        }
        if self.results.is_none() {
            self.offer_cards();
        }
    }

    /// A step of players who share a screen.
    pub(crate) fn step_tethered(&mut self, input: &Input) {
        let (stage, places) = (self.stage.number, tether::places(&self.players));
        self.step(input);
        if self.stage.number == stage {
            let radius = self.data.tuning.player.radius;
            tether::hold(&mut self.players, places, &self.stage.map, radius);
        }
    }

    fn tick(&mut self, input: &Input) {
        let lesson = self.lesson;
        let world = &mut self.world();
        begin(world.stage, world.players);
        for seat in world.players.seats() {
            tick_player(world, seat, &input.0[seat]);
        }
        allies::tick(world);
        shots::tick(world);
        pools::tick(world);
        ai::tick(world);
        hazards::tick(world);
        pickups::tick(world);
        sites::tick(world);
        sight::tick_flares(&mut world.stage.flares);
        effects::resolve(world);
        spawn::remove_dead(&mut world.stage.enemies);
        match lesson {
            Some(lesson) => self.lesson = Some(tutorial::tick(world, lesson)),
            None => tick_director(world),
        }
        self.enemies_max = self.enemies_max.max(self.stage.enemies.len());
        self.end_stage_if_over();
    }

    /// Copies each `at` to `was`, so that what does not move this tick is drawn still.
    pub(crate) fn remember_positions(&mut self) {
        let stage = &mut self.stage;
        self.players.iter_mut().for_each(|player| player.body.was = player.body.at);
        stage.enemies.iter_mut().for_each(|enemy| enemy.was = enemy.at);
        stage.allies.iter_mut().for_each(|ally| ally.was = ally.at);
        stage.shots.iter_mut().for_each(|shot| shot.was = shot.at);
        stage.pickups.iter_mut().for_each(|pickup| pickup.was = pickup.at);
        stage.sites.iter_mut().for_each(|site| site.was = site.at);
    }
}

/// Advances the stage's clock, and updates the two indexes that the rules search.
pub fn begin(stage: &mut Stage, players: &Players) {
    stage.tick += 1;
    stage.grid.rebuild(stage.map.side, &stage.enemies);
    if stage.tick.is_multiple_of(FLOW_TICKS) {
        stage.update_flow(players);
    }
}

fn tick_player(world: &mut World, seat: Seat, input: &SeatInput) {
    if let Some(signal) = input.signal {
        let sent = signals::send(world, seat, signal);
        world.report_refusal(seat, sent);
    }
    if !world.players[seat].is_up() {
        return health::tick_revival(world.players, seat, &world.data.tuning, world.events);
    }
    health::recover(world, seat);
    health::tick_ailments(world, seat);
    if !world.players[seat].is_up() {
        return;
    }
    if !dash::tick(world, seat) {
        movement::walk(world, seat, input);
    }
    if world.players[seat].is_choosing() {
        return;
    }
    sigils::tick(world, seat, input);
    if input.ability {
        actions::use_ability(world, seat);
    }
    if input.astral {
        let pulse = sight::pulse(&mut world.players[seat], world.data, world.rules, world.events);
        world.report_refusal(seat, pulse);
    }
    if input.flare {
        let throw = sight::throw_flare(
            &mut world.players[seat],
            world.stage,
            &world.data.tuning.sight,
            world.events,
        );
        world.report_refusal(seat, throw);
    }
    weapons::tick(world, seat);
}

/// What the stage does by itself, outside the tutorial.
fn tick_director(world: &mut World) {
    brood::tick_ward(world);
    objectives::tick(world);
    quests::tick(world);
    defence::call_wreckers(world);
    horde::tick(world);
    timed_events::tick(world);
    traps::tick_belfry(world.stage, world.data, world.rng, world.events);
    supplies::mark_circle(world);
    withering::tick(world);
    census::tick(world.stage, world.players);
}
