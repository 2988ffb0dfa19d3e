//! Playing in a group: the way to meet, the code, and the room.

mod connect;
pub mod guests;
mod invitation;
mod keys;
mod members;
mod waiting;

use egui::Rect;
use invitation::Sharing;
use keys::{Field, Typed};
use members::MembersPanel;

use super::{arrival, header, page, top_row};
use crate::{
    game::{Game, Lobby, LobbyState},
    hud::{
        menu::{Menu, MenuContext, MenuRequest},
        pen::Pen,
        theme::SOOT,
    },
    state::{Command, Ending, Invitation, LobbyCommand, NetMode, Plan},
};

pub struct LobbyMenu {
    net_mode: NetMode,
    /// What has been typed. Both are kept, so that a slip can be mended.
    code: String,
    relay: String,
    typing: Option<Typing>,
    /// Whether `relay` came with the code, so that the lobby can be nowhere else.
    is_invited: bool,
    panel: MembersPanel,
    sharing: Sharing,
    /// The plan that the room was last told of.
    chosen: Option<Plan>,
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
    Connect,
    Keys(Field),
    Waiting,
    Members,
    Link,
}

impl LobbyMenu {
    pub fn new(game: &Game) -> Self {
        let lobby = game.lobby();
        let first = if lobby.network.is_browser { NetMode::Internet } else { NetMode::Lan };
        let net_mode = lobby.net_mode.as_ref().or(lobby.ways.first()).cloned().unwrap_or(first);
        let relay =
            if let NetMode::Relay(address) = &net_mode { address.clone() } else { String::new() };
        let code = lobby.code.map(|code| code.to_string()).unwrap_or_default();
        let (typing, is_invited, panel, sharing, chosen, page) = Default::default();
        Self { net_mode, code, relay, typing, is_invited, panel, sharing, chosen, page }
    }

    pub fn showing_link(mut self) -> Self {
        self.sharing.shows_link = true;
        self
    }

    pub fn typing_code(self) -> Self {
        Self { typing: typing(Field::LobbyCode), ..self }
    }

    pub fn typing_relay(self) -> Self {
        Self { typing: typing(Field::Relay), ..self }
    }

    fn page_of(&self, lobby: &Lobby) -> Page {
        match (lobby.state, &self.typing) {
            (LobbyState::Inside, _) if self.sharing.shows_link && lobby.link().is_some() => {
                Page::Link
            }
            (LobbyState::Inside | LobbyState::Rejoining { .. }, _) => Page::Members,
            (LobbyState::Opening | LobbyState::Joining, _) => Page::Waiting,
            (_, Some(typing)) => Page::Keys(typing.field),
            (_, None) => Page::Connect,
        }
    }

    fn lay_out(
        &mut self,
        pen: &mut Pen,
        context: &mut MenuContext,
        lobby: &Lobby,
    ) -> Option<MenuRequest> {
        pen.fill(pen.screen, SOOT.gamma_multiply(0.78));
        let mut rect = page(pen);
        let (top, page) = (top_row(pen, &mut rect, 40.0), self.page_of(lobby));
        if self.page.replace(page).is_some_and(|old| old != page) {
            pen.ctx().memory_mut(|memory| memory.stop_text_input());
        }
        let request = match page {
            Page::Connect => self.connect(pen, rect, context.game),
            Page::Keys(field) => self.keys(pen, rect, field, lobby),
            Page::Waiting => waiting::show(pen, rect, lobby),
            Page::Members => self.panel.show(pen, rect, context.game, &mut self.sharing),
            Page::Link => self.sharing.link_page(pen, rect, lobby),
        };
        let returns = header(pen, top, &pen.texts.get("room-title"));
        if returns { self.back(context.game) } else { request.or_else(|| self.choose(context)) }
    }

    /// Tells the room of what the player has chosen on other screens.
    fn choose(&mut self, context: &MenuContext) -> Option<MenuRequest> {
        let plan = context.game.plan_for(context.draft.quest, context.draft);
        let is_news = context.game.lobby().is_open() && self.chosen.as_ref() != Some(&plan);
        is_news.then(|| {
            self.chosen = Some(plan.clone());
            ask(LobbyCommand::Choose(Box::new(plan)))
        })
    }

    fn keys(
        &mut self,
        pen: &mut Pen,
        rect: Rect,
        field: Field,
        lobby: &Lobby,
    ) -> Option<MenuRequest> {
        let is_code = field == Field::LobbyCode;
        if let Some(Invitation { code, relay }) = keys::pasted_invitation(pen).filter(|_| is_code) {
            (self.code, self.is_invited) = (code.to_string(), relay.is_some());
            self.relay = relay.unwrap_or(std::mem::take(&mut self.relay));
            pen.focus("room-code-accept");
        }
        self.is_invited &= self.code.parse::<Invitation>().is_ok();
        let relay = Some(self.relay.clone()).filter(|relay| !relay.is_empty());
        let named = relay.clone().filter(|_| self.is_invited);
        let ways = lobby.network.ways(named.as_deref(), relay.as_deref());
        let note = if is_code { waiting::places(pen.texts, &ways) } else { String::new() };
        let text = if is_code { &mut self.code } else { &mut self.relay };
        let slip = &mut self.typing.as_mut()?.slip;
        Typed { field, text, slip }.show(pen, rect, &note).then_some(())?;
        self.typing = None;
        Some(ask(LobbyCommand::Join(ways, self.code.parse().ok().filter(|_| is_code)?)))
    }

    fn net_mode(&self) -> NetMode {
        match self.net_mode {
            NetMode::Relay(_) => NetMode::Relay(self.relay.clone()),
            ref net_mode => net_mode.clone(),
        }
    }
}

impl Menu for LobbyMenu {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let lobby = context.game.lobby();
        pen.faded(arrival(context.age, 0.0), |pen| self.lay_out(pen, context, lobby))
    }

    fn back(&mut self, game: &Game) -> Option<MenuRequest> {
        match self.page_of(game.lobby()) {
            Page::Keys(_) => self.typing.take().and(None),
            Page::Link => {
                self.sharing.shows_link = false;
                None
            }
            Page::Members if !self.panel.may_leave(game.lobby()) => None,
            Page::Members | Page::Waiting => Some(ask(LobbyCommand::Leave)),
            Page::Connect if game.lobby().state != LobbyState::Outside => {
                Some(ask(LobbyCommand::Leave))
            }
            Page::Connect => Some(MenuRequest::Back),
        }
    }

    fn advance(&mut self, dt: f32) {
        self.panel.advance(dt);
        self.sharing.advance(dt);
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }
}

fn typing(field: Field) -> Option<Typing> {
    Some(Typing { field, slip: None })
}

fn ask(request: LobbyCommand) -> MenuRequest {
    MenuRequest::Do(Command::Lobby(request))
}

/// The key of the results' heading, if the expedition was cut short by its room.
pub fn verdict(game: &Game, ending: Ending) -> Option<String> {
    let LobbyState::Failed(error) = game.lobby().state else { return None };
    (ending == Ending::Abandoned).then(|| format!("{}-title", error.key()))
}
