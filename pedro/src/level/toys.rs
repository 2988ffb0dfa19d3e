//! What changes how Pedro moves, or hurts him. Each is a function of the time alone, so that it
//! costs nothing while he is far away.

use glam::Vec2;

use super::{Rect, Side};
use crate::data::{BossKind, HazardKind, Way};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Toy {
    pub kind: ToyKind,
    pub area: Rect,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ToyKind {
    /// Bounces him this many tiles up, or away if it is taller than it is wide.
    Pad {
        height: f32,
    },
    /// Pulls at his hat.
    Scanner {
        way: Way,
        rhythm: Rhythm,
    },
    /// Holds him to a wall or a ceiling, and slows him on a floor.
    Skin,
    /// Carries him, weightless, and loose objects too.
    Beam {
        way: Way,
        rhythm: Rhythm,
    },
    Tilt {
        sway: Sway,
    },
    /// A gurney that waits to be ridden.
    Ride {
        facing: Side,
    },
    /// A platform that goes this far and comes back.
    Mover {
        travel: Vec2,
        sway: Sway,
    },
    Hazard {
        kind: HazardKind,
        rhythm: Rhythm,
    },
    /// Sweeps its area once he is in it, and captures him.
    Tide {
        way: Way,
        speed: f32,
    },
    Hideout,
    /// Brings out the hats of a race for so many ticks.
    Bell {
        ticks: u16,
    },
}

/// On and off by turns, in ticks. With no time off it is always on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rhythm {
    pub on: u32,
    pub off: u32,
    pub offset: u32,
}

/// There and back, in ticks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sway {
    pub period: u32,
    pub offset: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Arena {
    pub boss: BossKind,
    /// Its bottom edge is the floor.
    pub area: Rect,
    /// The ticks that he then has to reach an exit. Without them, beating the boss ends the level.
    pub escape: Option<u16>,
}

impl Rhythm {
    pub fn is_on(self, time: u32) -> bool {
        self.off == 0 || (time + self.offset) % (self.on + self.off) < self.on
    }

    /// The ticks until it next goes on or off, if it ever does.
    pub fn changes_in(self, time: u32) -> Option<u32> {
        let phase = (self.off > 0).then(|| (time + self.offset) % (self.on + self.off))?;
        Some(if phase < self.on { self.on - phase } else { self.on + self.off - phase })
    }
}

impl Sway {
    /// From 0 to 1 and back, with a rest at each end.
    pub fn at(self, time: f32) -> f32 {
        let turn = ((time + self.offset as f32) / self.period as f32).fract();
        let along = ((1.0 - (2.0 * turn - 1.0).abs()) * 1.2 - 0.1).clamp(0.0, 1.0);
        along * along * (3.0 - 2.0 * along)
    }

    /// From -1, downhill to the left, to 1.
    pub fn lean(self, time: f32) -> f32 {
        2.0 * self.at(time) - 1.0
    }
}

impl Toy {
    pub fn area_at(&self, time: f32) -> Rect {
        match self.kind {
            ToyKind::Mover { travel, sway } => self.area.shifted(travel * sway.at(time)),
            _ => self.area,
        }
    }

    /// All that it ever covers.
    pub fn range(&self) -> Rect {
        let ToyKind::Mover { travel, .. } = self.kind else { return self.area };
        let far = self.area.shifted(travel);
        Rect { min: self.area.min.min(far.min), max: self.area.max.max(far.max) }
    }

    pub fn is_upright(&self) -> bool {
        self.area.size().y > self.area.size().x
    }
}
