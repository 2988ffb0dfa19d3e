//! Where his revolver points: at his target, but never at the girl.

use glam::Vec2;

use crate::{
    animation::aliens::chest,
    camera::{shortest_turn, yaw_of},
    data::Kind,
};

const SHOULDER: f32 = 1.1;
/// How far to his right the revolver is.
const GUN_HAND: f32 = 0.3;
const SAUCER_EDGE: f32 = 1.0;
/// A shot at nothing goes at least this far from her, in radians, and a little into the air.
const WIDE_OF_HER: f32 = 2.0;
const WARNING_SHOT: f32 = 0.2;
/// For a shot at something behind her, his arm goes this far up and out, so that from the camera
/// too its flash is clear of her.
const OVER_HER: f32 = 0.8;
const ROUND_HER: f32 = 1.4;
/// She is in the line of fire if she stands this near to it.
const HER_ROOM: f32 = 1.1;

#[derive(Debug, Clone, Copy)]
pub struct Aim {
    pub yaw: f32,
    /// Above level, in radians.
    pub elevation: f32,
    /// How far his arm is swung to his left, in radians.
    pub swing: f32,
    /// Whether she should duck.
    pub is_near_her: bool,
}

impl Aim {
    /// For a cowboy who faces `yaw`.
    pub fn at(target: Option<(Kind, Vec2)>, him: Vec2, yaw: f32, girl: Vec2) -> Self {
        let Some((kind, target)) = target else {
            let to_her = yaw_of(girl - him);
            let off = shortest_turn(to_her, yaw);
            let yaw = to_her + off.signum() * off.abs().max(WIDE_OF_HER);
            return Self { yaw, elevation: WARNING_SHOT, swing: 0.0, is_near_her: false };
        };
        let (way, distance) = (target - him).normalize_and_length();
        let (along, across) = (way.dot(girl - him), way.perp_dot(girl - him));
        let is_near_her = (0.0..distance + 2.5).contains(&along) && across.abs() < HER_ROOM;
        let is_in_the_way = is_near_her && along < distance - 0.3;
        // She is on his right when `across` is positive.
        let swing = if is_in_the_way { ROUND_HER * (across - GUN_HAND).signum() } else { 0.0 };
        let elevation = if is_in_the_way {
            OVER_HER
        } else if kind.flies() {
            // At the near edge, since she may hang under the middle.
            libm::atan2f(chest(kind, target).y - SHOULDER, distance - SAUCER_EDGE)
        } else if is_near_her {
            // Down at an alien that stands before her, so that the line ends at its feet.
            -libm::atan2f(SHOULDER, distance)
        } else {
            0.0
        };
        Self { yaw: yaw_of(way), elevation, swing, is_near_her }
    }
}
