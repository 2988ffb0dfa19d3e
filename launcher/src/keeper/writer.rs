//! Writes saves on a thread of its own, in order, so that syncing never costs a frame.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use shared::save::{Profile, SaveError};

use super::GameId;
use crate::cabinet::Progress;

pub struct Job {
    pub game: GameId,
    pub profile: Arc<Profile>,
    pub progress: Box<dyn Progress>,
}

pub struct Written {
    pub game: GameId,
    pub result: Result<(), SaveError>,
}

pub struct Writer {
    jobs: Sender<Job>,
    results: Receiver<Written>,
    in_flight: usize,
}

impl Writer {
    pub fn spawn() -> Self {
        let (jobs, queue) = mpsc::channel();
        let (done, results) = mpsc::channel();
        thread::spawn(move || queue.into_iter().try_for_each(|job| done.send(write(job)).ok()));
        Self { jobs, results, in_flight: 0 }
    }

    pub fn start(&mut self, job: Job) {
        self.in_flight += usize::from(self.jobs.send(job).is_ok());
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
fn write(Job { game, profile, progress }: Job) -> Written {
    let result = progress.save(&profile);
    match &result {
        Ok(()) => tracing::info!(game = %game, "saved"),
        Err(cause) => tracing::error!(game = %game, %cause, "cannot save"),
    }
    Written { game, result }
}
