use std::collections::VecDeque;

use proptest::{prop_assert, prop_assert_eq, proptest, sample::select};

use super::{DATA, cases, game};
use crate::{
    data::Place,
    math::{Cell, SIDES, cell_of},
    state::{Map, Objective, Site, SiteKind, Tile},
    testing::Scene,
};

/// Cells of path from the start, over the tiles that `passes`.
fn distances(map: &Map, passes: impl Fn(Cell) -> bool) -> impl Fn(glam::Vec2) -> Option<u32> {
    let mut found = vec![None; map.tiles.len()];
    let mut queue = VecDeque::from([(cell_of(map.start), 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        if let Some(index) = map.index(cell).filter(|&index| found[index].is_none() && passes(cell))
        {
            found[index] = Some(distance);
            queue.extend(SIDES.map(|side| (cell + side, distance + 1)));
        }
    }
    move |at| found[map.index(cell_of(at))?]
}

proptest! {
    #![proptest_config(cases(160))]

    #[test]
    fn every_map_is_enclosed_and_its_objectives_can_be_reached(
        seed: u64,
        biome in select(DATA.biomes.names()),
        objective in select(Objective::drawn().collect::<Vec<_>>()),
        stage in select(vec![1, 1, 1, 5]),
        players in 1..=4,
    ) {
        let sets = format!("biome={biome} objective={} stage={stage} players={players}", objective.key());
        let game = game(seed, &sets);
        let stage = &game.expedition().unwrap().stage;
        let map = &stage.map;
        prop_assert_eq!(map.side, 62 + 6 * players);
        for cell in map.cells() {
            let edge = cell.min_element() == 0 || cell.max_element() == map.side - 1;
            prop_assert_eq!(map.tile(cell) == Tile::Border, edge);
        }
        let count = |tile| map.tiles.iter().filter(|&&other| other == tile).count();
        prop_assert!([Tile::Soft, Tile::Hard, Tile::Iron, Tile::Gold, Tile::Blood].map(count).iter().all(|&count| count > 0));

        // Rubble on the rails is meant to be dug, and may close a passage until it is.
        let path = distances(map, |cell| map.is_open(cell) || map.rails.iter().any(|rail| rail.distance_squared(cell) <= 1));
        let behind_one_wall = |at| SIDES.iter().any(|side| path(at + side.as_vec2() * 2.0).is_some());
        // One pocket may lie behind another.
        let a_short_dig = |at: glam::Vec2| behind_one_wall(at) || SIDES.iter().any(|side| behind_one_wall(at + side.as_vec2() * 2.0));
        let buried = |site: &Site| site.kind == SiteKind::Crystal && a_short_dig(site.at);
        prop_assert!(stage.sites.iter().all(|site| path(site.at).is_some() || buried(site)));
        prop_assert!(stage.enemies.iter().all(|enemy| path(enemy.at).is_some()));
        prop_assert!(stage.pickups.iter().all(|pickup| path(pickup.at).is_some() || a_short_dig(pickup.at)));
        prop_assert!(map.rails.windows(2).all(|pair| pair[0].distance_squared(pair[1]) == 1));
        let there = match stage.objective.kind {
            Objective::Mining => count(Tile::Iron),
            Objective::Altars => stage.enemies.len(),
            Objective::Prisoners | Objective::Custodians | Objective::Exorcism | Objective::Harvest => stage.sites.len(),
            _ => usize::MAX,
        };
        prop_assert!((1..=there).contains(&stage.objective.needed.into()));
    }

    #[test]
    fn decoration_stands_where_its_kind_belongs(seed: u64, biome in select(DATA.biomes.names())) {
        let game = game(seed, &format!("biome={biome}"));
        let expedition = game.expedition().unwrap();
        let map = &expedition.stage.map;
        let is_wall = |cell| !map.is_open(cell) && map.tile(cell) != Tile::Prop;
        for prop in &map.props {
            let decor = &expedition.biome().decor[usize::from(prop.decor)];
            prop_assert_eq!(map.is_open(prop.cell), !decor.solid);
            let belongs = match decor.place {
                Place::Anywhere => prop.back == Cell::ZERO,
                Place::Flat => map.is_open(prop.cell),
                Place::NearWall => SIDES.iter().any(|&side| is_wall(prop.cell + side)),
                Place::ByWall => is_wall(prop.cell + prop.back),
            };
            prop_assert!(belongs, "{decor:?} at {}", prop.cell);
        }
    }

    #[test]
    fn the_bell_lands_10_to_20_cells_of_path_away(seed: u64, biome in select(DATA.biomes.names())) {
        let mut game = game(seed, &format!("biome={biome}"));
        game.stage_scene(Scene::Bell);
        let stage = &game.expedition().unwrap().stage;
        let path = distances(&stage.map, |cell| stage.map.is_open(cell))(stage.bell.as_ref().unwrap().at);
        prop_assert!(matches!(path, Some(10..=20)), "{path:?}");
    }
}

#[test]
fn a_map_is_fixed_by_its_seed_and_stage() {
    let tiles = |seed, sets| game(seed, sets).expedition().unwrap().stage.map.tiles.clone();
    assert_eq!(tiles(5, "class=monarca"), tiles(5, "class=campesino"));
    assert_ne!(tiles(5, ""), tiles(6, ""));
    assert_ne!(tiles(5, "stage=1"), tiles(5, "stage=2"));
}

#[test]
fn decoration_is_drawn_by_weight() {
    let games = [1, 2, 3, 4].map(|seed| game(seed, "biome=cementerio"));
    let count = |look: &str| {
        let expeditions = games.iter().map(|game| game.expedition().unwrap());
        let pieces = expeditions.flat_map(|it| {
            it.stage.map.props.iter().map(|prop| &it.biome().decor[usize::from(prop.decor)])
        });
        pieces.filter(|decor| decor.look == look).count()
    };
    // Their weights are 7, 2 and, by walls alone, 4.
    assert!(count("lapida") > 2 * count("calaveras") && count("mausoleo") > 0);
}
