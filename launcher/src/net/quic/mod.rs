//! The link over iroh: encrypted QUIC, direct where it can be and relayed where it cannot.
//!
//! Each room opened or joined has a thread of its own. Until then there is no thread and no socket.

mod beacon;
mod endpoint;
mod peers;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use shared::link::{Code, Failure, News, Order, Way};
use tokio::sync::{
    OwnedSemaphorePermit,
    mpsc::{UnboundedSender, unbounded_channel},
};

/// How long the program's end waits for the others to be told.
const FAREWELL: Duration = Duration::from_millis(1500);

/// A message holds one of its peer's permits until it is taken, so that none can fill the memory.
type Notice = (News, Option<OwnedSemaphorePermit>);

#[derive(Default)]
pub struct Link {
    carrier: Option<Carrier>,
    /// The last that was told to close. It hangs up when it has.
    closing: Option<Receiver<Notice>>,
    failure: Option<Failure>,
}

struct Carrier {
    orders: UnboundedSender<Order>,
    news: Receiver<Notice>,
}

impl Link {
    pub fn order(&mut self, order: Order) {
        match order {
            Order::Open(way) => self.start(way, None),
            Order::Join(way, code) => self.start(way, Some(code)),
            Order::Close => {
                self.failure = None;
                if let Some(carrier) = self.carrier.take() {
                    _ = carrier.orders.send(Order::Close);
                    self.closing = Some(carrier.news);
                }
            }
            Order::Send(..) | Order::Cut(_) => {
                if let Some(carrier) = &self.carrier {
                    _ = carrier.orders.send(order);
                }
            }
        }
    }

    /// All that has happened. If nothing has, it waits for up to `patience`.
    pub fn news(&mut self, patience: Duration) -> Vec<News> {
        let Some(Carrier { news, .. }) = &self.carrier else {
            return self.failure.take().map(News::Failed).into_iter().collect();
        };
        // Permits are held until all is taken, so a flood cannot keep this going.
        let notices: Vec<_> =
            news.recv_timeout(patience).into_iter().chain(news.try_iter()).collect();
        notices.into_iter().map(|notice| notice.0).collect()
    }

    fn start(&mut self, way: Way, code: Option<Code>) {
        // Dropped without an order to close, it looks to the host like a connection that was lost.
        self.carrier = None;
        let started = super::permit(&way).and_then(|()| Carrier::start(way, code));
        self.failure = started.as_ref().err().copied();
        self.carrier = started.ok();
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // After a crash the seat should be kept, for the player to come back to.
        if thread::panicking() {
            return;
        }
        self.order(Order::Close);
        let Some(news) = &self.closing else { return };
        while !matches!(
            news.recv_timeout(FAREWELL),
            Err(RecvTimeoutError::Disconnected | RecvTimeoutError::Timeout)
        ) {}
    }
}

impl Carrier {
    fn start(way: Way, code: Option<Code>) -> Result<Self, Failure> {
        let ((orders, taken), (tell, news)) = (unbounded_channel(), mpsc::channel());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(because(Failure::NoNetwork))?;
        let carry = move || runtime.block_on(peers::carry(way, code, taken, tell));
        let thread = thread::Builder::new().name("link".to_owned());
        thread.spawn(carry).map_err(because(Failure::NoNetwork))?;
        Ok(Self { orders, news })
    }
}

/// The player is told the failure, and the log its cause.
fn because<E: std::fmt::Display>(failure: Failure) -> impl Fn(E) -> Failure {
    move |cause| {
        tracing::warn!("{failure:?}: {cause:#}");
        failure
    }
}
