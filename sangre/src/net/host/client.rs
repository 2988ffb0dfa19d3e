//! A guest, as the host knows them.

use std::{collections::VecDeque, time::Duration};

use super::{
    input_buffer::InputBuffer,
    replicator::{self, HostTick, Replicator},
};
use crate::{
    data::Data,
    game::{Member, Presence, Rejection, Roster},
    net::{
        GRACE, NetContext, Peer, SILENCE, TransportCommand,
        channel::{ReliableChannel, pack},
        details::Details,
        lobby,
        message::{self, GuestMessage, Hello, HostMessage, Packet, ToGuest, ToHost},
        snapshot::Snapshot,
    },
    state::{Command, Expedition, Hero, Kit, Player, Seat, SeatInput},
};

const MOST_COMMANDS: usize = 8;
/// A guest who leaves so many messages unacknowledged is disconnected.
const MOST_UNREAD: usize = 2048;

#[derive(Debug)]
pub struct Client {
    pub name: String,
    pub ticket: u64,
    /// The run of their program that has the seat, and the one that it took the seat from.
    instance: u64,
    replaced: Option<u64>,
    pub hero: Hero,
    pub kit: Kit,
    pub ready: bool,
    /// `None` while there is no connection.
    pub peer: Option<Peer>,
    pub state: ClientState,
    /// Their place in the expedition that they went down on.
    pub seat: Option<Seat>,
    /// How many of the host's ticks they have played.
    pub host_tick: u32,
    channel: ReliableChannel,
    /// Whether the whole expedition must be sent to them again.
    pub needs_resync: bool,
    roster: Option<(Roster, usize)>,
    commands: VecDeque<Command>,
    input_buffer: InputBuffer,
    replicator: Replicator,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClientState {
    Here,
    Dropped { since: Duration, awaited: bool },
    Gone,
}

impl Client {
    pub fn new(hello: &Hello, name: String, peer: Peer, now: Duration) -> Self {
        Self {
            name,
            ticket: hello.ticket,
            instance: hello.instance,
            replaced: None,
            hero: hello.hero,
            kit: Kit::default(),
            ready: false,
            peer: Some(peer),
            state: ClientState::Here,
            seat: None,
            host_tick: 0,
            channel: ReliableChannel::new(now),
            needs_resync: false,
            roster: None,
            commands: VecDeque::new(),
            input_buffer: InputBuffer::default(),
            replicator: Replicator::default(),
        }
    }

    pub fn is_here(&self) -> bool {
        self.state == ClientState::Here
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self.state, ClientState::Dropped { awaited: true, .. })
    }

    pub fn has_caught_up(&self, host_tick: u32) -> bool {
        !self.is_here() || (self.channel.backlog() == 0 && self.host_tick >= host_tick)
    }

    /// The newest program has the seat at once, as the old one may have been killed a moment ago.
    /// If that still runs it is turned away, or the two would take the seat from each other for ever.
    pub fn reconnect(
        &mut self,
        peer: Peer,
        instance: u64,
        ctx: &mut NetContext,
    ) -> Result<(), Rejection> {
        if self.replaced == Some(instance) && self.is_here() {
            return Err(Rejection::Replaced);
        }
        if instance != self.instance {
            self.replaced = Some(std::mem::replace(&mut self.instance, instance));
        }
        ctx.outbox.extend(self.peer.replace(peer).map(TransportCommand::Disconnect));
        (self.channel, self.roster) = (ReliableChannel::new(ctx.now), None);
        (self.state, self.needs_resync) = (ClientState::Here, true);
        self.replicator.reconnect();
        self.commands.clear();
        self.input_buffer.restart();
        Ok(())
    }

    /// The connection is cut as an idle one is. A guest who misses the word calls again, and is told then.
    pub fn reject(&mut self, why: Rejection, ctx: &mut NetContext) {
        let word = |peer| TransportCommand::Send(peer, pack(&Packet::Rejected(why)));
        ctx.outbox.extend(self.peer.take().map(word));
    }

    pub fn take_seat(&mut self, seat: Seat) {
        (self.seat, self.needs_resync, self.ready) = (Some(seat), true, false);
        self.commands.clear();
    }

    pub fn drop_out(&mut self, since: Duration) {
        if self.is_here() {
            self.state = ClientState::Dropped { since, awaited: true };
        }
    }

    /// Notices silence, and the end of the time to come back in.
    pub fn watch(&mut self, ctx: &mut NetContext) {
        let silence = self.channel.silence(ctx.now);
        if silence >= SILENCE {
            self.drop_out(ctx.now - silence);
        }
        let is_late =
            matches!(self.state, ClientState::Dropped { since, .. } if ctx.now >= since + GRACE);
        if is_late || self.channel.backlog() > MOST_UNREAD {
            self.dismiss(ctx);
        }
    }

    pub fn dismiss(&mut self, ctx: &mut NetContext) {
        ctx.outbox.extend(self.peer.take().map(TransportCommand::Disconnect));
        self.state = ClientState::Gone;
    }

    /// `None` if it holds something that no guest would send.
    pub fn receive(&mut self, message: ToHost, ctx: &NetContext) -> Option<()> {
        if !self.is_here() {
            (self.state, self.needs_resync) = (ClientState::Here, true);
        }
        self.host_tick = self.host_tick.max(message.host_tick);
        self.input_buffer.receive(message.inputs);
        let messages = self.channel.receive(message.segment, ctx.now);
        self.replicator.receive(message.seen, ctx.now);
        messages
            .iter()
            .try_for_each(|message| self.read(message::unpack(message)?, ctx.game.data()))
    }

    fn read(&mut self, message: GuestMessage, data: &Data) -> Option<()> {
        match message {
            GuestMessage::Choice { hero, kit, ready } => {
                (lobby::is_valid_hero(hero, data) && kit.is_valid(data)).then_some(())?;
                (self.hero, self.kit, self.ready) = (hero, kit, ready);
            }
            GuestMessage::Command(command) => {
                (message::is_for_the_host(&command) && self.commands.len() < MOST_COMMANDS)
                    .then_some(())?;
                self.commands.push_back(command);
            }
        }
        Some(())
    }

    pub fn input(&mut self, player: &Player) -> SeatInput {
        match self.state {
            ClientState::Here => {
                SeatInput { command: self.commands.pop_front(), ..self.input_buffer.next(player) }
            }
            ClientState::Dropped { .. } | ClientState::Gone => {
                SeatInput { absent: true, ..SeatInput::default() }
            }
        }
    }

    /// Called after each tick of an expedition.
    pub fn replicate(
        &mut self,
        now: &HostTick,
        names: &[String],
        clock: Duration,
    ) -> Option<TransportCommand> {
        let seat = self.seat.filter(|_| self.is_here())?;
        if std::mem::take(&mut self.needs_resync) {
            self.replicator.begin(now, seat, names, &mut self.channel);
            self.host_tick = now.host_tick;
        }
        match self.replicator.lacks_stage(&now.expedition.stage) {
            true => self.input_buffer.halt(),
            false => self.input_buffer.check(&now.expedition.players[seat]),
        }
        let snapshot = self.replicator.replicate(
            now,
            seat,
            self.input_buffer.input_ack(),
            &mut self.channel,
            clock,
        );
        let is_due = snapshot.is_some() || replicator::is_snapshot_due(now.host_tick);
        is_due.then(|| self.send(now.host_tick, snapshot, clock))?
    }

    pub fn send_all_details(&mut self, expedition: &Expedition) {
        if self.seat.is_some() && self.is_here() && !self.needs_resync {
            self.channel.send(&HostMessage::Details(Box::new(Details::of(expedition, |_| true))));
        }
    }

    pub fn send_roster(&mut self, roster: &Roster, own: usize) {
        let is_known = self.roster.as_ref().is_some_and(|it| (&it.0, it.1) == (roster, own));
        if self.is_here() && !is_known {
            self.roster = Some((roster.clone(), own));
            self.channel.send(&HostMessage::Roster { roster: roster.clone(), own });
        }
    }

    pub fn poll(&mut self, host_tick: u32, now: Duration) -> Option<TransportCommand> {
        self.channel.is_due(now).then(|| self.send(host_tick, None, now))?
    }

    fn send(
        &mut self,
        host_tick: u32,
        snapshot: Option<Snapshot>,
        now: Duration,
    ) -> Option<TransportCommand> {
        let (peer, wanted) = (self.peer?, self.input_buffer.wanted());
        let message = ToGuest { segment: self.channel.flush(now), host_tick, wanted, snapshot };
        Some(TransportCommand::Send(peer, pack(&Packet::ToGuest(Box::new(message)))))
    }

    pub fn member(&self, now: Duration) -> Member {
        let presence = match self.state {
            ClientState::Here => Presence::Here,
            ClientState::Gone => Presence::Gone,
            ClientState::Dropped { since, awaited } => {
                let left = (since + GRACE).saturating_sub(now);
                Presence::Dropped { seconds_left: left.as_secs_f32().ceil() as u8, awaited }
            }
        };
        let (name, delay_ms) = (self.name.clone(), self.channel.delay().as_millis() as u16);
        Member { name, hero: self.hero, ready: self.ready && self.is_here(), delay_ms, presence }
    }
}
