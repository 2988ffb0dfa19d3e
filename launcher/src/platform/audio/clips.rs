//! Sound effects, decoded whole.

use fyrox_sound::buffer::{DataSource, SoundBuffer};
use shared::host::Clip;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::music::ogg_frames;

/// Stands for a clip by its content: the same constant may have several addresses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ClipId(u64);

impl From<Clip> for ClipId {
    fn from(Clip(bytes): Clip) -> Self {
        let middle = &bytes[bytes.len() / 3..];
        Self(xxh3_64_with_seed(&middle[..middle.len().min(1024)], bytes.len() as u64))
    }
}

pub fn decode(Clip(file): Clip) -> Option<SoundBuffer> {
    let decoded = SoundBuffer::raw_generic(DataSource::from_memory(file.to_vec()));
    let buffer = decoded.inspect_err(|cause| tracing::warn!(?cause, "bad sound")).ok()?;
    let Some(frames) = ogg_frames(file) else { return Some(buffer) };
    // The decoder pads the end, which would be a gap in a loop.
    let (sample_rate, channel_count) = (buffer.sample_rate(), buffer.channel_count());
    let samples = buffer.samples()[..buffer.samples().len().min(frames * channel_count)].to_vec();
    SoundBuffer::raw_generic(DataSource::Raw { sample_rate, channel_count, samples }).ok()
}
