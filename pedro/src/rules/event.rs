//! What happened in a tick, for the view and the launcher.

use glam::Vec2;
use shared::host::Request;

use super::{Blow, Boost};
use crate::{
    data::{DoorKind, EnemyKind, Furniture, Move},
    level::{Rect, Side, ZoneId},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// A run began, or began again.
    Started,
    Jumped,
    /// Off the wall on this side.
    WallJumped(Side),
    Landed {
        speed: f32,
    },
    Rolled,
    Swung(Blow),
    Smashed {
        kind: Furniture,
        at: Vec2,
        towards: Side,
    },
    Launched {
        at: Vec2,
    },
    WallBroken {
        area: Rect,
        towards: Side,
    },
    Felled {
        kind: EnemyKind,
        at: Vec2,
        towards: Side,
    },
    /// A blow or a trolley met something that it cannot harm.
    Clanged {
        at: Vec2,
    },
    Combo(u16),
    ZoneOpened(ZoneId),
    Alerted {
        kind: EnemyKind,
        at: Vec2,
    },
    /// Someone in a corridor turned their back.
    LookedAway {
        at: Vec2,
    },
    Charging {
        at: Vec2,
    },
    Fired {
        at: Vec2,
    },
    /// He has stood still for a while in an action zone.
    Restless,
    Hurt,
    Captured,
    OutOfLives,
    KeyTaken {
        at: Vec2,
    },
    Unlocked {
        at: Vec2,
    },
    /// He pushed a locked door without a key.
    Locked {
        at: Vec2,
    },
    HatFound {
        number: u8,
        at: Vec2,
    },
    Entered(DoorKind),
    Arrived(DoorKind),
    /// Off a pad.
    Bounced {
        at: Vec2,
    },
    /// A toy took hold of him.
    Boosted(Boost),
    Mounted,
    Dismounted,
    /// A blow met nothing, and leaves him open.
    Missed,
    /// A hazard put him back on the last safe floor.
    PutBack,
    TideRose,
    BellRang,
    Hid,
    AlarmRaised,
    /// An alien's stare holds him.
    Gripped,
    /// A noise that enemies come to look into.
    Noise {
        at: Vec2,
    },
    BossWarned(Move),
    BossActed(Move),
    BossOpened,
    BossHurt {
        at: Vec2,
    },
    BossBeaten {
        at: Vec2,
    },
    Finished,
    PageTurned,
    Asked(Request),
}
