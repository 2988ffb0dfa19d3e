//! Tables of content, and typed places in them.

use std::{fmt, marker::PhantomData, ops::Index, sync::OnceLock};

use serde::{Deserialize, Serialize};

/// A row of a [`Table`].
pub trait Named {
    /// Its id in data files, saves and `--set`.
    fn name(&self) -> &str;
}

/// A place in the table of `T`.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(u16, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

// Deriving these would ask them of `T` too.
impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Table<T>(Vec<T>);

impl<T> From<Vec<T>> for Table<T> {
    fn from(rows: Vec<T>) -> Self {
        Self(rows)
    }
}

impl<T: Named> Table<T> {
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, row)| (Id::at(index), row))
    }

    pub fn rows(&self) -> &[T] {
        &self.0
    }

    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.0.get(id.index())
    }

    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.0.iter().position(|row| row.name() == name).map(Id::at)
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter().map(|row| row.name().to_owned()).collect()
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()]
    }
}

/// One row's mention of another: a name in the file, and an [`Id`] once the data has loaded.
#[derive(Debug, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Link<T> {
    name: String,
    #[serde(skip)]
    id: OnceLock<Id<T>>,
}

impl<T: Named> Link<T> {
    pub fn id(&self) -> Id<T> {
        *self.id.get().expect("loading the data resolves every link")
    }

    pub fn resolve(&self, table: &Table<T>) -> Result<(), String> {
        let id = table.find(&self.name).ok_or_else(|| format!("unknown id '{}'", self.name))?;
        self.id.get_or_init(|| id);
        Ok(())
    }
}
