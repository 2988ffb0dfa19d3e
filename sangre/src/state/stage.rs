//! One stage: its map, what is on it, and how far it has come.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::sim::*;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stage {
    /// From 1.
    pub number: u8,
    /// The plan's, but for the endless mode.
    pub biome: Id<Biome>,
    /// It stands still while a lone player chooses a card.
    pub tick: u32,
    pub map: Map,
    pub enemies: Vec<Enemy>,
    pub allies: Vec<Ally>,
    pub shots: Vec<Shot>,
    pub pools: Vec<Pool>,
    pub hazards: Vec<Hazard>,
    pub pickups: Vec<Pickup>,
    pub sites: Vec<Site>,
    pub flares: Vec<Flare>,

    /// The progress bar, from 0 to 1.
    pub bar: f32,
    /// Where on the bar the waves still to come are.
    pub wave_marks: Vec<f32>,
    pub objective: Goal<Objective>,
    pub secondary: Goal<Secondary>,
    pub impatience: u8,
    pub bell: Option<Bell>,
    /// Seconds left of the swamp fog.
    pub fog: f32,
    /// Seconds left of an eclipse.
    pub eclipse: f32,

    pub(crate) director: Director,
    /// Both are worked out from the rest.
    #[serde(skip)]
    pub(crate) grid: Grid,
    #[serde(skip)]
    pub(crate) flow: Flow,
}

/// What decides when things happen on a stage.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Director {
    /// The fraction of an enemy that the steady trickle still owes.
    pub trickle: f32,
    pub waves: Vec<Wave>,
    pub waves_come: u8,
    /// The second at which each of the biome's rules next acts.
    pub rules_due: Vec<f32>,
    /// How near the next elite is, from 0 to 1.
    pub elite_due: f32,
    /// Seconds left of a rain of bones, and of falling glass.
    pub bone_rain: f32,
    pub glass_rain: f32,
    /// The loot bugs still to come, each with its second.
    pub bugs: Vec<(f32, Id<EnemyKind>)>,
    pub hidden_bells: Vec<Vec2>,
    /// The belfry that was rung, and the seconds left of its wave.
    pub belfry: Option<(Vec2, f32)>,
    /// Whether the supply circle has been marked, and the rock that it covered then.
    pub supplied: bool,
    pub circle_rock: u16,
    /// What sepulchres opened by hand have added to the bar.
    pub pushed: f32,
    /// The share of the bar filled each second once the objective is done.
    pub rush: Option<f32>,
    /// The tick at which the Guardián or the boss woke.
    pub woke: Option<u32>,
    /// The boss that is warded, and whether its brood is still to hatch.
    pub mother: Option<Uid>,
    pub hatching: bool,
}

/// Enemies that are still to come, in batches, from two opposite sides.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Wave {
    pub left: u16,
    pub side: Vec2,
}

impl Stage {
    pub fn seconds(&self) -> f32 {
        self.tick as f32 * DT
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Goal<K> {
    pub kind: K,
    /// Things counted, or a percentage for an escort, a defence or a hunt.
    pub done: u16,
    pub needed: u16,
    /// The cart broke.
    pub failed: bool,
}

impl<K> Goal<K> {
    pub fn share(&self) -> f32 {
        (f32::from(self.done) / f32::from(self.needed.max(1))).min(1.0)
    }

    pub fn is_done(&self) -> bool {
        self.done >= self.needed
    }
}

listed! {
    Objective {
        Mining = "mineria",
        Altars = "altares",
        Prisoners = "prisioneros",
        Escort = "escolta",
        Defence = "defensa",
        Hunt = "caceria",
        Exorcism = "exorcismo",
        Harvest = "cosecha",
        /// That of a stage with a boss. This one and those after it are never drawn.
        Custodians = "custodios",
        /// La Cría's.
        Brood = "huevos_de_gargola",
        /// What follows La Procesión's last escort.
        Reliquary = "relicario",
    }
}

listed! {
    Secondary {
        Eggs = "huevos",
        Flasks = "frascos",
        RelicChests = "cofres",
        Roses = "rosas",
        Feathers = "plumas",
        Mushrooms = "hongos",
        Mercury = "mercurio",
        SilverBells = "campanitas",
    }
}

/// The Campana de Extracción.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Bell {
    pub at: Vec2,
    pub radius: f32,
    /// From 0 in the sky to 1 over its circle.
    pub descent: f32,
    pub seconds_left: f32,
    /// What `seconds_left` started from.
    pub seconds: f32,
    /// From 0 to 1 while every living player is inside.
    pub leaving: f32,
}
