//! Which quests a profile may take and has won, and what each pays.

use super::unlocks::Lock;
use crate::{
    data::{HomeData, Id, Mode, Pay},
    meta::Home,
    state::{Contract, Plan, Quest, Term},
};

impl Home<'_> {
    /// A draft with what its quest and its mode decide. The leader's kit is not yet in it.
    pub(crate) fn shaped(self, draft: &Plan) -> Plan {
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
            Mode::Endless => plan.variant.rotation = self.open_biomes(),
            Mode::Tutorial => (plan.biome, plan.danger, plan.mutators) = (Id::at(0), 1, Vec::new()),
            Mode::Standard | Mode::Procession | Mode::Brood => {}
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
