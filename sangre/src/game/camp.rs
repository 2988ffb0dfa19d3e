//! What is asked and done between expeditions.

use shared::host::Request;

use super::{Clock, Game};
use crate::{
    math::TICKS_PER_SECOND,
    meta::{
        Attempt, Home, Lock,
        refuge::{self, Refuge},
    },
    state::{
        Command, Contract, Event, Hero, Kit, Piece, Plan, ProfileCommand, Quest, Refusal, Seat,
        Term,
    },
};

impl Game {
    pub fn home(&self) -> Home<'_> {
        Home { data: &self.data, progress: &self.progress, unlocked: self.unlocked }
    }

    pub fn refuge(&self) -> &Refuge {
        &self.refuge
    }

    /// Whether this profile's next expedition should be the tutorial.
    pub fn needs_tutorial(&self) -> bool {
        !self.progress.tutored && self.progress.expeditions == 0 && self.resumable().is_none()
    }

    /// The upgrades, sigils and equipment that this profile gives a hero.
    pub fn kit(&self, hero: Hero) -> Kit {
        self.home().kit(hero.class)
    }

    /// The draft, with the choices that the quest fixes overwritten.
    pub fn plan_for(&self, quest: Quest, draft: &Plan) -> Plan {
        self.home().shaped(&Plan { quest, ..draft.clone() })
    }

    /// Why this profile could not lead a plan.
    pub fn check_plan(&self, plan: &Plan) -> Result<(), Refusal> {
        let is_stale = matches!(plan.quest, Quest::Contract(it) if !self.contracts().contains(&it));
        if is_stale || !self.home().shaped(plan).is_valid(&self.data) {
            return Err(Refusal::NotNow);
        }
        match self.lock(plan) {
            None => Ok(()),
            Some(Lock::Points) => Err(Refusal::NoPoints),
            Some(_) => Err(Refusal::Locked),
        }
    }

    /// What this profile has yet to earn for a plan.
    pub fn lock(&self, plan: &Plan) -> Option<Lock> {
        let plan = Some(self.home().shaped(plan)).filter(|plan| plan.is_valid(&self.data))?;
        self.home().lock(&plan)
    }

    /// The daily one and the weekly one.
    pub fn contracts(&self) -> [Contract; 2] {
        Term::ALL.map(|term| Contract::at(term, self.clock.set_to))
    }

    /// The command that sets the clock, if it is a new day or the clock is over a minute slow, as it
    /// is after a pause.
    pub fn tick_clock(&self, now: i64) -> Option<Command> {
        let is_new_day = !self.contracts().contains(&Contract::at(Term::Daily, now));
        let lags = now.saturating_sub(self.now()) > 60;
        (is_new_day || lags).then_some(Command::Home(ProfileCommand::SetClock(now)))
    }

    pub(super) fn now(&self) -> i64 {
        self.clock.set_to.saturating_add((self.clock.ticks_since / TICKS_PER_SECOND).into())
    }

    /// How each of the machine's other profiles has done in a contract, the best first.
    pub fn rivals(&self, contract: Contract) -> Vec<(&str, Attempt)> {
        let mut rivals: Vec<_> =
            self.neighbours.iter().map(|it| (it.name.as_str(), it.attempt(contract))).collect();
        rivals.sort_by_key(|(_, attempt)| std::cmp::Reverse((attempt.won, attempt.stage)));
        rivals
    }

    pub fn neighbour_records(&self) -> impl Iterator<Item = (&str, &refuge::Records)> {
        self.neighbours.iter().map(|it| (it.name.as_str(), &it.refuge))
    }

    /// What the player at this screen could offer to the Pozo now, for [`Command::Offer`].
    pub fn offerable(&self) -> Vec<Piece> {
        self.offerable_by(self.local())
    }

    /// The same for any seat at this screen.
    pub fn offerable_by(&self, seat: Seat) -> Vec<Piece> {
        let may_offer = self.ledger_of(seat).is_some_and(|ledger| !ledger.paid.offered);
        let expedition = self.expedition.as_ref().filter(|_| may_offer);
        expedition.map_or_else(Vec::new, |expedition| expedition.offerable(seat))
    }

    pub fn check_offer(&self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let piece = *self.offerable_by(seat).get(usize::from(place)).ok_or(Refusal::NotNow)?;
        if self.home_of(seat).wants(piece) { Ok(()) } else { Err(Refusal::AtMaximum) }
    }

    pub(super) fn apply_profile_command(
        &mut self,
        action: ProfileCommand,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if let ProfileCommand::SetClock(now) = action {
            self.clock = Clock::at(now);
            return Ok(());
        }
        self.progress = self.home().after_command(action)?;
        events.push(Event::Done(action));
        events.extend(self.progress.achieve(&self.data).into_iter().map(Event::Achieved));
        events.push(Event::Request(Request::Save));
        Ok(())
    }

    /// Dates a progress that is about to be saved. The date rises even if the clock was set back.
    pub(crate) fn date_progress(&mut self, events: &[Event]) {
        if events.contains(&Event::Request(Request::Save)) {
            self.progress.changed_at = self.now().max(self.progress.changed_at.saturating_add(1));
        }
    }
}
