//! The baked files, found by name. A desktop has them embedded, and a page fetches them.

use shared::assets::{self, Asset};

use crate::hud::Sheet;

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
pub const POSTER: &[u8] = shared::poster!();

#[cfg(not(target_family = "wasm"))]
fn file(folder: &str, name: &str, extension: &str) -> Option<Asset> {
    use include_dir::{Dir, include_dir};

    static FOLDERS: [(&str, Dir); 3] = [
        ("models", include_dir!("$CARGO_MANIFEST_DIR/assets/models")),
        ("pictures", include_dir!("$CARGO_MANIFEST_DIR/assets/pictures")),
        ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
    ];
    let (_, files) = FOLDERS.iter().find(|it| it.0 == folder)?;
    Some(Asset::Embedded(files.get_file(format!("{name}.{extension}"))?.contents()))
}

#[cfg(target_family = "wasm")]
fn file(folder: &str, name: &str, extension: &str) -> Option<Asset> {
    Some(Asset::Fetched(format!("{folder}/{name}.{extension}").into()))
}

/// A page holds the game until it has fetched them.
pub fn wait_for_models() -> bool {
    assets::wait_for("models/")
}

pub fn wait_for_model(name: &str) -> bool {
    file("models", name, "mesh").is_none_or(|file| file.wait())
}

pub fn model(name: &str) -> Option<&'static [u8]> {
    file("models", name, "mesh")?.get()
}

pub fn picture(name: &str) -> Option<&'static [u8]> {
    file("pictures", name, "png")?.get()
}

pub fn sound(name: &str) -> Option<&'static [u8]> {
    ["ogg", "wav"].into_iter().find_map(|extension| file("sounds", name, extension)?.get())
}

/// An atlas of pictures, or of the models' icons.
pub fn sheet(name: &'static str) -> Option<Sheet> {
    ["pictures", "models"].into_iter().find_map(|folder| {
        let index = std::str::from_utf8(file(folder, name, "ron")?.get()?).ok()?;
        Sheet::new(name, file(folder, name, "png")?, index).ok()
    })
}

/// The atlases that the interface draws from.
pub fn interface_sheets() -> Vec<Sheet> {
    let drawn = ["interface", "medals", "glyphs", "night"];
    let modelled = ["weapons", "loot", "heroes", "vignettes", "speakers"];
    drawn.into_iter().chain(modelled).chain(BESTIARY).filter_map(sheet).collect()
}
