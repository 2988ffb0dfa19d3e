//! Stands in for a sound card: ALSA writes to a FIFO, which is read in real time.

use std::{
    fs::File,
    io::Read,
    path::Path,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;

use crate::process::Run;

/// Of stereo in 32-bit floats at 44.1 kHz, which is what the program picks when offered anything.
const FRAME_BYTES: usize = 8;
const RATE: u32 = 44_100;

/// Some frames, as they are played.
pub struct Block {
    pub at: Instant,
    pub peak: f32,
}

/// Makes the FIFO. Returns the ALSA configuration that plays into it, and what is played, in blocks of
/// so many frames. The card is gone once nobody listens.
pub fn plug_in(fifo: &Path, frames: u32) -> Result<(String, Receiver<Block>)> {
    if !fifo.exists() {
        Command::new("mkfifo").arg(fifo).run()?;
    }
    let config =
        format!("pcm.!default {{ type file slave.pcm {{ type null }} file {fifo:?} format raw }}");
    // A pipe shrinks only while it is empty, so it is held open from before the program writes.
    let mut held = Some(File::options().read(true).write(true).open(fifo)?);
    // The least that a pipe can hold: 12 ms. Its usual size would add 186.
    held.iter().try_for_each(|pipe| rustix::pipe::fcntl_setpipe_size(pipe, 4096).map(drop))?;
    let (fifo, (sender, blocks)) = (fifo.to_owned(), mpsc::channel());
    thread::spawn(move || -> Result<()> {
        let (mut pipe, mut bytes) = (File::open(fifo)?, vec![0; frames as usize * FRAME_BYTES]);
        let (length, mut due) = (Duration::from_secs(frames.into()) / RATE, Instant::now());
        loop {
            pipe.read_exact(&mut bytes)?;
            // From now on the pipe ends when the program does.
            drop(held.take());
            let samples = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
            let peak = samples.fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            sender.send(Block { at: Instant::now(), peak })?;
            // Taking samples in real time is what paces the mixer.
            due += length;
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    });
    Ok((config, blocks))
}
