//! What a player can know: the astral pulse, flares and arrows.

use glam::Vec2;

use super::sigils;
use crate::{
    data::{Data, SightTuning, Sigil, SigilKind},
    math::{DT, cell_of, cells_within, centre_of},
    state::{
        Body, Event, Flare, Player, Players, Rank, Refusal, RuleSet, Seat, SiteKind, SiteState,
        Stage, Tile, require,
    },
};

/// A flare looks for a wall in steps of this length.
const FLARE_STEP: f32 = 0.25;

/// Something that the astral pulse shows through walls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Vein(Tile),
    Loot,
    Site(SiteKind),
    /// Whatever the main objective needs, but a prisoner or a sepulchre.
    Objective,
    Bell,
}

/// What an arrow at the screen's edge may point to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Bell,
    Teammate(Seat),
    /// The target of the Brújula de sangre.
    Compass,
    /// A find of the Ojo del cuervo.
    Crow,
}

pub fn pulse_cost(player: &Player, data: &Data, rules: &RuleSet) -> f32 {
    let sight = &data.tuning.sight;
    let usual = sight.astral_cost + sight.astral_cost_per_stage * rules.depth();
    usual.min(sight.astral_cost_most)
        * rules.astral_cost
        * cold_blood(player, data).map_or(1.0, |sigil| sigil.cost)
}

pub fn pulse_seconds(player: &Player, data: &Data) -> f32 {
    data.tuning.sight.astral_seconds + cold_blood(player, data).map_or(0.0, |sigil| sigil.seconds)
}

fn cold_blood<'a>(player: &Player, data: &'a Data) -> Option<&'a SigilKind> {
    player.carries(Sigil::ColdBlood).then(|| data.sigil(Sigil::ColdBlood))
}

pub fn pulse(
    player: &mut Player,
    data: &Data,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    if player.charges.astral > 0.0 {
        // A second press would pay again for what is already in view.
        return Ok(());
    }
    let cost = pulse_cost(player, data, rules);
    require(player.body.life >= cost + 1.0, Refusal::NoLife)?;
    player.body.life -= cost;
    player.charges.astral = pulse_seconds(player, data);
    events.push(Event::AstralPulse { seat: player.seat, cost });
    Ok(())
}

pub fn revealed(player: &Player, stage: &Stage, tuning: &SightTuning) -> Vec<(Vec2, Sight)> {
    if player.charges.astral <= 0.0 {
        return Vec::new();
    }
    let (from, reach) = (player.body.at, tuning.astral_reach);
    let veins = cells_within(stage.map.side, from, reach)
        .filter(|&cell| stage.map.tile(cell).is_vein())
        .map(|cell| (centre_of(cell), Sight::Vein(stage.map.tile(cell))));
    let loot = stage.pickups.iter().filter(|pickup| !pickup.loot.is_soul());
    let sites = stage.sites.iter().filter(|site| {
        site.state == SiteState::Waiting
            || matches!(site.kind, SiteKind::Chalice | SiteKind::Ossuary)
    });
    let quarry =
        stage.enemies.iter().filter(|enemy| matches!(enemy.rank, Rank::Altar | Rank::Marked));
    veins
        .chain(loot.map(|pickup| (pickup.at, Sight::Loot)))
        .chain(sites.map(|site| (site.at, sight_of(site.kind))))
        .chain(quarry.map(|enemy| (enemy.at, Sight::Objective)))
        .chain(stage.bell.iter().map(|bell| (bell.at, Sight::Bell)))
        .filter(|(at, _)| at.distance(from) <= reach)
        .collect()
}

fn sight_of(kind: SiteKind) -> Sight {
    match kind {
        SiteKind::Cart
        | SiteKind::Bell
        | SiteKind::HauntedBell
        | SiteKind::Crystal
        | SiteKind::GargoyleEgg
        | SiteKind::Ossuary
        | SiteKind::Reliquary
        | SiteKind::Chalice => Sight::Objective,
        SiteKind::Prisoner
        | SiteKind::Sepulchre
        | SiteKind::Shrine
        | SiteKind::CursedChest
        | SiteKind::RelicChest
        | SiteKind::Belfry
        | SiteKind::Armour
        | SiteKind::Spikes
        | SiteKind::LooseCart
        | SiteKind::SupplyCircle
        | SiteKind::Coffin => Sight::Site(kind),
    }
}

pub fn pointers(players: &Players, seat: Seat, stage: &Stage, data: &Data) -> Vec<(Vec2, Pointer)> {
    let player = &players[seat];
    let others = players.iter().filter(|other| !other.absent && other.seat != seat);
    let teammates = others.map(|other| (other.body.at, Pointer::Teammate(other.seat)));
    let bell = stage.bell.iter().map(|bell| (bell.at, Pointer::Bell));
    let needle = sigils::needle(player, stage).map(|at| (at, Pointer::Compass));
    let finds = sigils::crow_finds(player, stage, data).into_iter().map(|at| (at, Pointer::Crow));
    bell.chain(teammates).chain(needle).chain(finds).collect()
}

/// It flies the way that the player faces, up to the first wall.
pub fn throw_flare(
    player: &mut Player,
    stage: &mut Stage,
    tuning: &SightTuning,
    events: &mut Vec<Event>,
) -> Result<(), Refusal> {
    player.charges.flares = player.charges.flares.checked_sub(1).ok_or(Refusal::NoFlares)?;
    let Body { at: from, facing, .. } = player.body;
    let at = (0..=(tuning.flare_throw / FLARE_STEP) as u32)
        .map(|step| from + facing * FLARE_STEP * step as f32)
        .take_while(|&at| stage.map.is_open(cell_of(at)))
        .last()
        .unwrap_or(from);
    let (radius, seconds) = (tuning.flare_radius, tuning.flare_seconds);
    stage.map.explore(at, radius);
    stage.flares.push(Flare { from, at, radius, age: 0.0, seconds });
    events.push(Event::FlareThrown { seat: player.seat, to: at });
    Ok(())
}

pub fn tick_flares(flares: &mut Vec<Flare>) {
    flares.retain_mut(|flare| {
        flare.age += DT;
        flare.age < flare.seconds
    });
}
