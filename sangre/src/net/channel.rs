//! A reliable channel: messages that arrive once and in order, over packets that may be lost, repeated or overtaken.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use serde::{Deserialize, Serialize};

/// No message is sent, or kept, further than this ahead of the first that is missing.
const WINDOW: u32 = 64;
/// A segment takes no further message once it holds so many bytes.
const SEGMENT_BYTES: usize = 12 * 1024;
/// A message this short rides in every segment until it has arrived.
const SHORT_MESSAGE: usize = 24;
/// The other end may hold an ack for this long, to send it with a packet that is going anyway.
const ACK_DELAY: Duration = Duration::from_millis(150);
/// With nothing to say, a segment still goes this often.
const HEARTBEAT: Duration = Duration::from_millis(250);
/// A thrifty channel waits this much longer before it resends.
const THRIFT: Duration = Duration::from_millis(700);
/// Nothing is resent before a link of this speed could have carried all that waits.
const SLOW_BYTES_A_SECOND: f32 = 10_000.0;
const JAM: Duration = Duration::from_millis(500);
const LONGEST_DELAY: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Segment {
    /// How many messages have arrived in order.
    ack: u32,
    /// A bit for each later one that has arrived too.
    ack_bits: u64,
    /// The sender's clock, in milliseconds.
    stamp: u32,
    /// The latest stamp received, plus the time since.
    echo: Option<u32>,
    pub messages: Vec<(u32, Vec<u8>)>,
}

/// One end of a connection.
#[derive(Debug, Default)]
pub struct ReliableChannel {
    /// On a slow link, what is not acknowledged is more likely queued than lost.
    pub is_thrifty: bool,
    unacked: VecDeque<Outgoing>,
    next_number: u32,
    early: BTreeMap<u32, Vec<u8>>,
    read: u32,
    stamp: Option<(u32, Duration)>,
    delay: Option<Duration>,
    /// Round trips, unsmoothed.
    quickest: Option<Duration>,
    latest: Duration,
    last_received: Duration,
    last_sent: Duration,
}

#[derive(Debug)]
struct Outgoing {
    number: u32,
    bytes: Vec<u8>,
    sent: Option<Duration>,
}

impl ReliableChannel {
    pub fn new(now: Duration) -> Self {
        Self { last_received: now, ..Self::default() }
    }

    pub fn send(&mut self, message: &impl Serialize) {
        self.unacked.push_back(Outgoing {
            number: self.next_number,
            bytes: pack(message),
            sent: None,
        });
        self.next_number += 1;
    }

    /// Whether a segment should go now, even with nothing else in it.
    pub fn is_due(&self, now: Duration) -> bool {
        let mut window = self.unacked.iter().take_while(|it| self.is_in_window(it));
        now >= self.last_sent + HEARTBEAT || window.any(|message| message.sent.is_none())
    }

    pub fn flush(&mut self, now: Duration) -> Segment {
        let is_thrifty = self.is_thrifty || self.is_jammed();
        let patience = self.delay.unwrap_or(HEARTBEAT).mul_f32(1.2) + ACK_DELAY;
        let patience = if is_thrifty { patience + THRIFT } else { patience };
        let window = self.unacked.iter().take_while(|it| self.is_in_window(it)).count();
        let bytes: usize = self.unacked.iter().take(window).map(|it| it.bytes.len()).sum();
        let patience = patience + Duration::from_secs_f32(bytes as f32 / SLOW_BYTES_A_SECOND);
        let (mut messages, mut size) = (Vec::new(), 0);
        for message in self.unacked.iter_mut().take(window) {
            let is_due = message.sent.is_none_or(|sent| now >= sent + patience);
            let rides = message.bytes.len() <= SHORT_MESSAGE && !is_thrifty;
            if size < SEGMENT_BYTES && (is_due || rides) {
                size += message.bytes.len();
                message.sent = Some(now);
                messages.push((message.number, message.bytes.clone()));
            }
        }
        self.last_sent = now;
        let later = self.early.keys().fold(0, |bits, number| bits | 1 << (number - self.read));
        Segment {
            ack: self.read,
            ack_bits: later,
            stamp: millis(now),
            echo: self
                .stamp
                .map(|(stamp, last_received)| stamp.wrapping_add(millis(now - last_received))),
            messages,
        }
    }

    /// The messages that can now be read, in order.
    pub fn receive(&mut self, segment: Segment, now: Duration) -> Vec<Vec<u8>> {
        self.last_received = now;
        if self.stamp.is_none_or(|(latest, _)| segment.stamp > latest) {
            self.stamp = Some((segment.stamp, now));
            self.measure(segment.echo, now);
        }
        let (first_missing, later) = (segment.ack, segment.ack_bits);
        self.unacked.retain(|message| match message.number.checked_sub(first_missing) {
            _ if message.sent.is_none() => true,
            Some(ahead) => ahead >= WINDOW || later & 1 << ahead == 0,
            None => false,
        });
        let wanted = self.read..self.read.saturating_add(WINDOW);
        self.early
            .extend(segment.messages.into_iter().filter(|message| wanted.contains(&message.0)));
        std::iter::from_fn(|| self.early.remove(&self.read).inspect(|_| self.read += 1)).collect()
    }

    /// The round-trip time.
    pub fn delay(&self) -> Duration {
        self.delay.unwrap_or_default()
    }

    /// Whether packets are waiting in a long queue somewhere on the way, in either direction.
    pub fn is_jammed(&self) -> bool {
        self.quickest.is_some_and(|quickest| self.latest > quickest + JAM)
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.last_received)
    }

    /// How many messages are not known to have arrived.
    pub fn backlog(&self) -> usize {
        self.unacked.len()
    }

    fn is_in_window(&self, message: &Outgoing) -> bool {
        self.unacked.front().is_some_and(|first| message.number - first.number < WINDOW)
    }

    fn measure(&mut self, echo: Option<u32>, now: Duration) {
        let Some(taken) = echo.map(|echo| millis(now).saturating_sub(echo)) else { return };
        let taken = Duration::from_millis(taken.into()).min(LONGEST_DELAY);
        (self.latest, self.quickest) =
            (taken, Some(self.quickest.map_or(taken, |it| it.min(taken))));
        self.delay = Some(self.delay.map_or(taken, |delay| (delay * 7 + taken) / 8));
    }
}

pub fn pack(value: &impl Serialize) -> Vec<u8> {
    // Only a list of unknown length cannot be packed, and nothing that is sent has one.
    postcard::to_stdvec(value).unwrap_or_default()
}

fn millis(time: Duration) -> u32 {
    time.as_millis() as u32
}
