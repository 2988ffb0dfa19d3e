//! Joining two weapons, and all that must follow when a slot is freed.

use crate::{
    data::{Data, Id, Union},
    state::{Bond, Card, Player, Reason, Stage, Stall, WEAPON_SLOTS},
};

/// The unions whose weapons are both held and trained.
pub fn ready(player: &Player, data: &Data) -> impl Iterator<Item = Card> {
    let trained = |slot: usize| player.build.weapons[slot].level >= data.tuning.levels.evolution_at;
    let possible = data.unions.iter().filter(move |&(id, _)| {
        player
            .union_slots(id, data)
            .is_some_and(|(first, second)| trained(first) && trained(second))
    });
    possible.map(|(id, _)| Card::Union(id))
}

/// Before a union is taken: updates everything that names one of the player's weapons by its slot.
pub fn renumber_slots(
    player: &mut Player,
    stage: &mut Stage,
    stall: Option<&mut Stall>,
    union: Id<Union>,
    data: &Data,
) {
    let Some((kept, freed)) = player.union_slots(union, data) else { return };
    let shift = SlotShift { kept: kept as u8, freed: freed as u8 };
    shift_blows(player, stage, shift);
    player.cards.owed.retain_mut(|reason| {
        if let Reason::Overcharge { slot } = reason { shift.keeps(slot) } else { true }
    });
    player.cards.discarded.retain_mut(|card| shift.keeps_card(card));
    player.wallet.forge.locked.retain_mut(|offer| shift.keeps_card(&mut offer.card));
    if let Some(stall) = stall {
        stall.offers.retain_mut(|offer| shift.keeps_card(&mut offer.card));
        stall.altar_served[freed..].rotate_left(1);
        stall.altar_served[WEAPON_SLOTS - 1] = false;
    }
}

/// The freed weapon's shots, pools and statuses count for the union from now on. Its allies go.
fn shift_blows(player: &mut Player, stage: &mut Stage, shift: SlotShift) {
    let (seat, Stage { shots, pools, enemies, allies, .. }) = (player.seat, stage);
    let sources = (shots.iter_mut().map(|shot| &mut shot.blow.source))
        .chain(pools.iter_mut().map(|pool| &mut pool.blow.source))
        .chain(enemies.iter_mut().map(|enemy| &mut enemy.ai.afflicted_by))
        .chain(player.body.dash.iter_mut().map(|dash| &mut dash.blow.source));
    for source in sources.filter(|source| source.seat == seat) {
        source.slot = source.slot.map(|slot| shift.of(slot));
    }
    allies.retain_mut(|ally| match &mut ally.bond {
        Bond::Weapon(slot) if ally.owner == seat => shift.keeps(slot),
        Bond::Weapon(_) | Bond::Called | Bond::Familiar => true,
    });
}

/// How slots are numbered once `freed` is gone into `kept`.
#[derive(Clone, Copy)]
struct SlotShift {
    kept: u8,
    freed: u8,
}

impl SlotShift {
    fn of(self, slot: u8) -> u8 {
        let slot = if slot == self.freed { self.kept } else { slot };
        slot - u8::from(slot > self.freed)
    }

    /// Renumbers a slot, and says whether its weapon is still there.
    fn keeps(self, slot: &mut u8) -> bool {
        std::mem::replace(slot, self.of(*slot)) != self.freed
    }

    /// The same for the slot that a card names, if it names one.
    fn keeps_card(self, card: &mut Card) -> bool {
        match card {
            Card::Training { slot, .. }
            | Card::Overcharge { slot, .. }
            | Card::Evolution { slot } => self.keeps(slot),
            Card::Upgrade(..)
            | Card::Weapon(_)
            | Card::Union(_)
            | Card::Perk(_)
            | Card::Piece(_)
            | Card::Gold(_) => true,
        }
    }
}
