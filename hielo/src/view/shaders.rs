//! The game's shaders. All are forward shaders that light themselves.
//!
//! A software renderer runs both sides of every branch, so what is seldom needed has its own.

use std::sync::{LazyLock, OnceLock};

use fyrox::{
    material::{
        Material, MaterialResource,
        shader::{self, ShaderResource},
    },
    resource::texture::TextureResource,
};
use shared::settings::Quality;

use super::noise;

macro_rules! baked {
    ($name:literal) => {{
        // Each is made once, so that it is compiled once.
        static SHADER: OnceLock<ShaderResource> = OnceLock::new();
        SHADER.get_or_init(|| load(include_str!(concat!("../../assets/shaders/", $name, ".ron"))))
    }};
}

/// In the order in which they draw: what hides most goes first, and what blends goes last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shader {
    Prop,
    Ball,
    /// Ice that the lift's ring or the jet's glow reaches.
    MarkedIce,
    Ice,
    Deck,
    Tiles,
    ShiningTiles,
    Sky,
    Water,
    Ghost,
    Shadow,
    Stream,
    Puff,
    Effect,
}

impl Shader {
    pub fn material(self) -> MaterialResource {
        static NOISE: LazyLock<TextureResource> = LazyLock::new(noise::smooth);
        static CUPS: LazyLock<TextureResource> = LazyLock::new(noise::cups);
        let mut material = Material::from_shader(self.code(Quality::Low).clone());
        material.bind("noise", NOISE.clone());
        material.bind("cups", CUPS.clone());
        MaterialResource::new_embedded(material)
    }

    /// Makes it a material's shader. The material keeps its values.
    pub fn apply(self, quality: Quality, material: &mut Material) {
        if material.shader() != self.code(quality) {
            let mut changed = Material::from_shader(self.code(quality).clone());
            for (name, binding) in material.bindings() {
                changed.bind(name.clone(), binding.clone());
            }
            *material = changed;
        }
    }

    fn code(self, quality: Quality) -> &'static ShaderResource {
        let is_quick = quality == Quality::Low;
        match self {
            Self::Prop if is_quick => baked!("prop_quick"),
            Self::Prop => baked!("prop"),
            Self::Ball => baked!("ball"),
            Self::Ice if is_quick => baked!("ice_quick"),
            Self::MarkedIce if is_quick => baked!("ice_quick_marked"),
            Self::Ice | Self::MarkedIce => baked!("ice"),
            Self::Deck => baked!("deck"),
            Self::Tiles if is_quick => baked!("tiles_quick"),
            Self::Tiles => baked!("tiles"),
            Self::ShiningTiles => baked!("tiles_shining"),
            Self::Sky => baked!("sky"),
            Self::Water => baked!("water"),
            Self::Ghost => baked!("ghost"),
            Self::Shadow | Self::Puff => baked!("puff"),
            Self::Stream => baked!("stream"),
            Self::Effect => baked!("effect"),
        }
    }
}

fn load(text: &str) -> ShaderResource {
    ShaderResource::new_embedded(shader::Shader::from_string(text).expect("the baker wrote it"))
}
