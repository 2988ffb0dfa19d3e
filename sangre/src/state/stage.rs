//! One stage: its map, what is on it, and how far it has come.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Ally, Enemy, Flare, FlowField, Hazard, MAX_PLAYERS, Map, Pickup, Players, Pool, Rank, Shot,
    Site, SiteKind, SiteState, SpatialGrid,
};
use crate::{
    data::{Biome, EnemyKind, Id, Loot, listed},
    math::{DT, cell_of, ticks},
};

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
    pub(crate) last_uid: Uid,
    /// Both are worked out from the rest.
    #[serde(skip)]
    pub(crate) grid: SpatialGrid,
    #[serde(skip)]
    pub(crate) flow: FlowField,
}

/// What decides when things happen on a stage.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Director {
    /// The fraction of an enemy that the steady trickle still owes.
    pub trickle: f32,
    pub waves: Vec<Wave>,
    pub waves_come: u8,
    /// The second at which each of the biome's events next comes.
    pub events_due: Vec<f32>,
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
    /// The tick at which the Guardián, the boss or the Relicario came.
    pub climax_tick: Option<u32>,
    /// The boss that is warded, and whether its brood is still to hatch.
    pub mother: Option<Uid>,
    pub hatching: bool,
    /// How many times the objective's progress has been answered with an ambush.
    pub ambushes: u8,
    /// How many times the defended bell has tolled, and where it flies to next.
    pub tolls: u8,
    pub bell_bound_for: Vec2,
    /// The enemies that were near the first player at each second, fewest first.
    pub crowd_samples: Vec<u16>,
    /// By seat, the tick from which a whole burst of signals may be sent again.
    pub signals_rested: [u32; MAX_PLAYERS],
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

    /// An empty stage.
    pub(crate) fn on(map: Map, number: u8) -> Self {
        Self {
            number,
            biome: Id::at(0),
            tick: 0,
            map,
            enemies: Vec::new(),
            allies: Vec::new(),
            shots: Vec::new(),
            pools: Vec::new(),
            hazards: Vec::new(),
            pickups: Vec::new(),
            sites: Vec::new(),
            flares: Vec::new(),
            bar: 0.0,
            wave_marks: Vec::new(),
            objective: Goal::of(Objective::Defence, 1),
            secondary: Goal::of(Secondary::Flasks, 1),
            impatience: 0,
            bell: None,
            fog: 0.0,
            eclipse: 0.0,
            director: Director::default(),
            last_uid: Uid::default(),
            grid: SpatialGrid::default(),
            flow: FlowField::default(),
        }
    }

    /// Whether this tick is one of those that come so many seconds apart.
    pub(crate) fn every(&self, seconds: f32) -> bool {
        self.tick.is_multiple_of(ticks(seconds).max(1))
    }

    pub(crate) fn next_uid(&mut self) -> Uid {
        self.last_uid.0 += 1;
        self.last_uid
    }

    /// Points the flow field at the players who are up.
    pub(crate) fn update_flow(&mut self, players: &Players) {
        let sources = players.standing().map(|player| cell_of(player.body.at)).collect();
        self.flow.update(&self.map, sources);
    }

    pub(crate) fn sites_at(&self, kind: SiteKind, state: SiteState) -> Vec<Vec2> {
        let sites = self.sites.iter().filter(|site| (site.kind, site.state) == (kind, state));
        sites.map(|site| site.at).collect()
    }

    pub(crate) fn enemies_at(&self, rank: Rank) -> Vec<Vec2> {
        self.enemies.iter().filter(|enemy| enemy.rank == rank).map(|enemy| enemy.at).collect()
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
    pub(crate) fn of(kind: K, needed: u16) -> Self {
        Self { kind, done: 0, needed, failed: false }
    }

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

impl Objective {
    /// Those that a stage can draw.
    pub fn drawn() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().take_while(|&objective| objective != Self::Custodians)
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

impl Secondary {
    /// What is picked up for it. Relic chests are opened instead.
    pub fn loot(self) -> Option<Loot> {
        Some(match self {
            Self::Eggs => Loot::Egg,
            Self::Flasks => Loot::Flask,
            Self::Roses => Loot::Rose,
            Self::Feathers => Loot::Feather,
            Self::Mushrooms => Loot::Mushroom,
            Self::Mercury => Loot::Mercury,
            Self::SilverBells => Loot::SilverBell,
            Self::RelicChests => return None,
        })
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

impl Bell {
    pub fn holds(&self, at: Vec2) -> bool {
        self.at.distance(at) <= self.radius
    }
}

listed! {
    /// A step of the tutorial.
    Lesson {
        Move = "moverse",
        Weapons = "armas",
        Souls = "almas",
        Ability = "habilidad",
        Pulse = "pulso",
        Dig = "excavar",
        Compass = "brujula",
        Objective = "objetivo",
        Guardian = "guardian",
        Evolution = "evolucion",
        Bell = "campana",
        Forge = "forja",
    }
}

/// Names an enemy, ally, pickup or site for as long as it lasts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Uid(pub u32);
