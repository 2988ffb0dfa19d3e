//! What stands between a player's input and their game: nothing, a host, or a guest.

use std::{mem, time::Duration};

use shared::link::{Code, LONGEST_MESSAGE, News, Order, Way};

use super::{
    Desk,
    guest::{self, Guest},
    host::Host,
};
use crate::{
    data::Mode,
    game::{Game, Room, State, Trouble},
    state::{Command, Event, Input, LobbyCommand, Phase, Plan, Refusal},
};

/// Who is at this machine.
#[derive(Debug, Clone)]
pub struct Identity {
    pub name: String,
    /// A random number, by which a host knows this player again.
    pub token: u64,
    /// It differs between programs whose rules or data do.
    pub build: u64,
}

#[derive(Debug)]
enum Role {
    Alone,
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// Every `now` is the time since any one moment, and never goes back.
#[derive(Debug)]
pub struct Group {
    core: Core,
    orders: Vec<Order>,
    events: Vec<Event>,
    bytes_in: u64,
}

#[derive(Debug)]
struct Core {
    me: Identity,
    role: Role,
    /// This player's class and, for a host, where to go.
    plan: Plan,
    /// The room whose expedition this player gave up.
    given_up: Option<Code>,
    has_mirrored: bool,
}

impl Group {
    /// `way` is the one to suggest.
    pub fn new(me: Identity, way: Option<Way>, game: &mut Game) -> Self {
        game.room.way = way.or(game.room.way.take());
        let mut plan = game.plan().clone();
        plan.heroes.truncate(1);
        let (role, given_up) = (Role::Alone, None);
        let core = Core { me, role, plan, given_up, has_mirrored: false };
        Self { core, orders: Vec::new(), events: Vec::new(), bytes_in: 0 }
    }

    /// Takes the place of [`Game::step`]. `record` is shown each input before the game is given it:
    /// those alone replay the game, unless it [`Self::has_mirrored`].
    pub fn step(
        &mut self,
        game: &mut Game,
        input: Input,
        now: Duration,
        record: &mut dyn FnMut(&Input),
    ) -> Vec<Event> {
        let (core, mut desk) = self.at(game, now);
        core.step(input, record, &mut desk);
        core.keep_in_touch(&mut desk);
        mem::take(&mut self.events)
    }

    pub fn grant(&mut self, game: &mut Game, wish: LobbyCommand, now: Duration) {
        let (core, mut desk) = self.at(game, now);
        core.grant(wish, &mut desk);
    }

    pub fn hear(&mut self, game: &mut Game, news: News, now: Duration) {
        if let News::Message(_, bytes) = &news {
            self.bytes_in += bytes.len() as u64;
            if bytes.len() > LONGEST_MESSAGE {
                return;
            }
        }
        let (core, mut desk) = self.at(game, now);
        core.hear(news, &mut desk);
    }

    /// To be called often while no tick is played. A tick does it too.
    pub fn keep_in_touch(&mut self, game: &mut Game, now: Duration) {
        let (core, mut desk) = self.at(game, now);
        core.keep_in_touch(&mut desk);
    }

    /// What the carrier is to do.
    pub fn orders(&mut self) -> Vec<Order> {
        mem::take(&mut self.orders)
    }

    /// Whether a program with no clock to keep should wait for the others before its next tick.
    pub fn is_ahead(&self, game: &Game) -> bool {
        match &self.core.role {
            Role::Alone => false,
            Role::Host(host) if game.expedition().is_none() => !host.descends,
            Role::Host(host) => host.is_ahead(),
            Role::Guest(guest) => guest.is_ahead() && game.phase() != Phase::Results,
        }
    }

    /// For programs that all stop at the same tick: the host tells exactly how things stand, and
    /// a guest no longer minds its leaving.
    pub fn sum_up(&mut self, game: &Game) {
        match (&mut self.core.role, game.expedition()) {
            (Role::Host(host), Some(expedition)) => host.tell_all_details(expedition),
            (Role::Guest(guest), _) => guest.is_parting = true,
            _ => {}
        }
    }

    /// Whether all that [`Self::sum_up`] began has arrived.
    pub fn has_summed_up(&self, game: &Game) -> bool {
        match &self.core.role {
            Role::Alone => true,
            Role::Host(host) => host.is_understood(),
            Role::Guest(guest) => game.phase() == Phase::Results || !guest.is_connected(),
        }
    }

    /// Whether a room is open, or being opened or joined.
    pub fn is_in_company(&self) -> bool {
        !matches!(self.core.role, Role::Alone)
    }

    /// Whether the game has shown another machine's expedition, which no input of its own made.
    pub fn has_mirrored(&self) -> bool {
        self.core.has_mirrored
    }

    /// Of all the messages heard.
    pub fn bytes_in(&self) -> u64 {
        self.bytes_in
    }

    fn at<'a>(&'a mut self, game: &'a mut Game, now: Duration) -> (&'a mut Core, Desk<'a>) {
        (&mut self.core, Desk { game, orders: &mut self.orders, events: &mut self.events, now })
    }
}

impl Core {
    fn step(&mut self, mut input: Input, record: &mut dyn FnMut(&Input), desk: &mut Desk) {
        let command = input.0[0].command.take();
        input.0[0].command = command.and_then(|command| self.screen(command, desk));
        match &mut self.role {
            Role::Host(host) => host.step(input, &self.plan, record, desk),
            Role::Guest(guest) => guest.step(input, record, desk),
            Role::Alone => {
                record(&input);
                desk.events.extend(desk.game.step(&input));
            }
        }
        if desk.game.expedition().is_none() {
            desk.game.room.party.clear();
        }
    }

    /// What is left for the game of one of the player's commands.
    fn screen(&mut self, command: Command, desk: &mut Desk) -> Option<Command> {
        let is_under_way = matches!(desk.game.phase(), Phase::Stage | Phase::Forge);
        match (command, &mut self.role) {
            (Command::Room(wish), _) => self.grant(wish, desk),
            (Command::Again, _) if !is_under_way && !desk.game.room.party.is_empty() => {
                return Some(Command::ToTitle);
            }
            (command, Role::Alone) => return Some(command),
            (Command::Begin(plan), _) => self.grant(LobbyCommand::Choose(Box::new(plan)), desk),
            (Command::Again | Command::Resume | Command::Tutorial, _) => {
                refuse(Refusal::NotNow, desk)
            }
            (Command::Abandon, Role::Guest(_)) => self.leave(State::Outside, desk),
            (Command::Leave, Role::Guest(_)) => {
                self.leave(State::Outside, desk);
                return Some(Command::Leave);
            }
            (Command::ToTitle, _) if is_under_way => refuse(Refusal::NotNow, desk),
            (command @ Command::Home(_), Role::Guest(guest)) => {
                guest.has_changed = true;
                return Some(command);
            }
            (command, _) => return Some(command),
        }
        None
    }

    fn grant(&mut self, wish: LobbyCommand, desk: &mut Desk) {
        let is_free = desk.game.phase() == Phase::Title;
        match (wish, &mut self.role) {
            (LobbyCommand::Open(way), Role::Alone) if is_free => {
                desk.orders.push(Order::Open(way.clone()));
                desk.game.room =
                    Room { state: State::Opening, way: Some(way), ..desk.game.room.outside() };
                self.role = Role::Host(Box::new(Host::new(self.me.clone())));
            }
            (LobbyCommand::Join(way, code), Role::Alone) if is_free => {
                let may_resume = self.given_up != Some(code);
                let guest = Guest::new(self.me.clone(), way.clone(), code, may_resume, desk);
                let (state, way, code) = (State::Joining, Some(way), Some(code));
                desk.game.room = Room { state, way, code, ..desk.game.room.outside() };
                self.role = Role::Guest(Box::new(guest));
            }
            (LobbyCommand::Choose(plan), _) => self.choose(*plan, desk),
            (LobbyCommand::Ready(ready), Role::Guest(guest)) => {
                (guest.ready, guest.has_changed) = (ready && is_free, true);
            }
            (LobbyCommand::Descend, Role::Host(host))
                if is_free && desk.game.room.roster.is_ready() =>
            {
                host.descends = true;
            }
            (LobbyCommand::GoOn, Role::Host(host)) => host.go_on(),
            (LobbyCommand::Leave, role) if is_free || !matches!(role, Role::Host(_)) => {
                self.leave(State::Outside, desk);
            }
            _ => refuse(Refusal::NotNow, desk),
        }
    }

    fn choose(&mut self, mut plan: Plan, desk: &mut Desk) {
        plan.heroes.truncate(1);
        match desk.game.check_plan(&plan) {
            Ok(()) if plan.mode == Mode::Tutorial => refuse(Refusal::NotNow, desk),
            Ok(()) => self.plan = plan,
            Err(why) => refuse(why, desk),
        }
        if let Role::Guest(guest) = &mut self.role {
            guest.has_changed = true;
        }
    }

    fn hear(&mut self, news: News, desk: &mut Desk) {
        let heard = match (&mut self.role, news) {
            (Role::Alone, _) => Ok(()),
            (Role::Guest(guest), news) => guest.hear(news, desk),
            (Role::Host(_), News::Failed(failure)) => Err(Trouble::Link(failure)),
            (Role::Host(host), news) => {
                match news {
                    News::Opened(code) => {
                        (desk.game.room.state, desk.game.room.code) = (State::Inside, Some(code));
                    }
                    News::Came(peer) => host.greet(peer, desk.now),
                    News::Message(peer, bytes) => host.hear(peer, &bytes, desk),
                    News::Left(peer) => host.part(peer, true, desk.now),
                    News::Lost(peer) => host.part(peer, false, desk.now),
                    News::Failed(_) => {}
                }
                Ok(())
            }
        };
        self.has_mirrored |= desk.game.mirror_mut().is_some();
        heard.unwrap_or_else(|trouble| self.leave(State::Troubled(trouble), desk));
    }

    fn keep_in_touch(&mut self, desk: &mut Desk) {
        match &mut self.role {
            Role::Alone => {}
            Role::Host(host) => host.keep_in_touch(&self.plan, desk),
            Role::Guest(guest) => {
                if let Err(trouble) = guest.keep_in_touch(self.plan.heroes[0], desk) {
                    self.leave(State::Troubled(trouble), desk);
                }
            }
        }
    }

    /// A guest in an expedition is paid what they have earned in it.
    fn leave(&mut self, state: State, desk: &mut Desk) {
        if matches!(desk.game.phase(), Phase::Stage | Phase::Forge) {
            self.given_up = desk.game.room.code;
        }
        guest::give_up(desk);
        if !matches!(mem::replace(&mut self.role, Role::Alone), Role::Alone) {
            desk.orders.push(Order::Close);
        }
        desk.game.room = Room { state, ..desk.game.room.outside() };
    }
}

fn refuse(why: Refusal, desk: &mut Desk) {
    desk.events.push(Event::Refused { seat: desk.game.local(), why });
}
