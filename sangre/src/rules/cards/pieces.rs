//! Which equipment is offered, at what quality and with what traits.

use super::decks::{self, Deck};
use crate::{
    data::{Data, Id, Perk, Rarity, Slot},
    math::Rng,
    state::{Card, Piece, Player},
};

/// Every piece, at a quality of `least` or better. One is left out if the same is worn as good.
pub fn deck(player: &Player, least: Rarity, data: &Data, rng: &mut Rng) -> Deck {
    let (tuning, mut cards) = (&data.tuning.gear, Deck::new());
    for (id, perk) in data.perks.iter().filter(|(_, perk)| perk.slot.is_some()) {
        let quality = decks::roll_rarity(&player.stats, &tuning.quality_odds, 0.0, least, rng);
        let outdone = |worn: &Piece| worn.id == id && worn.steps() >= quality as usize;
        if !player.build.gear.iter().any(outdone) {
            let weight = if perk.familiar.is_some() { tuning.familiar_weight } else { 1.0 };
            cards.push((Card::Piece(roll(id, quality, data, rng)), weight));
        }
    }
    cards
}

/// Rare or better: familiars for a player who has none, and sometimes for one who has.
pub fn trophies(player: &Player, data: &Data, rng: &mut Rng) -> Deck {
    let familiars = player.worn(Slot::Familiar, data).is_none()
        || rng.chance(data.tuning.gear.boss_familiar_chance);
    let is_wanted = |piece: &Piece| data.perks[piece.id].familiar.is_some() == familiars;
    let mut cards = deck(player, Rarity::Rare, data, rng);
    cards.retain(|(card, _)| matches!(card, Card::Piece(piece) if is_wanted(piece)));
    cards
}

/// A piece with the traits that its quality calls for, no two alike.
pub fn roll(id: Id<Perk>, quality: Rarity, data: &Data, rng: &mut Rng) -> Piece {
    let mut piece = Piece { quality, ..Piece::plain(id) };
    for place in 0..piece.steps().saturating_sub(1) {
        let fresh = data.traits.iter().filter(|(id, _)| !piece.traits.contains(&Some(*id)));
        piece.traits[place] = rng.weighted(fresh.map(|(id, _)| (id, 1.0)));
    }
    piece
}
