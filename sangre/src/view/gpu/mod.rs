//! All that touches the engine's renderer: meshes, textures and shaders.
//!
//! Every mesh is drawn in the forward pass and lit by our own shaders, from the light grid.

mod mesh;
mod shaders;
mod texture;

use fyrox::{
    core::{ImmutableString, algebra::Vector4},
    material::{Material, MaterialResource},
    resource::texture::TextureResource,
};
use glam::Vec4;
use shared::settings::Quality;

pub use mesh::{Geometry, Node, Surface, Vertex};
pub use shaders::Pass;
pub use texture::{Filter, Pixels, picture, square};

/// One material for each [`Pass`]. They all have the same textures and values.
pub struct Materials([MaterialResource; Pass::ALL.len()]);

impl Materials {
    /// For the lowest quality.
    pub fn new() -> Self {
        Self(Pass::ALL.map(|pass| {
            MaterialResource::new_embedded(Material::from_shader(pass.shader(Quality::Low).clone()))
        }))
    }

    pub fn set_quality(&self, quality: Quality) {
        for (pass, material) in Pass::ALL.into_iter().zip(&self.0) {
            let mut material = material.data_ref();
            if material.shader() != pass.shader(quality) {
                let mut changed = Material::from_shader(pass.shader(quality).clone());
                for (name, binding) in material.bindings() {
                    changed.bind(name.clone(), binding.clone());
                }
                *material = changed;
            }
        }
    }

    pub fn of(&self, pass: Pass) -> &MaterialResource {
        &self.0[pass as usize]
    }

    pub fn bind(&self, name: &str, texture: &TextureResource) {
        for material in &self.0 {
            material.data_ref().bind(name, texture.clone());
        }
    }

    pub fn set(&self, name: &str, value: Vec4) {
        let [group, name] = ["properties", name].map(ImmutableString::new);
        for material in &self.0 {
            let mut material = material.data_ref();
            let values = material.try_get_or_insert_property_group(group.clone());
            values.set_property(name.clone(), Vector4::from(value.to_array()));
        }
    }
}
