//! Contracts, trials and anomalies, and why a plan is locked.

use super::{achievements::task, entry};
use shared::locale::Texts;

use super::{counted, place, well::weapon_lock};
use crate::{
    data::Link,
    game::Game,
    meta::{Count, Lock},
    state::{Contract, Plan, Quest},
    text::{Entry, Icon, Line, Words, anomaly, mode, twists},
};

/// Its lines are its rules, and then its prize or its cost. Mutators are left to their own entries.
pub fn quest(game: &Game, quest: Quest, texts: &Texts) -> Entry {
    let (words, data) = (Words::of(game, texts), game.data());
    let plan = game.plan_for(quest, game.plan());
    let trial = |title: String, kind: &str, picture: String| {
        let danger = counted(texts, "home-danger", &[("danger", plan.danger.into())]);
        let kind = format!("{} · {danger}", texts.get(kind));
        entry(title, kind, picture, twists(data, &plan.variant, texts))
    };
    let mut entry = match quest {
        Quest::Free => return mode(data, plan.mode, texts),
        Quest::Place(id) => return place(game, id, texts),
        Quest::Contract(Contract { term, .. }) => {
            let kind = words.whereabouts(plan.biome, plan.danger);
            entry(
                words.name("quest", term.key()),
                kind,
                format!("contract_{}", term.key()),
                Vec::new(),
            )
        }
        Quest::WeaponTrial(id) => {
            let mut entry = trial(words.weapon_name(id), "quest-weapon", String::new());
            let share = words.signed(data.modes.kit.honed, true);
            entry.icon = Icon::Weapon { look: data.weapons[id].look.clone(), evolved: false };
            entry.lines.push(Line::judged(words.say("home-honed", &[("share", share)]), true));
            entry
        }
        Quest::ClassTrial(id) => {
            trial(words.class_name(id), "quest-class", format!("class_{}", data.classes[id].id))
        }
        Quest::BiomeTrial(id) => {
            trial(words.biome_name(id), "quest-biome", format!("biome_{}", data.biomes[id].id))
        }
        Quest::Anomaly(id) => anomaly(data, id, texts),
    };
    entry.lines.push(terms(game, quest, texts));
    entry
}

fn terms(game: &Game, quest: Quest, texts: &Texts) -> Line {
    let (words, home, challenges) =
        (Words::of(game, texts), game.home(), &game.data().home.challenges);
    match quest {
        Quest::Anomaly(_) => {
            let factor = words.figure(challenges.anomaly_ash);
            let figures = [("points", challenges.anomaly_points.into()), ("factor", factor.into())];
            Line::plain(texts.with("home-anomaly", &figures))
        }
        _ if home.has_won(quest) => Line::plain(texts.get("home-paid")),
        Quest::Free
        | Quest::Place(_)
        | Quest::Contract(_)
        | Quest::WeaponTrial(_)
        | Quest::ClassTrial(_)
        | Quest::BiomeTrial(_) => {
            Line::judged(words.say("home-pays", &[("pay", words.pay(home.pay(quest)))]), true)
        }
    }
}

/// What this profile must do before it can lead a plan, if anything.
pub fn lock(game: &Game, plan: &Plan, texts: &Texts) -> Option<String> {
    let (words, home, data) = (Words::of(game, texts), game.home(), game.data());
    Some(match game.lock(plan)? {
        Lock::Class(id) => {
            let milestone = data.classes[id].earned_by?;
            let (task, Count { done, needed }) =
                (task(milestone, data, texts), home.milestone(milestone));
            texts.with(
                "locked-class",
                &[("task", task.into()), ("done", done.into()), ("count", needed.into())],
            )
        }
        Lock::Spec(level) => counted(texts, "locked-spec", &[("level", level.into())]),
        Lock::Biome(id) => {
            let unwon =
                data.biomes[id].after.iter().map(Link::id).filter(|&it| home.danger_won(it) == 0);
            let names: Vec<_> = unwon.map(|biome| words.biome_name(biome)).collect();
            words.say("locked-biome", &[("biomes", names.join(", "))])
        }
        Lock::Danger(danger) => counted(texts, "locked-danger", &[("danger", danger.into())]),
        Lock::Mode => texts.get("locked-mode"),
        Lock::Place(id) => {
            let sector = data.home.places[id].sector.id();
            match home.gate_before(sector).filter(|_| !home.is_sector_open(sector)) {
                Some(gate) => words.say(
                    "locked-sector",
                    &[("gate", words.name("place", &data.home.places[gate].id))],
                ),
                None => texts.get("locked-gate"),
            }
        }
        Lock::Weapon(id) => weapon_lock(game, id, texts),
        Lock::Points => texts.get("locked-points"),
    })
}
