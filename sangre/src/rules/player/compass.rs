//! Where the Brújula de sangre points.

use glam::Vec2;

use crate::{
    data::Loot,
    math::{centre_of, nearest_to},
    state::{
        Map, Objective, Player, Rank, Seat, Secondary, SiteKind, SiteState, Stage, Tile, Wallet,
    },
};

/// To the bell; or else the champion; or else the nearest part of either objective.
pub fn target(player: &Player, stage: &Stage) -> Option<Vec2> {
    let champion = stage.enemies.iter().find(|enemy| enemy.rank >= Rank::Guardian);
    let last = stage.bell.as_ref().map(|bell| bell.at).or(champion.map(|enemy| enemy.at));
    let parts =
        || [objective_places(player.seat, stage), secondary_places(&player.wallet, stage)].concat();
    last.or_else(|| nearest_to(player.body.at, parts()))
}

fn objective_places(seat: Seat, stage: &Stage) -> Vec<Vec2> {
    if stage.objective.is_done() {
        return Vec::new();
    }
    let waiting = |kind| stage.sites_at(kind, SiteState::Waiting);
    let delivery = |thing, home| match stage.sites_at(thing, SiteState::Following(seat)).is_empty()
    {
        true => waiting(thing),
        false => stage.sites_at(home, SiteState::Active),
    };
    match stage.objective.kind {
        Objective::Mining => veins_at(&stage.map, Tile::Iron),
        Objective::Altars => stage.enemies_at(Rank::Altar),
        Objective::Hunt => stage.enemies_at(Rank::Marked),
        Objective::Prisoners => waiting(SiteKind::Prisoner),
        Objective::Escort => waiting(SiteKind::Cart),
        Objective::Defence => waiting(SiteKind::Bell),
        Objective::Exorcism => waiting(SiteKind::HauntedBell),
        Objective::Reliquary => waiting(SiteKind::Reliquary),
        Objective::Harvest => delivery(SiteKind::Crystal, SiteKind::Chalice),
        Objective::Brood => delivery(SiteKind::GargoyleEgg, SiteKind::Ossuary),
        Objective::Custodians => {
            [waiting(SiteKind::Sepulchre), stage.enemies_at(Rank::Custodian)].concat()
        }
    }
}

fn secondary_places(wallet: &Wallet, stage: &Stage) -> Vec<Vec2> {
    if stage.secondary.is_done() {
        return Vec::new();
    }
    let lying = |loot| {
        stage.pickups.iter().filter(|pickup| pickup.loot == loot).map(|pickup| pickup.at).collect()
    };
    match stage.secondary.kind {
        Secondary::Eggs => veins_at(&stage.map, Tile::Egg),
        Secondary::Flasks => lying(Loot::Flask),
        Secondary::Roses => lying(Loot::Rose),
        Secondary::Feathers => lying(Loot::Feather),
        Secondary::Mushrooms => lying(Loot::Mushroom),
        Secondary::Mercury => lying(Loot::Mercury),
        Secondary::SilverBells => {
            [lying(Loot::SilverBell), stage.director.hidden_bells.clone()].concat()
        }
        Secondary::RelicChests if wallet.keys == 0 => lying(Loot::Key),
        Secondary::RelicChests => stage.sites_at(SiteKind::RelicChest, SiteState::Waiting),
    }
}

fn veins_at(map: &Map, tile: Tile) -> Vec<Vec2> {
    map.cells().filter(|&cell| map.tile(cell) == tile).map(centre_of).collect()
}
