//! What ALSA is given to play, captured through a FIFO.

use std::sync::mpsc::Receiver;

use super::harness::{Home, Window, eventually, games};
use crate::sound_card::{self, Block};

/// About -50 dB.
const AUDIBLE: f32 = 0.003;

/// Plugs a sound card in, and tells of each tenth of a second.
fn listen(home: &Home, name: &str) -> Receiver<Block> {
    let (config, blocks) = sound_card::plug_in(&home.aside(name), 4410).unwrap();
    home.configure_alsa(&config);
    blocks
}

fn is_heard(blocks: &Receiver<Block>) -> bool {
    eventually(|| blocks.try_iter().find(|block| block.peak > AUDIBLE)).is_some()
}

#[test]
fn a_device_that_comes_late_or_is_lost_is_opened_again_and_the_game_goes_on() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.expect("no audio output");
    let first = listen(&home, "first");
    assert!(is_heard(&first), "a device that comes late");
    let second = listen(&home, "second");
    drop(first);
    assert!(is_heard(&second), "another in place of one that is lost");
    window.quit();
}

#[test]
fn the_room_and_every_game_are_heard_and_do_not_clip() {
    let plays = games().into_iter().map(|game| format!("play {game} --bot good --speed 2"));
    for line in plays.chain([String::new()]) {
        let home = Home::new();
        let (peaks, mut heard) = (listen(&home, "speaker"), Vec::new());
        let window = Window::open(&home, &line);
        let sounded = eventually(|| {
            heard.extend(peaks.try_iter().map(|block| block.peak).filter(|&peak| peak > AUDIBLE));
            (heard.len() >= 25).then_some(())
        });
        assert!(sounded.is_some(), "`cuarto {line}` is silent");
        assert!(heard.iter().all(|&peak| peak < 0.99), "`cuarto {line}` clips: {heard:?}");
        window.quit();
    }
}

#[test]
fn a_master_volume_of_zero_is_silence() {
    let home = Home::new();
    home.write(".local/share/cuarto/settings.ron", "(master_volume: 0)");
    let (peaks, mut heard) = (listen(&home, "speaker"), Vec::new());
    let mut window = Window::open(&home, "");
    window.expect("screen=room");
    peaks.try_iter().for_each(drop);
    eventually(|| {
        heard.extend(peaks.try_iter().map(|block| block.peak));
        (heard.len() >= 25).then_some(())
    });
    assert_eq!(heard.into_iter().reduce(f32::max), Some(0.0));
    window.quit();
}
