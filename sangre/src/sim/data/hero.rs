//! Classes, and all that a player can gain besides weapons.

use serde::Deserialize;

use super::*;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    /// The costume, which exists for both bodies.
    pub look: String,
    /// Whether a profile has to earn it.
    #[serde(default)]
    pub locked: bool,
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub id: String,
    pub look: Glyph,
    pub cooldown: f32,
    pub actions: Vec<Action>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub id: String,
    pub look: Glyph,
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
    pub look: Glyph,
    pub modifier: Modifier,
    #[serde(default = "one")]
    pub weight: f32,
    /// For a whole-number stat: it comes at this rarity alone, and is not multiplied.
    #[serde(default)]
    pub only: Option<Rarity>,
}

/// Something held once, which changes stats or adds effects.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Perk {
    pub id: String,
    pub kind: PerkKind,
    pub look: Glyph,
    /// A piece of equipment replaces the one worn in its slot.
    #[serde(default)]
    pub slot: Option<Slot>,
    /// In gold, after the first stage.
    #[serde(default)]
    pub price: u32,
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub effects: Effects,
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
    }
}

listed! {
    /// The emblem on a medal.
    Glyph {
        Heart = "heart",
        Shield = "shield",
        Drop = "drop",
        Fang = "fang",
        Sword = "sword",
        Skull = "skull",
        Bolt = "bolt",
        Eye = "eye",
        Hourglass = "hourglass",
        Rings = "rings",
        Arrows = "arrows",
        Boot = "boot",
        Magnet = "magnet",
        Star = "star",
        Clover = "clover",
        Coin = "coin",
        Gem = "gem",
        Pick = "pick",
        Flask = "flask",
        Flame = "flame",
        Crown = "crown",
        Horn = "horn",
        Wheat = "wheat",
        Chain = "chain",
        Cross = "cross",
        Bomb = "bomb",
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
    /// A multiple of its player's might.
    pub power: f32,
    /// What it shoots; without this it cuts.
    #[serde(default)]
    pub shot: Option<ShotLook>,
}
