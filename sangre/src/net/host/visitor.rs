//! A guest, as the host knows them.

use std::{collections::VecDeque, time::Duration};

use shared::link::{Order, Peer};

use super::{
    feed::{self, Feed, Tidings},
    walker::Walker,
};
use crate::{
    data::Data,
    game::{Member, Presence, Roster},
    net::{
        Desk, GRACE, SILENCE,
        details::Details,
        line::{ReliableChannel, pack},
        message::{self, Hello, Letter, Message, Note, ToGuest, ToHost},
        room,
        snapshot::Sent,
    },
    state::{Command, Expedition, Hero, Kit, Player, Seat, SeatInput},
};

const MOST_COMMANDS: usize = 8;
/// One who lets so many letters pile up is not listening.
const MOST_UNREAD: usize = 2048;

#[derive(Debug)]
pub struct Visitor {
    pub name: String,
    pub token: u64,
    pub hero: Hero,
    pub kit: Kit,
    pub ready: bool,
    /// `None` while there is no connection.
    pub peer: Option<Peer>,
    pub attendance: Attendance,
    /// Their place in the expedition that they went down on.
    pub seat: Option<Seat>,
    /// How many of the host's ticks they have played.
    pub beat: u32,
    line: ReliableChannel,
    /// Whether they must be told the expedition from the start.
    pub is_lost: bool,
    roster: Option<(Roster, usize)>,
    commands: VecDeque<Command>,
    walker: Walker,
    feed: Feed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attendance {
    Here,
    Dropped { since: Duration, awaited: bool },
    Gone,
}

impl Visitor {
    pub fn new(hello: &Hello, name: String, peer: Peer, now: Duration) -> Self {
        Self {
            name,
            token: hello.token,
            hero: hello.hero,
            kit: Kit::default(),
            ready: false,
            peer: Some(peer),
            attendance: Attendance::Here,
            seat: None,
            beat: 0,
            line: ReliableChannel::new(now),
            is_lost: false,
            roster: None,
            commands: VecDeque::new(),
            walker: Walker::default(),
            feed: Feed::default(),
        }
    }

    pub fn is_here(&self) -> bool {
        self.attendance == Attendance::Here
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self.attendance, Attendance::Dropped { awaited: true, .. })
    }

    pub fn has_caught_up(&self, beat: u32) -> bool {
        !self.is_here() || (self.line.backlog() == 0 && self.beat >= beat)
    }

    pub fn reconnect(&mut self, peer: Peer, token: u64, desk: &mut Desk) {
        desk.orders.extend(self.peer.replace(peer).map(Order::Cut));
        (self.line, self.roster, self.token) = (ReliableChannel::new(desk.now), None, token);
        (self.attendance, self.is_lost) = (Attendance::Here, true);
        self.feed.reconnect();
        self.commands.clear();
        self.walker.restart();
    }

    pub fn take_seat(&mut self, seat: Seat) {
        (self.seat, self.is_lost, self.ready) = (Some(seat), true, false);
        self.commands.clear();
    }

    pub fn drop_out(&mut self, since: Duration) {
        if self.is_here() {
            self.attendance = Attendance::Dropped { since, awaited: true };
        }
    }

    /// Notices silence, and the end of the time to come back in.
    pub fn watch(&mut self, desk: &mut Desk) {
        let silence = self.line.silence(desk.now);
        if silence >= SILENCE {
            self.drop_out(desk.now - silence);
        }
        let is_late = matches!(self.attendance, Attendance::Dropped { since, .. } if desk.now >= since + GRACE);
        if is_late || self.line.backlog() > MOST_UNREAD {
            self.dismiss(desk);
        }
    }

    pub fn dismiss(&mut self, desk: &mut Desk) {
        desk.orders.extend(self.peer.take().map(Order::Cut));
        self.attendance = Attendance::Gone;
    }

    /// `None` if it holds something that no guest would send.
    pub fn hear(&mut self, message: ToHost, desk: &Desk) -> Option<()> {
        if !self.is_here() {
            (self.attendance, self.is_lost) = (Attendance::Here, true);
        }
        self.beat = self.beat.max(message.beat);
        self.walker.hear(message.steps);
        let notes = self.line.open(message.envelope, desk.now);
        self.feed.hear(message.seen);
        notes.iter().try_for_each(|note| self.read(message::unpack(note)?, desk.game.data()))
    }

    fn read(&mut self, note: Note, data: &Data) -> Option<()> {
        match note {
            Note::Choice { hero, kit, ready } => {
                (room::is_sound_hero(hero, data) && kit.is_sound(data)).then_some(())?;
                (self.hero, self.kit, self.ready) = (hero, kit, ready);
            }
            Note::Command(command) => {
                (message::is_for_the_host(&command) && self.commands.len() < MOST_COMMANDS)
                    .then_some(())?;
                self.commands.push_back(command);
            }
        }
        Some(())
    }

    pub fn input(&mut self, player: &Player) -> SeatInput {
        match self.attendance {
            Attendance::Here => {
                SeatInput { command: self.commands.pop_front(), ..self.walker.next(player) }
            }
            _ => SeatInput { absent: true, ..SeatInput::default() },
        }
    }

    /// Called after each tick of an expedition.
    pub fn tell(&mut self, now: &Tidings, names: &[String], clock: Duration) -> Option<Order> {
        let seat = self.seat.filter(|_| self.is_here())?;
        if std::mem::take(&mut self.is_lost) {
            self.feed.begin(now, seat, names, &mut self.line);
            self.beat = now.beat;
        }
        match self.feed.lacks_stage(&now.expedition.stage) {
            true => self.walker.halt(),
            false => self.walker.check(&now.expedition.players[seat]),
        }
        let snapshot = self.feed.tell(now, seat, self.walker.footing(), &mut self.line);
        let is_due = snapshot.is_some() || feed::is_snapshot_due(now.beat);
        is_due.then(|| self.send(now.beat, snapshot, clock))?
    }

    pub fn tell_all_details(&mut self, expedition: &Expedition) {
        if self.seat.is_some() && self.is_here() && !self.is_lost {
            self.line.post(&Letter::Details(Box::new(Details::of(expedition, |_| true))));
        }
    }

    pub fn tell_roster(&mut self, roster: &Roster, own: usize) {
        let is_known = self.roster.as_ref().is_some_and(|it| (&it.0, it.1) == (roster, own));
        if self.is_here() && !is_known {
            self.roster = Some((roster.clone(), own));
            self.line.post(&Letter::Roster { roster: roster.clone(), own });
        }
    }

    pub fn keep_in_touch(&mut self, beat: u32, now: Duration) -> Option<Order> {
        self.line.is_due(now).then(|| self.send(beat, None, now))?
    }

    fn send(&mut self, beat: u32, snapshot: Option<Sent>, now: Duration) -> Option<Order> {
        let (peer, wanted) = (self.peer?, self.walker.wanted());
        let message = ToGuest { envelope: self.line.seal(now), beat, wanted, snapshot };
        Some(Order::Send(peer, pack(&Message::ToGuest(Box::new(message)))))
    }

    pub fn member(&self, now: Duration) -> Member {
        let presence = match self.attendance {
            Attendance::Here => Presence::Here,
            Attendance::Gone => Presence::Gone,
            Attendance::Dropped { since, awaited } => {
                let left = (since + GRACE).saturating_sub(now);
                Presence::Dropped { seconds_left: left.as_secs_f32().ceil() as u8, awaited }
            }
        };
        let (name, delay_ms) = (self.name.clone(), self.line.delay().as_millis() as u16);
        Member { name, hero: self.hero, ready: self.ready && self.is_here(), delay_ms, presence }
    }
}
