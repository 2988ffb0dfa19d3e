use shared::locale::{Lang, Texts};

use super::{DATA, game};
use crate::{
    data::{Loot, Rarity, StageEvent},
    state::{Affix, BodyType, Card, Objective, Seat, Secondary, SiteKind},
    text::{self, Tone},
};

fn texts(lang: Lang) -> Texts {
    Texts::new(&crate::LOCALES, lang)
}

#[test]
fn both_languages_have_the_same_keys() {
    assert_eq!(crate::LOCALES.faults(), Vec::<String>::new());
}

#[test]
fn everything_in_the_world_has_a_name() {
    let texts = texts(Lang::Es);
    let name = |kind: &str, id: &str| _ = texts.get(&format!("{kind}-{id}"));
    DATA.enemies.names().iter().for_each(|id| name("enemy", id));
    for id in DATA.biomes.names() {
        name("biome", &id);
        name("biome", &format!("{id}-about"));
    }
    for objective in Objective::ALL {
        name("objective", objective.key());
        name("objective", &format!("{}-hint", objective.key()));
    }
    Secondary::ALL.iter().for_each(|kind| name("secondary", kind.key()));
    SiteKind::ALL.iter().for_each(|kind| name("site", kind.key()));
    Loot::ALL.iter().for_each(|kind| name("loot", kind.key()));
    StageEvent::ALL.iter().for_each(|kind| name("omen", kind.key()));
    Affix::ALL.iter().for_each(|kind| name("affix", kind.key()));
    assert_eq!(text::danger(&DATA, 3, &texts).len(), 5);
    assert_eq!(texts.misses(), Vec::<String>::new());
}

#[test]
fn every_class_and_card_can_be_put_into_words() {
    for texts in Lang::ALL.map(texts) {
        let mut entries = Vec::new();
        for (id, class) in DATA.classes.iter() {
            entries.extend([
                text::class(&DATA, id, BodyType::Woman, &texts),
                text::ability(&DATA, id, &texts),
            ]);
            entries.extend(
                (0..class.specs.len() as u8).map(|place| text::spec(&DATA, id, place, &texts)),
            );
        }
        for (id, weapon) in DATA.weapons.iter() {
            let game = game(1, &format!("weapons={}", weapon.id));
            let overcharges = (0..weapon.overcharges.len() as u8)
                .map(|index| Card::Overcharge { slot: 0, index });
            let cards = overcharges.chain([Card::Weapon(id), Card::Evolution { slot: 0 }]);
            entries.extend(
                cards.map(|card| text::card(game.expedition().unwrap(), Seat::FIRST, card, &texts)),
            );
        }
        let game = game(1, "");
        let upgrades = DATA.upgrades.iter().map(|(id, _)| Card::Upgrade(id, Rarity::Rare));
        entries.extend(
            upgrades.map(|card| text::card(game.expedition().unwrap(), Seat::FIRST, card, &texts)),
        );
        entries.extend(DATA.perks.iter().map(|(id, _)| text::perk(&DATA, id, &texts)));
        entries.extend(DATA.mutators.iter().map(|(id, _)| text::mutator(&DATA, id, &texts)));
        assert_eq!(texts.misses(), Vec::<String>::new());
        assert_eq!(entries.iter().find(|entry| entry.lines.is_empty()), None);
    }
}

#[test]
fn a_card_shows_before_and_after() {
    let game = game(1, "class=campesino");
    let card = Card::Upgrade(DATA.upgrades.find("olfato_de_minero").unwrap(), Rarity::Common);
    let line =
        text::card(game.expedition().unwrap(), Seat::FIRST, card, &texts(Lang::En)).lines.remove(0);
    assert_eq!((line.text.as_str(), line.tone), ("Veins +15%", Tone::Good));
    assert_eq!(line.change, Some(("130%".to_owned(), "145%".to_owned())));
}
