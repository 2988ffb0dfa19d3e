//! A Tiled file as it was written. The names are those of Tiled's JSON form.
//!
//! What only the editor uses (Wang sets, terrains, probabilities, locks, next ids) is not read.

use std::collections::BTreeMap;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};

use super::{Budget, json, xml};
use crate::map::message::{FileFault, Message, Problem};

/// A kind of file that Tiled saves as either XML or JSON.
pub trait Document: DeserializeOwned + xml::FromXml {
    /// JSON names no root, and any other program's file would pass for one with nothing in it.
    fn check(&self) -> Result<(), Problem>;

    /// Goes by the content, since the same form has several extensions.
    fn parse(bytes: &[u8], budget: &mut Budget) -> Result<Self, Message> {
        let text = shared::data::decode("", bytes)
            .map_err(|error| Problem::NotText { line: error.line.unwrap_or(1) as u32 })?;
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let document: Self = match text.chars().next() {
            Some('{') => json::parse(text, budget)?,
            Some('<') => xml::parse(text, budget)?,
            _ => return Err(Problem::NotXmlOrJson.into()),
        };
        document.check()?;
        Ok(document)
    }
}

impl Document for RawMap {
    fn check(&self) -> Result<(), Problem> {
        match self.orientation.as_str() {
            "orthogonal" if self.tilewidth == 0 || self.tileheight == 0 => Err(Problem::NoTileSize),
            "orthogonal" => Ok(()),
            "" => Err(Problem::NoOrientation),
            other => Err(Problem::NotOrthogonal { orientation: other.into() }),
        }
    }
}

impl Document for RawTileset {
    fn check(&self) -> Result<(), Problem> {
        let is_one = self.tilewidth > 0 || self.image != Source::None || !self.tiles.is_empty();
        is_one.then_some(()).ok_or(Problem::File { fault: FileFault::NotFromTiled })
    }
}

impl Document for Template {
    fn check(&self) -> Result<(), Problem> {
        self.object.as_ref().map(drop).ok_or(Problem::File { fault: FileFault::NotFromTiled })
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct RawMap {
    pub orientation: String,
    pub renderorder: String,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub infinite: bool,
    pub backgroundcolor: String,
    pub parallaxoriginx: f64,
    pub parallaxoriginy: f64,
    pub tilesets: Vec<RawTileset>,
    pub layers: Vec<RawLayer>,
    pub properties: PropertyList,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LayerKind {
    #[default]
    TileLayer,
    ObjectGroup,
    ImageLayer,
    Group,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct RawLayer {
    #[serde(rename = "type")]
    pub kind: LayerKind,
    pub name: String,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub tintcolor: String,
    /// How it blends with the layers behind it.
    pub mode: String,
    /// What old versions had in place of an offset: tiles for a tile layer, pixels for an image.
    pub x: f64,
    pub y: f64,
    pub offsetx: f64,
    pub offsety: f64,
    pub parallaxx: Option<f32>,
    pub parallaxy: Option<f32>,
    pub properties: PropertyList,

    pub width: u32,
    pub height: u32,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,

    pub image: Source,
    pub transparentcolor: String,
    pub repeatx: bool,
    pub repeaty: bool,

    pub draworder: String,
    pub objects: Vec<RawObject>,

    pub layers: Vec<RawLayer>,
}

/// Where an image is.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub enum Source {
    #[default]
    None,
    File(String),
    Embedded,
}

impl From<String> for Source {
    fn from(path: String) -> Self {
        match path {
            _ if path.is_empty() => Self::None,
            _ if path.starts_with("data:") => Self::Embedded,
            _ => Self::File(path),
        }
    }
}

#[derive(Debug, Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

#[derive(Debug)]
pub enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

/// What is `None` or empty comes from its template.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct RawObject {
    pub id: u32,
    pub name: String,
    /// Tiled 1.9 calls it `class`; the versions before and after, `type`.
    pub class: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub opacity: Option<f32>,
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<Box<Text>>,
    pub properties: PropertyList,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Text {
    pub text: String,
    pub pixelsize: Option<f32>,
    pub color: String,
    pub wrap: bool,
    pub halign: String,
    pub valign: String,
    pub fontfamily: String,
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strikeout: bool,
    pub kerning: Option<bool>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Template {
    pub tileset: Option<RawTileset>,
    pub object: Option<RawObject>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct RawTileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    pub image: Source,
    pub transparentcolor: String,
    pub tileoffset: Point,
    pub objectalignment: String,
    pub tilerendersize: String,
    pub fillmode: String,
    #[serde(deserialize_with = "json::tiles")]
    pub tiles: Vec<RawTile>,
    /// Where JSON kept the tiles' properties before Tiled 1.2.
    pub tileproperties: BTreeMap<u32, PropertyList>,
    pub properties: PropertyList,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct RawTile {
    pub id: u32,
    pub class: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub image: Source,
    pub imagewidth: u32,
    pub imageheight: u32,
    /// The part of its image that it shows.
    pub x: u32,
    pub y: u32,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub animation: Vec<RawFrame>,
    /// Its collision shapes.
    pub objectgroup: Option<IgnoredAny>,
    pub properties: PropertyList,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct RawFrame {
    pub tileid: u32,
    /// In milliseconds.
    pub duration: u32,
}

/// Names and values, as text whatever their type.
#[derive(Debug, Default)]
pub struct PropertyList(pub Vec<(String, String)>);
