//! Keeps a guest's copy of the expedition like the host's.

use std::collections::VecDeque;

use super::{blend::Span, playout::Playout, prediction::Predictor};
use crate::{
    meta::RunId,
    net::{
        NetContext,
        details::{Details, ExpeditionDetails},
        lobby,
        message::{Blueprint, InputBatch, RunStart},
        snapshot::{Snapshot, Tables},
    },
    state::{Body, Event, Expedition, Objective, Phase, Seat, SeatInput},
};

/// More snapshots are kept than the host sends differences from.
const REMEMBERED: usize = 32;

#[derive(Debug)]
pub struct Mirror {
    run_id: RunId,
    blueprint: Blueprint,
    seat: Seat,
    scene: Option<u32>,
    received: VecDeque<(u32, Tables)>,
    playout: Playout,
    prediction: Predictor,
}

impl Mirror {
    /// `old` is kept if it is of the same expedition. `None` if no host could have begun so.
    pub fn begin(old: Option<Self>, start: RunStart, ctx: &mut NetContext) -> Option<Self> {
        let RunStart { run_id, blueprint, seat, names, .. } = start;
        let (data, seats) = (ctx.game.data.clone(), blueprint.plan.heroes.len());
        let is_valid = lobby::is_valid_plan(&blueprint.plan, &data)
            && blueprint.objective.is_none_or(|it| Objective::drawn().any(|drawn| drawn == it))
            && (1..seats).contains(&seat.index())
            && names.len() == seats;
        is_valid.then_some(())?;
        let prediction = match old {
            Some(old) if old.run_id == run_id => return Some(old),
            old => old.map(|old| old.prediction).unwrap_or_default(),
        };
        super::give_up(ctx);
        ctx.game.mirror(blueprint.build(1, &data), seat);
        ctx.events.extend(blueprint.is_practice.then_some(Event::JoinedPractice));
        ctx.game.identify_mirror(run_id);
        ctx.game.lobby.names = names.iter().map(|name| lobby::plain_name(name)).collect();
        let (received, playout) = Default::default();
        Some(Self { run_id, blueprint, seat, scene: None, received, playout, prediction })
    }

    pub fn begin_stage(&mut self, number: u8, scene: u32, ctx: &mut NetContext) -> Option<()> {
        let Some(mirror) = ctx.game.mirror_mut() else { return Some(()) };
        (mirror.stage.number..=mirror.last_stage().unwrap_or(u8::MAX))
            .contains(&number)
            .then_some(())?;
        let mut built = self.blueprint.build(number, &mirror.data);
        self.prediction.begin_stage(&built.players[self.seat]);
        for (new, old) in built.players.iter_mut().zip(&mirror.players) {
            let at = new.body.at;
            *new = old.clone();
            (new.body.at, new.body.was) = (at, at);
        }
        ExpeditionDetails::of(mirror).apply(&mut built);
        *mirror = built;
        self.scene = Some(scene);
        self.received.clear();
        self.playout.begin_stage();
        ctx.events.push(Event::StageBegan { number });
        Some(())
    }

    pub fn receive_details(&mut self, details: Details, ctx: &mut NetContext) -> Option<()> {
        let Some(mirror) = ctx.game.mirror_mut() else { return Some(()) };
        let (had_ended, had_cleared) = (mirror.results.is_some(), mirror.stages_cleared);
        let mut events = details.apply(mirror)?;
        (mirror.results.is_some() || !had_ended).then_some(())?;
        // A guest who was disconnected missed the events that trigger a payout, so they are added.
        let cleared = (mirror.stages_cleared > had_cleared).then_some(Event::Extracted);
        let ended =
            mirror.results.as_ref().filter(|_| !had_ended).map(|it| Event::Ended(it.ending));
        let missed = cleared.into_iter().chain(ended).filter(|event| !events.contains(event));
        events.extend(missed.collect::<Vec<_>>());
        ctx.events.extend(ctx.game.take_host_events(events));
        Some(())
    }

    pub fn receive_final_snapshot(&mut self, still: Snapshot, ctx: &mut NetContext) -> Option<()> {
        let Some(mirror) = ctx.game.mirror_mut() else { return Some(()) };
        let (_, frame) = still.read(&Tables::default(), mirror)?;
        Span::still(&frame).pose(mirror);
        frame.mark(&mut mirror.stage.map);
        self.scene = None;
        self.playout.begin_stage();
        Some(())
    }

    /// One that is of another stage, repeated, or unreadable is dropped: the next will do.
    pub fn receive_snapshot(&mut self, sent: Snapshot, mirror: &mut Expedition) {
        let (number, input_ack, nothing) = (sent.number, sent.input_ack, Tables::default());
        let find = |wanted| self.received.iter().find(|it| it.0 == wanted).map(|it| &it.1);
        let is_new = Some(sent.scene) == self.scene && find(number).is_none();
        let base = sent.base.map_or(Some(&nothing), find).filter(|_| is_new);
        let Some((tables, frame)) = base.and_then(|base| sent.read(base, mirror)) else { return };
        if Some(number) > self.seen() {
            self.prediction.receive(
                input_ack,
                frame.status.players[self.seat].body,
                mirror,
                self.seat,
            );
        }
        self.playout.receive(frame);
        self.received.push_back((number, tables));
        self.received.drain(..self.received.len().saturating_sub(REMEMBERED));
    }

    pub fn seen(&self) -> Option<u32> {
        self.received.iter().map(|snapshot| snapshot.0).max()
    }

    pub fn inputs(&self, wanted: u32, unsent: usize) -> InputBatch {
        self.prediction.inputs(wanted, unsent)
    }

    pub fn step(&mut self, input: SeatInput, ctx: &mut NetContext) {
        let is_halted = ctx.game.halt().is_some();
        let Some(mirror) = ctx.game.mirror_mut().filter(|it| it.phase() == Phase::Stage) else {
            return;
        };
        match is_halted {
            true => self.prediction.show(&mut mirror.players[self.seat]),
            false => self.prediction.walk(input, mirror, self.seat),
        }
        let Body { at, was, velocity, facing, .. } = mirror.players[self.seat].body;
        self.playout.advance();
        ctx.events.extend(self.playout.pose(mirror, self.seat, at));
        let own = &mut mirror.players[self.seat];
        (own.body.at, own.body.was, own.body.velocity, own.body.facing) =
            (at, was, velocity, facing);
    }
}
