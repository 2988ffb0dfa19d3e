//! The host's page of the pause menu, for removing a guest in mid-game.

use egui::Rect;

use super::invitation::lock_button;
use crate::{
    game::{Lobby, Presence},
    hud::{
        layout::Cut,
        pen::{Finish, Pen, Style},
        theme::INK,
    },
    state::{LobbyCommand, MAX_PLAYERS},
};

pub fn show(pen: &mut Pen, mut rect: Rect, lobby: &Lobby) -> Option<LobbyCommand> {
    let rows = rect.cut_top(rect.height().min(52.0 * MAX_PLAYERS as f32));
    let mut command = lock_button(pen, rows.row(0, MAX_PLAYERS), lobby);
    let guests = lobby.roster.members.iter().enumerate().skip(1);
    for (place, member) in guests.filter(|(_, member)| member.presence != Presence::Gone) {
        let mut row = rows.row(place, MAX_PLAYERS);
        command = command.or(remove_button(pen, row.cut_right(130.0), place));
        pen.text(row, Style::text(20.0, INK).left(), &member.name);
    }
    command
}

pub fn remove_button(pen: &mut Pen, rect: Rect, place: usize) -> Option<LobbyCommand> {
    let button =
        pen.button(("room-remove", place), rect, &pen.texts.get("room-remove"), Finish::Iron);
    button.clicked().then_some(LobbyCommand::Remove(place))
}
