//! Bringing enemies onto the stage.

use super::*;

/// The share of the horde that comes at the first stage's very start.
const FIRST_STIRRING: f32 = 0.4;
/// How many places are tried for one that lies towards a wave's side.
const SIDE_TRIES: usize = 10;
/// Cells of path from the players at which things come out of the walls.
const WALL_PATH: (u8, u8) = (7, 13);

impl Expedition {
    pub(super) fn advance_horde(&mut self) {
        self.release_waves();
        let Tuning { curve, elites, group, .. } = &self.data.tuning;
        if self.stage.number > 1 && self.stage.seconds() < curve.respite {
            return;
        }
        let often = self.per_player(group.elites) * self.twisted(Twist::Elites);
        let elite_seconds = elites.every / (often * self.abyss().elites);
        if fill(&mut self.stage.director.elite_due, elite_seconds) {
            self.stage.director.elite_due = 0.0;
            let at = self.floor_at_path(self.data.tuning.horde.path);
            self.spawn(self.biome().elite.id(), Rank::Elite, at);
        }
        if self.every(1.0) {
            self.drop_stragglers();
            self.release_bugs();
        }
        self.trickle();
    }

    /// The steady stream, which runs while the horde is below its size for the moment.
    fn trickle(&mut self) {
        let Tuning { horde, curve, .. } = &self.data.tuning;
        let seconds = self.stage.seconds() + horde.head_start * self.depth();
        let growth = (seconds / horde.growth_seconds).min(1.0);
        let numbers = self.pressure().numbers * self.warm_up(FIRST_STIRRING, curve.build_up);
        let grown = |(first, last): (f32, f32)| (first + (last - first) * growth) * numbers;
        let (size, rate) =
            (grown(horde.alive).min(self.enemy_cap() as f32), grown(horde.per_second));
        let (size, rate) =
            self.rigging.crowd.map_or((size, rate), |crowd| (crowd.into(), f32::from(crowd) * 3.0));
        let room = (size as usize).saturating_sub(self.stage.enemies.len());
        let owed = self.stage.director.trickle + rate * DT;
        self.stage.director.trickle = owed.fract();
        for _ in 0..room.min(owed as usize) {
            let at = self.floor_at_path(self.data.tuning.horde.path);
            self.raise(None, 1, at);
        }
    }

    fn drop_stragglers(&mut self) {
        if self.rigging.crowd.is_some() {
            return;
        }
        let limit = u16::from(self.data.tuning.horde.left_behind);
        let flow = &self.stage.flow;
        self.stage.enemies.retain(|enemy| {
            let near = |path| path <= limit;
            let needs_no_path = enemy.drive.gait != Gait::Walks || enemy.doing != Doing::Chasing;
            enemy.rank >= Rank::Altar
                || needs_no_path
                || flow.distance(cell_of(enemy.at)).is_some_and(near)
        });
    }

    pub(super) fn call_wave(&mut self, size: u16) {
        let left = (f32::from(size)
            * self.per_player(self.data.tuning.group.numbers)
            * self.twisted(Twist::WaveSize))
        .round() as u16;
        self.stage.director.waves.push(Wave { left, side: self.dice.way() });
    }

    /// Sends a batch of each wave, each time from the side opposite the last.
    fn release_waves(&mut self) {
        if !self.every(self.data.tuning.bar.batch_seconds) {
            return;
        }
        let mut waves = std::mem::take(&mut self.stage.director.waves);
        for wave in &mut waves {
            let room = self.enemy_cap().saturating_sub(self.stage.enemies.len());
            let batch =
                usize::from(wave.left).min(self.data.tuning.bar.batch.into()).min(room) as u8;
            let at = self.floor_towards(wave.side);
            self.raise(None, batch, at);
            (wave.left, wave.side) = (wave.left - u16::from(batch), -wave.side);
        }
        waves.retain(|wave| wave.left > 0);
        self.stage.director.waves = waves;
    }

    fn floor_towards(&mut self, side: Vec2) -> Vec2 {
        let (near, _) = self.data.tuning.horde.path;
        let from = self.some_player();
        let tries: [Vec2; SIDE_TRIES] = std::array::from_fn(|_| {
            self.floor_at_path((near - near / 4, near.saturating_add(near / 4)))
        });
        let lean = |at: &Vec2| heading(from, *at).dot(side);
        tries.into_iter().max_by(|a, b| lean(a).total_cmp(&lean(b))).unwrap_or(from)
    }

    /// A place on the floor at so many cells of path from the nearest player.
    pub(in crate::sim) fn floor_at_path(&mut self, (least, most): (u8, u8)) -> Vec2 {
        let flow = &self.stage.flow;
        let cell =
            self.dice.pick(flow.ring(least.into()..=most.into())).map(|index| flow.cell(index));
        cell.map_or(self.stage.map.start, centre_of)
    }

    /// Raises some of one kind, or of the biome's horde, around a place.
    pub(in crate::sim) fn raise(&mut self, kind: Option<Id<EnemyKind>>, count: u8, at: Vec2) {
        for _ in 0..count {
            let Some(kind) = kind.or_else(|| self.draw_kind()) else { return };
            let mini =
                self.stage.number > 1 && self.dice.chance(self.data.tuning.horde.mini_chance);
            let near = at + self.dice.scatter(0.4 * f32::from(count).sqrt());
            let map = &self.stage.map;
            let at = if map.is_open(cell_of(near)) && map.sees(at, near) { near } else { at };
            let (at, outwards) = self.wall_to_leave(kind).unwrap_or((at, Vec2::ZERO));
            let crawl = outwards / self.data.tuning.horde.rise_seconds;
            let rank = if mini { Rank::MiniElite } else { Rank::Horde };
            if let Some(enemy) = self.spawn(kind, rank, at) {
                enemy.drive.velocity = crawl;
            }
        }
    }

    /// For a kind that comes out of walls: the face of one near the players, and the step out.
    fn wall_to_leave(&mut self, kind: Id<EnemyKind>) -> Option<(Vec2, Vec2)> {
        let tries = if self.data.enemies[kind].from_walls { SIDE_TRIES } else { 0 };
        (0..tries).find_map(|_| {
            let floor = self.floor_at_path(WALL_PATH);
            let side =
                SIDES.into_iter().find(|&side| !self.stage.map.is_open(cell_of(floor) + side))?;
            let step = side.as_vec2() * 0.7;
            Some((floor + step, -step))
        })
    }

    fn draw_kind(&mut self) -> Option<Id<EnemyKind>> {
        let waited = self.stage.seconds() * f32::from(self.stage.number);
        let (depth, home) = (self.depth(), self.draw_home());
        let ready = self.data.biomes[home].horde.iter().filter(|spawn| spawn.after <= waited);
        self.dice
            .weighted(ready.map(|spawn| (spawn.enemy.id(), spawn.weight + spawn.deeper * depth)))
    }

    /// At the cap the horde does not come, and a greater enemy takes the place of the farthest of it.
    pub(in crate::sim) fn spawn(
        &mut self,
        kind: Id<EnemyKind>,
        rank: Rank,
        at: Vec2,
    ) -> Option<&mut Enemy> {
        let full = self.stage.enemies.len() >= self.enemy_cap();
        let is_common = matches!(rank, Rank::Horde | Rank::MiniElite);
        if full && is_common { None } else { self.press_in(kind, rank, at) }
    }

    /// Like [`Self::spawn`], for one that an objective needs: at the cap it too takes a place.
    pub(super) fn press_in(
        &mut self,
        kind: Id<EnemyKind>,
        rank: Rank,
        at: Vec2,
    ) -> Option<&mut Enemy> {
        let index = match self.stage.enemies.len() >= self.enemy_cap() {
            true => self.most_expendable(rank)?,
            false => self.stage.enemies.len(),
        };
        let enemy = self.make_enemy(kind, rank, at);
        if rank >= Rank::Custodian {
            self.events.push(Event::Woke { uid: enemy.uid, rank, at });
        }
        match self.stage.enemies.get_mut(index) {
            Some(replaced) => *replaced = enemy,
            None => self.stage.enemies.push(enemy),
        }
        self.ward(index);
        self.stage.enemies.get_mut(index)
    }

    fn most_expendable(&self, newcomer: Rank) -> Option<usize> {
        let lesser = self.stage.enemies.iter().enumerate().filter(|(_, enemy)| {
            let has_errand = enemy.is_brood() || enemy.drive.fouls.is_some();
            (matches!(enemy.rank, Rank::Horde | Rank::MiniElite) && !has_errand)
                || (enemy.rank == Rank::Elite && newcomer > Rank::Elite)
        });
        let path = |enemy: &Enemy| self.stage.flow.distance(cell_of(enemy.at));
        lesser.max_by_key(|(_, enemy)| (enemy.rank < Rank::Altar, path(enemy))).map(|found| found.0)
    }

    fn make_enemy(&mut self, id: Id<EnemyKind>, rank: Rank, at: Vec2) -> Enemy {
        let uid = self.next_uid();
        let affixes = if self.data.enemies[id].deathless {
            Default::default()
        } else {
            self.draw_affixes(rank)
        };
        let (kind, tuning) = (&self.data.enemies[id], &self.data.tuning);
        let life = self.pressure().life
            * match rank {
                Rank::MiniElite => kind.life * tuning.horde.mini_life,
                Rank::Marked => kind.life * tuning.objectives.hunt_life,
                Rank::Custodian => {
                    self.data.enemies[self.biome().guardian.id()].life
                        * tuning.elites.custodian_life
                }
                _ => kind.life,
            };
        let lairs = if rank == Rank::Marked { tuning.objectives.hunt_lairs } else { 1 };
        let shielded = affixes[Affix::Shielded as usize];
        let facing = self.nearest_player(at).map_or(Vec2::Y, |(_, prey)| heading(at, prey));
        Enemy {
            uid,
            kind: id,
            rank,
            at,
            was: at,
            facing: if kind.gait == Gait::Stands { Vec2::Y } else { facing },
            radius: kind.radius * rank.scale(),
            life,
            max_life: life,
            doing: Doing::Rising { done: 0.0 },
            phase: 0,
            affixes,
            statuses: Default::default(),
            shield: if shielded { life * tuning.elites.shield / f32::from(lairs) } else { 0.0 },
            warded: false,
            hit_tick: 0,
            bite_tick: 0,
            drive: Drive {
                gait: kind.gait,
                heading: facing,
                deathless: kind.deathless,
                ..Drive::default()
            },
        }
    }

    fn draw_affixes(&mut self, rank: Rank) -> [bool; Affix::ALL.len()] {
        let tuning = &self.data.tuning.elites;
        let dangerous = self.plan.danger >= tuning.double_from_danger;
        let count = match rank {
            Rank::Guardian => {
                1 + usize::from(dangerous || self.stage.number >= tuning.double_from_stage)
            }
            Rank::Elite | Rank::Marked => 1 + usize::from(dangerous),
            Rank::Custodian => 1,
            Rank::Bug | Rank::Horde | Rank::MiniElite | Rank::Altar | Rank::Boss => {
                return Default::default();
            }
        } + self.twist(Twist::Affixes) as usize;
        let mut affixes = std::array::from_fn(|place| place < count);
        self.dice.shuffle(&mut affixes);
        affixes
    }
}
