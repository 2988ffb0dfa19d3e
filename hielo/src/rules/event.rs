//! What happened in a tick, for the HUD, sounds and particles.

use glam::Vec3;
use shared::host::Request;

use super::Refusal;
use crate::data::{BoneId, Find, InclusionKind, Tool, Upgrade};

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
    /// A slab lost its hold.
    CutLoose {
        at: Vec3,
    },
    Shattered {
        at: Vec3,
        litres: u32,
    },
    Burst {
        at: Vec3,
    },
    /// A pocket was melted out without being pierced.
    Deflated {
        at: Vec3,
    },
    /// A heater, a lantern or a crystal came out of the ice.
    Woke {
        kind: InclusionKind,
        at: Vec3,
    },
    CrystalSpent {
        at: Vec3,
    },
    Refroze {
        at: Vec3,
    },
    GadgetChanged,
    Threw(Tool),
    NoCharge,
    Drained {
        at: Vec3,
    },
    GadgetSpent {
        tool: Tool,
        at: Vec3,
    },
    /// The jet is near a closed cave.
    Creaked {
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
    /// The last ice came off a large object.
    Uncovered {
        find: Find,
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
    BoughtTool(Tool),
    Refused(Refusal),
    Mounted(BoneId),
    LastStretch,
    ModuleDone {
        module: usize,
    },
    Ended,
    Dived,
    /// Another pool took the place of the one on show.
    PoolChanged,
    Asked(Request),
}
