//! Plays what a frame asks for, at the player's volumes.

mod music;

use std::collections::BTreeMap;

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        sound::{DataSource, Sound, SoundBuffer, SoundBufferResource, SoundBuilder, Status},
    },
};
use shared::{
    host::{Clip, Cue, Output},
    settings::Settings,
};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use self::music::ogg_frames;

const MOST_VOICES: usize = 24;
const MOST_OF_ONE_SOUND: usize = 4;
/// Two of the same sound closer than this, in seconds, would only be one louder one.
const SHORTEST_GAP: f32 = 0.035;
const LOOP_RELEASE_SECONDS: f32 = 0.12;
const MUSIC_FADE_SECONDS: f32 = 0.7;
const MUSIC_WHILE_PAUSED: f32 = 0.35;
/// Full panning would double one side's gain.
const WIDEST_PAN: f32 = 0.6;

/// Stands for a clip by its content: the same constant may have several addresses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ClipId(u64);

impl From<Clip> for ClipId {
    fn from(Clip(bytes): Clip) -> Self {
        let middle = &bytes[bytes.len() / 3..];
        Self(xxh3_64_with_seed(&middle[..middle.len().min(1024)], bytes.len() as u64))
    }
}

#[derive(Default)]
pub struct Audio {
    buffers: BTreeMap<ClipId, Option<SoundBufferResource>>,
    voices: Vec<Voice>,
    loops: BTreeMap<ClipId, Handle<Sound>>,
    music: BTreeMap<ClipId, Track>,
}

/// Timed here, because without a sound device the engine never ends a sound.
struct Voice {
    clip: ClipId,
    node: Handle<Sound>,
    age: f32,
    seconds: f32,
}

struct Track {
    /// `None` for a file that cannot be played.
    node: Option<Handle<Sound>>,
    level: f32,
}

impl Audio {
    /// Frees the sounds of the place that was left, as they end.
    pub fn forget_clips(&mut self) {
        self.buffers.clear();
    }

    pub fn play(
        &mut self,
        graph: &mut Graph,
        asked: &Output,
        settings: &Settings,
        is_paused: bool,
        dt: f32,
    ) {
        let gain = |volume: u8| loudness(settings.master_volume) * loudness(volume);
        let duck = if is_paused { MUSIC_WHILE_PAUSED } else { 1.0 };
        self.play_music(graph, asked.music, gain(settings.music_volume), duck, dt);
        let loops = if is_paused { &[] } else { asked.loops.as_slice() };
        self.play_loops(graph, loops, gain(settings.effects_volume));

        self.voices.iter_mut().for_each(|voice| voice.age += dt);
        for voice in self.voices.extract_if(.., |voice| voice.age > voice.seconds) {
            graph.remove_node(voice.node);
        }
        for cue in &asked.sounds {
            self.start_voice(graph, cue, gain(settings.effects_volume));
        }
    }

    fn start_voice(&mut self, graph: &mut Graph, cue: &Cue, gain: f32) -> Option<()> {
        let clip = ClipId::from(cue.clip);
        let ages: Vec<_> = self.voices.iter().filter(|v| v.clip == clip).map(|v| v.age).collect();
        if ages.iter().any(|&age| age < SHORTEST_GAP) {
            return None;
        }
        // The one nearest its end gives way, so the newest is heard and a long fanfare is not cut.
        let is_crowd = ages.len() >= MOST_OF_ONE_SOUND;
        if is_crowd || self.voices.len() >= MOST_VOICES {
            let rivals =
                self.voices.iter().enumerate().filter(|(_, v)| !is_crowd || v.clip == clip);
            let left = |voice: &Voice| voice.seconds - voice.age;
            let (index, _) = rivals.min_by(|a, b| left(a.1).total_cmp(&left(b.1)))?;
            graph.remove_node(self.voices.remove(index).node);
        }
        let buffer = self.buffer(cue.clip)?;
        let seconds = buffer.data_ref().duration().as_secs_f32() / pitch(cue) + 0.2;
        let node = start(graph, buffer, false);
        tune(&mut graph[node], cue, gain / (1.0 + 0.15 * ages.len() as f32));
        self.voices.push(Voice { clip, node, age: 0.0, seconds });
        Some(())
    }

    fn play_loops(&mut self, graph: &mut Graph, cues: &[Cue], gain: f32) {
        let mut stale = std::mem::take(&mut self.loops);
        for cue in cues {
            let clip = ClipId::from(cue.clip);
            let playing = stale.remove(&clip).or(self.loops.get(&clip).copied());
            if let Some(node) = playing.or_else(|| Some(start(graph, self.buffer(cue.clip)?, true)))
            {
                tune(&mut graph[node], cue, gain);
                self.loops.insert(clip, node);
            }
        }
        // The mixer ramps a change of gain, so a moment of silence first avoids a click.
        for (clip, node) in stale {
            graph[node].set_gain(0.0);
            self.voices.push(Voice { clip, node, age: 0.0, seconds: LOOP_RELEASE_SECONDS });
        }
    }

    fn play_music(
        &mut self,
        graph: &mut Graph,
        wanted: Option<Clip>,
        gain: f32,
        duck: f32,
        dt: f32,
    ) {
        if let Some(clip) = wanted {
            self.music.entry(clip.into()).or_insert_with(|| Track {
                node: music::stream(clip).map(|music| start(graph, music, true)),
                level: 0.0,
            });
        }
        let wanted = wanted.map(ClipId::from);
        self.music.retain(|&clip, track| {
            let is_wanted = wanted == Some(clip);
            let Some(node) = track.node else { return is_wanted };
            let (goal, fade) = (f32::from(is_wanted) * duck, dt / MUSIC_FADE_SECONDS);
            track.level += (goal - track.level).clamp(-fade, fade);
            graph[node].set_gain(track.level * gain);
            let stays = is_wanted || track.level > 0.0;
            if !stays {
                graph.remove_node(node);
            }
            stays
        });
    }

    fn buffer(&mut self, clip: Clip) -> Option<SoundBufferResource> {
        self.buffers.entry(clip.into()).or_insert_with(|| decode(clip)).clone()
    }
}

/// Steps of a volume should sound even, and the ear is not linear.
fn loudness(per_cent: u8) -> f32 {
    (f32::from(per_cent.min(100)) / 100.0).powf(1.5)
}

fn start(graph: &mut Graph, buffer: SoundBufferResource, loops: bool) -> Handle<Sound> {
    let node = SoundBuilder::new(BaseBuilder::new())
        .with_buffer(Some(buffer))
        .with_looping(loops)
        .with_status(Status::Playing)
        .build(graph);
    // The engine ignores a blend that is given to the builder.
    graph[node].set_spatial_blend(0.0);
    node
}

fn tune(sound: &mut Sound, cue: &Cue, gain: f32) {
    sound.set_gain(cue.gain.clamp(0.0, 2.0) * gain);
    sound.set_pitch(pitch(cue).into());
    // The engine's positive side is the left.
    sound.set_panning(-cue.pan.clamp(-1.0, 1.0) * WIDEST_PAN);
}

fn pitch(cue: &Cue) -> f32 {
    cue.pitch.clamp(0.1, 8.0)
}

fn decode(Clip(file): Clip) -> Option<SoundBufferResource> {
    let decoded = SoundBuffer::raw_generic(DataSource::from_memory(file.to_vec()));
    let mut buffer = decoded.inspect_err(|cause| tracing::warn!(?cause, "bad sound")).ok()?;
    if let Some(frames) = ogg_frames(file) {
        // The decoder pads the end, which would be a gap in a loop.
        let (sample_rate, channel_count) = (buffer.sample_rate(), buffer.channel_count());
        let samples =
            buffer.samples()[..buffer.samples().len().min(frames * channel_count)].to_vec();
        buffer = SoundBuffer::raw_generic(DataSource::Raw { sample_rate, channel_count, samples })
            .ok()?;
    }
    Some(SoundBufferResource::new_embedded(buffer))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::sounds;

    fn gains(graph: &Graph) -> Vec<f32> {
        graph.linear_iter().filter_map(|node| node.cast::<Sound>()).map(Sound::gain).collect()
    }

    fn asking(clips: &[Clip]) -> Output {
        Output { sounds: clips.iter().copied().map(Cue::from).collect(), ..Output::default() }
    }

    #[test]
    fn a_crowd_of_one_sound_is_capped_and_ends_with_no_device() {
        let (mut audio, mut graph, settings) =
            (Audio::default(), Graph::new(), Settings::default());
        for _ in 0..30 {
            audio.play(&mut graph, &asking(&[sounds::TROPHY; 50]), &settings, false, 0.04);
        }
        assert_eq!(gains(&graph).len(), MOST_OF_ONE_SOUND);
        audio.play(&mut graph, &Output::default(), &settings, false, 60.0);
        assert_eq!(gains(&graph).len(), 0);
    }

    #[test]
    fn effects_follow_the_master_and_effects_volumes_alone() {
        let gain = |master_volume, music_volume, effects_volume| {
            let settings =
                Settings { master_volume, music_volume, effects_volume, ..Settings::default() };
            let mut graph = Graph::new();
            Audio::default().play(&mut graph, &asking(&[sounds::MOVE]), &settings, false, 0.0);
            gains(&graph)[0]
        };
        assert_eq!([gain(100, 0, 100), gain(0, 100, 100), gain(100, 100, 0)], [1.0, 0.0, 0.0]);
        assert_eq!(gain(25, 100, 100), 0.125);
    }
}
