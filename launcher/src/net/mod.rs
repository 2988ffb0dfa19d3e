//! The transport for Sangre y Ceniza's group play. It carries packets and never reads them.

mod access;
#[cfg(all(feature = "sangre", target_family = "wasm"))]
mod offline;
#[cfg(feature = "sangre")]
mod options;
#[cfg(all(feature = "sangre", not(target_family = "wasm")))]
mod quic;

pub use access::{allow_internet, stay_offline};
#[cfg(all(feature = "sangre", target_family = "wasm"))]
pub use offline::Transport;
#[cfg(all(feature = "sangre", not(target_family = "wasm")))]
pub use quic::Transport;
#[cfg(feature = "sangre")]
pub use {
    access::restrict_to,
    options::{LobbyOptions, keys},
};
