//! Baked files that a desktop's program holds, and that a web page fetches apart from its own.
//!
//! A path is from the game's `assets` folder. `docs/maintainers/web.md` says what is fetched when.

use std::{borrow::Cow, cell::RefCell, collections::BTreeMap};

#[derive(Debug, Clone)]
pub enum Asset {
    Embedded(&'static [u8]),
    /// By its path.
    Fetched(Cow<'static, str>),
}

impl Asset {
    /// `None` until it has been fetched.
    pub fn get(&self) -> Option<&'static [u8]> {
        match self {
            Self::Embedded(bytes) => Some(bytes),
            Self::Fetched(path) => FETCHED.with_borrow_mut(|it| it.as_mut()?.get(path)),
        }
    }

    /// For what cannot be done without: see [`wait_for`].
    pub fn wait(&self) -> bool {
        match self {
            Self::Embedded(_) => true,
            Self::Fetched(path) => wait_for(path),
        }
    }
}

/// Whether nothing whose path starts so is still to come. If something is, the page covers this
/// frame and holds the game until it has come.
pub fn wait_for(start: &str) -> bool {
    FETCHED.with_borrow(|it| it.as_ref().is_none_or(|it| it.source.wait_for(start)))
}

/// What fetches the files.
pub trait Source {
    /// A file that has come. It is not asked for again.
    fn take(&self, path: &str) -> Option<Vec<u8>>;
    /// See [`wait_for`].
    fn wait_for(&self, start: &str) -> bool;
}

pub fn fetch_from(source: impl Source + 'static) {
    FETCHED.set(Some(Fetched { source: Box::new(source), files: BTreeMap::new() }));
}

thread_local! {
    static FETCHED: RefCell<Option<Fetched>> = const { RefCell::new(None) };
}

struct Fetched {
    source: Box<dyn Source>,
    files: BTreeMap<String, &'static [u8]>,
}

impl Fetched {
    fn get(&mut self, path: &str) -> Option<&'static [u8]> {
        self.files.get(path).copied().or_else(|| {
            let bytes = &*self.source.take(path)?.leak();
            self.files.insert(path.to_owned(), bytes);
            Some(bytes)
        })
    }
}

/// The calling crate's [`Asset`] at this path, which may be given in pieces.
#[macro_export]
macro_rules! asset {
    ($($path:literal),+) => {
        const {
            if cfg!(target_family = "wasm") {
                $crate::assets::Asset::Fetched(::std::borrow::Cow::Borrowed(concat!($($path),+)))
            } else {
                let file = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($path),+));
                $crate::assets::Asset::Embedded(file)
            }
        }
    };
}

/// The calling game's poster. A page has no cabinets, so there it is empty.
#[macro_export]
macro_rules! poster {
    () => {
        if cfg!(target_family = "wasm") {
            &[]
        } else {
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/poster.png"))
        }
    };
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    /// One file, which is `None` before it comes and after it is taken.
    struct Download(Rc<RefCell<Option<Vec<u8>>>>);

    impl Source for Download {
        fn take(&self, path: &str) -> Option<Vec<u8>> {
            self.0.borrow_mut().take_if(|_| path == "sounds/music.ogg")
        }

        fn wait_for(&self, start: &str) -> bool {
            !"sounds/music.ogg".starts_with(start) || self.0.borrow().is_some()
        }
    }

    #[test]
    fn a_fetched_file_is_missing_until_it_comes_and_then_stays() {
        let (music, download) = (Asset::Fetched("sounds/music.ogg".into()), Rc::default());
        assert!(wait_for("sounds/"), "a desktop waits for nothing");
        fetch_from(Download(Rc::clone(&download)));
        assert_eq!((music.get(), music.wait(), wait_for("models/")), (None, false, true));
        download.replace(Some(b"OggS".to_vec()));
        assert!(music.wait());
        assert_eq!([music.get(), music.get()], [Some(&b"OggS"[..]); 2]);
    }
}
