//! From a code and a way to an open lobby, or to a connection with one.
//!
//! The lobby's key is made from its code. A guest so knows whom to ask for, and proves to know the
//! code by signing with that key: a relay, which sees only the public half, cannot.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::Result;
use iroh::{
    Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, RelayUrl, SecretKey, Signature,
    dns::DnsResolver,
    endpoint::{Connection, Incoming, PortmapperConfig, QuicTransportConfig, presets},
};
use sangre::{LobbyCode, NetMode, TransportError};
use tokio::time::timeout;

use super::{
    beacon::{self, Beacon},
    because,
};

/// It never changes, so that two versions of a game can meet and say that they differ.
const PROTOCOL: &[u8] = b"cuarto/room";
const KEY_PREFIX: &[u8; 32 - LobbyCode::LENGTH] = b"cuarto room key v1: ";
/// A port below those that systems hand out themselves is drawn from here, by the lobby's key.
const PORTS: std::ops::Range<u16> = 20_000..30_000;
/// How many codes are tried, for one whose port is free.
const TRIES: usize = 16;
const NEAR_PATIENCE: Duration = Duration::from_secs(6);
const FAR_PATIENCE: Duration = Duration::from_secs(15);

pub struct Opened {
    pub endpoint: Endpoint,
    pub code: LobbyCode,
    pub beacon: Option<Beacon>,
}

pub async fn open(net_mode: &NetMode) -> Result<Opened, TransportError> {
    let mut opened = open_with_a_new_code(net_mode).await;
    for _ in 1..TRIES {
        if !matches!(opened, Err(TransportError::NoNetwork)) {
            break;
        }
        opened = open_with_a_new_code(net_mode).await;
    }
    opened
}

async fn open_with_a_new_code(net_mode: &NetMode) -> Result<Opened, TransportError> {
    let random = SecretKey::generate().to_bytes();
    let code =
        LobbyCode::from_random(u128::from_le_bytes(std::array::from_fn(|place| random[place])));
    let key = key_of(code);
    let (lobby, port) = (key.public(), port_of(key.public()));
    let endpoint = bind(net_mode, key, Some(port)).await?;
    let beacon = match net_mode {
        NetMode::Lan => Some(Beacon::new(lobby, port, &endpoint).await),
        _ => None,
    };
    Ok(Opened {
        beacon: beacon.transpose().map_err(because(TransportError::NoNetwork))?,
        endpoint,
        code,
    })
}

pub async fn join(
    net_mode: &NetMode,
    code: LobbyCode,
) -> Result<(Endpoint, Connection), TransportError> {
    let (endpoint, key) = (bind(net_mode, SecretKey::generate(), None).await?, key_of(code));
    let (lobby, port) = (EndpointAddr::new(key.public()), port_of(key.public()));
    let lobby = match net_mode {
        NetMode::Relay(url) => lobby.with_relay_url(relay(url)?),
        NetMode::Local => lobby.with_ip_addr(SocketAddr::from((Ipv4Addr::LOCALHOST, port))),
        NetMode::Lan | NetMode::Internet => lobby,
    };
    let enter = async {
        let lobby = match net_mode {
            NetMode::Lan => lobby.with_ip_addr(beacon::find(key.public(), port, &endpoint).await?),
            _ => lobby,
        };
        let connection = endpoint.connect(lobby, PROTOCOL).await?;
        let (mut proof, mut answer) = connection.open_bi().await?;
        proof.write_all(&key.sign(endpoint.id().as_bytes()).to_bytes()).await?;
        proof.finish()?;
        answer.read_exact(&mut [0]).await?;
        anyhow::Ok(connection)
    };
    let patience = if matches!(net_mode, NetMode::Local | NetMode::Lan) {
        NEAR_PATIENCE
    } else {
        FAR_PATIENCE
    };
    let entered = timeout(patience, enter).await.map_err(because(TransportError::NoLobby))?;
    let connection = entered.map_err(because(TransportError::NoLobby))?;
    Ok((endpoint, connection))
}

/// Lets in whoever soon proves to know the code.
pub async fn admit(incoming: Incoming, lobby: EndpointId) -> Result<Connection> {
    let check = async {
        let connection = incoming.await?;
        let (mut answer, mut proof) = connection.accept_bi().await?;
        let mut signature = [0; Signature::LENGTH];
        proof.read_exact(&mut signature).await?;
        lobby.verify(connection.remote_id().as_bytes(), &Signature::from_bytes(&signature))?;
        answer.write_all(&[1]).await?;
        answer.finish()?;
        Ok(connection)
    };
    timeout(FAR_PATIENCE, check).await?
}

/// Only a host has a `port`, and only a host accepts connections.
async fn bind(
    net_mode: &NetMode,
    key: SecretKey,
    port: Option<u16>,
) -> Result<Endpoint, TransportError> {
    // Without `disable_fallback`, a name that is not found would be asked of public servers.
    let resolver = DnsResolver::builder().disable_fallback();
    let sealed = || {
        Endpoint::builder(presets::Minimal)
            .relay_mode(RelayMode::Disabled)
            .clear_address_lookup()
            .net_report_config(NetReportConfig::minimal())
    };
    let (builder, resolver) = match net_mode {
        NetMode::Local => {
            let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port.unwrap_or(0)));
            let builder = sealed().clear_ip_transports().bind_addr(address);
            (builder.map_err(because(TransportError::NoNetwork))?, resolver)
        }
        NetMode::Lan => (sealed(), resolver),
        NetMode::Relay(url) => {
            let builder = Endpoint::builder(presets::Minimal).clear_address_lookup();
            (builder.relay_mode(RelayMode::custom([relay(url)?])), resolver.with_system_defaults())
        }
        NetMode::Internet => (Endpoint::builder(presets::N0), resolver.with_system_defaults()),
    };
    let builder = builder
        .portmapper_config(PortmapperConfig::Disabled)
        .dns_resolver(resolver.build())
        .transport_config(limits())
        .alpns(port.map(|_| PROTOCOL.to_vec()).into_iter().collect())
        .secret_key(key);
    let endpoint = builder.bind().await.map_err(because(TransportError::NoNetwork))?;
    if matches!(net_mode, NetMode::Relay(_) | NetMode::Internet) {
        timeout(FAR_PATIENCE, endpoint.online()).await.map_err(because(TransportError::NoRelay))?;
    }
    Ok(endpoint)
}

/// What one peer can make this machine hold.
fn limits() -> QuicTransportConfig {
    QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1u32.into())
        .max_concurrent_uni_streams(64u32.into())
        .receive_window((2u32 << 20).into())
        .build()
}

/// An address with no scheme is taken for plain HTTP, which is what a relay speaks at first.
fn relay(address: &str) -> Result<RelayUrl, TransportError> {
    let scheme = if address.contains("://") { "" } else { "http://" };
    let url = format!("{scheme}{}", address.trim()).parse::<RelayUrl>().ok();
    let is_web = |url: &RelayUrl| matches!(url.scheme(), "http" | "https") && url.has_host();
    url.filter(is_web).ok_or(TransportError::BadRelay)
}

fn key_of(code: LobbyCode) -> SecretKey {
    let mut seed = [0; 32];
    let (prefix, signs) = seed.split_at_mut(KEY_PREFIX.len());
    prefix.copy_from_slice(KEY_PREFIX);
    signs.copy_from_slice(code.as_bytes());
    SecretKey::from_bytes(&seed)
}

fn port_of(lobby: EndpointId) -> u16 {
    let [first, second, ..] = *lobby.as_bytes();
    PORTS.start + u16::from_le_bytes([first, second]) % (PORTS.end - PORTS.start)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_a_web_address() {
        let url = |address| relay(address).map(|url| url.to_string());
        assert_eq!(url("relay.test:3340").as_deref(), Ok("http://relay.test:3340/"));
        assert_eq!(url("https://relay.test").as_deref(), Ok("https://relay.test/"));
        for wrong in ["", "file:///etc/passwd", "http://", "two words"] {
            assert_eq!(url(wrong), Err(TransportError::BadRelay), "{wrong}");
        }
    }

    #[test]
    fn a_code_one_sign_off_names_another_room() {
        let lobby = |code: &str| key_of(code.parse().unwrap()).public();
        assert_eq!(lobby("ACDEFHJKMNPR"), lobby("acde fhjk mnpr"));
        assert_ne!(lobby("ACDEFHJKMNPR"), lobby("ACDEFHJKMNPT"));
    }
}
