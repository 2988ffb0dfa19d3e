//! What a player holds, and the stats, weapons and effects that come of it.

use std::{collections::VecDeque, ops::IndexMut};

use glam::Vec2;

use super::*;

/// However overcharges and stats pile up, a weapon stays within these.
const SHORTEST_PERIOD: f32 = 0.1;
const MOST_SHOTS: f32 = 40.0;
const LONGEST_REACH: f32 = 30.0;

impl Player {
    pub(super) fn new(hero: Hero, data: &Data) -> Self {
        let class = &data.classes[hero.class];
        let brought = &class.specs[usize::from(hero.spec)].brings;
        let starting = class.arsenal.iter().take(1).chain(brought);
        let mut player = Self {
            hero,
            absent: false,
            at: Vec2::ZERO,
            was: Vec2::ZERO,
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            life: 0.0,
            stats: Stats::default(),
            shield: 0,
            untouchable: 0.0,
            revival: 0.0,
            digging: None,
            errand: None,
            weapons: starting.map(|link| HeldWeapon::new(link.id())).collect(),
            upgrades: Vec::new(),
            perks: Vec::new(),
            gear: Vec::new(),
            offered: None,
            sigils: Vec::new(),
            joined: Vec::new(),
            burdened: false,
            dash: None,
            buffs: Vec::new(),
            ability_charge: 1.0,
            astral: 0.0,
            purse: Purse::default(),
            keys: 0,
            flares: data.tuning.sight.flares,
            rerolls: data.tuning.levels.rerolls,
            discards: data.tuning.levels.discards,
            choice: None,
            extracted: false,
            charm: None,
            bleeding: 0.0,
            minerals: Default::default(),
            fate: Vec::new(),
            tally: Tally::default(),
            hooks: Vec::new(),
            growth: Vec::new(),
            kit: Kit::default(),
            anomaly: None,
            on_trial: None,
            drift: Vec2::ZERO,
            carried: 0.0,
            still: 0.0,
            last_potion: None,
            owed: VecDeque::new(),
            discarded: Vec::new(),
            account: Account::default(),
            purse_at_start: Purse::default(),
            steal_rest: 0.0,
            flare_charge: 0.0,
        };
        player.refresh(data);
        player.life = player.stats[Stat::Life];
        player
    }

    /// Gains a card. The result of doing so to a copy is what a card shows as "after".
    pub(crate) fn take(&mut self, card: Card, data: &Data) {
        match card {
            Card::Upgrade(id, rarity) => self.upgrades.push((id, rarity)),
            Card::Weapon(id) => self.weapons.push(HeldWeapon::new(id)),
            Card::Training { slot, levels, .. } => {
                let level = &mut self.weapons[usize::from(slot)].level;
                *level = level.saturating_add(levels).min(data.tuning.levels.weapon_most);
            }
            Card::Overcharge { slot, index } => {
                self.weapons[usize::from(slot)].overcharges.push(index);
            }
            Card::Evolution { slot } => self.weapons[usize::from(slot)].evolved = true,
            Card::Union(id) => self.join(id, data),
            Card::Perk(id) if data.perks[id].slot.is_some() => self.wear(Piece::plain(id), data),
            Card::Perk(id) => self.perks.push(id),
            Card::Piece(piece) => self.wear(piece, data),
            Card::Gold(amount) => self.purse.gold += amount as f32,
        }
        self.refresh(data);
    }

    /// The slots of a union's two weapons, if both are held and neither is joined already.
    pub(crate) fn union_slots(&self, id: Id<Union>, data: &Data) -> Option<(usize, usize)> {
        let (first, second) = &data.unions[id].of;
        let slot = |link: &Link<Weapon>| {
            self.weapons.iter().position(|held| held.id == link.id() && held.union.is_none())
        };
        slot(first).zip(slot(second))
    }

    /// The first weapon keeps its overcharges, and takes the better level and any evolution.
    fn join(&mut self, id: Id<Union>, data: &Data) {
        let Some((first, second)) = self.union_slots(id, data) else { return };
        let HeldWeapon { level, evolved, damage_dealt, .. } = self.weapons[second];
        let kept = &mut self.weapons[first];
        (kept.union, kept.level) = (Some(id), kept.level.max(level));
        kept.evolved |= evolved;
        self.joined.push((self.weapons[second].id, damage_dealt));
        self.weapons.remove(second);
    }

    /// Whether the weapon is held, by itself or within a union.
    pub(crate) fn holds(&self, id: Id<Weapon>, data: &Data) -> bool {
        let within = |union: Id<Union>| data.unions[union].of.1.id() == id;
        self.weapons.iter().any(|held| held.id == id || held.union.is_some_and(within))
    }

    /// Works everything out again from what is held.
    pub(crate) fn refresh(&mut self, data: &Data) {
        let old_maximum = self.stats[Stat::Life];
        self.stats = Stats::stack(self.modifiers(data));
        if self.life > 0.0 {
            let maximum = self.stats[Stat::Life];
            self.life = (self.life + (maximum - old_maximum).max(0.0)).min(maximum);
        }
        for slot in 0..self.weapons.len() {
            self.weapons[slot].armed = self.arm(slot, data);
        }
        self.rehook(data);
    }

    fn modifiers<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = Modifier> + 'a {
        let class = &data.classes[self.hero.class];
        let spec = &class.specs[usize::from(self.hero.spec)];
        let perks = self.perks.iter().flat_map(|&id| &data.perks[id].modifiers);
        let fixed = [&data.tuning.player.stats, &class.modifiers, &spec.modifiers, &self.fate];
        let cards = self.upgrades.iter().map(|&(id, rarity)| data.upgrade_modifier(id, rarity));
        let buffs = self.buffs.iter().map(|buff| buff.modifier);
        let gear = self.gear.iter().flat_map(|piece| piece.modifiers(data));
        let anomaly = self.anomaly.iter().flat_map(|&id| &data.anomalies[id].modifiers);
        let brought = self.kit.modifiers.iter().chain(anomaly);
        let lasting = fixed.into_iter().flatten().chain(brought).chain(perks).chain(&self.growth);
        let egg = Modifier::Times(Stat::Speed, 1.0 - data.modes.brood.burden);
        lasting.copied().chain(cards).chain(gear).chain(buffs).chain(self.burdened.then_some(egg))
    }

    fn arm(&self, slot: usize, data: &Data) -> Armed {
        let held = &self.weapons[slot];
        let mut armed = held.bare(data);
        let stats = &self.stats;
        let tagged: f32 = armed.tags.iter().map(|&tag| stats.tagged(tag)).sum();
        armed[Number::Damage] *= (stats[Stat::Damage] + tagged).max(0.1) * self.edge(held.id, data);
        armed[Number::Period] /= stats[Stat::AttackSpeed];
        armed[Number::Critical] += stats[Stat::Critical];
        armed[Number::EliteDamage] += stats[Stat::EliteDamage];
        armed[Number::Seconds] *= 1.0 + stats[Stat::Duration];
        armed.widen(stats[Stat::Area]);
        if armed.behaviour.shot().is_some() {
            armed[Number::Count] += stats[Stat::Projectiles].floor();
        }
        if armed.behaviour.uses(Number::Bounces) {
            armed[Number::Bounces] += stats[Stat::Bounces].floor();
            armed[Number::Pierce] += stats[Stat::Pierce].floor();
        }
        let curses = &data.tuning.curses;
        armed.curse(curses);
        for (_, other) in self.weapons.iter().enumerate().filter(|other| other.0 != slot) {
            armed[Number::Damage] *= match other.overcharges(data).find_map(|taken| taken.curse) {
                Some(Tag::Sidearm) => curses.sidearm_others,
                Some(Tag::Favourite) => curses.favourite_others,
                _ => 1.0,
            };
        }
        armed[Number::Period] = armed[Number::Period].max(SHORTEST_PERIOD);
        armed[Number::Count] = armed[Number::Count].clamp(1.0, MOST_SHOTS);
        armed[Number::Reach] = armed[Number::Reach].min(LONGEST_REACH);
        armed
    }

    /// What a trial, under way or won, multiplies a weapon's damage by.
    fn edge(&self, id: Id<Weapon>, data: &Data) -> f32 {
        let gain = |holds: bool, share: f32| if holds { 1.0 + share } else { 1.0 };
        gain(self.on_trial == Some(id), data.modes.trials.weapon_damage)
            * gain(self.kit.honed.contains(&id), data.modes.kit.honed)
    }

    /// Lists the effects held; one that was already held keeps its count.
    fn rehook(&mut self, data: &Data) {
        let class = &data.classes[self.hero.class];
        let own = [&class.effects, &class.specs[usize::from(self.hero.spec)].effects];
        let anomaly = self.anomaly.map(|id| &data.anomalies[id].effects);
        let perks = self.perks.iter().map(|&id| &data.perks[id].effects).chain(anomaly);
        let gear = self.gear.iter().flat_map(|piece| piece.effects(data));
        let loose = own.into_iter().chain(perks).flatten().chain(gear).map(|effect| (effect, None));
        let on_weapons = (0..)
            .zip(&self.weapons)
            .flat_map(|(slot, held)| held.effects(data).map(move |effect| (effect, Some(slot))));
        let hooks = loose.chain(on_weapons).map(|(effect, slot)| {
            let old = self.hooks.iter().find(|hook| std::ptr::eq(&*hook.effect, &**effect));
            let (count, rest) = old.map_or((0.0, 0.0), |hook| (hook.count, hook.rest));
            Hook { effect: effect.clone(), on: effect.on, slot, count, rest }
        });
        self.hooks = hooks.collect();
    }

    /// The damage factor that lost life gives.
    pub(super) fn fury(&self) -> f32 {
        1.0 + self.stats[Stat::Fury] * (1.0 - self.life_share())
    }

    /// How many held weapons have the tag.
    pub fn weapons_tagged(&self, tag: Tag) -> usize {
        self.weapons.iter().filter(|held| held.armed.tags.contains(&tag)).count()
    }
}

impl HeldWeapon {
    pub(super) fn new(id: Id<Weapon>) -> Self {
        Self {
            id,
            level: 1,
            experience: 0.0,
            overcharges: Vec::new(),
            evolved: false,
            union: None,
            charge: 0.0,
            damage_dealt: 0.0,
            armed: Armed::default(),
            overcharges_passed: 0,
        }
    }

    pub(crate) fn unheld(id: Id<Weapon>, data: &Data) -> Self {
        let held = Self::new(id);
        Self { armed: held.bare(data), ..held }
    }

    pub fn overcharges<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = &'a Overcharge> {
        self.overcharges.iter().map(|&index| &data.weapons[self.id].overcharges[usize::from(index)])
    }

    /// The changes and effects of its overcharges, its evolution and its union.
    fn layers<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = (&'a [Change], &'a Effects)> {
        let evolution = self.evolved.then(|| &data.weapons[self.id].evolution);
        let union = self.union.map(|id| &data.unions[id]);
        self.overcharges(data)
            .map(|taken| (&taken.changes[..], &taken.effects))
            .chain(evolution.map(|taken| (&taken.changes[..], &taken.effects)))
            .chain(union.map(|taken| (&taken.changes[..], &taken.effects)))
    }

    pub(crate) fn effects<'a>(
        &'a self,
        data: &'a Data,
    ) -> impl Iterator<Item = &'a std::sync::Arc<Effect>> {
        data.weapons[self.id].effects.iter().chain(self.layers(data).flat_map(|layer| layer.1))
    }

    /// The weapon by itself, before its player's stats.
    fn bare(&self, data: &Data) -> Armed {
        let Weapon { behaviour, element, aim, ref tags, ref numbers, ref inflicts, .. } =
            data.weapons[self.id];
        let mut armed = Armed { behaviour, element, aim, tags: tags.clone(), ..Armed::default() };
        armed[Number::Count] = 1.0;
        numbers.iter().for_each(|&(number, value)| armed[number] = value);
        inflicts.iter().for_each(|&(status, amount)| armed.inflicts[status as usize] = amount);
        armed.tags.extend(self.overcharges(data).filter_map(|taken| taken.curse));
        for &change in self.layers(data).flat_map(|layer| layer.0) {
            armed.change(change, &data.tuning.statuses);
        }
        let levels = &data.tuning.levels;
        armed[Number::Damage] *= 1.0 + levels.weapon_damage * f32::from(self.level - 1);
        if self.evolved {
            armed[Number::Damage] *= levels.evolution_damage;
            armed[Number::Period] *= levels.evolution_period;
        }
        if let Some(union) = self.union {
            armed[Number::Damage] *= levels.union_damage;
            for &tag in &data.weapons[data.unions[union].of.1.id()].tags {
                armed.gain(tag);
            }
        }
        armed
    }
}

impl Armed {
    fn change(&mut self, change: Change, statuses: &StatusTuning) {
        match change {
            Change::Add(number, amount) => self[number] = (self[number] + amount).max(0.0),
            Change::Times(number, factor) => self[number] *= factor,
            Change::Inflict(status, amount) => self.inflicts[status as usize] += amount,
            Change::Aim(aim) => self.aim = aim,
            Change::Becomes(behaviour) => self.behaviour = behaviour,
            Change::Element(element) => {
                self.element = element;
                element.tag().into_iter().for_each(|tag| self.gain(tag));
                if let Some(status) = element.status() {
                    self.inflicts[status as usize] += statuses.of_element;
                }
            }
        }
    }

    fn gain(&mut self, tag: Tag) {
        if !self.tags.contains(&tag) {
            self.tags.push(tag);
        }
    }

    fn widen(&mut self, factor: f32) {
        self[Number::Size] *= factor;
        if self.behaviour.fills_its_reach() {
            self[Number::Reach] *= factor;
        }
    }

    fn curse(&mut self, curses: &CurseTuning) {
        let has = |tag| self.tags.contains(&tag);
        if has(Tag::TwoHanded) {
            self[Number::Damage] *= curses.two_handed;
        } else if has(Tag::Sidearm) {
            self[Number::Damage] *= curses.sidearm;
            self[Number::Period] /= curses.sidearm_rate;
        } else if has(Tag::Favourite) {
            self[Number::Damage] *= curses.favourite;
        } else if has(Tag::BigShot) {
            self.widen(curses.big_shot_area);
            if self.behaviour.shot().is_some() {
                self[Number::Damage] *= self[Number::Count] * curses.big_shot;
                self[Number::Count] = 1.0;
                self[Number::Pierce] += curses.big_shot_pierce;
            } else {
                self[Number::Damage] *= curses.big_blow;
                self[Number::Period] *= curses.big_blow_period;
            }
        }
    }
}

impl IndexMut<Number> for Armed {
    fn index_mut(&mut self, number: Number) -> &mut f32 {
        &mut self.numbers[number as usize]
    }
}

impl Data {
    /// What a stat card gives at a rarity.
    pub fn upgrade_modifier(&self, id: Id<Upgrade>, rarity: Rarity) -> Modifier {
        let upgrade = &self.upgrades[id];
        match upgrade.only {
            Some(_) => upgrade.modifier,
            None => upgrade.modifier.scaled(self.tuning.levels.rarity_strength[rarity as usize]),
        }
    }
}
