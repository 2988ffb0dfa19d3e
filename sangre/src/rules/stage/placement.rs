//! Puts the goals, shrines, chests and traps on a new stage.

use glam::Vec2;

use super::{
    generate::{self, Find},
    objectives, sites,
};
use crate::{
    data::{Data, Feature, Loot, PlacementTuning, Prize},
    math::{Cell, Rng, all_round, cell_of, cells_within, centre_of},
    rules::{World, enemies::spawn, loot::drops, modes::brood, pressure},
    state::{Map, Objective, Players, Rank, RuleSet, Secondary, SiteKind, Stage, Tile},
};

/// How many places are tried for the one with most floor around it.
const ROOMY_TRIES: usize = 24;

/// Hands out the places of a stage. It has the map's generator, so play cannot change them.
pub struct Placer {
    /// The middles of the rooms that are still empty, far-apart ones first.
    rooms: std::vec::IntoIter<Vec2>,
    finds: Vec<(Vec2, Find)>,
    rng: Rng,
}

impl Placer {
    pub fn new(rooms: Vec<Vec2>, finds: Vec<(Vec2, Find)>, rng: Rng) -> Self {
        Self { rooms: rooms.into_iter(), finds, rng }
    }

    fn room(&mut self, stage: &Stage, tuning: &PlacementTuning) -> Vec2 {
        let off_the_rails =
            |at: &Vec2| stage.map.rails.iter().all(|&rail| centre_of(rail).distance(*at) > 2.0);
        self.rooms.find(off_the_rails).unwrap_or_else(|| self.floor(stage, tuning, |_, _| true))
    }

    /// Like [`Self::room`], but never one that is sealed in the rock.
    fn open_room(&mut self, stage: &Stage, tuning: &PlacementTuning) -> Vec2 {
        let mut rooms = self.rooms.as_slice().to_vec();
        let open = rooms.iter().position(|&room| stage.flow.distance(cell_of(room)).is_some());
        let room = open.map(|place| rooms.remove(place));
        self.rooms = rooms.into_iter();
        room.unwrap_or_else(|| self.floor(stage, tuning, |_, _| true))
    }

    /// Any floor away from the start that suits, or any at all if none does.
    fn floor(
        &mut self,
        stage: &Stage,
        tuning: &PlacementTuning,
        suits: fn(&Map, Cell) -> bool,
    ) -> Vec2 {
        let far = stage.flow.ring(tuning.near_start.into()..=u16::MAX);
        let far: Vec<Cell> = far.iter().map(|&index| stage.flow.cell(index)).collect();
        let suitable: Vec<Cell> =
            far.iter().copied().filter(|&cell| suits(&stage.map, cell)).collect();
        let cell = self.rng.pick(&suitable).or_else(|| self.rng.pick(&far));
        cell.map_or(stage.map.start, centre_of)
    }

    /// A corner, or on some turns a pocket in the rock.
    pub fn hiding_place(&mut self, stage: &mut Stage, turn: u8, tuning: &PlacementTuning) -> Vec2 {
        let pocket = turn
            .is_multiple_of(tuning.buried_every)
            .then(|| generate::hollow_pocket(&mut stage.map, &mut self.rng));
        pocket.flatten().unwrap_or_else(|| self.floor(stage, tuning, Map::is_corner))
    }

    /// Puts a site in each of so many rooms, and returns the count.
    fn in_rooms(&mut self, stage: &mut Stage, kind: SiteKind, count: u8, data: &Data) -> u16 {
        for _ in 0..count {
            sites::place(stage, kind, self.room(stage, &data.mechanics.placement), data);
        }
        count.into()
    }

    /// Puts loot here and there on the floor, and returns the count.
    fn scatter(&mut self, stage: &mut Stage, loot: Loot, count: u8, data: &Data) -> u16 {
        for _ in 0..count {
            drops::place(
                stage,
                loot,
                1.0,
                self.floor(stage, &data.mechanics.placement, |_, _| true),
            );
        }
        count.into()
    }

    fn relic_chests(&mut self, stage: &mut Stage, count: u8, data: &Data) -> u16 {
        self.scatter(stage, Loot::Key, count, data);
        self.in_rooms(stage, SiteKind::RelicChest, count, data)
    }
}

pub fn place_all(world: &mut World, placer: &mut Placer) {
    place_finds(world.stage, placer, world.data, world.rules);
    world.stage.objective.needed = place_objective(world, placer);
    // The objective may have built walls.
    world.stage.update_flow(world.players);
    world.stage.secondary.needed = place_secondary(world.stage, placer, world.data);
    place_features(world.stage, placer, world.data, world.rules);
}

/// What the set pieces hold.
fn place_finds(stage: &mut Stage, placer: &Placer, data: &Data, rules: &RuleSet) {
    let tuning = &data.mechanics.placement;
    for &(at, find) in &placer.finds {
        match find {
            Find::Spikes => _ = sites::place(stage, SiteKind::Spikes, at, data),
            Find::Armour => _ = sites::place(stage, SiteKind::Armour, at, data),
            Find::Prize(Prize::Chest) => _ = drops::place(stage, Loot::Chest, 1.0, at),
            Find::Prize(Prize::Equipment) => _ = drops::place(stage, Loot::Equipment, 1.0, at),
            Find::Prize(Prize::Gold) => _ = drops::place(stage, Loot::Gold, tuning.hoard_gold, at),
            Find::Prize(Prize::Food) if rules.no_healing || rules.food <= 0.0 => {}
            Find::Prize(Prize::Food) => _ = drops::place(stage, Loot::Food, 1.0, at),
            Find::Prize(Prize::Souls) => {
                let worth = tuning.hoard_souls * pressure::soul_worth(data, rules);
                drops::soul(stage, worth, at, data, rules);
            }
        }
    }
}

/// Returns what it takes to complete it.
fn place_objective(world: &mut World, placer: &mut Placer) -> u16 {
    let (data, biome, stage) = (world.data, world.biome(), &mut *world.stage);
    let (goals, tuning) = (&data.tuning.objectives, &data.mechanics.placement);
    match stage.objective.kind {
        Objective::Mining => ((stage.map.count(Tile::Iron) as f32 * tuning.iron_share) as u16)
            .min(goals.veins.into()),
        Objective::Prisoners => {
            for turn in 0..goals.prisoners {
                let at = placer.room(stage, tuning);
                let is_clear = stage.sites.iter().all(|site| site.at.distance(at) > 4.0)
                    && stage.pickups.iter().all(|pickup| pickup.at.distance(at) > 4.0)
                    && stage.map.start.distance(at) > 6.0;
                if is_clear && turn.is_multiple_of(tuning.walled_every) {
                    generate::wall_up(&mut stage.map, at);
                }
                sites::place(stage, SiteKind::Prisoner, at, data);
            }
            goals.prisoners.into()
        }
        Objective::Exorcism => {
            placer.in_rooms(stage, SiteKind::HauntedBell, goals.haunted_bells, data)
        }
        Objective::Custodians => placer.in_rooms(
            stage,
            SiteKind::Sepulchre,
            data.tuning.bar.sepulchres.len() as u8,
            data,
        ),
        Objective::Defence => placer.in_rooms(stage, SiteKind::Bell, 1, data) * objectives::PERCENT,
        Objective::Reliquary => {
            placer.in_rooms(stage, SiteKind::Reliquary, 1, data) * objectives::PERCENT
        }
        Objective::Brood => {
            brood::place_eggs(stage, placer, world.players.len(), data, world.rules)
        }
        Objective::Escort => {
            sites::place(stage, SiteKind::Cart, centre_of(stage.map.rails[0]), data);
            objectives::PERCENT
        }
        Objective::Altars => {
            for _ in 0..goals.altars {
                let at = placer.room(world.stage, tuning);
                spawn::enemy(world, biome.altar.id(), Rank::Altar, at);
            }
            goals.altars.into()
        }
        Objective::Hunt => {
            let lair = placer.open_room(stage, tuning);
            if let Some(quarry) = spawn::enemy(world, biome.elite.id(), Rank::Marked, lair) {
                // It gives the players longer to find it the first time.
                (quarry.ai.lurking, quarry.ai.rest) = (true, goals.hunt_patience * 2.0);
            }
            objectives::PERCENT
        }
        Objective::Harvest => {
            placer.in_rooms(stage, SiteKind::Chalice, 1, data);
            for turn in 0..goals.crystals.saturating_add(tuning.spare_crystals) {
                let at = placer.hiding_place(stage, turn, tuning);
                sites::place(stage, SiteKind::Crystal, at, data);
            }
            goals.crystals.into()
        }
    }
}

/// Returns what it takes to complete it.
fn place_secondary(stage: &mut Stage, placer: &mut Placer, data: &Data) -> u16 {
    let (goals, tuning) = (&data.tuning.secondaries, &data.mechanics.placement);
    match stage.secondary.kind {
        Secondary::Eggs => stage.map.count(Tile::Egg) as u16,
        Secondary::Flasks => placer.scatter(stage, Loot::Flask, goals.flasks, data),
        Secondary::Roses => placer.scatter(stage, Loot::Rose, goals.roses, data),
        Secondary::Mercury => placer.scatter(stage, Loot::Mercury, goals.mercury, data),
        Secondary::RelicChests => placer.relic_chests(stage, goals.relic_chests, data),
        Secondary::Feathers => goals.feathers.into(),
        Secondary::SilverBells => {
            let hidden = (0..goals.silver_bells).map(|_| placer.floor(stage, tuning, |_, _| true));
            stage.director.hidden_bells = hidden.collect();
            goals.silver_bells.into()
        }
        Secondary::Mushrooms => {
            for turn in 0..goals.mushroom_clumps {
                let at = placer.hiding_place(stage, turn, tuning);
                for way in all_round(placer.rng.way(), tuning.mushrooms_in_a_clump) {
                    drops::place(stage, Loot::Mushroom, 1.0, at + way * 0.28);
                }
            }
            u16::from(goals.mushroom_clumps) * u16::from(tuning.mushrooms_in_a_clump)
        }
    }
}

/// Shrines, chests, and the biome's own sites.
fn place_features(stage: &mut Stage, placer: &mut Placer, data: &Data, rules: &RuleSet) {
    let (biome, tuning) = (&data.biomes[stage.biome], &data.tuning.map);
    let shrines = f32::from(placer.rng.count(tuning.shrines)) * rules.shrines;
    placer.in_rooms(stage, SiteKind::Belfry, biome.count(Feature::Belfry), data);
    placer.in_rooms(stage, SiteKind::Shrine, shrines as u8, data);
    placer.in_rooms(stage, SiteKind::CursedChest, tuning.cursed_chests, data);
    placer.relic_chests(stage, rules.extra_relic_chests, data);
    for (kind, feature, suits) in [
        (SiteKind::Spikes, Feature::Spikes, Map::is_corridor as fn(&Map, Cell) -> bool),
        (SiteKind::Armour, Feature::Armours, Map::is_corner),
    ] {
        for _ in 0..biome.count(feature) {
            let at = placer.floor(stage, &data.mechanics.placement, suits);
            if stage.sites.iter().all(|site| site.at.distance(at) > site.reach.min(3.0)) {
                sites::place(stage, kind, at, data);
            }
        }
    }
}

/// A place at so many cells of path from the players, with much floor within `radius`.
pub fn roomiest_floor(
    stage: &mut Stage,
    players: &Players,
    rng: &mut Rng,
    path: (u8, u8),
    radius: f32,
) -> Vec2 {
    stage.update_flow(players);
    let tries: [Vec2; ROOMY_TRIES] =
        std::array::from_fn(|_| spawn::floor_at_path(stage, rng, path));
    let map = &stage.map;
    let floor =
        |at: &Vec2| cells_within(map.side, *at, radius).filter(|&cell| map.is_open(cell)).count();
    tries.into_iter().max_by_key(floor).unwrap_or(map.start)
}
