//! What a map may cost, and what of it a recording keeps.

use std::{fs, io::Write, path::Path, sync::Arc};

use tempfile::TempDir;

use super::{
    map_forms::{in_english, plain, write},
    wards::in_crate,
};
use crate::map::{
    Map, MapError,
    message::{FileFault, Problem},
};

/// The plain map with more in it, beside the given files.
fn map_with(more: &str, files: &[(&str, &[u8])]) -> (TempDir, Result<Map, MapError>) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    write(folder.path(), "ward.tmx", &plain().replace("</map>", &format!("{more}</map>")));
    let map = Map::open(&folder.path().join("ward.tmx"));
    (folder, map)
}

fn refusal(more: &str, files: &[(&str, &[u8])]) -> Problem {
    map_with(more, files).1.unwrap_err().first.problem
}

fn tileset_of(image: &str) -> String {
    format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{image}"/></tileset>"#
    )
}

fn sheet() -> Vec<u8> {
    fs::read(in_crate("tests/maps/tiled/art/sheet.png")).unwrap()
}

/// A PNG that says how large it is, and ends there.
fn header(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    drop(png::Encoder::new(&mut bytes, width, height).write_header());
    bytes
}

#[test]
fn a_large_template_is_read_once_and_shared_by_its_five_thousand_objects() {
    let padding = "x".repeat(500_000);
    let template = format!(
        r#"<template><object type="scrawl" name="{padding}"><properties>
        <property name="text" value="hello"/><property name="notes" value="{padding}"/>
        </properties></object></template>"#
    );
    let objects: String = (0..5000)
        .map(|id| format!(r#"<object id="{id}" template="./a{id}/../big.tx"/>"#))
        .collect();
    let more = format!("<objectgroup>{objects}</objectgroup>");
    let map = map_with(&more, &[("big.tx", template.as_bytes())]).1.unwrap();
    assert_eq!((map.report.objects, map.files.paths().len()), (5003, 2));
    let scrawls = map.into_level().unwrap().scenery.scrawls;
    assert!(scrawls.len() == 5000 && Arc::ptr_eq(&scrawls[0].text, &scrawls[4999].text));
}

#[test]
fn a_tileset_named_two_thousand_times_and_its_image_are_read_once() {
    let tileset = tileset_of("a.png").replace("<image", &(" ".repeat(500_000) + "<image"));
    let entry = |at| format!(r#"<tileset firstgid="{}" source="set.tsx"/>"#, 1 + 6 * at);
    let more: String = (0..2000).map(entry).collect();
    let map = map_with(&more, &[("set.tsx", tileset.as_bytes()), ("a.png", &sheet())]).1.unwrap();
    assert_eq!(map.files.paths().len(), 3);
    assert_eq!(map.into_level().unwrap().scenery.artwork.images.len(), 1);
}

#[test]
fn images_past_the_budget_are_refused_by_name_before_any_is_unpacked() {
    let (names, png): (Vec<_>, _) =
        ((0..40).map(|at| format!("{at}.png")).collect(), header(4096, 4096));
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), &png[..])).collect();
    let more: String = names.iter().map(|name| tileset_of(name)).collect();
    let error = map_with(&more, &files).1.unwrap_err().to_string();
    let expected = "'4.png': its 4096×4096 pixels take the map past its budget of 300 MB";
    assert!(error.contains(expected), "{error}");
}

#[test]
fn files_elements_and_objects_count_against_the_same_budget() {
    let past = Problem::PastBudget { most: 300 };
    let images: String = (0..4).map(|at| tileset_of(&format!("{at}.png"))).collect();
    let png = header(4096, 4096);
    let files = ["0.png", "1.png", "2.png", "3.png"].map(|name| (name, &png[..]));
    let objects = format!("<objectgroup>{}</objectgroup>", "<object/>".repeat(35_000));
    assert!(map_with(&images, &files).1.is_ok() && map_with(&objects, &[]).1.is_ok());
    assert_eq!(refusal(&(images.clone() + &objects), &files), past);
    let missing: String = (0..3000).map(|at| tileset_of(&format!("no{at}.png"))).collect();
    assert_eq!(refusal(&(images + &missing), &files), past);
    assert_eq!(refusal(&"<a/>".repeat(700_000), &[]), past);
    let json = format!(r#"{{"tiles": [{}{{}}]}}"#, "{},".repeat(700_000));
    assert_eq!(refusal(r#"<tileset source="a.tsj"/>"#, &[("a.tsj", json.as_bytes())]), past);
}

#[test]
fn a_file_that_takes_the_map_past_its_size_on_disk_is_named() {
    let (folder, _) = map_with(&tileset_of("big.png"), &[]);
    fs::File::create(folder.path().join("big.png")).unwrap().set_len(32 << 20).unwrap();
    let error = Map::open(&folder.path().join("ward.tmx")).unwrap_err().to_string();
    assert!(error.contains("'big.png': a map with its files may not pass 32 MB"), "{error}");
}

#[test]
fn xml_that_would_take_long_to_parse_is_refused() {
    let attributes: String = (0..60_000).map(|at| format!(r#" a{at}=">""#)).collect();
    assert_eq!(refusal(&format!("<a{attributes}/>"), &[]), Problem::TooManyAttributes { most: 64 });
    let namespaces = r#"<a xmlns:b="c"/>"#.repeat(9);
    assert_eq!(refusal(&namespaces, &[]), Problem::TooManyNamespaces { most: 8 });
    assert_eq!(refusal(r#"<!ENTITY a "b">"#, &[]), Problem::XmlEntities);
    let signs = "=".repeat(100);
    assert!(map_with(&format!(r#"<!-- {signs} --><a b="{signs}">{signs}</a>"#), &[]).1.is_ok());
}

#[test]
fn an_image_that_cannot_be_drawn_gets_a_warning_that_says_why() {
    let whole = sheet();
    let mut corrupt = whole.clone();
    corrupt[whole.len() - 30] ^= 0xff;
    let cases: [(&[u8], _); 5] = [
        (&whole[..whole.len() - 40], FileFault::DamagedPng),
        (&whole[..20], FileFault::DamagedPng),
        (&corrupt, FileFault::DamagedPng),
        (b"\xff\xd8\xff a JPEG", FileFault::NotPng),
        (&header(20_000, 16), FileFault::HugePng { width: 20_000, height: 16, most: 16_384 }),
    ];
    for (bytes, fault) in cases {
        let map = map_with(&tileset_of("a.png"), &[("a.png", bytes)]).1.unwrap();
        let expected = Problem::BadImage { path: "a.png".into(), fault };
        assert_eq!(map.report.warnings.listed(), [expected.into()]);
        assert_eq!(Map::of(&map.files).unwrap().report, map.report, "as from a recording");
        assert!(map.into_level().is_ok());
    }
}

#[test]
fn a_recording_holds_nothing_of_a_file_that_was_not_accepted() {
    const SECRET: &[u8] = b"my diary";
    let elsewhere = tempfile::tempdir().unwrap();
    let absolute = elsewhere.path().join("notes.txt");
    fs::File::create(&absolute).unwrap().write_all(SECRET).unwrap();
    let files: [(&str, &[u8]); 6] = [
        ("notes.txt", SECRET),
        ("half.png", &[&sheet()[..60], SECRET].concat()),
        ("other.json", br#"{"title": "my diary"}"#),
        ("other.xml", b"<notes>my diary</notes>"),
        ("kit.tx", br#"<template><tileset source="other.json"/><object/></template>"#),
        ("good.png", &sheet()),
    ];
    let mut more: String = ["notes.txt", "half.png", "good.png"].map(tileset_of).concat();
    more += &tileset_of(&absolute.to_string_lossy());
    more +=
        r#"<tileset source="other.xml"/><objectgroup><object template="kit.tx"/></objectgroup>"#;
    let map = map_with(&more, &files).1.unwrap();
    let kept = ron::to_string(&map.files).unwrap();
    let holds =
        |bytes: &[u8]| kept.contains(ron::to_string(bytes).unwrap().trim_matches(['[', ']']));
    assert!(holds(&sheet()) && !holds(SECRET) && !kept.contains("diary"));
    assert!(map.files.paths().iter().any(|path| path == Path::new(&absolute)), "it is watched");
}

#[test]
fn a_flood_of_messages_is_counted_and_not_listed() {
    let object = |id| format!(r#"<object id="{id}" type="ghost"/>"#);
    let more = format!("<objectgroup>{}</objectgroup>", (0..150).map(object).collect::<String>());
    let warnings = in_english(&map_with(&more, &[]).1.unwrap().report.warnings);
    assert_eq!((warnings.len(), warnings[100].as_str()), (101, "and 50 more"));
}
