//! What an expedition is for: a place, a contract, a trial, an anomaly, or nothing but itself.

use serde::{Deserialize, Serialize};

use super::{tables::all_differ, *};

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

/// A prize that is paid once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pay {
    pub ash: u32,
    pub points: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenges {
    pub tutorial: Pay,
    pub daily: Pay,
    pub weekly: Pay,
    /// The least and the most.
    pub contract_danger: (u8, u8),
    pub contract_bad_mutators: (u8, u8),
    pub weapon_trial: Pay,
    pub class_trial: Pay,
    pub biome_trial: Pay,
    pub trial_danger: u8,
    pub anomaly_points: u32,
    pub anomaly_ash: f32,
    pub endless_coins: u32,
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

    pub(in crate::sim) fn exists(self, data: &Data) -> bool {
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
    fn shape(self, data: &Data, plan: &mut Plan) {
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
        plan.twists = Twists::default();
        match self {
            Self::Free => {}
            Self::Place(id) => {
                let place = &data.home.places[id];
                (plan.biome, plan.danger) = (place.biome.id(), place.danger);
                plan.mutators = place.mutators.iter().map(Link::id).collect();
            }
            Self::Contract(contract) => contract.draw(data, plan),
            Self::WeaponTrial(id) => plan.twists = Twists::weapon_trial(id),
            Self::ClassTrial(_) => plan.twists = Twists::class_trial(),
            Self::BiomeTrial(id) => (plan.biome, plan.twists) = (id, Twists::biome_trial(data)),
            Self::Anomaly(id) => plan.twists = Twists::anomalous(id),
        }
    }
}

impl Plan {
    /// The lowest danger at which mutators can be chosen.
    pub const MUTATORS_FROM: u8 = 3;

    /// What its danger and mutators multiply ash and mastery by.
    pub fn reward(&self, data: &Data) -> f32 {
        let step = |&id: &Id<Mutator>| if data.mutators[id].good { -1.0 } else { 1.0 };
        let mutators = self.mutators.iter().map(step).sum::<f32>() * data.tuning.reward.per_mutator;
        data.tuning.dangers[usize::from(self.danger - 1)].reward * (1.0 + mutators).max(0.0)
    }

    /// Whether it names only what exists, and is what its quest asks. A plan may come from a file
    /// or from another machine.
    pub fn is_sound(&self, data: &Data) -> bool {
        let exists = |hero: &Hero| {
            data.classes.get(hero.class).is_some_and(|it| usize::from(hero.spec) < it.specs.len())
        };
        let most = if self.mode == Mode::Tutorial { 1 } else { MAX_PLAYERS };
        (1..=most).contains(&self.heroes.len())
            && self.heroes.iter().all(exists)
            && data.biomes.get(self.biome).is_some()
            && (1..=data.tuning.dangers.len()).contains(&self.danger.into())
            && self.has_sound_mutators(data)
            && self.twists.is_sound(self.mode, data)
            && self.kits.len() <= self.heroes.len()
            && self.kits.iter().all(|kit| kit.is_sound(data))
            && self.quest.exists(data)
            && self.is_as_asked(data)
    }

    fn has_sound_mutators(&self, data: &Data) -> bool {
        let may_have = self.danger >= Self::MUTATORS_FROM || self.quest.fixes().mutators;
        self.mutators.iter().all(|&id| may_have && data.mutators.get(id).is_some())
            && all_differ(&self.mutators)
    }

    fn is_as_asked(&self, data: &Data) -> bool {
        let mut asked = self.clone();
        self.quest.shape(data, &mut asked);
        asked.twists.rotation.clone_from(&self.twists.rotation);
        asked == *self
    }
}

impl Home<'_> {
    /// A draft with what its quest and its mode decide. The leader's kit is not yet in it.
    pub(in crate::sim) fn shaped(self, draft: &Plan) -> Plan {
        let mut plan = draft.clone();
        if !plan.quest.exists(self.data) {
            return plan;
        }
        plan.quest.shape(self.data, &mut plan);
        if let (Quest::ClassTrial(class), Some(hero)) = (plan.quest, plan.heroes.first_mut())
            && hero.class != class
        {
            (hero.class, hero.spec) = (class, 0);
        }
        match plan.mode {
            Mode::Endless => plan.twists.rotation = self.open_biomes(),
            Mode::Tutorial => (plan.biome, plan.danger, plan.mutators) = (Id::at(0), 1, Vec::new()),
            _ => {}
        }
        plan
    }

    pub fn weapon_trials(self) -> Vec<Quest> {
        self.data.weapons.iter().map(|(id, _)| Quest::WeaponTrial(id)).collect()
    }

    pub fn class_trials(self) -> Vec<Quest> {
        self.data.classes.iter().map(|(id, _)| Quest::ClassTrial(id)).collect()
    }

    pub fn biome_trials(self) -> Vec<Quest> {
        self.data.biomes.iter().map(|(id, _)| Quest::BiomeTrial(id)).collect()
    }

    pub fn anomalies(self) -> Vec<Quest> {
        self.data.anomalies.iter().map(|(id, _)| Quest::Anomaly(id)).collect()
    }

    pub fn is_open(self, quest: Quest) -> bool {
        self.quest_lock(quest).is_none()
    }

    pub fn quest_lock(self, quest: Quest) -> Option<Lock> {
        let (is_open, lock) = match quest {
            Quest::Free | Quest::Contract(_) => return None,
            Quest::Place(id) => (self.is_place_open(id), Lock::Place(id)),
            Quest::WeaponTrial(id) => (self.has_weapon(id), Lock::Weapon(id)),
            Quest::ClassTrial(id) => (self.has_class(id), Lock::Class(id)),
            Quest::BiomeTrial(id) => (self.has_biome(id), Lock::Biome(id)),
            Quest::Anomaly(_) => (self.points() >= self.cost(quest), Lock::Points),
        };
        (!is_open).then_some(lock)
    }

    pub fn has_won(self, quest: Quest) -> bool {
        match quest {
            Quest::Free => false,
            Quest::Place(id) => self.is_finished(id),
            Quest::Contract(contract) => self.attempt(contract).won,
            Quest::Anomaly(id) => {
                self.progress.records.anomalies.contains(&self.data.anomalies[id].id)
            }
            trial => self.progress.trials.contains(&trial.name(self.data)),
        }
    }

    /// What the first win pays. A place pays as much for each of its goals.
    pub fn pay(self, quest: Quest) -> Pay {
        let HomeData { challenges, sectors, places, .. } = &self.data.home;
        match quest {
            Quest::Free | Quest::Anomaly(_) => Pay::default(),
            Quest::Place(id) => Pay { ash: sectors[places[id].sector.id()].ash, points: 0 },
            Quest::Contract(Contract { term: Term::Daily, .. }) => challenges.daily,
            Quest::Contract(Contract { term: Term::Weekly, .. }) => challenges.weekly,
            Quest::WeaponTrial(_) => challenges.weapon_trial,
            Quest::ClassTrial(_) => challenges.class_trial,
            Quest::BiomeTrial(_) => challenges.biome_trial,
        }
    }

    /// The mastery points that its leader spends on going down.
    pub fn cost(self, quest: Quest) -> u32 {
        match quest {
            Quest::Anomaly(_) if !self.unlocked => self.data.home.challenges.anomaly_points,
            _ => 0,
        }
    }
}
