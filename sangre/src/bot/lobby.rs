//! What a bot does in a lobby.

use crate::{
    game::Game,
    state::{LobbyCommand, Phase},
};

/// A guest gets ready. A host starts once there are so many `players`, and all are ready.
pub fn lobby_command(game: &Game, players: usize) -> Option<LobbyCommand> {
    let lobby = Some(game.lobby()).filter(|it| it.is_open() && game.phase() == Phase::Title)?;
    if lobby.is_host() {
        let is_complete = lobby.roster.members.len() >= players && lobby.roster.is_ready();
        is_complete.then_some(LobbyCommand::Start)
    } else {
        (!lobby.roster.members.get(lobby.own)?.ready).then_some(LobbyCommand::Ready(true))
    }
}
