//! Equipment: what a piece gives at its quality, and who wears what.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    data::{Data, Effect, Id, Modifier, Perk, Rarity, Slot, Tag, Trait},
    state::Player,
};

/// A piece of equipment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub id: Id<Perk>,
    /// Epic at most.
    pub quality: Rarity,
    /// One on a rare piece, and two on an epic one.
    pub traits: [Option<Id<Trait>>; 2],
    /// Above 0 only for one from the Pozo.
    pub level: u8,
}

impl Piece {
    /// A common piece.
    pub fn plain(id: Id<Perk>) -> Self {
        Self { id, quality: Rarity::Common, traits: [None; 2], level: 0 }
    }

    /// Steps of quality above common, from 0 to 3.
    pub fn steps(self) -> usize {
        (self.quality as usize).min(Rarity::Epic as usize)
    }

    /// Its own modifiers, with the gains grown by its quality and level, and then its traits'.
    pub fn modifiers(self, data: &Data) -> impl Iterator<Item = Modifier> {
        let strength = data.tuning.gear.quality_strength[self.steps()] * self.polish(data);
        let grown = move |&own: &Modifier| if own.is_good() { own.scaled(strength) } else { own };
        let of_traits = self.traits(data).flat_map(|row| &row.modifiers).copied();
        data.perks[self.id].modifiers.iter().map(grown).chain(of_traits)
    }

    pub fn effects(self, data: &Data) -> impl Iterator<Item = &Arc<Effect>> {
        data.perks[self.id].effects.iter().chain(self.traits(data).flat_map(|row| &row.effects))
    }

    /// What a familiar's damage is multiplied by.
    pub fn familiar_strength(self, data: &Data) -> f32 {
        (1.0 + data.tuning.gear.familiar_step * self.steps() as f32) * self.polish(data)
    }

    /// What its level multiplies its gains by.
    fn polish(self, data: &Data) -> f32 {
        1.0 + data.modes.kit.piece_level * f32::from(self.level)
    }

    pub(crate) fn is_valid(self, data: &Data) -> bool {
        data.perks.get(self.id).is_some_and(|perk| perk.slot.is_some())
            && self.traits.into_iter().flatten().all(|id| data.traits.get(id).is_some())
            && self.level <= data.modes.kit.piece_levels
    }

    fn traits(self, data: &Data) -> impl Iterator<Item = &Trait> {
        self.traits.into_iter().flatten().map(|id| &data.traits[id])
    }
}

impl Player {
    pub fn worn(&self, slot: Slot, data: &Data) -> Option<Piece> {
        self.build.gear.iter().copied().find(|piece| data.perks[piece.id].slot == Some(slot))
    }

    pub(crate) fn wear(&mut self, piece: Piece, data: &Data) {
        self.build.gear.retain(|worn| data.perks[worn.id].slot != data.perks[piece.id].slot);
        self.build.gear.push(piece);
    }

    /// How many held weapons have the tag, with what equipment adds to them.
    pub(crate) fn sharing(&self, tag: Tag, data: &Data) -> usize {
        let lent = self.build.gear.iter().filter(|piece| data.perks[piece.id].tags.contains(&tag));
        self.weapons_tagged(tag) + lent.count()
    }
}
