//! Skips the snapshots that a slow link could only queue. Each shows the whole stage, so the next
//! one makes up for it.

use std::{collections::VecDeque, time::Duration};

/// A round trip that takes this much longer than the link's quickest has waited in a queue.
const MOST_QUEUEING: Duration = Duration::from_millis(250);
/// The time from one snapshot to the next, and a little more: one that is lost proves nothing.
const ONE_LOSS: Duration = Duration::from_millis(150);
/// After this long with no answer, another snapshot is tried.
const TIMEOUT: Duration = Duration::from_secs(1);
/// The same while the link is jammed. A guest that is only slow to draw looks jammed too.
const JAMMED_TIMEOUT: Duration = Duration::from_secs(3);
const WIDEST_WINDOW: usize = 32;
/// After so many quick round trips, one more snapshot may be on its way.
const QUICK_TO_WIDEN: usize = 12;

#[derive(Debug)]
pub struct Throttle {
    /// The number of each snapshot not yet acknowledged, and when it was sent.
    in_flight: VecDeque<(u32, Duration)>,
    last_sent: Duration,
    quickest: Option<Duration>,
    /// Round trips since the last that was slow.
    quick_trips: usize,
}

impl Default for Throttle {
    fn default() -> Self {
        Self {
            in_flight: VecDeque::new(),
            last_sent: Duration::ZERO,
            quickest: None,
            quick_trips: usize::MAX,
        }
    }
}

impl Throttle {
    pub fn sent(&mut self, number: u32, now: Duration) {
        self.last_sent = now;
        self.in_flight.push_back((number, now));
        self.in_flight.drain(..self.in_flight.len().saturating_sub(WIDEST_WINDOW));
    }

    pub fn acknowledged(&mut self, number: u32, now: Duration) {
        if let Some(trip) = self.in_flight.iter().find(|it| it.0 == number).map(|it| now - it.1) {
            self.quickest = Some(self.quickest.map_or(trip, |it| it.min(trip)));
            let is_quick = trip <= self.longest_quick_trip();
            self.quick_trips = if is_quick { self.quick_trips.saturating_add(1) } else { 0 };
        }
        self.in_flight.retain(|it| it.0 > number);
    }

    /// For snapshots that will get no answer, as their stage is over.
    pub fn forget_in_flight(&mut self) {
        self.in_flight.clear();
    }

    pub fn allows(&self, now: Duration, is_jammed: bool) -> bool {
        if is_jammed {
            return now - self.last_sent >= JAMMED_TIMEOUT;
        }
        // Until one is acknowledged there is none to differ from, so each is whole and large.
        if self.quickest.is_none() && !self.in_flight.is_empty() {
            return now - self.last_sent >= TIMEOUT / 2;
        }
        let longest = self.longest_quick_trip() + ONE_LOSS;
        let is_overdue = self.in_flight.front().is_some_and(|oldest| now - oldest.1 > longest);
        (self.in_flight.len() < self.window() && !is_overdue) || now - self.last_sent >= TIMEOUT
    }

    pub fn is_slow(&self) -> bool {
        self.window() <= 2
    }

    /// How many snapshots may be on their way.
    fn window(&self) -> usize {
        (1 + self.quick_trips / QUICK_TO_WIDEN).min(WIDEST_WINDOW)
    }

    fn longest_quick_trip(&self) -> Duration {
        self.quickest.unwrap_or(MOST_QUEUEING) + MOST_QUEUEING
    }
}
