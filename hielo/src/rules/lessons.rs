//! The prompts of the first trip. Each stays until the player has done what it says.

use serde::{Deserialize, Serialize};

use super::{Event, Input, Motion, Place, World};

/// Melting or vacuuming counts as learnt after this many litres.
const PRACTICE_LITRES: u32 = 400;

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
}

impl Lesson {
    pub(crate) const ALL: [Self; 9] = [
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
}

impl World {
    /// The first lesson not yet learnt that can be practised where the player is.
    pub fn lesson(&self) -> Option<Lesson> {
        let applies = |lesson: Lesson| match (lesson, self.player.place) {
            (Lesson::Walk | Lesson::Descend, Place::Deck) => true,
            (Lesson::Sell, Place::Deck) => self.tanks.water > 0,
            (Lesson::Shop, Place::Deck) => self.learnt.contains(&Lesson::Sell),
            (Lesson::Melt, Place::Pool) => self.tanks.hot > 0,
            (Lesson::Vacuum, Place::Pool) => !self.balls.all.is_empty(),
            (Lesson::Widen | Lesson::Work | Lesson::Ascend, Place::Pool) => true,
            _ => false,
        };
        Lesson::ALL.into_iter().find(|&lesson| !self.learnt.contains(&lesson) && applies(lesson))
    }

    pub(super) fn learn(&mut self, input: &Input, events: &[Event]) {
        if self.learnt.len() == Lesson::ALL.len() {
            return;
        }
        let happened = |test: fn(&Event) -> bool| events.iter().any(test);
        let is_rising = self.lift.motion == Motion::Raising;
        for lesson in Lesson::ALL {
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
            };
            if is_done {
                self.learnt.insert(lesson);
            }
        }
    }
}
