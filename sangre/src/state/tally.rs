//! A player's figures over an expedition.
//!
//! They go into a save with a checkpoint, so lists are written by name and not by place.

use std::{
    collections::BTreeMap,
    ops::{Deref, DerefMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::data::{Feat, Mineral, PerkKind, listed};

listed! {
    /// What deals a player's damage, besides their weapons.
    #[derive(Default)]
    Origin {
        /// Its mechanic, its specialisation and its gifts.
        #[default]
        Class = "clase",
        Ability = "habilidad",
        Allies = "aliados",
        /// Legendary ones.
        Cards = "cartas",
        Objects = "objetos",
        Equipment = "equipo",
        Relics = "reliquias",
        Blessings = "bendiciones",
        Sigils = "sigilos",
        /// Cave-ins, blasts and traps.
        Hazards = "entorno",
    }
}

impl From<PerkKind> for Origin {
    fn from(kind: PerkKind) -> Self {
        match kind {
            PerkKind::Object => Self::Objects,
            PerkKind::Equipment => Self::Equipment,
            PerkKind::Relic => Self::Relics,
            PerkKind::Blessing => Self::Blessings,
            PerkKind::Gift => Self::Class,
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub kills: u32,
    pub elites: u32,
    pub damage_dealt: f32,
    /// The part of it that no weapon dealt, indexed by [`Origin`].
    #[serde(serialize_with = "write_origins", deserialize_with = "read_origins")]
    pub other_damage: [f32; Origin::ALL.len()],
    pub damage_taken: f32,
    pub walls: u32,
    pub gold_found: f32,
    pub gold_spent: u32,
    pub projectiles: u32,
    pub downs: u32,
    /// Brought home, indexed by [`Mineral`].
    #[serde(serialize_with = "write_minerals", deserialize_with = "read_minerals")]
    pub minerals: [u16; Mineral::ALL.len()],
    /// Those that are counted above stay 0.
    pub feats: Feats,
    /// The lowest share of life in each stage so far.
    pub lowest_life: Vec<f32>,
    /// The share of life at the start of each stage so far.
    pub starting_life: Vec<f32>,
    /// For each stage so far, the median of the enemies near. Only the first player's is kept.
    pub crowd: Vec<u16>,
}

impl Tally {
    pub(crate) fn note(&mut self, feat: Feat, amount: u32) {
        self.feats[feat as usize] = feat.joined(self.feats[feat as usize], amount);
    }
}

/// Indexed by [`Feat`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Feats([u32; Feat::ALL.len()]);

impl Default for Feats {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Deref for Feats {
    type Target = [u32; Feat::ALL.len()];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Feats {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl IntoIterator for Feats {
    type Item = u32;
    type IntoIter = std::array::IntoIter<u32, { Feat::ALL.len() }>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl Serialize for Feats {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        write(Feat::ALL.map(Feat::key), self.0, to)
    }
}

impl<'de> Deserialize<'de> for Feats {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read(Feat::ALL.map(Feat::key), from).map(Self)
    }
}

type Minerals = [u16; Mineral::ALL.len()];

fn write_minerals<S: Serializer>(minerals: &Minerals, to: S) -> Result<S::Ok, S::Error> {
    write(Mineral::ALL.map(Mineral::key), *minerals, to)
}

fn read_minerals<'de, D: Deserializer<'de>>(from: D) -> Result<Minerals, D::Error> {
    read(Mineral::ALL.map(Mineral::key), from)
}

type Origins = [f32; Origin::ALL.len()];

fn write_origins<S: Serializer>(damage: &Origins, to: S) -> Result<S::Ok, S::Error> {
    write(Origin::ALL.map(Origin::key), *damage, to)
}

fn read_origins<'de, D: Deserializer<'de>>(from: D) -> Result<Origins, D::Error> {
    read(Origin::ALL.map(Origin::key), from)
}

/// Counts of 0 are left out.
fn write<T, S, const N: usize>(keys: [&str; N], counts: [T; N], to: S) -> Result<S::Ok, S::Error>
where
    T: Default + PartialEq + Serialize,
    S: Serializer,
{
    let named = keys.into_iter().zip(counts).filter(|(_, count)| *count != T::default());
    named.collect::<BTreeMap<_, _>>().serialize(to)
}

fn read<'de, T, D, const N: usize>(keys: [&str; N], from: D) -> Result<[T; N], D::Error>
where
    T: Default + Deserialize<'de>,
    D: Deserializer<'de>,
{
    let mut named = BTreeMap::<String, T>::deserialize(from)?;
    Ok(keys.map(|key| named.remove(key).unwrap_or_default()))
}
