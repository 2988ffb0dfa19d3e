//! Replicates the expedition to one guest: what it already has, and what to send next.

use std::{collections::VecDeque, mem, time::Duration};

use super::throttle::Throttle;
use crate::{
    data::Stat,
    math::TICKS_PER_SECOND,
    meta::RunId,
    net::{
        SNAPSHOTS_A_SECOND,
        channel::{ReliableChannel, pack},
        details::{self, Details, ExpeditionDetails},
        message::{Blueprint, HostMessage, MapDelta, RunStart},
        snapshot::{Cue, InputAck, Snapshot, StageStatus, Tables, Viewer},
    },
    state::{Card, Event, Expedition, MAX_PLAYERS, Map, Phase, Seat, Stage},
};

/// So many snapshots are kept, to send the differences from.
const REMEMBERED: usize = 24;
/// On a slow link, each player's details go only once in so many seconds.
const SLOW_DETAILS: u32 = 4;

/// The result of one of the host's ticks.
pub struct HostTick<'a> {
    pub run_id: RunId,
    pub expedition: &'a Expedition,
    pub events: &'a [Event],
    pub host_tick: u32,
    /// The seats that gave a command.
    pub commanded: [bool; MAX_PLAYERS],
}

#[derive(Debug, Default)]
pub struct Replicator {
    /// The stage's number, and its map as the guest has it.
    stage: Option<(u8, Map)>,
    revision: Option<u32>,
    phase: Option<Phase>,
    summary: Vec<u8>,
    cards: [Option<Vec<Card>>; MAX_PLAYERS],
    /// The guest's own speed, which its prediction needs at once.
    speed: f32,
    scene: u32,
    snapshots: u32,
    sent: VecDeque<(u32, Tables)>,
    cues: Vec<Cue>,
    /// The latest snapshot that the guest has.
    seen: Option<u32>,
    throttle: Throttle,
    /// Whether a snapshot has fallen due and not been sent.
    owes_snapshot: bool,
}

impl Replicator {
    /// Starts over, for a guest who knows nothing of the expedition or has missed some of it.
    pub fn begin(
        &mut self,
        now: &HostTick,
        seat: Seat,
        names: &[String],
        channel: &mut ReliableChannel,
    ) {
        let (blueprint, names) = (Blueprint::of(now.expedition), names.to_vec());
        let start =
            RunStart { run_id: now.run_id, blueprint, seat, names, host_tick: now.host_tick };
        channel.send(&HostMessage::Begin(Box::new(start)));
        (self.stage, self.phase) = (None, None);
    }

    /// Called after each message from the guest.
    pub fn receive(&mut self, seen: Option<u32>, clock: Duration) {
        self.seen = self.seen.max(seen);
        seen.into_iter().for_each(|number| self.throttle.acknowledged(number, clock));
    }

    /// What was on its way over the last connection may never have arrived.
    pub fn reconnect(&mut self) {
        (self.seen, self.throttle) = (None, Throttle::default());
    }

    pub fn lacks_stage(&self, stage: &Stage) -> bool {
        self.stage.as_ref().is_none_or(|known| known.0 != stage.number)
    }

    /// Queues the reliable messages of this tick, and returns a snapshot if one is due.
    pub fn replicate(
        &mut self,
        now: &HostTick,
        seat: Seat,
        input_ack: InputAck,
        channel: &mut ReliableChannel,
        clock: Duration,
    ) -> Option<Snapshot> {
        let (expedition, phase) = (now.expedition, now.expedition.phase());
        let is_new_stage = self.lacks_stage(&expedition.stage);
        if is_new_stage {
            self.begin_stage(expedition, channel);
        }
        self.send_map_delta(&expedition.stage.map, channel);
        let mut events = Vec::new();
        for event in now.events.iter().filter(|event| concerns(event, seat)) {
            match Cue::of(event, expedition.stage.tick) {
                Some(cue) => self.cues.push(cue),
                None => events.push(event.clone()),
            }
        }
        let is_turn = self.phase.replace(phase) != Some(phase) || is_new_stage;
        if is_turn {
            self.throttle.forget_in_flight();
        }
        channel.is_thrifty = self.throttle.is_slow();
        if is_turn && phase != Phase::Stage {
            self.sent.clear();
            channel.send(&HostMessage::FinalSnapshot(Box::new(
                self.snapshot(expedition, seat, input_ack),
            )));
        }
        self.send_details(now, seat, is_turn, events, channel);
        self.owes_snapshot |= is_turn || is_snapshot_due(now.host_tick);
        if phase != Phase::Stage || !self.owes_snapshot {
            return None;
        } else if !self.throttle.allows(clock, channel.is_jammed()) {
            self.cues.clear();
            return None;
        }
        self.owes_snapshot = false;
        let snapshot = self.snapshot(expedition, seat, input_ack);
        self.throttle.sent(snapshot.number, clock);
        Some(snapshot)
    }

    fn begin_stage(&mut self, expedition: &Expedition, channel: &mut ReliableChannel) {
        let number = expedition.stage.number;
        let built = Blueprint::of(expedition).build(number, &expedition.data);
        (self.stage, self.revision) = (Some((number, built.stage.map)), None);
        self.scene += 1;
        self.sent.clear();
        self.cues.clear();
        channel.send(&HostMessage::Stage { number, scene: self.scene });
    }

    fn send_map_delta(&mut self, map: &Map, channel: &mut ReliableChannel) {
        let is_stale = self.revision.replace(map.revision) != Some(map.revision);
        let Some((_, known)) = self.stage.as_mut().filter(|_| is_stale) else { return };
        let map_delta = MapDelta::between(known, map);
        if !map_delta.is_empty() {
            map_delta.apply(known);
            channel.send(&HostMessage::MapDelta(map_delta));
        }
    }

    /// Each player's details go once a second, and at once when they choose or buy something.
    fn send_details(
        &mut self,
        now: &HostTick,
        seat: Seat,
        all: bool,
        events: Vec<Event>,
        channel: &mut ReliableChannel,
    ) {
        let mut stale = now.commanded.map(|commanded| commanded || all);
        let period = TICKS_PER_SECOND * if self.throttle.is_slow() { SLOW_DETAILS } else { 1 };
        let speed = now.expedition.players[seat].stats[Stat::Speed];
        stale[seat] |= mem::replace(&mut self.speed, speed) != speed;
        for (other, player) in now.expedition.players.iter().map(|player| (player.seat, player)) {
            let cards = player.cards.choice.as_ref().map(|choice| &choice.cards);
            let turn = now.host_tick + other.index() as u32 * period / MAX_PLAYERS as u32;
            stale[other] |= turn.is_multiple_of(period)
                || self.cards[other].as_ref() != cards
                || events.iter().any(|it| matches!(it, Event::Took { seat, .. } if *seat == other));
            if stale[other] {
                self.cards[other] = cards.cloned();
            }
        }
        let summary = pack(&ExpeditionDetails::of(now.expedition).urgent());
        let is_same = mem::replace(&mut self.summary, summary) == self.summary;
        if is_same && events.is_empty() && !stale.contains(&true) {
            return;
        }
        let details = Details::of(now.expedition, |seat| stale[seat]);
        let details = Details { events, answers: now.commanded[seat], ..details };
        channel.send(&HostMessage::Details(Box::new(details)));
    }

    fn snapshot(&mut self, expedition: &Expedition, seat: Seat, input_ack: InputAck) -> Snapshot {
        let viewer = Viewer { tick: expedition.stage.tick, at: expedition.players[seat].body.at };
        let (tables, nothing) = (Tables::of(&expedition.stage, &viewer), Tables::default());
        let base = self.sent.iter().find(|sent| Some(sent.0) == self.seen);
        self.snapshots += 1;
        let sent = Snapshot {
            scene: self.scene,
            number: self.snapshots,
            base: base.map(|base| base.0),
            tick: viewer.tick,
            input_ack,
            status: StageStatus::of(expedition),
            words: tables.write(
                base.map_or(&nothing, |it| &it.1),
                mem::take(&mut self.cues),
                &viewer,
            ),
        };
        self.sent.push_back((self.snapshots, tables));
        self.sent.drain(..self.sent.len().saturating_sub(REMEMBERED));
        sent
    }
}

pub fn is_snapshot_due(host_tick: u32) -> bool {
    (host_tick % TICKS_PER_SECOND * SNAPSHOTS_A_SECOND) % TICKS_PER_SECOND < SNAPSHOTS_A_SECOND
}

/// Whether a guest is sent an event. It raises `StageBegan` itself, once it has built the map.
fn concerns(event: &Event, guest: Seat) -> bool {
    match *event {
        Event::Refused { seat, .. } => seat == guest,
        Event::StageBegan { .. } => false,
        _ => details::is_public(event),
    }
}
