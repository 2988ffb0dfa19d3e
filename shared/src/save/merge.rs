//! Joining two copies of one game's save.

use std::path::Path;

use super::{SaveError, SaveFormat, format};

/// A save that can be joined with another copy.
pub trait Merge: SaveFormat {
    /// The progress of both. Their order must not matter, and neither must merging again.
    fn merged(&self, other: &Self) -> Self;

    /// What it holds, in the words of a merge's report.
    fn parts(&self) -> Vec<Part>;
}

/// Something that a save holds, such as `wins: 3`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub name: String,
    pub value: String,
}

impl Part {
    pub fn new(name: impl Into<String>, value: impl ToString) -> Self {
        Self { name: name.into(), value: value.to_string() }
    }
}

/// Which copy a merge took something from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Profile,
    Export,
    /// It joins something of each.
    Both,
}

/// Reads and joins the text of one game's saves, for a [`Store`](super::Store), which has no types.
#[derive(Clone, Copy)]
pub struct Codec {
    pub(super) check: fn(&Path, &str) -> Result<(), SaveError>,
    pub(super) join: fn(game: &str, ours: Option<&str>, theirs: Option<&str>) -> Joined,
}

/// The joined save's text, and its parts in which the two copies differed.
type Joined = Result<(String, Vec<(Source, Part)>), SaveError>;

impl Codec {
    pub fn of<T: Merge>() -> Self {
        Self { check: |file, text| format::decode::<T>(file, text).map(drop), join: join::<T> }
    }
}

fn join<T: Merge>(game: &str, ours: Option<&str>, theirs: Option<&str>) -> Joined {
    let open = |whose, text: Option<&str>| {
        let label = format!("{whose} save of {game}");
        text.map(|text| format::decode::<T>(Path::new(&label), text)).transpose()
    };
    let (ours, theirs) = (open("the profile's", ours)?, open("the export's", theirs)?);
    let [our_parts, their_parts] =
        [&ours, &theirs].map(|save| save.as_ref().map(T::parts).unwrap_or_default());
    let merged = match (ours, theirs) {
        (Some(ours), Some(theirs)) => ours.merged(&theirs),
        (ours, theirs) => ours.or(theirs).unwrap_or_default(),
    };
    let with_source = |part: Part| match (our_parts.contains(&part), their_parts.contains(&part)) {
        (true, true) => None,
        (true, false) => Some((Source::Profile, part)),
        (false, true) => Some((Source::Export, part)),
        (false, false) => Some((Source::Both, part)),
    };
    Ok((merged.to_save_text()?, merged.parts().into_iter().filter_map(with_source).collect()))
}
