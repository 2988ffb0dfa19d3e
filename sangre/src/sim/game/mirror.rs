//! A guest's game: it is told of an expedition that another machine plays, and pays its own seat.

use super::{descents::is_payday, *};

impl Game {
    /// The seat of the expedition that [`Self::mirror`] will be given, or has been.
    pub fn set_local(&mut self, seat: Seat) {
        self.local = seat;
    }

    /// Shows an expedition without playing it, until the title. Its plan must be sound.
    pub fn mirror(&mut self, expedition: Expedition) {
        let local = self.local;
        self.refuge.close(&mut self.progress.refuge, &mut Vec::new());
        self.take_up(expedition, Takings::default());
        (self.is_mirror, self.local) = (true, local);
    }

    pub fn mirror_mut(&mut self) -> Option<&mut Expedition> {
        self.expedition.as_mut().filter(|_| self.is_mirror)
    }

    /// For a guest who comes back after a restart: what the mirror shows was paid before it.
    pub fn mirror_paid_so_far(&mut self) {
        let mirror = self.expedition.as_ref().filter(|_| self.is_mirror);
        if let Some(expedition) = mirror.filter(|it| self.local < it.players.len()) {
            self.ledger.write_off(expedition, self.local);
        }
    }

    /// The host's events, with those of paying this profile after them. The mirror must already
    /// show what they tell of. Hearing one again pays nothing more.
    pub fn hear_host(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        if self.is_mirror && events.iter().any(|event| is_payday(event, self.local)) {
            self.settle(&mut events);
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
