//! Keeps a guest's copy of the expedition like the host's.

use std::collections::VecDeque;

use super::{blend::Span, playout::Playout, prediction::Predictor};
use crate::{
    meta::Outing,
    net::{
        Desk,
        details::{Details, ExpeditionDetails},
        inspect,
        message::{Beginning, Blueprint, Steps},
        room,
        snapshot::{Sent, Tables},
    },
    state::{Body, Event, Expedition, Objective, Phase, Seat, SeatInput},
};

/// More snapshots are kept than the host sends differences from.
const REMEMBERED: usize = 32;

#[derive(Debug)]
pub struct Mirror {
    outing: Outing,
    blueprint: Blueprint,
    seat: Seat,
    scene: Option<u32>,
    received: VecDeque<(u32, Tables)>,
    playout: Playout,
    prediction: Predictor,
}

impl Mirror {
    /// `old` is kept if it is of the same expedition. `None` if no host could have begun so.
    pub fn begin(
        old: Option<Self>,
        beginning: Beginning,
        token: u64,
        desk: &mut Desk,
    ) -> Option<Self> {
        let Beginning { outing, blueprint, seat, names, .. } = beginning;
        let (data, seats) = (desk.game.data.clone(), blueprint.plan.heroes.len());
        let is_sound = inspect::is_sound(&blueprint, &data, seats)
            && room::is_sound_plan(&blueprint.plan, &data)
            && blueprint.objective.is_none_or(|it| Objective::drawn().any(|drawn| drawn == it))
            && (1..seats).contains(&seat.index())
            && names.len() == seats;
        is_sound.then_some(())?;
        let prediction = match old {
            Some(old) if old.outing == outing => return Some(old),
            old => old.map(|old| old.prediction).unwrap_or_default(),
        };
        super::give_up(desk);
        desk.game.set_local(seat);
        desk.game.mirror(blueprint.build(1, &data));
        desk.events.push(desk.game.book_mirror(outing, token));
        desk.game.room.party = names.iter().map(|name| room::plain_name(name)).collect();
        let (received, playout) = Default::default();
        Some(Self { outing, blueprint, seat, scene: None, received, playout, prediction })
    }

    pub fn begin_stage(&mut self, number: u8, scene: u32, desk: &mut Desk) -> Option<()> {
        let Some(mirror) = desk.game.mirror_mut() else { return Some(()) };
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
        desk.events.push(Event::StageBegan { number });
        Some(())
    }

    pub fn hear_details(&mut self, details: Details, desk: &mut Desk) -> Option<()> {
        let Some(mirror) = desk.game.mirror_mut() else { return Some(()) };
        let (had_ended, had_cleared) = (mirror.results.is_some(), mirror.stages_cleared);
        let mut events = details.apply(mirror)?;
        (mirror.results.is_some() || !had_ended).then_some(())?;
        // One who was away has missed the events that pay.
        let cleared = (mirror.stages_cleared > had_cleared).then_some(Event::Extracted);
        let ended =
            mirror.results.as_ref().filter(|_| !had_ended).map(|it| Event::Ended(it.ending));
        let missed = cleared.into_iter().chain(ended).filter(|event| !events.contains(event));
        events.extend(missed.collect::<Vec<_>>());
        desk.events.extend(desk.game.take_host_events(events));
        Some(())
    }

    pub fn hear_still(&mut self, still: Sent, desk: &mut Desk) -> Option<()> {
        let Some(mirror) = desk.game.mirror_mut() else { return Some(()) };
        let (_, frame) = still.read(&Tables::default(), mirror)?;
        Span::still(&frame).pose(mirror);
        frame.mark(&mut mirror.stage.map);
        self.scene = None;
        self.playout.begin_stage();
        Some(())
    }

    /// One that is of another stage, repeated, or unreadable is dropped: the next will do.
    pub fn hear_snapshot(&mut self, sent: Sent, mirror: &mut Expedition) {
        let (number, footing, nothing) = (sent.number, sent.footing, Tables::default());
        let find = |wanted| self.received.iter().find(|it| it.0 == wanted).map(|it| &it.1);
        let is_new = Some(sent.scene) == self.scene && find(number).is_none();
        let base = sent.base.map_or(Some(&nothing), find).filter(|_| is_new);
        let Some((tables, frame)) = base.and_then(|base| sent.read(base, mirror)) else { return };
        if Some(number) > self.seen() {
            self.prediction.hear(footing, frame.gauges.players[self.seat].body, mirror, self.seat);
        }
        self.playout.hear(frame);
        self.received.push_back((number, tables));
        self.received.drain(..self.received.len().saturating_sub(REMEMBERED));
    }

    pub fn seen(&self) -> Option<u32> {
        self.received.iter().map(|snapshot| snapshot.0).max()
    }

    pub fn steps(&self, wanted: u32) -> Steps {
        self.prediction.steps(wanted)
    }

    pub fn step(&mut self, input: SeatInput, desk: &mut Desk) {
        let is_halted = desk.game.halt().is_some();
        let Some(mirror) = desk.game.mirror_mut().filter(|it| it.phase() == Phase::Stage) else {
            return;
        };
        match is_halted {
            true => self.prediction.show(&mut mirror.players[self.seat]),
            false => self.prediction.walk(input, mirror, self.seat),
        }
        let Body { at, was, velocity, facing, .. } = mirror.players[self.seat].body;
        self.playout.advance();
        desk.events.extend(self.playout.pose(mirror, self.seat, at));
        let own = &mut mirror.players[self.seat];
        (own.body.at, own.body.was, own.body.velocity, own.body.facing) =
            (at, was, velocity, facing);
    }
}
