//! What the bot sees coming, and how much it fears being in each place.

use glam::Vec2;

use super::{memory::SIGHT, search::has_lava};
use crate::{
    data::{HazardLook, Status},
    math::{DT, SIDES, cell_of},
    state::{Enemy, Expedition, Hazard, Map, Player, Rank, SiteKind, Stage, Tile},
};

/// The moments, in seconds from now, at which a step is judged, and how much each counts.
pub(super) const MOMENTS: [(f32, f32); 3] = [(0.2, 1.0), (0.45, 0.7), (0.9, 0.6)];
/// The room that it likes between itself and an enemy, and how much more with no life left.
const ELBOW_ROOM: f32 = 0.95;
const ELBOW_ROOM_WHEN_HURT: f32 = 0.5;
/// The bot grows more careful as its life falls from twice this share, and is fully careful at it.
const ALARM: f32 = 0.35;
const NOTICE: f32 = 5.5;
const TOUCH_FEAR: f32 = 3.2;
/// A player is bitten only so often, however many are near. This ceiling on the dread of one
/// moment lets the bot break through whatever has it cornered.
const MOST_DREAD: f32 = 2.5;
/// For each enemy within so many metres of where it would end up.
const CROWD_FEAR: f32 = 0.05;
const CROWD_RADIUS: f32 = 4.0;
const MISSILE_FEAR: f32 = 6.0;
const LAVA_FEAR: f32 = 0.4;
const HAZARD_FEAR: f32 = 5.0;
/// How far outside a hazard it still feels some of that fear.
const MARGINS: [f32; 3] = [-0.4, 0.1, 0.6];
/// The fear of corners, for each threat in sight, and the most of it.
const CORNER_FEAR: f32 = 0.15;
const MOST_CORNER_FEAR: f32 = 1.8;

/// Where the player would be at each of the moments.
pub(super) type Forecast = [Vec2; MOMENTS.len()];

pub(super) struct Threats<'a> {
    map: &'a Map,
    from: Vec2,
    enemies: Vec<Threat>,
    /// They are too fast to be judged at a few moments only.
    missiles: Vec<Threat>,
    hazards: Vec<&'a Hazard>,
    lava: bool,
    corner_fear: f32,
}

/// Something that hurts on touch, and where it is going.
struct Threat {
    at: Vec2,
    velocity: Vec2,
    /// The distance within which it is feared.
    range: f32,
    weight: f32,
}

impl<'a> Threats<'a> {
    /// `lapses` is the share of warnings and shots that go unnoticed, until life runs low.
    pub fn around(expedition: &'a Expedition, player: &Player, lapses: f32) -> Self {
        let (stage, from) = (&expedition.stage, player.body.at);
        let lapses = lapses * (player.life_share() / ALARM - 1.0).clamp(0.0, 1.0);
        let enemies = enemies(expedition, player);
        let menace: f32 = enemies.iter().map(|enemy| enemy.weight * enemy.weight).sum();
        let feared = |hazard: &&Hazard| {
            hazard.look != HazardLook::Grave
                && hazard.at.distance(from) < hazard.shape.extent() + 4.0
                && luck(hazard.at) >= lapses
        };
        Self {
            map: &stage.map,
            from,
            enemies,
            missiles: missiles(stage, from, lapses),
            hazards: stage.hazards.iter().filter(feared).collect(),
            lava: has_lava(expedition),
            corner_fear: (menace * CORNER_FEAR).min(MOST_CORNER_FEAR),
        }
    }

    pub fn is_calm(&self) -> bool {
        self.enemies.is_empty() && self.missiles.is_empty() && self.hazards.is_empty() && !self.lava
    }

    pub fn risk(&self, places: Forecast) -> f32 {
        let burns = |at: &&Vec2| self.lava && self.map.tile(cell_of(**at)) == Tile::Mud;
        TOUCH_FEAR * self.touches(places)
            + MISSILE_FEAR * self.missiles.iter().map(|it| it.pass(self.from, places)).sum::<f32>()
            + HAZARD_FEAR * self.hazards.iter().map(|it| exposure(it, places)).sum::<f32>()
            + LAVA_FEAR * places[..2].iter().filter(burns).count() as f32
            + CROWD_FEAR * self.crowding(places[2])
            + self.corner_fear * self.cramp(places[2])
    }

    fn touches(&self, places: Forecast) -> f32 {
        let touch = |(place, (moment, weight)): (Vec2, (f32, f32))| {
            let dread = |enemy: &Threat| enemy.dread(enemy.at + enemy.velocity * moment - place);
            let dread: f32 = self.enemies.iter().map(dread).sum();
            weight * dread / (1.0 + dread / MOST_DREAD)
        };
        places.into_iter().zip(MOMENTS).map(touch).sum()
    }

    /// Without it the bot slips between the nearest enemies into the thick of the rest.
    fn crowding(&self, place: Vec2) -> f32 {
        let squared = CROWD_RADIUS * CROWD_RADIUS;
        self.enemies.iter().map(|it| (1.0 - place.distance_squared(it.at) / squared).max(0.0)).sum()
    }

    /// The share of the ways out of a place that rock closes.
    fn cramp(&self, at: Vec2) -> f32 {
        let ways = SIDES.into_iter().flat_map(|side| [side * 2, side + side.perp()]);
        ways.filter(|&step| !self.map.is_open(cell_of(at) + step)).count() as f32 / 8.0
    }
}

impl Threat {
    /// From 0 at the edge of its range to its weight on top of it.
    fn dread(&self, offset: Vec2) -> f32 {
        let closeness = (1.0 - offset.length_squared() / (self.range * self.range)).max(0.0);
        closeness * closeness * self.weight
    }

    /// The dread where it passes nearest to a walk.
    fn pass(&self, from: Vec2, places: Forecast) -> f32 {
        let mut start = self.at - from;
        let legs = places.into_iter().zip(MOMENTS).map(|(place, (moment, weight))| {
            let leg = self.at + self.velocity * moment - place - start;
            let along = (-start.dot(leg) / leg.length_squared().max(1e-6)).clamp(0.0, 1.0);
            let nearest = start + leg * along;
            start += leg;
            self.dread(nearest) * weight
        });
        legs.fold(0.0, f32::max)
    }
}

fn enemies(expedition: &Expedition, player: &Player) -> Vec<Threat> {
    let body = expedition.data().tuning.player.radius;
    let elbow_room = ELBOW_ROOM + ELBOW_ROOM_WHEN_HURT * (1.0 - player.life_share());
    let near = expedition.stage.enemies.iter().filter(|enemy| {
        enemy.at.distance_squared(player.body.at) < NOTICE * NOTICE
            && enemy.rank != Rank::Bug
            && !enemy.suffers(Status::Stun)
    });
    let threat = |enemy: &Enemy| {
        let velocity = ((enemy.at - enemy.was) / DT).clamp_length_max(8.0);
        let (weight, room) = if enemy.rank.is_elite() { (2.5, 1.5) } else { (1.0, 1.0) };
        Threat { at: enemy.at, velocity, range: enemy.radius + body + elbow_room * room, weight }
    };
    near.map(threat).collect()
}

fn missiles(stage: &Stage, from: Vec2, lapses: f32) -> Vec<Threat> {
    let in_sight = |at: Vec2| at.distance_squared(from) < SIGHT * SIGHT;
    let shots = stage.shots.iter().filter(|shot| shot.owner.is_none() && in_sight(shot.at));
    let shots = shots.filter(|shot| luck(shot.velocity) >= lapses).map(|shot| Threat {
        at: shot.at,
        velocity: shot.velocity,
        range: shot.radius + 0.8,
        weight: 1.0,
    });
    let carts = stage.sites.iter().filter(|it| it.kind == SiteKind::LooseCart && in_sight(it.at));
    let carts = carts.map(|cart| Threat {
        at: cart.at,
        velocity: (cart.at - cart.was) / DT,
        range: 2.0,
        weight: 1.5,
    });
    shots.chain(carts).collect()
}

/// From 0 to 1, by something that a warning or a shot keeps all its life, so that what is
/// overlooked once stays overlooked.
fn luck(mark: Vec2) -> f32 {
    let mixed = (mark.x.to_bits() ^ mark.y.to_bits().rotate_left(13)).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b);
    f32::from((mixed >> 16) as u16) / 65536.0
}

/// What counts is where the player will be when the blow lands, and how near its edge that is.
fn exposure(hazard: &Hazard, places: Forecast) -> f32 {
    let left = hazard.warning - hazard.age;
    let by_then = MOMENTS.iter().rposition(|moment| moment.0 <= left + 0.1).unwrap_or(0);
    // A lane announces something that comes later still, so it is shunned all along.
    let places = if hazard.look == HazardLook::Path { &places } else { &places[by_then..=by_then] };
    let under = |place: &Vec2| {
        MARGINS.iter().filter(|&&margin| hazard.shape.touches(*place - hazard.at, margin)).count()
    };
    places.iter().map(under).sum::<usize>() as f32 / (MARGINS.len() * places.len()) as f32
}

#[cfg(test)]
mod tests {

    use glam::Vec2;

    use super::{Threat, luck};
    use crate::math::{Cell, centre_of};

    #[test]
    fn a_shot_that_passes_between_two_moments_is_feared() {
        let shot =
            |y| Threat { at: Vec2::new(-6.0, y), velocity: Vec2::X * 9.0, range: 1.0, weight: 1.0 };
        let fear = |y| shot(y).pass(Vec2::ZERO, [Vec2::ZERO; 3]);
        assert!(fear(0.0) > 0.5 && fear(1.5) == 0.0);
    }

    #[test]
    fn lapses_come_as_often_as_asked_even_on_a_grid() {
        let cells = (0..100).flat_map(|y| (0..100).map(move |x| centre_of(Cell::new(x, y))));
        let overlooked = cells.filter(|&at| luck(at) < 0.2).count();
        assert!((1800..2200).contains(&overlooked), "{overlooked}");
    }
}
