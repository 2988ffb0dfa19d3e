//! Reading the data files, and refusing those that the rules could not play.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use shared::data::{DataError, DataFiles};

use super::{
    Attack, Biome, Data, Decor, EnemyKind, HomeData, Named, Place, SetPiece, ShotKind, Spawn,
    Table,
    check_arsenal::{self, PERK_FILES, WEAPON_FILES, gather},
    tuning::{LARGEST, Sane},
};

pub(crate) type Checked = Result<(), String>;

const MAP_SIDES: RangeInclusive<u8> = 56..=160;
const LARGEST_CAP: f32 = 5000.0;
/// Nothing repeats faster than a tick.
pub(super) const SHORTEST: f32 = 0.03;

impl Data {
    pub fn load(files: &DataFiles) -> Result<Arc<Self>, DataError> {
        let (weapons, weapon_files) = gather(files, &WEAPON_FILES)?;
        let (perks, perk_files) = gather(files, &PERK_FILES)?;
        let data = Self {
            tuning: files.parse("tuning.ron")?,
            mechanics: files.parse("mechanics.ron")?,
            shots: files.parse("shots.ron")?,
            classes: files.parse("classes.ron")?,
            weapons,
            unions: files.parse("unions.ron")?,
            traits: files.parse("traits.ron")?,
            upgrades: files.parse("upgrades.ron")?,
            perks,
            allies: files.parse("allies.ron")?,
            enemies: files.parse("enemies.ron")?,
            biomes: files.parse("biomes.ron")?,
            set_pieces: files.parse("set_pieces.ron")?,
            mutators: files.parse("mutators.ron")?,
            anomalies: files.parse("anomalies.ron")?,
            modes: files.parse("modes.ron")?,
            home: HomeData::parse(files)?,
            sigils: files.parse("sigils.ron")?,
        };
        data.check_tuning().map_err(|cause| DataError::invalid("tuning.ron", cause))?;
        check_rows("shots.ron", &data.shots, ShotKind::check)?;
        data.check_mechanics().map_err(|cause| DataError::invalid("mechanics.ron", cause))?;
        data.check_arsenal(&weapon_files, &perk_files)?;
        check_rows("enemies.ron", &data.enemies, |enemy| data.check_enemy(enemy))?;
        check_rows("set_pieces.ron", &data.set_pieces, SetPiece::check)?;
        check_rows("biomes.ron", &data.biomes, |biome| data.check_biome(biome))?;
        check_rows("mutators.ron", &data.mutators, |mutator| {
            mutator.twists.iter().try_for_each(|twist| within("a twist", twist.1, -1.0..=9.0))?;
            mutator.haunt.iter().try_for_each(|link| link.resolve(&data.enemies))?;
            check_arsenal::check_modifiers(&mutator.modifiers)
        })?;
        data.check_modes()?;
        data.home.check(&data)?;
        Ok(Arc::new(data))
    }

    /// Whether a running game's ids and indices mean the same in `other`.
    pub(crate) fn check_same_rows(&self, other: &Self) -> Result<(), DataError> {
        same_rows("classes.ron", &self.classes, &other.classes, |class| class.specs.len())?;
        same_rows("weapons.ron", &self.weapons, &other.weapons, |_| 0)?;
        same_rows("shots.ron", &self.shots, &other.shots, |_| 0)?;
        same_rows("unions.ron", &self.unions, &other.unions, |_| 0)?;
        same_rows("traits.ron", &self.traits, &other.traits, |_| 0)?;
        same_rows("upgrades.ron", &self.upgrades, &other.upgrades, |_| 0)?;
        same_rows("perks.ron", &self.perks, &other.perks, |_| 0)?;
        same_rows("allies.ron", &self.allies, &other.allies, |_| 0)?;
        same_rows("enemies.ron", &self.enemies, &other.enemies, |enemy| enemy.moves.len())?;
        same_rows("biomes.ron", &self.biomes, &other.biomes, |biome| biome.decor.len())?;
        same_rows("mutators.ron", &self.mutators, &other.mutators, |_| 0)?;
        same_rows("anomalies.ron", &self.anomalies, &other.anomalies, |_| 0)?;
        self.home.check_same_rows(&other.home)?;
        if self.tuning.dangers.len() != other.tuning.dangers.len() {
            return Err(DataError::invalid("tuning.ron", NEEDS_RESTART));
        }
        Ok(())
    }

    fn check_tuning(&self) -> Checked {
        let tuning = &self.tuning;
        tuning.check_numbers()?;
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

    fn check_mechanics(&self) -> Checked {
        self.mechanics.check_numbers()?;
        self.check_look(self.mechanics.actions.snare_look)?;
        self.check_look(self.mechanics.actions.toss_look)
    }

    fn check_enemy(&self, enemy: &EnemyKind) -> Checked {
        within("life", enemy.life, SHORTEST..=LARGEST)?;
        within("weight", enemy.weight, SHORTEST..=LARGEST)?;
        within("radius", enemy.radius, 0.1..=3.0)?;
        amounts(&[enemy.damage, enemy.speed, enemy.souls, enemy.keeps_off])?;
        enemy.phases.iter().try_for_each(|&share| within("a phase", share, 0.0..=1.0))?;
        if let Some(brood) = &enemy.brood {
            within("its brood's life", brood.life, 1e-4..=1.0)?;
            brood.enemy.resolve(&self.enemies)?;
        }
        enemy.moves.iter().try_for_each(|step| {
            within("warning", step.warning, SHORTEST..=LARGEST)?;
            amounts(&[step.within, step.rest, step.power])?;
            match step.does {
                Attack::Raise { ref enemy, .. } => enemy.resolve(&self.enemies),
                Attack::Spit { ref enemy, radius, .. } => {
                    amounts(&[radius]).and_then(|()| enemy.resolve(&self.enemies))
                }
                Attack::Gust { radius, degrees, push } => {
                    amounts(&[radius, degrees]).and_then(|()| within("push", push, 0.0..=18.0))
                }
                Attack::Slam { radius }
                | Attack::Rain { radius, .. }
                | Attack::Explode { radius }
                | Attack::Burrow { radius }
                | Attack::Blink { distance: radius } => amounts(&[radius]),
                Attack::Spokes { length, half_width, .. } => amounts(&[length, half_width]),
                Attack::Charm { radius, degrees, seconds } => amounts(&[radius, degrees, seconds]),
                Attack::Cleave { radius, degrees } => amounts(&[radius, degrees]),
                Attack::Quake { inner, outer } => amounts(&[inner, outer - inner]),
                Attack::Charge { length, speed } => {
                    amounts(&[length]).and(within("speed", speed, 1.0..=18.0))
                }
                Attack::Volley { degrees, speed, look, .. } => {
                    amounts(&[degrees]).and(within("speed", speed, 1.0..=18.0))?;
                    self.check_look(look)
                }
            }
        })
    }

    fn check_biome(&self, biome: &Biome) -> Checked {
        let from_the_start = |spawn: &Spawn| spawn.after <= 0.0 && spawn.weight > 0.0;
        ensure(biome.horde.iter().any(from_the_start), "its horde needs an enemy from the start")?;
        ensure(biome.decor.len() <= u8::MAX.into(), "it has more than 255 pieces of decor")?;
        within("mud", biome.mud, 0.0..=1.0)?;
        within("numbers", biome.numbers, 0.1..=10.0)?;
        biome
            .horde
            .iter()
            .try_for_each(|spawn| amounts(&[spawn.weight, spawn.deeper, spawn.after]))?;
        biome.decor.iter().try_for_each(|decor| amounts(&[decor.weight]))?;
        let trips = |decor: &Decor| decor.solid && decor.place == Place::Flat;
        ensure(!biome.decor.iter().any(trips), "flat decor cannot be solid")?;
        for rule in &biome.rules {
            within("every", rule.every.0, 1.0..=rule.every.1.min(LARGEST))?;
        }
        amounts(&[biome.mud_burns])?;
        for link in &biome.set_pieces {
            link.resolve(&self.set_pieces)?;
            self.set_pieces[link.id()].check_props(biome)?;
        }
        biome.after.iter().try_for_each(|link| link.resolve(&self.biomes))?;
        let Biome { swarm, elite, spectre, altar, guardian, custodian, boss, .. } = biome;
        let mut links = biome.horde.iter().map(|spawn| &spawn.enemy).collect::<Vec<_>>();
        links.extend([swarm, elite, spectre, altar, guardian, custodian, boss]);
        links.iter().try_for_each(|link| link.resolve(&self.enemies))
    }
}

const NEEDS_RESTART: &str = "rows were added, removed or moved, which needs a restart";

pub(crate) fn same_rows<T: Named>(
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

pub(crate) fn check_rows<T: Named>(
    file: &str,
    table: &Table<T>,
    check: impl Fn(&T) -> Checked,
) -> Result<(), DataError> {
    check_rows_from(&vec![file; table.rows().len().max(1)], table, check)
}

/// `files` names the file of each row.
pub(super) fn check_rows_from<T: Named>(
    files: &[&str],
    table: &Table<T>,
    check: impl Fn(&T) -> Checked,
) -> Result<(), DataError> {
    if !(1..=u16::MAX.into()).contains(&table.rows().len()) {
        return Err(DataError::invalid(files[0], "it needs from 1 to 65535 rows"));
    }
    let mut names = BTreeSet::new();
    table.rows().iter().zip(files).try_for_each(|(row, file)| {
        ensure(names.insert(row.name()), "this id is there twice")
            .and_then(|()| check(row))
            .map_err(|cause| DataError::invalid(file, format!("{}: {cause}", row.name())))
    })
}

pub(super) fn amounts(values: &[f32]) -> Checked {
    values.iter().try_for_each(|&value| within("each amount", value, 0.0..=LARGEST))
}

pub(crate) fn within(what: &str, value: f32, range: RangeInclusive<f32>) -> Checked {
    let cause = || format!("{what} must be from {} to {}, not {value}", range.start(), range.end());
    if range.contains(&value) { Ok(()) } else { Err(cause()) }
}

pub(crate) fn ensure(holds: bool, cause: &str) -> Checked {
    if holds { Ok(()) } else { Err(cause.to_owned()) }
}
