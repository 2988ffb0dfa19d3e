//! Colours, and the few helpers that all of the view uses.

use glam::{IVec2, Vec2, Vec3};
use serde::Deserialize;

use crate::data::Element;

/// A colour as `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Rgb(pub u32);

pub const WHITE: Rgb = Rgb(0xffffff);
pub const GOLD: Rgb = Rgb(0xffc94d);
pub const FIRE: Rgb = Rgb(0xff7a22);
pub const BLOOD: Rgb = Rgb(0xa8101a);
/// Only for what hurts a player.
pub const DANGER: Rgb = Rgb(0xff2f24);
pub const BONE: Rgb = Rgb(0xe2d8bc);
pub const DUST: Rgb = Rgb(0x9c8a72);
pub const LIFE: Rgb = Rgb(0x7dff8a);
pub const ASTRAL: Rgb = Rgb(0x9fd0ff);
pub const CURSE: Rgb = Rgb(0xb45aff);

impl Rgb {
    pub fn bytes(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// As the shaders store it: the square root of the light.
    pub fn root(self) -> Vec3 {
        Vec3::from(self.bytes().map(f32::from)) / 255.0
    }

    pub fn linear(self) -> Vec3 {
        self.root() * self.root()
    }

    pub fn of(element: Element) -> Self {
        match element {
            Element::Steel => Self(0xbcd8ff),
            // These two keep clear of red.
            Element::Fire => Self(0xffa030),
            Element::Blood => Self(0xe860c8),
            Element::Holy => Self(0xffe9a0),
            Element::Shadow => CURSE,
            Element::Poison => Self(0x92e83c),
            Element::Frost => Self(0x8fdcff),
        }
    }
}

impl From<(u8, u8, u8)> for Rgb {
    fn from((red, green, blue): (u8, u8, u8)) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl From<egui::Color32> for Rgb {
    fn from(colour: egui::Color32) -> Self {
        (colour.r(), colour.g(), colour.b()).into()
    }
}

/// A place on the floor, lifted into the scene.
pub fn lift(at: Vec2, height: f32) -> Vec3 {
    Vec3::new(at.x, height, at.y)
}

/// A number from 0 to 1 that is always the same for a cell and a salt.
pub fn roll(cell: IVec2, salt: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x9e37_79b1)
        ^ (cell.y as u32).wrapping_mul(0x85eb_ca77)
        ^ salt.wrapping_add(1).wrapping_mul(0xc2b2_ae3d);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The same, for anything with a number.
pub fn roll_of(number: u32, salt: u32) -> f32 {
    roll(IVec2::new(number as i32, 0), salt)
}

/// Smooth hills from 0 to 1, about a unit apart.
pub fn hills(at: Vec2, salt: u32) -> f32 {
    let (cell, within) = (at.floor().as_ivec2(), at - at.floor());
    let eased = within * within * (3.0 - 2.0 * within);
    let row = |y| {
        let [west, east] = [0, 1].map(|x| roll(cell + IVec2::new(x, y), salt));
        west + (east - west) * eased.x
    };
    row(0) + (row(1) - row(0)) * eased.y
}

/// From 0 to 1, fast at first.
pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// Moves `value` towards `goal`, closing most of the gap in `1 / rate` seconds.
pub fn approach(value: &mut f32, goal: f32, rate: f32, dt: f32) {
    *value += (goal - *value) * (1.0 - (-rate * dt).exp());
}
