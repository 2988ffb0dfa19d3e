//! Picking up, clicking and opening.

use glam::Vec2;

use super::{Arena, assert_lasts, assert_near};
use crate::{
    data::{Loot, Stat},
    math::DT,
    state::{Event, Purse, Reason, Refusal, Seat, SeatInput, SiteKind, Tile},
};

fn click(arena: &mut Arena, at: Vec2) {
    let click = arena.clickable(at + 0.3);
    assert!(click.is_some());
    arena.send(SeatInput { click, ..SeatInput::default() });
}

/// Whether a hurt player takes loot that lies so far off.
fn takes(level: u16, loot: Loot, distance: f32) -> bool {
    let mut arena = Arena::bare("");
    (arena.xp.level, arena.player().body.life) = (level, 10.0);
    let at = arena.near(distance, 0.0);
    arena.drop_loot(loot, 1.0, at);
    arena.wait(1.5);
    arena.lying(loot) == 0
}

#[test]
fn each_pickup_gives_its_own() {
    let mut arena = Arena::bare("class=prisionero");
    arena.player().body.life = 10.0;
    let at = arena.near(1.0, 0.0);
    for (loot, amount) in
        [(Loot::Gold, 3.0), (Loot::Iron, 2.0), (Loot::Blood, 1.0), (Loot::Food, 1.0)]
    {
        arena.drop_loot(loot, amount, at);
    }
    arena.wait(1.0);
    assert_eq!(arena.player().wallet.purse, Purse { gold: 3.0, iron: 2.0, blood: 1.0 });
    assert_near(arena.players[0].body.life, 10.0 + 0.2 * arena.stat(Stat::Life), 1e-3);
    arena.drop_loot(Loot::Chest, 1.0, at);
    arena.wait(1.0);
    assert_eq!(arena.player().cards.choice.as_ref().unwrap().reason, Reason::Chest);
}

#[test]
fn food_waits_for_a_player_who_needs_it() {
    let mut arena = Arena::bare("");
    let at = arena.near(0.5, 0.0);
    arena.drop_loot(Loot::Food, 1.0, at);
    arena.wait(2.0);
    assert_eq!(arena.lying(Loot::Food), 1);
}

#[test]
fn the_magnet_grows_4_percent_a_level_up_to_double() {
    for (level, radius) in [(1, 2.2), (11, 2.2 * 1.4), (26, 4.4), (60, 4.4)] {
        assert!(
            takes(level, Loot::BlueSoul, radius - 0.05)
                && !takes(level, Loot::BlueSoul, radius + 0.05)
        );
    }
}

#[test]
fn chests_equipment_and_keys_have_their_reach() {
    for (loot, reach) in [(Loot::Chest, 1.5), (Loot::Equipment, 1.5), (Loot::Key, 1.7)] {
        assert!(takes(30, loot, reach - 0.05) && !takes(30, loot, reach + 0.05), "{loot:?}");
    }
}

#[test]
fn sites_have_their_reach() {
    use SiteKind::{CursedChest, Prisoner, RelicChest, Shrine};
    for (kind, reach) in [(RelicChest, 2.1), (Shrine, 2.1), (CursedChest, 2.1), (Prisoner, 2.3)] {
        let mut arena = Arena::bare("");
        arena.player().wallet.keys = 1;
        for at in [arena.near(reach - 0.05, 0.0), arena.near(-reach - 0.05, 0.0)] {
            arena.place_site(kind, at);
        }
        arena.wait(0.5);
        assert!(arena.stage.sites[0].attended && !arena.stage.sites[1].attended, "{kind:?}");
    }
}

#[test]
fn a_relic_chest_needs_a_key_and_gives_a_relic() {
    let mut arena = Arena::bare("");
    let at = arena.near(4.0, 0.0);
    arena.place_site(SiteKind::RelicChest, at);
    arena.hold(Vec2::X, 1.0);
    arena.wait(5.0);
    assert_eq!(arena.count(|event| matches!(event, Event::Refused { why: Refusal::NoKey, .. })), 1);
    arena.player().wallet.keys = 1;
    arena.until(|arena| arena.is_waiting());
    assert_eq!(
        (arena.players[0].cards.choice.as_ref().unwrap().reason, arena.players[0].wallet.keys),
        (Reason::Relic, 0)
    );
}

#[test]
fn one_click_within_reach_takes_a_whole_heap_of_gold() {
    let mut arena = Arena::bare("class=prisionero");
    let (start, heap, apart) = (arena.near(0.0, 0.0), arena.near(3.6, 0.0), arena.near(-4.0, 0.0));
    arena.drop_gold(30, heap);
    arena.drop_gold(1, apart);
    let coin = arena.stage.pickups[0].at;
    click(&mut arena, coin - 0.3);
    arena.wait(1.0);
    assert_eq!((arena.players[0].wallet.purse.gold, arena.players[0].body.at), (30.0, start));
}

#[test]
fn a_click_opens_from_four_and_a_half_metres() {
    let mut arena = Arena::bare("");
    let (start, at) = (arena.near(0.0, 0.0), arena.near(4.4, 0.0));
    arena.place_site(SiteKind::Shrine, at);
    click(&mut arena, at);
    assert_lasts(arena.until(|arena| arena.is_waiting()), 3.0 - DT);
    assert_eq!(arena.player().body.at, start);
}

/// A chest 12 m away has just been clicked.
fn on_an_errand() -> Arena {
    let mut arena = Arena::bare("");
    let at = arena.near(12.0, 0.0);
    arena.drop_loot(Loot::Chest, 1.0, at);
    click(&mut arena, at);
    arena
}

#[test]
fn a_far_click_walks_until_it_is_in_reach() {
    let mut arena = on_an_errand();
    arena.wait(4.0);
    assert_eq!(arena.lying(Loot::Chest), 0);
    assert_near(arena.players[0].body.at.x - arena.stage.map.start.x, 7.9, 0.4);
}

#[test]
fn any_movement_cancels_the_walk() {
    let mut arena = on_an_errand();
    arena.hold(Vec2::Y, DT);
    arena.wait(4.0);
    assert!(
        arena.lying(Loot::Chest) == 1
            && arena.players[0].body.at.distance(arena.stage.map.start) < 0.5
    );
}

#[test]
fn a_wall_ends_the_walk_and_is_not_dug() {
    let mut arena = on_an_errand();
    let wall = arena.wall(3, 0, Tile::Soft);
    arena.wait(4.0);
    assert_eq!((arena.players[0].body.clicked, arena.stage.map.tile(wall)), (None, Tile::Soft));
    assert_eq!(arena.lying(Loot::Chest), 1);
}

#[test]
fn bare_floor_and_open_things_cannot_be_clicked() {
    let mut arena = Arena::bare("");
    let at = arena.near(6.0, 0.0);
    arena.place_site(SiteKind::Shrine, at);
    assert!(arena.clickable(at).is_some() && arena.clickable(at + 2.0).is_none());
    arena.open(0, Seat::FIRST);
    assert!(arena.clickable(at).is_none());
}

#[test]
fn an_opening_drains_slowly_when_the_player_steps_away() {
    let mut arena = Arena::bare("");
    let (at, away) = (arena.near(1.0, 0.0), arena.near(-9.0, 0.0));
    arena.place_site(SiteKind::Shrine, at);
    arena.wait(1.5);
    arena.put(away);
    arena.wait(2.0);
    assert_near(arena.site(SiteKind::Shrine).progress, 0.4, 0.01);
}

#[test]
fn souls_merge_on_a_crowded_floor_and_no_experience_is_lost() {
    let mut arena = Arena::bare("");
    let at = arena.near(20.0, 0.0);
    (0..1000).for_each(|_| arena.drop_soul(1.0, at));
    assert!(arena.stage.pickups.len() <= 260);
    assert_eq!(arena.stage.pickups.iter().map(|soul| soul.amount).sum::<f32>(), 1000.0);
}

#[test]
fn neither_the_magnet_nor_a_click_takes_what_is_sealed_in_the_rock() {
    let mut arena = Arena::bare("");
    let walls = [(1, 0), (3, 0), (2, 1), (2, -1)].map(|(x, y)| arena.wall(x, y, Tile::Soft));
    arena.update_flow();
    let at = arena.near(2.0, 0.0);
    let gold = arena.drop_loot(Loot::Gold, 5.0, at).uid;
    arena.send(SeatInput { click: Some(gold), ..SeatInput::default() });
    arena.wait(2.0);
    assert_eq!(arena.lying(Loot::Gold), 1);
    arena.stage.map.set(walls[0], Tile::Floor);
    arena.wait(2.0);
    assert_eq!(arena.lying(Loot::Gold), 0);
}
