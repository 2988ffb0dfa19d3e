//! Playing in a group: the way to meet, the code, and the room.

mod connect;
mod keys;
mod members;

use egui::{Rect, vec2};
use keys::{Field, Typed};
use members::MembersPanel;

use super::{arrival, header, page};
use crate::{
    game::{Game, Lobby, LobbyState},
    hud::{
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, BLOOD, INK, SOOT},
    },
    state::{Command, Ending, LobbyCode, LobbyCommand, NetMode, Plan},
};

pub struct LobbyMenu {
    net_mode: NetMode,
    /// What has been typed. Both are kept, so that a slip can be mended.
    code: String,
    relay: String,
    typing: Option<Typing>,
    panel: MembersPanel,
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
}

impl LobbyMenu {
    pub fn new(game: &Game) -> Self {
        let net_mode = game.lobby().net_mode.clone().unwrap_or(NetMode::Lan);
        let relay =
            if let NetMode::Relay(address) = &net_mode { address.clone() } else { String::new() };
        let code = game.lobby().code.map(|code| code.to_string()).unwrap_or_default();
        let (typing, panel, chosen, page) = Default::default();
        Self { net_mode, code, relay, typing, panel, chosen, page }
    }

    pub fn typing_code(self) -> Self {
        Self { typing: typing(Field::LobbyCode), ..self }
    }

    pub fn typing_relay(self) -> Self {
        Self { typing: typing(Field::Relay), ..self }
    }

    fn page_of(&self, lobby: &Lobby) -> Page {
        match (lobby.state, &self.typing) {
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
        let (top, page) = (rect.cut_top(40.0), self.page_of(lobby));
        if self.page.replace(page).is_some_and(|old| old != page) {
            pen.ctx().memory_mut(|memory| memory.stop_text_input());
        }
        let request = match page {
            Page::Connect => self.connect(pen, rect, lobby),
            Page::Keys(field) => self.keys(pen, rect, field),
            Page::Waiting => waiting(pen, rect, lobby),
            Page::Members => self.panel.show(pen, rect, context.game, lobby),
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

    fn keys(&mut self, pen: &mut Pen, rect: Rect, field: Field) -> Option<MenuRequest> {
        let text = if field == Field::LobbyCode { &mut self.code } else { &mut self.relay };
        let slip = &mut self.typing.as_mut()?.slip;
        Typed { field, text, slip }.show(pen, rect).then_some(())?;
        self.typing = None;
        let code = self.code.parse::<LobbyCode>().ok().filter(|_| field == Field::LobbyCode)?;
        Some(ask(LobbyCommand::Join(self.net_mode(), code)))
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

fn waiting(pen: &mut Pen, rect: Rect, lobby: &Lobby) -> Option<MenuRequest> {
    let mut sheet = rect.within(vec2(440.0, 250.0));
    let button = sheet.cut_bottom(44.0).within(vec2(220.0, 44.0));
    pen.parchment(sheet);
    let mut inside = sheet.shrink(22.0);
    let key = if lobby.state == LobbyState::Opening { "room-opening" } else { "room-joining" };
    pen.label(inside.cut_top(34.0), Style::title(22.0, BAD_INK), key);
    let beads = inside.cut_bottom(24.0).within(vec2(110.0, 24.0));
    for bead in 0..5 {
        let swell = (pen.time * 5.0 - bead as f32 * 0.8).sin().max(0.0);
        pen.diamond(beads.column(bead, 5).center(), 4.0 + 4.0 * swell, BLOOD);
    }
    let code = lobby.code.map(|code| LobbyCode::spaced(&code.to_string()));
    let net_mode = lobby.net_mode.as_ref().map(|net_mode| pen.texts.get(connect::name(net_mode)));
    let words: Vec<_> = code.into_iter().chain(net_mode).collect();
    pen.text(inside, Style::title(20.0, INK), &words.join("\n"));
    pen.pressed("room-cancel", button, Finish::Iron).then(|| ask(LobbyCommand::Leave))
}

/// The key of the results' heading, if the expedition was cut short by its room.
pub fn verdict(game: &Game, ending: Ending) -> Option<String> {
    let LobbyState::Failed(error) = game.lobby().state else { return None };
    (ending == Ending::Abandoned).then(|| format!("{}-title", error.key()))
}
