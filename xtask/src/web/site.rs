//! The files of the site. Each game has a folder, and the front page leads to them.

use std::{collections::BTreeMap, io::Write};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    front,
    packs::{self, Pack},
    program::Program,
};
use crate::{
    cross,
    package::{Identity, licences, read},
    workspace::{Package, Subject, Workspace},
};

/// They share one scope, in this order.
const SCRIPTS: [&str; 9] = [
    include_str!("site.js"),
    include_str!("page.js"),
    include_str!("screen.js"),
    include_str!("saves.js"),
    include_str!("sound.js"),
    include_str!("sharing.js"),
    include_str!("downloads.js"),
    include_str!("offline.js"),
    include_str!("play.js"),
];

const STYLE: &str = include_str!("site.css");

/// Bytes, by path.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn files(
    workspace: &Workspace,
    games: &[(&Package, Program)],
    front: &Program,
) -> Result<Files> {
    let (mut files, mut cabinets) = (Files::new(), String::new());
    for (game, program) in games {
        let folder = workspace.folder(Subject::Game(game));
        let identity = Identity::of_game(&game.name, &folder)?;
        let mut own = game_files(&identity, program, &packs::of_game(game, &folder)?)?;
        own.insert("poster.png".to_owned(), read(&folder.join("assets/poster.png"))?);
        let megabytes = own.values().map(Vec::len).sum::<usize>() as f64 / 1e6;
        let size = [("megabytes", format!("{megabytes:.0}"))];
        cabinets += &fill(&named(include_str!("cabinet.html"), &identity), &size);
        files.extend(own.into_iter().map(|(name, bytes)| (format!("{}/{name}", game.name), bytes)));
    }
    let room = Identity::of_room();
    let values =
        [&front::add(workspace, front, &mut files)?[..], &[("cabinets", cabinets)]].concat();
    let front = fill(&named(include_str!("room.html"), &room), &values);
    // An offline copy of the front page is renewed when this changes.
    let version = format!("front-{:08x}", xxh3_64([&*front, STYLE].concat().as_bytes()) as u32);
    let front = fill(&front, &[("version", version)]);
    let subjects: Vec<_> =
        games.iter().map(|it| Subject::Game(it.0)).chain([Subject::Room]).collect();
    files.extend([
        ("index.html".to_owned(), front.into()),
        ("site.css".to_owned(), STYLE.into()),
        ("worker.js".to_owned(), include_str!("worker.js").into()),
        ("manifest.json".to_owned(), named(include_str!("manifest.json"), &room).into()),
        (room.icon().0.to_owned(), room.icon().1.to_vec()),
        ("LICENSE".to_owned(), read(&workspace.root.join("LICENSE"))?),
        (
            licences::FILE.to_owned(),
            licences::gather(workspace, cross::WEB, &[], &subjects)?.into(),
        ),
    ]);
    Ok(files)
}

/// The page holds its own style, so that an offline copy is of one version.
fn game_files(identity: &Identity, program: &Program, packs: &[Pack]) -> Result<Files> {
    let mut files = Files::new();
    let script = named_by_content("game-", program.script.as_bytes(), "js");
    files.insert(script.clone(), program.script.clone().into());
    // It is compressed here, so that it is small whatever the server does.
    let mut add = |prefix, bytes: &[u8]| -> Result<Value> {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(bytes)?;
        let packed = gzip.finish()?;
        let file = named_by_content(prefix, &packed, "bin");
        let entry = json!({ "file": file, "bytes": packed.len() });
        files.insert(file, packed);
        Ok(entry)
    };
    let mut wasm = add("game-", &program.wasm)?;
    wasm["script"] = script.into();
    let add_pack = |Pack { kind, files }: &Pack| {
        let mut entry = add(kind.prefix(), &files.values().flatten().copied().collect::<Vec<_>>())?;
        entry["kind"] = json!(kind);
        entry["assets"] = files.iter().map(|(path, bytes)| (path, bytes.len())).collect();
        Ok(entry)
    };
    let packs = packs.iter().map(add_pack).collect::<Result<Vec<_>>>()?;
    let values = [
        ("downloads", json!({ "program": wasm, "packs": packs }).to_string()),
        ("style", STYLE.to_owned()),
        ("script", SCRIPTS.join("\n")),
    ];
    let page = fill(&named(include_str!("game.html"), identity), &values);
    let version = format!("page-{:08x}", xxh3_64(page.as_bytes()) as u32);
    files.insert("index.html".to_owned(), fill(&page, &[("version", version)]).into());
    Ok(files)
}

/// So that no cache can pair it with another version's files.
fn named_by_content(prefix: &str, bytes: &[u8], extension: &str) -> String {
    format!("{prefix}{:08x}.{extension}", xxh3_64(bytes) as u32)
}

fn named(template: &str, Identity { id, title, taglines: [es, en, ..], .. }: &Identity) -> String {
    let escape =
        |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let values = [("id", id), ("title", title), ("tagline-es", es), ("tagline-en", en)];
    fill(template, &values.map(|(name, text)| (name, escape(text))))
}

fn fill(template: &str, values: &[(&str, String)]) -> String {
    let put = |text: String, (name, value): &(&str, String)| {
        text.replace(&format!("{{{{{name}}}}}"), value)
    };
    values.iter().fold(template.to_owned(), put)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    fn site_of(wasm: &[u8], music: &[u8]) -> Files {
        let mut identity = Identity::of_room();
        identity.title = "Cats & <dogs>".to_owned();
        let program = Program { wasm: wasm.to_vec(), script: String::new() };
        let files = [("sounds/music.ogg".to_owned(), music.to_vec())].into();
        game_files(&identity, &program, &[Pack { kind: packs::Kind::Music, files }]).unwrap()
    }

    #[test]
    fn a_games_page_names_its_own_downloads_and_leaves_no_blank_unfilled() {
        let files = site_of(b"\0asm", b"OggS");
        let page = String::from_utf8_lossy(&files["index.html"]);
        assert!(page.contains("Cats &amp; &lt;dogs>") && !page.contains("{{"));
        assert!(page.contains(r#""assets":{"sounds/music.ogg":4}"#));

        let unpack = |(name, packed): (&String, &Vec<u8>)| {
            assert!(page.contains(name));
            let mut unpacked = Vec::new();
            flate2::read::GzDecoder::new(&**packed).read_to_end(&mut unpacked).unwrap();
            unpacked
        };
        let downloads = files.iter().filter(|(name, _)| name.ends_with(".bin"));
        assert_eq!(downloads.map(unpack).collect::<Vec<_>>(), [b"\0asm", b"OggS"]);
    }

    #[test]
    fn a_new_program_leaves_the_music_under_its_old_name() {
        let (old, new) = (site_of(b"\0asm", b"OggS"), site_of(b"\0asm!", b"OggS"));
        let renamed: Vec<_> = new.keys().filter(|name| !old.contains_key(*name)).collect();
        assert!(matches!(&renamed[..], [name] if name.starts_with("game-")), "{renamed:?}");
    }
}
