//! Brings every file to the project's loudness, and refuses one that would sound faulty.

use super::audio::{Audio, STEP, amplitude, decibels, peak, samples};
use super::filter::{Filter, Pass};
use anyhow::{Result, ensure};
use ebur128::{Channel, EbuR128, Mode};
use std::fmt;

/// Peaks are limited to this, which leaves room for the encoder's overshoot under [`HIGHEST`].
const CEILING: f32 = -7.5;
/// No file peaks above this many dBFS, so that several can sound at once.
pub const HIGHEST: f32 = -6.0;
/// The most decibels that the limiter takes off a peak; beyond it the whole file is quieter.
const MOST_LIMITING: f32 = 5.0;
/// In LUFS.
const SILENT: f32 = -55.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Effect,
    Loop,
    Music,
}

impl Purpose {
    pub fn extension(self) -> &'static str {
        if self == Self::Loop { "wav" } else { "ogg" }
    }

    /// In LUFS: effects stand clear of the music.
    fn usual_loudness(self) -> f32 {
        match self {
            Self::Effect => -14.0,
            Self::Loop => -20.0,
            Self::Music => -23.0,
        }
    }

    fn loudness(self, audio: &Audio) -> Result<f32> {
        if self == Self::Music { overall_loudness(audio) } else { loudest_moment(audio) }
    }
}

fn meter(audio: &Audio, mode: Mode) -> Result<EbuR128> {
    let mut meter = EbuR128::new(audio.channels.len() as u32, super::audio::RATE, mode)?;
    if audio.channels.len() == 1 {
        meter.set_channel(0, Channel::DualMono)?;
    }
    Ok(meter)
}

/// Integrated loudness, which leaves out the rests.
pub fn overall_loudness(audio: &Audio) -> Result<f32> {
    let mut meter = meter(audio, Mode::I)?;
    let channels: Vec<&[f32]> = audio.channels.iter().map(Vec::as_slice).collect();
    meter.add_frames_planar_f32(&channels)?;
    Ok(meter.loudness_global()? as f32)
}

/// The loudness of the loudest 400 ms of a single channel.
fn loudest_moment(audio: &Audio) -> Result<f32> {
    let mut meter = meter(audio, Mode::M)?;
    let mut loudest = f64::NEG_INFINITY;
    for chunk in audio.channels[0].chunks(samples(0.025)) {
        meter.add_frames_f32(chunk)?;
        loudest = loudest.max(meter.loudness_momentary()?);
    }
    Ok(loudest as f32)
}

/// Sets the loudness to `level` decibels above the usual, as far as the ceiling allows.
pub fn level(audio: &mut Audio, purpose: Purpose, level: f32) -> Result<()> {
    ensure!(audio.channels.iter().flatten().all(|x| x.is_finite()), "a sample is not a number");
    ensure!(audio.peak() > 1e-5, "it is silent");
    remove_rumble(audio, purpose);
    let wanted = purpose.usual_loudness() + level - purpose.loudness(audio)?;
    audio.scale(amplitude(wanted.min(CEILING + MOST_LIMITING - decibels(audio.peak()))));
    limit(audio, purpose);
    if purpose == Purpose::Effect {
        trim(audio);
    }
    Ok(())
}

/// What lies under 28 Hz is not heard, and only spends headroom.
fn remove_rumble(audio: &mut Audio, purpose: Purpose) {
    let frames = audio.frames();
    audio.resize(frames + samples(0.2));
    audio.channels.iter_mut().for_each(|channel| Filter::tuned(Pass::High, 28.0).run(channel));
    if purpose != Purpose::Effect {
        audio.fold(frames);
    }
}

/// Ducks smoothly before and after each peak over the ceiling; in a loop, across the seam too.
fn limit(audio: &mut Audio, purpose: Purpose) {
    let (frames, ceiling) = (audio.frames(), amplitude(CEILING));
    let loudest = |frame: usize| audio.channels.iter().fold(ceiling, |a, c| c[frame].abs().max(a));
    let mut gains: Vec<f32> = (0..frames).map(|frame| ceiling / loudest(frame)).collect();
    let (laps, release) = if purpose == Purpose::Effect { (1, 0.012) } else { (2, 0.06) };
    let ease = |order: &mut dyn Iterator<Item = usize>, gains: &mut [f32], seconds: f32| {
        let mut gain = 1.0;
        for frame in order {
            gain = gains[frame % frames].min(gain + (1.0 - gain) * STEP / seconds);
            gains[frame % frames] = gain;
        }
    };
    ease(&mut (0..frames * laps), &mut gains, release);
    ease(&mut (0..frames * laps).rev(), &mut gains, 0.002);
    for channel in &mut audio.channels {
        channel.iter_mut().zip(&gains).for_each(|(sample, gain)| *sample *= gain);
    }
}

/// Cuts the tail where it is 54 dB under the peak, and fades it out.
fn trim(audio: &mut Audio) {
    let floor = audio.peak() * amplitude(-54.0);
    let last = audio.channels[0].iter().rposition(|sample| sample.abs() > floor).unwrap_or(0);
    let fade = samples(0.03);
    audio.resize(last + fade);
    for (index, sample) in audio.channels[0].iter_mut().rev().take(fade).enumerate() {
        *sample *= index as f32 / fade as f32;
    }
}

/// What was measured in a finished file.
pub struct Report {
    pub seconds: f32,
    pub loudness: f32,
    pub peak: f32,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:6.2} s {:6.1} LUFS  peak {:5.1} dBFS", self.seconds, self.loudness, self.peak)
    }
}

/// Measures a file as a player's decoder gives it.
pub fn inspect(audio: &Audio, purpose: Purpose) -> Result<Report> {
    let report = Report {
        seconds: audio.frames() as f32 * STEP,
        loudness: purpose.loudness(audio)?,
        peak: decibels(audio.peak()),
    };
    ensure!(report.loudness > SILENT, "it is silent: {:.1} LUFS", report.loudness);
    ensure!(report.peak <= HIGHEST, "it would clip in a mix: its peak is {:.1} dBFS", report.peak);
    let clicks = purpose != Purpose::Effect && audio.channels.iter().any(|c| seam_clicks(c));
    ensure!(!clicks, "it clicks at the loop point");
    Ok(report)
}

/// Whether the wave bends far more sharply across the seam than anywhere in the 20 ms each side.
fn seam_clicks(channel: &[f32]) -> bool {
    const INAUDIBLE: f32 = 0.002;
    let side = samples(0.02).min(channel.len());
    let around = [&channel[channel.len() - side..], &channel[..side]].concat();
    let bends: Vec<f32> = around.windows(3).map(|x| x[0] - 2.0 * x[1] + x[2]).collect();
    let (before, rest) = bends.split_at(side - 2);
    let (seam, after) = rest.split_at(2);
    peak(seam) > INAUDIBLE.max(2.0 * peak(before).max(peak(after)))
}
