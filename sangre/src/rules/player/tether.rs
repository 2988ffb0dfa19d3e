//! Players who share a screen cannot part further than one camera can show.

use glam::Vec2;

use crate::state::{MAX_PLAYERS, Map, Players, Seat};

/// The most metres between any two who are up: east to west, and north to south.
pub const SPAN: Vec2 = Vec2::new(18.0, 11.0);
/// A jump that is cut short is retraced in steps of this length, so that it passes no wall.
const STRIDE: f32 = 0.25;
/// So near its end, the tether counts as taut.
const SLACK: f32 = 0.1;

/// By seat.
pub type Places = [Vec2; MAX_PLAYERS];

pub fn places(players: &Players) -> Places {
    std::array::from_fn(|index| players.get(index).map_or(Vec2::ZERO, |player| player.body.at))
}

/// Takes back as much of each move since `places` as went past the tether's end. Nobody is ever
/// pulled, and the fallen hold nobody back.
pub fn hold(players: &mut Players, mut places: Places, map: &Map, radius: f32) {
    for seat in players.seats() {
        let (least, most) = reach(players, &places, seat);
        let (from, body) = (places[seat], &mut players[seat].body);
        let held = body.at.clamp(least.min(from), most.max(from));
        if held != body.at {
            let has_jumped = body.was == body.at;
            body.velocity = Vec2::select(held.cmpeq(body.at), body.velocity, Vec2::ZERO);
            let strides = (from.distance(held) / STRIDE).ceil();
            let stride = |at, _| map.glide(at, (held - from) / strides, radius);
            body.at = (0..strides as u32).fold(from, stride);
            body.was = if has_jumped { body.at } else { body.was };
        }
        places[seat] = body.at;
    }
}

/// Whether a player can go no further from the others.
pub fn is_taut(players: &Players, seat: Seat) -> bool {
    let ((least, most), at) = (reach(players, &places(players), seat), players[seat].body.at);
    players[seat].is_up() && (at.cmple(least + SLACK).any() || at.cmpge(most - SLACK).any())
}

/// The corners of the ground that is within the tether of every other player who is up.
fn reach(players: &Players, places: &Places, seat: Seat) -> (Vec2, Vec2) {
    let others = players.standing().filter(|it| it.seat != seat).map(|it| places[it.seat]);
    others.fold((Vec2::MIN, Vec2::MAX), |(least, most), at| {
        (least.max(at - SPAN), most.min(at + SPAN))
    })
}
