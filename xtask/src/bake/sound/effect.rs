//! A sound effect: layers and short runs of notes, played once or as a seamless loop.

use super::audio::{Audio, Noise, amplitude, samples};
use super::harmony::hertz;
use super::layer::{Instrument, Instruments, Layer};
use super::oscillator::sine;
use super::phrase::{Phrase, Tone, steps};
use super::script::{Args, Statement};
use super::space;
use super::synth::{self, Note};
use anyhow::{Result, bail, ensure};
use std::rc::Rc;

/// The seconds over which a held layer's end fades into its start.
const OVERLAP: f32 = 0.1;

pub struct Effect {
    layers: Vec<Layer>,
    notes: Vec<Played>,
    /// The loop's length in seconds.
    period: Option<f32>,
    drive: Option<f32>,
    reverb: f32,
    room: f32,
    echo: f32,
    delay: f32,
}

struct Played {
    instrument: Rc<Instrument>,
    note: Note,
    start: f32,
    gain: f32,
}

impl Effect {
    pub fn read(args: &mut Args, lines: &[Statement], instruments: &Instruments) -> Result<Self> {
        let mut effect = Self {
            layers: Vec::new(),
            notes: Vec::new(),
            period: args.number("loop", 0.25..=10.0)?,
            drive: args.number("drive", 0.1..=50.0)?,
            reverb: args.number("reverb", 0.0..=2.0)?.unwrap_or(0.0),
            room: args.number("room", 0.1..=10.0)?.unwrap_or(0.8),
            echo: args.number("echo", 0.0..=1.0)?.unwrap_or(0.0),
            delay: args.number("delay", 0.01..=2.0)?.unwrap_or(0.15),
        };
        for line in lines {
            line.read(|args| match line.keyword.as_str() {
                "play" => effect.read_notes(args, instruments),
                wave => effect.read_layer(wave, args),
            })?;
        }
        Ok(effect)
    }

    fn read_layer(&mut self, wave: &str, args: &mut Args) -> Result<()> {
        let layer = Layer::read(wave, args)?;
        ensure!(!layer.needs_note(), "a sound has no note: give frequencies in hertz");
        ensure!(
            self.loops() || !layer.envelope.is_held(),
            "this never ends: give `d=` and no `s=`"
        );
        self.layers.push(layer);
        Ok(())
    }

    fn read_notes(&mut self, args: &mut Args, instruments: &Instruments) -> Result<()> {
        let instrument = Instrument::named(args, instruments)?;
        let at = args.number("at", 0.0..=30.0)?.unwrap_or(0.0);
        let step = args.number("step", 0.005..=5.0)?.unwrap_or(0.1);
        let gain = args.number("gain", -60.0..=20.0)?.unwrap_or(0.0);
        let steps = steps(&args.rest());
        let mut phrase = Phrase::default();
        phrase.add_bar(&steps)?;
        ensure!(!phrase.strokes.is_empty(), "expected notes");
        let whole = step * steps.len() as f32;
        let mut previous = None;
        for stroke in phrase.strokes {
            let seconds = stroke.length as f32 * whole;
            for tone in stroke.tones {
                let mut note = match tone {
                    Tone::Key(key) => Note::new(hertz(key), seconds),
                    Tone::Hit => Note::unpitched(seconds),
                    Tone::Degree(..) | Tone::WholeChord => bail!("a sound has no chords"),
                };
                note.from = previous.filter(|_| stroke.slides).unwrap_or(note.hertz);
                previous = Some(note.hertz);
                let (start, gain) = (at + stroke.start as f32 * whole, gain + stroke.accent);
                self.notes.push(Played { instrument: instrument.clone(), note, start, gain });
            }
        }
        Ok(())
    }

    pub fn loops(&self) -> bool {
        self.period.is_some()
    }

    pub fn render(&self, seed: u64) -> Audio {
        let mut noise = Noise::new(seed);
        let mut audio = Audio::silence(1, 0);
        for layer in &self.layers {
            audio.add(&self.render_layer(layer, &mut Noise::new(noise.seed())), 0, 1.0);
        }
        for played in &self.notes {
            let voice = synth::play(&played.instrument, played.note, 1, &mut noise);
            audio.add(&voice, samples(played.start), amplitude(played.gain));
        }
        self.wrap(&mut audio);
        if let Some(drive) = self.drive {
            let push = drive / audio.peak().max(1e-9);
            audio.channels[0].iter_mut().for_each(|x| *x = synth::saturate(*x * push));
        }
        if self.echo > 0.0 {
            audio.add(&space::echo(&audio, self.delay), 0, self.echo);
        }
        if self.reverb > 0.0 {
            audio.add(&space::reverb(&audio, self.room), 0, self.reverb);
        }
        self.wrap(&mut audio);
        audio
    }

    fn wrap(&self, audio: &mut Audio) {
        if let Some(period) = self.period {
            audio.fold(samples(period));
        }
    }

    fn render_layer(&self, layer: &Layer, noise: &mut Noise) -> Audio {
        let mut audio = Audio::silence(1, 0);
        let Some(period) = self.period.filter(|_| layer.envelope.is_held()) else {
            synth::add_layer(&mut audio, layer, Note::unpitched(f32::MAX), noise);
            return audio;
        };
        synth::add_layer(&mut audio, layer, Note::unpitched(period + OVERLAP), noise);
        let (frames, overlap) = (samples(period), samples(OVERLAP));
        audio.resize(frames + overlap);
        for index in 0..overlap {
            let turns = 0.25 * index as f32 / overlap as f32;
            // Two stretches of noise add up by power; a tone meets itself in step, by amplitude.
            let weight = |x: f32| if layer.wave.is_noise() { x } else { x * x };
            audio.channels[0][index] *= weight(sine(turns));
            audio.channels[0][frames + index] *= weight(sine(turns + 0.25));
        }
        audio
    }
}
