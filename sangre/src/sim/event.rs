//! What happened in a tick, for effects, sound and the HUD.

use glam::Vec2;
use shared::host::Request;

use super::*;

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Request(Request),
    Refuge(refuge::Happening),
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
    OmenBegan(Omen),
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
    /// A spectre reached a haunted bell.
    Fouled {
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
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
}
