//! Draws a crate's baked models side by side, with their names, for checking by eye.

use super::bounds::Bounds;
use super::file;
use super::render::{Camera, draw};
use crate::bake::image::Image;
use crate::bake::stamps::Shelf;
use anyhow::{Context, Result, ensure};
use font8x8::legacy::BASIC_LEGACY;
use std::fs;

/// Yaw and pitch: the front, three quarters from above, the side and the back.
const FOUR_SIDES: [(f32, f32); 4] = [(0.0, 5.0), (35.0, 35.0), (90.0, 5.0), (160.0, 20.0)];
const LABEL_HEIGHT: u32 = 24;
const GROUNDS: [[u8; 4]; 2] = [[78, 84, 98, 255], [88, 94, 108, 255]];

/// With no patterns, one view of every model; otherwise four of each that matches.
pub fn draw_sheet(shelf: &Shelf, patterns: &[String]) -> Result<Image> {
    let names = chosen(shelf, patterns)?;
    let views = if patterns.is_empty() { &[(25.0, 18.0)][..] } else { &FOUR_SIDES };
    let cells = (names.len() * views.len()) as u32;
    let columns = ((cells as f32 * 1.4).sqrt() as u32).max(1).next_multiple_of(views.len() as u32);
    let size = (1800 / columns).clamp(140, 360);
    let height = size + LABEL_HEIGHT;
    let mut sheet = Image::from_fn(columns * size, cells.div_ceil(columns) * height, |x, y| {
        GROUNDS[(x / size + y / height) as usize % 2]
    });
    for (index, name) in names.iter().enumerate() {
        let path = shelf.assets.join(format!("{name}.mesh"));
        let model = (fs::read(&path).map_err(Into::into).and_then(|bytes| file::read(&bytes)))
            .with_context(|| format!("cannot read {}", path.display()))?;
        let cell = (index * views.len()) as u32;
        let (left, top) = (cell % columns * size, cell / columns * height);
        for (view, &(yaw, pitch)) in (0..).zip(views) {
            let picture = draw(&model, &Camera { yaw, pitch, ..Camera::default() }, size, 0.0);
            sheet.cover(&picture, left + view * size, top);
        }
        let tall = Bounds::of(model.iter().flatten().map(|vertex| vertex.position)).size().y;
        let facts = format!("{} tris {tall:.2} m", model.len());
        sheet.cover(&label(name, size), left + 2, top + size + 2);
        sheet.cover(&label(&facts, size), left + 2, top + size + 12);
    }
    Ok(sheet)
}

fn chosen<'a>(shelf: &'a Shelf, patterns: &[String]) -> Result<Vec<&'a str>> {
    let mut all = Vec::new();
    for (source, stamp) in &shelf.stamps {
        let names = stamp.outputs.iter().filter_map(|output| output.strip_suffix(".mesh"));
        all.extend(names.map(|name| (source, name)));
    }
    ensure!(!all.is_empty(), "there are no baked models to draw");
    if patterns.is_empty() {
        return Ok(all.into_iter().map(|(_, name)| name).collect());
    }
    let mut names = Vec::new();
    for pattern in patterns {
        let before = names.len();
        let matching = all.iter().filter(|(source, name)| match pattern.strip_suffix('*') {
            Some(prefix) => name.starts_with(prefix),
            None => pattern == name || pattern == *source,
        });
        names.extend(matching.map(|(_, name)| *name));
        ensure!(names.len() > before, "no baked model matches `{pattern}`");
    }
    Ok(names)
}

fn label(text: &str, width: u32) -> Image {
    Image::from_fn(width - 4, 8, |x, y| {
        let letter = text.as_bytes().get(x as usize / 8);
        let glyph = letter.and_then(|&letter| BASIC_LEGACY.get(usize::from(letter)));
        if glyph.is_some_and(|rows| rows[y as usize] >> (x % 8) & 1 == 1) {
            [255; 4]
        } else {
            [0; 4]
        }
    })
}
