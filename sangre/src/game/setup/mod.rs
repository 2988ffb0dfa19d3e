//! How a game starts, and the `--set` keys that change it.

pub(super) mod catalogue;
mod sets;

use serde::{Deserialize, Serialize};
use sets::Sets;
use shared::host::Entry;

use crate::{
    data::{Data, listed},
    meta::{Home, Lock, Neighbour, Progress},
    state::{BodyType, Objective, Overrides, Plan, Secondary, WEAPON_SLOTS},
};

const BODIES: [(&str, BodyType); 2] = [("el", BodyType::Man), ("ella", BodyType::Woman)];
/// The deepest that an endless expedition can be started.
const DEEPEST_START: u8 = 60;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub entry: Entry,
    pub progress: Progress,
    pub plan: Plan,
    pub overrides: Overrides,
    /// Whether content that the profile has not earned may be played.
    pub unlocked: bool,
    pub handicap: Option<Handicap>,
    /// In Unix seconds. It decides the contracts.
    pub now: i64,
    pub neighbours: Vec<Neighbour>,
}

listed! {
    /// Something that the bot leaves undone, to show that it matters.
    Handicap {
        NoDodge = "no_dodge",
        NoCards = "no_cards",
    }
}

/// A setup that names something wrong or locked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub String);

impl Setup {
    /// `set` gives the value of a key of [`set_keys`], if it has one.
    pub fn new<'a>(
        seed: u64,
        entry: Entry,
        mut progress: Progress,
        may_skip_locks: bool,
        data: &Data,
        set: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Self, SetupError> {
        let sets = Sets(&set);
        let hides_locks = sets.one_of("unlock", [("all", ())])?.is_some();
        let unlocked = may_skip_locks || hides_locks;
        let plan = sets.plan(Home { data, progress: &progress, unlocked })?;
        if let Some(sigils) = sets.sigils(Home { data, progress: &progress, unlocked })? {
            progress.packed.sigils = Some(sigils.iter().map(|it| it.key().to_owned()).collect());
        }
        let overrides = Overrides {
            stage: sets.number("stage", deepest_start(&plan, data).into())?,
            objective: sets
                .one_of("objective", Objective::drawn().map(|kind| (kind.key(), kind)))?,
            secondary: sets.one_of("secondary", Secondary::ALL.map(|kind| (kind.key(), kind)))?,
            weapons: sets.rows("weapons", &data.weapons, WEAPON_SLOTS)?,
            hides_locks,
            starts_at_forge: sets.one_of("start", [("forge", ())])?.is_some(),
            ..Overrides::default()
        };
        let handicap = sets.one_of("handicap", Handicap::ALL.map(|kind| (kind.key(), kind)))?;
        let (now, neighbours) = (0, Vec::new());
        let setup =
            Self { seed, entry, progress, plan, overrides, unlocked, handicap, now, neighbours };
        setup.check(data)?;
        Ok(setup)
    }

    /// The same setup at a Unix time, on a machine that has these other profiles.
    pub fn dated(self, now: i64, others: &[(String, Progress)]) -> Self {
        let neighbours = others.iter().map(|(name, it)| Neighbour::of(name, it)).collect();
        Self { now, neighbours, ..self }
    }

    /// A setup may come from a file, so nothing in it is taken on trust.
    pub(crate) fn check(&self, data: &Data) -> Result<(), SetupError> {
        let Overrides { stage, objective, weapons, crowd, side, .. } = &self.overrides;
        let sound = self.plan.is_valid(data)
            && stage.is_none_or(|stage| (1..=deepest_start(&self.plan, data)).contains(&stage))
            && objective.is_none_or(|rigged| Objective::drawn().any(|it| it == rigged))
            && weapons.len() <= WEAPON_SLOTS
            && weapons.iter().all(|&id| data.weapons.get(id).is_some())
            && (crowd, side) == (&None, &None);
        if !sound {
            return Err(SetupError(
                "the setup names content that the game does not have".to_owned(),
            ));
        }
        let home = Home { data, progress: &self.progress, unlocked: self.unlocked };
        let what = match home.lock(&self.plan) {
            None => return Ok(()),
            Some(Lock::Class(_)) => "that class",
            Some(Lock::Spec(_)) => "that specialisation",
            Some(Lock::Biome(_)) => "that biome",
            Some(Lock::Danger(_)) => "that danger",
            Some(Lock::Mode) => "that mode",
            Some(Lock::Place(_)) => "that place",
            Some(Lock::Weapon(_)) => "that weapon",
            Some(Lock::Points) => "the mastery point that an anomaly costs",
        };
        Err(SetupError::unearned(what))
    }
}

impl SetupError {
    fn unearned(what: &str) -> Self {
        Self(format!("this profile has not earned {what}; add --set unlock=all"))
    }
}

impl Overrides {
    /// As far as it applies to a plan that was chosen later.
    pub(crate) fn within(&self, plan: &Plan, data: &Data) -> Self {
        let stage = self.stage.map(|stage| stage.min(deepest_start(plan, data)));
        Self { stage, ..self.clone() }
    }
}

fn deepest_start(plan: &Plan, data: &Data) -> u8 {
    plan.variant.last_stage(plan.mode, data).unwrap_or(DEEPEST_START)
}
