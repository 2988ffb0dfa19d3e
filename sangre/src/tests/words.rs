use shared::locale::{Lang, Texts};

use super::{DATA, game};
use crate::{
    data::{Loot, Modifier, Rarity, StageEvent, Stat, Tag},
    state::{Affix, BodyType, Card, Objective, Seat, Secondary, SiteKind},
    text::{self, Keyword, Tone},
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
    assert_eq!(line.change, Some(("+30%".to_owned(), "+45%".to_owned())));
}

#[test]
fn every_keyword_and_codex_entry_can_be_put_into_words() {
    for texts in Lang::ALL.map(texts) {
        let mut entries: Vec<_> = Keyword::all().map(|it| it.entry(&DATA, &texts)).collect();
        entries.extend(DATA.enemies.iter().map(|it| text::codex::enemy(&DATA, it.0, &texts)));
        entries.extend(DATA.weapons.iter().map(|it| text::codex::evolution(&DATA, it.0, &texts)));
        entries.extend(DATA.unions.iter().map(|it| text::codex::union(&DATA, it.0, &texts)));
        let lines = entries.iter().flat_map(|entry| &entry.lines);
        assert_eq!(lines.into_iter().find(|line| line.text.contains(['{', '$'])), None);
        assert_eq!(texts.misses(), Vec::<String>::new());
    }
}

fn lines_of(card: Card, weapons: &str, lang: Lang) -> (Vec<String>, Vec<String>) {
    let (game, texts) = (game(1, &format!("weapons={weapons}")), texts(lang));
    let entry = text::card(game.expedition().unwrap(), Seat::FIRST, card, &texts);
    let help = text::keyword_help(&DATA, &entry, &texts);
    [entry.lines, help].map(|lines| lines.into_iter().map(|it| it.text).collect()).into()
}

fn upgrade(is_wanted: impl Fn(Modifier) -> bool) -> Card {
    let found = DATA.upgrades.iter().find(|(id, it)| {
        it.only.is_none() && is_wanted(DATA.upgrade_modifier(*id, Rarity::Common))
    });
    Card::Upgrade(found.unwrap().0, Rarity::Common)
}

#[test]
fn a_card_names_the_held_weapons_that_gain() {
    let melee = upgrade(|it| matches!(it, Modifier::Tagged(Tag::Melee, _)));
    let damage = upgrade(|it| matches!(it, Modifier::Add(Stat::Damage, _)));
    for (card, weapons, advice) in [
        (melee, "espada_larga,arco", "Improves: Longsword"),
        (melee, "arco", "Improves none of your weapons"),
        (damage, "espada_larga,arco", "Improves all your weapons"),
    ] {
        assert_eq!(lines_of(card, weapons, Lang::En).0.last().unwrap(), advice);
    }
}

#[test]
fn a_new_weapon_says_what_it_evolves_and_joins_with() {
    let (texts, (_, union)) = (texts(Lang::En), DATA.unions.iter().next().unwrap());
    let [held, new] = [&union.of.0, &union.of.1].map(|it| &DATA.weapons[it.id()]);
    let (lines, _) = lines_of(Card::Weapon(union.of.1.id()), &held.id, Lang::En);
    let object = texts.get(&format!("perk-{}", DATA.perks[new.evolution.with.id()].id));
    assert!(lines.contains(&format!("Evolves with: {object}")), "{lines:?}");
    assert!(lines.last().unwrap().ends_with(&texts.get(&format!("weapon-{}", held.id))));
}

#[test]
fn the_help_on_a_card_explains_its_stats_statuses_and_shares_of_damage() {
    let armour = upgrade(|it| matches!(it, Modifier::Add(Stat::Armour, _)));
    assert!(lines_of(armour, "arco", Lang::Es).1[0].starts_with("Armadura: Cada punto"));
    for (lang, share, burning) in
        [(Lang::En, "% damage:", "Burning:"), (Lang::Es, "% de daño:", "Quemadura:")]
    {
        let mut seen = [0, 0];
        for weapon in DATA.weapons.rows().iter().step_by(4) {
            for index in 0..weapon.overcharges.len() as u8 {
                let (lines, help) = lines_of(Card::Overcharge { slot: 0, index }, &weapon.id, lang);
                let text = lines.join(" ").replace('\u{a0}', " ");
                let uses = [
                    text.contains(share.trim_end_matches(':')),
                    text.contains(": burns") || text.contains(": quema "),
                ];
                for ((seen, uses), title) in seen.iter_mut().zip(uses).zip([share, burning]) {
                    assert!(
                        !uses || help.iter().any(|it| it.starts_with(title)),
                        "{lines:?}: {help:?}"
                    );
                    *seen += u32::from(uses);
                }
            }
        }
        assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
    }
}
