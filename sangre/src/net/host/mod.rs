//! The one machine that plays the expedition, for everyone.

mod door;
mod feed;
mod visitor;
mod walker;

use std::{collections::BTreeMap, time::Duration};

use door::Caller;
use feed::Tidings;
use shared::link::Peer;
use visitor::{Attendance, Visitor};

use super::{Desk, Identity, room};
use crate::{
    game::{Game, Member, Presence, Roster},
    meta::Outing,
    state::{Command, Event, Expedition, Input, Kit, Phase, Plan, Seat},
};

/// With no clock to keep, the host plays at most so many ticks ahead of its slowest guest.
const LEAD: u32 = 8;
/// Between expeditions, a guest who dropped keeps their place for this long.
const SHORT_GRACE: Duration = Duration::from_secs(12);
/// The delays in the roster are renewed this often.
const DELAYS_EVERY: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Host {
    me: Identity,
    callers: BTreeMap<Peer, Caller>,
    visitors: Vec<Visitor>,
    /// How many ticks of expeditions have been played in this room.
    beat: u32,
    outing: Outing,
    ended: Option<Ended>,
    delays_due: Duration,
    /// Whether the next tick takes everyone down.
    pub descends: bool,
}

/// The last expedition, kept until the next for any guest who was away when it ended.
#[derive(Debug)]
struct Ended {
    expedition: Expedition,
    party: Vec<String>,
    beat: u32,
    /// Of those who are not known to have heard of it, by token.
    seats: BTreeMap<u64, Seat>,
}

impl Host {
    pub fn new(me: Identity) -> Self {
        let (callers, visitors, ended, delays_due) = Default::default();
        let outing = Outing::of(&[me.token]);
        Self { me, callers, visitors, beat: 0, outing, ended, delays_due, descends: false }
    }

    /// Whether an expedition should wait for a guest.
    pub fn is_ahead(&self) -> bool {
        let mut seated = self.visitors.iter().filter(|it| it.seat.is_some());
        seated.any(|it| {
            it.is_awaited() || (it.is_here() && self.beat.saturating_sub(it.beat) >= LEAD)
        })
    }

    pub fn is_understood(&self) -> bool {
        self.visitors.iter().all(|visitor| visitor.has_caught_up(self.beat))
    }

    pub fn go_on(&mut self) {
        for visitor in &mut self.visitors {
            if let Attendance::Dropped { awaited, .. } = &mut visitor.attendance {
                *awaited = false;
            }
        }
    }

    pub fn tell_all_details(&mut self, expedition: &Expedition) {
        self.visitors.iter_mut().for_each(|visitor| visitor.tell_all_details(expedition));
    }

    fn is_under_way(&self, game: &Game) -> bool {
        matches!(game.phase(), Phase::Stage | Phase::Forge)
    }

    /// Plays one tick, unless someone is awaited.
    pub fn step(
        &mut self,
        mut input: Input,
        plan: &Plan,
        record: &mut dyn FnMut(&Input),
        desk: &mut Desk,
    ) {
        let is_awaiting = self.visitors.iter().any(Visitor::is_awaited);
        let gives_up = matches!(input.0[0].command, Some(Command::Abandon | Command::Leave));
        if self.is_under_way(desk.game) && is_awaiting && !gives_up {
            return;
        }
        let descends = std::mem::take(&mut self.descends)
            && desk.game.phase() == Phase::Title
            && self.roster(plan, desk).is_ready();
        if descends {
            input.0[0].command = Some(Command::Begin(self.plan_for_all(plan)));
        }
        for visitor in &mut self.visitors {
            if let Some((seat, expedition)) = visitor.seat.zip(desk.game.expedition()) {
                input.0[seat] = visitor.input(&expedition.players[seat]);
            }
        }
        record(&input);
        let events = desk.game.step(&input);
        if descends && desk.game.expedition().is_some() {
            (self.outing, self.ended) = (Outing::of(&[self.me.token, self.beat.into()]), None);
            (1..)
                .zip(&mut self.visitors)
                .for_each(|(seat, visitor)| visitor.take_seat(Seat::new(seat)));
            let members = self.roster(plan, desk).members;
            desk.game.room.party = members.into_iter().map(|member| member.name).collect();
        }
        self.tell(&input, &events, desk);
        // Another's refusal is not for this screen.
        let is_ours =
            |event: &Event| !matches!(event, Event::Refused { seat, .. } if *seat != Seat::FIRST);
        desk.events.extend(events.into_iter().filter(is_ours));
    }

    fn plan_for_all(&self, plan: &Plan) -> Plan {
        let guests = self.visitors.iter();
        Plan {
            heroes: plan.heroes[..1]
                .iter()
                .copied()
                .chain(guests.clone().map(|it| it.hero))
                .collect(),
            kits: [Kit::default()].into_iter().chain(guests.map(|it| it.kit.clone())).collect(),
            ..plan.clone()
        }
    }

    fn tell(&mut self, input: &Input, events: &[Event], desk: &mut Desk) {
        let Some(expedition) = desk.game.expedition() else { return };
        self.beat += 1;
        let commanded = input.0.each_ref().map(|seat| seat.command.is_some());
        let now = Tidings { outing: self.outing, expedition, events, beat: self.beat, commanded };
        for visitor in &mut self.visitors {
            desk.orders.extend(visitor.tell(&now, &desk.game.room.party, desk.now));
        }
        if expedition.results.is_some() && self.ended.is_none() {
            let present = self.visitors.iter().filter(|it| it.attendance != Attendance::Gone);
            let seats = present.filter_map(|it| Some((it.token, it.seat?))).collect();
            let (expedition, party) = (expedition.clone(), desk.game.room.party.clone());
            self.ended = Some(Ended { expedition, party, beat: self.beat, seats });
        }
    }

    fn tell_ending_to_latecomers(&mut self, desk: &mut Desk) {
        let Some(Ended { expedition, party, .. }) = &self.ended else { return };
        let (outing, beat, commanded) = (self.outing, self.beat, Default::default());
        let end = Tidings { outing, expedition, events: &[], beat, commanded };
        for visitor in self.visitors.iter_mut().filter(|visitor| visitor.is_lost) {
            desk.orders.extend(visitor.tell(&end, party, desk.now));
        }
    }

    /// All that goes by the clock rather than by the tick.
    pub fn keep_in_touch(&mut self, plan: &Plan, desk: &mut Desk) {
        self.visitors.iter_mut().for_each(|visitor| visitor.watch(desk));
        if !self.is_under_way(desk.game) {
            self.free_places(desk);
        }
        self.clear_the_doorway(desk);
        self.tell_ending_to_latecomers(desk);
        let mut roster = self.roster(plan, desk);
        if desk.now < self.delays_due {
            let members = roster.members.iter_mut().zip(&desk.game.room.roster.members);
            members.for_each(|(member, old)| member.delay_ms = old.delay_ms);
        } else {
            self.delays_due = desk.now + DELAYS_EVERY;
        }
        for (place, visitor) in (1..).zip(&mut self.visitors) {
            visitor.tell_roster(&roster, place);
            desk.orders.extend(visitor.keep_in_touch(self.beat, desk.now));
        }
        desk.game.room.roster = roster;
    }

    fn free_places(&mut self, desk: &mut Desk) {
        self.go_on();
        if let Some(Ended { seats, beat, .. }) = &mut self.ended {
            let has_heard = |it: &&Visitor| it.is_here() && !it.is_lost && it.beat >= *beat;
            self.visitors.iter().filter(has_heard).for_each(|it| _ = seats.remove(&it.token));
        }
        for visitor in &mut self.visitors {
            if matches!(visitor.attendance, Attendance::Dropped { since, .. } if desk.now >= since + SHORT_GRACE)
            {
                visitor.dismiss(desk);
            }
        }
        self.visitors.retain(|visitor| visitor.attendance != Attendance::Gone);
    }

    fn roster(&self, plan: &Plan, desk: &Desk) -> Roster {
        let (name, hero) = (room::plain_name(&self.me.name), plan.heroes[0]);
        let mut members =
            vec![Member { name, hero, ready: true, delay_ms: 0, presence: Presence::Here }];
        for mut member in self.visitors.iter().map(|visitor| visitor.member(desk.now)) {
            // New profiles all have the same name.
            if members.iter().any(|other| other.name == member.name) {
                member.name = format!("{} {}", member.name, members.len() + 1);
            }
            members.push(member);
        }
        let plan = Plan { heroes: vec![hero], kits: Vec::new(), ..plan.clone() };
        Roster { members, plan: Some(plan), is_under_way: self.is_under_way(desk.game) }
    }
}
