//! Recorded runs, as text: `12>` holds right for twelve ticks, and `1>WwJ` jumps and attacks too.

use std::{fmt, str::FromStr};

use crate::{
    data::Act,
    rules::{Input, Run, Status},
};

macro_rules! runs {
    ($($act:literal)+) => { [$(include_str!(concat!("../../runs/", $act, "-exit.txt"))),+] };
}

const RUNS: [&str; Act::COUNT] = runs!(
    "1-1" "1-2" "1-3" "2-1" "2-2" "2-3" "3-1" "3-2" "3-3"
    "4-1" "4-2" "4-3" "5-1" "5-2" "5-3" "6-1" "6-2" "6-3"
);

/// One input a tick.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tape(pub Vec<Input>);

impl Tape {
    /// The run that finishes an act.
    pub fn of(act: Act) -> Self {
        RUNS[act.index()].parse().unwrap_or_default()
    }

    /// What is left of the tape at the run's clock, if playing that finishes the level.
    pub(super) fn rest_for(&self, run: &Run) -> Option<Vec<Input>> {
        let rest = self.0.get(run.clock as usize..)?;
        let (mut trial, mut events) = (run.clone(), Vec::new());
        for input in rest {
            events.clear();
            trial.step(input, &mut events);
        }
        (trial.status == Status::Finished).then(|| rest.to_vec())
    }
}

impl FromStr for Tape {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut inputs = Vec::new();
        for word in text.split_whitespace() {
            let keys = word.trim_start_matches(|it: char| it.is_ascii_digit());
            let ticks = word[..word.len() - keys.len()].parse::<u16>().ok();
            let ticks = ticks.filter(|_| keys.chars().all(|key| "<>WwJKS".contains(key)));
            let input = Input {
                run: i8::from(keys.contains('>')) - i8::from(keys.contains('<')),
                jump: keys.contains('W'),
                hold_jump: keys.contains('w'),
                attack: keys.contains('J'),
                roll: keys.contains('K'),
                enter: keys.contains('S'),
                ..Input::default()
            };
            let ticks = ticks.ok_or_else(|| format!("'{word}' is not a count and keys"))?;
            inputs.extend(std::iter::repeat_n(input, ticks.into()));
        }
        Ok(Self(inputs))
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, same) in self.0.chunk_by(|a, b| a == b).enumerate() {
            let Input { run, jump, hold_jump, attack, roll, enter, .. } = same[0];
            let down = [run < 0, run > 0, jump, hold_jump, attack, roll, enter];
            let keys: String =
                "<>WwJKS".chars().zip(down).filter(|it| it.1).map(|it| it.0).collect();
            let gap = if index == 0 {
                ""
            } else if index % 20 == 0 {
                "\n"
            } else {
                " "
            };
            write!(f, "{gap}{}{keys}", same.len())?;
        }
        writeln!(f)
    }
}
