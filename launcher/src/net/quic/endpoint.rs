//! What every endpoint has in common, and the proof of the code that opens each connection.

use std::time::Duration;

use anyhow::{Result, ensure};
use iroh::{
    Endpoint, EndpointAddr, SecretKey, Signature,
    endpoint::{Builder, Connection, Incoming, QuicTransportConfig, presets},
};
use n0_future::time::timeout;

use super::keys::{CodeKey, Role};

/// It never changes, so that two versions of a game can meet and say that they differ.
pub const PROTOCOL: &[u8] = b"cuarto/room";
/// For one connection to be made.
pub const PATIENCE: Duration = Duration::from_secs(8);

/// It publishes no address and looks none up.
pub fn builder(key: SecretKey) -> Builder {
    // What one peer can make this machine hold, and how many stale packets may wait to be sent.
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1u32.into())
        .max_concurrent_uni_streams(64u32.into())
        .receive_window((2u32 << 20).into())
        .datagram_send_buffer_size(4 << 10);
    let builder = Endpoint::builder(presets::Minimal).clear_address_lookup();
    builder.transport_config(limits.build()).secret_key(key)
}

pub async fn enter(endpoint: &Endpoint, host: EndpointAddr, key: &CodeKey) -> Result<Connection> {
    let enter = async {
        let connection = endpoint.connect(host, PROTOCOL).await?;
        let (mut proof, mut answer) = connection.open_bi().await?;
        proof.write_all(&key.prove(Role::Guest, endpoint.id())).await?;
        proof.finish()?;
        answer.read_exact(&mut [0]).await?;
        Ok(connection)
    };
    timeout(PATIENCE, enter).await?
}

/// Lets in whoever soon proves to know the code.
pub async fn admit(incoming: Incoming, key: CodeKey) -> Result<Connection> {
    let check = async {
        let connection = incoming.await?;
        let (mut answer, mut stream) = connection.accept_bi().await?;
        let mut proof = [0; Signature::LENGTH];
        stream.read_exact(&mut proof).await?;
        ensure!(key.is_proved(Role::Guest, connection.remote_id(), &proof), "wrong code");
        answer.write_all(&[1]).await?;
        answer.finish()?;
        Ok(connection)
    };
    timeout(PATIENCE, check).await?
}
