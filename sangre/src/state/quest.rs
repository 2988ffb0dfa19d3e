//! What an expedition is for: a place, a contract, a trial, an anomaly, or nothing but itself.

use serde::{Deserialize, Serialize};

use super::{Contract, Plan, Term, Variant};
use crate::data::{Anomaly, Biome, Class, Data, Id, Landmark, Link, Mode, Weapon};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quest {
    #[default]
    Free,
    Place(Id<Landmark>),
    Contract(Contract),
    WeaponTrial(Id<Weapon>),
    ClassTrial(Id<Class>),
    BiomeTrial(Id<Biome>),
    Anomaly(Id<Anomaly>),
}

/// The parts of a plan that a quest decides.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fixed {
    pub class: bool,
    pub biome: bool,
    pub danger: bool,
    pub mutators: bool,
    pub mode: bool,
}

impl Quest {
    pub fn fixes(self) -> Fixed {
        let is_free = self == Self::Free;
        Fixed {
            class: matches!(self, Self::ClassTrial(_)),
            biome: matches!(self, Self::Place(_) | Self::Contract(_) | Self::BiomeTrial(_)),
            danger: !is_free && !matches!(self, Self::Anomaly(_)),
            mutators: !is_free,
            mode: !is_free,
        }
    }

    /// Its name in a save, such as `weapon:arco`.
    pub fn name(self, data: &Data) -> String {
        match self {
            Self::Free => String::new(),
            Self::Place(id) => format!("place:{}", data.home.places[id].id),
            Self::Contract(Contract { term, number }) => format!("{}:{number}", term.key()),
            Self::WeaponTrial(id) => format!("weapon:{}", data.weapons[id].id),
            Self::ClassTrial(id) => format!("class:{}", data.classes[id].id),
            Self::BiomeTrial(id) => format!("biome:{}", data.biomes[id].id),
            Self::Anomaly(id) => format!("anomaly:{}", data.anomalies[id].id),
        }
    }

    pub fn named(name: &str, data: &Data) -> Option<Self> {
        let Some((kind, id)) = name.split_once(':') else {
            return name.is_empty().then_some(Self::Free);
        };
        match kind {
            "place" => data.home.places.find(id).map(Self::Place),
            "weapon" => data.weapons.find(id).map(Self::WeaponTrial),
            "class" => data.classes.find(id).map(Self::ClassTrial),
            "biome" => data.biomes.find(id).map(Self::BiomeTrial),
            "anomaly" => data.anomalies.find(id).map(Self::Anomaly),
            _ => {
                let term = Term::ALL.into_iter().find(|term| term.key() == kind)?;
                Some(Self::Contract(Contract { term, number: id.parse().ok()? }))
            }
        }
    }

    pub(crate) fn exists(self, data: &Data) -> bool {
        match self {
            Self::Free | Self::Contract(_) => true,
            Self::Place(id) => data.home.places.get(id).is_some(),
            Self::WeaponTrial(id) => data.weapons.get(id).is_some(),
            Self::ClassTrial(id) => data.classes.get(id).is_some(),
            Self::BiomeTrial(id) => data.biomes.get(id).is_some(),
            Self::Anomaly(id) => data.anomalies.get(id).is_some(),
        }
    }

    /// Puts into a plan all that its quest decides, but for the class.
    pub(crate) fn shape(self, data: &Data, plan: &mut Plan) {
        let fixed = self.fixes();
        if fixed.mode {
            plan.mode = Mode::Standard;
        }
        if fixed.mutators {
            plan.mutators.clear();
        }
        if fixed.danger {
            plan.danger = data.home.challenges.trial_danger;
        }
        plan.variant = Variant::default();
        match self {
            Self::Free => {}
            Self::Place(id) => {
                let place = &data.home.places[id];
                (plan.biome, plan.danger) = (place.biome.id(), place.danger);
                plan.mutators = place.mutators.iter().map(Link::id).collect();
            }
            Self::Contract(contract) => contract.draw(data, plan),
            Self::WeaponTrial(id) => plan.variant = Variant::weapon_trial(id),
            Self::ClassTrial(_) => plan.variant = Variant::class_trial(),
            Self::BiomeTrial(id) => (plan.biome, plan.variant) = (id, Variant::biome_trial(data)),
            Self::Anomaly(id) => plan.variant = Variant::anomalous(id),
        }
    }
}
