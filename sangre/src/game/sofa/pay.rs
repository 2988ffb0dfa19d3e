//! Paying each companion's profile, from its own seat and by its own ledger.

use super::{Companion, Owner};
use crate::{
    game::Game,
    math::TICKS_PER_SECOND,
    meta::{Ledger, RunId},
    state::{Expedition, Phase, Seat},
};

/// A group's expedition cannot be suspended, so in a stage it is paid this often: a crash then costs
/// no more than these ticks' kills.
const PAY_TICKS: u32 = 20 * TICKS_PER_SECOND;

impl Companion {
    /// The date rises even if the clock was set back.
    pub(super) fn date_progress(&mut self, now: i64) {
        self.progress.changed_at = now.max(self.progress.changed_at.saturating_add(1));
    }
}

impl Game {
    pub(in crate::game) fn open_companions_ledgers(&mut self, run_id: Option<RunId>) {
        for companion in self.sofa.iter_mut().flat_map(|sofa| &mut sofa.companions) {
            (companion.ledger, companion.reward) =
                (Ledger::open(&companion.progress, run_id), None);
        }
    }

    pub(in crate::game) fn is_sofa_pay_due(&self) -> bool {
        let is_due = |it: &Expedition| it.stage.tick > 0 && it.stage.tick.is_multiple_of(PAY_TICKS);
        self.sofa.is_some()
            && self.phase() == Phase::Stage
            && self.expedition.as_ref().is_some_and(is_due)
    }

    /// Pays each what it is still owed.
    pub(in crate::game) fn pay_companions(&mut self) {
        let now = self.now();
        self.for_each_profile(|companion, expedition, seat| {
            companion.ledger.pay(&mut companion.progress, expedition, seat);
            companion.date_progress(now);
            if expedition.results.is_some() {
                companion.reward = Some(companion.ledger.reward(&companion.progress, expedition));
            }
        });
    }

    pub(in crate::game) fn fill_companions_codices(&mut self) {
        self.for_each_profile(|it, expedition, seat| it.progress.codex.meet(expedition, seat));
    }

    fn for_each_profile(&mut self, mut act: impl FnMut(&mut Companion, &Expedition, Seat)) {
        let (Some(sofa), Some(expedition)) = (&mut self.sofa, &self.expedition) else { return };
        for (seat, companion) in expedition.players.seats().skip(1).zip(&mut sofa.companions) {
            if matches!(companion.owner, Owner::Profile(_)) {
                act(companion, expedition, seat);
            }
        }
    }
}
