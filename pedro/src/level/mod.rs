//! A level as its map describes it. Nothing here changes during play.
//!
//! Lengths are in tiles, and Y points down.

pub mod artwork;
mod geometry;
mod grid;
mod route;
mod toys;
mod zones;

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};

use self::artwork::{Artwork, TextStyle};
pub use self::{
    geometry::{Rect, Side},
    grid::{Cell, Grid, Terrain},
    route::{PathPoint, Route},
    toys::{Arena, Rhythm, Sway, Toy, ToyKind},
    zones::{ZoneId, Zones},
};
use crate::data::{Dare, Decor, DoorKind, EnemyKind, Furniture, LooseKind, Paper, Wash};

/// The room that Pedro needs to stand.
pub const STANDING_ROOM: Vec2 = Vec2::new(0.7, 1.4);
/// The mouth of a corridor, in tiles: 8 by 7 squares of the paper.
pub const CORRIDOR: Vec2 = Vec2::new(4.0, 3.5);

#[derive(Debug, Clone, PartialEq)]
pub struct Level {
    pub grid: Grid,
    pub zones: Zones,
    pub start: Vec2,
    pub barriers: Vec<Barrier>,
    pub doors: Vec<Door>,
    pub routes: Vec<Route>,
    pub enemies: Vec<Post>,
    /// The middle of each corridor's threshold.
    pub corridors: Vec<Vec2>,
    pub pickups: Vec<Pickup>,
    pub furniture: Vec<Placed<Furniture>>,
    pub loose: Vec<Placed<LooseKind>>,
    /// Where standing still costs a life.
    pub action_zones: Vec<Rect>,
    /// Passages to be crossed unseen.
    pub stealth_zones: Vec<Rect>,
    pub toys: Vec<Toy>,
    pub arena: Option<Arena>,
    pub par: Par,
    pub scenery: Scenery,
}

/// The time and the combo that earn full marks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Par {
    pub seconds: f32,
    pub combo: u16,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placed<K> {
    pub kind: K,
    pub at: Vec2,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BarrierKind {
    Wall,
    LockedDoor,
    /// Open, except during an alarm or a fight with a boss.
    Shutter,
    /// Shut until the boss is beaten.
    Gate,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Barrier {
    pub kind: BarrierKind,
    pub area: Rect,
    /// The zones on its sides A and B.
    pub zones: [Option<ZoneId>; 2],
    pub starts_open: bool,
}

/// A way into the depth.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Door {
    pub kind: DoorKind,
    pub area: Rect,
    /// The door that it leads to. Without one it ends the level.
    pub to: Option<usize>,
}

/// An enemy as it starts.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Post {
    pub kind: EnemyKind,
    pub position: Vec3,
    pub facing: Side,
    pub route: usize,
    /// Its own speed in corridors, instead of its kind's.
    pub z_speed: Option<f32>,
    pub has_key: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PickupKind {
    Key,
    /// Numbered from 0 in the order of the map, unless it has a number of its own.
    Hat(u8, Dare),
}

pub type Pickup = Placed<PickupKind>;

/// What is only drawn.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scenery {
    /// `None` is the notebook.
    pub paper: Option<Paper>,
    pub rooms: Vec<(Rect, Wash)>,
    pub decor: Vec<Placed<Decor>>,
    pub scrawls: Vec<Scrawl>,
    /// The colour behind all that is in no room: red, green, blue and alpha, from 0 to 1.
    pub background: Option<Vec4>,
    pub artwork: Artwork,
    /// Whether the artwork has a picture for the ground, which then needs no hatching.
    pub has_own_ground: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Scrawl {
    pub area: Rect,
    /// A key of the game's text, or else the words themselves.
    pub text: Arc<str>,
    /// Without one it is centred, in a size and colour of the game's choosing.
    pub style: Option<TextStyle>,
}

impl Level {
    pub fn hats(&self) -> usize {
        self.pickups.iter().filter(|pickup| pickup.kind != PickupKind::Key).count()
    }
}
