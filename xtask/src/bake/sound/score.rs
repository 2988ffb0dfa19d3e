//! A piece of music: tracks, and the sections in which they play.

use super::harmony::{Chord, Key, parse_key};
use super::layer::{Instrument, Instruments};
use super::phrase::Phrase;
use super::script::{Args, Statement};
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A shorter loop wears on the player; a longer one is taken for a slip.
const SECONDS: std::ops::RangeInclusive<f64> = 45.0..=300.0;

pub struct Score {
    pub beat_seconds: f64,
    pub beats: usize,
    /// How late every second step of `swing_steps` a beat falls, as a part of a step.
    pub swing: f64,
    pub swing_steps: f64,
    pub room: f32,
    /// The echo's delay, in beats.
    pub delay: f32,
    pub tracks: Vec<Track>,
    /// In playing order.
    pub sections: Vec<Section>,
}

pub struct Track {
    pub name: String,
    pub instrument: Rc<Instrument>,
    /// Its loudness against the other tracks, in decibels.
    pub level: f32,
    pub pan: f32,
    pub reverb: f32,
    pub echo: f32,
    /// Where chords and their degrees start.
    pub low: Key,
    /// Semitones added to written notes.
    pub transpose: i32,
    /// The part of its length for which a note is held.
    pub gate: f32,
    /// The seconds between the notes of a chord.
    pub strum: f32,
}

#[derive(Clone, Default)]
pub struct Section {
    /// The chords of each bar, which share it equally.
    pub bars: Vec<Vec<Chord>>,
    /// Each track's line, by the track's index. It repeats to fill the section.
    pub parts: BTreeMap<usize, Phrase>,
    pub transpose: i32,
    pub gain: f32,
}

impl Score {
    pub fn read(args: &mut Args, lines: &[Statement], instruments: &Instruments) -> Result<Self> {
        let bpm = args.number("bpm", 30.0..=300.0)?.context("expected `bpm=`")?;
        let score = Self {
            beat_seconds: 60.0 / f64::from(bpm),
            beats: args.whole("beats", 2..=12)?.unwrap_or(4) as usize,
            swing: args.number("swing", 0.0..=0.5)?.unwrap_or(0.0).into(),
            swing_steps: args.whole("swing_steps", 2..=4)?.unwrap_or(2).into(),
            room: args.number("room", 0.1..=10.0)?.unwrap_or(1.8),
            delay: args.number("delay", 0.1..=4.0)?.unwrap_or(0.75),
            tracks: Vec::new(),
            sections: Vec::new(),
        };
        let mut reader = Reader { score, patterns: BTreeMap::new(), sections: BTreeMap::new() };
        lines.iter().try_for_each(|line| reader.read_line(line, instruments))?;
        let seconds = reader.score.seconds();
        let (least, most) = SECONDS.into_inner();
        ensure!(SECONDS.contains(&seconds), "`order` lasts {seconds:.1} s, not {least} to {most}");
        Ok(reader.score)
    }

    pub fn seconds(&self) -> f64 {
        let bars: usize = self.sections.iter().map(|section| section.bars.len()).sum();
        (bars * self.beats) as f64 * self.beat_seconds
    }
}

impl Track {
    fn read(args: &mut Args, instruments: &Instruments) -> Result<Self> {
        Ok(Self {
            name: args.word("a name")?.to_owned(),
            instrument: Instrument::named(args, instruments)?,
            level: args.number("level", -40.0..=10.0)?.unwrap_or(0.0),
            pan: args.number("pan", -1.0..=1.0)?.unwrap_or(0.0),
            reverb: args.number("reverb", 0.0..=2.0)?.unwrap_or(0.2),
            echo: args.number("echo", 0.0..=1.0)?.unwrap_or(0.0),
            low: args.option("low", parse_key)?.unwrap_or(55),
            transpose: 12 * args.whole("octave", -3..=3)?.unwrap_or(0),
            gate: args.number("gate", 0.05..=2.0)?.unwrap_or(0.95),
            strum: args.number("strum", 0.0..=0.2)?.unwrap_or(0.0),
        })
    }
}

struct Reader<'a> {
    score: Score,
    patterns: BTreeMap<&'a str, Vec<&'a str>>,
    sections: BTreeMap<&'a str, Section>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a Statement, instruments: &Instruments) -> Result<()> {
        match line.keyword.as_str() {
            "track" => line.read(|args| self.add_track(Track::read(args, instruments)?)),
            "pattern" => line.read(|args| self.add_pattern(args)),
            "section" => line.read_any(|args| self.add_section(args, &line.children)),
            "order" => line.read(|args| {
                for name in args.rest() {
                    self.score.sections.push(self.section(name)?);
                }
                Ok(())
            }),
            other => line.read_any(|_| {
                bail!("expected `track`, `pattern`, `section` or `order`, not `{other}`")
            }),
        }
    }

    fn add_track(&mut self, track: Track) -> Result<()> {
        ensure!(self.track(&track.name).is_err(), "`{}` is defined twice", track.name);
        self.score.tracks.push(track);
        Ok(())
    }

    fn add_pattern(&mut self, args: &mut Args<'a>) -> Result<()> {
        let name = args.word("a name")?;
        let words = self.expand(args.rest())?;
        Phrase::default().add_bars(&words, self.score.beats)?;
        let pattern = self.patterns.entry(name).or_default();
        pattern.extend((!pattern.is_empty()).then_some("|"));
        pattern.extend(words);
        Ok(())
    }

    fn add_section(&mut self, args: &mut Args<'a>, lines: &'a [Statement]) -> Result<()> {
        let name = args.word("a name")?;
        let mut section = args.option("from", |name| self.section(name))?.unwrap_or_default();
        section.transpose = args.whole("transpose", -12..=12)?.unwrap_or(section.transpose);
        section.gain = args.number("gain", -20.0..=6.0)?.unwrap_or(section.gain);
        let chords = args.rest();
        if !chords.is_empty() || section.bars.is_empty() {
            section.bars =
                chords.split(|word| *word == "|").map(parse_bar).collect::<Result<_>>()?;
        }
        let mut parts = BTreeMap::<usize, Phrase>::new();
        for line in lines {
            line.read(|args| {
                let part = parts.entry(self.track(&line.keyword)?).or_default();
                part.add_bars(&self.expand(args.rest())?, self.score.beats)
            })?;
        }
        section.parts.extend(parts);
        for (&track, part) in &section.parts {
            let (track, bars) = (&self.score.tracks[track].name, section.bars.len());
            ensure!(
                bars.is_multiple_of(part.bars),
                "`{track}` has {} bars, which do not fill the section's {bars}",
                part.bars
            );
        }
        ensure!(self.sections.insert(name, section).is_none(), "`{name}` is defined twice");
        Ok(())
    }

    /// Puts each `@pattern`'s words in its place.
    fn expand(&self, words: Vec<&'a str>) -> Result<Vec<&'a str>> {
        let mut expanded = Vec::new();
        for word in words {
            match word.strip_prefix('@') {
                Some(name) => expanded.extend(
                    self.patterns
                        .get(name)
                        .with_context(|| format!("no pattern `{name}` above"))?,
                ),
                None => expanded.push(word),
            }
            ensure!(expanded.len() <= 10_000, "this line is too long");
        }
        Ok(expanded)
    }

    fn track(&self, name: &str) -> Result<usize> {
        (self.score.tracks.iter().position(|track| track.name == name))
            .with_context(|| format!("no track `{name}` above"))
    }

    fn section(&self, name: &str) -> Result<Section> {
        self.sections.get(name).cloned().with_context(|| format!("no section `{name}` above"))
    }
}

fn parse_bar(chords: &[&str]) -> Result<Vec<Chord>> {
    ensure!(!chords.is_empty(), "every bar of a section needs a chord");
    chords.iter().map(|chord| Chord::parse(chord)).collect()
}
