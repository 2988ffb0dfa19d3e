//! A game's frames: their cost, and the memory that they leave behind.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use fyrox::scene::{Scene, base::BaseBuilder, camera::CameraBuilder};
use serde_json::json;
use shared::host::{Film, Outcome, Skill};

use super::{FRAME, LOW, Rig, announce, median_ms, resident_mb, stock::Stock, ticks::BUSY_SECONDS};
use crate::{
    cli::shot::save_frame,
    platform::window::Size,
    render::{self, AutoQuality, SceneView, blank_scene},
    runtime::{any_game::AnyGame, game::Pipeline, keys, launch::LaunchOptions},
    shell::Launch,
};

const MEASURED: Size = Size(640, 360);
/// So small that drawing costs nothing, and what is left is the program's.
const TINY: Size = Size(64, 36);
/// Short rounds, each from the scene's start, because the bot soon thins the crowd.
const ROUNDS: u32 = 4;
const FRAMES_A_ROUND: u32 = 50;
const WARM_UP_FRAMES: u32 = 20;
const PLAIN_FRAMES: u32 = 40;
const MEMORY_FRAMES: u32 = 3000;
const MEMORY_GAME_TIME: Duration = Duration::from_secs(600);
const SETTLING: Duration = Duration::from_secs(10);
const AUTO_TRIAL: Duration = Duration::from_secs(5);

pub fn measure(rig: &mut Rig, game: &'static dyn AnyGame, out: Option<&Path>) -> Result<()> {
    announce("memory");
    start_time(rig, game)?;
    memory(rig, game)?;
    announce("frames");
    busiest_frame(rig, game, out)?;
    announce("automatic quality");
    automatic_quality(rig, game)?;
    announce("the game's own figures");
    own_figures(rig, game)
}

/// From being picked in the room to its first frame.
fn start_time(rig: &mut Rig, game: &'static dyn AnyGame) -> Result<()> {
    let began = Instant::now();
    rig.shell.launch(Launch::new(game, Some(LaunchOptions::from_room())))?;
    rig.draw(FRAME, LOW)?;
    rig.note("game_start_s", began.elapsed().as_secs_f64());
    Ok(())
}

fn memory(rig: &mut Rig, game: &'static dyn AnyGame) -> Result<()> {
    rig.resize(TINY);
    let start = keys::launch_options(game, rig.seed, Some(Skill::Good), &[])?;
    rig.shell.launch(Launch::new(game, Some(start)))?;
    let mut before_last_third = f64::NAN;
    for frame in 0..MEMORY_FRAMES {
        if let Some(playing) = rig.shell.playing() {
            playing.seats.pointer_mapper().look([17.0, 0.0]);
            if playing.session.outcome() != Outcome::Unfinished {
                playing.session.restart();
            }
        }
        rig.draw(MEMORY_GAME_TIME / MEMORY_FRAMES, LOW)?;
        if frame == MEMORY_FRAMES * 2 / 3 {
            before_last_third = resident_mb();
        }
    }
    rig.note("rss_mb", resident_mb());
    rig.note("rss_growth_percent", (resident_mb() / before_last_third - 1.0) * 100.0);
    Ok(())
}

fn enter_busiest(rig: &mut Rig, game: &'static dyn AnyGame) -> Result<()> {
    rig.shell.enter(Launch::new(game, None), game.busiest(rig.seed)?);
    Ok(())
}

/// Each frame is followed by one of the engine's empty scene, so that noise hits both alike.
fn busiest_frame(rig: &mut Rig, game: &'static dyn AnyGame, out: Option<&Path>) -> Result<()> {
    rig.resize(MEASURED);
    let mut empty = blank_scene();
    CameraBuilder::new(BaseBuilder::new()).build(&mut empty.graph);
    let mut stock = Stock::new(rig.backend)?;

    let (mut views, mut frames, mut empties) = (Vec::new(), Vec::new(), Vec::new());
    let (mut draw_calls, mut triangles) = (0, 0);
    for frame in (0..ROUNDS).flat_map(|_| 0..FRAMES_A_ROUND) {
        if frame == 0 {
            enter_busiest(rig, game)?;
        }
        let began = Instant::now();
        rig.backend.update(&mut rig.shell, FRAME, LOW)?;
        let ticking = rig.shell.playing().map(|playing| playing.time_ticking);
        let view = began.elapsed().saturating_sub(ticking.unwrap_or_default());
        rig.backend.render()?;
        let work = rig.backend.finish();
        let whole = began.elapsed();
        stock.draw(rig.backend, &mut empty)?;
        if frame >= WARM_UP_FRAMES {
            empties.push(began.elapsed() - whole);
            views.push(view);
            frames.push(whole);
            (draw_calls, triangles) =
                (draw_calls.max(work.draw_calls), triangles.max(work.triangles));
        }
    }

    let (frame_ms, empty_frame_ms) = (median_ms(&mut frames), median_ms(&mut empties));
    rig.note("view_ms", median_ms(&mut views));
    rig.note("frame_ms", frame_ms);
    rig.note("empty_frame_ms", empty_frame_ms);
    rig.note("frame_ratio", frame_ms / empty_frame_ms);
    rig.figures.insert("draw_calls".to_owned(), json!(draw_calls));
    rig.figures.insert("triangles".to_owned(), json!(triangles));
    rig.figures
        .extend(rig.shell.playing().map(|playing| playing.session.crowd()).unwrap_or_default());
    rig.note_size("render_size", rig.backend.display().pixels);
    out.map_or(Ok(()), |file| save(rig, file))
}

pub fn save(rig: &mut Rig, file: &Path) -> Result<()> {
    rig.backend.renderer.set_offscreen(Some(rig.backend.display().pixels))?;
    rig.backend.update(&mut rig.shell, Duration::ZERO, LOW)?;
    save_frame(rig.backend, file)?;
    rig.backend.renderer.set_offscreen(None)
}

/// The frame rate that the automatic quality settles on, in the busiest scene, in real time.
fn automatic_quality(rig: &mut Rig, game: &'static dyn AnyGame) -> Result<()> {
    rig.resize(Size::default());
    let display = rig.backend.display();
    let mut auto_quality = AutoQuality::default();
    let mut frames = Vec::new();
    let (began, mut entered, mut dt) = (Instant::now(), None::<Instant>, FRAME);
    while began.elapsed() < SETTLING + AUTO_TRIAL {
        if entered.is_none_or(|entered| entered.elapsed().as_secs_f64() > BUSY_SECONDS) {
            enter_busiest(rig, game)?;
            rig.draw(FRAME, auto_quality.detail())?;
            entered = Some(Instant::now());
        }
        dt = rig.draw(dt, auto_quality.detail())?;
        auto_quality.observe(dt, display);
        frames.extend((began.elapsed() > SETTLING).then_some(dt));
    }
    rig.note("auto_fps", frames.len() as f64 / frames.iter().sum::<Duration>().as_secs_f64());
    // The quality is that of the 3D picture, which some games do not have.
    if rig.backend.update(&mut rig.shell, FRAME, auto_quality.detail())?.uses_scene {
        let quality = format!("{:?}", auto_quality.detail().quality).to_lowercase();
        rig.figures.insert("auto_quality".to_owned(), json!(quality));
        rig.note_size("auto_render_size", auto_quality.detail().scene_size(display));
    }
    Ok(())
}

fn own_figures(rig: &mut Rig, game: &dyn AnyGame) -> Result<()> {
    rig.resize(TINY);
    let backend = &mut *rig.backend;
    let size = backend.display().pixels;
    // No interface is drawn over these scenes.
    backend.renderer.forget_place();
    let mut frame_ms = |pipeline, mut scene: Scene, pose: &mut dyn FnMut(&mut Scene)| {
        let mut stock = (pipeline == Pipeline::Stock).then(|| Stock::new(backend)).transpose()?;
        let mut frames = Vec::new();
        for _ in 0..PLAIN_FRAMES {
            let began = Instant::now();
            pose(&mut scene);
            if let Some(stock) = &mut stock {
                stock.draw(backend, &mut scene)?;
            } else {
                render::update_scene(&mut scene, size);
                let film = Some(Film { exposure: 1.0, bloom: None });
                backend.renderer.draw(size, Some(SceneView { scene: &scene, size, film }))?;
                backend.present()?;
                backend.finish();
            }
            frames.push(began.elapsed());
        }
        Ok(median_ms(&mut frames))
    };
    for (key, figure) in game.extra_stats(&mut frame_ms)? {
        let fraction = figure.as_f64().filter(|_| figure.is_f64());
        rig.figures.insert(key, fraction.map_or(figure, super::rounded));
    }
    Ok(())
}
