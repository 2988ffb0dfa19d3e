//! Earning classes and relics.

use glam::Vec2;
use shared::{
    host::Entry,
    locale::{Lang, Texts},
    save::SaveFormat,
};

use super::armed_with;
use crate::{
    data::{Feat, Loot, Modifier, Stat},
    game::{Game, Setup},
    math::DT,
    meta::{News, Progress},
    rules::{
        cards::decks,
        tests::{Arena, DATA},
    },
    state::{Blow, Card, Command, Event, Rank, Reason, Seat, SiteKind, Uid},
    text,
};

fn earned(arena: &mut Arena) -> Vec<String> {
    arena.order(Command::Abandon).unwrap();
    let id = |news: &News| match *news {
        News::Class(id) => Some(DATA.classes[id].id.clone()),
        News::Relic(id) => Some(DATA.perks[id].id.clone()),
        _ => None,
    };
    arena.game.reward().unwrap().news.iter().filter_map(id).collect()
}

fn happen(arena: &mut Arena, event: Event, times: usize) {
    arena.events.extend(vec![event; times]);
    arena.wait(DT);
}

#[test]
fn each_feat_earns_its_class_or_relic_at_its_number_and_not_before() {
    type Deed = fn(&mut Arena, u32);
    let deeds: [(&str, u32, Deed); 14] = [
        ("caballero", 1, |arena, count| (0..count).for_each(|_| arena.leave_by_the_bell())),
        ("cazador", 20, |arena, level| arena.xp.level = level as u16),
        ("herrero", 600, |arena, count| arena.player().tally.walls = count),
        ("sepulturero", 1000, |arena, count| arena.player().tally.kills = count),
        ("verdugo", 40, |arena, count| arena.player().tally.elites = count),
        ("alquimista", 12, |arena, count| {
            let at = arena.near(0.5, 0.0);
            (0..count).for_each(|_| _ = arena.drop_loot(Loot::Flask, 1.0, at));
            arena.until(|arena| arena.lying(Loot::Flask) == 0);
        }),
        ("inquisidor", 20, |arena, count| {
            let (uid, at, kind) = (Uid(0), Vec2::ONE, arena.biome().altar.id());
            happen(
                arena,
                Event::EnemyDied { uid, kind, rank: Rank::Altar, at, facing: at },
                count as usize,
            );
        }),
        ("bruja", 10, |arena, count| {
            for _ in 0..count {
                arena.player().cards.owed.push_back(Reason::Blessing);
                arena.wait(DT);
                arena.order(Command::Take(0)).unwrap();
            }
        }),
        ("juglar", 12, |arena, count| {
            let freed = Event::Opened { uid: Uid(0), kind: SiteKind::Prisoner, at: Vec2::ONE };
            happen(arena, freed, count as usize);
        }),
        ("dado_de_hueso", 5, |arena, count| {
            arena.player().cards.rerolls = 9;
            arena.player().cards.owed.push_back(Reason::LevelUp);
            arena.wait(DT);
            (0..count).for_each(|_| arena.order(Command::Reroll).unwrap());
        }),
        ("ala_de_colibri", 75, |arena, percent| {
            arena.boost(Modifier::Add(Stat::AttackSpeed, percent as f32 / 100.0));
        }),
        ("bolsa_de_judas", 2500, |arena, gold| arena.player().tally.gold_spent = gold),
        ("puno_del_titan", 1337, |arena, damage| {
            arena.dummy(5.0, 0.0);
            arena.hit(0, &Blow { damage: damage as f32, ..Blow::default() }, Vec2::ZERO);
        }),
        ("ultimo_latido", 1, |arena, count| {
            arena.player().body.life = 30.0 - count as f32;
            let at = arena.near(9.0, 0.0);
            arena.enemy("golem_osarios", Rank::Boss, at);
            arena.slay(Rank::Boss);
        }),
    ];
    for (id, needed, deed) in deeds {
        for count in [needed - 1, needed] {
            let mut arena = armed_with("");
            deed(&mut arena, count);
            assert_eq!(earned(&mut arena).contains(&id.to_owned()), count == needed, "{id}");
        }
    }
}

#[test]
fn sums_add_up_across_expeditions_and_saves_but_records_do_not() {
    let mut arena = armed_with("");
    for _ in 0..2 {
        arena.player().tally.kills = 600;
        arena.player().tally.note(Feat::Flasks, 6);
        arena.order(Command::Again).unwrap();
    }
    let saved = Progress::from_save_text(&arena.game.progress().to_save_text().unwrap()).unwrap();
    let has = |class| saved.has_class(&DATA.classes[DATA.classes.find(class).unwrap()]);
    assert_eq!((has("alquimista"), has("sepulturero")), (true, false));
}

#[test]
fn a_new_profile_is_offered_18_relics_and_a_milestone_adds_its_own() {
    let relics = |progress| {
        let setup = Setup::new(1, Entry::Play, progress, false, &DATA, |_| None).unwrap();
        let expedition = Game::new(&setup, DATA.clone()).unwrap().expedition.unwrap();
        decks::relics(&expedition.players[0].build, &DATA).len()
    };
    let mut digger = Progress::default();
    digger.lifetime.walls = 3000;
    assert_eq!([Progress::default(), digger].map(relics), [18, 19]);
}

#[test]
fn pieces_and_unions_can_be_put_into_words() {
    let mut arena = armed_with("ballesta estacas");
    for texts in Lang::ALL.map(|lang| Texts::new(&crate::LOCALES, lang)) {
        let unions = DATA.unions.iter().map(|(id, _)| Card::Union(id));
        for card in
            unions.chain(arena.hands(Reason::Trophy, 60)).chain(arena.hands(Reason::Equipment, 60))
        {
            assert!(!text::card(&arena, Seat::FIRST, card, &texts).lines.is_empty());
        }
        assert_eq!(text::recipes(&arena, Seat::FIRST, &texts).len(), 3);
        assert_eq!(texts.misses(), Vec::<String>::new());
    }
}

#[test]
fn cards_name_the_weapons_that_they_open_and_evolve() {
    let (arena, texts) = (armed_with("guadana"), Texts::new(&crate::LOCALES, Lang::Es));
    let last = |entry: text::Entry| entry.lines.last().unwrap().text.clone();
    let shroud = text::card(&arena, Seat::FIRST, Card::Perk(arena.perk("sudario")), &texts);
    assert_eq!(last(shroud), "Hace evolucionar: Guadaña");
    let pyromaniac = text::spec(&DATA, arena.players[0].hero.class, 2, &texts);
    assert_eq!(last(pyromaniac), "Te salen todas las armas con la etiqueta «Fuego»");
}
