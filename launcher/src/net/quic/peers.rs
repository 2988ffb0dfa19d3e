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
use sangre::{
    LobbyCode, NetMode,
    net::{LONGEST_MESSAGE, Peer, TransportCommand, TransportEvent},
};
use tokio::{
    sync::{Semaphore, mpsc::UnboundedReceiver},
    task::JoinSet,
    time::timeout,
};

use super::{QueuedEvent, endpoint};

/// The reason given for a connection that is closed on purpose.
const LEFT: VarInt = VarInt::from_u32(1);
/// The most connections at once, counting those that are yet to prove the code.
const MOST_PEERS: usize = 16;
/// The most messages of one peer that wait for the game. More are dropped.
pub(super) const MOST_WAITING: usize = 256;
/// A long message that is not through by now is given up.
const SENDING_TIME: Duration = Duration::from_secs(5);
const CLOSING_TIME: Duration = Duration::from_secs(1);

struct Peers {
    connections: BTreeMap<Peer, Connection>,
    emit: Sender<QueuedEvent>,
}

/// Opens a lobby, or joins the one of `code`, and serves it until it is closed.
pub async fn run_worker(
    net_mode: NetMode,
    code: Option<LobbyCode>,
    mut outbox: UnboundedReceiver<TransportCommand>,
    emit: Sender<QueuedEvent>,
) {
    let mut peers = Peers { connections: BTreeMap::new(), emit };
    let started = tokio::select! {
        started = peers.start(&net_mode, code) => started,
        // The only command that can come so soon is to give up.
        _ = outbox.recv() => return,
    };
    let Some(endpoint) = started else {
        outbox.recv().await;
        return;
    };
    if peers.serve(&endpoint, &mut outbox).await == Some(TransportCommand::Close) {
        peers.connections.values().for_each(|connection| connection.close(LEFT, b""));
    }
    _ = timeout(CLOSING_TIME, endpoint.close()).await;
}

impl Peers {
    async fn start(&mut self, net_mode: &NetMode, code: Option<LobbyCode>) -> Option<Endpoint> {
        let started = match code {
            Some(code) => endpoint::join(net_mode, code).await.map(|(endpoint, connection)| {
                self.add(connection);
                endpoint
            }),
            None => endpoint::open(net_mode).await.map(|opened| {
                if let Some(beacon) = opened.beacon {
                    tokio::spawn(beacon.answer_calls());
                }
                self.emit(TransportEvent::Opened(opened.code));
                opened.endpoint
            }),
        };
        started.inspect_err(|&failure| self.emit(TransportEvent::Failed(failure))).ok()
    }

    /// Returns the command that ended it, or `None` if the transport was dropped.
    async fn serve(
        &mut self,
        endpoint: &Endpoint,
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
                        handshakes.spawn(endpoint::admit(incoming, endpoint.id()));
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
        tokio::spawn(listen(peer, connection.clone(), self.emit.clone()));
        self.connections.insert(peer, connection);
    }

    /// What fits in a packet goes as one. A longer message has a stream to itself, so that a packet
    /// lost from it holds up no other.
    fn send(&self, peer: Peer, message: Vec<u8>) {
        let Some(connection) = self.connections.get(&peer).cloned() else { return };
        if connection.max_datagram_size().is_some_and(|most| message.len() <= most) {
            _ = connection.send_datagram(message.into());
            return;
        }
        tokio::spawn(timeout(SENDING_TIME, async move {
            let mut stream = connection.open_uni().await?;
            stream.write_all(&message).await?;
            anyhow::Ok(stream.finish()?)
        }));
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
