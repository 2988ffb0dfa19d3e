//! Numbers as 16-bit words, and back.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    math::{DT, Shape},
    state::{Seat, Uid},
};

const A_METRE: f32 = 32.0;
const A_TURN: f32 = 64.0;
/// For lanes and fans, whose far ends show a small error.
const A_FINE_TURN: f32 = 4096.0;
const WHOLE: f32 = 1000.0;
/// Steps for each doubling of an amount.
const A_DOUBLING: f32 = 1024.0;
const MOST_DOUBLINGS: f32 = 60.0;
/// No shape or body is larger, in metres. A view's work grows with their size.
const LARGEST: f32 = 128.0;

pub fn metres(metres: f32) -> u16 {
    (metres * A_METRE).round() as i16 as u16
}

pub fn to_metres(word: u16) -> f32 {
    f32::from(word as i16) / A_METRE
}

pub fn to_size(word: u16) -> f32 {
    to_metres(word).clamp(0.0, LARGEST)
}

pub fn place(at: Vec2) -> [u16; 2] {
    at.to_array().map(metres)
}

pub fn to_place(x: u16, y: u16) -> Vec2 {
    Vec2::new(to_metres(x), to_metres(y))
}

pub fn facing(way: Vec2) -> u16 {
    angle(way, A_TURN)
}

pub fn to_facing(word: u16) -> Vec2 {
    Vec2::from_angle(f32::from(word) / A_TURN * TAU)
}

fn angle(way: Vec2, a_turn: f32) -> u16 {
    ((libm::atan2f(way.y, way.x) / TAU * a_turn).round() + a_turn) as u16 % a_turn as u16
}

/// What is above 0 stays so.
pub fn share(share: f32) -> u16 {
    (share.min(1.0) * WHOLE).ceil() as u16
}

pub fn to_share(word: u16) -> f32 {
    (f32::from(word) / WHOLE).min(1.0)
}

/// Life and damage, which grow without end, to within a part in three thousand.
pub fn amount(amount: f32) -> u16 {
    (libm::log2f(1.0 + amount.max(0.0)) * A_DOUBLING).round() as u16
}

pub fn to_amount(word: u16) -> f32 {
    libm::exp2f((f32::from(word) / A_DOUBLING).min(MOST_DOUBLINGS)) - 1.0
}

pub fn seconds(seconds: f32) -> u16 {
    (seconds / DT).round() as u16
}

pub fn to_seconds(word: u16) -> f32 {
    f32::from(word) * DT
}

/// An age as the tick of the birth, which does not change from one snapshot to the next.
pub fn birth(age: f32, tick: u32) -> u16 {
    (tick as u16).wrapping_sub(seconds(age))
}

pub fn to_age(birth: u16, tick: u32) -> f32 {
    to_seconds((tick as u16).wrapping_sub(birth))
}

/// The latest tick up to `now` whose low half is this word. 0 stands for never.
pub fn to_tick(word: u16, now: u32) -> u32 {
    if word == 0 { 0 } else { now.saturating_sub((now as u16).wrapping_sub(word).into()) }
}

pub fn uid(Uid(uid): Uid) -> [u16; 2] {
    [uid as u16, (uid >> 16) as u16]
}

pub fn to_uid(low: u16, high: u16) -> Uid {
    Uid(u32::from(high) << 16 | u32::from(low))
}

pub fn seat(seat: Option<Seat>) -> u16 {
    seat.map_or(0, |seat| seat.index() as u16 + 1)
}

pub fn bits(flags: impl IntoIterator<Item = bool>) -> u16 {
    flags.into_iter().zip(0..u16::BITS).map(|(flag, place)| u16::from(flag) << place).sum()
}

pub fn to_bits<const N: usize>(word: u16) -> [bool; N] {
    const { assert!(N <= 16) };
    std::array::from_fn(|place| word >> place & 1 == 1)
}

/// An enum that postcard writes in two bytes at most.
pub fn choice(value: impl Serialize) -> u16 {
    let mut bytes = [0; 2];
    if postcard::to_slice(&value, &mut bytes).is_ok() { u16::from_le_bytes(bytes) } else { 0 }
}

pub fn to_choice<T: DeserializeOwned>(word: u16) -> Option<T> {
    postcard::from_bytes(&word.to_le_bytes()).ok()
}

pub fn shape(shape: Shape) -> [u16; 4] {
    match shape {
        Shape::Circle { radius } => [0, metres(radius), 0, 0],
        Shape::Ring { inner, outer } => [1, metres(outer), metres(inner), 0],
        Shape::Fan { way, radius, half_angle } => {
            [2, metres(radius), share(half_angle / TAU), angle(way, A_FINE_TURN)]
        }
        Shape::Lane { way, length, half_width } => {
            [3, metres(length), metres(half_width), angle(way, A_FINE_TURN)]
        }
    }
}

pub fn to_shape([kind, size, other, way]: [u16; 4]) -> Option<Shape> {
    let (size, way) = (to_size(size), Vec2::from_angle(f32::from(way) / A_FINE_TURN * TAU));
    Some(match kind {
        0 => Shape::Circle { radius: size },
        1 => Shape::Ring { inner: to_size(other), outer: size },
        2 => Shape::Fan { way, radius: size, half_angle: to_share(other) * TAU },
        3 => Shape::Lane { way, length: size, half_width: to_size(other) },
        _ => return None,
    })
}
