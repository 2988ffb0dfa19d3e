use std::fs::File;

use shared::locale::{Lang, Texts};

use super::{
    map_forms::{in_english, original, packed, plain, report, tmx_with},
    scenario::Sketch,
};
use crate::map::{Map, MapFiles, message::Words};

/// In English, and under that in Spanish.
fn fault_of(text: &str) -> String {
    let error = MapFiles::single("ward.tmx", text).level().unwrap_err();
    [Lang::En, Lang::Es].map(|lang| error.words(&Texts::new(&crate::LOCALES, lang))).join("\n  ")
}

#[test]
fn a_map_that_cannot_be_played_names_the_file_the_place_and_the_mend() {
    let hall = || Sketch::hall(5.0);
    let second = |order: u8| format!("route=r order={order}");
    let sketches = [
        Sketch::of(&["...", "###"]),
        Sketch::of(&["###", "###", "###", "###"]).point("start", [1.5, 3.0], ""),
        Sketch::of(&["...", "###"]).point("start", [9.0, 1.0], ""),
        hall().wall(10.0, "side_A_zone=1"),
        hall().cover("2", 11..59).wall(10.0, "side_A_zone=1 side_B_zone=99"),
        hall().wall(10.0, "state=ajar side_A_zone=1 side_B_zone=1"),
        hall().cover("2", 10..20).cover("2", 30..40),
        hall().cover("two", 10..20),
        hall().route(&[[20.0, 0.0]]).with("path_point", 25.0, &second(2)),
        hall().route(&[[20.0, 0.0]]).with("path_point", 25.0, &second(0)),
        hall().route(&[[20.0, 3.0]]),
        hall().with("enemy", 20.0, "route=nowhere"),
        hall().with("enemy", 20.0, "kind=dentist"),
        hall().with("enemy", 20.0, "pace=far"),
        hall().with("door", 20.0, "to=1"),
    ];
    let others = [
        plain().replace("<layer", r#"<tileset firstgid="1" source="gone.tsx"/><layer"#),
        plain().replace(r#"id="3""#, r#"id="3" template="gone.tx""#),
        original().replace(r#""zoneB" value="2""#, r#""zoneB" value="4""#),
        original().replace(r#"type="object" value="11""#, r#"type="object" value="77""#),
    ];
    let texts = sketches.iter().map(Sketch::tmx).chain(others);
    let faults: Vec<_> = texts
        .map(|text| {
            assert!(report(&text).error().is_some());
            fault_of(&text)
        })
        .collect();
    insta::assert_snapshot!(faults.join("\n"));
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let zlib = |tiles: &[u32]| {
        tmx_with(&format!(
            r#"<data encoding="base64" compression="zlib">{}</data>"#,
            packed(tiles, "zlib")
        ))
    };
    let texts = [
        plain().replace("1,1,1,1,1,1,1,1</data>", "1,1,1</data>"),
        plain()[..200].to_owned(),
        r#"{"orientation": "orthogonal", "layers": [{"#.to_owned(),
        String::new(),
        "{}".to_owned(),
        "<svg/>".to_owned(),
        plain().replace("orthogonal", "isometric"),
        plain().replace("orthogonal", "hexagonal"),
        plain().replace(r#"x="48""#, r#"x="left""#),
        plain().replacen(r#"width="8" height="4""#, r#"width="2001" height="2000""#, 1),
        zlib(&[1; 32]).replace(r#""ground" width="8""#, r#""ground" width="2000000000""#),
        zlib(&vec![0; 1 << 20]),
        zlib(&[1; 32]).replace("zlib", "gzip"),
        plain()
            .replace("<layer", &format!("{}<layer", "<group>".repeat(5000)))
            .replace("</layer>", &format!("</layer>{}", "</group>".repeat(5000))),
    ];
    assert!(texts.iter().all(|text| Map::of(&MapFiles::single("ward.tmx", text)).is_err()));
    insta::assert_snapshot!(texts.map(|text| fault_of(&text)).join("\n"));
}

#[test]
fn a_zone_with_no_cover_is_only_worth_a_warning() {
    let report = report(&Sketch::hall(5.0).wall(10.0, "side_A_zone=1 side_B_zone=2").tmx());
    assert!(report.errors.is_empty() && report.zones == 2);
    assert!(in_english(&report.warnings)[0].contains("never hidden"));
}

#[test]
fn a_huge_missing_or_odd_file_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.tmx");
    File::create(&huge).unwrap().set_len((32 << 20) + 1).unwrap();
    let cases = [
        (huge, "32 MB"),
        (folder.path().join("no.tmx"), "no such file"),
        (folder.path().into(), "not a file"),
    ];
    for (path, cause) in cases {
        let message = Map::open(&path).unwrap_err().to_string();
        assert!(
            message.starts_with(path.to_str().unwrap()) && message.contains(cause),
            "{message}"
        );
    }
}
