//! Equipment, its traits, and familiars.

use shared::locale::{Lang, Texts};

use super::armed_with;
use crate::{
    data::{Element, Loot, Rarity, Slot, Stat, Status},
    math::DT,
    rules::tests::{Arena, DATA, assert_lasts, assert_near},
    state::{Card, Event, Piece, Rank, Reason, Seat, Tile},
    text,
};

const QUALITIES: [Rarity; 4] = [Rarity::Common, Rarity::Uncommon, Rarity::Rare, Rarity::Epic];

fn wearing(piece: &str, quality: Rarity) -> Arena {
    let mut arena = armed_with("");
    arena.give(Card::Piece(Piece { quality, ..Piece::plain(arena.perk(piece)) }));
    arena
}

fn with_trait(id: &str) -> Arena {
    let mut arena = armed_with("");
    let piece = Piece::plain(arena.perk("yelmo_abollado"));
    arena.give(Card::Piece(Piece { traits: [DATA.traits.find(id), None], ..piece }));
    arena
}

fn pieces(cards: Vec<Card>) -> Vec<Piece> {
    let piece = |card| if let Card::Piece(piece) = card { Some(piece) } else { None };
    cards.into_iter().filter_map(piece).collect()
}

fn is_familiar(piece: &Piece) -> bool {
    DATA.perks[piece.id].slot == Some(Slot::Familiar)
}

#[test]
fn there_are_six_pieces_a_slot_and_one_is_worn() {
    let count = |slot| DATA.perks.rows().iter().filter(|perk| perk.slot == Some(slot)).count();
    assert_eq!(Slot::ALL.map(count), [6, 6, 6, 6, 6, 6, 7]);
    let mut arena = wearing("yelmo_abollado", Rarity::Epic);
    arena.gain("guanteletes");
    arena.gain("casco_de_minero");
    assert_eq!((arena.players[0].build.gear.len(), arena.stat(Stat::Armour)), (2, 1.0));
}

#[test]
fn quality_grows_the_gains_and_shows_in_the_name() {
    let texts = Texts::new(&crate::LOCALES, Lang::Es);
    let expected = [(1.0, ""), (1.3, " +1"), (1.6, " +2"), (2.0, " +3")];
    for (quality, (strength, mark)) in QUALITIES.into_iter().zip(expected) {
        let arena = wearing("cota_de_malla", quality);
        assert_near(arena.stat(Stat::Armour), 3.0 * strength, 1e-4);
        assert_near(arena.stat(Stat::Speed), 0.97, 1e-4);
        let entry = &text::belongings(&DATA, &arena.players[0], &texts)[0];
        assert_eq!((&entry.title, entry.rarity), (&format!("Cota de malla{mark}"), Some(quality)));
    }
}

#[test]
fn a_rare_piece_has_one_trait_and_an_epic_one_two_of_fifteen() {
    let offered = pieces(armed_with("").hands(Reason::Equipment, 200));
    for (quality, traits) in QUALITIES.into_iter().zip([0, 0, 1, 2]) {
        let mut of_quality = offered.iter().filter(|piece| piece.quality == quality).peekable();
        assert!(of_quality.peek().is_some());
        assert!(of_quality.all(|it| {
            it.traits.iter().flatten().count() == traits
                && (traits < 2 || it.traits[0] != it.traits[1])
        }));
    }
    assert_eq!(DATA.traits.rows().len(), 15);
}

#[test]
fn elites_and_chests_give_equipment() {
    let mut arena = armed_with("horca");
    assert!(!pieces(arena.hands(Reason::Chest, 20)).is_empty());
    for _ in 0..20 {
        let at = arena.near(9.0, 0.0);
        arena.enemy("caballero_muerte", Rank::Elite, at);
        arena.slay(Rank::Elite);
    }
    assert!(arena.lying(Loot::Equipment) > 0);
}

#[test]
fn a_trait_heals_12_percent_for_an_elite() {
    let mut arena = with_trait("trofeo");
    arena.player().body.life = 50.0;
    let at = arena.near(9.0, 0.0);
    arena.enemy("caballero_muerte", Rank::Elite, at);
    arena.slay(Rank::Elite);
    assert_near(arena.players[0].body.life, 62.0, 1e-3);
}

#[test]
fn two_traits_start_a_stage_with_speed_and_with_a_shield() {
    let mut arena = with_trait("arranque");
    arena.begin_stage(2);
    assert_near(arena.stat(Stat::Speed), 1.3, 1e-4);
    assert_lasts(arena.until(|arena| arena.stat(Stat::Speed) == 1.0), 20.0);
    let mut arena = with_trait("amparo");
    arena.begin_stage(2);
    assert_eq!(arena.players[0].body.shield, 2);
}

#[test]
fn a_boss_leaves_each_player_a_rare_piece_which_is_a_familiar_if_they_have_none() {
    let mut arena = Arena::bare("players=2 stage=5");
    let at = arena.near(9.0, 0.0);
    arena.enemy("golem_osarios", Rank::Boss, at);
    arena.slay(Rank::Boss);
    let left: Vec<_> =
        arena.stage.pickups.iter().filter(|it| it.loot == Loot::Equipment).cloned().collect();
    assert_eq!(
        left.iter().map(|it| it.owner).collect::<Vec<_>>(),
        [0, 1].map(|seat| Some(Seat::new(seat)))
    );
    arena.stage.pickups.retain(|it| it.loot == Loot::Equipment);
    arena.put(left[0].at);
    arena.until(|arena| arena.players[0].cards.choice.is_some());
    assert_eq!(arena.player().cards.choice.as_ref().unwrap().reason, Reason::Trophy);

    let first = pieces(arena.hands(Reason::Trophy, 30));
    arena.gain("salamandra");
    let later = pieces(arena.hands(Reason::Trophy, 30));
    assert!(first.iter().chain(&later).all(|piece| piece.steps() >= 2));
    assert!(first.iter().all(is_familiar));
    assert!(later.iter().any(is_familiar) && !later.iter().all(is_familiar));
}

#[test]
fn each_familiar_fights_in_its_own_way() {
    for (piece, element, status, pool) in [
        ("cuervo", Element::Shadow, None, false),
        ("linterna_de_animas", Element::Fire, Some(Status::Burn), false),
        ("sapo_de_la_bruja", Element::Poison, Some(Status::Poison), true),
        ("salamandra", Element::Fire, Some(Status::Burn), true),
        ("lechuza_de_escarcha", Element::Frost, Some(Status::Cold), false),
        ("perro_de_huesos", Element::Steel, None, false),
    ] {
        let mut arena = wearing(piece, Rarity::Common);
        arena.dummy(4.0, 0.0);
        arena.until(|arena| arena.is_wounded(0));
        assert!(status.is_none_or(|status| arena.stage.enemies[0].suffers(status)), "{piece}");
        assert_eq!(arena.stage.pools.iter().any(|it| it.element == element), pool, "{piece}");
        assert!(
            arena.count(|it| matches!(*it, Event::EnemyHit { element: of, .. } if of == element))
                > 0
        );
    }
}

#[test]
fn a_familiar_hits_30_percent_harder_a_step() {
    let hits = QUALITIES.map(|quality| {
        let mut arena = wearing("cuervo", quality);
        arena.dummy(3.0, 0.0);
        arena.until(|arena| arena.is_wounded(0));
        arena.hits()[0]
    });
    hits.iter()
        .zip([1.0, 1.3, 1.6, 1.9])
        .for_each(|(hit, step)| assert_near(hit / hits[0], step, 1e-3));
}

#[test]
fn the_lantern_fetches_souls_and_the_dog_digs() {
    let mut arena = wearing("linterna_de_animas", Rarity::Common);
    arena.dummy(4.5, 0.0);
    let at = arena.near(5.0, 0.0);
    arena.drop_soul(1.0, at);
    arena.until(|arena| arena.xp.points > 0.0);

    let mut arena = wearing("perro_de_huesos", Rarity::Common);
    (-6..=6).for_each(|south| _ = arena.wall(2, south, Tile::Hard));
    arena.dummy(4.5, 0.0);
    arena.until(|arena| arena.is_wounded(0));
    assert!(arena.players[0].tally.walls > 0);
}

#[test]
fn the_little_bell_harms_nothing_and_counts_for_two_tags() {
    let mut arena = wearing("campanita_de_plata", Rarity::Epic);
    arena.dummy(1.0, 0.0);
    arena.wait(5.0);
    assert!(arena.allies_called("campanita") == 1 && !arena.is_wounded(0));
    arena.arm("cetro");
    assert!(arena.offers_of("fe_ciega") > 0 && arena.offers_of("punteria") > 0);
    arena.gain("cuervo");
    arena.wait(1.5);
    assert_eq!((arena.offers_of("fe_ciega"), arena.stage.allies.len()), (0, 1));
}

#[test]
fn a_familiar_left_behind_runs_and_at_8_metres_appears_beside_its_player() {
    let stride = |behind: f32| {
        let mut arena = wearing("salamandra", Rarity::Common);
        arena.wait(DT);
        let from = arena.near(-behind, 0.0);
        arena.stage.allies[0].at = from;
        arena.wait(DT);
        arena.stage.allies[0].at.distance(from)
    };
    assert!(stride(7.5) > stride(3.2) * 1.3 && stride(7.5) < 1.0);
    assert!(stride(8.1) > 7.0);
}
