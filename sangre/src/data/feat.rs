//! What a profile can do to earn classes and relics.

use serde::Deserialize;

use super::listed;

listed! {
    Feat {
        Extractions = "extracciones",
        Wins = "victorias",
        Kills = "muertos",
        Elites = "elites",
        Walls = "paredes",
        GoldSpent = "oro_gastado",
        Projectiles = "proyectiles",
        Flasks = "frascos",
        Altars = "altares",
        Prisoners = "prisioneros",
        Blessings = "bendiciones",
        Rerolls = "tiradas",
        Evolutions = "evoluciones",
        Unions = "uniones",
        Blocks = "bloqueos",
        Abilities = "habilidades",
        Chests = "cofres",
        CloseCalls = "por_un_pelo",
        /// This one and those after it are the best of any one expedition, and not a sum.
        Level = "nivel",
        KillsInOne = "muertos_en_una",
        /// In percent above the base.
        AttackSpeed = "velocidad_de_ataque",
        Blow = "golpe",
    }
}

/// So much of a feat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Milestone(pub Feat, pub u32);

impl Feat {
    /// Whether it is the best of any one expedition, and not a sum.
    pub(crate) fn is_record(self) -> bool {
        self as usize >= Self::Level as usize
    }

    /// Two amounts of it as one.
    pub(crate) fn joined(self, one: u32, other: u32) -> u32 {
        if self.is_record() { one.max(other) } else { one.saturating_add(other) }
    }
}
