//! A session in a word or two, for the log.

use crate::{
    game::{Game, LobbyState},
    state::Phase,
};

/// Such as `lobby-1-of-2` or `stage-3`. The end-to-end tests wait for these.
pub fn status(game: &Game) -> String {
    let (lobby, expedition) = (game.lobby(), game.expedition());
    let ready = match expedition.and_then(|expedition| expedition.forge.as_ref()) {
        Some(stalls) => stalls.iter().filter(|stall| stall.ready).count(),
        None => lobby.roster.members.iter().filter(|member| member.ready).count(),
    };
    match (lobby.state, game.phase()) {
        (LobbyState::Failed(error), _) => error.key().to_owned(),
        (LobbyState::Outside | LobbyState::Opening | LobbyState::Joining, _) => {
            "outside".to_owned()
        }
        _ if game.halt().is_some() => "halted".to_owned(),
        (_, Phase::Title) => format!("room-{ready}-of-{}", lobby.roster.members.len()),
        (_, Phase::Stage) => format!("stage-{}", expedition.map_or(0, |it| it.stage.number)),
        (_, Phase::Forge) => format!("forge-{ready}"),
        (_, Phase::Results) => "results".to_owned(),
    }
}
