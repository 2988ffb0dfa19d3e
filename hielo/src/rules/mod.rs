//! The [`World`] and its tick: state and input in, state and events out.

mod balls;
mod body;
mod caves;
pub mod deck;
mod event;
mod flood;
mod gadgets;
mod gun;
mod hose;
mod inclusions;
mod input;
mod items;
mod jet;
mod lessons;
mod lift;
mod module;
mod player;
mod rime;
mod slabs;
mod stock;
mod tally;
mod vacuum;
mod world;

pub(crate) use self::module::Thaw;
pub use self::{
    balls::{Ball, Balls},
    body::Body,
    event::Event,
    gadgets::{Belt, Gadget},
    gun::{Gun, Spray, Struck, Tanks, Working},
    hose::Hose,
    inclusions::{Exposure, INCLUSION_RADIUS, Inclusion},
    input::{Command, Input, Trigger},
    items::{Item, SEEN_THROUGH, State, Vein},
    lessons::Lesson,
    lift::{Lift, Motion},
    player::{Place, Player},
    slabs::Slab,
    stock::{Refusal, Stock},
    tally::{Stats, Tally},
    vacuum::Reach,
    world::{Offer, World},
};
