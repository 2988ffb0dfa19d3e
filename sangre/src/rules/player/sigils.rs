//! What each sigil does.

use glam::Vec2;

use super::compass;
use crate::{
    data::{Data, Loot, Sigil},
    math::{Cell, cells_within, count_down, fill},
    rules::{World, combat::effects},
    state::{
        Body, Event, HeldSigil, Map, Pickup, Player, Refusal, Seat, SeatInput, SiteKind, SiteState,
        Stage, Tile, Triggered, require,
    },
};

/// A shadow step goes in strides of this length, and is refused if it could not take two.
const STRIDE: f32 = 0.2;

pub fn cost(body: &Body, sigil: Sigil, data: &Data) -> f32 {
    body.life * if sigil.is_active() { data.sigil(sigil).cost } else { 0.0 }
}

pub fn tick(world: &mut World, seat: Seat, input: &SeatInput) {
    let (data, player) = (world.data, &mut world.players[seat]);
    for held in &mut player.build.sigils {
        count_down(&mut held.seconds_left);
        if held.kind.is_active() {
            fill(&mut held.charge, data.sigil(held.kind).cooldown);
        }
    }
    for button in (0..input.sigils.len()).filter(|&button| input.sigils[button]) {
        let Some(HeldSigil { kind, charge: 1.0.., .. }) =
            player.active_sigils().nth(button).copied()
        else {
            continue;
        };
        match activate(player, kind, input.stick.way(), world.stage, data, world.events) {
            Ok(paid) => spend(player, kind, paid, data, world.triggered, world.events),
            Err(why) => world.events.push(Event::Refused { seat, why }),
        }
    }
}

/// Returns the life that it took. One that would do nothing is refused, and takes none.
fn activate(
    player: &mut Player,
    sigil: Sigil,
    stick: Vec2,
    stage: &mut Stage,
    data: &Data,
    events: &mut Vec<Event>,
) -> Result<f32, Refusal> {
    let price = cost(&player.body, sigil, data);
    require(price <= 0.0 || player.body.life - price >= 1.0, Refusal::NoLife)?;
    let acted = match sigil {
        Sigil::Compass => compass::target(player, stage).is_some(),
        Sigil::GraveMagnet => call_loot(&mut stage.pickups, player.seat),
        Sigil::ShadowStep => shadow_step(player, stick, &mut stage.map, data, events),
        Sigil::Cartographer
        | Sigil::Dowser
        | Sigil::CrowEye
        | Sigil::ColdBlood
        | Sigil::LastCandle => false,
    };
    require(acted, Refusal::NotNow)?;
    player.body.life -= price;
    Ok(price)
}

/// Uses up its charge, and fires its effects.
fn spend(
    player: &mut Player,
    sigil: Sigil,
    cost: f32,
    data: &Data,
    triggered: &mut Vec<Triggered>,
    events: &mut Vec<Event>,
) {
    let kind = data.sigil(sigil);
    for held in player.build.sigils.iter_mut().filter(|held| held.kind == sigil) {
        (held.charge, held.seconds_left) = (0.0, kind.seconds);
    }
    if matches!(sigil, Sigil::LastCandle | Sigil::ShadowStep) {
        player.body.protect(kind.seconds);
    }
    kind.effects.iter().for_each(|effect| effects::force(player, effect, triggered));
    events.push(Event::SigilUsed { seat: player.seat, sigil, cost });
}

/// Draws in all loot but what a secondary objective asks for. Says whether there was any.
fn call_loot(pickups: &mut [Pickup], seat: Seat) -> bool {
    let mut any = false;
    for pickup in pickups.iter_mut().filter(|it| it.is_free_to(seat) && !it.loot.is_sought()) {
        pickup.send_to(seat);
        any = true;
    }
    any
}

fn shadow_step(
    player: &mut Player,
    stick: Vec2,
    map: &mut Map,
    data: &Data,
    events: &mut Vec<Event>,
) -> bool {
    let (from, way) = (player.body.at, stick.normalize_or(player.body.facing));
    let strides = (data.sigil(Sigil::ShadowStep).reach / STRIDE).round() as u16;
    let to =
        (0..strides).fold(from, |at, _| map.glide(at, way * STRIDE, data.tuning.player.radius));
    if from.distance(to) < STRIDE * 2.0 {
        return false;
    }
    player.teleport(to);
    map.explore(to, data.tuning.sight.explored);
    events.push(Event::Teleported { from, to });
    true
}

/// Keeps a felled player up, if their candle has not burnt in this stage.
pub fn burn_candle(
    player: &mut Player,
    data: &Data,
    triggered: &mut Vec<Triggered>,
    events: &mut Vec<Event>,
) {
    let whole = |held: &HeldSigil| held.kind == Sigil::LastCandle && held.charge >= 1.0;
    if !player.is_up() && player.build.sigils.iter().any(whole) {
        player.body.life = 1.0;
        spend(player, Sigil::LastCandle, 0.0, data, triggered, events);
    }
}

pub fn dowsed(player: &Player, map: &Map, data: &Data) -> impl Iterator<Item = (Cell, Tile)> {
    let reach = player.carries(Sigil::Dowser).then(|| data.sigil(Sigil::Dowser).reach);
    let cells = reach.into_iter().flat_map(|reach| cells_within(map.side, player.body.at, reach));
    cells.map(|cell| (cell, map.tile(cell))).filter(|(_, tile)| tile.is_vein())
}

/// Where the Brújula points, while it does.
pub fn needle(player: &Player, stage: &Stage) -> Option<Vec2> {
    let lit = |held: &HeldSigil| held.kind == Sigil::Compass && held.seconds_left > 0.0;
    player.build.sigils.iter().any(lit).then(|| compass::target(player, stage))?
}

/// What the Ojo del cuervo points to.
pub fn crow_finds(player: &Player, stage: &Stage, data: &Data) -> Vec<Vec2> {
    if !player.carries(Sigil::CrowEye) {
        return Vec::new();
    }
    let loot = stage.pickups.iter().filter(|pickup| {
        matches!(pickup.loot, Loot::Chest | Loot::Key | Loot::Equipment)
            && pickup.is_free_to(player.seat)
    });
    let kinds = [SiteKind::Prisoner, SiteKind::Shrine, SiteKind::CursedChest, SiteKind::RelicChest];
    let sites = stage
        .sites
        .iter()
        .filter(|site| kinds.contains(&site.kind) && site.state == SiteState::Waiting);
    let finds = loot.map(|pickup| pickup.at).chain(sites.map(|site| site.at));
    finds.filter(|at| at.distance(player.body.at) <= data.sigil(Sigil::CrowEye).reach).collect()
}
