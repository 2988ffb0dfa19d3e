//! What a desktop knows the window by: the id of its menu entry, its title and its icon.

use anyhow::Result;
use egui::{Color32, ColorImage};
use fyrox::window::{Icon, WindowAttributes};

use super::TITLE;
use crate::{games, render::pictures, ui::texts::TextBundles};

const ICON: &[u8] = include_bytes!("../../../assets/icon.png");
/// In pixels. Window managers shrink a larger one crudely.
const ICON_SIDE: usize = 128;

/// The room's, or in a package of one game that game's, as `xtask package` names them. Wayland takes
/// no icon from a window: it finds the menu entry's by the id.
pub fn window(bundles: &TextBundles) -> WindowAttributes {
    let (id, title, picture) = match games::solo().map(|game| game.info()) {
        Some(game) => (game.id, bundles.of(game).get("title"), game.poster),
        None => ("cuarto", TITLE.to_owned(), ICON),
    };
    let icon = icon(picture).inspect_err(|cause| tracing::warn!("no icon: {cause:#}"));
    with_id(WindowAttributes::default().with_title(title).with_window_icon(icon.ok()), id)
}

/// It is X11's `WM_CLASS` too.
#[cfg(target_os = "linux")]
fn with_id(window: WindowAttributes, id: &str) -> WindowAttributes {
    fyrox::platform::wayland::WindowAttributesExtWayland::with_name(window, id, id)
}

#[cfg(not(target_os = "linux"))]
fn with_id(window: WindowAttributes, _: &str) -> WindowAttributes {
    window
}

fn icon(png: &[u8]) -> Result<Icon> {
    let small = middle_square(&pictures::decode(png)?, ICON_SIDE);
    let rgba = small.iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    Ok(Icon::from_rgba(rgba, ICON_SIDE as u32, ICON_SIDE as u32)?)
}

/// Each of its `side`² pixels is the mean of a block of the picture's.
fn middle_square(picture: &ColorImage, side: usize) -> Vec<Color32> {
    let whole = picture.width().min(picture.height());
    let block = |place: usize, length: usize| {
        let start = (length - whole) / 2 + place * whole / side;
        start..start + (whole / side).max(1)
    };
    let mean = |index: usize| {
        let (columns, rows) =
            (block(index % side, picture.width()), block(index / side, picture.height()));
        let pixels = rows.flat_map(|y| columns.clone().map(move |x| picture[(x, y)]));
        let [r, g, b, a] = [0, 1, 2, 3].map(|channel| {
            let sum: usize = pixels.clone().map(|pixel| usize::from(pixel[channel])).sum();
            (sum / pixels.clone().count()) as u8
        });
        Color32::from_rgba_premultiplied(r, g, b, a)
    };
    (0..side * side).map(mean).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_icon_is_the_middle_of_its_picture_shrunk() {
        let row = [255, 0, 20, 100, 200, 255].map(Color32::from_gray);
        let picture = ColorImage::new([6, 4], row.repeat(4));
        assert_eq!(middle_square(&picture, 2), [10, 150, 10, 150].map(Color32::from_gray));
    }

    #[test]
    fn the_room_and_every_game_have_one() {
        for png in games::GAMES.iter().map(|game| game.info().poster).chain([ICON]) {
            icon(png).unwrap();
        }
    }
}
