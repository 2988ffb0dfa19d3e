//! What passes between a session and the transport that carries its packets. The launcher has the
//! sockets.

use crate::state::{HostKey, KnownHost, LobbyCode, NetMode, TransportError};

/// No packet is longer, and a peer who sends a longer one is disconnected.
pub const LONGEST_MESSAGE: usize = 96 * 1024;

/// The other end of one connection. Whoever connects again is a new peer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Peer(pub u32);

/// One try to find a lobby and connect to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Search {
    pub code: LobbyCode,
    /// They are tried side by side.
    pub ways: Vec<NetMode>,
    /// With none, whoever proves to know the code is taken for the host.
    pub host: Option<HostKey>,
}

/// What a session asks of the transport.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TransportCommand {
    Open(NetMode),
    /// Ends any earlier connection first.
    Join(Search),
    /// It may be lost, late, repeated or overtaken.
    Send(Peer, Vec<u8>),
    Disconnect(Peer),
    /// Closes every socket, once what was sent has had a moment to leave.
    Close,
}

/// What the transport tells a session.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TransportEvent {
    Opened(LobbyCode),
    /// A guest is told this just before it is connected.
    Found(KnownHost),
    /// A guest who knows the code, or for a guest the host.
    Connected(Peer),
    Received(Peer, Vec<u8>),
    /// The peer closed the connection on purpose.
    Closed(Peer),
    Lost(Peer),
    /// The lobby could not be opened or joined.
    Failed(TransportError),
}
