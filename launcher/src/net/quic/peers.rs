//! Passing messages to and from the connections of one lobby.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
        mpsc::Sender,
    },
    time::Duration,
};

use iroh::{
    Endpoint,
    endpoint::{Connection, ConnectionError, ReadToEndError, VarInt},
};
use n0_future::{
    task::{self, JoinSet},
    time::timeout,
};
use sangre::{
    LobbyCode, TransportError,
    net::{LONGEST_MESSAGE, Peer, TransportCommand, TransportEvent},
};
use tokio::sync::{Semaphore, mpsc::UnboundedReceiver};

use super::{
    Errand, MOST_PEERS, QueuedEvent, endpoint,
    keys::{self, CodeKey},
    meeting,
};

/// The reason given for a connection that is closed on purpose.
const LEFT: VarInt = VarInt::from_u32(1);
/// The most messages of one peer that wait for the game. More are dropped.
pub(super) const MOST_WAITING: usize = 256;
/// A long message is given up after this, and the time that it would take on the slowest link.
const SENDING_TIME: Duration = Duration::from_secs(1);
const SLOWEST_BYTES_A_SECOND: f32 = 8000.0;
const CLOSING_TIME: Duration = Duration::from_secs(1);

struct Peers {
    connections: BTreeMap<Peer, Connection>,
    emit: Sender<QueuedEvent>,
    streams_opened: i32,
}

/// Opens or joins a lobby, and serves it until it is closed.
pub async fn run_worker(
    errand: Errand,
    mut outbox: UnboundedReceiver<TransportCommand>,
    emit: Sender<QueuedEvent>,
) {
    let mut peers = Peers { connections: BTreeMap::new(), emit, streams_opened: 0 };
    let started = tokio::select! {
        started = peers.start(errand) => started,
        // The only command that can come so soon is to give up.
        _ = outbox.recv() => return,
    };
    let Ok((endpoint, key)) = started.inspect_err(|&it| peers.emit(TransportEvent::Failed(it)))
    else {
        outbox.recv().await;
        return;
    };
    if peers.serve(&endpoint, &key, &mut outbox).await == Some(TransportCommand::Close) {
        peers.connections.values().for_each(|connection| connection.close(LEFT, b""));
    }
    _ = timeout(CLOSING_TIME, endpoint.close()).await;
}

impl Peers {
    async fn start(&mut self, errand: Errand) -> Result<(Endpoint, CodeKey), TransportError> {
        match errand {
            Errand::Open(net_mode) => {
                let code = LobbyCode::from_random(keys::random());
                let key = CodeKey::of(code);
                let endpoint = meeting::open(&net_mode, &key).await?;
                self.emit(TransportEvent::Opened(code));
                Ok((endpoint, key))
            }
            Errand::Join(search) => {
                let (joined, host) = meeting::join(&search).await?;
                self.emit(TransportEvent::Found(host));
                self.add(joined.connection);
                Ok((joined.endpoint, CodeKey::of(search.code)))
            }
        }
    }

    /// Returns the command that ended it, or `None` if the transport was dropped.
    async fn serve(
        &mut self,
        endpoint: &Endpoint,
        key: &CodeKey,
        outbox: &mut UnboundedReceiver<TransportCommand>,
    ) -> Option<TransportCommand> {
        let mut handshakes = JoinSet::new();
        loop {
            tokio::select! {
                command = outbox.recv() => match command? {
                    TransportCommand::Send(peer, message) => self.send(peer, message),
                    TransportCommand::Disconnect(peer) => self.cut(peer),
                    command => return Some(command),
                },
                Some(incoming) = endpoint.accept() => {
                    self.connections.retain(|_, connection| connection.close_reason().is_none());
                    if self.connections.len() + handshakes.len() < MOST_PEERS {
                        handshakes.spawn(endpoint::admit(incoming, key.clone()));
                    } else {
                        incoming.refuse();
                    }
                }
                Some(Ok(admitted)) = handshakes.join_next() => match admitted {
                    Ok(connection) => self.add(connection),
                    Err(cause) => tracing::debug!("not let in: {cause:#}"),
                },
            }
        }
    }

    fn add(&mut self, connection: Connection) {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let peer = Peer(COUNT.fetch_add(1, Ordering::Relaxed));
        self.emit(TransportEvent::Connected(peer));
        task::spawn(listen(peer, connection.clone(), self.emit.clone()));
        self.connections.insert(peer, connection);
    }

    /// What fits in a packet goes as one. A longer message has a stream to itself, so that a packet
    /// lost from it holds up no other. The newest goes first, and one that is late is dropped.
    fn send(&mut self, peer: Peer, message: Vec<u8>) {
        let Some(connection) = self.connections.get(&peer).cloned() else { return };
        if connection.max_datagram_size().is_some_and(|most| message.len() <= most) {
            _ = connection.send_datagram(message.into());
            return;
        }
        self.streams_opened = self.streams_opened.saturating_add(1);
        task::spawn(stream(connection, message, self.streams_opened));
    }

    fn cut(&mut self, peer: Peer) {
        if let Some(connection) = self.connections.remove(&peer) {
            connection.close(VarInt::default(), b"");
        }
    }

    fn emit(&self, event: TransportEvent) {
        _ = self.emit.send((event, None));
    }
}

async fn stream(connection: Connection, message: Vec<u8>, priority: i32) -> anyhow::Result<()> {
    let mut stream = timeout(SENDING_TIME, connection.open_uni()).await??;
    stream.set_priority(priority)?;
    let time =
        SENDING_TIME + Duration::from_secs_f32(message.len() as f32 / SLOWEST_BYTES_A_SECOND);
    let deliver = async {
        stream.write_all(&message).await?;
        stream.finish()?;
        anyhow::Ok(stream.stopped().await?)
    };
    // A stream that is only dropped is resent until it arrives.
    if timeout(time, deliver).await.is_err() {
        stream.reset(VarInt::default())?;
    }
    Ok(())
}

async fn listen(peer: Peer, connection: Connection, emit: Sender<QueuedEvent>) {
    let (permits, mut reading) = (Arc::new(Semaphore::new(MOST_WAITING)), JoinSet::new());
    let end = loop {
        let message = tokio::select! {
            datagram = connection.read_datagram() => match datagram {
                Ok(message) => message.to_vec(),
                Err(end) => break end,
            },
            Ok(mut stream) = connection.accept_uni() => {
                reading.spawn(async move { stream.read_to_end(LONGEST_MESSAGE).await });
                continue;
            }
            Some(Ok(read)) = reading.join_next() => match read {
                Ok(message) => message,
                Err(ReadToEndError::TooLong) => {
                    connection.close(VarInt::default(), b"too long");
                    continue;
                }
                Err(_) => continue,
            },
        };
        if let Ok(permit) = permits.clone().try_acquire_owned() {
            _ = emit.send((TransportEvent::Received(peer, message), Some(permit)));
        }
    };
    let has_left =
        matches!(&end, ConnectionError::ApplicationClosed(why) if why.error_code == LEFT);
    _ = emit.send((
        if has_left { TransportEvent::Closed(peer) } else { TransportEvent::Lost(peer) },
        None,
    ));
}
