//! Where Pedro was during a run. Positions outlive a change of the rules; inputs would not.

use base64::{Engine, prelude::BASE64_STANDARD};
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

const TICKS_APART: u32 = 4;
const STEPS_PER_TILE: f32 = 16.0;
/// Ten minutes: a longer run keeps only its start, so a save stays small.
const MOST_SAMPLES: usize = 9000;
/// Further than this between two samples is a door or a restart, and is not slid across.
const LEAP: f32 = 3.0;

#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Ghost(Vec<[u16; 2]>);

impl Ghost {
    pub(crate) fn note(&mut self, clock: u32, feet: Vec2) {
        if clock >= self.0.len() as u32 * TICKS_APART && self.0.len() < MOST_SAMPLES {
            self.0.push((feet * STEPS_PER_TILE).round().to_array().map(|steps| steps as u16));
        }
    }

    /// His feet and their travel in a tick, `clock` ticks into the run; nothing once it is over.
    pub fn at(&self, clock: f32) -> Option<(Vec2, Vec2)> {
        let place = clock.max(0.0) / TICKS_APART as f32;
        let sample = |index: usize| {
            self.0.get(index).map(|&[x, y]| vec2(x.into(), y.into()) / STEPS_PER_TILE)
        };
        let (from, to) = (sample(place as usize)?, sample(place as usize + 1)?);
        let travel = if from.distance(to) > LEAP { Vec2::ZERO } else { to - from };
        Some((from + travel * place.fract(), travel / TICKS_APART as f32))
    }
}

impl From<Ghost> for String {
    fn from(ghost: Ghost) -> Self {
        let bytes: Vec<u8> = ghost.0.iter().flatten().flat_map(|n| n.to_le_bytes()).collect();
        BASE64_STANDARD.encode(bytes)
    }
}

impl TryFrom<String> for Ghost {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = BASE64_STANDARD.decode(text)?;
        let sample = |&[a, b, c, d]: &[u8; 4]| [[a, b], [c, d]].map(u16::from_le_bytes);
        Ok(Self(bytes.as_chunks().0.iter().map(sample).collect()))
    }
}
