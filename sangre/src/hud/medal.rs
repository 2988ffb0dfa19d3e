//! `assets/medals.ron`: a medal is two pictures, so that hundreds of them share a few frames.

use std::{collections::BTreeMap, sync::LazyLock};

use egui::Rect;

static MEDALS: LazyLock<BTreeMap<String, Medal>> = LazyLock::new(|| {
    let families: BTreeMap<String, BTreeMap<String, String>> =
        shared::data::parse("medals.ron", include_str!("../../assets/medals.ron"))
            .expect("the medals are built in");
    let members = |(frame, glyphs): (String, BTreeMap<String, String>)| {
        glyphs.into_iter().map(move |(name, glyph)| (name, Medal { frame: frame.clone(), glyph }))
    };
    families.into_iter().flat_map(members).collect()
});

/// The names of a medal's two pictures.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Medal {
    pub frame: String,
    pub glyph: String,
}

impl Medal {
    pub fn named(name: &str) -> Option<&'static Self> {
        MEDALS.get(name)
    }

    pub fn all() -> impl Iterator<Item = (&'static str, &'static Self)> {
        MEDALS.iter().map(|(name, medal)| (name.as_str(), medal))
    }

    /// Where the glyph goes in a frame drawn at `rect`.
    pub(super) fn glyph_rect(rect: Rect) -> Rect {
        rect.shrink(rect.width() * 0.19)
    }
}
