//! The smaller things on a stage.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::sim::*;

/// An area, relative to a place.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Circle {
        radius: f32,
    },
    Ring {
        inner: f32,
        outer: f32,
    },
    /// `half_angle` is in radians, to each side of the unit vector `way`.
    Fan {
        way: Vec2,
        radius: f32,
        half_angle: f32,
    },
    Lane {
        way: Vec2,
        length: f32,
        half_width: f32,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shot {
    pub look: ShotLook,
    pub element: Element,
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    /// Above the floor: 0 for a trap, and an arc for something lobbed.
    pub height: f32,
    pub radius: f32,
    pub age: f32,
    /// `None` for an enemy's.
    pub owner: Option<Seat>,
    pub(crate) blow: Blow,
    pub(crate) flight: Flight,
    pub(crate) seconds: f32,
    /// Radians a second that a straight shot turns towards enemies.
    pub(crate) homing: f32,
    /// Times that a straight shot will yet bounce off a wall.
    pub(crate) ricochets: u8,
    /// Enemies that it has hit, and will not hit again for now.
    pub(crate) struck: Vec<Uid>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Flight {
    Straight {
        pierce: u16,
        bounces: u8,
    },
    Boomerang {
        returning: bool,
    },
    Lob(Burst),
    Fall(Burst),
    /// After a dive it circles for `rest` seconds. Each dive has `hits` in it.
    Dive {
        angle: f32,
        prey: Option<Vec2>,
        rest: f32,
        reach: f32,
        speed: f32,
        hits: u16,
    },
    Orbit {
        angle: f32,
        distance: f32,
        speed: f32,
    },
    Trap {
        hits_left: u16,
    },
}

/// What happens where something comes down.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Burst {
    pub radius: f32,
    /// As [`Number::Digs`].
    pub digs: u8,
    /// Seconds for which it leaves a pool.
    pub pool: f32,
}

/// Who is to thank for some damage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub seat: Seat,
    pub slot: Option<u8>,
}

/// Damage on its way to an enemy.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub source: Source,
    pub damage: f32,
    pub element: Element,
    pub critical: f32,
    pub against_elites: f32,
    pub knockback: f32,
    pub inflicts: [f32; Status::ALL.len()],
    /// Only a weapon's own blows set off effects on hitting, so that effects cannot feed themselves.
    pub direct: bool,
}

/// Ground that hurts enemies.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Pool {
    pub at: Vec2,
    pub radius: f32,
    pub element: Element,
    pub age: f32,
    pub seconds: f32,
    pub(crate) blow: Blow,
}

/// A blow announced on the floor. It lands when `age` reaches `warning`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Hazard {
    pub at: Vec2,
    pub shape: Shape,
    pub look: HazardLook,
    pub age: f32,
    pub warning: f32,
    pub(crate) harm: Harm,
    /// The enemy whose death calls it off.
    pub(crate) maker: Option<Uid>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Harm {
    None,
    Players(f32),
    /// It also sends them away from its place, at so many metres a second.
    Blows(f32, f32),
    /// It also crushes the horde under it.
    Everyone(f32),
    /// Of one kind, or of the biome's horde.
    Raises(Option<Id<EnemyKind>>, u8),
    /// For so many seconds.
    Charms(f32),
    /// A loose cart sets off this way.
    Rolls(Vec2),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum HazardLook {
    Blow,
    /// The lane of a charge or a shot, which does the harm itself.
    Path,
    FallingBone,
    /// Stirring earth, from which the dead come. It does no harm itself.
    Grave,
    Explosion,
    Firedamp,
    Glass,
    /// Falling rock.
    Roof,
    Spikes,
    Charm,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Ally {
    pub uid: Uid,
    pub kind: Id<AllyKind>,
    pub owner: Seat,
    pub at: Vec2,
    pub was: Vec2,
    pub facing: Vec2,
    pub seconds_left: f32,
    /// Seconds since its last attack.
    pub since_attack: f32,
    pub(crate) bond: Bond,
    /// Where the enemy that it goes for was last seen, and its radius.
    pub(crate) foe: Option<(Vec2, f32)>,
}

/// Why an ally is there.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Bond {
    /// An effect called it.
    Called,
    /// The weapon in this slot called it, and lends it its numbers.
    Weapon(u8),
    /// It comes with a piece of equipment.
    Familiar,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pickup {
    pub uid: Uid,
    pub loot: Loot,
    pub amount: f32,
    pub at: Vec2,
    pub was: Vec2,
    /// The player that it is flying to.
    pub flying_to: Option<Seat>,
    /// Seconds since it fell, or since it began to fly.
    pub age: f32,
    /// The only player who can take it.
    pub owner: Option<Seat>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Flare {
    pub from: Vec2,
    pub at: Vec2,
    pub radius: f32,
    pub age: f32,
    pub seconds: f32,
}

/// Something that works while a player stays beside it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Site {
    pub uid: Uid,
    pub kind: SiteKind,
    pub at: Vec2,
    pub was: Vec2,
    /// The radius of its ring on the floor.
    pub reach: f32,
    /// From 0 to 1. For the cart, how far along its rails it is.
    pub progress: f32,
    /// Whether a player is working it now.
    pub attended: bool,
    pub state: SiteState,
    /// The share of its life that the cart has left.
    pub life: f32,
    /// Where a loose cart is going.
    pub way: Vec2,
}

listed! {
    SiteKind {
        Prisoner = "prisionero",
        Sepulchre = "sepulcro",
        Shrine = "santuario",
        CursedChest = "cofre_maldito",
        RelicChest = "cofre_de_reliquias",
        Cart = "carreta",
        /// The bell of the defence, not the one that extracts.
        Bell = "campana",
        HauntedBell = "campana_embrujada",
        Crystal = "cristal",
        Chalice = "caliz",
        Belfry = "campanario",
        Armour = "armadura",
        /// Its progress is how far up they are.
        Spikes = "pinchos",
        LooseCart = "vagoneta",
        /// Its progress is the share of its rock that has been dug.
        SupplyCircle = "circulo",
        Coffin = "ataud",
        Reliquary = "relicario",
        GargoyleEgg = "huevo_gargola",
        /// Its progress is the share of the eggs that it has.
        Ossuary = "osario",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SiteState {
    Waiting,
    /// Open, charged or arrived.
    Done,
    /// A freed prisoner, a crystal or an egg.
    Following(Seat),
    Broken,
    /// It needs nobody to work it: a trap, the chalice, the ossuary, or a coffin on its way down.
    Stirring,
    /// It is removed before the tick ends.
    Gone,
}
