//! Tiled's formats. Nothing here knows what a layer or a class means to the game.
//!
//! `xml` and `json` both yield a `document`. `flatten` resolves its groups, chunks, templates and
//! tilesets into one [`Plan`], with files from `files` and within the `budget`.

mod budget;
mod cells;
mod document;
mod files;
mod flatten;
mod images;
mod json;
mod objects;
mod plan;
mod properties;
mod style;
mod tilesets;
mod xml;

pub use budget::Budget;
pub use files::{Files, MapFiles};
pub use flatten::read;
pub use images::decoder as png_decoder;
pub use plan::{Content, Group, Layer, LayerInfo, Object, Plan, Shape};
pub use properties::LONGEST_TEXT;
pub use tilesets::{TileRef, Tiles};
