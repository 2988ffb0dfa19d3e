//! Pings and set phrases: what can be marked, and how often. They change nothing in the fight.

use glam::Vec2;

use crate::{
    data::Loot,
    math::{TICKS_PER_SECOND, cell_of, cells_within, centre_of},
    rules::World,
    state::{
        Event, Expedition, Player, Rank, Refusal, Seat, Signal, SiteState, Stage, Subject, Tile,
        require,
    },
};

/// A player may send so many signals at once, and then one every so many ticks.
const BURST: u32 = 3;
const TICKS_APART: u32 = 2 * TICKS_PER_SECOND;
/// A ping takes a thing that is within so many metres of where it is aimed.
const SLACK: f32 = 1.0;
/// What is within so many metres is in a player's view, explored or not.
const IN_VIEW: f32 = 10.0;
/// With no pointer, a ping takes a thing in view within 35° of straight ahead, or else the place
/// so many metres ahead.
const AHEAD_COSINE: f32 = 0.82;
const AHEAD_PLACE: f32 = 3.0;

/// A player who is down may signal too.
pub fn send(world: &mut World, seat: Seat, signal: Signal) -> Result<(), Refusal> {
    let (player, stage) = (&world.players[seat], &mut *world.stage);
    require(world.players.len() > 1 && !player.absent, Refusal::NotNow)?;
    let event = match signal {
        Signal::Say(phrase) => Event::Said { seat, phrase },
        Signal::Ping { cell, thing } => {
            require(stage.map.index(cell).is_some(), Refusal::NotNow)?;
            let is_meant = |&(at, subject): &(Vec2, Subject)| match subject.uid() {
                Some(uid) => thing == Some(uid),
                None => thing.is_none() && cell_of(at) == cell,
            };
            let reach = world.data.tuning.sight.astral_reach;
            let found = subjects(player, stage, reach, centre_of(cell), SLACK).find(is_meant);
            let (at, subject) = found.unwrap_or((centre_of(cell), Subject::Place));
            Event::Pinged { seat, at, subject }
        }
    };
    let rested = &mut stage.director.signals_rested[seat];
    require(*rested <= stage.tick + (BURST - 1) * TICKS_APART, Refusal::TooSoon)?;
    *rested = stage.tick.max(*rested) + TICKS_APART;
    world.events.push(event);
    Ok(())
}

impl Expedition {
    /// A ping on the thing nearest to a place, if there is one near enough.
    pub fn ping_on_thing(&self, seat: Seat, place: Vec2) -> Option<Signal> {
        let near = self.subjects(seat, place, SLACK).filter(|it| it.0.distance(place) <= SLACK);
        nearest(near, place)
    }

    /// A ping on the place itself, or on the map's edge if it lies beyond.
    pub fn ping_on_place(&self, place: Vec2) -> Signal {
        let last = Vec2::splat(self.stage.map.side as f32 - 0.5);
        Signal::Ping { cell: cell_of(place.clamp(Vec2::ZERO, last)), thing: None }
    }

    /// A ping on what a player faces.
    pub fn ping_ahead(&self, seat: Seat) -> Signal {
        let body = &self.players[seat].body;
        let is_ahead = |&(at, _): &(Vec2, Subject)| {
            let (off, distance) = (at - body.at, at.distance(body.at));
            distance <= SLACK
                || (distance <= IN_VIEW && off.dot(body.facing) >= AHEAD_COSINE * distance)
        };
        nearest(self.subjects(seat, body.at, IN_VIEW).filter(is_ahead), body.at)
            .unwrap_or_else(|| self.ping_on_place(body.at + body.facing * AHEAD_PLACE))
    }

    fn subjects(&self, seat: Seat, at: Vec2, radius: f32) -> impl Iterator<Item = (Vec2, Subject)> {
        let reach = self.data.tuning.sight.astral_reach;
        subjects(&self.players[seat], &self.stage, reach, at, radius)
    }
}

fn nearest(subjects: impl Iterator<Item = (Vec2, Subject)>, to: Vec2) -> Option<Signal> {
    let (at, subject) = subjects.min_by(|a, b| a.0.distance(to).total_cmp(&b.0.distance(to)))?;
    Some(Signal::Ping { cell: cell_of(at), thing: subject.uid() })
}

/// All that a player can mark, with the veins only within `radius` of `around`. The horde, souls
/// and coins are left out, as they lie everywhere. So is what the player cannot see, or a ping
/// would do the astral pulse's work for nothing.
fn subjects<'a>(
    player: &'a Player,
    stage: &'a Stage,
    astral_reach: f32,
    around: Vec2,
    radius: f32,
) -> impl Iterator<Item = (Vec2, Subject)> + 'a {
    let is_revealed =
        move |at: Vec2| player.charges.astral > 0.0 && at.distance(player.body.at) <= astral_reach;
    let is_seen = move |at: Vec2| {
        at.distance(player.body.at) <= IN_VIEW || stage.map.is_explored(cell_of(at))
    };
    let enemies = stage.enemies.iter().filter(|it| it.rank != Rank::Horde);
    let loot = stage
        .pickups
        .iter()
        .filter(|it| it.flying_to.is_none() && !it.loot.is_soul() && it.loot != Loot::Gold);
    let sites =
        stage.sites.iter().filter(|it| matches!(it.state, SiteState::Waiting | SiteState::Active));
    let veins = cells_within(stage.map.side, around, radius)
        .filter(move |&cell| stage.map.is_exposed(cell) || is_revealed(centre_of(cell)))
        .filter_map(|cell| Some((centre_of(cell), Subject::Vein(yield_of(stage.map.tile(cell))?))));
    enemies
        .map(|it| (it.at, Subject::Enemy(it.uid, it.kind)))
        .chain(loot.map(|it| (it.at, Subject::Loot(it.uid, it.loot))))
        .chain(sites.map(|it| (it.at, Subject::Site(it.uid, it.kind))))
        .chain(veins)
        .filter(move |&(at, _)| is_seen(at) || is_revealed(at))
        .chain(stage.bell.iter().map(|bell| (bell.at, Subject::Bell)))
}

fn yield_of(tile: Tile) -> Option<Loot> {
    match tile {
        Tile::Iron => Some(Loot::Iron),
        Tile::Gold => Some(Loot::Gold),
        Tile::Blood => Some(Loot::Blood),
        Tile::Egg => Some(Loot::Egg),
        Tile::Mineral(mineral) => Some(mineral.loot()),
        Tile::Floor
        | Tile::Mud
        | Tile::Prop
        | Tile::Soft
        | Tile::Hard
        | Tile::Column
        | Tile::Firedamp
        | Tile::Border => None,
    }
}
