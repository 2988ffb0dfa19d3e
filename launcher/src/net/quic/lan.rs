//! Meeting on one network or one machine: a guest broadcasts the lobby's name, and the host's
//! beacon answers with its own key.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    ops::Range,
    time::Duration,
};

use anyhow::Result;
use iroh::{
    Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, SecretKey, Signature,
    dns::DnsResolver,
};
use sangre::{NetMode, TransportError};
use tokio::{
    net::UdpSocket,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    Joined, because,
    endpoint::{self, PROTOCOL},
    keys::{CodeKey, Role},
};

/// Fixed, so that a firewall can be opened beforehand. A host's beacon takes the first that is free,
/// and its endpoint the port [`ABOVE`] that.
pub(super) const BEACON_PORTS: Range<u16> = 27_400..27_408;
const ABOVE: u16 = 8;
/// How long the answers to one call are collected.
const ROUND: Duration = Duration::from_millis(300);
/// An answer is the host's id and its proof of the code. A call is padded to the same length, so
/// that a forged one cannot make the beacon flood another machine.
const LENGTH: usize = EndpointId::LENGTH + Signature::LENGTH;

pub async fn open(net_mode: &NetMode, key: &CodeKey) -> Result<Endpoint, TransportError> {
    for port in BEACON_PORTS {
        let Ok(beacon) = UdpSocket::bind((own_ip(net_mode), port)).await else { continue };
        let Ok(endpoint) = bind(net_mode, port + ABOVE).await else { continue };
        endpoint.set_alpns(vec![PROTOCOL.to_vec()]);
        tokio::spawn(answer_calls(beacon, key.clone(), endpoint.id()));
        return Ok(endpoint);
    }
    Err(because(TransportError::NoNetwork)(format!("no free port in {BEACON_PORTS:?}")))
}

/// It calls for as long as `patience`.
pub async fn join(
    net_mode: &NetMode,
    key: &CodeKey,
    host: Option<EndpointId>,
    patience: Duration,
) -> Result<Joined, TransportError> {
    let endpoint = bind(net_mode, 0).await.map_err(because(TransportError::NoNetwork))?;
    let found = timeout(patience, find(&endpoint, key, host)).await;
    let found = found.map_err(because(TransportError::NoLobby))?;
    let entered = endpoint::enter(&endpoint, found, key).await;
    Ok(Joined { connection: entered.map_err(because(TransportError::Blocked))?, endpoint })
}

fn own_ip(net_mode: &NetMode) -> Ipv4Addr {
    if *net_mode == NetMode::Local { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED }
}

async fn bind(net_mode: &NetMode, port: u16) -> Result<Endpoint> {
    let builder = endpoint::builder(SecretKey::generate())
        .relay_mode(RelayMode::Disabled)
        .net_report_config(NetReportConfig::minimal())
        .dns_resolver(DnsResolver::builder().disable_fallback().build())
        .clear_ip_transports();
    Ok(builder.bind_addr(SocketAddr::from((own_ip(net_mode), port)))?.bind().await?)
}

pub(super) async fn answer_calls(socket: UdpSocket, key: CodeKey, host: EndpointId) {
    let answer = [host.as_bytes().as_slice(), &key.prove(Role::Host, host)].concat();
    let mut call = [0; LENGTH];
    loop {
        match socket.recv_from(&mut call).await {
            Ok((LENGTH, caller)) if call.starts_with(key.lobby().as_bytes()) => {
                _ = socket.send_to(&answer, caller).await;
            }
            _ => tokio::task::yield_now().await,
        }
    }
}

/// Calls on this machine and on each of its networks, until there is an answer. Every address that
/// answers for the host is kept, so a false one cannot hide the true.
async fn find(endpoint: &Endpoint, key: &CodeKey, pinned: Option<EndpointId>) -> EndpointAddr {
    loop {
        let own = endpoint.addr();
        let networks = own.ip_addrs().filter(|own| own.is_ipv4() && !own.ip().is_loopback());
        let calls: JoinSet<_> = networks
            .map(|own| (own.ip(), Ipv4Addr::BROADCAST))
            .chain([(Ipv4Addr::LOCALHOST.into(), Ipv4Addr::LOCALHOST)])
            .map(|(from, to)| call(key.clone(), from, to))
            .collect();
        let (called, ()) = tokio::join!(calls.join_all(), sleep(ROUND));
        let answers: Vec<_> = called.into_iter().flatten().flatten().collect();
        let mut hosts = answers.iter().map(|answer| answer.0);
        if let Some(host) = hosts.find(|&host| pinned.is_none_or(|pinned| pinned == host)) {
            let addresses = answers.iter().filter(|it| it.0 == host).map(|it| it.1);
            return addresses.fold(EndpointAddr::new(host), EndpointAddr::with_ip_addr);
        }
    }
}

async fn call(
    key: CodeKey,
    from: IpAddr,
    to: Ipv4Addr,
) -> io::Result<Vec<(EndpointId, SocketAddr)>> {
    let (socket, mut packet) = (UdpSocket::bind((from, 0)).await?, [0; LENGTH]);
    socket.set_broadcast(true)?;
    packet[..EndpointId::LENGTH].copy_from_slice(key.lobby().as_bytes());
    for port in BEACON_PORTS {
        socket.send_to(&packet, (to, port)).await?;
    }
    let mut answers = Vec::new();
    let listen = async {
        loop {
            // Windows reports each closed port as an error here.
            if let Ok((LENGTH, beacon)) = socket.recv_from(&mut packet).await
                && BEACON_PORTS.contains(&beacon.port())
            {
                let address = SocketAddr::new(beacon.ip(), beacon.port() + ABOVE);
                answers.extend(host_in(&packet, &key).map(|host| (host, address)));
            }
        }
    };
    _ = timeout(ROUND, listen).await;
    Ok(answers)
}

fn host_in(answer: &[u8; LENGTH], key: &CodeKey) -> Option<EndpointId> {
    let host = EndpointId::from_bytes(answer.first_chunk()?).ok()?;
    key.is_proved(Role::Host, host, answer.last_chunk()?).then_some(host)
}
