//! Textures: baked pictures, and those written as the game runs.

use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureKind, TextureMagnificationFilter,
    TextureMinificationFilter, TexturePixelKind, TextureResource, TextureWrapMode,
};

#[derive(Debug, Clone, Copy)]
pub enum Filter {
    /// Blends texels only where they are larger than pixels, which does for a fine grain.
    Grainy,
    /// Blending between mipmaps is very slow without a GPU.
    Quick,
    Smooth,
}

/// A PNG or a TGA, which repeats. `None` if it is no picture.
pub fn picture(file: &[u8], filter: Filter) -> Option<TextureResource> {
    let minification = match filter {
        Filter::Grainy => TextureMinificationFilter::NearestMipMapNearest,
        Filter::Quick => TextureMinificationFilter::LinearMipMapNearest,
        Filter::Smooth => TextureMinificationFilter::LinearMipMapLinear,
    };
    let options = TextureImportOptions::default()
        .with_anisotropy(1.0)
        .with_compression(CompressionOptions::NoCompression)
        .with_minification_filter(minification);
    Texture::load_from_memory(file, options).ok().map(TextureResource::new_embedded)
}

/// A square of RGBA bytes. The engine makes mipmaps only for a file, so it is given a TGA.
pub fn square(texels: &[[u8; 4]], filter: Filter) -> Option<TextureResource> {
    let [low, high] = (texels.len().isqrt() as u16).to_le_bytes();
    let mut file = vec![0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, low, high, low, high, 32, 0x28];
    for &[red, green, blue, alpha] in texels {
        file.extend_from_slice(&[blue, green, red, alpha]);
    }
    picture(&file, filter)
}

/// A texture to be written.
pub struct Pixels(TextureResource);

impl Pixels {
    /// A square of smoothly blended RGBA bytes.
    pub fn colours(side: usize) -> Self {
        Self::new(side, side, TexturePixelKind::RGBA8, 4)
    }

    /// Four floats a texel, to be fetched one by one.
    pub fn floats(width: usize, height: usize) -> Self {
        let pixels = Self::new(width, height, TexturePixelKind::RGBA32F, 16);
        // WebGL cannot filter floats, and reads nothing from a texture that asks it to.
        pixels.0.data_ref().set_minification_filter(TextureMinificationFilter::Nearest);
        pixels.0.data_ref().set_magnification_filter(TextureMagnificationFilter::Nearest);
        pixels
    }

    fn new(width: usize, height: usize, pixel: TexturePixelKind, bytes: usize) -> Self {
        let kind = TextureKind::Rectangle { width: width as u32, height: height as u32 };
        let mut texture = Texture::from_bytes(kind, pixel, vec![0; width * height * bytes])
            .expect("the size matches");
        texture.set_minification_filter(TextureMinificationFilter::Linear);
        texture.set_anisotropy_level(1.0);
        texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
        texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
        Self(TextureResource::new_embedded(texture))
    }

    pub fn resource(&self) -> &TextureResource {
        &self.0
    }

    pub fn write(&self, fill: impl FnOnce(&mut [u8])) {
        fill(self.0.data_ref().modify().data_mut());
    }
}
