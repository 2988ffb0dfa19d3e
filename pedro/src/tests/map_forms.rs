//! One small map in every form that Tiled saves, and in the original game's convention.

use std::{fs, io::Write, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write};
use glam::{uvec2, vec2, vec3};
use serde_json::json;
use shared::{
    host::Skill,
    locale::{Lang, Texts},
};

use super::wards::{game_of, in_crate, let_play};
use crate::{
    data::EnemyKind,
    level::{Level, ZoneId, artwork::Art},
    map::{Map, MapFiles, Report, message::Messages},
};

const WIDTH: usize = 8;
const OBJECTS: &str = r#"<objectgroup name="things">
  <object id="1" type="start" x="48" y="96"><point/></object>
  <object id="2" type="enemy" x="176.123" y="80"><properties>
    <property name="kind" value="guard"/><property name="pace" type="float" value="2"/>
  </properties><point/></object>
  <object id="3" type="exit" x="192" y="32" width="32" height="64"/>
</objectgroup>"#;

/// Four rows, of which the first and the last are solid.
fn tiles() -> Vec<u32> {
    [1, 0, 0, 1].iter().flat_map(|&gid| [gid; WIDTH]).collect()
}

fn csv(tiles: &[u32]) -> String {
    tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn packed(tiles: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = tiles.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut out = Vec::new();
    match compression {
        "zlib" => write::ZlibEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => write::GzEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(
            &bytes[..],
            &mut out,
            ruzstd::encoding::CompressionLevel::Fastest,
        ),
        _ => out = bytes,
    }
    BASE64_STANDARD.encode(out)
}

pub fn tmx_with(data: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="8" height="4" tilewidth="32" tileheight="32" infinite="0">
<layer name="ground" width="8" height="4">{data}</layer>
{OBJECTS}
</map>"#
    )
}

pub fn plain() -> String {
    tmx_with(&format!(r#"<data encoding="csv">{}</data>"#, csv(&tiles())))
}

pub fn report(text: &str) -> Report {
    Map::of(&MapFiles::single("map", text)).unwrap().report
}

pub fn in_english(messages: &Messages) -> Vec<String> {
    messages.lines(usize::MAX, &Texts::new(&crate::LOCALES, Lang::En))
}

fn level(text: &str) -> Level {
    MapFiles::single("map", text).level().unwrap()
}

#[track_caller]
fn plays_the_same(text: &str) {
    assert_eq!(level(text), level(&plain()), "{text}");
}

#[test]
fn the_plain_form_holds_what_it_says() {
    let report = report(&plain());
    assert_eq!((report.tiles, report.objects, report.zones, report.enemies), (16, 3, 1, 1));
    let level = level(&plain());
    assert_eq!((level.start, level.enemies[0].kind), (vec2(1.5, 3.0), EnemyKind::Guard));
    assert_eq!(level.routes[0].points[1].position, vec3(3.5, 3.0, 0.0));
}

#[test]
fn every_encoding_of_tiles_plays_the_same() {
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&tiles(), compression);
        plays_the_same(&tmx_with(&format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n  {data}\n  </data>"
        )));
    }
    let old =
        |gid: &u32| if *gid == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{gid}"/>"#) };
    plays_the_same(&tmx_with(&format!(
        "<data>{}</data>",
        tiles().iter().map(old).collect::<String>()
    )));
    let flipped: Vec<_> = tiles().iter().map(|gid| gid * 0xe000_0001).collect();
    plays_the_same(&tmx_with(&format!(r#"<data encoding="csv">{}</data>"#, csv(&flipped))));
}

#[test]
fn json_plays_the_same_even_with_its_longer_decimals() {
    let objects = json!([
        { "id": 1, "type": "start", "x": 48, "y": 96, "width": 0, "height": 0, "point": true },
        { "id": 2, "type": "", "class": "enemy", "x": 176.123_004_9, "y": 80, "properties": [
            { "name": "kind", "type": "string", "value": "guard" },
            { "name": "pace", "type": "float", "value": 2 },
        ] },
        { "id": 3, "type": "exit", "x": 192, "y": 32, "width": 32, "height": 64 },
    ]);
    for (data, compression) in [(json!(tiles()), ""), (json!(packed(&tiles(), "zstd")), "zstd")] {
        let ground = json!({
            "type": "tilelayer", "name": "ground", "width": 8, "height": 4,
            "data": data, "compression": compression,
        });
        let map = json!({
            "orientation": "orthogonal", "width": 8, "height": 4, "tilewidth": 32, "tileheight": 32,
            "layers": [ground, { "type": "objectgroup", "name": "things", "objects": objects }],
        });
        plays_the_same(&map.to_string());
    }
}

#[test]
fn spelling_line_ends_groups_and_tile_size_do_not_matter() {
    let plain = plain();
    plays_the_same(&format!("\u{feff}{}", plain.replace('\n', "\r\n")));
    plays_the_same(&plain.replace("type=\"start\"", "class=\"START\"").replace("ground", "Ground"));
    plays_the_same(&plain.replace(r#""pace" type="float" value="2""#, r#""PACE" value=" 2.0 ""#));
    plays_the_same(
        &plain
            .replace("</properties>", r#"<property name="c" type="color" value=""/></properties>"#),
    );
    let nested = r#"<group offsetx="64"><group offsetx="-32"><objectgroup offsetx="-32""#;
    plays_the_same(
        &plain
            .replace("<objectgroup", nested)
            .replace("</objectgroup>", "</objectgroup></group></group>"),
    );
    let halved = [
        ("tileheight=\"32", "tileheight=\"16"),
        ("y=\"96", "y=\"48"),
        ("y=\"80", "y=\"40"),
        ("y=\"32", "y=\"16"),
        ("height=\"64", "height=\"32"),
    ];
    plays_the_same(&halved.iter().fold(plain, |text, (from, to)| text.replace(from, to)));
}

#[test]
fn an_infinite_map_plays_wherever_its_chunks_lie() {
    let chunk = |y: i32, rows: &[u32]| {
        format!(r#"<chunk x="-16" y="{y}" width="8" height="2">{}</chunk>"#, csv(rows))
    };
    let chunks = chunk(-2, &tiles()[..16]) + &chunk(0, &tiles()[16..]);
    let text = tmx_with(&format!(r#"<data encoding="csv">{chunks}</data>"#))
        .replace("infinite=\"0", "infinite=\"1")
        .replace("<objectgroup", r#"<objectgroup offsetx="-512" offsety="-64""#);
    let (infinite, finite) = (level(&text), level(&plain()));
    assert_eq!(infinite.start.x, finite.start.x);
    assert_eq!(
        infinite.doors[0].area.foot() - infinite.start,
        finite.doors[0].area.foot() - finite.start
    );
    assert_eq!(
        infinite.grid.bounds().max - infinite.start,
        finite.grid.bounds().max - finite.start
    );
}

pub fn write(folder: &Path, name: &str, text: &str) {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), text).unwrap();
}

#[test]
fn tilesets_templates_and_pictures_are_found_from_a_folder_with_accents_and_travel_along() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("mis mapas de añil");
    let tileset = r#"<tileset tilewidth="32" tileheight="32" columns="3"><image source="ink.png"/>
        <tile id="1" type="enemy"><properties><property name="kind" value="alien"/></properties></tile>
        </tileset>"#;
    write(&folder, "art/set.tsx", tileset);
    fs::copy(in_crate("assets/pictures/tiles.png"), folder.join("art/ink.png")).unwrap();
    let template = json!({
        "tileset": { "firstgid": 1, "source": "../art/set.tsx" },
        "object": { "gid": 2, "width": 32, "height": 32, "properties": [{ "name": "has_key", "value": true }] },
    });
    write(&folder, "kit/alien.tj", &template.to_string());
    let text =
        plain().replace("<layer", r#"<tileset firstgid="1" source="art/set.tsx"/><layer"#).replace(
            "</objectgroup>",
            r#"<object id="4" template="kit/alien.tj" x="96" y="96"/></objectgroup>"#,
        );
    write(&folder, "ward.tmx", &text);
    let files = Map::open(&folder.join("ward.tmx")).unwrap().files;
    assert_eq!(files.paths().len(), 4, "the tileset is named in two ways, and read once");
    drop(temporary);
    let level = files.level().unwrap();
    let alien = level.enemies[1];
    assert_eq!((alien.kind, alien.has_key, alien.position.x), (EnemyKind::Alien, true, 3.5));
    let artwork = &level.scenery.artwork;
    assert!(matches!(&artwork.layers[0].art, Art::Tiles { cells, .. } if cells.len() == 16));
    let region = artwork.tiles[0].frame_at(0);
    assert_eq!([region.corner, region.size], [uvec2(0, 0), uvec2(32, 32)]);
}

/// Two zones of 24 by 14 small tiles, a wall between them, and a reptilian in the second.
pub fn original() -> String {
    let ground = |columns: std::ops::Range<usize>| {
        let is_solid =
            |index: usize| columns.contains(&(index % 50)) && matches!(index / 50, 0 | 13);
        let tiles: Vec<u32> = (0..50 * 14).map(|index| is_solid(index).into()).collect();
        format!(
            r#"<layer name="ground" width="50" height="14"><data encoding="csv">{}</data></layer>"#,
            csv(&tiles)
        )
    };
    let point = |id: u32, x: u32, z: u32, next: u32| {
        format!(
            r#"<object id="{id}" x="{x}" y="9"><properties><property name="Z" value="{z}"/>
            <property name="next" type="object" value="{next}"/></properties></object>"#
        )
    };
    format!(
        r#"<map orientation="orthogonal" width="50" height="14" tilewidth="1" tileheight="1">
        <tileset firstgid="1"><image source="gone.png"/></tileset>
        <group name="zone1">{}<objectgroup><object id="1" x="3" y="3"/></objectgroup></group>
        <group name="zone2">{}<objectgroup><object id="2" x="30" y="3"/></objectgroup>
          <group name="enemies"><objectgroup name="enemy1">
            <properties><property name="type" value="Reptilian"/></properties>{}{}{}
          </objectgroup></group></group>
        <group name="wall1">{}<objectgroup><object id="3" name="wallSpawn" x="24.5" y="5"><properties>
          <property name="zoneA" value="1"/><property name="zoneB" value="2"/>
        </properties></object></objectgroup></group>
        <objectgroup><object id="4" name="playerSpawn" x="6" y="8"/></objectgroup></map>"#,
        ground(0..24),
        ground(26..50),
        point(10, 45, 0, 12),
        point(11, 36, 1, 10),
        point(12, 36, 0, 11),
        ground(24..26),
    )
}

#[test]
fn the_original_convention_plays_at_a_third_of_its_scale() {
    let files = MapFiles::single("old.tmx", &original());
    let report = report(&original());
    assert_eq!((report.zones, report.walls, report.enemies), (2, 1, 1));
    let warnings = in_english(&report.warnings);
    assert!(warnings[0].contains("'gone.png'") && warnings[1].contains("no exit"), "{warnings:?}");
    let level = files.level().unwrap();
    assert!(level.start.distance(vec2(2.0, 13.0 / 3.0)) < 1e-4);
    assert!(level.barriers[0].area.size().distance(vec2(2.0 / 3.0, 4.0)) < 1e-4);
    let route: Vec<_> =
        level.routes[0].points.iter().map(|it| [it.position.x, it.position.z]).collect();
    assert_eq!(
        (route, level.routes[0].is_loop),
        (vec![[15.0, 0.0], [12.0, 0.0], [12.0, 1.0]], true)
    );
    let mut game = game_of(None, Some(files));
    assert_eq!(game.run().cover_at(vec2(12.0, 2.0)), Some(ZoneId(2)));
    let_play(&mut game, Skill::Good, 20);
    assert_eq!((game.stats().walls_broken, game.stats().kills), (1, 1));
    assert_eq!(game.run().cover_at(vec2(12.0, 2.0)), None);
}
