//! Turns the text under a crate's `art/` into the files under its `assets/`.
//!
//! [`stale`] is always compiled; baking itself needs the `bake` feature.

#[cfg(feature = "bake")]
mod atlas;
#[cfg(feature = "bake")]
mod image;
#[cfg(feature = "bake")]
mod model;
#[cfg(feature = "bake")]
mod oven;
#[cfg(feature = "bake")]
mod palette;
#[cfg(feature = "bake")]
mod picture;
#[cfg(feature = "bake")]
mod shader;
#[cfg(feature = "bake")]
pub mod sound;
mod stamps;
#[cfg(all(test, feature = "bake"))]
mod tests;

#[cfg(feature = "bake")]
pub use oven::run;

use anyhow::Result;
use std::path::{Path, PathBuf};

/// What `xtask bake` takes besides the crate.
#[derive(clap::Args, Clone, Debug, Default)]
pub struct Options {
    /// Also draw a labelled sheet of the models to this PNG file
    #[arg(long, value_name = "PNG")]
    pub sheet: Option<PathBuf>,
    /// Draw only these models on the sheet: names, `prefix*` or `file.model`
    #[arg(long, value_name = "NAME", value_delimiter = ',', requires = "sheet")]
    pub only: Vec<String>,
    /// Bake only these kinds of asset
    #[arg(long, value_delimiter = ',')]
    pub kind: Vec<Kind>,
}

/// A kind of asset, with its folder under `art/` and `assets/`.
#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The picture that stands for a program, in no folder
    Icon,
    Models,
    Pictures,
    Shaders,
    Sounds,
}

impl Kind {
    const ALL: [Self; 5] = [Self::Icon, Self::Models, Self::Pictures, Self::Shaders, Self::Sounds];

    fn folder(self) -> &'static str {
        match self {
            Self::Icon => "",
            Self::Models => "models",
            Self::Pictures => "pictures",
            Self::Shaders => "shaders",
            Self::Sounds => "sounds",
        }
    }

    /// A source's path under `art/`.
    fn path_of(self, source: &str) -> String {
        format!("{}/{source}", self.folder()).trim_start_matches('/').to_owned()
    }

    fn source_extension(self) -> &'static str {
        match self {
            Self::Models => "model",
            Self::Icon | Self::Pictures => "svg",
            Self::Shaders => "shader",
            Self::Sounds => "sound",
        }
    }

    /// Raised when the same source would bake to something else.
    fn version(self) -> &'static str {
        match self {
            Self::Icon | Self::Models | Self::Pictures | Self::Shaders => "1",
            Self::Sounds => include_str!("sound/VERSION").trim(),
        }
    }
}

/// Says which of a crate's baked files do not match their sources, one line for each source.
pub fn stale(crate_dir: &Path) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for kind in Kind::ALL {
        let shelf = stamps::Shelf::open(crate_dir, kind)?;
        for source in shelf.sources.iter().filter(|source| !shelf.is_fresh(source)) {
            found.push(format!("art/{} is not baked as it stands", kind.path_of(&source.name)));
        }
        for name in shelf.orphans() {
            found.push(format!("art/{} is gone, but its baked files remain", kind.path_of(&name)));
        }
    }
    Ok(found)
}
