//! The names of notes and chords. A key is a MIDI number: 60 is `c4`.

use super::audio::interval;
use anyhow::{Context, Result, bail};

pub type Key = i32;

pub fn hertz(key: Key) -> f32 {
    440.0 * interval((key - 69) as f32)
}

/// Splits a letter and its sharp or flat from the front of `text`, as semitones above C.
fn pitch_class(text: &str, letters: [char; 7]) -> Option<(i32, &str)> {
    let letter = letters.iter().position(|&letter| text.starts_with(letter))?;
    let (natural, rest) = ([0, 2, 4, 5, 7, 9, 11][letter], &text[1..]);
    Some(match (rest.strip_prefix('#'), rest.strip_prefix('b')) {
        (Some(rest), _) => (natural + 1, rest),
        (_, Some(rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

pub fn parse_key(text: &str) -> Result<Key> {
    pitch_class(text, ['c', 'd', 'e', 'f', 'g', 'a', 'b'])
        .and_then(|(class, octave)| Some((class, octave.parse::<u8>().ok()?)))
        .filter(|&(_, octave)| octave <= 8)
        .map(|(class, octave)| class + 12 * (i32::from(octave) + 1))
        .with_context(|| format!("`{text}` is not a note such as c4, f#3 or bb5"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    root: i32,
    /// Semitones above the root: the root, third, fifth and any others.
    tones: &'static [i32],
}

const QUALITIES: [(&str, &[i32]); 15] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
    ("6", &[0, 4, 7, 9]),
    ("m6", &[0, 3, 7, 9]),
    ("9", &[0, 4, 7, 10, 14]),
    ("m9", &[0, 3, 7, 10, 14]),
    ("maj9", &[0, 4, 7, 11, 14]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("dim", &[0, 3, 6]),
    ("dim7", &[0, 3, 6, 9]),
    ("m7b5", &[0, 3, 6, 10]),
];

impl Chord {
    pub fn parse(text: &str) -> Result<Self> {
        let chord =
            pitch_class(text, ['C', 'D', 'E', 'F', 'G', 'A', 'B']).and_then(|(root, rest)| {
                QUALITIES
                    .iter()
                    .find(|(name, _)| *name == rest)
                    .map(|&(_, tones)| Self { root, tones })
            });
        let Some(chord) = chord else {
            let names = QUALITIES.map(|(name, _)| format!("C{name}"));
            bail!("`{text}` is not a chord such as {}", names.join(", "));
        };
        Ok(chord)
    }

    /// Degree 1 is the lowest root at or above `low`, and 8 its octave. A triad's 7 is its octave.
    pub fn degree(self, degree: u8, low: Key) -> Key {
        let (octave, step) = (i32::from(degree - 1) / 7, (degree - 1) % 7);
        let above_root = match step {
            0 => 0,
            1 => 2,
            2 => self.tones[1],
            3 => 5,
            4 => self.tones[2],
            5 => 9,
            _ => self.tones.get(3).copied().unwrap_or(12),
        };
        low + (self.root - low).rem_euclid(12) + above_root + 12 * octave
    }

    /// Every tone within the octave from `low`, so that voices move little from chord to chord.
    pub fn voicing(self, low: Key) -> Vec<Key> {
        // A major seventh or a ninth would rub against the root, which is left to the bass.
        let is_crowded = self.tones.iter().any(|&tone| tone >= 11);
        let tones = self.tones.iter().skip(usize::from(is_crowded));
        let mut keys: Vec<Key> =
            tones.map(|tone| low + (self.root + tone - low).rem_euclid(12)).collect();
        keys.sort_unstable();
        keys
    }
}
