//! A guest's game: it is told of an expedition that another machine plays, and pays its own seat.

use super::{Game, Role, runs::is_payout};
use crate::{
    meta::{Ledger, RunId},
    state::{Event, Expedition, Seat},
};

impl Game {
    /// Shows an expedition from a seat, without running it, until the title. Its plan must be valid.
    pub fn mirror(&mut self, expedition: Expedition, seat: Seat) {
        self.refuge.close(&mut self.progress.refuge, &mut Vec::new());
        self.set_expedition(expedition, None);
        self.role = Role::Mirror { seat };
    }

    /// Whether this is a guest in an expedition whose host skipped ahead or granted something. Such an
    /// expedition pays nothing. The launcher decides the same for the host's own profile.
    pub fn is_practice_guest(&self) -> bool {
        self.role.is_mirror()
            && self.expedition.as_ref().is_some_and(|it| it.overrides.is_practice())
    }

    pub fn mirror_mut(&mut self) -> Option<&mut Expedition> {
        self.expedition.as_mut().filter(|_| self.role.is_mirror())
    }

    /// Says which expedition the mirror is of, so that what it paid before a restart is not paid again.
    pub(crate) fn identify_mirror(&mut self, run_id: RunId) {
        self.ledger = Ledger::open(&self.progress, Some(run_id));
    }

    /// The host's events, with those of paying this profile after them. The mirror must already
    /// show what they tell of. Receiving one again pays nothing more.
    pub fn take_host_events(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if self.role.is_mirror() && events.iter().any(|event| is_payout(event, self.local())) {
            self.pay_profile(&mut events);
            self.date_progress(&events);
        }
        events
    }

    /// For when the host is lost: ends the expedition as far as the mirror has come, and pays it.
    pub fn end_mirror(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.role.is_mirror() {
            self.abandon(&mut events);
            self.date_progress(&events);
        }
        events
    }
}
