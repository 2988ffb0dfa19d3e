//! Meeting through relays.
//!
//! Beside its own endpoint a host keeps a door there, under the code's key, which tells callers the
//! host's key. A guest calls at every relay at once, so no address is published or looked up.

use anyhow::Result;
use iroh::{
    Endpoint, EndpointAddr, EndpointId, RelayMap, RelayMode, RelayUrl, SecretKey,
    endpoint::{Builder, Incoming},
};
use n0_future::{
    task::{self, JoinSet},
    time::timeout,
};
use sangre::{NetMode, TransportError};

use super::{
    Joined, MOST_PEERS, because,
    endpoint::{self, PATIENCE, PROTOCOL},
    keys::CodeKey,
};

const DOOR: &[u8] = b"cuarto/door";

/// `None` for a way that uses none.
pub fn relays(net_mode: &NetMode) -> Result<Option<RelayMap>, TransportError> {
    Ok(match net_mode {
        NetMode::Local | NetMode::Lan => None,
        NetMode::Relay(address) => Some(url(address)?.into()),
        NetMode::Internet => Some(RelayMode::Default.relay_map()),
    })
}

pub async fn open(relays: &RelayMap, key: &CodeKey) -> Result<Endpoint, TransportError> {
    let host = builder(relays, SecretKey::generate()).alpns(vec![PROTOCOL.to_vec()]);
    let door = builder(relays, key.0.clone()).alpns(vec![DOOR.to_vec()]);
    // So a caller does not learn where the host is.
    #[cfg(not(target_family = "wasm"))]
    let door = door.clear_ip_transports();
    let failure = TransportError::NoRelay;
    let (host, door) = tokio::try_join!(bind(host, failure), bind(door, failure))?;
    task::spawn(keep_door(door, host.clone()));
    Ok(host)
}

pub async fn join(
    relays: &RelayMap,
    key: &CodeKey,
    host: Option<EndpointId>,
) -> Result<Joined, TransportError> {
    let endpoint = bind(builder(relays, SecretKey::generate()), TransportError::NoLookup).await?;
    let at_any_relay = |id| {
        let urls: Vec<RelayUrl> = relays.urls();
        urls.into_iter().fold(EndpointAddr::new(id), EndpointAddr::with_relay_url)
    };
    let enter = async {
        let host = match host {
            Some(host) => host,
            None => timeout(PATIENCE, ask_door(&endpoint, at_any_relay(key.lobby()))).await??,
        };
        endpoint::enter(&endpoint, at_any_relay(host), key).await
    };
    let connection = enter.await.map_err(because(TransportError::NoLobby))?;
    Ok(Joined { endpoint, connection })
}

fn builder(relays: &RelayMap, key: SecretKey) -> Builder {
    let builder = endpoint::builder(key).relay_mode(RelayMode::Custom(relays.clone()));
    // Without `disable_fallback`, a name that is not found would be asked of public servers.
    #[cfg(not(target_family = "wasm"))]
    let builder = builder.dns_resolver(
        iroh::dns::DnsResolver::builder().disable_fallback().with_system_defaults().build(),
    );
    builder
}

/// `failure` is for relays that do not answer.
async fn bind(builder: Builder, failure: TransportError) -> Result<Endpoint, TransportError> {
    let endpoint = builder.bind().await.map_err(because(TransportError::NoNetwork))?;
    timeout(2 * PATIENCE, endpoint.online()).await.map_err(because(failure))?;
    Ok(endpoint)
}

async fn keep_door(door: Endpoint, host: Endpoint) {
    let mut callers = JoinSet::new();
    loop {
        tokio::select! {
            Some(incoming) = door.accept() => match callers.len() < MOST_PEERS {
                true => _ = callers.spawn(timeout(PATIENCE, introduce(incoming, host.id()))),
                false => incoming.refuse(),
            },
            Some(_) = callers.join_next() => {}
            () = host.closed() => return door.close().await,
        }
    }
}

async fn introduce(incoming: Incoming, host: EndpointId) -> Result<()> {
    let connection = incoming.await?;
    let mut stream = connection.open_uni().await?;
    stream.write_all(host.as_bytes()).await?;
    stream.finish()?;
    connection.closed().await;
    Ok(())
}

async fn ask_door(endpoint: &Endpoint, door: EndpointAddr) -> Result<EndpointId> {
    let (connection, mut host) = (endpoint.connect(door, DOOR).await?, [0; EndpointId::LENGTH]);
    connection.accept_uni().await?.read_exact(&mut host).await?;
    Ok(EndpointId::from_bytes(&host)?)
}

/// An address with no scheme is taken for plain HTTP, which is what a relay speaks at first.
fn url(address: &str) -> Result<RelayUrl, TransportError> {
    let scheme = if address.contains("://") { "" } else { "http://" };
    let url = format!("{scheme}{}", address.trim()).parse::<RelayUrl>().ok();
    let is_web = |url: &RelayUrl| matches!(url.scheme(), "http" | "https") && url.has_host();
    url.filter(is_web).ok_or(TransportError::BadRelay)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_is_a_web_address() {
        let url = |address| url(address).map(|url| url.to_string());
        assert_eq!(url("relay.test:3340").as_deref(), Ok("http://relay.test:3340/"));
        assert_eq!(url("https://relay.test").as_deref(), Ok("https://relay.test/"));
        for wrong in ["", "file:///etc/passwd", "http://", "two words"] {
            assert_eq!(url(wrong), Err(TransportError::BadRelay), "{wrong}");
        }
    }
}
