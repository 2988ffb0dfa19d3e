//! A game's frames: their cost, and the memory that they leave behind.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use fyrox::scene::{Scene, base::BaseBuilder, camera::CameraBuilder};
use serde_json::json;
use shared::host::{Outcome, Skill};

use super::{FRAME, LOW, Rig, announce, median_ms, resident_mb, ticks::BUSY_SECONDS};
use crate::{
    cabinet::Cabinet,
    cli::Size,
    commands::shot::save_frame,
    shell::Visit,
    start::Start,
    window::{Governor, blank_scene},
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

pub fn measure(rig: &mut Rig, cabinet: &'static dyn Cabinet, out: Option<&Path>) -> Result<()> {
    announce("memory");
    start_time(rig, cabinet)?;
    memory(rig, cabinet)?;
    announce("frames");
    busiest_frame(rig, cabinet, out)?;
    announce("automatic quality");
    automatic_quality(rig, cabinet)?;
    announce("the game's own figures");
    own_figures(rig, cabinet)
}

/// From being picked in the room to its first frame.
fn start_time(rig: &mut Rig, cabinet: &'static dyn Cabinet) -> Result<()> {
    let began = Instant::now();
    rig.shell.visit(Visit::new(cabinet, Some(Start::from_room())))?;
    rig.draw(FRAME, LOW)?;
    rig.note("game_start_s", began.elapsed().as_secs_f64());
    Ok(())
}

fn memory(rig: &mut Rig, cabinet: &'static dyn Cabinet) -> Result<()> {
    rig.resize(TINY);
    let start = Start::direct(cabinet, rig.seed, Some(Skill::Good), &[])?;
    rig.shell.visit(Visit::new(cabinet, Some(start)))?;
    let mut before_last_third = f64::NAN;
    for frame in 0..MEMORY_FRAMES {
        if let Some(playing) = rig.shell.playing() {
            playing.mapper.look([17.0, 0.0]);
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

fn enter_busiest(rig: &mut Rig, cabinet: &'static dyn Cabinet) -> Result<()> {
    rig.shell.enter(Visit::new(cabinet, None), cabinet.busiest(rig.seed)?);
    Ok(())
}

/// Each frame is followed by one of the engine's empty scene, so that noise hits both alike.
fn busiest_frame(rig: &mut Rig, cabinet: &'static dyn Cabinet, out: Option<&Path>) -> Result<()> {
    rig.resize(MEASURED);
    let mut empty = blank_scene();
    CameraBuilder::new(BaseBuilder::new()).build(&mut empty.graph);
    let empty = rig.stage.add_plain(empty);

    let (mut views, mut frames, mut empties) = (Vec::new(), Vec::new(), Vec::new());
    let (mut draw_calls, mut triangles) = (0, 0);
    for frame in (0..ROUNDS).flat_map(|_| 0..FRAMES_A_ROUND) {
        if frame == 0 {
            enter_busiest(rig, cabinet)?;
        }
        let began = Instant::now();
        rig.stage.update(&mut rig.shell, FRAME, LOW)?;
        let ticking = rig.shell.playing().map(|playing| playing.time_ticking);
        let view = began.elapsed().saturating_sub(ticking.unwrap_or_default());
        rig.stage.render()?;
        let work = rig.stage.finish();
        let whole = began.elapsed();
        rig.stage.render_plain(empty, &mut |_| {})?;
        if frame >= WARM_UP_FRAMES {
            empties.push(began.elapsed() - whole);
            views.push(view);
            frames.push(whole);
            (draw_calls, triangles) =
                (draw_calls.max(work.draw_calls), triangles.max(work.triangles));
        }
    }
    rig.stage.remove_plain(empty);

    let (frame_ms, empty_frame_ms) = (median_ms(&mut frames), median_ms(&mut empties));
    rig.note("view_ms", median_ms(&mut views));
    rig.note("frame_ms", frame_ms);
    rig.note("empty_frame_ms", empty_frame_ms);
    rig.note("frame_ratio", frame_ms / empty_frame_ms);
    rig.figures.insert("draw_calls".to_owned(), json!(draw_calls));
    rig.figures.insert("triangles".to_owned(), json!(triangles));
    rig.figures
        .extend(rig.shell.playing().map(|playing| playing.session.crowd()).unwrap_or_default());
    rig.note_size("render_size", rig.stage.display().pixels);
    out.map_or(Ok(()), |file| save(rig, file))
}

pub fn save(rig: &mut Rig, file: &Path) -> Result<()> {
    rig.stage.set_offscreen(Some(rig.stage.display().pixels));
    rig.stage.update(&mut rig.shell, Duration::ZERO, LOW)?;
    save_frame(rig.stage, file)?;
    rig.stage.set_offscreen(None);
    Ok(())
}

/// The frame rate that the automatic quality settles on, in the busiest scene, in real time.
fn automatic_quality(rig: &mut Rig, cabinet: &'static dyn Cabinet) -> Result<()> {
    rig.resize(Size::default());
    let pixels = rig.stage.display().pixels;
    let mut governor = Governor::default();
    let mut frames = Vec::new();
    let (began, mut entered, mut dt) = (Instant::now(), None::<Instant>, FRAME);
    while began.elapsed() < SETTLING + AUTO_TRIAL {
        if entered.is_none_or(|entered| entered.elapsed().as_secs_f64() > BUSY_SECONDS) {
            enter_busiest(rig, cabinet)?;
            rig.draw(FRAME, governor.detail())?;
            entered = Some(Instant::now());
        }
        dt = rig.draw(dt, governor.detail())?;
        governor.observe(dt, pixels);
        frames.extend((began.elapsed() > SETTLING).then_some(dt));
    }
    rig.note("auto_fps", frames.len() as f64 / frames.iter().sum::<Duration>().as_secs_f64());
    // The quality is that of the 3D picture, which some games do not have.
    if rig.stage.update(&mut rig.shell, FRAME, governor.detail())?.uses_scene {
        let quality = format!("{:?}", governor.detail().quality).to_lowercase();
        rig.figures.insert("auto_quality".to_owned(), json!(quality));
        rig.note_size("auto_render_size", governor.detail().scene_size(pixels));
    }
    Ok(())
}

fn own_figures(rig: &mut Rig, cabinet: &dyn Cabinet) -> Result<()> {
    rig.resize(TINY);
    let stage = &mut *rig.stage;
    let mut frame_ms = |scene: Scene, pose: &mut dyn FnMut(&mut Scene)| {
        let scene = stage.add_plain(scene);
        let mut frames = Vec::new();
        for _ in 0..PLAIN_FRAMES {
            let began = Instant::now();
            stage.render_plain(scene, pose)?;
            frames.push(began.elapsed());
        }
        stage.remove_plain(scene);
        Ok(median_ms(&mut frames))
    };
    for (key, figure) in cabinet.extra_figures(&mut frame_ms)? {
        let fraction = figure.as_f64().filter(|_| figure.is_f64());
        rig.figures.insert(key, fraction.map_or(figure, super::rounded));
    }
    Ok(())
}
