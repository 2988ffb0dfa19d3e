//! Letters that arrive once and in order, over messages that may be lost, repeated or overtaken.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use serde::{Deserialize, Serialize};

/// No letter is sent, or kept, further than this ahead of the first that is missing.
const WINDOW: u32 = 64;
/// An envelope takes no further letter once it holds so many bytes.
const ROOM: usize = 12 * 1024;
/// A letter this short rides in every envelope until it has arrived.
const POSTCARD: usize = 24;
/// An answer may wait this long for an envelope that is going anyway.
const ANSWER_TIME: Duration = Duration::from_millis(150);
/// With nothing to say, an envelope still goes this often.
const HEARTBEAT: Duration = Duration::from_millis(250);
const LONGEST_DELAY: Duration = Duration::from_secs(3);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Envelope {
    /// How many letters have arrived in order, and a bit for each later one that has too.
    arrived: (u32, u64),
    /// The sender's clock, in milliseconds.
    stamp: u32,
    /// The latest stamp heard, plus the time since.
    echo: Option<u32>,
    pub letters: Vec<(u32, Vec<u8>)>,
}

/// One end of a connection.
#[derive(Debug, Default)]
pub struct ReliableChannel {
    unconfirmed: VecDeque<Posted>,
    posted: u32,
    early: BTreeMap<u32, Vec<u8>>,
    read: u32,
    stamp: Option<(u32, Duration)>,
    delay: Option<Duration>,
    heard: Duration,
    spoke: Duration,
}

#[derive(Debug)]
struct Posted {
    number: u32,
    bytes: Vec<u8>,
    sent: Option<Duration>,
}

impl ReliableChannel {
    pub fn new(now: Duration) -> Self {
        Self { heard: now, ..Self::default() }
    }

    pub fn post(&mut self, letter: &impl Serialize) {
        self.unconfirmed.push_back(Posted { number: self.posted, bytes: pack(letter), sent: None });
        self.posted += 1;
    }

    /// Whether an envelope should go now, even with nothing else in it.
    pub fn is_due(&self, now: Duration) -> bool {
        let mut window = self.unconfirmed.iter().take_while(|it| self.is_in_window(it));
        now >= self.spoke + HEARTBEAT || window.any(|letter| letter.sent.is_none())
    }

    pub fn seal(&mut self, now: Duration) -> Envelope {
        let patience = self.delay.unwrap_or(HEARTBEAT).mul_f32(1.2) + ANSWER_TIME;
        let window = self.unconfirmed.iter().take_while(|it| self.is_in_window(it)).count();
        let (mut letters, mut size) = (Vec::new(), 0);
        for letter in self.unconfirmed.iter_mut().take(window) {
            let is_due = letter.sent.is_none_or(|sent| now >= sent + patience);
            if size < ROOM && (is_due || letter.bytes.len() <= POSTCARD) {
                size += letter.bytes.len();
                letter.sent = Some(now);
                letters.push((letter.number, letter.bytes.clone()));
            }
        }
        self.spoke = now;
        let later = self.early.keys().fold(0, |bits, number| bits | 1 << (number - self.read));
        Envelope {
            arrived: (self.read, later),
            stamp: millis(now),
            echo: self.stamp.map(|(stamp, heard)| stamp.wrapping_add(millis(now - heard))),
            letters,
        }
    }

    /// The letters that can now be read, in order.
    pub fn open(&mut self, envelope: Envelope, now: Duration) -> Vec<Vec<u8>> {
        self.heard = now;
        if self.stamp.is_none_or(|(latest, _)| envelope.stamp > latest) {
            self.stamp = Some((envelope.stamp, now));
            self.measure(envelope.echo, now);
        }
        let (first_missing, later) = envelope.arrived;
        self.unconfirmed.retain(|letter| match letter.number.checked_sub(first_missing) {
            _ if letter.sent.is_none() => true,
            Some(ahead) => ahead >= WINDOW || later & 1 << ahead == 0,
            None => false,
        });
        let wanted = self.read..self.read.saturating_add(WINDOW);
        self.early.extend(envelope.letters.into_iter().filter(|letter| wanted.contains(&letter.0)));
        std::iter::from_fn(|| self.early.remove(&self.read).inspect(|_| self.read += 1)).collect()
    }

    /// There and back.
    pub fn delay(&self) -> Duration {
        self.delay.unwrap_or_default()
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.heard)
    }

    /// How many letters are not known to have arrived.
    pub fn backlog(&self) -> usize {
        self.unconfirmed.len()
    }

    fn is_in_window(&self, letter: &Posted) -> bool {
        self.unconfirmed.front().is_some_and(|first| letter.number - first.number < WINDOW)
    }

    fn measure(&mut self, echo: Option<u32>, now: Duration) {
        let Some(taken) = echo.map(|echo| millis(now).saturating_sub(echo)) else { return };
        let taken = Duration::from_millis(taken.into()).min(LONGEST_DELAY);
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
