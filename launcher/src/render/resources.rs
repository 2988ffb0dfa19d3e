//! Engine resources made from embedded data. The engine itself reads and writes no file.

use std::{ffi::OsStr, future::ready, path::Path};

use egui::{ColorImage, TextureFilter, TextureOptions};
use fyrox::{
    asset::{
        io::{ResourceIo, ResourceIoFuture},
        untyped::ResourceKind,
    },
    core::{io::FileError, uuid::Uuid},
    material::shader::{ShaderResource, ShaderResourceExtension},
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource, TextureResourceExtension, TextureWrapMode,
    },
};

/// The engine never frees a shader, so call this once for each.
pub fn shader(source: &str) -> ShaderResource {
    ShaderResource::from_str(Uuid::new_v4(), source, ResourceKind::Embedded)
        .expect("an embedded shader is well formed")
}

pub fn texture(image: &ColorImage, options: TextureOptions) -> TextureResource {
    let kind =
        TextureKind::Rectangle { width: image.width() as u32, height: image.height() as u32 };
    let pixels: Vec<_> = image.pixels.iter().map(egui::Color32::to_array).collect();
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, pixels.into_flattened())
        .expect("an image has as many pixels as its size says");
    texture.set_anisotropy_level(1.0);
    texture.set_minification_filter(match options.minification {
        TextureFilter::Nearest => TextureMinificationFilter::Nearest,
        TextureFilter::Linear => TextureMinificationFilter::Linear,
    });
    texture.set_magnification_filter(match options.magnification {
        TextureFilter::Nearest => TextureMagnificationFilter::Nearest,
        TextureFilter::Linear => TextureMagnificationFilter::Linear,
    });
    wrap(
        &mut texture,
        match options.wrap_mode {
            egui::TextureWrapMode::ClampToEdge => TextureWrapMode::ClampToEdge,
            egui::TextureWrapMode::Repeat => TextureWrapMode::Repeat,
            egui::TextureWrapMode::MirroredRepeat => TextureWrapMode::MirroredRepeat,
        },
    );
    TextureResource::new_embedded(texture)
}

pub fn render_target([width, height]: [u32; 2]) -> TextureResource {
    let target = TextureResource::new_render_target(width, height);
    wrap(&mut target.data_ref(), TextureWrapMode::ClampToEdge);
    target
}

fn wrap(texture: &mut Texture, mode: TextureWrapMode) {
    texture.set_s_wrap_mode(mode);
    texture.set_t_wrap_mode(mode);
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
