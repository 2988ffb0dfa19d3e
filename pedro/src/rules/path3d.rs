//! The Path3D system: how an enemy follows its route.

use glam::Vec3;
use serde::Serialize;

use crate::level::{PathPoint, Route};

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
