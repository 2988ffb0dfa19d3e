//! The bot in each mode, in a group and with sigils, and the limits of what it knows.

use shared::host::{Outcome, Skill};

use super::{play, wins};
use crate::{
    data::Sigil,
    game::Game,
    math::{TICKS_PER_SECOND, centre_of},
    state::{Event, Expedition, Input, Phase, Seat, SeatInput, Stage, Tile},
    testing::Scene,
    tests::{DATA, game},
};

fn hears(game: &mut Game, seconds: u32, wanted: impl Fn(&Event) -> bool) -> bool {
    let mut heard = false;
    play(game, Skill::Good, seconds, |_, events| {
        heard |= events.iter().any(&wanted);
        heard
    });
    heard
}

#[test]
fn every_class_finishes_the_tutorial() {
    for class in DATA.classes.names() {
        let mut game = game(1, &format!("mode=tutorial class={class}"));
        play(&mut game, Skill::Novice, 300, |_, _| false);
        assert_eq!(game.outcome(), Outcome::Won, "{class}");
    }
}

#[test]
fn the_bot_wins_five_processions_in_six_or_more() {
    let wins = wins("mode=procesion", 6);
    assert!(wins >= 5, "{wins}");
}

#[test]
fn the_bot_wins_half_of_eight_broods_or_more() {
    let wins = wins("mode=cria", 8);
    assert!(wins >= 4, "{wins}");
}

#[test]
fn the_bot_steps_through_shadows_and_calls_loot_in() {
    for sigil in [Sigil::ShadowStep, Sigil::GraveMagnet] {
        let sets = format!("stage=2 sigils=cartografo,{}", sigil.key());
        let used =
            |event: &Event| matches!(event, Event::SigilUsed { sigil: it, .. } if *it == sigil);
        assert!((1..=3).any(|seed| hears(&mut game(seed, &sets), 600, used)), "{sigil:?}");
    }
}

#[test]
fn without_the_map_the_bot_still_finds_the_objective() {
    let mut game = game(1, "objective=exorcismo sigils=zahori,ojo_del_cuervo");
    assert!(hears(&mut game, 600, |event| *event == Event::ObjectiveDone));
}

#[test]
fn playing_one_seat_the_bot_revives_the_other_on_every_seed() {
    for seed in 1..=6 {
        let mut game = game(seed, "players=2 danger=2");
        let mut bot = game.bot(Skill::Good, 1);
        let mut step = |game: &mut Game| {
            let mut input = Input::default();
            input.0[1] = bot.seat_input(game, Seat::new(1));
            game.step(&input)
        };
        (0..5 * TICKS_PER_SECOND).for_each(|_| drop(step(&mut game)));
        game.expedition.as_mut().unwrap().players[0].body.life = 0.0;
        let revived = Event::Revived { seat: Seat::FIRST };
        assert!((0..60 * TICKS_PER_SECOND).any(|_| step(&mut game).contains(&revived)), "{seed}");
    }
}

#[test]
fn a_guest_whose_commands_arrive_late_still_leaves_the_forge() {
    let mut game = game(2, "");
    game.stage_scene(Scene::Forge);
    let mut bot = game.bot(Skill::Good, 1);
    let mut on_the_way = std::collections::VecDeque::from(vec![SeatInput::default(); 20]);
    let left = (0..60 * TICKS_PER_SECOND).any(|_| {
        on_the_way.push_back(bot.seat_input(&game, Seat::FIRST));
        let events = game.step(&Input::solo(on_the_way.pop_front().unwrap()));
        assert!(!events.iter().any(|event| matches!(event, Event::Refused { .. })));
        game.phase() == Phase::Stage
    });
    assert!(left);
}

/// The same expedition, with nothing but plain rock and floor where nobody has been.
fn stripped(expedition: &Expedition, trail: &[glam::Vec2]) -> Expedition {
    let unseen = |at: glam::Vec2| trail.iter().all(|step| step.distance(at) > 11.0);
    let mut expedition = expedition.clone();
    let Stage { map, sites, pickups, enemies, .. } = &mut expedition.stage;
    sites.retain(|site| !unseen(site.at));
    pickups.retain(|pickup| !unseen(pickup.at));
    enemies.retain(|enemy| !unseen(enemy.at));
    for (cell, tile) in map.cells().zip(&mut map.tiles) {
        if !tile.is_open() && *tile != Tile::Border && unseen(centre_of(cell)) {
            *tile = Tile::Soft;
        }
    }
    expedition
}

#[test]
fn what_nobody_has_seen_changes_nothing_that_the_bot_does() {
    for objective in ["prisioneros", "mineria", "altares"] {
        let mut game = game(3, &format!("objective={objective}"));
        let (mut blind, mut trail) = (game.clone(), Vec::new());
        let mut bots = [0, 1].map(|_| game.bot(Skill::Novice, 1));
        for tick in 0..15 * TICKS_PER_SECOND {
            let expedition = game.expedition().unwrap();
            trail.extend(tick.is_multiple_of(6).then_some(expedition.players[0].body.at));
            blind.mirror(stripped(expedition, &trail), Seat::FIRST);
            let input = bots[0].seat_input(&game, Seat::FIRST);
            assert_eq!(input, bots[1].seat_input(&blind, Seat::FIRST), "{objective}, tick {tick}");
            game.step(&Input::solo(input));
        }
    }
}
