//! The transport over iroh: encrypted QUIC, direct where it can be and relayed where it cannot.
//!
//! Each lobby opened or joined has a worker of its own: a thread, or in a browser a task of the
//! page. Until then there is no worker and no socket.

mod endpoint;
mod keys;
#[cfg(not(target_family = "wasm"))]
mod lan;
mod meeting;
mod peers;
mod relay;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use iroh::{Endpoint, endpoint::Connection};
pub use keys::random;
use sangre::{
    NetMode, TransportError,
    net::{Search, TransportCommand, TransportEvent},
};
use tokio::sync::{
    OwnedSemaphorePermit,
    mpsc::{UnboundedSender, unbounded_channel},
};

use super::access::permit;

/// The most connections at once, counting those that are yet to prove the code.
const MOST_PEERS: usize = 16;
/// How long the program's end waits for the others to be told.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(1500);

/// A message holds one of its peer's permits until it is taken, so that none can fill the memory.
type QueuedEvent = (TransportEvent, Option<OwnedSemaphorePermit>);

#[derive(Default)]
pub struct Transport {
    worker: Option<Worker>,
    /// The last that was told to close. It hangs up when it has.
    closing: Option<Receiver<QueuedEvent>>,
    failure: Option<TransportError>,
}

struct Worker {
    outbox: UnboundedSender<TransportCommand>,
    events: Receiver<QueuedEvent>,
}

enum Errand {
    Open(NetMode),
    Join(Search),
}

/// A guest's connection to its host.
struct Joined {
    endpoint: Endpoint,
    connection: Connection,
}

impl Transport {
    pub fn execute(&mut self, command: TransportCommand) {
        match command {
            TransportCommand::Open(net_mode) => self.start(Errand::Open(net_mode)),
            TransportCommand::Join(search) => self.start(Errand::Join(search)),
            TransportCommand::Close => {
                self.failure = None;
                if let Some(worker) = self.worker.take() {
                    _ = worker.outbox.send(TransportCommand::Close);
                    self.closing = Some(worker.events);
                }
            }
            TransportCommand::Send(..) | TransportCommand::Disconnect(_) => {
                if let Some(worker) = &self.worker {
                    _ = worker.outbox.send(command);
                }
            }
        }
    }

    /// All that has happened. If nothing has, it waits for up to `patience`.
    pub fn poll(&mut self, patience: Duration) -> Vec<TransportEvent> {
        let Some(Worker { events, .. }) = &self.worker else {
            return self.failure.take().map(TransportEvent::Failed).into_iter().collect();
        };
        // Permits are held until all is taken, so a flood cannot keep this going.
        let queued: Vec<_> = wait(events, patience).into_iter().chain(events.try_iter()).collect();
        queued.into_iter().map(|queued_event| queued_event.0).collect()
    }

    fn start(&mut self, errand: Errand) {
        // Dropped without a command to close, it looks to the host like a connection that was lost.
        self.worker = None;
        let permitted = match &errand {
            Errand::Open(net_mode) => permit(net_mode),
            Errand::Join(search) => search.ways.iter().try_for_each(permit),
        };
        let started = permitted.and_then(|()| Worker::start(errand));
        self.failure = started.as_ref().err().copied();
        self.worker = started.ok();
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        // After a crash the seat should be kept, for the player to come back to.
        if thread::panicking() {
            return;
        }
        self.execute(TransportCommand::Close);
        let Some(events) = &self.closing else { return };
        while wait(events, CLOSE_TIMEOUT).is_some() {}
    }
}

impl Worker {
    fn start(errand: Errand) -> Result<Self, TransportError> {
        let ((outbox, taken), (emit, events)) = (unbounded_channel(), mpsc::channel());
        let work = move || peers::run_worker(errand, taken, emit);
        #[cfg(target_family = "wasm")]
        n0_future::task::spawn(work());
        #[cfg(not(target_family = "wasm"))]
        {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let runtime = runtime.map_err(because(TransportError::NoNetwork))?;
            let thread = thread::Builder::new().name("link".to_owned());
            let run = move || runtime.block_on(work());
            thread.spawn(run).map_err(because(TransportError::NoNetwork))?;
        }
        Ok(Self { outbox, events })
    }
}

/// A page cannot wait, as its worker runs only between frames.
fn wait(events: &Receiver<QueuedEvent>, patience: Duration) -> Option<QueuedEvent> {
    match cfg!(target_family = "wasm") {
        true => events.try_recv().ok(),
        false => events.recv_timeout(patience).ok(),
    }
}

/// The player is told the failure, and the log its cause.
fn because<E: std::fmt::Display>(failure: TransportError) -> impl Fn(E) -> TransportError {
    move |cause| {
        tracing::warn!("{failure:?}: {cause:#}");
        failure
    }
}
