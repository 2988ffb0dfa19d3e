//! Biomes and what lives in them.

use serde::{Deserialize, Serialize};

use super::{Link, Loot, Mineral, SetPiece, ShotLook, listed, one};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Biome {
    pub id: String,
    /// Its set of floors and walls.
    pub look: String,
    #[serde(default)]
    pub layout: Layout,
    /// Stamped on each of its maps, in this order.
    #[serde(default)]
    pub set_pieces: Vec<Link<SetPiece>>,
    /// What the size of its horde is multiplied by. Where walls hold it up, it takes more to close in.
    #[serde(default = "one")]
    pub numbers: f32,
    /// The biomes that a profile must have won before it opens.
    #[serde(default)]
    pub after: Vec<Link<Biome>>,
    pub horde: Vec<Spawn>,
    pub swarm: Link<EnemyKind>,
    pub elite: Link<EnemyKind>,
    /// What sabotages the bells of an exorcism.
    pub spectre: Link<EnemyKind>,
    pub altar: Link<EnemyKind>,
    pub guardian: Link<EnemyKind>,
    pub custodian: Link<EnemyKind>,
    pub boss: Link<EnemyKind>,
    #[serde(default)]
    pub rules: Vec<BiomeRule>,
    /// The rules that are things on the map, and how many of each.
    #[serde(default)]
    pub features: Vec<(Feature, u8)>,
    pub rich_in: Vec<Mineral>,
    /// The share of the floor that slows: mud, black water, lava, ash or blood.
    pub mud: f32,
    /// What standing in it deals to a player twice a second.
    #[serde(default)]
    pub mud_burns: f32,
    pub decor: Vec<Decor>,
}

/// How a biome's maps are carved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Layout {
    #[default]
    Fields,
    Galleries,
    Mine,
    Abbey,
    Castle,
}

impl Biome {
    /// A piece of decor by its look, with its place in [`Self::decor`].
    pub fn decor_named(&self, look: &str) -> Option<(u8, &Decor)> {
        (0..=u8::MAX).zip(&self.decor).find(|(_, decor)| decor.look == look)
    }

    pub fn count(&self, feature: Feature) -> u8 {
        self.features.iter().find(|found| found.0 == feature).map_or(0, |found| found.1)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Feature {
    Columns,
    Firedamp,
    Belfry,
    Spikes,
    Armours,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub enemy: Link<EnemyKind>,
    pub weight: f32,
    /// Added to the weight for each stage after the first.
    #[serde(default)]
    pub deeper: f32,
    /// Seconds into the first stage before it comes. Later stages wait less.
    #[serde(default)]
    pub after: f32,
}

/// Something that a biome does again and again, a random time apart.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BiomeRule {
    pub every: (f32, f32),
    #[serde(rename = "omen")]
    pub event: StageEvent,
}

listed! {
    /// Something that happens to the whole stage, which the HUD announces.
    StageEvent {
        Graves = "tumbas",
        Fog = "niebla",
        Swarm = "enjambre",
        Siege = "cerco",
        BoneRain = "lluvia_de_huesos",
        Eclipse = "eclipse",
        LooseCart = "vagoneta",
        Glass = "vitrales",
        /// The Santas marked their circle.
        Supplies = "suministros",
        /// The belfry's wave is over.
        Outlasted = "campanario",
        /// The dead answer some progress in the objective.
        Ambush = "emboscada",
        /// Wreckers set out for the defended bell.
        Assault = "asalto",
        /// The defended bell has tolled, and flies to its next place.
        Toll = "tanido",
        /// The Night begins to drain life, or drains twice as fast.
        Withering = "consuncion",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decor {
    pub look: String,
    pub weight: f32,
    pub place: Place,
    /// A solid piece fills its cell until it is dug.
    #[serde(default)]
    pub solid: bool,
    #[serde(default)]
    pub light: Option<Light>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Place {
    /// A low piece.
    Anywhere,
    /// It lies on the floor, and is never solid.
    Flat,
    /// Free-standing and tall, so only beside a wall, where it hides nothing that matters.
    NearWall,
    /// With its back to a wall.
    ByWall,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub struct Light {
    /// In sRGB.
    pub colour: (u8, u8, u8),
    pub reach: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub id: String,
    pub look: String,
    pub life: f32,
    /// Of a touch. Moves deal a multiple of it.
    pub damage: f32,
    pub speed: f32,
    pub radius: f32,
    /// Knockback is divided by it.
    #[serde(default = "one")]
    pub weight: f32,
    /// The experience that it leaves.
    #[serde(default = "one")]
    pub souls: f32,
    #[serde(default)]
    pub gait: Gait,
    /// It comes no nearer than this while it can see its prey.
    #[serde(default)]
    pub keeps_off: f32,
    #[serde(default)]
    pub moves: Vec<EnemyMove>,
    /// The shares of its life at which it enters its second and later phases.
    #[serde(default)]
    pub phases: Vec<f32>,
    /// It comes out of the walls near the players, not out of the earth far from them.
    #[serde(default)]
    pub from_walls: bool,
    /// Nothing hurts it.
    #[serde(default)]
    pub deathless: bool,
    #[serde(default)]
    pub bug: Option<Bug>,
    #[serde(default)]
    pub brood: Option<Brood>,
}

/// What hatches around a boss in each of its phases. Nothing hurts it while any of them lives.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brood {
    pub enemy: Link<EnemyKind>,
    /// In the first phase; each later one has one more.
    pub count: u8,
    /// That of each, as a share of the boss's.
    pub life: f32,
}

/// What makes an enemy a loot bug, which comes in every biome.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bug {
    /// The chance that a stage has any, and then how many.
    #[serde(default = "one")]
    pub chance: f32,
    pub count: (u8, u8),
    #[serde(default)]
    pub from_stage: u8,
    /// Whether the players' golden-rat stat adds to its chance.
    #[serde(default)]
    pub golden: bool,
    /// Before it sinks.
    pub seconds: f32,
    pub carries: Vec<Carried>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carried {
    pub loot: Loot,
    pub amount: (u8, u8),
    #[serde(default = "one")]
    pub chance: f32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    #[default]
    Walks,
    /// Over walls and mud.
    Flies,
    /// Through walls.
    Haunts,
    Stands,
}

/// An announced attack.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyMove {
    pub does: Attack,
    /// It starts only with the prey this near.
    pub within: f32,
    /// Seconds between the announcement and the blow.
    pub warning: f32,
    /// Seconds after the blow before the next move.
    pub rest: f32,
    #[serde(default = "one")]
    pub power: f32,
    /// The first phase that uses it, from 0.
    #[serde(default)]
    pub phase: u8,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Attack {
    Slam {
        radius: f32,
    },
    Cleave {
        radius: f32,
        degrees: f32,
    },
    /// A ring that spares whoever is close, or far.
    Quake {
        inner: f32,
        outer: f32,
    },
    Charge {
        length: f32,
        speed: f32,
    },
    Volley {
        count: u8,
        degrees: f32,
        speed: f32,
        look: ShotLook,
    },
    /// Things that fall on and around every player.
    Rain {
        count: u8,
        radius: f32,
        look: HazardLook,
    },
    /// Lanes that leave it like spokes, the first at its prey.
    Spokes {
        count: u8,
        length: f32,
        half_width: f32,
    },
    /// It blows itself up.
    Explode {
        radius: f32,
    },
    /// It vanishes, and appears this far from its prey.
    Blink {
        distance: f32,
    },
    /// It sinks, and bursts out where its prey stood.
    Burrow {
        radius: f32,
    },
    /// Whoever is caught is drawn towards it.
    Charm {
        radius: f32,
        degrees: f32,
        seconds: f32,
    },
    /// A cleave that sends whoever it hurts flying, at `push` metres a second.
    Gust {
        radius: f32,
        degrees: f32,
        push: f32,
    },
    /// Enemies that come down on and around every player.
    Spit {
        enemy: Link<EnemyKind>,
        count: u8,
        radius: f32,
    },
    Raise {
        enemy: Link<EnemyKind>,
        count: u8,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum HazardLook {
    Blow,
    /// The lane of a charge or a shot, which does the harm itself.
    Path,
    FallingBone,
    /// Active earth, from which the dead come. It does no harm itself.
    Grave,
    Explosion,
    Firedamp,
    Glass,
    /// Falling rock.
    Roof,
    Spikes,
    Charm,
}
