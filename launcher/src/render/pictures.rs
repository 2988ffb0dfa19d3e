//! PNG files, in and out.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    fs,
    io::Cursor,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, Result, bail};
use egui::{
    Color32, ColorImage, SizeHint,
    load::{Bytes, BytesPoll, ImageLoadResult, ImageLoader, ImagePoll, LoadError},
};
use fyrox::resource::texture::TextureResource;
use png::{ColorType, Decoder, Encoder, Transformations};

/// What was made from each embedded file, by its address. Only tests fill it: they start the
/// program hundreds of times, and to a player it would be memory wasted.
struct TestCache<T>(Mutex<BTreeMap<usize, T>>);

impl<T: Clone> TestCache<T> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    fn get_or_make(&self, file: &'static [u8], make: impl FnOnce() -> Result<T>) -> Result<T> {
        if !cfg!(test) {
            return make();
        }
        let mut made = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match made.entry(file.as_ptr().addr()) {
            Entry::Occupied(entry) => entry.get().clone(),
            Entry::Vacant(entry) => entry.insert(make()?).clone(),
        })
    }
}

pub fn texture(file: &'static [u8]) -> Result<TextureResource> {
    static CACHE: TestCache<TextureResource> = TestCache::new();
    CACHE.get_or_make(file, || Ok(super::resources::texture(&decode(file)?)))
}

fn image(file: &Bytes) -> Result<Arc<ColorImage>> {
    static CACHE: TestCache<Arc<ColorImage>> = TestCache::new();
    let make = || decode(file).map(Arc::new);
    match file {
        Bytes::Static(embedded) => CACHE.get_or_make(embedded, make),
        Bytes::Shared(_) => make(),
    }
}

pub fn decode(bytes: &[u8]) -> Result<ColorImage> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    let info = reader.next_frame(&mut samples)?;
    let size = [info.width as usize, info.height as usize];
    Ok(match info.color_type {
        ColorType::Rgba => ColorImage::from_rgba_unmultiplied(size, &samples),
        ColorType::Rgb => ColorImage::from_rgb(size, &samples),
        ColorType::Grayscale => ColorImage::from_gray(size, &samples),
        ColorType::GrayscaleAlpha => {
            let pixel = |&[v, alpha]: &[u8; 2]| Color32::from_rgba_unmultiplied(v, v, v, alpha);
            ColorImage::new(size, samples.as_chunks().0.iter().map(pixel).collect())
        }
        ColorType::Indexed => bail!("the palette was not expanded"),
    })
}

pub fn write(file: &Path, picture: &ColorImage) -> Result<()> {
    let rgb: Vec<u8> = picture.pixels.iter().flat_map(|p| [p.r(), p.g(), p.b()]).collect();
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    encoder.set_color(ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    fs::write(file, bytes).with_context(|| format!("cannot write {}", file.display()))
}

/// Lets an interface show embedded PNG files. It keeps nothing: egui keeps the textures.
pub struct PngLoader;

impl ImageLoader for PngLoader {
    fn id(&self) -> &str {
        egui::generate_loader_id!(PngLoader)
    }

    fn load(&self, ctx: &egui::Context, uri: &str, _: SizeHint) -> ImageLoadResult {
        match ctx.try_load_bytes(uri)? {
            BytesPoll::Pending { size } => Ok(ImagePoll::Pending { size }),
            BytesPoll::Ready { bytes, .. } => image(&bytes)
                .map(|image| ImagePoll::Ready { image })
                .map_err(|cause| LoadError::Loading(cause.to_string())),
        }
    }

    fn forget(&self, _: &str) {}

    fn forget_all(&self) {}

    fn byte_size(&self) -> usize {
        0
    }
}
