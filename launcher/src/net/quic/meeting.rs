//! From a way to an open lobby, and from a code to a connection with one.

use std::time::Duration;

use iroh::{Endpoint, EndpointId};
use n0_future::{FuturesUnordered, StreamExt, time::sleep};
use sangre::{HostKey, KnownHost, NetMode, TransportError, net::Search};

#[cfg(not(target_family = "wasm"))]
use super::lan;
use super::{Joined, because, keys::CodeKey, relay};

/// The public relays hear nothing of a lobby that is found nearer by within this time.
const HEAD_START: Duration = Duration::from_secs(2);

pub async fn open(net_mode: &NetMode, key: &CodeKey) -> Result<Endpoint, TransportError> {
    match relay::relays(net_mode)? {
        Some(relays) => relay::open(&relays, key).await,
        #[cfg(not(target_family = "wasm"))]
        None => lan::open(net_mode, key).await,
        #[cfg(target_family = "wasm")]
        None => Err(TransportError::Offline),
    }
}

/// Tries all the ways side by side, and gives the first connection or the most telling failure.
pub async fn join(search: &Search) -> Result<(Joined, KnownHost), TransportError> {
    let mut tries: FuturesUnordered<_> =
        search.ways.iter().map(|way| async move { (way, join_by(way, search).await) }).collect();
    let mut failures = Vec::new();
    while let Some((way, tried)) = tries.next().await {
        match tried {
            Ok(joined) => {
                let key = HostKey(*joined.connection.remote_id().as_bytes());
                return Ok((joined, KnownHost { key, net_mode: way.clone() }));
            }
            Err(failure) => failures.push(failure),
        }
    }
    Err(failures
        .into_iter()
        .max_by_key(|&failure| weight(failure))
        .unwrap_or(TransportError::Offline))
}

async fn join_by(way: &NetMode, search: &Search) -> Result<Joined, TransportError> {
    let (key, is_alone) = (CodeKey::of(search.code), search.ways.len() == 1);
    let host = search.host.map(|host| EndpointId::from_bytes(&host.0));
    let host = host.transpose().map_err(because(TransportError::NoLobby))?;
    if *way == NetMode::Internet && !is_alone {
        sleep(HEAD_START).await;
    }
    match relay::relays(way)? {
        Some(relays) => relay::join(&relays, &key, host).await,
        // Beside a relay it calls for about as long as that takes to fail.
        #[cfg(not(target_family = "wasm"))]
        None => {
            lan::join(way, &key, host, Duration::from_secs(if is_alone { 6 } else { 12 })).await
        }
        #[cfg(target_family = "wasm")]
        None => Err(TransportError::Offline),
    }
}

fn weight(failure: TransportError) -> u8 {
    match failure {
        // One way that cannot be tried must not stop the search in the others.
        TransportError::Offline | TransportError::NoInternet | TransportError::BadRelay => 0,
        TransportError::NoLobby => 1,
        TransportError::NoNetwork => 2,
        TransportError::NoRelay | TransportError::NoLookup => 3,
        TransportError::Blocked => 4,
    }
}
