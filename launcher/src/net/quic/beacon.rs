//! Finding a lobby on the same network: a guest calls its name aloud, and the host answers.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use iroh::{Endpoint, EndpointId};
use tokio::{net::UdpSocket, task::JoinSet, time::timeout};

const BETWEEN_CALLS: Duration = Duration::from_millis(400);

pub struct Beacon {
    socket: UdpSocket,
    lobby: EndpointId,
    /// The port of the lobby's endpoint.
    answer: [u8; 2],
}

impl Beacon {
    pub async fn new(lobby: EndpointId, port: u16, endpoint: &Endpoint) -> io::Result<Self> {
        let own = endpoint.bound_sockets().into_iter().find(SocketAddr::is_ipv4);
        let answer = own.ok_or(io::ErrorKind::AddrNotAvailable)?.port().to_be_bytes();
        Ok(Self { socket: UdpSocket::bind((Ipv4Addr::UNSPECIFIED, port)).await?, lobby, answer })
    }

    pub async fn answer_calls(self) {
        let mut call = [0; EndpointId::LENGTH];
        loop {
            match self.socket.recv_from(&mut call).await {
                Ok((EndpointId::LENGTH, caller)) if call == *self.lobby.as_bytes() => {
                    _ = self.socket.send_to(&self.answer, caller).await;
                }
                _ => tokio::task::yield_now().await,
            }
        }
    }
}

/// Calls on this machine and on each of its networks, until there is an answer.
pub async fn find(lobby: EndpointId, port: u16, endpoint: &Endpoint) -> io::Result<SocketAddr> {
    loop {
        let own = endpoint.addr();
        let networks = own.ip_addrs().filter(|own| own.is_ipv4() && !own.ip().is_loopback());
        let mut calls: JoinSet<_> = networks
            .map(|own| (own.ip(), Ipv4Addr::BROADCAST))
            .chain([(Ipv4Addr::LOCALHOST.into(), Ipv4Addr::LOCALHOST)])
            .map(|(from, to)| call(lobby, (from, 0).into(), (to, port).into()))
            .collect();
        let pause = tokio::time::sleep(BETWEEN_CALLS);
        while let Some(called) = calls.join_next().await {
            if let Ok(host) = called? {
                return Ok(host);
            }
        }
        pause.await;
    }
}

async fn call(lobby: EndpointId, from: SocketAddr, to: SocketAddr) -> io::Result<SocketAddr> {
    let (socket, mut port) = (UdpSocket::bind(from).await?, [0; 2]);
    socket.set_broadcast(true)?;
    socket.send_to(lobby.as_bytes(), to).await?;
    let (_, host) = timeout(BETWEEN_CALLS, socket.recv_from(&mut port)).await??;
    Ok(SocketAddr::new(host.ip(), u16::from_be_bytes(port)))
}
