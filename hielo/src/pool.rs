//! The pool's fixed measures, in metres. Y is up, the deck is at 0, and the lift is at x = z = 0.

use glam::{Vec2, Vec3};

pub const TICKS_PER_SECOND: u32 = 60;
pub(crate) const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Half the pool's size in x and z.
pub const HALF: Vec2 = Vec2::new(5.0, 4.0);
/// The top of the first module: low enough to walk under the bridge.
pub const ICE_TOP: f32 = -2.25;
/// The surface of the full pool.
pub const WATER_LEVEL: f32 = -0.55;
pub const SHAFT_RADIUS: f32 = 0.85;
/// The tank's rail runs along this wall.
pub const RAIL_X: f32 = -HALF.x;
/// The bridge runs from the lift to the deck, along +z.
pub const BRIDGE_HALF_WIDTH: f32 = 0.7;

pub(crate) fn ticks(seconds: f32) -> u32 {
    libm::roundf(seconds * TICKS_PER_SECOND as f32) as u32
}

/// The nearest place to `point` that is `margin` clear of the walls.
pub(crate) fn within_walls(point: Vec3, margin: f32) -> Vec3 {
    let limit = HALF - margin;
    Vec3::new(point.x.clamp(-limit.x, limit.x), point.y, point.z.clamp(-limit.y, limit.y))
}

/// How far a ray that starts in the pool runs before it meets a wall.
pub(crate) fn distance_to_wall(from: Vec3, direction: Vec3) -> f32 {
    let along = |at: f32, step: f32, half: f32| match step.abs() {
        0.0 => f32::INFINITY,
        speed => (half - at * step.signum()) / speed,
    };
    along(from.x, direction.x, HALF.x).min(along(from.z, direction.z, HALF.y)).max(0.0)
}

/// The same vector without its height.
pub(crate) fn level(vector: Vec3) -> Vec3 {
    vector.with_y(0.0)
}
