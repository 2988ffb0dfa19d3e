//! Joining two weapons, and all that must follow when a slot is freed.

use super::*;

impl Expedition {
    /// The unions whose weapons are both held and trained.
    pub(super) fn unions(&self, seat: Seat) -> impl Iterator<Item = Card> {
        let player = &self.players[seat];
        let trained =
            |slot: usize| player.weapons[slot].level >= self.data.tuning.levels.evolution_at;
        let ripe = self.data.unions.iter().filter(move |&(id, _)| {
            player
                .union_slots(id, &self.data)
                .is_some_and(|slots| trained(slots.0) && trained(slots.1))
        });
        ripe.map(|(id, _)| Card::Union(id))
    }

    /// Gives a player a card.
    pub(in crate::sim) fn grant(&mut self, seat: Seat, card: Card) {
        if let Card::Union(id) = card
            && let Some((kept, freed)) = self.players[seat].union_slots(id, &self.data)
        {
            let shift = Shift { kept: kept as u8, freed: freed as u8 };
            self.shift_blows(seat, shift);
            self.shift_cards(seat, shift);
        }
        self.players[seat].take(card, &self.data);
    }

    /// What the freed weapon left about counts for the union from now on.
    fn shift_blows(&mut self, seat: Seat, shift: Shift) {
        let Stage { shots, pools, enemies, allies, .. } = &mut self.stage;
        let sources = (shots.iter_mut().map(|shot| &mut shot.blow.source))
            .chain(pools.iter_mut().map(|pool| &mut pool.blow.source))
            .chain(enemies.iter_mut().map(|enemy| &mut enemy.drive.tormentor))
            .chain(self.players[seat].dash.iter_mut().map(|dash| &mut dash.blow.source));
        for source in sources.filter(|source| source.seat == seat) {
            source.slot = source.slot.map(|slot| shift.of(slot));
        }
        allies.retain_mut(|ally| match &mut ally.bond {
            Bond::Weapon(slot) if ally.owner == seat => shift.keeps(slot),
            _ => true,
        });
    }

    /// Choices and offers for the freed weapon are dropped.
    fn shift_cards(&mut self, seat: Seat, shift: Shift) {
        let keeps = |card: &mut Card| match card {
            Card::Training { slot, .. }
            | Card::Overcharge { slot, .. }
            | Card::Evolution { slot } => shift.keeps(slot),
            _ => true,
        };
        let player = &mut self.players[seat];
        player.owed.retain_mut(|reason| match reason {
            Reason::Overcharge { slot } => shift.keeps(slot),
            _ => true,
        });
        player.discarded.retain_mut(keeps);
        player.account.locked.retain_mut(|offer| keeps(&mut offer.card));
        if let Some(stall) = self.forge.as_mut().map(|stalls| &mut stalls[seat]) {
            stall.offers.retain_mut(|offer| keeps(&mut offer.card));
            stall.altar_served[usize::from(shift.freed)..].rotate_left(1);
            stall.altar_served[WEAPON_SLOTS - 1] = false;
        }
    }
}

/// How slots are numbered once `freed` is gone into `kept`.
#[derive(Clone, Copy)]
struct Shift {
    kept: u8,
    freed: u8,
}

impl Shift {
    fn of(self, slot: u8) -> u8 {
        let slot = if slot == self.freed { self.kept } else { slot };
        slot - u8::from(slot > self.freed)
    }

    /// Renumbers a slot, and says whether its weapon is still there.
    fn keeps(self, slot: &mut u8) -> bool {
        std::mem::replace(slot, self.of(*slot)) != self.freed
    }
}
