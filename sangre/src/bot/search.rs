//! The cost of walking and digging to each cell, worked out no farther than it is needed.

use super::memory::{KnownTile, Memory, SIGHT};
use crate::{
    data::Stat,
    math::{Cell, SIDES, cell_of},
    state::{Expedition, Map, Player, Tile},
};

/// The cost of crossing a cell of floor, and the most that any cell costs.
const FLOOR: u16 = 2;
const DEAREST: usize = 63;
/// Standing still to dig is riskier than walking, so its time counts for more.
const DIGGING_DREAD: f32 = 1.6;

/// What each enemy in sight adds to the cost of its cell. It is why the bot digs round a passage
/// that the horde has filled.
const THRONG: u8 = 5;

/// Dial's form of Dijkstra's search, over the ground as the bot remembers it.
#[derive(Debug, Clone, Default)]
pub(super) struct Search {
    /// What entering a cell costs, by [`Ground`].
    prices: [u16; KnownTile::ALL.len()],
    throng: Vec<u8>,
    costs: Vec<u16>,
    /// Cells to search from, by cost modulo their number.
    buckets: Vec<Vec<u32>>,
    waiting: u32,
    /// Every cell that costs less has been found.
    horizon: u16,
}

impl Search {
    pub fn start(&mut self, expedition: &Expedition, player: &Player) {
        let map = &expedition.stage.map;
        self.prices = prices(expedition, player);
        self.costs.clear();
        self.costs.resize(map.tiles.len(), u16::MAX);
        self.throng.clear();
        self.throng.resize(map.tiles.len(), 0);
        let in_sight =
            expedition.stage.enemies.iter().filter(|it| it.at.distance(player.body.at) < SIGHT);
        for index in in_sight.filter_map(|enemy| map.index(cell_of(enemy.at))) {
            self.throng[index] = self.throng[index].saturating_add(THRONG);
        }
        self.buckets.resize(DEAREST + 1, Vec::new());
        self.buckets.iter_mut().for_each(Vec::clear);
        (self.waiting, self.horizon) = (0, 0);
        let inside = cell_of(player.body.at).clamp(Cell::ONE, Cell::splat(map.side - 2));
        if let Some(start) = map.index(inside) {
            (self.costs[start], self.waiting) = (0, 1);
            self.buckets[0].push(start as u32);
        }
    }

    /// Goes on for so many more metres.
    pub fn widen(&mut self, map: &Map, memory: &Memory, metres: u16) {
        let (side, limit) = (map.side as usize, self.horizon.saturating_add(metres * FLOOR));
        while self.waiting > 0 && self.horizon < limit {
            while let Some(index) = self.buckets[usize::from(self.horizon) & DEAREST].pop() {
                self.waiting -= 1;
                let index = index as usize;
                for next in [index + 1, index - 1, index + side, index - side] {
                    // A cell costs the same from every side, so the first offer is the best.
                    let price = self.prices[memory.ground[next] as usize];
                    let thronged =
                        price.saturating_add(self.throng[next].into()).min(DEAREST as u16);
                    let total = self.horizon.saturating_add(price.max(thronged));
                    if total < self.costs[next] {
                        self.costs[next] = total;
                        self.buckets[usize::from(total) & DEAREST].push(next as u32);
                        self.waiting += 1;
                    }
                }
            }
            self.horizon += 1;
        }
    }

    pub fn is_over(&self) -> bool {
        self.waiting == 0 || self.horizon == u16::MAX
    }

    /// In metres of walking, if the search has got there.
    pub fn metres(&self, map: &Map, cell: Cell) -> Option<f32> {
        let cost = self.costs[map.index(cell)?];
        (cost < u16::MAX).then(|| f32::from(cost / FLOOR))
    }

    /// What any cell that it has not got to costs at least.
    pub fn metres_beyond(&self) -> f32 {
        f32::from(self.horizon / FLOOR)
    }

    /// The cells to cross to get to one, the first of them last.
    pub fn path_to(&self, map: &Map, mut cell: Cell) -> Vec<Cell> {
        let cost = |cell| map.index(cell).map_or(u16::MAX, |index| self.costs[index]);
        let mut path = Vec::new();
        while (1..u16::MAX).contains(&cost(cell)) {
            path.push(cell);
            // Trying the sides in a turning order makes a slanting walk instead of an L.
            let sides = (0..SIDES.len()).map(|turn| SIDES[(turn + path.len()) % SIDES.len()]);
            cell = sides.map(|side| cell + side).min_by_key(|&next| cost(next)).unwrap_or(cell);
        }
        path
    }
}

fn prices(expedition: &Expedition, player: &Player) -> [u16; KnownTile::ALL.len()] {
    let tuning = &expedition.data().tuning;
    let per_second = DIGGING_DREAD * f32::from(FLOOR) * tuning.player.speed
        / player.stats[Stat::Digging].max(0.1);
    let dug = |tile: Tile| {
        let digging =
            tile.digging_seconds(&tuning.digging).map_or(0.0, |seconds| seconds * per_second);
        FLOOR + digging.min(DEAREST as f32 - 2.0) as u16
    };
    KnownTile::ALL.map(|ground| match ground {
        KnownTile::Floor => FLOOR,
        KnownTile::Mud if has_lava(expedition) => FLOOR * 8,
        KnownTile::Mud => FLOOR + 1,
        KnownTile::Unknown => FLOOR * 2,
        KnownTile::Soft => dug(Tile::Soft),
        KnownTile::Sketched | KnownTile::Prop => dug(Tile::Prop),
        KnownTile::Hard => dug(Tile::Hard),
        KnownTile::Vein => dug(Tile::Gold),
        KnownTile::Perilous => DEAREST as u16,
        KnownTile::Border => u16::MAX,
    })
}

pub(super) fn has_lava(expedition: &Expedition) -> bool {
    expedition.biome().mud_burns > 0.0
}
