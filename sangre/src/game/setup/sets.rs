//! Reading the `--set` keys.

use super::BODIES;
use crate::{
    data::{Data, Id, Mode, Named, Sigil, Table},
    game::SetupError,
    meta::Home,
    state::{Contract, Fixed, Hero, MAX_PLAYERS, Plan, Quest, Term},
};

pub(super) struct Sets<'f, 'a>(pub &'f dyn Fn(&str) -> Option<&'a str>);

impl Sets<'_, '_> {
    /// The profile's usual plan, with what the keys say in its place.
    pub fn plan(&self, home: Home) -> Result<Plan, SetupError> {
        let (data, mut plan) = (home.data, home.usual_plan());
        plan.heroes[0] = self.hero(plan.heroes[0], data)?;
        plan.fill_seats(self.number("players", MAX_PLAYERS)?.unwrap_or(1).into(), data);
        plan.biome = self.row("biome", &data.biomes)?.unwrap_or(plan.biome);
        let usual_danger = plan.danger.min(home.open_danger(plan.biome));
        plan.danger = self.number("danger", data.tuning.dangers.len())?.unwrap_or(usual_danger);
        plan.mutators = self.rows("mutators", &data.mutators, data.mutators.rows().len())?;
        plan.mode = self.one_of("mode", Mode::ALL.map(|it| (it.key(), it)))?.unwrap_or_default();
        plan.quest = self.quest(data)?;
        let least = data.mechanics.thresholds.mutators_from_danger;
        if !plan.mutators.is_empty() && plan.danger < least {
            return Err(SetupError(format!("mutators need danger {least} or more")));
        }
        if plan.mode == Mode::Tutorial && plan.heroes.len() > 1 {
            return Err(SetupError("the tutorial is for one player".to_owned()));
        }
        Ok(home.shaped(&plan))
    }

    /// A contract is of day 0 until the game, which knows the date, begins it.
    fn quest(&self, data: &Data) -> Result<Quest, SetupError> {
        let weapons = data.weapons.iter().map(|(id, it)| (it.name(), Quest::WeaponTrial(id)));
        let classes = data.classes.iter().map(|(id, it)| (it.name(), Quest::ClassTrial(id)));
        let biomes = data.biomes.iter().map(|(id, it)| (it.name(), Quest::BiomeTrial(id)));
        let contracts = Term::ALL.map(|term| (term.key(), Contract::at(term, 0)));
        let given = [
            ("place", self.row("place", &data.home.places)?.map(Quest::Place)),
            ("contract", self.one_of("contract", contracts)?.map(Quest::Contract)),
            ("trial", self.one_of("trial", weapons.chain(classes).chain(biomes))?),
            ("anomaly", self.row("anomaly", &data.anomalies)?.map(Quest::Anomaly)),
        ];
        let mut given = given.into_iter().filter_map(|(key, quest)| Some((key, quest?)));
        let Some((key, quest)) = given.next() else { return Ok(Quest::Free) };
        let Fixed { class, biome, danger, mutators, mode } = quest.fixes();
        let fixed = [
            ("class", class),
            ("biome", biome),
            ("danger", danger),
            ("mutators", mutators),
            ("mode", mode),
        ];
        let overruled = fixed.into_iter().filter(|&(key, fixed)| fixed && self.0(key).is_some());
        match given.map(|it| it.0).chain(overruled.map(|it| it.0)).next() {
            Some(other) => Err(SetupError(format!("{key} and {other} cannot be set together"))),
            None => Ok(quest),
        }
    }

    pub fn sigils(&self, home: Home) -> Result<Option<Vec<Sigil>>, SetupError> {
        let sigils = self.list("sigils", Sigil::ALL.map(|it| (it.key(), it)), Sigil::CARRIED)?;
        if !sigils.iter().all(|&sigil| home.has_sigil(sigil)) {
            return Err(SetupError::unearned("that sigil"));
        }
        Ok(self.0("sigils").map(|_| sigils))
    }

    pub fn one_of<'n, T>(
        &self,
        key: &str,
        values: impl IntoIterator<Item = (&'n str, T)>,
    ) -> Result<Option<T>, SetupError> {
        self.0(key).map(|given| find(key, given, values)).transpose()
    }

    fn row<T: Named>(&self, key: &str, table: &Table<T>) -> Result<Option<Id<T>>, SetupError> {
        self.one_of(key, table.iter().map(|(id, row)| (row.name(), id)))
    }

    pub fn number(&self, key: &str, most: usize) -> Result<Option<u8>, SetupError> {
        let Some(given) = self.0(key) else { return Ok(None) };
        match given.parse::<u8>() {
            Ok(number) if (1..=most).contains(&number.into()) => Ok(Some(number)),
            _ => Err(SetupError(format!("invalid {key} '{given}'; valid values: 1 to {most}"))),
        }
    }

    /// The keys describe the first player.
    fn hero(&self, usual: Hero, data: &Data) -> Result<Hero, SetupError> {
        let class = self.row("class", &data.classes)?;
        let allowed = data.classes.iter().filter(|&(id, _)| class.is_none_or(|class| class == id));
        let specs = allowed.flat_map(|(id, class)| {
            (0..).zip(&class.specs).map(move |(place, spec)| (spec.id.as_str(), (id, place)))
        });
        let (class, spec) = self
            .one_of("spec", specs)?
            .or(class.map(|id| (id, 0)))
            .unwrap_or((usual.class, usual.spec));
        Ok(Hero { class, spec, body: self.one_of("body", BODIES)?.unwrap_or(usual.body) })
    }

    pub fn rows<T: Named>(
        &self,
        key: &str,
        table: &Table<T>,
        most: usize,
    ) -> Result<Vec<Id<T>>, SetupError> {
        self.list(key, table.iter().map(|(id, row)| (row.name(), id)), most)
    }

    /// Different ids with commas between.
    fn list<'n, T: PartialEq>(
        &self,
        key: &str,
        values: impl IntoIterator<Item = (&'n str, T)> + Clone,
        most: usize,
    ) -> Result<Vec<T>, SetupError> {
        let mut ids = Vec::new();
        for name in self.0(key).into_iter().flat_map(|list| list.split(',')) {
            let id = find(key, name.trim(), values.clone())?;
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
