//! Loot bugs, which show themselves, flee, and sink with all they carry.

use super::*;

/// The seconds of a stage within which they come.
const SEASON: (f32, f32) = (25.0, 280.0);
/// Cells of path from the players at which they come up.
const BURROW: (u8, u8) = (5, 9);
/// It runs only from a player this near.
const ALARM: f32 = 7.0;

impl Expedition {
    pub(super) fn schedule_bugs(&mut self) {
        let lure = self.players.iter().map(|player| player.stats[Stat::GoldenRat]).sum::<f32>();
        for (id, kind) in self.data.enemies.iter() {
            let Some(bug) = kind.bug.as_ref().filter(|bug| self.stage.number >= bug.from_stage)
            else {
                continue;
            };
            if self.dice.chance(bug.chance + if bug.golden { lure } else { 0.0 }) {
                let times =
                    (0..self.dice.count(bug.count)).map(|_| self.dice.between(SEASON.0, SEASON.1));
                self.stage.director.bugs.extend(times.map(|second| (second, id)));
            }
        }
    }

    pub(super) fn release_bugs(&mut self) {
        let now = self.stage.seconds();
        let Some(due) = self.stage.director.bugs.iter().position(|bug| bug.0 <= now) else {
            return;
        };
        let (kind, at) = (self.stage.director.bugs[due].1, self.floor_at_path(BURROW));
        let seconds = self.data.enemies[kind].bug.as_ref().map_or(0.0, |bug| bug.seconds);
        if let Some(bug) = self.spawn(kind, Rank::Bug, at) {
            bug.drive.rest = seconds;
            self.stage.director.bugs.remove(due);
        }
    }

    /// Its way: to the floor nearby that is farthest from the players.
    pub(super) fn flee(&mut self, index: usize, from_prey: f32) -> Vec2 {
        let Stage { enemies, flow, .. } = &mut self.stage;
        let bug = &mut enemies[index];
        if bug.drive.rest <= 0.0 {
            bug.doing = Doing::Sinking { done: 0.0 };
        }
        let here = cell_of(bug.at);
        let sides = (0..SIDES.len())
            .map(|turn| here + SIDES[(turn + (here.x + here.y) as usize) % SIDES.len()]);
        match sides.max_by_key(|&cell| flow.distance(cell)) {
            Some(cell) if from_prey < ALARM => heading(bug.at, centre_of(cell)),
            _ => Vec2::ZERO,
        }
    }

    pub(super) fn spill_hoard(&mut self, kind: Id<EnemyKind>, at: Vec2) {
        let data = self.data.clone();
        for carried in data.enemies[kind].bug.iter().flat_map(|bug| &bug.carries) {
            if !self.dice.chance(carried.chance) {
                continue;
            }
            let (amount, at) = (self.dice.count(carried.amount), at + self.dice.scatter(0.8));
            match carried.loot {
                Loot::Gold => self.drop_gold(amount, at),
                loot => _ = self.drop_loot(loot, amount.into(), at),
            }
        }
    }
}
