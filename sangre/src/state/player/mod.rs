//! A survivor.

use std::{collections::VecDeque, ops::Index, sync::Arc};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::sim::*;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Player {
    pub hero: Hero,
    /// They left the group. All that they hold waits for them.
    pub absent: bool,
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// Down at 0. The maximum is `stats[Stat::Life]`.
    pub life: f32,
    pub stats: Stats,
    /// Hits that will be stopped.
    pub shield: u8,
    /// Seconds for which nothing hurts.
    pub untouchable: f32,
    /// While down, how far a teammate's revival has come, from 0 to 1.
    pub revival: f32,
    pub digging: Option<Cell>,
    /// What was clicked, while walking to it or opening it.
    pub errand: Option<Uid>,

    pub weapons: Vec<HeldWeapon>,
    pub upgrades: Vec<(Id<Upgrade>, Rarity)>,
    /// Objects, relics, blessings and gifts.
    pub perks: Vec<Id<Perk>>,
    /// At most one piece for each [`Slot`].
    pub gear: Vec<Piece>,
    /// The piece that went to the Pozo.
    pub offered: Option<Piece>,
    pub sigils: Vec<HeldSigil>,
    /// The weapons that went into a union, with the damage that each had dealt.
    pub joined: Vec<(Id<Weapon>, f32)>,
    /// Whether a gargoyle's egg follows them.
    pub burdened: bool,
    /// While charging or being pulled to a wall.
    pub dash: Option<Dash>,
    pub buffs: Vec<Buff>,
    /// How far the ability has recharged; it is ready at 1.
    pub ability_charge: f32,
    /// Seconds left of the astral pulse.
    pub astral: f32,

    pub purse: Purse,
    pub keys: u8,
    pub flares: u8,
    pub rerolls: u8,
    pub discards: u8,
    /// The cards on the table, in a stage or at the Forge.
    pub choice: Option<Choice>,
    /// Whether they were in the last bell; if not, there is no rest.
    pub extracted: bool,
    pub charm: Option<Charm>,
    /// Life still to be lost to a wound.
    pub bleeding: f32,
    /// Found in this stage, indexed by [`Mineral`]. The bell moves them to the tally.
    pub minerals: [u16; Mineral::ALL.len()],
    pub tally: Tally,

    /// What the expedition's mutators do to every player.
    pub(crate) fate: Vec<Modifier>,
    pub(crate) kit: Kit,
    pub(crate) anomaly: Option<Id<Anomaly>>,
    /// The one weapon of a trial.
    pub(crate) on_trial: Option<Id<Weapon>>,
    #[serde(skip)]
    pub(crate) hooks: Vec<Hook>,
    /// What [`Action::Grow`] has given.
    pub(crate) growth: Vec<Modifier>,
    /// The sum of what a guest's claims have moved them by.
    pub(crate) drift: Vec2,
    /// Seconds for which claims are not heeded.
    pub(crate) carried: f32,
    /// Seconds since the last step.
    pub(crate) still: f32,
    pub(crate) last_potion: Option<Element>,
    /// Choices that wait behind the one on the table.
    pub(crate) owed: VecDeque<Reason>,
    pub(crate) discarded: Vec<Card>,
    pub(crate) account: Account,
    /// What is left to whoever misses the bell.
    pub(crate) purse_at_start: Purse,
    /// Seconds before a hit can steal life again.
    pub(crate) steal_rest: f32,
    /// How near the next flare is, from 0 to 1.
    pub(crate) flare_charge: f32,
}

/// A piece of equipment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub id: Id<Perk>,
    /// Epic at most.
    pub quality: Rarity,
    /// One on a rare piece, and two on an epic one.
    pub traits: [Option<Id<Trait>>; 2],
    /// Above 0 only for one from the Pozo.
    pub level: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct HeldSigil {
    pub kind: Sigil,
    /// It is ready at 1. The candle's comes back only with the next stage.
    pub charge: f32,
    /// Of what it last did.
    pub seconds_left: f32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dash {
    pub way: Vec2,
    pub metres_left: f32,
    pub(crate) blow: Blow,
    pub(crate) struck: Vec<Uid>,
}

/// An effect that a player holds, and how near it is to firing.
#[derive(Debug, Clone)]
pub(crate) struct Hook {
    pub effect: Arc<Effect>,
    pub on: Trigger,
    /// The weapon that it belongs to.
    pub slot: Option<u8>,
    pub count: f32,
    pub rest: f32,
}

/// What the Forge remembers of a player between visits.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Account {
    pub renewals: u16,
    pub heals: u16,
    pub locked: Vec<Offer>,
}

impl Player {
    /// Neither down nor absent.
    pub fn is_up(&self) -> bool {
        self.life > 0.0 && !self.absent
    }

    pub fn life_share(&self) -> f32 {
        self.life / self.stats[Stat::Life]
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct HeldWeapon {
    pub id: Id<Weapon>,
    pub level: u8,
    pub experience: f32,
    /// Places in [`Weapon::overcharges`].
    pub overcharges: Vec<u8>,
    pub evolved: bool,
    /// The union that it is the first weapon of.
    pub union: Option<Id<Union>>,
    /// How near the next attack is, from 0 to 1.
    pub charge: f32,
    pub damage_dealt: f32,
    pub armed: Armed,
    /// Overcharges that were due, and turned down.
    pub(crate) overcharges_passed: u8,
}

/// A weapon as it is now: its level, overcharges and its player's stats applied.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Armed {
    pub(crate) numbers: [f32; Number::ALL.len()],
    pub behaviour: Behaviour,
    pub element: Element,
    pub aim: Aim,
    pub tags: Vec<Tag>,
    /// Indexed by [`Status`].
    pub inflicts: [f32; Status::ALL.len()],
}

impl Index<Number> for Armed {
    type Output = f32;

    fn index(&self, number: Number) -> &f32 {
        &self.numbers[number as usize]
    }
}

/// A bride's call, which draws a player towards a place.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Charm {
    pub to: Vec2,
    pub seconds_left: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Buff {
    pub modifier: Modifier,
    pub seconds_left: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    /// Shares of loot leave fractions; the HUD shows whole units, rounded down.
    pub gold: f32,
    pub iron: f32,
    pub blood: f32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub reason: Reason,
    pub cards: Vec<Card>,
    /// In a group, the first card is taken when this runs out.
    pub seconds_left: Option<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The only kind that can be rerolled or discarded from.
    LevelUp,
    Overcharge {
        slot: u8,
    },
    Chest,
    Equipment,
    /// The rare or epic piece that a boss leaves.
    Trophy,
    Relic,
    Blessing,
}

/// Something that a player can take or buy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Card {
    Upgrade(Id<Upgrade>, Rarity),
    Weapon(Id<Weapon>),
    Training {
        slot: u8,
        levels: u8,
        rarity: Rarity,
    },
    /// `index` is its place in [`Weapon::overcharges`].
    Overcharge {
        slot: u8,
        index: u8,
    },
    Evolution {
        slot: u8,
    },
    Union(Id<Union>),
    Perk(Id<Perk>),
    Piece(Piece),
    /// When nothing else is left to give.
    Gold(u32),
}
