//! `cuarto bench`. `docs/maintainers/speed.md` says what each figure means.

mod frames;
mod room;
mod stock;
mod ticks;

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use anyhow::Result;
use fyrox::dpi::PhysicalSize;
use serde_json::{Value, json};
use shared::settings::Quality;

use super::{Environment, print_json};
use crate::{
    cli::args::{Bench, Subject},
    platform::{
        system::resident_mb,
        window::{self, Backend, Size},
    },
    render::Detail,
    runtime::game::Stats,
    shell::Shell,
};

const LOW: Detail = Detail::full(Quality::Low);
const FRAME: Duration = Duration::from_nanos(16_666_667);

pub fn run(env: &Environment, args: &Bench) -> Result<()> {
    env.refuse_sets()?;
    let launched = Instant::now();
    let shell = env.plain_shell()?;
    let mut figures = window::with_backend(Some(Size::default()), |backend| {
        let mut rig = Rig { backend, shell, seed: env.seed(), figures: Stats::new() };
        rig.draw(FRAME, LOW)?;
        rig.note("room_start_s", launched.elapsed().as_secs_f64());
        match args.subject {
            Subject::Room => room::measure(&mut rig, args.out.as_deref())?,
            Subject::Game(game) => frames::measure(&mut rig, game, args.out.as_deref())?,
        }
        Ok(rig.figures)
    })?;
    if let Subject::Game(game) = args.subject {
        announce("ticks");
        figures.insert("game".to_owned(), json!(game.info().id));
        figures.insert(
            "realtime_factor".to_owned(),
            rounded(ticks::realtime_factor(game, env.seed())?),
        );
        figures.insert("tick_us_p99".to_owned(), rounded(ticks::slow_tick_us(game, env.seed())?));
    }
    print_json(&figures)
}

/// A window to measure in, and the figures so far.
struct Rig<'a> {
    backend: &'a mut Backend,
    shell: Shell,
    seed: u64,
    figures: Stats,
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
        let picture = self.backend.update(&mut self.shell, dt, detail)?;
        // Sounds are made as in play, but nobody wants to hear a benchmark.
        self.shell.preferences.settings.master_volume = 0;
        self.backend.play(&picture, &self.shell, dt);
        self.backend.render()?;
        self.backend.finish();
        Ok(began.elapsed())
    }

    /// A window manager may refuse, so sizes are reported as they turned out.
    fn resize(&mut self, Size(width, height): Size) {
        let _ = self.backend.window().request_inner_size(PhysicalSize::new(width, height));
        let asked = Instant::now();
        while self.backend.measure_window() != Some([width, height])
            && asked.elapsed().as_secs() < 1
        {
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
