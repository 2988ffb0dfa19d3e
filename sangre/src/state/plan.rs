//! What shapes an expedition from outside: its mode, its twists, and what each player brings.

use serde::{Deserialize, Serialize};

use super::*;

/// No kit has more modifiers, or a larger one.
const MOST_MODIFIERS: usize = 64;
const LARGEST_MODIFIER: f32 = 1000.0;

listed! {
    #[derive(Default)]
    Mode {
        #[default]
        Standard = "standard",
        Endless = "endless",
        Procession = "procesion",
        Brood = "cria",
        Tutorial = "tutorial",
    }
}

/// What a trial, an anomaly or a profile's open biomes change about a mode.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Twists {
    /// In place of the standard mode's five. Every fifth has the boss, and the others a Guardián.
    pub stages: Option<u8>,
    pub no_healing: bool,
    /// It starts trained and hits harder, and no other is offered.
    pub only_weapon: Option<Id<Weapon>>,
    pub anomaly: Option<Id<Anomaly>>,
    /// The biomes that take turns in the endless mode, from the plan's own onwards.
    pub rotation: Vec<Id<Biome>>,
}

impl Twists {
    pub fn weapon_trial(weapon: Id<Weapon>) -> Self {
        Self { only_weapon: Some(weapon), ..Self::default() }
    }

    pub fn class_trial() -> Self {
        Self { no_healing: true, ..Self::default() }
    }

    pub fn biome_trial(data: &Data) -> Self {
        Self { stages: Some(data.modes.trials.biome_stages), ..Self::default() }
    }

    pub fn anomalous(anomaly: Id<Anomaly>) -> Self {
        Self { anomaly: Some(anomaly), ..Self::default() }
    }

    /// The stage whose bell wins; the endless mode has none.
    pub fn last_stage(&self, mode: Mode, data: &Data) -> Option<u8> {
        let modes = &data.modes;
        Some(match mode {
            Mode::Endless => return None,
            Mode::Procession => modes.procession.stages,
            Mode::Brood => modes.brood.stages,
            Mode::Tutorial => 1,
            Mode::Standard => (self.stages)
                .or(self.only_weapon.map(|_| modes.trials.weapon_stages))
                .or_else(|| data.anomalies.get(self.anomaly?)?.stages)
                .unwrap_or(data.tuning.bar.stages),
        })
    }

    /// Whether the rules can play them. They may come from a file or from another machine.
    pub fn is_sound(&self, mode: Mode, data: &Data) -> bool {
        self.stages.is_none_or(|stages| stages > 0 && mode == Mode::Standard)
            && self.only_weapon.is_none_or(|id| data.weapons.get(id).is_some())
            && self.anomaly.is_none_or(|id| data.anomalies.get(id).is_some())
            && are_rows(&self.rotation, &data.biomes)
    }
}

/// What a profile gives to one player, and keeps from them. The default does neither.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    /// From the Pozo and from mastery.
    pub modifiers: Vec<Modifier>,
    /// Both are added to the usual stock.
    pub rerolls: u8,
    pub discards: u8,
    pub sigils: Vec<Sigil>,
    /// The Pozo's equipment, worn from the start.
    pub gear: Vec<Piece>,
    /// Offered only through a specialisation's tag.
    pub locked_weapons: Vec<Id<Weapon>>,
    /// Those whose trial was won.
    pub honed: Vec<Id<Weapon>>,
    /// Relics that never appear.
    pub unearned: Vec<Id<Perk>>,
}

impl Kit {
    /// Whether the rules can play it. It may come from a file or from another machine.
    pub fn is_sound(&self, data: &Data) -> bool {
        self.modifiers.len() <= MOST_MODIFIERS
            && self.modifiers.iter().all(|modifier| modifier.is_sound())
            && self.most_factor() <= LARGEST_MODIFIER
            && self.sigils.len() <= Sigil::CARRIED
            && are_different(&self.sigils)
            && self.gear.len() <= Slot::ALL.len()
            && self.gear.iter().all(|piece| piece.is_sound(data))
            && are_rows(&self.locked_weapons, &data.weapons)
            && are_rows(&self.honed, &data.weapons)
            && are_rows(&self.unearned, &data.perks)
    }

    /// The most that any one stat is multiplied by.
    fn most_factor(&self) -> f32 {
        let factor_of = |stat: Stat| {
            let factors = self.modifiers.iter().filter_map(|modifier| match *modifier {
                Modifier::Times(of, factor) if of == stat => Some(factor.abs().max(1.0)),
                _ => None,
            });
            factors.product::<f32>()
        };
        Stat::ALL.into_iter().map(factor_of).fold(1.0, f32::max)
    }
}

impl Modifier {
    pub(super) fn is_sound(self) -> bool {
        let (Self::Add(_, amount) | Self::Times(_, amount) | Self::Tagged(_, amount)) = self;
        amount.abs() <= LARGEST_MODIFIER
    }
}

fn are_rows<T: Named>(ids: &[Id<T>], table: &Table<T>) -> bool {
    ids.len() <= table.rows().len() && ids.iter().all(|&id| table.get(id).is_some())
}

fn are_different<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(place, item)| !items[..place].contains(item))
}

listed! {
    /// A step of the tutorial.
    Lesson {
        Move = "moverse",
        Weapons = "armas",
        Souls = "almas",
        Ability = "habilidad",
        Dig = "excavar",
        Objective = "objetivo",
        Bell = "campana",
        Forge = "forja",
    }
}
