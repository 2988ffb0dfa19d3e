//! The prompts of the first trip, and of each kind of ice. Each stays until the player has done what it says,
//! except the saw's.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Event, Input, Motion, Place, Tanks, Working, World};
use crate::{
    data::{Data, IceKind, InclusionKind},
    pool::TICKS_PER_SECOND,
};

/// Melting or vacuuming counts as learnt after this many litres.
const PRACTICE_LITRES: u32 = 250;
/// What a kind of ice asks for is no longer said once only this share of its module is left.
const NAGGING_SHARE: f32 = 0.6;
/// One can do without the saw, so it is only mentioned after this many trips, for this much jet.
const SAW_TRIPS: RangeInclusive<u32> = 3..=4;
const SAW_TICKS: u32 = 10 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lesson {
    Walk,
    Descend,
    Melt,
    Widen,
    Vacuum,
    /// Go on until a tank is at its limit.
    Work,
    Ascend,
    Sell,
    Shop,
    Ice(IceKind),
    Saw,
    /// Taught again with each new one.
    Gadget,
}

impl Lesson {
    pub(crate) const FIRST_TRIP: [Self; 9] = [
        Self::Walk,
        Self::Descend,
        Self::Melt,
        Self::Widen,
        Self::Vacuum,
        Self::Work,
        Self::Ascend,
        Self::Sell,
        Self::Shop,
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let later = IceKind::ALL.map(Self::Ice).into_iter().chain([Self::Gadget, Self::Saw]);
        Self::FIRST_TRIP.into_iter().chain(later)
    }
}

impl World {
    /// The first lesson not yet learnt that can be practised where the player is.
    pub fn lesson(&self, data: &Data) -> Option<Lesson> {
        let is_early = || self.share_left(data) > NAGGING_SHARE;
        let applies = |lesson: Lesson| match (lesson, self.player.place) {
            (Lesson::Walk | Lesson::Descend, Place::Deck) => self.flood.is_none(),
            (Lesson::Sell, Place::Deck) => self.tanks.water > 0,
            (Lesson::Shop, Place::Deck) => self.learnt.contains(&Lesson::Sell),
            (Lesson::Melt, Place::Pool) => self.tanks.hot > 0,
            (Lesson::Vacuum, Place::Pool) => !self.balls.all.is_empty(),
            (Lesson::Widen | Lesson::Work | Lesson::Ascend, Place::Pool) => true,
            (Lesson::Ice(kind), Place::Pool) => self.open_module(data).has(kind) && is_early(),
            (Lesson::Gadget, Place::Pool) => {
                self.belt.held.is_some_and(|it| self.charges(it, data) > 0)
            }
            (Lesson::Saw, Place::Pool) => {
                let sprayed = Tanks::hot_size(&self.stock, data).saturating_sub(self.tanks.hot);
                self.module == 0
                    && SAW_TRIPS.contains(&self.tally.trips)
                    && sprayed < SAW_TICKS
                    && is_early()
            }
            _ => false,
        };
        Lesson::all().find(|&lesson| !self.learnt.contains(&lesson) && applies(lesson))
    }

    pub(super) fn learn(&mut self, input: &Input, data: &Data, events: &[Event]) {
        let happened = |test: fn(&Event) -> bool| events.iter().any(test);
        let is_rising = self.lift.motion == Motion::Raising;
        for lesson in Lesson::all() {
            if self.learnt.contains(&lesson) {
                continue;
            }
            let is_done = match lesson {
                Lesson::Walk => input.walk != [0, 0],
                Lesson::Descend => self.player.place == Place::Riding,
                Lesson::Melt => self.tally.melted >= PRACTICE_LITRES,
                Lesson::Widen => happened(|event| *event == Event::WidthChanged),
                Lesson::Vacuum => self.tanks.water >= PRACTICE_LITRES,
                Lesson::Work => {
                    happened(|e| matches!(e, Event::HotTankEmptied | Event::VacuumTankFilled))
                }
                Lesson::Ascend => is_rising && self.learnt.contains(&Lesson::Work),
                Lesson::Sell => happened(|event| matches!(event, Event::Sold { .. })),
                // Learnt by opening the shop.
                Lesson::Shop => false,
                Lesson::Ice(kind) => self.has_worked(kind, data, events),
                Lesson::Saw => {
                    self.gun.is_thin(data) && happened(|e| matches!(e, Event::CutLoose { .. }))
                }
                Lesson::Gadget => happened(|event| matches!(event, Event::Threw(_))),
            };
            if is_done {
                self.learnt.insert(lesson);
            }
        }
    }

    /// Whether the player has just done what a kind of ice asks for.
    fn has_worked(&self, kind: IceKind, data: &Data, events: &[Event]) -> bool {
        let grain = &self.open_module(data).grain;
        let happened = |test: &dyn Fn(Event) -> bool| events.iter().copied().any(test);
        match kind {
            IceKind::Powder => {
                matches!(self.gun.working, Working::Jet(spray) if grain.powder(spray.point) == 1.0)
                    && self.gun.openness() > 0.8
                    && self.learnt.contains(&Lesson::Sell)
            }
            IceKind::Pockets => happened(&|event| matches!(event, Event::Burst { .. })),
            IceKind::Black => {
                happened(&|event| matches!(event, Event::CutLoose { at } if grain.black(at) > 0.0))
            }
            IceKind::Rime => self.lit(InclusionKind::Heater).next().is_some(),
            IceKind::Dark => {
                self.lit(InclusionKind::Lantern).next().is_some()
                    && self.gun.working == Working::Vacuum
            }
            IceKind::Crystal => !self.rays.is_empty(),
        }
    }
}
