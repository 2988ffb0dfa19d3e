//! The part of the level that is awake, so that a tick costs the same on a map of any size.

use glam::{Vec2, vec2};
use serde::Serialize;

use super::{Rect, Run};

/// Wider than any screen, by more than he can travel between two surveys.
const AWAKE: Vec2 = vec2(22.0, 18.0);
/// What he can touch before the next survey.
const IN_REACH: Vec2 = vec2(9.0, 9.0);
const SURVEY_AFTER: f32 = 5.0;
const SURVEY_EVERY: u32 = 120;

/// Indices into the level's lists.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(super) struct Nearby {
    centre: Vec2,
    pub enemies: Vec<usize>,
    pub loose: Vec<usize>,
    pub furniture: Vec<usize>,
    pub pickups: Vec<usize>,
    pub doors: Vec<usize>,
    pub action_zones: Vec<usize>,
}

fn indices<T>(all: &[T], wanted: impl Fn(&T) -> bool) -> Vec<usize> {
    (0..all.len()).filter(|&index| wanted(&all[index])).collect()
}

impl Run {
    pub(super) fn survey_if_due(&mut self) {
        let moved = (self.pedro.body.feet() - self.nearby.centre).abs().max_element();
        if moved > SURVEY_AFTER || self.clock.is_multiple_of(SURVEY_EVERY) {
            self.survey();
        }
    }

    pub(super) fn survey(&mut self) {
        let centre = self.pedro.body.feet();
        let (awake, in_reach) = (Rect::around(centre, AWAKE), Rect::around(centre, IN_REACH));
        let level = &self.level;
        self.nearby = Nearby {
            centre,
            enemies: indices(&self.enemies, |it| !it.is_down && awake.contains(it.body.feet())),
            loose: indices(&self.loose, |it| awake.contains(it.body.feet())),
            furniture: indices(&level.furniture, |it| awake.contains(it.at)),
            pickups: indices(&level.pickups, |it| in_reach.contains(it.at)),
            doors: indices(&level.doors, |it| in_reach.overlaps(it.area)),
            action_zones: indices(&level.action_zones, |it| in_reach.overlaps(*it)),
        };
    }
}
