//! `cuarto soak`: rounds of random input, each from another screen, and each ending in the room.

mod monkey;

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use serde::Serialize;
use shared::{input::Binding, settings::Quality};

use self::monkey::Monkey;
use super::{Home, print_json};
use crate::{
    cabinet::Cabinet,
    cli::{Soak, Subject},
    games::CABINETS,
    input::Input,
    shell::{Shell, Visit},
    start::Start,
    system::resident_mb,
    window::{self, Detail, Stage},
};

const FRAME: Duration = Duration::from_millis(100);
const FRAMES_A_ROUND: u32 = 500;
/// The view runs on every frame, but drawing is most of the cost and finds the least.
const DRAWN_ONE_IN: u32 = 10;
const SIZES: [[u32; 2]; 3] = [[256, 144], [117, 253], [256, 108]];
/// A menu may take this long to bring in its buttons.
const MOST_FRAMES_UNFOCUSED: u32 = 60;
const MOST_STEPS_BACK: u32 = 12;
const MOST_GROWTH: f64 = 1.1;

#[derive(Default, Serialize)]
struct Report {
    rounds: u64,
    frames: u64,
    /// In the room, after each round.
    rss_mb: Vec<f64>,
    dead_ends: Vec<String>,
}

pub fn run(home: &Home, args: &Soak) -> Result<()> {
    home.refuse_sets()?;
    crate::net::stay_offline();
    let cabinets = match &args.subject {
        Subject::Game(cabinet) => std::slice::from_ref(cabinet),
        Subject::Room => CABINETS,
    };
    let (began, mut report) = (Instant::now(), Report::default());
    window::with_stage(None, |stage| {
        while began.elapsed().as_secs_f64() < args.seconds {
            // A round follows from its seed alone, so `--seed` repeats it.
            let seed = home.seed().wrapping_add(report.rounds);
            let cabinet = cabinets[seed as usize % cabinets.len()];
            tracing::info!(seed, game = %cabinet.about().id, "round");
            let (shell, monkey) = (home.plain_shell()?, Monkey::new(seed));
            let mut round = Round { stage, shell, monkey, quality: Quality::Low, frames: 0 };
            round.start(cabinet, seed)?;
            if let Some(dead_end) = round.play(cabinet)?.or(round.find_way_out()?) {
                report.dead_ends.push(format!("{} --seed {seed}: {dead_end}", cabinet.about().id));
            }
            round.go_to_room()?;
            report.frames += u64::from(round.frames);
            report.rounds += 1;
            report.rss_mb.push(resident_mb().round());
        }
        Ok(())
    })?;
    print_json(&report)?;
    ensure!(report.dead_ends.is_empty(), "there are dead ends; the report names them");
    if let Some(growth) = growth(&report.rss_mb).filter(|&growth| growth > MOST_GROWTH) {
        bail!("memory grew by {:.0} % in the last third", (growth - 1.0) * 100.0);
    }
    Ok(())
}

/// The least of the last third over the least of the middle one. The first fills caches, and one
/// round may be heavier than the next, but a leak raises them all.
fn growth(megabytes: &[f64]) -> Option<f64> {
    let third = Some(megabytes.len() / 3).filter(|&third| third >= 4)?;
    let mut least = megabytes.rchunks(third).map(|part| part.iter().copied().reduce(f64::min));
    Some(least.next()?? / least.next()??)
}

struct Round<'a> {
    stage: &'a mut Stage,
    shell: Shell,
    monkey: Monkey,
    quality: Quality,
    frames: u32,
}

impl Round<'_> {
    /// From the room, from play, or from any of the game's screens.
    fn start(&mut self, cabinet: &'static dyn Cabinet, seed: u64) -> Result<()> {
        self.stage.set_offscreen(Some(self.monkey.pick(&SIZES)));
        self.quality =
            self.monkey.pick(&[Quality::Low, Quality::Low, Quality::Medium, Quality::High]);
        self.shell.face(cabinet);
        self.shell.push(Input::Focus(true));
        let screen = self.monkey.pick(cabinet.about().screens);
        let sets = match self.monkey.pick(&[0, 1, 2, 2, 2, 2]) {
            0 => return Ok(()),
            1 => Vec::new(),
            _ => vec![("screen".to_owned(), screen.to_owned())],
        };
        let start = Start { is_trial: true, ..Start::direct(cabinet, seed, None, &sets)? };
        self.shell.visit(Visit::new(cabinet, Some(start)))
    }

    /// Returns a dead end, if it meets one.
    fn play(&mut self, cabinet: &dyn Cabinet) -> Result<Option<String>> {
        let bindings = self.shell.preferences.bindings(cabinet.about());
        let controls: Vec<Binding> =
            bindings.scheme().ids().flat_map(|action| bindings.of(action)).copied().collect();
        let mut unfocused = 0;
        while self.frames < FRAMES_A_ROUND && !self.shell.has_quit() {
            let inputs = self.monkey.act(&controls, self.stage.display().pixels);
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
        Ok(self.shell.keeper.flush()?)
    }

    fn frame(&mut self, inputs: Vec<Input>) -> Result<()> {
        inputs.into_iter().for_each(|input| self.shell.push(input));
        let picture = self.stage.update(&mut self.shell, FRAME, Detail::full(self.quality))?;
        self.shell.preferences.settings.master_volume = 0;
        self.stage.play(&picture, &self.shell, FRAME);
        self.frames += 1;
        if self.frames.is_multiple_of(DRAWN_ONE_IN) { self.stage.render() } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_leak_counts_as_growth_and_a_heavy_round_does_not() {
        let leaking: Vec<_> = (0..12).map(|round| 200.0 + 10.0 * f64::from(round)).collect();
        assert!(growth(&leaking).unwrap() > MOST_GROWTH);
        let mut steady = [200.0; 12];
        steady[11] = 400.0;
        assert_eq!((growth(&steady), growth(&steady[..6])), (Some(1.0), None));
    }
}
