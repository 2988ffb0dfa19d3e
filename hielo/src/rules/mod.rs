//! The [`World`] and its tick: state and input in, state and events out.

mod balls;
mod body;
pub mod deck;
mod event;
mod gun;
mod hose;
mod input;
mod items;
mod jet;
mod lessons;
mod lift;
mod module;
mod player;
mod stock;
mod tally;
mod vacuum;
mod world;

pub use self::{
    balls::{Ball, Balls},
    body::Body,
    event::Event,
    gun::{Gun, Spray, Struck, Tanks, Working},
    hose::Hose,
    input::{Command, Input, Trigger},
    items::{Item, State, Vein},
    lessons::Lesson,
    lift::{Lift, Motion},
    player::{Place, Player},
    stock::{Refusal, Stock},
    tally::{Stats, Tally},
    world::{Offer, World},
};
