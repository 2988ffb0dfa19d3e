//! The baked files, embedded, and found by name.

use include_dir::{Dir, include_dir};

use crate::hud::Sheet;

static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/models");
static PICTURES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/pictures");
static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// The font families that the interface asks for, as TTF.
pub const FONTS: &[(&str, &[u8])] = &[
    (crate::hud::LOGO_FONT, include_bytes!("../../assets/fonts/CinzelDecorative_900Black.ttf")),
    (crate::hud::TITLE_FONT, include_bytes!("../../assets/fonts/Cinzel_700Bold.ttf")),
    (crate::hud::TEXT_FONT, include_bytes!("../../assets/fonts/Alegreya_500Medium.ttf")),
];

/// The atlases of the enemies' icons, one for each source file.
pub const BESTIARY: [&str; 6] = [
    "bestiary_horde",
    "bestiary_fiends",
    "bestiary_lords",
    "bestiary_bosses",
    "bestiary_brood",
    "bestiary_cementerio",
];

/// A frame of the game, for its cabinet.
pub const POSTER: &[u8] = include_bytes!("../../assets/poster.png");

fn file(folder: &'static Dir, name: &str, extension: &str) -> Option<&'static [u8]> {
    folder.get_file(format!("{name}.{extension}")).map(|file| file.contents())
}

pub fn model(name: &str) -> Option<&'static [u8]> {
    file(&MODELS, name, "mesh")
}

pub fn picture(name: &str) -> Option<&'static [u8]> {
    file(&PICTURES, name, "png")
}

pub fn sound(name: &str) -> Option<&'static [u8]> {
    file(&SOUNDS, name, "ogg").or_else(|| file(&SOUNDS, name, "wav"))
}

/// An atlas of pictures, or of the models' icons.
pub fn sheet(name: &'static str) -> Option<Sheet> {
    [&PICTURES, &MODELS].into_iter().find_map(|folder| {
        let index = std::str::from_utf8(file(folder, name, "ron")?).ok()?;
        Sheet::new(name, file(folder, name, "png")?, index).ok()
    })
}

/// The atlases that the interface draws from.
pub fn interface_sheets() -> Vec<Sheet> {
    let drawn = ["interface", "medals", "glyphs", "night"];
    let modelled = ["weapons", "loot", "heroes", "vignettes", "speakers"];
    drawn.into_iter().chain(modelled).chain(BESTIARY).filter_map(sheet).collect()
}
