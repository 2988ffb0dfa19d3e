//! The system's default output, through cpal.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Context, Result, bail};
use cpal::{
    BufferSize, DeviceId, FromSample, SampleFormat, SizedSample, Stream, StreamConfig, StreamError,
    SupportedBufferSize,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use fyrox_sound::engine::SoundEngine;

use super::feed::Feed;
use crate::platform::system;

/// The device holds two periods. Shorter ones would run dry while a second of music is decoded.
const PERIODS_A_SECOND: u32 = 115;

/// A stream that plays for as long as it is kept.
pub struct Output {
    _stream: Stream,
    device: Option<DeviceId>,
    signs: Arc<Signs>,
}

/// What the device's thread tells of itself.
#[derive(Default)]
struct Signs {
    has_failed: AtomicBool,
    has_played: AtomicBool,
}

impl Output {
    pub fn open(mixer: &SoundEngine) -> Result<Self> {
        let device = cpal::default_host().default_output_device().context("there is no device")?;
        let offered = device.default_output_config()?;
        let period = offered.sample_rate() / PERIODS_A_SECOND;
        let buffer_size = match *offered.buffer_size() {
            SupportedBufferSize::Range { min, max } => BufferSize::Fixed(period.max(min).min(max)),
            SupportedBufferSize::Unknown => BufferSize::Default,
        };
        let (config, signs) = (StreamConfig { buffer_size, ..offered.config() }, Arc::default());
        let build = match offered.sample_format() {
            SampleFormat::F32 => build::<f32>,
            SampleFormat::I32 => build::<i32>,
            SampleFormat::I24 => build::<cpal::I24>,
            SampleFormat::I16 => build::<i16>,
            SampleFormat::U16 => build::<u16>,
            other => bail!("it takes only {other}"),
        };
        let stream = build(&device, &config, mixer.clone(), Arc::clone(&signs))?;
        stream.play()?;
        tracing::info!(sound = %"open", rate = config.sample_rate, ?buffer_size);
        Ok(Self { _stream: stream, device: device.id().ok(), signs })
    }

    pub fn has_failed(&self) -> bool {
        self.signs.has_failed.load(Relaxed)
    }

    /// Whether it is still the system's default, and has played since this was last asked.
    pub fn is_current(&self) -> bool {
        let default = cpal::default_host().default_output_device().and_then(|it| it.id().ok());
        self.signs.has_played.swap(false, Relaxed) && default == self.device
    }
}

fn build<S: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: &StreamConfig,
    mixer: SoundEngine,
    signs: Arc<Signs>,
) -> Result<Stream> {
    let mut feed =
        Feed::new(config.sample_rate, move |block: &mut [_]| mixer.state().render(block));
    let (channels, errors) = (usize::from(config.channels), signs.clone());
    let fill = move |samples: &mut [S], _: &cpal::OutputCallbackInfo| {
        system::silence_alsa();
        signs.has_played.store(true, Relaxed);
        for speakers in samples.chunks_mut(channels) {
            let (left, right) = feed.frame();
            match speakers {
                [only] => *only = S::from_sample(left.midpoint(right)),
                [first, second, others @ ..] => {
                    (*first, *second) = (S::from_sample(left), S::from_sample(right));
                    others.fill(S::EQUILIBRIUM);
                }
                [] => {}
            }
        }
    };
    let fail = move |error| {
        // The stream goes on by itself after running dry.
        if error != StreamError::BufferUnderrun && !errors.has_failed.swap(true, Relaxed) {
            tracing::warn!(%error, "lost the audio output");
        }
    };
    Ok(device.build_output_stream(config, fill, fail, None)?)
}
