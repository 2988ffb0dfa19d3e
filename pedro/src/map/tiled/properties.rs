//! Custom properties, and the ways to read one.

use std::{collections::BTreeMap, sync::Arc};

use super::document::PropertyList;
use crate::{
    data::Named,
    map::message::{Kinds, Problem, shortened},
};

/// In characters. A longer value is cut, so that reading it for every object stays cheap.
pub const LONGEST_TEXT: usize = 1000;

/// Values as text, whatever type Tiled gave them, by names that match in any case. A template's or
/// a tile's are shared by all its objects.
#[derive(Debug, Clone, Default)]
pub struct Properties(Vec<Arc<BTreeMap<String, Arc<str>>>>);

/// Keeps one character too many, by which a text is known to have been cut.
pub fn shared(text: &str) -> Arc<str> {
    shortened(text, LONGEST_TEXT + 1).into()
}

impl From<&PropertyList> for Properties {
    fn from(list: &PropertyList) -> Self {
        let entry =
            |(name, value): &(String, String)| (name.trim().to_lowercase(), shared(value.trim()));
        let values = (!list.0.is_empty()).then(|| Arc::new(list.0.iter().map(entry).collect()));
        Self(values.into_iter().collect())
    }
}

impl Properties {
    /// Takes from `defaults` whatever these do not set.
    pub fn or(mut self, defaults: &Self) -> Self {
        self.0.extend_from_slice(&defaults.0);
        self
    }

    /// An empty value counts as none.
    pub fn text(&self, name: &str) -> Option<&Arc<str>> {
        let name = name.to_lowercase();
        self.0.iter().find_map(|values| values.get(&name)).filter(|value| !value.is_empty())
    }

    pub fn number(&self, name: &str) -> Result<Option<f32>, Problem> {
        let Some(value) = self.text(name) else { return Ok(None) };
        let number = value.parse::<f32>().ok().filter(|number| number.is_finite());
        let fault = || Problem::NotANumber { name: name.into(), value: value.into() };
        number.map(Some).ok_or_else(fault)
    }

    pub fn whole<T: TryFrom<i64>>(&self, name: &str) -> Result<Option<T>, Problem> {
        let Some(number) = self.number(name)? else { return Ok(None) };
        let whole = T::try_from(number as i64).ok().filter(|_| number.fract() == 0.0);
        let fault = || Problem::NotWhole { name: name.into(), value: number.to_string().into() };
        whole.map(Some).ok_or_else(fault)
    }

    /// The id of the object that a property points at. Tiled writes 0 for none.
    pub fn reference(&self, name: &str) -> Result<Option<u32>, Problem> {
        Ok(self.whole(name)?.filter(|&id| id != 0))
    }

    pub fn flag(&self, name: &str) -> Result<bool, Problem> {
        match self.text(name).map(|value| &**value) {
            Some(digit @ ("0" | "1")) => Ok(digit == "1"),
            _ => Ok(self.either(name, ["true", "false"])? == Some(false)),
        }
    }

    /// Which of two words it is, if it is set: `false` for the first.
    pub fn either(&self, name: &str, words: [&str; 2]) -> Result<Option<bool>, Problem> {
        let Some(value) = self.text(name) else { return Ok(None) };
        let found = words.iter().position(|word| word.eq_ignore_ascii_case(value));
        found.map(|index| Some(index == 1)).ok_or_else(|| {
            let [first, second] = words.map(Into::into);
            Problem::NotEither { name: name.into(), value: value.into(), first, second }
        })
    }

    /// The first of its kind, unless the property names another.
    pub fn kind<K: Named>(&self, name: &str) -> Result<K, Problem> {
        let Some(value) = self.text(name) else { return Ok(K::ALL[0]) };
        K::from_name(value).ok_or_else(|| {
            let kinds = Kinds(K::ALL.iter().map(|kind| kind.name()).collect());
            Problem::NotAKind { name: name.into(), value: value.into(), kinds }
        })
    }
}
