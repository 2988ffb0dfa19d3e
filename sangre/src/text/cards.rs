//! Cards and held weapons in words. "After" is a copy of the player that has taken the card.

use super::ability;
use shared::locale::Texts;

use super::{Entry, Icon, Line, Words, perk, piece};
use crate::{
    data::{Change, Data, Effects, Id, Loot, Modifier, Number, Perk, Rarity, Tag, Union, Weapon},
    state::{Armed, Card, Expedition, HeldWeapon, Origin, Piece, Player, Seat},
};

pub fn card(expedition: &Expedition, seat: Seat, card: Card, texts: &Texts) -> Entry {
    let (data, before) = (expedition.data(), &expedition.players[seat]);
    let words = Words { data, texts };
    let after = before.with(card, data);
    let of_weapon = |slot: u8, title: String, kind: String, lines: Vec<Line>| {
        let (old, new) =
            (&before.build.weapons[usize::from(slot)], &after.build.weapons[usize::from(slot)]);
        let lines = [lines, words.number_changes(&old.armed, &new.armed)].concat();
        Entry { title, kind, icon: weapon_icon(data, new), rarity: None, lines }
    };
    let weapon = |slot: u8| &before.build.weapons[usize::from(slot)];
    match card {
        Card::Upgrade(id, rarity) => Entry {
            title: words.name("upgrade", &data.upgrades[id].id),
            kind: words.name("rarity", rarity.key()),
            icon: Icon::Picture(format!("upgrade_{}", data.upgrades[id].id)),
            rarity: Some(rarity),
            lines: [
                vec![words.stat_change(data.upgrade_modifier(id, rarity), before, &after)],
                words.legendary(id, rarity),
            ]
            .concat(),
        },
        Card::Weapon(id) => {
            // A weapon just bought is still on the counter, and may be the fifth of this copy.
            let held = after
                .build
                .weapons
                .iter()
                .find(|held| held.id == id)
                .unwrap_or(&after.build.weapons[0]);
            Entry { kind: texts.get("kind-new-weapon"), ..words.weapon(held) }
        }
        Card::Training { slot, rarity, .. } => {
            let levels = [before, &after]
                .map(|player| player.build.weapons[usize::from(slot)].level.to_string());
            let level = Line {
                change: Some(levels.into()),
                ..Line::judged(texts.get("weapon-level"), true)
            };
            let kind =
                words.say("kind-training", &[("rarity", words.name("rarity", rarity.key()))]);
            Entry {
                rarity: Some(rarity),
                ..of_weapon(slot, words.title(weapon(slot)), kind, vec![level])
            }
        }
        Card::Overcharge { slot, index } => {
            let overcharge = &data.weapons[weapon(slot).id].overcharges[usize::from(index)];
            let mut lines = words.traits(&overcharge.changes, &overcharge.effects);
            lines.extend(overcharge.curse.and_then(|tag| words.curse(tag)));
            let cursed =
                |tag: Tag| words.say("kind-cursed", &[("tag", words.name("tag", tag.key()))]);
            let kind = overcharge.curse.map_or_else(|| texts.get("kind-tempered"), cursed);
            of_weapon(slot, words.name("overcharge", &overcharge.id), kind, lines)
        }
        Card::Evolution { slot } => {
            let evolution = &data.weapons[weapon(slot).id].evolution;
            let lines = words.traits(&evolution.changes, &evolution.effects);
            let entry = of_weapon(
                slot,
                words.name("evolution", &evolution.id),
                texts.get("kind-evolution"),
                lines,
            );
            Entry { rarity: Some(Rarity::Legendary), ..entry }
        }
        Card::Union(id) => words.union_card(id, before, &after),
        Card::Perk(id) => words.perk_card(id, before, &after),
        Card::Piece(piece) => words.piece_card(piece, before, &after),
        Card::Gold(gold) => Entry {
            title: words.name("loot", Loot::Gold.key()),
            kind: texts.get("kind-loot"),
            icon: Icon::Picture("gold_card".to_owned()),
            rarity: None,
            lines: vec![Line::judged(format!("+{gold}"), true)],
        },
    }
}

/// A held weapon as it is now.
pub fn held(expedition: &Expedition, seat: Seat, slot: usize, texts: &Texts) -> Entry {
    let words = Words { data: expedition.data(), texts };
    let held = &expedition.players[seat].build.weapons[slot];
    let mut entry = words.weapon(held);
    let overcharges = held.overcharges(words.data).map(|taken| words.name("overcharge", &taken.id));
    entry.lines.extend(overcharges.map(|name| Line::judged(name, true)));
    entry.lines.extend(words.next_growth(held));
    entry
}

/// A weapon at its first level, in nobody's hands.
pub fn weapon(data: &Data, id: Id<Weapon>, texts: &Texts) -> Entry {
    Entry {
        kind: texts.get("kind-weapon"),
        ..Words { data, texts }.weapon(&HeldWeapon::unheld(id, data))
    }
}

/// All the damage that a player dealt, most first. A weapon that went into a union keeps its row,
/// and each other origin has one.
pub fn damage_by_weapon(data: &Data, player: &Player, texts: &Texts) -> Vec<(Entry, f32)> {
    let held =
        player.build.weapons.iter().map(|it| (Words { data, texts }.weapon(it), it.damage_dealt));
    let joined = player.build.joined.iter().map(|&(id, damage)| {
        (Entry { kind: texts.get("damage-joined"), ..weapon(data, id, texts) }, damage)
    });
    let mut rows: Vec<_> = held.chain(joined).collect();
    let other = |origin: Origin| {
        let (ability, class) =
            (ability(data, player.hero.class, texts), &data.classes[player.hero.class]);
        let picture = match origin {
            Origin::Ability => return ability,
            Origin::Class => format!("class_{}", class.id),
            Origin::Allies
            | Origin::Cards
            | Origin::Objects
            | Origin::Equipment
            | Origin::Relics
            | Origin::Blessings
            | Origin::Sigils
            | Origin::Hazards => format!("origin_{}", origin.key()),
        };
        let title = texts.get(&format!("origin-{}", origin.key()));
        Entry { title, icon: Icon::Picture(picture), lines: Vec::new(), ..ability }
    };
    let others = Origin::ALL.into_iter().zip(player.tally.other_damage).filter(|it| it.1 >= 1.0);
    rows.extend(others.map(|(origin, damage)| (other(origin), damage)));
    let whole = player.tally.damage_dealt;
    let rest = whole - rows.iter().map(|row| row.1).sum::<f32>();
    // Rounding leaves a sliver. More is from a save that did not keep origins.
    if rest > whole / 200.0 {
        let ability = ability(data, player.hero.class, texts);
        let lines = Vec::new();
        let (title, kind) = (texts.get("damage-other"), String::new());
        rows.push((Entry { title, kind, lines, ..ability }, rest));
    }
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));
    rows
}

pub fn weapon_icon(data: &Data, held: &HeldWeapon) -> Icon {
    let look = |id: Id<Weapon>| data.weapons[id].look.clone();
    match held.union {
        Some(union) => Icon::Union([look(held.id), look(data.unions[union].of.1.id())]),
        None => Icon::Weapon { look: look(held.id), evolved: held.evolved },
    }
}

/// What each held weapon needs to evolve or to be joined, with pictures of the two parts and the result.
/// A recipe whose parts are all there is good.
pub fn recipes(expedition: &Expedition, seat: Seat, texts: &Texts) -> Vec<([Icon; 3], Line)> {
    let (data, player) = (expedition.data(), &expedition.players[seat]);
    let (words, level) = (Words { data, texts }, data.tuning.levels.evolution_at);
    let look = |id: Id<Weapon>| data.weapons[id].look.clone();
    let icon = |id, evolved| Icon::Weapon { look: look(id), evolved };
    let recipe = |held: &HeldWeapon| {
        let evolution = &data.weapons[held.id].evolution;
        let text = words.evolution_recipe(held.id);
        let met = held.evolved
            || (held.level >= level && player.build.perks.contains(&evolution.with.id()));
        let object = format!("perk_{}", data.perks[evolution.with.id()].id);
        let icons = [icon(held.id, false), Icon::Picture(object), icon(held.id, true)];
        (icons, if met { Line::judged(text, true) } else { Line::plain(text) })
    };
    let unions = data.unions.iter().filter_map(|(id, union)| {
        let pair = [union.of.0.id(), union.of.1.id()];
        let icons = [icon(pair[0], false), icon(pair[1], false), Icon::Union(pair.map(look))];
        Some((icons, words.union_recipe(id, player)?))
    });
    player.build.weapons.iter().map(recipe).chain(unions).collect()
}

impl Words<'_> {
    pub(super) fn title(&self, held: &HeldWeapon) -> String {
        let weapon = &self.data.weapons[held.id];
        match held.union {
            Some(union) => self.name("union", &self.data.unions[union].id),
            None if held.evolved => self.name("evolution", &weapon.evolution.id),
            None => self.name("weapon", &weapon.id),
        }
    }

    pub(super) fn evolution_recipe(&self, id: Id<Weapon>) -> String {
        let (weapon, level) = (&self.data.weapons[id], self.data.tuning.levels.evolution_at);
        let figures = [
            ("weapon", self.name("weapon", &weapon.id)),
            ("level", level.to_string()),
            ("object", self.name("perk", &self.data.perks[weapon.evolution.with.id()].id)),
            ("evolution", self.name("evolution", &weapon.evolution.id)),
        ];
        self.say("recipe", &figures)
    }

    pub(super) fn recipe_of_union(&self, id: Id<Union>) -> String {
        let (union, level) = (&self.data.unions[id], self.data.tuning.levels.evolution_at);
        let [first, second] = [&union.of.0, &union.of.1]
            .map(|link| self.name("weapon", &self.data.weapons[link.id()].id));
        let name = self.name("union", &union.id);
        let figures =
            [("first", first), ("second", second), ("level", level.to_string()), ("union", name)];
        self.say("recipe-union", &figures)
    }

    /// For a player who holds either weapon by itself.
    fn union_recipe(&self, id: Id<Union>, player: &Player) -> Option<Line> {
        let (union, level) = (&self.data.unions[id], self.data.tuning.levels.evolution_at);
        let pair = [union.of.0.id(), union.of.1.id()];
        let held =
            pair.map(|id| player.build.weapons.iter().find(|it| it.id == id && it.union.is_none()));
        let line = Line::plain(self.recipe_of_union(id));
        let met = held.iter().all(|held| held.is_some_and(|held| held.level >= level));
        held.iter()
            .any(Option::is_some)
            .then(|| if met { Line::judged(line.text, true) } else { line })
    }

    fn union_card(&self, id: Id<Union>, before: &Player, after: &Player) -> Entry {
        let union = &self.data.unions[id];
        let pair = [union.of.0.id(), union.of.1.id()];
        let second = self.name("weapon", &self.data.weapons[pair[1]].id);
        let mut lines = vec![Line::plain(self.say("union-frees", &[("weapon", second)]))];
        lines.extend(self.traits(&union.changes, &union.effects));
        let kept =
            [before, after].map(|player| player.build.weapons.iter().find(|it| it.id == pair[0]));
        if let [Some(old), Some(new)] = kept {
            lines.extend(self.number_changes(&old.armed, &new.armed));
        }
        Entry {
            title: self.name("union", &union.id),
            kind: self.texts.get("kind-union"),
            icon: Icon::Union(pair.map(|id| self.data.weapons[id].look.clone())),
            rarity: Some(Rarity::Legendary),
            lines,
        }
    }

    fn weapon(&self, held: &HeldWeapon) -> Entry {
        let armed = &held.armed;
        let mut figures =
            [Number::Damage, Number::Period].map(|number| self.number(number, armed[number]));
        if armed[Number::Count] >= 2.0 {
            figures[0] = format!("{} × {}", armed[Number::Count] as u8, figures[0]);
        }
        let [damage, period] = figures;
        let tags: Vec<_> = armed.tags.iter().map(|tag| self.name("tag", tag.key())).collect();
        let lines = [
            self.texts.get(&format!("weapon-{}-about", self.data.weapons[held.id].id)),
            self.say("weapon-figures", &[("damage", damage), ("period", period)]),
            tags.join(" · "),
        ];
        Entry {
            title: self.title(held),
            kind: format!("{} {}", self.texts.get("weapon-level"), held.level),
            icon: weapon_icon(self.data, held),
            rarity: None,
            lines: lines.map(Line::plain).to_vec(),
        }
    }

    pub(super) fn traits(&self, changes: &[Change], effects: &Effects) -> Vec<Line> {
        let lines = changes.iter().filter_map(|&change| self.change(change, changes));
        lines.chain(effects.iter().map(|effect| self.effect(effect))).collect()
    }

    fn number_changes(&self, before: &Armed, after: &Armed) -> Vec<Line> {
        let used = Number::ALL.into_iter().filter(|&number| after.behaviour.uses(number));
        let lines = used.filter_map(|number| {
            let (old, new) =
                (self.number(number, before[number]), self.number(number, after[number]));
            let good = (after[number] > before[number]) != (number == Number::Period);
            let line = Line::judged(self.name("number", number.key()), good);
            (old != new).then_some(Line { change: Some((old, new)), ..line })
        });
        lines.collect()
    }

    fn stat_change(&self, modifier: Modifier, before: &Player, after: &Player) -> Line {
        let figure = |player: &Player| match modifier {
            Modifier::Add(stat, _) | Modifier::Times(stat, _) => self.stat(player, stat),
            Modifier::Tagged(tag, _) => self.signed(player.stats.tagged(tag), true),
        };
        Line { change: Some((figure(before), figure(after))), ..self.modifier(modifier) }
    }

    fn piece_card(&self, offered: Piece, before: &Player, after: &Player) -> Entry {
        let mut entry = piece(self.data, offered, self.texts);
        if before.build.gear.contains(&offered) {
            return entry;
        }
        for (line, modifier) in entry.lines.iter_mut().zip(offered.modifiers(self.data)) {
            *line = self.stat_change(modifier, before, after);
        }
        let worn = self.data.perks[offered.id].slot.and_then(|slot| before.worn(slot, self.data));
        entry.lines.extend(worn.map(|worn| {
            let worn = piece(self.data, worn, self.texts).title;
            Line::judged(self.say("perk-replaces", &[("worn", worn)]), false)
        }));
        entry
    }

    fn perk_card(&self, id: Id<Perk>, before: &Player, after: &Player) -> Entry {
        let mut entry = perk(self.data, id, self.texts);
        if before.build.perks.contains(&id) {
            return entry;
        }
        for (line, &modifier) in entry.lines.iter_mut().zip(&self.data.perks[id].modifiers) {
            *line = self.stat_change(modifier, before, after);
        }
        let pairs = |held: &&HeldWeapon| {
            !held.evolved && self.data.weapons[held.id].evolution.with.id() == id
        };
        entry.lines.extend(before.build.weapons.iter().filter(pairs).map(|held| {
            Line::judged(self.say("perk-evolves", &[("weapon", self.title(held))]), true)
        }));
        entry
    }
}
