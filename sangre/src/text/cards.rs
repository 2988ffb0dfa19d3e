//! Cards and held weapons in words. "After" is a copy of the player that has taken the card.

use super::*;

pub fn card(expedition: &Expedition, seat: Seat, card: Card, texts: &Texts) -> Entry {
    let (data, before) = (expedition.data(), &expedition.players[seat]);
    let words = Words { data, texts };
    let mut after = before.clone();
    after.take(card, data);
    let of_weapon = |slot: u8, title: String, kind: String, lines: Vec<Line>| {
        let (old, new) = (&before.weapons[usize::from(slot)], &after.weapons[usize::from(slot)]);
        let lines = [lines, words.number_changes(&old.armed, &new.armed)].concat();
        Entry { title, kind, icon: words.icon(new), rarity: None, lines }
    };
    let weapon = |slot: u8| &before.weapons[usize::from(slot)];
    match card {
        Card::Upgrade(id, rarity) => Entry {
            title: words.name("upgrade", &data.upgrades[id].id),
            kind: words.name("rarity", rarity.key()),
            icon: Icon::Medal(data.upgrades[id].look, None),
            rarity: Some(rarity),
            lines: vec![words.stat_change(data.upgrade_modifier(id, rarity), before, &after)],
        },
        Card::Weapon(id) => {
            // A weapon just bought is still on the counter, and may be the fifth of this copy.
            let held = after.weapons.iter().find(|held| held.id == id).unwrap_or(&after.weapons[0]);
            Entry { kind: texts.get("kind-new-weapon"), ..words.weapon(held) }
        }
        Card::Training { slot, rarity, .. } => {
            let levels =
                [before, &after].map(|player| player.weapons[usize::from(slot)].level.to_string());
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
        Card::Perk(id) => words.perk_card(id, before, &after),
        Card::Gold(gold) => Entry {
            title: words.name("loot", Loot::Gold.key()),
            kind: texts.get("kind-loot"),
            icon: Icon::Medal(Glyph::Coin, None),
            rarity: None,
            lines: vec![Line::judged(format!("+{gold}"), true)],
        },
    }
}

/// A held weapon as it is now.
pub fn held(expedition: &Expedition, seat: Seat, slot: usize, texts: &Texts) -> Entry {
    let words = Words { data: expedition.data(), texts };
    let held = &expedition.players[seat].weapons[slot];
    let mut entry = words.weapon(held);
    let overcharges = held.overcharges(words.data).map(|taken| words.name("overcharge", &taken.id));
    entry.lines.extend(overcharges.map(|name| Line::judged(name, true)));
    entry
}

/// What each held weapon needs to evolve. A recipe whose parts are all there is good.
pub fn recipes(expedition: &Expedition, seat: Seat, texts: &Texts) -> Vec<Line> {
    let (data, player) = (expedition.data(), &expedition.players[seat]);
    let (words, level) = (Words { data, texts }, data.tuning.levels.evolution_at);
    let recipe = |held: &HeldWeapon| {
        let evolution = &data.weapons[held.id].evolution;
        let text = words.say(
            "recipe",
            &[
                ("weapon", words.name("weapon", &data.weapons[held.id].id)),
                ("level", level.to_string()),
                ("object", words.name("perk", &data.perks[evolution.with.id()].id)),
                ("evolution", words.name("evolution", &evolution.id)),
            ],
        );
        let met =
            held.evolved || (held.level >= level && player.perks.contains(&evolution.with.id()));
        if met { Line::judged(text, true) } else { Line::plain(text) }
    };
    player.weapons.iter().map(recipe).collect()
}

impl Words<'_> {
    fn title(&self, held: &HeldWeapon) -> String {
        let weapon = &self.data.weapons[held.id];
        if held.evolved {
            self.name("evolution", &weapon.evolution.id)
        } else {
            self.name("weapon", &weapon.id)
        }
    }

    fn icon(&self, held: &HeldWeapon) -> Icon {
        Icon::Weapon { look: self.data.weapons[held.id].look.clone(), evolved: held.evolved }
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
            icon: self.icon(held),
            rarity: None,
            lines: lines.map(Line::plain).to_vec(),
        }
    }

    fn traits(&self, changes: &[Change], effects: &Effects) -> Vec<Line> {
        // An element that brings a status has said so already.
        let said = |change: &&Change| {
            let brings = |other: &Change| matches!((other, change), (Change::Element(element), Change::Inflict(status, _)) if element.status() == Some(*status));
            changes.iter().any(brings)
        };
        let changes =
            changes.iter().filter(|change| !said(change)).filter_map(|&change| self.change(change));
        changes.chain(effects.iter().map(|effect| self.effect(effect))).collect()
    }

    fn number_changes(&self, before: &Armed, after: &Armed) -> Vec<Line> {
        let lines = Number::ALL.into_iter().filter_map(|number| {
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
            Modifier::Add(stat, _) | Modifier::Times(stat, _) => {
                amount(player.stats[stat], stat.is_share(), self.texts.lang())
            }
            Modifier::Tagged(tag, _) => self.signed(player.stats.tagged(tag), true),
        };
        Line { change: Some((figure(before), figure(after))), ..self.modifier(modifier) }
    }

    fn perk_card(&self, id: Id<Perk>, before: &Player, after: &Player) -> Entry {
        let mut entry = perk(self.data, id, self.texts);
        if before.perks.contains(&id) {
            return entry;
        }
        for (line, &modifier) in entry.lines.iter_mut().zip(&self.data.perks[id].modifiers) {
            *line = self.stat_change(modifier, before, after);
        }
        entry.lines.extend(before.worn_instead_of(id, self.data).map(|worn| {
            let worn = self.name("perk", &self.data.perks[worn].id);
            Line::judged(self.say("perk-replaces", &[("worn", worn)]), false)
        }));
        let pairs = |held: &&HeldWeapon| {
            !held.evolved && self.data.weapons[held.id].evolution.with.id() == id
        };
        entry.lines.extend(before.weapons.iter().filter(pairs).map(|held| {
            Line::judged(self.say("perk-evolves", &[("weapon", self.title(held))]), true)
        }));
        entry
    }
}
