//! Archives for players, who have no Rust toolchain.

mod desktop;
pub mod licences;

use std::{
    env::consts,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};

pub use self::desktop::Identity;
use crate::{
    cuarto::Cuarto,
    workspace::{LAUNCHER, Subject, Workspace},
};

/// The launcher's feature that skips the room.
pub const SOLO: &str = "solo";
pub const HOST: &str = "host-tuple";

pub struct Entry {
    pub name: String,
    pub bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), mode: 0o644 }
    }
}

/// What the archives of every system hold.
pub struct Contents {
    pub identity: Identity,
    pub version: String,
    pub program: Vec<u8>,
    /// Ours, and everyone else's.
    pub licences: [Entry; 2],
}

impl Contents {
    /// `build` is given cargo's flags for the features.
    pub fn gather(
        workspace: &Workspace,
        game: Option<&str>,
        target: &str,
        build: impl FnOnce(&[&str]) -> Result<Cuarto>,
    ) -> Result<Self> {
        let game = game.map(|name| workspace.game(name)).transpose()?;
        let alone = game.map(|game| format!("--features={},{SOLO}", game.name));
        let features: Vec<_> = alone.iter().flat_map(|it| ["--no-default-features", it]).collect();
        let (identity, subjects) = match game {
            Some(game) => (
                Identity::of_game(&game.name, &workspace.folder(Subject::Game(game)))?,
                vec![Subject::Game(game), Subject::Room],
            ),
            None => (Identity::of_room(), workspace.playable(None)?),
        };
        let program = read(build(&features)?.path())?;
        let licences = [
            Entry::new("LICENSE", read(&workspace.root.join("LICENSE"))?),
            Entry::new(licences::FILE, licences::gather(workspace, target, &features, &subjects)?),
        ];
        let version = workspace.package(LAUNCHER).context("there is no launcher")?.version.clone();
        Ok(Self { identity, version, program, licences })
    }
}

/// Returns the archive, which it writes in `dist`.
pub fn make(
    workspace: &Workspace,
    game: Option<&str>,
    profile: &str,
    dist: &Path,
) -> Result<PathBuf> {
    let build = |features: &[&str]| {
        Cuarto::build_with(workspace, &[features, &["--profile", profile]].concat())
    };
    let Contents { identity, version, program, licences } =
        Contents::gather(workspace, game, HOST, build)?;
    let name = format!("{}-{version}-{}-{}", identity.id, consts::OS, consts::ARCH);
    let mut entries = vec![Entry { mode: 0o755, ..Entry::new(&identity.id, program) }];
    entries.extend(licences);
    entries.extend(identity.entries());
    write(dist, &format!("{name}.tar.gz"), &archive(&name, &entries)?)
}

pub fn write(dist: &Path, name: &str, bytes: &[u8]) -> Result<PathBuf> {
    let file = dist.join(name);
    fs::create_dir_all(dist)
        .and_then(|()| fs::write(&file, bytes))
        .with_context(|| format!("cannot write {}", file.display()))?;
    Ok(file)
}

pub fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// It holds no owner and a fixed date, so the same files give the same bytes.
fn archive(folder: &str, entries: &[Entry]) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode);
        header.set_uid(0);
        header.set_gid(0);
        // Some tools take a date of zero for an error.
        header.set_mtime(1_000_000_000);
        tar.append_data(&mut header, format!("{folder}/{}", entry.name), &*entry.bytes)?;
    }
    Ok(tar.into_inner()?.finish()?)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn an_archive_unpacks_into_one_folder_with_its_program_executable() {
        let entries =
            [Entry { mode: 0o755, ..Entry::new("golf", "elf") }, Entry::new("LICENSE", "MIT")];
        let bytes = archive("golf-1", &entries).unwrap();
        let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(&*bytes));
        let found = tar.entries().unwrap().map(Result::unwrap).map(|mut entry| {
            let mut text = String::new();
            entry.read_to_string(&mut text).unwrap();
            format!(
                "{} {:o} {text}",
                entry.path().unwrap().display(),
                entry.header().mode().unwrap()
            )
        });
        assert_eq!(found.collect::<Vec<_>>(), ["golf-1/golf 755 elf", "golf-1/LICENSE 644 MIT"]);
    }
}
