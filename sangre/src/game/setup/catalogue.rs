//! The `--set` keys and the content, as the command line lists them.

use std::ops::RangeInclusive;

use super::{BODIES, DEEPEST_START};
use crate::{
    data::{Biome, Data, EnemyKind, Link, Mineral, Mode, Named, PerkKind, Sigil},
    game::Handicap,
    state::{MAX_PLAYERS, Objective, Secondary, Term},
};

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
        ("mode", SetValues::OneOf(owned(Mode::ALL.map(Mode::key)))),
        ("place", SetValues::OneOf(data.home.places.names())),
        ("contract", SetValues::OneOf(owned(Term::ALL.map(Term::key)))),
        ("trial", SetValues::Free("a weapon, class or biome id")),
        ("anomaly", SetValues::OneOf(data.anomalies.names())),
        ("sigils", SetValues::Free("one or two sigil ids, with a comma between")),
        ("stage", up_to(DEEPEST_START.into())),
        ("objective", SetValues::OneOf(owned(Objective::drawn().map(Objective::key)))),
        ("secondary", SetValues::OneOf(owned(Secondary::ALL.map(Secondary::key)))),
        ("weapons", SetValues::Free("one to four weapon ids, with commas between")),
        ("start", SetValues::OneOf(owned(["forge"]))),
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
    let mother = data.enemies[data.modes.brood.mother.id()].name();
    apart.push(mother.to_owned());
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
        ("bosses", [enemies(&[|of| &of.boss]), owned([mother])].concat()),
        ("objectives", owned(Objective::drawn().map(Objective::key))),
        ("secondaries", owned(Secondary::ALL.map(Secondary::key))),
        ("modes", owned(Mode::ALL.map(Mode::key))),
        ("sigils", owned(Sigil::ALL.map(Sigil::key))),
        ("anomalies", data.anomalies.names()),
        ("achievements", data.home.achievements.names()),
        ("well_upgrades", data.home.well.names()),
        ("sectors", data.home.sectors.names()),
        ("places", data.home.places.names()),
        ("scenes", data.home.stories.names()),
    ]
}

fn spec_ids(data: &Data) -> Vec<String> {
    owned(data.classes.rows().iter().flat_map(|class| &class.specs).map(|spec| spec.id.as_str()))
}

fn owned<'a>(ids: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    ids.into_iter().map(str::to_owned).collect()
}
