//! Offering a piece of equipment to the Pozo.

use crate::{
    data::Data,
    state::{Piece, Player},
};

/// The pieces found on this expedition, for a player who left by the bell and has offered none.
pub fn offerable(player: &Player) -> Vec<Piece> {
    if !player.extracted || player.wallet.offered.is_some() {
        return Vec::new();
    }
    player
        .build
        .gear
        .iter()
        .filter(|piece| !player.build.kit.gear.contains(piece))
        .copied()
        .collect()
}

/// At the Forge, the player goes on without the piece.
pub fn give(player: &mut Player, piece: Piece, at_forge: bool, data: &Data) {
    player.wallet.offered = Some(piece);
    if at_forge {
        player.build.gear.retain(|&worn| worn != piece);
        player.refresh(data);
    }
}
