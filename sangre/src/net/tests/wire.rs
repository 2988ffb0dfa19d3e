//! Machines joined in memory, by a link that loses, delays, repeats and reorders.

use std::{collections::BTreeMap, mem, time::Duration};

use shared::host::{Entry, Skill};

use super::data;
use crate::{
    bot::Bot,
    game::{Game, LobbyState, Network, Setup},
    math::{DT, Rng, TICKS_PER_SECOND},
    meta::Progress,
    net::{Identity, Peer, Search, Session, TransportCommand, TransportEvent, message},
    state::{
        Command, Event, Expedition, HostKey, Input, KnownHost, LobbyCode, LobbyCommand, NetMode,
        Phase, Player, SeatInput, TransportError,
    },
    testing::Shortcut,
};

pub const HOST: usize = 0;
pub const BUILD: u64 = 7;
/// What QUIC, UDP and IP add to a packet, with its share of their acknowledgements.
const HEADERS: usize = 100;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

#[derive(Clone, Copy)]
pub struct Weather {
    /// Each way, in milliseconds.
    pub delay: f32,
    pub jitter: f32,
    pub loss: f32,
    pub repeats: f32,
    /// Bytes a second from the host to each guest. What is sent faster waits its turn.
    pub rate: f32,
    /// Whether what a guest sends waits in the same queue, as on a poor wifi.
    pub is_shared: bool,
}

pub const CLEAR: Weather = Weather {
    delay: 0.0,
    jitter: 0.0,
    loss: 0.0,
    repeats: 0.0,
    rate: f32::INFINITY,
    is_shared: false,
};
pub const STORM: Weather =
    Weather { delay: 150.0, jitter: 30.0, loss: 0.1, repeats: 0.05, ..CLEAR };

pub struct Machine {
    pub game: Game,
    pub session: Session,
    pub setup: Setup,
    /// It plays when there is one. Otherwise the input is `held`, whose command is used once.
    pub bot: Option<Bot>,
    pub held: SeatInput,
    pub events: Vec<Event>,
    pub recorded: Vec<Input>,
    pub is_unplugged: bool,
    /// With so many ticks left to play, it keeps no clock, and waits for the others instead.
    pub ticks_left: Option<u32>,
}

pub struct Wire {
    pub machines: Vec<Machine>,
    pub weather: Weather,
    pub now: Duration,
    /// Every message sent, with the machine that sent it, while this is `Some`.
    pub tap: Option<Vec<(usize, Vec<u8>)>>,
    /// The longest that any packet has taken.
    pub longest_trip: Duration,
    /// Of whoever answers to the code.
    pub host_key: HostKey,
    /// When each guest's link will have carried all that it has been given.
    busy_until: BTreeMap<usize, Duration>,
    rng: Rng,
    is_open: bool,
    /// Each connection's guest. Its place is its peer's number, at both ends.
    calls: Vec<Option<usize>>,
    flights: Vec<(Duration, usize, TransportEvent)>,
}

pub fn code() -> LobbyCode {
    LobbyCode::from_random(0x1234_5678_9abc_def0)
}

impl Machine {
    pub fn new(name: &str, token: u64, progress: Progress, sets: &[(&str, &str)]) -> Self {
        let set = |key: &str| sets.iter().find(|set| set.0 == key).map(|set| set.1);
        let setup = Setup::new(token, Entry::Title, progress, true, &data(), set).unwrap();
        let mut game = Game::new(&setup, data()).unwrap();
        let me = Identity { name: name.to_owned(), token, build: BUILD };
        let session = Session::new(me, Network::default(), &mut game);
        let (bot, held, events, recorded, is_unplugged, ticks_left) = Default::default();
        Self { game, session, setup, bot, held, events, recorded, is_unplugged, ticks_left }
    }

    pub fn expedition(&self) -> &Expedition {
        self.game.expedition().unwrap()
    }

    pub fn me(&self) -> &Player {
        &self.expedition().players[self.game.local()]
    }

    pub fn state(&self) -> LobbyState {
        self.game.lobby().state
    }

    fn step(&mut self, now: Duration) {
        let Self { game, session, held, recorded, ticks_left, .. } = self;
        if ticks_left.is_some_and(|left| left == 0 || session.is_ahead(game)) {
            return session.poll(game, now);
        }
        *ticks_left = ticks_left.map(|left| left - 1);
        let played = self.bot.as_mut().map(|bot| bot.seat_input(game, game.local()));
        let command = held.command.take();
        let input = played.unwrap_or_else(|| held.clone());
        let input = Input::solo(SeatInput { command: command.or(input.command.clone()), ..input });
        self.events
            .extend(session.step(game, input, now, &mut |input| recorded.push(input.clone())));
    }
}

impl Wire {
    /// A lobby with so many players in it. `sets` are the host's.
    pub fn lobby(players: usize, weather: Weather, sets: &[(&str, &str)]) -> Self {
        let (machines, now, tap, longest_trip, busy_until, is_open, calls, flights) =
            Default::default();
        let (rng, host_key) = (Rng::new(1, 0), HostKey([1; 32]));
        let mut wire = Self {
            machines,
            weather,
            now,
            tap,
            longest_trip,
            host_key,
            busy_until,
            rng,
            is_open,
            calls,
            flights,
        };
        wire.machines.push(Machine::new("Ana", 1, Progress::default(), sets));
        wire.request(HOST, LobbyCommand::Open(NetMode::Local));
        for (guest, class) in (1..players).zip(["campesino", "prisionero", "monarca"]) {
            let name = ["", "Beto", "Cris", "Dani"][guest];
            wire.join(Machine::new(
                name,
                1 + guest as u64,
                Progress::default(),
                &[("class", class)],
            ));
            wire.until(5.0, |wire| wire.machines[guest].state() == LobbyState::Inside);
        }
        wire
    }

    /// The same, a moment into its expedition.
    pub fn playing(players: usize, weather: Weather, sets: &[(&str, &str)]) -> Self {
        let mut wire = Self::lobby(players, weather, sets);
        wire.descend();
        wire
    }

    pub fn descend(&mut self) {
        (1..self.machines.len()).for_each(|guest| self.request(guest, LobbyCommand::Ready(true)));
        self.until(5.0, |wire| wire.host().game.lobby().roster.is_ready());
        self.request(HOST, LobbyCommand::Start);
        self.until_all(Phase::Stage);
        self.wait(1.5);
    }

    /// Returns its place.
    pub fn join(&mut self, machine: Machine) -> usize {
        self.machines.push(machine);
        self.request(self.machines.len() - 1, LobbyCommand::Join(vec![NetMode::Local], code()));
        self.machines.len() - 1
    }

    pub fn host(&self) -> &Machine {
        &self.machines[HOST]
    }

    /// The expedition itself, to be changed as no player could.
    pub fn world(&mut self) -> &mut Expedition {
        self.machines[HOST].game.expedition.as_mut().unwrap()
    }

    pub fn shortcut(&mut self, shortcut: Shortcut) {
        self.machines[HOST].game.shortcut(shortcut).unwrap();
    }

    pub fn request(&mut self, machine: usize, request: LobbyCommand) {
        self.command(machine, Command::Lobby(request));
    }

    pub fn command(&mut self, machine: usize, command: Command) {
        self.machines[machine].held.command = Some(command);
        self.tick();
    }

    pub fn let_bots_play(&mut self) {
        for (seed, machine) in (0..).zip(&mut self.machines) {
            machine.bot = Some(machine.game.bot(Skill::Good, seed));
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / DT).round() as u32).for_each(|_| self.tick());
    }

    #[track_caller]
    pub fn until(&mut self, seconds: f32, holds: impl Fn(&Self) -> bool) {
        for _ in 0..(seconds / DT) as u32 {
            if holds(self) {
                return;
            }
            self.tick();
        }
        let states: Vec<_> = self.machines.iter().map(|it| (it.state(), it.game.phase())).collect();
        panic!("not within {seconds} s: {states:?}");
    }

    #[track_caller]
    pub fn until_all(&mut self, phase: Phase) {
        self.until(10.0, |wire| wire.machines.iter().all(|it| it.game.phase() == phase));
    }

    pub fn peer_of(&self, guest: usize) -> Peer {
        Peer(self.calls.iter().rposition(|call| *call == Some(guest)).unwrap() as u32)
    }

    /// A connection to the host with no machine behind it.
    pub fn stranger(&mut self) -> Peer {
        self.calls.push(Some(usize::MAX));
        let peer = Peer(self.calls.len() as u32 - 1);
        self.deliver(HOST, TransportEvent::Connected(peer));
        peer
    }

    pub fn is_connected(&self, peer: Peer) -> bool {
        self.calls[peer.0 as usize].is_some()
    }

    /// At once, whatever the weather.
    pub fn deliver(&mut self, machine: usize, event: TransportEvent) {
        let Machine { game, session, .. } = &mut self.machines[machine];
        session.receive(game, event, self.now);
    }

    /// The messages that a machine sent while the tap was on.
    pub fn tapped(&self, machine: usize) -> impl Iterator<Item = message::Packet> {
        let sent = self.tap.iter().flatten().filter(move |sent| sent.0 == machine);
        sent.map(|sent| message::unpack(&sent.1).unwrap())
    }

    pub fn tick(&mut self) {
        self.now += TICK;
        for machine in 0..self.machines.len() {
            self.flights.sort_by_key(|flight| flight.0);
            let is_due =
                |it: &mut (Duration, usize, TransportEvent)| it.0 <= self.now && it.1 == machine;
            for (.., event) in self.flights.extract_if(.., is_due).collect::<Vec<_>>() {
                self.deliver(machine, event);
            }
            self.machines[machine].step(self.now);
            self.machines[machine]
                .session
                .outbox()
                .into_iter()
                .for_each(|it| self.obey(machine, it));
        }
    }

    /// The program ends, with a word to the others or without.
    pub fn quit(&mut self, machine: usize) {
        self.obey(machine, TransportCommand::Close);
        self.machines[machine].is_unplugged = true;
    }

    fn obey(&mut self, from: usize, command: TransportCommand) {
        match command {
            TransportCommand::Open(_) => {
                self.is_open = true;
                self.flights.push((self.now, from, TransportEvent::Opened(code())));
            }
            TransportCommand::Join(Search { code: asked, host, .. }) => {
                self.hang_up(from, None, TransportEvent::Lost);
                let is_theirs = asked == code() && host.is_none_or(|key| key == self.host_key);
                if !self.is_open || !is_theirs || !self.can_reach(from, HOST) {
                    return self.flights.push((
                        self.now + TICK * 60,
                        from,
                        TransportEvent::Failed(TransportError::NoLobby),
                    ));
                }
                let host = KnownHost { key: self.host_key, net_mode: NetMode::Local };
                self.flights.push((self.now, from, TransportEvent::Found(host)));
                let came = TransportEvent::Connected(Peer(self.calls.len() as u32));
                self.calls.push(Some(from));
                self.flights.extend([HOST, from].map(|to| (self.now, to, came.clone())));
            }
            TransportCommand::Send(peer, bytes) => self.send(from, peer, bytes),
            TransportCommand::Disconnect(peer) => {
                self.hang_up(from, Some(peer), TransportEvent::Lost)
            }
            TransportCommand::Close => {
                self.is_open &= from != HOST;
                self.hang_up(from, None, TransportEvent::Closed);
            }
        }
    }

    fn send(&mut self, from: usize, peer: Peer, bytes: Vec<u8>) {
        self.tap.iter_mut().for_each(|tap| tap.push((from, bytes.clone())));
        let Some(to) = self.other_end(from, peer).filter(|&to| self.can_reach(from, to)) else {
            return;
        };
        let Weather { delay, jitter, loss, repeats, rate, is_shared } = self.weather;
        let mut leaves = self.now;
        if from == HOST || is_shared {
            let busy_until = self.busy_until.entry(from.max(to)).or_default();
            *busy_until = self.now.max(*busy_until)
                + Duration::from_secs_f32(
                    (bytes.len() + if is_shared { HEADERS } else { 0 }) as f32 / rate,
                );
            leaves = *busy_until;
        }
        for _ in 0..1 + u8::from(self.rng.chance(repeats)) {
            let delay = Duration::from_secs_f32((delay + self.rng.between(-jitter, jitter)) / 1e3);
            self.longest_trip = self.longest_trip.max(leaves + delay - self.now);
            if !self.rng.chance(loss) {
                self.flights.push((
                    leaves + delay,
                    to,
                    TransportEvent::Received(peer, bytes.clone()),
                ));
            }
        }
    }

    /// Ends one of a machine's connections, or all.
    fn hang_up(&mut self, from: usize, only: Option<Peer>, event: fn(Peer) -> TransportEvent) {
        let peers = (0..self.calls.len() as u32).map(Peer);
        for peer in peers.filter(|&peer| only.is_none_or(|only| only == peer)) {
            let Some(to) = self.other_end(from, peer) else { continue };
            mem::take(&mut self.calls[peer.0 as usize]);
            self.flights.extend(self.can_reach(from, to).then(|| (self.now, to, event(peer))));
        }
    }

    fn other_end(&self, from: usize, peer: Peer) -> Option<usize> {
        let guest = self.calls[peer.0 as usize]?;
        if from == HOST { Some(guest) } else { (guest == from).then_some(HOST) }
    }

    fn can_reach(&self, from: usize, to: usize) -> bool {
        [from, to].iter().all(|&end| self.machines.get(end).is_some_and(|it| !it.is_unplugged))
    }
}
