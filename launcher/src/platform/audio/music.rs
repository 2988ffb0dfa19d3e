//! Music, decoded as it plays: a whole piece would take 30 MB, and a second to start.

use std::{fmt, io::Cursor};

use fyrox_sound::buffer::RawStreamingDataSource;
use shared::host::Clip;
use symphonia::{
    core::{audio::SampleBuffer, codecs::Decoder, formats::FormatReader, io::MediaSourceStream},
    default::{codecs::VorbisDecoder, formats::OggReader},
};

/// An Ogg file's true length, from the header of its last page.
pub fn ogg_frames(file: &[u8]) -> Option<usize> {
    const PAGE: &[u8] = b"OggS\0";
    let last = file.windows(PAGE.len()).rposition(|bytes| bytes == PAGE)?;
    let position =
        file.get(last + PAGE.len() + 1..)?.first_chunk().filter(|_| file.starts_with(PAGE))?;
    u64::from_le_bytes(*position).try_into().ok()
}

/// A piece without end. The engine's own looping would play the decoder's padding, as a gap.
pub struct Looping(Pass);

impl Looping {
    pub fn open(Clip(file): Clip) -> Option<Self> {
        let music = Pass::open(file).map(Self);
        if music.is_none() {
            tracing::warn!("bad music");
        }
        music
    }
}

impl Iterator for Looping {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next().or_else(|| {
            self.0 = Pass::open(self.0.file)?;
            self.0.next()
        })
    }
}

impl RawStreamingDataSource for Looping {
    fn sample_rate(&self) -> usize {
        self.0.sample_rate
    }

    fn channel_count(&self) -> usize {
        self.0.channels
    }

    /// The engine seeks back to the start of a sound that plays past its length.
    fn channel_duration_in_samples(&self) -> usize {
        u32::MAX as usize
    }
}

impl fmt::Debug for Looping {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("music")
    }
}

/// Once through an Ogg Vorbis file, as interleaved samples.
struct Pass {
    file: &'static [u8],
    reader: OggReader,
    decoder: VorbisDecoder,
    sample_rate: usize,
    channels: usize,
    packet: std::vec::IntoIter<f32>,
    samples_left: usize,
}

impl Pass {
    fn open(file: &'static [u8]) -> Option<Self> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let reader = OggReader::try_new(source, &Default::default()).ok()?;
        let codec = &reader.default_track()?.codec_params;
        let decoder = VorbisDecoder::try_new(codec, &Default::default()).ok()?;
        let (sample_rate, channels) = (codec.sample_rate? as usize, codec.channels?.count());
        let (packet, samples_left) = (Vec::new().into_iter(), ogg_frames(file)? * channels);
        Some(Self { file, reader, decoder, sample_rate, channels, packet, samples_left })
    }
}

impl Iterator for Pass {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples_left = self.samples_left.checked_sub(1)?;
        while self.packet.len() == 0 {
            let decoded = self.decoder.decode(&self.reader.next_packet().ok()?).ok()?;
            let mut samples = SampleBuffer::new(decoded.capacity() as u64, *decoded.spec());
            samples.copy_interleaved_ref(decoded);
            self.packet = Vec::from(samples.samples()).into_iter();
        }
        self.packet.next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::sounds::MUSIC;

    #[test]
    fn a_piece_starts_again_right_after_its_last_true_sample() {
        let pass = || Pass::open(MUSIC.0).unwrap();
        let length = ogg_frames(MUSIC.0).unwrap() * pass().channels;
        let opening: Vec<_> = pass().take(2000).collect();
        assert!(opening.iter().any(|sample| sample.abs() > 0.001));
        assert!(Looping(pass()).skip(length).take(2000).eq(opening));
    }

    #[test]
    fn what_is_not_music_is_refused() {
        assert!(Looping::open(Clip(b"OggS and nothing else")).is_none());
    }
}
