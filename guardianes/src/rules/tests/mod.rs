//! Each rule by itself, on a field that the test lays out.

mod arena;
mod bosses;
mod cover;
mod endless;
mod enemies;
mod evolutions;
mod hazards;
mod invaders;
mod pair;
mod revolver;
mod upgrades;

use std::ops::{Deref, DerefMut};

use glam::{Vec2, vec2};
use shared::data::DataFiles;

use super::{Activity, Card, Event, Input, Mode, Night, Phase, Upgrades, Walk};
use crate::{
    data::{Data, Evolution, Kind, Ticks, Upgrade},
    game::{Game, Setup},
};

const GIRL: Vec2 = vec2(0.0, 3.2);
/// Where she stands in the endless night, until its first twist.
const ENDLESS_GIRL: Vec2 = vec2(0.0, 2.0);
const REST: Input = Input { fire: false, ..FIRE };
const FIRE: Input =
    Input { walk: Walk::STILL, fire: true, dash: false, build: false, command: None };

fn walk(x: f32, z: f32) -> Input {
    Input { walk: vec2(x, z).into(), ..Input::default() }
}

#[track_caller]
fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not {expected} ± {tolerance}");
}

/// A wave that holds only the enemies placed in it, and never ends. It reads as its [`Night`].
struct Scenario(Game);

impl Scenario {
    fn new() -> Self {
        Self::in_wave(Mode::Story, 1)
    }

    fn endless() -> Self {
        Self::in_wave(Mode::Endless, 1)
    }

    /// The ground of one of the ten nights, without its kit.
    fn night(number: u8) -> Self {
        let mut night = Self::in_wave(Mode::Night(number.try_into().unwrap()), 1);
        night.cowboys[0].upgrades = Upgrades::default();
        night
    }

    fn in_wave(mode: Mode, wave: u32) -> Self {
        let data = Data::load(&DataFiles::new(crate::DATA)).unwrap();
        let mut game = Game::new(&Setup::quick(mode, 1), data).unwrap();
        game.night.wave = wave;
        game.night.phase = Phase::Resting(Ticks(u32::MAX));
        Self(game)
    }

    fn cowboy_at(mut self, at: Vec2) -> Self {
        self.cowboys[0].at = at;
        self
    }

    /// An enemy that has finished beaming in.
    fn with(mut self, kind: Kind, at: Vec2) -> Self {
        self = self.with_arriving(kind, at);
        self.enemies.last_mut().unwrap().activity = Activity::Walking;
        self
    }

    fn with_arriving(mut self, kind: Kind, at: Vec2) -> Self {
        self.0.night.add_enemy(kind, at, &self.0.data);
        self
    }

    fn with_upgrade(mut self, upgrade: Upgrade) -> Self {
        self.cowboys[0].upgrades.take(Card::Upgrade(upgrade));
        self.0.night.restock(&self.0.data);
        self
    }

    fn with_evolution(mut self, evolution: Evolution) -> Self {
        self.cowboys[0].upgrades.take(Card::Evolution(evolution));
        evolution.pair().into_iter().fold(self, Self::with_upgrade)
    }

    /// A fight, so that what is summoned beams in. It ends with the last enemy.
    fn fighting(mut self) -> Self {
        self.phase = Phase::Fighting;
        self
    }

    /// Holds an input until a wanted event, and returns the seconds that took.
    #[track_caller]
    fn until(&mut self, input: Input, wanted: impl Fn(&Event) -> bool) -> f32 {
        let ticks = (1..6000).find(|_| self.0.step(input).iter().any(&wanted));
        Ticks(ticks.expect("it never happened")).seconds()
    }

    fn hold(&mut self, input: Input, seconds: f32) -> Vec<Event> {
        (0..Ticks::from_seconds(seconds).0).flat_map(|_| self.0.step(input)).collect()
    }

    fn tap(&mut self, input: Input) -> Vec<Event> {
        self.0.step(input)
    }

    fn wait(&mut self, seconds: f32) -> Vec<Event> {
        self.hold(Input::default(), seconds)
    }

    fn shots_in(&mut self, input: Input, seconds: f32) -> usize {
        let events = self.hold(Input { fire: true, ..input }, seconds);
        events.iter().filter(|event| matches!(event, Event::Fired { .. })).count()
    }
}

impl Deref for Scenario {
    type Target = Night;

    fn deref(&self) -> &Night {
        &self.0.night
    }
}

impl DerefMut for Scenario {
    fn deref_mut(&mut self) -> &mut Night {
        &mut self.0.night
    }
}
