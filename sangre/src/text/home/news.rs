//! What an expedition has earned.

use super::{entry, place, quest};
use shared::locale::Texts;

use super::{achievement, counted, goals, sector, weapon};
use crate::{
    data::{Biome, Class, Id},
    game::Game,
    meta::{News, Reward},
    state::Quest,
    text::{Entry, Line, Words, mode, perk, piece, sentence},
};

/// Each entry's kind says what sort of news it is, and its title what was earned.
pub fn news(game: &Game, reward: &Reward, texts: &Texts) -> Vec<Entry> {
    reward.news.iter().map(|&news| told(game, news, texts)).collect()
}

fn told(game: &Game, news: News, texts: &Texts) -> Entry {
    let (words, data) = (Words::of(game, texts), game.data());
    let renamed = |kind: &str, entry: Entry| Entry { kind: texts.get(kind), ..entry };
    let plain = |title, kind: &str, picture: &str| {
        entry(title, texts.get(kind), picture.to_owned(), Vec::new())
    };
    let biome_picture = |id: Id<Biome>| format!("biome_{}", data.biomes[id].id);
    let class_picture = |id: Id<Class>| format!("class_{}", data.classes[id].id);
    let paid = |quest| vec![Line::judged(words.pay(game.home().pay(quest)), true)];
    match news {
        News::Quest(won @ Quest::Anomaly(_)) => renamed("news-quest", quest(game, won, texts)),
        News::Quest(won) => {
            Entry { lines: paid(won), ..renamed("news-quest", quest(game, won, texts)) }
        }
        News::Goal(id, goal) => Entry {
            title: goals(game, id, texts)[usize::from(goal)].text.clone(),
            lines: paid(Quest::Place(id)),
            ..renamed("news-goal", place(game, id, texts))
        },
        News::Record(stage) => plain(
            counted(texts, "news-endless", &[("stage", stage.into())]),
            "news-record",
            "mode_endless",
        ),
        News::Sector(id) => renamed("news-sector", sector(game, id, texts)),
        News::Class(id) => plain(words.class_name(id), "news-class", &class_picture(id)),
        News::Biome(id) => plain(words.biome_name(id), "news-biome", &biome_picture(id)),
        News::Danger(id, danger) => {
            plain(words.whereabouts(id, danger), "news-danger", &biome_picture(id))
        }
        News::Mode(opened) => renamed("news-mode", mode(data, opened, texts)),
        News::Mastery(id, level) => {
            let boons = words.boons(id, level);
            let lines = boons.iter().map(|boon| Line::judged(sentence(boon), true)).collect();
            let title = counted(texts, "news-mastery", &[("level", level.into())]);
            entry(title, words.class_name(id), class_picture(id), lines)
        }
        News::Weapon(id) => renamed("news-weapon", weapon(game, id, texts)),
        News::Relic(id) => renamed("news-relic", perk(data, id, texts)),
        News::Piece(offered) => renamed("news-piece", piece(data, offered, texts)),
        News::Achievement(id) => achievement(game, id, texts),
        News::PieceLevel(level) => plain(
            counted(texts, "news-piece-level", &[("level", level.into())]),
            "news-well",
            "menu_well",
        ),
        News::Trophy(place) => {
            plain(texts.get(&format!("trophy-{}", place + 1)), "news-trophy", "menu_achievements")
        }
    }
}
