//! Everything between expeditions, in both languages.

use shared::locale::{Lang, Texts};

use super::{DATA, NOW, Profile, piece};
use crate::{
    data::{Id, Mode, Rarity, Slot},
    meta::{
        Progress,
        home::reward::{News, Reward},
    },
    state::Quest,
    text::home as words,
};

fn texts(lang: Lang) -> Texts {
    Texts::new(&crate::LOCALES, lang)
}

fn all_news() -> Vec<News> {
    let mut news =
        vec![News::Record(9), News::PieceLevel(2), News::Piece(piece(Slot::Ring, Rarity::Epic))];
    news.extend([News::Weapon(Id::at(0)), News::Relic(Id::at(0)), News::Mode(Mode::Brood)]);
    news.extend((0..3).flat_map(|place| [News::Trophy(place), News::Goal(Id::at(0), place)]));
    news.extend(DATA.biomes.iter().flat_map(|(id, _)| [News::Biome(id), News::Danger(id, 2)]));
    news.extend(DATA.home.sectors.iter().map(|(id, _)| News::Sector(id)));
    news.extend(DATA.home.achievements.iter().map(|(id, _)| News::Achievement(id)));
    for (id, _) in DATA.classes.iter() {
        news.extend((1..=15).map(|level| News::Mastery(id, level)).chain([News::Class(id)]));
    }
    news
}

#[test]
fn all_of_it_can_be_put_into_words() {
    for (camp, lang) in
        [(Profile::new(), Lang::Es), (Profile::of(Progress::sample(&DATA, NOW)), Lang::En)]
    {
        let (texts, home, tables) = (texts(lang), camp.home(), &DATA.home);
        let contracts = camp.contracts().map(Quest::Contract).into();
        let places = tables.places.iter().map(|(id, _)| Quest::Place(id)).collect();
        let quests = [
            home.weapon_trials(),
            home.class_trials(),
            home.biome_trials(),
            home.anomalies(),
            contracts,
            places,
        ];
        let mut entries = Vec::new();
        for quest in quests.concat() {
            entries.push(words::quest(&camp, quest, &texts));
            assert_eq!(
                words::lock(&camp, &camp.quest(quest), &texts).is_none(),
                home.is_open(quest)
            );
        }
        entries.extend(tables.well.iter().map(|(id, _)| words::well_upgrade(&camp, id, &texts)));
        entries.extend(DATA.classes.iter().map(|(id, _)| words::mastery(&camp, id, &texts)));
        entries.extend(home.relic_milestones().iter().map(|it| words::relic(&camp, it.0, &texts)));
        assert_eq!(entries.iter().find(|entry| entry.lines.is_empty()), None);
        words::news(&camp, &Reward { news: all_news(), ..Reward::default() }, &texts);
        words::figures(&camp, &texts);
        tables.places.iter().for_each(|(id, _)| _ = words::goals(&camp, id, &texts));
        assert_eq!(texts.misses(), Vec::<String>::new());
    }
}

#[test]
fn each_scene_has_a_speaker_for_every_line_and_no_line_too_long_for_its_box() {
    for texts in Lang::ALL.map(texts) {
        for (id, story) in DATA.home.stories.iter() {
            let lines = words::story(&Profile::new(), id, &texts);
            words::story_title(&Profile::new(), id, &texts);
            assert!(!texts.has(&format!("scene-{}-{}", story.id, lines.len() + 1)), "{}", story.id);
            assert_eq!(lines.iter().find(|line| line.text.chars().count() > 190), None);
        }
        assert_eq!(texts.misses(), Vec::<String>::new());
    }
}

#[test]
fn milestones_and_goals_read_as_designed() {
    let (camp, texts) = (Profile::new(), texts(Lang::Es));
    let relics = camp.home().relic_milestones();
    let mut all: Vec<_> =
        relics.iter().map(|it| words::relic(&camp, it.0, &texts).lines.remove(0)).collect();
    assert_eq!(all.len(), 26);
    all.extend(DATA.home.places.iter().flat_map(|(id, _)| words::goals(&camp, id, &texts)));
    for designed in [
        "Vuelve a tirar 5 veces",
        "Llega a +75 % de velocidad de ataque",
        "Gasta 2 500 de oro en la Forja",
        "Excava 3 000 rocas",
        "Haz 1 337 de daño de un solo golpe",
        "Mata a un jefe con menos de 30 de vida",
        "Gana con la Bruja",
        "Trae 30 minerales",
        "Gana sin caer",
    ] {
        assert!(all.iter().any(|line| line.text.replace('\u{a0}', " ") == designed), "{designed}");
    }
}

#[test]
fn an_upgrade_shows_its_total_before_and_after() {
    let mut camp = Profile::new();
    camp.progress.well.insert("ojo_de_minero".to_owned(), 2);
    let entry =
        words::well_upgrade(&camp, DATA.home.well.find("ojo_de_minero").unwrap(), &texts(Lang::En));
    assert_eq!((entry.title.as_str(), entry.kind.as_str()), ("Miner’s Eye", "Level 2 of 5"));
    assert_eq!(entry.lines[0].change, Some(("+20%".to_owned(), "+30%".to_owned())));
}
