use std::time::Duration;

use super::data;
use crate::{
    game::Game,
    math::{Rng, cell_of},
    net::{
        channel::ReliableChannel,
        message,
        snapshot::{Cue, InputAck, Snapshot, StageStatus, Tables, Viewer},
    },
    state::{Ally, Enemy, Expedition, Uid},
};

/// Without the endless numbers that keep a benchmark going, which no guest would believe.
fn busiest() -> Game {
    let mut game = crate::fixtures::busiest(1, data()).unwrap();
    let world = game.expedition.as_mut().unwrap();
    world.xp.points = -1e6;
    let (uid, at) = (Uid(60_000), world.players[0].body.at);
    world.stage.allies.push(Ally { uid, at, was: at, seconds_left: 60.0, ..Ally::default() });
    world.players.iter_mut().for_each(|player| player.body.untouchable = 60.0);
    game
}

fn snapshot(of: &Expedition, base: &Tables, cues: Vec<Cue>) -> (Tables, Snapshot) {
    let viewer = Viewer { tick: of.stage.tick, at: of.players[0].body.at };
    let tables = Tables::of(&of.stage, &viewer);
    let (status, words) = (StageStatus::of(of), tables.write(base, cues, &viewer));
    let input_ack = InputAck::default();
    (
        tables,
        Snapshot { scene: 0, number: 0, base: None, tick: viewer.tick, input_ack, status, words },
    )
}

#[test]
fn a_snapshot_holds_all_that_is_on_a_busy_stage_to_within_two_centimetres() {
    let mut game = busiest();
    let (mut bot, mut base, mut kinds) =
        (game.bot(shared::host::Skill::Good, 1), Tables::default(), [0; 7]);
    for _ in 0..30 {
        let events: Vec<_> = (0..4).flat_map(|_| game.step(&bot.input(&game))).collect();
        let expedition = game.expedition().unwrap();
        let (stage, here) = (&expedition.stage, expedition.players[0].body.at);
        let cues = events.iter().filter_map(|event| Cue::of(event, stage.tick)).collect();
        let (tables, sent) = snapshot(expedition, &base, cues);
        let (read, frame) = sent.read(&base, expedition).unwrap();
        assert!(read == tables && frame.enemies.len() == stage.enemies.len());
        for (_, seen) in frame.enemies.iter().filter(|it| it.1.at.distance(here) < 24.0) {
            let real = stage.enemies.iter().find(|enemy| enemy.uid == seen.uid).unwrap();
            assert_eq!((seen.kind, seen.rank, seen.affixes), (real.kind, real.rank, real.affixes));
            assert!(
                (seen.at - real.at).abs().max_element() < 0.02
                    && seen.facing.dot(real.facing) > 0.99
            );
            assert!((seen.life / real.max_life - real.life / real.max_life).abs() < 0.003);
        }
        assert_eq!(
            (frame.pickups.len(), frame.sites.len()),
            (stage.pickups.len(), stage.sites.len())
        );
        let counts =
            [frame.enemies.len(), frame.shots.len(), frame.pickups.len(), frame.sites.len()];
        let counts = counts.into_iter().chain([
            frame.allies.len(),
            frame.pools.len() + frame.hazards.len(),
            frame.cues.len(),
        ]);
        kinds.iter_mut().zip(counts).for_each(|(most, count)| *most = count.max(*most));
        base = tables;
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}

#[test]
fn a_damaged_snapshot_is_dropped_or_names_only_what_exists() {
    let game = busiest();
    let (expedition, mut rng, mut dropped) = (game.expedition().unwrap(), Rng::new(3, 0), 0);
    let (_, whole) = snapshot(expedition, &Tables::default(), Vec::new());
    for _ in 0..300 {
        let mut sent = whole.clone();
        let place = rng.whole(0, sent.words.len() as i32 - 1) as usize;
        sent.words[place] = rng.whole(0, u16::MAX.into()) as u16;
        let Some((_, frame)) = sent.read(&Tables::default(), expedition) else {
            dropped += 1;
            continue;
        };
        let is_valid = |it: &Enemy| {
            data().enemies.get(it.kind).is_some()
                && expedition.stage.map.index(cell_of(it.at)).is_some()
        };
        assert!(frame.enemies.iter().all(|enemy| is_valid(&enemy.1) && enemy.1.life.is_finite()));
    }
    assert!(dropped > 10, "{dropped}");
}

#[test]
fn letters_arrive_once_and_in_order_when_half_the_envelopes_are_lost_and_the_rest_shuffled() {
    let (mut ends, mut rng) =
        ([(); 2].map(|()| ReliableChannel::new(Duration::ZERO)), Rng::new(4, 0));
    let messages: Vec<Vec<u32>> =
        (0..500).map(|number| vec![number; number as usize % 40]).collect();
    messages.iter().for_each(|message| ends[0].send(message));
    let (mut flying, mut read) = (Vec::new(), Vec::new());
    for now in (0..2000).map(|tick| Duration::from_millis(tick * 33)) {
        flying.extend([0, 1].map(|from| (1 - from, ends[from].flush(now))));
        flying.retain(|_| rng.chance(0.85));
        rng.shuffle(&mut flying);
        let Some((to, segment)) = flying.last().cloned() else { continue };
        read.extend(
            ends[to]
                .receive(segment, now)
                .iter()
                .map(|it| message::unpack::<Vec<u32>>(it).unwrap()),
        );
    }
    assert!(read == messages && ends[0].backlog() == 0, "{} read", read.len());
}
