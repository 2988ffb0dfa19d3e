//! Packs sprites into one picture, and writes its index.

use super::image::Image;
use super::oven::Outputs;
use anyhow::{Context, Result, ensure};
use glam::{UVec2, Vec2};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

pub const LARGEST_SIDE: u32 = 4096;
const PADDING: u32 = 2;

pub struct Sprite {
    pub name: String,
    pub origin: Vec2,
    /// At least one, all of one size.
    pub frames: Vec<Image>,
    /// Whether its edge pixels are repeated into the padding.
    pub is_tile: bool,
}

/// Makes `NAME.png` and `NAME.ron`.
pub fn pack(name: &str, sprites: &[Sprite], colours: Option<usize>) -> Result<Outputs> {
    let mut frames: Vec<(&Sprite, &Image)> =
        sprites.iter().flat_map(|sprite| sprite.frames.iter().map(move |f| (sprite, f))).collect();
    frames.sort_by_key(|(_, frame)| Reverse(frame.height));
    let sizes: Vec<UVec2> =
        frames.iter().map(|(_, frame)| UVec2::new(frame.width, frame.height)).collect();
    let (size, corners) =
        (6..=LARGEST_SIDE.ilog2()).find_map(|power| shelve(&sizes, 1 << power)).with_context(
            || format!("the atlas `{name}` does not fit in {LARGEST_SIDE} pixels a side"),
        )?;
    let mut picture = Image::from_fn(size.x, size.y, |_, _| [0; 4]);
    let mut places: BTreeMap<&str, Vec<(u32, u32)>> = BTreeMap::new();
    for ((sprite, frame), corner) in frames.into_iter().zip(corners) {
        paste(&mut picture, frame, corner, if sprite.is_tile { PADDING } else { 0 });
        places.entry(&sprite.name).or_default().push(corner.into());
    }
    let mut index = format!("(\n    size: ({}, {}),\n    sprites: {{\n", size.x, size.y);
    for Sprite { name, origin, frames, .. } in sprites {
        let (size, origin) = ((frames[0].width, frames[0].height), (origin.x, origin.y));
        let at = &places[name.as_str()];
        ensure!(at.len() == frames.len(), "two sprites are called `{name}`");
        writeln!(index, "        {name:?}: (size: {size:?}, origin: {origin:?}, frames: {at:?}),")?;
    }
    index.push_str("    },\n)\n");
    Ok(vec![
        (format!("{name}.png"), picture.to_png_of(colours)?),
        (format!("{name}.ron"), index.into_bytes()),
    ])
}

/// Lays frames, tallest first, in rows. Returns the size used and their corners, if they fit.
fn shelve(sizes: &[UVec2], side: u32) -> Option<(UVec2, Vec<UVec2>)> {
    // Where each row's free space starts.
    let mut rows: Vec<UVec2> = Vec::new();
    let (mut corners, mut height) = (Vec::new(), 0);
    for padded in sizes.iter().map(|size| size + 2 * PADDING) {
        let row = rows.iter().position(|free| free.x + padded.x <= side).unwrap_or_else(|| {
            rows.push(UVec2::new(0, height));
            height += padded.y;
            rows.len() - 1
        });
        corners.push(rows[row] + PADDING);
        rows[row].x += padded.x;
        if rows[row].x.max(height) > side {
            return None;
        }
    }
    Some((UVec2::new(side, height.next_multiple_of(4)), corners))
}

fn paste(picture: &mut Image, frame: &Image, corner: UVec2, bleed: u32) {
    for y in 0..frame.height + 2 * bleed {
        for x in 0..frame.width + 2 * bleed {
            let inside = |at: u32, size: u32| at.saturating_sub(bleed).min(size - 1);
            let pixel = frame.get(inside(x, frame.width), inside(y, frame.height));
            picture.set(corner.x + x - bleed, corner.y + y - bleed, pixel);
        }
    }
}
