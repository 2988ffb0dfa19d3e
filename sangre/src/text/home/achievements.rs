//! Achievements, relic milestones and lifetime figures.

use shared::locale::Texts;

use super::{counted, entry};
use crate::{
    data::{Achievement, Data, Feat, Id, Merit, Milestone, Pay, Perk},
    game::Game,
    text::{Entry, Line, Words, perk},
};

/// Its first line is what it asks, and its second what it gives.
pub fn achievement(game: &Game, id: Id<Achievement>, texts: &Texts) -> Entry {
    let (words, row) = (Words::of(game, texts), &game.data().home.achievements[id]);
    let opens = match (&row.asks, &row.prize) {
        (Merit::Class(class), _) => Some(words.class_name(class.id())),
        (_, prize) => prize.as_ref().map(|weapon| words.weapon_name(weapon.id())),
    };
    let mut gifts = vec![words.pay(Pay { ash: row.ash, points: 0 })];
    gifts.extend(opens.map(|name| words.say("home-opens", &[("name", name)])));
    let lines = vec![Line::plain(words.merit(&row.asks)), Line::judged(gifts.join(" · "), true)];
    let title = words.name("achievement", &row.id);
    entry(title, texts.get("home-achievement"), format!("achievement_{}", row.id), lines)
}

/// Its first line is its milestone, and the rest what it does.
pub fn relic(game: &Game, id: Id<Perk>, texts: &Texts) -> Entry {
    let mut entry = perk(game.data(), id, texts);
    if let Some(milestone) = game.data().perks[id].earned_by {
        entry.lines.insert(0, Line::plain(task(milestone, game.data(), texts)));
    }
    entry
}

/// Each with its name.
pub fn figures(game: &Game, texts: &Texts) -> Vec<(String, String)> {
    let progress = game.progress();
    let figures = [
        ("expeditions", progress.expeditions),
        ("wins", progress.wins),
        ("extractions", progress.feat(Feat::Extractions)),
        ("kills", progress.lifetime.kills),
        ("elites", progress.lifetime.elites),
        ("walls", progress.lifetime.walls),
        ("minerals", progress.lifetime.minerals),
        ("gold-spent", progress.lifetime.gold_spent),
        ("projectiles", progress.lifetime.projectiles),
        ("level", progress.feat(Feat::Level)),
        ("blow", progress.feat(Feat::Blow)),
        ("endless", progress.records.endless.into()),
        ("coins", progress.coins),
    ];
    figures
        .map(|(key, figure)| (texts.get(&format!("figure-{key}")), texts.lang().integer(figure)))
        .into()
}

pub(super) fn task(Milestone(feat, count): Milestone, data: &Data, texts: &Texts) -> String {
    let figures =
        [("count", count.into()), ("life", data.mechanics.thresholds.close_call_life.into())];
    let task = texts.with(&format!("feat-{}", feat.key()), &figures);
    task.replace(&count.to_string(), &texts.lang().integer(count))
}

impl Words<'_> {
    fn merit(&self, merit: &Merit) -> String {
        match *merit {
            Merit::Class(ref class) => {
                let milestone = self.data.classes[class.id()].earned_by;
                milestone
                    .map(|milestone| task(milestone, self.data, self.texts))
                    .unwrap_or_default()
            }
            Merit::Feat(feat, count) => task(Milestone(feat, count), self.data, self.texts),
            Merit::Biome(ref biome) => {
                let boss = &self.data.enemies[self.data.biomes[biome.id()].boss.id()];
                self.say("merit-biome", &[("boss", self.name("enemy", &boss.id))])
            }
            Merit::Mode(mode) => self.name("merit", mode.key()),
            Merit::Reach(measure, count) => {
                counted(self.texts, &format!("merit-{}", measure.key()), &[("count", count)])
            }
        }
    }
}
