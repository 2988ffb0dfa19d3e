//! Hazards, allies, pickups, flares and sites.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Origin, Seat, Source, Uid};
use crate::{
    data::{AllyKind, EnemyKind, HazardLook, Id, Loot, listed},
    math::Shape,
};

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

impl Hazard {
    pub(crate) fn new(at: Vec2, shape: Shape, look: HazardLook, warning: f32, harm: Harm) -> Self {
        Self { at, shape, look, age: 0.0, warning, harm, maker: None }
    }

    pub(crate) fn circle(
        at: Vec2,
        radius: f32,
        look: HazardLook,
        warning: f32,
        harm: Harm,
    ) -> Self {
        Self::new(at, Shape::Circle { radius }, look, warning, harm)
    }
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

impl Ally {
    /// Whose its blows are.
    pub(crate) fn source(&self) -> Source {
        match self.bond {
            Bond::Weapon(slot) => Source::weapon(self.owner, slot),
            Bond::Called | Bond::Familiar => Source::other(self.owner, Origin::Allies),
        }
    }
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

impl Pickup {
    pub(crate) fn is_free_to(&self, seat: Seat) -> bool {
        self.flying_to.is_none() && self.owner.is_none_or(|owner| owner == seat)
    }

    pub(crate) fn send_to(&mut self, seat: Seat) {
        (self.flying_to, self.age) = (Some(seat), 0.0);
    }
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

impl Site {
    /// Whether a click can open it.
    pub fn is_openable(&self) -> bool {
        self.state == SiteState::Waiting
            && !matches!(
                self.kind,
                SiteKind::Cart
                    | SiteKind::Bell
                    | SiteKind::HauntedBell
                    | SiteKind::Crystal
                    | SiteKind::GargoyleEgg
                    | SiteKind::Reliquary
            )
    }

    pub(crate) fn is_rolling_cart(&self) -> bool {
        self.kind == SiteKind::Cart && self.state == SiteState::Waiting
    }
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
    /// It needs nobody to work it: a trap, the chalice, the ossuary, or a coffin or a bell in
    /// the air.
    Active,
    /// It is removed before the tick ends.
    Gone,
}
