//! Directions and distances.

use std::f32::consts::TAU;

use glam::Vec2;

/// The unit vector from one place to another (east if they are the same), and the distance.
#[inline]
pub(crate) fn toward(from: Vec2, to: Vec2) -> (Vec2, f32) {
    let distance = (to - from).length_squared().sqrt();
    (if distance > 1e-4 { (to - from) * distance.recip() } else { Vec2::X }, distance)
}

#[inline]
pub(crate) fn heading(from: Vec2, to: Vec2) -> Vec2 {
    toward(from, to).0
}

/// Ways spread evenly round the circle, starting with `first`.
pub(crate) fn all_round(first: Vec2, count: u8) -> impl Iterator<Item = Vec2> {
    (0..count)
        .map(move |turn| first.rotate(Vec2::from_angle(TAU * f32::from(turn) / f32::from(count))))
}

/// Ways spread over an arc. One of them is always `middle`, so that what was aimed at is hit.
pub(crate) fn fanned(middle: Vec2, count: u8, arc: f32) -> impl Iterator<Item = Vec2> {
    let apart = arc.min(TAU) / f32::from(count);
    (0..count).map(move |place| {
        middle.rotate(Vec2::from_angle(apart * (f32::from(place) - f32::from(count / 2))))
    })
}

pub(crate) fn nearest_to(from: Vec2, places: impl IntoIterator<Item = Vec2>) -> Option<Vec2> {
    places.into_iter().min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
}
