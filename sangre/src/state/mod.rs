//! The state of an expedition, with the inputs and events that pass in and out of it. Views and
//! bots read it; only the rules change it.
//!
//! Whatever moves has `at`, and `was` for a tick ago, so that a view can blend the two.

mod blank;
mod card;
mod checkpoint;
mod collision;
mod contract;
mod enemy;
mod event;
mod expedition;
mod flow_field;
mod input;
mod invitation;
mod lobby;
mod map;
mod pastime;
mod plan;
mod player;
mod players;
mod quest;
mod rule_set;
mod shot;
mod signal;
mod sofa;
mod spatial_grid;
mod stage;
mod tally;
mod thing;

pub use card::{Card, Choice, Reason};
pub use checkpoint::{Checkpoint, names::SavedPiece};
pub use contract::{Contract, Term};
pub(crate) use enemy::EnemyAi;
pub use enemy::{Activity, Affix, Enemy, Rank};
pub(crate) use event::require;
pub use event::{Event, Refusal, StrikeLook};
pub use expedition::{Counter, Ending, Expedition, Offer, Phase, Price, Results, Stall};
pub(crate) use flow_field::{FlowField, FlowStep};
pub use input::{Claim, Command, Deal, Input, LobbyCommand, ProfileCommand, SeatInput, Stick};
pub use invitation::Invitation;
pub use lobby::{HostKey, KnownHost, LobbyCode, NetMode, TransportError};
pub use map::{Map, Prop, Tile};
pub use pastime::{Happening, Kick, Move, Pastime, Verdict};
pub use plan::{BodyType, Hero, Kit, Overrides, Plan, Variant};
pub use player::{
    CardState, Charges, ModeState, Player, WEAPON_SLOTS,
    body::{Attacker, Body, Charm, Dash, Prediction},
    build::{Buff, Build, HeldSigil},
    gear::Piece,
    wallet::{Purse, Wallet},
    weapon::{Armed, HeldWeapon},
};
pub(crate) use player::{build::Hook, wallet::ForgeHistory};
pub use players::{Experience, MAX_PLAYERS, Players, Seat};
pub use quest::{Fixed, Quest};
pub(crate) use rule_set::{Climax, RuleSet, Scaling};
pub(crate) use shot::{Blow, Burst, Cause, Flight, Source, Triggered};
pub use shot::{Pool, Shot};
pub use signal::{Phrase, Signal, Subject};
pub use sofa::SofaCommand;
pub(crate) use spatial_grid::SpatialGrid;
pub use stage::{Bell, Goal, Lesson, Objective, Secondary, Stage, Uid};
pub(crate) use stage::{Director, Wave};
pub use tally::{Origin, Tally};
pub use thing::{Ally, Flare, Hazard, Pickup, Site, SiteKind, SiteState};
pub(crate) use thing::{Bond, Harm};
