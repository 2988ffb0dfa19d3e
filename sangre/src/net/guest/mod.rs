//! A machine that shows the host's expedition, and sends its player's input there.

mod blend;
mod mirror;
mod playout;
mod prediction;

use std::time::Duration;

use mirror::Mirror;
use shared::link::{Code, Failure, News, Order, Peer, Way};

use super::{
    Desk, GRACE, Identity, SILENCE,
    line::{ReliableChannel, pack},
    message::{self, Hello, Letter, Message, Note, ToGuest, ToHost},
    room,
};
use crate::{
    game::{State, Trouble},
    state::{Command, Hero, Input, Phase},
};

/// Steps go in one message for so many ticks: 15 messages a second.
const TICKS_A_MESSAGE: u8 = 2;
const BETWEEN_KNOCKS: Duration = Duration::from_millis(250);
/// A connection that is silent for this long is given up for a new one.
const REDIAL: Duration = Duration::from_secs(6);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
/// With no expedition to lose, the host is looked for only this long.
const SHORT_GRACE: Duration = Duration::from_secs(12);

#[derive(Debug)]
pub struct Guest {
    me: Identity,
    door: (Way, Code),
    may_resume: bool,
    connection: Connection,
    /// When the host last spoke, if it has let this guest in.
    heard: Option<Duration>,
    mirror: Option<Mirror>,
    /// The ticks of expeditions that the host has played, and that this guest has.
    beats: (u32, u32),
    ticks_unsent: u8,
    /// Whether a command is on its way, so that another would act on a menu that is out of date.
    awaits_answer: bool,
    pub ready: bool,
    /// Whether the host has yet to be told of the player's class, kit or readiness.
    pub has_changed: bool,
    /// Whether this program is about to end, so that the host's leaving ends nothing.
    pub is_parting: bool,
}

#[derive(Debug)]
enum Connection {
    Dialling,
    Resting { until: Duration },
    Open(Box<Call>),
}

#[derive(Debug)]
struct Call {
    peer: Peer,
    line: ReliableChannel,
    /// When to knock next, until the host has answered.
    knock: Option<Duration>,
    /// The number of the first step that the host lacks.
    wanted: u32,
}

impl Guest {
    pub fn new(me: Identity, way: Way, code: Code, may_resume: bool, desk: &mut Desk) -> Self {
        desk.orders.push(Order::Join(way.clone(), code));
        Self {
            me,
            door: (way, code),
            may_resume,
            connection: Connection::Dialling,
            heard: None,
            mirror: None,
            beats: (0, 0),
            ticks_unsent: 0,
            awaits_answer: false,
            ready: false,
            has_changed: true,
            is_parting: false,
        }
    }

    /// Whether it has played every tick that the host has told it of.
    pub fn is_ahead(&self) -> bool {
        self.beats.1 >= self.beats.0
    }

    pub fn is_connected(&self) -> bool {
        matches!(self.connection, Connection::Open(_))
    }

    pub fn hear(&mut self, news: News, desk: &mut Desk) -> Result<(), Trouble> {
        let is_host =
            |peer| matches!(&self.connection, Connection::Open(call) if call.peer == peer);
        let rest = Connection::Resting { until: desk.now + AFTER_A_FAILURE };
        match news {
            News::Came(peer) => {
                let call = Call {
                    peer,
                    line: ReliableChannel::new(desk.now),
                    knock: Some(desk.now),
                    wanted: 0,
                };
                (self.connection, self.has_changed) = (Connection::Open(Box::new(call)), true);
            }
            News::Message(peer, bytes) if is_host(peer) => match message::unpack(&bytes) {
                Some(Message::Rejected(why)) => return Err(Trouble::Refused(why)),
                Some(Message::ToGuest(told)) => self.read(*told, desk).ok_or(Trouble::Nonsense)?,
                _ => {}
            },
            News::Left(peer) if is_host(peer) && self.is_parting => self.connection = rest,
            News::Left(peer) if is_host(peer) => return Err(Trouble::HostLeft),
            News::Failed(failure) if self.heard.is_none() => return Err(Trouble::Link(failure)),
            News::Lost(peer) if is_host(peer) && self.heard.is_none() => {
                return Err(Trouble::Link(Failure::NoRoom));
            }
            News::Lost(peer) if is_host(peer) => self.connection = rest,
            News::Failed(_) => self.connection = rest,
            _ => {}
        }
        Ok(())
    }

    fn read(&mut self, told: ToGuest, desk: &mut Desk) -> Option<()> {
        let Connection::Open(call) = &mut self.connection else { return Some(()) };
        (call.knock, call.wanted) = (None, call.wanted.max(told.wanted));
        (self.heard, self.beats.0) = (Some(desk.now), self.beats.0.max(told.beat));
        for letter in call.line.open(told.envelope, desk.now) {
            self.read_letter(message::unpack(&letter)?, desk)?;
        }
        if let (Some(sent), Some(mirror)) = (told.snapshot, &mut self.mirror)
            && let Some(expedition) = desk.game.mirror_mut()
        {
            mirror.hear_snapshot(sent, expedition);
        }
        Some(())
    }

    /// `None` for a letter that no host would write.
    fn read_letter(&mut self, letter: Letter, desk: &mut Desk) -> Option<()> {
        match letter {
            Letter::Roster { roster, own } => {
                let roster = roster.checked(own, desk.game.data())?;
                // A host who has an ending to tell this guest has told it by now.
                if !roster.is_under_way && self.is_stranded(desk) {
                    give_up(desk);
                }
                (desk.game.room.roster, desk.game.room.own) = (roster, own);
            }
            Letter::Begin(beginning) => {
                // The tick that it tells of is yet to be played here.
                self.beats.1 = beginning.beat.saturating_sub(1);
                (self.awaits_answer, self.ready) = (false, false);
                self.mirror =
                    Some(Mirror::begin(self.mirror.take(), *beginning, self.me.token, desk)?);
                (self.may_resume, self.has_changed) = (true, true);
            }
            Letter::Stage { number, scene } => {
                self.mirror.as_mut()?.begin_stage(number, scene, desk)?
            }
            Letter::Still(still) => self.mirror.as_mut()?.hear_still(*still, desk)?,
            Letter::Walls(walls) => {
                desk.game.mirror_mut().into_iter().for_each(|it| walls.apply(&mut it.stage.map));
            }
            Letter::Details(details) => {
                self.awaits_answer &= !details.answers;
                self.mirror.as_mut()?.hear_details(*details, desk)?;
            }
        }
        Some(())
    }

    fn is_stranded(&self, desk: &Desk) -> bool {
        self.mirror.is_some() && desk.game.room.roster.is_under_way
    }

    pub fn step(&mut self, mut input: Input, record: &mut dyn FnMut(&Input), desk: &mut Desk) {
        self.beats.1 = self.beats.1.saturating_add(1).min(self.beats.0);
        self.ticks_unsent = self.ticks_unsent.saturating_add(1);
        let Some(mirror) = self.mirror.as_mut().filter(|_| desk.game.mirror_mut().is_some()) else {
            record(&input);
            return desk.events.extend(desk.game.step(&input));
        };
        let command = input.0[0].command.take();
        mirror.step(std::mem::take(&mut input.0[0]), desk);
        command.into_iter().for_each(|command| self.command(command, desk));
    }

    fn command(&mut self, command: Command, desk: &mut Desk) {
        if message::is_for_the_host(&command) {
            let Connection::Open(call) = &mut self.connection else { return };
            if call.knock.is_some() || std::mem::replace(&mut self.awaits_answer, true) {
                return;
            }
            call.line.post(&Note::Command(command.clone()));
        }
        // An offering changes both the expedition and this profile.
        if !message::is_for_the_host(&command) || matches!(command, Command::Offer(_)) {
            desk.events.extend(desk.game.step(&command.into()));
        }
    }

    /// All that goes by the clock rather than by the tick.
    pub fn keep_in_touch(&mut self, hero: Hero, desk: &mut Desk) -> Result<(), Trouble> {
        desk.game.room.state = self.state(desk)?;
        let redials = match &self.connection {
            Connection::Dialling => false,
            Connection::Resting { until } => desk.now >= *until,
            Connection::Open(call) => call.line.silence(desk.now) >= REDIAL,
        };
        if redials {
            self.heard.ok_or(Trouble::Link(Failure::NoRoom))?;
            desk.orders.push(Order::Join(self.door.0.clone(), self.door.1));
            self.connection = Connection::Dialling;
        }
        self.speak(hero, desk);
        Ok(())
    }

    fn state(&self, desk: &Desk) -> Result<State, Trouble> {
        let Some(heard) = self.heard else { return Ok(State::Joining) };
        let silence = desk.now.saturating_sub(heard);
        let is_under_way = matches!(desk.game.phase(), Phase::Stage | Phase::Forge);
        let left = if is_under_way { GRACE } else { SHORT_GRACE }.checked_sub(silence);
        let seconds_left = left.ok_or(Trouble::HostLost)?.as_secs_f32();
        Ok(match &self.connection {
            _ if desk.game.room.roster.members.is_empty() => State::Joining,
            Connection::Open(call) if call.knock.is_none() && silence < SILENCE => State::Inside,
            _ => State::Rejoining { seconds_left },
        })
    }

    fn speak(&mut self, hero: Hero, desk: &mut Desk) {
        let Connection::Open(call) = &mut self.connection else { return };
        let message = match call.knock {
            Some(due) if desk.now < due => return,
            Some(_) => {
                call.knock = Some(desk.now + BETWEEN_KNOCKS);
                let (name, token) = (room::plain_name(&self.me.name), self.me.token);
                let (ticket, may_resume) = (desk.game.progress().ticket, self.may_resume);
                let hello = pack(&Hello { name, token, ticket, hero, may_resume });
                Message::Knock { build: self.me.build, hello }
            }
            None => {
                if std::mem::take(&mut self.has_changed) {
                    call.line.post(&Note::Choice {
                        hero,
                        kit: desk.game.kit(hero),
                        ready: self.ready,
                    });
                }
                if self.ticks_unsent < TICKS_A_MESSAGE && !call.line.is_due(desk.now) {
                    return;
                }
                self.ticks_unsent = 0;
                let mirror = self.mirror.as_ref();
                Message::ToHost(ToHost {
                    envelope: call.line.seal(desk.now),
                    beat: self.beats.1,
                    seen: mirror.and_then(Mirror::seen),
                    steps: mirror.map(|mirror| mirror.steps(call.wanted)).unwrap_or_default(),
                })
            }
        };
        desk.orders.push(Order::Send(call.peer, pack(&message)));
    }
}

/// Ends the mirror of an expedition under way, and pays what was earned in it.
pub fn give_up(desk: &mut Desk) {
    if desk.game.mirror_mut().is_some_and(|mirror| mirror.results.is_none()) {
        desk.events.extend(desk.game.end_mirror());
    }
}
