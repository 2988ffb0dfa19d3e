//! Pictures in memory: 8-bit sRGB with straight alpha.

use super::palette::Palette;
use anyhow::Result;

pub type Pixel = [u8; 4];

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: u32,
    pub height: u32,
    pixels: Vec<Pixel>,
}

impl Image {
    pub fn from_fn(width: u32, height: u32, pixel: impl Fn(u32, u32) -> Pixel) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: places.map(|(x, y)| pixel(x, y)).collect() }
    }

    pub fn get(&self, x: u32, y: u32) -> Pixel {
        self.pixels[(y * self.width + x) as usize]
    }

    pub fn set(&mut self, x: u32, y: u32, pixel: Pixel) {
        self.pixels[(y * self.width + x) as usize] = pixel;
    }

    /// Lays `other` over this picture, which must be opaque there.
    pub fn cover(&mut self, other: &Self, left: u32, top: u32) {
        for (x, y) in (0..other.height).flat_map(|y| (0..other.width).map(move |x| (x, y))) {
            let over = other.get(x, y).map(u32::from);
            let under = self.get(left + x, top + y).map(u32::from);
            let mix = |i: usize| ((over[i] * over[3] + under[i] * (255 - over[3])) / 255) as u8;
            self.set(left + x, top + y, [mix(0), mix(1), mix(2), 255]);
        }
    }

    #[cfg(test)]
    pub fn from_png(bytes: &[u8]) -> Self {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut data = vec![0; reader.output_buffer_size().unwrap()];
        let png::OutputInfo { width, height, .. } = reader.next_frame(&mut data).unwrap();
        Self { width, height, pixels: data.as_chunks().0.to_vec() }
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }

    /// With a number of colours, a PNG with a palette, which is about a third of the size.
    pub fn to_png_of(&self, colours: Option<usize>) -> Result<Vec<u8>> {
        let Some(colours) = colours else { return self.to_png() };
        let palette = Palette::choose(&self.pixels, colours);
        let (entries, mut bytes) = (palette.colours.iter(), Vec::new());
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(entries.clone().flat_map(|it| it[..3].to_vec()).collect::<Vec<_>>());
        encoder.set_trns(entries.map(|it| it[3]).collect::<Vec<_>>());
        encoder.set_compression(png::Compression::High);
        // Filters predict a value from its neighbours, which means nothing for an index.
        encoder.set_filter(png::Filter::NoFilter);
        let indices: Vec<u8> = self.pixels.iter().map(|&pixel| palette.index(pixel)).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&indices)?;
        writer.finish()?;
        Ok(bytes)
    }
}

pub fn to_linear(srgb: f32) -> f32 {
    if srgb <= 0.04045 { srgb / 12.92 } else { libm::powf((srgb + 0.055) / 1.055, 2.4) }
}

pub fn to_srgb(linear: f32) -> f32 {
    if linear <= 0.003_130_8 {
        linear * 12.92
    } else {
        1.055 * libm::powf(linear, 1.0 / 2.4) - 0.055
    }
}
