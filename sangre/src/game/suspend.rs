//! Leaving a solo expedition at any tick, and coming back to it.

use shared::host::Request;

use super::{Game, Role};
use crate::{
    data::Mode,
    meta::{Progress, SaveState, SuspendedRun},
    state::{Checkpoint, Event, Expedition, Phase, Plan, Quest, Refusal, Seat},
};

impl Game {
    /// The stage at which [`Command::Resume`] would go on.
    pub fn resumable(&self) -> Option<u8> {
        let suspended_run = self.progress.suspended_run.as_ref()?;
        Quest::named(&suspended_run.quest, &self.data).map(|_| suspended_run.checkpoint.stage())
    }

    /// Whether leaving the game would end an expedition, as it does a group's.
    pub fn has_expedition_to_lose(&self) -> bool {
        self.running().is_some() && !self.can_suspend()
    }

    pub(super) fn can_suspend(&self) -> bool {
        !self.role.is_mirror() && self.running().is_some_and(|it| it.players.len() == 1)
    }

    /// The expedition under way, unless it is the tutorial.
    pub(super) fn running(&self) -> Option<&Expedition> {
        self.expedition.as_ref().filter(|it| it.results.is_none() && it.plan.mode != Mode::Tutorial)
    }

    /// Whether a resumed stage stands still until its player moves.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// The progress, with a solo expedition suspended at this very tick. So any save, even the one
    /// made as a phone puts the game to sleep, holds the fight as it stands.
    pub fn progress_to_save(&self) -> Progress {
        let mut progress = self.progress.clone();
        let Some(expedition) = self.running().filter(|_| self.can_suspend()) else {
            return progress;
        };
        let at_start = || Checkpoint::at_start(expedition, &expedition.players[Seat::FIRST]);
        let checkpoint = expedition.checkpoint().cloned().unwrap_or_else(at_start);
        if self.role != Role::RESUMABLE {
            progress.queue_suspended_run();
        }
        let state = SaveState::of(expedition);
        progress.suspended_run =
            Some(SuspendedRun { state, ..self.suspended_run(expedition, checkpoint) });
        progress
    }

    pub(super) fn suspended_run(&self, of: &Expedition, checkpoint: Checkpoint) -> SuspendedRun {
        SuspendedRun {
            quest: of.plan.quest.name(&self.data),
            run_id: self.ledger.run_id,
            paid: self.ledger.paid.clone(),
            checkpoint,
            state: None,
        }
    }

    /// One that no longer fits the data is dropped. Nothing is lost, as it was paid already.
    pub(super) fn resume(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let run = self.progress.suspended_run.clone().ok_or(Refusal::NotNow)?;
        let quest = Quest::named(&run.quest, &self.data).ok_or(Refusal::NotNow)?;
        let exact = run.state.and_then(|state| state.restore(&self.data));
        let exact =
            exact.map(|it| Expedition { checkpoint: Some(run.checkpoint.clone().into()), ..it });
        let is_in_a_fight = exact.as_ref().is_some_and(|it| it.phase() == Phase::Stage);
        let base = Plan { quest, ..self.plan.clone() };
        let Some(expedition) =
            exact.or_else(|| Expedition::resume(&run.checkpoint, base, self.data.clone()))
        else {
            self.progress.drop_suspended_run();
            events.push(Event::Request(Request::Save));
            return Err(Refusal::NotNow);
        };
        self.refuge.close(&mut self.progress.refuge, events);
        self.plan = expedition.plan.clone();
        self.set_expedition(expedition, run.run_id);
        self.ledger.paid = self.ledger.paid.most(&run.paid);
        (self.role, self.is_held) = (Role::RESUMABLE, is_in_a_fight);
        Ok(())
    }
}
