//! Client-side prediction of a guest's own movement.

use std::collections::VecDeque;

use glam::Vec2;

use crate::{
    net::{
        message::InputBatch,
        snapshot::{InputAck, PlayerMotion},
    },
    rules::player::movement,
    state::{Claim, Expedition, Player, Seat, SeatInput, Stick},
};

/// Steps that the host has not played are kept for so many ticks, and at most so many are sent.
const KEPT: usize = 90;
const SENT: usize = 24;
/// Steps that only walk are repeated no further back than this. Otherwise a queue on the link,
/// which delays the host's answers, would lengthen every message and so feed itself.
const REPEATED: usize = 4;

/// The share of a correction that is still to be shown after a tick.
const EASING: f32 = 0.7;
/// A correction of so many metres is a leap, and is not eased.
const LEAP: f32 = 5.0;

#[derive(Debug, Default)]
pub struct Predictor {
    /// Where the steps so far lead. Until the first, where the host said.
    motion: Option<PlayerMotion>,
    /// From there to where the player is shown.
    lag: Vec2,
    shown: Option<Vec2>,
    unplayed: VecDeque<SeatInput>,
    /// The number of the next step.
    next: u32,
    correction: Option<u16>,
}

impl Predictor {
    pub fn begin_stage(&mut self, player: &Player) {
        *self = Self { next: self.next, motion: Some(PlayerMotion::of(player)), ..Self::default() };
    }

    /// Takes a step, and puts the player where it leads.
    pub fn walk(&mut self, input: SeatInput, mirror: &mut Expedition, seat: Seat) {
        let claim = self.stride(input.stick, mirror, seat);
        self.unplayed.push_back(SeatInput { claim: Some(claim), ..input });
        self.unplayed.drain(..self.unplayed.len().saturating_sub(KEPT));
        self.next = self.next.wrapping_add(1);
        self.lag *= EASING;
        self.show(&mut mirror.players[seat]);
    }

    pub fn show(&mut self, player: &mut Player) {
        self.motion.into_iter().for_each(|motion| motion.apply(player));
        player.body.at += self.lag;
        player.body.was = self.shown.replace(player.body.at).unwrap_or(player.body.at);
    }

    /// After a correction, starts from the host's position and replays the unacknowledged inputs.
    pub fn receive(
        &mut self,
        input_ack: InputAck,
        told: PlayerMotion,
        mirror: &mut Expedition,
        seat: Seat,
    ) {
        let unplayed = self.next.saturating_sub(input_ack.next) as usize;
        self.unplayed.drain(..self.unplayed.len().saturating_sub(unplayed));
        if self.correction.replace(input_ack.correction) == Some(input_ack.correction) {
            return;
        }
        let before = self.motion.replace(told).map_or(told.at, |motion| motion.at + self.lag);
        for step in 0..self.unplayed.len() {
            self.unplayed[step].claim = Some(self.stride(self.unplayed[step].stick, mirror, seat));
        }
        self.lag = before - self.motion.unwrap_or(told).at;
        if self.lag.length() > LEAP {
            (self.lag, self.shown) = (Vec2::ZERO, None);
        }
    }

    /// The steps from the number `wanted` on, of which the last `unsent` are new.
    pub fn inputs(&self, wanted: u32, unsent: usize) -> InputBatch {
        let count = (self.next.saturating_sub(wanted) as usize).min(SENT).min(self.unplayed.len());
        let newest_first = self.unplayed.iter().rev().take(count).enumerate();
        let needed = newest_first.map(|(age, input)| {
            (age < unsent + REPEATED || *input != input.only_walking()).then(|| input.clone())
        });
        InputBatch {
            first: self.next.wrapping_sub(count as u32),
            correction: self.correction,
            inputs: needed.rev().collect(),
        }
    }

    fn stride(&mut self, stick: Stick, mirror: &mut Expedition, seat: Seat) -> Claim {
        let player = &mut mirror.players[seat];
        self.motion.into_iter().for_each(|motion| motion.apply(player));
        if player.is_up() {
            movement::stride(player, stick.way(), &mirror.stage.map, &mirror.data);
        }
        self.motion = Some(PlayerMotion::of(player));
        Claim::new(player.body.at)
    }
}
