//! A value that moves while a layer sounds, written `800`, `3x>1x~.05` or `200>900>300:.4`.

use super::script::number;
use anyhow::{Result, ensure};

#[derive(Clone, Debug)]
pub struct Curve {
    points: Vec<Point>,
    pace: Pace,
}

#[derive(Clone, Copy, Debug)]
enum Point {
    Fixed(f32),
    /// A multiple of the frequency of the note being played.
    OfNote(f32),
}

#[derive(Clone, Copy, Debug)]
pub enum Pace {
    /// Evenly, over the layer's whole length.
    Whole,
    /// Evenly, over these seconds.
    Over(f32),
    /// Quickly and then ever more slowly, with this time constant.
    Settling(f32),
}

impl Pace {
    /// Splits the pace off the end of a curve's text.
    pub fn split(text: &str) -> Result<(&str, Self)> {
        let seconds = |text| number(text, 0.001..=30.0);
        Ok(match (text.split_once(':'), text.split_once('~')) {
            (Some((points, time)), _) => (points, Self::Over(seconds(time)?)),
            (_, Some((points, time))) => (points, Self::Settling(seconds(time)?)),
            _ => (text, Self::Whole),
        })
    }

    fn progress(self, time: f32, length: f32) -> f32 {
        match self {
            Self::Whole => (time / length).min(1.0),
            Self::Over(seconds) => (time / seconds).min(1.0),
            Self::Settling(seconds) => 1.0 - libm::expf(-time / seconds),
        }
    }
}

impl Curve {
    pub fn parse(text: &str) -> Result<Self> {
        let (points, pace) = Pace::split(text)?;
        let point = |text: &str| match text.strip_suffix('x') {
            Some(ratio) => number(ratio, 0.001..=200.0).map(Point::OfNote),
            None => number(text, 0.001..=20_000.0).map(Point::Fixed),
        };
        let points = points.split('>').map(point).collect::<Result<Vec<_>>>()?;
        ensure!(points.len() > 1 || matches!(pace, Pace::Whole), "one value cannot move");
        Ok(Self { points, pace })
    }

    pub fn through(values: impl Iterator<Item = f32>, pace: Pace) -> Self {
        Self { points: values.map(Point::Fixed).collect(), pace }
    }

    pub fn the_note() -> Self {
        Self { points: vec![Point::OfNote(1.0)], pace: Pace::Whole }
    }

    pub fn follows_note(&self) -> bool {
        self.points.iter().any(|point| matches!(point, Point::OfNote(_)))
    }

    /// Moves by equal ratios, which is how pitch and brightness are heard.
    pub fn at(&self, moment: Moment) -> f32 {
        let value = |index: usize| match self.points[index] {
            Point::Fixed(value) => value,
            Point::OfNote(ratio) => ratio * moment.note,
        };
        let last = self.points.len() - 1;
        if last == 0 {
            return value(0);
        }
        let position = self.pace.progress(moment.time, moment.length) * last as f32;
        let index = (position as usize).min(last - 1);
        value(index) * libm::powf(value(index + 1) / value(index), position - index as f32)
    }
}

/// A time in the life of a layer.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: f32,
    pub length: f32,
    /// In hertz.
    pub note: f32,
}
