//! The licences of every crate and font in a binary.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::read;
use crate::{
    process::Run,
    workspace::{LAUNCHER, Subject, Workspace},
};

pub const FILE: &str = "THIRD-PARTY-LICENSES.txt";
/// Where Debian keeps them.
const MINGW_NOTICES: &str = "/usr/share/doc/mingw-w64-common";
const FILE_PREFIXES: [&str; 6] = ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE", "OFL"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    license: Option<String>,
    authors: Vec<String>,
    repository: Option<String>,
    /// `None` for the workspace's own.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Each text once, with the names of all that ship it.
#[derive(Default)]
struct Texts(BTreeMap<String, BTreeSet<String>>);

pub fn gather(
    workspace: &Workspace,
    target: &str,
    features: &[&str],
    subjects: &[Subject],
) -> Result<String> {
    let mut out = "This program contains these crates, unmodified. The source of each is in the \
                   Rust package registry,\nunder its name and version. Their licence files and \
                   those of the fonts follow the list.\nA crate that ships no such file is under the \
                   standard text of its licence, and is its authors'.\n\n"
        .to_owned();
    let mut texts = Texts::default();
    for linked in linked_crates(workspace, target, features)? {
        let name = format!("{} {}", linked.name, linked.version);
        let details = linked.license.iter().chain(&linked.repository).chain(&linked.authors);
        writeln!(out, "{name}: {}", details.cloned().collect::<Vec<_>>().join("; "))?;
        texts.add_folder(linked.manifest_path.parent().context("a crate has no folder")?, &name)?;
    }
    for subject in subjects {
        let fonts = workspace.folder(*subject).join("assets/fonts");
        texts.add_folder(&fonts, &format!("a font of {}", subject.name()))?;
    }
    if target.ends_with("windows-gnu") {
        texts.add_folder(Path::new(MINGW_NOTICES), "the MinGW-w64 runtime")?;
    }
    Ok(out + &texts.to_text())
}

fn linked_crates(workspace: &Workspace, target: &str, features: &[&str]) -> Result<Vec<Crate>> {
    let tree = ["tree", "--package", LAUNCHER, "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = workspace
        .cargo()
        .args(tree)
        .args(["--color=never", "--target", target])
        .args(features)
        .read()?;
    let linked: BTreeSet<Vec<_>> = tree.lines().map(|it| it.split(' ').take(2).collect()).collect();
    let all = ["metadata", "--format-version=1", "--all-features", "--filter-platform", target];
    let mut crates =
        serde_json::from_str::<Metadata>(&workspace.cargo().args(all).read()?)?.packages;
    crates.retain(|it| {
        it.source.is_some() && linked.contains(&vec![&*it.name, &format!("v{}", it.version)])
    });
    Ok(crates)
}

impl Texts {
    fn add_folder(&mut self, folder: &Path, owner: &str) -> Result<()> {
        for entry in fs::read_dir(folder).into_iter().flatten() {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if FILE_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
                self.add(&entry.path(), owner)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, path: &Path, owner: &str) -> Result<()> {
        if path.is_dir() {
            return fs::read_dir(path)?.try_for_each(|entry| self.add(&entry?.path(), owner));
        }
        let text = String::from_utf8_lossy(&read(path)?).trim_end().replace("\r\n", "\n");
        self.0.entry(text).or_default().insert(owner.to_owned());
        Ok(())
    }

    fn to_text(&self) -> String {
        let section = |(text, owners): (&String, &BTreeSet<String>)| {
            let (rule, owners) =
                ("=".repeat(79), Vec::from_iter(owners.iter().cloned()).join("\n"));
            format!("\n{rule}\n{owners}\n{rule}\n{text}\n")
        };
        self.0.iter().map(section).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_text_stands_once_under_all_its_owners() {
        let root = tempfile::tempdir().unwrap();
        for (file, text) in [
            ("a/LICENSE-MIT", "Permission\r\nis granted"),
            ("a/README.md", "Hello"),
            ("b/licenses/mit.txt", "Permission\nis granted\n"),
            ("b/NOTICE", "Thanks"),
        ] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let mut texts = Texts::default();
        ["a", "b"].iter().for_each(|name| texts.add_folder(&root.path().join(name), name).unwrap());
        let text = texts.to_text().replace('=', "");
        assert_eq!(text, "\n\na\nb\n\nPermission\nis granted\n\n\nb\n\nThanks\n");
    }
}
