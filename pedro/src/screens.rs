//! Ways to bring a game straight to a screen or a scene, for looking at it and measuring it.

use crate::{
    bot::Tape,
    game::{Game, Phase, Results, Tale},
    sim::{Command, Event, Rect, Run, TICKS_PER_SECOND, Ward},
};

/// The whole level at once, with no covers.
pub const PLAN: &str = "plan";

pub const SCREENS: &[&str] = &[
    "title",
    "opening",
    "opening-2",
    "opening-3",
    "wards",
    "play",
    "crowd",
    "stealth",
    "caught",
    "results",
    "ending",
    "ending-2",
    "ending-3",
    PLAN,
];

pub fn open(game: &mut Game, screen: &str) {
    let (name, page) = screen.split_once('-').unwrap_or((screen, "1"));
    let page = page.parse::<u8>().unwrap_or(1).saturating_sub(1);
    match name {
        "title" => game.show(Phase::Title),
        "opening" => game.show(Phase::Tale { tale: Tale::Opening, page }),
        "ending" => game.show(Phase::Tale { tale: Tale::Ending, page }),
        "wards" => game.show(Phase::Wards),
        "crowd" => open_busiest(game),
        "stealth" => play_until(game, is_at_a_stealth_zone),
        "caught" => open_before_capture(game),
        "results" => {
            play_until(game, |_| false);
            let rank = game.run().rank();
            game.show(Phase::Results(Results { rank, is_best_time: game.ward().is_some() }));
        }
        _ => game.show(Phase::Playing),
    }
}

/// Plays the ward's recorded run up to where the most enemies and furniture are in view.
pub fn open_busiest(game: &mut Game) {
    let mut trial = game.clone();
    let mut fullest = (0, 0);
    play_until(&mut trial, |run| {
        if run.clock.is_multiple_of(30) {
            fullest = fullest.max((crowd(run).iter().sum(), run.clock));
        }
        false
    });
    play_until(game, |run| run.clock >= fullest.1);
}

/// Stops half a second short, since a shot is taken a second later and the ward restarts sooner.
fn open_before_capture(game: &mut Game) {
    play_until(game, |run| run.score.times_seen > 0);
    let is_lost = |event: &Event| matches!(event, Event::Captured | Event::OutOfLives);
    let mut trial = game.clone();
    let ticks = (0..600).find(|_| trial.step(&Default::default()).iter().any(is_lost));
    for _ in TICKS_PER_SECOND / 2..ticks.unwrap_or(0) {
        game.step(&Default::default());
    }
}

/// The enemies and the pieces of furniture that stand in Pedro's zone within a screen or so.
pub fn crowd(run: &Run) -> [usize; 2] {
    let near = Rect::around(run.pedro.body.feet(), glam::vec2(24.0, 6.0));
    let shows = |at| near.contains(at) && run.cover_at(at - glam::Vec2::Y).is_none();
    let enemies = run.enemies.iter().filter(|it| !it.is_down && shows(it.body.feet()));
    let furniture = run.level.furniture.iter().zip(&run.smashed);
    [enemies.count(), furniture.filter(|(it, smashed)| !**smashed && shows(it.at)).count()]
}

fn is_at_a_stealth_zone(run: &Run) -> bool {
    run.level.stealth_zones.iter().any(|zone| zone.grown(1.0).contains(run.pedro.body.centre()))
}

fn play_until(game: &mut Game, mut is_there: impl FnMut(&Run) -> bool) {
    game.step(&Command::Restart.into());
    let tape = game.ward().map(|ward: Ward| Tape::of(ward).0).unwrap_or_default();
    for input in &tape {
        if is_there(game.run()) {
            break;
        }
        game.step(input);
    }
}
