//! The baker's atlases.

use std::{collections::BTreeMap, sync::OnceLock};

use egui::{
    Color32, ColorImage, Context, Rect, SizeHint, TextureHandle, TextureId, TextureOptions,
    load::ImagePoll, pos2, vec2,
};
use serde::Deserialize;
use shared::{
    assets::Asset,
    data::{self, DataError},
};

#[derive(Debug, Deserialize)]
struct Index {
    size: (u32, u32),
    sprites: BTreeMap<String, SheetFrame>,
}

#[derive(Debug, Deserialize)]
struct SheetFrame {
    size: (u32, u32),
    frames: Vec<(u32, u32)>,
}

/// A PNG, and where each named picture is in it.
pub struct Sheet {
    uri: String,
    png: Asset,
    index: Index,
    /// At half the size, once something has been drawn small.
    halved: OnceLock<Option<TextureHandle>>,
}

impl Sheet {
    pub fn new(name: &str, png: Asset, index: &str) -> Result<Self, DataError> {
        Ok(Self {
            uri: format!("bytes://sangre/{name}.png"),
            png,
            index: data::parse(name, index)?,
            halved: OnceLock::new(),
        })
    }

    /// A picture's frames, as shares of the sheet.
    pub fn frames(&self, name: &str) -> impl Iterator<Item = Rect> {
        let whole = vec2(self.index.size.0 as f32, self.index.size.1 as f32);
        self.index.sprites.get(name).into_iter().flat_map(move |sprite| {
            let size = vec2(sprite.size.0 as f32, sprite.size.1 as f32) / whole;
            let corner = move |&(x, y): &(u32, u32)| pos2(x as f32 / whole.x, y as f32 / whole.y);
            sprite.frames.iter().map(move |frame| Rect::from_min_size(corner(frame), size))
        })
    }

    fn texture(&self, ctx: &Context) -> Option<TextureId> {
        ctx.include_bytes(self.uri.clone(), self.png.get()?);
        ctx.try_load_texture(&self.uri, TextureOptions::LINEAR, SizeHint::default())
            .ok()?
            .texture_id()
    }

    fn halved(&self, ctx: &Context) -> Option<TextureId> {
        let load = || match ctx.try_load_image(&self.uri, SizeHint::default()).ok()? {
            ImagePoll::Ready { image } => {
                Some(ctx.load_texture(&self.uri, halve(&image), TextureOptions::LINEAR))
            }
            ImagePoll::Pending { .. } => None,
        };
        self.halved.get_or_init(load).as_ref().map(TextureHandle::id)
    }
}

fn halve(image: &ColorImage) -> ColorImage {
    let [width, height] = image.size.map(|side| side / 2);
    let mean = |(x, y)| {
        let four = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|at| image[at]);
        let sum = |channel| four.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>();
        let [r, g, b, a] = [0, 1, 2, 3].map(|channel| (sum(channel) / 4) as u8);
        Color32::from_rgba_premultiplied(r, g, b, a)
    };
    let corners = (0..height).flat_map(|y| (0..width).map(move |x| (x * 2, y * 2)));
    ColorImage::new([width, height], corners.map(mean).collect())
}

/// The interface's pictures, whatever sheet each is in.
pub struct Pictures {
    sheets: Vec<Sheet>,
    textures: Vec<Option<TextureId>>,
}

impl Pictures {
    pub fn new(sheets: Vec<Sheet>) -> Self {
        Self { textures: vec![None; sheets.len()], sheets }
    }

    pub fn load(&mut self, ctx: &Context) {
        for (sheet, texture) in self.sheets.iter().zip(&mut self.textures) {
            *texture = texture.or_else(|| sheet.texture(ctx));
        }
    }

    pub fn find(&self, name: &str) -> Option<(TextureId, Rect)> {
        let mut sheets = self.sheets.iter().zip(&self.textures);
        sheets.find_map(|(sheet, &texture)| {
            let place = sheet.frames(name).next()?;
            if texture.is_none() {
                sheet.png.wait();
            }
            Some((texture?, place))
        })
    }

    /// For drawing `pixels` wide. There are no mipmaps, and below half its size a picture is jagged.
    pub fn find_for(&self, ctx: &Context, name: &str, pixels: f32) -> Option<(TextureId, Rect)> {
        let (texture, place) = self.find(name)?;
        let sheet = self.sheets.iter().find(|sheet| sheet.index.sprites.contains_key(name))?;
        let is_small = pixels * 2.0 < place.width() * sheet.index.size.0 as f32;
        Some((is_small.then(|| sheet.halved(ctx)).flatten().unwrap_or(texture), place))
    }
}

#[cfg(test)]
mod tests {

    use egui::{Color32, ColorImage};

    use super::halve;

    #[test]
    fn halving_averages_each_four_pixels() {
        let (white, clear) = (Color32::WHITE, Color32::TRANSPARENT);
        let pixels = vec![white, white, white, clear, white, white, clear, clear];
        let half = halve(&ColorImage::new([4, 2], pixels));
        assert_eq!(half.size, [2, 1]);
        assert_eq!(half.pixels, [white, Color32::from_rgba_premultiplied(63, 63, 63, 63)]);
    }
}
