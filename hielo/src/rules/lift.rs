//! The central lift. Its floor is a grating: the jet and the balls go through it.

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::Event;
use crate::{
    ice::Ice,
    pool::{DT, SHAFT_RADIUS},
};

/// The gap that it leaves over the ice.
const CLEARANCE: f32 = 0.1;
/// How fast it sinks by itself as its shaft is melted.
const SINKING: f32 = 1.2;
/// It takes this long to reach full speed, and to stop.
const RAMP_SECONDS: f32 = 0.4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    #[default]
    AtTop,
    Lowering,
    AtBottom,
    Raising,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Lift {
    pub height: f32,
    pub speed: f32,
    pub motion: Motion,
}

impl Lift {
    /// As low as the ice in the shaft lets it go.
    pub fn lowest(ice: &Ice) -> f32 {
        ice.shaft_top() + CLEARANCE
    }

    pub(crate) fn parked_on(ice: &Ice) -> Self {
        Self { height: Self::lowest(ice), speed: 0.0, motion: Motion::AtBottom }
    }

    pub fn centre(&self) -> Vec3 {
        Vec3::Y * self.height
    }

    pub(crate) fn holds(&self, feet: Vec3) -> bool {
        feet.xz().length() < SHAFT_RADIUS - 0.05 && (-0.15..1.2).contains(&(feet.y - self.height))
    }

    /// Says whether it has just arrived.
    pub(crate) fn step(&mut self, ice: &Ice, top_speed: f32, events: &mut Vec<Event>) -> bool {
        let (goal, arrival) = match self.motion {
            Motion::AtTop => return false,
            Motion::AtBottom => {
                self.height = (self.height - SINKING * DT).max(Self::lowest(ice));
                return false;
            }
            Motion::Lowering => (Self::lowest(ice), Motion::AtBottom),
            Motion::Raising => (0.0, Motion::AtTop),
        };
        let (left, ramp) = ((goal - self.height).abs(), top_speed / RAMP_SECONDS);
        self.speed = (self.speed + ramp * DT).min(top_speed).min((2.0 * ramp * left).sqrt());
        if self.speed * DT < left {
            self.height += (self.speed * DT).copysign(goal - self.height);
            return false;
        }
        *self = Self { height: goal, speed: 0.0, motion: arrival };
        events.push(Event::LiftStopped);
        true
    }
}
