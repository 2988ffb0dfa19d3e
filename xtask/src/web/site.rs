//! The files of the site. Each game has a folder, and the front page leads to them.

use std::{collections::BTreeMap, io::Write};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use xxhash_rust::xxh3::xxh3_64;

use super::{Program, front};
use crate::{
    cross,
    package::{Identity, licences, read},
    workspace::{Package, Subject, Workspace},
};

/// They share one scope, in this order.
const SCRIPTS: [&str; 7] = [
    include_str!("site.js"),
    include_str!("page.js"),
    include_str!("screen.js"),
    include_str!("saves.js"),
    include_str!("sound.js"),
    include_str!("sharing.js"),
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
        let mut own = game_files(&identity, program)?;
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

/// The program is compressed here, so that the download is small whatever the server does, and is
/// named by its content, so that no cache can pair it with another version's script.
fn game_files(identity: &Identity, Program { wasm, script }: &Program) -> Result<Files> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(wasm)?;
    let (packed, stem) = (gzip.finish()?, format!("game-{:08x}", xxh3_64(wasm) as u32));
    let values = [
        ("stem", stem.clone()),
        ("bytes", packed.len().to_string()),
        ("script", SCRIPTS.join("\n")),
    ];
    Ok(Files::from([
        (
            "index.html".to_owned(),
            fill(&named(include_str!("game.html"), identity), &values).into(),
        ),
        (format!("{stem}.js"), script.clone().into()),
        (format!("{stem}.bin"), packed),
    ]))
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

    #[test]
    fn a_games_page_names_its_own_program_and_leaves_no_blank_unfilled() {
        let mut identity = Identity::of_room();
        identity.title = "Cats & <dogs>".to_owned();
        let program = Program { wasm: b"\0asm".to_vec(), script: String::new() };
        let files = game_files(&identity, &program).unwrap();
        let page = String::from_utf8_lossy(&files["index.html"]);
        assert!(page.contains("Cats &amp; &lt;dogs>") && !page.contains("{{"));

        let (name, packed) = files.iter().find(|(name, _)| name.ends_with(".bin")).unwrap();
        assert!(page.contains(name.trim_end_matches(".bin")));
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&**packed).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, program.wasm);
    }
}
