//! The transport of a build that has no sockets.

use sangre::{
    TransportError,
    net::{TransportCommand, TransportEvent},
};
use std::time::Duration;

#[derive(Default)]
pub struct Transport {
    refused: bool,
}

impl Transport {
    pub fn execute(&mut self, command: TransportCommand) {
        self.refused |= matches!(command, TransportCommand::Open(_) | TransportCommand::Join(..));
    }

    pub fn poll(&mut self, _patience: Duration) -> Vec<TransportEvent> {
        std::mem::take(&mut self.refused)
            .then_some(TransportEvent::Failed(TransportError::Offline))
            .into_iter()
            .collect()
    }
}
