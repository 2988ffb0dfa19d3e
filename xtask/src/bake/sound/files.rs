//! Writes Ogg Vorbis and WAV, and reads each back so that what ships is what gets measured.

use super::audio::{Audio, RATE, amplitude};
use super::master::{HIGHEST, Purpose};
use anyhow::{Context, Result, ensure};
use std::io::Cursor;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisDecoder, VorbisEncoderBuilder};

/// Returns the file, and the samples that it decodes to.
pub fn encode(audio: &Audio, purpose: Purpose) -> Result<(Vec<u8>, Audio)> {
    let quality = match purpose {
        Purpose::Loop => return wav(audio),
        Purpose::Effect => 0.3,
        Purpose::Music => 0.1,
    };
    let (bytes, decoded) = ogg(audio, quality)?;
    // Lossy coding raises the peaks of a harsh sound; one that overshoots is made that much quieter.
    let room = amplitude(HIGHEST) / decoded.peak();
    if room >= 1.0 {
        return Ok((bytes, decoded));
    }
    let mut quieter = audio.clone();
    quieter.scale(room * amplitude(-1.0));
    ogg(&quieter, quality)
}

fn ogg(audio: &Audio, target_quality: f32) -> Result<(Vec<u8>, Audio)> {
    let channels = u8::try_from(audio.channels.len())?.try_into()?;
    // A fixed serial number keeps the bytes repeatable.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(RATE.try_into()?, channels, vec![], 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .build()?;
    for start in (0..audio.frames()).step_by(4096) {
        let end = audio.frames().min(start + 4096);
        let block: Vec<&[f32]> =
            audio.channels.iter().map(|channel| &channel[start..end]).collect();
        encoder.encode_audio_block(block)?;
    }
    let bytes = encoder.finish()?;
    let decoded = decode_ogg(&bytes).context("the encoded file does not decode")?;
    ensure!(decoded.frames() == audio.frames(), "encoding changed its length");
    Ok((bytes, decoded))
}

pub fn decode_ogg(bytes: &[u8]) -> Result<Audio> {
    let mut decoder = VorbisDecoder::<Cursor<&[u8]>>::new(Cursor::new(bytes))?;
    let mut audio = Audio::silence(decoder.channels().get().into(), 0);
    while let Some(block) = decoder.decode_audio_block()? {
        for (channel, samples) in audio.channels.iter_mut().zip(block.samples()) {
            channel.extend_from_slice(samples);
        }
    }
    Ok(audio)
}

fn wav(audio: &Audio) -> Result<(Vec<u8>, Audio)> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec)?;
    for sample in &audio.channels[0] {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    let decoded = decode_wav(file.get_ref())?;
    Ok((file.into_inner(), decoded))
}

pub fn decode_wav(bytes: &[u8]) -> Result<Audio> {
    let samples = hound::WavReader::new(bytes)?.into_samples::<i16>();
    let channel = samples.map(|sample| Ok(f32::from(sample?) / f32::from(i16::MAX)));
    Ok(Audio { channels: vec![channel.collect::<Result<_>>()?] })
}
