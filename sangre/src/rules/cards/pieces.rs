//! Which equipment is offered, at what quality and with what traits.

use super::{cards::Deck, *};

impl Expedition {
    /// Every piece at a quality of `least` or better, but for those no better than the same worn.
    pub(super) fn piece_deck(&mut self, seat: Seat, least: Rarity) -> Deck {
        let (data, mut deck) = (self.data.clone(), Deck::new());
        for (id, perk) in data.perks.iter().filter(|(_, perk)| perk.slot.is_some()) {
            let quality = self.roll_quality(seat, least);
            let outdone = |worn: &Piece| worn.id == id && worn.steps() >= quality as usize;
            if !self.players[seat].gear.iter().any(outdone) {
                let weight =
                    if perk.familiar.is_some() { data.tuning.gear.familiar_weight } else { 1.0 };
                deck.push((Card::Piece(self.forge_piece(id, quality)), weight));
            }
        }
        deck
    }

    /// Rare or better: familiars for a player who has none, and sometimes for one who has.
    pub(super) fn trophy_deck(&mut self, seat: Seat) -> Deck {
        let familiars = self.players[seat].worn(Slot::Familiar, &self.data).is_none()
            || self.dice.chance(self.data.tuning.gear.boss_familiar_chance);
        let mut deck = self.piece_deck(seat, Rarity::Rare);
        deck.retain(|(card, _)| {
            matches!(card, Card::Piece(it) if self.data.perks[it.id].familiar.is_some() == familiars)
        });
        deck
    }

    fn roll_quality(&mut self, seat: Seat, least: Rarity) -> Rarity {
        let odds = self.data.tuning.gear.quality_odds;
        self.roll_among(seat, &odds, 0.0, least)
    }

    /// A piece with the traits that its quality calls for, no two alike.
    pub(in crate::sim) fn forge_piece(&mut self, id: Id<Perk>, quality: Rarity) -> Piece {
        let mut piece = Piece { quality, ..Piece::plain(id) };
        for place in 0..piece.steps().saturating_sub(1) {
            let fresh =
                self.data.traits.iter().filter(|(id, _)| !piece.traits.contains(&Some(*id)));
            piece.traits[place] = self.dice.weighted(fresh.map(|(id, _)| (id, 1.0)));
        }
        piece
    }
}
