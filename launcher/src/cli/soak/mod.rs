//! `cuarto soak`: rounds of random input, each from another screen, and each ending in the room.

mod memory;
mod monkey;

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde::Serialize;
use shared::{input::Binding, settings::Quality};

use self::{memory::Growth, monkey::Monkey};
use super::{Environment, print_json};
use crate::{
    cli::args::{Soak, Subject},
    games::GAMES,
    input::Input,
    platform::{
        system::resident_mb,
        window::{self, Backend},
    },
    render::Detail,
    runtime::{any_game::AnyGame, keys, launch::LaunchOptions},
    shell::{Launch, Shell},
};

const FRAME: Duration = Duration::from_millis(100);
const FRAMES_A_ROUND: u32 = 500;
/// The view runs on every frame, but drawing is most of the cost and finds the least.
const DRAWN_ONE_IN: u32 = 10;
const SIZES: [[u32; 2]; 3] = [[256, 144], [117, 253], [256, 108]];
/// A menu may take this long to bring in its buttons.
const MOST_FRAMES_UNFOCUSED: u32 = 60;
const MOST_STEPS_BACK: u32 = 12;

#[derive(Default, Serialize)]
struct Report {
    rounds: u64,
    frames: u64,
    /// In the room, after each round.
    rss_mb: Vec<f64>,
    /// After each repeat of the last third, which is played again if memory grew in it.
    repeated_rss_mb: Vec<f64>,
    dead_ends: Vec<String>,
}

pub fn run(env: &Environment, args: &Soak) -> Result<()> {
    env.refuse_sets()?;
    crate::net::stay_offline();
    let games = match &args.subject {
        Subject::Game(game) => std::slice::from_ref(game),
        Subject::Room => GAMES,
    };
    let (began, mut report) = (Instant::now(), Report::default());
    let leaks = window::with_backend(None, |backend| {
        // A round follows from its seed alone, so `--seed` repeats it.
        let mut play = |round| play_round(backend, env, games, env.seed().wrapping_add(round));
        while began.elapsed().as_secs_f64() < args.seconds {
            let (frames, dead_end) = play(report.rounds)?;
            report.dead_ends.extend(dead_end);
            report.frames += u64::from(frames);
            report.rounds += 1;
            report.rss_mb.push(resident_mb().round());
        }
        let Some(growth) = Growth::of(&report.rss_mb) else { return Ok(false) };
        growth.is_leak(|| {
            for round in report.rounds - growth.rounds as u64..report.rounds {
                play(round)?;
            }
            let megabytes = resident_mb().round();
            report.repeated_rss_mb.push(megabytes);
            Ok(megabytes)
        })
    })?;
    print_json(&report)?;
    ensure!(report.dead_ends.is_empty(), "there are dead ends; the report names them");
    ensure!(!leaks, "memory grew in the last third, and each time that it was played again");
    Ok(())
}

/// Returns the frames played, and any dead end met.
fn play_round(
    backend: &mut Backend,
    env: &Environment,
    games: &[&'static dyn AnyGame],
    seed: u64,
) -> Result<(u32, Option<String>)> {
    let game = games[seed as usize % games.len()];
    let id = game.info().id;
    tracing::info!(seed, game = %id, "round");
    let (shell, monkey) = (env.plain_shell()?, Monkey::new(seed));
    let mut round = Round { backend, shell, monkey, quality: Quality::Low, frames: 0 };
    round.start(game, seed)?;
    let dead_end = round.play(game)?.or(round.find_way_out()?);
    round.go_to_room()?;
    Ok((round.frames, dead_end.map(|dead_end| format!("{id} --seed {seed}: {dead_end}"))))
}

struct Round<'a> {
    backend: &'a mut Backend,
    shell: Shell,
    monkey: Monkey,
    quality: Quality,
    frames: u32,
}

impl Round<'_> {
    /// From the room, from play, or from any of the game's screens.
    fn start(&mut self, game: &'static dyn AnyGame, seed: u64) -> Result<()> {
        self.backend.renderer.set_offscreen(Some(self.monkey.pick(&SIZES)))?;
        self.quality =
            self.monkey.pick(&[Quality::Low, Quality::Low, Quality::Medium, Quality::High]);
        self.shell.face(game);
        self.shell.push(Input::Focus(true));
        let screen = self.monkey.pick(&game.screens());
        let sets = match self.monkey.pick(&[0, 1, 2, 2, 2, 2]) {
            0 => return Ok(()),
            1 => Vec::new(),
            _ => vec![("screen".to_owned(), screen.to_owned())],
        };
        let options =
            LaunchOptions { is_trial: true, ..keys::launch_options(game, seed, None, &sets)? };
        self.shell.launch(Launch::new(game, Some(options)))
    }

    /// Returns a dead end, if it meets one.
    fn play(&mut self, game: &dyn AnyGame) -> Result<Option<String>> {
        let bindings = self.shell.preferences.bindings(game.info());
        let controls: Vec<Binding> =
            bindings.scheme().ids().flat_map(|action| bindings.of(action)).copied().collect();
        let mut unfocused = 0;
        while self.frames < FRAMES_A_ROUND && !self.shell.has_quit() {
            let inputs = self.monkey.act(&controls, self.backend.display().pixels);
            self.frame(inputs)?;
            unfocused = if self.shell.lacks_focus() { unfocused + 1 } else { 0 };
            if unfocused > MOST_FRAMES_UNFOCUSED {
                return Ok(Some(format!("nothing takes the focus in {}", self.shell.screen())));
            }
        }
        Ok(None)
    }

    /// From anywhere, Esc must lead to the pause menu or to the room.
    fn find_way_out(&mut self) -> Result<Option<String>> {
        let let_go = self.monkey.let_go();
        self.frame(let_go)?;
        for _ in 0..MOST_STEPS_BACK {
            if self.shell.has_quit() || ["pause", "room"].contains(&self.shell.screen()) {
                return Ok(None);
            }
            self.frame(vec![Input::Escape])?;
            (0..5).try_for_each(|_| self.frame(Vec::new()))?;
        }
        Ok(Some(format!("Esc does not lead out of {}", self.shell.screen())))
    }

    fn go_to_room(&mut self) -> Result<()> {
        self.shell.leave();
        self.quality = Quality::Low;
        (0..DRAWN_ONE_IN).try_for_each(|_| self.frame(Vec::new()))?;
        Ok(self.shell.saves.flush()?)
    }

    fn frame(&mut self, inputs: Vec<Input>) -> Result<()> {
        inputs.into_iter().for_each(|input| self.shell.push(input));
        let picture = self.backend.update(&mut self.shell, FRAME, Detail::full(self.quality))?;
        self.shell.preferences.settings.master_volume = 0;
        self.backend.play(&picture, &self.shell, FRAME);
        self.frames += 1;
        if self.frames.is_multiple_of(DRAWN_ONE_IN) { self.backend.render() } else { Ok(()) }
    }
}
