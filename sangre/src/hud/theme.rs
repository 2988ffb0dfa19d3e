//! The interface's colours and faces: iron, burnt parchment and a red seal.

use egui::Color32;

use crate::{
    data::{Mineral, Rarity, Sector},
    rules::Sight,
    state::{SiteKind, Tile},
};

pub const LOGO_FONT: &str = "Cinzel Decorative";
pub const TITLE_FONT: &str = "Cinzel";
pub const TEXT_FONT: &str = "Alegreya";

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const BONE: Color32 = hex(0xede3c8);
pub const ASH: Color32 = hex(0xa8a096);
pub const GOLD: Color32 = hex(0xf0c25a);
pub const BLOOD: Color32 = hex(0xc4202a);
pub const WOUND: Color32 = hex(0xff6a5e);
pub const LIFE: Color32 = hex(0x8fe08a);
pub const SOUL: Color32 = hex(0x4f9fe8);
pub const STEEL: Color32 = hex(0xa8c8ec);
pub const CURSE: Color32 = hex(0xb879f5);
pub const EMBER: Color32 = hex(0xff8a2e);
pub const IRON: Color32 = hex(0x55525a);
pub const SOOT: Color32 = hex(0x0d0a0b);
/// On parchment.
pub const INK: Color32 = hex(0x2a1a10);
pub const FADED_INK: Color32 = hex(0x5e4428);
pub const GOOD_INK: Color32 = hex(0x1c5218);
pub const BAD_INK: Color32 = hex(0x8e1216);

pub fn rarity_colour(rarity: Option<Rarity>) -> Color32 {
    match rarity {
        None => hex(0x7a1a1e),
        Some(Rarity::Common) => hex(0x55504a),
        Some(Rarity::Uncommon) => hex(0x2c7434),
        Some(Rarity::Rare) => hex(0x2559b0),
        Some(Rarity::Epic) => hex(0x7a2fb5),
        Some(Rarity::Legendary) => hex(0xb8620a),
    }
}

pub fn sector_colour(sector: &Sector) -> Color32 {
    let [red, green, blue] = sector.colour;
    Color32::from_rgb(red, green, blue)
}

/// The colour by which a vein is known: in the wall, on the map and in astral vision.
pub fn ore_colour(tile: Tile) -> Color32 {
    match tile {
        Tile::Gold => hex(0xffc83a),
        Tile::Blood => hex(0xff2c40),
        Tile::Egg | Tile::Firedamp => hex(0x62e878),
        Tile::Mineral(Mineral::Silver) => hex(0xe4e8f0),
        Tile::Mineral(Mineral::Spark) => hex(0xfff070),
        Tile::Mineral(Mineral::Gem) => hex(0xff8a30),
        Tile::Mineral(Mineral::Frost) => hex(0xa8f0ff),
        Tile::Mineral(Mineral::Stardust) => hex(0xc080ff),
        Tile::Mineral(Mineral::Emerald) => hex(0x20d890),
        Tile::Floor
        | Tile::Mud
        | Tile::Prop
        | Tile::Soft
        | Tile::Hard
        | Tile::Iron
        | Tile::Column
        | Tile::Border => hex(0x78aef0),
    }
}

pub fn sight_colour(sight: Sight) -> Color32 {
    match sight {
        Sight::Vein(tile) => ore_colour(tile),
        Sight::Loot => Color32::WHITE,
        Sight::Objective
        | Sight::Site(
            SiteKind::Prisoner
            | SiteKind::Cart
            | SiteKind::Bell
            | SiteKind::HauntedBell
            | SiteKind::Crystal
            | SiteKind::Chalice,
        ) => EMBER,
        Sight::Site(_) => CURSE,
        Sight::Bell => hex(0xfff0a8),
    }
}
