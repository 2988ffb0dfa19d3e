//! Engine resources made from embedded data. The engine itself reads and writes no file.

use std::{ffi::OsStr, future::ready, path::Path};

use egui::ColorImage;
use fyrox::{
    asset::io::{ResourceIo, ResourceIoFuture},
    core::io::FileError,
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource, TextureWrapMode,
    },
};

/// Filtered, and clamped at its edges.
pub fn texture(image: &ColorImage) -> TextureResource {
    let kind =
        TextureKind::Rectangle { width: image.width() as u32, height: image.height() as u32 };
    let pixels: Vec<_> = image.pixels.iter().map(egui::Color32::to_array).collect();
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, pixels.into_flattened())
        .expect("an image has as many pixels as its size says");
    texture.set_anisotropy_level(1.0);
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_magnification_filter(TextureMagnificationFilter::Linear);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    TextureResource::new_embedded(texture)
}

/// Keeps the engine from making its registry and `.meta` files in the working folder.
pub struct NoFiles;

type Answer<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn refusal<T>() -> Result<T, FileError> {
    Err(FileError::Custom("every asset is embedded".to_owned()))
}

impl ResourceIo for NoFiles {
    fn can_write(&self) -> bool {
        false
    }

    fn can_read_directories(&self) -> bool {
        false
    }

    fn load_file<'a>(&'a self, _: &'a Path) -> Answer<'a, Vec<u8>> {
        Box::pin(ready(refusal()))
    }

    fn write_file<'a>(&'a self, _: &'a Path, _: Vec<u8>) -> Answer<'a, ()> {
        Box::pin(ready(refusal()))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        refusal()
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        refusal()
    }

    fn move_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Answer<'a, ()> {
        Box::pin(ready(refusal()))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> Answer<'a, ()> {
        Box::pin(ready(refusal()))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        refusal()
    }

    fn copy_file<'a>(&'a self, _: &'a Path, _: &'a Path) -> Answer<'a, ()> {
        Box::pin(ready(refusal()))
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn exists<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(false))
    }

    fn exists_sync(&self, _: &Path) -> bool {
        false
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.exists(path)
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        self.exists(path)
    }
}
