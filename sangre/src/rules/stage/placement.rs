//! Puts the goals, shrines, chests and traps on a new stage.

use super::*;

/// What an escort, a defence or a hunt counts up to.
pub(super) const PERCENT: u16 = 100;
/// The share of the iron on the map that mining may ask for.
const MOST_OF_THE_IRON: f32 = 0.8;
/// Cells of path from the start within which nothing is put.
const NEAR_START: u16 = 14;
/// One of so many crystals, or clumps of mushrooms, is behind rock.
const BURIED: u8 = 3;
const CLUMP: u8 = 3;
/// Crystals beyond those needed, so that the last need not be hunted for ever.
const SPARE_CRYSTALS: u8 = 3;

/// Hands out the places of a stage.
pub(super) struct Placer {
    /// The middles of the rooms that are still empty, far-apart ones first.
    pub rooms: std::vec::IntoIter<Vec2>,
    pub dice: Dice,
}

impl Placer {
    fn room(&mut self, stage: &Stage) -> Vec2 {
        let rails = &stage.map.rails;
        let off_the_rails =
            |at: &Vec2| rails.iter().all(|&rail| centre_of(rail).distance(*at) > 2.0);
        self.rooms.find(off_the_rails).unwrap_or_else(|| self.floor(stage, |_, _| true))
    }

    /// Any floor away from the start that suits, or any at all if none does.
    fn floor(&mut self, stage: &Stage, suits: fn(&Map, Cell) -> bool) -> Vec2 {
        let far =
            stage.flow.ring(NEAR_START..=u16::MAX).iter().map(|&index| stage.flow.cell(index));
        let far: Vec<Cell> = far.collect();
        let mut suitable = far.clone();
        suitable.retain(|&cell| suits(&stage.map, cell));
        let cell = self.dice.pick(&suitable).or_else(|| self.dice.pick(&far));
        cell.map_or(stage.map.start, centre_of)
    }

    /// A corner, or for each [`BURIED`]th thing a pocket in the rock.
    pub(super) fn nook(&mut self, stage: &mut Stage, turn: u8) -> Vec2 {
        let pocket = turn.is_multiple_of(BURIED).then(|| stage.map.hollow_pocket(&mut self.dice));
        pocket.flatten().unwrap_or_else(|| self.floor(stage, Map::is_corner))
    }
}

impl Expedition {
    pub(super) fn furnish(
        &mut self,
        objective: Objective,
        secondary: Secondary,
        placer: &mut Placer,
    ) {
        self.stage.objective = Goal::of(objective, self.place_objective(objective, placer));
        self.stage.secondary = Goal::of(secondary, self.place_secondary(secondary, placer));
        let map = &self.data.tuning.map;
        let shrines = f32::from(placer.dice.count(map.shrines)) * self.twisted(Twist::Shrines);
        for (kind, count) in [
            (SiteKind::Belfry, self.biome().count(Feature::Belfry)),
            (SiteKind::Shrine, shrines as u8),
            (SiteKind::CursedChest, map.cursed_chests),
        ] {
            self.place_in_rooms(kind, count, placer);
        }
        self.place_relic_chests(self.twist(Twist::RelicChests) as u8, placer);
        for (kind, feature, suits) in [
            (SiteKind::Spikes, Feature::Spikes, Map::is_corridor as fn(&Map, Cell) -> bool),
            (SiteKind::Armour, Feature::Armours, Map::is_corner),
        ] {
            for _ in 0..self.biome().count(feature) {
                let at = placer.floor(&self.stage, suits);
                if self.stage.sites.iter().all(|site| site.at.distance(at) > site.reach.min(3.0)) {
                    self.place_site(kind, at);
                }
            }
        }
    }

    fn place_in_rooms(&mut self, kind: SiteKind, count: u8, placer: &mut Placer) -> u16 {
        for _ in 0..count {
            self.place_site(kind, placer.room(&self.stage));
        }
        count.into()
    }

    /// Returns what it takes to complete it.
    fn place_objective(&mut self, objective: Objective, placer: &mut Placer) -> u16 {
        let data = self.data.clone();
        let goals = &data.tuning.objectives;
        match objective {
            Objective::Mining => ((self.count_tiles(Tile::Iron) as f32 * MOST_OF_THE_IRON) as u16)
                .min(goals.veins.into()),
            Objective::Prisoners => {
                self.place_in_rooms(SiteKind::Prisoner, goals.prisoners, placer)
            }
            Objective::Exorcism => {
                self.place_in_rooms(SiteKind::HauntedBell, goals.haunted_bells, placer)
            }
            Objective::Custodians => self.place_in_rooms(
                SiteKind::Sepulchre,
                data.tuning.bar.sepulchres.len() as u8,
                placer,
            ),
            Objective::Defence => self.place_in_rooms(SiteKind::Bell, 1, placer) * PERCENT,
            Objective::Brood => self.place_eggs(placer),
            Objective::Reliquary => self.place_in_rooms(SiteKind::Reliquary, 1, placer) * PERCENT,
            Objective::Escort => {
                self.place_site(SiteKind::Cart, centre_of(self.stage.map.rails[0]));
                PERCENT
            }
            Objective::Altars => {
                for _ in 0..goals.altars {
                    self.spawn(self.biome().altar.id(), Rank::Altar, placer.room(&self.stage));
                }
                goals.altars.into()
            }
            Objective::Hunt => {
                let lair = placer.room(&self.stage);
                if let Some(quarry) = self.spawn(self.biome().elite.id(), Rank::Marked, lair) {
                    // It gives the players longer to find it the first time.
                    (quarry.drive.lurking, quarry.drive.rest) = (true, goals.hunt_patience * 2.0);
                }
                PERCENT
            }
            Objective::Harvest => {
                self.place_in_rooms(SiteKind::Chalice, 1, placer);
                for turn in 0..goals.crystals.saturating_add(SPARE_CRYSTALS) {
                    let at = placer.nook(&mut self.stage, turn);
                    self.place_site(SiteKind::Crystal, at);
                }
                goals.crystals.into()
            }
        }
    }

    fn place_secondary(&mut self, secondary: Secondary, placer: &mut Placer) -> u16 {
        let data = self.data.clone();
        let goals = &data.tuning.secondaries;
        match secondary {
            Secondary::Eggs => self.count_tiles(Tile::Egg) as u16,
            Secondary::Flasks => self.strew(Loot::Flask, goals.flasks, placer),
            Secondary::Roses => self.strew(Loot::Rose, goals.roses, placer),
            Secondary::Mercury => self.strew(Loot::Mercury, goals.mercury, placer),
            Secondary::RelicChests => self.place_relic_chests(goals.relic_chests, placer),
            Secondary::Feathers => goals.feathers.into(),
            Secondary::SilverBells => {
                let hidden =
                    (0..goals.silver_bells).map(|_| placer.floor(&self.stage, |_, _| true));
                self.stage.director.hidden_bells = hidden.collect();
                goals.silver_bells.into()
            }
            Secondary::Mushrooms => {
                for turn in 0..goals.mushroom_clumps {
                    let at = placer.nook(&mut self.stage, turn);
                    for way in weapons::all_round(placer.dice.way(), CLUMP) {
                        self.drop_loot(Loot::Mushroom, 1.0, at + way * 0.28);
                    }
                }
                u16::from(goals.mushroom_clumps) * u16::from(CLUMP)
            }
        }
    }

    fn place_relic_chests(&mut self, count: u8, placer: &mut Placer) -> u16 {
        self.strew(Loot::Key, count, placer);
        self.place_in_rooms(SiteKind::RelicChest, count, placer)
    }

    fn strew(&mut self, loot: Loot, count: u8, placer: &mut Placer) -> u16 {
        for _ in 0..count {
            self.drop_loot(loot, 1.0, placer.floor(&self.stage, |_, _| true));
        }
        count.into()
    }

    fn count_tiles(&self, tile: Tile) -> usize {
        self.stage.map.tiles.iter().filter(|&&other| other == tile).count()
    }
}
