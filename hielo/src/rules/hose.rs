//! The hose, and the tank that follows the player along its rail.

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::Event;
use crate::{
    ice::Ice,
    pool::{DT, HALF, RAIL_X, SHAFT_RADIUS, level},
};

/// How fast a hose stretched past its length draws the player back.
const PULL: f32 = 1.0;
const TANK_SPEED: f32 = 4.5;
const TANK_ROOM: f32 = 1.0;
const RAIL_END: f32 = HALF.y - 0.6;
const MOST_BENDS: usize = 64;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hose {
    /// The tank's place on the rail.
    pub tank_z: f32,
    /// In a cave: where the hose comes in, then each corner that it bends round.
    pub bends: Vec<Vec3>,
    pub is_taut: bool,
}

impl Hose {
    /// The length that reaches `point`, as seen from above.
    pub fn length_to(&self, point: Vec3) -> f32 {
        let way = || self.bends.iter().copied().chain([point]);
        let inside: f32 = way().zip(way().skip(1)).map(|(a, b)| a.xz().distance(b.xz())).sum();
        self.bends.first().unwrap_or(&point).x - RAIL_X + inside
    }

    /// What is left of a step from `feet` once the hose has had its say. The lift's shaft is
    /// always in reach.
    pub(crate) fn restrain(
        &mut self,
        feet: Vec3,
        step: Vec3,
        length: f32,
        events: &mut Vec<Event>,
    ) -> Vec3 {
        let next = feet + step;
        let excess = self.length_to(next) - length;
        let in_shaft = next.xz().length() < SHAFT_RADIUS;
        let was_taut = self.is_taut;
        self.is_taut = !in_shaft && excess > if was_taut { -0.15 } else { 0.0 };
        if self.is_taut && !was_taut {
            events.push(Event::HoseTaut);
        }
        if in_shaft || excess <= 0.0 {
            return step;
        }
        let outward =
            self.bends.last().map_or(Vec3::X, |&bend| level(next - bend).normalize_or_zero());
        step - outward * excess.min(step.dot(outward).max(0.0) + PULL * DT)
    }

    /// Follows a player whose hip went from `before` to `hip`.
    pub(crate) fn follow(&mut self, before: Vec3, hip: Vec3, in_cave: bool, ice: &Ice) {
        match self.bends[..] {
            _ if !in_cave => self.bends.clear(),
            [] => self.bends.push(before),
            [.., earlier, _] if ice.sees(earlier, hip) => drop(self.bends.pop()),
            [.., last] if !ice.sees(last, hip) && self.bends.len() < MOST_BENDS => {
                self.bends.push(before);
            }
            _ => {}
        }
        let goal = self.tank_goal(*self.bends.first().unwrap_or(&hip));
        self.tank_z += ((goal - self.tank_z) * 0.08).clamp(-TANK_SPEED * DT, TANK_SPEED * DT);
    }

    /// The tank keeps abreast of a point, but makes way for a player who comes up to the rail.
    fn tank_goal(&self, point: Vec3) -> f32 {
        let room = (RAIL_X + 2.0 * TANK_ROOM - point.x)
            .clamp(0.0, TANK_ROOM)
            .copysign(self.tank_z - point.z);
        let goal = if (point.z + room).abs() > RAIL_END { point.z - room } else { point.z + room };
        goal.clamp(-RAIL_END, RAIL_END)
    }
}
