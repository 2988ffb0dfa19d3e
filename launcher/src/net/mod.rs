//! The transport for Sangre y Ceniza's group play. It carries packets and never reads them.

mod access;
#[cfg(feature = "sangre")]
mod options;
#[cfg(feature = "sangre")]
mod quic;

pub use access::allow_internet;
#[cfg(not(target_family = "wasm"))]
pub use access::stay_offline;
#[cfg(feature = "sangre")]
pub use {
    options::{LobbyOptions, keys},
    quic::{Transport, random},
};
