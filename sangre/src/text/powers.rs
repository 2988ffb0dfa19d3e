//! Modifiers, effects and weapon changes in words.

use super::*;

impl Words<'_> {
    pub(super) fn powers(&self, modifiers: &[Modifier], effects: &Effects) -> Vec<Line> {
        let modifiers = modifiers.iter().map(|&modifier| self.modifier(modifier));
        modifiers.chain(effects.iter().map(|effect| self.effect(effect))).collect()
    }

    pub(super) fn modifier(&self, modifier: Modifier) -> Line {
        let (change, is_share) = match modifier {
            Modifier::Add(stat, amount) => (amount, stat.is_share()),
            Modifier::Times(_, factor) => (factor - 1.0, true),
            Modifier::Tagged(_, amount) => (amount, true),
        };
        Line::judged(
            format!("{} {}", self.subject(modifier), self.signed(change, is_share)),
            change > 0.0,
        )
    }

    /// What a modifier changes.
    pub(super) fn subject(&self, modifier: Modifier) -> String {
        match modifier {
            Modifier::Add(stat, _) | Modifier::Times(stat, _) => self.name("stat", stat.key()),
            Modifier::Tagged(tag, _) => {
                self.say("tagged-damage", &[("tag", self.name("tag", tag.key()))])
            }
        }
    }

    pub(super) fn effect(&self, effect: &Effect) -> Line {
        let count = [("count", Value::from(effect.every as u32))];
        let mut limits = Vec::new();
        if effect.chance < 1.0 {
            limits.push(self.percent(effect.chance));
        }
        if effect.rest >= 1.0 {
            limits.push(self.say("effect-rest", &[("seconds", self.figure(effect.rest))]));
        }
        let limits =
            if limits.is_empty() { String::new() } else { format!(" ({})", limits.join(", ")) };
        let when = self.texts.with(&format!("when-{}", effect.on.key()), &count);
        Line::plain(format!("{when}{limits}: {}", self.action(&effect.then)))
    }

    pub(super) fn action(&self, action: &Action) -> String {
        let area = |key, radius, power, more: &[(&str, String)]| {
            self.say(
                key,
                &[&[("radius", self.figure(radius)), ("power", self.percent(power))], more]
                    .concat(),
            )
        };
        let of = |element: Element| ("element", self.name("element", element.key()));
        let lasting = |seconds| ("seconds", self.figure(seconds));
        match *action {
            Action::Heal(life) => self.say("do-heal", &[("life", self.figure(life))]),
            Action::Shield(hits) => self.texts.with("do-shield", &[("count", hits.into())]),
            Action::Buff { ref modifiers, seconds, radius } => {
                let changes: Vec<_> =
                    modifiers.iter().map(|&modifier| self.modifier(modifier).text).collect();
                let changes = ("changes", changes.join(", ").to_lowercase());
                let key = if radius > 0.0 { "do-buff-near" } else { "do-buff" };
                self.say(key, &[changes, lasting(seconds), ("radius", self.figure(radius))])
            }
            Action::Blast { radius, power, element, inflicts, digs, .. } => {
                let status = inflicts.map(|(status, _)| self.name("inflicts", status.key()));
                let extras = status.into_iter().chain(digs.then(|| self.texts.get("do-dig")));
                extras.fold(area("do-blast", radius, power, &[of(element)]), |text, extra| {
                    format!("{text}; {extra}")
                })
            }
            Action::Reap { radius, power, .. } => area("do-reap", radius, power, &[]),
            Action::Pull { radius, power, stun } => {
                area("do-pull", radius, power, &[lasting(stun)])
            }
            Action::Pool { radius, power, seconds, element } => {
                area("do-pool", radius, power, &[of(element), lasting(seconds)])
            }
            Action::Shards { count, power, .. } => {
                area("do-shards", 0.0, power, &[("count", count.to_string())])
            }
            Action::Chain { jumps, power, .. } => {
                area("do-chain", 0.0, power, &[("count", jumps.to_string())])
            }
            Action::Execute(share) => self.say("do-execute", &[("share", self.percent(share))]),
            Action::Summon { ref ally, most } => {
                let ally = self.name("ally", &self.data.allies[ally.id()].id);
                self.say("do-summon", &[("ally", ally), ("most", most.to_string())])
            }
            Action::Drop(Loot::Wheat, life) => self.say("do-wheat", &[("life", self.figure(life))]),
            Action::Drop(loot, amount) => {
                let loot = self.name("loot", loot.key()).to_lowercase();
                self.say("do-drop", &[("loot", loot), ("amount", self.figure(amount))])
            }
        }
    }

    /// What a change does besides moving numbers, which a card shows before and after.
    pub(super) fn change(&self, change: Change) -> Option<Line> {
        let text = match change {
            Change::Add(..) | Change::Times(..) => return None,
            Change::Inflict(status, _) => sentence(&self.name("inflicts", status.key())),
            Change::Aim(aim) => self.aim(aim),
            Change::Element(element) => {
                let turns =
                    self.say("change-element", &[("element", self.name("element", element.key()))]);
                let status = element.status().map(|status| self.name("inflicts", status.key()));
                status.map_or(turns.clone(), |status| format!("{turns}: {status}"))
            }
        };
        Some(Line::judged(text, true))
    }

    pub(super) fn aim(&self, aim: Aim) -> String {
        self.texts.get(match aim {
            Aim::Nearest => "aim-nearest",
            Aim::Facing => "aim-facing",
            Aim::Crowd => "aim-crowd",
            Aim::Vein => "aim-vein",
            Aim::Strongest => "aim-strongest",
        })
    }

    /// What a cursed overcharge does that its own weapon's numbers do not show.
    pub(super) fn curse(&self, tag: Tag) -> Option<Line> {
        let curses = &self.data.tuning.curses;
        let others = |factor: f32| {
            Line::judged(
                self.say("curse-others", &[("change", self.signed(factor - 1.0, true))]),
                factor > 1.0,
            )
        };
        match tag {
            Tag::TwoHanded => Some(Line::judged(self.texts.get("curse-backwards"), true)),
            Tag::Sidearm => Some(others(curses.sidearm_others)),
            Tag::Favourite => Some(others(curses.favourite_others)),
            _ => None,
        }
    }

    pub(super) fn number(&self, number: Number, value: f32) -> String {
        match number {
            Number::Critical | Number::EliteDamage => self.percent(value),
            Number::Period | Number::Seconds => format!("{}\u{a0}s", self.figure(value)),
            Number::Reach | Number::Size => {
                format!("{}\u{a0}m", self.figure((value * 10.0).round() / 10.0))
            }
            Number::Arc => format!("{}°", self.figure(value.min(360.0))),
            Number::Damage => self.figure((value * 10.0).round() / 10.0),
            _ => self.figure(value),
        }
    }
}
