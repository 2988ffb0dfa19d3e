//! Narrow rings that run into one another. There is always a way round, and the walls between two
//! galleries are thin enough to dig through.

use glam::Vec2;

use super::start_centrally;
use crate::{
    math::{Cell, Rng, all_round},
    rules::stage::generate::carve::{Plot, hollow, tunnel},
    state::Map,
};

/// About how far apart the middles of the rings are.
const SPACING: i32 = 20;
/// To each side of a gallery's middle line.
const HALF_WIDTH: f32 = 1.25;
const CRYPT_RADIUS: f32 = 4.4;
const NICHE_RADIUS: f32 = 2.7;
/// The straight pieces that a ring is made of.
const PIECES: u8 = 24;
/// One ring in so many has solid rock in place of a crypt, where a tomb can be hidden.
const SOLID_EVERY: usize = 4;

pub(super) fn carve(map: &mut Map, rng: &mut Rng) -> Vec<Vec2> {
    let plots: Vec<Plot> = Plot::whole(map).shrunk(4).divided(Cell::splat(SPACING)).collect();
    let pitch = plots[0].size().x as f32;
    let mut middles: Vec<Vec2> = plots.iter().map(|it| it.centre() + rng.scatter(0.6)).collect();
    start_centrally(map, &mut middles);
    rng.shuffle(&mut middles[1..]);

    let (low, high) = (Vec2::splat(3.6), Vec2::splat(map.side as f32 - 3.6));
    let mut rooms = Vec::new();
    for (turn, middle) in (1..).zip(middles) {
        // Over half the pitch, so that each ring meets its neighbours.
        let radius = pitch * rng.between(0.51, 0.54);
        let ring: Vec<Vec2> = all_round(rng.way(), PIECES)
            .map(|way| (middle + way * radius).clamp(low, high))
            .collect();
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            tunnel(map, from, to, HALF_WIDTH);
        }
        if turn % SOLID_EVERY != 0 {
            hollow(map, middle, CRYPT_RADIUS);
            for door in [ring[0], ring[ring.len() / 2]] {
                tunnel(map, middle, door, HALF_WIDTH);
            }
            rooms.push(middle);
        }
        let niche = ring[ring.len() / 4].clamp(low + 1.5, high - 1.5);
        hollow(map, niche, NICHE_RADIUS);
        rooms.push(niche);
    }
    rooms
}
