//! The game's four shaders. They do their own light, fog and shadows, the same on every quality.

use std::sync::LazyLock;

use fyrox::{
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    resource::texture::TextureResource,
};
use shared::host::Film;

use crate::animation::DISC_HEIGHT;

/// Light is clamped at 1 before it is tone-mapped; this exposure leaves room for white.
pub const FILM: Film = Film { exposure: 3.0, bloom: None };

// Each is made once, so that it is compiled once.
pub static SOLID: LazyLock<ShaderResource> =
    LazyLock::new(|| baked(include_str!("../../assets/shaders/solid.ron")));
pub static SHADOW: LazyLock<ShaderResource> =
    LazyLock::new(|| baked(include_str!("../../assets/shaders/shadow.ron")));
pub static FLOOR: LazyLock<ShaderResource> =
    LazyLock::new(|| baked(include_str!("../../assets/shaders/floor.ron")));
pub static GLOW: LazyLock<ShaderResource> =
    LazyLock::new(|| baked(include_str!("../../assets/shaders/glow.ron")));

pub fn material(shader: &ShaderResource, radius: f32, parts: &TextureResource) -> MaterialResource {
    let mut material = Material::from_shader(shader.clone());
    material.bind("parts", parts.clone());
    material.set_property("radius", radius);
    material.set_property("exposure", FILM.exposure);
    material.set_property("discHeight", DISC_HEIGHT);
    MaterialResource::new_embedded(material)
}

fn baked(text: &str) -> ShaderResource {
    ShaderResource::new_embedded(Shader::from_string(text).expect("the baker wrote it"))
}
