//! His five attacks.

use glam::vec2;
use serde::Serialize;

use super::Pedro;
use crate::{data::Tuning, level::Rect, rules::Event};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Blow {
    /// Standing.
    Punch,
    /// Running.
    Charge,
    /// Rolling.
    Sweep,
    /// Rising.
    Uppercut,
    /// Falling.
    Stomp,
}

/// A blow under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Swing {
    pub blow: Blow,
    pub age: u16,
    /// It has already hit something that it cannot harm, which clangs only once.
    pub(in crate::rules) has_clanged: bool,
    /// It has done some harm, so that the next may follow at once.
    pub(in crate::rules) has_hit: bool,
}

impl Pedro {
    pub(super) fn attack(&mut self, run: f32, tuning: &Tuning, events: &mut Vec<Event>) {
        let fitting = self.fitting_blow(run);
        if let Some(swing) = &mut self.swing {
            swing.age += 1;
            // A blow follows him off the ground, over the top of a jump and into a roll.
            if !matches!((swing.blow, fitting), (Blow::Charge, Blow::Punch) | (_, Blow::Uppercut)) {
                swing.blow = fitting;
            }
            if swing.age >= tuning.blows.lasts.0 {
                if !swing.has_hit {
                    self.recovery = tuning.toys.timing.miss.0;
                    events.push(Event::Missed);
                }
                self.swing = None;
                self.swing_rest = tuning.blows.rest.0;
            }
        }
        // A fresh press in the second half of a blow that hit starts the next, with no gap.
        let is_free =
            self.swing.is_none_or(|swing| swing.has_hit && swing.age * 2 > tuning.blows.lasts.0);
        if is_free && self.wants.attack > 0 && self.swing_rest + self.recovery + self.stun == 0 {
            self.wants.attack = 0;
            self.swing = Some(Swing { blow: fitting, age: 0, has_clanged: false, has_hit: false });
            events.push(Event::Swung(fitting));
        }
    }

    fn fitting_blow(&self, run: f32) -> Blow {
        match self.grounded {
            _ if self.roll.is_some() => Blow::Sweep,
            true if run == 0.0 => Blow::Punch,
            true => Blow::Charge,
            false if self.body.velocity.y < 0.0 => Blow::Uppercut,
            false => Blow::Stomp,
        }
    }

    /// What his blow reaches now.
    pub fn reach(&self, tuning: &Tuning) -> Option<Rect> {
        let blows = &tuning.blows;
        let reach = match self.swing?.blow {
            Blow::Punch => blows.punch,
            Blow::Charge => blows.charge,
            Blow::Sweep => blows.sweep,
            Blow::Uppercut => blows.uppercut,
            Blow::Stomp => blows.stomp,
        };
        let (feet, ahead) = (self.body.feet(), self.facing.sign());
        let behind_and_below = feet + vec2(-reach.x.0 * ahead, reach.y.0);
        Some(Rect::between(behind_and_below, feet + vec2(reach.x.1 * ahead, -reach.y.1)))
    }
}
