//! The transport over iroh: encrypted QUIC, direct where it can be and relayed where it cannot.
//!
//! Each lobby opened or joined has a thread of its own. Until then there is no thread and no socket.

mod beacon;
mod endpoint;
mod peers;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use sangre::{
    LobbyCode, NetMode, TransportError,
    net::{TransportCommand, TransportEvent},
};
use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use tokio::sync::{
    OwnedSemaphorePermit,
    mpsc::{UnboundedSender, unbounded_channel},
};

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

impl Transport {
    pub fn execute(&mut self, command: TransportCommand) {
        match command {
            TransportCommand::Open(net_mode) => self.start(net_mode, None),
            TransportCommand::Join(net_mode, code) => self.start(net_mode, Some(code)),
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
        let queued: Vec<_> =
            events.recv_timeout(patience).into_iter().chain(events.try_iter()).collect();
        queued.into_iter().map(|queued_event| queued_event.0).collect()
    }

    fn start(&mut self, net_mode: NetMode, code: Option<LobbyCode>) {
        // Dropped without a command to close, it looks to the host like a connection that was lost.
        self.worker = None;
        let started = super::access::permit(&net_mode).and_then(|()| Worker::start(net_mode, code));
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
        while !matches!(
            events.recv_timeout(CLOSE_TIMEOUT),
            Err(RecvTimeoutError::Disconnected | RecvTimeoutError::Timeout)
        ) {}
    }
}

impl Worker {
    fn start(net_mode: NetMode, code: Option<LobbyCode>) -> Result<Self, TransportError> {
        let ((outbox, taken), (emit, events)) = (unbounded_channel(), mpsc::channel());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(because(TransportError::NoNetwork))?;
        let run_worker = move || runtime.block_on(peers::run_worker(net_mode, code, taken, emit));
        let thread = thread::Builder::new().name("link".to_owned());
        thread.spawn(run_worker).map_err(because(TransportError::NoNetwork))?;
        Ok(Self { outbox, events })
    }
}

/// The player is told the failure, and the log its cause.
fn because<E: std::fmt::Display>(failure: TransportError) -> impl Fn(E) -> TransportError {
    move |cause| {
        tracing::warn!("{failure:?}: {cause:#}");
        failure
    }
}
