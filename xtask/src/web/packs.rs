//! Sorts the assets that a page fetches apart from its program into downloads.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{package::read, workspace::Package};

const MUSIC: &str = "sounds/music*";

/// A game's `[package.metadata.web]`. Its patterns are paths in `assets`, with at most one `*`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Plan {
    /// All that these match comes before the title, but for music and what `later` matches.
    first: Vec<String>,
    /// A download each, in this order.
    later: Vec<Vec<String>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The title needs it.
    First,
    /// The game needs it after the title, so an offline copy is not whole without it.
    Later,
    Music,
}

impl Kind {
    /// How the name of its download starts.
    pub const fn prefix(self) -> &'static str {
        match self {
            Self::First => "first-",
            Self::Later => "later-",
            Self::Music => "music-",
        }
    }
}

pub struct Pack {
    pub kind: Kind,
    pub files: Assets,
}

/// Bytes, by path.
type Assets = BTreeMap<String, Vec<u8>>;

/// In the order in which they are fetched.
pub fn of_game(game: &Package, folder: &Path) -> Result<Vec<Pack>> {
    let packs = || {
        let plan = Option::<Plan>::deserialize(&game.metadata["web"])?.unwrap_or_default();
        sort(&plan, read_assets(&folder.join("assets"))?)
    };
    packs().with_context(|| format!("[package.metadata.web] of {}", game.name))
}

/// The files of its folders.
fn read_assets(assets: &Path) -> Result<Assets> {
    let mut files = Assets::new();
    for folder in fs::read_dir(assets)?.flatten().filter(|it| it.path().is_dir()) {
        for file in fs::read_dir(folder.path())?.flatten() {
            let path = format!("{}/{}", folder.file_name().display(), file.file_name().display());
            files.insert(path, read(&file.path())?);
        }
    }
    Ok(files)
}

fn sort(plan: &Plan, mut assets: Assets) -> Result<Vec<Pack>> {
    for pattern in plan.first.iter().chain(plan.later.iter().flatten()) {
        ensure!(assets.keys().any(|path| matches(pattern, path)), "{pattern} matches no asset");
    }
    let mut take = |kind, patterns: &[String]| {
        let taken = assets.extract_if(.., |path, _| patterns.iter().any(|it| matches(it, path)));
        Pack { kind, files: taken.collect() }
    };
    let music = take(Kind::Music, &[MUSIC.to_owned()]).files.into_iter();
    let mut packs: Vec<_> = plan.later.iter().map(|it| take(Kind::Later, it)).collect();
    packs.insert(0, take(Kind::First, &plan.first));
    packs.extend(music.map(|piece| Pack { kind: Kind::Music, files: [piece].into() }));
    packs.retain(|pack| !pack.files.is_empty());
    Ok(packs)
}

fn matches(pattern: &str, path: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => path.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => pattern == path,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::workspace::{Subject, Workspace};

    fn sorted(plan: Value) -> Result<Vec<(Kind, String)>> {
        let paths = ["fonts/a.ttf", "models/boss.mesh", "models/tent.mesh", "sounds/hit.ogg"];
        let paths = paths.into_iter().chain(["sounds/music.ogg", "sounds/music_boss.ogg"]);
        let packs = sort(&Plan::deserialize(plan)?, paths.map(|it| (it.into(), vec![])).collect())?;
        let names = |pack: Pack| (pack.kind, pack.files.into_keys().collect::<Vec<_>>().join(" "));
        Ok(packs.into_iter().map(names).collect())
    }

    #[test]
    fn an_asset_is_in_one_download_at_most_and_each_piece_of_music_in_its_own() {
        let plan = json!({ "first": ["models/*"], "later": [["models/b*.mesh", "sounds/*"]] });
        let expected = [
            (Kind::First, "models/tent.mesh"),
            (Kind::Later, "models/boss.mesh sounds/hit.ogg"),
            (Kind::Music, "sounds/music.ogg"),
            (Kind::Music, "sounds/music_boss.ogg"),
        ];
        assert_eq!(sorted(plan).unwrap(), expected.map(|(kind, names)| (kind, names.to_owned())));
    }

    #[test]
    fn a_pattern_that_matches_nothing_is_refused() {
        let error = sorted(json!({ "later": [["models/dragon.mesh"]] })).unwrap_err();
        assert_eq!(error.to_string(), "models/dragon.mesh matches no asset");
    }

    #[test]
    fn every_games_plan_fits_its_assets_and_leaves_its_music_for_later() {
        let workspace = Workspace::find().unwrap();
        for game in workspace.games() {
            let packs = of_game(game, &workspace.folder(Subject::Game(game))).unwrap();
            assert!(packs.iter().any(|pack| pack.kind == Kind::Music), "{}", game.name);
        }
    }
}
