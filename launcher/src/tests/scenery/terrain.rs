//! Tiles, walls, rails and scattered detail.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, Vec3Swizzles};
use sangre::{Data, Input, Stick, centre_of};
use serde::Deserialize;
use shared::{data::DataFiles, settings::Quality};

use super::{Screen, on_floor};

#[derive(Deserialize)]
struct Looks {
    biomes: BTreeMap<String, Biome>,
}

#[derive(Deserialize)]
struct Biome {
    tiles: Vec<Piece>,
    soft: Wall,
    hard: Wall,
    border: Wall,
    detail: Detail,
}

#[derive(Deserialize)]
struct Wall {
    blocks: Vec<Piece>,
}

#[derive(Deserialize)]
struct Piece {
    model: String,
    #[serde(default)]
    weight: f32,
}

#[derive(Deserialize)]
struct Detail {
    floor: Vec<(String, f32)>,
    foot: Vec<(String, f32)>,
    hanging: Vec<(String, f32)>,
}

fn biomes() -> BTreeMap<String, Biome> {
    ron::from_str::<Looks>(include_str!("../../../../sangre/assets/looks.ron")).unwrap().biomes
}

fn triangles(model: &str) -> usize {
    let file = format!("{}/../sangre/assets/models/{model}.mesh", env!("CARGO_MANIFEST_DIR"));
    shared::model::Model::read(&std::fs::read(file).unwrap()).unwrap().at_rest().triangles.len()
}

#[test]
fn each_biome_has_five_tiles_six_blocks_and_a_dozen_details() {
    assert_eq!(biomes().len(), 5);
    for (name, Biome { tiles, soft, hard, border, detail }) in biomes() {
        let lists = [detail.floor, detail.foot, detail.hanging];
        assert!(lists.iter().all(|list| !list.is_empty()), "{name}");
        let kinds: BTreeSet<_> = lists.iter().flatten().map(|(model, _)| model).collect();
        assert!((12..=13).contains(&kinds.len()), "{name}");
        let counts = [tiles, soft.blocks, hard.blocks, border.blocks].map(|list| list.len());
        assert_eq!(counts, [5, 3, 2, 1], "{name}");
    }
}

#[test]
fn tiles_walls_and_decoration_keep_to_their_triangles() {
    for Biome { tiles, soft, hard, border, .. } in biomes().into_values() {
        assert!(tiles.iter().all(|tile| triangles(&tile.model) <= 2600));
        // A block has up to four sides.
        for block in [soft, hard, border].into_iter().flat_map(|wall| wall.blocks) {
            assert!(triangles(&block.model) * 4 <= 2500, "{}", block.model);
        }
    }
    let data = Data::load(&DataFiles::new(sangre::DATA)).unwrap();
    for decor in data.biomes.rows().iter().flat_map(|biome| &biome.decor) {
        assert!(triangles(&decor.look) <= 6500, "{}", decor.look);
    }
}

#[test]
fn the_floor_is_laid_in_tiles_of_two_metres_by_weight() {
    for name in ["cementerio", "castillo"] {
        // Only the tiles in view are laid, and one view holds too few to tell their shares.
        let view = |stage| Screen::playing(Quality::Medium, &[("biome", name), ("stage", stage)]);
        let vertices: Vec<_> =
            ["1", "2", "3", "4"].into_iter().flat_map(|it| view(it).vertices("Floor")).collect();
        let mut shares = [0.0; 5];
        for quad in vertices.chunks(4) {
            assert_eq!((quad[3].at - quad[0].at).xz(), Vec2::splat(2.0));
            // The atlas has three pictures to a row.
            let picture = (quad[0].extra.midpoint(quad[3].extra) * 3.0).floor();
            shares[(picture.y * 3.0 + picture.x) as usize] += 400.0 / vertices.len() as f32;
        }
        for (share, tile) in shares.into_iter().zip(&biomes()[name].tiles) {
            assert!((0.4..2.0).contains(&(share / tile.weight)), "{share} % of {}", tile.model);
        }
    }
}

#[test]
fn a_wall_is_a_metre_and_a_half_high() {
    let screen = Screen::playing(Quality::Low, &[("biome", "minas")]);
    let is_buried = |at: Vec2| {
        (-2..=2).all(|x| {
            (-2..=2).all(|y| !screen.map().is_open(at.as_ivec2() + glam::IVec2::new(x, y)))
        })
    };
    let tops =
        screen.vertices("Rock").into_iter().filter(|it| is_buried(it.at.xz()) && it.extra.w > 0.0);
    let heights: Vec<_> = tops.map(|vertex| vertex.at.y).collect();
    assert!(heights.iter().filter(|&&height| height == 1.5).count() * 10 > heights.len() * 9);
}

/// Counts the corners of rails that meet at a place.
fn steel_at(screen: &Screen) -> impl Fn(Vec2) -> usize + use<> {
    let tops = screen
        .vertices("Rock")
        .into_iter()
        .filter(|it| (it.at.y - 0.1).abs() < 0.002 && it.extra.y > 0.99);
    let tops: Vec<_> = tops.map(|vertex| vertex.at.xz()).collect();
    move |at| tops.iter().filter(|top| top.distance(at) < 0.08).count()
}

#[test]
fn rails_join_from_piece_to_piece_round_every_bend() {
    let screen = Screen::playing(Quality::Low, &[("objective", "escolta")]);
    let (steel, track) = (steel_at(&screen), &screen.map().rails);
    let in_view = track.windows(2).take_while(|pair| {
        centre_of(pair[1]).distance(screen.hero(0)) < 10.5 && screen.map().is_open(pair[1])
    });
    let mut ways = BTreeSet::new();
    for pair in in_view {
        let (joint, way) = (centre_of(pair[0]).midpoint(centre_of(pair[1])), pair[1] - pair[0]);
        let ends = [-0.3, 0.3].map(|side| steel(joint + way.as_vec2().perp() * side));
        assert!(ends.iter().all(|&corners| corners >= 4), "{ends:?} at {joint}");
        ways.insert(way.to_array());
    }
    assert!(ways.len() > 1);
}

#[test]
fn only_the_mines_have_disused_tracks() {
    let rails = |biome| {
        let screen = Screen::playing(Quality::Low, &[("biome", biome), ("objective", "altares")]);
        let steel = steel_at(&screen);
        let is_joint = |at: Vec2, across: Vec2| steel(at + across) >= 4 && steel(at - across) >= 4;
        let joints = screen.map().cells().map(centre_of).filter(|&at| {
            is_joint(at + Vec2::X * 0.5, Vec2::Y * 0.3)
                || is_joint(at + Vec2::Y * 0.5, Vec2::X * 0.3)
        });
        joints.count()
    };
    assert_eq!([rails("minas") > 0, rails("cementerio") > 0], [true, false]);
}

#[test]
fn detail_keeps_off_decoration_and_rails() {
    let sets = [("objective", "escolta")];
    let [medium, high] = [Quality::Medium, Quality::High].map(|it| Screen::playing(it, &sets));
    let detail: Vec<_> =
        high.rock_within(20.0).difference(&medium.rock_within(20.0)).map(on_floor).collect();
    assert!(detail.len() > 2000);
    let map = high.map();
    for cell in map.props.iter().map(|prop| prop.cell).chain(map.rails.iter().copied()) {
        assert!(detail.iter().all(|at| at.distance(centre_of(cell)) > 0.25), "on {cell}");
    }
}

#[test]
fn dug_rock_and_its_detail_are_as_a_fresh_view_has_them() {
    let mut screen = Screen::playing(Quality::High, &[("objective", "altares")]);
    let mut north = Input::default();
    north.0[0].stick = Stick::new(Vec2::new(0.4, -0.9));
    while screen.game.expedition().unwrap().players[0].tally.walls == 0 {
        assert!(screen.game.expedition().unwrap().stage.seconds() < 12.0);
        screen.play(&north, 0.25);
    }
    let dug = screen.rock_within(5.0);
    assert_eq!(dug, Screen::of(screen.game, Quality::High, None).rock_within(5.0));
}
