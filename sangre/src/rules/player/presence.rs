//! Players who leave a group and come back.

use crate::{
    data::Data,
    rules::modes::brood,
    state::{Event, Players, Seat, SiteState, Stage},
};

/// Their allies go, and whatever followed them follows another player.
pub fn leave(
    players: &mut Players,
    seat: Seat,
    stage: &mut Stage,
    data: &Data,
    events: &mut Vec<Event>,
) {
    let player = &mut players[seat];
    brood::drop_egg(player, &mut stage.sites, data);
    player.stop();
    (player.absent, player.body.dash) = (true, None);
    let heir = players.present().next().unwrap_or(seat);
    stage.allies.retain(|ally| ally.owner != seat);
    for site in stage.sites.iter_mut().filter(|site| site.state == SiteState::Following(seat)) {
        site.state = SiteState::Following(heir);
    }
    for pickup in stage.pickups.iter_mut().filter(|pickup| pickup.flying_to == Some(seat)) {
        pickup.flying_to = None;
    }
    events.push(Event::Left { seat });
}

/// They appear beside the nearest player.
pub fn rejoin(players: &mut Players, seat: Seat, data: &Data, events: &mut Vec<Event>) {
    let left_at = players[seat].body.at;
    let at = players.nearest(left_at).map_or(left_at, |other| other.body.at);
    let player = &mut players[seat];
    player.teleport(at);
    player.absent = false;
    player.body.protect(data.mechanics.players.rejoin_grace);
    events.push(Event::Rejoined { seat });
}
