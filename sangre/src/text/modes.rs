//! Modes, twists, anomalies and sigils in words.

use shared::locale::Texts;

use super::{Entry, Icon, Line, Words};
use crate::{
    data::{Anomaly, Data, Id, Mode, Sigil, Twist},
    state::Variant,
};

pub fn sigil(data: &Data, sigil: Sigil, texts: &Texts) -> Entry {
    let (row, words) = (data.sigil(sigil), Words { data, texts });
    let reach = match sigil {
        Sigil::Cartographer => data.tuning.sight.explored,
        Sigil::Compass
        | Sigil::Dowser
        | Sigil::CrowEye
        | Sigil::ColdBlood
        | Sigil::GraveMagnet
        | Sigil::LastCandle
        | Sigil::ShadowStep => row.reach,
    };
    let figures = [
        ("cost", words.percent(row.cost)),
        ("seconds", words.figure(row.seconds)),
        ("reach", words.figure(reach)),
        ("cooldown", words.figure(row.cooldown)),
    ];
    let mut lines = vec![Line::plain(words.say(&format!("sigil-{}-about", sigil.key()), &figures))];
    if sigil.is_active() && row.cost > 0.0 {
        lines.push(Line::judged(words.say("sigil-cost", &figures), false));
    }
    Entry {
        title: words.name("sigil", sigil.key()),
        kind: words.say(if sigil.is_active() { "sigil-active" } else { "sigil-passive" }, &figures),
        icon: Icon::Picture(format!("sigil_{}", sigil.key())),
        rarity: None,
        lines,
    }
}

pub fn mode(data: &Data, mode: Mode, texts: &Texts) -> Entry {
    let words = Words { data, texts };
    let stages = Variant::default().last_stage(mode, data).unwrap_or(data.tuning.bar.stages);
    let about = words.say(&format!("mode-{}-about", mode.key()), &[("stages", stages.to_string())]);
    Entry {
        title: words.name("mode", mode.key()),
        kind: texts.get("mode-kind"),
        icon: Icon::Picture(format!("mode_{}", mode.key())),
        rarity: None,
        lines: vec![Line::plain(about)],
    }
}

pub fn anomaly(data: &Data, id: Id<Anomaly>, texts: &Texts) -> Entry {
    let (anomaly, words) = (&data.anomalies[id], Words { data, texts });
    let mut lines = vec![Line::plain(texts.get(&format!("anomaly-{}-about", anomaly.id)))];
    lines.extend(anomaly.stages.map(|stages| words.stages(stages)));
    lines.extend(anomaly.twists.iter().map(|&twist| Line::plain(words.twist(twist))));
    lines.extend(words.powers(&anomaly.modifiers, &anomaly.effects));
    Entry {
        title: words.name("anomaly", &anomaly.id),
        kind: texts.get("anomaly-kind"),
        icon: Icon::Picture(format!("anomaly_{}", anomaly.id)),
        rarity: None,
        lines,
    }
}

/// What they change about a standard expedition.
pub fn twists(data: &Data, twists: &Variant, texts: &Texts) -> Vec<Line> {
    let (words, trials) = (Words { data, texts }, &data.modes.trials);
    let own = twists.stages.is_some() || twists.only_weapon.is_some();
    let stages = twists.last_stage(Mode::Standard, data).filter(|_| own);
    let weapon = twists.only_weapon.map(|id| {
        let figures = [
            ("weapon", words.name("weapon", &data.weapons[id].id)),
            ("level", trials.weapon_level.to_string()),
            ("change", words.signed(trials.weapon_damage, true)),
        ];
        Line::plain(words.say("twists-weapon", &figures))
    });
    let unhealing = twists.no_healing.then(|| Line::judged(texts.get("twists-no-healing"), false));
    let anomalous = twists.anomaly.into_iter().flat_map(|id| anomaly(data, id, texts).lines);
    let stages = stages.map(|stages| words.stages(stages));
    stages.into_iter().chain(weapon).chain(unhealing).chain(anomalous).collect()
}

impl Words<'_> {
    pub(super) fn twist(&self, (twist, amount): (Twist, f32)) -> String {
        let figures = [
            ("change", self.signed(amount, true)),
            ("share", self.percent(amount)),
            ("amount", self.figure(amount)),
        ];
        self.say(&format!("twist-{}", twist.key()), &figures)
    }

    fn stages(&self, stages: u8) -> Line {
        let every = self.data.tuning.bar.stages;
        let key = if stages > every { "twists-stages-bosses" } else { "twists-stages" };
        Line::plain(self.say(key, &[("stages", stages.to_string()), ("every", every.to_string())]))
    }
}
