//! Reading the data files, and refusing those that the rules could not play.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use shared::data::{DataError, DataFiles};

use super::{
    tuning::{LARGEST, Sane},
    *,
};

type Checked = Result<(), String>;

const MAP_SIDES: RangeInclusive<u8> = 56..=160;
const LARGEST_CAP: f32 = 5000.0;
/// Nothing repeats faster than a tick.
const SHORTEST: f32 = 0.03;

impl Data {
    pub fn load(files: &DataFiles) -> Result<Arc<Self>, DataError> {
        let data = Self {
            tuning: files.parse("tuning.ron")?,
            classes: files.parse("classes.ron")?,
            weapons: files.parse("weapons.ron")?,
            upgrades: files.parse("upgrades.ron")?,
            perks: files.parse("perks.ron")?,
            allies: files.parse("allies.ron")?,
            enemies: files.parse("enemies.ron")?,
            biomes: files.parse("biomes.ron")?,
        };
        data.check_tuning().map_err(|cause| DataError::invalid("tuning.ron", cause))?;
        check_rows("classes.ron", &data.classes, |class| data.check_class(class))?;
        check_rows("weapons.ron", &data.weapons, |weapon| data.check_weapon(weapon))?;
        check_rows("upgrades.ron", &data.upgrades, |upgrade| {
            within("weight", upgrade.weight, 0.0..=LARGEST)?;
            check_modifiers(&[upgrade.modifier])
        })?;
        check_rows("perks.ron", &data.perks, |perk| {
            let worn = perk.kind == PerkKind::Equipment;
            ensure(worn == perk.slot.is_some(), "equipment, and nothing else, has a slot")?;
            data.check_powers(&perk.modifiers, &perk.effects)
        })?;
        check_rows("allies.ron", &data.allies, |ally| {
            within("period", ally.period, SHORTEST..=LARGEST)?;
            amounts(&[ally.seconds, ally.speed, ally.reach, ally.power])
        })?;
        check_rows("enemies.ron", &data.enemies, |enemy| data.check_enemy(enemy))?;
        check_rows("biomes.ron", &data.biomes, |biome| data.check_biome(biome))?;
        Ok(Arc::new(data))
    }

    /// Whether a running game's ids and indices mean the same in `other`.
    pub(crate) fn check_same_rows(&self, other: &Self) -> Result<(), DataError> {
        same_rows("classes.ron", &self.classes, &other.classes, |class| class.specs.len())?;
        same_rows("weapons.ron", &self.weapons, &other.weapons, |_| 0)?;
        same_rows("upgrades.ron", &self.upgrades, &other.upgrades, |_| 0)?;
        same_rows("perks.ron", &self.perks, &other.perks, |_| 0)?;
        same_rows("allies.ron", &self.allies, &other.allies, |_| 0)?;
        same_rows("enemies.ron", &self.enemies, &other.enemies, |enemy| enemy.moves.len())?;
        same_rows("biomes.ron", &self.biomes, &other.biomes, |biome| biome.decor.len())?;
        if self.tuning.dangers.len() != other.tuning.dangers.len() {
            return Err(DataError::invalid("tuning.ron", NEEDS_RESTART));
        }
        Ok(())
    }

    fn check_tuning(&self) -> Checked {
        let tuning = &self.tuning;
        if let Some(fault) = tuning.fault() {
            return Err(fault.trim_start_matches('.').to_owned());
        }
        let sides = f32::from(*MAP_SIDES.start())..=f32::from(*MAP_SIDES.end());
        within("map.side", tuning.map.side.into(), sides)?;
        within("map.hard_share", tuning.map.hard_share, 0.0..=1.0)?;
        within("group.side", tuning.group.side.into(), 1.0..=20.0)?;
        within("horde.cap", tuning.horde.cap, 50.0..=LARGEST_CAP)?;
        within("player.radius", tuning.player.radius, 0.1..=0.45)?;
        within("bar.stages", tuning.bar.stages.into(), 1.0..=20.0)?;
        within("bar.sepulchres' count", tuning.bar.sepulchres.len() as f32, 1.0..=12.0)?;
        within("dangers' count", tuning.dangers.len() as f32, 1.0..=20.0)
    }

    fn check_class(&self, class: &Class) -> Checked {
        ensure(!class.arsenal.is_empty(), "it needs a weapon")?;
        ensure(!class.specs.is_empty(), "it needs a specialisation")?;
        within("cooldown", class.ability.cooldown, SHORTEST..=LARGEST)?;
        let brought = class.specs.iter().filter_map(|spec| spec.brings.as_ref());
        class.arsenal.iter().chain(brought).try_for_each(|link| link.resolve(&self.weapons))?;
        class.gifts.iter().try_for_each(|link| link.resolve(&self.perks))?;
        class.ability.actions.iter().try_for_each(|action| self.check_action(action))?;
        class
            .specs
            .iter()
            .try_for_each(|spec| self.check_powers(&spec.modifiers, &spec.effects))?;
        self.check_powers(&class.modifiers, &class.effects)
    }

    fn check_weapon(&self, weapon: &Weapon) -> Checked {
        let given = |wanted| weapon.numbers.iter().find(|(number, _)| *number == wanted);
        for needed in [Number::Damage, Number::Period, Number::Reach] {
            let value = given(needed).map_or(0.0, |found| found.1);
            within(&format!("{needed:?}"), value, SHORTEST..=LARGEST)?;
        }
        weapon.numbers.iter().try_for_each(|number| amounts(&[number.1]))?;
        weapon.inflicts.iter().try_for_each(|status| amounts(&[status.1]))?;
        let cursed = weapon.overcharges.iter().filter(|charge| charge.curse.is_some()).count();
        let tempered = weapon.overcharges.len() - cursed;
        ensure((tempered, cursed) == (4, 2), "it needs 4 tempered and 2 cursed overcharges")?;
        for overcharge in &weapon.overcharges {
            check_changes(&overcharge.changes)?;
            self.check_powers(&[], &overcharge.effects)?;
        }
        weapon.evolution.with.resolve(&self.perks)?;
        check_changes(&weapon.evolution.changes)?;
        self.check_powers(&[], &weapon.evolution.effects)?;
        self.check_powers(&[], &weapon.effects)
    }

    fn check_powers(&self, modifiers: &[Modifier], effects: &Effects) -> Checked {
        check_modifiers(modifiers)?;
        effects.iter().try_for_each(|effect| {
            within("every", effect.every, 1.0..=LARGEST)?;
            within("chance", effect.chance, 0.0..=1.0)?;
            amounts(&[effect.rest])?;
            self.check_action(&effect.then)
        })
    }

    fn check_action(&self, action: &Action) -> Checked {
        match *action {
            Action::Summon { ref ally, .. } => ally.resolve(&self.allies),
            Action::Buff { ref modifiers, seconds, radius } => {
                amounts(&[seconds, radius]).and_then(|()| check_modifiers(modifiers))
            }
            Action::Heal(amount) | Action::Execute(amount) | Action::Drop(_, amount) => {
                amounts(&[amount])
            }
            Action::Blast { radius, power, knockback, inflicts, .. } => {
                amounts(&[radius, power, knockback, inflicts.map_or(0.0, |status| status.1)])
            }
            Action::Reap { radius, power, knockback: more }
            | Action::Pull { radius, power, stun: more }
            | Action::Pool { radius, power, seconds: more, .. } => amounts(&[radius, power, more]),
            Action::Shards { power, .. } | Action::Chain { power, .. } => amounts(&[power]),
            Action::Shield(_) => Ok(()),
        }
    }

    fn check_enemy(&self, enemy: &EnemyKind) -> Checked {
        within("life", enemy.life, SHORTEST..=LARGEST)?;
        within("weight", enemy.weight, SHORTEST..=LARGEST)?;
        within("radius", enemy.radius, 0.1..=3.0)?;
        amounts(&[enemy.damage, enemy.speed, enemy.souls, enemy.keeps_off])?;
        enemy.phases.iter().try_for_each(|&share| within("a phase", share, 0.0..=1.0))?;
        enemy.moves.iter().try_for_each(|step| {
            within("warning", step.warning, SHORTEST..=LARGEST)?;
            amounts(&[step.within, step.rest, step.power])?;
            match step.does {
                Attack::Raise { ref enemy, .. } => enemy.resolve(&self.enemies),
                Attack::Slam { radius } | Attack::Rain { radius, .. } => amounts(&[radius]),
                Attack::Cleave { radius, degrees } => amounts(&[radius, degrees]),
                Attack::Quake { inner, outer } => amounts(&[inner, outer - inner]),
                Attack::Charge { length: size, speed }
                | Attack::Volley { degrees: size, speed, .. } => {
                    amounts(&[size]).and_then(|()| within("speed", speed, 1.0..=18.0))
                }
            }
        })
    }

    fn check_biome(&self, biome: &Biome) -> Checked {
        let from_the_start = |spawn: &Spawn| spawn.after <= 0.0 && spawn.weight > 0.0;
        ensure(biome.horde.iter().any(from_the_start), "its horde needs an enemy from the start")?;
        ensure(biome.decor.len() <= u8::MAX.into(), "it has more than 255 pieces of decor")?;
        within("mud", biome.mud, 0.0..=1.0)?;
        biome
            .horde
            .iter()
            .try_for_each(|spawn| amounts(&[spawn.weight, spawn.deeper, spawn.after]))?;
        biome.decor.iter().try_for_each(|decor| amounts(&[decor.weight]))?;
        for rule in &biome.rules {
            within("every", rule.every.0, 1.0..=rule.every.1.min(LARGEST))?;
        }
        let Biome { swarm, elite, altar, guardian, custodian, boss, .. } = biome;
        let mut links = biome.horde.iter().map(|spawn| &spawn.enemy).collect::<Vec<_>>();
        links.extend([swarm, elite, altar, guardian, custodian, boss]);
        links.iter().try_for_each(|link| link.resolve(&self.enemies))
    }
}

const NEEDS_RESTART: &str = "rows were added, removed or moved, which needs a restart";

fn same_rows<T: Named>(
    file: &str,
    old: &Table<T>,
    new: &Table<T>,
    parts: fn(&T) -> usize,
) -> Result<(), DataError> {
    let same_parts = old.rows().iter().map(parts).eq(new.rows().iter().map(parts));
    if old.names() == new.names() && same_parts {
        return Ok(());
    }
    Err(DataError::invalid(file, NEEDS_RESTART))
}

fn check_rows<T: Named>(
    file: &str,
    table: &Table<T>,
    check: impl Fn(&T) -> Checked,
) -> Result<(), DataError> {
    if !(1..=u16::MAX.into()).contains(&table.rows().len()) {
        return Err(DataError::invalid(file, "it needs from 1 to 65535 rows"));
    }
    let mut names = BTreeSet::new();
    table.rows().iter().try_for_each(|row| {
        ensure(names.insert(row.name()), "this id is there twice")
            .and_then(|()| check(row))
            .map_err(|cause| DataError::invalid(file, format!("{}: {cause}", row.name())))
    })
}

fn check_modifiers(modifiers: &[Modifier]) -> Checked {
    let fault = modifiers.iter().find_map(Sane::fault);
    fault.map_or(Ok(()), |fault| Err(format!("a modifier{fault}")))
}

fn check_changes(changes: &[Change]) -> Checked {
    changes.iter().try_for_each(|change| match *change {
        Change::Add(_, amount) => within("a change", amount, -LARGEST..=LARGEST),
        Change::Times(_, amount) | Change::Inflict(_, amount) => amounts(&[amount]),
        Change::Element(_) | Change::Aim(_) => Ok(()),
    })
}

fn amounts(values: &[f32]) -> Checked {
    values.iter().try_for_each(|&value| within("each amount", value, 0.0..=LARGEST))
}

fn within(what: &str, value: f32, range: RangeInclusive<f32>) -> Checked {
    let cause = || format!("{what} must be from {} to {}, not {value}", range.start(), range.end());
    if range.contains(&value) { Ok(()) } else { Err(cause()) }
}

fn ensure(holds: bool, cause: &str) -> Checked {
    if holds { Ok(()) } else { Err(cause.to_owned()) }
}
