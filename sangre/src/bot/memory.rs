//! What the bot has seen of a stage. The corner map tells it rock from floor, and nothing else.

use glam::Vec2;

use crate::{
    math::{Cell, DT, TICKS_PER_SECOND, cell_of, cells_within},
    rules::Pointer,
    state::{Expedition, Map, Pickup, Seat, Stage, Tile},
};

/// About what the screen shows around a player.
pub(super) const SIGHT: f32 = 9.0;

/// What a cell was when it was last seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum KnownTile {
    Floor,
    Mud,
    Prop,
    Soft,
    Hard,
    Vein,
    /// It falls or bursts when it is dug.
    Perilous,
    Border,
    /// Rock of no known kind.
    Sketched,
    Unknown,
}

impl KnownTile {
    pub const ALL: [Self; 10] = [
        Self::Floor,
        Self::Mud,
        Self::Prop,
        Self::Soft,
        Self::Hard,
        Self::Vein,
        Self::Perilous,
        Self::Border,
        Self::Sketched,
        Self::Unknown,
    ];

    fn seen(map: &Map, cell: Cell) -> Self {
        match map.tile(cell) {
            Tile::Floor => Self::Floor,
            Tile::Mud => Self::Mud,
            Tile::Border => Self::Border,
            _ if !map.is_exposed(cell) => Self::Sketched,
            Tile::Prop => Self::Prop,
            Tile::Soft => Self::Soft,
            Tile::Hard | Tile::Mineral(_) => Self::Hard,
            Tile::Iron | Tile::Gold | Tile::Blood | Tile::Egg => Self::Vein,
            Tile::Column | Tile::Firedamp => Self::Perilous,
        }
    }

    fn unseen(tile: Tile, has_map: bool) -> Self {
        match tile {
            Tile::Border => Self::Border,
            _ if !has_map => Self::Unknown,
            Tile::Floor | Tile::Mud => Self::Floor,
            _ => Self::Sketched,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Memory {
    /// Which stage this is of, and the latest tick seen of it.
    stage: (u8, i32, Vec2),
    tick: u32,
    /// For each cell, 1 more than the tick at which it was last in sight; 0 if it never was.
    seen: Vec<u32>,
    pub ground: Vec<KnownTile>,
    pub veins: Vec<Cell>,
    /// What the Brújula marked on the map, until it has been in sight.
    pub lead: Option<Vec2>,
}

impl Memory {
    pub fn of(stage: &Stage, has_map: bool) -> Self {
        Self {
            stage: Self::identity(stage),
            seen: vec![0; stage.map.tiles.len()],
            ground: stage.map.tiles.iter().map(|&tile| KnownTile::unseen(tile, has_map)).collect(),
            ..Self::default()
        }
    }

    fn identity(stage: &Stage) -> (u8, i32, Vec2) {
        (stage.number, stage.map.side, stage.map.start)
    }

    pub fn is_stale(&self, stage: &Stage) -> bool {
        self.stage != Self::identity(stage) || stage.tick + TICKS_PER_SECOND < self.tick
    }

    pub fn look(&mut self, expedition: &Expedition, seat: Seat) {
        let (player, map) = (&expedition.players[seat], &expedition.stage.map);
        let pulsing = player.charges.astral > 0.0;
        let reach = if pulsing { expedition.data().tuning.sight.astral_reach } else { SIGHT };
        // A guest's clock may be set back a little.
        self.tick = self.tick.max(expedition.stage.tick);
        self.veins.retain(|&cell| map.tile(cell).is_vein());
        for cell in cells_within(map.side, player.body.at, reach) {
            let index = (cell.y * map.side + cell.x) as usize;
            (self.seen[index], self.ground[index]) = (self.tick + 1, KnownTile::seen(map, cell));
            let shows = map.tile(cell).is_vein() && (pulsing || map.is_exposed(cell));
            if shows && !self.veins.contains(&cell) {
                self.veins.push(cell);
            }
        }
        for (cell, _) in expedition.dowsed(seat) {
            if !self.veins.contains(&cell) {
                self.veins.push(cell);
            }
        }
        let needle = expedition.pointers(seat).into_iter().find(|it| it.1 == Pointer::Compass);
        self.lead = needle.map(|it| it.0).or(self.lead).filter(|&at| !self.watches(map, at));
    }

    /// Seconds since a cell was in sight, if it ever was.
    pub fn age(&self, map: &Map, cell: Cell) -> Option<f32> {
        let seen = self.seen[map.index(cell)?].checked_sub(1)?;
        Some((self.tick - seen) as f32 * DT)
    }

    /// Whether something that stays put would have been noticed.
    pub fn knows(&self, map: &Map, at: Vec2) -> bool {
        self.age(map, cell_of(at)).is_some()
    }

    /// Whether the place has been in sight since it fell there.
    pub fn saw(&self, map: &Map, pickup: &Pickup) -> bool {
        self.age(map, cell_of(pickup.at)).is_some_and(|age| age <= pickup.age + DT)
    }

    /// Whether something that moves is in view of the party now.
    pub fn watches(&self, map: &Map, at: Vec2) -> bool {
        self.age(map, cell_of(at)).is_some_and(|age| age < 3.0)
    }
}
