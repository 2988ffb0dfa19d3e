//! What happened in a tick, for the HUD, sounds and particles.

use glam::Vec3;
use shared::host::Request;

use super::Refusal;
use crate::data::{BoneId, Find, Upgrade};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Jumped,
    Landed {
        speed: f32,
    },
    HoseTaut,
    ReeledIn,
    WidthChanged,
    Dripped {
        at: Vec3,
    },
    Merged {
        at: Vec3,
        shade: u8,
    },
    Swallowed {
        shade: u8,
    },
    HotTankEmptied,
    VacuumTankFilled,
    /// Some ice lost its hold, and melts by itself.
    CutLoose {
        at: Vec3,
    },
    CaveOpened {
        at: Vec3,
    },
    ChunkDropped {
        at: Vec3,
    },
    Freed {
        at: Vec3,
    },
    Collected(Find),
    Stuck(Find),
    Dropped,
    /// The vacuum tank lacks the room for a find.
    NoRoom(Find),
    LiftStarted,
    LiftStopped,
    Sold {
        litres: u32,
    },
    Refilled,
    Bought(Upgrade),
    Refused(Refusal),
    Mounted(BoneId),
    LastStretch,
    ModuleDone {
        module: usize,
    },
    Ended,
    Asked(Request),
}
