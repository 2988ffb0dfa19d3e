//! A network session: it steps the game offline, as a host or as a guest.

use std::{mem, time::Duration};

use shared::host::Request;

use super::{
    NetContext,
    guest::{self, Guest, ticket},
    host::Host,
};
use crate::{
    data::Mode,
    game::{Game, Lobby, LobbyError, LobbyState, Network},
    net::{LONGEST_MESSAGE, TransportCommand, TransportEvent},
    state::{Command, Event, Input, LobbyCode, LobbyCommand, NetMode, Phase, Plan, Refusal},
};

/// Who is at this machine.
#[derive(Debug, Clone)]
pub struct Identity {
    pub name: String,
    /// A random number, drawn when the program starts.
    pub token: u64,
    /// It differs between programs whose rules or data do.
    pub build: u64,
}

#[derive(Debug)]
enum Side {
    Offline,
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// Every `now` is read from one monotonic clock.
#[derive(Debug)]
pub struct Session {
    protocol: Protocol,
    outbox: Vec<TransportCommand>,
    events: Vec<Event>,
    bytes_in: u64,
}

#[derive(Debug)]
struct Protocol {
    me: Identity,
    side: Side,
    /// This player's class and, for a host, where to go.
    plan: Plan,
    /// The lobby whose expedition this player gave up.
    given_up: Option<LobbyCode>,
    is_recordable: bool,
}

impl Session {
    pub fn new(me: Identity, network: Network, game: &mut Game) -> Self {
        game.lobby.net_mode = network.only.clone().or(game.lobby.net_mode.take());
        // A staged screen may have named a site already.
        let site = network.site.or(game.lobby.network.site.take());
        game.lobby.network = Network { site, ..network };
        let mut plan = game.plan().clone();
        plan.heroes.truncate(1);
        let (side, given_up) = (Side::Offline, None);
        let protocol = Protocol { me, side, plan, given_up, is_recordable: true };
        Self { protocol, outbox: Vec::new(), events: Vec::new(), bytes_in: 0 }
    }

    /// Takes the place of [`Game::step`]. `record` is shown each input before the game is given it:
    /// those alone replay the game, as long as it [`Self::is_recordable`].
    pub fn step(
        &mut self,
        game: &mut Game,
        input: Input,
        now: Duration,
        record: &mut dyn FnMut(&Input),
    ) -> Vec<Event> {
        let (protocol, mut ctx) = self.at(game, now);
        protocol.step(input, record, &mut ctx);
        protocol.poll(&mut ctx);
        mem::take(&mut self.events)
    }

    pub fn run_command(&mut self, game: &mut Game, request: LobbyCommand, now: Duration) {
        let (protocol, mut ctx) = self.at(game, now);
        protocol.run_command(request, &mut ctx);
    }

    pub fn receive(&mut self, game: &mut Game, event: TransportEvent, now: Duration) {
        if let TransportEvent::Received(_, bytes) = &event {
            self.bytes_in += bytes.len() as u64;
            if bytes.len() > LONGEST_MESSAGE {
                return;
            }
        }
        let (protocol, mut ctx) = self.at(game, now);
        protocol.receive(event, &mut ctx);
    }

    /// To be called often while no tick is played. A tick does it too.
    pub fn poll(&mut self, game: &mut Game, now: Duration) {
        let (protocol, mut ctx) = self.at(game, now);
        protocol.poll(&mut ctx);
    }

    /// Whether the profile should be saved before the next tick, which may be long in coming.
    pub fn take_save_request(&mut self) -> bool {
        self.events.extract_if(.., |event| *event == Event::Request(Request::Save)).count() > 0
    }

    /// Takes the commands that wait for the transport.
    pub fn outbox(&mut self) -> Vec<TransportCommand> {
        mem::take(&mut self.outbox)
    }

    /// Whether `sim`, which is not paced by frames, should wait for the others before its next tick.
    pub fn is_ahead(&self, game: &Game) -> bool {
        match &self.protocol.side {
            Side::Offline => false,
            Side::Host(host) if game.expedition().is_none() => !host.starts,
            Side::Host(host) => host.is_ahead(),
            Side::Guest(guest) => guest.is_ahead() && game.phase() != Phase::Results,
        }
    }

    /// For programs that all stop at the same tick: the host sends its final state, and a guest no
    /// longer takes the host's leaving for an error.
    pub fn begin_shutdown(&mut self, game: &Game) {
        match (&mut self.protocol.side, game.expedition()) {
            (Side::Host(host), Some(expedition)) => host.send_all_details(expedition),
            (Side::Guest(guest), _) => guest.is_shutting_down = true,
            (Side::Host(_), None) | (Side::Offline, _) => {}
        }
    }

    /// Whether all that [`Self::begin_shutdown`] began has arrived.
    pub fn has_shut_down(&self, game: &Game) -> bool {
        match &self.protocol.side {
            Side::Offline => true,
            Side::Host(host) => host.is_fully_acked(),
            Side::Guest(guest) => game.phase() == Phase::Results || !guest.is_connected(),
        }
    }

    /// Whether a lobby is open, or being opened or joined.
    pub fn is_online(&self) -> bool {
        !matches!(self.protocol.side, Side::Offline)
    }

    /// `false` once the game has looked for a host or skipped a stage, which no input of its own does.
    pub fn is_recordable(&self) -> bool {
        self.protocol.is_recordable
    }

    /// The size of all the packets received.
    pub fn bytes_in(&self) -> u64 {
        self.bytes_in
    }

    fn at<'a>(
        &'a mut self,
        game: &'a mut Game,
        now: Duration,
    ) -> (&'a mut Protocol, NetContext<'a>) {
        (
            &mut self.protocol,
            NetContext { game, outbox: &mut self.outbox, events: &mut self.events, now },
        )
    }
}

impl Protocol {
    fn step(&mut self, mut input: Input, record: &mut dyn FnMut(&Input), ctx: &mut NetContext) {
        let command = input.0[0].command.take();
        input.0[0].command = command.and_then(|command| self.filter_command(command, ctx));
        match &mut self.side {
            Side::Host(host) => {
                host.step(input, &self.plan, record, ctx);
                let skipped = ctx.game.skip_first_stage();
                self.is_recordable &= skipped.is_empty();
                ctx.events.extend(skipped);
            }
            Side::Guest(guest) => guest.step(input, record, ctx),
            Side::Offline => {
                record(&input);
                ctx.events.extend(ctx.game.step(&input));
            }
        }
        if ctx.game.expedition().is_none() {
            ctx.game.lobby.names.clear();
        }
    }

    /// Handles a command that concerns the session, and returns the one to pass to the game, if any.
    fn filter_command(&mut self, command: Command, ctx: &mut NetContext) -> Option<Command> {
        let is_under_way = matches!(ctx.game.phase(), Phase::Stage | Phase::Forge);
        match (command, &mut self.side) {
            (Command::Lobby(request), _) => self.run_command(request, ctx),
            (Command::Again, _) if !is_under_way && !ctx.game.lobby.names.is_empty() => {
                return Some(Command::ToTitle);
            }
            (command, Side::Offline) => return Some(command),
            (Command::Begin(plan), _) => {
                self.run_command(LobbyCommand::Choose(Box::new(plan)), ctx)
            }
            (Command::Again | Command::Resume | Command::Tutorial, _) => {
                refuse(Refusal::NotNow, ctx)
            }
            (Command::Abandon, Side::Guest(_)) => self.leave(LobbyState::Outside, ctx),
            (Command::Leave, Side::Guest(_)) => {
                self.leave(LobbyState::Outside, ctx);
                return Some(Command::Leave);
            }
            (Command::ToTitle, _) if is_under_way => refuse(Refusal::NotNow, ctx),
            (command @ Command::Home(_), Side::Guest(guest)) => {
                guest.has_changed = true;
                return Some(command);
            }
            (command, _) => return Some(command),
        }
        None
    }

    fn run_command(&mut self, request: LobbyCommand, ctx: &mut NetContext) {
        let is_free = ctx.game.phase() == Phase::Title;
        match (request, &mut self.side) {
            (LobbyCommand::Open(net_mode), Side::Offline) if is_free => {
                ctx.outbox.push(TransportCommand::Open(net_mode.clone()));
                ctx.game.lobby = Lobby {
                    state: LobbyState::Opening,
                    net_mode: Some(net_mode),
                    ..ctx.game.lobby.outside()
                };
                self.side = Side::Host(Box::new(Host::new(self.me.clone())));
            }
            (LobbyCommand::Join(ways, code), Side::Offline) if is_free => {
                self.join(ways, code, ctx)
            }
            (LobbyCommand::Choose(plan), _) => self.choose(*plan, ctx),
            (LobbyCommand::Ready(ready), Side::Guest(guest)) => {
                (guest.ready, guest.has_changed) = (ready && is_free, true);
            }
            (LobbyCommand::Start, Side::Host(host))
                if is_free && ctx.game.lobby.roster.is_ready() =>
            {
                host.starts = true;
            }
            (LobbyCommand::StopWaiting, Side::Host(host)) => host.stop_waiting(),
            (LobbyCommand::Remove(place), Side::Host(host)) => host.remove(place, ctx),
            (LobbyCommand::Lock(locks), Side::Host(host)) => host.is_locked = locks,
            (LobbyCommand::HideCode(hides), Side::Host(host)) => host.hides_code = hides,
            (LobbyCommand::Leave, side) if is_free || !matches!(side, Side::Host(_)) => {
                self.leave(LobbyState::Outside, ctx);
            }
            _ => refuse(Refusal::NotNow, ctx),
        }
    }

    fn join(&mut self, ways: Vec<NetMode>, code: LobbyCode, ctx: &mut NetContext) {
        ctx.game.lobby = Lobby { code: Some(code), ..ctx.game.lobby.outside() };
        if code.is_mistyped() {
            ctx.game.lobby.state = LobbyState::Failed(LobbyError::MistypedCode);
            return;
        }
        let guest = Guest::new(self.me.clone(), ways, code, self.given_up != Some(code), ctx);
        (self.side, self.is_recordable) = (Side::Guest(Box::new(guest)), false);
    }

    fn choose(&mut self, mut plan: Plan, ctx: &mut NetContext) {
        plan.heroes.truncate(1);
        match ctx.game.check_plan(&plan) {
            Ok(()) if plan.mode == Mode::Tutorial => refuse(Refusal::NotNow, ctx),
            Ok(()) => self.plan = plan,
            Err(why) => refuse(why, ctx),
        }
        if let Side::Guest(guest) = &mut self.side {
            guest.has_changed = true;
        }
    }

    fn receive(&mut self, event: TransportEvent, ctx: &mut NetContext) {
        let received = match (&mut self.side, event) {
            (Side::Offline, _) => Ok(()),
            (Side::Guest(guest), event) => guest.receive(event, ctx),
            (Side::Host(_), TransportEvent::Failed(failure)) => Err(LobbyError::Transport(failure)),
            (Side::Host(host), event) => {
                match event {
                    TransportEvent::Opened(code) => {
                        (ctx.game.lobby.state, ctx.game.lobby.code) =
                            (LobbyState::Inside, Some(code));
                    }
                    TransportEvent::Connected(peer) => host.connect(peer, ctx.now),
                    TransportEvent::Received(peer, bytes) => host.receive(peer, &bytes, ctx),
                    TransportEvent::Closed(peer) => host.disconnect(peer, true, ctx.now),
                    TransportEvent::Lost(peer) => host.disconnect(peer, false, ctx.now),
                    TransportEvent::Found(_) | TransportEvent::Failed(_) => {}
                }
                Ok(())
            }
        };
        received.unwrap_or_else(|error| self.leave(LobbyState::Failed(error), ctx));
    }

    fn poll(&mut self, ctx: &mut NetContext) {
        match &mut self.side {
            Side::Offline => {}
            Side::Host(host) => host.poll(&self.plan, ctx),
            Side::Guest(guest) => {
                if let Err(error) = guest.poll(self.plan.heroes[0], ctx) {
                    self.leave(LobbyState::Failed(error), ctx);
                }
            }
        }
    }

    /// A guest in an expedition is paid what they have earned in it.
    fn leave(&mut self, state: LobbyState, ctx: &mut NetContext) {
        if matches!(ctx.game.phase(), Phase::Stage | Phase::Forge) {
            self.given_up = ctx.game.lobby.code;
        }
        guest::give_up(ctx);
        if matches!(self.side, Side::Guest(_)) && state != LobbyState::Failed(LobbyError::HostLost)
        {
            ticket::give_back(ctx);
        }
        if !matches!(mem::replace(&mut self.side, Side::Offline), Side::Offline) {
            ctx.outbox.push(TransportCommand::Close);
        }
        ctx.game.lobby = Lobby { state, ..ctx.game.lobby.outside() };
    }
}

fn refuse(why: Refusal, ctx: &mut NetContext) {
    ctx.events.push(Event::Refused { seat: ctx.game.local(), why });
}
