//! The players' choices in menus. Each calls its subsystem, and keeps the checkpoint up to date.

use super::{
    cards::{chests, hands, unions},
    forge::{self, offering},
    player::presence,
};
use crate::state::{Card, Deal, Event, Expedition, Input, Refusal, Seat};

impl Expedition {
    /// Runs the clock of a group's choices, and puts the next choice before whoever has none.
    pub(crate) fn offer_cards(&mut self) {
        let timed = self.players.len() > 1 && self.forge.is_none();
        let limit = timed.then_some(self.data.tuning.group.choice_seconds);
        for seat in self.players.present() {
            if hands::tick(&mut self.players[seat], limit, &self.data, &self.rules, &mut self.rng) {
                let taken = self.take(seat, 0);
                self.world().report_refusal(seat, taken);
            }
        }
    }

    pub(crate) fn take(&mut self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let card = hands::pick(&mut self.players[seat], place, &self.data.tuning.player)?;
        chests::collect_haul(&mut self.players[seat], &self.data);
        self.grant(seat, card);
        self.events.push(Event::Took { seat, card });
        self.checkpoint_forge();
        Ok(())
    }

    /// Gives a player a card.
    pub(crate) fn grant(&mut self, seat: Seat, card: Card) {
        let player = &mut self.players[seat];
        if let Card::Union(id) = card {
            let stall = self.forge.as_mut().map(|stalls| &mut stalls[seat]);
            unions::renumber_slots(player, &mut self.stage, stall, id, &self.data);
        }
        player.take(card, &self.data);
    }

    pub(crate) fn pass(&mut self, seat: Seat) -> Result<(), Refusal> {
        hands::pass(&mut self.players[seat], &self.data.tuning.player)?;
        chests::collect_haul(&mut self.players[seat], &self.data);
        self.checkpoint_forge();
        Ok(())
    }

    pub(crate) fn reroll(&mut self, seat: Seat) -> Result<(), Refusal> {
        hands::reroll(&mut self.players[seat], &self.data, &self.rules, &mut self.rng)
    }

    pub(crate) fn discard(&mut self, seat: Seat, place: u8) -> Result<(), Refusal> {
        hands::discard(&mut self.players[seat], place, &self.data, &self.rules, &mut self.rng)
    }

    pub(crate) fn deal(&mut self, seat: Seat, deal: Deal) -> Result<(), Refusal> {
        let stall = self.forge.as_mut().and_then(|stalls| stalls.get_mut(seat.index()));
        let stall = stall.ok_or(Refusal::NotNow)?;
        forge::deal(stall, &mut self.players[seat], deal, &self.data, &self.rules, &mut self.rng)?;
        self.events.push(Event::Dealt { seat, deal });
        self.descend_if_ready();
        self.checkpoint_forge();
        Ok(())
    }

    /// Gives the Pozo a piece, by its place in [`Self::offerable`].
    pub(crate) fn offer_piece(&mut self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let piece = *self.offerable(seat).get(usize::from(place)).ok_or(Refusal::NotNow)?;
        offering::give(&mut self.players[seat], piece, self.forge.is_some(), &self.data);
        self.events.push(Event::Offered { seat, piece });
        self.checkpoint_forge();
        Ok(())
    }

    /// Applies each seat's `absent` input. The last player cannot leave: that is abandoning.
    pub(super) fn update_presence(&mut self, input: &Input) {
        for seat in self.players.seats() {
            match (self.players[seat].absent, input.0[seat].absent) {
                (false, true) if self.players.extra() > 0 => {
                    presence::leave(
                        &mut self.players,
                        seat,
                        &mut self.stage,
                        &self.data,
                        &mut self.events,
                    );
                    self.descend_if_ready();
                }
                (true, false) => {
                    presence::rejoin(&mut self.players, seat, &self.data, &mut self.events)
                }
                (true, true) | (false, _) => {}
            }
        }
    }
}
