//! The thread that keeps sound playing, whatever becomes of the device. The game only sends it
//! requests, so nothing that goes wrong here can hold the game up or end it.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::{Duration, Instant},
};

use super::{Request, device::Output, director::Director, mixer::FyroxMixer};
use crate::{platform::system, runtime::crash::SOUND_THREAD};

/// How often the device is looked at, or looked for.
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// Frames past so many are dropped while the thread waits for a device.
const MOST_WAITING: usize = 256;
/// An effect that would come later than this is left out.
const LATEST: Duration = Duration::from_millis(250);

pub struct Speaker(SyncSender<(Instant, Request)>);

impl Speaker {
    pub fn open() -> Self {
        let (sender, requests) = mpsc::sync_channel(MOST_WAITING);
        let work = move || {
            system::silence_alsa();
            // A panic poisons the mixer's lock, so everything starts afresh.
            while panic::catch_unwind(AssertUnwindSafe(|| serve(&requests))).is_err() {
                thread::sleep(CHECK_EVERY);
            }
        };
        if let Err(error) = thread::Builder::new().name(SOUND_THREAD.to_owned()).spawn(work) {
            tracing::warn!(%error, "no audio output");
        }
        Self(sender)
    }

    pub fn play(&mut self, request: Request) {
        _ = self.0.try_send((Instant::now(), request));
    }
}

/// Returns when the [`Speaker`] is dropped.
fn serve(requests: &Receiver<(Instant, Request)>) {
    let mut director = Director::new(FyroxMixer::new());
    let (mut output, mut next_check, mut has_warned) = (None::<Output>, Instant::now(), false);
    for (sent, request) in requests {
        let is_due = Instant::now() >= next_check;
        output.take_if(|it| it.has_failed() || (is_due && !it.is_current()));
        if is_due {
            if output.is_none() {
                let opened = Output::open(&director.mixer.engine);
                if let (Err(error), false) = (&opened, has_warned) {
                    tracing::warn!(%error, "no audio output");
                }
                (has_warned, output) = (opened.is_err(), opened.ok());
            }
            next_check = Instant::now() + CHECK_EVERY;
        }
        director.play(&if sent.elapsed() > LATEST { request.without_sounds() } else { request });
    }
}
