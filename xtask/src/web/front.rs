//! What the front page has besides its markup: its program, and the icons for a home screen.

use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    program::{self, Program},
    site::Files,
};
use crate::{
    package::read,
    shots::Picture,
    workspace::{Package, Subject, Workspace},
};

/// They share one scope, in this order.
const SCRIPTS: [&str; 3] =
    [include_str!("site.js"), include_str!("sheet.js"), include_str!("room.js")];
/// Each one's side, and the share of it that the drawing takes. An iPhone only rounds the corners;
/// Android may cut all but a circle of four fifths.
const ICONS: [(usize, f64); 3] = [(180, 1.0), (192, 0.8), (512, 0.8)];
/// The margins of the baked icon, as shares of its side, within which it is opaque and whole.
const ICON_MARGINS: [f64; 2] = [0.14, 0.075];

/// The launcher with these games' saves and trophies. The linker leaves out all the rest.
pub fn build(workspace: &Workspace, games: &[&Package]) -> Result<Program> {
    let names: Vec<_> = games.iter().map(|game| &*game.name).collect();
    program::build(workspace, &format!("front-page,{}", names.join(",")))
}

/// Adds the files, and returns the values for the blanks of `room.html`.
pub fn add(
    workspace: &Workspace,
    Program { wasm, script }: &Program,
    files: &mut Files,
) -> Result<[(&'static str, String); 3]> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(wasm)?;
    let stem = format!("front-{:08x}", xxh3_64(wasm) as u32);
    files.insert(format!("{stem}.bin"), gzip.finish()?);
    files.insert(format!("{stem}.js"), script.clone().into());

    let baked = workspace.folder(Subject::Room).join("assets/icon.png");
    let icon = Picture::read(&baked)?;
    files.insert("icon.png".to_owned(), read(&baked)?);
    for (side, share) in ICONS {
        files.insert(format!("icon-{side}.png"), square_icon(&icon, side, share).encode()?);
    }
    let style = include_str!("room.css").to_owned();
    Ok([("stem", stem), ("style", style), ("script", SCRIPTS.join("\n"))])
}

/// A phone cuts its own shape and paints what is clear black, so the background is drawn out to
/// the edges.
fn square_icon(icon: &Picture, side: usize, share: f64) -> Picture {
    const SAMPLES: usize = 3;
    let source = |at: usize, margin: f64| {
        let from_middle = (at as f64 + 0.5) / (side * SAMPLES) as f64 - 0.5;
        ((0.5 + from_middle / share).clamp(margin, 1.0 - margin) * icon.width as f64) as usize
    };
    let [across, down] = ICON_MARGINS;
    let pixel = |x, y| icon.at(source(x, across), source(y, down));
    Picture::from_fn([side * SAMPLES; 2], pixel).shrunk(SAMPLES)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[test]
    fn a_home_screen_icon_has_its_listed_size_and_no_clear_corner() {
        let baked = Path::new(env!("CARGO_MANIFEST_DIR")).join("../launcher/assets/icon.png");
        let icon = Picture::read(&baked).unwrap();
        let listed = [include_str!("manifest.json"), include_str!("room.html")].concat();
        assert!(listed.contains(&format!(r#""icon.png", "sizes": "{0}x{0}""#, icon.width)));
        for (side, share) in ICONS {
            let square = square_icon(&icon, side, share);
            assert!(square.width == side && listed.contains(&format!("icon-{side}.png")));
            for y in [0, side - 1] {
                let (corner, middle) = (square.at(0, y), square.at(side / 2, y));
                let is_alike = (0..3).all(|at| corner[at].abs_diff(middle[at]) < 4);
                assert!(is_alike && corner != [0; 3], "{corner:?} beside {middle:?}");
            }
        }
    }
}
