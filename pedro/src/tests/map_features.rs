//! What Tiled's attributes do to play, and the warnings for those that the game does not follow.

use std::fs;

use glam::{Vec4, vec2};
use shared::{
    host::{Outcome, Skill},
    locale::{Lang, Texts},
};

use super::{
    map_forms::{plain, write},
    wards::{game_of, in_crate, let_play},
};
use crate::{
    data::EnemyKind,
    level::{Level, Rect, Side, artwork::Art},
    map::Map,
};

const TILESET: &str = r#"<tileset firstgid="1" tilewidth="16" tileheight="16">
    <image source="sheet.png"/></tileset>"#;

fn open(text: &str) -> Map {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(in_crate("tests/maps/tiled/art/sheet.png"), folder.path().join("sheet.png")).unwrap();
    write(folder.path(), "ward.tmx", text);
    Map::open(&folder.path().join("ward.tmx")).unwrap()
}

/// The plain map with a tileset, and one more object layer with these attributes and objects.
fn with_objects(attributes: &str, objects: &str) -> String {
    let more = format!(r#"{TILESET}<objectgroup name="more" {attributes}>{objects}</objectgroup>"#);
    plain().replace("</map>", &format!("{more}</map>"))
}

fn level_with(objects: &str) -> Level {
    open(&with_objects("", objects)).into_level().unwrap()
}

fn fixture(path: &str) -> Map {
    Map::open(&in_crate("tests/maps").join(path)).unwrap()
}

#[test]
fn the_maps_that_were_once_misread_have_their_counts_and_no_message() {
    let maps = [
        ("colour-key/map.tmx", 2),
        ("hidden-objects/map.tmx", 6),
        ("no-columns/map.tmx", 2),
        ("object-alignment/map.tmx", 4),
        ("old-json/map.json", 3),
        ("wide-tileset/map.tmx", 2),
        ("wide-tileset/map-4112.tmx", 2),
    ];
    for (name, objects) in maps {
        let report = fixture(&format!("pairs/{name}")).report;
        assert_eq!((report.tiles, report.objects), (40, objects), "{name}");
        assert_eq!((report.errors, report.warnings), Default::default(), "{name}");
    }
    let old = fixture("pairs/old-json/map.json").into_level().unwrap();
    let guard = old.enemies[0];
    assert_eq!((guard.kind, guard.facing, old.par.seconds), (EnemyKind::Guard, Side::Right, 20.0));
    let aligned = fixture("pairs/object-alignment/map.tmx").into_level().unwrap();
    assert_eq!(aligned.pickups[0].at, vec2(12.5, 0.5));
}

#[test]
fn a_later_level_of_the_first_game_has_its_exit_and_its_wall_and_can_be_won() {
    let [map, control] = ["map", "control"].map(|it| fixture(&format!("later-original/{it}.tmx")));
    assert_eq!((map.report.zones, map.report.walls, map.report.warnings.len()), (2, 1, 0));
    let mut game = game_of(None, Some(map.files));
    let (level, control) = (&game.run().level, control.into_level().unwrap());
    assert_eq!((&level.barriers, &level.doors), (&control.barriers, &control.doors));
    assert_eq!(let_play(&mut game, Skill::Good, 30), Outcome::Won);
    assert_eq!(game.stats().walls_broken, 1);
}

#[test]
fn an_area_is_where_tiled_shows_it_whatever_its_shape() {
    let areas = [
        r#"x="64" y="32" width="64" height="32">"#,
        r#"x="128" y="32" width="32" height="64" rotation="90">"#,
        r#"x="64" y="64" width="64" height="32" gid="1">"#,
        r#"x="64" y="32" width="64" height="32"><ellipse/>"#,
        r#"x="96" y="48"><polygon points="0,-16 32,16 -32,0"/>"#,
        r#"x="96" y="48" rotation="-90"><polyline points="-16,-32 16,32"/>"#,
    ];
    for area in areas {
        let level = level_with(&format!(r#"<object type="action_zone" {area}</object>"#));
        assert_eq!(
            level.action_zones,
            [Rect { min: vec2(2.0, 1.0), max: vec2(4.0, 2.0) }],
            "{area}"
        );
    }
}

#[test]
fn hiding_takes_scenery_out_and_leaves_the_rules_as_they_are() {
    let objects =
        ["room", "decor", "hat"].map(|it| format!(r#"<object type="{it}" x="64" y="64"/>"#));
    let hidden = with_objects(r#"visible="0""#, &objects.concat())
        .replace(r#"name="ground""#, r#"name="ground" visible="0""#);
    let (level, shown) = (open(&hidden).into_level().unwrap(), level_with(&objects.concat()));
    assert_eq!(level.scenery, Default::default());
    assert_eq!((shown.scenery.rooms.len(), shown.scenery.decor.len()), (1, 1));
    assert_eq!((level.hats(), level.grid), (1, shown.grid));
}

#[test]
fn a_text_object_keeps_its_size_colour_alignment_and_turn() {
    let text = r##"<object x="96" y="32" width="64" height="32" rotation="90">
        <text pixelsize="8" color="#ff0000" halign="right" valign="center" wrap="1">hola</text></object>"##;
    let level = open(&with_objects(r#"opacity="0.5""#, text)).into_level().unwrap();
    let scrawl = &level.scenery.scrawls[0];
    let style = scrawl.style.unwrap();
    assert_eq!((&*scrawl.text, scrawl.area.centre()), ("hola", vec2(2.5, 2.0)));
    assert_eq!((style.size, style.alignment, style.wraps), (0.25, vec2(1.0, 0.5), true));
    assert_eq!((style.colour, style.angle.to_degrees()), (Vec4::new(1.0, 0.0, 0.0, 0.5), 90.0));
}

#[test]
fn the_background_colour_is_drawn_unless_the_map_is_in_ink() {
    let coloured = plain().replace("<map ", r##"<map backgroundcolor="#0000ff" "##);
    let background = |map: Map| map.into_level().unwrap().scenery.background;
    assert_eq!(background(open(&coloured)), Some(Vec4::new(0.0, 0.0, 1.0, 1.0)));
    assert_eq!(background(Map::open(&in_crate("levels/template.tmx")).unwrap()), None);
}

#[test]
fn ground_with_no_picture_is_hatched_over_a_backdrop() {
    let backdrop = r#"<imagelayer><image source="sheet.png"/></imagelayer><layer"#;
    let level = open(&plain().replace("<layer", backdrop)).into_level().unwrap();
    let layers: Vec<_> = level.scenery.artwork.layers.iter().map(|layer| &layer.art).collect();
    assert!(matches!(layers[..], [Art::Image { .. }, Art::InkGround]), "{layers:?}");
}

#[test]
fn whatever_the_game_does_otherwise_than_tiled_gets_a_warning_that_names_it() {
    let ground = |attributes: &str| {
        with_objects("", "").replace(r#"name="ground""#, &format!(r#"name="ground" {attributes}"#))
    };
    let object = |text: &str| {
        with_objects(
            "",
            &format!(r#"<object id="9" x="64" y="64" width="8" height="8" {text}</object>"#),
        )
    };
    let hat = r#"<object id="9" type="hat" x="64" y="64"/>"#;
    let tileset = |from: &str, to: &str| with_objects("", "").replace(from, to);
    let maps = [
        ground(r#"mode="multiply""#),
        ground(r#"parallaxx="0.5""#),
        ground(r#"offsetx="5""#),
        ground(r#"tintcolor="red""#),
        tileset("</tileset>", r#"<tile id="0"><objectgroup/></tile></tileset>"#),
        tileset(r#"source="sheet.png"/>"#, r#"format="png"><data>AAAA</data></image>"#),
        tileset("<tileset ", r#"<tileset objectalignment="middle" "#),
        tileset("1,1</data>", "1,7</data>"),
        with_objects(r#"visible="0""#, hat),
        with_objects(r#"opacity="0.5""#, hat),
        with_objects(r##"tintcolor="#ff0000""##, hat),
        with_objects(r#"parallaxy="2""#, hat),
        with_objects(r#"parallaxy="2""#, r#"<object width="8" height="8"><text>a</text></object>"#),
        object(r#"type="hat" visible="0">"#),
        object(r#"type="hat" gid="1" rotation="30">"#),
        object(r#"type="action_zone" rotation="30">"#),
        object(r#"type="action_zone"><capsule/>"#),
        object("><ellipse/>"),
        object(r#"type="rock">"#),
        object(r#"type="rock" gid="1">"#),
        object(r#"gid="70">"#),
        object(r#"><text bold="1">a</text>"#),
        object(&format!("><text>{}</text>", "a".repeat(1001))),
    ];
    let lines = maps.map(|text| {
        let report = open(&text).report;
        assert_eq!((report.errors.len(), report.warnings.len()), (0, 1), "{report:?}");
        let in_language = |lang| report.warnings.lines(1, &Texts::new(&crate::LOCALES, lang));
        [Lang::En, Lang::Es].map(in_language).concat().join("\n  ")
    });
    insta::assert_snapshot!(lines.join("\n"));
}
