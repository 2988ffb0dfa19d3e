//! Numbers, vectors and colours, and the arithmetic on them.

use anyhow::{Result, bail};
use glam::{Vec2, Vec3};
use xxhash_rust::xxh3::xxh3_64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Number(f32),
    Pair(Vec2),
    Vector(Vec3),
    /// sRGB, from 0 to 1.
    Colour(Vec3),
}

impl Value {
    fn kind(self) -> &'static str {
        match self {
            Self::Number(_) => "a number",
            Self::Pair(_) => "a pair",
            Self::Vector(_) => "a vector",
            Self::Colour(_) => "a colour",
        }
    }

    pub fn components(self) -> Vec3 {
        match self {
            Self::Number(number) => Vec3::splat(number),
            Self::Pair(pair) => pair.extend(1.0),
            Self::Vector(vector) | Self::Colour(vector) => vector,
        }
    }

    pub fn number(self) -> Result<f32> {
        let Self::Number(number) = self else { bail!("expected a number, not {}", self.kind()) };
        Ok(number)
    }

    pub fn pair(self) -> Result<Vec2> {
        let Self::Pair(pair) = self else { bail!("expected x,y, not {}", self.kind()) };
        Ok(pair)
    }

    pub fn vector(self) -> Result<Vec3> {
        let Self::Vector(vector) = self else { bail!("expected x,y,z, not {}", self.kind()) };
        Ok(vector)
    }

    /// A vector, for which one number may stand.
    pub fn size(self) -> Result<Vec3> {
        self.number().map(Vec3::splat).or_else(|_| self.vector())
    }

    pub fn colour(self) -> Result<Vec3> {
        let Self::Colour(colour) = self else { bail!("expected a colour, not {}", self.kind()) };
        Ok(colour.clamp(Vec3::ZERO, Vec3::ONE))
    }

    /// A whole number of copies, sides or pixels.
    pub fn count(self) -> Result<u32> {
        match self.number()?.round() {
            count @ 0.0..=1e6 => Ok(count as u32),
            count => bail!("{count} is not a count from 0 to a million"),
        }
    }

    /// Applies `operation` to each component; a number goes with anything.
    pub fn combine(self, other: Self, operation: impl Fn(f32, f32) -> f32) -> Result<Self> {
        use Value::{Colour, Number, Pair, Vector};
        let (a, b) = (self.components(), other.components());
        let result = Vec3::new(operation(a.x, b.x), operation(a.y, b.y), operation(a.z, b.z));
        Ok(match (self, other) {
            (Number(_), Number(_)) => Number(result.x),
            (Pair(_), Pair(_) | Number(_)) | (Number(_), Pair(_)) => Pair(result.truncate()),
            (Pair(_), _) | (_, Pair(_)) => bail!("{} and {} do not mix", self.kind(), other.kind()),
            (Colour(_), _) | (_, Colour(_)) => Colour(result),
            _ => Vector(result),
        })
    }

    pub fn map(self, operation: impl Fn(f32) -> f32) -> Result<Self> {
        self.combine(self, |a, _| operation(a))
    }
}

pub fn call(function: &str, arguments: &[Value]) -> Result<Value> {
    match (function, arguments) {
        ("sin", [a]) => a.map(|degrees| libm::sinf(degrees.to_radians())),
        ("cos", [a]) => a.map(|degrees| libm::cosf(degrees.to_radians())),
        ("abs", [a]) => a.map(f32::abs),
        ("sqrt", [a]) => a.map(f32::sqrt),
        ("floor", [a]) => a.map(f32::floor),
        ("min", [a, rest @ ..]) => rest.iter().try_fold(*a, |a, b| a.combine(*b, f32::min)),
        ("max", [a, rest @ ..]) => rest.iter().try_fold(*a, |a, b| a.combine(*b, f32::max)),
        ("mix", [a, b, share]) => {
            let share = share.number()?;
            a.combine(*b, |a, b| a + (b - a) * share)
        }
        ("pick", [index, choices @ ..]) if !choices.is_empty() => {
            let index = (index.number()?.floor() as i64).rem_euclid(choices.len() as i64);
            Ok(choices[index as usize])
        }
        ("rand", seeds @ [_, ..]) => {
            let numbers = seeds.iter().flat_map(|seed| seed.components().to_array());
            let bytes: Vec<u8> = numbers.flat_map(f32::to_le_bytes).collect();
            Ok(Value::Number((xxh3_64(&bytes) >> 40) as f32 / (1 << 24) as f32))
        }
        _ => bail!("no function `{function}` takes {} arguments", arguments.len()),
    }
}
