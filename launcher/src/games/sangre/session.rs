//! Sangre y Ceniza's protocol, joined to the transport that carries it.

use std::{io::Write, time::Duration};

use anyhow::{Result, bail};
use sangre::{
    Bot, Event, Input, LobbyCommand, LobbyState, NetMode, Phase, lobby_command,
    net::{Identity, Session, TransportEvent, status},
};
use serde_json::json;
use shared::locale::{Lang, Texts};
use web_time::Instant;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    net::{self, LobbyOptions, Transport},
    runtime::{
        game::{Game, NetSession, Stats, Stepped},
        launch::{LaunchOptions, fresh_seed},
        recording::RulesId,
    },
};

/// With no window, how long one look for messages waits.
const POLL_WAIT: Duration = Duration::from_millis(20);
/// With no window, how long the lobby waits for its players, and the end for the last messages.
const LOBBY_TIMEOUT: Duration = Duration::from_secs(120);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(3);

pub struct LinkedSession {
    session: Session,
    transport: Transport,
    began: Instant,
    /// Whether the command line opened the lobby, and so is told its code.
    prints_code: bool,
    /// How many a bot waits for before it starts the expedition.
    players: usize,

    /// Whether a lobby has ever been opened or joined.
    has_been_online: bool,
    logged: String,
}

impl LinkedSession {
    pub fn new(game: &mut sangre::Game, options: &LaunchOptions) -> Result<Self> {
        let lobby_options = LobbyOptions::of(&options.sets)?;
        lobby_options.net_mode.iter().for_each(net::restrict_to);
        let rules = RulesId::of(&sangre::Game::INFO).name(env!("CARGO_PKG_VERSION"));
        let build = xxh3_64(&postcard::to_stdvec(&(rules, &options.overrides))?);
        let token = xxh3_64(&postcard::to_stdvec(&(fresh_seed(), &options.player))?);
        let me = Identity { name: options.player.clone(), token, build };
        let mut linked = Self {
            session: Session::new(me, lobby_options.net_mode.clone(), game),
            transport: Transport::default(),
            began: Instant::now(),
            prints_code: lobby_options.hosts,
            players: options.sets.parsed("players").unwrap_or(0).max(2),

            has_been_online: lobby_options.is_wanted(),
            logged: String::new(),
        };
        let net_mode = lobby_options.net_mode.unwrap_or(NetMode::Lan);
        let request = match lobby_options.joins {
            Some(code) => Some(LobbyCommand::Join(net_mode, code)),
            None => lobby_options.hosts.then_some(LobbyCommand::Open(net_mode)),
        };
        if let Some(request) = request {
            linked.run_command(game, request);
        }
        Ok(linked)
    }

    fn run_command(&mut self, game: &mut sangre::Game, request: LobbyCommand) {
        self.session.run_command(game, request, self.began.elapsed());
        self.send();
    }

    fn send(&mut self) {
        self.session.outbox().into_iter().for_each(|command| self.transport.execute(command));
    }

    fn listen(&mut self, game: &mut sangre::Game, patience: Duration) {
        for event in self.transport.poll(patience) {
            if let TransportEvent::Opened(code) = event
                && std::mem::take(&mut self.prints_code)
            {
                _ = writeln!(std::io::stdout(), "{}", json!({ "code": code }));
            }
            self.session.receive(game, event, self.began.elapsed());
        }
    }

    /// Gives the bot its turn in the lobby.
    fn play_lobby(&mut self, game: &mut sangre::Game) {
        if let Some(request) = lobby_command(game, self.players) {
            self.run_command(game, request);
        }
    }

    /// Passes messages both ways, without a tick.
    fn exchange(&mut self, game: &mut sangre::Game) {
        self.session.poll(game, self.began.elapsed());
        self.send();
        self.listen(game, POLL_WAIT);
    }
}

impl NetSession<sangre::Game> for LinkedSession {
    fn step(
        &mut self,
        game: &mut sangre::Game,
        input: Input,
        record: &mut dyn FnMut(&Input),
    ) -> Stepped<Event> {
        self.listen(game, Duration::ZERO);
        let events = self.session.step(game, input, self.began.elapsed(), record);
        if events.contains(&Event::JoinedPractice) {
            tracing::warn!("{}", english().get("room-practice"));
        }
        self.send();
        self.has_been_online |= self.session.is_online();
        if let Some(place) =
            self.has_been_online.then(|| status(game)).filter(|it| *it != self.logged)
        {
            tracing::info!(group = %place);
            self.logged = place;
        }
        Stepped { events, is_recordable: self.session.is_recordable() }
    }

    fn bot_input(&mut self, game: &mut sangre::Game, bot: &mut Bot) -> Input {
        if !self.has_been_online {
            return bot.input(game);
        }
        self.play_lobby(game);
        Input::solo(bot.seat_input(game, game.local()))
    }

    fn is_shared(&self) -> bool {
        self.session.is_online()
    }

    fn wait_for_peers(&mut self, game: &mut sangre::Game) -> Result<()> {
        while self.session.is_ahead(game) {
            if game.phase() == Phase::Title && self.began.elapsed() > LOBBY_TIMEOUT {
                bail!("the group was not complete after {} s", LOBBY_TIMEOUT.as_secs());
            }
            self.exchange(game);
            self.play_lobby(game);
        }
        // One more tick brings the results of an expedition that was cut short.
        if game.phase() == Phase::Title && self.has_been_online { explain(game) } else { Ok(()) }
    }

    fn finish(&mut self, game: &mut sangre::Game) -> Result<()> {
        let (why, since) = (explain(game), Instant::now());
        self.session.begin_shutdown(game);
        while since.elapsed() < SHUTDOWN_TIMEOUT && !self.session.has_shut_down(game) {
            self.exchange(game);
        }
        // A staged screen may show a failure that never happened.
        if self.has_been_online { why } else { Ok(()) }
    }

    fn stats(&self, seconds: f64) -> Stats {
        let rate = (self.session.bytes_in() as f64 / seconds.max(1.0)).round() as u64;
        self.has_been_online
            .then(|| ("bytes_in_per_s".to_owned(), json!(rate)))
            .into_iter()
            .collect()
    }
}

fn english() -> Texts {
    Texts::new(&sangre::LOCALES, Lang::En)
}

fn explain(game: &sangre::Game) -> Result<()> {
    let LobbyState::Failed(error) = game.lobby().state else { return Ok(()) };
    let (texts, key) = (english(), error.key());
    bail!("{}. {}", texts.get(&format!("{key}-title")), texts.get(key))
}
