//! Sangre y Ceniza's protocol, joined to the link that carries it.

use std::{io::Write, time::Duration};

use anyhow::{Result, bail};
use sangre::{
    bot::Bot,
    fixtures::Shortcut,
    game::State,
    net::{Group, Identity},
    state::{Event, Input, LobbyCommand, Phase},
};
use serde_json::json;
use shared::{
    link::{News, Way},
    locale::{Lang, Texts},
};
use web_time::Instant;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    net::{self, Link, Meeting},
    runtime::{
        game::{Game, NetSession, Stats, Stepped},
        launch::{LaunchOptions, fresh_seed},
        recording::RulesId,
    },
};

/// With no window, how long one look for messages waits.
const GLANCE: Duration = Duration::from_millis(20);
/// With no window, how long the room waits for its players, and the end for the last messages.
const GATHERING: Duration = Duration::from_secs(120);
const PARTING: Duration = Duration::from_secs(3);

pub struct Party {
    group: Group,
    link: Link,
    began: Instant,
    /// Whether the command line opened the room, and so is told its code.
    prints_code: bool,
    /// How many a bot waits for before it takes them down.
    players: usize,
    /// Whether the first stage is yet to be skipped, and whether it was.
    skips: bool,
    has_skipped: bool,
    /// Whether a room has ever been opened or joined.
    has_gathered: bool,
    logged: String,
}

impl Party {
    pub fn new(game: &mut sangre::game::Game, options: &LaunchOptions) -> Result<Self> {
        let meeting = Meeting::of(&options.sets)?;
        meeting.way.iter().for_each(net::keep_to);
        let rules = RulesId::of(&sangre::game::Game::INFO).name(env!("CARGO_PKG_VERSION"));
        let build = xxh3_64(&postcard::to_stdvec(&(rules, &options.overrides))?);
        let token = xxh3_64(&postcard::to_stdvec(&(fresh_seed(), &options.player))?);
        let me = Identity { name: options.player.clone(), token, build };
        let mut party = Self {
            group: Group::new(me, meeting.way.clone(), game),
            link: Link::default(),
            began: Instant::now(),
            prints_code: meeting.hosts,
            players: options.sets.parsed("players").unwrap_or(0).max(2),
            skips: options.sets.get("start").is_some(),
            has_skipped: false,
            has_gathered: meeting.is_wanted(),
            logged: String::new(),
        };
        let way = meeting.way.unwrap_or(Way::Lan);
        let wish = match meeting.joins {
            Some(code) => Some(LobbyCommand::Join(way, code)),
            None => meeting.hosts.then_some(LobbyCommand::Open(way)),
        };
        wish.into_iter().for_each(|wish| party.grant(game, wish));
        Ok(party)
    }

    fn grant(&mut self, game: &mut sangre::game::Game, wish: LobbyCommand) {
        self.group.grant(game, wish, self.began.elapsed());
        self.send();
    }

    fn send(&mut self) {
        self.group.orders().into_iter().for_each(|order| self.link.order(order));
    }

    fn listen(&mut self, game: &mut sangre::game::Game, patience: Duration) {
        for news in self.link.news(patience) {
            if let News::Opened(code) = news
                && std::mem::take(&mut self.prints_code)
            {
                _ = writeln!(std::io::stdout(), "{}", json!({ "code": code }));
            }
            self.group.hear(game, news, self.began.elapsed());
        }
    }

    /// Passes messages both ways, without a tick.
    fn linger(&mut self, game: &mut sangre::game::Game) {
        self.group.keep_in_touch(game, self.began.elapsed());
        self.send();
        self.listen(game, GLANCE);
    }

    /// What a bot does in the room: a guest gets ready, and a host descends when all have come.
    fn bot_wish(&self, game: &sangre::game::Game) -> Option<LobbyCommand> {
        let room = Some(game.room()).filter(|it| it.is_open() && game.phase() == Phase::Title)?;
        match room.is_host() {
            true => (room.roster.members.len() >= self.players && room.roster.is_ready())
                .then_some(LobbyCommand::Descend),
            false => {
                (!room.roster.members.get(room.own)?.ready).then_some(LobbyCommand::Ready(true))
            }
        }
    }
}

impl NetSession<sangre::game::Game> for Party {
    fn step(
        &mut self,
        game: &mut sangre::game::Game,
        input: Input,
        record: &mut dyn FnMut(&Input),
    ) -> Stepped<Event> {
        self.listen(game, Duration::ZERO);
        let mut events = self.group.step(game, input, self.began.elapsed(), record);
        if self.skips && game.room().is_open() && game.phase() == Phase::Stage {
            events.extend(game.shortcut(Shortcut::Forge).unwrap_or_default());
            (self.skips, self.has_skipped) = (false, true);
        }
        self.send();
        self.has_gathered |= self.group.is_in_company();
        if let Some(place) = self.has_gathered.then(|| place(game)).filter(|it| *it != self.logged)
        {
            tracing::info!(group = %place);
            self.logged = place;
        }
        let is_recordable = !self.group.has_mirrored() && !self.has_skipped;
        Stepped { events, is_recordable }
    }

    fn bot_input(&mut self, game: &mut sangre::game::Game, bot: &mut Bot) -> Input {
        if !self.has_gathered {
            return bot.input(game);
        }
        self.bot_wish(game).into_iter().for_each(|wish| self.grant(game, wish));
        Input::solo(bot.seat_input(game, game.local()))
    }

    fn is_shared(&self) -> bool {
        self.group.is_in_company()
    }

    fn wait_for_peers(&mut self, game: &mut sangre::game::Game) -> Result<()> {
        while self.group.is_ahead(game) {
            if game.phase() == Phase::Title && self.began.elapsed() > GATHERING {
                bail!("the group was not complete after {} s", GATHERING.as_secs());
            }
            self.linger(game);
            self.bot_wish(game).into_iter().for_each(|wish| self.grant(game, wish));
        }
        // One more tick brings the results of an expedition that was cut short.
        if game.phase() == Phase::Title { explain(game) } else { Ok(()) }
    }

    fn finish(&mut self, game: &mut sangre::game::Game) -> Result<()> {
        let (why, since) = (explain(game), Instant::now());
        self.group.sum_up(game);
        while since.elapsed() < PARTING && !self.group.has_summed_up(game) {
            self.linger(game);
        }
        why
    }

    fn stats(&self, seconds: f64) -> Stats {
        let rate = (self.group.bytes_in() as f64 / seconds.max(1.0)).round() as u64;
        self.has_gathered.then(|| ("bytes_in_per_s".to_owned(), json!(rate))).into_iter().collect()
    }
}

/// Where the group is, for the log.
fn place(game: &sangre::game::Game) -> String {
    let (room, expedition) = (game.room(), game.expedition());
    let ready = match expedition.and_then(|expedition| expedition.forge.as_ref()) {
        Some(stalls) => stalls.iter().filter(|stall| stall.ready).count(),
        None => room.roster.members.iter().filter(|member| member.ready).count(),
    };
    match (room.state, game.phase()) {
        (State::Troubled(trouble), _) => trouble.key().to_owned(),
        (State::Outside | State::Opening | State::Joining, _) => "outside".to_owned(),
        _ if game.halt().is_some() => "halted".to_owned(),
        (_, Phase::Title) => format!("room-{ready}-of-{}", room.roster.members.len()),
        (_, Phase::Stage) => format!("stage-{}", expedition.map_or(0, |it| it.stage.number)),
        (_, Phase::Forge) => format!("forge-{ready}"),
        (_, Phase::Results) => "results".to_owned(),
    }
}

fn explain(game: &sangre::game::Game) -> Result<()> {
    let State::Troubled(trouble) = game.room().state else { return Ok(()) };
    let (texts, key) = (Texts::new(&sangre::LOCALES, Lang::En), trouble.key());
    bail!("{}. {}", texts.get(&format!("{key}-title")), texts.get(key))
}
