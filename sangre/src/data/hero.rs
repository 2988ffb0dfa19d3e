//! Classes, and all that a player can gain besides weapons.

use serde::Deserialize;

use super::{
    Action, Effects, Element, Id, Link, Milestone, Modifier, Rarity, ShotLook, Status, Tag, Weapon,
    listed, one,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    /// The costume, which exists for both bodies.
    pub look: String,
    /// What a profile must do before it has it.
    #[serde(default)]
    pub earned_by: Option<Milestone>,
    /// The first is the starting weapon.
    pub arsenal: Vec<Link<Weapon>>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// The class's mechanic.
    #[serde(default)]
    pub effects: Effects,
    pub ability: Ability,
    pub specs: Vec<Spec>,
    /// Perks that only this class is offered on a level-up.
    #[serde(default)]
    pub gifts: Vec<Link<Perk>>,
}

impl Class {
    pub fn owns(&self, weapon: Id<Weapon>) -> bool {
        self.arsenal.iter().any(|link| link.id() == weapon)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: String,
    pub cooldown: f32,
    pub actions: Vec<Action>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub id: String,
    /// Every weapon with this tag can be offered, whatever its class.
    pub opens: Tag,
    /// A second starting weapon.
    #[serde(default)]
    pub brings: Option<Link<Weapon>>,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub effects: Effects,
}

/// A stat card. Its rarity multiplies its modifier.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: String,
    pub modifier: Modifier,
    #[serde(default = "one")]
    pub weight: f32,
    /// For a whole-number stat: it comes at this rarity alone, and is not multiplied.
    #[serde(default)]
    pub only: Option<Rarity>,
    /// What it also does when it is legendary. Those of a tag's card belong to each weapon with
    /// the tag.
    #[serde(default)]
    pub legendary: Effects,
}

/// Something held once, which changes stats or adds effects.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub id: String,
    pub kind: PerkKind,
    /// A piece of equipment replaces the one worn in its slot.
    #[serde(default)]
    pub slot: Option<Slot>,
    /// Who comes with a piece for [`Slot::Familiar`].
    #[serde(default)]
    pub familiar: Option<Link<AllyKind>>,
    /// Each counts as one more weapon with that tag, when upgrades are offered.
    #[serde(default)]
    pub tags: Vec<Tag>,
    /// Whose blessing it is.
    #[serde(default)]
    pub saint: Option<Saint>,
    /// How many of that saint's blessings must come before it.
    #[serde(default)]
    pub after: u8,
    /// What a profile must do before it has it.
    #[serde(default)]
    pub earned_by: Option<Milestone>,
    /// In gold, after the first stage.
    #[serde(default)]
    pub price: u32,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub effects: Effects,
}

/// Something more that a rare or epic piece of equipment does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    pub id: String,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub effects: Effects,
}

listed! {
    Saint {
        Ash = "santa_ceniza",
        Bone = "san_osario",
        Blood = "la_desangrada",
    }
}

listed! {
    PerkKind {
        Object = "objeto",
        Equipment = "equipo",
        Relic = "reliquia",
        Blessing = "bendicion",
        Gift = "don",
    }
}

listed! {
    Slot {
        Helmet = "casco",
        Armour = "armadura",
        Gloves = "guantes",
        Boots = "botas",
        Amulet = "amuleto",
        Ring = "anillo",
        Familiar = "familiar",
    }
}

/// Something that fights beside a player for a while. Nothing hurts it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AllyKind {
    pub id: String,
    pub look: String,
    pub seconds: f32,
    /// 0 for one that stands where it was set.
    pub speed: f32,
    pub reach: f32,
    pub period: f32,
    /// A multiple of its player's might, or of the damage of the weapon that called it.
    #[serde(default)]
    pub power: f32,
    #[serde(default)]
    pub attack: AllyAttack,
    #[serde(default)]
    pub element: Element,
    #[serde(default)]
    pub inflicts: Option<(Status, f32)>,
    /// What it does where it is, once in each period.
    #[serde(default)]
    pub deeds: Vec<Action>,
    /// Whether it passes over walls.
    #[serde(default)]
    pub flies: bool,
    /// Whether it breaks the rock in its way.
    #[serde(default)]
    pub digs: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum AllyAttack {
    /// It keeps to its deeds.
    #[default]
    None,
    Cut,
    /// A ring all round it.
    Glow,
    Shot(ShotLook),
    /// It bursts over `radius`, and leaves a pool for `seconds`.
    Lob {
        look: ShotLook,
        radius: f32,
        seconds: f32,
    },
}
