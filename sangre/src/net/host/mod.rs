//! The one machine that plays the expedition, for everyone.

mod client;
mod handshake;
mod input_buffer;
mod replicator;
mod throttle;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use client::{Client, ClientState};
use handshake::PeerLimits;
use replicator::HostTick;

use super::{Identity, NetContext, lobby};
use crate::{
    game::{Game, Member, Presence, Roster},
    meta::RunId,
    net::Peer,
    state::{Command, Event, Expedition, Input, Kit, Phase, Plan, Seat},
};

/// In `sim`, the host plays at most so many ticks ahead of its slowest guest.
const LEAD: u32 = 8;
/// Between expeditions, a guest who dropped keeps their place for this long.
const SHORT_GRACE: Duration = Duration::from_secs(12);
/// The delays in the roster are renewed this often.
const DELAYS_EVERY: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Host {
    me: Identity,
    peers: BTreeMap<Peer, PeerLimits>,
    clients: Vec<Client>,
    /// The tickets of all who have been let in, whom the lock does not keep out.
    admitted: BTreeSet<u64>,
    removed: BTreeSet<u64>,
    pub is_locked: bool,
    pub hides_code: bool,
    /// How many ticks of expeditions have been played in this lobby.
    host_tick: u32,
    run_id: RunId,
    ended: Option<Ended>,
    delays_due: Duration,
    /// Whether the next tick starts the expedition.
    pub starts: bool,
}

/// The last expedition, kept until the next for any guest who was away when it ended.
#[derive(Debug)]
struct Ended {
    expedition: Expedition,
    names: Vec<String>,
    host_tick: u32,
    /// The seats of the guests who have not acknowledged the ending, by ticket.
    seats: BTreeMap<u64, Seat>,
}

impl Host {
    pub fn new(me: Identity) -> Self {
        Self {
            run_id: RunId::of(&[me.token]),
            me,
            peers: BTreeMap::new(),
            clients: Vec::new(),
            admitted: BTreeSet::new(),
            removed: BTreeSet::new(),
            is_locked: false,
            hides_code: false,
            host_tick: 0,
            ended: None,
            delays_due: Duration::ZERO,
            starts: false,
        }
    }

    /// Whether an expedition should wait for a guest.
    pub fn is_ahead(&self) -> bool {
        let mut seated = self.clients.iter().filter(|it| it.seat.is_some());
        seated.any(|it| {
            it.is_awaited() || (it.is_here() && self.host_tick.saturating_sub(it.host_tick) >= LEAD)
        })
    }

    pub fn is_fully_acked(&self) -> bool {
        self.clients.iter().all(|client| client.has_caught_up(self.host_tick))
    }

    pub fn stop_waiting(&mut self) {
        for client in &mut self.clients {
            if let ClientState::Dropped { awaited, .. } = &mut client.state {
                *awaited = false;
            }
        }
    }

    pub fn send_all_details(&mut self, expedition: &Expedition) {
        self.clients.iter_mut().for_each(|client| client.send_all_details(expedition));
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
        ctx: &mut NetContext,
    ) {
        let is_awaiting = self.clients.iter().any(Client::is_awaited);
        let gives_up = matches!(input.0[0].command, Some(Command::Abandon | Command::Leave));
        if self.is_under_way(ctx.game) && is_awaiting && !gives_up {
            return;
        }
        let starts = std::mem::take(&mut self.starts)
            && ctx.game.phase() == Phase::Title
            && self.roster(plan, ctx).is_ready();
        if starts {
            input.0[0].command = Some(Command::Begin(self.plan_for_all(plan)));
        }
        for client in &mut self.clients {
            if let Some((seat, expedition)) = client.seat.zip(ctx.game.expedition()) {
                input.0[seat] = client.input(&expedition.players[seat]);
            }
        }
        record(&input);
        let events = ctx.game.step(&input);
        if starts && ctx.game.expedition().is_some() {
            (self.run_id, self.ended) = (RunId::of(&[self.me.token, self.host_tick.into()]), None);
            (1..)
                .zip(&mut self.clients)
                .for_each(|(seat, client)| client.take_seat(Seat::new(seat)));
            let members = self.roster(plan, ctx).members;
            ctx.game.lobby.names = members.into_iter().map(|member| member.name).collect();
        }
        self.replicate(&input, &events, ctx);
        // Another's refusal is not for this screen.
        let is_ours =
            |event: &Event| !matches!(event, Event::Refused { seat, .. } if *seat != Seat::FIRST);
        ctx.events.extend(events.into_iter().filter(is_ours));
    }

    fn plan_for_all(&self, plan: &Plan) -> Plan {
        let guests = self.clients.iter();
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

    fn replicate(&mut self, input: &Input, events: &[Event], ctx: &mut NetContext) {
        let Some(expedition) = ctx.game.expedition() else { return };
        self.host_tick += 1;
        let commanded = input.0.each_ref().map(|seat| seat.command.is_some());
        let now = HostTick {
            run_id: self.run_id,
            expedition,
            events,
            host_tick: self.host_tick,
            commanded,
        };
        for client in &mut self.clients {
            ctx.outbox.extend(client.replicate(&now, &ctx.game.lobby.names, ctx.now));
        }
        if expedition.results.is_some() && self.ended.is_none() {
            let present = self.clients.iter().filter(|it| it.state != ClientState::Gone);
            let seats = present.filter_map(|it| Some((it.ticket, it.seat?))).collect();
            let (expedition, names) = (expedition.clone(), ctx.game.lobby.names.clone());
            self.ended = Some(Ended { expedition, names, host_tick: self.host_tick, seats });
        }
    }

    fn send_ending_to_latecomers(&mut self, ctx: &mut NetContext) {
        let Some(Ended { expedition, names, .. }) = &self.ended else { return };
        let (run_id, host_tick, commanded) = (self.run_id, self.host_tick, Default::default());
        let end = HostTick { run_id, expedition, events: &[], host_tick, commanded };
        for client in self.clients.iter_mut().filter(|client| client.needs_resync) {
            ctx.outbox.extend(client.replicate(&end, names, ctx.now));
        }
    }

    /// Timeouts, the roster and heartbeats, which go by the clock and not by the tick.
    pub fn poll(&mut self, plan: &Plan, ctx: &mut NetContext) {
        self.clients.iter_mut().for_each(|client| client.watch(ctx));
        if !self.is_under_way(ctx.game) {
            self.free_places(ctx);
        }
        self.drop_idle_peers(ctx);
        self.send_ending_to_latecomers(ctx);
        let mut roster = self.roster(plan, ctx);
        if ctx.now < self.delays_due {
            let members = roster.members.iter_mut().zip(&ctx.game.lobby.roster.members);
            members.for_each(|(member, old)| member.delay_ms = old.delay_ms);
        } else {
            self.delays_due = ctx.now + DELAYS_EVERY;
        }
        for (place, client) in (1..).zip(&mut self.clients) {
            client.send_roster(&roster, place);
            ctx.outbox.extend(client.poll(self.host_tick, ctx.now));
        }
        ctx.game.lobby.roster = roster;
    }

    fn free_places(&mut self, ctx: &mut NetContext) {
        self.stop_waiting();
        if let Some(Ended { seats, host_tick, .. }) = &mut self.ended {
            let has_acked =
                |it: &&Client| it.is_here() && !it.needs_resync && it.host_tick >= *host_tick;
            self.clients.iter().filter(has_acked).for_each(|it| _ = seats.remove(&it.ticket));
        }
        for client in &mut self.clients {
            if matches!(client.state, ClientState::Dropped { since, .. } if ctx.now >= since + SHORT_GRACE)
            {
                client.dismiss(ctx);
            }
        }
        self.clients.retain(|client| client.state != ClientState::Gone);
    }

    fn roster(&self, plan: &Plan, ctx: &NetContext) -> Roster {
        let (name, hero) = (lobby::plain_name(&self.me.name), plan.heroes[0]);
        let mut members =
            vec![Member { name, hero, ready: true, delay_ms: 0, presence: Presence::Here }];
        for mut member in self.clients.iter().map(|client| client.member(ctx.now)) {
            // New profiles all have the same name.
            if members.iter().any(|other| other.name == member.name) {
                member.name = format!("{} {}", member.name, members.len() + 1);
            }
            members.push(member);
        }
        let plan = Plan { heroes: vec![hero], kits: Vec::new(), ..plan.clone() };
        Roster {
            members,
            plan: Some(plan),
            is_under_way: self.is_under_way(ctx.game),
            is_locked: self.is_locked,
            hides_code: self.hides_code,
        }
    }
}
