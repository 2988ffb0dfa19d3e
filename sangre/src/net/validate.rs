//! Checks what another machine sent for anything that could crash this one: a number that is not
//! finite, a seat that is not taken, an id with no row.
//!
//! Every struct lists all its fields and every enum all its variants, so a new one does not compile
//! until it is given a check here.

use glam::Vec2;

use crate::{
    data::{
        AllyKind, Anomaly, Behaviour, Class, Data, EnemyKind, Id, Modifier, Perk, ShotKind, Stat,
        Stats, Tag, Trait, Union, Upgrade, Weapon,
    },
    math::{Cell, Shape},
    state::{
        Armed, Attacker, Bell, Blow, Body, Buff, Build, Card, CardState, Charges, Charm, Choice,
        Dash, Deal, Event, Expedition, ForgeHistory, HeldSigil, HeldWeapon, Hero, ModeState, Offer,
        Piece, Player, Prediction, Purse, Seat, Source, Stall, Subject, Tally, Wallet,
    },
};

/// Sums and products of a few such numbers are still finite.
const LARGEST: f32 = 1e30;

/// The seats and ids that exist.
pub struct Bounds<'a> {
    data: &'a Data,
    seats: usize,
}

impl<'a> Bounds<'a> {
    pub fn of(expedition: &'a Expedition) -> Self {
        Self { data: expedition.data(), seats: expedition.players.len() }
    }
}

pub trait Validate {
    fn validate(&self, bounds: &Bounds) -> bool;
}

/// Validates the fields before the semicolon. Those after it hold no seat, id, cell or float.
macro_rules! validate_fields {
    ($($name:ident { $($checked:ident),+; $($plain:ident),* })*) => {$(
        impl $crate::net::validate::Validate for $name {
            fn validate(&self, bounds: &$crate::net::validate::Bounds) -> bool {
                let Self { $($checked,)+ $($plain: _),* } = self;
                $($crate::net::validate::Validate::validate($checked, bounds))&&+
            }
        }
    )*};
}
pub(super) use validate_fields;

validate_fields! {
    Player {
        seat, hero, body, build, stats, charges, wallet, cards, mode, prediction, tally;
        absent, extracted
    }
    Hero { class; spec, body }
    Body {
        at, was, velocity, facing, life, untouchable, revival, digging, dash, charm, bleeding,
        last_hurt_by, still, steal_rest;
        shield, clicked, is_spared
    }
    Dash { way, metres_left, blow; struck }
    Blow { source, damage, critical, against_elites, knockback, inflicts; element, direct }
    Source { seat; slot, origin }
    Charm { to, seconds_left; }
    Prediction { drift, overridden; }
    Charges { ability, astral, next_flare; flares }
    HeldWeapon {
        id, experience, union, charge, damage_dealt, armed;
        level, overcharges, evolved, overcharges_passed
    }
    Armed { numbers, behaviour, inflicts; element, aim, tags }
    HeldSigil { charge, seconds_left; kind }
    Buff { modifier, seconds_left; }
    Piece { id, traits; quality, level }
    Wallet { purse, offered, purse_at_start, forge; keys, minerals }
    Purse { gold, iron, blood; }
    ForgeHistory { locked; renewals, heals }
    CardState { choice, discarded, haul, seconds_spare; rerolls, discards, owed, slots_earned }
    Choice { cards, seconds_left; reason }
    ModeState { modifiers, anomaly, trial_weapon; carries_egg }
    Tally {
        damage_dealt, other_damage, damage_taken, gold_found, lowest_life, starting_life;
        kills, elites, walls, gold_spent, projectiles, downs, minerals, feats, crowd
    }
    Stall { offers; altar_served, ready }
    Offer { card; counter, price, locked, sold }
    Bell { at, radius, descent, seconds_left, seconds, leaving; }
}

macro_rules! validate_ids {
    ($($row:ident in $table:ident),*) => {$(
        impl Validate for Id<$row> {
            fn validate(&self, bounds: &Bounds) -> bool {
                bounds.data.$table.get(*self).is_some()
            }
        }
    )*};
}

validate_ids! {
    AllyKind in allies, Anomaly in anomalies, Class in classes, EnemyKind in enemies, Perk in perks,
    ShotKind in shots, Trait in traits, Union in unions, Upgrade in upgrades, Weapon in weapons
}

impl Validate for Seat {
    fn validate(&self, bounds: &Bounds) -> bool {
        self.index() < bounds.seats
    }
}

impl Validate for f32 {
    fn validate(&self, _: &Bounds) -> bool {
        self.abs() <= LARGEST
    }
}

impl Validate for Vec2 {
    fn validate(&self, bounds: &Bounds) -> bool {
        self.to_array().validate(bounds)
    }
}

/// Steps are added to a cell, so it must be far from overflowing.
impl Validate for Cell {
    fn validate(&self, _: &Bounds) -> bool {
        [self.x, self.y].into_iter().all(|number| i16::try_from(number).is_ok())
    }
}

impl<T: Validate> Validate for Option<T> {
    fn validate(&self, bounds: &Bounds) -> bool {
        self.as_ref().is_none_or(|value| value.validate(bounds))
    }
}

impl<T: Validate> Validate for Vec<T> {
    fn validate(&self, bounds: &Bounds) -> bool {
        self.iter().all(|value| value.validate(bounds))
    }
}

impl<T: Validate, const N: usize> Validate for [T; N] {
    fn validate(&self, bounds: &Bounds) -> bool {
        self.iter().all(|value| value.validate(bounds))
    }
}

impl<A: Validate, B: Validate> Validate for (A, B) {
    fn validate(&self, bounds: &Bounds) -> bool {
        self.0.validate(bounds) && self.1.validate(bounds)
    }
}

impl Validate for Build {
    fn validate(&self, bounds: &Bounds) -> bool {
        // Hooks are never sent.
        let Self {
            weapons,
            upgrades,
            perks,
            gear,
            sigils,
            joined,
            buffs,
            kit,
            growth,
            hooks: _,
            last_potion: _,
        } = self;
        weapons.validate(bounds)
            && upgrades.iter().all(|(id, _)| id.validate(bounds))
            && perks.validate(bounds)
            && gear.validate(bounds)
            && sigils.validate(bounds)
            && joined.validate(bounds)
            && buffs.validate(bounds)
            && kit.is_valid(bounds.data)
            && growth.validate(bounds)
    }
}

impl Validate for Stats {
    fn validate(&self, bounds: &Bounds) -> bool {
        Stat::ALL.map(|stat| self[stat]).validate(bounds)
            && Tag::ALL.map(|tag| self.tagged(tag)).validate(bounds)
    }
}

impl Validate for Modifier {
    fn validate(&self, bounds: &Bounds) -> bool {
        let (Self::Add(_, amount) | Self::Times(_, amount) | Self::Tagged(_, amount)) = self;
        amount.validate(bounds)
    }
}

impl Validate for Behaviour {
    fn validate(&self, bounds: &Bounds) -> bool {
        match self {
            Self::Shot(look)
            | Self::Boomerang(look)
            | Self::Lob(look)
            | Self::Orbit(look)
            | Self::Trap(look)
            | Self::Fall(look)
            | Self::Dive(look) => bounds.data.shots.find(look.as_str()).is_some(),
            Self::Sweep
            | Self::Thrust
            | Self::Spray
            | Self::Aura
            | Self::Chain
            | Self::Slam
            | Self::Smite
            | Self::Cloud
            | Self::Summon => true,
        }
    }
}

impl Validate for Shape {
    fn validate(&self, bounds: &Bounds) -> bool {
        match *self {
            Self::Circle { radius } => radius.validate(bounds),
            Self::Ring { inner, outer } => [inner, outer].validate(bounds),
            Self::Fan { way, radius, half_angle } => (way, [radius, half_angle]).validate(bounds),
            Self::Lane { way, length, half_width } => (way, [length, half_width]).validate(bounds),
        }
    }
}

impl Validate for Card {
    fn validate(&self, bounds: &Bounds) -> bool {
        match self {
            Self::Upgrade(id, _) => id.validate(bounds),
            Self::Weapon(id) => id.validate(bounds),
            Self::Union(id) => id.validate(bounds),
            Self::Perk(id) => id.validate(bounds),
            Self::Piece(piece) => piece.validate(bounds),
            // Slots are checked against the player who holds the card.
            Self::Training { .. }
            | Self::Overcharge { .. }
            | Self::Evolution { .. }
            | Self::Gold(_) => true,
        }
    }
}

impl Validate for Attacker {
    fn validate(&self, bounds: &Bounds) -> bool {
        match self {
            Self::Enemy(id) => id.validate(bounds),
            Self::Hazard(_) | Self::Site(_) | Self::Lava | Self::Night => true,
        }
    }
}

impl Validate for Deal {
    fn validate(&self, bounds: &Bounds) -> bool {
        match self {
            Self::Sell(id) => id.validate(bounds),
            Self::Buy(_)
            | Self::Lock(_)
            | Self::Renew
            | Self::Anvil(_)
            | Self::Altar(_)
            | Self::Heal
            | Self::BuyReroll
            | Self::BuyDiscard
            | Self::Ready => true,
        }
    }
}

impl Validate for Subject {
    fn validate(&self, bounds: &Bounds) -> bool {
        match self {
            Self::Enemy(_, kind) => kind.validate(bounds),
            Self::Place | Self::Loot(..) | Self::Site(..) | Self::Vein(_) | Self::Bell => true,
        }
    }
}

impl Validate for Event {
    fn validate(&self, bounds: &Bounds) -> bool {
        match *self {
            Self::Refused { seat, why: _ }
            | Self::Blocked { seat }
            | Self::Charmed { seat }
            | Self::Downed { seat }
            | Self::Revived { seat }
            | Self::Left { seat }
            | Self::Rejoined { seat }
            | Self::AbilityUsed { seat }
            | Self::Said { seat, phrase: _ }
            | Self::LevelUp { seat, level: _ }
            | Self::WeaponLevelUp { seat, slot: _, level: _ } => seat.validate(bounds),
            Self::Hurt { seat, damage: amount }
            | Self::Healed { seat, life: amount }
            | Self::SigilUsed { seat, cost: amount, sigil: _ }
            | Self::AstralPulse { seat, cost: amount } => (seat, amount).validate(bounds),
            Self::ObjectiveAdvanced { at }
            | Self::CartBroke { at }
            | Self::Woke { at, uid: _, rank: _ }
            | Self::BossPhase { at, phase: _ }
            | Self::Warded { at, uid: _, up: _ }
            | Self::ReliquaryAppeared { at }
            | Self::EggDelivered { at, spare: _ }
            | Self::Sabotaged { at }
            | Self::Chimed { at }
            | Self::BellCalled { at }
            | Self::BellLanded { at }
            | Self::EnemyWindsUp { at, uid: _ }
            | Self::EnemyShot { at }
            | Self::Opened { at, uid: _, kind: _ } => at.validate(bounds),
            Self::Burrowed { from, to } | Self::Teleported { from, to } => {
                [from, to].validate(bounds)
            }
            Self::Struck { at, shape, element: _, look: _ }
            | Self::HazardStruck { at, shape, look: _ } => (at, shape).validate(bounds),
            Self::Fired { seat, weapon, at, way } => ((seat, weapon), [at, way]).validate(bounds),
            Self::EnemyHit { at, damage, uid: _, critical: _, element: _ } => {
                (at, damage).validate(bounds)
            }
            Self::EnemyDied { kind, at, facing, uid: _, rank: _ } => {
                (kind, [at, facing]).validate(bounds)
            }
            Self::Summoned { kind, at } => (kind, at).validate(bounds),
            Self::Offered { seat, piece } => (seat, piece).validate(bounds),
            Self::FlareThrown { seat, to } => (seat, to).validate(bounds),
            Self::Pinged { seat, at, subject } => (seat, (at, subject)).validate(bounds),
            Self::Took { seat, card } => (seat, card).validate(bounds),
            Self::Dealt { seat, deal } => (seat, deal).validate(bounds),
            Self::Dug { seat, cell } => (seat, cell).validate(bounds),
            Self::WallBroke { cell, was: _ } => cell.validate(bounds),
            Self::Collected { seat, amount, at, loot: _ } => (seat, (amount, at)).validate(bounds),
            Self::StageBegan { number: _ }
            | Self::WaveCame { number: _ }
            | Self::StageEventBegan(_)
            | Self::ObjectiveDone
            | Self::SecondaryDone
            | Self::ImpatienceRose { points: _ }
            | Self::LessonBegan(_)
            | Self::Extracted
            | Self::ForgeOpened
            | Self::Checkpointed
            | Self::Ended(_) => true,
            // These never leave a machine.
            Self::Request(_)
            | Self::Refuge(_)
            | Self::Done(_)
            | Self::Achieved(_)
            | Self::JoinedPractice => false,
        }
    }
}
