//! A machine that shows the host's expedition, and sends its player's input there.

mod blend;
mod mirror;
mod playout;
mod prediction;
pub mod ticket;

use std::time::Duration;

use mirror::Mirror;

use super::{
    GRACE, Identity, NetContext, SILENCE,
    channel::{ReliableChannel, pack},
    lobby,
    message::{self, GuestMessage, Hello, HostMessage, Packet, ToGuest, ToHost},
};
use crate::{
    game::{LobbyError, LobbyState},
    net::{Peer, Search, TransportCommand, TransportEvent},
    state::{Command, Hero, Input, KnownHost, LobbyCode, NetMode, Phase, TransportError},
};

/// Steps go in one message for so many ticks: 15 messages a second.
const TICKS_A_MESSAGE: u8 = 2;
/// Each message repeats all the steps that are on their way, so on a jammed link they would feed the jam.
const TICKS_A_JAMMED_MESSAGE: u8 = 6;
const BETWEEN_HANDSHAKES: Duration = Duration::from_millis(250);
/// A connection that is silent for this long is given up for a new one.
const REDIAL: Duration = Duration::from_secs(6);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
/// With no expedition to lose, the host is looked for only this long.
const SHORT_GRACE: Duration = Duration::from_secs(12);

#[derive(Debug)]
pub struct Guest {
    me: Identity,
    search: Search,
    ticket: u64,
    may_resume: bool,
    connection: Connection,
    /// When the last packet came, once the host has accepted this guest.
    last_received: Option<Duration>,
    mirror: Option<Mirror>,
    /// The ticks of expeditions that the host has played. This guest plays no more than that.
    host_ticks: u32,
    played_ticks: u32,
    ticks_unsent: u8,
    /// Whether a command is on its way, so that another would act on a menu that is out of date.
    awaits_answer: bool,
    pub ready: bool,
    /// Whether the host has yet to be told of the player's class, kit or readiness.
    pub has_changed: bool,
    /// Whether this program is about to end, so that the host's leaving ends nothing.
    pub is_shutting_down: bool,
}

#[derive(Debug)]
enum Connection {
    Dialling,
    Resting { until: Duration },
    Open(Box<OpenConnection>),
}

#[derive(Debug)]
struct OpenConnection {
    peer: Peer,
    channel: ReliableChannel,
    /// When to repeat the handshake, until the host has answered.
    handshake: Option<Duration>,
    /// The number of the first step that the host lacks.
    wanted: u32,
    /// The latest that was sent. A player may ask again and again until the host's answer shows.
    choice: Option<GuestMessage>,
}

impl Guest {
    pub fn new(
        me: Identity,
        ways: Vec<NetMode>,
        code: LobbyCode,
        may_resume: bool,
        ctx: &mut NetContext,
    ) -> Self {
        let (ticket, host) = ticket::take(code, me.token, ctx);
        let search = match host {
            Some(host) => Search { code, ways: vec![host.net_mode], host: Some(host.key) },
            None => Search { code, ways, host: None },
        };
        (ctx.game.lobby.state, ctx.game.lobby.ways) = (LobbyState::Joining, search.ways.clone());
        ctx.outbox.push(TransportCommand::Join(search.clone()));
        Self {
            me,
            search,
            ticket,
            may_resume,
            connection: Connection::Dialling,
            last_received: None,
            mirror: None,
            host_ticks: 0,
            played_ticks: 0,
            ticks_unsent: 0,
            awaits_answer: false,
            ready: false,
            has_changed: true,
            is_shutting_down: false,
        }
    }

    /// Whether it has played every tick that the host has told it of.
    pub fn is_ahead(&self) -> bool {
        self.played_ticks >= self.host_ticks
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.connection, Connection::Open(_))
    }

    pub fn receive(
        &mut self,
        event: TransportEvent,
        ctx: &mut NetContext,
    ) -> Result<(), LobbyError> {
        let is_host =
            |peer| matches!(&self.connection, Connection::Open(call) if call.peer == peer);
        let rest = Connection::Resting { until: ctx.now + AFTER_A_FAILURE };
        match event {
            TransportEvent::Found(host) => self.pin(host, ctx),
            TransportEvent::Connected(peer) => {
                let call = OpenConnection {
                    peer,
                    channel: ReliableChannel::new(ctx.now),
                    handshake: Some(ctx.now),
                    wanted: 0,
                    choice: None,
                };
                (self.connection, self.has_changed) = (Connection::Open(Box::new(call)), true);
            }
            TransportEvent::Received(peer, bytes) if is_host(peer) => match message::unpack(&bytes)
            {
                Some(Packet::Rejected(why)) => return Err(LobbyError::Refused(why)),
                Some(Packet::ToGuest(told)) => {
                    self.read(*told, ctx).ok_or(LobbyError::InvalidMessage)?
                }
                Some(Packet::Handshake { .. } | Packet::ToHost(_)) | None => {}
            },
            TransportEvent::Closed(peer) if is_host(peer) && self.is_shutting_down => {
                self.connection = rest
            }
            TransportEvent::Closed(peer) if is_host(peer) => return Err(LobbyError::HostLeft),
            TransportEvent::Failed(failure) if !failure.may_pass() => {
                return Err(LobbyError::Transport(failure));
            }
            TransportEvent::Lost(peer) if is_host(peer) => self.connection = rest,
            TransportEvent::Failed(failure) => {
                (self.connection, ctx.game.lobby.trouble) = (rest, Some(failure))
            }
            // From a connection that has been replaced, or only for a host.
            TransportEvent::Received(..)
            | TransportEvent::Closed(_)
            | TransportEvent::Lost(_)
            | TransportEvent::Opened(_) => {}
        }
        Ok(())
    }

    /// From now on only this host will do, whoever else knows the code.
    fn pin(&mut self, host: KnownHost, ctx: &mut NetContext) {
        (ctx.game.lobby.net_mode, ctx.game.lobby.trouble) = (Some(host.net_mode.clone()), None);
        if self.search.host.is_none() {
            (self.search.host, self.search.ways) = (Some(host.key), vec![host.net_mode.clone()]);
            ticket::note_host(host, ctx);
        }
    }

    fn read(&mut self, told: ToGuest, ctx: &mut NetContext) -> Option<()> {
        let Connection::Open(call) = &mut self.connection else { return Some(()) };
        (call.handshake, call.wanted) = (None, call.wanted.max(told.wanted));
        (self.last_received, self.host_ticks) =
            (Some(ctx.now), self.host_ticks.max(told.host_tick));
        for message in call.channel.receive(told.segment, ctx.now) {
            self.receive_message(message::unpack(&message)?, ctx)?;
        }
        if let (Some(sent), Some(mirror)) = (told.snapshot, &mut self.mirror)
            && let Some(expedition) = ctx.game.mirror_mut()
        {
            mirror.receive_snapshot(sent, expedition);
        }
        Some(())
    }

    /// `None` for a message that no host would write.
    fn receive_message(&mut self, message: HostMessage, ctx: &mut NetContext) -> Option<()> {
        match message {
            HostMessage::Roster { roster, own } => {
                let roster = roster.checked(own, ctx.game.data())?;
                // The ending would have come before this roster, so the host has none to send.
                if !roster.is_under_way && self.is_stranded(ctx) {
                    give_up(ctx);
                }
                (ctx.game.lobby.roster, ctx.game.lobby.own) = (roster, own);
            }
            HostMessage::Begin(start) => {
                // The tick that it tells of is yet to be played here.
                self.played_ticks = start.host_tick.saturating_sub(1);
                (self.awaits_answer, self.ready) = (false, false);
                self.mirror = Some(Mirror::begin(self.mirror.take(), *start, ctx)?);
                (self.may_resume, self.has_changed) = (true, true);
            }
            HostMessage::Stage { number, scene } => {
                self.mirror.as_mut()?.begin_stage(number, scene, ctx)?
            }
            HostMessage::FinalSnapshot(still) => {
                self.mirror.as_mut()?.receive_final_snapshot(*still, ctx)?
            }
            HostMessage::MapDelta(map_delta) => {
                ctx.game.mirror_mut().into_iter().for_each(|it| map_delta.apply(&mut it.stage.map));
            }
            HostMessage::Details(details) => {
                self.awaits_answer &= !details.answers;
                self.mirror.as_mut()?.receive_details(*details, ctx)?;
            }
        }
        Some(())
    }

    fn is_stranded(&self, ctx: &NetContext) -> bool {
        self.mirror.is_some() && ctx.game.lobby.roster.is_under_way
    }

    pub fn step(&mut self, mut input: Input, record: &mut dyn FnMut(&Input), ctx: &mut NetContext) {
        self.played_ticks = self.played_ticks.saturating_add(1).min(self.host_ticks);
        self.ticks_unsent = self.ticks_unsent.saturating_add(1);
        let Some(mirror) = self.mirror.as_mut().filter(|_| ctx.game.mirror_mut().is_some()) else {
            record(&input);
            return ctx.events.extend(ctx.game.step(&input));
        };
        let command = input.0[0].command.take();
        mirror.step(std::mem::take(&mut input.0[0]), ctx);
        command.into_iter().for_each(|command| self.command(command, ctx));
    }

    fn command(&mut self, command: Command, ctx: &mut NetContext) {
        if message::is_for_the_host(&command) {
            let Connection::Open(call) = &mut self.connection else { return };
            if call.handshake.is_some() || std::mem::replace(&mut self.awaits_answer, true) {
                return;
            }
            call.channel.send(&GuestMessage::Command(command.clone()));
        }
        // An offering changes both the expedition and this profile.
        if !message::is_for_the_host(&command) || matches!(command, Command::Offer(_)) {
            ctx.events.extend(ctx.game.step(&command.into()));
        }
    }

    /// Timeouts, reconnection and sending, which go by the clock and not by the tick.
    pub fn poll(&mut self, hero: Hero, ctx: &mut NetContext) -> Result<(), LobbyError> {
        ctx.game.lobby.state = self.state(ctx)?;
        let redials = match &self.connection {
            Connection::Dialling => false,
            Connection::Resting { until } => ctx.now >= *until,
            Connection::Open(call) => call.channel.silence(ctx.now) >= REDIAL,
        };
        if redials {
            if self.is_connected() {
                ctx.game.lobby.trouble = Some(TransportError::NoLobby);
            }
            ctx.outbox.push(TransportCommand::Join(self.search.clone()));
            self.connection = Connection::Dialling;
        }
        self.send_packet(hero, ctx);
        Ok(())
    }

    fn state(&self, ctx: &NetContext) -> Result<LobbyState, LobbyError> {
        let Some(last_received) = self.last_received else { return Ok(LobbyState::Joining) };
        let silence = ctx.now.saturating_sub(last_received);
        let is_under_way = matches!(ctx.game.phase(), Phase::Stage | Phase::Forge);
        let left = if is_under_way { GRACE } else { SHORT_GRACE }.checked_sub(silence);
        let seconds_left = left.ok_or(LobbyError::HostLost)?.as_secs_f32();
        Ok(match &self.connection {
            _ if ctx.game.lobby.roster.members.is_empty() => LobbyState::Joining,
            Connection::Open(call) if call.handshake.is_none() && silence < SILENCE => {
                LobbyState::Inside
            }
            _ => LobbyState::Rejoining { seconds_left },
        })
    }

    fn send_packet(&mut self, hero: Hero, ctx: &mut NetContext) {
        let Connection::Open(call) = &mut self.connection else { return };
        let message = match call.handshake {
            Some(due) if ctx.now < due => return,
            Some(_) => {
                call.handshake = Some(ctx.now + BETWEEN_HANDSHAKES);
                let (name, instance) = (lobby::plain_name(&self.me.name), self.me.token);
                let (ticket, may_resume) = (self.ticket, self.may_resume);
                let hello = pack(&Hello { name, ticket, instance, hero, may_resume });
                Packet::Handshake { build: self.me.build, hello }
            }
            None => {
                if std::mem::take(&mut self.has_changed) {
                    let (kit, ready) = (ctx.game.kit(hero), self.ready);
                    let choice = GuestMessage::Choice { hero, kit, ready };
                    if call.choice.replace(choice.clone()).as_ref() != Some(&choice) {
                        call.channel.send(&choice);
                    }
                }
                let ticks =
                    if call.channel.is_jammed() { TICKS_A_JAMMED_MESSAGE } else { TICKS_A_MESSAGE };
                if self.ticks_unsent < ticks && !call.channel.is_due(ctx.now) {
                    return;
                }
                let unsent = std::mem::take(&mut self.ticks_unsent).into();

                let mirror = self.mirror.as_ref();
                Packet::ToHost(ToHost {
                    segment: call.channel.flush(ctx.now),
                    host_tick: self.played_ticks,
                    seen: mirror.and_then(Mirror::seen),
                    inputs: mirror.map(|it| it.inputs(call.wanted, unsent)).unwrap_or_default(),
                })
            }
        };
        ctx.outbox.push(TransportCommand::Send(call.peer, pack(&message)));
    }
}

/// Ends the mirror of an expedition under way, and pays what was earned in it.
pub fn give_up(ctx: &mut NetContext) {
    if ctx.game.mirror_mut().is_some_and(|mirror| mirror.results.is_none()) {
        ctx.events.extend(ctx.game.end_mirror());
    }
}
