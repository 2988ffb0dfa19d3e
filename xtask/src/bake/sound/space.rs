//! Reverb and echo. Each gives back only the reflections.

use super::audio::{Audio, fall_per_sample, samples};
use super::filter::{Filter, Pass};

struct Delay {
    line: Vec<f32>,
    head: usize,
}

impl Delay {
    fn new(frames: usize) -> Self {
        Self { line: vec![0.0; frames.max(1)], head: 0 }
    }

    fn oldest(&self) -> f32 {
        self.line[self.head]
    }

    fn push(&mut self, sample: f32) {
        self.line[self.head] = sample;
        self.head = if self.head + 1 == self.line.len() { 0 } else { self.head + 1 };
    }

    /// An all-pass step, which smears a click without colouring it.
    fn diffuse(&mut self, input: f32) -> f32 {
        let oldest = self.oldest();
        let fed = input + oldest * 0.62;
        self.push(fed);
        oldest - fed * 0.62
    }
}

/// The middle of `dry` and then `tail` seconds of silence, without the bass that would muddy a
/// room or the treble that would hiss in it.
fn feed(dry: &Audio, tail: f32) -> Vec<f32> {
    let mut middle = vec![0.0; dry.frames() + samples(tail)];
    for channel in &dry.channels {
        let share = 1.0 / dry.channels.len() as f32;
        middle.iter_mut().zip(channel).for_each(|(sum, sample)| *sum += sample * share);
    }
    Filter::tuned(Pass::High, 160.0).run(&mut middle);
    Filter::tuned(Pass::Low, 6500.0).run(&mut middle);
    middle
}

/// A network of eight delays that feed each other, and fall 60 dB in `seconds`.
pub fn reverb(dry: &Audio, seconds: f32) -> Audio {
    const LENGTHS: [usize; 8] = [1117, 1373, 1637, 1949, 2311, 2683, 3089, 3571];
    const SIDES: [[f32; 8]; 2] = [
        [1.0, -1.0, 1.0, -1.0, 1.0, -1.0, 1.0, -1.0],
        [1.0, 1.0, -1.0, -1.0, 1.0, 1.0, -1.0, -1.0],
    ];
    let size = (0.35 + seconds * 0.3).min(1.4);
    let lengths = LENGTHS.map(|length| (length as f32 * size) as usize | 1);
    let keeps = lengths.map(|length| libm::powf(fall_per_sample(seconds), length as f32));
    // As much energy comes out as went in, however long the room rings.
    let gain = ((1.0 - keeps[3] * keeps[3]) / 8.0).sqrt();
    let mut lines = lengths.map(Delay::new);
    let mut diffusers = [113, 167, 281, 389].map(Delay::new);
    let mut dulled = [0.0; 8];
    let input = feed(dry, seconds + 0.1);
    let mut wet = Audio::silence(dry.channels.len(), input.len());
    for (frame, &sample) in input.iter().enumerate() {
        let smeared = diffusers.iter_mut().fold(sample + 1e-15, |x, delay| delay.diffuse(x));
        for index in 0..8 {
            dulled[index] += (lines[index].oldest() * keeps[index] - dulled[index]) * 0.72;
        }
        for (channel, side) in wet.channels.iter_mut().zip(SIDES) {
            channel[frame] = gain * dulled.iter().zip(side).map(|(x, sign)| x * sign).sum::<f32>();
        }
        let mixed = hadamard(dulled);
        lines.iter_mut().zip(mixed).for_each(|(line, back)| line.push(back + smeared));
    }
    wet
}

/// Mixes every line into every other, and loses no energy.
fn hadamard(mut lines: [f32; 8]) -> [f32; 8] {
    for span in [1, 2, 4] {
        for index in (0..8).filter(|index| index & span == 0) {
            let (a, b) = (lines[index], lines[index + span]);
            (lines[index], lines[index + span]) = (a + b, a - b);
        }
    }
    lines.map(|line| line / 8f32.sqrt())
}

/// Repeats every `seconds`, each time duller, quieter and on the other side.
pub fn echo(dry: &Audio, seconds: f32) -> Audio {
    let mut voice = feed(dry, 0.02);
    let mut wet = Audio::silence(dry.channels.len(), 0);
    let (mut gain, mut pan) = (1.0, -0.7);
    for repeat in 1..=6 {
        Filter::tuned(Pass::Low, 3800.0).run(&mut voice);
        wet.add_voice(&voice, repeat * samples(seconds), gain, pan);
        (gain, pan) = (gain * 0.4, -pan);
    }
    wet
}
