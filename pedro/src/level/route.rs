//! Routes through the plane of play and the corridors behind it.

use glam::{Vec3, vec3};

use super::ZoneId;

/// A corridor's length in tiles, for comparing distances in Z with those in X and Y.
const CORRIDOR_LENGTH: f32 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PathPoint {
    pub position: Vec3,
    pub zone: ZoneId,
    pub is_corridor_point: bool,
}

/// One point or more.
#[derive(Debug, Clone, PartialEq)]
pub struct Route {
    pub points: Vec<PathPoint>,
    /// Whether the last point leads to the first. Otherwise a walker turns back at each end.
    pub is_loop: bool,
}

impl Route {
    pub fn nearest(&self, place: Vec3) -> usize {
        let distance = |index: &usize| {
            let offset = self.points[*index].position - place;
            (offset * vec3(1.0, 1.0, CORRIDOR_LENGTH)).length_squared()
        };
        (0..self.points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}
