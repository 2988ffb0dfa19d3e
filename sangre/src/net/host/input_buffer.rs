//! A jitter buffer for a guest's inputs, which are played one a tick.

use std::collections::VecDeque;

use crate::{
    net::{message::InputBatch, snapshot::InputAck},
    state::{Player, SeatInput, Stick},
};

/// With more steps than this waiting, two are played in a tick.
const COMFORTABLE: usize = 3;
const MOST_WAITING: usize = 32;
/// With no step to play, the stick is taken to be held for so many ticks.
const HELD_TICKS: u8 = 10;
/// A player who ends a tick so many metres from their claim is corrected.
const TOLERANCE: f32 = 0.3;

#[derive(Debug, Default)]
pub struct InputBuffer {
    /// Each with the correction that its claim follows.
    waiting: VecDeque<(SeatInput, Option<u16>)>,
    /// The number of the first step that has not come.
    wanted: u32,
    correction: u16,
    last: SeatInput,
    starved: u8,
}

impl InputBuffer {
    pub fn wanted(&self) -> u32 {
        self.wanted
    }

    pub fn input_ack(&self) -> InputAck {
        let next = self.wanted.saturating_sub(self.waiting.len() as u32);
        InputAck { next, correction: self.correction }
    }

    /// For a new stage: nothing that was meant for the last one counts.
    pub fn halt(&mut self) {
        self.waiting.clear();
        self.last = SeatInput::default();
        self.correct();
    }

    /// For a new connection, which may count its steps from the start.
    pub fn restart(&mut self) {
        self.halt();
        self.wanted = 0;
    }

    pub fn receive(&mut self, InputBatch { first, correction, inputs }: InputBatch) {
        for (number, input) in (first..u32::MAX).zip(inputs) {
            if let Some(input) = input.filter(|_| number >= self.wanted) {
                self.wanted = number + 1;
                let input = SeatInput { command: None, absent: false, ..input };
                self.waiting.push_back((input, correction));
            }
        }
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
    }

    pub fn next(&mut self, player: &Player) -> SeatInput {
        let is_late = self.waiting.len() > COMFORTABLE;
        self.waiting.pop_front_if(|(input, _)| is_late && *input == input.only_walking());
        let mut input = match self.waiting.pop_front() {
            Some((input, correction)) => {
                self.starved = 0;
                let claim = input.claim.filter(|_| correction == Some(self.correction));
                SeatInput { claim, ..input }
            }
            None => {
                self.starved = self.starved.saturating_add(1);
                let stick =
                    if self.starved > HELD_TICKS { Stick::default() } else { self.last.stick };
                SeatInput { stick, ..self.last.only_walking() }
            }
        };
        if is_led(player, &input) {
            input.claim = None;
        }
        self.last = input.clone();
        input
    }

    /// Called after the tick. The rules have taken the claim, or kept their own.
    pub fn check(&mut self, player: &Player) {
        let has_strayed = match self.last.claim {
            Some(claim) => claim.at().distance(player.body.at) > TOLERANCE,
            None => is_led(player, &self.last) && player.body.at != player.body.was,
        };
        if has_strayed || player.prediction.is_overridden() {
            self.correct();
        }
    }

    fn correct(&mut self) {
        self.correction = self.correction.wrapping_add(1);
        self.last.claim = None;
    }
}

/// Whether the rules walk the player to something that was clicked.
fn is_led(player: &Player, input: &SeatInput) -> bool {
    (player.body.clicked.is_some() || input.click.is_some()) && input.stick == Stick::default()
}
