//! Lanterns, and what can be seen in the dark.

use glam::Vec2;
use serde::Serialize;

use super::{Event, Night};
use crate::data::{Data, Sky, Ticks};

#[derive(Debug, Clone, Serialize)]
pub struct Lantern {
    pub at: Vec2,
    pub burning: Ticks,
}

impl Lantern {
    pub(super) fn new(at: Vec2) -> Self {
        Self { at, burning: Ticks::ZERO }
    }
}

impl Night {
    /// Whether he can see what stands at a place.
    pub fn is_lit(&self, at: Vec2, data: &Data) -> bool {
        self.sky(data) != Sky::Dark
            || self.cowboys.iter().any(|it| at.distance(it.at) <= data.invasion.lantern.own_radius)
            || self.is_by_lantern(at, data)
    }

    pub(super) fn is_by_lantern(&self, at: Vec2, data: &Data) -> bool {
        let radius = data.invasion.lantern.radius;
        self.lanterns.iter().any(|it| it.burning.is_running() && it.at.distance(at) <= radius)
    }

    /// He lights or refills a lantern by passing it.
    pub(super) fn tend_lanterns(&mut self, data: &Data, events: &mut Vec<Event>) {
        let numbers = &data.invasion.lantern;
        for lantern in &mut self.lanterns {
            lantern.burning.count_down();
            if self.cowboys.iter().any(|it| lantern.at.distance(it.at) <= numbers.touch_radius) {
                if lantern.burning.share_of(numbers.burns) < 0.9 {
                    events.push(Event::Lit { at: lantern.at });
                }
                lantern.burning = numbers.burns;
            }
        }
    }
}
