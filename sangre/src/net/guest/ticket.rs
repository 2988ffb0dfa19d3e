//! What a profile keeps of a lobby, so that it gets its seat back from the same host after a restart.

use shared::host::Request;

use crate::{
    math::Rng,
    meta::LastRoom,
    net::NetContext,
    state::{Event, KnownHost, LobbyCode},
};

/// The profile's ticket to this lobby, and its host if it has been there. It is saved before any
/// host hears of it.
pub fn take(code: LobbyCode, token: u64, ctx: &mut NetContext) -> (u64, Option<KnownHost>) {
    let progress = &mut ctx.game.progress;
    let room = progress.last_room.take().filter(|room| room.code == code);
    let new =
        || code.as_bytes().iter().fold(token, |mixed, &sign| Rng::new(mixed, sign.into()).seed());
    let ticket = progress.ticket.filter(|_| room.is_some()).unwrap_or_else(new);
    let host = room.and_then(|room| room.host);
    progress.ticket = Some(ticket);
    progress.last_room = Some(LastRoom { code, host: host.clone(), has_left: false });
    ctx.events.push(Event::Request(Request::Save));
    (ticket, host)
}

pub fn note_host(host: KnownHost, ctx: &mut NetContext) {
    change(ctx, |room| room.host = Some(host));
}

/// The ticket itself is kept, so that a host who removed this profile still knows it.
pub fn give_back(ctx: &mut NetContext) {
    change(ctx, |room| room.has_left = true);
}

fn change(ctx: &mut NetContext, change: impl FnOnce(&mut LastRoom)) {
    if let Some(room) = &mut ctx.game.progress.last_room {
        change(room);
        ctx.events.push(Event::Request(Request::Save));
    }
}
