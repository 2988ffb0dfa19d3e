//! The link of a build that has no sockets.

use std::time::Duration;

use shared::link::{Failure, News, Order};

#[derive(Default)]
pub struct Link {
    refused: bool,
}

impl Link {
    pub fn order(&mut self, order: Order) {
        self.refused |= matches!(order, Order::Open(_) | Order::Join(..));
    }

    pub fn news(&mut self, _patience: Duration) -> Vec<News> {
        std::mem::take(&mut self.refused)
            .then_some(News::Failed(Failure::Offline))
            .into_iter()
            .collect()
    }
}
