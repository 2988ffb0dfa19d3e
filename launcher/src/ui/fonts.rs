//! The fonts of one place.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily};

use super::menus::skin;

const PAD_SYMBOLS: (&str, &[u8]) =
    ("pad", include_bytes!("../../assets/fonts/NotoSansSymbols2_pad.ttf"));

/// Each family falls back on the launcher's own fonts for a glyph that it lacks.
pub fn definitions(game_fonts: &[(&'static str, &'static [u8])]) -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let chain = |name: &str| [name, skin::FONTS[0].0, PAD_SYMBOLS.0].map(str::to_owned).to_vec();
    let symbols = Arc::new(FontData::from_static(PAD_SYMBOLS.1));
    definitions.font_data.insert(PAD_SYMBOLS.0.to_owned(), symbols);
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
