//! The laziest plan: take the shortest route, attack all the time, and jump or roll when blocked.

use glam::vec2;

use super::goal::{Aim, Goal};
use crate::{
    level::{Rect, Toy, ToyKind},
    rules::{Input, Pedro, Run},
};

/// It looks at the route again this often, in ticks, and this many cells ahead.
const RETHINK: u32 = 120;
const FORESIGHT: usize = 12;
/// A thumb presses about eight times a second.
const PRESS_EVERY: u32 = 7;

#[derive(Default)]
pub struct Masher {
    goal: Option<Goal>,
    way: i8,
}

impl Masher {
    pub fn input(&mut self, run: &Run) -> Input {
        if run.clock.is_multiple_of(RETHINK) || self.goal.as_ref().is_some_and(|it| it.is_met(run))
        {
            self.goal = Goal::choose(Aim::Exit, run);
        }
        let (pedro, grid, terrain) = (&run.pedro, &run.level.grid, run.terrain());
        let (feet, area) = (pedro.body.feet(), pedro.body.area());
        let route = self.goal.iter().flat_map(|goal| goal.field.route(grid, feet));
        let route: Vec<_> = route.take(FORESIGHT).collect();
        let steps = || route.windows(2).map(|pair| pair[1] - pair[0]);
        let [climbs, drops] = [-1, 1].map(|way| steps().next().is_some_and(|step| step.y == way));
        let boss = run.boss.as_ref().filter(|_| route.len() < 2);
        let towards = boss.map(|boss| (boss.body.position.x - feet.x).signum() as i32);
        if let Some(way) = towards.or(steps().map(|step| step.x).find(|&way| way != 0)) {
            self.way = way as i8;
        }
        let ahead = f32::from(self.way);
        let is_walled = terrain.hit_x(area, ahead * 0.3).is_some();
        let fits_rolled = terrain.hit_x(Rect::standing(feet, Pedro::ROLLED_UP), ahead).is_none();
        // A pit blocks the way as a wall does.
        let brink = Rect::around(feet + vec2(ahead, 1.0), vec2(0.5, 3.0));
        let is_hazard =
            |toy: &Toy| matches!(toy.kind, ToyKind::Hazard { .. }) && toy.area.overlaps(brink);
        let is_at_gap = !terrain.has_floor_at(feet + vec2(ahead * 0.3, 0.0))
            && run.toys_nearby().any(is_hazard);
        let rolls = is_walled && fits_rolled && pedro.grounded;
        let jumps = if pedro.grounded {
            !rolls && (is_walled || climbs || is_at_gap)
        } else {
            is_walled && climbs && pedro.body.velocity.y >= 0.0
        };
        let is_over_drop = drops && terrain.has_floor_at(feet);
        Input {
            run: self.way,
            hold_jump: true,
            jump: jumps,
            attack: run.clock.is_multiple_of(PRESS_EVERY),
            roll: rolls,
            enter: is_over_drop
                || (route.len() < 3 && run.door_at_hand().is_some() && run.clock.is_multiple_of(2)),
            ..Input::default()
        }
    }
}
