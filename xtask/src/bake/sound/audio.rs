//! Buffers of samples, and the arithmetic that the rest of the synthesiser shares.
//!
//! Everything goes through `libm`, so a source gives the same samples on every platform.

use std::f32::consts::FRAC_PI_4;

pub const RATE: u32 = 44_100;
/// The seconds in one sample.
pub const STEP: f32 = 1.0 / RATE as f32;

pub fn samples(seconds: f32) -> usize {
    (f64::from(seconds) * f64::from(RATE)).round() as usize
}

pub fn amplitude(decibels: f32) -> f32 {
    libm::exp10f(decibels / 20.0)
}

pub fn decibels(amplitude: f32) -> f32 {
    20.0 * libm::log10f(amplitude)
}

/// The ratio of frequencies that far apart.
pub fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

/// What to multiply by at each sample to fall 60 dB in `seconds`.
pub fn fall_per_sample(seconds: f32) -> f32 {
    amplitude(-60.0 * STEP / seconds)
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// One channel or two, of equal length.
#[derive(Clone, Debug)]
pub struct Audio {
    pub channels: Vec<Vec<f32>>,
}

impl Audio {
    pub fn silence(channels: usize, frames: usize) -> Self {
        Self { channels: vec![vec![0.0; frames]; channels] }
    }

    pub fn frames(&self) -> usize {
        self.channels[0].len()
    }

    pub fn peak(&self) -> f32 {
        self.channels.iter().map(|channel| peak(channel)).fold(0.0, f32::max)
    }

    pub fn resize(&mut self, frames: usize) {
        self.channels.iter_mut().for_each(|channel| channel.resize(frames, 0.0));
    }

    pub fn scale(&mut self, gain: f32) {
        self.channels.iter_mut().flatten().for_each(|sample| *sample *= gain);
    }

    /// Adds `voice` from frame `at`, growing to hold it. A single channel ignores `pan`.
    pub fn add_voice(&mut self, voice: &[f32], at: usize, gain: f32, pan: f32) {
        self.resize(self.frames().max(at + voice.len()));
        let (right, left) = libm::sincosf((pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4);
        let sides = if self.channels.len() == 1 { [1.0; 2] } else { [left, right] };
        for (channel, side) in self.channels.iter_mut().zip(sides) {
            add(&mut channel[at..], voice, gain * side);
        }
    }

    /// Adds as many channels from frame `at`, growing to hold them.
    pub fn add(&mut self, other: &Self, at: usize, gain: f32) {
        self.resize(self.frames().max(at + other.frames()));
        for (channel, other) in self.channels.iter_mut().zip(&other.channels) {
            add(&mut channel[at..], other, gain);
        }
    }

    /// Wraps all that lies past `frames` onto the start, where it is heard on the next time round.
    pub fn fold(&mut self, frames: usize) {
        self.resize(self.frames().max(frames));
        for channel in &mut self.channels {
            let tail = channel.split_off(frames);
            tail.chunks(frames).for_each(|lap| add(channel, lap, 1.0));
        }
    }
}

fn add(onto: &mut [f32], samples: &[f32], gain: f32) {
    onto.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
}

/// White noise, and the dice for every other choice: a 64-bit linear congruential generator.
pub struct Noise(u64);

impl Noise {
    pub fn new(seed: u64) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(&seed.to_le_bytes()))
    }

    pub fn seed(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        self.0
    }

    /// From -1 to 1.
    pub fn sample(&mut self) -> f32 {
        (self.seed() >> 32) as i32 as f32 / i32::MAX as f32
    }
}
