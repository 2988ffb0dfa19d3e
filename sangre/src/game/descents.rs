//! Beginning, paying, keeping and ending expeditions.

use shared::host::{Outcome, Request};

use super::Game;
use crate::{
    data::Mode,
    meta::{Descent, Ledger, Outing},
    state::{Contract, Ending, Event, Expedition, Kit, Plan, Quest, Refusal, Seat},
};

impl Game {
    /// The stage at which [`Command::Resume`] would go on.
    pub fn resumable(&self) -> Option<u8> {
        let descent = self.progress.descent.as_ref()?;
        Quest::named(&descent.quest, &self.data).map(|_| descent.checkpoint.stage())
    }

    /// Whether leaving the game would end an expedition, as it has no checkpoint to go back to.
    pub fn has_expedition_to_lose(&self) -> bool {
        let counts = self.expedition.as_ref().is_some_and(|it| it.plan.mode != Mode::Tutorial);
        counts && self.is_under_way() && !self.is_kept
    }

    /// The latest plan; if that was a contract, with today's in its place.
    pub(super) fn again(&self) -> Plan {
        let quest = match self.plan.quest {
            Quest::Contract(old) => Quest::Contract(Contract::at(old.term, self.clock.0)),
            quest => quest,
        };
        self.plan_for(quest, &self.plan)
    }

    pub(crate) fn tutorial(&self) -> Plan {
        Plan { mode: Mode::Tutorial, ..self.home().usual_plan() }
    }

    /// Goes down with a plan that has been checked. An expedition under way is abandoned.
    pub(super) fn set_out(&mut self, plan: Plan, events: &mut Vec<Event>) {
        self.abandon(events);
        self.refuge.close(&mut self.progress.refuge, events);
        self.plan = plan;
        let points = self.progress.points;
        self.begin();
        if self.progress.points != points {
            events.push(Event::Request(Request::Save));
        }
    }

    pub(crate) fn begin(&mut self) {
        let mut plan = self.home().shaped(&self.plan);
        plan.kits.resize_with(plan.kits.len().max(1), Kit::default);
        plan.kits[0] = self.kit(plan.heroes[0]);
        self.progress.points = self.progress.points.saturating_sub(self.home().cost(plan.quest));
        let seed = match plan.quest {
            Quest::Contract(contract) => contract.seed(),
            _ => self.rng.seed(),
        };
        let overrides = self.overrides.within(&plan, &self.data);
        self.plan = plan.clone();
        let (date, number) =
            (self.progress.changed_at.max(self.clock.0), self.progress.expeditions);
        let outing = Outing::of(&[seed, date as u64, number.into()]);
        self.take_up(Expedition::new(plan, overrides, seed, self.data.clone()), Some(outing));
    }

    /// A checkpoint that the tables can no longer play is dropped. It has been paid for.
    pub(super) fn resume(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let descent = self.progress.descent.clone().ok_or(Refusal::NotNow)?;
        let quest = Quest::named(&descent.quest, &self.data).ok_or(Refusal::NotNow)?;
        let base = Plan { quest, ..self.plan.clone() };
        let Some(expedition) = Expedition::resume(&descent.checkpoint, base, self.data.clone())
        else {
            self.progress.drop_descent();
            events.push(Event::Request(Request::Save));
            return Err(Refusal::NotNow);
        };
        self.refuge.close(&mut self.progress.refuge, events);
        self.plan = expedition.plan.clone();
        self.take_up(expedition, descent.outing);
        self.ledger.paid = self.ledger.paid.most(&descent.paid);
        self.is_kept = true;
        Ok(())
    }

    pub(super) fn take_up(&mut self, expedition: Expedition, outing: Option<Outing>) {
        self.ledger = Ledger::open(&self.progress, outing);
        (self.expedition, self.reward, self.outcome) =
            (Some(expedition), None, Outcome::Unfinished);
        (self.is_kept, self.is_mirror, self.local) = (false, false, Seat::FIRST);
    }

    pub(super) fn abandon(&mut self, events: &mut Vec<Event>) {
        if let Some(expedition) = self.expedition.as_mut().filter(|it| it.results.is_none()) {
            expedition.end(Ending::Abandoned);
            self.take_events(events);
        }
    }

    /// Stops whatever is being played. An expedition that can be resumed is left so.
    pub(super) fn put_down(&mut self, events: &mut Vec<Event>) {
        self.refuge.close(&mut self.progress.refuge, events);
        if self.is_kept {
            self.pay_profile(events);
            (self.expedition, self.is_kept) = (None, false);
        } else {
            self.abandon(events);
        }
    }

    /// The title suggests the plan just played if it was the player's own choice.
    pub(super) fn go_home(&mut self, events: &mut Vec<Event>) {
        self.put_down(events);
        (self.expedition, self.reward, self.is_mirror, self.local) =
            (None, None, false, Seat::FIRST);
        let alone =
            Plan { heroes: self.plan.heroes[..1].to_vec(), kits: Vec::new(), ..self.plan.clone() };
        let was_chosen = alone.quest == Quest::Free && alone.mode != Mode::Tutorial;
        let is_kept = was_chosen && self.check_plan(&alone).is_ok();
        self.plan = if is_kept { alone } else { self.home().usual_plan() };
    }

    /// Takes the expedition's events. Each bell is paid at once, so that a crash costs one stage's
    /// reward at most.
    pub(crate) fn take_events(&mut self, events: &mut Vec<Event>) {
        let Some(expedition) = &mut self.expedition else { return };
        if !self.is_mirror {
            expedition.count_feats();
        }
        let pays = expedition.events.iter().any(|event| is_payout(event, self.local));
        events.append(&mut expedition.events);
        if pays {
            self.pay_profile(events);
        }
    }

    /// Pays the profile what it is still owed, and keeps the checkpoint in the same save.
    pub(super) fn pay_profile(&mut self, events: &mut Vec<Event>) {
        let Some(expedition) =
            self.expedition.as_ref().filter(|it| self.local.index() < it.players.len())
        else {
            return;
        };
        let achieved = self.ledger.pay(&mut self.progress, expedition, self.local);
        let descent =
            expedition.checkpoint().filter(|_| !self.is_mirror).map(|checkpoint| Descent {
                quest: expedition.plan.quest.name(&self.data),
                outing: self.ledger.outing,
                paid: self.ledger.paid.clone(),
                checkpoint: checkpoint.clone(),
            });
        let is_over = expedition.results.is_some();
        if descent.is_some() {
            if !std::mem::replace(&mut self.is_kept, true) {
                self.progress.queue_descent();
            }
            self.progress.descent = descent;
        } else if is_over && std::mem::take(&mut self.is_kept) {
            self.progress.drop_descent();
        }
        if is_over {
            self.reward = Some(self.ledger.reward(&self.progress, expedition));
            self.outcome = if expedition.is_won() { Outcome::Won } else { Outcome::Lost };
        }
        events.extend(achieved.into_iter().map(Event::Achieved));
        events.push(Event::Request(Request::Save));
    }
}

pub(super) fn is_payout(event: &Event, local: Seat) -> bool {
    match *event {
        Event::Extracted | Event::Ended(_) | Event::Checkpointed => true,
        Event::Offered { seat, .. } => seat == local,
        _ => false,
    }
}
