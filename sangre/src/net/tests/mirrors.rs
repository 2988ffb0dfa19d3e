use std::collections::BTreeMap;

use shared::host::Outcome;

use super::{
    data,
    wire::{CLEAR, HOST, Machine, STORM, Wire},
};
use crate::{
    game::Game,
    math::{Rng, TICKS_PER_SECOND},
    net::{
        channel::pack,
        message::{HostMessage, Packet},
    },
    state::{Command, Deal, Event, Expedition, LobbyCommand, Phase, Reason, Seat, Tile},
    testing::Shortcut,
};

/// The walls, and all loot: on the floor, in purses and on its way home.
fn walls_and_loot(machine: &Machine) -> impl PartialEq + std::fmt::Debug + use<> {
    let Expedition { stage, players, .. } = machine.expedition();
    let lying = stage.pickups.iter().map(|it| (it.uid, (it.loot, (it.at * 32.0).round())));
    let held = players.iter().map(|it| {
        (it.wallet.purse, it.tally.clone(), it.build.gear.clone(), it.build.perks.clone())
    });
    let walls = (stage.map.tiles.clone(), stage.map.props.clone());
    (lying.collect::<BTreeMap<_, _>>(), held.collect::<Vec<_>>(), walls)
}

#[test]
fn in_a_storm_walls_and_loot_agree_at_every_stage_s_end_and_each_is_paid_their_own() {
    let mut wire = Wire::playing(3, STORM, &[]);
    for stage in 1..=5 {
        wire.until(20.0, |wire| {
            wire.machines.iter().all(|it| it.expedition().stage.number == stage)
        });
        wire.protect();
        wire.let_bots_play();
        wire.wait(20.0);
        wire.machines.iter_mut().for_each(|machine| machine.bot = None);
        wire.wait(1.0);
        (1..).zip(&mut wire.world().players).for_each(|(more, it)| it.tally.kills += 50 * more);
        wire.shortcut(if stage < 5 { Shortcut::Forge } else { Shortcut::Win });
        wire.until_all(if stage < 5 { Phase::Forge } else { Phase::Results });
        for guest in &wire.machines[1..] {
            assert!(walls_and_loot(guest) == walls_and_loot(wire.host()), "stage {stage}");
        }
        wire.let_bots_play();
    }
    for machine in &wire.machines {
        let (progress, tally) = (machine.game.progress(), &machine.me().tally);
        assert!(progress.lifetime.walls == tally.walls && progress.ash > 0, "{tally:?}");
        assert_eq!(
            (machine.game.outcome(), progress.wins, progress.lifetime.kills),
            (Outcome::Won, 1, tally.kills)
        );
        assert_eq!(machine.game.stats().kills, wire.host().game.stats().kills);
    }
}

#[test]
fn a_guest_builds_the_map_from_the_seed_and_is_sent_only_the_walls_that_change() {
    let mut wire = Wire::lobby(2, CLEAR, &[("biome", "minas")]);
    wire.tap = Some(Vec::new());
    wire.descend();
    let map = wire.host().expedition().stage.map.clone();
    let wall = map.cells().find(|&cell| map.tile(cell) == Tile::Soft).unwrap();
    wire.world().stage.map.set(wall, Tile::Floor);
    wire.wait(0.1);
    let sent = wire.messages().into_iter().flat_map(|message| match message {
        HostMessage::MapDelta(map_delta) => map_delta.tiles,
        _ => Vec::new(),
    });
    assert_eq!(sent.collect::<Vec<_>>(), [(map.index(wall).unwrap() as u16, Tile::Floor)]);
    assert_eq!(
        wire.machines[1].expedition().stage.map.tiles,
        wire.host().expedition().stage.map.tiles
    );
}

#[test]
fn snapshots_go_8_times_a_second_details_once_and_steps_15_times() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    wire.clear_the_ground();
    wire.tap = Some(Vec::new());
    wire.wait(3.0);
    let snapshots =
        wire.tapped(HOST).filter(|it| matches!(it, Packet::ToGuest(it) if it.snapshot.is_some()));
    let inputs = wire.tapped(1).filter(|it| {
        matches!(it, Packet::ToHost(it) if it.inputs.inputs.iter().flatten().any(|it| it.claim.is_some()))
    });
    let details = wire.messages().into_iter().flat_map(|message| match message {
        HostMessage::Details(details) => details.players.into_iter().map(|told| told.0).collect(),
        _ => Vec::new(),
    });
    let mut details: Vec<_> = details.collect();
    details.sort_unstable();
    assert_eq!(
        (snapshots.count(), inputs.count(), details),
        (24, 45, [0, 0, 0, 1, 1, 1].map(Seat::new).to_vec())
    );
}

#[test]
fn only_the_host_s_world_goes_on() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    wire.protect();
    wire.wait(6.0);
    wire.weather.loss = 1.0;
    wire.wait(0.5);
    let seen = |wire: &Wire| pack(&wire.machines[1].expedition().stage.enemies);
    let (before, tick) = (seen(&wire), wire.host().expedition().stage.tick);
    wire.wait(1.0);
    assert!(!wire.machines[1].expedition().stage.enemies.is_empty());
    assert_eq!((seen(&wire), wire.host().expedition().stage.tick), (before, tick + 30));
}

#[test]
fn in_a_storm_a_guest_sees_the_horde_move_smoothly_where_it_was() {
    let mut wire = Wire::playing(2, STORM, &[]);
    wire.clear_the_ground();
    wire.wait(6.0);
    let (mut truth, mut errors, mut stalls) = (BTreeMap::new(), Vec::new(), 0);
    for tick in 0..330 {
        let before = wire.machines[1].expedition().stage.tick;
        wire.tick();
        let (real, seen) = (&wire.host().expedition().stage, &wire.machines[1].expedition().stage);
        truth.extend(real.enemies.iter().map(|enemy| ((real.tick, enemy.uid), enemy.at)));
        let near =
            seen.enemies.iter().filter(|it| it.at.distance(wire.machines[1].me().body.at) < 15.0);
        errors.extend(near.filter_map(|it| Some(truth.get(&(seen.tick, it.uid))?.distance(it.at))));
        stalls += u32::from(tick >= 30 && seen.tick == before);
        assert!(real.tick - seen.tick < 24 && seen.tick - before <= 2);
    }
    errors.sort_by(f32::total_cmp);
    assert!(
        errors.len() > 500 && errors[errors.len() * 95 / 100] < 0.25 && stalls < 30,
        "{stalls}"
    );
}

#[test]
fn with_470_enemies_in_sight_a_guest_receives_under_40_kb_a_second() {
    let mut wire = Wire::playing(4, STORM, &[("stage", "4")]);
    wire.clear_the_ground();
    wire.world().overrides.crowd = Some(470);
    wire.world().refresh_rules();
    wire.until(20.0, |wire| wire.host().expedition().stage.enemies.len() >= 470);
    // The worst case: all stay in sight, and all keep moving.
    let mut rng = Rng::new(1, 0);
    let mut herd = |wire: &mut Wire, seconds: u32| {
        for _ in 0..seconds * TICKS_PER_SECOND {
            let (here, world) = (wire.machines[1].me().body.at, wire.world());
            let strays = world.stage.enemies.iter_mut();
            for enemy in strays.filter(|it| !(1.5..24.0).contains(&it.at.distance(here))) {
                enemy.at = world.stage.map.inside(here + rng.way() * rng.between(12.0, 23.0));
            }
            wire.tick();
        }
    };
    herd(&mut wire, 3);
    // What is lost on the way counts too, as it was sent.
    wire.tap = Some(Vec::new());
    herd(&mut wire, 10);
    let sent = wire.tap.iter().flatten().filter(|sent| sent.0 == HOST).map(|sent| sent.1.len());
    let a_second = sent.sum::<usize>() / 3 / 10;
    let guest = &wire.machines[1];
    let seen = guest
        .expedition()
        .stage
        .enemies
        .iter()
        .filter(|it| it.at.distance(guest.me().body.at) < 26.0);
    let seen = seen.count();
    println!("{a_second} bytes a second, with {seen} enemies in sight");
    assert!(a_second < 40_000 && seen > 400, "{a_second} bytes, {seen} enemies");
}

#[test]
fn each_chooses_their_own_cards_and_a_second_press_takes_no_second_card() {
    let mut wire = Wire::playing(2, STORM, &[]);
    wire.protect();
    wire.world().players.iter_mut().for_each(|it| it.cards.owed.extend([Reason::LevelUp; 2]));
    wire.until(3.0, |wire| wire.machines[1].me().cards.choice.is_some());
    let card = wire.machines[1].me().cards.choice.as_ref().unwrap().cards[1];
    (0..3).for_each(|_| wire.command(1, Command::Take(1)));
    wire.wait(2.0);
    let taken = wire.machines[1].events.iter().filter(|it| matches!(it, Event::Took { .. }));
    assert_eq!(taken.collect::<Vec<_>>(), [&Event::Took { seat: Seat::new(1), card }]);
    assert!(wire.machines.iter().all(|machine| machine.me().cards.choice.is_some()));
}

#[test]
fn the_forge_waits_for_all_and_a_refusal_is_shown_only_to_its_player() {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.reach_the_forge();
    wire.command(2, Command::Forge(Deal::Anvil(0)));
    (0..2).for_each(|machine| wire.command(machine, Command::Forge(Deal::Ready)));
    wire.wait(3.0);
    let was_refused = |it: &Machine| it.events.iter().any(|it| matches!(it, Event::Refused { .. }));
    assert_eq!(wire.machines.iter().map(was_refused).collect::<Vec<_>>(), [false, false, true]);
    assert!(wire.machines.iter().all(|machine| machine.game.phase() == Phase::Forge));
    wire.command(2, Command::Forge(Deal::Ready));
    wire.until_all(Phase::Stage);
    assert!(wire.machines[2].events.contains(&Event::StageBegan { number: 2 }));
}

#[test]
fn in_endless_a_guest_follows_the_host_s_rotation() {
    let mut wire = Wire::playing(2, CLEAR, &[("mode", "endless"), ("stage", "6")]);
    wire.wait(0.2);
    let (real, seen) = (wire.host().expedition(), wire.machines[1].expedition());
    assert_ne!(real.stage.biome, real.plan.biome);
    assert_eq!(
        (seen.stage.biome, &seen.stage.map.tiles),
        (real.stage.biome, &real.stage.map.tiles)
    );
}

#[test]
fn the_host_s_inputs_alone_replay_the_group_s_game() {
    let mut wire = Wire::playing(3, STORM, &[]);
    wire.let_bots_play();
    wire.wait(4.0);
    wire.machines[2].is_unplugged = true;
    wire.wait(5.0);
    wire.request(HOST, LobbyCommand::StopWaiting);
    wire.wait(2.0);
    let mut replay = Game::new(&wire.host().setup, data()).unwrap();
    wire.host().recorded.iter().for_each(|input| drop(replay.step(input)));
    assert!(pack(&replay) == pack(&wire.host().game));
    assert!(wire.host().session.is_recordable() && !wire.machines[1].session.is_recordable());
}

#[test]
fn with_no_clock_the_host_waits_for_its_guest_and_both_can_stop_at_the_same_tick() {
    let mut wire = Wire::lobby(2, STORM, &[]);
    wire.request(1, LobbyCommand::Ready(true));
    wire.wait(2.0);
    let Machine { game, session, .. } = &mut wire.machines[HOST];
    session.run_command(game, LobbyCommand::Start, wire.now);
    (wire.machines[HOST].ticks_left, wire.machines[1].ticks_left) = (Some(60), Some(0));
    wire.wait(2.0);
    assert!(wire.world().stage.tick < 12);
    wire.machines[1].ticks_left = Some(60);
    wire.until(20.0, |wire| wire.machines.iter().all(|machine| machine.ticks_left == Some(0)));
    wire.world().players[HOST].tally.kills = 77;
    wire.machines.iter_mut().for_each(|machine| machine.session.begin_shutdown(&machine.game));
    wire.until(3.0, |wire| wire.host().session.has_shut_down(&wire.host().game));
    wire.quit(HOST);
    wire.tick();
    let guest = &wire.machines[1];
    assert!(
        guest.session.has_shut_down(&guest.game) && guest.game.outcome() == Outcome::Unfinished
    );
    assert_eq!(guest.game.stats().kills, wire.host().game.stats().kills);
}
