//! The codex's entries, and what an expedition's results say of a death.

use shared::locale::Texts;

use super::{Entry, Icon, Line, Words, weapon};
use crate::{
    data::{Attack, Biome, Data, EnemyKind, Gait, HazardLook, Id, Union, Weapon},
    state::Attacker,
};

pub fn enemy(data: &Data, id: Id<EnemyKind>, texts: &Texts) -> Entry {
    let (kind, words) = (&data.enemies[id], Words { data, texts });
    let figures = [("life", kind.life), ("damage", kind.damage), ("speed", kind.speed)];
    let mut lines = vec![words.say("codex-figures", &figures.map(|it| (it.0, words.figure(it.1))))];
    let habits = [
        (kind.gait == Gait::Flies, "codex-flies"),
        (kind.gait == Gait::Haunts, "codex-haunts"),
        (kind.keeps_off > 0.0, "codex-keeps-off"),
        (kind.from_walls, "codex-from-walls"),
        (kind.deathless, "codex-deathless"),
        (kind.bug.is_some(), "codex-bug"),
        (kind.brood.is_some(), "codex-brood"),
    ];
    lines.extend(habits.into_iter().filter(|it| it.0).map(|it| texts.get(it.1)));
    for attack in kind.moves.iter().map(|step| words.attack(&step.does)) {
        if !lines.contains(&attack) {
            lines.push(attack);
        }
    }
    let homes: Vec<_> = data.biomes.rows().iter().filter(|it| lives_in(id, it)).collect();
    Entry {
        title: words.name("enemy", &kind.id),
        kind: match homes[..] {
            [home] => words.name("biome", &home.id),
            _ => String::new(),
        },
        icon: Icon::Picture(format!("bestia_{}", kind.look)),
        rarity: None,
        lines: lines.into_iter().map(Line::plain).collect(),
    }
}

fn lives_in(id: Id<EnemyKind>, biome: &Biome) -> bool {
    let horde = biome.horde.iter().map(|spawn| &spawn.enemy);
    horde.chain([&biome.swarm, &biome.elite, &biome.guardian, &biome.boss]).any(|it| it.id() == id)
}

pub fn evolution(data: &Data, id: Id<Weapon>, texts: &Texts) -> Entry {
    let (row, words) = (&data.weapons[id], Words { data, texts });
    let traits = words.traits(&row.evolution.changes, &row.evolution.effects);
    Entry {
        title: words.name("evolution", &row.evolution.id),
        kind: texts.get("kind-evolution"),
        icon: Icon::Weapon { look: row.look.clone(), evolved: true },
        lines: [vec![Line::plain(words.evolution_recipe(id))], traits].concat(),
        ..weapon(data, id, texts)
    }
}

pub fn union(data: &Data, id: Id<Union>, texts: &Texts) -> Entry {
    let (row, words) = (&data.unions[id], Words { data, texts });
    let traits = words.traits(&row.changes, &row.effects);
    Entry {
        title: words.name("union", &row.id),
        kind: texts.get("kind-union"),
        icon: Icon::Union([&row.of.0, &row.of.1].map(|it| data.weapons[it.id()].look.clone())),
        rarity: None,
        lines: [vec![Line::plain(words.recipe_of_union(id))], traits].concat(),
    }
}

pub fn attacker(data: &Data, attacker: Attacker, texts: &Texts) -> String {
    let words = Words { data, texts };
    match attacker {
        Attacker::Enemy(id) => words.name("enemy", &data.enemies[id].id),
        Attacker::Site(kind) => words.name("site", kind.key()),
        Attacker::Lava => texts.get("harm-lava"),
        Attacker::Night => texts.get("harm-night"),
        Attacker::Hazard(look) => texts.get(match look {
            HazardLook::FallingBone => "harm-bones",
            HazardLook::Explosion => "harm-explosion",
            HazardLook::Firedamp => "harm-firedamp",
            HazardLook::Glass => "harm-glass",
            HazardLook::Roof => "harm-roof",
            HazardLook::Spikes => "site-pinchos",
            HazardLook::Blow | HazardLook::Path | HazardLook::Grave | HazardLook::Charm => {
                "harm-blow"
            }
        }),
    }
}

impl Words<'_> {
    /// What it does, and how to get out of its way.
    fn attack(&self, attack: &Attack) -> String {
        self.texts.get(match attack {
            Attack::Slam { .. } => "attack-slam",
            Attack::Cleave { .. } => "attack-cleave",
            Attack::Quake { .. } => "attack-quake",
            Attack::Charge { .. } => "attack-charge",
            Attack::Volley { .. } => "attack-volley",
            Attack::Rain { .. } => "attack-rain",
            Attack::Spokes { .. } => "attack-spokes",
            Attack::Explode { .. } => "attack-explode",
            Attack::Blink { .. } => "attack-blink",
            Attack::Burrow { .. } => "attack-burrow",
            Attack::Charm { .. } => "attack-charm",
            Attack::Gust { .. } => "attack-gust",
            Attack::Spit { .. } | Attack::Raise { .. } => "attack-raise",
        })
    }
}
