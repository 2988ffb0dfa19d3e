//! The part of the level that is awake, so that a tick costs the same on a map of any size.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::Run;
use crate::level::Rect;

/// Wider than any screen, by more than he can travel between two surveys.
const AWAKE: Vec2 = vec2(22.0, 18.0);
/// What he can touch before the next survey.
const IN_REACH: Vec2 = vec2(9.0, 9.0);
const SURVEY_AFTER: f32 = 5.0;
const SURVEY_EVERY: u32 = 120;
/// A survey looks only at the district, which is redrawn when he has gone this far from its middle.
const DISTRICT: f32 = 60.0;

/// Indices into the level's lists.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Nearby {
    centre: Vec2,
    pub enemies: Vec<usize>,
    pub loose: Vec<usize>,
    pub furniture: Vec<usize>,
    pub pickups: Vec<usize>,
    pub doors: Vec<usize>,
    pub action_zones: Vec<usize>,
    pub toys: Vec<usize>,
}

fn indices<T>(all: &[T], among: Option<&[usize]>, wanted: impl Fn(&T) -> bool) -> Vec<usize> {
    let is_wanted = |&index: &usize| wanted(&all[index]);
    match among {
        Some(among) => among.iter().copied().filter(is_wanted).collect(),
        None => (0..all.len()).filter(is_wanted).collect(),
    }
}

impl Nearby {
    fn distance_to(&self, run: &Run) -> f32 {
        (run.pedro.body.feet() - self.centre).abs().max_element()
    }

    /// What is round Pedro, with `margin` tiles to spare, out of the district or out of everything.
    fn around(run: &Run, margin: f32, among: Option<&Self>) -> Self {
        let (centre, level) = (run.pedro.body.feet(), &run.level);
        let [awake, in_reach] = [AWAKE, IN_REACH].map(|reach| Rect::around(centre, reach + margin));
        let list = |pick: fn(&Self) -> &Vec<usize>| among.map(|all| pick(all).as_slice());
        Self {
            centre,
            enemies: indices(&run.enemies, list(|all| &all.enemies), |it| {
                !it.is_down && awake.contains(it.body.feet())
            }),
            loose: indices(&run.loose, list(|all| &all.loose), |it| awake.contains(it.body.feet())),
            furniture: indices(&level.furniture, list(|all| &all.furniture), |it| {
                awake.contains(it.at)
            }),
            pickups: indices(&level.pickups, list(|all| &all.pickups), |it| {
                in_reach.contains(it.at)
            }),
            doors: indices(&level.doors, list(|all| &all.doors), |it| in_reach.overlaps(it.area)),
            toys: indices(&level.toys, list(|all| &all.toys), |it| awake.overlaps(it.range())),
            action_zones: indices(&level.action_zones, list(|all| &all.action_zones), |it| {
                in_reach.overlaps(*it)
            }),
        }
    }
}

impl Run {
    pub(super) fn survey_if_due(&mut self) {
        if self.nearby.distance_to(self) > SURVEY_AFTER || self.clock.is_multiple_of(SURVEY_EVERY) {
            self.survey();
        }
    }

    pub(super) fn survey(&mut self) {
        // What sleeps does not move, so nothing can come into the district from outside.
        if self.district.as_ref().is_none_or(|district| district.distance_to(self) > DISTRICT) {
            self.district = Some(Arc::new(Nearby::around(self, DISTRICT, None)));
        }
        self.nearby = Arc::new(Nearby::around(self, 0.0, self.district.as_deref()));
    }
}
