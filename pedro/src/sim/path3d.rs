//! The Path3D system: routes through the plane of play and the corridors behind it.

use glam::{Vec3, vec3};
use serde::Serialize;

use super::zones::ZoneId;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// Someone's place on a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Walker {
    pub direction: Direction,
    pub next: usize,
}

impl Walker {
    /// Heads for the point nearest to `place`.
    pub fn joining(route: &Route, place: Vec3) -> Self {
        Self { direction: Direction::Forwards, next: route.nearest(place) }
    }

    pub fn target<'a>(&self, route: &'a Route) -> &'a PathPoint {
        &route.points[self.next]
    }

    pub fn advance(&mut self, route: &Route) {
        let count = route.points.len();
        let at_end = match self.direction {
            Direction::Forwards => self.next + 1 == count,
            Direction::Backwards => self.next == 0,
        };
        if at_end && !route.is_loop {
            self.reverse();
        }
        self.next = match self.direction {
            Direction::Forwards => (self.next + 1) % count,
            Direction::Backwards => (self.next + count - 1) % count,
        };
    }

    /// Gives up the next point for the one that it came from.
    pub fn turn_back(&mut self, route: &Route) {
        self.reverse();
        self.advance(route);
    }

    fn reverse(&mut self) {
        self.direction = match self.direction {
            Direction::Forwards => Direction::Backwards,
            Direction::Backwards => Direction::Forwards,
        };
    }
}
