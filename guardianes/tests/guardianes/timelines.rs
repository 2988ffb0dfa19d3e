//! A change to any of these changes what recordings play back as: raise `RULES_VERSION` with it.

use guardianes::{
    game::Game,
    rules::{Event, Input, Mode, Who},
};
use shared::host::Skill;

use super::{DATA, bot, night, play, quick};

fn timeline(mode: Mode, player: impl FnMut(&Game) -> Input) -> String {
    let mut game = quick(mode, 7);
    let (mut kills, mut wounds) = (0, 0);
    let mut lines = Vec::new();
    for (time, event) in play(&mut game, player) {
        let line = match event {
            Event::Killed { .. } => {
                kills += 1;
                continue;
            }
            Event::GirlHurt { damage } => {
                wounds += damage;
                continue;
            }
            Event::WaveBegan(wave) if mode == Mode::Story => format!("wave {wave} begins"),
            Event::Arrived { kind, at } if kind.is_boss() => {
                format!("{} at {:.1}, {:.1}", kind.key(), at.x, at.y)
            }
            Event::Picked(Who::First, card) => format!("takes {card:?}"),
            Event::Announced { attack, .. } => format!("announces {attack:?}"),
            Event::Seized => "she is seized".to_owned(),
            Event::WaveCleared(wave) => {
                format!("wave {wave} cleared: {kills} kills, {wounds} damage")
            }
            Event::Won => format!("won: {kills} kills, {} stars", game.night().stars(&DATA)),
            Event::Lost => format!("lost: {kills} kills, {wounds} damage"),
            _ => continue,
        };
        lines.push(format!("{:6.2} {line}", time.seconds()));
    }
    lines.join("\n")
}

#[test]
fn the_good_bot_s_five_waves() {
    insta::assert_snapshot!(timeline(Mode::Story, bot(Skill::Good)));
}

#[test]
fn the_idle_bot_s_defeat() {
    insta::assert_snapshot!(timeline(Mode::Story, bot(Skill::Idle)));
}

#[test]
fn the_novice_s_endless_night() {
    insta::assert_snapshot!(timeline(Mode::Endless, bot(Skill::Novice)));
}

#[test]
fn the_good_bot_s_tenth_night() {
    insta::assert_snapshot!(timeline(night(10), bot(Skill::Good)));
}

/// The design fixes the five waves, so this snapshot is never to be accepted anew. Its player is a
/// script, which no change to the bots can move: he circles among the cubes and fires in bursts.
#[test]
fn the_five_waves_stay_as_they_were_released() {
    let ending = |seed: u64| {
        let mut game = quick(Mode::Story, seed);
        play(&mut game, |game| {
            let (at, clock) = (game.night().cowboys[0].at, game.night().clock.0);
            let lane = 3.0 + seed as f32;
            let way = at.normalize().perp() + at.normalize() * (lane - at.length());
            Input { walk: way.into(), fire: clock % 300 < 170, ..Input::default() }
        });
        let night = game.night();
        format!(
            "seed {seed:2}: {:?} in wave {} at {:.2} s, {} kills, {} life, he is at {:.3}",
            night.phase,
            night.wave,
            night.clock.seconds(),
            night.kills,
            night.life,
            night.cowboys[0].at,
        )
    };
    insta::assert_snapshot!((0..12).map(ending).collect::<Vec<_>>().join("\n"));
}
