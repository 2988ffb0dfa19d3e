//! The surface: where one can walk, and its stalls.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::player::RADIUS;
use crate::pool::{BRIDGE_HALF_WIDTH, HALF, SHAFT_RADIUS};

/// The corners of the fenced deck, in x and z.
pub const CORNERS: [Vec2; 2] = [Vec2::new(-10.0, -6.4), Vec2::new(10.0, 9.4)];
pub(crate) const START: Vec3 = Vec3::new(0.0, 0.0, 2.7);
/// The pool's railing stands this far from its edge.
const RAILING: f32 = 0.25;
/// A stall can be used from this close.
const ARM: f32 = 1.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stall {
    /// Buys the water and refills the hot tank.
    Pump,
    Shop,
    Workshop,
    Catalogue,
}

impl Stall {
    pub const ALL: [Self; 4] = [Self::Pump, Self::Shop, Self::Workshop, Self::Catalogue];

    /// The middle of its base. Every stall faces the pool, along -z.
    pub fn centre(self) -> Vec3 {
        let x = match self {
            Self::Pump => 0.0,
            Self::Shop => -3.3,
            Self::Workshop => 5.6,
            Self::Catalogue => -7.7,
        };
        Vec3::new(x, 0.0, 8.2)
    }

    fn half_size(self) -> Vec2 {
        match self {
            Self::Pump => Vec2::new(1.1, 0.9),
            Self::Shop => Vec2::new(1.5, 0.95),
            Self::Workshop => Vec2::new(3.2, 1.4),
            Self::Catalogue => Vec2::new(2.0, 0.7),
        }
    }

    fn distance(self, point: Vec2) -> f32 {
        ((point - self.centre().xz()).abs() - self.half_size()).max(Vec2::ZERO).length()
    }

    pub(crate) fn within_reach(feet: Vec3) -> Option<Self> {
        let distance = |stall: &Self| stall.distance(feet.xz());
        let nearest = Self::ALL.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|stall| distance(stall) < ARM)
    }
}

/// Whether a player can stand at a point of the surface.
pub(crate) fn is_free(point: Vec2) -> bool {
    let fenced = point.clamp(CORNERS[0] + RADIUS, CORNERS[1] - RADIUS) == point;
    let over_pool = point.abs().cmplt(HALF + RAILING + RADIUS).all();
    let on_bridge = point.x.abs() < BRIDGE_HALF_WIDTH - RADIUS && point.y > 0.0;
    let on_lift = point.length() < SHAFT_RADIUS - RADIUS;
    let is_clear = Stall::ALL.iter().all(|stall| stall.distance(point) > RADIUS);
    fenced && is_clear && (!over_pool || on_bridge || on_lift)
}
