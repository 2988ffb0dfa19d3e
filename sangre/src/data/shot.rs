//! The kinds of shot, as `data/shots.ron` lists them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Checked, Data, Id, Named, ensure, load::amounts};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShotKind {
    pub id: ShotLook,
    pub model: String,
    #[serde(default)]
    pub spin: Spin,
    /// Whether it mixes with the next potion that is thrown.
    #[serde(default)]
    pub potion: bool,
}

/// How a shot's model turns in flight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Spin {
    #[default]
    None,
    /// Like a saw, at so many radians a second.
    Flat(f32),
    /// End over end.
    Tumble(f32),
    /// From side to side, like a bird.
    Rock(f32),
}

impl Named for ShotKind {
    fn name(&self) -> &str {
        self.id.as_str()
    }
}

/// The name of a row of `shots.ron`, written as a bare word: `Shot(Arrow)`.
///
/// Unlike a [`Link`] it is `Copy`, as the behaviours and changes that hold it must be.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub struct ShotLook([u8; Self::LONGEST]);

impl ShotLook {
    const LONGEST: usize = 24;

    /// `None` if the name is too long.
    pub fn named(name: &str) -> Option<Self> {
        let mut bytes = [0; Self::LONGEST];
        bytes.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
        Some(Self(bytes))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl fmt::Debug for ShotLook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for ShotLook {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match from.is_human_readable() {
            true => from.deserialize_identifier(ShotLookVisitor),
            false => Deserialize::deserialize(from).map(Self),
        }
    }
}

struct ShotLookVisitor;

impl de::Visitor<'_> for ShotLookVisitor {
    type Value = ShotLook;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a shot's name, of up to {} letters", ShotLook::LONGEST)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<ShotLook, E> {
        ShotLook::named(name).ok_or_else(|| E::invalid_value(de::Unexpected::Str(name), &self))
    }
}

impl Data {
    /// The row of a look that the data names.
    pub fn shot(&self, look: ShotLook) -> Id<ShotKind> {
        self.find_shot(look).expect("loading the data checks every look")
    }

    pub(super) fn check_look(&self, look: ShotLook) -> Checked {
        ensure(self.find_shot(look).is_some(), &format!("shots.ron has no shot '{look:?}'"))
    }

    fn find_shot(&self, look: ShotLook) -> Option<Id<ShotKind>> {
        self.shots.iter().find(|(_, kind)| kind.id == look).map(|(id, _)| id)
    }
}

impl ShotKind {
    pub(super) fn check(&self) -> Checked {
        match self.spin {
            Spin::None => Ok(()),
            Spin::Flat(speed) | Spin::Tumble(speed) | Spin::Rock(speed) => amounts(&[speed.abs()]),
        }
    }
}
