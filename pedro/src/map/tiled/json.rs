//! Tiled's JSON forms, old and new.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{DeserializeOwned, IgnoredAny, MapAccess, SeqAccess, Visitor},
};
use serde_json::error::Category;

use super::{
    Budget,
    budget::cost,
    document::{Data, PropertyList, RawTile},
};
use crate::map::message::Problem;

pub fn parse<D: DeserializeOwned>(text: &str, budget: &mut Budget) -> Result<D, Problem> {
    let cost_of = |byte| match byte {
        b'{' | b'[' => cost::ELEMENT,
        b':' => cost::JSON_FIELD,
        _ => 0,
    };
    budget.spend(text.bytes().map(cost_of).sum())?;
    serde_json::from_str(text).map_err(|error| {
        let (line, column) = (error.line() as u32, error.column() as u32);
        match error.classify() {
            Category::Eof => Problem::CutShort,
            Category::Data => Problem::WrongJsonValue { line, column },
            Category::Syntax | Category::Io => Problem::Damaged { line, column },
        }
    })
}

// These read by hand what has two forms, because an untagged enum would first copy every value.

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct NumbersOrText;

        impl<'de> Visitor<'de> for NumbersOrText {
            type Value = Data;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list of tile numbers, or base64")
            }

            fn visit_str<E>(self, text: &str) -> Result<Data, E> {
                Ok(Data::Base64(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Data, A::Error> {
                elements(list).collect::<Result<_, _>>().map(Data::Numbers)
            }
        }

        source.deserialize_any(NumbersOrText)
    }
}

impl<'de> Deserialize<'de> for PropertyList {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Property {
            name: String,
            value: Value,
        }

        struct ListOrMap;

        impl<'de> Visitor<'de> for ListOrMap {
            type Value = Vec<(String, String)>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("properties, as a list or by name")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                elements(list).map(|it| it.map(|it: Property| (it.name, it.value.0))).collect()
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                entries(map).map(|it| it.map(|(name, Value(value))| (name, value))).collect()
            }
        }

        source.deserialize_any(ListOrMap).map(Self)
    }
}

/// A tileset's tiles: a list, or before Tiled 1.2 an object with their ids as keys.
pub fn tiles<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<RawTile>, D::Error> {
    struct TileListOrMap;

    impl<'de> Visitor<'de> for TileListOrMap {
        type Value = Vec<RawTile>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("tiles, as a list or by id")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            elements(list).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
            entries(map).map(|entry| entry.map(|(id, tile)| RawTile { id, ..tile })).collect()
        }
    }

    source.deserialize_any(TileListOrMap)
}

/// A property's value as text. One with members of its own is empty, as it is in XML.
#[derive(Default)]
struct Value(String);

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Any;

        impl<'de> Visitor<'de> for Any {
            type Value = String;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a value")
            }

            fn visit_str<E>(self, value: &str) -> Result<String, E> {
                Ok(value.to_owned())
            }

            fn visit_bool<E>(self, value: bool) -> Result<String, E> {
                Ok(value.to_string())
            }

            fn visit_i64<E>(self, value: i64) -> Result<String, E> {
                Ok(value.to_string())
            }

            fn visit_u64<E>(self, value: u64) -> Result<String, E> {
                Ok(value.to_string())
            }

            fn visit_f64<E>(self, value: f64) -> Result<String, E> {
                Ok(value.to_string())
            }

            fn visit_unit<E>(self) -> Result<String, E> {
                Ok(String::new())
            }

            fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<String, A::Error> {
                IgnoredAny.visit_seq(list).map(|_| String::new())
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<String, A::Error> {
                IgnoredAny.visit_map(map).map(|_| String::new())
            }
        }

        source.deserialize_any(Any).map(Self)
    }
}

fn elements<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    mut list: A,
) -> impl Iterator<Item = Result<T, A::Error>> {
    std::iter::from_fn(move || list.next_element().transpose())
}

fn entries<'de, K: Deserialize<'de>, V: Deserialize<'de>, A: MapAccess<'de>>(
    mut map: A,
) -> impl Iterator<Item = Result<(K, V), A::Error>> {
    std::iter::from_fn(move || map.next_entry().transpose())
}
