//! Picks the destination most worth its walk, and the way there, through rock if that is quicker.

use glam::Vec2;

use super::{
    destinations::{self, Destination},
    memory::{KnownTile, Memory},
    search::Search,
};
use crate::{
    math::{Cell, cell_of, centre_of, heading},
    state::{Expedition, Map, Player},
};

/// Metres searched at first; each further search goes twice as far.
const FIRST_SEARCH: u16 = 8;
/// Added to every walk, in metres, so that what is underfoot does not always win.
const WALK_OVERHEAD: f32 = 4.0;
/// How much more the present destination counts, so that it does not dither between two.
const CURRENT_BONUS: f32 = 1.35;
/// What unseen ground is worth while there is an objective to find, and otherwise.
const CURIOSITY_SEARCHING: f32 = 9.0;
const CURIOSITY_IDLE: f32 = 1.0;
const LOOKAHEAD: usize = 6;

#[derive(Debug, Clone, Default)]
pub(super) struct Route {
    destination: Option<Destination>,
    /// The cells still to cross, the next one last.
    path: Vec<Cell>,
    search: Search,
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
        let arrived = |destination: Destination| {
            destination.near == 0.0 && destination.at.distance(player.body.at) < 0.7
        };
        self.destination.is_none_or(arrived)
    }

    pub fn plan(
        &mut self,
        expedition: &Expedition,
        player: &Player,
        destinations: &[Destination],
        memory: &Memory,
    ) {
        let map = &expedition.stage.map;
        let curiosity = if destinations::is_lost(expedition, destinations) {
            CURIOSITY_SEARCHING
        } else {
            CURIOSITY_IDLE
        };
        let unseen = unexplored(map, memory, curiosity).filter(|_| expedition.stage.bell.is_none());
        let destinations: Vec<Destination> = destinations.iter().copied().chain(unseen).collect();
        self.search.start(expedition, player);
        let mut metres = FIRST_SEARCH;
        self.destination = loop {
            self.search.widen(map, memory, metres);
            // Once the best has been reached, nothing farther off can beat it.
            let best = self.best(map, player, &destinations);
            let reached = |destination: Destination| {
                self.search.metres(map, cell_of(destination.at)).is_some()
            };
            if self.search.is_over() || best.is_none_or(reached) {
                break best;
            }
            metres = metres.saturating_mul(2).min(256);
        };
        self.path = self
            .destination
            .map_or(Vec::new(), |destination| self.search.path_to(map, cell_of(destination.at)));
    }

    /// A destination that the search has not got to is taken to be as near as it could be.
    fn best(
        &self,
        map: &Map,
        player: &Player,
        destinations: &[Destination],
    ) -> Option<Destination> {
        let pull = |destination: &Destination| {
            let cell = cell_of(destination.at);
            let metres = self.search.metres(map, cell).unwrap_or_else(|| {
                let steps = (cell - cell_of(player.body.at)).abs().element_sum() as f32;
                if self.search.is_over() {
                    f32::MAX
                } else {
                    steps.max(self.search.metres_beyond())
                }
            });
            let same =
                self.destination.is_some_and(|old| old.at.distance_squared(destination.at) < 4.0);
            // Far things lose less than in proportion, or loot would hold it in one room for ever.
            let pull = destination.worth * destination.worth.sqrt()
                / ((metres - destination.near).max(0.0) + WALK_OVERHEAD);
            if same { pull * CURRENT_BONUS } else { pull }
        };
        let pulls = destinations.iter().map(|destination| (destination, pull(destination)));
        pulls.max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| *best.0)
    }

    pub fn desire(&mut self, expedition: &Expedition, player: &Player) -> Desire {
        let (map, at) = (&expedition.stage.map, player.body.at);
        let Some(destination) = self.destination else { return Desire::Stay(at, 3.0) };
        let foe = destination
            .foe
            .and_then(|uid| expedition.stage.enemies.iter().find(|enemy| enemy.uid == uid));
        let target = foe.map_or(destination.at, |enemy| enemy.at);
        if at.distance(target) < destination.near + 1.0
            && destination.near > 0.0
            && map.sees(at, target)
        {
            return Desire::Stay(target, destination.near);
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
fn unexplored(map: &Map, memory: &Memory, worth: f32) -> impl Iterator<Item = Destination> {
    let samples = (2..map.side).step_by(3);
    let cells = samples.clone().flat_map(move |y| samples.clone().map(move |x| Cell::new(x, y)));
    let ground = |cell| map.index(cell).map(|index| memory.ground[index]);
    let may_be_floor = move |&cell: &Cell| {
        matches!(ground(cell), Some(KnownTile::Floor | KnownTile::Mud | KnownTile::Unknown))
    };
    cells.filter(may_be_floor).filter_map(move |cell| {
        let staleness = memory.age(map, cell).map_or(1.0, |age| ((age - 30.0) / 300.0).min(0.5));
        (staleness > 0.0).then(|| Destination::to(centre_of(cell), worth * staleness))
    })
}
