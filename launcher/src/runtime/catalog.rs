//! What a game holds, and what `--set` may say about it.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde_json::{Map, Value, json};

/// A mistake on the command line. It exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

#[derive(Debug, Default)]
pub struct Catalog {
    /// Each kind of content, with its ids.
    pub content: BTreeMap<&'static str, Vec<String>>,
    pub keys: BTreeMap<&'static str, Values>,
}

/// What a `--set` key takes.
#[derive(Debug)]
pub enum Values {
    OneOf(Vec<String>),
    Whole(std::ops::RangeInclusive<i64>),
    /// Anything; the text, such as `DIR`, says what is meant.
    Free(&'static str),
}

impl Values {
    pub fn one_of<T: ToString>(ids: impl IntoIterator<Item = T>) -> Self {
        Self::OneOf(ids.into_iter().map(|id| id.to_string()).collect())
    }

    fn allows(&self, value: &str) -> bool {
        match self {
            Self::OneOf(ids) => ids.iter().any(|id| id == value),
            Self::Whole(range) => value.parse().is_ok_and(|number| range.contains(&number)),
            Self::Free(_) => !value.is_empty(),
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OneOf(ids) => f.write_str(&ids.join(", ")),
            Self::Whole(range) => write!(f, "{} to {}", range.start(), range.end()),
            Self::Free(what) => f.write_str(what),
        }
    }
}

impl Catalog {
    /// A key given twice keeps its last value.
    pub fn check(&self, pairs: &[(String, String)]) -> Result<Sets, UsageError> {
        for (key, value) in pairs {
            let Some(values) = self.keys.get(key.as_str()) else {
                let keys = Values::one_of(self.keys.keys());
                let keys = if self.keys.is_empty() { "none".to_owned() } else { keys.to_string() };
                return Err(UsageError(format!("unknown --set key '{key}'; valid keys: {keys}")));
            };
            if !values.allows(value) {
                return Err(UsageError(format!("invalid {key} '{value}'; valid values: {values}")));
            }
        }
        Ok(Sets(pairs.iter().cloned().collect()))
    }

    pub fn to_json(&self) -> Value {
        let keys = self.keys.iter().map(|(key, values)| {
            let values = match values {
                Values::OneOf(ids) => json!(ids),
                Values::Whole(range) => json!({ "min": range.start(), "max": range.end() }),
                Values::Free(what) => json!(what),
            };
            ((*key).to_owned(), values)
        });
        let mut all: Map<_, _> =
            self.content.iter().map(|(kind, ids)| ((*kind).to_owned(), json!(ids))).collect();
        all.insert("set".to_owned(), Value::Object(keys.collect()));
        Value::Object(all)
    }
}

/// `--set` values that a [`Catalog`] has passed.
#[derive(Debug, Clone, Default)]
pub struct Sets(BTreeMap<String, String>);

impl Sets {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn parsed<T: FromStr>(&self, key: &str) -> Option<T> {
        self.get(key)?.parse().ok()
    }
}
