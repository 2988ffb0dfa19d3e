//! Sangre y Ceniza's protocol, joined to the transport that carries it.

use std::{io::Write, time::Duration};

use anyhow::{Result, anyhow, bail};
use sangre::{
    Bot, Event, Input, Invitation, LobbyCommand, LobbyError, LobbyState, Phase, lobby_command,
    net::{Identity, Session, status},
};
use serde_json::json;
use shared::{
    host::Request,
    locale::{Lang, Texts},
};
use web_time::Instant;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    net::{self, LobbyOptions, Transport},
    runtime::{
        game::{Game, NetSession, Stats, Stepped, to_stats},
        launch::{LaunchOptions, Page},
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
        let site = options.page.as_ref().map(|page| &*page.site);
        let network = lobby_options.network(&options.sets, site);
        let rules = RulesId::of(&sangre::Game::INFO).name(env!("CARGO_PKG_VERSION"));
        let build = xxh3_64(&postcard::to_stdvec(&(rules, &options.overrides))?);
        let me = Identity { name: options.player.clone(), token: net::random() as u64, build };
        let mut linked = Self {
            session: Session::new(me, network, game),
            transport: Transport::default(),
            began: Instant::now(),
            prints_code: lobby_options.hosts,
            players: options.sets.parsed("players").unwrap_or(0).max(2),
            has_been_online: false,
            logged: String::new(),
        };
        let request = match &options.page {
            Some(page) => asked_by(page, game),
            None => lobby_options.command(),
        };
        if let Some(request) = request {
            linked.has_been_online = true;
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
            self.session.receive(game, event, self.began.elapsed());
        }
        if let Some(code) = game.lobby().code
            && std::mem::take(&mut self.prints_code)
        {
            let mut line = json!({ "code": code });
            game.lobby().link().into_iter().for_each(|link| line["link"] = link.into());
            _ = writeln!(std::io::stdout(), "{line}");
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
        self.log(game);
    }

    fn log(&mut self, game: &sangre::Game) {
        if let Some(place) =
            self.has_been_online.then(|| status(game)).filter(|it| *it != self.logged)
        {
            tracing::info!(group = %place);
            self.logged = place;
        }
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
        self.log(game);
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

    fn wait_for_peers(&mut self, game: &mut sangre::Game) -> Result<Option<Request>> {
        while self.session.is_ahead(game) {
            if self.session.take_save_request() {
                return Ok(Some(Request::Save));
            }
            // With nobody to cancel it, a search ends at its first failure.
            if let (LobbyState::Joining, Some(trouble)) = (game.lobby().state, game.lobby().trouble)
            {
                return Err(in_words(LobbyError::Transport(trouble)));
            }
            if game.phase() == Phase::Title && self.began.elapsed() > LOBBY_TIMEOUT {
                bail!("the group was not complete after {} s", LOBBY_TIMEOUT.as_secs());
            }
            self.exchange(game);
            self.play_lobby(game);
        }
        // One more tick brings the results of an expedition that was cut short.
        if game.phase() == Phase::Title && self.has_been_online {
            explain(game)?;
        }
        Ok(None)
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

    fn stats(&self, game: &sangre::Game, seconds: f64) -> Stats {
        let rate = (self.session.bytes_in() as f64 / seconds.max(1.0)).round() as u64;
        let stats =
            json!({ "bytes_in_per_s": rate, "group": status(game), "seat": game.local().index() });
        if self.has_been_online { to_stats(stats) } else { Stats::new() }
    }
}

fn english() -> Texts {
    Texts::new(&sangre::LOCALES, Lang::En)
}

fn explain(game: &sangre::Game) -> Result<()> {
    let LobbyState::Failed(error) = game.lobby().state else { return Ok(()) };
    Err(in_words(error))
}

fn in_words(error: LobbyError) -> anyhow::Error {
    let (texts, key) = (english(), error.key());
    anyhow!("{}. {}", texts.get(&format!("{key}-title")), texts.get(key))
}

/// A link joins its room, and a page that is loaded again goes back to the one that it was in.
fn asked_by(page: &Page, game: &mut sangre::Game) -> Option<LobbyCommand> {
    if page.fragment.is_empty() {
        return game.way_back().filter(|_| page.is_reloaded);
    }
    let Ok(Invitation { code, relay }) = page.fragment.parse() else {
        game.tell_of_a_broken_link();
        return None;
    };
    Some(LobbyCommand::Join(game.lobby().network.ways(relay.as_deref(), None), code))
}
