//! The ten nights, as `nights.ron` writes them.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Kind, Map, Ticks, Upgrade, within};

/// One of the ten nights, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct NightNumber(u8);

impl NightNumber {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(10);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn previous(self) -> Option<Self> {
        Self::try_from(self.0 - 1).ok()
    }
}

impl TryFrom<u8> for NightNumber {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        within("a night", number, Self::FIRST.0..=Self::LAST.0).map(|()| Self(number))
    }
}

impl From<NightNumber> for u8 {
    fn from(night: NightNumber) -> Self {
        night.0
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightsData {
    pub sound_life: u32,
    pub notice: Ticks,
    pub(super) nights: Vec<NightData>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NightData {
    pub emblem: Kind,
    pub floor: Vec3,
    #[serde(default)]
    pub sky: Sky,
    #[serde(default)]
    pub kit: Vec<Upgrade>,
    pub feat: Feat,
    pub map: Map,
    pub waves: Vec<Vec<Squad>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Sky {
    #[default]
    Clear,
    /// He can shoot only what a lantern lights.
    Dark,
    /// They fall on the girl, who follows him.
    Meteors,
}

/// What a night's third star asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Feat {
    AtLeast(u32, Deed),
    AtMost(u32, Deed),
}

impl Feat {
    pub fn count(self) -> u32 {
        let (Self::AtLeast(count, _) | Self::AtMost(count, _)) = self;
        count
    }

    pub fn deed(self) -> Deed {
        let (Self::AtLeast(_, deed) | Self::AtMost(_, deed)) = self;
        deed
    }

    pub fn is_met_by(self, done: u32) -> bool {
        match self {
            Self::AtLeast(count, _) => done >= count,
            Self::AtMost(count, _) => done <= count,
        }
    }
}

/// Something that a night counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deed {
    /// The girl was hurt.
    Wound,
    /// A runner or the bull ran into cover.
    Crash,
    KegKill,
    /// A saucer carried her for another whole second.
    SecondAloft,
    /// He was knocked down.
    Knockdown,
    /// A mole was brought up before it could bite.
    EarlyStomp,
    /// An alien was shot in a lantern's light.
    LanternKill,
    MeteorKill,
    /// A nest hatched.
    Brood,
    /// One cowboy helped the other up.
    Rescue,
}

/// Aliens that beam in together: after a wait, at an hour of the rim, of a kind, so many.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(from = "(Ticks, f32, Kind, u8)")]
pub struct Squad {
    pub after: Ticks,
    pub hour: f32,
    pub kind: Kind,
    pub count: u8,
}

impl From<(Ticks, f32, Kind, u8)> for Squad {
    fn from((after, hour, kind, count): (Ticks, f32, Kind, u8)) -> Self {
        Self { after, hour, kind, count }
    }
}

impl Squad {
    /// From the centre towards its hour. 12 is the top of the map, and 3 its right.
    pub fn way(&self) -> Vec2 {
        Vec2::from_angle(self.hour / 12.0 * TAU).perp()
    }
}

impl NightsData {
    pub(super) fn check(&self) -> Result<(), String> {
        let count = usize::from(NightNumber::LAST.0);
        within("the number of nights", self.nights.len(), count..=count)?;
        (1..).zip(&self.nights).try_for_each(|(number, night)| {
            night.check().map_err(|cause| format!("in night {number}, {cause}"))
        })
    }
}

impl NightData {
    fn check(&self) -> Result<(), String> {
        self.floor.to_array().into_iter().try_for_each(|it| within("floor", it, 0.0..=1.0))?;
        within("the number of waves", self.waves.len(), 1..=20)?;
        for wave in &self.waves {
            within("the number of squads in a wave", wave.len(), 1..=50)?;
            for squad in wave {
                within("a squad's hour", squad.hour, 0.0..=12.0)?;
                within("a squad's size", squad.count, 1..=20)?;
            }
        }
        Ok(())
    }
}
