//! The field as it is saved: run-length coded, in base 64.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

use super::{ABOVE, BELOW, Gallery, Ice, NX, NZ};

/// Enough for a module 8 m high.
pub(crate) const MOST_LAYERS: usize = BELOW + 64 + ABOVE;

#[derive(Serialize, Deserialize)]
pub(super) struct Packed {
    floor: f32,
    samples: String,
    stale: String,
    #[serde(default)]
    galleries: Vec<Gallery>,
}

impl From<Ice> for Packed {
    fn from(ice: Ice) -> Self {
        let stale: Vec<u8> = ice.stale.iter().flat_map(|mask| mask.to_le_bytes()).collect();
        Self {
            floor: ice.floor,
            samples: pack(&ice.samples),
            stale: pack(&stale),
            galleries: ice.galleries,
        }
    }
}

impl TryFrom<Packed> for Ice {
    type Error = &'static str;

    fn try_from(packed: Packed) -> Result<Self, Self::Error> {
        const DAMAGED: &str = "the ice is damaged";
        let samples = unpack(&packed.samples).ok_or(DAMAGED)?;
        let stale = unpack(&packed.stale).ok_or(DAMAGED)?;
        let layers = samples.len() / (NX * NZ);
        let is_whole = samples.len() == layers * NX * NZ && stale.len() == layers * NX * 8;
        if !is_whole || layers <= BELOW + ABOVE || !packed.floor.is_finite() {
            return Err(DAMAGED);
        }
        let stale = stale.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        Ok(Self { stale, galleries: packed.galleries, ..Self::from_samples(packed.floor, samples) })
    }
}

/// Most samples are 0 or 255, so each of those is followed by how many more of it come next.
fn comes_in_runs(byte: u8) -> bool {
    byte == 0 || byte == u8::MAX
}

fn pack(bytes: &[u8]) -> String {
    let mut packed = Vec::new();
    for run in bytes.chunk_by(|a, b| a == b) {
        if comes_in_runs(run[0]) {
            packed.extend(run.chunks(256).flat_map(|part| [part[0], (part.len() - 1) as u8]));
        } else {
            packed.extend(run);
        }
    }
    STANDARD.encode(packed)
}

fn unpack(text: &str) -> Option<Vec<u8>> {
    let mut packed = STANDARD.decode(text).ok()?.into_iter();
    let mut bytes = Vec::new();
    while let Some(byte) = packed.next() {
        let more = if comes_in_runs(byte) { packed.next()? } else { 0 };
        bytes.resize(bytes.len() + 1 + usize::from(more), byte);
        if bytes.len() > MOST_LAYERS * NX * NZ {
            return None;
        }
    }
    Some(bytes)
}
