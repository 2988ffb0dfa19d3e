//! What the bot has seen of a stage. The corner map gives it the walls, and nothing else.

use glam::Vec2;

use crate::sim::*;

/// About what the screen shows around a player.
pub(super) const SIGHT: f32 = 9.0;

#[derive(Debug, Clone, Default)]
pub(super) struct Memory {
    /// Which stage this is of, and the latest tick seen of it.
    stage: (u8, i32, Vec2),
    tick: u32,
    /// For each cell, 1 more than the tick at which it was last in sight; 0 if it never was.
    seen: Vec<u32>,
    pub veins: Vec<Cell>,
}

impl Memory {
    pub fn of(stage: &Stage) -> Self {
        Self {
            stage: Self::identity(stage),
            seen: vec![0; stage.map.tiles.len()],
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
        let pulsing = player.astral > 0.0;
        let reach = if pulsing { expedition.data().tuning.sight.astral_reach } else { SIGHT };
        // A guest's clock may be set back a little.
        self.tick = self.tick.max(expedition.stage.tick);
        self.veins.retain(|&cell| map.tile(cell).is_vein());
        for cell in cells_within(map.side, player.at, reach) {
            self.seen[(cell.y * map.side + cell.x) as usize] = self.tick + 1;
            let shows = map.tile(cell).is_vein() && (pulsing || map.is_exposed(cell));
            if shows && !self.veins.contains(&cell) {
                self.veins.push(cell);
            }
        }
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

    /// Whether something that moves is in view of the party now.
    pub fn watches(&self, map: &Map, at: Vec2) -> bool {
        self.age(map, cell_of(at)).is_some_and(|age| age < 3.0)
    }
}
