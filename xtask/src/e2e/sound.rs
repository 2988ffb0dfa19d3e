//! What ALSA is given to play, captured through a FIFO.

use std::{fs::File, io::Read, process::Command, sync::mpsc, thread, time::Duration};

use super::harness::{Home, Window, eventually, games};
use crate::process::Run;

/// A tenth of a second, of 16-bit stereo at 44.1 kHz.
const BLOCK_BYTES: usize = 4410 * 4;
const BLOCK_TIME: Duration = Duration::from_millis(100);
/// About -50 dB.
const AUDIBLE: u16 = 100;

/// Stands in for a sound card, and tells the peak of each block.
fn listen(home: &Home) -> mpsc::Receiver<u16> {
    let fifo = home.aside("speaker");
    Command::new("mkfifo").arg(&fifo).run().unwrap();
    let device = format!("type file slave.pcm {{ type null }} file {fifo:?} format raw");
    home.configure_alsa(&format!("pcm.!default {{ {device} }}"));
    let (sender, peaks) = mpsc::channel();
    thread::spawn(move || {
        let (mut speaker, mut block) = (File::open(fifo).unwrap(), [0; BLOCK_BYTES]);
        while speaker.read_exact(&mut block).is_ok() {
            let samples = block.as_chunks().0.iter().copied().map(i16::from_le_bytes);
            let _ = sender.send(samples.map(i16::unsigned_abs).max().unwrap());
            // A card takes samples in real time, which is what paces the mixer.
            thread::sleep(BLOCK_TIME);
        }
    });
    peaks
}

#[test]
fn the_room_and_every_game_are_heard_and_do_not_clip() {
    let plays = games().into_iter().map(|game| format!("play {game} --bot good --speed 2"));
    for line in plays.chain([String::new()]) {
        let home = Home::new();
        let (peaks, mut heard) = (listen(&home), Vec::new());
        let window = Window::open(&home, &line);
        let sounded = eventually(|| {
            heard.extend(peaks.try_iter().filter(|&peak| peak > AUDIBLE));
            (heard.len() >= 25).then_some(())
        });
        assert!(sounded.is_some(), "`cuarto {line}` is silent");
        assert!(heard.iter().all(|&peak| peak < 32_700), "`cuarto {line}` clips: {heard:?}");
        window.quit();
    }
}

#[test]
fn a_master_volume_of_zero_is_silence() {
    let home = Home::new();
    home.write(".local/share/cuarto/settings.ron", "(master_volume: 0)");
    let (peaks, mut heard) = (listen(&home), Vec::new());
    let mut window = Window::open(&home, "");
    window.expect("screen=room");
    peaks.try_iter().for_each(drop);
    eventually(|| {
        heard.extend(peaks.try_iter());
        (heard.len() >= 25).then_some(())
    });
    assert_eq!(heard.iter().max(), Some(&0));
    window.quit();
}
