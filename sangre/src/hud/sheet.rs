//! The baker's atlases.

use std::collections::BTreeMap;

use egui::{Context, Rect, SizeHint, TextureId, TextureOptions, pos2, vec2};
use serde::Deserialize;
use shared::data::{self, DataError};

#[derive(Debug, Deserialize)]
struct Index {
    size: (u32, u32),
    sprites: BTreeMap<String, Sprite>,
}

#[derive(Debug, Deserialize)]
struct Sprite {
    size: (u32, u32),
    frames: Vec<(u32, u32)>,
}

/// A PNG, and where each named picture is in it.
pub struct Sheet {
    uri: String,
    png: &'static [u8],
    index: Index,
}

impl Sheet {
    pub fn new(name: &str, png: &'static [u8], index: &str) -> Result<Self, DataError> {
        Ok(Self {
            uri: format!("bytes://sangre/{name}.png"),
            png,
            index: data::parse(name, index)?,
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
        ctx.include_bytes(self.uri.clone(), self.png);
        ctx.try_load_texture(&self.uri, TextureOptions::LINEAR, SizeHint::default())
            .ok()?
            .texture_id()
    }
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
        sheets.find_map(|(sheet, texture)| Some(((*texture)?, sheet.frames(name).next()?)))
    }
}
