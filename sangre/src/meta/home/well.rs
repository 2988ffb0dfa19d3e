//! The Pozo de las Almas: its upgrades, its merchant, its sigils and its equipment.

use super::add;
use crate::{
    data::{Id, Mineral, Perk, Sigil, Slot, WellStep, WellUpgrade},
    meta::{Home, Progress},
    state::{Kit, Piece, ProfileCommand, Refusal, require},
};

/// `amount` is of `mineral`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WellPrice {
    pub ash: u32,
    pub mineral: Mineral,
    pub amount: u32,
}

impl Home<'_> {
    pub fn well_level(self, id: Id<WellUpgrade>) -> u8 {
        let upgrade = &self.data.home.well[id];
        self.progress.well.get(&upgrade.id).map_or(0, |&level| level.min(upgrade.levels))
    }

    /// Of the next level, if there is one.
    pub fn well_price(self, id: Id<WellUpgrade>) -> Option<WellPrice> {
        let (upgrade, tuning) = (&self.data.home.well[id], &self.data.home.well_tuning);
        let next = self.well_level(id);
        (next < upgrade.levels).then(|| WellPrice {
            ash: tuning.ash[usize::from(next)],
            mineral: upgrade.mineral,
            amount: tuning.minerals[usize::from(next)],
        })
    }

    /// Whether it may be carried.
    pub fn has_sigil(self, sigil: Sigil) -> bool {
        self.unlocked || self.owns_sigil(sigil)
    }

    pub(super) fn owns_sigil(self, sigil: Sigil) -> bool {
        Sigil::GIVEN.contains(&sigil) || self.progress.sigils.contains(sigil.key())
    }

    /// In ash.
    pub fn sigil_price(self, sigil: Sigil) -> u32 {
        self.data.sigil(sigil).price
    }

    /// The sigils for the next expedition, oldest first.
    pub fn carried(self) -> Vec<Sigil> {
        let Some(names) = &self.progress.packed.sigils else { return Sigil::GIVEN.to_vec() };
        let find = |name: &String| Sigil::ALL.into_iter().find(|sigil| sigil.key() == name);
        let mut carried = Vec::new();
        for sigil in names.iter().filter_map(find).filter(|&sigil| self.has_sigil(sigil)) {
            pack(&mut carried, sigil, Sigil::CARRIED, |&other| other == sigil);
        }
        carried
    }

    /// The equipment offered to the Pozo, by slot and at the Pozo's level.
    pub fn pieces(self) -> Vec<Piece> {
        let found = self.progress.pieces.iter().filter_map(|saved| saved.find(self.data));
        let level = self.piece_level();
        let mut pieces: Vec<Piece> = found.map(|piece| Piece { level, ..piece }).collect();
        pieces.sort_by_key(|piece| (self.slot(*piece).map(|slot| slot as u8), piece.id.index()));
        pieces
    }

    /// Those of [`Self::pieces`] that go down in the next expedition, oldest first.
    pub fn brought(self) -> Vec<Piece> {
        let pieces = self.pieces();
        let find = |name: &String| pieces.iter().find(|it| self.data.perks[it.id].id == *name);
        let mut brought = Vec::new();
        for &piece in self.progress.packed.pieces.iter().filter_map(find) {
            self.pack_piece(&mut brought, piece);
        }
        brought
    }

    /// What achievements have raised the Pozo's equipment to.
    pub fn piece_level(self) -> u8 {
        let step = u32::from(self.data.home.well_tuning.achievements_per_piece_level);
        (self.achievements().done / step).min(self.data.modes.kit.piece_levels.into()) as u8
    }

    /// Whether the Pozo lacks the piece, or has it only at a lower quality.
    pub fn wants(self, piece: Piece) -> bool {
        !self.pieces().iter().any(|held| held.id == piece.id && held.steps() >= piece.steps())
    }

    fn slot(self, piece: Piece) -> Option<Slot> {
        self.data.perks[piece.id].slot
    }

    fn pack_piece(self, brought: &mut Vec<Piece>, piece: Piece) {
        let most = self.data.home.well_tuning.pieces_brought.into();
        pack(brought, piece, most, |&other| self.slot(other) == self.slot(piece));
    }

    pub(super) fn add_well(self, kit: &mut Kit) {
        for (id, upgrade) in self.data.home.well.iter() {
            match (upgrade.step, self.well_level(id)) {
                (_, 0) => {}
                (WellStep::Stat(step), level) => kit.modifiers.push(step.scaled(level.into())),
                (WellStep::Reroll, level) => kit.rerolls = kit.rerolls.saturating_add(level),
                (WellStep::Discard, level) => kit.discards = kit.discards.saturating_add(level),
            }
        }
    }

    pub(crate) fn check_command(self, action: ProfileCommand) -> Result<(), Refusal> {
        match action {
            ProfileCommand::Raise(id) => {
                self.data.home.well.get(id).ok_or(Refusal::NotNow)?;
                let price = self.well_price(id).ok_or(Refusal::AtMaximum)?;
                require(self.ash() >= price.ash, Refusal::NoAsh)?;
                require(self.minerals(price.mineral) >= price.amount, Refusal::NoMineral)
            }
            ProfileCommand::Trade { give, get } => {
                require(give != get, Refusal::NotNow)?;
                require(self.minerals(give) >= self.data.home.well_tuning.trade, Refusal::NoMineral)
            }
            ProfileCommand::BuySigil(sigil) => {
                require(!self.has_sigil(sigil), Refusal::AtMaximum)?;
                require(self.ash() >= self.sigil_price(sigil), Refusal::NoAsh)
            }
            ProfileCommand::Carry(sigil) => require(self.has_sigil(sigil), Refusal::Locked),
            ProfileCommand::Bring(id) => {
                require(self.pieces().iter().any(|piece| piece.id == id), Refusal::Locked)
            }
            ProfileCommand::See(id) => {
                self.data.home.stories.get(id).ok_or(Refusal::NotNow)?;
                require(self.can_see(id), Refusal::Locked)
            }
            ProfileCommand::SetClock(_) => Ok(()),
        }
    }

    /// The progress as an errand leaves it.
    pub(crate) fn after_command(self, action: ProfileCommand) -> Result<Progress, Refusal> {
        self.check_command(action)?;
        let (data, mut after) = (self.data, self.progress.clone());
        match action {
            ProfileCommand::Raise(id) => {
                let price = self.well_price(id).ok_or(Refusal::AtMaximum)?;
                after.ash -= price.ash;
                *after.stock(price.mineral) -= price.amount;
                after.well.insert(data.home.well[id].id.clone(), self.well_level(id) + 1);
            }
            ProfileCommand::Trade { give, get } => {
                *after.stock(give) -= data.home.well_tuning.trade;
                add(after.stock(get), 1);
            }
            ProfileCommand::BuySigil(sigil) => {
                after.ash -= self.sigil_price(sigil);
                after.sigils.insert(sigil.key().to_owned());
            }
            ProfileCommand::Carry(sigil) => after.packed.sigils = Some(self.toggled_sigil(sigil)),
            ProfileCommand::Bring(id) => after.packed.pieces = self.toggled_piece(id),
            ProfileCommand::See(id) => {
                _ = after.night.scenes.insert(data.home.stories[id].id.clone())
            }
            ProfileCommand::SetClock(_) => {}
        }
        Ok(after)
    }

    fn toggled_sigil(self, sigil: Sigil) -> Vec<String> {
        let mut carried = self.carried();
        if carried.contains(&sigil) {
            carried.retain(|&other| other != sigil);
        } else {
            pack(&mut carried, sigil, Sigil::CARRIED, |_| false);
        }
        carried.into_iter().map(|sigil| sigil.key().to_owned()).collect()
    }

    fn toggled_piece(self, id: Id<Perk>) -> Vec<String> {
        let mut brought = self.brought();
        if brought.iter().any(|piece| piece.id == id) {
            brought.retain(|piece| piece.id != id);
        } else if let Some(piece) = self.pieces().into_iter().find(|piece| piece.id == id) {
            self.pack_piece(&mut brought, piece);
        }
        brought.into_iter().map(|piece| self.data.perks[piece.id].id.clone()).collect()
    }
}

/// Adds an item in place of its rivals, and of the oldest if there would be more than `most`.
fn pack<T>(items: &mut Vec<T>, item: T, most: usize, is_rival: impl Fn(&T) -> bool) {
    items.retain(|other| !is_rival(other));
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}
