//! Beginning, paying, keeping and ending expeditions.

use shared::host::{Outcome, Request};

use super::{Game, Role};
use crate::{
    data::Mode,
    meta::{Ledger, RunId},
    state::{Contract, Ending, Event, Expedition, Kit, Phase, Plan, Quest, Seat},
};

impl Game {
    /// The latest plan; if that was a contract, with today's in its place.
    pub(super) fn again(&self) -> Plan {
        let quest = match self.plan.quest {
            Quest::Contract(old) => Quest::Contract(Contract::at(old.term, self.clock.set_to)),
            quest => quest,
        };
        self.plan_for(quest, &self.plan)
    }

    pub(crate) fn tutorial(&self) -> Plan {
        Plan { mode: Mode::Tutorial, ..self.home().usual_plan() }
    }

    /// Starts an expedition from a plan that has been checked. An expedition under way is abandoned.
    pub(super) fn start_run(&mut self, plan: Plan, events: &mut Vec<Event>) {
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
        self.seat_companions(&mut plan);
        self.progress.points = self.progress.points.saturating_sub(self.home().cost(plan.quest));
        let seed = match plan.quest {
            Quest::Contract(contract) => contract.seed(),
            Quest::Free
            | Quest::Place(_)
            | Quest::WeaponTrial(_)
            | Quest::ClassTrial(_)
            | Quest::BiomeTrial(_)
            | Quest::Anomaly(_) => self.rng.seed(),
        };
        let overrides = self.overrides.within(&plan, &self.data);
        self.plan = plan.clone();
        let (date, number) =
            (self.progress.changed_at.max(self.clock.set_to), self.progress.expeditions);
        let run_id = RunId::of(&[seed, date as u64, number.into()]);
        self.set_expedition(
            Expedition::new(plan, overrides, seed, self.data.clone()),
            Some(run_id),
        );
    }

    pub(super) fn set_expedition(&mut self, expedition: Expedition, run_id: Option<RunId>) {
        self.ledger = Ledger::open(&self.progress, run_id);
        self.open_companions_ledgers(run_id);
        (self.expedition, self.reward, self.outcome) =
            (Some(expedition), None, Outcome::Unfinished);
        (self.role, self.is_held) = (Role::NEW_RUN, false);
    }

    pub(super) fn abandon(&mut self, events: &mut Vec<Event>) {
        if let Some(expedition) = self.expedition.as_mut().filter(|it| it.results.is_none()) {
            expedition.end(Ending::Abandoned);
            self.take_events(events);
        }
    }

    /// Suspends a solo expedition, and abandons any other.
    pub(super) fn stop_run(&mut self, events: &mut Vec<Event>) {
        self.refuge.close(&mut self.progress.refuge, events);
        if self.can_suspend() {
            self.pay_profile(events);
            self.progress = self.progress_to_save();
            (self.expedition, self.role) = (None, Role::NEW_RUN);
        } else {
            self.abandon(events);
        }
    }

    /// The title suggests the plan just played if it was the player's own choice.
    pub(super) fn return_to_title(&mut self, events: &mut Vec<Event>) {
        self.stop_run(events);
        (self.expedition, self.reward, self.role) = (None, None, Role::NEW_RUN);
        self.unready_companions();
        let alone =
            Plan { heroes: self.plan.heroes[..1].to_vec(), kits: Vec::new(), ..self.plan.clone() };
        let was_chosen = alone.quest == Quest::Free && alone.mode != Mode::Tutorial;
        let is_suggested = was_chosen && self.check_plan(&alone).is_ok();
        self.plan = if is_suggested { alone } else { self.home().usual_plan() };
    }

    /// Carries out `--set start=forge`, once. Returns the events that it caused.
    pub(crate) fn skip_first_stage(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        let is_due = self.phase() == Phase::Stage && !self.role.is_mirror();
        if is_due
            && std::mem::take(&mut self.overrides.starts_at_forge)
            && let Some(expedition) = self.expedition.as_mut().filter(|it| !it.is_last_stage())
        {
            expedition.players.iter_mut().for_each(|player| player.extracted = player.is_up());
            expedition.extract();
            self.take_events(&mut events);
            self.date_progress(&events);
        }
        events
    }

    /// Takes the expedition's events. Each bell is paid at once, so that a crash costs one stage's
    /// reward at most.
    pub(crate) fn take_events(&mut self, events: &mut Vec<Event>) {
        let (locals, is_due) = (self.locals(), self.is_sofa_pay_due());
        let Some(expedition) = &mut self.expedition else { return };
        if !self.role.is_mirror() {
            expedition.count_feats();
        }
        let pays_anyone = |event| locals.clone().any(|local| is_payout(event, local));
        let pays = is_due || expedition.events.iter().any(pays_anyone);
        events.append(&mut expedition.events);
        if pays {
            self.pay_profile(events);
        }
    }

    /// Pays the profile what it is still owed, and keeps the checkpoint in the same save. Companions
    /// are paid with it.
    pub(super) fn pay_profile(&mut self, events: &mut Vec<Event>) {
        self.pay_companions();
        let seat = self.local();
        let Some(expedition) =
            self.expedition.as_ref().filter(|it| seat.index() < it.players.len())
        else {
            return;
        };
        let is_over = expedition.results.is_some();
        if is_over {
            self.outcome = if expedition.is_won() { Outcome::Won } else { Outcome::Lost };
        }
        if self.is_practice_guest() {
            return;
        }
        let achieved = self.ledger.pay(&mut self.progress, expedition, seat);
        let checkpoint = expedition.checkpoint().filter(|_| !self.role.is_mirror());
        let suspended_run = checkpoint.map(|it| self.suspended_run(expedition, it.clone()));
        if suspended_run.is_some() {
            if std::mem::replace(&mut self.role, Role::RESUMABLE) != Role::RESUMABLE {
                self.progress.queue_suspended_run();
            }
            self.progress.suspended_run = suspended_run;
        } else if is_over && self.role == Role::RESUMABLE {
            self.role = Role::NEW_RUN;
            self.progress.drop_suspended_run();
        }
        if is_over {
            self.reward = Some(self.ledger.reward(&self.progress, expedition));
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
