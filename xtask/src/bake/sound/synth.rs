//! Turns a layer and a note into samples.

use super::audio::{Audio, Noise, STEP, amplitude, fall_per_sample, interval, peak, samples};
use super::curve::{Curve, Moment};
use super::filter::{Filter, Pass};
use super::layer::{Envelope, Filters, Instrument, Layer};
use super::oscillator::{Oscillator, sine};

/// The samples between two looks at the curves.
const BLOCK: usize = 16;
/// The time constant of a slide from one note to the next, in seconds.
const SLIDE: f32 = 0.045;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub hertz: f32,
    /// The pitch that it slides from.
    pub from: f32,
    /// How long the key is down.
    pub seconds: f32,
    pub pan: f32,
}

impl Note {
    pub fn new(hertz: f32, seconds: f32) -> Self {
        Self { hertz, from: hertz, seconds, pan: 0.0 }
    }

    /// What a drum, or a layer of an effect, is played with.
    pub fn unpitched(seconds: f32) -> Self {
        Self::new(440.0, seconds)
    }
}

pub fn play(instrument: &Instrument, note: Note, channels: usize, noise: &mut Noise) -> Audio {
    let mut audio = Audio::silence(channels, 0);
    for layer in &instrument.layers {
        add_layer(&mut audio, layer, note, &mut Noise::new(noise.seed()));
    }
    audio
}

/// Adds every repeat, partial and unison voice of a layer.
pub fn add_layer(audio: &mut Audio, layer: &Layer, note: Note, noise: &mut Noise) {
    let repeat = &layer.repeat;
    let weights = (1..=layer.partials.len()).map(|rank| 1.0 / rank as f32);
    let even = 1.0 / (weights.sum::<f32>() * layer.voices as f32).sqrt();
    for strike in (0..repeat.count).map(|strike| strike as f32) {
        let mut stray = || noise.sample() * repeat.scatter;
        let start = layer.start + (strike + stray() * 0.5 * strike.min(1.0)) * repeat.every;
        let shift = interval(strike * repeat.rise + stray() * 7.0);
        let gain = layer.gain * even * amplitude(strike * repeat.fade - stray().abs() * 6.0);
        for (rank, partial) in layer.partials.iter().enumerate() {
            for voice in 0..layer.voices {
                let side = (2 * voice + 1 - layer.voices) as f32 / (layer.voices - 1).max(1) as f32;
                let voice = Voice {
                    layer,
                    note,
                    shift,
                    ratio: partial * interval(side * layer.detune / 100.0),
                    haste: 1.0 + rank as f32 * 0.4,
                    phase: if voice == 0 { 0.0 } else { noise.sample().abs() },
                };
                let gain = gain / (1.0 + rank as f32).sqrt();
                audio.add_voice(&voice.render(noise), samples(start), gain, note.pan + side * 0.7);
            }
        }
    }
}

struct Voice<'a> {
    layer: &'a Layer,
    note: Note,
    /// Multiplies the pitch and the filters' frequencies.
    shift: f32,
    /// Multiplies the pitch alone.
    ratio: f32,
    /// Divides the decay time: higher partials die sooner.
    haste: f32,
    phase: f32,
}

impl Voice<'_> {
    fn render(&self, noise: &mut Noise) -> Vec<f32> {
        let mut levels = envelope(&self.layer.envelope, self.note.seconds, self.haste);
        if let Some(tremolo) = self.layer.tremolo {
            for (index, level) in levels.iter_mut().enumerate() {
                let dip = 0.5 - 0.5 * sine(index as f32 * STEP * tremolo.rate + 0.25);
                *level *= 1.0 - tremolo.depth * dip;
            }
        }
        let mut wave = self.wave(levels.len(), noise);
        // Driving before the filters lets them stand for a loudspeaker or a mouth.
        if let Some(drive) = self.layer.drive {
            let push = drive / peak(&wave).max(1e-9);
            wave.iter_mut().for_each(|sample| *sample = saturate(*sample * push));
        }
        self.filter(&mut wave, &self.layer.filters);
        wave.iter_mut().zip(&levels).for_each(|(sample, level)| *sample *= level);
        match_a_sine(&mut wave, &levels);
        wave
    }

    fn moment(&self, block: usize, frames: usize) -> Moment {
        let time = (block * BLOCK) as f32 * STEP;
        let Note { hertz, from, .. } = self.note;
        let slid = if from == hertz { 0.0 } else { (from - hertz) * libm::expf(-time / SLIDE) };
        Moment { time, length: frames as f32 * STEP, note: hertz + slid }
    }

    fn wave(&self, frames: usize, noise: &mut Noise) -> Vec<f32> {
        let layer = self.layer;
        let pitch = |moment| layer.pitch.at(moment) * self.ratio * self.shift;
        let first = pitch(self.moment(0, frames));
        let mut wave = vec![0.0; frames];
        if first * STEP > 0.45 {
            return wave;
        }
        let mut oscillator = Oscillator::new(layer.wave, first, self.phase, noise.seed());
        // Each voice of a choir wavers at its own speed.
        let pace = 1.0 + 0.2 * self.phase;
        let mut unsteady = 0.0;
        for (block, chunk) in wave.chunks_mut(BLOCK).enumerate() {
            let moment = self.moment(block, frames);
            unsteady = unsteady * 0.92 + noise.sample() * 0.68;
            let vibrato = layer.vibrato.map_or(0.0, |vibrato| {
                let turns = moment.time * vibrato.rate * pace;
                vibrato.depth * sine(turns) * turns.min(1.0)
            });
            let bend = vibrato + unsteady * layer.rough;
            let hertz = pitch(moment) * if bend == 0.0 { 1.0 } else { interval(bend) };
            let fm = layer.fm.as_ref().map(|(ratio, index)| (*ratio, index.at(moment)));
            chunk.iter_mut().for_each(|sample| *sample = oscillator.sample(hertz, fm));
        }
        wave
    }

    fn filter(&self, wave: &mut [f32], filters: &Filters) {
        let Filters { low_pass, high_pass, band_pass, resonance, formants } = filters;
        let low_resonance = resonance.filter(|_| band_pass.is_none()).unwrap_or(Filter::FLAT);
        let chain = [
            (low_pass, Filter::new(Pass::Low, low_resonance)),
            (high_pass, Filter::new(Pass::High, Filter::FLAT)),
            (band_pass, Filter::new(Pass::Band, resonance.unwrap_or(1.5))),
        ];
        for (curve, filter) in chain {
            if let Some(curve) = curve {
                self.sweep(wave, filter, curve);
            }
        }
        if let Some(formants) = formants {
            let breath = wave.to_vec();
            wave.fill(0.0);
            let bands = [(5.0, 1.0), (8.0, -0.8), (11.0, 0.4)];
            for (curve, (resonance, gain)) in formants.iter().zip(bands) {
                let mut band = breath.clone();
                self.sweep(&mut band, Filter::new(Pass::Band, resonance), curve);
                wave.iter_mut().zip(band).for_each(|(sum, sample)| *sum += sample * gain);
            }
        }
    }

    fn sweep(&self, wave: &mut [f32], mut filter: Filter, cutoff: &Curve) {
        let frames = wave.len();
        for (block, chunk) in wave.chunks_mut(BLOCK).enumerate() {
            filter.tune(cutoff.at(self.moment(block, frames)) * self.shift);
            chunk.iter_mut().for_each(|sample| *sample = filter.sample(*sample));
        }
    }
}

/// The level at each sample, until it has fallen 60 dB.
fn envelope(shape: &Envelope, key_down: f32, haste: f32) -> Vec<f32> {
    let decay = shape.decay.map(|decay| decay / haste);
    let dies = decay.filter(|_| !shape.is_held()).map(|decay| shape.attack + shape.hold + decay);
    let damped = shape.release.map(|release| key_down + release);
    let seconds = dies.into_iter().chain(damped).fold(f32::INFINITY, f32::min);
    let decay_fall = decay.map_or(1.0, fall_per_sample);
    let release_fall = shape.release.map_or(1.0, fall_per_sample);
    let (mut decayed, mut released) = (1.0f32, 1.0);
    let level = |index| {
        let time = index as f32 * STEP;
        if time > shape.attack + shape.hold {
            decayed = (decayed * decay_fall).max(1e-6);
        }
        if time > key_down {
            released *= release_fall;
        }
        let risen = if time < shape.attack { time / shape.attack } else { 1.0 };
        let eased = risen * risen * (3.0 - 2.0 * risen);
        eased * (shape.sustain + (1.0 - shape.sustain) * decayed) * released
    };
    (0..samples(seconds)).map(level).collect()
}

/// Gives a wave the energy of a full sine under the same envelope, so that `gain=` means the same
/// whatever the filters took away. A sparse wave is held back by its peak instead.
fn match_a_sine(wave: &mut [f32], levels: &[f32]) {
    let energy = |samples: &[f32]| samples.iter().map(|&x| f64::from(x * x)).sum::<f64>();
    let highest = peak(wave);
    let gain = match highest > 1e-9 {
        true => ((0.5 * energy(levels) / energy(wave)).sqrt() as f32).min(3.0 / highest),
        false => 0.0,
    };
    wave.iter_mut().for_each(|sample| *sample *= gain);
}

/// A soft clip, close to `tanh`.
pub fn saturate(sample: f32) -> f32 {
    let x = sample.clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}
