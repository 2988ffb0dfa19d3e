//! The raw waves.

use super::audio::{Noise, STEP};
use super::layer::Wave;
use std::f32::consts::TAU;

/// A sine of `turns` whole turns, by a polynomial: within 1e-5, and several times libm's speed.
pub fn sine(turns: f32) -> f32 {
    let near = turns - (turns + 0.5f32.copysign(turns)) as i32 as f32;
    let x = TAU * if near.abs() > 0.25 { 0.5f32.copysign(near) - near } else { near };
    let xx = x * x;
    x * (1.0 + xx * (-1.0 / 6.0 + xx * (1.0 / 120.0 + xx * (-1.0 / 5040.0 + xx / 362_880.0))))
}

pub struct Oscillator {
    wave: Wave,
    noise: Noise,
    phase: f32,
    modulator_phase: f32,
    /// The poles that colour noise.
    memory: [f32; 3],
    string: Option<PluckedString>,
}

impl Oscillator {
    pub fn new(wave: Wave, hertz: f32, phase: f32, seed: u64) -> Self {
        let mut noise = Noise::new(seed);
        let string = match wave {
            Wave::Pluck { bright } => Some(PluckedString::new(hertz, bright, &mut noise)),
            _ => None,
        };
        Self { wave, noise, phase, modulator_phase: 0.0, memory: [0.0; 3], string }
    }

    /// `fm` is the modulator's ratio and index.
    pub fn sample(&mut self, hertz: f32, fm: Option<(f32, f32)>) -> f32 {
        let step = (hertz * STEP).min(0.49);
        let mut phase = self.phase;
        self.phase = wrap(phase + step);
        if let Some((ratio, index)) = fm {
            phase = wrap(phase + sine(self.modulator_phase) * index / TAU);
            self.modulator_phase = wrap(self.modulator_phase + step * ratio);
        }
        match self.wave {
            Wave::Sine => sine(phase),
            Wave::Triangle => 1.0 - 4.0 * (wrap(phase + 0.25) - 0.5).abs(),
            Wave::Saw => saw(phase, step),
            Wave::Square { width } => saw(phase, step) - saw(wrap(phase + width), step),
            Wave::Pluck { .. } => self.string.as_mut().map_or(0.0, |string| string.sample(hertz)),
            Wave::White => self.noise.sample(),
            Wave::Pink => self.pink(),
            Wave::Brown => {
                self.memory[0] = self.memory[0] * 0.99 + self.noise.sample() * 0.1;
                self.memory[0]
            }
            Wave::Crackle => {
                let pops = self.noise.sample().abs() < step;
                self.memory[0] = if pops { self.noise.sample() } else { self.memory[0] * 0.96 };
                if self.memory[0].abs() < 1e-6 { 0.0 } else { self.memory[0] * self.noise.sample() }
            }
        }
    }

    /// Paul Kellet's three-pole approximation.
    fn pink(&mut self) -> f32 {
        const POLES: [(f32, f32); 3] = [(0.997_65, 0.099), (0.963, 0.296_5), (0.57, 1.052_7)];
        let white = self.noise.sample();
        for (memory, (pole, gain)) in self.memory.iter_mut().zip(POLES) {
            *memory = *memory * pole + white * gain;
        }
        (self.memory.iter().sum::<f32>() + white * 0.184_8) * 0.25
    }
}

fn wrap(phase: f32) -> f32 {
    let part = phase - phase as i32 as f32;
    if part < 0.0 { part + 1.0 } else { part }
}

/// A saw whose edge is rounded over two samples (polyBLEP), so that it hardly aliases.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step) * (1.0 - phase / step)
    } else if phase > 1.0 - step {
        -(1.0 + (phase - 1.0) / step) * (1.0 + (phase - 1.0) / step)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

/// Karplus and Strong's string: a pluck that circles in a delay line, duller on each lap.
struct PluckedString {
    line: Vec<f32>,
    head: usize,
    /// The weight of each neighbour in a symmetric average, which delays by exactly one sample.
    damping: f32,
}

impl PluckedString {
    /// Long enough for 11 Hz.
    const LINE: usize = 4096;

    fn new(hertz: f32, bright: f32, noise: &mut Noise) -> Self {
        let period = (Self::period(hertz) as usize).max(2);
        let mut smooth = 0.0;
        // A string pulled aside near the bridge, roughened by the pick.
        let shape: Vec<f32> = (0..period)
            .map(|index| {
                let along = index as f32 / period as f32;
                let pull = if along < 0.18 { 0.82 } else { -0.18 };
                smooth += (pull + noise.sample() * 0.35 - smooth) * (0.04 + 0.9 * bright * bright);
                smooth
            })
            .collect();
        let mean = shape.iter().sum::<f32>() / period as f32;
        let line = (0..Self::LINE).map(|index| shape[index % period] - mean).collect();
        // High strings lap more often, so each lap must take less from them.
        let damping = (0.25 - 0.2 * bright) * (400.0 / hertz).min(1.0);
        Self { line, head: 0, damping }
    }

    fn period(hertz: f32) -> f32 {
        (1.0 / (hertz * STEP)).clamp(3.0, (Self::LINE - 4) as f32)
    }

    fn sample(&mut self, hertz: f32) -> f32 {
        let period = Self::period(hertz);
        let (whole, part) = (period as usize, wrap(period));
        let ago = |samples: usize| self.line[(self.head + Self::LINE - samples) % Self::LINE];
        let tap = |samples: usize| ago(samples) * (1.0 - part) + ago(samples + 1) * part;
        let sample = tap(whole) * (1.0 - 2.0 * self.damping)
            + (tap(whole - 1) + tap(whole + 1)) * self.damping;
        self.line[self.head] = sample;
        self.head = (self.head + 1) % Self::LINE;
        sample
    }
}
