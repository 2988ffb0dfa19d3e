//! Picks the wish most worth its walk, and the way there, through rock if that is quicker.

use glam::Vec2;

use super::{
    memory::Memory,
    wishes::{self, Wish},
};
use crate::sim::*;

/// The cost of crossing a cell of floor, and the most that any cell costs.
const FLOOR: u16 = 2;
const DEAREST: usize = 63;
/// Added to every walk, in metres, so that what is underfoot does not always win.
const BOTHER: f32 = 4.0;
/// How much more the present wish counts, so that two equal ones do not tear it apart.
const LOYALTY: f32 = 1.35;
/// What unseen ground is worth while there is an objective to find, and otherwise.
const CURIOSITY: (f32, f32) = (9.0, 1.0);
const LOOKAHEAD: usize = 6;

#[derive(Debug, Clone, Default)]
pub(super) struct Route {
    wish: Option<Wish>,
    /// The cells still to cross, the next one last.
    path: Vec<Cell>,
    costs: Vec<u16>,
    /// Cells to search from, by cost modulo their number.
    buckets: Vec<Vec<u32>>,
}

/// Where the bot wants to go this moment.
#[derive(Debug, Clone, Copy)]
pub(super) enum Desire {
    Go(Vec2),
    /// Into a wall, to dig it.
    Dig(Vec2),
    /// Anywhere within a circle.
    Stay(Vec2, f32),
}

impl Route {
    /// Whether it has got to the end of a walk, and needs another.
    pub fn is_spent(&self, player: &Player) -> bool {
        let arrived = |wish: Wish| wish.near == 0.0 && wish.at.distance(player.at) < 0.7;
        self.wish.is_none_or(arrived)
    }

    pub fn plan(
        &mut self,
        expedition: &Expedition,
        player: &Player,
        wishes: &[Wish],
        memory: &Memory,
    ) {
        let map = &expedition.stage.map;
        self.search(expedition, player);
        let curiosity = if wishes::is_lost(expedition, wishes) { CURIOSITY.0 } else { CURIOSITY.1 };
        let unseen = unexplored(map, memory, curiosity).filter(|_| expedition.stage.bell.is_none());
        let score = |wish: &Wish| {
            let cost = map.index(cell_of(wish.at)).map_or(u16::MAX, |index| self.costs[index]);
            let metres = (f32::from(cost / FLOOR) - wish.near).max(0.0);
            let same = self.wish.is_some_and(|old| old.at.distance_squared(wish.at) < 4.0);
            // Far things lose less than in proportion, or loot would hold it in one room for ever.
            let pull = wish.worth * wish.worth.sqrt() / (metres + BOTHER);
            if same { pull * LOYALTY } else { pull }
        };
        let scored = wishes.iter().copied().chain(unseen).map(|wish| (wish, score(&wish)));
        self.wish = scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0);
        self.trace(map);
    }

    /// The cost of reaching every cell, by Dial's form of Dijkstra's search.
    fn search(&mut self, expedition: &Expedition, player: &Player) {
        let (map, tuning) = (&expedition.stage.map, &expedition.data().tuning);
        // Standing still to dig is riskier than walking, so its time counts for more.
        let per_second =
            1.6 * f32::from(FLOOR) * tuning.player.speed / player.stats[Stat::Digging].max(0.1);
        let cost = |tile| {
            let digging = tuning.digging.seconds(tile).map_or(0.0, |seconds| seconds * per_second);
            FLOOR + digging.min(DEAREST as f32 - 2.0) as u16
        };
        let [soft, hard, vein, prop] = [Tile::Soft, Tile::Hard, Tile::Gold, Tile::Prop].map(cost);
        let burns = expedition.data().biomes[expedition.plan.biome].mud_burns > 0.0;
        let entry = |tile| match tile {
            Tile::Floor => FLOOR,
            Tile::Mud if burns => FLOOR * 8,
            Tile::Mud => FLOOR + 1,
            Tile::Soft => soft,
            Tile::Hard | Tile::Mineral(_) => hard,
            Tile::Prop => prop,
            Tile::Iron | Tile::Gold | Tile::Blood | Tile::Egg => vein,
            Tile::Column | Tile::Firedamp => DEAREST as u16,
            Tile::Border => u16::MAX,
        };
        self.costs.clear();
        self.costs.resize(map.tiles.len(), u16::MAX);
        self.buckets.resize(DEAREST + 1, Vec::new());
        let Some(start) = map.index(cell_of(player.at)) else { return };
        self.costs[start] = 0;
        self.buckets[0].push(start as u32);
        let (side, mut waiting, mut cost) = (map.side as usize, 1, 0u16);
        while waiting > 0 {
            while let Some(index) = self.buckets[usize::from(cost) & DEAREST].pop() {
                waiting -= 1;
                let index = index as usize;
                for next in [index + 1, index - 1, index + side, index - side] {
                    // A cell costs the same from every side, so the first offer is the best.
                    let total = cost.saturating_add(entry(map.tiles[next]));
                    if total < self.costs[next] {
                        self.costs[next] = total;
                        self.buckets[usize::from(total) & DEAREST].push(next as u32);
                        waiting += 1;
                    }
                }
            }
            cost = cost.saturating_add(1);
        }
    }

    fn trace(&mut self, map: &Map) {
        self.path.clear();
        let Some(mut cell) = self.wish.map(|wish| cell_of(wish.at)) else { return };
        let cost = |cell| map.index(cell).map_or(u16::MAX, |index| self.costs[index]);
        while (1..u16::MAX).contains(&cost(cell)) {
            self.path.push(cell);
            // Trying the sides in a turning order makes a slanting walk instead of an L.
            let sides = (0..SIDES.len()).map(|turn| SIDES[(turn + self.path.len()) % SIDES.len()]);
            let Some(next) = sides.map(|side| cell + side).min_by_key(|&next| cost(next)) else {
                return;
            };
            cell = next;
        }
    }

    pub fn desire(&mut self, expedition: &Expedition, player: &Player) -> Desire {
        let (map, at) = (&expedition.stage.map, player.at);
        let Some(wish) = self.wish else { return Desire::Stay(at, 3.0) };
        let foe =
            wish.foe.and_then(|uid| expedition.stage.enemies.iter().find(|enemy| enemy.uid == uid));
        let target = foe.map_or(wish.at, |enemy| enemy.at);
        if at.distance(target) < wish.near + 1.0 && wish.near > 0.0 && map.sees(at, target) {
            return Desire::Stay(target, wish.near);
        }
        let ahead = self.path.len().saturating_sub(LOOKAHEAD);
        if let Some(reached) = self.path[ahead..].iter().position(|&cell| cell == cell_of(at)) {
            self.path.truncate(ahead + reached);
        }
        let floor =
            self.path.iter().rev().take(LOOKAHEAD).take_while(|&&cell| map.is_open(cell)).count();
        let walkable = &self.path[self.path.len() - floor..];
        if let Some(place) = walkable.iter().position(|&cell| is_clear(map, at, centre_of(cell))) {
            self.path.truncate(self.path.len() - floor + place + 1);
        }
        match self.path.last() {
            Some(&next) if !map.is_open(next) => Desire::Dig(heading(at, centre_of(next))),
            Some(&next) => Desire::Go(heading(at, centre_of(next))),
            None => Desire::Go(heading(at, target)),
        }
    }
}

/// Whether a body can walk straight there without catching on a corner.
fn is_clear(map: &Map, from: Vec2, to: Vec2) -> bool {
    let aside = heading(from, to).perp() * 0.25;
    map.sees(from + aside, to + aside) && map.sees(from - aside, to - aside)
}

/// Floor that was never seen, or, for less, not for a long time.
fn unexplored(map: &Map, memory: &Memory, worth: f32) -> impl Iterator<Item = Wish> {
    let samples = (2..map.side).step_by(3);
    let cells = samples.clone().flat_map(move |y| samples.clone().map(move |x| Cell::new(x, y)));
    cells.filter(|&cell| map.is_open(cell)).filter_map(move |cell| {
        let staleness = memory.age(map, cell).map_or(1.0, |age| ((age - 30.0) / 300.0).min(0.5));
        (staleness > 0.0).then(|| Wish::to(centre_of(cell), worth * staleness))
    })
}
