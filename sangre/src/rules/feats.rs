//! Counting the feats that earn a profile its classes and relics.

use crate::{
    data::{Data, Feat, Loot, Stat},
    state::{Card, Event, Expedition, Player, Rank, Seat, SiteKind},
};

impl Expedition {
    /// Counts the feats among the events that have not yet been taken.
    pub(crate) fn count_feats(&mut self) {
        for player in &mut self.players {
            count(player, &self.events, &self.data);
        }
    }
}

/// What the group does counts for each player.
fn count(player: &mut Player, events: &[Event], data: &Data) {
    let is_close =
        player.is_up() && player.body.life < data.mechanics.thresholds.close_call_life.into();
    for (doer, feat, amount) in events.iter().filter_map(|event| feat_in(event, data)) {
        if doer.is_none_or(|doer| doer == player.seat) && (feat != Feat::CloseCalls || is_close) {
            player.tally.note(feat, amount);
        }
    }
    let haste = (player.stats[Stat::AttackSpeed] - 1.0) * 100.0;
    player.tally.note(Feat::AttackSpeed, haste.round() as u32);
}

/// Who did it, if not the whole group, the feat, and how much of it.
fn feat_in(event: &Event, data: &Data) -> Option<(Option<Seat>, Feat, u32)> {
    let (doer, feat) = match *event {
        Event::EnemyHit { damage, .. } => return Some((None, Feat::Blow, damage as u32)),
        Event::EnemyDied { rank: Rank::Altar, .. } => (None, Feat::Altars),
        Event::EnemyDied { rank: Rank::Boss, .. } => (None, Feat::CloseCalls),
        Event::Opened { kind: SiteKind::Prisoner, .. } => (None, Feat::Prisoners),
        Event::Collected { loot: Loot::Flask, .. } => (None, Feat::Flasks),
        Event::Collected { loot: Loot::Chest, seat, .. } => (Some(seat), Feat::Chests),
        Event::Blocked { seat } => (Some(seat), Feat::Blocks),
        Event::AbilityUsed { seat } => (Some(seat), Feat::Abilities),
        Event::Took { seat, card: Card::Evolution { .. } } => (Some(seat), Feat::Evolutions),
        Event::Took { seat, card: Card::Union(_) } => (Some(seat), Feat::Unions),
        Event::Took { seat, card: Card::Perk(id) } if data.perks[id].saint.is_some() => {
            (Some(seat), Feat::Blessings)
        }
        _ => return None,
    };
    Some((doer, feat, 1))
}
