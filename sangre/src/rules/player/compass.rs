//! Where the nearest thing still to be done lies.

use super::*;

impl Expedition {
    /// The bell; or else the champion; or else the nearest part of either objective.
    pub(super) fn bearing(&self, seat: Seat) -> Option<Vec2> {
        let (stage, from) = (&self.stage, self.players[seat].at);
        let champion = stage.enemies.iter().find(|enemy| enemy.rank >= Rank::Guardian);
        let last = stage.bell.as_ref().map(|bell| bell.at).or(champion.map(|enemy| enemy.at));
        last.or_else(|| nearest(from, [self.main_places(seat), self.side_places(seat)].concat()))
    }

    fn main_places(&self, seat: Seat) -> Vec<Vec2> {
        let goal = self.stage.objective;
        let waiting = |kind| self.sites_at(kind, SiteState::Waiting);
        let delivery = |thing, home| match self.sites_at(thing, SiteState::Following(seat))[..] {
            [] => waiting(thing),
            _ => self.sites_at(home, SiteState::Stirring),
        };
        match goal.kind {
            _ if goal.is_done() => Vec::new(),
            Objective::Mining => self.veins_of(Tile::Iron),
            Objective::Altars => self.enemies_of(Rank::Altar),
            Objective::Hunt => self.enemies_of(Rank::Marked),
            Objective::Prisoners => waiting(SiteKind::Prisoner),
            Objective::Escort => waiting(SiteKind::Cart),
            Objective::Defence => waiting(SiteKind::Bell),
            Objective::Exorcism => waiting(SiteKind::HauntedBell),
            Objective::Reliquary => waiting(SiteKind::Reliquary),
            Objective::Harvest => delivery(SiteKind::Crystal, SiteKind::Chalice),
            Objective::Brood => delivery(SiteKind::GargoyleEgg, SiteKind::Ossuary),
            Objective::Custodians => {
                [waiting(SiteKind::Sepulchre), self.enemies_of(Rank::Custodian)].concat()
            }
        }
    }

    fn side_places(&self, seat: Seat) -> Vec<Vec2> {
        match self.stage.secondary.kind {
            _ if self.stage.secondary.is_done() => Vec::new(),
            Secondary::Eggs => self.veins_of(Tile::Egg),
            Secondary::Flasks => self.lying_at(Loot::Flask),
            Secondary::Roses => self.lying_at(Loot::Rose),
            Secondary::Feathers => self.lying_at(Loot::Feather),
            Secondary::Mushrooms => self.lying_at(Loot::Mushroom),
            Secondary::Mercury => self.lying_at(Loot::Mercury),
            Secondary::SilverBells => {
                [&self.lying_at(Loot::SilverBell)[..], &self.stage.director.hidden_bells].concat()
            }
            Secondary::RelicChests if self.players[seat].keys == 0 => self.lying_at(Loot::Key),
            Secondary::RelicChests => self.sites_at(SiteKind::RelicChest, SiteState::Waiting),
        }
    }

    pub(super) fn sites_at(&self, kind: SiteKind, state: SiteState) -> Vec<Vec2> {
        let sites = self.stage.sites.iter().filter(|site| (site.kind, site.state) == (kind, state));
        sites.map(|site| site.at).collect()
    }

    pub(super) fn enemies_of(&self, rank: Rank) -> Vec<Vec2> {
        let enemies = self.stage.enemies.iter().filter(|enemy| enemy.rank == rank);
        enemies.map(|enemy| enemy.at).collect()
    }

    fn lying_at(&self, loot: Loot) -> Vec<Vec2> {
        let pickups = self.stage.pickups.iter().filter(|pickup| pickup.loot == loot);
        pickups.map(|pickup| pickup.at).collect()
    }

    fn veins_of(&self, tile: Tile) -> Vec<Vec2> {
        let map = &self.stage.map;
        map.cells().filter(|&cell| map.tile(cell) == tile).map(centre_of).collect()
    }
}

pub(super) fn nearest(from: Vec2, places: impl IntoIterator<Item = Vec2>) -> Option<Vec2> {
    places.into_iter().min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
}
