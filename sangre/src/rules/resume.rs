//! Making a checkpoint between two stages, and going on from one.

use std::sync::Arc;

use crate::{
    data::{Data, Mode},
    state::{Checkpoint, Event, Expedition, Overrides, Plan, Player, Seat},
};

impl Expedition {
    /// The latest one, made at a Forge or on leaving it.
    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        self.checkpoint.as_deref().filter(|_| self.results.is_none())
    }

    /// Goes on from a checkpoint. Of `base`, only what the rules never read is kept.
    pub fn resume(checkpoint: &Checkpoint, base: Plan, data: Arc<Data>) -> Option<Self> {
        let plan = checkpoint.plan(base, &data)?;
        if checkpoint.stage_left() == 0 {
            return Some(Self::new(plan, Overrides::default(), checkpoint.seed(), data));
        }
        let mut this = Self::without_stage(plan, Overrides::default(), checkpoint.seed(), data);
        let mut fresh = this.players[Seat::FIRST].clone();
        // The stage just left lies behind the Forge, and sets its prices.
        this.begin_stage(checkpoint.stage_left());
        let Player { body, mode, .. } = &this.players[Seat::FIRST];
        (fresh.body.at, fresh.body.was, fresh.mode) = (body.at, body.at, mode.clone());
        this.events.clear();
        checkpoint.restore(fresh, &mut this);
        if this.forge.is_some() {
            this.events.extend([
                Event::StageBegan { number: checkpoint.stage_left() },
                Event::ForgeOpened,
            ]);
            this.reseed();
            this.make_checkpoint();
        } else {
            this.descend();
        }
        Some(this)
    }

    /// Called whenever something may have changed at the Forge.
    pub(super) fn checkpoint_forge(&mut self) {
        if self.forge.is_some() {
            self.make_checkpoint();
        }
    }

    pub(super) fn make_checkpoint(&mut self) {
        if let [player] = &self.players[..]
            && self.plan.mode != Mode::Tutorial
        {
            self.checkpoint = Some(Box::new(Checkpoint::of(self, player)));
            self.events.push(Event::Checkpointed);
        }
    }
}
