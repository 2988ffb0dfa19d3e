//! A line of music: bars, each divided equally among its steps.

use super::harmony::{Key, parse_key};
use anyhow::{Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Key(Key),
    /// A degree of the current chord, so many octaves down.
    Degree(u8, i32),
    WholeChord,
    /// A stroke on a drum.
    Hit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// In bars.
    pub start: f64,
    pub length: f64,
    pub tones: Vec<Tone>,
    /// In decibels.
    pub accent: f32,
    pub slides: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Phrase {
    pub bars: usize,
    pub strokes: Vec<Stroke>,
    is_sounding: bool,
}

impl Phrase {
    /// Appends bars separated by `|`. A bar that cannot share out its `beats` is taken for a slip.
    pub fn add_bars(&mut self, words: &[&str], beats: usize) -> Result<()> {
        for bar in words.split(|word| *word == "|") {
            let steps = steps(bar);
            let (number, count) = (self.bars + 1, steps.len());
            ensure!(
                count > 0 && (beats * 24).is_multiple_of(count),
                "bar {number} has {count} steps, which do not fit {beats} beats"
            );
            self.add_bar(&steps)?;
        }
        Ok(())
    }

    pub fn add_bar(&mut self, steps: &[&str]) -> Result<()> {
        let length = 1.0 / steps.len() as f64;
        for (index, &step) in steps.iter().enumerate() {
            match (step, self.strokes.last_mut()) {
                ("-", Some(stroke)) if self.is_sounding => stroke.length += length,
                ("-" | ".", _) => self.is_sounding = false,
                _ => {
                    let start = self.bars as f64 + index as f64 * length;
                    self.strokes.push(parse_stroke(step, start, length)?);
                    self.is_sounding = true;
                }
            }
        }
        self.bars += 1;
        Ok(())
    }
}

/// Splits runs such as `x..o` and `*-.*` into their steps.
pub fn steps<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let mut steps = Vec::new();
    for word in words {
        if word.chars().all(|c| "xXo*.-".contains(c)) {
            steps.extend((0..word.len()).map(|index| &word[index..=index]));
        } else {
            steps.push(*word);
        }
    }
    steps
}

fn parse_stroke(step: &str, start: f64, length: f64) -> Result<Stroke> {
    let (step, accent) = match (step, step.strip_suffix('!'), step.strip_suffix('?')) {
        ("X", ..) => ("x", 3.0),
        ("o", ..) => ("x", -8.0),
        (_, Some(step), _) => (step, 3.0),
        (_, _, Some(step)) => (step, -8.0),
        _ => (step, 0.0),
    };
    let slid = step.strip_prefix('~');
    let tones = slid.unwrap_or(step).split('+').map(parse_tone).collect::<Result<_>>()?;
    Ok(Stroke { start, length, tones, accent, slides: slid.is_some() })
}

fn parse_tone(text: &str) -> Result<Tone> {
    let digits = text.trim_end_matches(',');
    Ok(match (text, digits.parse::<u8>()) {
        ("x", _) => Tone::Hit,
        ("*", _) => Tone::WholeChord,
        (_, Ok(degree)) => {
            let octaves = text.len() - digits.len();
            ensure!((1..=22).contains(&degree) && octaves <= 3, "no degree `{text}`; try 1 to 22");
            Tone::Degree(degree, octaves as i32)
        }
        _ => Tone::Key(parse_key(text)?),
    })
}
