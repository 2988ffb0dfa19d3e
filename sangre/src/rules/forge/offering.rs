//! Offering a piece of equipment to the Pozo.

use super::*;

impl Expedition {
    /// What a player may offer now: one piece an expedition, after leaving by a bell.
    pub fn offerable(&self, seat: Seat) -> Vec<Piece> {
        let is_time = match &self.results {
            Some(results) => results.ending == Ending::Won,
            None => self.forge.is_some(),
        } && self.plan.mode != Mode::Tutorial;
        let player = self.players.get(seat).filter(|it| it.extracted && it.offered.is_none());
        let found = |player: &Player| {
            player.gear.iter().filter(|piece| !player.kit.gear.contains(piece)).copied().collect()
        };
        player.filter(|_| is_time).map_or_else(Vec::new, found)
    }

    /// By its place in [`Self::offerable`]. At the Forge, the player goes on without it.
    pub(in crate::sim) fn offer_piece(&mut self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let piece = *self.offerable(seat).get(usize::from(place)).ok_or(Refusal::NotNow)?;
        let player = &mut self.players[seat];
        player.offered = Some(piece);
        if self.forge.is_some() {
            player.gear.retain(|&worn| worn != piece);
            player.refresh(&self.data);
        }
        self.events.push(Event::Offered { seat, piece });
        self.keep_forge();
        Ok(())
    }
}
