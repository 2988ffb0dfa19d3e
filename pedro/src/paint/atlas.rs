//! The baked sheets, stacked into one texture so that a frame takes few draw calls.

use std::collections::BTreeMap;

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use glam::{UVec2, Vec2, uvec2};
use serde::Deserialize;
use shared::assets::Asset;

use crate::{level::Rect, map::png_decoder};

pub struct Sheet {
    png: Asset,
    /// Where each sprite lies, as RON.
    index: &'static str,
    pixels_per_tile: f32,
}

macro_rules! sheet {
    ($name:literal, $pixels_per_tile:expr) => {
        Sheet {
            png: shared::asset!("pictures/", $name, ".png"),
            index: include_str!(concat!("../../assets/pictures/", $name, ".ron")),
            pixels_per_tile: $pixels_per_tile,
        }
    };
}

pub const PLAY: &[Sheet] =
    &[sheet!("cast", 96.0), sheet!("hospital", 72.0), sheet!("props", 72.0), sheet!("wards", 72.0)];
pub const STORY: &[Sheet] = &[sheet!("story", 67.2)];

#[derive(Deserialize)]
struct Index {
    sprites: BTreeMap<String, Entry>,
}

#[derive(Deserialize)]
struct Entry {
    size: (u32, u32),
    origin: (f32, f32),
    frames: Vec<(u32, u32)>,
}

pub struct Sprite {
    /// Round its origin, in tiles.
    pub area: Rect,
    /// In the texture, from 0 to 1. Lines boil by cycling through them.
    pub frames: Vec<Rect>,
}

pub struct Atlas {
    pub texture: TextureHandle,
    pub is_halved: bool,
    /// It leaves out the sheets that a page has yet to fetch.
    pub is_whole: bool,
    sprites: BTreeMap<String, Sprite>,
}

impl Atlas {
    /// Textures have no mipmaps, so a small window takes a halved one, whose lines do not shimmer.
    pub fn load(ctx: &Context, sheets: &[Sheet], is_halved: bool) -> Self {
        let fetched: Vec<_> =
            sheets.iter().filter_map(|sheet| Some((sheet.png.get()?, sheet))).collect();
        let is_whole = fetched.len() == sheets.len();
        let (pictures, sheets): (Vec<_>, Vec<_>) =
            fetched.into_iter().filter_map(|(png, sheet)| Some((decode(png)?, sheet))).unzip();
        let width = pictures.iter().map(ColorImage::width).max().unwrap_or(2);
        let height = pictures.iter().map(ColorImage::height).sum::<usize>().max(2);
        let size = [width, height].map(|side| side.next_multiple_of(2));
        let mut all = ColorImage::filled(size, Color32::TRANSPARENT);
        let (mut sprites, mut top) = (BTreeMap::new(), 0);
        for (picture, &Sheet { index, pixels_per_tile, .. }) in pictures.iter().zip(sheets) {
            let rows = all.pixels[top * size[0]..].chunks_mut(size[0]);
            for (row, source) in rows.zip(picture.pixels.chunks(picture.width())) {
                row[..source.len()].copy_from_slice(source);
            }
            let entries = shared::data::parse::<Index>("", index).map(|index| index.sprites);
            for (name, entry) in entries.unwrap_or_default() {
                let whole = uvec2(size[0] as u32, size[1] as u32).as_vec2();
                sprites.insert(name, entry.placed(top as u32, whole, pixels_per_tile));
            }
            top += picture.height();
        }
        drop(pictures);
        let picture = if is_halved { halved(&all) } else { all };
        Self {
            texture: ctx.load_texture("pedro", picture, TextureOptions::LINEAR),
            is_halved,
            is_whole,
            sprites,
        }
    }

    pub fn get(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get(name)
    }
}

impl Entry {
    fn placed(&self, top: u32, whole: Vec2, pixels_per_tile: f32) -> Sprite {
        let (size, origin) = (UVec2::from(self.size).as_vec2(), Vec2::from(self.origin));
        let frame = |&(x, y): &(u32, u32)| {
            let corner = uvec2(x, y + top).as_vec2();
            Rect { min: corner / whole, max: (corner + size) / whole }
        };
        Sprite {
            area: Rect { min: -origin / pixels_per_tile, max: (size - origin) / pixels_per_tile },
            frames: self.frames.iter().map(frame).collect(),
        }
    }
}

fn halved(picture: &ColorImage) -> ColorImage {
    let [width, height] = picture.size.map(|side| side / 2);
    let mean = |index: usize| {
        let (x, y) = (2 * (index % width), 2 * (index / width));
        let four = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|at| picture[at]);
        let [r, g, b, a] =
            [0, 1, 2, 3].map(|at| (four.iter().map(|it| u16::from(it[at])).sum::<u16>() / 4) as u8);
        Color32::from_rgba_premultiplied(r, g, b, a)
    };
    ColorImage::new([width, height], (0..width * height).map(mean).collect())
}

pub fn decode(bytes: &[u8]) -> Option<ColorImage> {
    let mut reader = png_decoder(bytes).read_info().ok()?;
    let (width, height) = reader.info().size();
    let mut samples = vec![0; reader.output_buffer_size()?];
    let channels = reader.next_frame(&mut samples).ok()?.color_type.samples();
    let pixel = |samples: &[u8]| match *samples {
        [r, g, b, a] => Color32::from_rgba_unmultiplied(r, g, b, a),
        [r, g, b] => Color32::from_rgb(r, g, b),
        [grey, a] => Color32::from_rgba_unmultiplied(grey, grey, grey, a),
        _ => Color32::from_gray(samples[0]),
    };
    let pixels = samples.chunks_exact(channels).map(pixel).collect();
    Some(ColorImage::new([width as usize, height as usize], pixels))
}
