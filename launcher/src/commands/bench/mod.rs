//! `cuarto bench`. `docs/speed.md` says what each figure means.

mod frames;
mod room;
mod ticks;

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::Result;
use fyrox::dpi::PhysicalSize;
use serde_json::{Value, json};
use shared::settings::Quality;

use super::{Home, print_json};
use crate::{
    cli::{Bench, Size, Subject},
    game::Figures,
    shell::Shell,
    system::resident_mb,
    window::{self, Detail, Stage},
};

const LOW: Detail = Detail::full(Quality::Low);
const FRAME: Duration = Duration::from_nanos(16_666_667);

pub fn run(home: &Home, args: &Bench) -> Result<()> {
    home.refuse_sets()?;
    let launched = Instant::now();
    let shell = home.plain_shell()?;
    let mut figures = window::with_stage(Some(Size::default()), |stage| {
        let mut rig = Rig { stage, shell, seed: home.seed(), figures: Figures::new() };
        rig.draw(FRAME, LOW)?;
        rig.note("room_start_s", launched.elapsed().as_secs_f64());
        match args.subject {
            Subject::Room => room::measure(&mut rig, args.out.as_deref())?,
            Subject::Game(cabinet) => frames::measure(&mut rig, cabinet, args.out.as_deref())?,
        }
        Ok(rig.figures)
    })?;
    if let Subject::Game(cabinet) = args.subject {
        announce("ticks");
        figures.insert("game".to_owned(), json!(cabinet.about().id));
        figures.insert(
            "realtime_factor".to_owned(),
            rounded(ticks::realtime_factor(cabinet, home.seed())?),
        );
        figures
            .insert("tick_us_p99".to_owned(), rounded(ticks::slow_tick_us(cabinet, home.seed())?));
    }
    print_json(&figures)
}

/// A window to measure in, and the figures so far.
struct Rig<'a> {
    stage: &'a mut Stage,
    shell: Shell,
    seed: u64,
    figures: Figures,
}

impl Rig<'_> {
    fn note(&mut self, key: &str, figure: f64) {
        self.figures.insert(key.to_owned(), rounded(figure));
    }

    fn note_size(&mut self, key: &str, [width, height]: [u32; 2]) {
        self.figures.insert(key.to_owned(), json!(Size(width, height).to_string()));
    }

    /// One whole frame, as a player gets it. Returns how long it took.
    fn draw(&mut self, dt: Duration, detail: Detail) -> Result<Duration> {
        let began = Instant::now();
        let picture = self.stage.update(&mut self.shell, dt, detail)?;
        // Sounds are made as in play, but nobody wants to hear a benchmark.
        self.shell.preferences.settings.master_volume = 0;
        self.stage.play(&picture, &self.shell, dt);
        self.stage.render()?;
        self.stage.finish();
        Ok(began.elapsed())
    }

    /// A window manager may refuse, so sizes are reported as they turned out.
    fn resize(&mut self, Size(width, height): Size) {
        let _ = self.stage.window().request_inner_size(PhysicalSize::new(width, height));
        let asked = Instant::now();
        while self.stage.measure_window() != [width, height] && asked.elapsed().as_secs() < 1 {
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn announce(step: &str) {
    if io::stderr().is_terminal() {
        eprintln!("measuring {step}");
    }
}

/// `null` for a figure that could not be measured.
fn rounded(figure: f64) -> Value {
    json!((figure * 100.0).round() / 100.0)
}

fn median_ms(times: &mut [Duration]) -> f64 {
    times.sort_unstable();
    times.get(times.len() / 2).map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}
