//! A guest's game: it is told of an expedition that another machine plays, and pays its own seat.

use shared::host::Request;

use super::{Game, descents::is_payout};
use crate::{
    meta::{Ledger, Outing},
    state::{Event, Expedition, Seat},
};

impl Game {
    /// The seat of the expedition that [`Self::mirror`] will be given, or has been.
    pub fn set_local(&mut self, seat: Seat) {
        self.local = seat;
    }

    /// Shows an expedition without playing it, until the title. Its plan must be sound.
    pub fn mirror(&mut self, expedition: Expedition) {
        let local = self.local;
        self.refuge.close(&mut self.progress.refuge, &mut Vec::new());
        self.take_up(expedition, None);
        (self.is_mirror, self.local) = (true, local);
    }

    pub fn mirror_mut(&mut self) -> Option<&mut Expedition> {
        self.expedition.as_mut().filter(|_| self.is_mirror)
    }

    /// Says which expedition the mirror is of, and saves what this guest needs to come back to it
    /// after a restart.
    pub(crate) fn book_mirror(&mut self, outing: Outing, ticket: u64) -> Event {
        self.ledger = Ledger::open(&self.progress, Some(outing));
        self.progress.ticket = Some(ticket);
        Event::Request(Request::Save)
    }

    /// The host's events, with those of paying this profile after them. The mirror must already
    /// show what they tell of. Hearing one again pays nothing more.
    pub fn take_host_events(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if self.is_mirror && events.iter().any(|event| is_payout(event, self.local)) {
            self.pay_profile(&mut events);
            self.date_progress(&events);
        }
        events
    }

    /// For when the host is lost: ends the expedition as far as the mirror has come, and pays it.
    pub fn end_mirror(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_mirror {
            self.abandon(&mut events);
            self.date_progress(&events);
        }
        events
    }
}
