//! Who is let in, and who is thrown out.

use std::time::Duration;

use shared::link::{Order, Peer};

use super::{
    Host,
    visitor::{Attendance, Visitor},
};
use crate::{
    game::Rejection,
    net::{
        Desk,
        line::pack,
        message::{self, Hello, LONGEST_FROM_A_GUEST, Message},
        room,
    },
    state::{MAX_PLAYERS, Seat},
};

/// A connection that has no place in the room after this long is cut.
const LOITERING: Duration = Duration::from_secs(10);
/// A peer may send so many messages at once, and earns so many back in a second and in a tick.
/// A guest sends one in two ticks.
const BURST: f32 = 200.0;
const A_SECOND: f32 = 100.0;
const A_TICK: f32 = 3.0;
/// A peer is cut off after so many messages that were malformed or too many. A good one forgives one.
const MOST_FAULTS: u16 = 100;

#[derive(Debug)]
pub struct Caller {
    since: Duration,
    allowance: f32,
    /// When the allowance was last topped up, by the clock and in ticks.
    counted: (Duration, u32),
    faults: u16,
}

impl Caller {
    fn may_speak(&mut self, now: Duration, beat: u32) -> bool {
        let (then, old_beat) = std::mem::replace(&mut self.counted, (now, beat));
        let earned = (now - then).as_secs_f32() * A_SECOND + (beat - old_beat) as f32 * A_TICK;
        let allowance = (self.allowance + earned).min(BURST);
        self.allowance = if allowance >= 1.0 { allowance - 1.0 } else { allowance };
        allowance >= 1.0
    }
}

impl Host {
    pub fn greet(&mut self, peer: Peer, now: Duration) {
        let caller = Caller { since: now, allowance: BURST, counted: (now, self.beat), faults: 0 };
        self.callers.insert(peer, caller);
    }

    pub fn hear(&mut self, peer: Peer, bytes: &[u8], desk: &mut Desk) {
        let Some(caller) = self.callers.get_mut(&peer) else { return };
        let is_heard = caller.may_speak(desk.now, self.beat) && bytes.len() <= LONGEST_FROM_A_GUEST;
        let is_good = is_heard && self.read(peer, bytes, desk).is_some();
        let Some(caller) = self.callers.get_mut(&peer) else { return };
        caller.faults = if is_good { caller.faults.saturating_sub(1) } else { caller.faults + 1 };
        if caller.faults >= MOST_FAULTS {
            desk.orders.push(Order::Cut(peer));
            self.part(peer, true, desk.now);
        }
    }

    /// One who `means_it` is not waited for.
    pub fn part(&mut self, peer: Peer, means_it: bool, now: Duration) {
        self.callers.remove(&peer);
        let Some(visitor) = self.visitor(peer) else { return };
        visitor.peer = None;
        visitor.drop_out(now);
        if means_it {
            visitor.attendance = Attendance::Gone;
        }
    }

    pub(super) fn clear_the_doorway(&mut self, desk: &mut Desk) {
        self.callers.retain(|&peer, caller| {
            let is_in = self.visitors.iter().any(|visitor| visitor.peer == Some(peer));
            let stays = is_in || desk.now < caller.since + LOITERING;
            desk.orders.extend((!stays).then_some(Order::Cut(peer)));
            stays
        });
    }

    fn visitor(&mut self, peer: Peer) -> Option<&mut Visitor> {
        self.visitors.iter_mut().find(|visitor| visitor.peer == Some(peer))
    }

    fn read(&mut self, peer: Peer, bytes: &[u8], desk: &mut Desk) -> Option<()> {
        let answer = match message::unpack(bytes)? {
            Message::ToHost(message) => return self.visitor(peer)?.hear(message, desk),
            Message::Knock { .. } if self.visitor(peer).is_some() => Ok(()),
            Message::Knock { build, .. } if build != self.me.build => Err(Rejection::OtherVersion),
            Message::Knock { hello, .. } => {
                let hello: Hello = message::unpack(&hello)?;
                room::is_sound_hero(hello.hero, desk.game.data()).then_some(())?;
                self.admit(peer, &hello, desk)
            }
            Message::Rejected(_) | Message::ToGuest(_) => return None,
        };
        let rejection = answer.err().map(|why| pack(&Message::Rejected(why)));
        desk.orders.extend(rejection.map(|message| Order::Send(peer, message)));
        Some(())
    }

    fn admit(&mut self, peer: Peer, hello: &Hello, desk: &mut Desk) -> Result<(), Rejection> {
        if let Some(place) = self.kept_place(hello) {
            self.visitors[place].reconnect(peer, hello.token, desk);
        } else if self.is_under_way(desk.game) {
            return Err(Rejection::UnderWay);
        } else if self.visitors.len() + 1 >= MAX_PLAYERS {
            return Err(Rejection::Full);
        } else {
            let mut visitor = Visitor::new(hello, room::plain_name(&hello.name), peer, desk.now);
            self.seat_in_the_last_expedition(hello)
                .into_iter()
                .for_each(|it| visitor.take_seat(it));
            self.visitors.push(visitor);
        }
        Ok(())
    }

    /// For one who has been away since before it ended, and has lost their place in the room.
    fn seat_in_the_last_expedition(&self, hello: &Hello) -> Option<Seat> {
        let seats = &self.ended.as_ref().filter(|_| hello.may_resume)?.seats;
        let seat = *seats.get(&hello.token).or_else(|| seats.get(&hello.ticket?))?;
        self.visitors.iter().all(|it| it.seat != Some(seat)).then_some(seat)
    }

    /// A program that was started again has a new token, so a dropped guest is also known by ticket.
    fn kept_place(&self, hello: &Hello) -> Option<usize> {
        let find = |is_theirs: &dyn Fn(&Visitor) -> bool| {
            let mut all = self.visitors.iter();
            all.position(|it| {
                hello.may_resume && it.attendance != Attendance::Gone && is_theirs(it)
            })
        };
        let by_ticket = || find(&|it| !it.is_here() && Some(it.token) == hello.ticket);
        find(&|it| it.token == hello.token).or_else(by_ticket)
    }
}
