//! Two to four players.

use glam::Vec2;

use super::{Arena, QUIET, assert_lasts, assert_near};
use crate::{
    data::{Loot, Mineral, Stat, Status},
    math::{DT, ticks},
    rules::player::movement,
    state::{
        Claim, Command, Deal, Ending, Event, Phase, Player, Reason, Refusal, Seat, SeatInput,
        Stick, Tile,
    },
};

#[test]
fn each_extra_player_brings_more_of_everything() {
    let (one, four) = (Arena::quiet(""), Arena::quiet("players=4"));
    assert_near(four.pressure().life / one.pressure().life, 2.14, 1e-4);
    assert_near(four.pressure().numbers / one.pressure().numbers, 2.8, 1e-4);
    assert_near(four.players.scale(four.data.tuning.group.elites), 1.9, 1e-4);
    assert_eq!((one.enemy_cap(), one.stage.map.side), (260, 68));
    assert_eq!((four.enemy_cap(), four.stage.map.side), (470, 86));
}

#[test]
fn experience_is_shared_and_loot_is_split() {
    let mut arena = Arena::bare("players=2");
    arena.players[1].body.at = arena.near(15.0, 0.0);
    let at = arena.near(1.0, 0.0);
    arena.drop_loot(Loot::GreenSoul, 8.0, at);
    arena.drop_loot(Loot::Iron, 6.0, at);
    arena.wait(1.0);
    assert!(
        arena
            .players
            .iter()
            .all(|player| player.cards.choice.is_some() && player.wallet.purse.iron == 3.0)
    );
}

#[test]
fn a_chooser_is_protected_while_the_game_goes_on_and_gets_the_first_card_after_13_seconds() {
    let mut arena = Arena::bare("players=2");
    arena.gain_experience(8.0);
    arena.wait(DT);
    let card = arena.players[1].cards.choice.as_ref().unwrap().cards[0];
    assert!(!arena.hurt(Seat::new(1), 10.0));
    assert_lasts(arena.until(|arena| arena.players[1].cards.choice.is_none()), 13.0);
    assert!(
        arena.heard.contains(&Event::Took { seat: Seat::new(1), card })
            && arena.stage.seconds() > 12.9
    );
}

#[test]
fn a_chooser_deals_no_damage_by_weapon_pool_or_burn() {
    let mut arena = Arena::bare("players=2");
    arena.arm("espada_larga");
    arena.dummy(1.0, 0.0).statuses[Status::Burn as usize] = 500.0;
    arena.player().cards.owed.push_back(Reason::LevelUp);
    arena.wait(DT);
    let before = arena.wounds()[0];
    arena.send(SeatInput { ability: true, ..SeatInput::default() });
    arena.wait(3.0);
    assert_eq!((arena.wounds()[0], arena.player().charges.ability), (before, 1.0));
    arena.order(Command::Pass).unwrap();
    arena.wait(2.0);
    assert!(arena.wounds()[0] > before);
}

#[test]
fn queued_levels_share_one_countdown_and_a_later_one_has_its_own() {
    let mut arena = Arena::bare("players=2");
    arena.player().cards.owed.extend([Reason::LevelUp; 4]);
    arena.wait(5.0);
    arena.order(Command::Take(0)).unwrap();
    assert_near(
        arena.until(|arena| {
            !arena.players[0].is_choosing() && arena.players[0].cards.owed.is_empty()
        }),
        8.0,
        0.3,
    );
    arena.wait(1.0);
    arena.player().cards.owed.push_back(Reason::LevelUp);
    arena.wait(DT);
    assert_eq!(arena.player().cards.choice.as_ref().unwrap().seconds_left, Some(13.0));
}

#[test]
fn a_choice_that_was_open_at_the_forge_is_timed_in_the_stage() {
    let mut arena = Arena::bare("players=2");
    arena.gain_experience(8.0);
    arena.wait(DT);
    arena.players[1].cards.choice.as_mut().unwrap().seconds_left = None;
    arena.wait(13.5);
    assert!(arena.players[1].cards.choice.is_none());
}

#[test]
fn a_teammate_revives_whoever_is_down_and_the_last_to_fall_loses() {
    let mut arena = Arena::bare("players=2");
    arena.players[1].body.at = arena.near(6.0, 0.0);
    arena.hurt(Seat::new(1), 1e4);
    arena.wait(5.0);
    assert!(!arena.players[1].is_up() && arena.results.is_none());
    arena.put(arena.near(5.0, 0.0));
    assert_lasts(arena.until(|arena| arena.players[1].is_up()), 3.0);
    arena.wait(4.0);
    (0..2).for_each(|seat| _ = arena.hurt(Seat::new(seat), 1e4));
    arena.wait(DT);
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Fell);
}

#[test]
fn whoever_misses_the_bell_loses_the_haul_and_goes_on_at_half_life() {
    let mut arena = Arena::bare("players=2");
    arena
        .players
        .iter_mut()
        .for_each(|player| (player.wallet.purse.iron, player.body.life) = (9.0, 10.0));
    arena.call_bell();
    arena.put(arena.stage.bell.as_ref().unwrap().at);
    arena.until(|arena| arena.phase() == Phase::Forge);
    arena.deal(Seat::FIRST, Deal::Ready).unwrap();
    assert_eq!(arena.phase(), Phase::Forge);
    arena.deal(Seat::new(1), Deal::Ready).unwrap();
    let [lucky, late] = &arena.players[..] else { unreachable!() };
    assert_eq!(
        (lucky.wallet.purse.iron, late.wallet.purse.iron, late.life_share()),
        (9.0, 0.0, 0.5)
    );
    assert_near(lucky.body.life, 10.0 + 0.35 * lucky.stats[Stat::Life], 1e-3);
}

fn set_absent(arena: &mut Arena, seat: Seat, absent: bool) {
    arena.send_from(seat, SeatInput { absent, ..SeatInput::default() });
}

#[test]
fn elites_come_30_percent_more_often_for_each_extra_player() {
    let seconds = |sets| {
        let mut arena = Arena::real(sets).immortal();
        arena.wait(1.0);
        arena.stage.director.elite_due.recip()
    };
    assert_near(seconds("") / seconds("players=3"), 1.6, 1e-3);
}

#[test]
fn everyone_takes_home_the_minerals_that_anyone_collects() {
    let mut arena = Arena::bare("players=3");
    arena.players[1].body.at = arena.near(15.0, 0.0);
    let at = arena.players[1].body.at;
    arena.drop_loot(Loot::Gem, 1.0, at);
    arena.wait(1.0);
    arena.leave_by_the_bell();
    assert!(arena.players.iter().all(|player| player.tally.minerals[Mineral::Gem as usize] == 1));
}

#[test]
fn each_player_has_a_forge_of_their_own() {
    let mut arena = Arena::bare("players=2");
    arena.players[1].wallet.purse.gold = 500.0;
    arena.leave_by_the_bell();
    let offers = |arena: &Arena, seat: Seat| arena.forge.as_ref().unwrap()[seat].offers.clone();
    let (first, second) = (offers(&arena, Seat::FIRST), offers(&arena, Seat::new(1)));
    assert_ne!(first, second);
    assert_eq!(arena.deal(Seat::FIRST, Deal::Renew), Err(Refusal::NoGold));
    arena.deal(Seat::new(1), Deal::Renew).unwrap();
    assert!(offers(&arena, Seat::FIRST) == first && offers(&arena, Seat::new(1)) != second);
}

#[test]
fn whoever_leaves_is_out_of_the_fight_the_loot_and_the_reckoning() {
    let mut arena = Arena::bare("players=2");
    set_absent(&mut arena, Seat::new(1), true);
    assert_eq!(arena.count(|event| *event == Event::Left { seat: Seat::new(1) }), 1);
    assert!(!arena.hurt(Seat::new(1), 10.0) && arena.pointers(Seat::FIRST).is_empty());
    assert_eq!((arena.enemy_cap(), arena.players.scale(0.38)), (260, 1.0));
    let at = arena.near(1.0, 0.0);
    arena.drop_loot(Loot::Iron, 6.0, at);
    arena.drop_loot(Loot::Gem, 1.0, at);
    arena.wait(1.0);
    let haul =
        |player: &Player| (player.wallet.purse.iron, player.wallet.minerals[Mineral::Gem as usize]);
    assert_eq!(arena.players.iter().map(haul).collect::<Vec<_>>(), [(6.0, 1), (0.0, 0)]);
}

#[test]
fn neither_the_bell_nor_the_forge_waits_for_whoever_left() {
    let mut arena = Arena::bare("players=3");
    set_absent(&mut arena, Seat::new(2), true);
    arena.call_bell();
    let bell = arena.stage.bell.as_ref().unwrap().at;
    (arena.players[0].body.at, arena.players[1].body.at) = (bell, bell);
    assert_lasts(arena.until(|arena| arena.phase() == Phase::Forge), 5.0);
    arena.deal(Seat::FIRST, Deal::Ready).unwrap();
    assert_eq!(arena.phase(), Phase::Forge);
    set_absent(&mut arena, Seat::new(1), true);
    assert_eq!((arena.phase(), arena.stage.number), (Phase::Stage, 2));
}

#[test]
fn whoever_comes_back_has_everything_stands_by_a_teammate_and_is_owed_the_levels() {
    let mut arena = Arena::bare("players=2");
    (arena.players[1].body.at, arena.players[1].wallet.purse.gold, arena.players[1].body.life) =
        (arena.near(20.0, 0.0), 70.0, 33.0);
    set_absent(&mut arena, Seat::new(1), true);
    arena.gain_experience(8.0);
    arena.wait(20.0);
    assert!(
        arena.players[1].build.upgrades.is_empty() && arena.players[1].build.weapons.is_empty()
    );
    set_absent(&mut arena, Seat::new(1), false);
    let back = &arena.players[1];
    assert_eq!(
        (back.body.at, back.wallet.purse.gold, back.body.life),
        (arena.players[0].body.at, 70.0, 33.0)
    );
    assert!(back.cards.choice.is_some() && back.body.untouchable > 2.0);
}

#[test]
fn the_last_player_cannot_leave_and_an_absent_one_is_no_help() {
    let mut arena = Arena::bare("players=2");
    set_absent(&mut arena, Seat::new(1), true);
    set_absent(&mut arena, Seat::FIRST, true);
    assert!(arena.players[0].is_up());
    arena.hurt(Seat::FIRST, 1e4);
    arena.wait(DT);
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Fell);
}

#[test]
fn a_guest_foresees_its_own_walk_exactly() {
    let mut arena = Arena::quiet("seed=3");
    let (mut guest, map) = (arena.players[0].clone(), arena.stage.map.clone());
    for turn in 0..90 {
        let stick = Stick::new(Vec2::from_angle(turn as f32 * 0.03));
        movement::stride(&mut guest, stick.way(), &map, &QUIET);
        arena.send(SeatInput { stick, ..SeatInput::default() });
        if arena.stage.map.revision == map.revision {
            assert_eq!(guest.body.at, arena.players[0].body.at);
        }
    }
    assert!(guest.body.at.distance(map.start) > 2.0);
}

/// Claims a place so far east of the player, and says whether the player ends the tick there.
fn is_heeded(arena: &mut Arena, east: f32) -> bool {
    let claim = Claim::new(arena.near(east, 0.0));
    arena.send(SeatInput { claim: Some(claim), ..SeatInput::default() });
    arena.players[0].body.at == claim.at()
}

#[test]
fn a_claim_is_heeded_within_a_walk_but_not_through_a_wall_or_beyond() {
    let mut arena = Arena::bare("");
    assert!(is_heeded(&mut arena, 1.0) && !is_heeded(&mut arena, 9.0));
    arena.wall(-1, 0, Tile::Hard);
    assert!(!is_heeded(&mut arena, -1.0) && !is_heeded(&mut arena, -2.0));
    // Lag moves a player back and forth for ever.
    assert!((0..100).all(|_| is_heeded(&mut arena, 0.6) && is_heeded(&mut arena, -0.6)));
}

#[test]
fn false_claims_gain_a_quarter_of_a_walk_at_most() {
    let mut arena = Arena::bare("class=campesino");
    let (from, speed) = (arena.players[0].body.at, 4.0 * arena.stat(Stat::Speed));
    (0..ticks(10.0)).for_each(|_| _ = is_heeded(&mut arena, 0.5));
    assert!(arena.players[0].body.at.distance(from) <= speed * (1.0 + 10.0 / 4.0));
}

#[test]
fn claims_from_before_a_new_stage_are_not_heeded() {
    let mut arena = Arena::quiet("");
    arena.begin_stage(2);
    assert!(arena.players[0].prediction.is_overridden() && !is_heeded(&mut arena, 1.0));
    arena.wait(1.0);
    assert!(is_heeded(&mut arena, 1.0));
}
