//! Achievements, and what each asks for.

use serde::Deserialize;

use crate::data::{Biome, Class, Feat, Link, Mode, Weapon, listed};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub id: String,
    pub asks: Merit,
    /// Paid once.
    pub ash: u32,
    /// A common weapon that is locked until then.
    #[serde(default)]
    pub prize: Option<Link<Weapon>>,
}

#[derive(Debug, Deserialize)]
pub enum Merit {
    /// The milestone that earns the class.
    Class(Link<Class>),
    Feat(Feat, u32),
    /// A win over its boss.
    Biome(Link<Biome>),
    /// A win in it.
    Mode(Mode),
    Reach(Measure, u32),
}

listed! {
    /// Something about a profile that only grows.
    Measure {
        /// The highest won over a biome's boss.
        Danger = "peligro",
        /// The most in one win.
        BadMutators = "mutadores",
        /// All that were ever brought home.
        Minerals = "minerales",
        WellLevels = "pozo",
        Pieces = "piezas",
        Sigils = "sigilos",
        /// The best class's level.
        Mastery = "maestria",
        ClassesWon = "clases",
        Gates = "puertas",
        Goals = "metas",
        Contracts = "contratos",
        Trials = "pruebas",
        Anomalies = "anomalias",
        Endless = "infinito",
    }
}
