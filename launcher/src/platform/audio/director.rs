//! Plays what a frame asks for, at the player's volumes.

use std::{collections::BTreeMap, time::Duration};

use shared::{
    host::{Clip, Cue},
    settings::Settings,
};

use super::{Mixer, Tuning, clips::ClipId};
use crate::shell::FrameOutput;

const MOST_VOICES: usize = 24;
const MOST_OF_ONE_SOUND: usize = 4;
/// Two of the same sound closer than this, in seconds, would only be one louder one.
const SHORTEST_GAP: f32 = 0.035;
const LOOP_RELEASE_SECONDS: f32 = 0.12;
const MUSIC_FADE_SECONDS: f32 = 0.7;
const MUSIC_WHILE_PAUSED: f32 = 0.35;
/// Full panning would double one side's gain.
const WIDEST_PAN: f32 = 0.6;

/// What one frame wants heard.
#[derive(Default)]
pub struct Request {
    music: Option<Clip>,
    sounds: Vec<Cue>,
    loops: Vec<Cue>,
    music_gain: f32,
    effects_gain: f32,
    is_paused: bool,
    is_new_place: bool,
    seconds: f32,
}

impl Request {
    pub fn new(frame: &FrameOutput, settings: &Settings, dt: Duration) -> Self {
        Self {
            music: frame.output.music,
            sounds: frame.output.sounds.clone(),
            loops: if frame.is_paused { Vec::new() } else { frame.output.loops.clone() },
            is_paused: frame.is_paused,
            is_new_place: frame.is_new_place,
            seconds: dt.as_secs_f32(),
            ..Self::at_volumes(settings)
        }
    }

    fn at_volumes(settings: &Settings) -> Self {
        let gain = |volume: u8| loudness(settings.master_volume) * loudness(volume);
        let (music_gain, effects_gain) =
            (gain(settings.music_volume), gain(settings.effects_volume));
        Self { music_gain, effects_gain, ..Self::default() }
    }

    /// For a frame that is heard too late for its effects to mean anything.
    pub(super) fn without_sounds(self) -> Self {
        Self { sounds: Vec::new(), ..self }
    }
}

pub(super) struct Director<M: Mixer> {
    pub mixer: M,
    effects: Vec<Effect<M::Voice>>,
    loops: BTreeMap<ClipId, M::Voice>,
    music: BTreeMap<ClipId, Track<M::Voice>>,
}

/// Timed here, because without a sound device the mixer never ends a sound.
struct Effect<V> {
    clip: ClipId,
    voice: V,
    age: f32,
    seconds: f32,
}

struct Track<V> {
    /// `None` for a file that cannot be played.
    voice: Option<V>,
    level: f32,
}

impl<M: Mixer> Director<M> {
    pub fn new(mixer: M) -> Self {
        Self { mixer, effects: Vec::new(), loops: BTreeMap::new(), music: BTreeMap::new() }
    }

    pub fn play(&mut self, request: &Request) {
        if request.is_new_place {
            self.mixer.forget_clips();
        }
        self.effects.iter_mut().for_each(|effect| effect.age += request.seconds);
        for effect in self.effects.extract_if(.., |effect| effect.age > effect.seconds) {
            self.mixer.stop(effect.voice);
        }
        for cue in &request.sounds {
            self.start_effect(cue, request.effects_gain);
        }
        self.play_loops(&request.loops, request.effects_gain);
        self.play_music(request);
    }

    fn start_effect(&mut self, cue: &Cue, gain: f32) -> Option<()> {
        let clip = ClipId::from(cue.clip);
        let ages: Vec<_> =
            self.effects.iter().filter(|it| it.clip == clip).map(|it| it.age).collect();
        if ages.iter().any(|&age| age < SHORTEST_GAP) {
            return None;
        }
        // The one nearest its end gives way, so the newest is heard and a long fanfare is not cut.
        let is_crowd = ages.len() >= MOST_OF_ONE_SOUND;
        if is_crowd || self.effects.len() >= MOST_VOICES {
            let rivals =
                self.effects.iter().enumerate().filter(|(_, it)| !is_crowd || it.clip == clip);
            let left = |effect: &Effect<_>| effect.seconds - effect.age;
            let (index, _) = rivals.min_by(|a, b| left(a.1).total_cmp(&left(b.1)))?;
            self.mixer.stop(self.effects.remove(index).voice);
        }
        let tuning = tuning(cue, gain / (1.0 + 0.15 * ages.len() as f32));
        let (voice, length) = self.mixer.start(cue.clip, false, tuning)?;
        self.effects.push(Effect { clip, voice, age: 0.0, seconds: length / tuning.pitch + 0.2 });
        Some(())
    }

    fn play_loops(&mut self, cues: &[Cue], gain: f32) {
        let mut stale = std::mem::take(&mut self.loops);
        for cue in cues {
            let (clip, tuning) = (ClipId::from(cue.clip), tuning(cue, gain));
            let playing = stale.remove(&clip).or(self.loops.get(&clip).copied());
            if let Some(voice) =
                playing.or_else(|| Some(self.mixer.start(cue.clip, true, tuning)?.0))
            {
                self.mixer.tune(voice, tuning);
                self.loops.insert(clip, voice);
            }
        }
        // The mixer ramps a change of gain, so a moment of silence first avoids a click.
        for (clip, voice) in stale {
            self.mixer.tune(voice, Tuning::of_gain(0.0));
            self.effects.push(Effect { clip, voice, age: 0.0, seconds: LOOP_RELEASE_SECONDS });
        }
    }

    fn play_music(&mut self, request: &Request) {
        if let Some(clip) = request.music {
            let start = || Track { voice: self.mixer.stream(clip), level: 0.0 };
            self.music.entry(clip.into()).or_insert_with(start);
        }
        let wanted = request.music.map(ClipId::from);
        let duck = if request.is_paused { MUSIC_WHILE_PAUSED } else { 1.0 };
        self.music.retain(|&clip, track| {
            let is_wanted = wanted == Some(clip);
            let Some(voice) = track.voice else { return is_wanted };
            let (goal, fade) = (f32::from(is_wanted) * duck, request.seconds / MUSIC_FADE_SECONDS);
            track.level += (goal - track.level).clamp(-fade, fade);
            self.mixer.tune(voice, Tuning::of_gain(track.level * request.music_gain));
            let stays = is_wanted || track.level > 0.0;
            if !stays {
                self.mixer.stop(voice);
            }
            stays
        });
    }
}

/// Steps of a volume should sound even, and the ear is not linear.
fn loudness(per_cent: u8) -> f32 {
    (f32::from(per_cent.min(100)) / 100.0).powf(1.5)
}

fn tuning(cue: &Cue, gain: f32) -> Tuning {
    Tuning {
        gain: cue.gain.clamp(0.0, 2.0) * gain,
        pitch: cue.pitch.clamp(0.1, 8.0),
        pan: cue.pan.clamp(-1.0, 1.0) * WIDEST_PAN,
    }
}

#[cfg(test)]
mod tests {
    use super::{super::mixer::FyroxMixer, *};
    use crate::ui::sounds;

    fn gains(director: &Director<FyroxMixer>) -> Vec<f32> {
        director.mixer.context.state().sources().iter().map(|source| source.gain()).collect()
    }

    fn asking(clips: &[Clip], settings: &Settings, seconds: f32) -> Request {
        let sounds = clips.iter().copied().map(Cue::from).collect();
        Request { sounds, seconds, ..Request::at_volumes(settings) }
    }

    #[test]
    fn a_crowd_of_one_sound_is_capped_and_ends_with_no_device() {
        let (mut director, settings) = (Director::new(FyroxMixer::new()), Settings::default());
        for _ in 0..30 {
            director.play(&asking(&[sounds::TROPHY; 50], &settings, 0.04));
        }
        assert_eq!(gains(&director).len(), MOST_OF_ONE_SOUND);
        director.play(&asking(&[], &settings, 60.0));
        assert_eq!(gains(&director).len(), 0);
    }

    #[test]
    fn effects_follow_the_master_and_effects_volumes_alone() {
        let gain = |master_volume, music_volume, effects_volume| {
            let settings =
                Settings { master_volume, music_volume, effects_volume, ..Settings::default() };
            let mut director = Director::new(FyroxMixer::new());
            director.play(&asking(&[sounds::MOVE], &settings, 0.0));
            gains(&director)[0]
        };
        assert_eq!([gain(100, 0, 100), gain(0, 100, 100), gain(100, 100, 0)], [1.0, 0.0, 0.0]);
        assert_eq!(gain(25, 100, 100), 0.125);
    }
}
