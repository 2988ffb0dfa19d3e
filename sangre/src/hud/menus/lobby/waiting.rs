//! While a room is being opened or looked for.

use egui::{Rect, vec2};
use shared::locale::Texts;

use super::{ask, connect};
use crate::{
    game::{Lobby, LobbyError, LobbyState},
    hud::{
        layout::Cut,
        menu::MenuRequest,
        menus::beside,
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, BLOOD, INK},
    },
    state::{LobbyCode, LobbyCommand, NetMode},
};

pub fn show(pen: &mut Pen, rect: Rect, lobby: &Lobby) -> Option<MenuRequest> {
    let mut rect = rect.within(vec2(pen.pick(620.0, 620.0, 760.0), 460.0));
    let button = rect.cut_bottom(44.0).within(vec2(220.0, 44.0));
    let news = match lobby.trouble {
        None if pen.is_sideways() => Rect::NOTHING,
        _ => beside(pen, &mut rect).unwrap_or_else(|| rect.cut_bottom(pen.pick(130.0, 170.0, 0.0))),
    };
    if let Some(trouble) = lobby.trouble {
        connect::error(pen, news, LobbyError::Transport(trouble));
    }
    pen.parchment(rect);
    let mut inside = rect.shrink(20.0);
    let (key, ways) = match (lobby.state, lobby.trouble) {
        (LobbyState::Opening, _) => ("room-opening", lobby.net_mode.as_slice()),
        (_, None) => ("room-joining", &*lobby.ways),
        (_, Some(_)) => ("room-still-joining", &*lobby.ways),
    };
    pen.label(inside.cut_top(30.0), Style::title(22.0, BAD_INK), key);
    let beads = inside.cut_bottom(20.0).within(vec2(110.0, 20.0));
    for bead in 0..5 {
        let swell = (pen.time * 5.0 - bead as f32 * 0.8).sin().max(0.0);
        pen.diamond(beads.column(bead, 5).center(), 4.0 + 4.0 * swell, BLOOD);
    }
    if let Some(code) = lobby.code {
        let code = LobbyCode::spaced(&code.to_string());
        pen.text(inside.cut_top(26.0), Style::title(20.0, INK), &code);
    }
    pen.text(inside, Style::text(17.0, INK), &places(pen.texts, ways));
    pen.pressed("room-cancel", button, Finish::Iron).then(|| ask(LobbyCommand::Leave))
}

/// Whom these ways contact.
pub fn places(texts: &Texts, ways: &[NetMode]) -> String {
    let place = |way: &NetMode| match way {
        NetMode::Relay(url) => {
            texts.with("room-way-relay-place", &[("relay", url.as_str().into())])
        }
        way => texts.get(&format!("{}-place", connect::name(way))),
    };
    let places: Vec<_> = ways.iter().map(place).collect();
    texts.with("room-places", &[("places", places.join(" · ").into())])
}
