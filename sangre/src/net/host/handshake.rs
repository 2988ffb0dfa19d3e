//! The handshake that admits a guest, and the limits that disconnect an abusive peer.

use std::time::Duration;

use super::{
    Host,
    client::{Client, ClientState},
};
use crate::{
    game::Rejection,
    net::{
        NetContext, Peer, TransportCommand,
        channel::pack,
        lobby,
        message::{self, Hello, LONGEST_FROM_A_GUEST, Packet},
    },
    state::{MAX_PLAYERS, Seat},
};

/// A connection that has no place in the lobby after this long is cut.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// A peer may send so many messages at once, and earns so many back in a second and in a tick.
/// A guest sends one in two ticks.
const BURST: f32 = 200.0;
const A_SECOND: f32 = 100.0;
const A_TICK: f32 = 3.0;
/// A peer is cut off after so many messages that were malformed or too many. Each good one cancels one.
const MOST_FAULTS: u16 = 100;

#[derive(Debug)]
pub struct PeerLimits {
    since: Duration,
    allowance: f32,
    /// When the allowance was last topped up, by the clock and in ticks.
    counted: (Duration, u32),
    faults: u16,
}

impl PeerLimits {
    fn allows_packet(&mut self, now: Duration, host_tick: u32) -> bool {
        let (then, old_tick) = std::mem::replace(&mut self.counted, (now, host_tick));
        let earned = (now - then).as_secs_f32() * A_SECOND + (host_tick - old_tick) as f32 * A_TICK;
        let allowance = (self.allowance + earned).min(BURST);
        self.allowance = if allowance >= 1.0 { allowance - 1.0 } else { allowance };
        allowance >= 1.0
    }
}

impl Host {
    pub fn connect(&mut self, peer: Peer, now: Duration) {
        let limits =
            PeerLimits { since: now, allowance: BURST, counted: (now, self.host_tick), faults: 0 };
        self.peers.insert(peer, limits);
    }

    pub fn receive(&mut self, peer: Peer, bytes: &[u8], ctx: &mut NetContext) {
        let Some(limits) = self.peers.get_mut(&peer) else { return };
        let is_heard =
            limits.allows_packet(ctx.now, self.host_tick) && bytes.len() <= LONGEST_FROM_A_GUEST;
        let is_good = is_heard && self.read(peer, bytes, ctx).is_some();
        let Some(limits) = self.peers.get_mut(&peer) else { return };
        limits.faults = if is_good { limits.faults.saturating_sub(1) } else { limits.faults + 1 };
        if limits.faults >= MOST_FAULTS {
            ctx.outbox.push(TransportCommand::Disconnect(peer));
            self.disconnect(peer, true, ctx.now);
        }
    }

    /// A guest who left `on_purpose` is not waited for.
    pub fn disconnect(&mut self, peer: Peer, on_purpose: bool, now: Duration) {
        self.peers.remove(&peer);
        let Some(client) = self.client(peer) else { return };
        client.peer = None;
        client.drop_out(now);
        if on_purpose {
            client.state = ClientState::Gone;
        }
    }

    pub(super) fn drop_idle_peers(&mut self, ctx: &mut NetContext) {
        self.peers.retain(|&peer, limits| {
            let is_in = self.clients.iter().any(|client| client.peer == Some(peer));
            let stays = is_in || ctx.now < limits.since + HANDSHAKE_TIMEOUT;
            ctx.outbox.extend((!stays).then_some(TransportCommand::Disconnect(peer)));
            stays
        });
    }

    fn client(&mut self, peer: Peer) -> Option<&mut Client> {
        self.clients.iter_mut().find(|client| client.peer == Some(peer))
    }

    fn read(&mut self, peer: Peer, bytes: &[u8], ctx: &mut NetContext) -> Option<()> {
        let answer = match message::unpack(bytes)? {
            Packet::ToHost(message) => return self.client(peer)?.receive(message, ctx),
            Packet::Handshake { .. } if self.client(peer).is_some() => Ok(()),
            Packet::Handshake { build, .. } if build != self.me.build => {
                Err(Rejection::OtherVersion)
            }
            Packet::Handshake { hello, .. } => {
                let hello: Hello = message::unpack(&hello)?;
                lobby::is_valid_hero(hello.hero, ctx.game.data()).then_some(())?;
                self.admit(peer, &hello, ctx)
            }
            Packet::Rejected(_) | Packet::ToGuest(_) => return None,
        };
        let rejection = answer.err().map(|why| pack(&Packet::Rejected(why)));
        ctx.outbox.extend(rejection.map(|message| TransportCommand::Send(peer, message)));
        Some(())
    }

    fn admit(&mut self, peer: Peer, hello: &Hello, ctx: &mut NetContext) -> Result<(), Rejection> {
        if self.removed.contains(&hello.ticket) {
            return Err(Rejection::Removed);
        }
        let is_theirs =
            |it: &&mut Client| it.ticket == hello.ticket && it.state != ClientState::Gone;
        match self.clients.iter_mut().find(is_theirs) {
            Some(client) if hello.may_resume => return client.reconnect(peer, hello.instance, ctx),
            // Their goodbye never came.
            Some(client) => client.dismiss(ctx),
            None => {}
        }
        let present = self.clients.iter().filter(|it| it.state != ClientState::Gone).count();
        if self.is_locked && !self.admitted.contains(&hello.ticket) {
            return Err(Rejection::Locked);
        } else if self.is_under_way(ctx.game) {
            return Err(Rejection::UnderWay);
        } else if present + 1 >= MAX_PLAYERS {
            return Err(Rejection::Full);
        }
        self.clients.retain(|client| client.state != ClientState::Gone);
        let mut client = Client::new(hello, lobby::plain_name(&hello.name), peer, ctx.now);
        if let Some(seat) = self.seat_in_the_last_expedition(hello) {
            client.take_seat(seat);
        }
        self.admitted.insert(hello.ticket);
        self.clients.push(client);
        Ok(())
    }

    /// `place` is in the roster, where the host's own is 0.
    pub fn remove(&mut self, place: usize, ctx: &mut NetContext) {
        if let Some(client) = place.checked_sub(1).and_then(|index| self.clients.get_mut(index)) {
            self.removed.insert(client.ticket);
            client.reject(Rejection::Removed, ctx);
            client.state = ClientState::Gone;
        }
    }

    /// For one who has been away since before it ended, and has lost their place in the lobby.
    fn seat_in_the_last_expedition(&self, hello: &Hello) -> Option<Seat> {
        let seat = *self.ended.as_ref().filter(|_| hello.may_resume)?.seats.get(&hello.ticket)?;
        self.clients.iter().all(|it| it.seat != Some(seat)).then_some(seat)
    }
}
