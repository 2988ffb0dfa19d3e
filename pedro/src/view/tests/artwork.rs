//! A map's own art, painted in software and compared with what Tiled draws.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use egui::{Color32, ColorImage, FullOutput, ImageData, Mesh, RawInput, Shape, epaint::Vertex};
use glam::{Affine2, Mat2, Vec2, vec2};
use proptest::{
    collection::vec,
    prelude::any,
    proptest,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};

use super::{Rig, WIDE};
use crate::{
    level::Rect,
    map::{Map, MapError, MapFiles},
    meta::Progress,
    paint::{
        atlas::{self, Atlas},
        pen::{Pen, at},
    },
    rules::Input,
    view::{
        artwork::{self, Textures},
        scene::Scene,
    },
};

/// When the pictures of animated tiles were taken.
const MILLISECONDS: u32 = 750;

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/maps").join(path)
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

fn maps_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_map = |file: &PathBuf| file.extension().is_some_and(|it| it == "tmx" || it == "json");
    files_in(folder).into_iter().filter(is_map)
}

fn rig_of(path: &Path) -> Rig {
    Rig::new(None, Some(Map::open(path).unwrap().files), Progress::default())
}

/// A map of `tiled/` with its text changed.
fn changed(name: &str, change: impl FnOnce(String) -> String) -> Result<Map, MapError> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("art")).unwrap();
    for image in files_in(&fixture("tiled/art")) {
        fs::copy(&image, folder.path().join("art").join(image.file_name().unwrap())).unwrap();
    }
    let text = fs::read_to_string(fixture("tiled").join(name)).unwrap();
    fs::write(folder.path().join(name), change(text)).unwrap();
    Map::open(&folder.path().join(name))
}

fn edited(name: &str, changes: &[(&str, &str)]) -> Rig {
    let replace = |text: String, (from, to): &(&str, &str)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    };
    let map = changed(name, |text| changes.iter().fold(text, replace)).unwrap();
    Rig::new(None, Some(map.files), Progress::default())
}

impl Rig {
    /// The map's art alone, at its own size, with the camera moved from the middle by `pan` pixels.
    fn draw_artwork(&mut self, pan: Vec2) -> FullOutput {
        let ctx = self.ctx.clone();
        ctx.begin_pass(RawInput::default());
        let (atlas, level) = (Atlas::load(&ctx, &[], false), self.game.run().level.clone());
        let textures = Textures::load(&ctx, &level.scenery.artwork);
        let scale = level.scenery.artwork.cell / level.grid.cell_size();
        let sees = level.grid.bounds().shifted(pan / scale);
        let mut pen = Pen::new(&ctx, &atlas, 0);
        pen.page = at(-pan).stretched(scale.x, scale.y);
        self.with_frame(|_, game, frame| {
            let (run, openings, milliseconds) = (game.run(), Some(&BTreeMap::new()), MILLISECONDS);
            let scene = Scene { run, frame, sees, now: 0.0, milliseconds, lag: 0.0, openings };
            artwork::draw(&mut pen, &scene, &textures);
        });
        pen.finish();
        ctx.end_pass()
    }

    fn artwork(&mut self, pan: Vec2) -> ColorImage {
        let (output, level) = (self.draw_artwork(pan), &self.game.run().level);
        let size = level.grid.size().as_vec2() * level.scenery.artwork.cell;
        let size = size.to_array().map(|side| side as usize);
        let mut canvas = ColorImage::filled(size, Color32::TRANSPARENT);
        for shape in output.shapes {
            let Shape::Mesh(mesh) = shape.shape else { continue };
            let mut loaded = output.textures_delta.set.iter();
            let ImageData::Color(texture) =
                &loaded.find(|(id, _)| *id == mesh.texture_id).unwrap().1.image;
            assert!(texture.size.iter().all(|&side| side <= 2048));
            paint(&mut canvas, &mesh, texture);
        }
        canvas
    }
}

/// As a graphics card would, for a mesh of parallelograms with the nearest texel, repeating.
fn paint(canvas: &mut ColorImage, mesh: &Mesh, texture: &ColorImage) {
    for quad in mesh.vertices.chunks(4) {
        let from_square = |of: fn(&Vertex) -> egui::Pos2| {
            let [a, b, d] = [0, 1, 3].map(|corner| vec2(of(&quad[corner]).x, of(&quad[corner]).y));
            Affine2::from_mat2_translation(Mat2::from_cols(b - a, d - a), a)
        };
        let (to_square, to_uv) = (from_square(|it| it.pos).inverse(), from_square(|it| it.uv));
        let (width, [across, down]) = (canvas.width(), texture.size);
        for (index, pixel) in canvas.pixels.iter_mut().enumerate() {
            let centre = vec2((index % width) as f32, (index / width) as f32) + 0.5;
            let within = to_square.transform_point2(centre);
            if within.min_element() >= 0.0 && within.max_element() < 1.0 {
                let texel = to_uv.transform_point2(within).rem_euclid(Vec2::ONE)
                    * vec2(across as f32, down as f32);
                let texel = texture[(texel.x as usize % across, texel.y as usize % down)];
                *pixel = pixel.blend(texel * quad[0].color);
            }
        }
    }
}

/// The pixels that differ by more than rounding.
fn differences(ours: &ColorImage, theirs: &ColorImage) -> usize {
    assert_eq!(ours.size, theirs.size);
    let differ = |(a, b): &(&Color32, &Color32)| (0..4).any(|at| a[at].abs_diff(b[at]) > 4);
    ours.pixels.iter().zip(&theirs.pixels).filter(differ).count()
}

fn painted(picture: &ColorImage) -> usize {
    picture.pixels.iter().filter(|pixel| pixel.a() > 0).count()
}

#[test]
fn every_feature_draws_as_tiled_draws_it_from_xml_and_from_json() {
    let (mut wrong, mut count) = (Vec::new(), 0);
    for map in maps_in(&fixture("tiled")) {
        let theirs = atlas::decode(&fs::read(map.with_extension("png")).unwrap()).unwrap();
        let differing = differences(&rig_of(&map).artwork(Vec2::ZERO), &theirs);
        // Along a slanting edge, two rasterizers may choose either pixel.
        let allowed = if map.file_stem().unwrap() == "rotation" { 40 } else { 0 };
        if differing > allowed {
            wrong.push((map.file_name().unwrap().to_owned(), differing));
        }
        count += 1;
    }
    assert_eq!((wrong, count), (vec![], 29));
}

#[test]
fn each_map_of_a_pair_draws_and_counts_as_its_control_does() {
    let mut count = 0;
    for folder in files_in(&fixture("pairs")) {
        let maps: Vec<_> = maps_in(&folder).collect();
        let (control, maps) = maps.split_first().unwrap();
        let mut control = rig_of(control);
        let picture = control.artwork(Vec2::ZERO);
        assert!(painted(&picture) > 200, "{folder:?}");
        for map in maps {
            let mut rig = rig_of(map);
            assert_eq!(differences(&rig.artwork(Vec2::ZERO), &picture), 0, "{map:?}");
            let [ours, theirs] = [&rig, &control].map(|rig| {
                let level = &rig.game.run().level;
                (level.pickups.clone(), level.enemies.clone(), level.scenery.scrawls.clone())
            });
            assert_eq!(ours, theirs, "{map:?}");
            count += 1;
        }
    }
    assert_eq!(count, 11);
}

#[test]
fn parallax_moves_a_layer_by_the_camera_s_distance_from_the_origin() {
    let (group, pan) = (r#"<group name="group" offsetx="7" offsety="20""#, vec2(32.0, 16.0));
    let mut slow = edited(
        "offsets.tmx",
        &[
            ("<map ", r#"<map parallaxoriginx="64" parallaxoriginy="60" "#),
            (group, &format!(r#"{group} parallaxx="0.75" parallaxy="1.5""#)),
        ],
    );
    // The camera is at (128, 80): a quarter of 64 to the right, and half of 20 up.
    let mut moved = edited("offsets.tmx", &[(group, r#"<group offsetx="23" offsety="10""#)]);
    assert_eq!(differences(&slow.artwork(pan), &moved.artwork(pan)), 0);
    assert_ne!(differences(&slow.artwork(Vec2::ZERO), &moved.artwork(Vec2::ZERO)), 0);
}

#[test]
fn a_large_tile_is_drawn_though_its_cell_is_out_of_view() {
    // The tower's cell is the first of row 3. It is 32 pixels wide and 48 tall.
    let picture = rig_of(&fixture("tiled/collection.tmx")).artwork(vec2(20.0, -90.0));
    assert_eq!(picture[(0, 126)], Color32::from_rgb(220, 40, 40));
}

#[test]
fn the_tiles_of_a_wall_in_the_first_game_s_convention_go_when_it_breaks() {
    let mut rig = rig_of(&fixture("later-original/map.tmx"));
    let tiles = |rig: &mut Rig| {
        let is_art = |mesh: &Mesh| mesh.texture_id == egui::TextureId::Managed(2);
        let wall = Rect { min: vec2(20.0, 5.0) / 3.0, max: vec2(22.0, 13.0) / 3.0 }.grown(-0.01);
        let screen = Rect { min: Vec2::ZERO, max: WIDE };
        let page = rig.with_frame(|view, game, frame| view.camera(game.run(), frame, screen)).page;
        let wall = Rect { min: page.of(wall.min), max: page.of(wall.max) };
        let centre = |quad: &[Vertex]| {
            vec2(quad[0].pos.x + quad[2].pos.x, quad[0].pos.y + quad[2].pos.y) / 2.0
        };
        let count = |shape: &Shape| match shape {
            Shape::Mesh(mesh) if is_art(mesh) => {
                mesh.vertices.chunks(4).filter(|quad| wall.contains(centre(quad))).count()
            }
            _ => 0,
        };
        rig.draw(WIDE).0.iter().map(count).sum::<usize>()
    };
    assert_eq!(tiles(&mut rig), 16);
    for tick in 0..120 {
        rig.step(&Input { run: (tick < 60).into(), attack: tick % 10 == 0, ..Input::default() });
    }
    assert_eq!((rig.game.stats().walls_broken, tiles(&mut rig)), (1, 0));
}

#[test]
fn a_map_s_warnings_are_shown_in_the_player_s_language_for_a_while() {
    let text = r#"<map orientation="orthogonal" width="9" height="9" tilewidth="1" tileheight="1">
        <objectgroup><object type="start" x="5" y="5"/></objectgroup></map>"#;
    let mut rig = Rig::new(None, Some(MapFiles::single("a.tmx", text)), Progress::default());
    let is_shown = |rig: &mut Rig| {
        let says = |it: &Shape| matches!(it, Shape::Text(it) if it.galley.text().contains("no hay salida"));
        rig.draw(WIDE).0.iter().any(says)
    };
    assert!(is_shown(&mut rig));
    (0..601).for_each(|_| _ = rig.step(&Input::default()));
    assert!(!is_shown(&mut rig));
}

proptest! {
    #![proptest_config(Config {
        cases: 64,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_map_with_wild_numbers_is_refused_or_drawn_in_a_bounded_number_of_quads(
        name in select(&["animation", "collection", "image-layers", "offsets", "rotation", "spacing"]),
        edits in vec((any::<Index>(), select(&["0", "1", "4294967295", "2000000000", "-1e30", "NaN"])), 1..4),
    ) {
        let mangle = |text: String| {
            let mut parts: Vec<&str> = text.split('"').collect();
            let numbers: Vec<_> = (0..parts.len()).filter(|&at| parts[at].parse::<f32>().is_ok()).collect();
            edits.iter().for_each(|(place, value)| parts[*place.get(&numbers)] = value);
            parts.join("\"")
        };
        let map = changed(&format!("{name}.tmx"), mangle).ok();
        if let Some(map) = map.filter(|map| map.report.errors.is_empty()) {
            let output = Rig::new(None, Some(map.files), Progress::default()).draw_artwork(Vec2::ZERO);
            let count = |shape: &Shape| if let Shape::Mesh(mesh) = shape { mesh.vertices.len() } else { 0 };
            assert!(output.shapes.iter().map(|it| count(&it.shape)).sum::<usize>() <= 1_000_000);
        }
    }
}
