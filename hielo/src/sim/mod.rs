//! The rules: a state and an input give the next state and some events.

mod balls;
mod body;
pub mod data;
pub mod deck;
mod event;
mod game;
mod gun;
mod hose;
pub(crate) mod ice;
mod input;
mod items;
mod jet;
mod lessons;
mod lift;
mod module;
mod player;
pub mod pool;
mod progress;
mod stage;
mod stock;
mod tally;
mod vacuum;
mod world;

pub use self::{
    balls::{Ball, Balls},
    body::Body,
    event::Event,
    game::{Game, Screen, Setup},
    gun::{Gun, Spray, Struck, Tanks, Working},
    hose::Hose,
    ice::{Ice, VOXEL},
    input::{Command, Input, Trigger},
    items::{Item, State, Vein},
    lessons::Lesson,
    lift::{Lift, Motion},
    player::{Place, Player},
    progress::Progress,
    stage::Scene,
    stock::{Refusal, Stock},
    tally::{Stats, Tally},
    world::{Offer, World},
};
