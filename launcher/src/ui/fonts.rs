//! The fonts of one place.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use super::menus::skin;

/// Each family falls back on the launcher's own font for a glyph that it lacks.
pub fn definitions(game_fonts: &[(&'static str, &'static [u8])]) -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let chain = |name: &str| vec![name.to_owned(), skin::FONTS[0].0.to_owned()];
    for &(name, ttf) in game_fonts.iter().chain(&skin::FONTS) {
        definitions.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(ttf)));
        definitions.families.insert(FontFamily::Name(name.into()), chain(name));
    }
    let default = game_fonts.first().unwrap_or(&skin::FONTS[0]).0;
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        definitions.families.insert(family, chain(default));
    }
    definitions
}
