//! The browser's own mixer, which plays on through a slow frame. See `xtask/src/web/sound.js`.

use std::collections::BTreeMap;

use fyrox_sound::buffer::RawStreamingDataSource;
use shared::host::Clip;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

use super::{
    Mixer, Request, Tuning,
    clips::{self, ClipId},
    director::Director,
    music::Looping,
};

/// Music is queued this far ahead, in seconds, and decoded a quarter of a second at a time.
const MUSIC_AHEAD: f64 = 4.0;
const CHUNKS_A_SECOND: usize = 4;
/// A slow frame uses up more music than one chunk, but filling the whole queue at once would be one.
const MOST_CHUNKS_A_FRAME: usize = 4;

#[wasm_bindgen(js_namespace = ["cuarto", "sound"])]
extern "C" {
    /// Interleaved samples as an `AudioBuffer`.
    fn buffer(samples: &[f32], channels: usize, rate: usize) -> JsValue;
    fn open(voice: u32, gain: f32, pan: f32);
    fn start(voice: u32, buffer: &JsValue, loops: bool, pitch: f32);
    fn enqueue(voice: u32, buffer: &JsValue);
    /// In seconds.
    fn queued(voice: u32) -> f64;
    fn tune(voice: u32, gain: f32, pitch: f32, pan: f32);
    fn close(voice: u32);
}

pub struct Speaker(Director<PageMixer>);

impl Speaker {
    pub fn open() -> Self {
        Self(Director::new(PageMixer::default()))
    }

    pub fn play(&mut self, request: Request) {
        self.0.play(&request);
        for (&voice, music) in &mut self.0.mixer.music {
            let (channels, rate) = (music.channel_count(), music.sample_rate());
            for _ in (0..MOST_CHUNKS_A_FRAME).take_while(|_| queued(voice) < MUSIC_AHEAD) {
                let samples: Vec<_> = music.take(rate / CHUNKS_A_SECOND * channels).collect();
                enqueue(voice, &buffer(&samples, channels, rate));
            }
        }
    }
}

#[derive(Default)]
struct PageMixer {
    /// Each with its length in seconds.
    clips: BTreeMap<ClipId, Option<(JsValue, f32)>>,
    music: BTreeMap<u32, Looping>,
    last_voice: u32,
}

impl PageMixer {
    fn open_voice(&mut self, tuning: Tuning) -> u32 {
        self.last_voice = self.last_voice.wrapping_add(1);
        open(self.last_voice, tuning.gain, tuning.pan);
        self.last_voice
    }
}

impl Mixer for PageMixer {
    type Voice = u32;

    fn start(&mut self, clip: Clip, loops: bool, tuning: Tuning) -> Option<(u32, f32)> {
        let decode = || {
            let it = clips::decode(clip)?;
            Some((
                buffer(it.samples(), it.channel_count(), it.sample_rate()),
                it.duration().as_secs_f32(),
            ))
        };
        let (samples, seconds) = self.clips.entry(clip.into()).or_insert_with(decode).clone()?;
        let voice = self.open_voice(tuning);
        start(voice, &samples, loops, tuning.pitch);
        Some((voice, seconds))
    }

    fn stream(&mut self, clip: Clip) -> Option<u32> {
        let (music, voice) = (Looping::open(clip)?, self.open_voice(Tuning::of_gain(0.0)));
        self.music.insert(voice, music);
        Some(voice)
    }

    fn tune(&mut self, voice: u32, Tuning { gain, pitch, pan }: Tuning) {
        tune(voice, gain, pitch, pan);
    }

    fn stop(&mut self, voice: u32) {
        self.music.remove(&voice);
        close(voice);
    }

    fn forget_clips(&mut self) {
        self.clips.clear();
    }
}
