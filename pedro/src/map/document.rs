//! A Tiled file as it was written. The names are those of Tiled's JSON form.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, SeqAccess, Visitor},
};
use serde_json::Value;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: String,
    pub width: u32,
    pub height: u32,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub infinite: bool,
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<Layer>,
    pub properties: Vec<Property>,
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
pub struct Layer {
    #[serde(rename = "type")]
    pub kind: LayerKind,
    pub name: String,
    pub visible: Option<bool>,
    pub offsetx: f64,
    pub offsety: f64,
    pub width: u32,
    pub height: u32,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub image: String,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
    pub properties: Vec<Property>,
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

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Object {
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
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub text: Option<Text>,
    pub properties: Vec<Property>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Text {
    pub text: String,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub columns: u32,
    pub margin: u32,
    pub spacing: u32,
    pub image: String,
    pub tiles: Vec<Tile>,
    pub properties: Vec<Property>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    #[serde(alias = "type")]
    pub class: String,
    pub image: String,
    pub properties: Vec<Property>,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct Property {
    pub name: String,
    pub value: Value,
}

/// A kind of file that Tiled saves as either XML or JSON.
pub trait Document: DeserializeOwned {
    /// The name of its root element.
    const ROOT: &str;

    fn from_xml(root: roxmltree::Node) -> Result<Self, String>;

    /// Goes by the content, since the same form has several extensions.
    fn parse(bytes: &[u8]) -> Result<Self, String> {
        let text = shared::data::decode("", bytes).map_err(|error| error.cause)?;
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let damaged = |error: &dyn fmt::Display| {
            format!("the file is damaged or cut short ({error}); save it again from Tiled")
        };
        if text.starts_with('{') {
            return serde_json::from_str(text).map_err(|error| damaged(&error));
        }
        if !text.starts_with('<') {
            return Err("it is neither XML nor JSON; save it from Tiled".to_owned());
        }
        // Old versions of Tiled wrote a DOCTYPE.
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let tree = roxmltree::Document::parse_with_options(text, options);
        let tree = tree.map_err(|error| damaged(&error))?;
        match tree.root_element().tag_name().name() {
            name if name == Self::ROOT => Self::from_xml(tree.root_element()),
            name => Err(format!("it holds a <{name}> where a Tiled <{}> should be", Self::ROOT)),
        }
    }
}

// By hand, because an untagged enum would first copy every number into a 32-byte value.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Either;

        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list of tile numbers, or base64")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Base64(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Data, A::Error> {
                let numbers = std::iter::from_fn(|| list.next_element().transpose());
                numbers.collect::<Result<_, _>>().map(Data::Numbers)
            }
        }

        source.deserialize_any(Either)
    }
}
