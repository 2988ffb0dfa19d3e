//! A biome's textures and colours, as the terrain's shaders read them.

use std::sync::OnceLock;

use fyrox::resource::texture::TextureResource;
use glam::Vec4;
use shared::settings::Quality;

use super::{relief::Relief, tiles};
use crate::view::{
    gpu::{Filter, Materials},
    looks::BiomeLook,
    model::Library,
};

type NamedSurface = [(&'static str, Option<TextureResource>); 3];

/// They are made when first needed, which keeps them out of the download, and are then kept.
#[derive(Debug, Default)]
pub struct Textures {
    broad: OnceLock<NamedSurface>,
    /// The same for the lowest quality. Once a filter is changed, the engine makes a sampler for each draw.
    grainy: OnceLock<NamedSurface>,
    fine: OnceLock<NamedSurface>,
}

pub fn bind(look: &BiomeLook, quality: Quality, materials: &Materials, models: &mut Library) {
    let relief = &look.relief;
    let (broad, filter) = if quality == Quality::Low {
        (&look.textures.grainy, Filter::Grainy)
    } else {
        (&look.textures.broad, Filter::Quick)
    };
    let broad = broad.get_or_init(|| {
        [
            ("tileMap", tiles::atlas(&look.tiles, models, filter)),
            ("soilMap", Relief::new(&relief.soil, 512, 8.0).texture(filter)),
            ("cragMap", Relief::new(&relief.crag, 256, 8.0).texture(filter)),
        ]
    });
    let fine = (quality == Quality::High).then(|| {
        look.textures.fine.get_or_init(|| {
            [
                ("gritMap", Relief::new(&relief.grit, 512, 2.0).texture(Filter::Smooth)),
                ("wearMap", Relief::new(&relief.wear, 512, 2.0).texture(Filter::Smooth)),
                ("rockMap", Relief::new(&relief.rock, 256, 1.0).texture(Filter::Smooth)),
            ]
        })
    });
    for (name, texture) in broad.iter().chain(fine.into_iter().flatten()) {
        texture.iter().for_each(|texture| materials.bind(name, texture));
    }
    materials.set("earth", look.earth.linear().extend(look.drifts));
    materials.set("moss", look.moss.linear().extend(look.mossiness));
    materials.set("mud", look.mud.linear().extend(look.mud_glow));
    materials.set("gloss", Vec4::new(look.gloss, look.mud_gloss, 0.0, 0.0));
}
