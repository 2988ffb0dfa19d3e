//! The pool and all that is in it. This is what a save holds.

use std::collections::BTreeSet;

use glam::Vec3;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use shared::host::Request;

use super::{
    Balls, Belt, Event, Gadget, Gun, Hose, Inclusion, Input, Item, Lesson, Lift, Motion, Place,
    Player, Slab, Stock, Tally, Tanks, Trigger, Vein, Working,
    deck::{self, Stall},
    module::Thaw,
    player::RADIUS,
};
use crate::{
    data::{Data, Tool, Upgrade},
    ice::Ice,
    pool::{DT, ICE_TOP, level, ticks},
};

/// How hard the player's legs push balls aside, in metres a second squared.
const WADING: f32 = 14.0;
const SIGHTSEEING_TICKS: u64 = 15;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub ticks: u64,
    /// The module being melted, or the last.
    pub module: usize,
    pub player: Player,
    pub gun: Gun,
    pub tanks: Tanks,
    pub hose: Hose,
    pub lift: Lift,
    pub stock: Stock,
    pub tally: Tally,
    pub items: Vec<Item>,
    pub veins: Vec<Vein>,
    pub inclusions: Vec<Inclusion>,
    pub slabs: Vec<Slab>,
    /// The two ends of each ray that a crystal threw in this tick.
    pub rays: Vec<[Vec3; 2]>,
    pub belt: Belt,
    pub gadgets: Vec<Gadget>,
    /// The height of the water, from the ending on.
    pub flood: Option<f32>,
    pub balls: Balls,
    pub ice: Ice,
    pub(crate) open_caves: Vec<bool>,
    pub(crate) thaw: Thaw,
    /// Where the next ball drips.
    pub(crate) last_melted: Vec3,
    pub(crate) learnt: BTreeSet<Lesson>,
    pub(crate) rng: Pcg32,
}

/// What [`Input::interact`] would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Offer {
    Drop,
    GoDown,
    GoUp,
    Dive,
    ClimbOut,
    Visit(Stall),
}

impl World {
    pub(crate) fn new(seed: u64, data: &Data) -> Self {
        let stock = Stock::default();
        let mut world = Self {
            ticks: 0,
            module: 0,
            player: Player::new(deck::START, Place::Deck, Vec3::ZERO),
            gun: Gun { width: Gun::WIDEST / 2, working: Working::Not },
            tanks: Tanks { hot: Tanks::hot_size(&stock, data), ..Tanks::default() },
            hose: Hose::default(),
            lift: Lift::default(),
            stock,
            tally: Tally::default(),
            items: Vec::new(),
            veins: Vec::new(),
            inclusions: Vec::new(),
            slabs: Vec::new(),
            rays: Vec::new(),
            belt: Belt::default(),
            gadgets: Vec::new(),
            flood: None,
            balls: Balls::default(),
            ice: Ice::block(ICE_TOP - 1.0, 1.0),
            open_caves: Vec::new(),
            thaw: Thaw::default(),
            last_melted: Vec3::ZERO,
            learnt: BTreeSet::new(),
            rng: Pcg32::seed_from_u64(seed),
        };
        world.enter_module(0, data);
        world
    }

    /// One tick. Gives the stall that the player walked up to and used, if any.
    pub(crate) fn step(
        &mut self,
        input: &Input,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> Option<Stall> {
        let was_in_last_stretch = self.in_last_stretch(data);
        self.ticks += 1;
        self.player.turn(input.turn);
        let visited = if input.interact { self.interact(data, events) } else { None };
        self.move_lift(data, events);
        self.move_player(input, data, events);
        self.work(input, data, events);
        self.use_belt(input, data, events);
        self.run_gadgets(data, events);
        self.move_inclusions(data, events);
        self.thaw(data, events);
        self.move_slabs(data, events);
        self.refreeze(data, events);
        self.ice.settle();
        self.drip(data, events);
        self.wade(data);
        self.balls.step(&self.ice, &data.tuning, events);
        self.move_items(data, events);
        if self.ticks.is_multiple_of(SIGHTSEEING_TICKS) {
            self.see_sights(data, events);
        }
        self.raise_flood();
        if !was_in_last_stretch && self.in_last_stretch(data) {
            events.push(Event::LastStretch);
        }
        self.complete_if_melted(data, events);
        self.learn(input, data, events);
        self.count(events);
        visited
    }

    pub fn offer(&self) -> Option<Offer> {
        let on_lift = self.lift.holds(self.player.feet);
        match self.player.place {
            Place::Deck if on_lift && self.flood.is_some() => Some(Offer::Dive),
            Place::Deck if on_lift => Some(Offer::GoDown),
            Place::Deck => Stall::within_reach(self.player.feet).map(Offer::Visit),
            Place::Pool if self.stuck().is_some() => Some(Offer::Drop),
            Place::Pool if on_lift => Some(Offer::GoUp),
            Place::Swimming if self.player.is_at_surface() => Some(Offer::ClimbOut),
            Place::Pool | Place::Riding | Place::Reeling(_) | Place::Swimming => None,
        }
    }

    /// The litres left free in the vacuum tank.
    pub fn room(&self, data: &Data) -> u32 {
        self.tanks.room(&self.stock, data)
    }

    /// The metres of hose not yet paid out.
    pub fn hose_left(&self, data: &Data) -> f32 {
        (self.stock.value(Upgrade::Hose, data) - self.hose.length_to(self.player.feet)).max(0.0)
    }

    fn interact(&mut self, data: &Data, events: &mut Vec<Event>) -> Option<Stall> {
        match self.offer()? {
            Offer::Drop => self.drop_stuck(events),
            Offer::GoDown => self.board(Motion::Lowering, events),
            Offer::GoUp => self.board(Motion::Raising, events),
            Offer::Dive => self.dive(events),
            Offer::ClimbOut => self.climb_out(),
            Offer::Visit(stall) => {
                self.visit(stall, data, events);
                return Some(stall);
            }
        }
        None
    }

    fn board(&mut self, motion: Motion, events: &mut Vec<Event>) {
        self.lift.motion = motion;
        self.player.place = Place::Riding;
        self.hose.is_taut = false;
        events.push(Event::LiftStarted);
    }

    /// Any stall takes the cargo; only the pump buys water.
    fn visit(&mut self, stall: Stall, data: &Data, events: &mut Vec<Event>) {
        let had_cargo = !self.tanks.cargo.is_empty();
        self.tanks.cargo.drain(..).for_each(|find| self.stock.add(find));
        if stall == Stall::Shop {
            self.learnt.insert(Lesson::Shop);
        } else if stall == Stall::Pump {
            let litres = std::mem::take(&mut self.tanks.water);
            self.stock.money += litres;
            self.tally.sold += litres;
            self.tally.trips += u32::from(litres > 0 || had_cargo);
            self.tanks.hot = Tanks::hot_size(&self.stock, data);
            self.belt.used.clear();
            events.extend((litres > 0).then_some(Event::Sold { litres }));
            events.extend([Event::Refilled, Event::Asked(Request::Save)]);
        }
    }

    pub(crate) fn buy(&mut self, upgrade: Upgrade, data: &Data, events: &mut Vec<Event>) {
        match self.stock.buy(upgrade, data) {
            Ok(()) => {
                if upgrade == Upgrade::HotTank {
                    self.tanks.hot = Tanks::hot_size(&self.stock, data);
                }
                events.extend([Event::Bought(upgrade), Event::Asked(Request::Save)]);
            }
            Err(refusal) => events.push(Event::Refused(refusal)),
        }
    }

    pub(crate) fn buy_tool(&mut self, tool: Tool, data: &Data, events: &mut Vec<Event>) {
        match self.stock.check_tool(tool, self.module, data) {
            Ok(price) => {
                self.stock.money -= price;
                self.stock.tools.insert(tool);
                self.belt.held = Some(tool);
                self.learnt.remove(&Lesson::Gadget);
                events.extend([Event::BoughtTool(tool), Event::Asked(Request::Save)]);
            }
            Err(refusal) => events.push(Event::Refused(refusal)),
        }
    }

    pub(crate) fn mount_bones(&mut self, events: &mut Vec<Event>) {
        while let Some(bone) = self.stock.bones.pop_first() {
            self.stock.mounted.insert(bone);
            events.push(Event::Mounted(bone));
        }
        events.push(Event::Asked(Request::Save));
    }

    fn move_lift(&mut self, data: &Data, events: &mut Vec<Event>) {
        if !self.lift.step(&self.ice, self.stock.value(Upgrade::Lift, data), events) {
            return;
        }
        self.player.ride(Vec3::ZERO, self.lift.height);
        if self.lift.motion == Motion::AtTop {
            self.player.place = Place::Deck;
            events.push(Event::Asked(Request::Save));
        } else {
            self.player.place = Place::Pool;
        }
    }

    fn move_player(&mut self, input: &Input, data: &Data, events: &mut Vec<Event>) {
        let hip = self.player.hip();
        match self.player.place {
            Place::Deck => {
                let step = self.player.stride(input, &data.tuning, events);
                self.player.move_on_deck(step, deck::is_free, events);
            }
            Place::Riding => {
                let step = self.player.stride(input, &data.tuning, events);
                self.player.ride(step, self.lift.height);
            }
            Place::Pool if input.reel => {
                self.drop_stuck(events);
                self.player.velocity = Vec3::ZERO;
                self.player.place = Place::Reeling(ticks(data.tuning.player.reel_seconds));
            }
            Place::Pool => {
                let step = self.player.stride(input, &data.tuning, events);
                let length = self.stock.value(Upgrade::Hose, data);
                let step = self.hose.restrain(self.player.feet, step, length, events);
                self.player.move_on_ice(step, &self.ice, self.lift.height, events);
            }
            Place::Swimming => return self.swim(input, data),
            Place::Reeling(0) => {
                (self.player.feet, self.player.place) = (self.lift.centre(), Place::Pool);
                events.push(Event::ReeledIn);
            }
            Place::Reeling(left) => self.player.place = Place::Reeling(left - 1),
        }
        let in_cave = self.in_cave(self.player.hip(), data);
        self.hose.follow(hip, self.player.hip(), in_cave, &self.ice);
    }

    fn work(&mut self, input: &Input, data: &Data, events: &mut Vec<Event>) {
        let width = self.gun.width.saturating_add_signed(input.widen).min(Gun::WIDEST);
        if std::mem::replace(&mut self.gun.width, width) != width {
            events.push(Event::WidthChanged);
        }
        let trigger = if self.player.place == Place::Pool { input.trigger } else { Trigger::Off };
        if trigger == Trigger::Jet {
            self.drop_stuck(events);
        }
        self.rays.clear();
        self.gun.working = match trigger {
            Trigger::Jet if self.tanks.hot > 0 => Working::Jet(self.spray(data, events)),
            Trigger::Vacuum if self.suck(data, events) => Working::Vacuum,
            _ => Working::Not,
        };
    }

    /// A walking player shoves aside the balls at their feet.
    fn wade(&mut self, data: &Data) {
        if self.player.place != Place::Pool || level(self.player.velocity).length_squared() < 0.25 {
            return;
        }
        let shins = self.player.feet + Vec3::Y * 0.2;
        for ball in &mut self.balls.all {
            let away = ball.body.position - shins;
            let reach = RADIUS + data.tuning.balls.radius(ball.shade);
            if away.length_squared() < reach * reach {
                ball.body.push(level(away).normalize_or_zero() * WADING * DT);
            }
        }
    }
}
