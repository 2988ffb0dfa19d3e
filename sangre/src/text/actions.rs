//! Actions in words.

use super::Words;
use crate::data::{Action, Element, Loot, Modifier};

type Placeholders = Vec<(&'static str, String)>;

impl Words<'_> {
    pub(super) fn action(&self, action: &Action) -> String {
        let (key, figures) = match *action {
            Action::Shield(hits) => return self.texts.with("do-shield", &[("count", hits.into())]),
            _ => self.boon(action).unwrap_or_else(|| self.assault(action)),
        };
        let extras = match *action {
            Action::Blast { inflicts, digs, .. } => (inflicts, digs),
            Action::Pulse { inflicts, .. } => (inflicts, false),
            _ => (None, false),
        };
        let status = extras.0.map(|(status, _)| self.name("inflicts", status.key()));
        let extras = status.into_iter().chain(extras.1.then(|| self.texts.get("do-dig")));
        extras.fold(self.say(key, &figures), |text, extra| format!("{text}; {extra}"))
    }

    /// The key and the figures of an action that is not aimed at enemies.
    fn boon(&self, action: &Action) -> Option<(&'static str, Placeholders)> {
        let one = |name, value| vec![(name, self.figure(value))];
        Some(match *action {
            Action::Heal(life) => ("do-heal", one("life", life)),
            Action::HealShare(share) => ("do-heal-share", vec![("share", self.percent(share))]),
            Action::Mend { life, radius } => {
                ("do-mend", [one("life", life), one("radius", radius)].concat())
            }
            Action::Sacrifice(life) => ("do-sacrifice", one("life", life)),
            Action::Vanish(seconds) => ("do-vanish", one("seconds", seconds)),
            Action::Gather(radius) => ("do-gather", one("radius", radius)),
            Action::Recharge(share) => ("do-recharge", vec![("share", self.percent(share))]),
            Action::Reload => ("do-reload", Vec::new()),
            Action::Grow(modifier) => ("do-grow", vec![self.changes(&[modifier])]),
            Action::Buff { ref modifiers, seconds, radius } => (
                if radius > 0.0 { "do-buff-near" } else { "do-buff" },
                [vec![self.changes(modifiers)], one("seconds", seconds), one("radius", radius)]
                    .concat(),
            ),
            Action::Summon { ref ally, most, count } => {
                let ally = &self.data.allies[ally.id()];
                let key = match (count, most) {
                    (2.., _) => "do-summon-many",
                    (_, 2..) => "do-summon",
                    _ => "do-summon-one",
                };
                let name =
                    self.texts.with(&format!("ally-{}", ally.id), &[("count", count.into())]);
                let deeds = ally.deeds.iter().map(|deed| format!("; {}", self.action(deed)));
                (key, vec![("ally", name), ("most", most.to_string()), ("deeds", deeds.collect())])
            }
            Action::Drop(Loot::Wheat, life) => ("do-wheat", one("life", life)),
            Action::Drop(Loot::Food, _) => ("do-food", Vec::new()),
            Action::Drop(loot, amount) => {
                let loot = ("loot", self.name("loot", loot.key()).to_lowercase());
                ("do-drop", vec![loot, ("amount", self.figure(amount))])
            }
            _ => return None,
        })
    }

    fn changes(&self, modifiers: &[Modifier]) -> (&'static str, String) {
        let changes: Vec<_> = modifiers.iter().map(|&it| self.modifier(it).text).collect();
        ("changes", changes.join(", ").to_lowercase())
    }

    /// The same for one that is.
    fn assault(&self, action: &Action) -> (&'static str, Placeholders) {
        let over = |radius| ("radius", self.figure(radius));
        let deals = |power| ("power", self.percent(power));
        let below = |share| ("share", self.percent(share));
        let lasting = |seconds| ("seconds", self.figure(seconds));
        let many = |count: u8| ("count", count.to_string());
        let of = |element: Element| ("element", self.name("element", element.key()));
        match *action {
            Action::Blast { radius, power, element, .. } => {
                ("do-blast", vec![over(radius), deals(power), of(element)])
            }
            Action::Pulse { radius, power, element, .. } => {
                ("do-pulse", vec![over(radius), deals(power), of(element)])
            }
            Action::Reap { radius, power, .. } => ("do-reap", vec![over(radius), deals(power)]),
            Action::Pull { radius, power, stun } => {
                ("do-pull", vec![over(radius), deals(power), lasting(stun)])
            }
            Action::Pool { power, seconds, element, .. } => {
                ("do-pool", vec![deals(power), of(element), lasting(seconds)])
            }
            Action::Shards { count, power, .. } => ("do-shards", vec![many(count), deals(power)]),
            Action::Chain { jumps, power, .. } => ("do-chain", vec![many(jumps), deals(power)]),
            Action::Execute(share) => ("do-execute", vec![below(share)]),
            Action::Cull { radius, share } => ("do-cull", vec![over(radius), below(share)]),
            Action::Afflict { status, amount, radius, most } => {
                let key = match most {
                    _ if radius <= 0.0 => "do-afflict",
                    Some(1) => "do-afflict-strongest",
                    Some(_) => "do-afflict-most",
                    None => "do-afflict-all",
                };
                let timed = !status.is_charged();
                let time = timed.then(|| format!(" {}", self.say("do-for", &[lasting(amount)])));
                let verb = ("verb", self.name("inflicts", status.key()));
                (
                    key,
                    vec![
                        verb,
                        over(radius),
                        many(most.unwrap_or(0)),
                        ("time", time.unwrap_or_default()),
                    ],
                )
            }
            Action::Beam { length, power, element, .. } => {
                ("do-beam", vec![over(length), deals(power), of(element)])
            }
            Action::Smite { count, power, element } => {
                let key = if count == 1 { "do-smite-one" } else { "do-smite" };
                (key, vec![many(count), deals(power), of(element)])
            }
            Action::Seekers { count, power, element, .. } => {
                let key = if count == 1 { "do-seeker" } else { "do-seekers" };
                (key, vec![many(count), deals(power), of(element)])
            }
            Action::Cluster { count, power, .. } => ("do-cluster", vec![many(count), deals(power)]),
            Action::Toss { power, ref elements, .. } => {
                let names: Vec<_> = elements.iter().map(|&element| of(element).1).collect();
                let or = format!(" {} ", self.texts.get("do-or"));
                ("do-toss", vec![deals(power), ("element", names.join(&or))])
            }
            Action::Snares { count, power, stun } => {
                let key = if count == 1 { "do-snare" } else { "do-snares" };
                (key, vec![many(count), deals(power), lasting(stun)])
            }
            Action::Charge { metres, power, .. } => ("do-charge", vec![over(metres), deals(power)]),
            Action::Grapple { reach, power } => ("do-grapple", vec![over(reach), deals(power)]),
            Action::Shield(_)
            | Action::Heal(_)
            | Action::HealShare(_)
            | Action::Mend { .. }
            | Action::Sacrifice(_)
            | Action::Vanish(_)
            | Action::Gather(_)
            | Action::Recharge(_)
            | Action::Reload
            | Action::Grow(_)
            | Action::Buff { .. }
            | Action::Summon { .. }
            | Action::Drop(..) => unreachable!("these are worded before this is called"),
        }
    }
}
