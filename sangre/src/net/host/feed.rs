//! What one guest has been told of the expedition, and what is yet to be told.

use std::{collections::VecDeque, mem};

use crate::{
    data::Stat,
    math::TICKS_PER_SECOND,
    meta::Outing,
    net::{
        SNAPSHOTS_A_SECOND,
        details::{self, Details, ExpeditionDetails},
        line::{ReliableChannel, pack},
        message::{Beginning, Blueprint, Letter, Walls},
        snapshot::{Cue, Footing, Gauges, Sent, Tables, Viewer},
    },
    state::{Card, Event, Expedition, MAX_PLAYERS, Map, Phase, Seat, Stage},
};

/// So many snapshots are kept, to send the differences from.
const REMEMBERED: usize = 24;

/// One tick of the host's, as a guest is to hear of it.
pub struct Tidings<'a> {
    pub outing: Outing,
    pub expedition: &'a Expedition,
    pub events: &'a [Event],
    pub beat: u32,
    /// The seats that gave a command.
    pub commanded: [bool; MAX_PLAYERS],
}

#[derive(Debug, Default)]
pub struct Feed {
    /// The stage's number, and its map as the guest has it.
    stage: Option<(u8, Map)>,
    revision: Option<u32>,
    phase: Option<Phase>,
    ledger: Vec<u8>,
    cards: [Option<Vec<Card>>; MAX_PLAYERS],
    /// The guest's own, which they walk by.
    speed: f32,
    scene: u32,
    snapshots: u32,
    sent: VecDeque<(u32, Tables)>,
    cues: Vec<Cue>,
    /// The latest snapshot that the guest has.
    seen: Option<u32>,
}

impl Feed {
    /// Starts over, for a guest who knows nothing of the expedition or has missed some of it.
    pub fn begin(
        &mut self,
        now: &Tidings,
        seat: Seat,
        names: &[String],
        line: &mut ReliableChannel,
    ) {
        let (blueprint, names) = (Blueprint::of(now.expedition), names.to_vec());
        let beginning = Beginning { outing: now.outing, blueprint, seat, names, beat: now.beat };
        line.post(&Letter::Begin(Box::new(beginning)));
        (self.stage, self.phase) = (None, None);
    }

    /// Called after each message from the guest.
    pub fn hear(&mut self, seen: Option<u32>) {
        self.seen = self.seen.max(seen);
    }

    /// What was on its way over the last connection may never have arrived.
    pub fn reconnect(&mut self) {
        self.seen = None;
    }

    pub fn lacks_stage(&self, stage: &Stage) -> bool {
        self.stage.as_ref().is_none_or(|known| known.0 != stage.number)
    }

    /// Posts the letters of this tick, and returns a snapshot if one is due.
    pub fn tell(
        &mut self,
        now: &Tidings,
        seat: Seat,
        footing: Footing,
        line: &mut ReliableChannel,
    ) -> Option<Sent> {
        let (expedition, phase) = (now.expedition, now.expedition.phase());
        let is_new_stage = self.lacks_stage(&expedition.stage);
        if is_new_stage {
            self.begin_stage(expedition, line);
        }
        self.tell_walls(&expedition.stage.map, line);
        let mut events = Vec::new();
        for event in now.events.iter().filter(|event| concerns(event, seat)) {
            match Cue::of(event, expedition.stage.tick) {
                Some(cue) => self.cues.push(cue),
                None => events.push(event.clone()),
            }
        }
        let is_turn = self.phase.replace(phase) != Some(phase) || is_new_stage;
        if is_turn && phase != Phase::Stage {
            self.sent.clear();
            line.post(&Letter::Still(Box::new(self.snapshot(expedition, seat, footing))));
        }
        self.tell_details(now, seat, is_turn, events, line);
        (phase == Phase::Stage && (is_turn || is_snapshot_due(now.beat)))
            .then(|| self.snapshot(expedition, seat, footing))
    }

    fn begin_stage(&mut self, expedition: &Expedition, line: &mut ReliableChannel) {
        let number = expedition.stage.number;
        let built = Blueprint::of(expedition).build(number, &expedition.data);
        (self.stage, self.revision) = (Some((number, built.stage.map)), None);
        self.scene += 1;
        self.sent.clear();
        self.cues.clear();
        line.post(&Letter::Stage { number, scene: self.scene });
    }

    fn tell_walls(&mut self, map: &Map, line: &mut ReliableChannel) {
        let is_stale = self.revision.replace(map.revision) != Some(map.revision);
        let Some((_, known)) = self.stage.as_mut().filter(|_| is_stale) else { return };
        let walls = Walls::between(known, map);
        if !walls.is_empty() {
            walls.apply(known);
            line.post(&Letter::Walls(walls));
        }
    }

    /// Each player's details go once a second, and at once when they choose or buy something.
    fn tell_details(
        &mut self,
        now: &Tidings,
        seat: Seat,
        all: bool,
        events: Vec<Event>,
        line: &mut ReliableChannel,
    ) {
        let mut stale = now.commanded.map(|commanded| commanded || all);
        let speed = now.expedition.players[seat].stats[Stat::Speed];
        stale[seat] |= mem::replace(&mut self.speed, speed) != speed;
        for (other, player) in now.expedition.players.iter().map(|player| (player.seat, player)) {
            let cards = player.cards.choice.as_ref().map(|choice| &choice.cards);
            let turn = now.beat + other.index() as u32 * TICKS_PER_SECOND / MAX_PLAYERS as u32;
            stale[other] |= turn.is_multiple_of(TICKS_PER_SECOND)
                || self.cards[other].as_ref() != cards
                || events.iter().any(|it| matches!(it, Event::Took { seat, .. } if *seat == other));
            if stale[other] {
                self.cards[other] = cards.cloned();
            }
        }
        let ledger = pack(&ExpeditionDetails::of(now.expedition));
        let is_same = mem::replace(&mut self.ledger, ledger) == self.ledger;
        if is_same && events.is_empty() && !stale.contains(&true) {
            return;
        }
        let details = Details::of(now.expedition, |seat| stale[seat]);
        let details = Details { events, answers: now.commanded[seat], ..details };
        line.post(&Letter::Details(Box::new(details)));
    }

    fn snapshot(&mut self, expedition: &Expedition, seat: Seat, footing: Footing) -> Sent {
        let viewer = Viewer { tick: expedition.stage.tick, at: expedition.players[seat].body.at };
        let (tables, nothing) = (Tables::of(&expedition.stage, &viewer), Tables::default());
        let base = self.sent.iter().find(|sent| Some(sent.0) == self.seen);
        self.snapshots += 1;
        let sent = Sent {
            scene: self.scene,
            number: self.snapshots,
            base: base.map(|base| base.0),
            tick: viewer.tick,
            footing,
            gauges: Gauges::of(expedition),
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

pub fn is_snapshot_due(beat: u32) -> bool {
    (beat % TICKS_PER_SECOND * SNAPSHOTS_A_SECOND) % TICKS_PER_SECOND < SNAPSHOTS_A_SECOND
}

/// A guest says by itself that a stage began, when it has built the map.
fn concerns(event: &Event, guest: Seat) -> bool {
    match *event {
        Event::Refused { seat, .. } => seat == guest,
        Event::StageBegan { .. } => false,
        _ => details::is_public(event),
    }
}
