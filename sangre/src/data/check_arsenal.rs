//! Refusing classes, weapons, perks and allies that the rules could not play.

use serde::de::DeserializeOwned;
use shared::data::{DataError, DataFiles};

use super::{
    Action, AllyAttack, AllyKind, Behaviour, Change, Checked, Class, Data, Effects, Modifier,
    Number, Perk, PerkKind, Slot, Status, Table, Tag, Union, Weapon, check_rows, ensure,
    load::{SHORTEST, amounts, check_rows_from},
    tuning::{LARGEST, Sane},
    within,
};

/// The files that together make one table.
pub(super) const WEAPON_FILES: [&str; 4] =
    ["weapons.ron", "weapons_common.ron", "weapons_guild.ron", "weapons_outcast.ron"];
pub(super) const PERK_FILES: [&str; 4] =
    ["objects.ron", "equipment.ron", "relics.ron", "perks.ron"];

/// The rows of several files as one table, and the file of each row.
pub(super) fn gather<T: DeserializeOwned>(
    files: &DataFiles,
    names: &[&'static str],
) -> Result<(Table<T>, Vec<&'static str>), DataError> {
    let (mut rows, mut origins) = (Vec::new(), Vec::new());
    for &name in names {
        rows.extend(files.parse::<Vec<T>>(name)?);
        if rows.len() == origins.len() {
            return Err(DataError::invalid(name, "it needs from 1 to 65535 rows"));
        }
        origins.resize(rows.len(), name);
    }
    Ok((rows.into(), origins))
}

impl Data {
    pub(super) fn check_arsenal(
        &self,
        weapon_files: &[&str],
        perk_files: &[&str],
    ) -> Result<(), DataError> {
        check_rows("classes.ron", &self.classes, |class| self.check_class(class))?;
        check_rows_from(weapon_files, &self.weapons, |weapon| self.check_weapon(weapon))?;
        check_rows("unions.ron", &self.unions, |union| self.check_union(union))?;
        check_rows("upgrades.ron", &self.upgrades, |upgrade| {
            within("weight", upgrade.weight, 0.0..=LARGEST)?;
            self.check_powers(&[upgrade.modifier], &upgrade.legendary)
        })?;
        check_rows_from(perk_files, &self.perks, |perk| self.check_perk(perk))?;
        check_rows("traits.ron", &self.traits, |row| {
            self.check_powers(&row.modifiers, &row.effects)
        })?;
        check_rows("allies.ron", &self.allies, |ally| self.check_ally(ally))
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
        self.check_behaviour(weapon.behaviour)?;
        let summons = weapon.behaviour == Behaviour::Summon;
        ensure(summons == weapon.ally.is_some(), "a Summon, and nothing else, names an ally")?;
        weapon.ally.iter().try_for_each(|link| link.resolve(&self.allies))?;
        let steps = self.mechanics.builds.growth_at.len();
        ensure(weapon.growth.len() <= steps, &format!("it has more than {steps} steps of growth"))?;
        weapon.growth.iter().try_for_each(|step| self.check_layer(step, &Effects::new()))?;
        let cursed = weapon.overcharges.iter().filter(|charge| charge.curse.is_some()).count();
        let tempered = weapon.overcharges.len() - cursed;
        ensure((tempered, cursed) == (4, 2), "it needs 4 tempered and 2 cursed overcharges")?;
        for overcharge in &weapon.overcharges {
            let curses = [Tag::TwoHanded, Tag::Sidearm, Tag::Favourite, Tag::BigShot];
            let is_known = overcharge.curse.is_none_or(|tag| curses.contains(&tag));
            ensure(is_known, &format!("a curse is one of {curses:?}"))?;
            self.check_layer(&overcharge.changes, &overcharge.effects)?;
        }
        weapon.evolution.with.resolve(&self.perks)?;
        let sold = self.perks[weapon.evolution.with.id()].kind == PerkKind::Object;
        ensure(sold, "it must evolve with an object")?;
        self.check_layer(&weapon.evolution.changes, &weapon.evolution.effects)?;
        self.check_powers(&[], &weapon.effects)
    }

    fn check_behaviour(&self, behaviour: Behaviour) -> Checked {
        behaviour.shot().map_or(Ok(()), |look| self.check_look(look))
    }

    fn check_union(&self, union: &Union) -> Checked {
        let (first, second) = &union.of;
        first.resolve(&self.weapons)?;
        second.resolve(&self.weapons)?;
        ensure(first.id() != second.id(), "it needs two different weapons")?;
        self.check_layer(&union.changes, &union.effects)
    }

    fn check_perk(&self, perk: &Perk) -> Checked {
        let (worn, blessed) = (perk.kind == PerkKind::Equipment, perk.kind == PerkKind::Blessing);
        ensure(worn == perk.slot.is_some(), "equipment, and nothing else, has a slot")?;
        ensure(blessed == perk.saint.is_some(), "a blessing, and nothing else, has a saint")?;
        let waits = perk.earned_by.is_some();
        ensure(!waits || perk.kind == PerkKind::Relic, "only a relic waits for a milestone")?;
        let accompanied = perk.slot == Some(Slot::Familiar);
        ensure(accompanied == perk.familiar.is_some(), "a Familiar, and nothing else, names one")?;
        perk.familiar.iter().try_for_each(|link| link.resolve(&self.allies))?;
        self.check_powers(&perk.modifiers, &perk.effects)
    }

    fn check_ally(&self, ally: &AllyKind) -> Checked {
        within("period", ally.period, SHORTEST..=LARGEST)?;
        amounts(&[ally.seconds, ally.speed, ally.reach, ally.power, amount_of(ally.inflicts)])?;
        match ally.attack {
            AllyAttack::Lob { look, radius, seconds } => {
                amounts(&[radius, seconds]).and(self.check_look(look))?
            }
            AllyAttack::Shot(look) => self.check_look(look)?,
            AllyAttack::None | AllyAttack::Cut | AllyAttack::Glow => {}
        }
        let calls = ally.deeds.iter().any(|deed| matches!(deed, Action::Summon { .. }));
        ensure(!calls, "an ally cannot call another")?;
        ally.deeds.iter().try_for_each(|deed| self.check_action(deed))
    }

    /// An overcharge, an evolution or a union.
    fn check_layer(&self, changes: &[Change], effects: &Effects) -> Checked {
        changes.iter().try_for_each(|change| match *change {
            Change::Add(_, amount) => within("a change", amount, -LARGEST..=LARGEST),
            Change::Times(_, amount) | Change::Inflict(_, amount) => amounts(&[amount]),
            Change::Becomes(behaviour) => {
                ensure(behaviour != Behaviour::Summon, "nothing can become a Summon")?;
                self.check_behaviour(behaviour)
            }
            Change::Element(_) | Change::Aim(_) => Ok(()),
        })?;
        self.check_powers(&[], effects)
    }

    pub(super) fn check_powers(&self, modifiers: &[Modifier], effects: &Effects) -> Checked {
        check_modifiers(modifiers)?;
        effects.iter().try_for_each(|effect| {
            within("every", effect.every, 1.0..=LARGEST)?;
            within("chance", effect.chance, 0.0..=1.0)?;
            amounts(&[effect.rest])?;
            self.check_action(&effect.then)
        })
    }

    fn check_action(&self, action: &Action) -> Checked {
        use Action::{
            Afflict, Beam, Blast, Buff, Chain, Charge, Cluster, Cull, Drop, Execute, Gather,
            Grapple, Grow, Heal, HealShare, Mend, Pool, Pull, Pulse, Reap, Recharge, Reload,
            Sacrifice, Seekers, Shards, Shield, Smite, Snares, Summon, Toss, Vanish,
        };
        match *action {
            Summon { ref ally, .. } => ally.resolve(&self.allies),
            Buff { ref modifiers, seconds, radius } => {
                amounts(&[seconds, radius]).and_then(|()| check_modifiers(modifiers))
            }
            Grow(modifier) => {
                ensure(!matches!(modifier, Modifier::Times(..)), "only a sum can grow")?;
                check_modifiers(&[modifier])
            }
            Heal(a)
            | HealShare(a)
            | Execute(a)
            | Drop(_, a)
            | Vanish(a)
            | Recharge(a)
            | Gather(a)
            | Sacrifice(a) => amounts(&[a]),
            Shards { power, look, .. } | Seekers { power, look, .. } => {
                amounts(&[power]).and(self.check_look(look))
            }
            Cluster { radius, power, look, .. } => {
                amounts(&[radius, power]).and(self.check_look(look))
            }
            Chain { power, .. } | Smite { power, .. } => amounts(&[power]),
            Blast { radius, power, knockback, inflicts, .. } => {
                amounts(&[radius, power, knockback, amount_of(inflicts)])
            }
            Pulse { radius, power, inflicts, .. } => amounts(&[radius, power, amount_of(inflicts)]),
            Toss { radius, power, ref elements } => {
                ensure(!elements.is_empty(), "a Toss needs an element")?;
                amounts(&[radius, power])
            }
            Cull { radius: a, share: b }
            | Mend { radius: a, life: b }
            | Afflict { radius: a, amount: b, .. }
            | Snares { stun: a, power: b, .. }
            | Grapple { reach: a, power: b } => amounts(&[a, b]),
            Reap { radius: a, power, knockback: b }
            | Pull { radius: a, power, stun: b }
            | Pool { radius: a, power, seconds: b, .. }
            | Beam { length: a, power, width: b, .. }
            | Charge { metres: a, power, knockback: b } => amounts(&[a, power, b]),
            Shield(_) | Reload => Ok(()),
        }
    }
}

fn amount_of(inflicts: Option<(Status, f32)>) -> f32 {
    inflicts.map_or(0.0, |(_, amount)| amount)
}

pub(crate) fn check_modifiers(modifiers: &[Modifier]) -> Checked {
    let fault = modifiers.iter().find_map(Sane::fault);
    fault.map_or(Ok(()), |fault| Err(format!("a modifier{fault}")))
}
