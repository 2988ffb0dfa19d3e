//! Before there is a room: how to meet, and whether to open one or join one.

use egui::{Color32, Rect, vec2};

use super::{LobbyMenu, ask, keys::Field, typing};
use crate::{
    game::{Game, Lobby, LobbyError, LobbyState},
    hud::{
        layout::Cut,
        menu::MenuRequest,
        menus::beside,
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, BLOOD, BONE, EMBER, GOLD, INK},
    },
    state::{LobbyCommand, NetMode},
};

/// The key of its name. With `-about`, of what it needs.
pub fn name(net_mode: &NetMode) -> &'static str {
    match net_mode {
        NetMode::Local => "room-way-local",
        NetMode::Lan => "room-way-lan",
        NetMode::Relay(_) => "room-way-relay",
        NetMode::Internet => "room-way-internet",
    }
}

impl LobbyMenu {
    pub(super) fn connect(
        &mut self,
        pen: &mut Pen,
        rect: Rect,
        game: &Game,
    ) -> Option<MenuRequest> {
        let (narrow, lobby) = (pen.is_narrow(), game.lobby());
        let way_back = game.way_back();
        let height =
            if narrow { 530.0 } else { 400.0 } + if way_back.is_some() { 52.0 } else { 0.0 };
        let mut rect = rect.within(vec2(720.0, height));
        let (mut request, beside) = (None, beside(pen, &mut rect));
        if let Some(way_back) = way_back {
            let returns = pen.pressed("room-return", rect.cut_bottom(46.0), Finish::Chosen);
            request = returns.then(|| ask(way_back));
        }
        let request = self.doors(pen, rect.cut_bottom(pen.pick(54.0, 98.0, 48.0))).or(request);
        rect.max.y -= 6.0;
        let news =
            if beside.is_some() { rect } else { rect.cut_top(if narrow { 150.0 } else { 124.0 }) };
        rect = beside.unwrap_or(rect);
        match lobby.state {
            LobbyState::Failed(why) => error(pen, news, why),
            _ => welcome(pen, news),
        }
        pen.label(rect.cut_top(26.0), Style::text(18.0, GOLD), "room-way");
        self.ways(pen, rect.cut_top(48.0), lobby);
        if matches!(self.net_mode, NetMode::Relay(_)) {
            self.address(pen, rect.cut_bottom(pen.target(40.0)));
        }
        pen.iron(rect);
        let about = format!("{}-about", name(&self.net_mode));
        pen.label(rect.shrink2(vec2(20.0, 10.0)), Style::text(18.0, BONE), &about);
        request
    }

    fn doors(&mut self, pen: &mut Pen, rect: Rect) -> Option<MenuRequest> {
        let [open, join] = match pen.is_upright() {
            true => [0, 1].map(|place| rect.row(place, 2)),
            false => [0, 1].map(|place| rect.column(place, 2)),
        };
        let opens = pen.pressed("room-open", open, Finish::Seal);
        let joins = pen.pressed("room-join", join, Finish::Seal);
        if opens && self.net_mode() == NetMode::Relay(String::new()) {
            self.typing = typing(Field::Relay);
            return None;
        }
        if joins {
            self.typing = typing(Field::LobbyCode);
        }
        opens.then(|| ask(LobbyCommand::Open(self.net_mode())))
    }

    fn ways(&mut self, pen: &mut Pen, rect: Rect, lobby: &Lobby) {
        let mut ways = vec![NetMode::Lan, NetMode::Internet, NetMode::Relay(String::new())];
        ways.retain(|way| !lobby.network.is_browser || *way != NetMode::Lan);
        // Only the command line asks for this one.
        ways.extend(lobby.net_mode.clone().filter(|net_mode| *net_mode == NetMode::Local));
        for (place, net_mode) in ways.iter().enumerate() {
            let finish = Finish::chosen_if(name(net_mode) == name(&self.net_mode));
            if pen.pressed(name(net_mode), rect.column(place, ways.len()), finish) {
                self.net_mode = net_mode.clone();
            }
        }
    }

    fn address(&mut self, pen: &mut Pen, rect: Rect) {
        let (text, colour) = match self.relay.is_empty() {
            true => (pen.texts.get("room-relay-missing"), EMBER),
            false => (self.relay.clone(), GOLD),
        };
        pen.plate(rect, Finish::Iron);
        pen.text(rect.shrink2(vec2(14.0, 5.0)), Style::text(19.0, colour), &text);
        if pen.pressed_over("room-relay", rect) {
            self.typing = typing(Field::Relay);
        }
    }
}

fn welcome(pen: &Pen, rect: Rect) {
    sheet(pen, rect, "menu_group", "room-welcome");
}

pub fn error(pen: &Pen, rect: Rect, why: LobbyError) {
    pen.glow(rect.expand(70.0), BLOOD, 0.9);
    sheet(pen, rect, "skull", why.key());
}

fn sheet(pen: &Pen, rect: Rect, picture: &str, key: &str) {
    pen.parchment(rect);
    let mut inside = rect.shrink2(vec2(18.0, 13.0));
    let side = if pen.is_narrow() { 54.0 } else { 96.0 };
    pen.picture(picture, inside.cut_left(side).square(), Color32::WHITE);
    inside.min.x += 6.0;
    pen.label(inside.cut_top(24.0), Style::title(19.0, BAD_INK).left(), &format!("{key}-title"));
    pen.label(inside, Style::text(18.0, INK).aligned(egui::Align2::LEFT_TOP), key);
}
