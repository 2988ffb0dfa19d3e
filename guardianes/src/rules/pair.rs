//! What changes when two cowboys play: who is aimed at, falls and rescues, and larger waves.

use std::ops::{Index, IndexMut};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Cowboy, Event, Night};
use crate::data::{Data, Deed, Feat, NightNumber, Ticks};

/// How long a fallen cowboy lies, if his partner does not come.
pub const LYING_TIME: Ticks = Ticks(700);
/// His partner must stay this near, for this long.
pub const RESCUE_RADIUS: f32 = 1.8;
pub const RESCUE_TIME: Ticks = Ticks(70);
/// For two, in per cent of what one cowboy meets. Two who share the field do more than twice as much.
const CROWD: u32 = 250;
const HIT_POINTS: u32 = 200;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Players {
    #[default]
    One,
    Two,
}

impl Players {
    pub fn all(self) -> &'static [Who] {
        match self {
            Self::One => &[Who::First],
            Self::Two => &Who::BOTH,
        }
    }

    pub fn is_one(&self) -> bool {
        *self == Self::One
    }

    /// How many enemies come in place of so many.
    pub(super) fn crowd(self, alone: u32) -> u32 {
        self.scaled(alone, CROWD)
    }

    /// Those of a boss, a nest or a saucer, which come in no greater number.
    pub(super) fn hit_points(self, alone: u32) -> u32 {
        self.scaled(alone, HIT_POINTS)
    }

    /// What the night's third star asks.
    pub fn feat(self, number: NightNumber, data: &Data) -> Feat {
        let alone = data.night(number).feat;
        let per_cent = match alone.deed() {
            Deed::Crash | Deed::EarlyStomp | Deed::LanternKill => CROWD,
            Deed::Knockdown => 200,
            // Two have no more kegs or meteors than one.
            Deed::KegKill | Deed::MeteorKill => 140,
            Deed::SecondAloft | Deed::Brood => 120,
            Deed::Wound | Deed::Rescue => 100,
        };
        match alone {
            Feat::AtLeast(count, deed) => Feat::AtLeast(self.scaled(count, per_cent), deed),
            Feat::AtMost(count, deed) => Feat::AtMost(self.scaled(count, per_cent), deed),
        }
    }

    fn scaled(self, alone: u32, per_cent: u32) -> u32 {
        if self.is_one() { alone } else { alone.saturating_mul(per_cent).div_ceil(100) }
    }
}

/// One of the cowboys.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Who {
    #[default]
    First,
    Second,
}

impl Who {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub(super) fn is_first(&self) -> bool {
        *self == Self::First
    }
}

impl Index<Who> for Vec<Cowboy> {
    type Output = Cowboy;

    fn index(&self, who: Who) -> &Cowboy {
        &self.as_slice()[who.index()]
    }
}

impl IndexMut<Who> for Vec<Cowboy> {
    fn index_mut(&mut self, who: Who) -> &mut Cowboy {
        &mut self.as_mut_slice()[who.index()]
    }
}

impl Night {
    pub fn players(&self) -> Players {
        if self.cowboys.len() > 1 { Players::Two } else { Players::One }
    }

    pub fn partner_of(&self, who: Who) -> Option<&Cowboy> {
        self.cowboys.get(who.other().index())
    }

    /// The second starts to the right of the first, as the camera sees them.
    pub fn start_of(&self, who: Who, data: &Data) -> Vec2 {
        let first = self.map(data).map_or(data.cowboy.start, |map| map.cowboy);
        match who {
            Who::First => first,
            Who::Second => self.arena(data).settle(first - Vec2::X * 2.6, data.cowboy.radius),
        }
    }

    /// One who is on his feet comes before one who has fallen.
    pub fn nearest_cowboy(&self, to: Vec2) -> &Cowboy {
        let key = |cowboy: &Cowboy| (cowboy.is_fallen(), cowboy.at.distance_squared(to));
        let first = &self.cowboys[Who::First];
        self.partner_of(Who::First).filter(|second| key(second) < key(first)).unwrap_or(first)
    }

    /// Snipers and bosses take the two in turn, and spare one who has fallen.
    pub(super) fn next_quarry(&mut self) -> Who {
        if let Some(other) = self.partner_of(self.quarry).filter(|it| !it.is_fallen()) {
            self.quarry = other.who;
        }
        self.quarry
    }

    /// A fallen cowboy gets up when his partner has helped him, or when the wave is over.
    pub(super) fn rescue(&mut self, who: Who, data: &Data, events: &mut Vec<Event>) {
        let (cowboy, Some(partner)) = (&self.cowboys[who], self.partner_of(who)) else { return };
        let Some(helped) = cowboy.rescue else { return };
        let is_helped =
            !partner.stunned.is_running() && partner.at.distance(cowboy.at) <= RESCUE_RADIUS;
        let helped = Ticks(if is_helped { helped.0 + 1 } else { helped.0.saturating_sub(1) });
        let is_rescued = helped >= RESCUE_TIME;
        let is_up = is_rescued || !cowboy.stunned.is_running() || self.is_wave_over();
        let cowboy = &mut self.cowboys[who];
        cowboy.rescue = (!is_up).then_some(helped);
        if is_up {
            (cowboy.stunned, cowboy.wary) = (Ticks::ZERO, data.endless.charge.grace);
        }
        if is_rescued {
            self.tally(Deed::Rescue, 1);
            events.push(Event::Rescued(who));
        }
    }

    fn is_wave_over(&self) -> bool {
        self.enemies.is_empty() && self.coming.is_empty()
    }
}
