//! Numbers in a save that a person may have edited: one out of range becomes the nearest in range.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, de::DeserializeOwned};

pub trait Whole: DeserializeOwned {
    fn nearest(number: f64) -> Self;
}

macro_rules! whole {
    ($($kind:ty),*) => {$(
        impl Whole for $kind {
            fn nearest(number: f64) -> Self {
                number as Self
            }
        }
    )*};
}
whole!(u8, u32, i64);

struct Loose<T>(T);

impl<'de, T: Whole> Deserialize<'de> for Loose<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        number(from).map(Self)
    }
}

/// A recording's packed bytes do not say what they are, so there it must be the very type.
pub fn number<'de, T: Whole, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    if from.is_human_readable() {
        f64::deserialize(from).map(T::nearest)
    } else {
        T::deserialize(from)
    }
}

pub fn numbers<'de, T: Whole, D: Deserializer<'de>>(
    from: D,
) -> Result<BTreeMap<String, T>, D::Error> {
    let named = BTreeMap::<String, Loose<T>>::deserialize(from)?;
    Ok(named.into_iter().map(|(name, Loose(number))| (name, number)).collect())
}
