//! How a game starts, and the `--set` keys that change it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use shared::host::Entry;

use super::*;

const BODIES: [(&str, Body); 2] = [("el", Body::Man), ("ella", Body::Woman)];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    pub entry: Entry,
    pub progress: Progress,
    pub plan: Plan,
    pub rigging: Rigging,
    /// Whether content that the profile has not earned may be played.
    pub unlocked: bool,
    pub handicap: Option<Handicap>,
}

/// What a test or a benchmark fixes that play would leave to the rules.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Rigging {
    /// The stage to start in, with the levels that the ones before it would have given.
    pub stage: Option<u8>,
    pub objective: Option<Objective>,
    pub secondary: Option<Secondary>,
    /// In place of the class's starting weapon.
    pub weapons: Vec<Id<Weapon>>,
    /// Enemies kept alive, in place of the curve and the cap.
    pub(crate) crowd: Option<u16>,
    pub(crate) side: Option<u16>,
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

/// What a `--set` key takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SetValues {
    OneOf(Vec<String>),
    Whole(RangeInclusive<i64>),
    Free(&'static str),
}

pub fn set_keys(data: &Data) -> Vec<(&'static str, SetValues)> {
    let up_to = |most: usize| SetValues::Whole(1..=most as i64);
    vec![
        ("class", SetValues::OneOf(data.classes.names())),
        ("spec", SetValues::OneOf(spec_ids(data))),
        ("body", SetValues::OneOf(owned(BODIES.map(|body| body.0)))),
        ("biome", SetValues::OneOf(data.biomes.names())),
        ("danger", up_to(data.tuning.dangers.len())),
        ("mutators", SetValues::Free("mutator ids, with commas between")),
        ("players", up_to(MAX_PLAYERS)),
        ("mode", SetValues::OneOf(owned(["standard"]))),
        ("stage", up_to(data.tuning.bar.stages.into())),
        ("objective", SetValues::OneOf(owned(Objective::drawn().map(Objective::key)))),
        ("secondary", SetValues::OneOf(owned(Secondary::ALL.map(Secondary::key)))),
        ("weapons", SetValues::Free("one to four weapon ids, with commas between")),
        ("unlock", SetValues::OneOf(owned(["all"]))),
        ("handicap", SetValues::OneOf(owned(Handicap::ALL.map(Handicap::key)))),
    ]
}

/// Each kind of content, with its ids.
pub fn content(data: &Data) -> Vec<(&'static str, Vec<String>)> {
    let weapons = || data.weapons.rows().iter();
    let perks =
        |kind| owned(data.perks.rows().iter().filter(|perk| perk.kind == kind).map(Named::name));
    let enemies = |links: &[fn(&Biome) -> &Link<EnemyKind>]| {
        let ids =
            data.biomes.rows().iter().flat_map(|biome| links.iter().map(|link| link(biome).id()));
        owned(ids.map(|id| data.enemies[id].name()))
    };
    let mut apart =
        enemies(&[|of| &of.boss, |of| &of.guardian, |of| &of.custodian, |of| &of.altar]);
    apart.extend(owned(data.enemies.rows().iter().filter(|kind| kind.deathless).map(Named::name)));
    let overcharges = weapons().flat_map(|weapon| &weapon.overcharges);
    vec![
        ("classes", data.classes.names()),
        ("specs", spec_ids(data)),
        ("weapons", data.weapons.names()),
        ("overcharges", owned(overcharges.map(|overcharge| overcharge.id.as_str()))),
        ("evolutions", owned(weapons().map(|weapon| weapon.evolution.id.as_str()))),
        ("unions", data.unions.names()),
        ("upgrades", data.upgrades.names()),
        ("objects", perks(PerkKind::Object)),
        ("equipment", perks(PerkKind::Equipment)),
        ("relics", perks(PerkKind::Relic)),
        ("blessings", perks(PerkKind::Blessing)),
        ("gifts", perks(PerkKind::Gift)),
        ("biomes", data.biomes.names()),
        ("enemies", data.enemies.names().into_iter().filter(|id| !apart.contains(id)).collect()),
        ("mutators", data.mutators.names()),
        ("minerals", owned(Mineral::ALL.map(Mineral::key))),
        ("guardians", enemies(&[|of| &of.guardian])),
        ("bosses", enemies(&[|of| &of.boss])),
        ("objectives", owned(Objective::drawn().map(Objective::key))),
        ("secondaries", owned(Secondary::ALL.map(Secondary::key))),
    ]
}

fn spec_ids(data: &Data) -> Vec<String> {
    owned(data.classes.rows().iter().flat_map(|class| &class.specs).map(|spec| spec.id.as_str()))
}

fn owned<'a>(ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    ids.into_iter().map(str::to_owned).collect()
}

impl Setup {
    /// `set` gives the value of a key of [`set_keys`], if it has one.
    pub fn new<'a>(
        seed: u64,
        entry: Entry,
        progress: Progress,
        may_skip_locks: bool,
        data: &Data,
        set: impl Fn(&str) -> Option<&'a str>,
    ) -> Result<Self, SetupError> {
        let sets = Sets(&set);
        let mut plan = progress.usual_plan(data);
        plan.heroes = sets.heroes(plan.heroes[0], data)?;
        plan.biome = sets.row("biome", &data.biomes)?.unwrap_or(plan.biome);
        plan.danger = sets.number("danger", data.tuning.dangers.len())?.unwrap_or(plan.danger);
        plan.mutators = sets.rows("mutators", &data.mutators, data.mutators.rows().len())?;
        if !plan.mutators.is_empty() && plan.danger < Plan::MUTATORS_FROM {
            return Err(SetupError(format!(
                "mutators need danger {} or more",
                Plan::MUTATORS_FROM
            )));
        }
        let rigging = Rigging {
            stage: sets.number("stage", data.tuning.bar.stages.into())?,
            objective: sets
                .one_of("objective", Objective::drawn().map(|kind| (kind.key(), kind)))?,
            secondary: sets.one_of("secondary", Secondary::ALL.map(|kind| (kind.key(), kind)))?,
            weapons: sets.rows("weapons", &data.weapons, WEAPON_SLOTS)?,
            ..Rigging::default()
        };
        let unlocked = may_skip_locks || sets.one_of("unlock", [("all", ())])?.is_some();
        let handicap = sets.one_of("handicap", Handicap::ALL.map(|kind| (kind.key(), kind)))?;
        let setup = Self { seed, entry, progress, plan, rigging, unlocked, handicap };
        setup.check(data)?;
        Ok(setup)
    }

    /// A setup may come from a file, so nothing in it is taken on trust.
    pub(super) fn check(&self, data: &Data) -> Result<(), SetupError> {
        let Rigging { stage, objective, weapons, crowd, side, .. } = &self.rigging;
        let sound = stage.is_none_or(|stage| (1..=data.tuning.bar.stages).contains(&stage))
            && *objective != Some(Objective::Custodians)
            && weapons.len() <= WEAPON_SLOTS
            && weapons.iter().all(|&id| data.weapons.get(id).is_some())
            && (crowd, side) == (&None, &None);
        match self.plan.check(data, (!self.unlocked).then_some(&self.progress)) {
            Ok(()) if sound => Ok(()),
            Err(Refusal::Locked) => Err(SetupError(
                "this profile has not earned that class, biome or danger; add --set unlock=all"
                    .to_owned(),
            )),
            _ => Err(SetupError("the setup names content that the game does not have".to_owned())),
        }
    }
}

impl Plan {
    /// What its danger and mutators multiply ash and mastery by.
    pub fn reward(&self, data: &Data) -> f32 {
        let step = |&id: &Id<Mutator>| if data.mutators[id].good { -1.0 } else { 1.0 };
        let mutators = self.mutators.iter().map(step).sum::<f32>() * data.tuning.reward.per_mutator;
        data.tuning.dangers[usize::from(self.danger - 1)].reward * (1.0 + mutators).max(0.0)
    }

    fn has_sound_mutators(&self, data: &Data) -> bool {
        self.mutators.iter().enumerate().all(|(place, id)| {
            self.danger >= Self::MUTATORS_FROM
                && data.mutators.get(*id).is_some()
                && !self.mutators[..place].contains(id)
        })
    }

    /// Whether it can be played; with `progress`, by that profile.
    pub(super) fn check(&self, data: &Data, progress: Option<&Progress>) -> Result<(), Refusal> {
        let exists = |hero: &Hero| {
            data.classes
                .get(hero.class)
                .is_some_and(|class| usize::from(hero.spec) < class.specs.len())
        };
        let biome = data.biomes.get(self.biome).ok_or(Refusal::NotNow)?;
        if !(1..=MAX_PLAYERS).contains(&self.heroes.len())
            || !self.heroes.iter().all(exists)
            || !self.has_sound_mutators(data)
            || !(1..=data.tuning.dangers.len()).contains(&self.danger.into())
        {
            return Err(Refusal::NotNow);
        }
        let earned = |progress: &Progress| {
            self.danger <= progress.open_danger(biome)
                && progress.has_biome(biome, data)
                && self.heroes.iter().all(|hero| progress.has_class(&data.classes[hero.class]))
        };
        if progress.is_none_or(earned) { Ok(()) } else { Err(Refusal::Locked) }
    }
}

struct Sets<'f, 'a>(&'f dyn Fn(&str) -> Option<&'a str>);

impl Sets<'_, '_> {
    fn one_of<'n, T>(
        &self,
        key: &str,
        values: impl IntoIterator<Item = (&'n str, T)>,
    ) -> Result<Option<T>, SetupError> {
        self.0(key).map(|given| find(key, given, values)).transpose()
    }

    fn row<T: Named>(&self, key: &str, table: &Table<T>) -> Result<Option<Id<T>>, SetupError> {
        self.one_of(key, table.iter().map(|(id, row)| (row.name(), id)))
    }

    fn number(&self, key: &str, most: usize) -> Result<Option<u8>, SetupError> {
        let Some(given) = self.0(key) else { return Ok(None) };
        match given.parse::<u8>() {
            Ok(number) if (1..=most).contains(&number.into()) => Ok(Some(number)),
            _ => Err(SetupError(format!("invalid {key} '{given}'; valid values: 1 to {most}"))),
        }
    }

    /// The keys describe the first player. The others take the open classes that follow, in turn.
    fn heroes(&self, usual: Hero, data: &Data) -> Result<Vec<Hero>, SetupError> {
        let class = self.row("class", &data.classes)?;
        let allowed = data.classes.iter().filter(|&(id, _)| class.is_none_or(|class| class == id));
        let specs = allowed.flat_map(|(id, class)| {
            (0..).zip(&class.specs).map(move |(place, spec)| (spec.id.as_str(), (id, place)))
        });
        let (class, spec) = self
            .one_of("spec", specs)?
            .or(class.map(|id| (id, 0)))
            .unwrap_or((usual.class, usual.spec));
        let first = Hero { class, spec, body: self.one_of("body", BODIES)?.unwrap_or(usual.body) };
        let count = self.number("players", MAX_PLAYERS)?.unwrap_or(1);
        let following = data
            .classes
            .iter()
            .cycle()
            .skip(class.index() + 1)
            .take(data.classes.rows().len() * MAX_PLAYERS);
        let others = following
            .filter(|(_, class)| class.earned_by.is_none())
            .zip(BODIES.iter().rev().cycle());
        let others = others.map(|((class, _), &(_, body))| Hero { class, spec: 0, body });
        Ok(std::iter::once(first).chain(others).take(count.into()).collect())
    }

    /// Different ids with commas between.
    fn rows<T: Named>(
        &self,
        key: &str,
        table: &Table<T>,
        most: usize,
    ) -> Result<Vec<Id<T>>, SetupError> {
        let mut ids = Vec::new();
        for name in self.0(key).into_iter().flat_map(|list| list.split(',')) {
            let id = find(key, name.trim(), table.iter().map(|(id, row)| (row.name(), id)))?;
            if ids.contains(&id) || ids.len() == most {
                return Err(SetupError(format!("{key} takes up to {most} different ids")));
            }
            ids.push(id);
        }
        Ok(ids)
    }
}

fn find<'n, T>(
    key: &str,
    given: &str,
    values: impl IntoIterator<Item = (&'n str, T)>,
) -> Result<T, SetupError> {
    let mut names = Vec::new();
    for (name, value) in values {
        if name == given {
            return Ok(value);
        }
        names.push(name);
    }
    Err(SetupError(format!("invalid {key} '{given}'; valid values: {}", names.join(", "))))
}
