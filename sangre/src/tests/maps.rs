use std::collections::VecDeque;

use proptest::{prop_assert, prop_assert_eq, proptest, sample::select};

use super::{DATA, cases, game};
use crate::{
    data::{Loot, Place},
    math::{Cell, SIDES, cell_of, centre_of},
    state::{Map, Objective, Rank, SiteKind, Tile},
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
        // What cannot be walked to stands on floor, and nothing but the border resists the pick.
        let in_a_mine = biome == "minas";
        let may_be_sealed = |kind| matches!(kind, SiteKind::Crystal | SiteKind::Prisoner | SiteKind::Spikes | SiteKind::Armour);
        for site in &stage.sites {
            prop_assert!(map.is_open(cell_of(site.at)), "{site:?}");
            prop_assert!(path(site.at).is_some() || in_a_mine || may_be_sealed(site.kind), "{site:?}");
        }
        for enemy in &stage.enemies {
            prop_assert!(path(enemy.at).is_some() || (in_a_mine && enemy.rank == Rank::Altar));
        }
        prop_assert!(stage.pickups.iter().all(|pickup| map.is_open(cell_of(pickup.at))));
        let floor = || map.cells().filter(|&cell| map.is_open(cell));
        let walkable = floor().filter(|&cell| path(centre_of(cell)).is_some()).count();
        prop_assert!(walkable * 100 >= floor().count() * if in_a_mine { 45 } else { 93 }, "{walkable}");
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
    fn every_map_has_a_chest_to_dig_to_and_its_biomes_landmark(seed: u64, biome in 0..5_usize) {
        let landmark = ["angel", "pila_de_craneos", "torno", "altar_mayor", "trono"][biome];
        let game = game(seed, &format!("biome={} objective=caceria", DATA.biomes.rows()[biome].id));
        let expedition = game.expedition().unwrap();
        let (map, mut pickups) = (&expedition.stage.map, expedition.stage.pickups.iter());
        let path = distances(map, |cell| map.is_open(cell));
        prop_assert!(pickups.any(|it| it.loot == Loot::Chest && path(it.at).is_none()));
        let (decor, _) = expedition.biome().decor_named(landmark).unwrap();
        prop_assert!(map.props.iter().any(|prop| prop.decor == decor));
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

/// The percentage of a map that is floor, that of the floor which is far from any rock, and the
/// longest straight run of such floor.
fn shape(seed: u64, biome: &str) -> (usize, usize, usize) {
    let game = game(seed, &format!("biome={biome} objective=caceria"));
    let map = &game.expedition().unwrap().stage.map;
    let is_floor = |cell| map.is_open(cell) || map.tile(cell) == Tile::Prop;
    let is_wide = |cell: Cell| (-2..=2).all(|y| (-2..=2).all(|x| is_floor(cell + Cell::new(x, y))));
    let (floor, wide) =
        (map.cells().filter(|&it| is_floor(it)), map.cells().filter(|&it| is_wide(it)));
    let (floor, wide) = (floor.count(), wide.count());
    let run = |from: Cell, way: Cell| (0..).take_while(|&step| is_wide(from + way * step)).count();
    let longest = map.cells().map(|cell| run(cell, Cell::X).max(run(cell, Cell::Y))).max();
    (100 * floor / map.tiles.len(), 100 * wide / floor, longest.unwrap())
}

#[test]
fn each_biome_has_a_shape_of_its_own() {
    for seed in 1..=6 {
        let shapes =
            ["cementerio", "catacumbas", "minas", "abadia", "castillo"].map(|it| shape(seed, it));
        let [fields, galleries, mine, abbey, castle] = shapes;
        let holds = [
            matches!(fields, (65.., 35.., _)),
            matches!(galleries, (35..65, ..20, _)),
            matches!(mine, (..35, _, _)),
            matches!(abbey, (45..65, _, 30..)),
            matches!(castle, (35..65, 20.., ..30)),
        ];
        assert_eq!(holds, [true; 5], "{shapes:?}");
    }
}
