//! Fyrox's mixer, with no device of its own.

use std::collections::BTreeMap;

use fyrox::core::pool::Handle;
use fyrox_sound::{
    buffer::{DataSource, SoundBuffer, SoundBufferResource},
    context::SoundContext,
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use shared::host::Clip;

use super::{
    Mixer, Tuning,
    clips::{self, ClipId},
    music::Looping,
};

pub struct FyroxMixer {
    /// Renders the context, for whichever thread asks.
    pub engine: SoundEngine,
    pub context: SoundContext,
    clips: BTreeMap<ClipId, Option<SoundBufferResource>>,
}

impl FyroxMixer {
    pub fn new() -> Self {
        let (engine, context) = (SoundEngine::without_device(), SoundContext::new());
        engine.state().add_context(context.clone());
        Self { engine, context, clips: BTreeMap::new() }
    }

    fn add(
        &self,
        buffer: SoundBufferResource,
        loops: bool,
        tuning: Tuning,
    ) -> Option<Handle<SoundSource>> {
        let source = SoundSourceBuilder::new().with_buffer(buffer).with_looping(loops);
        let mut source = source.with_status(Status::Playing).build().ok()?;
        source.set_spatial_blend(0.0);
        apply(&mut source, tuning);
        Some(self.context.state().add_source(source))
    }
}

impl Mixer for FyroxMixer {
    type Voice = Handle<SoundSource>;

    fn start(&mut self, clip: Clip, loops: bool, tuning: Tuning) -> Option<(Self::Voice, f32)> {
        let decode = || clips::decode(clip).map(SoundBufferResource::new_embedded);
        let buffer = self.clips.entry(clip.into()).or_insert_with(decode).clone()?;
        let seconds = buffer.data_ref().duration().as_secs_f32();
        Some((self.add(buffer, loops, tuning)?, seconds))
    }

    fn stream(&mut self, clip: Clip) -> Option<Self::Voice> {
        let music = DataSource::RawStreaming(Box::new(Looping::open(clip)?));
        let buffer = SoundBufferResource::new_embedded(SoundBuffer::raw_streaming(music).ok()?);
        self.add(buffer, true, Tuning::of_gain(0.0))
    }

    fn tune(&mut self, voice: Self::Voice, tuning: Tuning) {
        apply(self.context.state().source_mut(voice), tuning);
    }

    fn stop(&mut self, voice: Self::Voice) {
        self.context.state().remove_source(voice);
    }

    fn forget_clips(&mut self) {
        self.clips.clear();
    }
}

fn apply(source: &mut SoundSource, Tuning { gain, pitch, pan }: Tuning) {
    // The engine's positive side is the left.
    source.set_gain(gain).set_pitch(pitch.into()).set_panning(-pan);
}
