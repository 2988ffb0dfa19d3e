//! Mutators: what a player may change about an expedition from danger 3.

use serde::Deserialize;

use super::{EnemyKind, Link, Modifier, listed};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mutator {
    pub id: String,
    /// A good moon, which lowers the reward where the others raise it.
    #[serde(default)]
    pub good: bool,
    /// On every player.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub twists: Vec<(Twist, f32)>,
    /// It comes after the players in every stage.
    #[serde(default)]
    pub haunt: Option<Link<EnemyKind>>,
}

listed! {
    /// A change to the rules, as the data files name it. Its amount is a share added to a number,
    /// such as -0.5 for half, unless it says otherwise. The rules read the `RuleSet` made from these.
    Twist {
        EnemyLife = "vida_enemiga",
        EnemyDamage = "dano_enemigo",
        EnemySpeed = "velocidad_enemiga",
        Numbers = "horda",
        WaveSize = "oleadas",
        Elites = "elites",
        /// How soon champions attack again.
        ChampionPace = "furia_del_guardian",
        Impatience = "impaciencia",
        /// How often stage events come.
        Omens =  "presagios",
        /// The damage of hits that are not critical.
        PlainHits = "golpes_comunes",
        Souls = "almas",
        Food = "comida",
        WeaponExperience = "experiencia_de_armas",
        Prices = "precios",
        Shrines = "santuarios",
        Mud = "lodo",
        HardRock = "roca_dura",
        BellSeconds = "tiempo_de_campana",
        AstralCost = "costo_astral",
        /// The chance that one of the horde rises again.
        RisesAgain = "se_levantan",
        /// The chance that one of the horde bursts when it dies.
        Bursts = "revientan",
        /// Further modifiers on each elite.
        Affixes = "modificadores",
        /// Further relic chests, with their keys, in each stage.
        RelicChests = "cofres_de_reliquias",
        /// Metres a second that the bell strays.
        BellStrays = "campana_errante",
        /// Above 0, the eclipse never ends.
        Darkness = "tinieblas",
        /// Above 0, no supply coffin comes.
        NoSupplies = "sin_suministros",
        /// Above 0, every drawn objective is mining.
        OnlyMining = "solo_mineria",
        /// The souls that a broken vein gives.
        VeinSouls = "almas_en_vetas",
        /// So many mutators are drawn for each stage.
        Madness = "locura",
        /// Above 0, any blow that draws blood downs a player.
        OneBlow = "un_golpe",
        /// Above 0, nothing comes from the profile, and there are no abilities and no overcharges.
        OldWays = "a_la_antigua",
    }
}
