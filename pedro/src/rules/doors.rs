//! Locked doors, which bar the way, and the doors and lifts that lead into the depth.

use glam::{Vec3, vec2};

use super::{Event, Input, Pedro, Run, Status};
use crate::{
    data::DoorKind,
    level::{BarrierKind, Door, Rect, Terrain},
};

/// A key turns from this far away, so that he runs through without stopping.
const KEY_REACH: f32 = 0.5;
/// A door or lift opens from this far to a side, where running to the hall's end leaves him.
const DOOR_REACH: f32 = 0.75;

impl Run {
    pub(super) fn unlock(&mut self, events: &mut Vec<Event>) {
        let is_locked = |index: usize| self.level.barriers[index].kind == BarrierKind::LockedDoor;
        let found = self.terrain().barrier_in(self.pedro.body.area().grown(KEY_REACH), is_locked);
        let was_there = std::mem::replace(&mut self.at_locked_door, found.is_some());
        let Some(index) = found else { return };
        let at = self.level.barriers[index].area.centre();
        if self.keys > 0 {
            self.keys -= 1;
            events.push(Event::Unlocked { at });
            self.open_barrier(index, events);
        } else if !was_there {
            events.push(Event::Locked { at });
        }
    }

    /// The door or lift that he could enter now. An exit takes him at a touch, even in the air.
    pub fn door_at_hand(&self) -> Option<usize> {
        let pedro = &self.pedro;
        self.nearby.doors.iter().copied().find(|&index| {
            let door = &self.level.doors[index];
            let is_ready = (pedro.grounded && !pedro.is_gripped) || door.kind == DoorKind::Exit;
            self.status == Status::Playing && is_ready && self.is_at(door)
        })
    }

    fn is_at(&self, door: &Door) -> bool {
        let (body, aside) = (self.pedro.body.area(), vec2(DOOR_REACH, 0.0));
        let is_beside = || {
            matches!(door.kind, DoorKind::Door | DoorKind::Lift)
                && door.area.overlaps(Rect { min: body.min - aside, max: body.max + aside })
                && self.terrain().is_clear_between(body.centre(), door.area.centre())
        };
        door.area.overlaps(body) || is_beside()
    }

    pub(super) fn enter_door(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.holds_enter &= input.enter;
        let Some(door) = self.door_at_hand() else {
            if input.enter && !self.holds_enter {
                match self.hiding_place() {
                    Some(spot) => self.hide(spot, events),
                    None => self
                        .pedro
                        .drop_through(Terrain { grid: &self.level.grid, opened: &self.opened }),
                }
            }
            return;
        };
        let kind = self.level.doors[door].kind;
        if (input.enter && !self.holds_enter) || kind == DoorKind::Exit {
            self.holds_enter = true;
            self.status = Status::Entering { door, ticks_left: self.tuning.door.walk.0 };
            self.stillness = 0;
            (self.pedro.swing, self.pedro.body.velocity) = (None, Vec3::ZERO);
            events.push(Event::Entered(kind));
        }
    }

    pub(super) fn walk_through_door(&mut self, events: &mut Vec<Event>) {
        match self.status {
            Status::Entering { door, ticks_left: 0 } => self.come_out_beyond(door, events),
            Status::Entering { door, ticks_left } => {
                self.stride_to(door, self.tuning.door.depth, ticks_left);
                self.status = Status::Entering { door, ticks_left: ticks_left - 1 };
            }
            Status::Leaving { door, ticks_left: 0 } => {
                self.pedro.body.velocity = Vec3::ZERO;
                self.status = Status::Playing;
                events.push(Event::Arrived(self.level.doors[door].kind));
            }
            Status::Leaving { door, ticks_left } => {
                self.stride_to(door, 0.0, ticks_left);
                self.status = Status::Leaving { door, ticks_left: ticks_left - 1 };
            }
            _ => {}
        }
    }

    fn stride_to(&mut self, door: usize, depth: f32, ticks_left: u16) {
        let body = &mut self.pedro.body;
        let target = self.level.doors[door].area.foot().extend(depth);
        let stride = (target - body.position) / f32::from(ticks_left);
        body.position = if ticks_left == 1 { target } else { body.position + stride };
        body.velocity = stride / super::DT;
    }

    fn come_out_beyond(&mut self, door: usize, events: &mut Vec<Event>) {
        let Some(door) = self.level.doors[door].to else {
            self.status = Status::Finished;
            return events.push(Event::Finished);
        };
        let foot = self.level.doors[door].area.foot();
        self.pedro = Pedro::new(foot, self.pedro.lives);
        self.safe_floor = foot;
        self.pedro.body.position.z = self.tuning.door.depth;
        let is_walled = self.terrain().hit_x(self.pedro.body.area().shifted(vec2(0.0, -0.1)), 4.0);
        if is_walled.is_some() {
            self.pedro.facing = self.pedro.facing.opposite();
        }
        self.status = Status::Leaving { door, ticks_left: self.tuning.door.walk.0 };
        self.uncover_pedro(events);
        self.survey();
    }
}
