//! Playing in a group: the way to meet, the code, and the room.

mod door;
mod keys;
mod lobby;

use egui::{Rect, vec2};
use keys::{Field, Typed};
use lobby::Lobby;
use shared::link::{Code, Way};

use super::{arrival, header, page};
use crate::{
    game::{Game, Room, State, Trouble},
    hud::{
        layout::Cut,
        menu::{Menu, MenuRequest, Visit},
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, BLOOD, INK, SOOT},
    },
    state::{Command, Ending, LobbyCommand, Plan},
};

pub struct RoomMenu {
    way: Way,
    /// What has been typed. Both are kept, so that a slip can be mended.
    code: String,
    relay: String,
    typing: Option<Typing>,
    lobby: Lobby,
    /// The plan that the room was last told of.
    chosen: Option<Plan>,
    /// Shown in place of the game's, when the screen is opened by name.
    sample: Option<Room>,
    /// The page last drawn, so that the next can start with its own focus.
    page: Option<Page>,
}

struct Typing {
    field: Field,
    /// A letter that was typed and cannot be part of it.
    slip: Option<char>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Door,
    Keys(Field),
    Waiting,
    Lobby,
}

impl RoomMenu {
    pub fn new(game: &Game, staged: Option<&str>) -> Self {
        let way = game.room().way.clone().unwrap_or(Way::Lan);
        let relay = if let Way::Relay(address) = &way { address.clone() } else { String::new() };
        let code = game.room().code.map(|code| code.to_string()).unwrap_or_default();
        let (typing, lobby, chosen, sample, page) = Default::default();
        let mut room = Self { way, code, relay, typing, lobby, chosen, sample, page };
        staged.into_iter().for_each(|name| room.stage(name, game));
        room
    }

    fn stage(&mut self, name: &str, game: &Game) {
        let mut sample = Room::sample(game);
        match name {
            "group-code" => (self.code, self.typing) = ("7KXD4M".to_owned(), typing(Field::Code)),
            "group-relay" => self.typing = typing(Field::Relay),
            "group-host" => self.sample = Some(sample),
            "group-guest" => {
                sample.own = 2;
                self.sample = Some(sample);
            }
            "group-trouble" => {
                sample.state = State::Troubled(Trouble::Link(shared::link::Failure::NoRoom));
                (self.way, self.sample) = (Way::Relay(String::new()), Some(sample));
            }
            _ => {}
        }
    }

    fn page_of(&self, room: &Room) -> Page {
        match (room.state, &self.typing) {
            (State::Inside | State::Rejoining { .. }, _) => Page::Lobby,
            (State::Opening | State::Joining, _) => Page::Waiting,
            (_, Some(typing)) => Page::Keys(typing.field),
            (_, None) => Page::Door,
        }
    }

    fn lay_out(&mut self, pen: &mut Pen, visit: &mut Visit, room: &Room) -> Option<MenuRequest> {
        pen.fill(pen.screen, SOOT.gamma_multiply(0.78));
        let mut rect = page(pen);
        let (top, page) = (rect.cut_top(40.0), self.page_of(room));
        if self.page.replace(page).is_some_and(|old| old != page) {
            pen.ctx().memory_mut(|memory| memory.stop_text_input());
        }
        let wish = match page {
            Page::Door => self.door(pen, rect, room),
            Page::Keys(field) => self.keys(pen, rect, field),
            Page::Waiting => waiting(pen, rect, room),
            Page::Lobby => self.lobby.show(pen, rect, visit.game, room),
        };
        let returns = header(pen, top, &pen.texts.get("room-title"));
        if returns { self.back(visit.game) } else { wish.or_else(|| self.choose(visit)) }
    }

    /// Tells the room of what the player has chosen on other screens.
    fn choose(&mut self, visit: &Visit) -> Option<MenuRequest> {
        let plan = visit.game.plan_for(visit.draft.quest, visit.draft);
        let is_news = visit.game.room().is_open() && self.chosen.as_ref() != Some(&plan);
        is_news.then(|| {
            self.chosen = Some(plan.clone());
            ask(LobbyCommand::Choose(Box::new(plan)))
        })
    }

    fn keys(&mut self, pen: &mut Pen, rect: Rect, field: Field) -> Option<MenuRequest> {
        let text = if field == Field::Code { &mut self.code } else { &mut self.relay };
        let slip = &mut self.typing.as_mut()?.slip;
        Typed { field, text, slip }.show(pen, rect).then_some(())?;
        self.typing = None;
        let code = self.code.parse::<Code>().ok().filter(|_| field == Field::Code)?;
        Some(ask(LobbyCommand::Join(self.way(), code)))
    }

    fn way(&self) -> Way {
        match self.way {
            Way::Relay(_) => Way::Relay(self.relay.clone()),
            ref way => way.clone(),
        }
    }
}

impl Menu for RoomMenu {
    fn show(&mut self, pen: &mut Pen, visit: &mut Visit) -> Option<MenuRequest> {
        let room = self.sample.clone().unwrap_or_else(|| visit.game.room().clone());
        pen.faded(arrival(visit.age, 0.0), |pen| self.lay_out(pen, visit, &room))
    }

    fn back(&mut self, game: &Game) -> Option<MenuRequest> {
        if self.sample.is_some() {
            return Some(MenuRequest::Back);
        }
        match self.page_of(game.room()) {
            Page::Keys(_) => self.typing.take().and(None),
            Page::Lobby if !self.lobby.may_leave(game.room()) => None,
            Page::Lobby | Page::Waiting => Some(ask(LobbyCommand::Leave)),
            Page::Door if game.room().state != State::Outside => Some(ask(LobbyCommand::Leave)),
            Page::Door => Some(MenuRequest::Back),
        }
    }

    fn advance(&mut self, dt: f32) {
        self.lobby.advance(dt);
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }
}

fn typing(field: Field) -> Option<Typing> {
    Some(Typing { field, slip: None })
}

fn ask(wish: LobbyCommand) -> MenuRequest {
    MenuRequest::Do(Command::Room(wish))
}

fn waiting(pen: &mut Pen, rect: Rect, room: &Room) -> Option<MenuRequest> {
    let mut sheet = rect.within(vec2(440.0, 250.0));
    let button = sheet.cut_bottom(44.0).within(vec2(220.0, 44.0));
    pen.parchment(sheet);
    let mut inside = sheet.shrink(22.0);
    let key = if room.state == State::Opening { "room-opening" } else { "room-joining" };
    pen.label(inside.cut_top(34.0), Style::title(22.0, BAD_INK), key);
    let beads = inside.cut_bottom(24.0).within(vec2(110.0, 24.0));
    for bead in 0..5 {
        let swell = (pen.time * 5.0 - bead as f32 * 0.8).sin().max(0.0);
        pen.diamond(beads.column(bead, 5).center(), 4.0 + 4.0 * swell, BLOOD);
    }
    let code = room.code.map(|code| Code::spaced(&code.to_string()));
    let way = room.way.as_ref().map(|way| pen.texts.get(door::name(way)));
    let words: Vec<_> = code.into_iter().chain(way).collect();
    pen.text(inside, Style::title(20.0, INK), &words.join("\n"));
    pen.pressed("room-cancel", button, Finish::Iron).then(|| ask(LobbyCommand::Leave))
}

/// The key of the results' heading, if the expedition was cut short by its room.
pub fn verdict(game: &Game, ending: Ending) -> Option<String> {
    let State::Troubled(trouble) = game.room().state else { return None };
    (ending == Ending::Abandoned).then(|| format!("{}-title", trouble.key()))
}
