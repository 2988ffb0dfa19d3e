//! What happened in a tick, for effects, sound and the HUD.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use shared::host::Request;

use super::{
    Card, Deal, Ending, Happening, Lesson, Phrase, Piece, ProfileCommand, Rank, Seat, SiteKind,
    Subject, Tile, Uid,
};
use crate::{
    data::{
        Achievement, AllyKind, Element, EnemyKind, HazardLook, Id, Loot, Sigil, StageEvent, Weapon,
    },
    math::{Cell, Shape},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Refused {
        seat: Seat,
        why: Refusal,
    },

    /// A new map: whatever was built for the last one is stale.
    StageBegan {
        number: u8,
    },
    /// `number` is 0 for one that is not marked on the bar.
    WaveCame {
        number: u8,
    },
    StageEventBegan(StageEvent),
    ObjectiveAdvanced {
        at: Vec2,
    },
    ObjectiveDone,
    CartBroke {
        at: Vec2,
    },
    SecondaryDone,
    /// A Guardián, custodian or boss has appeared.
    Woke {
        uid: Uid,
        rank: Rank,
        at: Vec2,
    },
    ImpatienceRose {
        points: u8,
    },
    BossPhase {
        phase: u8,
        at: Vec2,
    },
    Burrowed {
        from: Vec2,
        to: Vec2,
    },
    Teleported {
        from: Vec2,
        to: Vec2,
    },
    /// The stone closed over a boss, or let go of it.
    Warded {
        uid: Uid,
        at: Vec2,
        up: bool,
    },
    ReliquaryAppeared {
        at: Vec2,
    },
    /// `spare` is for one beyond the quota.
    EggDelivered {
        at: Vec2,
        spare: bool,
    },
    LessonBegan(Lesson),
    /// A spectre reached a haunted bell, or a monk the Relicario.
    Sabotaged {
        at: Vec2,
    },
    /// A hidden silver bell rang.
    Chimed {
        at: Vec2,
    },
    BellCalled {
        at: Vec2,
    },
    BellLanded {
        at: Vec2,
    },
    Extracted,
    ForgeOpened,
    /// [`Expedition::checkpoint`] has changed.
    Checkpointed,
    Ended(Ending),

    /// A weapon or an ally attacked. `weapon` is `None` for an ally.
    Fired {
        seat: Seat,
        weapon: Option<Id<Weapon>>,
        at: Vec2,
        way: Vec2,
    },
    /// An instant blow over an area.
    Struck {
        at: Vec2,
        shape: Shape,
        element: Element,
        look: StrikeLook,
    },
    EnemyHit {
        uid: Uid,
        at: Vec2,
        damage: f32,
        critical: bool,
        element: Element,
    },
    EnemyDied {
        uid: Uid,
        kind: Id<EnemyKind>,
        rank: Rank,
        at: Vec2,
        facing: Vec2,
    },
    /// An enemy began to wind a move up.
    EnemyWindsUp {
        uid: Uid,
        at: Vec2,
    },
    EnemyShot {
        at: Vec2,
    },
    HazardStruck {
        at: Vec2,
        shape: Shape,
        look: HazardLook,
    },
    Summoned {
        kind: Id<AllyKind>,
        at: Vec2,
    },

    Hurt {
        seat: Seat,
        damage: f32,
    },
    /// A shield stopped a blow.
    Blocked {
        seat: Seat,
    },
    Charmed {
        seat: Seat,
    },
    Healed {
        seat: Seat,
        life: f32,
    },
    Downed {
        seat: Seat,
    },
    Revived {
        seat: Seat,
    },
    Left {
        seat: Seat,
    },
    Rejoined {
        seat: Seat,
    },
    /// By its button, or the candle by itself. The cost is in life.
    SigilUsed {
        seat: Seat,
        sigil: Sigil,
        cost: f32,
    },
    Offered {
        seat: Seat,
        piece: Piece,
    },
    AbilityUsed {
        seat: Seat,
    },
    AstralPulse {
        seat: Seat,
        cost: f32,
    },
    FlareThrown {
        seat: Seat,
        to: Vec2,
    },
    Pinged {
        seat: Seat,
        at: Vec2,
        subject: Subject,
    },
    Said {
        seat: Seat,
        phrase: Phrase,
    },
    LevelUp {
        seat: Seat,
        level: u16,
    },
    WeaponLevelUp {
        seat: Seat,
        slot: u8,
        level: u8,
    },
    Took {
        seat: Seat,
        card: Card,
    },
    Dealt {
        seat: Seat,
        deal: Deal,
    },

    /// A stroke of the pick, a few times a second.
    Dug {
        seat: Seat,
        cell: Cell,
    },
    WallBroke {
        cell: Cell,
        was: Tile,
    },
    Collected {
        seat: Seat,
        loot: Loot,
        amount: f32,
        at: Vec2,
    },
    Opened {
        uid: Uid,
        kind: SiteKind,
        at: Vec2,
    },

    // These never leave the machine. They come last, as a skipped variant would shift the numbers
    // that a binary format gives to those after it.
    #[serde(skip)]
    Request(Request),
    #[serde(skip)]
    Refuge(Happening),
    /// A command to the profile succeeded.
    #[serde(skip)]
    Done(ProfileCommand),
    #[serde(skip)]
    Achieved(Id<Achievement>),
    /// A guest has entered an expedition that will pay them nothing.
    #[serde(skip)]
    JoinedPractice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum StrikeLook {
    Slash,
    Thrust,
    /// A cone of flame or breath.
    Spray,
    Blast,
    /// One jump of a chain, as a lane.
    Arc,
    /// A ring that spreads, such as a cry or an aura's beat.
    Wave,
    /// A ring that closes in.
    Pull,
    /// A lane of light.
    Beam,
    /// A column that falls on a circle.
    Pillar,
}

/// Why a command or a button did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// It makes no sense in this phase, or names something that is not there.
    NotNow,
    Locked,
    NoGold,
    NoIron,
    NoBlood,
    NoLife,
    NoRerolls,
    NoDiscards,
    NoFlares,
    NoKey,
    NoFreeSlot,
    AtMaximum,
    AltarUsed,
    Unhurt,
    NoHealing,
    NoAsh,
    NoMineral,
    NoPoints,
    /// Too many pings or phrases in a row.
    TooSoon,
    /// Another seat at this machine has it.
    ProfileTaken,
    /// Nobody else has sat down, or someone is still choosing.
    NotReady,
}

pub(crate) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}
