//! Areas on the floor.

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// An area, relative to a place.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Circle {
        radius: f32,
    },
    Ring {
        inner: f32,
        outer: f32,
    },
    /// `half_angle` is in radians, to each side of the unit vector `way`.
    Fan {
        way: Vec2,
        radius: f32,
        half_angle: f32,
    },
    Lane {
        way: Vec2,
        length: f32,
        half_width: f32,
    },
}

impl Shape {
    /// Whether it covers any of a circle whose centre is `offset` from its place.
    pub fn touches(&self, offset: Vec2, size: f32) -> bool {
        let within = |reach: f32| offset.length_squared() <= reach * reach;
        match *self {
            Self::Circle { radius } => within(radius + size),
            Self::Ring { inner, outer } => within(outer + size) && !within((inner - size).max(0.0)),
            Self::Fan { radius, half_angle: std::f32::consts::PI.., .. } => within(radius + size),
            Self::Fan { way, radius, half_angle } => {
                let edge = Vec2::from_angle(half_angle);
                // Folded onto one half of the fan, with `way` as the x axis.
                let local = Vec2::new(offset.dot(way), offset.perp_dot(way).abs());
                let from_edge = local.distance_squared(edge * local.dot(edge).max(0.0));
                within(radius + size)
                    && (edge.perp_dot(local) <= 0.0 || from_edge <= size * size.abs())
            }
            Self::Lane { way, length, half_width } => {
                (-size..=length + size).contains(&offset.dot(way))
                    && offset.perp_dot(way).abs() <= half_width + size
            }
        }
    }

    /// How far from its place it goes.
    pub fn extent(&self) -> f32 {
        match *self {
            Self::Circle { radius } | Self::Fan { radius, .. } => radius,
            Self::Ring { outer, .. } => outer,
            Self::Lane { length, half_width, .. } => length + half_width,
        }
    }
}
