use guardianes::{
    data::{Kind, Ticks},
    fixtures::Screen,
    game::{Game, Setup},
    rules::{Card, Command, Event, Input, Mode, Phase, Who},
};
use shared::host::Skill;

use super::{DATA, at_screen, bot, data, play, quick, start};

fn arrivals_by_wave(log: &[(Ticks, Event)]) -> Vec<Vec<Kind>> {
    let mut waves = Vec::new();
    for (_, event) in log {
        match *event {
            Event::WaveBegan(_) => waves.push(Vec::new()),
            Event::Arrived { kind, .. } => waves.last_mut().unwrap().push(kind),
            _ => {}
        }
    }
    waves
}

#[test]
fn five_waves_bring_4_6_8_10_aliens_and_then_11_and_the_boss() {
    let waves = arrivals_by_wave(&play(&mut quick(Mode::Story, 1), bot(Skill::Good)));
    let mut expected = [4, 6, 8, 10, 11].map(|count| vec![Kind::Alien; count]);
    expected[4].push(Kind::Boss);
    assert_eq!(waves, expected);
}

#[test]
fn the_next_wave_starts_2_4_seconds_after_the_last_kill() {
    let log = play(&mut quick(Mode::Story, 2), bot(Skill::Good));
    let mut last_kill = None;
    let mut rests = Vec::new();
    for (time, event) in log {
        match event {
            Event::Killed { .. } => last_kill = Some(time),
            Event::WaveBegan(_) => rests.extend(last_kill.map(|kill| time.0 - kill.0)),
            _ => {}
        }
    }
    assert_eq!(rests, [240; 4]);
}

#[test]
fn the_last_wave_waits_for_a_late_boss() {
    let late = data::edited("night.ron", "boss_delay: 1.5", "boss_delay: 30.0").unwrap();
    let setup = Setup { first_wave: 5, ..Setup::quick(Mode::Story, 1) };
    let mut game = Game::new(&setup, late).unwrap();
    play(&mut game, bot(Skill::Good));
    assert_eq!((game.night().kills, &game.night().phase), (12, &Phase::Won));
    assert!(game.night().clock.seconds() > 30.0);
}

#[test]
fn aliens_beam_in_11_to_13_from_the_centre_facing_her_and_clear_of_everything() {
    let mut quadrants = [0; 4];
    for seed in 0..100 {
        let mut game = start(&Setup { first_wave: 5, ..Setup::quick(Mode::Story, seed) });
        game.step(Input::default());
        let enemies = &game.night().enemies;
        assert_eq!(enemies.len(), 11);
        for (index, enemy) in enemies.iter().enumerate() {
            assert!((11.0..=13.0).contains(&enemy.at.length()));
            assert!(DATA.arena.is_free(enemy.at, 0.42));
            assert!(enemies[..index].iter().all(|other| other.at.distance(enemy.at) > 0.84));
            assert!(enemy.facing.dot((DATA.girl.at - enemy.at).normalize()) > 0.999);
            quadrants[usize::from(enemy.at.x > 0.0) * 2 + usize::from(enemy.at.y > 0.0)] += 1;
        }
    }
    assert!(quadrants.iter().all(|&count| count > 200), "{quadrants:?}");
}

#[test]
fn playing_again_starts_a_fresh_and_different_match() {
    for ending in ["victory", "defeat"] {
        let mut game = quick(Mode::Story, 1);
        let skill = if ending == "victory" { Skill::Good } else { Skill::Idle };
        let first = play(&mut game, bot(skill));
        game.step(Command::Again);
        let night = game.night();
        assert_eq!((night.wave, night.life, night.kills, night.enemies.len()), (1, 100, 0, 4));
        assert!(first.iter().all(|(_, it)| *it != Event::Arrived { kind: Kind::Alien, at: night.enemies[0].at }));
    }
}

#[test]
fn the_cards_wait_for_a_choice_that_is_on_offer() {
    let mut game = at_screen(Screen::Cards);
    let Phase::Choosing(hands) = game.night().phase.clone() else { panic!("no cards") };
    let cards = hands.of(Who::First);
    let Card::Upgrade(last) = cards[2] else { panic!("no upgrade") };
    let (wave, level) = (game.night().wave, game.night().cowboys[0].upgrades.level(last));
    for command in [Command::Pick(3), Command::Start(Mode::Story)] {
        assert_eq!(game.step(command), []);
    }
    game.step(Command::Pick(2));
    assert_eq!(
        (game.night().wave, game.night().cowboys[0].upgrades.level(last)),
        (wave + 1, level + 1)
    );
}
