//! A layer is one wave with its envelope and filters; an instrument is a stack of layers.

use super::audio::amplitude;
use super::curve::{Curve, Pace};
use super::script::{Args, Statement, number};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::rc::Rc;

pub type Instruments = BTreeMap<String, Rc<Instrument>>;

pub struct Instrument {
    pub layers: Vec<Layer>,
}

impl Instrument {
    pub fn read(lines: &[Statement]) -> Result<Self> {
        let layers = lines.iter().map(|line| line.read(|args| Layer::read(&line.keyword, args)));
        Ok(Self { layers: layers.collect::<Result<_>>()? })
    }

    /// Takes the next word as an instrument's name.
    pub fn named(args: &mut Args, instruments: &Instruments) -> Result<Rc<Self>> {
        let name = args.word("an instrument")?;
        instruments.get(name).cloned().with_context(|| format!("no instrument `{name}` above"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square { width: f32 },
    Pluck { bright: f32 },
    White,
    Pink,
    Brown,
    Crackle,
}

impl Wave {
    fn read(keyword: &str, args: &mut Args) -> Result<Self> {
        Ok(match keyword {
            "sine" => Self::Sine,
            "tri" => Self::Triangle,
            "saw" => Self::Saw,
            "square" => Self::Square { width: args.number("width", 0.05..=0.95)?.unwrap_or(0.5) },
            "pluck" => Self::Pluck { bright: args.number("bright", 0.0..=1.0)?.unwrap_or(0.5) },
            "noise" => Self::White,
            "pink" => Self::Pink,
            "brown" => Self::Brown,
            "crackle" => Self::Crackle,
            _ => bail!(
                "no wave `{keyword}`; try sine, tri, saw, square, pluck, noise, pink, brown, crackle"
            ),
        })
    }

    pub fn is_noise(self) -> bool {
        matches!(self, Self::White | Self::Pink | Self::Brown | Self::Crackle)
    }
}

/// Times are in seconds; `decay` and `release` are the time to fall 60 dB.
pub struct Envelope {
    pub attack: f32,
    pub hold: f32,
    pub decay: Option<f32>,
    pub sustain: f32,
    pub release: Option<f32>,
}

impl Envelope {
    fn read(args: &mut Args) -> Result<Self> {
        let attack = args.number("a", 0.0..=10.0)?.unwrap_or(0.001);
        let hold = args.number("h", 0.0..=10.0)?.unwrap_or(0.0);
        let decay = args.number("d", 0.002..=20.0)?;
        let sustain = args.number("s", 0.0..=1.0)?.unwrap_or(decay.map_or(1.0, |_| 0.0));
        ensure!(decay.is_some() || sustain == 1.0, "`s=` needs `d=`");
        let release = args.number("r", 0.002..=20.0)?.or((sustain > 0.0).then_some(0.08));
        Ok(Self { attack, hold, decay, sustain, release })
    }

    /// Whether it sounds for as long as a note or a loop lasts.
    pub fn is_held(&self) -> bool {
        self.sustain > 0.0
    }
}

#[derive(Clone, Copy)]
pub struct Wobble {
    pub rate: f32,
    pub depth: f32,
}

impl Wobble {
    fn parse(text: &str, deepest: f32) -> Result<Self> {
        let (rate, depth) = text.split_once(',').context("expected RATE,DEPTH")?;
        Ok(Self { rate: number(rate, 0.05..=400.0)?, depth: number(depth, 0.0..=deepest)? })
    }
}

pub struct Filters {
    pub low_pass: Option<Curve>,
    pub high_pass: Option<Curve>,
    pub band_pass: Option<Curve>,
    pub resonance: Option<f32>,
    /// The three resonances of a mouth.
    pub formants: Option<[Curve; 3]>,
}

impl Filters {
    fn read(args: &mut Args) -> Result<Self> {
        let throat = args.number("throat", 0.25..=4.0)?.unwrap_or(1.0);
        Ok(Self {
            low_pass: args.option("lp", Curve::parse)?,
            high_pass: args.option("hp", Curve::parse)?,
            band_pass: args.option("bp", Curve::parse)?,
            resonance: args.number("q", 0.3..=60.0)?,
            formants: args.option("vowel", |text| parse_vowels(text, throat))?,
        })
    }
}

fn parse_vowels(text: &str, throat: f32) -> Result<[Curve; 3]> {
    let (vowels, pace) = Pace::split(text)?;
    let formants = |vowel| match vowel {
        "a" => Ok([750.0, 1200.0, 2600.0]),
        "e" => Ok([480.0, 1850.0, 2550.0]),
        "i" => Ok([300.0, 2250.0, 3000.0]),
        "o" => Ok([480.0, 850.0, 2550.0]),
        "u" => Ok([320.0, 750.0, 2400.0]),
        _ => bail!("no vowel `{vowel}`; try a, e, i, o, u"),
    };
    let mouths = vowels.split('>').map(formants).collect::<Result<Vec<[f32; 3]>>>()?;
    Ok([0, 1, 2].map(|n| Curve::through(mouths.iter().map(|mouth| mouth[n] / throat), pace)))
}

/// How a layer is struck again: debris, bubbles, stutters.
pub struct Repeat {
    pub count: i32,
    pub every: f32,
    /// Semitones and decibels added each time.
    pub rise: f32,
    pub fade: f32,
    pub scatter: f32,
}

impl Repeat {
    fn read(args: &mut Args) -> Result<Self> {
        Ok(Self {
            count: args.whole("repeat", 1..=100)?.unwrap_or(1),
            every: args.number("every", 0.002..=2.0)?.unwrap_or(0.1),
            rise: args.number("rise", -24.0..=24.0)?.unwrap_or(0.0),
            fade: args.number("fade", -24.0..=6.0)?.unwrap_or(0.0),
            scatter: args.number("scatter", 0.0..=1.0)?.unwrap_or(0.0),
        })
    }
}

pub struct Layer {
    pub wave: Wave,
    pub pitch: Curve,
    pub envelope: Envelope,
    pub filters: Filters,
    pub repeat: Repeat,
    pub start: f32,
    pub gain: f32,
    pub drive: Option<f32>,
    /// The modulator's ratio to the pitch, and its index.
    pub fm: Option<(f32, Curve)>,
    pub vibrato: Option<Wobble>,
    pub tremolo: Option<Wobble>,
    /// Semitones of random unsteadiness.
    pub rough: f32,
    /// Multiples of the pitch that ring together, as in a bell.
    pub partials: Vec<f32>,
    /// Copies spread over `detune` cents each way, and from left to right.
    pub voices: i32,
    pub detune: f32,
}

impl Layer {
    pub fn read(keyword: &str, args: &mut Args) -> Result<Self> {
        let wave = Wave::read(keyword, args)?;
        let has_pitch = !matches!(wave, Wave::White | Wave::Pink | Wave::Brown);
        let pitch = has_pitch.then(|| args.next_word()).flatten().map(Curve::parse).transpose()?;
        let index = args.option("index", Curve::parse)?;
        let fm = args.number("fm", 0.01..=40.0)?;
        ensure!(fm.is_some() == index.is_some(), "`fm=` and `index=` need each other");
        let ratios = |text: &str| text.split(',').map(|ratio| number(ratio, 0.1..=50.0)).collect();
        Ok(Self {
            wave,
            pitch: pitch.unwrap_or_else(Curve::the_note),
            envelope: Envelope::read(args)?,
            filters: Filters::read(args)?,
            repeat: Repeat::read(args)?,
            start: args.number("at", 0.0..=30.0)?.unwrap_or(0.0),
            gain: amplitude(args.number("gain", -60.0..=20.0)?.unwrap_or(0.0)),
            drive: args.number("drive", 0.1..=50.0)?,
            fm: fm.zip(index),
            vibrato: args.option("vib", |text| Wobble::parse(text, 24.0))?,
            tremolo: args.option("trem", |text| Wobble::parse(text, 1.0))?,
            rough: args.number("rough", 0.0..=24.0)?.unwrap_or(0.0),
            partials: args.option("partials", ratios)?.unwrap_or_else(|| vec![1.0]),
            voices: args.whole("voices", 1..=8)?.unwrap_or(1),
            detune: args.number("detune", 0.0..=1200.0)?.unwrap_or(8.0),
        })
    }

    pub fn needs_note(&self) -> bool {
        let Filters { low_pass, high_pass, band_pass, .. } = &self.filters;
        let has_pitch = !matches!(self.wave, Wave::White | Wave::Pink | Wave::Brown);
        (has_pitch && self.pitch.follows_note())
            || [low_pass, high_pass, band_pass].into_iter().flatten().any(Curve::follows_note)
    }
}
