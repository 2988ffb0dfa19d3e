//! The bots. They send only a player's inputs, but they know what no player can.
//!
//! The good bot replays an act's recorded run if a trial on a clone of the state shows that it
//! still reaches the exit. Otherwise it searches on clones of the state, which is also how the runs
//! were made, so it knows the future and sees under covers. The novice is that search with lapses.
//! The masher looks only at the map and at what is next to it.
//! A bot's win shows that a level can be finished, and says nothing of how hard it is.

mod field;
mod goal;
mod masher;
mod planner;
mod tape;

use std::collections::VecDeque;

use glam::Vec2;
use shared::host::{Outcome, Skill};

pub use self::{goal::Aim, tape::Tape};
use self::{masher::Masher, planner::Planner};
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
    masher: Masher,
    queue: VecDeque<Input>,
    /// The run's clock when the queue's first input is due.
    due: u32,
    has_tried_tape: bool,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let (planner, masher) = (Planner::new(Aim::Exit, false), Masher::default());
        Self {
            skill,
            dice: seed,
            planner,
            masher,
            queue: VecDeque::new(),
            due: 0,
            has_tried_tape: false,
        }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let run = game.run();
        match game.phase() {
            _ if self.skill == Skill::Idle => return Input::default(),
            Phase::Playing => {}
            Phase::Results(_) if game.outcome() == Outcome::Won => return Input::default(),
            _ => return Command::Continue.into(),
        }
        if matches!(run.status, Status::Caught { .. }) {
            return Input::default();
        }
        if self.skill == Skill::Masher {
            return self.masher.input(run);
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
            && let Some(act) = game.act()
            && let Some(rest) = Tape::of(act).rest_for(game.run())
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

/// Plans a whole run with no hit and no alarm. If it finds none, it says where it got to.
pub fn solve(mut run: Run, aim: Aim) -> Result<(Tape, Run), Vec2> {
    const LONGEST: f32 = 300.0;
    let mut planner = Planner::new(aim, true);
    let mut inputs = Vec::new();
    while run.status != Status::Finished {
        if run.seconds() > LONGEST {
            return Err(run.pedro.body.feet());
        }
        for input in planner.find(&run)? {
            if run.status != Status::Finished {
                run.step(&input, &mut Vec::new());
                inputs.push(input);
            }
        }
    }
    Ok((Tape(inputs), run))
}
