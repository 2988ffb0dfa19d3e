//! What a player holds, and the stats, weapon numbers and effects that are worked out from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    gear::Piece,
    weapon::{Armed, HeldWeapon},
};
use crate::{
    data::{
        Data, Effect, Element, Id, Link, Modifier, Number, Perk, Rarity, Sigil, Stat, Stats, Tag,
        Trigger, Union, Upgrade, Weapon,
    },
    state::{Card, Kit, Origin, Player},
};

/// However overcharges and stats pile up, a weapon stays within these.
const SHORTEST_PERIOD: f32 = 0.1;
const MOST_SHOTS: f32 = 40.0;
const LONGEST_REACH: f32 = 30.0;

/// What a player holds that gives them stats, attacks and effects.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Build {
    pub weapons: Vec<HeldWeapon>,
    pub upgrades: Vec<(Id<Upgrade>, Rarity)>,
    /// Objects, relics, blessings and gifts.
    pub perks: Vec<Id<Perk>>,
    /// At most one piece for each [`Slot`].
    pub gear: Vec<Piece>,
    pub sigils: Vec<HeldSigil>,
    /// The weapons that went into a union, with the damage that each had dealt.
    pub joined: Vec<(Id<Weapon>, f32)>,
    pub buffs: Vec<Buff>,
    pub(crate) kit: Kit,
    /// What [`Action::Grow`] has given.
    pub(crate) growth: Vec<Modifier>,
    #[serde(skip)]
    pub(crate) hooks: Vec<Hook>,
    /// The element of the last potion that came down, until the next one mixes with it.
    pub(crate) last_potion: Option<Element>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct HeldSigil {
    pub kind: Sigil,
    /// It is ready at 1. The candle's comes back only with the next stage.
    pub charge: f32,
    /// Of what it last did.
    pub seconds_left: f32,
}

impl HeldSigil {
    pub(crate) fn ready(kind: Sigil) -> Self {
        Self { kind, charge: 1.0, seconds_left: 0.0 }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Buff {
    pub modifier: Modifier,
    pub seconds_left: f32,
}

/// An effect that a player holds, and how near it is to firing.
#[derive(Debug, Clone)]
pub(crate) struct Hook {
    pub effect: Arc<Effect>,
    pub on: Trigger,
    /// The weapon that it belongs to.
    pub slot: Option<u8>,
    pub origin: Origin,
    pub count: f32,
    pub rest: f32,
}

impl Player {
    /// Gains a card. The result of doing so to a copy is what a card shows as "after".
    pub(crate) fn take(&mut self, card: Card, data: &Data) {
        match card {
            Card::Upgrade(id, rarity) => self.build.upgrades.push((id, rarity)),
            Card::Weapon(id) => {
                // One that comes late is not left too far behind to matter.
                let least = self.build.weapons.iter().map(|held| held.level).min().unwrap_or(0);
                let level = (f32::from(least) * data.mechanics.builds.late_weapon_level) as u8;
                let level = level.clamp(1, data.tuning.levels.weapon_most);
                self.build.weapons.push(HeldWeapon { level, ..HeldWeapon::new(id) });
            }
            Card::Training { slot, levels, .. } => {
                let level = &mut self.build.weapons[usize::from(slot)].level;
                *level = level.saturating_add(levels).min(data.tuning.levels.weapon_most);
            }
            Card::Overcharge { slot, index } => {
                self.build.weapons[usize::from(slot)].overcharges.push(index);
            }
            Card::Evolution { slot } => self.build.weapons[usize::from(slot)].evolved = true,
            Card::Union(id) => self.join(id, data),
            Card::Perk(id) if data.perks[id].slot.is_some() => self.wear(Piece::plain(id), data),
            Card::Perk(id) => self.build.perks.push(id),
            Card::Piece(piece) => self.wear(piece, data),
            Card::Gold(amount) => self.wallet.purse.gold += amount as f32,
        }
        self.refresh(data);
    }

    /// A copy that has taken a card.
    pub(crate) fn with(&self, card: Card, data: &Data) -> Self {
        let mut after = self.clone();
        after.take(card, data);
        after
    }

    /// The slots of the weapons that some number of theirs makes better in `after`.
    pub(crate) fn weapons_improved_in(&self, after: &Self) -> impl Iterator<Item = usize> {
        let pairs = self.build.weapons.iter().zip(&after.build.weapons).enumerate();
        let improved = pairs.filter(|(_, (old, new))| {
            let mut used = Number::ALL.into_iter().filter(|&it| new.armed.behaviour.uses(it));
            old.id == new.id
                && used.any(|number| match number {
                    Number::Period => new.armed[number] < old.armed[number],
                    _ => new.armed[number] > old.armed[number],
                })
        });
        improved.map(|(slot, _)| slot)
    }

    /// The slots of a union's two weapons, if both are held and neither is joined already.
    pub(crate) fn union_slots(&self, id: Id<Union>, data: &Data) -> Option<(usize, usize)> {
        let (first, second) = &data.unions[id].of;
        let slot = |link: &Link<Weapon>| {
            self.build.weapons.iter().position(|held| held.id == link.id() && held.union.is_none())
        };
        slot(first).zip(slot(second))
    }

    /// The first weapon keeps its overcharges, and takes the better level and any evolution.
    fn join(&mut self, id: Id<Union>, data: &Data) {
        let Some((first, second)) = self.union_slots(id, data) else { return };
        let HeldWeapon { level, evolved, damage_dealt, .. } = self.build.weapons[second];
        let kept = &mut self.build.weapons[first];
        (kept.union, kept.level) = (Some(id), kept.level.max(level));
        kept.evolved |= evolved;
        self.build.joined.push((self.build.weapons[second].id, damage_dealt));
        self.build.weapons.remove(second);
    }

    /// Whether the weapon is held, by itself or within a union.
    pub(crate) fn holds(&self, id: Id<Weapon>, data: &Data) -> bool {
        let within = |union: Id<Union>| data.unions[union].of.1.id() == id;
        self.build.weapons.iter().any(|held| held.id == id || held.union.is_some_and(within))
    }

    /// Works everything out again from what is held.
    pub(crate) fn refresh(&mut self, data: &Data) {
        let old_maximum = self.stats[Stat::Life];
        self.stats = Stats::stack(self.modifiers(data));
        if self.body.life > 0.0 {
            let maximum = self.stats[Stat::Life];
            self.body.life = (self.body.life + (maximum - old_maximum).max(0.0)).min(maximum);
        }
        for slot in 0..self.build.weapons.len() {
            self.build.weapons[slot].armed = self.arm(slot, data);
        }
        self.refresh_hooks(data);
    }

    fn modifiers<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = Modifier> + 'a {
        let class = &data.classes[self.hero.class];
        let spec = &class.specs[usize::from(self.hero.spec)];
        let perks = self.build.perks.iter().flat_map(|&id| &data.perks[id].modifiers);
        let fixed =
            [&data.tuning.player.stats, &class.modifiers, &spec.modifiers, &self.mode.modifiers];
        let cards =
            self.build.upgrades.iter().map(|&(id, rarity)| data.upgrade_modifier(id, rarity));
        let buffs = self.build.buffs.iter().map(|buff| buff.modifier);
        let gear = self.build.gear.iter().flat_map(|piece| piece.modifiers(data));
        let anomaly = self.mode.anomaly.iter().flat_map(|&id| &data.anomalies[id].modifiers);
        let brought = self.build.kit.modifiers.iter().chain(anomaly);
        let lasting =
            fixed.into_iter().flatten().chain(brought).chain(perks).chain(&self.build.growth);
        let egg = Modifier::Times(Stat::Speed, 1.0 - data.modes.brood.burden);
        lasting
            .copied()
            .chain(cards)
            .chain(gear)
            .chain(buffs)
            .chain(self.mode.carries_egg.then_some(egg))
    }

    fn arm(&self, slot: usize, data: &Data) -> Armed {
        let held = &self.build.weapons[slot];
        let mut armed = held.bare(data);
        let stats = &self.stats;
        let tagged: f32 = armed.tags.iter().map(|&tag| stats.tagged(tag)).sum();
        armed[Number::Damage] *=
            (stats[Stat::Damage] + tagged).max(0.1) * self.trial_factor(held.id, data);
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
        for (_, other) in self.build.weapons.iter().enumerate().filter(|other| other.0 != slot) {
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
    fn trial_factor(&self, id: Id<Weapon>, data: &Data) -> f32 {
        let gain = |holds: bool, share: f32| if holds { 1.0 + share } else { 1.0 };
        gain(self.mode.trial_weapon == Some(id), data.modes.trials.weapon_damage)
            * gain(self.build.kit.honed.contains(&id), data.modes.kit.honed)
    }

    /// Lists the effects held; one that was already held keeps its count.
    fn refresh_hooks(&mut self, data: &Data) {
        let class = &data.classes[self.hero.class];
        let own = [&class.effects, &class.specs[usize::from(self.hero.spec)].effects];
        let anomaly = self.mode.anomaly.map(|id| &data.anomalies[id].effects);
        let perks = self.build.perks.iter().map(|&id| &data.perks[id]);
        let lists = (own.into_iter().map(|list| (list, Origin::Class)))
            .chain(perks.map(|perk| (&perk.effects, perk.kind.into())))
            .chain(anomaly.map(|list| (list, Origin::Class)));
        let gear = self.build.gear.iter().flat_map(|piece| piece.effects(data));
        let loose = lists
            .flat_map(|(list, origin)| list.iter().map(move |effect| (effect, None, origin)))
            .chain(gear.map(|effect| (effect, None, Origin::Equipment)));
        let on_weapons = (0..)
            .zip(&self.build.weapons)
            .flat_map(|(slot, held)| held.effects(data).map(move |effect| (effect, Some(slot))));
        let of_cards = on_weapons
            .chain(self.legendary_effects(data))
            .map(|(effect, slot)| (effect, slot, Origin::Cards));
        let hooks = loose.chain(of_cards).map(|(effect, slot, origin)| {
            // A legendary tag card puts one effect on several weapons.
            let alike = self.build.hooks.iter().filter(|hook| Arc::ptr_eq(&hook.effect, effect));
            let old = alike.min_by_key(|hook| hook.slot != slot);
            let (count, rest) = old.map_or((0.0, 0.0), |hook| (hook.count, hook.rest));
            Hook { effect: effect.clone(), on: effect.on, slot, origin, count, rest }
        });
        self.build.hooks = hooks.collect();
    }

    /// Those of the legendary cards held. A tag's card puts them on each weapon with its tag.
    fn legendary_effects<'a>(&self, data: &'a Data) -> Vec<(&'a Arc<Effect>, Option<u8>)> {
        let mut effects = Vec::new();
        for (id, upgrade) in data.upgrades.iter() {
            if !self.build.upgrades.contains(&(id, Rarity::Legendary)) {
                continue;
            }
            let slots: Vec<Option<u8>> = match upgrade.modifier {
                Modifier::Add(..) | Modifier::Times(..) => vec![None],
                Modifier::Tagged(tag, _) => (0..)
                    .zip(&self.build.weapons)
                    .filter_map(|(slot, held)| held.armed.tags.contains(&tag).then_some(Some(slot)))
                    .collect(),
            };
            for slot in slots {
                effects.extend(upgrade.legendary.iter().map(|effect| (effect, slot)));
            }
        }
        effects
    }

    /// The damage factor that lost life gives.
    pub(crate) fn fury(&self) -> f32 {
        1.0 + self.stats[Stat::Fury] * (1.0 - self.life_share())
    }

    /// How many held weapons have the tag.
    pub fn weapons_tagged(&self, tag: Tag) -> usize {
        self.build.weapons.iter().filter(|held| held.armed.tags.contains(&tag)).count()
    }

    /// Sums of one kind are kept as one, so that the list stays short.
    pub(crate) fn grow(&mut self, more: Modifier, data: &Data) {
        let merged = self.build.growth.iter_mut().any(|held| match (held, more) {
            (Modifier::Add(stat, sum), Modifier::Add(same, amount)) if *stat == same => {
                *sum += amount;
                true
            }
            _ => false,
        });
        if !merged {
            self.build.growth.push(more);
        }
        self.refresh(data);
    }

    pub fn carries(&self, sigil: Sigil) -> bool {
        self.build.sigils.iter().any(|held| held.kind == sigil)
    }

    /// In the order of their buttons.
    pub fn active_sigils(&self) -> impl Iterator<Item = &HeldSigil> {
        self.build.sigils.iter().filter(|held| held.kind.is_active())
    }

    /// The same buff again lasts longer; it does not pile up.
    pub(crate) fn buff(&mut self, modifiers: &[Modifier], seconds: f32, data: &Data) {
        let buffs = &mut self.build.buffs;
        let held = buffs.len();
        for &modifier in modifiers {
            match buffs.iter_mut().find(|buff| buff.modifier == modifier) {
                Some(buff) => buff.seconds_left = buff.seconds_left.max(seconds),
                None => buffs.push(Buff { modifier, seconds_left: seconds }),
            }
        }
        if buffs.len() > held {
            self.refresh(data);
        }
    }
}
