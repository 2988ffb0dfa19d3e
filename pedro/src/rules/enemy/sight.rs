//! What an enemy can see.

use glam::{Vec2, vec2};

use super::{Enemy, Heading, Mood, Surroundings};
use crate::level::{CORRIDOR, Side};

/// Sight along X is a wedge, which widens by this much up and down for each tile.
pub const SIGHT_SPREAD: f32 = 0.17;

impl Enemy {
    pub fn eye(&self) -> Vec2 {
        self.body.feet() - vec2(0.0, 1.15)
    }

    /// The ticks left of its stare out of a corridor, while it stands to stare.
    pub fn looks_away_in(&self) -> Option<u16> {
        let is_staring = self.heading == Heading::Out && self.mood == Mood::Calm;
        (is_staring && self.pause > 0).then_some(self.pause)
    }

    pub(super) fn sees_pedro(&self, around: &Surroundings) -> bool {
        let pedro = &around.pedro.body;
        let in_view = match self.heading {
            Heading::Along(side) => self.body.is_in_front() && self.faces(side, around),
            Heading::Out => self.overlooks(around),
            Heading::In => false,
        };
        // Hiding in a corridor is no use against whoever is walking out of it.
        let shares_corridor = self.heading == Heading::Out
            && (pedro.position.x - self.body.position.x).abs() < 0.5
            && pedro.position.z < self.body.position.z;
        in_view && (pedro.is_in_front() || shares_corridor) && self.has_clear_view(around)
    }

    pub(super) fn has_clear_view(&self, around: &Surroundings) -> bool {
        let area = around.pedro.body.area();
        let head = vec2(area.centre().x, area.min.y + 0.2);
        around.terrain.is_clear_between(self.eye(), head)
    }

    fn faces(&self, side: Side, around: &Surroundings) -> bool {
        let (eye, area) = (self.eye(), around.pedro.body.area());
        let ahead = (area.centre().x - eye.x) * side.sign();
        let spread = 0.4 + ahead * SIGHT_SPREAD;
        (0.0..=around.tuning.breed(self.kind).sight).contains(&ahead)
            && area.max.y > eye.y - spread
            && area.min.y < eye.y + spread
    }

    /// From inside a corridor it watches the mouth: widely at head height, narrowly at the floor.
    fn overlooks(&self, around: &Surroundings) -> bool {
        let watch = &around.tuning.watch;
        let span =
            if around.pedro.roll.is_some() { watch.rolling_span } else { watch.upright_span };
        let offset = around.pedro.body.feet() - self.body.feet();
        offset.x.abs() < span && (-CORRIDOR.y..1.0).contains(&offset.y)
    }
}
