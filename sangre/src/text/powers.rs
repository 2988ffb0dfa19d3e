//! Modifiers, effects and weapon changes in words.

use shared::locale::Value;

use super::{Line, Words, sentence};
use crate::data::{
    Action, Aim, Behaviour, Change, Condition, Effect, Effects, Modifier, Number, Status, Tag,
};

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
        let only = effect.only.map_or(String::new(), |only| format!(" {}", self.condition(only)));
        let text = format!("{when}{only}{limits}: {}", self.action(&effect.then));
        match effect.then {
            Action::Sacrifice(_) => Line::judged(text, false),
            _ => Line::plain(text),
        }
    }

    fn condition(&self, condition: Condition) -> String {
        match condition {
            Condition::Suffers(status) => self.name("if-suffers", status.key()),
            Condition::Elite => self.texts.get("if-elite"),
            Condition::With(element) => {
                self.say("if-with", &[("element", self.name("element", element.key()))])
            }
            Condition::LifeBelow(share) => {
                self.say("if-life-below", &[("share", self.percent(share))])
            }
            Condition::Still => self.texts.get("if-still"),
            Condition::Unshielded => self.texts.get("if-unshielded"),
            Condition::Moving => self.texts.get("if-moving"),
        }
    }

    /// What a change does besides moving numbers, which a card shows before and after.
    pub(super) fn change(&self, change: Change, all: &[Change]) -> Option<Line> {
        // An element's line gives the whole amount of its status.
        let is_of_element = |status| {
            all.iter().any(
                |it| matches!(it, Change::Element(element) if element.status() == Some(status)),
            )
        };
        let amount = |status| {
            let added = all.iter().filter_map(|&it| match it {
                Change::Inflict(of, amount) if of == status => Some(amount),
                _ => None,
            });
            self.data.tuning.statuses.of_element + added.sum::<f32>()
        };
        let text = match change {
            Change::Add(..) | Change::Times(..) => return None,
            Change::Inflict(status, _) if is_of_element(status) => return None,
            Change::Inflict(status, amount) => sentence(&self.inflicts(status, amount)),
            Change::Aim(aim) => self.aim(aim),
            Change::Becomes(behaviour) => self.behaviour(behaviour),
            Change::Element(element) => {
                let turns =
                    self.say("change-element", &[("element", self.name("element", element.key()))]);
                let status = element.status().map(|status| self.inflicts(status, amount(status)));
                status.map_or(turns.clone(), |status| format!("{turns}: {status}"))
            }
        };
        Some(Line::judged(text, true))
    }

    fn inflicts(&self, status: Status, amount: f32) -> String {
        let key = match status {
            Status::Burn | Status::Poison | Status::Bleed => "inflicts-share",
            Status::Cold | Status::Curse => "inflicts-charges",
            Status::Stun | Status::Fear | Status::Charm | Status::Mark => "inflicts-seconds",
        };
        let verb = ("verb", self.name("inflicts", status.key()));
        self.say(key, &[verb, ("share", self.percent(amount)), ("amount", self.figure(amount))])
    }

    pub(super) fn aim(&self, aim: Aim) -> String {
        self.texts.get(match aim {
            Aim::Nearest => "aim-nearest",
            Aim::Facing => "aim-facing",
            Aim::Crowd => "aim-crowd",
            Aim::Vein => "aim-vein",
            Aim::Strongest => "aim-strongest",
            Aim::Random => "aim-random",
            Aim::Behind => "aim-behind",
            Aim::Turning => "aim-turning",
            Aim::Feet => "aim-feet",
            Aim::Standing => "aim-standing",
        })
    }

    fn behaviour(&self, behaviour: Behaviour) -> String {
        self.texts.get(match behaviour {
            Behaviour::Sweep | Behaviour::Spray => "becomes-fan",
            Behaviour::Thrust => "becomes-thrust",
            Behaviour::Aura => "becomes-aura",
            Behaviour::Chain => "becomes-chain",
            Behaviour::Shot(_) => "becomes-shot",
            Behaviour::Boomerang(_) => "becomes-boomerang",
            Behaviour::Lob(_) => "becomes-lob",
            Behaviour::Orbit(_) => "becomes-orbit",
            Behaviour::Trap(_) => "becomes-trap",
            Behaviour::Slam | Behaviour::Smite | Behaviour::Fall(_) => "becomes-fall",
            Behaviour::Cloud => "becomes-cloud",
            Behaviour::Dive(_) | Behaviour::Summon => "becomes-dive",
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
            Number::Homing => format!("{}°/s", self.figure(value)),
            Number::Damage => self.figure((value * 10.0).round() / 10.0),
            Number::Count
            | Number::Pierce
            | Number::Bounces
            | Number::Ricochets
            | Number::Speed
            | Number::Knockback
            | Number::Digs => self.figure(value),
        }
    }
}
