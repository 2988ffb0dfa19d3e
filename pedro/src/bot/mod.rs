//! The bots. They send only a player's inputs, but they know what no player can.
//!
//! The good bot replays a ward's recorded run if a trial on a clone of the state shows that it
//! still reaches the exit. Otherwise it searches on clones of the state, which is also how the runs
//! were made, so it knows the future and sees under covers. The novice is that search with lapses.
//! A bot's win shows that a level can be finished, and says nothing of how hard it is.

mod field;
mod planner;
mod tape;

use std::collections::VecDeque;

use shared::host::Skill;

pub use self::planner::Aim;
use self::planner::Planner;
pub use self::tape::Tape;
use crate::{
    game::{Game, Phase},
    rules::{Command, Input, Run, Status},
};

/// A novice's attention wanders about this often, in ticks, and for up to this long.
const LAPSE_EVERY: u64 = 150;
const LONGEST_LAPSE: u64 = 20;

pub struct Bot {
    skill: Skill,
    dice: u64,
    planner: Planner,
    queue: VecDeque<Input>,
    /// The run's clock when the queue's first input is due.
    due: u32,
    has_tried_tape: bool,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let planner = Planner::new(Aim::Exit);
        Self { skill, dice: seed, planner, queue: VecDeque::new(), due: 0, has_tried_tape: false }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let run = game.run();
        match game.phase() {
            _ if self.skill == Skill::Idle => return Input::default(),
            Phase::Playing => {}
            Phase::Results(_) => return Input::default(),
            _ => return Command::Continue.into(),
        }
        if matches!(run.status, Status::Caught { .. }) {
            return Input::default();
        }
        if run.clock != self.due {
            *self = Self::new(self.skill, self.dice);
        }
        if self.queue.is_empty() {
            self.queue = self.think(game).into();
        }
        self.due = run.clock + 1;
        let input = self.queue.pop_front().unwrap_or_default();
        if self.skill == Skill::Novice && self.roll_dice(LAPSE_EVERY) == 0 {
            self.lapse(input);
        }
        input
    }

    fn think(&mut self, game: &Game) -> Vec<Input> {
        if self.skill == Skill::Good
            && !std::mem::replace(&mut self.has_tried_tape, true)
            && let Some(ward) = game.ward()
            && let Some(rest) = Tape::of(ward).rest_for(game.run())
        {
            return rest;
        }
        self.planner.plan(game.run())
    }

    /// Keeps running as it was, presses nothing, and has to think again afterwards.
    fn lapse(&mut self, input: Input) {
        let held = Input { run: input.run, hold_jump: input.hold_jump, ..Input::default() };
        self.queue = vec![held; 1 + self.roll_dice(LONGEST_LAPSE) as usize].into();
    }

    fn roll_dice(&mut self, sides: u64) -> u64 {
        self.dice = self.dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.dice >> 33) % sides
    }
}

/// Plans a whole run, for at most `seconds` of play, and returns its inputs and how it stands then.
pub fn solve(mut run: Run, aim: Aim, seconds: f32) -> (Tape, Run) {
    let mut planner = Planner::new(aim);
    let mut inputs = Vec::new();
    let is_over = |run: &Run| matches!(run.status, Status::Finished | Status::Caught { .. });
    while !is_over(&run) && run.seconds() < seconds {
        for input in planner.plan(&run) {
            if !is_over(&run) {
                run.step(&input, &mut Vec::new());
                inputs.push(input);
            }
        }
    }
    (Tape(inputs), run)
}
