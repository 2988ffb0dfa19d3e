//! The game's shaders. All are forward shaders that light themselves.

use std::sync::LazyLock;

use fyrox::{
    material::{
        Material, MaterialResource,
        shader::{self, ShaderResource},
    },
    resource::texture::TextureResource,
};

use super::noise;

/// In the order in which they draw: what hides most goes first, and what blends goes last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shader {
    Prop,
    Ball,
    Ice,
    FineIce,
    Deck,
    Tiles,
    Sky,
    Water,
    Ghost,
    Effect,
}

impl Shader {
    pub fn material(self) -> MaterialResource {
        use Shader::{Ball, Deck, Effect, FineIce, Ghost, Ice, Prop, Sky, Tiles, Water};
        // Each is made once, so that it is compiled once.
        static SHADERS: LazyLock<[ShaderResource; 10]> = LazyLock::new(|| {
            [Prop, Ball, Ice, FineIce, Deck, Tiles, Sky, Water, Ghost, Effect].map(Shader::load)
        });
        static NOISE: LazyLock<TextureResource> = LazyLock::new(noise::smooth);
        static CUPS: LazyLock<TextureResource> = LazyLock::new(noise::cups);
        let mut material = Material::from_shader(SHADERS[self as usize].clone());
        material.bind("noise", NOISE.clone());
        material.bind("cups", CUPS.clone());
        MaterialResource::new_embedded(material)
    }

    fn load(self) -> ShaderResource {
        let text = match self {
            Self::Prop => include_str!("../../assets/shaders/prop.ron"),
            Self::Ball => include_str!("../../assets/shaders/ball.ron"),
            Self::Ice => include_str!("../../assets/shaders/ice.ron"),
            Self::FineIce => include_str!("../../assets/shaders/ice_fine.ron"),
            Self::Deck => include_str!("../../assets/shaders/deck.ron"),
            Self::Tiles => include_str!("../../assets/shaders/tiles.ron"),
            Self::Sky => include_str!("../../assets/shaders/sky.ron"),
            Self::Water => include_str!("../../assets/shaders/water.ron"),
            Self::Ghost => include_str!("../../assets/shaders/ghost.ron"),
            Self::Effect => include_str!("../../assets/shaders/effect.ron"),
        };
        ShaderResource::new_embedded(shader::Shader::from_string(text).expect("the baker wrote it"))
    }
}
