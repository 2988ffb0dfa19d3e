//! The passes of a frame, and the baked shader of each.

use std::sync::OnceLock;

use fyrox::material::shader::{Shader, ShaderResource};
use shared::settings::Quality;

macro_rules! baked {
    ($name:literal) => {
        include_str!(concat!("../../../assets/shaders/", $name, ".ron"))
    };
}

/// What is drawn, in the order that it is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Rock,
    /// Figures where a wall hides them.
    Hidden,
    Figure,
    Outline,
    // The ground is dear, so it comes after all that covers it.
    Flagstones,
    Floor,
    /// The floor where there is mud near, which the lowest quality draws apart.
    Mud,
    Shadow,
    /// Sprites that lie on the floor.
    Decal,
    /// Blobs and strips, which need no picture: on the floor, and in the air.
    PlainDecal,
    PlainAir,
    Air,
    /// Sprites that nothing hides.
    Over,
}

impl Pass {
    pub const ALL: [Self; 13] = [
        Self::Rock,
        Self::Hidden,
        Self::Figure,
        Self::Outline,
        Self::Flagstones,
        Self::Floor,
        Self::Mud,
        Self::Shadow,
        Self::Decal,
        Self::PlainDecal,
        Self::PlainAir,
        Self::Air,
        Self::Over,
    ];

    /// Each is made once, so that it is compiled once.
    pub(super) fn shader(self, quality: Quality) -> &'static ShaderResource {
        static SHADERS: [[OnceLock<ShaderResource>; 3]; Pass::ALL.len()] =
            [const { [const { OnceLock::new() }; 3] }; Pass::ALL.len()];
        let variant = self.variant(quality);
        let slot = variant.map_or(Quality::Medium, |_| quality);
        SHADERS[self as usize][slot as usize].get_or_init(|| {
            let shader = Shader::from_string(variant.unwrap_or(self.usual()));
            let mut shader = shader.expect("the baker wrote it");
            // Two passes may share their code, and the engine's log names a shader.
            shader.definition.name = format!("Sangre{self:?}");
            ShaderResource::new_embedded(shader)
        })
    }

    fn usual(self) -> &'static str {
        match self {
            Self::Rock => baked!("rock"),
            Self::Flagstones => baked!("flagstones"),
            Self::Floor | Self::Mud => baked!("floor"),
            Self::Shadow => baked!("shadow"),
            Self::Hidden => baked!("hidden"),
            Self::Figure => baked!("figure"),
            Self::Outline => baked!("outline"),
            Self::Over => baked!("over"),
            Self::PlainDecal | Self::PlainAir => baked!("sprite_plain"),
            Self::Decal | Self::Air => baked!("sprite"),
        }
    }

    /// What takes the usual shader's place on one quality.
    fn variant(self, quality: Quality) -> Option<&'static str> {
        Some(match (self, quality) {
            (Self::Rock, Quality::Low) => baked!("rock_quick"),
            (Self::Floor, Quality::Low) => baked!("floor_quick"),
            (Self::Mud, Quality::Low) => baked!("mud_quick"),
            (Self::Rock, Quality::High) => baked!("rock_fine"),
            (Self::Flagstones, Quality::High) => baked!("flagstones_fine"),
            (Self::Floor, Quality::High) => baked!("floor_fine"),
            (Self::Figure, Quality::High) => baked!("figure_fine"),
            _ => return None,
        })
    }
}
