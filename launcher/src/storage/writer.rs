//! Writes saves on a thread of its own, in order, so that syncing never costs a frame.
//! A browser has no threads and nothing to sync, so there a save is written at once.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
};

use shared::save::{Profile, SaveError};

pub type GameId = &'static str;
pub type Save = Box<dyn FnOnce(&Profile) -> Result<(), SaveError> + Send>;

pub struct Job {
    pub game: GameId,
    pub profile: Arc<Profile>,
    pub save: Save,
}

pub struct Written {
    pub game: GameId,
    pub result: Result<(), SaveError>,
}

pub struct Writer {
    send: Box<dyn Fn(Job) -> bool>,
    results: Receiver<Written>,
    in_flight: usize,
}

impl Writer {
    pub fn spawn() -> Self {
        let (done, results) = mpsc::channel();
        let perform = move |job| done.send(write(job)).ok();
        let send: Box<dyn Fn(Job) -> bool> = if cfg!(target_family = "wasm") {
            Box::new(move |job| perform(job).is_some())
        } else {
            let (jobs, queue) = mpsc::channel();
            thread::spawn(move || queue.into_iter().try_for_each(perform));
            Box::new(move |job| jobs.send(job).is_ok())
        };
        Self { send, results, in_flight: 0 }
    }

    pub fn start(&mut self, job: Job) {
        self.in_flight += usize::from((self.send)(job));
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight == 0
    }

    pub fn finished(&mut self) -> Option<Written> {
        self.results.try_recv().ok().inspect(|_| self.in_flight -= 1)
    }

    /// `None` once nothing is being written.
    pub fn wait(&mut self) -> Option<Written> {
        self.in_flight = self.in_flight.checked_sub(1)?;
        self.results.recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        while self.wait().is_some() {}
    }
}

/// Lets go of the profile before answering, so that whoever waits can close it.
fn write(Job { game, profile, save }: Job) -> Written {
    let result = save(&profile);
    match &result {
        Ok(()) => tracing::info!(game = %game, "saved"),
        Err(cause) => tracing::error!(game = %game, %cause, "cannot save"),
    }
    Written { game, result }
}
