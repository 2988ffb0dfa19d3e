//! A map with its form forgotten: flat lists of layers and objects, measured in its own cells.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::Arc};

use glam::{IVec2, Vec2};
use serde_json::Value;

use super::{art::Palette, document::Property};
use crate::sim::{Named, Rect};

#[derive(Debug, Default)]
pub struct Plan {
    pub size: IVec2,
    pub layers: Vec<TileLayer>,
    pub objects: Vec<Object>,
    pub properties: Properties,
    pub palette: Palette,
}

/// A layer's place in the map.
#[derive(Debug, Default)]
pub struct Shelf {
    /// Differs between any two layers, whatever their names.
    pub number: usize,
    pub name: String,
    /// The names of the groups around it, outermost first, in lower case.
    pub groups: Vec<String>,
    pub is_visible: bool,
    pub properties: Properties,
}

#[derive(Debug)]
pub struct TileLayer {
    pub shelf: Arc<Shelf>,
    /// The cells that are not empty, with their tile numbers and flips.
    pub tiles: Vec<(IVec2, u32)>,
}

#[derive(Debug)]
pub struct Object {
    pub shelf: Arc<Shelf>,
    pub id: u32,
    pub name: String,
    /// In lower case.
    pub class: String,
    /// A point has no size.
    pub area: Rect,
    pub gid: Option<u32>,
    pub text: Option<String>,
    pub properties: Properties,
}

impl Object {
    pub fn foot(&self) -> Vec2 {
        self.area.foot()
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let what = if self.class.is_empty() { &self.name } else { &self.class };
        write!(f, "object {} ({what}) in layer '{}'", self.id, self.shelf.name)
    }
}

/// Values as text, whatever type Tiled gave them, by names that match in any case.
#[derive(Debug, Clone, Default)]
pub struct Properties(BTreeMap<String, String>);

impl Properties {
    /// Adds these, over any of the same name.
    pub fn with(mut self, properties: &[Property]) -> Self {
        for Property { name, value } in properties {
            let value = match value {
                Value::String(text) => text.trim().to_owned(),
                Value::Null => String::new(),
                other => other.to_string(),
            };
            self.0.insert(name.trim().to_lowercase(), value);
        }
        self
    }

    /// An empty value counts as none.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(&name.to_lowercase()).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn number(&self, name: &str) -> Result<Option<f32>, String> {
        let parse = |value: &str| {
            let number = f32::from_str(value).ok().filter(|number| number.is_finite());
            number.ok_or_else(|| format!("its {name} is '{value}'; make it a number"))
        };
        self.text(name).map(parse).transpose()
    }

    pub fn whole<T: TryFrom<i64>>(&self, name: &str) -> Result<Option<T>, String> {
        let convert = |number: f32| {
            let whole = T::try_from(number as i64).ok().filter(|_| number.fract() == 0.0);
            whole.ok_or_else(|| format!("its {name} is {number}; make it a small whole number"))
        };
        self.number(name)?.map(convert).transpose()
    }

    /// The id of the object that a property points at. Tiled writes 0 for none.
    pub fn reference(&self, name: &str) -> Result<Option<u32>, String> {
        Ok(self.whole(name)?.filter(|&id| id != 0))
    }

    pub fn flag(&self, name: &str) -> Result<bool, String> {
        match self.text(name).map(str::to_lowercase).as_deref() {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(other) => Err(format!("its {name} is '{other}'; make it true or false")),
        }
    }

    /// Which of two words it is, if it is set: `false` for the first.
    pub fn either(&self, name: &str, words: [&str; 2]) -> Result<Option<bool>, String> {
        let choose = |value: &str| {
            let found = words.iter().position(|word| word.eq_ignore_ascii_case(value));
            let [first, second] = words;
            let fault = || format!("its {name} is '{value}'; make it {first} or {second}");
            found.map(|index| index == 1).ok_or_else(fault)
        };
        self.text(name).map(choose).transpose()
    }

    /// The first of its kind, unless the property names another.
    pub fn kind<K: Named>(&self, name: &str) -> Result<K, String> {
        let Some(value) = self.text(name) else { return Ok(K::ALL[0]) };
        K::from_name(value).ok_or_else(|| {
            let known: Vec<_> = K::ALL.iter().map(|kind| kind.name()).collect();
            format!("its {name} is '{value}'; make it one of {}", known.join(", "))
        })
    }
}
