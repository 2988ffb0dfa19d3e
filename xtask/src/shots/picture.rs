//! An RGB picture.

use std::{fs, io::Cursor, path::Path};

use anyhow::{Context, Result};

pub type Rgb = [u8; 3];

#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Picture {
    pub fn from_fn([width, height]: [usize; 2], pixel: impl Fn(usize, usize) -> Rgb) -> Self {
        let pixels = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
        Self { width, height, pixels }
    }

    pub fn read(file: &Path) -> Result<Self> {
        let picture = fs::read(file).map_err(Into::into).and_then(|bytes| Self::decode(&bytes));
        picture.with_context(|| format!("cannot read {}", file.display()))
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().context("it is too large")?];
        let info = reader.next_frame(&mut samples)?;
        let pixels = samples.chunks(info.color_type.samples()).map(|pixel| match *pixel {
            [red, green, blue, ..] => [red, green, blue],
            _ => [pixel[0]; 3],
        });
        Ok(Self {
            width: info.width as usize,
            height: info.height as usize,
            pixels: pixels.collect(),
        })
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }

    pub fn write(&self, file: &Path) -> Result<()> {
        let bytes = self.encode()?;
        (file.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| fs::write(file, bytes))
            .with_context(|| format!("cannot write {}", file.display()))
    }

    pub fn at(&self, x: usize, y: usize) -> Rgb {
        self.pixels[y * self.width + x]
    }

    pub fn set(&mut self, x: usize, y: usize, colour: Rgb) {
        self.pixels[y * self.width + x] = colour;
    }

    /// Each new pixel is the mean of a square of `factor` old ones.
    pub fn shrunk(&self, factor: usize) -> Self {
        Self::from_fn([self.width / factor, self.height / factor], |x, y| {
            let area = factor * factor;
            let square =
                (0..area).map(|i| self.at(x * factor + i % factor, y * factor + i / factor));
            [0, 1, 2].map(|channel| {
                (square.clone().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / area)
                    as u8
            })
        })
    }

    /// Whether all but one pixel in 200 are of one brightness, or nearly black.
    pub fn is_blank(&self) -> bool {
        let mut levels: Vec<u8> = self.pixels.iter().map(|[r, g, b]| *r.max(g).max(b)).collect();
        levels.sort_unstable();
        let ignored = levels.len() / 400;
        let (dark, bright) = (levels[ignored], levels[levels.len() - 1 - ignored]);
        bright < 32 || bright - dark < 16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flat_and_black_frames_are_blank_but_a_dark_scene_is_not() {
        let blank = |pixel: fn(usize, usize) -> Rgb| Picture::from_fn([100, 100], pixel).is_blank();
        assert!(blank(|_, _| [90, 110, 150]));
        assert!(blank(|x, _| [(x / 4) as u8; 3]));
        assert!(blank(|x, y| if x < 3 && y < 3 { [255; 3] } else { [0; 3] }));
        assert!(!blank(|x, y| if x < 10 && y < 10 { [200, 90, 20] } else { [4; 3] }));
    }

    #[test]
    fn a_picture_survives_png_and_shrinks_by_its_mean() {
        let stripes =
            Picture::from_fn([4, 2], |x, _| if x % 2 == 0 { [200, 0, 9] } else { [0; 3] });
        assert!(Picture::decode(&stripes.encode().unwrap()).unwrap() == stripes);
        assert_eq!(stripes.shrunk(2).pixels, [[100, 0, 4]; 2]);
    }
}
