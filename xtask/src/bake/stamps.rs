//! The record of which source each baked file came from.

use super::Kind;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::Xxh3;

pub const STAMPS_FILE: &str = "stamps.txt";

/// A file under `art/`, with the hash of all that decides what it bakes to.
#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub hash: u64,
}

pub struct Stamp {
    pub hash: u64,
    pub outputs: Vec<String>,
}

/// One kind of asset of one crate: its sources, and what was last baked from them.
pub struct Shelf {
    pub assets: PathBuf,
    pub sources: Vec<Source>,
    pub stamps: BTreeMap<String, Stamp>,
}

pub fn art_folder(crate_dir: &Path, kind: Kind) -> PathBuf {
    crate_dir.join("art").join(kind.folder())
}

impl Shelf {
    pub fn open(crate_dir: &Path, kind: Kind) -> Result<Self> {
        let assets = crate_dir.join("assets").join(kind.folder());
        // Without a readable record everything is stale, which baking mends.
        let record = fs::read_to_string(assets.join(STAMPS_FILE)).unwrap_or_default();
        Ok(Self {
            sources: read_sources(&art_folder(crate_dir, kind), kind)?,
            stamps: record.lines().filter_map(parse_stamp).collect(),
            assets,
        })
    }

    pub fn is_fresh(&self, source: &Source) -> bool {
        self.stamps.get(&source.name).is_some_and(|stamp| {
            stamp.hash == source.hash
                && stamp.outputs.iter().all(|output| self.assets.join(output).is_file())
        })
    }

    /// The sources that were baked once and no longer exist.
    pub fn orphans(&self) -> Vec<String> {
        let is_gone = |name: &&String| self.sources.iter().all(|source| source.name != **name);
        self.stamps.keys().filter(is_gone).cloned().collect()
    }
}

/// Whether `name` can name a file in a folder, on any platform and in a stamp.
pub fn is_plain_name(name: &str) -> bool {
    !name.is_empty()
        && !name.starts_with('.')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c))
}

fn parse_stamp(line: &str) -> Option<(String, Stamp)> {
    let mut words = line.split_whitespace();
    let name = words.next()?.to_owned();
    let hash = u64::from_str_radix(words.next()?, 16).ok()?;
    let outputs: Vec<String> = words.map(str::to_owned).collect();
    outputs.iter().all(|output| is_plain_name(output)).then_some((name, Stamp { hash, outputs }))
}

fn read_sources(art: &Path, kind: Kind) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    if !art.is_dir() {
        return Ok(sources);
    }
    for entry in fs::read_dir(art).with_context(|| format!("cannot list {}", art.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_source = entry.path().extension().is_some_and(|e| e == kind.source_extension());
        if is_source && !name.starts_with('.') {
            let hash = hash_source(art, &name, kind)?;
            sources.push(Source { name, hash });
        }
    }
    sources.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(sources)
}

fn hash_source(art: &Path, name: &str, kind: Kind) -> Result<u64> {
    let mut hasher = Xxh3::new();
    hasher.update(kind.version().as_bytes());
    let mut seen = BTreeSet::new();
    let mut pending = vec![name.to_owned()];
    while let Some(name) = pending.pop() {
        let path = art.join(&name);
        // A missing include is left for the parser, which knows the line that asks for it.
        if !seen.insert(name) || !path.is_file() {
            continue;
        }
        let text =
            fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        hasher.update(text.as_bytes());
        if !matches!(kind, Kind::Icon | Kind::Pictures) {
            pending.extend(text.lines().filter_map(included_file));
        }
    }
    Ok(hasher.digest())
}

fn included_file(line: &str) -> Option<String> {
    let mut words = line.split("//").next()?.split_whitespace();
    (words.next()?.trim_start_matches('@') == "include").then(|| words.next().map(str::to_owned))?
}
