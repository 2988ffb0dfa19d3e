//! Performs a score, and mixes its tracks into a stereo loop.

use super::audio::{Audio, Noise, RATE, amplitude, samples};
use super::harmony::hertz;
use super::phrase::{Stroke, Tone};
use super::score::{Score, Section, Track};
use super::synth::{self, Note};
use super::{master, space};
use anyhow::{Context, Result};
use std::collections::BTreeMap;

/// How many versions of a drum stroke take turns, so that a roll is no machine gun.
const DRUM_TAKES: usize = 4;

#[derive(Debug)]
pub struct Event {
    /// In seconds.
    pub start: f64,
    pub note: Note,
    /// In decibels.
    pub gain: f32,
    is_drum: bool,
}

pub fn render(score: &Score, seed: u64) -> Result<Audio> {
    let [mut mix, mut to_reverb, mut to_echo] = [0; 3].map(|_| Audio::silence(2, 0));
    for (index, track) in score.tracks.iter().enumerate() {
        let mut noise = Noise::new(seed.wrapping_add(index as u64));
        let audio = perform(track, &events(score, index), &mut noise);
        // Levels are set by measured loudness, so changing an instrument keeps the balance.
        let loudness = master::overall_loudness(&audio)?;
        let gain = (loudness.is_finite().then(|| amplitude(track.level - loudness - 20.0)))
            .with_context(|| format!("track `{}` is silent", track.name))?;
        mix.add(&audio, 0, gain);
        to_reverb.add(&audio, 0, gain * track.reverb);
        if track.echo > 0.0 {
            to_echo.add(&audio, 0, gain * track.echo);
        }
    }
    let echoes = space::echo(&to_echo, score.delay * score.beat_seconds as f32);
    mix.add(&echoes, 0, 1.0);
    to_reverb.add(&echoes, 0, 0.4);
    mix.add(&space::reverb(&to_reverb, score.room), 0, 1.0);
    mix.fold(frame(score.seconds()));
    Ok(mix)
}

fn frame(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

fn perform(track: &Track, events: &[Event], noise: &mut Noise) -> Audio {
    let mut audio = Audio::silence(2, 0);
    // Most notes come back many times: each is synthesised once.
    let mut takes = BTreeMap::new();
    for (index, event) in events.iter().enumerate() {
        let note = Note { pan: track.pan, ..event.note };
        let take = if event.is_drum { index % DRUM_TAKES } else { 0 };
        let voice = takes
            .entry((note.hertz.to_bits(), note.from.to_bits(), samples(note.seconds), take))
            .or_insert_with(|| synth::play(&track.instrument, note, 2, noise));
        // A player is never quite even, nor quite on time.
        let (late, force) = (noise.sample().abs() * 0.004, noise.sample());
        audio.add(voice, frame(event.start) + samples(late), amplitude(event.gain + force));
    }
    audio
}

/// Every note of one track, in order.
pub fn events(score: &Score, track: usize) -> Vec<Event> {
    let mut events = Vec::new();
    let mut first_bar = 0;
    for section in &score.sections {
        if let Some(part) = section.parts.get(&track) {
            for lap in (0..section.bars.len()).step_by(part.bars) {
                for stroke in &part.strokes {
                    let player = Player { score, track: &score.tracks[track], section, first_bar };
                    player.strike(stroke, lap as f64 + stroke.start, &mut events);
                }
            }
        }
        first_bar += section.bars.len();
    }
    events
}

/// One track in one section.
struct Player<'a> {
    score: &'a Score,
    track: &'a Track,
    section: &'a Section,
    first_bar: usize,
}

impl Player<'_> {
    fn strike(&self, stroke: &Stroke, bar: f64, events: &mut Vec<Event>) {
        let start = self.seconds_at(bar);
        let seconds = (self.seconds_at(bar + stroke.length) - start) as f32 * self.track.gate;
        let from = events.last().filter(|_| stroke.slides).map(|event| event.note.hertz);
        let pitches: Vec<_> =
            stroke.tones.iter().flat_map(|&tone| self.pitches(tone, bar)).collect();
        for (index, pitch) in pitches.into_iter().enumerate() {
            let note = pitch.map_or(Note::unpitched(seconds), |hertz| Note::new(hertz, seconds));
            events.push(Event {
                start: start + index as f64 * f64::from(self.track.strum),
                note: Note { from: from.unwrap_or(note.hertz), ..note },
                gain: stroke.accent + self.section.gain,
                is_drum: pitch.is_none(),
            });
        }
    }

    fn pitches(&self, tone: Tone, bar: f64) -> Vec<Option<f32>> {
        // Thirds of a bar are inexact, and must not fall back into the chord before.
        let bar = bar + 1e-6;
        let chords = &self.section.bars[bar as usize];
        let chord = chords[(bar.fract() * chords.len() as f64) as usize];
        let keys = match tone {
            Tone::Hit => return vec![None],
            Tone::Key(key) => vec![key + self.track.transpose],
            Tone::Degree(degree, down) => vec![chord.degree(degree, self.track.low) - 12 * down],
            Tone::WholeChord => chord.voicing(self.track.low),
        };
        keys.into_iter().map(|key| Some(hertz(key + self.section.transpose))).collect()
    }

    fn seconds_at(&self, bar: f64) -> f64 {
        let score = self.score;
        let steps = (self.first_bar as f64 + bar) * score.beats as f64 * score.swing_steps;
        let offbeat = 1.0 - (steps % 2.0 - 1.0).abs();
        (steps + offbeat * score.swing) / score.swing_steps * score.beat_seconds
    }
}
