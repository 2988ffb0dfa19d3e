//! Breaking walls, and what they pay.

use super::*;

/// Ticks between strokes of the pick.
const STROKE: u32 = 9;
/// The least cosine between the stick and a wall that counts as walking against it.
const SQUARELY: f32 = 0.6;

impl Expedition {
    pub(super) fn dig(&mut self, seat: Seat, stick: Vec2) {
        let (player, map) = (&self.players[seat], &self.stage.map);
        let pressed = map
            .walls_near(player.at, self.data.tuning.player.radius + 0.05)
            .map(|(cell, way, _)| (cell, way.dot(stick.normalize_or_zero())))
            .filter(|&(cell, squareness)| squareness > SQUARELY && map.tile(cell) != Tile::Border)
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|wall| wall.0);
        let (work, side_share) =
            (player.stats[Stat::Digging] * DT, player.stats[Stat::SideDigging]);
        let previous = std::mem::replace(&mut self.players[seat].digging, pressed);
        let Some(cell) = pressed else { return };
        if previous.is_none() || self.stage.tick.is_multiple_of(STROKE) {
            self.events.push(Event::Dug { seat, cell });
        }
        self.crack(seat, cell, work);
        if side_share > 0.0 {
            let aside = if stick.x.abs() > stick.y.abs() { Cell::Y } else { Cell::X };
            self.crack(seat, cell + aside, work * side_share);
            self.crack(seat, cell - aside, work * side_share);
        }
    }

    fn crack(&mut self, seat: Seat, cell: Cell, work: f32) {
        let map = &mut self.stage.map;
        let seconds = self.data.tuning.digging.seconds(map.tile(cell));
        let (Some(index), Some(seconds)) = (map.index(cell), seconds) else { return };
        map.cracks[index] += work / seconds;
        if map.cracks[index] >= 1.0 {
            self.break_wall(seat, cell);
            // Only the pick counts, or one blast would set off the next.
            let occasion = Occasion::at(centre_of(cell));
            self.trigger(seat, Trigger::WallBroken, 1.0, occasion);
        }
    }

    /// `strength` 1 breaks soft rock and veins; 2, hard rock too.
    pub(super) fn blast_walls(&mut self, seat: Seat, at: Vec2, radius: f32, strength: u8) {
        for cell in cells_within(self.stage.map.side, at, radius) {
            let needed = match self.stage.map.tile(cell) {
                Tile::Floor | Tile::Mud | Tile::Border => continue,
                Tile::Hard => 2,
                _ => 1,
            };
            if strength >= needed {
                self.break_wall(seat, cell);
            }
        }
    }

    fn break_wall(&mut self, seat: Seat, cell: Cell) {
        let map = &mut self.stage.map;
        let was = map.tile(cell);
        map.set(cell, Tile::Floor);
        map.props.retain(|prop| prop.cell + prop.back != cell);
        self.players[seat].tally.walls += 1;
        self.events.push(Event::WallBroke { cell, was });

        let (at, pay) = (centre_of(cell), &self.data.tuning.digging);
        let veins = self.players[seat].stats[Stat::Veins];
        let mut paid = |range| f32::from(self.dice.count(range)) * veins;
        let (loot, amount) = match was {
            Tile::Gold => (Loot::Gold, paid(pay.gold)),
            Tile::Iron => (Loot::Iron, paid(pay.iron)),
            Tile::Blood => (Loot::Blood, paid(pay.blood)),
            Tile::Egg => (Loot::Egg, 1.0),
            Tile::Mineral(mineral) => (mineral.loot(), pay.mineral.into()),
            _ => return self.unleash(was, at),
        };
        self.drop_loot(loot, amount, at).flying_to = Some(seat);
        if self.holds(Twist::VeinSouls) {
            self.drop_soul(self.twist(Twist::VeinSouls) * self.pressure().souls, at);
        }
        if was == Tile::Iron {
            self.advance_objective(Objective::Mining, at);
        }
    }
}

impl DiggingTuning {
    /// How long a tile takes at a digging stat of 1, if it can be dug.
    pub fn seconds(&self, tile: Tile) -> Option<f32> {
        match tile {
            Tile::Floor | Tile::Mud | Tile::Border => None,
            Tile::Prop | Tile::Column => Some(self.prop),
            Tile::Soft | Tile::Firedamp => Some(self.soft),
            Tile::Mineral(_) => Some(self.hard),
            Tile::Hard => Some(self.hard),
            Tile::Iron | Tile::Gold | Tile::Blood | Tile::Egg => Some(self.vein),
        }
    }
}
