//! What a panic leaves behind: a report, and the replay that leads to it.

use std::{
    backtrace::Backtrace,
    env, fs, panic,
    path::{Path, PathBuf},
    process,
    sync::{Arc, Mutex, OnceLock, Weak},
    thread,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::Result;

use crate::runtime::recording::{Recorder, SharedRecorder};

static RECORDER: Mutex<Weak<Mutex<Recorder>>> = Mutex::new(Weak::new());
static DETAIL: OnceLock<String> = OnceLock::new();

/// It starts again after a panic of its own, or of one of the device's threads.
pub const SOUND_THREAD: &str = "sound";

/// From now on a panic is reported under `data_dir`, and ends the program with 1. One that is not the
/// main thread's calls `before_exit` first.
pub fn report_to(data_dir: &Path, before_exit: fn()) {
    let folder = data_dir.join("crashes");
    panic::set_hook(Box::new(move |panic| {
        tracing::error!(%panic);
        if thread::current().name().is_some_and(|it| it == SOUND_THREAD || it.starts_with("cpal")) {
            return;
        }
        let report = write_report(&folder, &panic.to_string());
        match &report {
            Ok(file) => eprintln!("cuarto: it crashed; the report is in {}", file.display()),
            Err(cause) => eprintln!("cuarto: {panic} (and no report could be written: {cause})"),
        }
        _ = DETAIL.set(report.map_or_else(|_| panic.to_string(), |it| it.display().to_string()));
        // The main thread unwinds instead, which lets saves in flight finish.
        if thread::current().name() != Some("main") {
            before_exit();
            process::exit(1);
        }
    }));
}

/// The first panic's report, or its message if none could be written.
pub fn detail() -> Option<&'static str> {
    DETAIL.get().map(String::as_str)
}

/// Names the game whose replay a report would hold, for as long as it runs.
pub fn follow(recorder: &SharedRecorder) {
    if let Ok(mut followed) = RECORDER.lock() {
        *followed = Arc::downgrade(recorder);
    }
}

fn write_report(folder: &Path, panic: &str) -> Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    let file = folder.join(format!("crash-{}-{}.txt", now.as_secs(), process::id()));
    let replay = write_replay(&file.with_extension("replay"));
    let report = format!(
        "cuarto {} on {} {}\narguments: {:?}\nreplay: {}\n\n{panic}\n\n{}",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        env::args_os().skip(1).collect::<Vec<_>>(),
        replay.as_deref().unwrap_or("none"),
        Backtrace::force_capture(),
    );
    fs::write(&file, report)?;
    Ok(file)
}

fn write_replay(file: &Path) -> Option<String> {
    // The panic may have struck with either lock held.
    let recorder = RECORDER.try_lock().ok()?.upgrade()?;
    let recording = recorder.try_lock().ok()?.recording(None).ok()?;
    recording.write(file).ok()?;
    Some(file.display().to_string())
}
